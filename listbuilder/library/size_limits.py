"""How large an edit may make a list: well within what every reader of lists accepts."""

from typing import NamedTuple

from listbuilder.exchange.size_limits import DEEPEST, LARGEST_NUMBER, MOST_FORCES
from listbuilder.game.logic import Number
from listbuilder.language import tr
from listbuilder.roster.model import Roster

MOST_EDITED_COPIES = 9_999
MOST_EDITED_ITEMS = 5_000
MOST_CHARACTERS = 200_000
"""Of all that the user typed: names, notes and tags."""


class _Size(NamedTuple):
    copies: int
    items: int
    forces: int
    depth: int
    characters: int
    limit: Number


_MOST = _Size(
    MOST_EDITED_COPIES, MOST_EDITED_ITEMS, MOST_FORCES, DEEPEST, MOST_CHARACTERS, LARGEST_NUMBER
)


def why_too_large(old: Roster, new: Roster) -> str:
    """Empty if the edit may be made. A list that is past a limit already may stay as large."""
    for place, (size, most) in enumerate(zip(_size(new), _MOST, strict=True)):
        if size > most and size > _size(old)[place]:
            return _reason(_Size._fields[place], most)
    return ""


def _size(roster: Roster) -> _Size:
    copies = items = forces = depth = 0
    characters = len(roster.name) + len(roster.notes) + sum(map(len, roster.tags))
    level = list(roster.picks)
    while level:
        depth += 1
        items += len(level)
        for pick in level:
            copies = max(copies, pick.count)
            forces += bool(pick.faction)
            characters += len(pick.nickname) + len(pick.notes)
        level = [part for pick in level for part in pick.picks]
    limit = max((roster.limit or 0, *(abs(cap) for _, cap in roster.cost_limits)))
    return _Size(copies, items, forces, depth, characters, limit)


def _reason(measure: str, most: Number) -> str:
    return {
        "copies": tr("A list can hold at most {most} copies of one thing.", most=most),
        "items": tr("A list can hold at most {most} units and parts.", most=most),
        "forces": tr("A list can hold at most {most} forces.", most=most),
        "depth": tr("A list can nest its items at most {most} deep.", most=most),
        "characters": tr(
            "A list’s notes, names and tags can hold at most {most} characters in all.", most=most
        ),
        "limit": tr("A list’s size can be at most {most}.", most=most),
    }[measure]
