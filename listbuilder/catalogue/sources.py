"""A folder of a game's files, and the reader for it."""

import os
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from listbuilder.catalogue.compiled import Compiled
from listbuilder.progress import Progress

GAME_FILE = "game.yaml"


class Source(NamedTuple):
    key: str
    """Names its cache file: one for each version of each game."""
    folder: Path

    def stamp(self) -> str:
        """Changes whenever compiling again could give something else."""
        state = repr((_code_state(), _state(self.folder))).encode()
        return f"{zlib.crc32(state):08x}{zlib.adler32(state):08x}"

    def compile(self, progress: Progress) -> Compiled:
        return compile_folder(self.folder, progress)


def compile_folder(folder: Path, progress: Progress) -> Compiled:
    from listbuilder.catalogue.datasheets.compiler import compile_game

    return compile_game(folder, progress)


@cache
def _code_state() -> object:
    """The readers and the stored values, or the program itself where they are frozen into it."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).stat().st_mtime_ns
    return [_state(Path(__file__).parents[1] / package) for package in ("catalogue", "game")]


def _state(folder: Path) -> list[tuple[str, int, int]]:
    state = []
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(files):
            if (file := Path(place, name)).is_file():
                status = file.stat()
                state.append((name, status.st_size, status.st_mtime_ns))
    return state
