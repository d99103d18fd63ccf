"""A folder of a game's files."""

import os
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from listbuilder.paths import bundled

GAME_FILE = "game.yaml"
_SHEETS = (".yaml", ".yml")
_COMMUNITY = (".gst", ".gstz", ".cat", ".catz", ".json", ".xml")


class Source(NamedTuple):
    key: str
    """Names its cache file: one for each version of each game."""
    folder: Path

    def stamp(self) -> str:
        """Changes whenever compiling again could give something else."""
        shared = [_state(bundled("datasheets") / name) for name in ("adapters", "dice")]
        state = repr((_code_state(), shared, _state(self.folder))).encode()
        return f"{zlib.crc32(state):08x}{zlib.adler32(state):08x}"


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
    return [*community_files(folder), *notes]


def community_files(folder: Path) -> list[Path]:
    return [file for file in _files(folder) if file.suffix.lower() in _COMMUNITY]


@cache
def _code_state() -> object:
    """Changes with the code that compiles and stores games. In a frozen app, that is all of it."""
    if getattr(sys, "frozen", False):
        return Path(sys.executable).stat().st_mtime_ns
    packages = "catalogue", "dice", "faces", "game"
    return [_state(Path(__file__).parents[1] / package) for package in packages]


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
