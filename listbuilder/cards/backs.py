"""The back of a card that has nothing more to say: line art on bare paper."""

from listbuilder.cards.marks import MM, Box, Figure, Mark, Side, Strip, Stroke, Style
from listbuilder.cards.typeset import centred_lines, stacked
from listbuilder.excerpts import excerpt
from listbuilder.faces.face import Face

_DECK_COLOUR = "#27324a"
_INSET = 4.5 * MM
"""Wide enough that a printer's drift between sides does not show."""
_LONGEST_TITLE = 60


def back(face: Face, width: float, height: float, *, ink_saver: bool = False) -> Side:
    """A deck's backs show nothing of their faces, so that it can be shuffled."""
    emblem = "deck" if face.deck else face.emblem or "crest"
    short = min(width, height)
    size = 11 * MM if ink_saver else short * 0.35
    x, y, reach = width / 2, height * 0.42, size * 0.72
    title = excerpt((face.deck or face.title).upper(), _LONGEST_TITLE)
    style = Style(round(short / (14 if len(title) < 30 else 20)), 700, "accent")
    words = stacked(centred_lines(title, style, x, width - 4 * _INSET), y + reach + 12)
    marks: list[Mark] = [_frame(width, height, _INSET, 0.9), _frame(width, height, _INSET + 3, 0.3)]
    marks += [Box(x - r, y - r, 2 * r, 2 * r, "", "accent", r) for r in (reach, reach + 3)]
    for start, end in ((_INSET + 3, x - reach - 3), (x + reach + 3, width - _INSET - 3)):
        marks.append(Stroke(((start, y), (end, y)), "accent", 0.3))
    marks.append(Figure(x - size / 2, y - size / 2, size, "icon", emblem, "accent"))
    colour = _DECK_COLOUR if face.deck else face.colour
    return Side(width, height, colour, ((0, 0, Strip(height, (*marks, *words.marks))),))


def _frame(width: float, height: float, inset: float, weight: float) -> Stroke:
    """With its corners cut off."""
    left, top, right, bottom, cut = inset, inset, width - inset, height - inset, 24 - inset * 0.6
    points = (
        *((width / 2, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
        *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
        *((left + cut, top), (width / 2, top)),
    )
    return Stroke(points, "accent", weight)
