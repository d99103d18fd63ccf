"""Where an option is among all that a unit offers, and how much of the way a pick has gone."""

from msgspec.structs import replace

from listbuilder.exchange.resolve.grouped.naming import NameFinder
from listbuilder.game.app_words import GroupWords
from listbuilder.game.logic import SELECTIONS
from listbuilder.game.offers import Offer
from listbuilder.lazy import lazy_function
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, PickPath, Roster

Route = tuple[Offer, ...]
"""The options to take, one inside the other, to have the last."""
_DEEPEST = 4
_MOST_ROUTES = 5000


@lazy_function
def routes_in(offer: Offer, words: GroupWords) -> NameFinder[Route]:
    routes: list[Route] = [(option,) for option in offer.options]
    for route in routes:
        if len(route) < _DEEPEST and len(routes) < _MOST_ROUTES:
            routes += ((*route, option) for option in route[-1].options)
    return NameFinder(((route[-1].entry.name, route) for route in routes), words)


@lazy_function
def direct_routes(offer: Offer, words: GroupWords) -> NameFinder[Route]:
    own = (c for c in offer.children if c.entry.kind == "upgrade" and not c.entry.hidden)
    return NameFinder(((each.entry.name, (each,)) for each in own), words)


def stacks_of(roster: Roster, owner: PickPath, offer: Offer) -> list[tuple[PickPath, Pick]]:
    picks = enumerate(edits.at(roster, owner).picks)
    return [((*owner, index), pick) for index, pick in picks if _is_of(pick, offer)]


def split_off(roster: Roster, path: PickPath, number: int) -> tuple[Roster, PickPath]:
    """Makes so many of its copies a pick of their own, at the end so that other paths hold."""
    pick, owner = edits.at(roster, path), path[:-1]
    if number == pick.count:
        return roster, path
    roster = edits.set_count(roster, path, pick.count - number)
    place = len(edits.at(roster, owner).picks)
    return edits.insert(roster, owner, replace(pick, count=number)), (*owner, place)


def is_required(offer: Offer) -> bool:
    """Whether its owner must have it, or something else of its group."""
    return any(map(is_fixed, (offer, *offer.groups)))


def is_fixed(offer: Offer) -> bool:
    limits = (each for each in offer.minimums if each.count.scope == "parent")
    return any(each.min and each.min.value > 0 for each in limits)


def _is_of(pick: Pick, offer: Offer) -> bool:
    return (pick.entry, pick.slot) == (offer.id, offer.slot)


def steps_left(pick: Pick, route: Route) -> int:
    """How many of the route's options are still to be taken."""
    inside = (part for part in pick.picks if route and _is_of(part, route[0]))
    return min((steps_left(part, route[1:]) for part in inside), default=len(route))


def is_free_to_reach(pick: Pick, route: Route) -> bool:
    """Naming a part, such as barding, must not buy what it is a part of, such as a horse."""
    untaken = route[len(route) - steps_left(pick, route) : -1]
    return not any(any(step.costs.values()) for step in untaken)


def is_always_shown(offer: Offer) -> bool:
    around = (offer, *offer.groups)
    return not any(each.entry.hidden or "hidden" in each.modifiers for each in around)


def most_in_unit(offer: Offer) -> int:
    """How many a whole unit may have, where that is limited apart from each model's share."""
    limits = (each for each in offer.entry.limits if each.count.field == SELECTIONS)
    wider = (each.max.value for each in limits if each.max and each.count.scope != "parent")
    return int(min((value for value in wider if value > 0), default=0))
