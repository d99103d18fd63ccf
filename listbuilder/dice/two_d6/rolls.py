"""One attack: 2d6 and a stat against DEF, then 2d6 and POW against ARM."""

from collections import Counter
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from listbuilder.dice import chances
from listbuilder.dice.chances import ZERO, Chances

MOST_DICE = 5
TOUGH = 2 / 6


class Roll(NamedTuple):
    dice: int
    bonus: int
    """What is added to the dice, less the DEF or ARM that they are rolled against."""


class Blow(NamedTuple):
    attack: Roll
    damage: Roll | None
    critical: Roll | None
    """The damage roll after a hit in which any two dice match."""
    blast: Roll | None = None
    """The damage roll that a miss still makes."""
    reroll: bool = False
    misses: bool = False
    """It misses with no roll."""


@lru_cache(maxsize=1024)
def resolve(blow: Blow) -> tuple[float, Chances]:
    """The chance to hit, and the damage."""
    plain, critical = (0.0, 0.0) if blow.misses else _hits(blow.attack)
    if blow.reroll:
        again = 2 - plain - critical
        plain, critical = plain * again, critical * again
    cases = ((plain, blow.damage), (critical, blow.critical), (1 - plain - critical, blow.blast))
    return plain + critical, chances.mixed((chance, _damage(roll)) for chance, roll in cases)


def _hits(roll: Roll) -> tuple[float, float]:
    hits = [0.0, 0.0]
    for (total, critical), chance in _attack_rolls(roll.dice).items():
        all_sixes = total == 6 * roll.dice and roll.dice > 1
        if all_sixes or (total > roll.dice and total + roll.bonus >= 0):
            hits[critical] += chance
    return hits[False], hits[True]


@lru_cache
def _attack_rolls(dice: int) -> dict[tuple[int, bool], float]:
    rolls = product(range(1, 7), repeat=dice)
    ways = Counter((sum(faces), len(set(faces)) < dice) for faces in rolls)
    return {outcome: count / 6**dice for outcome, count in ways.items()}


def _damage(roll: Roll | None) -> Chances:
    if roll is None:
        return ZERO
    return chances.shifted(chances.repeated(chances.die(6), roll.dice), roll.bonus)
