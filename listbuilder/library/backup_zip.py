"""What a backup may hold, and unpacking one that proves to hold no more."""

import json
import os
import stat
import time
import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from listbuilder.catalogue.installing import archives
from listbuilder.errors import Refusal
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.files import reading_from
from listbuilder.language import tr
from listbuilder.library.disk import is_plain_name
from listbuilder.progress import Progress, reported

MOST_FILES = 200_000
MOST_BYTES = 4_000_000_000
MOST_PACKING = 200
"""How many times its own size a backup may unpack to. Real ones stay under 30."""
_SMALL_BYTES = 20_000_000
_MOST_ABOUT_BYTES = 1_000_000
_DEEPEST = 16
FORMAT = 1
ABOUT = "listbuilder-backup.json"
LISTS = "lists"
PARTS = (
    *("history", "bin", "pictures", "corrections", "games", "collection", "printed"),
    *("reference-cards", "themes", "results", "events"),
)
"""Folders of the home, or files of it with any suffix."""


def unpack(source: Path, stage: Path, progress: Progress) -> dict[str, Any]:
    """Gives the backup's settings."""
    with reading_from(source):
        size, stream = source.stat().st_size, source.open("rb")
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            settings = _settings_in(archive, source)
            for member in reported(_checked(archive.infolist(), size, source), progress):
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
    if ABOUT in archive.namelist():
        member = archive.getinfo(ABOUT)
        if member.file_size <= _MOST_ABOUT_BYTES and _is_ordinary(member):
            with archive.open(member) as stream:
                about = json.loads(stream.read(_MOST_ABOUT_BYTES))
    match about:
        case {"format": int(format), "settings": dict(settings)} if format <= FORMAT:
            return settings
        case {"format": int(format)} if format > FORMAT:
            raise Refusal(
                tr("{file} is from a newer Listbuilder. Update to restore it.", file=source.name)
            )
    raise Refusal(tr("{file} is not a Listbuilder backup.", file=source.name))


def is_within_limits(members: list[zipfile.ZipInfo], size: int) -> bool:
    unpacked = sum(member.file_size for member in members)
    allowed = min(MOST_BYTES, max(_SMALL_BYTES, size * MOST_PACKING))
    return len(members) <= MOST_FILES and unpacked <= allowed


def _checked(members: list[zipfile.ZipInfo], size: int, source: Path) -> list[zipfile.ZipInfo]:
    if not is_within_limits(members, size):
        raise Refusal(
            tr("{file} holds far more than a backup does. Nothing was restored.", file=source.name)
        )
    files = [each for each in members if each.filename != ABOUT and each.filename[-1:] != "/"]
    for member in files:
        if not (_is_ordinary(member) and belongs(member.filename)):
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


def belongs(name: str) -> bool:
    steps = name.split("/")
    if len(steps) > _DEEPEST or not all(map(is_plain_name, steps)):
        return False
    if steps[0] == LISTS:
        return len(steps) == 2 and name.lower().endswith(SUFFIX)
    return part_of(name) in PARTS and (len(steps) > 1 or "." in name)


def part_of(name: str) -> str:
    first, inside, _ = name.partition("/")
    return first if inside else PurePosixPath(first).stem
