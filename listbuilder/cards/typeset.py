"""Measuring text and breaking it into lines."""

import re
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

from listbuilder.cards.fonts import card_font, load_fonts
from listbuilder.cards.marks import Box, Mark, Strip, Style, Text, moved

SMALLEST = 6.5
LEADING = 1.17
FINE = 10
"""Qt's fonts come in whole pixels, so text is drawn this much larger and scaled down."""
LABEL = Style(SMALLEST, 600, "muted")

Run = tuple[str, Style]
Shape = tuple[float, Strip]
"""A drawing with its width."""
_Line = list[tuple[float, str, Style]]
_MEASURED_AT = 100
_BETWEEN_SHAPES = 5
_CHIP_MARGIN = 1.8
_TOKEN = re.compile(r"\n|[^\S\n\xa0]+|[\S\xa0]+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff]")
_STAND_INS = {0x2011: "-", 0x2010: "-", 0x25A0: "•", 0x25AA: "•", 0x25CF: "•", 0x25AB: "•"}


class _Fonts(threading.local):
    """A QFont must not be shared between threads."""

    def __init__(self) -> None:
        self.fonts: dict[tuple[float, int, bool, str], QFont] = {}
        self.metrics: dict[tuple[int, bool, str], QFontMetricsF] = {}


_local = _Fonts()


def font(size: float, weight: int, italic: bool) -> QFont:
    family = card_font.get()
    key = (size, weight, italic, family)
    if key not in _local.fonts:
        made = _local.fonts[key] = QFont([family or load_fonts(), load_fonts()])
        made.setPixelSize(round(size * FINE))
        made.setWeight(QFont.Weight(weight))
        made.setItalic(italic)
        made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # With ligatures, a search of the PDF would not find "rifle".
        made.setFeature(QFont.Tag("liga"), 0)
    return _local.fonts[key]


@lru_cache(maxsize=65536)
def _ems(text: str, weight: int, italic: bool, family: str) -> float:
    key = (weight, italic, family)
    if key not in _local.metrics:
        _local.metrics[key] = QFontMetricsF(font(_MEASURED_AT, weight, italic))
    return _local.metrics[key].horizontalAdvance(text) / (_MEASURED_AT * FINE)


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.weight, style.italic, card_font.get()) * style.size


def centred(x: float, y: float, text: str, style: Style) -> Text:
    return Text(x - width_of(text, style) / 2, y, text, style)


def right_edge(strip: Strip) -> float:
    texts = [m.x + width_of(m.text, m.style) for m in strip.marks if isinstance(m, Text)]
    return max(texts + [m.x + m.width for m in strip.marks if isinstance(m, Box)], default=0)


def baseline(top: float, height: float, size: float) -> float:
    """Where capitals of this size stand in the middle of a space."""
    return top + height / 2 + 0.35 * size


@lru_cache(maxsize=16384)
def _tokens(text: str, weight: int, italic: bool, family: str) -> list[tuple[str, float]]:
    """Words, spaces and line ends, each with its width in ems."""
    found = _TOKEN.findall(_UNPRINTABLE.sub("", text).translate(_STAND_INS))
    found = [" " if token[0].isspace() and token[0] not in "\n\xa0" else token for token in found]
    return [(token, _ems(token, weight, italic, family)) for token in found]


def forget_words() -> None:
    _tokens.cache_clear()


def lines(
    runs: Iterable[Run],
    width: float,
    *,
    left: float = 0,
    indent: float = 0,
    leading: float = LEADING,
) -> list[Strip]:
    """A strip for each line. Only a word wider than a whole line is ever broken."""
    made: list[_Line] = [[]]
    x = indent
    for space, wide, pieces in _words(runs, width - indent):
        if space < 0 and made[-1]:
            made.append([])
            x = 0
        gap = space if made[-1] else 0
        whole = wide <= width - (0 if made[0] else indent)
        for part_width, part in [(wide, pieces)] if whole else _letters(pieces):
            if x + gap + part_width > width and made[-1]:
                made.append([])
                x = gap = 0
            line = made[-1]
            for piece_width, text, style in part:
                if line and line[-1][2] is style and not style.chip:
                    line[-1] = (line[-1][0], line[-1][1] + (" " if gap else "") + text, style)
                else:
                    line.append((x + gap, text, style))
                x, gap = x + gap + piece_width, 0
    return [_strip(line, left, leading) for line in made if line]


def _words(runs: Iterable[Run], width: float) -> Iterator[tuple[float, float, _Line]]:
    """The space before each word (negative at a line end), its width, and its styled pieces."""
    space = wide = 0.0
    pieces: _Line = []
    family = card_font.get()
    for text, style in runs:
        tokens = _tokens(text, style.weight, style.italic, family)
        if style.chip and tokens:
            ems = sum(each for _, each in tokens) + 2 * _CHIP_MARGIN / style.size
            if ems * style.size <= width - style.size and "\n" not in text:
                tokens = [("".join(token for token, _ in tokens), ems)]
            else:
                style = Style(style.size, 700)  # Too long for a chip, so it is plain words.
        for token, ems in tokens:
            if token not in " \n":
                pieces.append((ems * style.size, token, style))
                wide += ems * style.size
                continue
            if pieces:
                yield space, wide, pieces
                space, wide, pieces = 0, 0, []
            space = -1 if token == "\n" or space < 0 else ems * style.size
    if pieces:
        yield space, wide, pieces


def _letters(pieces: _Line) -> list[tuple[float, _Line]]:
    letters = [(width_of(each, style), each, style) for _, text, style in pieces for each in text]
    return [(letter[0], [letter]) for letter in letters]


def _strip(line: _Line, left: float, leading: float) -> Strip:
    size = max(style.size for _, _, style in line)
    y = baseline(0, size * leading, size) - 0.03 * size
    marks: list[Mark] = []
    for x, words, style in line:
        text, start = words.replace("\xa0", " "), left + x
        if style.chip:
            wide = width_of(text, style) + 2 * _CHIP_MARGIN
            marks.append(
                Box(start, y - 0.86 * style.size, wide, 1.07 * style.size, style.chip, "", 1.8)
            )
            start += _CHIP_MARGIN
        marks.append(Text(start, y, text, style))
    return Strip(size * leading, tuple(marks))


def shifted(strip: Strip, right: float) -> Strip:
    return Strip(strip.height, tuple(moved(mark, right, 0) for mark in strip.marks))


def stacked(strips: Iterable[Strip], top: float = 0) -> Strip:
    """Strips one under another, as one."""
    marks: list[Mark] = []
    for strip in strips:
        marks += [moved(mark, 0, top) for mark in strip.marks] if top else strip.marks
        top += strip.height
    return Strip(top, tuple(marks))


def centred_lines(text: str, style: Style, x: float, width: float) -> list[Strip]:
    return [shifted(line, x - right_edge(line) / 2) for line in lines([(text, style)], width)]


def caption(text: str, width: float) -> Strip:
    """In small grey capitals."""
    return stacked(lines([(text.upper(), LABEL)], width))


def in_rows(shapes: Iterable[Shape], width: float, top: float = 0) -> Iterator[Strip]:
    """Side by side, as many to a row as fit."""
    x = height = 0.0
    marks: list[Mark] = []
    for wide, strip in shapes:
        if marks and x + wide > width:
            yield Strip(height + 2, tuple(marks))
            x, height, marks = 0, 0, []
        marks += [moved(mark, x, top) for mark in strip.marks]
        x, height = x + wide + _BETWEEN_SHAPES, max(height, strip.height)
    yield Strip(height + 2, tuple(marks))
