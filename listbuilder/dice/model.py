"""What every dice model offers, and the steps that they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from listbuilder.dice.chances import ZERO, Chances, mean
from listbuilder.dice.effects import Facts, Held, RuleBook, with_rules
from listbuilder.dice.fighters import Attack, Fighter, Weapon
from listbuilder.errors import Refusal
from listbuilder.game.entries import Profile
from listbuilder.game.names import name_key
from listbuilder.language import tr

Settings = Mapping[str, int]
"""By the ids of switches. One that is left out has its default."""

RANGE = "range"
ATTACKERS = "attackers"
MOST_DAMAGE = 1500
"""The mean damage of a volley, were every attack to land, past which it is refused."""


class Switch(Struct, frozen=True):
    """Something about the situation that the player sets: on or off, a number, or a choice."""

    id: str
    label: str
    high: int = 1
    low: int = 0
    default: int = 0
    numeric: bool = False
    choices: tuple[str, ...] = ()
    unset: str = ""
    """What a number's lowest value stands for, if it is not meant as a number."""
    of_target: bool = False
    """It describes one target, and is not carried over to the next."""
    single: bool = False
    """It is about one weapon's attacks, and means nothing for a whole loadout."""
    mark: str | None = None
    """Set if it turns on a rule: that rule's badge, which may be empty."""

    def value(self, asked: Settings) -> int:
        return max(self.low, min(self.high, asked.get(self.id, self.default)))


class TargetStat(NamedTuple):
    """A figure that the player types to describe a target."""

    key: str
    label: str
    default: int
    high: int
    low: int = 1
    """Zero means that the target has none."""
    suffix: str = ""
    is_health: bool = False


class Odds(Struct, frozen=True):
    hit: float = 0
    """Of each attack."""
    damage: Chances = ZERO
    """From all the attacks, before overkill."""
    destroy: float = 0
    """The chance to destroy at least one model."""
    dealt: float = 0
    """The mean damage after overkill."""
    slain: float = 0
    """The mean number of models destroyed."""
    lethal: int | None = None
    """The total damage that destroys the target, where a total alone decides that."""
    attacks: float = 1
    models: int = 1
    """How many the damage is spread over."""
    in_range: bool = True
    counted: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()
    """The rules that could matter and were not taken into account."""
    switches: tuple[Switch, ...] = ()
    """Those that bear on this attack."""

    @property
    def mean(self) -> float:
        return mean(self.damage)


class Situation(NamedTuple):
    attacker: Fighter
    weapon: Weapon
    target: Fighter
    settings: Settings
    rules: list[Held]
    """Without the optional ones that are off."""
    facts: Facts


class DiceModel(ABC):
    dials: ClassVar[tuple[str, ...]]
    """What a rule in `odds.yaml` may add to."""
    moments: ClassVar[tuple[str, ...]] = ()
    """Facts that hold for only some results of the attack roll."""
    ranks_loadouts: ClassVar[bool] = True
    """Whether a model with weapon slots attacks with all that is in them."""

    def __init__(self, rules: Mapping[str, Any]) -> None:
        self.rules = RuleBook(rules, self.dials)

    @abstractmethod
    def target_stats(self) -> tuple[TargetStat, ...]: ...

    @abstractmethod
    def all_switches(self) -> tuple[Switch, ...]: ...

    @abstractmethod
    def _switches(self, attack: Attack, target: Fighter, rules: list[Held]) -> Iterable[Switch]:
        """Those that bear on this attack, with the bounds that it gives them."""

    @abstractmethod
    def _resolve(self, situation: Situation) -> Odds: ...

    def kind_of(self, profile: Profile) -> str:
        return profile.kind

    def plays_cards(self, fighter: Fighter) -> bool:
        """Whether a model can make the attacks of the cards in a deck."""
        return False

    def figures(self, target: Fighter) -> dict[str, int]:
        """A target's stats, as they would be typed."""
        return {stat.key: target.number(stat.key) or stat.low for stat in self.target_stats()}

    def switches(self, attack: Attack, target: Fighter) -> Iterable[Switch]:
        """Those that bear on an attack, apart from its optional rules."""
        return self._switches(attack, target, list(self._held(attack, target)))

    def odds(self, attack: Attack, target: Fighter, asked: Settings) -> Odds:
        """Settings that do not bear on the attack are ignored; the rest keep their bounds."""
        rules = list(self._held(attack, target))
        switches = {switch.id: switch for switch in self._switches(attack, target, rules)}
        settings = {id: switch.value(asked) for id, switch in switches.items()}
        facts = frozenset(map(name_key, self._facts(attack, target, settings)))
        active = [held for held in rules if not held.optional]
        assumed, unused, families = with_rules(facts, active), [], set()
        cases = [assumed, *(assumed | {moment} for moment in self.moments)]
        for held in (held for held in rules if held.optional):
            bearing = [effect for effect in held.effects if any(map(effect.holds, cases))]
            name = held.rule.name
            if any(effect.add or not effect.omits for effect in bearing):
                switches[held.switch] = Switch(held.switch, name, mark=held.mark)
                family = (held.side, held.family or held.switch)
                if asked.get(held.switch) and family not in families:
                    families.add(family)
                    active.append(held)
                    continue
            if bearing:
                unused.append(name)
        odds = self._resolve(Situation(*attack, target, settings, active, facts))
        return replace(
            odds,
            counted=tuple(dict.fromkeys(odds.counted)),
            omitted=tuple(dict.fromkeys((*unused, *odds.omitted))),
            switches=tuple(switches.values()),
        )

    def _held(self, attack: Attack, target: Fighter) -> Iterable[Held]:
        return self.rules.held(attack, target)

    def _facts(self, attack: Attack, target: Fighter, settings: Settings) -> Iterator[str]:
        yield self._manner(attack.weapon)
        yield from attack.weapon.tags
        yield from (f"attacker {tag}" for tag in attack.attacker.tags)
        yield from (f"target {tag}" for tag in target.tags)
        yield from (id for id, value in settings.items() if value)

    def _manner(self, weapon: Weapon) -> str:
        return "melee" if weapon.melee else "ranged"


def check_size(size: float, most: int) -> None:
    """Refuses what no table would roll, and what would keep the player waiting."""
    if size > most:
        raise Refusal(tr("That is too many dice to work out."))


def range_switch() -> Switch:
    return Switch(RANGE, tr("Range"), high=72, numeric=True, unset=tr("Near enough"))


def attackers_switch() -> Switch:
    return Switch(
        ATTACKERS, tr("Weapons attacking"), high=20, low=1, default=1, numeric=True, single=True
    )


def cover_switch() -> Switch:
    return Switch("cover", tr("In cover"))
