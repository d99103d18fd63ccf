"""The library: a folder of plain list files, which the user may move."""

import json
import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from listbuilder.errors import Cancelled, Refusal, why
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.files import write_whole, writing_to
from listbuilder.language import tr
from listbuilder.library.disk import content_of, folded, read_whole, stem_for, write_inside
from listbuilder.library.history import History
from listbuilder.library.origins import Origins
from listbuilder.library.settings import DAMAGED_KEY, Settings
from listbuilder.progress import Progress, reported, unwatched

Stamp = tuple[int, int, int]
"""When a file was written, its size, and when it was put there; times in nanoseconds."""

FOLDER_KEY = "library"
BINNED_KEY = "binned"
"""Names of lists that another program deleted, until the user is told that they are in the bin."""
_ABANDONED_SECONDS = 3600


class Library:
    def __init__(self, home: Path, settings: Settings) -> None:
        self.home, self.settings = home, settings
        self.history = History(home / "history")
        self.origins = Origins(settings)
        self._usual = (home / "lists").resolve()
        self._rescued = home / "rescued"
        self.naming_lock = threading.RLock()
        """Held while a list gets or loses its name, and its history follows."""

    @property
    def folder(self) -> Path:
        return Path(self.settings.get(FOLDER_KEY, "") or self._usual)

    @property
    def is_reachable(self) -> bool:
        return self.folder == self._usual or os.path.isdir(self.folder)  # noqa: PTH112

    def former_folder(self) -> Path | None:
        """The folder that damaged settings still name, if it is there."""
        with suppress(OSError, ValueError):
            content = self.settings.damaged.read_bytes() if self.settings.damaged else b""
            found = re.search(rb'"%s": *("[^"]+")' % FOLDER_KEY.encode(), content)
            if found and (folder := Path(json.loads(found[1]))).is_dir():
                return folder
        return None

    def holds(self, file: Path) -> bool:
        return file.parent == self.folder and _is_list(file.name)

    def has_namesake(self, file: Path) -> bool:
        """Whether the folder has its name in any spelling. Such files share one history."""
        return folded(file.name) in self._taken(self.folder)

    def stamps(self) -> dict[str, Stamp]:
        """Every list's file name. Refused if the folder is out of reach, as on a missing drive."""
        found = {}
        for entry in self._entries(self.folder):
            with suppress(OSError):
                if _is_list(entry.name) and entry.is_file():
                    status = entry.stat()
                    found[entry.name] = status.st_mtime_ns, status.st_size, status.st_ctime_ns
        return found

    def files(self) -> list[Path]:
        folder = self.folder
        return [folder / name for name in sorted(self.stamps())]

    def add(self, name: str, content: bytes) -> Path:
        """Never in another list's place: a name that is taken gets a number."""
        with self.naming_lock:
            return self.adder()(name, content)

    def adder(self) -> Callable[[str, bytes], Path]:
        """An `add` for many lists, which reads the folder's names only once."""
        folder = self.folder
        taken = self._taken(folder)

        def add(name: str, content: bytes) -> Path:
            with self.naming_lock:
                # A save or a sync may have taken a name since.
                while os.path.lexists(file := _unused_name(folder, name, taken)):
                    taken.add(folded(file.name))
                write_inside(file, content)
            taken.add(folded(file.name))
            self.origins.forget(file)
            return file

        return add

    def rename(self, file: Path, name: str) -> Path:
        with self.naming_lock, writing_to(file):
            renamed = _unused_name(
                file.parent, name, self._taken(file.parent) - {folded(file.name)}
            )
            file.rename(renamed)
            if renamed != file:
                self.origins.forget(renamed)
                self._follow(file, renamed)
        return renamed

    def move_to(self, folder: Path, progress: Progress = unwatched) -> dict[Path, Path]:
        """Lists that are there already join the library. Gives each file's new place.

        Nothing is removed until everything is copied and the new place is remembered.
        """
        folder = folder.resolve()
        if folder == self.folder:
            self._forget_damage()
            return {}
        files = self.files() if self.folder.is_dir() else []
        moved: dict[Path, Path] = {}
        made: list[Path] = []
        taken = self._taken(folder)
        ours = {folded(file.name) for file in files}
        try:
            for file in reported(files, progress):
                content, target = read_whole(file), folder / file.name
                if content_of(target) != content:
                    if folded(file.name) in taken:
                        target = _unused_name(folder, file.stem, taken | ours)
                    write_whole(target, content)
                    made.append(target)
                    taken.add(folded(target.name))
                    with suppress(OSError):
                        os.utime(target, ns=(time.time_ns(), file.stat().st_mtime_ns))
                moved[file] = target
            self.settings.set_or_refuse(FOLDER_KEY, "" if folder == self._usual else str(folder))
        except (Refusal, Cancelled):
            _remove(made)
            raise
        self._forget_damage()
        for file, target in moved.items():
            self._follow(file, target)
        # A target that is a link may point to the old file, which must then stay.
        _remove([file for file, target in moved.items() if not target.is_symlink()])
        return moved

    def rescue_file(self, name: str) -> Path:
        """A place for work that could not be saved where it belongs."""
        return self._rescued / f"{stem_for(name)}.{os.urandom(4).hex()}{SUFFIX}"

    def rescued(self) -> list[Path]:
        return sorted(self._rescued.glob(f"*{SUFFIX}"))

    def is_rescued(self, file: Path) -> bool:
        return file.parent.resolve() == self._rescued.resolve()

    def recover(self) -> list[Path]:
        """After a launch: takes in rescued work, and clears away what a kill left half written."""
        recovered = []
        for file in self.rescued():
            with suppress(OSError, Refusal):
                recovered.append(self.add(rescued_name(file), read_whole(file)))
                file.unlink()
        with suppress(OSError):
            for draft in self.folder.glob(f".{'[0-9a-f]' * 12}.part"):
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()
        return recovered

    def _forget_damage(self) -> None:
        """Once a folder is chosen, the banner about damaged settings has nothing left to ask."""
        if self.settings.damaged:
            self.settings.set(DAMAGED_KEY, "")

    def _follow(self, old: Path, new: Path) -> None:
        self.history.follow(old, new)
        self.origins.follow(old, new)

    def _taken(self, folder: Path) -> set[str]:
        return {folded(entry.name) for entry in self._entries(folder)}

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as entries:
                return list(entries)
        except OSError as error:
            if folder == self._usual and isinstance(error, FileNotFoundError):
                return []
            raise Refusal(
                tr(
                    "The library’s folder, {folder}, cannot be opened: {reason}.",
                    folder=folder,
                    reason=why(error),
                )
            ) from error


def rescued_name(file: Path) -> str:
    return tr("{name} (rescued)", name=Path(file.stem).stem)


def _is_list(name: str) -> bool:
    return name.lower().endswith(SUFFIX) and not name.startswith(".")


def _unused_name(folder: Path, name: str, taken: set[str]) -> Path:
    stem = stem_for(name)
    names = (f"{stem} {n}{SUFFIX}" if n > 1 else stem + SUFFIX for n in count(1))
    return folder / next(each for each in names if folded(each) not in taken)


def _remove(files: list[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
