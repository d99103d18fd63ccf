"""An entry in one place: with its link followed, and with the groups that it is in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from listbuilder.game.entries import CARRIED, Entry
from listbuilder.game.logic import (
    ANY,
    SELECTIONS,
    SEVERITIES,
    STAGES,
    Condition,
    Limit,
    Modifier,
    Number,
    Reach,
)
from listbuilder.lazy import lazy_property

Lookup = Callable[[str], Entry | None]
SEPARATOR = "::"
_OWN_ROOT = Reach("root-entry")
_EMPTY: dict[str, Any] = {}
"""Shared by the thousands of offers that have no cost or no modifier. Nothing may change it."""
_NONE_YET = (("<", 1), ("<=", 0), ("==", 0))


class Offer:
    """One place where an entry can be picked. Its children are read when first needed.

    Offers are told apart by identity, and every thread gets the same ones.
    """

    # A faction has thousands. Without these, its first lazy property would double an offer's size.
    __slots__ = (
        *("_lookup", "_target", "id", "holder", "group", "entry", "added", "is_group"),
        *("groups", "slot", "ids", "categories", "counts_as_model", "costs", "modifiers"),
        *("outgoing_modifiers", "changes_others", "__dict__", "__weakref__"),
    )

    def __init__(self, written: Entry, lookup: Lookup, holder: Offer | None = None) -> None:
        self._lookup = lookup
        self.id = written.id
        """What a pick stores as its `entry`."""
        self.holder = holder
        """The entry, group or faction that lists it."""
        group = self.group = holder if holder and holder.is_group else None
        # Held, so that the game goes on sharing it after a `release`.
        target = self._target = lookup(written.target) if written.target else None
        entry = self.entry = _linked(written, target) if target else written
        self.added = tuple([child.id for child in written.children]) if target else ()
        """The ids of the children that a link adds to its target's."""
        self.is_group: bool = entry.kind == "group"
        self.groups: tuple[Offer, ...] = (group, *group.groups) if group else ()
        """The groups that it is in, from the inside out."""
        self.slot: str = _slot(group) if group else ""
        """What a pick stores as its `slot`."""
        own = (self.id,) if self.id == entry.id else (self.id, entry.id)
        self.ids: tuple[str, ...] = own + group.ids if group else own
        """Its own and its groups'. As a set, they would take more memory than the rest of it."""
        self.categories: tuple[str, ...] = entry.tags + (group.categories if group else ())
        self.counts_as_model: bool = entry.kind == "model" and CARRIED.isdisjoint(entry.tags)
        self.costs: dict[str, Number] = dict(entry.costs) if entry.costs else _EMPTY
        inherited = group.modifiers.get("category", ()) if group else ()
        own_modifiers, outgoing = _sorted(entry.modifiers, inherited, _is_root(holder))
        self.modifiers: dict[str, tuple[Modifier, ...]] = own_modifiers
        """By field, in the order in which they apply."""
        self.outgoing_modifiers: tuple[Modifier, ...] = outgoing
        """The modifiers that change others."""
        self.changes_others: bool = bool(
            self.outgoing_modifiers or (group and group.changes_others)
        )
        """Whether it, or a group that it is in, has modifiers that change others."""

    def __repr__(self) -> str:
        return f"Offer({self.entry.name!r})"

    @lazy_property
    def children(self) -> tuple[Offer, ...]:
        """The options and groups directly inside, but for links that lead round in a circle."""
        around = set()
        offer: Offer | None = self
        while offer:
            around.add(offer.entry.id)
            offer = offer.holder
        inside = (child for child in self.entry.children if child.target not in around)
        return tuple(Offer(child, self._lookup, self) for child in inside)

    @lazy_property
    def options(self) -> tuple[Offer, ...]:
        """Everything that can be picked under it, with groups opened."""
        return tuple(offer for offer in self.inside() if not offer.is_group)

    @lazy_property
    def tags(self) -> frozenset[str]:
        return self.counted_as - {ANY}

    @lazy_property
    def counted_as(self) -> frozenset[str]:
        kind = (self.entry.kind,) if CARRIED.isdisjoint(self.entry.tags) else ()
        return frozenset((ANY, *self.ids, *self.categories, *kind))

    @lazy_property
    def minimums(self) -> tuple[Limit, ...]:
        """The limits on its own number that can be broken by not taking it."""
        return _minimums(self.entry)

    @lazy_property
    def checked_untaken(self) -> tuple[Offer, ...]:
        """The children that must be checked even when nothing in them is taken."""
        return tuple(
            child
            for child in self.children
            if matters_untaken(child.entry)
            or (child.is_group and not child.entry.quiet and child.checked_untaken)
        )

    @lazy_property
    def vacant_headings(self) -> tuple[tuple[str, Condition], ...]:
        """The headings that it moves to if its force has nothing under them yet, each with its
        other conditions. This is how data makes the first hero of a regiment its leader."""
        found = []
        for modifier in self.modifiers.get("category", ()):
            if modifier.change == "set-primary" and (when := modifier.when):
                tag, parts = str(modifier.value), when.parts if when.test == "all" else (when,)
                others = tuple(part for part in parts if not _tests_for_none(part, tag))
                if len(others) < len(parts):
                    found.append((tag, Condition("all", parts=others)))
        return tuple(found)

    @lazy_property
    def category_offers(self) -> tuple[Offer, ...]:
        """Of a force or faction: the categories that it lists or limits."""
        return tuple(Offer(each, self._lookup) for each in self.entry.categories)

    @lazy_property
    def capped_categories(self) -> dict[str, Offer]:
        """Those of them that can have no problem while no pick is in them, by tag."""
        return {each.id: each for each in self.category_offers if _is_only_capped(each.entry)}

    @lazy_property
    def _found(self) -> dict[tuple[str, str], Offer | None]:
        return {}

    def inside(self) -> Iterator[Offer]:
        for child in self.children:
            yield child
            if child.is_group:
                yield from child.inside()

    def find(self, entry: str, slot: str = "") -> Offer | None:
        """The option with this id or former id. One in the given slot is preferred."""
        try:
            return self._found[entry, slot]
        except KeyError:
            return self._found.setdefault((entry, slot), self._search(entry, slot))

    def _search(self, entry: str, slot: str) -> Offer | None:
        # Level by level, so that the large groups deep down are seldom opened.
        elsewhere, holders = None, [self]
        for holder in holders:
            for offer in holder.children:
                if offer.is_group:
                    holders.append(offer)
                elif entry == offer.id or entry in offer.entry.was:
                    if offer.slot == slot:
                        return offer
                    elsewhere = elsewhere or offer
        return elsewhere


