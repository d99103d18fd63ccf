"""One volley: the rolls for attacks, to hit, to wound, to save, for damage and to ignore it."""

from functools import lru_cache
from typing import NamedTuple

from listbuilder.dice import chances
from listbuilder.dice.chances import ZERO, Chances, success

NEVER = 7
"""A roll that a D6 cannot make."""
NO_REROLL, REROLL_ONES, REROLL_FAILED = range(3)


class RollRules(NamedTuple):
    """A hit or wound roll, apart from the number that it needs."""

    modifier: int = 0
    reroll: int = NO_REROLL
    critical: int = 6


class Volley(NamedTuple):
    """One weapon's attacks."""

    attacks: Chances
    skill: int
    """Zero if it hits with no roll."""
    strength: Chances
    damage: Chances
    toughness: int
    save: int
    """The roll that saves, after AP and cover, or the target's ward if that is better."""
    hit: RollRules = RollRules()
    wound: RollRules = RollRules()
    critical_extra_hits: Chances = ZERO
    critical_wounds: bool = False
    critical_skips_save: bool = False
    ignore_damage: int = NEVER


@lru_cache(maxsize=1024)
def resolve(volley: Volley) -> tuple[float, Chances, Chances]:
    """The chance to hit, the number of unsaved wounds, and the damage of each."""
    plain, critical = _passes(volley.skill, volley.hit) if volley.skill else (1.0, 0.0)
    unsaved = 1 - _chance_of(max(2, volley.save))
    through = success(_wounds_unsaved(volley, unsaved))
    on_critical = chances.added(
        success(unsaved) if volley.critical_wounds else through,
        chances.compounded(volley.critical_extra_hits, through),
    )
    attack = chances.mixed(
        [(1 - plain - critical, ZERO), (plain, through), (critical, on_critical)]
    )
    weapon = chances.compounded(volley.attacks, attack)
    felt = chances.compounded(volley.damage, success(1 - _chance_of(volley.ignore_damage)))
    return plain + critical, weapon, felt


def _chance_of(needed: int) -> float:
    return max(0, NEVER - needed) / 6


def _passes(needed: int, rules: RollRules) -> tuple[float, float]:
    """The chances of a plain success and of a critical one."""
    critical = max(2, rules.critical)
    lowest = min(critical, max(2, needed - max(-1, min(1, rules.modifier))))
    again = (0, 1 / 6, 1 - _chance_of(lowest))[rules.reroll]
    return (critical - lowest) / 6 * (1 + again), _chance_of(critical) * (1 + again)


def _wounds_unsaved(volley: Volley, unsaved: float) -> float:
    total, critical_unsaved = 0.0, 1 if volley.critical_skips_save else unsaved
    for strength, chance in enumerate(volley.strength):
        if chance:
            plain, critical = _passes(_to_wound(strength, volley.toughness), volley.wound)
            total += chance * (plain * unsaved + critical * critical_unsaved)
    return total


def _to_wound(strength: int, toughness: int) -> int:
    if strength > toughness:
        return 2 if strength >= 2 * toughness else 3
    if strength < toughness:
        return 6 if 2 * strength <= toughness else 5
    return 4
