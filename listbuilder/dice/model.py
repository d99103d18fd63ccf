"""What every dice model offers, and the steps that they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from msgspec import Struct, convert, field
from msgspec.structs import replace

from listbuilder.dice.blanks import Figures, OddsBlank, Stage, weapon_blanks
from listbuilder.dice.chances import Chances, capped, mean
from listbuilder.dice.effects import Facts
from listbuilder.dice.fighters import Attack, Fighter, Weapon
from listbuilder.dice.odds import Odds
from listbuilder.dice.rule_totals import RuleTotals, with_reason, with_rules
from listbuilder.dice.rules_in_play import DeclaredRules, HeldRule
from listbuilder.dice.switches import ATTACKERS, Settings, Switch
from listbuilder.errors import Refusal
from listbuilder.game.names import name_key
from listbuilder.language import current, tr, trn
from listbuilder.lazy import lazy_function

MOST_DAMAGE = 1500
"""A volley is refused if its mean damage, with every attack landing, is above this."""


class TargetStat(NamedTuple):
    """A figure that the player types to describe a target."""

    key: str
    label: str
    default: int
    high: int
    low: int = 1
    """If it is zero, typing zero says that the target has no such stat."""
    suffix: str = ""
    is_health: bool = False


class Situation(NamedTuple):
    attacker: Fighter
    weapon: Weapon
    target: Fighter
    settings: Settings
    rules: list[HeldRule]
    """Without the optional ones that are off."""
    facts: Facts
    unknown: Facts
    """Facts that the data neither gives nor rules out."""
    figures: Figures

    def totals(self) -> RuleTotals:
        return RuleTotals(self.rules, self.facts, self.unknown, self.settings)


class TypicalTarget(Struct, frozen=True, forbid_unknown_fields=True):
    stats: dict[str, int]
    models: int = 1
    tags: tuple[str, ...] = ()
    base: int = 30


class Words(Struct, frozen=True, eq=False, kw_only=True, forbid_unknown_fields=True):
    """The names that a dice model looks for in a game's data. See docs/reference/dice-words.md."""

    spellings: dict[str, tuple[str, ...]]
    typical_targets: dict[str, TypicalTarget] = field(name="typical-targets")
    later_forms: tuple[str, ...] = field(default=(), name="later-forms")