def written_options(holder: Entry, lookup: Lookup) -> Iterator[Entry]:
    """The links and entries behind `Offer.options`, for when making offers would be too slow."""
    shared = lookup(holder.target) if holder.target else None
    for child in (shared.children if shared else ()) + holder.children:
        if child.kind == "group":
            yield from written_options(child, lookup)
        else:
            yield child


def matters_untaken(entry: Entry) -> bool:
    """Whether an entry, apart from what it holds, can matter while it is not taken."""
    if entry.amounts or _minimums(entry):
        return True
    if entry.kind != "group":
        return any(modifier.field == "amount" for modifier in entry.modifiers)
    return bool(entry.unread) or any(each.field in SEVERITIES for each in entry.modifiers)


def _minimums(entry: Entry) -> tuple[Limit, ...]:
    """Without those on its own parts, which do not matter until it is taken."""
    inside: tuple[str, ...] = () if entry.kind in ("group", "force") else ("self", entry.id)
    if entry.kind in ("unit", "model"):
        inside += (entry.kind,)
    return tuple(
        limit
        for limit in entry.limits
        if limit.min and not limit.count.of and limit.count.scope not in inside
    )


def _is_only_capped(category: Entry) -> bool:
    if category.unread or any(each.field in SEVERITIES for each in category.modifiers):
        return False
    return all(
        limit.count.of == category.id
        and limit.count.field == SELECTIONS
        and not (limit.min or limit.signed or limit.room or limit.overflow or limit.meter)
        for limit in category.limits
    )


def _sorted(
    modifiers: tuple[Modifier, ...], inherited: tuple[Modifier, ...], is_root: bool
) -> tuple[dict[str, tuple[Modifier, ...]], tuple[Modifier, ...]]:
    """An offer's own modifiers by field, and those that change others."""
    by_field = {"category": list(inherited)} if inherited else {}
    outgoing = []
    for modifier in sorted(modifiers, key=_stage):
        if modifier.reach and not (is_root and modifier.reach == _OWN_ROOT):
            outgoing.append(modifier)
        else:
            by_field.setdefault(modifier.field, []).append(modifier)
    return {field: tuple(each) for field, each in by_field.items()} or _EMPTY, tuple(outgoing)


def _is_root(holder: Offer | None) -> bool:
    return holder is not None and holder.entry.kind == "faction"


def _tests_for_none(condition: Condition, tag: str) -> bool:
    count, test = condition.count, (condition.test, condition.value)
    return (count.of, count.scope) == (tag, "force") and test in _NONE_YET


def _stage(modifier: Modifier) -> int:
    return STAGES[modifier.change]


def _slot(group: Offer) -> str:
    """The group's id, after those of the links around it, since one group may be linked twice."""
    slot, outer = group.id, group.group
    while outer:
        if outer.id != outer.entry.id:
            slot = f"{outer.id}{SEPARATOR}{slot}"
        outer = outer.group
    return slot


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
        default=link.default or target.default,
        infos=target.infos + link.infos,
        amounts=link.amounts or target.amounts,
        collective=link.collective or target.collective,
        quiet=target.quiet and not link.children,
        categories=target.categories + link.categories,
        tie_kinds=target.tie_kinds + link.tie_kinds,
        unread=target.unread + link.unread,
    )
