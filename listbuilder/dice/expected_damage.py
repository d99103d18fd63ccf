"""A quick measure of how hard a unit hits, to rank units and loadouts by."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from listbuilder.dice.activation import Activations
from listbuilder.dice.fighting_units import FightingUnit, built_unit, typical_units
from listbuilder.dice.matchup import distinct
from listbuilder.dice.model import DiceModel
from listbuilder.engine.results import Built
from listbuilder.errors import Refusal


class Damage(NamedTuple):
    """Mean damage of one activation, less what each blow has above a model's health."""

    shooting: float = 0
    melee: float = 0
    best: float = 0
    """With every weapon that it may use together. At most the sum of the other two."""


_against_typical: WeakKeyDictionary[DiceModel, dict[object, Damage]] = WeakKeyDictionary()
"""Kept with a game's dice, since fixes weigh the same units after every edit. Threads share it."""
_MOST_KNOWN = 2048


class ExpectedDamage:
    """Measures units against an opponent's, or else typical targets. It belongs to one thread.

    Optional rules and those of the attacker's list are off. A weapon that the data lacks a figure
    for counts as nothing. The target never runs out of models, so two units' damage adds up.
    """

    def __init__(self, dice: DiceModel, opponent: Sequence[FightingUnit] = ()) -> None:
        self.targets = distinct([unit for unit in opponent if unit.models]) or typical_units(dice)
        self._activations = Activations(dice)
        self._known: dict[object, Damage] = {}
        if not opponent:
            if len(_against_typical.get(dice, ())) > _MOST_KNOWN:
                _against_typical[dice] = {}
            self._known = _against_typical.setdefault(dice, {})

    def of(self, unit: Built) -> Damage:
        """Of one copy of the unit, on average over the targets."""
        attacker = built_unit(unit)
        if (likeness := attacker.likeness()) not in self._known:
            try:
                each = [self._against(attacker, target) for target in self.targets]
            except Refusal:
                each = [Damage()]
            self._known[likeness] = Damage(*(sum(n) / len(each) for n in zip(*each, strict=True)))
        return self._known[likeness]

    def _against(self, attacker: FightingUnit, target: FightingUnit) -> Damage:
        activations = self._activations
        ranks = activations.ranks(target, {})
        tried = activations.tried(attacker, ranks, {})

        def total(*melee: bool) -> float:
            among = {attack: odds for attack, odds in tried.items() if attack.weapon.melee in melee}
            uses = activations.uses(attacker, ranks, {}, among)
            return sum(use.number * activations.worth(use.odds) for use in uses)

        return Damage(total(False), total(True), total(False, True))
