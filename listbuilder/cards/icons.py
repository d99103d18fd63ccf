"""Our own icons, drawn on a square of 24."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

# The shape to fill, then the shape to stroke. Steps are `M x y`, `L x y`, `Q cx cy x y`,
# `O x y radius` and `Z`.
_SHAPES = {
    "melee": (
        "M 22.5 1.5 L 21.3 7.1 L 10.5 17 L 7 13.5 L 16.9 2.7 Z",
        "M 4.5 12 L 12 19.5 M 8 16 L 3 21",
    ),
    "ranged": (
        "O 12 12 2.2",
        "O 12 12 7.5 M 12 1.5 L 12 6 M 12 18 L 12 22.5 M 1.5 12 L 6 12 M 18 12 L 22.5 12",
    ),
    "fury": (
        "M 12 0.5 Q 13 5 17 8.5 Q 20.5 12 20 16 Q 19 23 12 23.5 Q 5 23 4 16 Q 3.7 11.5 7.5 8 "
        "Q 7.6 10.5 9.3 11.3 Q 8.5 5 12 0.5 Z M 12 13 Q 8 17 9 19 Q 9.7 21 12 21 Q 14.3 21 15 19 "
        "Q 16 17 12 13 Z",
        "",
    ),
    "geometric": (
        "M 12 6.5 L 17 15.2 L 7 15.2 Z",
        "M 12 1.5 L 21.1 6.8 L 21.1 17.2 L 12 22.5 L 2.9 17.2 L 2.9 6.8 Z",
    ),
    "harmonic": ("", "O 12 12 10.4 M 5 12 Q 8.5 3 12 12 Q 15.5 21 19 12"),
    "overdrive": (
        "M 12 1 L 22 9 L 22 14 L 12 6 L 2 14 L 2 9 Z "
        "M 12 10 L 22 18 L 22 23 L 12 15 L 2 23 L 2 18 Z",
        "",
    ),
    "flight": (
        "M 23 3 Q 22 8.5 16 9.8 L 20 10.2 Q 18 14.5 12.5 14.6 L 15.5 15.8 Q 12 19.5 6.5 18 L 1 22 "
        "Q 3 9 11 6.2 Q 16 4.5 23 3 Z",
        "",
    ),
    "pathfinder": ("M 0.5 21 L 9 4 L 14 14 L 17 9.5 L 23.5 21 Z M 9 9 L 7 13 L 11 13 Z", ""),
    "stealth": ("", "M 2 12 Q 12 0 22 12 Q 12 24 2 12 Z M 4 21 L 20 3"),
    "eye": ("O 12 12 3.4", "M 2 12 Q 12 0 22 12 Q 12 24 2 12 Z"),
    "weapon-expert": ("", "M 3 21 L 21 3 M 21 21 L 3 3 M 3 15 L 9 21 M 21 15 L 15 21"),
    "shield": ("M 12 1 Q 16 4 21 4 Q 22 18 12 23 Q 2 18 3 4 Q 8 4 12 1 Z", ""),
    "star": (
        "M 12 1 L 15 8.7 L 23.2 9.2 L 16.8 14.4 L 18.9 22.4 L 12 17.9 L 5.1 22.4 L 7.2 14.4 "
        "L 0.8 9.2 L 9 8.7 Z",
        "",
    ),
    "charge": ("M 15 0.5 L 4 14 L 11 14 L 9 23.5 L 20 10 L 13 10 Z", ""),
    "spike": ("M 12 0 L 15 9 L 24 12 L 15 15 L 12 24 L 9 15 L 0 12 L 9 9 Z", ""),
    "action": ("M 5 2 L 22 12 L 5 22 Z", ""),
    "maneuver": ("M 13 1 L 23 8 L 13 15 Z", "M 4 22 Q 3 8 14 8"),
    "spell": ("M 12 1 L 21 12 L 12 23 L 3 12 Z O 12 12 3", ""),
    "feat": ("M 1 5 L 7 11 L 12 2 L 17 11 L 23 5 L 20.5 21 L 3.5 21 Z", ""),
    "cited": ("M 16 9 L 23 14 L 16 19 Z", "M 8 3 L 8 14 L 17 14"),
    "crest": (
        "",
        "M 12 1.5 Q 16 4.5 20.5 4.5 Q 21.5 17.5 12 22.5 Q 2.5 17.5 3.5 4.5 Q 8 4.5 12 1.5 Z "
        "M 8 14 L 12 10 L 16 14",
    ),
    "deck": (
        "O 12 12 2.5",
        "M 12 1.5 L 22.5 12 L 12 22.5 L 1.5 12 Z",
    ),
}
NAMES = frozenset(_SHAPES)


def paint_icon(painter: QPainter, name: str, area: QRectF, colour: QColor) -> None:
    filled, stroked = _SHAPES[name]
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(area.width() / 24, area.height() / 24)
    if filled:
        painter.fillPath(_path(filled), colour)
    if stroked:
        pen = QPen(colour, 2.2)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(_path(stroked), pen)
    painter.restore()


def _path(steps: str) -> QPainterPath:
    path = QPainterPath()
    words = iter(steps.split())

    def point() -> QPointF:
        return QPointF(float(next(words)), float(next(words)))

    for step in words:
        if step == "M":
            path.moveTo(point())
        elif step == "L":
            path.lineTo(point())
        elif step == "Q":
            path.quadTo(point(), point())
        elif step == "O":
            centre, radius = point(), float(next(words))
            path.addEllipse(centre, radius, radius)
        else:
            path.closeSubpath()
    return path
