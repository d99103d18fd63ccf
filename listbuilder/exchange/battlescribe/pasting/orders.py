"""What a pasted unit asks for: so many of each model, and the gear that they have between them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from listbuilder.exchange.battlescribe.pasting.shape import Block, Detail
from listbuilder.exchange.battlescribe.pasting.vocabulary import key

INSIDE = ">"
"""Joins the keys of `Rifle (Scope)`: the scope counts only as a part of the rifle."""
_COUNTED = re.compile(r"(?:(?P<count>\d{1,3})x )?(?P<name>.*)")
_WITH = re.compile(r"(?P<count>\d{1,3}) with (?P<gear>.*)")
_LABEL = re.compile(r"^enhancements?: ?", re.I)
_PRICE = re.compile(r" ?[(\[]\+?\d+ ?(?:pts?|points)[)\]]", re.I)
_COMMA = re.compile(r", (?![^()]*\))")
_BRACKETED = re.compile(r"\((.*)\)")
# New Recruit runs a weapon's name into that of the upgrade before it.
_RUN_TOGETHER = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass
class Squad:
    name: str
    """Empty where the text gives only the size of the unit."""
    size: int
    gear: Counter[str] = field(default_factory=Counter)


class Order:
    def __init__(
        self, block: Block, known: frozenset[str], is_model: Callable[[str], bool]
    ) -> None:
        self.squads: list[Squad] = []
        self.gear: Counter[str] = Counter()
        self.written: dict[str, str] = {}
        """The name that each key was written as."""
        self._known = known
        self._add(self.gear, block.gear, 1)
        details = block.details
        is_flat = len({detail.depth for detail in details}) < 3 and not any(
            _holds(detail, details[index + 1 :][:1]) and is_model(_counted(detail.text)[0])
            for index, detail in enumerate(details)
        )
        squad: Squad | None = None
        depth, each = 0, 1
        for index, detail in enumerate(details):
            text, _, gear = _LABEL.sub("", detail.text).partition(": ")
            name, count = _counted(text)
            if squad and detail.depth <= depth and not is_flat and not _WITH.match(text):
                squad, each = None, 1
            if alike := _WITH.fullmatch(detail.text):
                each = int(alike["count"])
                squad = self._split_off(squad, each)
                self._add(squad.gear if squad else self.gear, alike["gear"], each)
            elif (
                (not squad or is_flat)
                and _is_counted(text)
                and (
                    gear
                    or is_model(name)
                    or (_holds(detail, details[index + 1 :][:1]) and not is_flat)
                )
            ):
                squad, depth, each = Squad(name, count), detail.depth, 1
                self.squads.append(squad)
                self._add(squad.gear, gear, count)
            else:
                self._add(squad.gear if squad else self.gear, _LABEL.sub("", detail.text), each)

    def _split_off(self, squad: Squad | None, size: int) -> Squad | None:
        """A line such as `2 with …` is about some of the models last named."""
        if squad is None:
            return None
        rest = next(s for s in reversed(self.squads) if s.name == squad.name)
        if rest.size <= size:
            return rest
        rest.size -= size
        self.squads.insert(-1, armed := Squad(rest.name, size))
        return armed

    def _add(self, gear: Counter[str], text: str, each: int) -> None:
        for piece in self._pieces(_PRICE.sub("", text)):
            if alike := _WITH.fullmatch(piece):
                each, piece = int(alike["count"]), alike["gear"]
            name, count = _counted(piece)
            self.written.setdefault(key(name), name)
            gear[key(name)] += count * each
            for inner in _COMMA.split(found[1]) if (found := _BRACKETED.search(name)) else ():
                part, number = _counted(inner)
                gear[key(name) + INSIDE + key(part)] += number * count * each

    def _pieces(self, text: str) -> Iterator[str]:
        if self._is_known(text) and "(" not in text:
            yield text
            return
        for piece in filter(None, _COMMA.split(text.strip())):
            apart = _RUN_TOGETHER.split(piece)
            yield from apart if all(map(self._is_known, apart)) else (piece,)

    def _is_known(self, text: str) -> bool:
        return bool(text) and key(_counted(text)[0]) in self._known


def _counted(text: str) -> tuple[str, int]:
    found = _COUNTED.fullmatch(text)
    assert found
    return found["name"], int(found["count"] or 1)


def _is_counted(text: str) -> bool:
    return _counted(text)[0] != text


def _holds(detail: Detail, following: list[Detail]) -> bool:
    return any(each.depth > detail.depth for each in following)
