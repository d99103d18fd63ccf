"""Gathers the profiles that a roster's file carries, for when its game is not installed."""

from typing import TypeVar

from listbuilder.catalogue.installing.carried import Carried, CarriedArmy, CarriedEntry, variant
from listbuilder.exchange.formats.rosz import saved
from listbuilder.exchange.formats.rosz.saved import last_segment
from listbuilder.exchange.listfile_keys import number_of
from listbuilder.game.entries import Profile, Rule

_Info = TypeVar("_Info", Profile, Rule)


class Carrier:
    """Builds `carried`. It changes selections' ids in place where their profiles differ."""

    def __init__(self, roster: saved.SavedRoster) -> None:
        self._profiles: dict[Profile, int] = {}
        self._rules: dict[Rule, int] = {}
        self._variants: dict[str, list[CarriedEntry]] = {}
        self._costs = {cost.type_id: cost.name for cost in roster.costs}
        self._things: dict[str, CarriedEntry] = {}
        self._parts: dict[str, dict[str, None]] = {}
        armies = {}
        formats = {}
        for force in roster.all_forces():
            id = force.catalogue_id or force.faction
            self._take_parts(id, force.selections)
            armies[id] = CarriedArmy(force.faction, self._rule_numbers(force.rules))
            formats[last_segment(force.entry_id) or force.name] = force.name
        self.carried = Carried(
            name=roster.game_system_name,
            source_id=roster.game_system_id,
            costs=self._costs,
            armies=armies,
            formats=formats,
            things=self._things,
            parts={id: tuple(parts) for id, parts in self._parts.items() if parts},
            profiles=tuple(self._profiles),
            rules=tuple(self._rules),
        )

    def _take_parts(self, owner: str, selections: list[saved.SavedSelection]) -> None:
        parts = self._parts.setdefault(owner, {})
        for selection in selections:
            id = selection.entry_id = self._take(selection)
            parts[id] = None
            self._take_parts(id, selection.selections)

    def _take(self, selection: saved.SavedSelection) -> str:
        paid = [cost for cost in selection.costs if cost.value]
        for cost in paid:
            self._costs.setdefault(cost.type_id, cost.name)
        profiles = (_profile(each) for each in selection.profiles if not each.hidden)
        categories = [each for each in selection.categories if each.entry_id != saved.NO_CATEGORY]
        thing = CarriedEntry(
            name=selection.name,
            kind=selection.type,
            heading=next((each.name for each in categories if each.primary), ""),
            keywords=tuple(each.name for each in categories),
            costs={c.type_id: number_of(c.value / selection.number, "cost") for c in paid},
            profiles=tuple(_numbered(profile, self._profiles) for profile in profiles),
            rules=self._rule_numbers(selection.rules),
        )
        id = selection.entry_id or selection.name
        variants = self._variants.setdefault(id, [])
        if thing not in variants:
            variants.append(thing)
        id = variant(id, variants.index(thing))
        self._things[id] = thing
        return id

    def _rule_numbers(self, rules: list[saved.SavedRule]) -> tuple[int, ...]:
        shown = (Rule(rule.name, rule.description) for rule in rules if not rule.hidden)
        return tuple(_numbered(rule, self._rules) for rule in shown)


def _profile(profile: saved.SavedProfile) -> Profile:
    stats = tuple((each.name, each.text.strip()) for each in profile.characteristics)
    return Profile(profile.name, profile.type_name, stats)


def _numbered(value: _Info, table: dict[_Info, int]) -> int:
    return table.setdefault(value, len(table))
