"""Everything that the user made, as one zip, and back again."""

import json
import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.reading import read_file
from listbuilder.files import replacing, writing_to
from listbuilder.language import tr
from listbuilder.library.backup_zip import ABOUT, FORMAT, LISTS, PARTS, belongs, part_of, unpack
from listbuilder.library.disk import digest, stem_for
from listbuilder.library.folder import FOLDER_KEY, Library
from listbuilder.library.history import carry
from listbuilder.library.origins import ORIGINS_KEY
from listbuilder.progress import Progress, unwatched

_REPLACED = ("corrections", "collection")
_OF_THIS_MACHINE = (FOLDER_KEY, ORIGINS_KEY, "tabs", "tab", "recent", "geometry")


class Restored(NamedTuple):
    added: int
    """Lists that were not in the library."""
    beside: int
    """Lists that differ from the library's of the same name, and now stand beside them."""
    before: Path | None
    """A backup of how things were, made if anything was replaced."""


def back_up(library: Library, target: Path, progress: Progress = unwatched) -> int:
    """Gives the number of lists."""
    lists = {f"{LISTS}/{file.name}": file for file in library.files()}
    files = lists | dict(_home_files(library.home))
    about = {"format": FORMAT, "settings": _portable(library.settings.everything())}
    with (
        replacing(target) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(ABOUT, json.dumps(about, indent=1))
        for done, (name, file) in enumerate(files.items()):
            progress(done, len(files))
            with suppress(FileNotFoundError):
                archive.write(file, _portable_name(name))
    return len(lists)


def restore(
    library: Library, catalogue: Catalogue, source: Path, progress: Progress = unwatched
) -> Restored:
    """Adds to what is there. Nothing changes until the whole backup has proved sound."""
    home = library.home
    with writing_to(home):
        (home / "cache").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home / "cache") as unpacked:
            stage = Path(unpacked)
            settings = _portable(unpack(source, stage, progress))
            before = None
            if _replaces_something(library, stage, settings):
                before = home / "backups" / time.strftime("%Y-%m-%d %H.%M.%S.zip")
                before.parent.mkdir(exist_ok=True)
                back_up(library, before, progress)
            added, beside = _restore_lists(library, stage)
            for name, file in _home_files(stage):
                if part_of(name) in _REPLACED or not (home / name).exists():
                    (home / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.move(file, home / name)
    for key, value in settings.items():
        library.settings.set(key, value)
    for system in catalogue.systems():
        with suppress(Refusal):
            if restored := catalogue.corrections(system.id):
                catalogue.set_corrections(system.id, restored)
    return Restored(added, beside, before)


def _restore_lists(library: Library, stage: Path) -> tuple[int, int]:
    present = {file.name: digest(read_file(file)) for file in library.files()}
    contents = set(present.values())
    added = beside = 0
    for file in sorted((stage / LISTS).glob("*")):
        content = read_file(file)
        if digest(content) in contents:
            continue
        if file.name in present:
            restored = library.add(tr("{name} (from backup)", name=file.stem), content)
            beside += 1
        else:
            restored = library.add(file.stem, content)
            old, new = (library.history.folder_of(each).name for each in (file, restored))
            carry(stage / "history" / old, stage / "history" / new)
            added += 1
        with suppress(OSError):
            os.utime(restored, (time.time(), file.stat().st_mtime))
    return added, beside


def _replaces_something(library: Library, stage: Path, settings: dict[str, Any]) -> bool:
    mine = library.settings.everything()
    pairs = ((library.home / n, file) for n, file in _home_files(stage) if part_of(n) in _REPLACED)
    return any(mine.get(key, value) != value for key, value in settings.items()) or any(
        old.is_file() and old.read_bytes() != new.read_bytes() for old, new in pairs
    )


def _home_files(home: Path) -> Iterator[tuple[str, Path]]:
    for part in PARTS:
        for file in sorted((*home.glob(f"{part}.*"), *(home / part).rglob("*"))):
            name = file.relative_to(home).as_posix()
            if file.is_file() and part_of(name) == part and not file.name.startswith("."):
                yield name, file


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
