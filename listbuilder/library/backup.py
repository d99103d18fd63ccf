"""Everything that the user made, as one zip, and back again."""

import json
import os
import shutil
import stat
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing import archives
from listbuilder.errors import Refusal
from listbuilder.exchange.listfile import SUFFIX
from listbuilder.exchange.reading import read_file
from listbuilder.files import reading_from, replacing, writing_to
from listbuilder.language import tr
from listbuilder.library.disk import digest, is_plain_name, stem_for
from listbuilder.library.folder import FOLDER_KEY, Library
from listbuilder.library.history import carry
from listbuilder.library.origins import ORIGINS_KEY
from listbuilder.progress import Progress, unwatched

MOST_FILES = 200_000
MOST_BYTES = 4_000_000_000
MOST_PACKING = 200
"""How many times its own size a backup may unpack to. Real ones stay under 30."""
_SMALL_BYTES = 20_000_000
_MOST_ABOUT_BYTES = 1_000_000
_DEEPEST = 16
_FORMAT = 1
_ABOUT = "listbuilder-backup.json"
_LISTS = "lists"
_PARTS = ("history", "bin", "pictures", "corrections", "games", "collection", "printed")
"""Folders of the home, or files of it with any suffix."""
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
    lists = {f"{_LISTS}/{file.name}": file for file in library.files()}
    files = lists | dict(_home_files(library.home))
    about = {"format": _FORMAT, "settings": _portable(library.settings.everything())}
    with (
        replacing(target) as draft,
        zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(_ABOUT, json.dumps(about, indent=1))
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
            settings = _portable(_unpack(source, stage, progress))
            before = None
            if _replaces_something(library, stage, settings):
                before = home / "backups" / time.strftime("%Y-%m-%d %H.%M.%S.zip")
                before.parent.mkdir(exist_ok=True)
                back_up(library, before, progress)
            added, beside = _restore_lists(library, stage)
            for name, file in _home_files(stage):
                if _part(name) in _REPLACED or not (home / name).exists():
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
    for file in sorted((stage / _LISTS).glob("*")):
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
    pairs = ((library.home / n, file) for n, file in _home_files(stage) if _part(n) in _REPLACED)
    return any(mine.get(key, value) != value for key, value in settings.items()) or any(
        old.is_file() and old.read_bytes() != new.read_bytes() for old, new in pairs
    )


def _unpack(source: Path, stage: Path, progress: Progress) -> dict[str, Any]:
    """Gives the backup's settings."""
    with reading_from(source):
        size, stream = source.stat().st_size, source.open("rb")
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            settings = _settings_in(archive, source)
            members = _checked(archive.infolist(), size, source)
            for done, member in enumerate(members):
                progress(done, len(members))
                file = Path(archive.extract(member, stage))
                with suppress(OverflowError, ValueError):
                    when = time.mktime((*member.date_time, 0, 0, -1))
                    os.utime(file, (when, when))
    except (*archives.DAMAGE, RecursionError) as error:
        raise Refusal(
            tr("{file} is damaged, or is not a zip file. Nothing was restored.", file=source.name)
        ) from error
    return settings


def _settings_in(archive: zipfile.ZipFile, source: Path) -> dict[str, Any]:
    about = None
    if _ABOUT in archive.namelist():
        member = archive.getinfo(_ABOUT)
        if member.file_size <= _MOST_ABOUT_BYTES and _is_ordinary(member):
            with archive.open(member) as stream:
                about = json.loads(stream.read(_MOST_ABOUT_BYTES))
    match about:
        case {"format": int(format), "settings": dict(settings)} if format <= _FORMAT:
            return settings
        case {"format": int(format)} if format > _FORMAT:
            raise Refusal(
                tr("{file} is from a newer Listbuilder. Update to restore it.", file=source.name)
            )
    raise Refusal(tr("{file} is not a Listbuilder backup.", file=source.name))


def _checked(members: list[zipfile.ZipInfo], size: int, source: Path) -> list[zipfile.ZipInfo]:
    unpacked = sum(member.file_size for member in members)
    allowed = min(MOST_BYTES, max(_SMALL_BYTES, size * MOST_PACKING))
    if len(members) > MOST_FILES or unpacked > allowed:
        raise Refusal(
            tr("{file} holds far more than a backup does. Nothing was restored.", file=source.name)
        )
    files = [each for each in members if each.filename != _ABOUT and each.filename[-1:] != "/"]
    for member in files:
        if not (_is_ordinary(member) and _belongs(member.filename)):
            raise Refusal(
                tr(
                    "{file} holds “{name}”, which no backup does. Nothing was restored.",
                    file=source.name,
                    name=member.filename[:100],
                )
            )
    return files


def _is_ordinary(member: zipfile.ZipInfo) -> bool:
    is_file = stat.S_IFMT(member.external_attr >> 16) in (0, stat.S_IFREG)
    return is_file and archives.is_plainly_packed(member)


def _belongs(name: str) -> bool:
    steps = name.split("/")
    if len(steps) > _DEEPEST or not all(map(is_plain_name, steps)):
        return False
    if steps[0] == _LISTS:
        return len(steps) == 2 and name.lower().endswith(SUFFIX)
    return _part(name) in _PARTS and (len(steps) > 1 or "." in name)


def _part(name: str) -> str:
    first, inside, _ = name.partition("/")
    return first if inside else PurePosixPath(first).stem


def _home_files(home: Path) -> Iterator[tuple[str, Path]]:
    for part in _PARTS:
        for file in sorted((*home.glob(f"{part}.*"), *(home / part).rglob("*"))):
            name = file.relative_to(home).as_posix()
            if file.is_file() and _part(name) == part and not file.name.startswith("."):
                yield name, file


def _portable_name(name: str) -> str:
    """A name that only this system allows is changed, or the backup could not be restored."""
    if _belongs(name):
        return name
    *folders, last = name.split("/")
    path = PurePosixPath(last)
    unique = digest(name.encode(errors="replace"))[:4]
    return "/".join((*map(stem_for, folders), f"{stem_for(path.stem)} {unique}{path.suffix}"))


def _portable(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in settings.items() if key not in _OF_THIS_MACHINE}
