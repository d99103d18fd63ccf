"""What players sent, one list at a time: from files, folders, zips and pastes."""

import os
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from listbuilder.catalogue.installing import archives
from listbuilder.errors import Refusal
from listbuilder.events.chat import messages, time_in
from listbuilder.events.event_file import SUFFIX
from listbuilder.events.file_names import FileNames, players_of
from listbuilder.events.handouts import is_handout
from listbuilder.events.judging import EventReferee
from listbuilder.events.splitting import split_paste
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.reading import MOST_FILE_BYTES, read_file
from listbuilder.files import decoded, reading_from
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched

MOST_ENTRIES = 2_000
MOST_PASTE_BYTES = 5_000_000
_TEXT_SUFFIXES = ("", ".txt", ".log")
_OF_THE_SYSTEM = ("thumbs.db", "desktop.ini", "icon\r")


class Arrival(NamedTuple):
    source: str
    """The file's path in what was dropped, or the message's sender and time."""
    content: bytes
    sender: str = ""
    """Whose it is, if the list does not say; empty if that is unknown."""
    stamp: str = ""
    """When it was saved or said, which tells a list sent again from one only dropped again."""
    chat: tuple[str, ...] = ()
    refusal: str = ""
    """Why the file could not be opened."""
    is_pasted: bool = False
    names: FileNames = FileNames()


class Post(NamedTuple):
    """All that was dropped or pasted at once, the oldest first."""

    arrivals: list[Arrival]
    left_over: list[str]
    """The lines of a chat that belong to no list."""


def from_paste(text: str, referee: EventReferee, progress: Progress = unwatched) -> Post:
    if len(text) > MOST_PASTE_BYTES:
        size = MOST_PASTE_BYTES // 1_000_000
        raise Refusal(tr("This paste is over {size} MB. Paste it in parts.", size=size))

    def is_list(words: str) -> bool:
        progress(0, 0)
        return referee.is_list(_encoded(words))

    lists, left_over = split_paste(text, is_list)
    arrivals = [
        Arrival(
            tidy(header).rstrip(":"), _encoded(words), who, time_in(header), chat, is_pasted=True
        )
        for words, who, header, chat in lists
    ]
    return _checked(Post(arrivals, left_over))


def from_files(
    paths: Sequence[Path], referee: EventReferee, progress: Progress = unwatched
) -> Post:
    """What an event wrote, such as its own list pack, is passed over."""
    post, size, dropped = Post([], []), 0, _oldest_first(paths)
    players_by = partial(players_of, terms=referee.terms, factions=referee.game.system.factions)
    players = players_by(name for name, _ in dropped)
    for name, file in dropped:
        progress(0, 0)
        try:
            with reading_from(file.name):
                saved = time.localtime(max(0, file.stat().st_mtime))
            files = _unpacked(name, _stamp(saved), _content(file))
        except Refusal as refusal:
            sender, names = players[name]
            post.arrivals.append(Arrival(str(name), b"", sender, refusal=str(refusal), names=names))
            continue
        players |= players_by(path for path, _, _ in files if path != name)
        for path, stamp, content in files:
            if (size := size + len(content)) > archives.MOST_BYTES:
                raise archives.too_large(archives.MOST_BYTES)
            if is_handout(content):
                continue
            sender, names = players[path]
            whole = Arrival(str(path), content, sender, stamp, names=names)
            is_text = path.suffix.lower() in _TEXT_SUFFIXES
            if is_text and (chat := _as_chat(whole, referee, progress)):
                post.arrivals.extend(chat.arrivals)
                post.left_over.extend(chat.left_over)
            else:
                post.arrivals.append(whole)
        _checked(post)
    return post


def _checked(post: Post) -> Post:
    if len(post.arrivals) > MOST_ENTRIES:
        raise too_many_entries()
    return post


def too_many_entries() -> Refusal:
    return Refusal(tr("An event takes at most {most} lists at once.", most=MOST_ENTRIES))


