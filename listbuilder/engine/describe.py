"""Picks as they are built, and the choices that they still have."""

import re

from msgspec.structs import replace

from listbuilder.engine import limits, modifiers
from listbuilder.engine.conditions import holds, scope_of
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.engine.verdict import Built, Choice, Meter
from listbuilder.game.entries import Profile
from listbuilder.game.logic import SELECTIONS
from listbuilder.game.offers import Offer
from listbuilder.roster.model import Path, Pick

_STEP = re.compile(r"[+-]\d+")
_FIRST_NUMBER = re.compile(r"\d+")


def built(pick: Pick, node: Node | None, view: View) -> Built:
    if node is None:
        parts = tuple(built(part, None, view) for part in pick.picks)
        return Built(pick, None, pick.name, "", "", frozenset(), {}, (), (), parts)
    entry = node.offer.entry
    placed = {child.path[-1]: child for child in node.children}
    return Built(
        pick=pick,
        entry=entry,
        name=modifiers.name(node, view),
        slot=node.offer.group.entry.name if node.offer.group else "",
        heading=node.heading,
        tags=node.tags,
        costs=node.total_costs(),
        profiles=tuple(_changed(profile, node) for profile in entry.profiles),
        rules=entry.rules,
        parts=tuple(built(part, placed.get(i), view) for i, part in enumerate(pick.picks)),
        budgets=tuple(
            Meter(limit.meter, *limits.read(node, view, limit), limit)
            for limit in entry.limits
            if limit.meter
        ),
    )


def choice(
    offer: Offer,
    owner: Node | None,
    picked: list[tuple[Path, Node]],
    view: View,
    currencies: tuple[str, ...],
) -> Choice:
    """How an offer looks to its owner (None for a force), given what the owner has picked."""
    if offer.is_group:
        takers = [(path, node) for path, node in picked if offer.id in node.offer.ids]
    else:
        takers = [(path, node) for path, node in picked if node.offer is offer]
    seen = Node(offer, owner)
    modifiers.retag(seen, view)
    least, most = _range(seen, view)
    inside = offer.children if offer.is_group else ()
    return Choice(
        offer=offer,
        name=modifiers.name(seen, view),
        hidden=modifiers.hidden(seen, view),
        taken=sum(node.copies for _, node in takers),
        paths=tuple(path for path, _ in takers),
        min=least,
        max=most,
        costs=modifiers.prices(seen, view, currencies),
        heading=seen.heading,
        choices=tuple(choice(child, owner, takers, view, currencies) for child in inside),
    )


def _range(node: Node, view: View) -> tuple[int, int | None]:
    least, most = 0, None
    for limit in node.offer.entry.limits:
        count = limit.count
        if count.of or count.field != SELECTIONS or scope_of(node, count) is not node.parent:
            continue
        if limit.severity == "error" and holds(node, view, limit.when):
            reading = limits.read(node, view, limits.modified(node, view, limit))
            least = max(least, int(reading.min or 0))
            if reading.max is not None:
                most = int(reading.max) if most is None else min(most, int(reading.max))
    return least, most


def _changed(profile: Profile, node: Node) -> Profile:
    """A model's stats after its own upgrades, and those that its unit took for everyone."""
    if profile.kind != "stats":
        return profile
    shared = node.parent.children if node.parent and node.offer.entry.kind == "model" else []
    stats = dict(profile.stats)
    for part in (*shared, *node.children):
        for stat, change in part.offer.entry.changes:
            stats[stat] = _stepped(stats.get(stat, "0"), change, part.copies)
    return replace(profile, stats=tuple(stats.items()))


def _stepped(value: str, change: str, times: int) -> str:
    if not _STEP.fullmatch(change):
        return change
    return _FIRST_NUMBER.sub(lambda found: str(int(found[0]) + int(change) * times), value, count=1)
