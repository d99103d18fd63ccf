"""The markup of rule texts: **bold**, *italic* and ^^keyword^^."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_MARKER = re.compile(r"(\*\*|\^\^|\*)")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def spans(text: str) -> Iterator[Span]:
    """Keywords come out in bold capitals. A marker with no partner is ordinary text."""
    pieces = _MARKER.split(text)
    paired = _paired(pieces)
    active: set[str] = set()
    for index, piece in enumerate(pieces):
        if index in paired:
            active ^= {piece}
        elif piece:
            words = piece.upper() if "^^" in active else piece
            yield Span(words, bool(active - {"*"}), "*" in active)


@lru_cache(maxsize=4096)
def without_markup(text: str) -> str:
    return "".join(span.text for span in spans(text))


def _paired(pieces: list[str]) -> set[int]:
    paired: set[int] = set()
    opened: dict[str, int] = {}
    for index in range(1, len(pieces), 2):
        marker, before, after = pieces[index], pieces[index - 1][-1:], pieces[index + 1][:1]
        # A lone star is also a footnote or a product, so it must hug its words.
        lone = marker == "*"
        if marker in opened and not (lone and (before.isspace() or after.isalnum())):
            paired |= {opened.pop(marker), index}
        elif not (lone and (after.isspace() or before.isalnum())):
            opened[marker] = index
    return paired
