"""Which choice it is that hides something."""

from collections.abc import Iterator

from listbuilder.engine import modifiers
from listbuilder.engine.conditions import holds
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.engine.verdict import Cause
from listbuilder.game.logic import Condition

_MOST = 3
_TRUE_WHEN_THERE = frozenset((">", ">=", "is"))


def why_hidden(node: Node, view: View) -> tuple[Cause, ...]:
    """The choices that rule it out, or failing those the ones that it waits for."""
    applied = modifiers.active(node, view, "hidden")
    if applied:
        deciding = [applied[-1][0]]
    else:
        deciding = [each for each in node.offer.modifiers.get("hidden", ()) if each.value is False]
    causes = [cause for each in deciding if each.when for cause in _leaves(node, view, each.when)]
    present = [cause for cause in causes if cause.present]
    return tuple(dict.fromkeys(present or causes))[:_MOST]


def _leaves(node: Node, view: View, condition: Condition) -> Iterator[Cause]:
    """The counts that make the condition come out as it does."""
    outcome = holds(node, view, condition)
    if condition.parts:
        for part in condition.parts:
            if condition.test == "some" or holds(node, view, part) == outcome:
                yield from _leaves(node, view, part)
    elif condition.about:
        test, value = condition.test, condition.value
        if test in ("==", "!="):
            present = (outcome == (test == "==")) == bool(value)
        else:
            present = outcome == (test in _TRUE_WHEN_THERE)
        yield Cause(condition.about, present, max(1, value + (test in (">", "<="))))
