"""Entries in place: links followed, and each aware of the groups that it sits in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec.structs import replace

from listbuilder.game.entries import Entry
from listbuilder.game.logic import Modifier

Lookup = Callable[[str], Entry | None]


class Offer:
    """One place where an entry can be picked. Its children are read when first needed."""

    def __init__(self, written: Entry, lookup: Lookup, group: Offer | None = None) -> None:
        self._lookup = lookup
        self.id = written.id
        """What a pick stores as its `entry`."""
        self.group = group
        target = lookup(written.target) if written.target else None
        self.entry = _linked(written, target) if target else written
        self.slot: str = group.id if group else ""
        """What a pick stores as its `slot`."""
        self.is_group = self.entry.kind == "group"
        self.ids: frozenset[str] = frozenset((self.id, self.entry.id)).union(
            group.ids if group else ()
        )
        self.tags = self.ids.union(self.entry.tags, (self.entry.kind,))

    def __repr__(self) -> str:
        return f"Offer({self.entry.name!r})"

    @cached_property
    def children(self) -> tuple[Offer, ...]:
        """The options and groups directly inside."""
        group = self if self.is_group else None
        return tuple(Offer(child, self._lookup, group) for child in self.entry.children)

    @cached_property
    def options(self) -> tuple[Offer, ...]:
        """Everything that can be picked under it, with groups opened."""
        return tuple(offer for offer in self.inside() if not offer.is_group)

    @cached_property
    def modifiers(self) -> dict[str, list[Modifier]]:
        by_field: dict[str, list[Modifier]] = {}
        for modifier in self.entry.modifiers:
            by_field.setdefault(modifier.field, []).append(modifier)
        return by_field

    def inside(self) -> Iterator[Offer]:
        for child in self.children:
            yield child
            if child.is_group:
                yield from child.inside()

    def find(self, entry: str, slot: str = "") -> Offer | None:
        """The option with this id, or once with it: in the slot if there, else anywhere."""
        places = self._places.get(entry)
        if not places:
            return None
        return next((offer for offer in places if offer.slot == slot), places[0])

    @cached_property
    def _places(self) -> dict[str, list[Offer]]:
        places: dict[str, list[Offer]] = {}
        for offer in self.options:
            for known_as in (offer.id, *offer.entry.was):
                places.setdefault(known_as, []).append(offer)
        return places


def _linked(link: Entry, target: Entry) -> Entry:
    return replace(
        target,
        hidden=link.hidden or target.hidden,
        heading=link.heading or target.heading,
        tags=target.tags + link.tags,
        costs=tuple((dict(target.costs) | dict(link.costs)).items()),
        limits=target.limits + link.limits,
        modifiers=target.modifiers + link.modifiers,
        children=target.children + link.children,
        profiles=target.profiles + link.profiles,
        rules=target.rules + link.rules,
    )
