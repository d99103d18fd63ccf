"""Draws rows, and says which part of one a point falls on. All is at the usual text size."""

from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPen, QStaticText

from listbuilder.gui import theme
from listbuilder.gui.rows.row import DETAIL_HEIGHT, Row
from listbuilder.gui.rows.wrapping import wrapped
from listbuilder.language import tr

_MARGIN, _INDENT, _GAP, _BUTTON, _PIP = 12, 12, 6, 20, 9
_STEPPER = 3 * _BUTTON + 4
_SIZE_BUTTON, _LEAST_ADD_BUTTON, _ABOVE_GROUP, _BELOW_PARAGRAPH = 33, 52, 6, 3
_LEAST_ASIDE = 70
_Type = tuple[int, bool]
_SMALL: _Type = (13, False)
_TYPES: dict[str, _Type] = {
    "heading": (13, True),
    "item": (15, False),
    "unit": (16, True),
    "chip": (13, False),
    "field": (15, False),
    "link": (14, True),
    "group": (15, True),
    "setting": (14, False),
}


def height(row: Row, width: int) -> int:
    lines = len(paragraph_lines(row, width))
    return row.height + (lines * DETAIL_HEIGHT + _BELOW_PARAGRAPH if lines else 0)


def paragraph_lines(row: Row, width: int) -> tuple[str, ...]:
    room = width - 2 * _MARGIN - row.indent * _INDENT
    return wrapped(row.paragraph, _SMALL[0], room) if row.paragraph else ()


def add_button_width() -> int:
    """It grows with its word, which is longer in some languages."""
    return max(_LEAST_ADD_BUTTON, _width(tr("+ Add"), _TYPES["heading"]) + 2 * _GAP)


def step_at(row: Row, rect: QRect, point: QPoint) -> int:
    """1 on a row's plus, -1 on its minus or cross, 0 anywhere else."""
    from_right = rect.right() - _MARGIN + 4 - point.x()
    if row.control == "button":
        return int(from_right <= add_button_width() + 4)
    if row.control in ("add", "stepper") and from_right <= _BUTTON + 4:
        return 1
    if row.control == "remove" and from_right <= _BUTTON + 4:
        return -1
    return -1 if row.control == "stepper" and 2 * _BUTTON <= from_right <= _STEPPER + 4 else 0


def size_at(row: Row, rect: QRect, point: QPoint) -> int:
    """The size whose button the point is on; 0 if there is none."""
    place = max(0, rect.right() - _MARGIN - point.x()) // _SIZE_BUTTON
    return row.sizes[-1 - place] if place < len(row.sizes) else 0


def outline(painter: QPainter, rect: QRect) -> None:
    """Marks a row on which something can be dropped."""
    _box(
        painter,
        QRectF(rect).adjusted(3.5, 1.5, -3.5, -1.5),
        theme.colours().accent,
        "",
        dashed=True,
    )


