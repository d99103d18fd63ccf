"""Everything that the user made, as one zip, and back again."""

import json
import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from listbuilder.catalogue.corrections import sharing
from listbuilder.catalogue.corrections.model import Corrections
from listbuilder.catalogue.corrections.model import load as load_corrections
from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.files import replacing, writing_to
from listbuilder.game.names import slug
from listbuilder.language import tr
from listbuilder.library.backup_zip import (
    ABOUT,
    FORMAT,
    LISTS,
    PARTS,
    belongs,
    is_within_limits,
    part_of,
    unpack,
)
from listbuilder.library.collection import CollectionFile
from listbuilder.library.disk import digest, read_whole, stem_for
from listbuilder.library.folder import BINNED_KEY, FOLDER_KEY, Library, rescued_name
from listbuilder.library.history import move_versions
from listbuilder.library.origins import ORIGINS_KEY
from listbuilder.library.settings import DAMAGED_KEY
from listbuilder.progress import Progress, reported, unwatched

_OF_THIS_MACHINE = (
    *(FOLDER_KEY, ORIGINS_KEY, DAMAGED_KEY, BINNED_KEY),
    *("tabs", "tab", "recent", "geometry"),
)


class BackedUp(NamedTuple):
    lists: int
    left_out: tuple[Path, ...]
    """Files and folders that could not be read."""


class Restored(NamedTuple):
    added: int
    """Lists that were not in the library."""
    beside: int
    """Lists that differ from the library's of the same name, and now stand beside them."""


def back_up(library: Library, target: Path, progress: Progress = unwatched) -> BackedUp:
    """A file that cannot be read is left out. A zip that `restore` would refuse is not written."""
    out_of_reach: list[Path] = []
    files = {f"{LISTS}/{file.name}": file for file in library.files()}
    for file in library.rescued():
        files[f"{LISTS}/{rescued_name(file)} {file.stem[-8:]}{SUFFIX}"] = file
    files |= dict(_home_files(library.home, out_of_reach.append))
    about = {"format": FORMAT, "settings": _portable(library.settings.everything())}
    with replacing(target) as draft:
        # Very repetitive notes pack so tightly that the zip would be taken for a bomb.
        for method in (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED):
            with zipfile.ZipFile(draft, "w", method) as archive:
                archive.writestr(ABOUT, json.dumps(about, indent=1))
                unread = _pack(archive, files, progress)
            if is_within_limits(archive.infolist(), draft.stat().st_size):
                lists = sum(part_of(name) == LISTS for name in archive.namelist())
                return BackedUp(lists, (*unread, *out_of_reach))
        raise Refusal(tr("There is more than a backup can hold. Remove a game, or empty the bin."))


def _pack(archive: zipfile.ZipFile, files: dict[str, Path], progress: Progress) -> list[Path]:
    """Gives the files that could not be read."""
    unread = []
    for name, file in reported(files.items(), progress):
        try:
            member = zipfile.ZipInfo.from_file(file, _portable_name(name), strict_timestamps=False)
            content = file.read_bytes()
        except FileNotFoundError:
            continue
        except OSError:
            unread.append(file)
        else:
            archive.writestr(member, content, archive.compression)
    return unread


def restore(
    library: Library, catalogue: Catalogue, source: Path, progress: Progress = unwatched
) -> Restored:
    """Only adds: where both have a value, the present one stays.

    Nothing changes until the whole backup has proved sound.
    """
    home = library.home
    with writing_to(home):
        (home / "cache").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home / "cache") as unpacked:
            stage = Path(unpacked)
            settings = _portable(unpack(source, stage, progress))
            added, beside = _restore_lists(library, stage)
            for name, file in _home_files(stage):
                if not (home / name).exists():
                    (home / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.move(file, home / name)
            _merge_collection(CollectionFile(home), CollectionFile(stage))
            _merge_corrections(catalogue, stage / "corrections")
    for key, value in (settings | library.settings.everything()).items():
        library.settings.set(key, value)
    return Restored(added, beside)


def _merge_collection(present: CollectionFile, staged: CollectionFile) -> None:
    try:
        theirs = staged.read()
    except Refusal:  # It was backed up damaged, and has nothing to add.
        return
    if staged.file.exists():
        present.set_aside_if_damaged()
        present.change(lambda mine: theirs | mine)


def _merge_corrections(catalogue: Catalogue, staged: Path) -> None:
    """Those of a game that is not installed are merged as they are, without its data."""
    stored = catalogue.corrections
    games = {slug(system.id): system.id for system in catalogue.systems()}
    for name in {*games, *(file.stem for file in staged.glob("*.json"))}:
        game = games.get(name, name)
        mine, theirs = stored.load_or_empty(game), Corrections()
        with suppress(Refusal):
            theirs = load_corrections(staged / f"{name}.json")
        if theirs and name in games:
            with suppress(Refusal):  # If the game's data cannot be read, merge without it.
                theirs = sharing.compare(catalogue.published.game(game), mine, theirs).new
        if theirs or mine:
            stored.save(game, theirs | mine)


def _restore_lists(library: Library, stage: Path) -> tuple[int, int]:
    present, contents = set(), set()
    for file in library.files():
        present.add(file.name)
        with suppress(Refusal):
            contents.add(digest(read_whole(file)))
    added = beside = 0
    add = library.adder()
    for file in sorted((stage / LISTS).glob("*")):
        content = read_whole(file)
        if digest(content) in contents:
            continue
        if file.name in present:
            restored = add(tr("{name} (from backup)", name=file.stem), content)
            beside += 1
        else:
            restored = add(file.stem, content)
            old, new = (library.history.folder_of(each).name for each in (file, restored))
            move_versions(stage / "history" / old, stage / "history" / new)
            added += 1
        with suppress(OSError):
            os.utime(restored, (time.time(), file.stat().st_mtime))
    return added, beside


def _home_files(
    home: Path, on_unreadable: Callable[[Path], object] = lambda _: None
) -> Iterator[tuple[str, Path]]:
    def on_error(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            on_unreadable(Path(error.filename))

    for part in PARTS:
        walk = os.walk(home / part, onerror=on_error)
        inside = (Path(folder, name) for folder, _, names in walk for name in names)
        for file in sorted((*home.glob(f"{part}.*"), *inside)):
            name = file.relative_to(home).as_posix()
            try:
                if part_of(name) == part and not file.name.startswith(".") and file.is_file():
                    yield name, file
            except OSError:
                on_unreadable(file)


def _portable_name(name: str) -> str:
    """A name that only this system allows is changed, or the backup could not be restored."""
    if belongs(name):
        return name
    *folders, last = name.split("/")
    path = PurePosixPath(last)
    unique = digest(name.encode(errors="replace"))[:4]
    return "/".join((*map(stem_for, folders), f"{stem_for(path.stem)} {unique}{path.suffix}"))


def _portable(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key not in _OF_THIS_MACHINE}
