"""What the rules in force add up to."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from listbuilder.dice.effects import Effect, Facts
from listbuilder.dice.rules_in_play import HeldRule
from listbuilder.game.entries import Rule
from listbuilder.language import term, tr


class RuleTotals:
    def __init__(
        self, rules: Iterable[HeldRule], facts: Facts, unknown: Facts, numbers: Mapping[str, int]
    ) -> None:
        self.dials: Counter[str] = Counter()
        self.counted: list[str] = []
        self.omitted: list[str] = []
        self._rules, self._unknown, self._numbers = list(rules), unknown, numbers
        self._facts = facts = with_rules(facts, self._rules)
        applied: set[int] = set()
        for held in self._rules:
            for effect in held.effects:
                if effect.holds(facts, unknown):
                    # Two rules that give the same third one give it once.
                    again = id(effect) in applied and not held.declared.stacks
                    applied.add(id(effect))
                    self._apply(held.rule, effect, again=again)
                elif unknown and effect.may_hold(facts, unknown):
                    self.omitted.append(with_reason(held.rule.name, tr("depends on missing data")))

    def bears(self, held: HeldRule, *moment: str) -> bool:
        """Whether a rule that is not in force would have mattered."""
        cases = (self._facts, self._facts.union(moment))
        return any(e.may_hold(case, self._unknown) for e in held.effects for case in cases)

    def dials_when(self, *moment: str) -> Counter[str]:
        """The dials in a special case, such as a critical hit. Lists the rules that it uses."""
        then = RuleTotals(self._rules, self._facts.union(moment), self._unknown, self._numbers)
        self.counted += then.counted
        self.omitted += then.omitted
        return then.dials

    def _apply(self, rule: Rule, effect: Effect, *, again: bool) -> None:
        name = rule.name
        times = self._numbers.get(effect.per, 0) if effect.per else 1
        if effect.omits is True or not times:
            self.omitted.append(name)
        elif effect.omits:
            self.omitted.append(with_reason(name, term(effect.omits)))
        if times and (effect.add or not effect.omits):
            self.counted.append(name)
        for dial, amount in () if again else effect.add.items():
            self.dials[dial] += times * (bracketed(name) if amount == "x" else amount)


def with_rules(facts: Facts, rules: Iterable[HeldRule]) -> Facts:
    return facts.union(*(held.facts() for held in rules))


def with_reason(name: str, reason: str) -> str:
    return tr("{rule} ({reason})", rule=name, reason=reason)


def bracketed(name: str) -> int:
    found = re.search(r"[(\[]\D*(\d{1,2})", name)
    return int(found[1]) if found else 0
