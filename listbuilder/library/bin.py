"""Deleted lists, each with its history: `bin/<time>/Name.roster` and `bin/<time>/history/`."""

import shutil
import time
from pathlib import Path

from listbuilder.exchange.reading import read_file
from listbuilder.files import writing_to
from listbuilder.library.disk import write_inside
from listbuilder.library.folder import Library
from listbuilder.library.history import Earlier, carry, name_for_time, time_named

_HISTORY = "history"


class Bin:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._folder = library.home / "bin"

    def contents(self) -> list[Earlier]:
        """The last deleted first."""
        files = (file for file in self._folder.glob("*/[!.]*") if file.is_file())
        timed = ((file, time_named(file.parent.name)) for file in files)
        found = [Earlier(file, when) for file, when in timed if when is not None]
        return sorted(found, key=lambda each: -each.when)

    def keep_copy(self, file: Path) -> Path:
        binned = name_for_time(self._folder, time.time()) / file.name.lstrip(".")
        write_inside(binned, read_file(file))
        return binned

    def take(self, file: Path) -> Path:
        binned = self.keep_copy(file)
        with writing_to(file):
            try:
                file.unlink()
            except OSError:
                self.destroy(binned)
                raise
        carry(self._library.history.folder_of(file), binned.with_name(_HISTORY))
        self._library.origins.forget(file)
        return binned

    def put_back(self, binned: Path) -> Path:
        file = self._library.add(binned.stem, read_file(binned))
        carry(binned.with_name(_HISTORY), self._library.history.folder_of(file))
        self.destroy(binned)
        return file

    def destroy(self, binned: Path) -> None:
        with writing_to(binned):
            shutil.rmtree(binned.parent)
