"""Models and weapons as the dice see them, read from what the engine built."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from listbuilder.engine.verdict import Built
from listbuilder.errors import Refusal
from listbuilder.game.entries import Entry, Profile, Rule
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.language import tr
from listbuilder.roster.model import Pick

KindOf = Callable[[Profile], str]
"""`stats`, `melee` or `ranged`; anything else is an ability written as a profile."""

HEALTH = "HEALTH"
_LARGEST_STAT = 150
"""Above any in a published game, and low enough that the dice are still quick."""
_NUMBER = re.compile(r"-?\d{1,9}")
_WEAPONS = ("melee", "ranged")


@dataclass(eq=False)
class Statted:
    name: str
    stats: dict[str, str]
    """By their names in capitals."""
    rules: list[Rule] = field(default_factory=list)
    tags: frozenset[str] = frozenset()

    def number(self, stat: str) -> int | None:
        found = _NUMBER.search(self.stats.get(stat, ""))
        if found and abs(int(found[0])) > _LARGEST_STAT:
            raise self.unreadable(stat)
        return int(found[0]) if found else None

    def needed(self, stat: str) -> int:
        number = self.number(stat)
        if number is None:
            raise self.unreadable(stat)
        return number

    def unreadable(self, stat: str) -> Refusal:
        return Refusal(
            tr("{name} has no {stat} that the odds can work with.", name=self.name, stat=stat)
        )


@dataclass(eq=False)
class Weapon(Statted):
    melee: bool = False
    count: int = 1
    """How many the model carries."""
    part: Pick | None = None
    """The unit's choice that brought it, unless the unit itself lists it."""


@dataclass(eq=False)
class Fighter(Statted):
    weapons: list[Weapon] = field(default_factory=list)
    copies: int = 1
    """How many of this model the unit has."""
    models: int = 1
    """How many models of any kind the unit has."""


class Attack(NamedTuple):
    attacker: Fighter
    weapon: Weapon


def fighters(unit: Built, kind_of: KindOf) -> list[Fighter]:
    """The unit's kinds of model, the most numerous first."""
    reader = _Reader(unit, kind_of)
    stand_ins = []
    for model, owner, shares_stats in reader.heirs:
        model.rules += owner.rules
        if shares_stats:
            model.weapons += owner.weapons
            stand_ins.append(owner)
    found = [each for each in reader.fighters if each not in stand_ins]
    found.sort(key=lambda fighter: -fighter.copies)
    counted = (n for part, n in unit.everything() if part.is_model)
    models = sum(counted) or (unit.entry.squad if unit.entry else 0) or 1
    for fighter in found:
        fighter.models = models
        fighter.tags |= _tags(unit)
        fighter.rules += reader.loose.rules
    if found:
        found[0].weapons += reader.loose.weapons
    return found


def card_weapons(card: Built, kind_of: KindOf) -> list[Weapon]:
    """The attacks of something that is no model, such as a card in a deck."""
    weapons = _Reader(card, kind_of).loose.weapons
    for weapon in weapons:
        weapon.tags |= card.tags
    return weapons


def written_profiles(game: Game, entry: Entry) -> Iterator[Profile]:
    """An entry's profiles before it is picked, and so before any modifier."""
    yield from entry.profiles
    waiting, followed = list(entry.infos), {""}
    while waiting:
        info = waiting.pop()
        if info.profile:
            yield info.profile
        waiting += info.parts
        if info.target not in followed and (shared := game.entry(info.target)):
            followed.add(info.target)
            waiting += shared.infos


class _Reader:
    def __init__(self, unit: Built, kind_of: KindOf) -> None:
        self._kind_of = kind_of
        self.fighters: list[Fighter] = []
        self.loose = Fighter("", {})
        """Holds what stands above every model, and so belongs to them all."""
        self.heirs: list[tuple[Fighter, Fighter, bool]] = []
        """Each model of a unit that has stats, that unit, and whether the stats are the model's."""
        self._read(unit, [], 1, None)

    def _read(self, part: Built, owners: list[Fighter], copies: int, choice: Pick | None) -> None:
        rows = [(self._kind_of(profile), profile) for profile in part.profiles]
        rules = [*part.rules, *_abilities(rows)]
        models = [_fighter(part, row, copies) for kind, row in rows if kind == "stats"]
        weapons = [(kind, row) for kind, row in rows if kind in _WEAPONS]
        if owners and part.is_model:
            models = self._inherit(part, models, owners, copies)
        self.fighters += models
        owners = models or owners
        holders = owners or [self.loose]
        if models or not weapons:
            for holder in holders:
                holder.rules += rules
            rules = []
        holders[0].weapons += [
            Weapon(
                row.name or part.name,
                _stats(row),
                [*row.rules, *rules],
                frozenset(row.traits),
                melee=kind == "melee",
                count=row.count * max(1, copies // holders[0].copies),
                part=choice,
            )
            for kind, row in weapons
        ]
        for inner in part.parts:
            if inner.pick.count > 0:
                self._read(inner, owners, copies * inner.pick.count, choice or inner.pick)

    def _inherit(
        self, part: Built, own: list[Fighter], owners: list[Fighter], copies: int
    ) -> list[Fighter]:
        """A model with no stats takes the row of its unit that has its name, or else the first."""
        named = [each for each in owners if name_key(each.name) in name_key(part.name)]
        owner = max(named, key=lambda each: len(each.name), default=owners[0])
        stats = owner.stats | _health(part)
        models = own or [Fighter(part.name, stats, [], _tags(part), copies=copies)]
        self.heirs += [(model, owner, not own) for model in models]
        return models


def _fighter(part: Built, row: Profile, copies: int) -> Fighter:
    stats = _health(part) | _stats(row)
    return Fighter(row.name or part.name, stats, list(row.rules), _tags(part), copies=copies)


def _abilities(rows: Iterable[tuple[str, Profile]]) -> Iterable[Rule]:
    for kind, row in rows:
        if kind != "stats" and kind not in _WEAPONS:
            yield Rule(row.name, " ".join(text for _, text in row.stats))


def _stats(row: Profile) -> dict[str, str]:
    return {name.upper(): value for name, value in row.stats}


def _tags(part: Built) -> frozenset[str]:
    return part.tags.union(part.entry.keywords if part.entry else ())


def _health(part: Built) -> dict[str, str]:
    health = part.entry.health if part.entry else None
    if health is None:
        return {}
    grid = sum(box == "." or box.isalpha() for column in health.grid for box in column)
    spiral = sum(sum(branches) for _, branches in health.spiral)
    return {HEALTH: str(grid or spiral or health.boxes)}
