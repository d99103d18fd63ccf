"""A unit's picks, matched with what the game offers."""

from __future__ import annotations

from collections.abc import Iterator

from listbuilder.game.logic import ANY, SELECTIONS, Number
from listbuilder.game.offers import Offer
from listbuilder.roster.model import Path, Pick

Tally = dict[tuple[str, str, bool], Number]
"""Amounts by field, tag, and whether picks at any depth count."""


class Node:
    """A pick in place. Without a pick it is an offer seen from the place where it would go."""

    __slots__ = (
        "children",
        "copies",
        "costs",
        "heading",
        "offer",
        "parent",
        "path",
        "pick",
        "strays",
        "tags",
    )

    def __init__(
        self, offer: Offer, parent: Node | None, pick: Pick | None = None, path: Path = ()
    ) -> None:
        self.offer = offer
        self.parent = parent
        self.pick = pick
        self.path = path
        """From the unit down."""
        self.copies = pick.count if pick else 0
        self.tags = offer.tags
        self.heading = offer.entry.heading
        self.costs: dict[str, Number] = dict(offer.entry.costs) if pick else {}
        self.children: list[Node] = []
        self.strays: list[tuple[Path, Pick]] = []
        """Picks that it does not offer."""
        for index, part in enumerate(pick.picks if pick else ()):
            found = offer.find(part.entry, part.slot)
            if found:
                self.children.append(Node(found, self, part, (*path, index)))
            else:
                self.strays.append(((*path, index), part))

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def cost(self, field: str) -> Number:
        """Of one copy with its parts."""
        total = self.costs.get(field, 0)
        for child in self.children:
            total += child.copies * child.cost(field)
        return total

    def total_costs(self) -> dict[str, Number]:
        totals = dict(self.costs)
        for child in self.children:
            for field, amount in child.total_costs().items():
                totals[field] = totals.get(field, 0) + child.copies * amount
        return totals

    def count(self, field: str, of: str, deep: bool) -> Number:
        """Among the parts of one copy."""
        total: Number = 0
        for child in self.children:
            matches = of == ANY or of in child.tags
            if matches and field != SELECTIONS:
                total += child.copies * child.cost(field)
            else:
                inside = child.count(field, of, deep) if deep and child.children else 0
                total += child.copies * (matches + inside)
        return total

    def tally(self) -> Tally:
        """What this unit adds to its force's counts."""
        tally: Tally = {}
        self._add_to(tally, 1, frozenset())
        return tally

    def _add_to(self, tally: Tally, owners: int, priced: frozenset[str]) -> None:
        number = owners * self.copies
        tags = self.tags | {ANY}
        # A part's cost is already in its owner's, so a tag that both have counts it once.
        amounts: list[tuple[str, frozenset[str], Number]] = [(SELECTIONS, tags, number)]
        amounts += [(f, tags - priced, number * n) for f, n in self.total_costs().items() if n]
        for field, counted, amount in amounts:
            for tag in counted:
                tally[field, tag, True] = tally.get((field, tag, True), 0) + amount
                if not self.parent:
                    tally[field, tag, False] = amount
        for child in self.children:
            child._add_to(tally, number, priced | tags)
