"""The list sheet on its page, in the largest type that fits."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from listbuilder.cards import icons
from listbuilder.cards.marks import MM, PAD, Box, Figure, Mark, Side, Strip, Stroke, Style
from listbuilder.cards.sheets.sheet import (
    WholePage,
    beside,
    heading,
    height_of,
    masthead,
    on_pages,
    room_on,
    ruled,
    write_in,
)
from listbuilder.cards.typeset import SMALLEST, centred, centred_lines, lines, stacked, width_of
from listbuilder.faces.face import BLANK, Bar
from listbuilder.game.entries import Stats
from listbuilder.language import tr

_SIZES = (12, 11, 10, 9.5, 9, 8.5, 8, 7.5)
_ON_SEVERAL_PAGES = 9
_MOST_FOR_FIGURES = 0.62
"""The share of a row that its columns may take. Past that, stats are written under the name."""
_GAP = 12


class UnitLine(Struct, frozen=True):
    name: str
    count: int = 1
    icon: str = ""
    detail: str = ""
    bars: tuple[Bar, ...] = ()
    prices: tuple[str, ...] = ()
    """In the order of the sheet's `prices`."""
    joins: bool = False
    """It belongs with the row above."""


class UnitLines(Struct, frozen=True):
    title: str
    note: str
    rows: tuple[UnitLine, ...]
    is_deck: bool = False


class ListSheet(WholePage, frozen=True):
    """Its `source` is its title, its one bar holds the totals and its `remarks` the notes."""

    player: str = ""
    event: str = ""
    prices: tuple[str, ...] = ()
    groups: tuple[UnitLines, ...] = ()
    code: str = ""
    """Printed as a QR code."""

    def sides(self, width: float, height: float) -> tuple[Side, ...]:
        top, room = _top(self, width), room_on(self, width, height)
        for size in _SIZES:
            strips = [*top, *_body(self, width, size)]
            if height_of(strips) <= room:
                title = [] if self.remarks else [heading(tr("Notes"), width - 2 * PAD)]
                to_write_on = ruled(width - 2 * PAD, room - height_of(strips + title))
                return on_pages(self, strips + (to_write_on and title + to_write_on), width, height)
        return on_pages(self, [*top, *_body(self, width, _ON_SEVERAL_PAGES)], width, height)


def _top(sheet: ListSheet, width: float) -> list[Strip]:
    """The player, totals and verdict, with the QR code beside them."""
    code, code_width = _code(sheet.code, width) if sheet.code else (Strip(0), 0)
    room = width - 2 * PAD - (code_width + _GAP if code_width else 0)
    half = (room - _GAP) / 2
    names = beside(
        write_in(tr("Player"), sheet.player, PAD, half),
        write_in(tr("Event"), sheet.event, PAD + half + _GAP, half),
    )
    strips = [names, Strip(6), *_tiles(sheet.bars[0].stats, room), *_labelled(sheet.facts, room, 9)]
    level = 0
    while level < len(strips) and height_of(strips[:level]) < code.height:
        level += 1
    title = masthead(sheet, sheet.source or tr("Unnamed list"), sheet.subtitle, width)
    return [title, beside(stacked(strips[:level]), code), *strips[level:]]


def _code(text: str, width: float) -> tuple[Strip, float]:
    side = (34 + len(text) / 36) * MM
    left = width - PAD - side
    words = tr("Scan, then paste into Listbuilder.")
    caption = stacked(centred_lines(words, Style(7, ink="muted"), left + side / 2, side), side + 4)
    figure = Figure(left, 4, side, "code", _qr_rows(text))
    return Strip(caption.height, (figure, *caption.marks)), side


@lru_cache(maxsize=4)
def _qr_rows(text: str) -> str:
    import segno

    rows = segno.make_qr(text, error="l").matrix_iter(border=4)
    return "\n".join("".join("#" if dark else " " for dark in row) for row in rows)


