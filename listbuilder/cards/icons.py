"""Our icons and factions' emblems, from `icons.json` and `emblems.json` in `datasheets`.

Each is one shape on a square of 24: SVG path data, filled by the even-odd rule. Its steps are
`M`, `L`, `Q`, `C` and `Z`, each with its own letter.
"""

import re
import threading
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from listbuilder.faces.icon_shapes import SHAPES

_SIDE = 24
_STEP = re.compile("([MLQCZ])([^A-Z]*)")
NAMES = frozenset(SHAPES)


def paint_icon(painter: QPainter, name: str, area: QRectF, colour: QColor) -> None:
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / _SIDE, area.height() / _SIDE)
    painter.fillPath(_path(name, threading.get_ident()), colour)
    painter.restore()


def svg(name: str) -> str:
    """For a web page. It takes the colour of the text around it."""
    return (
        f'<svg viewBox="0 0 {_SIDE} {_SIDE}" aria-hidden="true">'
        f'<path fill="currentColor" fill-rule="evenodd" d="{SHAPES[name]}"/></svg>'
    )


@lru_cache(maxsize=256)
def _path(name: str, _thread: int) -> QPainterPath:
    """Painting writes to a path's own cache, so each thread has its own."""
    path = QPainterPath()
    steps: dict[str, Callable[..., None]]
    steps = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for letter, numbers in _STEP.findall(SHAPES[name]):
        if letter == "Z":
            path.closeSubpath()
        else:
            steps[letter](*map(float, numbers.split()))
    return path
