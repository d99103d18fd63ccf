"""What a game's `odds.yaml` says that its rules do, and which of them bear on an attack."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct, field

from listbuilder.dice.fighters import Attack, Fighter, Weapon
from listbuilder.errors import Refusal
from listbuilder.game.entries import Rule
from listbuilder.game.names import name_key
from listbuilder.language import term, tr

Side = Literal["attacker", "target"]
Facts = frozenset[str]
"""What is true of an attack, as name keys: `melee`, `target Flight`, a switch that is on."""

_BRACKETED = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    all_: tuple[str, ...] = field(default=(), name="if")
    any_: tuple[str, ...] = field(default=(), name="any")
    unless: tuple[str, ...] = ()
    add: dict[str, Annotated[int, Meta(ge=-30, le=30)] | Literal["x"]] = {}
    """Amounts by the dice model's dials. `x` is the number in brackets after the rule's name."""
    per: str = ""
    """A switch whose number multiplies the amounts."""
    omits: bool | str = False
    """The rule, or the part of it named here, matters but is not worked out."""

    def holds(self, facts: Facts) -> bool:
        return (
            facts.issuperset(map(name_key, self.all_))
            and facts.isdisjoint(map(name_key, self.unless))
            and not (self.any_ and facts.isdisjoint(map(name_key, self.any_)))
        )


class Declared(Struct, frozen=True, forbid_unknown_fields=True):
    weapon: tuple[Effect, ...] = ()
    """On attacks with the weapon that has the rule; on all of them if the model has it."""
    attack: tuple[Effect, ...] = ()
    """On all of the model's attacks, wherever the rule is printed."""
    defence: tuple[Effect, ...] = ()
    like: str = ""
    """Another rule that this one gives."""
    optional: bool = False
    offers: bool = False
    """The player may use one of the rules that this one names."""
    stacks: bool = False
    once: bool = False
    """It helps only the first of several attacks."""
    late: bool = False
    """It is paid for after the attack roll."""


class Held(NamedTuple):
    """A rule that the attacker or the target brings to an attack."""

    rule: Rule
    side: Side
    declared: Declared
    effects: tuple[Effect, ...]
    mark: str
    optional: bool
    family: str = ""
    """The rule that offers it as one of several."""

    @property
    def switch(self) -> str:
        return f"{self.side}:{rule_key(self.rule.name)}"

    def facts(self) -> Iterator[str]:
        yield name_key(self.switch)
        if self.declared.like:
            yield name_key(self.side + self.declared.like)


_UNKNOWN = Declared()
_OMITTED = (Effect(omits=True),)


@lru_cache(maxsize=4096)
def rule_key(name: str) -> str:
    """The same for `Arc Relay (10)` and `Arc Relay (12)`."""
    return name_key(_BRACKETED.sub("", name))


