"""Zip archives from strangers: bounded in size, and never written outside their folder."""

import io
import struct
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

from listbuilder.errors import Refusal
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched

MOST_BYTES = 500_000_000
"""Of all the data in an archive, once unpacked."""
MOST_FILE_BYTES = 100_000_000
MOST_FILES = 5_000
DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError)


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def is_plainly_packed(member: zipfile.ZipInfo) -> bool:
    """No password, and no method that Python unpacks without a bound on memory."""
    has_password = member.flag_bits & 1
    return not has_password and member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def only_member(content: bytes, most: int = MOST_FILE_BYTES) -> bytes:
    """The one file in a `.catz`, `.gstz` or `.rosz`."""
    with _opened(io.BytesIO(content)) as archive:
        members = _members(archive)
        if len(members) != 1:
            raise Refusal(
                tr("This archive is not one roster. If it is a game’s data, install it instead.")
            )
        _check_size(members[0].file_size, most)
        return _read(archive, members[0])


def unpack(
    file: Path, target: Path, suffixes: Collection[str], progress: Progress = unwatched
) -> None:
    """Writes the files with these endings, as plain files whatever the archive calls them."""
    with _opened(file) as archive:
        wanted = [m for m in _members(archive) if _path(m).suffix.lower() in suffixes]
        _check_size(sum(member.file_size for member in wanted), MOST_BYTES)
        _check_size(max((member.file_size for member in wanted), default=0), MOST_FILE_BYTES)
        for member in reported(wanted, progress):
            written = target / _path(member)
            written.parent.mkdir(parents=True, exist_ok=True)
            written.write_bytes(_read(archive, member))


def files_in(content: bytes) -> list[tuple[PurePosixPath, tuple[int, ...], bytes]]:
    """Each file's path, date and bytes."""
    with _opened(io.BytesIO(content)) as archive:
        members = _members(archive)
        _check_size(sum(member.file_size for member in members), MOST_BYTES)
        _check_size(max((member.file_size for member in members), default=0), MOST_FILE_BYTES)
        return [(_path(each), each.date_time, _read(archive, each)) for each in members]


def too_large(most: int) -> Refusal:
    return Refusal(tr("This unpacks to over {size} MB, which is too much.", size=most // 1_000_000))


@contextmanager
def _opened(source: Path | io.BytesIO) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(source) as archive:
            yield archive
    except DAMAGE as error:
        raise Refusal(tr("This archive is damaged or incomplete.")) from error


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Without folders, and without hidden files such as those that a Mac adds."""
    everything = archive.infolist()
    if len(everything) > MOST_FILES:
        raise Refusal(tr("This archive holds more than {most} files.", most=MOST_FILES))
    return [
        member
        for member in everything
        if not member.filename.endswith(("/", "\\"))
        and not any(part.startswith((".", "__MACOSX")) for part in _path(member).parts)
    ]


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    if path.is_absolute() or any(p == ".." or PureWindowsPath(p).drive for p in path.parts):
        raise Refusal(
            tr("This archive has a file that points outside it: {name}", name=member.filename)
        )
    return path


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if not is_plainly_packed(member):
        raise Refusal(tr("This archive has a password or an unusual packing. Unpack it first."))
    # Asking for a size bounds the memory used, even if the archive lies about it.
    with archive.open(member) as opened:
        return opened.read(member.file_size + 1)


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise too_large(most)
