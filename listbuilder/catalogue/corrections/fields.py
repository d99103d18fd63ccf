"""Everything about an entry that can be corrected. One walk both lists and rewrites it."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from listbuilder.catalogue.corrections.model import DEAREST, MOST_BOXES, MOST_MODELS
from listbuilder.game.entries import Entry, Info, Profile, Rule, Stats
from listbuilder.game.logic import Limit, Modifier, Number
from listbuilder.game.system import System
from listbuilder.language import term, tr

RULE = "rule/"
"""How the key of a rule's field starts."""
_NUMBER = re.compile(r"-?[0-9]{1,9}([.,][0-9]{1,6})?")


class Field(NamedTuple):
    key: str
    """Made of names, not positions, so that it outlasts an update."""
    value: str
    name: str
    """Of the entry, weapon or rule that has it."""
    label: str
    """Empty for a text."""
    form: Literal["text", "number", "boxes", "models"] = "text"

    def accepts(self, value: str) -> bool:
        if self.form in ("text", "number"):
            return self.form == "text" or as_number(value) is not None
        number = as_number(value)
        most = MOST_BOXES if self.form == "boxes" else MOST_MODELS
        return isinstance(number, int) and 1 <= number <= most


def as_number(text: str) -> Number | None:
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    if abs(number) > DEAREST:
        return None
    return int(number) if number.is_integer() else number


def fields(entry: Entry, system: System) -> list[Field]:
    found: dict[str, Field] = {}
    rewrite(entry, system, lambda field: found.setdefault(field.key, field).value)
    return list(found.values())


def rewrite(entry: Entry, system: System, value_of: Callable[[Field], str]) -> Entry:
    """The entry, but not its children, with each field as `value_of` gives it."""
    return _Walk(entry, system, value_of).entry()


class _Walk:
    def __init__(self, entry: Entry, system: System, value_of: Callable[[Field], str]) -> None:
        self._entry = entry
        self._value_of = value_of
        self._currencies = {cost.id: cost.name for cost in system.costs}
        self._main = [cost.id for cost in system.costs[:1] if not cost.hidden]
        self._seen: Counter[str] = Counter()

    def entry(self) -> Entry:
        entry, health = self._entry, self._entry.health
        costs, modifiers = self._costs(), tuple(map(self._price_step, entry.modifiers))
        limits = tuple(map(self._budget, entry.limits))
        if health and health.boxes:
            boxes = self._number("boxes", health.boxes, tr("Damage boxes"), "boxes")
            health = replace(health, boxes=int(boxes))
        return replace(
            entry,
            costs=costs,
            modifiers=modifiers,
            limits=limits,
            health=health,
            squad=entry.squad and int(self._number("squad", entry.squad, tr("Models"), "models")),
            base=entry.base and self._value_of(Field("base", entry.base, entry.name, tr("Base"))),
            changes=self._stats("change", entry.changes, entry.name),
            text=entry.text and self._value_of(Field("text", entry.text, entry.name, "")),
            profiles=tuple(map(self._profile, entry.profiles)),
            rules=tuple(map(self._rule, entry.rules)),
            infos=tuple(map(self._info, entry.infos)),
        )

    def _info(self, info: Info) -> Info:
        return replace(
            info,
            profile=info.profile and self._profile(info.profile),
            rule=info.rule and self._rule(info.rule),
            parts=tuple(map(self._info, info.parts)),
        )

    def _costs(self) -> tuple[tuple[str, Number], ...]:
        written = dict(self._entry.costs)
        # What is free can be given a price. A link's price would hide its target's, though.
        priceless = self._entry.target or self._entry.kind == "info"
        every = written if priceless else dict.fromkeys(self._main, 0) | written
        costs = {id: self._number(f"cost/{id}", n, self._currency(id)) for id, n in every.items()}
        return tuple((id, amount) for id, amount in costs.items() if amount or id in written)

    def _price_step(self, modifier: Modifier) -> Modifier:
        if modifier.field not in self._currencies or isinstance(modifier.value, str | bool):
            return modifier
        key, cost = self._numbered(f"step/{modifier.field}"), self._currency(modifier.field)
        when = modifier.when
        if when and when.test == ">" and when.count.of == "model":
            label = tr("{cost} above {n} models", cost=cost, n=when.value)
        else:
            label = tr("{cost}, step {n}", cost=cost, n=self._seen[f"step/{modifier.field}"])
        return replace(modifier, value=self._number(key, modifier.value, label))

    def _budget(self, limit: Limit) -> Limit:
        if not (limit.meter and limit.max and limit.count.field in self._currencies):
            return limit
        label = tr("{cost} allowed", cost=term(limit.meter))
        value = self._number(limit.id, limit.max.value, label)
        return replace(limit, max=replace(limit.max, value=value))

    def _profile(self, profile: Profile) -> Profile:
        # A unit's own stats go by their kind alone, so that they follow it when it is renamed.
        name = "" if profile.name == self._entry.name else profile.name
        key = self._numbered(f"profile/{profile.kind}/{name}")
        stats = self._stats(key, profile.stats, profile.name)
        return replace(profile, stats=stats, rules=tuple(map(self._rule, profile.rules)))

    def _rule(self, rule: Rule) -> Rule:
        return replace(
            rule,
            stats=self._stats(f"{RULE}{rule.name}", rule.stats, rule.name),
            text=self._value_of(Field(f"{RULE}{rule.name}", rule.text, rule.name, "")),
            see=tuple(map(self._rule, rule.see)),
        )

    def _stats(self, key: str, stats: Stats, name: str) -> Stats:
        return tuple(
            (stat, self._value_of(Field(f"{key}/{stat}", value, name, stat)))
            for stat, value in stats
        )

    def _number(
        self,
        key: str,
        value: Number,
        label: str,
        form: Literal["number", "boxes", "models"] = "number",
    ) -> Number:
        field = Field(key, f"{value:g}", self._entry.name, label, form)
        given = self._value_of(field)
        return value if given == field.value else as_number(given) or 0

    def _numbered(self, key: str) -> str:
        self._seen[key] += 1
        return key if self._seen[key] == 1 else f"{key}#{self._seen[key]}"

    def _currency(self, id: str) -> str:
        name = term(self._currencies.get(id, id))
        return name[:1].upper() + name[1:]
