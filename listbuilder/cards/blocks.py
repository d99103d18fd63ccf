"""The body of a card, set in a column of a given width and size of type."""

from collections.abc import Iterator
from functools import lru_cache

from listbuilder.cards import icons
from listbuilder.cards.marks import Block, Box, Figure, Mark, Strip, Stroke, Style, Text
from listbuilder.cards.typeset import (
    LEADING,
    SMALLEST,
    Run,
    baseline,
    centred,
    lines,
    stacked,
    width_of,
)
from listbuilder.faces.face import Face, Row, Table
from listbuilder.faces.markup import spans
from listbuilder.game.entries import Rule
from listbuilder.language import term

LABEL = Style(SMALLEST, 600, "muted")
_NAME_SHARE = 0.36


def body(face: Face, width: float, size: float) -> Iterator[Block]:
    for label, value in face.facts:
        yield _labelled(label, value, width, size, 0.12 * size)
    for table in face.tables:
        yield _table(table, width, size)
    gap = 0.55 * size
    if face.text:
        yield Block(tuple(lines(_marked_up(face.text, size), width)), gap=gap)
    for rule in face.rules:
        yield Block(_rule(rule, width, size), gap=gap)
        gap = 0.3 * size
    for label, value in face.remarks:
        yield _labelled(label, value, width, size, 0.4 * size)


def _labelled(label: str, value: str, width: float, size: float, gap: float) -> Block:
    runs = [(f"{label}: " if value else label, Style(size, 600, "accent")), (value, Style(size))]
    return Block(tuple(lines(runs, width)), gap=gap)


def _marked_up(text: str, size: float) -> list[Run]:
    return [(s.text, Style(size, 700 if s.bold else 400, italic=s.italic)) for s in spans(text)]


@lru_cache(maxsize=4096)
def _rule(rule: Rule, width: float, size: float) -> tuple[Strip, ...]:
    height = size * LEADING
    lead: list[Mark] = []
    indent = 0.0
    name = rule.name
    if rule.icon in icons.NAMES:
        lead.append(Figure(0, 0.06 * size, size, "icon", rule.icon, "accent"))
        indent = 1.25 * size
    if rule.mark:
        chip, end = _chip(rule.mark, indent, height)
        if end < width / 2:
            lead, indent = lead + chip, end + 0.3 * size
        else:
            name = f"{rule.mark}: {name}"
    stop = "." if rule.text and not rule.stats and name[-1:] not in ".:!?" else ""
    runs = [(f"{name}{stop} ", Style(size, 700))]
    if rule.stats:
        figures = " · ".join(f"{term(label)}\xa0{value}" for label, value in rule.stats)
        runs.append((figures + (". " if rule.text else ""), Style(size, 600, "accent")))
    first, *rest = lines(runs + _marked_up(rule.text, size), width, indent=indent) or [
        Strip(height)
    ]
    return Strip(first.height, (*lead, *first.marks)), *rest


def _chip(mark: str, x: float, line: float) -> tuple[list[Mark], float]:
    """A rule's badge, and where it ends."""
    style, label = Style(SMALLEST, 700, "accent"), term(mark).upper()
    height = min(line - 0.5, 8.2)
    top = (line - height) / 2 - 0.2
    marks: list[Mark] = []
    start = x + 2
    if mark.lower() in icons.NAMES:
        marks.append(Figure(x + 1.3, top + height / 2 - 2.6, 5.2, "icon", mark.lower(), "accent"))
        start = x + 7.2
    end = start + width_of(label, style) + 2
    marks.append(Text(start, baseline(top, height, SMALLEST), label, style))
    return [Box(x, top, end - x, height, "tint", radius=1.8), *marks], end


def _table(table: Table, width: float, size: float) -> Block:
    figures = Style(round(size + 0.8, 1), 700)
    widths = [
        max(width_of(label.upper(), LABEL), *(width_of(r.values[i], figures) for r in table.rows))
        + 0.6 * size
        for i, label in enumerate(table.columns)
    ]
    # Columns that have no room, even under the name, are written out after it.
    while sum(widths) > width:
        widths.pop()
    beside = sum(widths) <= width * (1 - _NAME_SHARE)
    room = width - sum(widths) if beside else width
    spare = 0 if beside else min((width - sum(widths)) / len(widths), size)
    centres = [width - sum(widths[i:]) + w / 2 for i, w in enumerate(widths)]
    centres = [x - spare * (len(widths) - i - 0.5) for i, x in enumerate(centres)]
    title = stacked(lines([(table.title.upper(), LABEL)], room))
    top = max(title.height - SMALLEST * LEADING, 0) if beside else title.height
    y = baseline(top, SMALLEST * LEADING, SMALLEST) - 0.03 * SMALLEST
    labels = [centred(x, y, c.upper(), LABEL) for x, c in zip(centres, table.columns, strict=False)]
    heading = Strip(top + SMALLEST * LEADING if labels else title.height, (*title.marks, *labels))
    strips: list[Strip] = []
    for row in table.rows:
        named = _row_name(row, table.columns[len(widths) :], room, size)
        pad = 0.2 * size
        top = pad if beside else pad + named[0].height
        y = baseline(top, size * LEADING, figures.size)
        values = [centred(x, y, v, figures) for x, v in zip(centres, row.values, strict=False)]
        first = stacked([named[0]], pad)
        strips.append(
            Strip(top + size * LEADING if values else first.height, (*first.marks, *values))
        )
        strips[-1] = Strip(max(strips[-1].height, first.height), strips[-1].marks)
        strips += named[1:]
        last = strips.pop()
        line = Stroke(((0, last.height + pad), (width, last.height + pad)))
        strips.append(Strip(last.height + pad, (*last.marks, line)))
    return Block(tuple(strips), heading, 0.35 * size)


def _row_name(row: Row, unplaced: tuple[str, ...], width: float, size: float) -> list[Strip]:
    """Its first few lines are one strip, so that only a row of many lines is ever parted."""
    small = Style(max(SMALLEST, round(size - 1.5, 1)), ink="muted")
    values = row.values[len(row.values) - len(unplaced) :]
    extra = [f"{label}\xa0{value}" for label, value in zip(unplaced, values, strict=True)]
    left = 1.3 * size if row.icon else 0
    runs = [
        (f"{row.count}× " if row.count > 1 else "", Style(size, 700, "accent")),
        (row.name + " ", Style(size, 700)),
    ]
    detail = [(" · ".join(filter(None, (*extra, row.detail))), small)]
    made = lines(runs + detail, width - left, left=left)
    if len(made) > 1:
        apart = lines(runs, width - left, left=left) + lines(detail, width - left, left=left)
        made = apart if len(apart) == len(made) else made
    first = stacked(made[:4])
    icon = (Figure(0, 0.06 * size, size, "icon", row.icon, "accent"),) if row.icon else ()
    return [Strip(first.height, (*icon, *first.marks)), *made[4:]]
