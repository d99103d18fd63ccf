"""A pick's name, costs, profiles and rules after modifiers and upgrades."""

import re

from msgspec.structs import replace

from listbuilder.engine import infos, limits, modifiers
from listbuilder.engine.modifier_changes import hides
from listbuilder.engine.nodes import Node
from listbuilder.engine.results import Built
from listbuilder.engine.views import View
from listbuilder.game.entries import Entry, Info, Profile
from listbuilder.game.game import Game
from listbuilder.game.logic import ANY, POINTS
from listbuilder.game.names import name_key
from listbuilder.roster.model import Pick

_STEP = re.compile(r"[+-]\d+")
_FIRST_NUMBER = re.compile(r"\d+")


def built(
    game: Game, pick: Pick, node: Node | None, view: View, inherited: tuple[Info, ...] = ()
) -> Built:
    """`inherited` is what a force has from its faction."""
    placed = {child.path[-1]: child for child in node.children} if node else {}
    inside = () if pick.faction else pick.picks
    parts = tuple(built(game, part, placed.get(i), view) for i, part in enumerate(inside))
    if node is None:
        return Built(pick, None, pick.name, "", "", frozenset(), {}, (), (), parts)
    entry, categories = node.offer.entry, _categories(game, node)
    # What is written on a group is about each of its members.
    shared = tuple(info for group in node.offer.groups for info in group.entry.infos)
    profiles, rules = infos.printed(entry.infos + shared + inherited, node, view, game.entry)
    if categories:
        shown = (each.name for each in categories if not _is_hidden(each, node, view))
        entry = replace(entry, keywords=tuple(shown))
    if (page := modifiers.text(node, view, "page", entry.page)) != entry.page:
        entry = replace(entry, page=page)
    if POINTS in entry.missing and POINTS in node.costs:
        entry = replace(entry, missing=tuple(word for word in entry.missing if word != POINTS))
    return Built(
        pick=pick,
        entry=entry,
        name=modifiers.name(node, view),
        slot=node.offer.group.entry.name if node.offer.group else "",
        heading=node.heading,
        tags=node.tags - {ANY},
        costs=node.total_costs(),
        profiles=_upgraded(node, profiles),
        rules=rules,
        parts=parts,
        budgets=() if pick.faction else tuple(limits.meters(node, view)),
        hidden=modifiers.hidden(node, view),
        categories=categories,
    )


def _is_hidden(category: Entry, node: Node, view: View) -> bool:
    return hides(modifiers.holding(node, view, category.modifiers), category.hidden)


def _categories(game: Game, node: Node) -> tuple[Entry, ...]:
    tags = dict.fromkeys((*node.offer.categories, *sorted(node.tags - node.offer.counted_as)))
    found = (game.entry(tag) for tag in tags if tag in node.tags)
    return tuple(entry for entry in found if entry and entry.kind == "category")


def _upgraded(node: Node, profiles: tuple[Profile, ...]) -> tuple[Profile, ...]:
    """A model's profiles after its own upgrades, and those that its unit took for everyone."""
    shared = node.parent.children if node.parent and node.offer.entry.kind == "model" else []
    parts = (*shared, *node.children) if profiles else ()
    upgrades = [part for part in parts if part.offer.entry.changes or part.offer.entry.replaces]
    if not upgrades:
        return profiles
    changed = ((_changed if p.role == "model" else _remaining)(p, upgrades) for p in profiles)
    return tuple(filter(None, changed))


def _changed(profile: Profile, upgrades: list[Node]) -> Profile:
    stats = dict(profile.stats)
    for part in upgrades:
        for stat, change in part.offer.entry.changes:
            # Adding to a stat that the data lacks leaves it blank.
            if stat in stats or not (profile.missing and _STEP.fullmatch(change)):
                stats[stat] = _stepped(stats.get(stat, "0"), change, part.copies)
    missing = tuple(word for word in profile.missing if word not in stats)
    return replace(profile, stats=tuple(stats.items()), missing=missing)


def _remaining(attack: Profile, upgrades: list[Node]) -> Profile | None:
    """None if every copy of the weapon has been replaced."""
    for part in upgrades:
        for weapon, figures in part.offer.entry.replaces:
            if name_key(weapon) == name_key(attack.name):
                if attack.count <= part.copies:
                    return None
                stats = tuple((dict(attack.stats) | dict(figures)).items())
                attack = replace(attack, count=attack.count - part.copies, stats=stats)
    return attack


def _stepped(value: str, change: str, times: int) -> str:
    if not _STEP.fullmatch(change):
        return change
    return _FIRST_NUMBER.sub(lambda found: str(int(found[0]) + int(change) * times), value, count=1)
