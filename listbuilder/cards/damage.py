"""Damage to mark: boxes, grids with their systems, and life spirals."""

import math
from collections.abc import Iterator

from listbuilder.cards.layout_cache import cached_layout
from listbuilder.cards.marks import (
    Block,
    Box,
    Ink,
    Mark,
    Polygon,
    Strip,
    Stroke,
    Style,
    Text,
    moved,
)
from listbuilder.cards.typeset import (
    LABEL,
    SMALLEST,
    Shape,
    baseline,
    caption,
    centred,
    in_rows,
    lines,
    right_edge,
    shifted,
    stacked,
    width_of,
)
from listbuilder.faces.face import Track, track_label
from listbuilder.game.entries import Health
from listbuilder.language import term

_SIDES = (10.5, 9, 7.2)
_LONGEST_LABEL = 0.4
"""As a share of the line. A longer one stands above its track."""


@cached_layout
def damage(
    tracks: tuple[Track, ...], counters: tuple[tuple[str, int], ...], width: float
) -> tuple[Block, ...]:
    """Labelled tracks. Boxes take the largest size at which all fit one line, or the smallest."""
    if not (tracks or counters):
        return ()
    for side in _SIDES:
        groups = [_labelled(track_label(t), t, width, side) for t in tracks]
        groups += [[_counter(label, places, width, side)] for label, places in counters]
        wides = [wide for group in groups for wide, _ in group]
        if (spare := width - sum(wides) - 7 * (len(groups) - 1)) >= 0 and len(wides) == len(groups):
            return (Block((_spread([group[0] for group in groups], spare),)),)
    shapes = ((min(wide + 3, width), strip) for group in groups for wide, strip in group)
    return (Block(tuple(in_rows(shapes, width, top=1))),)


def _spread(shapes: list[Shape], spare: float) -> Strip:
    """From one end of the line to the other."""
    marks: list[Mark] = []
    x, height = 0.0, max(strip.height for _, strip in shapes)
    for wide, strip in shapes:
        marks += [moved(mark, x, 1) for mark in strip.marks]
        x += wide + 7 + spare / max(1, len(shapes) - 1)
    return Strip(height + 2, tuple(marks))


def _labelled(label: str, track: Track, width: float, side: float) -> list[Shape]:
    """The lines of one track, with its label before them or else above."""
    left = width_of(label.upper(), LABEL) + 3
    is_drawing = bool(track.health.grid or track.health.spiral)
    above = is_drawing or left > _LONGEST_LABEL * width
    left = 0 if above else left
    if track.health == Health(1) and track.models > 1:
        shapes = list(_boxes(track.models, "", width - left, side, side / 2))
    else:
        shapes = [s for n in range(track.models) for s in _shapes(track, n + 1, width - left, side)]
    rows = [Strip(row.height - 2, row.marks) for row in in_rows(shapes, width - left)]
    wide = left + shapes[0][0] if len(shapes) == 1 else left + right_edge(rows[0])
    made = [shifted(row, left) for row in rows]
    if not above:
        name = Text(0, baseline(0, side, SMALLEST), label.upper(), LABEL)
        made[0] = Strip(made[0].height, (name, *made[0].marks))
    elif track.name or not is_drawing:
        words = caption(label, width)
        made[0], wide = stacked([words, made[0]]), max(wide, right_edge(words))
    return [(width if rows[1:] else wide, strip) for strip in made]


