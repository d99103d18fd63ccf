"""A unit's picks, matched with what the game offers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from listbuilder.game.logic import SELECTIONS, Modifier, Number
from listbuilder.game.offers import Offer
from listbuilder.roster.model import Pick, PickPath


class Sent(NamedTuple):
    """A modifier that one pick applies to others."""

    modifier: Modifier
    times: int
    scope: Node | None
    """None if it came from outside the unit."""


Inbox = dict[str, list[Sent]]
"""The modifiers sent to a unit's picks, by the field that they change."""


class Node:
    """A pick with its offer. With no pick, it is an offer in the place where it would go."""

    __slots__ = (
        "children",
        "copies",
        "costs",
        "heading",
        "inbox",
        "offer",
        "parent",
        "path",
        "pick",
        "strays",
        "tags",
    )

    def __init__(
        self, offer: Offer, parent: Node | None, pick: Pick | None = None, path: PickPath = ()
    ) -> None:
        self.offer = offer
        self.parent = parent
        self.pick = pick
        self.path = path
        """From the unit down."""
        self.tags = offer.counted_as
        self.heading = offer.entry.heading
        self.costs = offer.costs
        self.inbox: Inbox = parent.inbox if parent else {}
        """Shared by the whole unit."""
        self.children: list[Node] = []
        self.strays: tuple[tuple[PickPath, Pick], ...] = ()
        """Its parts that match nothing that it offers."""
        if pick is None:
            self.copies = 0
            return
        self.copies = pick.count
        if not pick.picks:
            return
        for index, part in enumerate(pick.picks):
            if found := offer.find(part.entry, part.slot):
                self.children.append(Node(found, self, part, (*path, index)))
            else:
                self.strays += (((*path, index), part),)

    @classmethod
    def seen(cls, offer: Offer, owner: Node | None) -> Node:
        """A node for an untaken offer, or for a group with what the owner took from it."""
        node = cls(offer, owner, None, owner.path if owner else ())
        if owner and offer.is_group:
            node.children = [child for child in owner.children if offer in child.offer.groups]
        return node

    @property
    def root(self) -> Node:
        node = self
        while node.parent:
            node = node.parent
        return node

    def list_under(self, heading: str) -> None:
        self.tags, self.heading = self.tags | {heading}, heading

    def walk(self) -> list[Node]:
        """Itself and all its parts, owners first."""
        nodes = [self]
        for child in self.children:
            nodes += child.walk() if child.children else (child,)
        return nodes

    def at(self, path: PickPath) -> Node | None:
        """The part at a path from the unit down, unless it is not on offer."""
        node: Node | None = self
        for index in path:
            node = next((c for c in node.children if c.path[-1] == index), None) if node else None
        return node

    def owners(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def copies_in(self, scope: Node | None) -> int:
        """How many there are in one copy of the scope; with None, in all copies of the unit."""
        depth = len(scope.path) if scope else -1
        number, node = 1, cast("Node | None", self)
        while node and len(node.path) > depth:
            number, node = number * node.copies, node.parent
        return number

    def cost(self, field: str) -> Number:
        """Of one copy with its parts."""
        total = self.costs.get(field, 0) if self.pick else 0
        for child in self.children:
            each = child.cost(field) if child.children else child.costs.get(field, 0)
            total += child.copies * each
        return total

    def total_costs(self) -> dict[str, Number]:
        totals = dict(self.costs)
        for child in self.children:
            for field, amount in (child.total_costs() if child.children else child.costs).items():
                totals[field] = tidy(totals.get(field, 0) + child.copies * amount)
        return totals

    def count(self, field: str, of: str, deep: bool) -> Number:
        """Among the parts of one copy."""
        total: Number = 0
        for child in self.children:
            if of in child.tags:
                if field != SELECTIONS:
                    total += child.copies * child.cost(field)
                    continue
                total += child.copies
            if deep and child.children:
                total += child.copies * child.count(field, of, True)
        return total


class ForceNode(Node):
    """A force, taken or on offer."""

    __slots__ = ("faction", "owner")

    def __init__(self, offer: Offer, faction: str, owner: PickPath) -> None:
        super().__init__(offer, None)
        self.faction = faction
        self.owner = owner
        """The force that it is inside; empty for the list itself."""


def is_within(offer: Offer | None, group: Offer) -> bool:
    """Whether it is that offer itself, or is inside it at any depth."""
    while offer and offer is not group:
        offer = offer.group
    return offer is not None


def tidy(number: Number) -> Number:
    """Without the error of binary fractions, so that 0.1 and 0.2 make 0.3 in any order."""
    if isinstance(number, int):
        return number
    rounded = round(number, 9)
    return int(rounded) if rounded.is_integer() else rounded
