"""Finding the choices that hide an option or lower its maximum to zero."""

from collections.abc import Iterable, Iterator

from listbuilder.engine import modifiers
from listbuilder.engine.conditions import amount, holds
from listbuilder.engine.nodes import Node
from listbuilder.engine.results import Cause
from listbuilder.engine.views import View
from listbuilder.game.logic import FORCES, Condition, Limit

_MOST = 3
_TRUE_WHEN_THERE = frozenset((">", ">=", "is"))


def why_hidden(node: Node, view: View) -> tuple[Cause, ...]:
    """The choices that rule it out, or else those that would reveal it."""
    applied = modifiers.active(node, view, "hidden")
    if applied:
        deciding = [applied[-1][0]]
    else:
        deciding = [each for each in node.offer.modifiers.get("hidden", ()) if each.value is False]
    either = len(deciding) > 1
    whens = (each.when for each in deciding if each.when)
    return _most_helpful(cause for when in whens for cause in _leaves(node, view, when, either))


def why_none(node: Node, view: View, limit: Limit) -> tuple[Cause, ...]:
    """The choices that lower a maximum to zero, or else those that would raise it."""
    applied = [modifier for modifier, _ in modifiers.active(node, view, limit.id)]
    causes: list[Cause] = []
    for modifier in applied or node.offer.modifiers.get(limit.id, []):
        if not applied and (modifier.change == "decrement" or not modifier.value):
            continue
        if modifier.when and (applied or not holds(node, view, modifier.when)):
            causes += _leaves(node, view, modifier.when, not applied)
        else:
            repeats = (each for each in modifier.repeats if each.about)
            there = (each for each in repeats if not applied or amount(node, view, each.count))
            causes += (Cause(each.about, bool(applied), either=True) for each in there)
    return _most_helpful(causes)


def _most_helpful(causes: Iterable[Cause]) -> tuple[Cause, ...]:
    """Prefers picks to kinds of force, and then those that are present to missing ones."""
    distinct: dict[tuple[str, bool], Cause] = {}
    for cause in causes:
        distinct.setdefault((cause.name, cause.present), cause)

    def rank(cause: Cause) -> tuple[bool, bool]:
        return cause.is_force, not cause.present

    best = min(map(rank, distinct.values()), default=None)
    return tuple(cause for cause in distinct.values() if rank(cause) == best)[:_MOST]


def _leaves(node: Node, view: View, condition: Condition, either: bool) -> Iterator[Cause]:
    """The counts that make the condition come out as it does."""
    outcome = holds(node, view, condition)
    if condition.parts:
        either = either or outcome == (condition.test == "all")
        for part in condition.parts:
            if condition.test == "some" or holds(node, view, part) == outcome:
                yield from _leaves(node, view, part, either)
    elif condition.about:
        test, value, count = condition.test, condition.value, condition.count
        if test in ("==", "!="):
            present = (outcome == (test == "==")) == bool(value)
        else:
            present = outcome == (test in _TRUE_WHEN_THERE)
        number = max(1, value + (test in (">", "<=")))
        is_force = count.field == FORCES or (
            test in ("is", "is-not") and count.scope in ("force", "faction")
        )
        yield Cause(condition.about, present, number, either, is_force)