def _counter(label: str, places: int, width: float, side: float) -> Shape:
    words = caption(label, _LONGEST_LABEL * width)
    left, half = right_edge(words) + 3, side / 2
    per_line = max(1, int((width - left) // (side + 1.3)))
    marks = list(stacked([words], half - SMALLEST * 0.56).marks)
    for place in range(places):
        x, y = left + half + place % per_line * (side + 1.3), half + place // per_line * (side + 1)
        corners = (x - half, y), (x, y - half), (x + half, y), (x, y + half)
        marks.append(Polygon(corners, edge="accent"))
    height = max(words.height + half - 3, side + (places - 1) // per_line * (side + 1))
    return left + min(places, per_line) * (side + 1.3) - 1.3, Strip(height, tuple(marks))


def _shapes(track: Track, number: int, width: float, side: float) -> Iterator[Shape]:
    health = track.health
    label = str(number) if track.models > 1 else ""
    if health.boxes:
        yield from _boxes(health.boxes, label, width, side)
    if health.grid:
        yield _grid(health.grid, width)
    if health.spiral:
        yield _spiral(health.spiral)


def _boxes(
    count: int, label: str, width: float, side: float, radius: float = 1.8
) -> Iterator[Shape]:
    """In fives, to count at a glance."""
    left = width_of(label, LABEL) + 2.5 if label else 0
    five = 5 * (side + 1.3) + 2
    per_line = 5 * max(1, int((width - left + 3.3) // five))
    if left + count * (side + 1.3) + (count - 1) // 5 * 2 <= width:
        per_line = count
    for start in range(0, count, per_line):
        places = [left + i * (side + 1.3) + i // 5 * 2 for i in range(min(per_line, count - start))]
        marks: list[Mark] = [Box(x, 0, side, side, edge="text", radius=radius) for x in places]
        if label and not start:
            marks.append(centred(left / 2 - 1, baseline(0, side, SMALLEST), label, LABEL))
        yield width if count > per_line else places[-1] + side, Strip(side, tuple(marks))


def _grid(columns: tuple[str, ...], width: float) -> Shape:
    """Columns stand on one line, as on the publisher's cards."""
    step = min(9.6, width / len(columns))
    rows = max(map(len, columns))
    letter = Style(SMALLEST, 700)
    marks: list[Mark] = []
    for index, column in enumerate(columns):
        x = index * step
        middle = x + step / 2 - 0.5
        marks.append(centred(middle, 6, str(index + 1), LABEL))
        for row, box in enumerate(column, rows - len(column)):
            y = 8 + row * step
            if box != " ":
                marks.append(Box(x, y, step - 1, step - 1, "" if box == "." else "tint", "text", 1))
            if box not in ". ":
                marks.append(centred(middle, baseline(y, step - 1, SMALLEST), box, letter))
    return step * len(columns), Strip(8 + rows * step, tuple(marks))


def _spiral(aspects: tuple[tuple[str, tuple[int, ...]], ...]) -> Shape:
    """Numbered branches that curl in towards the centre, with a key to their aspects."""
    branches = [(index, boxes) for index, (_, each) in enumerate(aspects) for boxes in each]
    step = 7.6
    points = _arm(max((boxes for _, boxes in branches), default=0) + 1, step, len(branches))
    marks: list[Mark] = []
    reach = max(radius for radius, _ in points) + step * 0.7
    for number, (aspect, boxes) in enumerate(branches):
        turn = 2 * math.pi * number / len(branches)
        arm = [
            (reach + radius * math.sin(turn + angle), reach - radius * math.cos(turn + angle))
            for radius, angle in points[: boxes + 1]
        ]
        marks.append(Stroke(tuple(arm[:-1]), "accent", 1.6))
        for x, y in arm[:-1]:
            corner = 1.2 if aspect % 3 == 1 else 3
            fill: Ink = "tint" if aspect % 3 == 2 else "paper"
            marks.append(Box(x - 3, y - 3, 6, 6, fill, "text", corner))
        x, y = arm[-1]
        marks.append(centred(x, y + 2.3, str(number + 1), Style(SMALLEST, 700, "accent")))
    first, key = 1, []
    for name, each in aspects:
        numbers = "–".join(dict.fromkeys(map(str, (first, first + len(each) - 1))))
        key.append((f"{numbers}\xa0{term(name)} ", LABEL))
        first += len(each)
    legend = stacked(lines(key, max(2 * reach, 82)), 2 * reach)
    return max(2 * reach, right_edge(legend)), Strip(legend.height, (*marks, *legend.marks))


def _arm(length: int, step: float, arms: int) -> list[tuple[float, float]]:
    """Radius and angle of each box from the centre out, curling as tightly as the arms allow."""
    radius, angle = max(step, step * arms / 5.2), 0.0
    points = []
    for _ in range(length):
        points.append((radius, angle))
        outward = min(1, 1.3 * step * arms / (2 * math.pi * radius))
        angle += step * math.sqrt(1 - outward**2) / (radius + step * outward / 2)
        radius += step * outward
    return points
