"""Copies of a community game's files in one folder, with `.gstz` and `.catz` unpacked."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from listbuilder.catalogue.battlescribe.documents import DataFile, read_document
from listbuilder.catalogue.battlescribe.reader import SUFFIXES
from listbuilder.catalogue.installing import archives
from listbuilder.errors import Refusal
from listbuilder.language import tr
from listbuilder.progress import Progress, reported

PACKED = (".gstz", ".catz")
DATA = (*SUFFIXES, *PACKED)


class GatheredFiles:
    def __init__(self, folder: Path, progress: Progress) -> None:
        folder.mkdir()
        self.folder = folder
        self._progress = progress
        self._files: list[Path] = []
        self._documents: dict[Path, DataFile | None] = {}
        self._size = 0

    @property
    def has_system(self) -> bool:
        # Only reading tells a system's JSON from a catalogue's. Systems are small, so start there.
        if any(file.suffix.lower() == ".gst" for file in self._files):
            return True
        unsure = (file for file in self._files if file.suffix.lower() in (".json", ".xml"))
        documents = map(self._document, sorted(unsure, key=lambda file: file.stat().st_size))
        return any(document and document.is_system for document in documents)

    @property
    def games(self) -> set[str]:
        """The ids of the game systems that the files belong to."""
        return {_game_of(each) for each in map(self._document, self._files) if each}

    def add(self, files: Sequence[Path]) -> None:
        if len(files) > archives.MOST_FILES:
            raise Refusal(tr("This folder holds more than {most} files.", most=archives.MOST_FILES))
        for file in reported(files, self._progress):
            self._write(*self._read(file))

    def add_missing(self, files: Sequence[Path]) -> None:
        """Adds those files of the same game that are not here yet."""
        games = self.games
        here = {each.id for each in map(self._document, self._files) if each}
        names = {file.name for file in self._files}
        for file in reported(files, self._progress):
            with suppress(OSError, Refusal):
                name, content = self._read(file)
                document = _readable(name, content)
                if document is None:
                    # A broken catalogue is copied too, so that the reader reports it.
                    if games and name.lower().endswith(".cat") and name not in names:
                        self._write(name, content)
                elif _game_of(document) in games and document.id not in here:
                    self._documents[self._write(name, content)] = document

    def _read(self, file: Path) -> tuple[str, bytes]:
        if not file.is_file() or file.stat().st_size > archives.MOST_FILE_BYTES:
            size = archives.MOST_FILE_BYTES // 1_000_000
            raise Refusal(tr("{file} is over {size} MB, too large.", file=file.name, size=size))
        content = file.read_bytes()
        if file.suffix.lower() not in PACKED:
            return file.name, content
        # One that cannot be unpacked stays as it is, and the reader names it as broken.
        with suppress(Refusal):
            content = archives.only_member(content)
        return file.name[:-1], content

    def _write(self, name: str, content: bytes) -> Path:
        self._size += len(content)
        if self._size > archives.MOST_BYTES:
            raise archives.too_large(archives.MOST_BYTES)
        places = (self.folder / (str(number) if number else "") / name for number in count())
        file = next(place for place in places if not place.exists())
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)
        self._files.append(file)
        return file

    def _document(self, file: Path) -> DataFile | None:
        if file not in self._documents:
            self._documents[file] = _readable(file.name, file.read_bytes())
        return self._documents[file]


def _readable(name: str, content: bytes) -> DataFile | None:
    try:
        return read_document(name, content)
    except Refusal:
        return None


def _game_of(document: DataFile) -> str:
    return document.id if document.is_system else document.root.get("gameSystemId", "")