class RuleBook:
    def __init__(self, written: Mapping[str, Any], dials: Collection[str]) -> None:
        self._rules = {name_key(name): _read(name, each, dials) for name, each in written.items()}

    def find(self, name: str) -> Declared | None:
        return self._rules.get(name_key(name)) or self._rules.get(rule_key(name))

    def held(self, attack: Attack, target: Fighter, *, traits: bool = False) -> Iterator[Held]:
        """The rules that could bear on an attack. One that is not declared always could."""
        attacker, weapon = attack
        others = (each for each in attacker.weapons if each is not weapon)
        carried: list[tuple[list[Rule], Side, bool]] = [
            (self._on(weapon, traits), "attacker", True),
            (attacker.rules, "attacker", True),
            *((self._on(each, traits), "attacker", False) for each in others),
            (target.rules, "target", True),
            *((self._on(each, traits) * each.count, "target", False) for each in target.weapons),
        ]
        seen: set[tuple[Side, str]] = set()
        for rules, side, direct in carried:
            for held in self._unfolded(rules, side, direct):
                if held.declared.stacks or (side, held.rule.name) not in seen:
                    seen.add((side, held.rule.name))
                    yield held

    def _on(self, weapon: Weapon, traits: bool) -> list[Rule]:
        if not traits:
            return weapon.rules
        return weapon.rules + [Rule(trait) for trait in sorted(weapon.tags) if self.find(trait)]

    def _unfolded(self, rules: list[Rule], side: Side, direct: bool) -> Iterator[Held]:
        offered: dict[str, Rule] = {}
        for rule in rules:
            declared = self.find(rule.name)
            family = offered.get(rule.name)
            if declared and declared.offers:
                # The options are those that it refers to, or its neighbours named in its brackets.
                named = [each for each in rules if each is not rule and each.name in rule.name]
                offered |= {each.name: rule for each in named}
                for option in rule.see if direct else ():
                    yield self._holding(option, side, direct, rule)
            elif direct or (declared and not family and self._effects(declared, side, direct)):
                yield self._holding(rule, side, direct, family)

    def _holding(self, rule: Rule, side: Side, direct: bool, family: Rule | None) -> Held:
        declared = self.find(rule.name)
        effects = self._effects(declared, side, direct) if declared else _OMITTED
        declared = declared or _UNKNOWN
        if family:
            return Held(rule, side, declared, effects, family.mark, True, family.name)
        return Held(rule, side, declared, effects, rule.mark, declared.optional)

    def _effects(self, declared: Declared, side: Side, direct: bool) -> tuple[Effect, ...]:
        effects: tuple[Effect, ...] = ()
        for each in (declared, self.find(declared.like) or _UNKNOWN):
            if side == "target":
                effects += each.defence
            else:
                effects += each.attack + each.weapon if direct else each.attack
        return effects


class Reckoning:
    """What the rules in force add up to."""

    def __init__(self, rules: Iterable[Held], facts: Facts, numbers: Mapping[str, int]) -> None:
        self.dials: Counter[str] = Counter()
        self.counted: list[str] = []
        self.omitted: list[str] = []
        rules = list(rules)
        facts = with_rules(facts, rules)
        for held in rules:
            for effect in held.effects:
                if effect.holds(facts):
                    self._apply(held.rule, effect, numbers.get(effect.per, 0) if effect.per else 1)

    def _apply(self, rule: Rule, effect: Effect, times: int) -> None:
        name = rule.name
        if effect.omits is True or not times:
            self.omitted.append(name)
        elif effect.omits:
            self.omitted.append(partly(name, term(effect.omits)))
        if effect.add and times:
            self.counted.append(name)
        for dial, amount in effect.add.items():
            self.dials[dial] += times * (_bracketed(rule) if amount == "x" else amount)


def with_rules(facts: Facts, rules: Iterable[Held]) -> Facts:
    return facts.union(*(held.facts() for held in rules))


def partly(name: str, reason: str) -> str:
    return tr("{rule} ({reason})", rule=name, reason=reason)


def _bracketed(rule: Rule) -> int:
    found = re.search(r"[(\[]\D*(\d{1,2})", rule.name)
    return int(found[1]) if found else 0


def _read(name: str, written: Any, dials: Collection[str]) -> Declared:
    if isinstance(written, dict):
        written = {key: [v] if isinstance(v, dict) else v for key, v in written.items()}
    try:
        declared = msgspec.convert(written or {}, Declared)
    except msgspec.ValidationError as error:
        message = tr("In odds.yaml, {rule} cannot be read: {why}.", rule=name, why=error)
        raise Refusal(message) from error
    for effect in (*declared.weapon, *declared.attack, *declared.defence):
        for dial in effect.add:
            if dial not in dials:
                text = tr(
                    "In odds.yaml, {rule} adds to {dial}, which is none of these: {dials}.",
                    rule=name,
                    dial=dial,
                    dials=", ".join(dials),
                )
                raise Refusal(text)
    return declared
