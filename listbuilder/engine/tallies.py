"""What each unit adds to the counts of a list, and running totals of those that were asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from listbuilder.engine.nodes import Node
from listbuilder.game.logic import ANY, SELECTIONS, Number
from listbuilder.roster.model import PickPath


class Tally:
    """Of one unit. Most of its tags are never counted, so an amount is found when it is wanted."""

    __slots__ = ("costs", "tags", "unit")

    def __init__(self, unit: Node, nodes: list[Node]) -> None:
        self.unit = unit
        self.tags: Collection[str] = unit.tags.union(*[node.tags for node in nodes[1:]])
        self.costs: dict[str, Number] = {}
        """Of all its copies, with their parts."""
        for node in nodes:
            for field, price in node.costs.items():
                if price:
                    self.costs[field] = self.costs.get(field, 0) + price * node.copies_in(None)

    def amount(self, field: str, of: str, deep: bool) -> Number:
        """A tag that a part and its owner share counts that part's cost once."""
        unit = self.unit
        if field != SELECTIONS and of in unit.tags:
            return self.costs.get(field, 0)
        inside = unit.count(field, of, True) if deep and unit.children else 0
        return unit.copies * (inside + (of in unit.tags))


class ForcePrice:
    """The tally of a force that costs something by itself, as a regiment for hire does."""

    tags = (ANY,)

    def __init__(self, costs: dict[str, Number]) -> None:
        self.costs = costs

    def amount(self, field: str, of: str, deep: bool) -> Number:
        return self.costs.get(field, 0)


Counted = Tally | ForcePrice


class Total:
    __slots__ = ("amount", "readers")

    def __init__(self, amount: Number) -> None:
        self.amount = amount
        self.readers: set[int] = set()
        """The numbers of the questions that have read it."""


class Region:
    """The forces that a count takes in, with each total that has been asked of them."""

    def __init__(self, depth: int | None, within: str) -> None:
        """Of one force and those inside it, it has those down to `depth` with the tag `within`."""
        self._depth, self._within = depth, within
        self.forces: list[PickPath] = []
        self.readers: set[int] = set()
        """The numbers of the questions that have read `forces`."""
        self._totals: dict[str, dict[tuple[str, bool], Total]] = {}

    def includes(self, force: PickPath, tags: frozenset[str]) -> bool:
        return (self._depth is None or len(force) <= self._depth) and (
            self._within == ANY or self._within in tags
        )

    def total(
        self, tallies: Mapping[PickPath, Sequence[Counted]], field: str, of: str, deep: bool
    ) -> Total:
        totals = self._totals.setdefault(of, {})
        total = totals.get((field, deep))
        if total is None:
            total = totals[field, deep] = Total(0)
            for force in self.forces:
                total.amount += _sum(tallies[force], field, of, deep)
        return total

    def recount(self, gone: set[Counted], new: set[Counted], tags: set[str]) -> set[int]:
        """`tags` are all that those tallies have. Gives the readers of the totals that changed."""
        stale: set[int] = set()
        for of in self._totals.keys() & tags:
            for (field, deep), total in self._totals[of].items():
                if change := _sum(new, field, of, deep) - _sum(gone, field, of, deep):
                    total.amount += change
                    stale |= total.readers
        return stale


def tags_of(tallies: Iterable[Counted]) -> set[str]:
    return set().union(*[tally.tags for tally in tallies])


def _sum(tallies: Iterable[Counted], field: str, of: str, deep: bool) -> Number:
    if of == ANY and field != SELECTIONS:
        return sum([tally.costs.get(field, 0) for tally in tallies])
    total: Number = 0
    for tally in tallies:
        if of in tally.tags:
            total += tally.amount(field, of, deep)
    return total