def _stamp(saved: tuple[int, ...]) -> str:
    """To two seconds, as a zip keeps it, so that a file is still known once it is unpacked."""
    return str((*saved[:5], saved[5] // 2))


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _oldest_first(paths: Sequence[Path]) -> list[tuple[PurePosixPath, Path]]:
    """Each file with its path, which starts at the file or folder that was dropped."""
    found: list[tuple[PurePosixPath, Path]] = []
    stems = Counter(stem for _, stem in {(path.parent, path.stem.casefold()) for path in paths})
    for path in paths:
        # Only their folders tell apart two of one name.
        top = path.parent.parent if stems[path.stem.casefold()] > 1 else path.parent
        for file in _files_under(path) if path.is_dir() else [path]:
            name = file.relative_to(top).as_posix()
            found.append((PurePosixPath(_encoded(name).decode()), file))
            if len(found) > archives.MOST_FILES:
                raise too_many_entries()

    def age(pair: tuple[PurePosixPath, Path]) -> tuple[int, tuple[str | int, ...]]:
        with suppress(OSError):
            return int(pair[1].stat().st_mtime), _in_order(pair[0])
        return 0, _in_order(pair[0])

    return sorted(found, key=age)


def _in_order(path: PurePosixPath) -> tuple[str | int, ...]:
    """`Anna`, `Anna v2`, `Anna v10`."""
    parts = re.split(r"(\d{1,9})", str(path.with_suffix("") if path.name else path).casefold())
    return tuple(int(part) if place % 2 else part for place, part in enumerate(parts))


def _files_under(folder: Path) -> Iterator[Path]:
    """A folder that cannot be opened is given as a file, so that it gets a row."""
    closed: list[OSError] = []
    for place, inner, names in os.walk(folder, onerror=closed.append):
        inner[:] = (name for name in inner if not name.startswith((".", "__MACOSX")))
        yield from (Path(place, name) for name in names if not _is_passed_over(name))
    yield from (Path(error.filename) for error in closed)


def _is_passed_over(name: str) -> bool:
    return (
        name.startswith((".", "~$"))
        or name.lower().endswith(SUFFIX)
        or name.lower() in _OF_THE_SYSTEM
    )


def _content(file: Path) -> bytes:
    if not (file.is_file() or file.is_dir()):  # Reading a pipe would wait for ever.
        raise Refusal(tr("This is not a list: it does not hold text."))
    content = read_file(file)
    if len(content) > MOST_FILE_BYTES:
        size = MOST_FILE_BYTES // 1_000_000
        raise Refusal(tr("This is over {size} MB, too large for a list.", size=size))
    return content


def _unpacked(
    name: PurePosixPath, stamp: str, content: bytes
) -> list[tuple[PurePosixPath, str, bytes]]:
    """A zip's files, or else the file itself. A zip inside a zip is not opened."""
    if name.suffix.lower() != ".zip":
        return [(name, stamp, content)]
    files = [each for each in archives.files_in(content) if not _is_passed_over(each[0].name)]
    if not files:
        raise Refusal(tr("This is empty, so there is no list to read."))
    files.sort(key=lambda each: (each[1], _in_order(each[0])))
    return [(name / path, _stamp(date), inner) for path, date, inner in files]


def _as_chat(file: Arrival, referee: EventReferee, progress: Progress) -> Post | None:
    """None unless it is a saved chat, or holds lists in several forms."""
    try:
        text = decoded(file.content) if len(file.content) <= MOST_PASTE_BYTES else ""
    except UnicodeDecodeError:
        return None
    before, *said = messages(text)
    # Further down, a time is more likely to be in a list's notes.
    is_chat = any(each.sender for each in said) and len("".join(before.lines).split()) < 20
    if not (is_chat or split_paste(text, lambda _: False)[0][1:]):
        return None
    post = from_paste(text, referee, progress)
    # A file of many lists is a collection, unless each player sends that many.
    owner = file.sender if len(post.arrivals) <= referee.terms.lists else ""
    arrivals = [
        each
        if each.source
        else each._replace(
            source=file.source, sender=each.sender or owner, is_pasted=False, names=file.names
        )
        for each in post.arrivals
    ]
    return Post(arrivals, post.left_over) if arrivals else None