def _tiles(totals: Stats, width: float) -> Iterator[Strip]:
    small, large = Style(7, 600, "accent"), Style(13, 700)
    widest = max(
        (max(width_of(n.upper(), small), width_of(v, large)) for n, v in totals), default=0
    )
    across = max(1, min(len(totals), int(width // (min(widest, 90) + 12))))
    cell = min((width + 4) / across, 130) - 4
    for start in range(0, len(totals), across):
        tiles = []
        for place, (name, value) in enumerate(totals[start : start + across]):
            x = PAD + place * (cell + 4) + cell / 2
            words = centred_lines(name.upper(), small, x, cell - 4)
            tiles.append(stacked(words + centred_lines(value, large, x, cell - 4), 4))
        row = beside(*tiles)
        lefts = (PAD + place * (cell + 4) for place in range(len(tiles)))
        boxes = (Box(x, 0, cell, row.height + 2, "tint", radius=3) for x in lefts)
        yield Strip(row.height + 7, (*boxes, *row.marks))


def _labelled(facts: Stats, width: float, size: float) -> Iterator[Strip]:
    for name, text in facts:
        label = f"{name}: " if name and text else name
        yield from lines([(label, Style(size, 700)), (text, Style(size))], width, left=PAD)


def _body(sheet: ListSheet, width: float, size: float) -> Iterator[Strip]:
    table = _Table(sheet, width, size)
    for group in sheet.groups:
        if group.is_deck:
            title, strips = heading(group.title, width - 2 * PAD), table.in_two_columns(group.rows)
        else:
            title, strips = table.heading(group), [s for row in group.rows for s in table.row(row)]
        yield from (stacked([title, strips[0]]), *strips[1:])
    if sheet.remarks:
        first, *rest = *_labelled(sheet.remarks, width - 2 * PAD, size), Strip(0)
        yield from (stacked([heading(tr("Notes"), width - 2 * PAD), first]), *rest)


class _Table:
    """Every group shares its columns, so that figures line up down the page."""

    def __init__(self, sheet: ListSheet, width: float, size: float) -> None:
        self._size, self._right = size, width - PAD
        self._label, self._value = Style(max(7, size * 0.7), 700, "accent"), Style(size, 600)
        self._quiet = Style(max(SMALLEST, round(size * 0.85, 1)), ink="muted")
        rows = [row for group in sheet.groups for row in group.rows]
        stats = _values_by_stat([bar for row in rows for bar in row.bars])
        prices = [
            self._column(name, [value for row in rows for value in row.prices[place : place + 1]])
            for place, name in enumerate(sheet.prices)
        ]
        widths = [self._column(name, values) for name, values in stats.items()]
        if sum(widths + prices) > width * _MOST_FOR_FIGURES:
            stats, widths = {}, []
        self._edge = x = self._right - sum(widths + prices)
        middles = []
        for each in widths + prices:
            middles.append(x + each / 2)
            x += each
        self._stats = dict(zip(stats, middles, strict=False))
        self._prices = list(zip(sheet.prices, middles[len(stats) :], strict=True))

    def heading(self, group: UnitLines) -> Strip:
        title = heading(group.title, self._edge - PAD, group.note)
        used = {name for row in group.rows for bar in row.bars for name, _ in bar.stats}
        columns = [*((n, x) for n, x in self._stats.items() if n in used), *self._prices]
        y = title.height - 3
        labels = (centred(x, y - 3.5, name.upper(), self._label) for name, x in columns)
        line = Stroke(((self._edge, y), (self._right, y)), "accent", 0.8)
        return Strip(title.height, (*title.marks, *labels, line))

    def row(self, row: UnitLine) -> list[Strip]:
        """One strip, unless it is so long that it may have to cross a page."""
        left = PAD + self._size * (3 if row.joins else 1.7)
        room = self._edge - left - 4
        # A short list of gear shares the name's line, which leaves room for larger type.
        first, *rest = self._name(row, left, room, row.detail)
        is_beside = not rest
        if not is_beside:
            first, *rest = self._name(row, left, room)
        prices = zip(self._prices, row.prices, strict=False)
        marks = [
            self._figure(x, price, Style(self._size, 700, "accent"))
            for (_, x), price in prices
            if price
        ]
        strips = [beside(first, Strip(0, tuple(marks))), *rest]
        for bar in row.bars:
            if not self._stats:
                said = " · ".join(f"{name}\xa0{_shown(value)}" for name, value in bar.stats)
                strips += lines([(f"{bar.name} {said}", self._value)], room, left=left)
                continue
            cells = Strip(
                0, tuple(self._figure(self._stats[n], v, self._value) for n, v in bar.stats)
            )
            if len(row.bars) == 1:
                strips[0] = beside(strips[0], cells)
            else:
                name = stacked(lines([(bar.name, Style(self._size))], room, left=left))
                strips.append(beside(Strip(first.height), name, cells))
        if not is_beside:
            strips += lines([(row.detail, self._quiet)], self._right - left, left=left)
        gap = self._size * 0.22
        line = Stroke(((PAD, gap), (self._right, gap)), "line")
        strips = [Strip(gap / 2), *strips, Strip(gap * 1.5, (line,))]
        return [stacked(strips)] if len(strips) < 20 else strips

    def in_two_columns(self, rows: Sequence[UnitLine]) -> list[Strip]:
        half = (self._right - PAD - _GAP) / 2
        cells = []
        for place, row in enumerate(rows):
            left, room = PAD + place % 2 * (half + _GAP) + self._size * 1.7, half - self._size * 1.7
            detail = lines([(row.detail, self._quiet)], room, left=left)
            cells.append(stacked([*self._name(row, left, room), *detail, Strip(2)], 1))
        return [beside(*cells[start : start + 2]) for start in range(0, len(cells), 2)]

    def _name(self, row: UnitLine, left: float, room: float, after: str = "") -> list[Strip]:
        size, name = self._size, f"{row.count}× {row.name}" if row.count > 1 else row.name
        runs = [(name, Style(size, 700)), (" ", Style(size * 2)), (after, self._quiet)]
        first, *rest = lines(runs, room, left=left) or [Strip(size)]
        if (icon := "cited" if row.joins else row.icon) in icons.NAMES:
            figure = Figure(left - size * 1.55, 0, size * 1.1, "icon", icon, "accent")
            first = Strip(first.height, (figure, *first.marks))
        return [first, *rest]

    def _figure(self, x: float, value: str, style: Style) -> Mark:
        return centred(x, self._size * 0.905, _shown(value), style)

    def _column(self, name: str, values: list[str]) -> float:
        widest = max((width_of(_shown(value), self._value) for value in values), default=0)
        return max(widest, width_of(name.upper(), self._label), self._size * 1.7) + self._size * 0.8


def _values_by_stat(bars: Sequence[Bar]) -> dict[str, list[str]]:
    """A stat that only some units have goes after the one that it follows on their cards."""
    order: list[str] = []
    values: dict[str, list[str]] = {}
    for bar in sorted(bars, key=lambda bar: -len(bar.stats)):
        place = 0
        for name, value in bar.stats:
            if name not in values:
                order.insert(place, name)
            place = order.index(name) + 1
            values.setdefault(name, []).append(value)
    return {name: values[name] for name in order}


def _shown(value: str) -> str:
    return "?" if value == BLANK else value
