"""Turning a folder, file, archive or address into a compiled game, ready to install."""

import tempfile
from pathlib import Path, PurePosixPath
from typing import Self

from listbuilder.catalogue.installing import addresses, archives
from listbuilder.catalogue.installing.gathering import DATA, PACKED, GatheredFiles
from listbuilder.catalogue.installing.installer import Installer
from listbuilder.catalogue.readers import compile_folder
from listbuilder.catalogue.sources import GAME_FILE, game_files, has_datasheets
from listbuilder.errors import Refusal
from listbuilder.files import reading_from
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched

_WANTED = (*DATA, ".yaml", ".yml", ".roster", ".md")


class Candidate:
    """A game that is ready to be installed. Use it in a `with`, installed or not."""

    def __init__(self, source: str, installer: Installer, progress: Progress = unwatched) -> None:
        self._installer = installer
        # A path that is copied from Windows Explorer comes in quotation marks.
        source = source.strip().strip('"')
        self.origin = source if addresses.is_address(source) else str(_existing(source))
        self._scratch = tempfile.TemporaryDirectory(prefix="listbuilder-")
        try:
            with reading_from(source):
                self._folder = self._gather(Path(self._scratch.name), progress)
                self.compiled = compile_folder(self._folder, progress)
        except BaseException:
            self._scratch.cleanup()
            raise
        self.system = self.compiled.system
        in_use = installer.in_use(self.system.id)
        self.replaces = in_use.system if in_use else None
        """The version of the same game that is in use."""
        self.is_installed = bool(
            in_use and (in_use.system.version, in_use.origin) == (self.system.version, self.origin)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()

    def install(self, progress: Progress = unwatched) -> System:
        return self._installer.install(
            self._folder, origin=self.origin, progress=progress, compiled=self.compiled
        )

    def _gather(self, scratch: Path, progress: Progress) -> Path:
        given, inside = Path(self.origin), ""
        if addresses.is_address(self.origin):
            # Imported late, to keep the network's modules out of the launch.
            from listbuilder.catalogue.installing.fetching import fetched

            given, inside = fetched(self.origin, scratch / "download", progress)
        elif given.suffix.lower() == ".bsi":
            raise Refusal(
                tr("{file} only lists a game’s files. Give its address instead.", file=given.name)
            )
        if given.is_file() and _is_archive(given):
            (scratch / "archive").mkdir()
            archives.unpack(given, scratch / "archive", _WANTED, progress)
            given = self._inside(scratch / "archive", inside)
        if sheets := _datasheets(given):
            return sheets
        if given.is_file() and given.suffix.lower() not in DATA:
            raise Refusal(tr("{file} is not game data, nor a zip archive of it.", file=self.origin))
        gathered = GatheredFiles(scratch / "data", progress)
        gathered.add(game_files(given) if given.is_dir() else [given])
        if given.is_file() or not gathered.has_system:
            self._complete(gathered, given)
        return gathered.folder

    def _inside(self, unpacked: Path, inside: str) -> Path:
        """A repository's archive wraps its files in one folder."""
        if not inside:
            return unpacked
        for each in unpacked.glob("*/**/*"):
            if each.relative_to(unpacked).parts[1:] == PurePosixPath(inside).parts:
                return each
        raise Refusal(tr("There is no game data at {address}.", address=self.origin))

    def _complete(self, gathered: GatheredFiles, given: Path) -> None:
        """Adds the rest of a game's files, from beside the given one or from the installed copy."""
        systems = (system for system in self._installer.published.systems() if system.provenance.id)
        installed = next((s for s in systems if s.provenance.id in gathered.games), None)
        if given.is_file() and (gathered.has_system or not installed):
            gathered.add_missing(
                sorted(f for f in given.parent.iterdir() if f.suffix.lower() in DATA)
            )
        elif installed and (in_use := self._installer.in_use(installed.id)):
            self.origin = in_use.origin  # Updates are still looked for there.
        if installed:
            gathered.add_missing(game_files(self._installer.published.folder_of(installed.id)))


def _existing(source: str) -> Path:
    try:
        if source:
            return Path(source).expanduser().resolve(strict=True)
    except (OSError, RuntimeError, ValueError):
        pass
    raise Refusal(tr("“{source}” is not a folder, a file or an address.", source=source))


def _is_archive(file: Path) -> bool:
    with file.open("rb") as opened:
        return file.suffix.lower() not in PACKED and archives.is_zip(opened.read(4))


def _datasheets(given: Path) -> Path | None:
    """An archive usually wraps its files in one folder."""
    if given.is_file():
        return given.parent if given.name == GAME_FILE else None
    inner = [file.parent for file in given.glob(f"*/{GAME_FILE}")]
    return given if has_datasheets(given) else inner[0] if len(inner) == 1 else None
