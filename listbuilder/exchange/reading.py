"""Whatever a user opens or pastes: works out the form, and reads it."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange import listfile, pdf, points_table, share_code, text_reading
from listbuilder.exchange.battlescribe import pasting
from listbuilder.exchange.draft import MOST_ITEMS, MOST_TEXT_BYTES, Imported, check_length
from listbuilder.files import decoded, reading_from
from listbuilder.language import tr
from listbuilder.roster.model import Roster

__all__ = ["Imported", "open_list", "read_file", "read_lists"]

MOST_FILE_BYTES = 64_000_000
MOST_LISTS = 100
_MOST_LINES = 5 * MOST_ITEMS
_ROSTER_FILE = re.compile(
    rb'PK\x03\x04|(\xef\xbb\xbf)?\s*(<\?xml|<roster|\{\s*"(roster|catalogue|gameSystem)"\s*:)'
)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.M)

_TEXT_FORMS: tuple[
    tuple[Callable[[str], bool], Callable[[str, Catalogue], Iterable[Imported]]], ...
] = (
    (text_reading.recognises, text_reading.read),
    (points_table.recognises, points_table.read),
    (listfile.recognises, listfile.read),
    (share_code.recognises, share_code.read),
    (pasting.recognises, pasting.read),
    (listfile.resembles, listfile.read),
)
"""How to tell each form and how to read it. The first that recognises a text reads it."""


def read_lists(content: bytes, catalogue: Catalogue) -> tuple[Imported, ...]:
    """At least one list, or a `Refusal`."""
    check_length(content, MOST_FILE_BYTES)
    if _ROSTER_FILE.match(content):
        from listbuilder.exchange.battlescribe.reading import read

        return (read(content, catalogue),)
    if pdf.recognises(content):
        return _from_text(pdf.attached_list(content), catalogue)
    return _from_text(content, catalogue)


def read_file(path: Path) -> bytes:
    """Never much more than `read_lists` would accept."""
    with reading_from(path), path.open("rb") as file:
        return file.read(min(path.stat().st_size or MOST_FILE_BYTES, MOST_FILE_BYTES) + 1)


def open_list(path: Path, catalogue: Catalogue) -> Roster:
    """The first list in a file."""
    return read_lists(read_file(path), catalogue)[0].roster


def _from_text(content: bytes, catalogue: Catalogue) -> tuple[Imported, ...]:
    text = _tidied(content)
    for recognises, read in _TEXT_FORMS:
        if recognises(text):
            lists = tuple(islice(read(text, catalogue), MOST_LISTS + 1))
            if len(lists) > MOST_LISTS:
                raise Refusal(tr("This holds more than {most} lists.", most=MOST_LISTS))
            return lists
    if not text.strip():
        raise Refusal(tr("This is empty, so there is no list to read."))
    raise Refusal(tr("This is not a list file, a share code or list text that Listbuilder reads."))


def _tidied(content: bytes) -> str:
    check_length(content, MOST_TEXT_BYTES)
    try:
        text = decoded(content)
    except UnicodeDecodeError as error:
        raise Refusal(tr("This is not a list, or its text is not saved as UTF-8.")) from error
    lines = re.split(r"\r\n?|\n", text)
    if len(lines) > _MOST_LINES:
        raise Refusal(tr("This has more than {most} lines.", most=_MOST_LINES))
    return _FENCE.sub("", "\n".join(lines))
