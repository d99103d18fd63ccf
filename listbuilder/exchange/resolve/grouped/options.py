"""Gives a unit the options that its text names, in place of the defaults that they rule out.

These forms name only what was chosen, so a unit starts with its defaults and is edited as a
player would. Text that lists all of a unit's gear is fitted by `loose` instead.
"""

from collections.abc import Iterable, Sequence
from math import inf

from listbuilder.engine import actions, modifiers
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import WrittenOption
from listbuilder.exchange.resolve import lookup
from listbuilder.exchange.resolve.grouped.naming import NameFinder, is_among
from listbuilder.exchange.resolve.grouped.routes import (
    Route,
    direct_routes,
    is_always_shown,
    is_free_to_reach,
    is_required,
    most_in_unit,
    routes_in,
    split_off,
    stacks_of,
    steps_left,
)
from listbuilder.exchange.resolve.whole_groups import meant
from listbuilder.game.app_words import GroupWords, app_words
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, PickPath, Roster

_MOST_TRIED = 12


class OptionTaker:
    def __init__(self, judge: Judge, words: GroupWords) -> None:
        self._judge, self._words = judge, words
        self._asked: set[str] = set()
        """The ids of the offers that the text has given the present unit."""
        self.respelt: dict[str, str] = {}
        """For each name that was taken for another, that other."""
        self.overruled: list[int] = []
        """The lines that ask for more of something than there are models to have it."""

    def equip(
        self, roster: Roster, unit: PickPath, offer: Offer, options: Sequence[WrittenOption]
    ) -> Roster:
        """What matches nothing stays under the unit, as it was written."""
        self._asked = set()
        parts = (part for each in options for part in self._parts(roster, unit, offer, each))
        options = _added_up(parts)
        waiting = [(option, self._routes(roster, unit, offer, option.name)) for option in options]
        for option, routes in waiting:
            if option.number is not None:
                roster = self._with_at_most(roster, unit, routes, option.number)
        waiting = [(option, routes) for option, routes in waiting if option.number != 0]
        # One option may put another on offer, as a mount does a lance, and come after it.
        for hidden_too in False, False, True:
            left = []
            for option, routes in waiting:
                taken = self.take(roster, unit, routes, option, hidden_too=hidden_too)
                left += [] if taken else [(option, routes)]
                roster = taken or roster
                roster = self._revealed(roster, unit, offer) if taken and hidden_too else roster
            waiting = left
        for option, _ in waiting:
            if not self._is_given(roster, unit, option.name):
                roster = edits.insert(roster, unit, Pick("", option.name, option.number or 1))
        return roster

    def offers(self, offer: Offer, name: str) -> bool:
        return bool(routes_in(offer, self._words).same(name))

    def resembles_one(self, offer: Offer, name: str) -> bool:
        return self.offers(offer, name) or len(routes_in(offer, self._words).resembling(name)) == 1

    def take(
        self,
        roster: Roster,
        owner: PickPath,
        routes: Sequence[Route],
        option: WrittenOption,
        *,
        hidden_too: bool,
    ) -> Roster | None:
        """By as many of the routes as its number needs. None if none is open."""
        number, result = option.number, None
        pick = edits.at(roster, owner)
        for route in sorted(routes, key=lambda route: steps_left(pick, route))[:_MOST_TRIED]:
            if not is_free_to_reach(pick, route):
                continue
            tried, given = self._give(result or roster, owner, route, number, hidden_too)
            if given:
                self._asked.update(step.id for step in route)
                result, number = tried, max((number or 0) - given, 0)
                if not number:
                    return result
        self.overruled += [option.line] if result else []
        return result

    def _revealed(self, roster: Roster, unit: PickPath, offer: Offer) -> Roster:
        """Data may keep options behind a free switch, which no other app has or writes."""
        problems = (p for p in self._judge.assess(roster).errors if p.path[: len(unit)] == unit)
        causes = (cause for each in problems if each.fault == "hidden" for cause in each.causes)
        needed = {cause.name for cause in causes if not cause.present}
        for name in sorted(needed):
            routes = [r for r in routes_in(offer, self._words).same(name) if self._is_switch(r[-1])]
            option = WrittenOption(name, None, 0)
            roster = self.take(roster, unit, routes, option, hidden_too=False) or roster
        return roster

    def _is_switch(self, offer: Offer) -> bool:
        entry, leader = offer.entry, app_words(self._judge.game.system).leader
        is_empty = not (any(offer.costs.values()) or entry.infos or entry.children)
        return is_empty and not is_among(entry.name, [leader, self._words.doubling])

    def _with_at_most(
        self, roster: Roster, unit: PickPath, routes: Sequence[Route], number: int
    ) -> Roster:
        """Takes from the models a default that they need not have, until only so many have it."""
        optional = (r for r in routes if len(r) == 2 and not is_required(r[1]))
        for model, option in optional:
            for path, pick in stacks_of(roster, unit, model):
                if steps_left(pick, (option,)):
                    continue
                kept = min(number, pick.count)
                number -= kept
                if kept < pick.count:
                    roster, path = split_off(roster, path, pick.count - kept)
                    roster = edits.remove(
                        roster, *(at for at, _ in stacks_of(roster, path, option))
                    )
                    roster = actions.fill(self._judge, roster, path)
        return roster

    def _parts(
        self, roster: Roster, unit: PickPath, offer: Offer, option: WrittenOption
    ) -> list[WrittenOption]:
        """`Spear and Shield` may be two things in the data."""
        names = meant(option.name, offer, app_words(self._judge.game.system))
        if names != [option.name]:
            return [option._replace(name=name) for name in names]
        names = option.name.split(" and ")
        if len(names) == 1 or self.offers(offer, option.name):
            return [option]
        if all(self.offers(offer, name) or self._is_given(roster, unit, name) for name in names):
            return [option._replace(name=name) for name in names]
        return [option]

    def _routes(self, roster: Roster, unit: PickPath, offer: Offer, name: str) -> list[Route]:
        # The usual ones are found without opening the groups, which hold hundreds.
        if direct := direct_routes(offer, self._words).same(name):
            return direct
        names = routes_in(offer, self._words)
        if (same := names.same(name)) or self._is_given(roster, unit, name):
            return same
        similar = [names.respelt(name)] if names.respelt(name) else names.resembling(name)
        similar = [routes for routes in similar if not routes[0][-1].counts_as_model]
        if len(similar) != 1:
            return []
        self.respelt[name] = similar[0][0][-1].entry.name
        return similar[0]

    def _is_given(self, roster: Roster, unit: PickPath, name: str) -> bool:
        """Whether it chooses nothing, or is on the unit's card anyway."""
        if is_among(name, self._words.passed_over):
            return True
        parts = [part for part, _ in self._judge.built(roster, unit).everything()]
        printed = [each.name for part in parts for each in part.profiles]
        printed += (each.name for part in parts for each in part.rules)
        names = NameFinder(((each, each) for each in printed), self._words)
        return bool(names.same(name) or names.respelt(name))

    def _give(
        self, roster: Roster, owner: PickPath, route: Route, number: int | None, hidden_too: bool
    ) -> tuple[Roster, int]:
        """Also says how many now have it. Without a number, all have it that may."""
        step, rest = route[0], route[1:]
        held = sum(pick.count for _, pick in stacks_of(roster, owner, step))
        wanted = 1 if rest else number or 1
        if held < wanted:
            added = self._add(roster, owner, step, wanted - held, hidden_too)
            if added is None:
                return roster, 0
            roster, held = added, wanted
        if not rest:
            return roster, wanted
        stacks = stacks_of(roster, owner, step)
        if held == 1:
            takes_several = all(lookup.capacity(each) != 1 for each in (rest[-1], *rest[-1].groups))
            share = number if takes_several else 1
            return self._give(roster, stacks[0][0], rest, share, hidden_too)
        wanted = number or min(held, *(most_in_unit(each) or held for each in rest))
        given = sum(pick.count for _, pick in stacks if not steps_left(pick, rest))
        lacking = [(path, pick) for path, pick in stacks if steps_left(pick, rest)]
        # Special weapons go to the models that have none yet.
        # A banner goes to the model that is a standard bearer already.
        lacking.sort(key=lambda e: (steps_left(e[1], rest), self._asked_in(e[1]), -e[1].count))
        for path, pick in lacking:
            if (share := min(wanted - given, pick.count)) <= 0:
                break
            tried, has_it = self._give(*split_off(roster, path, share), rest, 1, hidden_too)
            if has_it:
                roster, given = tried, given + share
        return roster, min(given, wanted)

    def _add(
        self, roster: Roster, owner: PickPath, offer: Offer, number: int, hidden_too: bool
    ) -> Roster | None:
        roster = edits.remove(roster, *self._displaced(roster, owner, offer, number))
        roster, path = actions.add(self._judge, roster, offer, owner, number)
        if not (hidden_too or is_always_shown(offer)) and is_hidden(self._judge, roster, path):
            return None
        holder = offer.groups[-1].holder if offer.groups else offer.holder
        if holder and holder.entry.kind == "model":
            roster = self._without_replaced(roster, owner, holder)
        return roster

    def _displaced(
        self, roster: Roster, owner: PickPath, offer: Offer, number: int
    ) -> list[PickPath]:
        """The defaults that fill a group which the offer needs room in."""
        for group in offer.groups:
            room = min(lookup.capacity(group), most_in_unit(group) or inf) - number
            inside = [each for option in group.options for each in stacks_of(roster, owner, option)]
            if sum(pick.count for _, pick in inside) > room:
                return [path for path, pick in inside if pick.entry not in self._asked]
        return []

    def _without_replaced(self, roster: Roster, model: PickPath, offer: Offer) -> Roster:
        """Data hides a model's usual weapon once it has a special one."""
        *others, _ = enumerate(edits.at(roster, model).picks)
        replaced = [
            (*model, index)
            for index, pick in others
            if (part := offer.find(pick.entry, pick.slot)) and not is_always_shown(part)
            if is_hidden(self._judge, roster, (*model, index))
        ]
        return edits.remove(roster, *replaced)

    def _asked_in(self, pick: Pick) -> int:
        return sum(part.entry in self._asked for part in pick.picks)


def _added_up(options: Iterable[WrittenOption]) -> list[WrittenOption]:
    """Two lines of `2x Hammer` ask for four."""
    found: dict[tuple[str, bool], WrittenOption] = {}
    for option in options:
        alike = name_key(option.name), option.number is None
        before = found[alike].number if alike in found else None
        found[alike] = option._replace(number=before + (option.number or 0)) if before else option
    return list(found.values())


def is_hidden(judge: Judge, roster: Roster, path: PickPath) -> bool:
    """Whether the pick, or a group that it is in, is hidden. Quicker than a whole assessment."""
    place = edits.unit_of(roster, path) or path
    unit, view = judge.node(roster, place)
    node = unit.at(path[len(place) :]) if unit else None
    if node is None:
        return False
    groups = (modifiers.offered(group, node.parent, view) for group in node.offer.groups)
    return any(modifiers.hidden(each, view) for each in (node, *groups))
