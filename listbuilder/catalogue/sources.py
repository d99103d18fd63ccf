"""A folder of a game's files, and the reader for it."""

import os
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from listbuilder.catalogue import apart
from listbuilder.catalogue.compiled import Compiled
from listbuilder.errors import Refusal
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.progress import Progress

GAME_FILE = "game.yaml"
_SHEETS = (".yaml", ".yml")
_COMMUNITY = (".gst", ".gstz", ".cat", ".catz", ".json", ".xml")


class Source(NamedTuple):
    key: str
    """Names its cache file: one for each version of each game."""
    folder: Path

    def stamp(self) -> str:
        """Changes whenever compiling again could give something else."""
        state = repr((_code_state(), _state(self.folder))).encode()
        return f"{zlib.crc32(state):08x}{zlib.adler32(state):08x}"

    def outline(self) -> System:
        """Of a game written as datasheets, without compiling it."""
        from listbuilder.catalogue.datasheets.outline import read_outline

        return read_outline(self.folder)

    def compile(self, progress: Progress) -> Compiled:
        return compile_folder(self.folder, progress)


def compile_folder(folder: Path, progress: Progress) -> Compiled:
    """Raises a Refusal if the folder holds no game, or one with a mistake."""
    if has_datasheets(folder):
        from listbuilder.catalogue.datasheets.compiler import compile_game

        return compile_game(folder, progress)
    if sheet_files(folder) and not _community_files(folder):
        raise Refusal(tr("{folder} has datasheets but no game.yaml.", folder=folder))
    from listbuilder.catalogue.battlescribe.reader import read_folder

    size = sum(file.stat().st_size for file in _community_files(folder))
    return apart.read(read_folder, folder, size, progress)


def has_datasheets(folder: Path) -> bool:
    return (folder / GAME_FILE).is_file()


def sheet_files(folder: Path) -> list[Path]:
    return [file for file in _files(folder, deep=False) if file.suffix.lower() in _SHEETS]


def example_files(folder: Path) -> list[Path]:
    return [file for file in _files(folder / "examples", deep=False) if file.suffix == ".roster"]


def game_files(folder: Path) -> list[Path]:
    """What an installed copy needs, and its credits."""
    notes = [file for file in _files(folder, deep=False) if file.suffix.lower() == ".md"]
    if has_datasheets(folder):
        return [*sheet_files(folder), *example_files(folder), *notes]
    return [*_community_files(folder), *notes]


def _community_files(folder: Path) -> list[Path]:
    return [file for file in _files(folder) if file.suffix.lower() in _COMMUNITY]


@cache
def _code_state() -> object:
    """The readers and the stored values, or the program itself where they are frozen into it."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).stat().st_mtime_ns
    return [_state(Path(__file__).parents[1] / package) for package in ("catalogue", "game")]


def _state(folder: Path) -> list[tuple[str, int, int]]:
    statuses = ((file.name, file.stat()) for file in _files(folder))
    return [(name, status.st_size, status.st_mtime_ns) for name, status in statuses]


def _files(folder: Path, *, deep: bool = True) -> list[Path]:
    """Without hidden ones: a Mac puts a `._name.yaml` beside each file on a memory stick."""
    found: list[Path] = []
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if deep and not name.startswith((".", "__"))]
        found += (Path(place, name) for name in files if not name.startswith("."))
    return sorted(filter(Path.is_file, found), key=str)