def paint(
    painter: QPainter, row: Row, rect: QRect, *, chosen: bool, hovered: bool, focused: bool
) -> None:
    colours = theme.colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left, right = _backdrop(painter, row, rect, chosen, hovered, focused)
    line = row.height - (DETAIL_HEIGHT if row.detail else 0)
    middle = rect.top() + line // 2 + {"heading": 4, "group": _ABOVE_GROUP // 2}.get(row.style, 0)
    base, end = middle + 5, right
    for place, words in enumerate(paragraph_lines(row, rect.width()), 1 + bool(row.detail)):
        _write(painter, words, _SMALL, colours.muted, left, base + place * DETAIL_HEIGHT)
    if row.control == "remove" and not (chosen or hovered or row.alarm):
        right -= _BUTTON
    else:
        left, right = _control(painter, row, left, right, middle)
    # Pips line up at the edge, unless a price that every row has stands there.
    pips_last = row.style != "unit" and row.key is not None
    if pips_last:
        right = _pips(painter, row.pips, right, middle)
    if row.trail:
        room = max((right - left) * 2 // 5, right - left - _width(row.text, _TYPES[row.style]) - 16)
        trail = _fitted(row.trail, _SMALL, room)
        right -= _width(trail, _SMALL)
        _write(painter, trail, _SMALL, _trail_ink(row), right, base)
        right -= _GAP
    if not pips_last:
        right = _pips(painter, row.pips, right, middle)
    kind, ink = _TYPES[row.style], _ink(row)
    if row.lead:
        _write(painter, row.lead, kind, ink, left, base)
        left += _width(row.lead, kind) + _GAP
    if row.detail:
        detail = _fitted(row.detail, _SMALL, end - left)
        _write(painter, detail, _SMALL, colours.muted, left, base + DETAIL_HEIGHT)
    marked = row.alarm and row.style in ("unit", "item", "chip", "group")
    text = row.text.upper() if row.style == "heading" and not row.colour else row.text
    room = right - left - 18 * marked
    if row.dim and row.control in ("add", "button") and row.aside:  # It says why the row is dimmed.
        room -= min(_LEAST_ASIDE, _width(row.aside, _SMALL)) + _GAP
    smaller = ((kind[0] - less, kind[1]) for less in (0, 1))
    kind = next((each for each in smaller if _width(text, each) <= room), (kind[0] - 2, kind[1]))
    text = _fitted(text, kind, room)
    _write(painter, text, kind, ink, left, base)
    left += _width(text, kind) + _GAP
    if marked:
        _alarm(painter, left + 6, middle)
        left += 18
    if aside := row.aside and fitted_aside(row.aside, right - left):
        _write(painter, aside, _SMALL, colours.muted, left, base)


def fitted_aside(aside: str, room: int) -> str:
    """With too little room to be worth cutting, only its first part, such as `×2`, if that fits."""
    if room >= min(_LEAST_ASIDE, _width(aside, _SMALL)):
        return _fitted(aside, _SMALL, room)
    first = aside.partition(" · ")[0]
    return first if _width(first, _SMALL) <= room else ""


def write_cut(painter: QPainter, area: QRect, text: str, kind: _Type, ink: str) -> None:
    """One line, cut to the area's width. `kind` is its size, and whether it is bold."""
    base = area.top() + area.height() // 2 + kind[0] // 3
    _write(painter, _fitted(text, kind, area.width()), kind, ink, area.left(), base)


def _backdrop(
    painter: QPainter, row: Row, rect: QRect, chosen: bool, hovered: bool, focused: bool
) -> tuple[int, int]:
    """Paints what is behind the text, and gives the text's left and right edges."""
    colours = theme.colours()
    left, right = rect.left() + _MARGIN + row.indent * _INDENT, rect.right() - _MARGIN
    hover = colours.hover if hovered else ""
    if row.style == "field":
        edge = colours.accent if focused else colours.error if row.alarm else colours.edge
        _box(painter, QRectF(left + 0.5, rect.top() + 2.5, right - left, 30), edge, hover)
        _stroke(painter, colours.accent, right - 14, rect.top() + 18, (-4, -2, 0, 2), (0, 2, 4, -2))
        return left + 9, right - 26
    if row.style == "chip":
        box = QRectF(rect).adjusted(0.5, 1.5, -0.5, -1.5)
        edge = colours.text if focused else colours.accent if chosen else ""
        if row.control == "add":
            _box(painter, box, edge or colours.error, hover, dashed=True)
        else:
            fill = colours.chosen if chosen else colours.line if hovered else colours.hover
            _box(painter, box, edge, fill)
            stripe = QRectF(box.left(), box.top() + 1, 3, box.height() - 2)
            painter.fillRect(stripe, theme.readable(row.colour or colours.muted))
        return rect.left() + 7, rect.right() - 2
    if row.colour:
        return rect.left(), rect.right()
    if row.style == "group":
        rect = rect.adjusted(0, _ABOVE_GROUP if rect.top() > 0 else 0, 0, 0)
        painter.fillRect(rect, _colour(colours.well))
        hovered = False
    if chosen or hovered:
        painter.fillRect(rect, _colour(colours.chosen if chosen else hover))
    if chosen:
        bar = _colour(colours.accent if focused else colours.edge)
        painter.fillRect(rect.left(), rect.top(), 3, rect.height(), bar)
    if row.bracket:
        _bracket(painter, row, rect, left + 1)
        left += _INDENT
    return left, right


def _bracket(painter: QPainter, row: Row, rect: QRect, x: int) -> None:
    """A line down the side, with a tick at each name."""
    name = (rect.height() - (DETAIL_HEIGHT if row.detail else 0)) // 2
    top, bottom = (name if row.bracket == "first" else 0), rect.height()
    down = (0, top, 0, name if row.bracket == "last" else bottom)
    _stroke(painter, theme.colours().accent, x, rect.top(), down, (0, name, 5, name))


def _control(painter: QPainter, row: Row, left: int, right: int, y: int) -> tuple[int, int]:
    colours = theme.colours()
    plus, minus = ((-4, 0, 4, 0), (0, -4, 0, 4)), ((-4, 0, 4, 0),)
    if row.control in ("tick", "radio"):
        fill = colours.button if row.number else ""
        box = QRectF(left + 0.5, y - 7.5, 15, 15)
        _box(painter, box, fill or colours.dim, fill, radius=4 if row.control == "tick" else 7.5)
        if row.number:
            _stroke(painter, "#ffffff", left + 8, y, (-3.5, 0.5, -1, 3), (-1, 3, 3.5, -3))
        return left + 23, right
    if row.control == "stepper":
        for x, sign in ((right - _STEPPER, minus), (right - _BUTTON, plus)):
            _box(painter, QRectF(x + 0.5, y - 9.5, _BUTTON - 1, 19), colours.edge, colours.panel)
            _stroke(painter, colours.text, x + _BUTTON // 2, y, *sign)
        number, kind = str(row.number), (15, bool(row.number))
        x = right - (_STEPPER + _width(number, kind)) // 2
        _write(painter, number, kind, colours.text if row.number else colours.dim, x, y + 5)
        return left, right - _STEPPER - _GAP
    if row.control == "sizes":
        return left, _size_buttons(painter, row, right, y)
    if row.control == "button":
        text, kind, width = tr("+ Add"), _TYPES["heading"], add_button_width()
        _box(painter, QRectF(right - width + 0.5, y - 10.5, width, 21), colours.edge, colours.panel)
        x = right - (width + _width(text, kind)) // 2
        _write(painter, text, kind, colours.dim if row.dim else colours.accent, x, y + 5)
        return left, right - width - 2 * _GAP
    if row.control and row.style != "chip":
        cross = ((-3, -3, 3, 3), (-3, 3, 3, -3))
        sign = plus if row.control == "add" else minus if row.number > 1 else cross
        _stroke(painter, colours.dim if row.dim else colours.accent, right - 5, y, *sign)
        return left, right - _BUTTON
    return left, right


def _size_buttons(painter: QPainter, row: Row, right: int, y: int) -> int:
    colours = theme.colours()
    for size in reversed(row.sizes):
        right -= _SIZE_BUTTON
        is_now, text = size == row.number, str(size)
        box = QRectF(right + 3.5, y - 10.5, _SIZE_BUTTON - 4, 21)
        _box(
            painter,
            box,
            "" if is_now else colours.edge,
            colours.button if is_now else colours.panel,
        )
        x = right + 2 + (_SIZE_BUTTON - _width(text, (14, True))) // 2
        _write(painter, text, (14, True), "#ffffff" if is_now else colours.text, x, y + 5)
    return right - _GAP


def _pips(painter: QPainter, pips: tuple[int, int], right: int, y: int) -> int:
    filled, total = pips
    colours = theme.colours()
    count = max(filled, total)
    for index in range(count):
        ink = colours.accent if index < total else colours.error
        box = QRectF(right - (count - index) * _PIP + 1.5, y - 3, 6.5, 6.5)
        _box(painter, box, ink, ink if index < filled else "", radius=3.25 if index < total else 0)
    return right - count * _PIP - (_GAP if count else 0)


def _alarm(painter: QPainter, x: int, y: int) -> None:
    colours = theme.colours()
    _box(painter, QRectF(x - 6.5, y - 6.5, 13, 13), "", colours.error, radius=6.5)
    _stroke(painter, colours.panel, x, y, (0, -3, 0, 0.5), (0, 3.1, 0, 3.2))


def _trail_ink(row: Row) -> str:
    colours = theme.colours()
    if row.alarm and row.style != "group":
        return colours.error
    if row.caution:
        return colours.warning
    if row.style == "setting":
        return colours.accent if row.dim else colours.text
    return colours.text if row.style == "group" else colours.muted


def _ink(row: Row) -> str:
    colours = theme.colours()
    if row.style == "setting":
        return colours.muted
    if row.style == "heading":
        return theme.readable(row.colour).name() if row.colour else colours.muted
    if row.style == "link":
        return colours.accent
    if row.style == "chip" and row.control == "add":
        return colours.error
    return colours.dim if row.dim else colours.text


def _box(
    painter: QPainter, box: QRectF, edge: str, fill: str, *, radius: float = 4, dashed: bool = False
) -> None:
    painter.setPen(_pen(edge, 1, dashed))
    painter.setBrush(_colour(fill or "transparent"))
    painter.drawRoundedRect(box, radius, radius)


def _stroke(
    painter: QPainter, ink: str, x: float, y: float, *lines: tuple[float, float, float, float]
) -> None:
    painter.setPen(_pen(ink, 1.6, False))
    for x1, y1, x2, y2 in lines:
        painter.drawLine(QPointF(x + x1, y + y1), QPointF(x + x2, y + y2))


def _write(painter: QPainter, text: str, kind: _Type, ink: str, x: int, base: int) -> None:
    painter.setFont(_font(kind))
    painter.setPen(_colour(ink))
    shaped, ascent = _shaped(text, kind)
    painter.drawStaticText(QPointF(x, base - ascent), shaped)


@cache
def _font(kind: _Type) -> QFont:
    return theme.font(kind[0], bold=kind[1])


@cache
def _pen(ink: str, width: float, dashed: bool) -> QPen:
    line = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    cap = Qt.PenCapStyle.RoundCap if width > 1 else Qt.PenCapStyle.SquareCap
    return QPen(_colour(ink), width, line, cap) if ink else QPen(Qt.PenStyle.NoPen)


@cache
def _colour(name: str) -> QColor:
    return QColor(name)


@lru_cache(maxsize=1024)
def _shaped(text: str, kind: _Type) -> tuple[QStaticText, float]:
    """Shaping is most of the cost of drawing a word, so it is kept. With the type's ascent."""
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return shaped, QFontMetricsF(_font(kind)).ascent()


@lru_cache(maxsize=4096)
def _width(text: str, kind: _Type) -> int:
    return QFontMetrics(_font(kind)).horizontalAdvance(text)


@lru_cache(maxsize=4096)
def _fitted(text: str, kind: _Type, room: int) -> str:
    if _width(text, kind) <= room:
        return text
    return QFontMetrics(_font(kind)).elidedText(text, Qt.TextElideMode.ElideRight, room)
