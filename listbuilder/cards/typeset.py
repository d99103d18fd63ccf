"""Measuring text and breaking it into lines."""

import re
import threading
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

from listbuilder.cards.fonts import load_fonts
from listbuilder.cards.marks import Mark, Strip, Style, Text, moved

SMALLEST = 6.5
LEADING = 1.17
FINE = 10
"""Qt's fonts come in whole pixels, so text is drawn this much larger and scaled down."""

Run = tuple[str, Style]
_MEASURED_AT = 100
_TOKEN = re.compile(r"\n|[^\S\n\xa0]+|[\S\xa0]+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\ufeff]")
_STAND_INS = {0x2011: "-", 0x2010: "-", 0x25A0: "•", 0x25AA: "•", 0x25CF: "•", 0x25AB: "•"}


class _Fonts(threading.local):
    """A QFont must not be shared between threads."""

    def __init__(self) -> None:
        self.fonts: dict[tuple[float, int, bool], QFont] = {}
        self.metrics: dict[tuple[int, bool], QFontMetricsF] = {}


_local = _Fonts()


def font(size: float, weight: int, italic: bool) -> QFont:
    key = (size, weight, italic)
    if key not in _local.fonts:
        made = _local.fonts[key] = QFont(load_fonts())
        made.setPixelSize(round(size * FINE))
        made.setWeight(QFont.Weight(weight))
        made.setItalic(italic)
        made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # With ligatures, a search of the PDF would not find "rifle".
        made.setFeature(QFont.Tag("liga"), 0)
    return _local.fonts[key]


@lru_cache(maxsize=65536)
def _ems(text: str, weight: int, italic: bool) -> float:
    if (weight, italic) not in _local.metrics:
        _local.metrics[weight, italic] = QFontMetricsF(font(_MEASURED_AT, weight, italic))
    return _local.metrics[weight, italic].horizontalAdvance(text) / (_MEASURED_AT * FINE)


def width_of(text: str, style: Style) -> float:
    return _ems(text, style.weight, style.italic) * style.size


def centred(x: float, y: float, text: str, style: Style) -> Text:
    return Text(x - width_of(text, style) / 2, y, text, style)


def baseline(top: float, height: float, size: float) -> float:
    """Where capitals of this size stand in the middle of a space."""
    return top + height / 2 + 0.35 * size


@lru_cache(maxsize=8192)
def _tokens(text: str) -> list[str]:
    found = _TOKEN.findall(_UNPRINTABLE.sub("", text).translate(_STAND_INS))
    return [" " if token != "\n" and token.isspace() else token for token in found]


def lines(runs: Iterable[Run], width: float, *, left: float = 0, indent: float = 0) -> list[Strip]:
    """A strip for each line. Only a word wider than a whole line is ever broken."""
    made: list[list[tuple[float, str, Style]]] = [[]]
    x, space = indent, 0.0

    def put(word: str, wide: float, style: Style) -> None:
        nonlocal x, space
        line = made[-1]
        if line and line[-1][2] is style:
            line[-1] = (line[-1][0], line[-1][1] + (" " if space else "") + word, style)
        else:
            line.append((x + space, word, style))
        x, space = x + space + wide, 0

    for text, style in runs:
        for token in _tokens(text):
            if token == " ":
                space = width_of(" ", style) if made[-1] else 0
            elif token == "\n":
                if made[-1]:
                    made.append([])
                    x = space = 0
            else:
                whole = width_of(token, style)
                fits = whole <= width - (0 if made[0] else indent)
                for piece in (token,) if fits else token:
                    wide = whole if fits else width_of(piece, style)
                    if x + space + wide > width and made[-1]:
                        made.append([])
                        x = space = 0
                    put(piece, wide, style)
    return [_strip(line, left) for line in made if line]


def _strip(line: list[tuple[float, str, Style]], left: float) -> Strip:
    size = max(style.size for _, _, style in line)
    y = baseline(0, size * LEADING, size) - 0.03 * size
    return Strip(size * LEADING, tuple(Text(left + x, y, text, style) for x, text, style in line))


def stacked(strips: Iterable[Strip], top: float = 0) -> Strip:
    """Strips one under another, as one."""
    marks: list[Mark] = []
    for strip in strips:
        marks += [moved(mark, 0, top) for mark in strip.marks] if top else strip.marks
        top += strip.height
    return Strip(top, tuple(marks))
