"""Breaks a row's paragraph into lines."""

from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QTextLayout

from listbuilder.gui import theme

_MOST_LINES = 4
_NARROWEST_LETTER = 2
"""In pixels. Only what the lines could hold is laid out, so a long rule costs no more."""


@lru_cache(maxsize=1024)
def wrapped(paragraph: str, text_size: int, width: int) -> tuple[str, ...]:
    """The last line ends in an ellipsis if there is more."""
    most = _MOST_LINES * max(width, text_size) // _NARROWEST_LETTER
    text, font = " ".join(paragraph.split(maxsplit=most))[:most], theme.font(text_size)
    units = text.encode("utf-16-le", "replace")  # Qt counts in these.
    layout, starts, too_long = QTextLayout(text, font), list[int](), list[bool]()
    layout.beginLayout()
    while text and len(starts) < _MOST_LINES and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        starts.append(2 * line.textStart())
        too_long.append(line.naturalTextWidth() > width or len(starts) == _MOST_LINES)
    layout.endLayout()
    spans = zip(starts, (*starts[1:], len(units)), strict=False)
    lines = (units[start:end].decode("utf-16-le", "replace").strip() for start, end in spans)
    metrics = QFontMetrics(font)
    return tuple(
        metrics.elidedText(each, Qt.TextElideMode.ElideRight, width + 1) if cut else each
        for each, cut in zip(lines, too_long, strict=True)
    )