class DiceModel(ABC):
    words_file: ClassVar[str]
    """In `datasheets/dice`."""
    words_type: ClassVar[type[Words]]
    dials: ClassVar[tuple[str, ...]]
    """What a rule in `odds.yaml` may add to."""
    moments: ClassVar[tuple[str, ...]] = ()
    """Facts that hold for only some results of the attack roll."""
    ranks_loadouts: ClassVar[bool] = True
    """Whether a model with weapon slots attacks with all that is in them."""
    traits_are_rules: ClassVar[bool] = True
    """Whether a weapon's traits do something themselves, or only name its type of damage."""
    damage_spills: ClassVar[bool] = False
    """Whether damage beyond a model's health goes on to the next model."""
    first_blow_switch: ClassVar[str] = ""
    """A switch that, in an activation, holds only for each model's first melee attack."""

    def __init__(self, rules: Mapping[str, Any], words: Mapping[str, Any]) -> None:
        self.rules = DeclaredRules(rules, self.dials)
        self.words = convert(words, self.words_type, strict=False)  # JSON's keys are text.

    @abstractmethod
    def target_stats(self) -> tuple[TargetStat, ...]: ...

    @staticmethod
    @abstractmethod
    def all_switches() -> tuple[Switch, ...]: ...

    @abstractmethod
    def _switches(self, attack: Attack, target: Fighter, rules: list[HeldRule]) -> Iterable[Switch]:
        """The switches that affect this attack, with their bounds adjusted to it."""

    @abstractmethod
    def _resolve(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        """The odds, and the totals of the rules that went into them."""

    @abstractmethod
    def _salvo(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        """Like `_resolve`, but only `hit`, `attacks`, `salvo` and `in_range` need be set."""

    @property
    def switch_list(self) -> tuple[Switch, ...]:
        return self._switches_in(current())

    @lazy_function
    def _switches_in(self, _language: str) -> tuple[Switch, ...]:
        return self.all_switches()

    def weapons_used(
        self, model: Fighter, worth: Mapping[Weapon, float]
    ) -> list[tuple[Weapon, int]]:
        """The best of these weapons that one model may use in an activation, and how many."""
        return [(weapon, weapon.count) for weapon in worth]

    @abstractmethod
    def activation_assumptions(
        self, models: Sequence[Fighter], made: Sequence[Attack]
    ) -> Iterator[str]:
        """Sentences on how `weapons_used` came to the attacks that were made."""

    def joins(self, model: Fighter, other: Fighter) -> bool:
        """Whether a model, which its list holds apart, can be deployed in the other's unit."""
        return False

    def is_later_form(self, model: Fighter) -> bool:
        """Whether it enters play only in the place of another model of its unit."""
        return model.name in self.words.later_forms

    def as_one(self, models: list[Fighter]) -> list[Fighter]:
        """A target's models, with what each has only by being in their unit."""
        return models

    def defences(self, model: Fighter) -> object:
        """Equal for two models that an attack fares the same against."""
        rules = (*model.rules, *(rule for weapon in model.weapons for rule in weapon.rules))
        declared = ((rule.name, self.rules.find(rule.name)) for rule in rules)
        # An undeclared rule is listed by name, whichever model of the unit has it.
        names = {name for name, each in declared if each and (each.defence or each.like)}
        return self.figures(model), names, model.base

    def plays_cards(self, fighter: Fighter) -> bool:
        """Whether a model can make the attacks of the cards in a deck."""
        return False

    def figures(self, target: Fighter) -> dict[str, int]:
        """A target's stats, as they would be typed. One that it lacks is zero."""
        return {stat.key: target.number(stat.key) or 0 for stat in self.target_stats()}

    def typed_target_assumption(self) -> str:
        """What is taken for granted about a target that is only stats."""
        return tr("A typed target has no rules or keywords.")

    def omitted_from_a_round(self, model: Fighter, weapons: Iterable[Weapon]) -> tuple[str, ...]:
        """What may keep a model from attacking with all these weapons in one round."""
        return ()

    def switches(self, attack: Attack, target: Fighter) -> Iterable[Switch]:
        """The switches that affect an attack, apart from those of optional rules."""
        return self._switches(attack, target, list(self.held(attack, target)))

    def odds(self, attack: Attack, target: Fighter, asked: Settings) -> Odds:
        """Settings that do not affect the attack are ignored; the rest are kept within bounds."""
        return self._explained(attack, target, asked, list(self.held(attack, target)), whole=False)

    def salvo(
        self,
        attack: Attack,
        target: Fighter,
        asked: Settings,
        rules: list[HeldRule],
        *,
        explain: bool,
    ) -> Odds:
        """One weapon's part in an activation. `rules` are from `held`, or else from `in_force`."""
        if asked.get(ATTACKERS, 1) != 1:
            asked = {**asked, ATTACKERS: 1}
        if explain:
            return self._explained(attack, target, asked, rules, whole=True)
        situation, _ = self._situation(attack, target, asked, rules, whole=True)
        odds, figures = self._salvo(situation)[0], situation.figures
        if not figures.blanks:
            return odds
        return replace(_without_unknowns(odds, figures.first_unknown), missing=(*figures.blanks,))

    def in_force(self, attack: Attack, target: Fighter) -> list[HeldRule]:
        """The declared rules that hold without being turned on."""
        return [
            held
            for held in self.held(attack, target)
            if not (held.optional or held.distant) and self.rules.find(held.rule.name)
        ]

    def _situation(
        self,
        attack: Attack,
        target: Fighter,
        asked: Settings,
        rules: list[HeldRule],
        *,
        whole: bool,
    ) -> tuple[Situation, dict[str, Switch]]:
        switches = {each.id: each for each in self._switches(attack, target, rules)}
        settings = {id: switch.value(asked) for id, switch in switches.items()}
        facts = frozenset(map(name_key, self._facts(attack, target, settings))).union(
            _tag_facts("attacker", attack.attacker.tags),
            _tag_facts("target", target.tags),
            ["activation"] if whole else [],
        )
        unknown = frozenset(map(name_key, self._unknown(attack, target)))
        return Situation(*attack, target, settings, rules, facts, unknown, Figures()), switches

    def _explained(
        self,
        attack: Attack,
        target: Fighter,
        asked: Settings,
        rules: list[HeldRule],
        *,
        whole: bool,
    ) -> Odds:
        """`whole` says that the attack is one of an activation."""
        situation, switches = self._situation(attack, target, asked, rules, whole=whole)
        if whole:
            asked = {**asked, **{h.switch: 0 for h in rules if self._helps_one_attack(h)}}
        active, unused, offered = self._sort_rules(rules, situation.facts, situation.unknown, asked)
        situation, figures = situation._replace(rules=active), situation.figures
        odds, totals = self._salvo(situation) if whole else self._resolve(situation)
        omitted = [*(held.rule.name for held in unused if not held.distant), *totals.omitted]
        if target.unlike:
            omitted.append(with_reason(tr("The unit’s other models"), ", ".join(target.unlike)))
        distant = [held.rule.name for held in unused if held.distant]
        if incomplete := {*attack.attacker.army.incomplete, *target.army.incomplete}:
            n = len(incomplete)
            text = trn("the missing rules of {n} unit", "the missing rules of {n} units", n)
            distant.append(text)
        return replace(
            _without_unknowns(odds, figures.first_unknown),
            counted=tuple(dict.fromkeys(totals.counted)),
            omitted=tuple(dict.fromkeys(omitted)),
            distant=tuple(name for name in dict.fromkeys(distant) if name not in omitted),
            missing=tuple(dict.fromkeys((*figures.blanks, *_missing_rules(attack, target)))),
            assumed=(*target.assumed, *odds.assumed, *_at_one_model(odds, whole=whole)),
            switches=tuple((switches | offered).values()),
        )

    def _sort_rules(
        self, rules: list[HeldRule], facts: Facts, unknown: Facts, asked: Settings
    ) -> tuple[list[HeldRule], list[HeldRule], dict[str, Switch]]:
        """The rules in force, those that would matter but are off, and switches for the latter."""
        active = [held for held in rules if not (held.optional or held.distant)]
        undecided = [held for held in rules if held.optional or held.distant]
        # An optional rule may depend on another: one that cancels a card needs that card.
        ticked = [held for held in undecided if asked.get(held.switch)]
        assumed = with_rules(facts, active)
        cases = [assumed, with_rules(assumed, ticked), *(assumed | {m} for m in self.moments)]
        unused, switches, families = [], {}, set()
        for held in undecided:
            bearing = [e for e in held.effects if any(e.may_hold(c, unknown) for c in cases)]
            if any(effect.add or not effect.omits for effect in bearing):
                switches[held.switch] = Switch(
                    held.switch,
                    held.rule.name,
                    of_target=held.side == "target",
                    mark=held.mark,
                    distant=held.distant,
                    single=self._helps_one_attack(held),
                )
                family = (held.side, held.family or held.switch)
                if asked.get(held.switch) and family not in families:
                    families.add(family)
                    active.append(held)
                    continue
            if bearing:
                unused.append(held)
        return active, unused, switches

    def _helps_one_attack(self, held: HeldRule) -> bool:
        return held.declared.once or held.declared.late

    def held(self, attack: Attack, target: Fighter) -> Iterable[HeldRule]:
        return self.rules.held(attack, target, traits=self.traits_are_rules)

    def _unknown(self, attack: Attack, target: Fighter) -> Iterable[str]:
        return ()

    def _facts(self, attack: Attack, target: Fighter, settings: Settings) -> Iterator[str]:
        yield self._kind_of_attack(attack.weapon)
        yield from attack.weapon.tags
        yield from (id for id, value in settings.items() if value)

    def _kind_of_attack(self, weapon: Weapon) -> str:
        return "melee" if weapon.melee else "ranged"


@lru_cache(maxsize=1024)
def _tag_facts(side: str, tags: frozenset[str]) -> Facts:
    return frozenset(name_key(f"{side} {tag}") for tag in tags)


def _at_one_model(odds: Odds, *, whole: bool) -> tuple[str, ...]:
    several = odds.at_one_model and not whole and (odds.attacks or 0) > 1
    return (tr("All the attacks go at one model."),) if several else ()


def _without_unknowns(odds: Odds, first_unknown: Stage) -> Odds:
    if first_unknown <= Stage.DESTROY:
        salvo = odds.salvo and odds.salvo._replace(health=None)
        odds = replace(odds, destroy=None, dealt=None, slain=None, lethal=None, salvo=salvo)
    if first_unknown <= Stage.DAMAGE:
        odds = replace(odds, damage=None, attacks=None, salvo=None)
    return replace(odds, hit=None, in_range=True) if first_unknown == Stage.HIT else odds


def _missing_rules(attack: Attack, target: Fighter) -> Iterator[OddsBlank]:
    """Any rule or weapon that is missing could have changed the odds."""
    for side in (attack.attacker, target):
        yield from weapon_blanks(side)
        carriers = (side, *side.weapons, *side.mates)
        yield from (OddsBlank(each.name, "rules") for each in carriers if "rules" in each.missing)
    if "rules" in attack.weapon.missing:
        yield OddsBlank(attack.weapon.name, "rules")


def check_size(size: float, most: int) -> None:
    """Refuses more dice than a real game rolls, as they would be slow to work out."""
    if size > most:
        raise Refusal(tr("That is too many dice to work out."))


def at_one_model(hit: float, damage: Chances, destroy: float, health: int, attacks: float) -> Odds:
    """The odds in a game where all the attacks go at the same model."""
    dealt = mean(capped(damage, health))
    return Odds(
        hit, damage, destroy, dealt, destroy, lethal=health, attacks=attacks, at_one_model=True
    )
