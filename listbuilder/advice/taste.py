"""Which units a sensible player would reach for first. Taste orders; it never forbids."""

from collections import Counter
from random import Random

from listbuilder.advice.openings import Opening
from listbuilder.engine import actions, trials
from listbuilder.engine.judge import Judge
from listbuilder.game.logic import Number
from listbuilder.game.names import slug
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Path, Roster

_NAMED_BY_AN_OPTION = 30
_LABELLED = 0.3
_FRINGE = 1e-6


class Taste:
    """Variety of kinds and of units, in the spirit of the list's own options."""

    def __init__(self, judge: Judge, roster: Roster, chance: Random) -> None:
        self._judge, self._chance = judge, chance
        self.thrifty = False
        """Cheapest first, for when the required units barely fit."""
        system = judge.game.system
        self._labels = {tag for tag, _ in system.look.labels}
        self._themes = {
            slug(str(roster.options.get(option.id, option.default)))
            for option in system.options
            if option.choices
        }
        self.mainstream = _visible(judge, _without_extras(judge, roster))
        """The units on offer while the set-up's optional extras, such as allies, are off."""
        self._breadth = Counter(offer.entry.heading for offer in self.mainstream)
        self._prices: dict[Offer, Number] = {}

    def rank(self, roster: Roster, units: list[Opening]) -> list[Opening]:
        if self.thrifty:
            return sorted(
                units, key=lambda u: (u.offer not in self.mainstream, self._price(roster, u))
            )
        copies: Counter[str] = Counter()
        kinds: Counter[str] = Counter()
        for path, pick in edits.units(roster):
            copies[pick.entry] += pick.count
            kinds[self._judge.built(roster, path).heading] += pick.count

        def draw(unit: Opening) -> float:
            offer, heading = unit.offer, unit.offer.entry.heading
            weight = self._liking(offer) / (1 + copies[offer.id]) ** 2 / (1 + kinds[heading]) ** 2
            # A kind with many units should come up more often, but not in proportion.
            return self._chance.expovariate(weight / (self._breadth[heading] or 1) ** 0.5)

        return sorted(units, key=draw)

    def _liking(self, offer: Offer) -> float:
        liking = 1 if offer in self.mainstream else _FRINGE
        if self._themes & offer.tags:
            liking *= _NAMED_BY_AN_OPTION
        return liking * _LABELLED ** len(self._labels & offer.tags)

    def _price(self, roster: Roster, unit: Opening) -> Number:
        """With the cheapest choice in each slot that must still be filled."""
        if unit.offer not in self._prices:
            judge, field = self._judge, self._judge.game.currency
            added, path = actions.add(judge, roster, unit.offer, unit.owner)
            cheapest = trials.at_its_cheapest(judge, added, path)
            self._prices[unit.offer] = judge.built(cheapest, path).costs.get(field, 0)
        return self._prices[unit.offer]


def _visible(judge: Judge, roster: Roster) -> set[Offer]:
    choices = judge.choices(roster, MAIN_FORCE)
    return {option.offer for top in choices for option in top.options() if not option.hidden}


def _without_extras(judge: Judge, roster: Roster) -> Roster:
    extras: list[Path] = [
        path
        for setup in judge.setup(roster)
        for choice in judge.choices(roster, setup)
        if not (choice.offer.is_group or choice.min)
        for path in choice.paths
    ]
    return edits.remove(roster, *extras)
