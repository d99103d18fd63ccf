"""Each unit of a list against each of several targets."""

from collections.abc import Callable
from typing import NamedTuple

from listbuilder.dice import wording
from listbuilder.dice.activation import UNKNOWN, Activations
from listbuilder.dice.fighting_units import FightingUnit, units_of_list
from listbuilder.dice.model import DiceModel
from listbuilder.dice.odds import Odds
from listbuilder.dice.switches import HALF_RANGE, LONGEST_RANGE, RANGE, Settings
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched
from listbuilder.roster.model import Roster

MOST_PAIRS = 40_000


class Matchup(NamedTuple):
    attackers: list[FightingUnit]
    targets: list[FightingUnit]
    cells: list[list[Odds]]
    """By attacker, and then by target. They list no rules: `activation` gives those."""


def units_to_match(judge: Judge, roster: Roster) -> list[FightingUnit]:
    """A list's units, for either side of a matchup."""
    if units := units_of_list(judge, roster):
        return units
    raise Refusal(tr("“{name}” has no units to match.", name=roster.name or tr("Unnamed list")))


def check_same_game(mine: Roster, theirs: Roster) -> None:
    if mine.game != theirs.game:
        raise Refusal(tr("The two lists are for different games."))


def matchup(
    dice: DiceModel,
    attackers: list[FightingUnit],
    targets: list[FightingUnit],
    asked: Settings,
    progress: Progress = unwatched,
) -> Matchup:
    if len(attackers) * len(targets) > MOST_PAIRS:
        raise Refusal(tr("These lists have too many units to match."))
    activations = Activations(dice)
    likenesses = [target.likeness() for target in targets]
    kinds = dict(zip(likenesses, targets, strict=True))
    rows: dict[object, list[Odds]] = {}
    cells = []
    for attacker in reported(attackers, progress):
        if (likeness := attacker.likeness()) not in rows:
            odds = {key: _cell(activations, attacker, each, asked) for key, each in kinds.items()}
            rows[likeness] = [odds[key] for key in likenesses]
        cells.append(rows[likeness])
    return Matchup(attackers, targets, cells)


def distinct(units: list[FightingUnit]) -> list[FightingUnit]:
    """One of each set of alike units."""
    return list({unit.likeness(): unit for unit in units}.values())


def damage_by_range(
    dice: DiceModel, attacker: FightingUnit, target: FightingUnit, asked: Settings
) -> list[float]:
    """The mean damage after overkill from 1 inch, from 2, and so on while there is any.

    Where the target's health is not known, it is the damage before overkill.
    """
    activations = Activations(dice)

    def at(distance: int) -> float:
        return _damage(_cell(activations, attacker, target, {**asked, RANGE: distance}))

    near, far = at(1), at(LONGEST_RANGE)
    damage = [near, *_between(at, 1, near, LONGEST_RANGE, far)]
    while damage and not damage[-1]:
        damage.pop()
    return damage


def why_not_the_peak(dice: DiceModel, cell: Odds, by_range: list[float], asked: Settings) -> str:
    """Why a cell's damage is not the most that `damage_by_range` gives; empty if it is."""
    most = wording.amount(max(by_range, default=0))
    if not by_range or most == wording.amount(_damage(cell)):
        return ""
    if inches := asked.get(RANGE):
        return tr("That is at {inches}″. At the best range it is {most}.", inches=inches, most=most)
    if not asked.get(HALF_RANGE) and any(each.id == HALF_RANGE for each in dice.all_switches()):
        return tr(
            "That is without the bonuses for half range, which make it {most}. "
            "Set a range, or tick “Within half range”.",
            most=most,
        )
    return tr("That is as if every weapon reached. At the best range it is {most}.", most=most)


def _damage(odds: Odds) -> float:
    return (odds.mean if odds.dealt is None else odds.dealt) or 0


def _between(
    at: Callable[[int], float], near: int, first: float, far: int, last: float
) -> list[float]:
    """The values after `near`, up to `far`. Damage falls in a few steps, so halving finds them."""
    if first == last or far - near == 1:
        return [last] * (far - near)
    middle = (near + far) // 2
    value = at(middle)
    return _between(at, near, first, middle, value) + _between(at, middle, value, far, last)


def _cell(
    activations: Activations, attacker: FightingUnit, target: FightingUnit, asked: Settings
) -> Odds:
    """One pair that cannot be worked out does not stop the others."""
    try:
        return activations.odds(attacker, target, asked)
    except Refusal:
        return UNKNOWN
