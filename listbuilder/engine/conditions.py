"""Counting from a place in the list, and testing conditions there."""

import operator
from collections.abc import Callable

from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.game.logic import AGREED_LIMIT, FORCES, OPTION, Condition, Count, Number

_COMPARE: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_WHOLE_LIST = frozenset((FORCES, AGREED_LIMIT, OPTION))


def scope_of(node: Node | None, count: Count) -> Node | None:
    """The pick that a count looks into; None if it looks at the force or the whole list."""
    scope = count.scope
    if node is None or scope in ("force", "roster") or count.field in _WHOLE_LIST:
        return None
    if scope == "self":
        return node
    if scope == "parent":
        return node.parent
    if scope in ("root-entry", "ancestor"):
        while node.parent:
            node = node.parent
        return node
    while node and scope not in node.tags:
        node = node.parent
    return node


def measure(node: Node | None, view: View, count: Count, of: str) -> Number:
    scope = scope_of(node, count)
    if scope:
        return scope.count(count.field, of, count.deep)
    return view.ask((count, of), lambda: view.census.count(view.force, count, of))


def holds(node: Node | None, view: View, condition: Condition | None) -> bool:
    """Whether the condition is true at the node; with no node, at the view's force."""
    if condition is None:
        return True
    test, count = condition.test, condition.count
    if test == "all":
        return all(holds(node, view, part) for part in condition.parts)
    if test == "any":
        return any(holds(node, view, part) for part in condition.parts)
    if test in ("is", "is-not"):
        return _is_instance(node, view, count) == (test == "is")
    compare = _COMPARE[test]
    scope = scope_of(node, count)
    if scope:
        return compare(scope.count(count.field, count.of, count.deep), condition.value)
    # Remembering the outcome, not the count, spares the unit while the outcome stands.
    return view.ask(
        condition, lambda: compare(view.census.count(view.force, count, count.of), condition.value)
    )


def _is_instance(node: Node | None, view: View, count: Count) -> bool:
    if count.scope == "ancestor":
        while node and (node := node.parent):
            if count.of in node.tags:
                return True
    scope = scope_of(node, count)
    return count.of in (scope.tags if scope else view.census.force_tags[view.force])
