"""Counting from a place in the list, and testing conditions there."""

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import cast

from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.force_context import ForceContext
from listbuilder.engine.nodes import ForceNode, Node, tidy
from listbuilder.engine.scopes import (
    inner_scope,
    is_list_wide,
    is_outside,
    is_tallied,
    means_own_force,
    named_force,
    scope_of,
)
from listbuilder.engine.tied_units import has_ties, tied_to
from listbuilder.engine.views import InnerView, View
from listbuilder.game.logic import (
    ANY,
    FORCES,
    SELECTIONS,
    TIES,
    Condition,
    Count,
    Number,
)
from listbuilder.roster.identity import tie_targets
from listbuilder.roster.model import PickPath

Test = Callable[[Node | None, View], bool]

_COMPARE: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def measure(node: Node | None, view: View, count: Count, of: str) -> Number:
    scope = inner_scope(node, count)
    if not is_tallied(count):
        return _counted_by_walking(node, scope, view, count, of)
    if scope is None:
        return view.ask((count, of), counted, (count, of), is_list_wide(count))
    return _with_attached(node, scope, view, count, of)


def _with_attached(node: Node | None, scope: Node, view: View, count: Count, of: str) -> Number:
    total = _inside(node, scope, count, of)
    if count.attached and scope.parent is None and view.unit and has_ties(view.unit.walk(), view):
        own, whole = view.unit, count.field != SELECTIONS and of in (ANY, *scope.offer.ids)

        def of_the_others() -> Number:
            others = tied_to(own, view.cache.every_unit())
            return sum(_inside(None, other, count, "" if whole else of) for other in others)

        total += view.ask_uncached(of_the_others)
    return total


def _inside(node: Node | None, scope: Node, count: Count, of: str) -> Number:
    field = count.field
    itself = of in ("", scope.offer.id, scope.offer.entry.id)
    if itself and field != SELECTIONS:
        return tidy(scope.cost(field))
    if count.scope == "self" and not (count.of or scope.offer.is_group):
        return scope.copies
    if count.scope == "ancestor" and node and not count.deep:
        return max((each.count(field, of, False) for each in _ancestors(node, count)), default=0)
    total = scope.count(field, of, count.deep)
    return total if field == SELECTIONS else tidy(total)


def _ancestors(node: Node, count: Count) -> Iterator[Node]:
    if count.with_asker:
        yield node
    yield from node.owners()


def amount(node: Node | None, view: View, count: Count) -> Number:
    """The figure that a condition or a repeat compares with its number."""
    have = measure(node, view, count, count.of)
    if count.whole is None:
        return have
    whole = measure(node, view, count.whole, count.whole.of)
    return tidy(100 * have / whole) if whole else 0


def counted(cache: CountCache, force: PickPath, count: Count, of: str) -> Number:
    named = named_force(cache, force, count)
    return 0 if named is None else cache.count(named, count, of)


def holds(node: Node | None, view: View, condition: Condition | None) -> bool:
    """Whether the condition is true at the node; with no node, at the view's force."""
    if condition is None:
        return True
    return test_for(condition, view.context, type(node) is ForceNode)(node, view)


def always(_node: Node | None, _view: View) -> bool:
    return True


def never(_node: Node | None, _view: View) -> bool:
    return False


def test_for(condition: Condition | None, context: ForceContext, at_force: bool) -> Test:
    """The condition less what the context settles; `always` or `never` if that is all of it.

    With `at_force`, it is for a force's own node.
    """
    if condition is None:
        return always
    known = context.force_tests if at_force else context.tests
    test: Test | None = known.get(condition)
    if test is None:
        if condition.test in ("all", "any", "some"):
            test = _joined(condition, (test_for(p, context, at_force) for p in condition.parts))
        elif condition.test in ("is", "is-not"):
            test = _instance_test(condition.count, context, at_force)
            test = test if condition.test == "is" else _negated(test)
        else:
            test = _comparison(condition, context)
        known[condition] = test
    return test


def _settled(outcome: bool) -> Test:
    return always if outcome else never


def _negated(test: Test) -> Test:
    if test in (always, never):
        return _settled(test is never)
    return lambda node, view: not test(node, view)


def _joined(condition: Condition, tests: Iterable[Test]) -> Test:
    if condition.test == "some":
        every, least = list(tests), condition.value
        most = len(every) if condition.most is None else condition.most
        return lambda node, view: least <= sum(test(node, view) for test in every) <= most
    deciding = condition.test == "any"
    parts = []
    for test in tests:
        if test is _settled(deciding):
            return test
        if test is not _settled(not deciding):
            parts.append(test)
    if len(parts) < 2:
        return parts[0] if parts else _settled(not deciding)

    def joined(node: Node | None, view: View) -> bool:
        # A plain loop: `any` and `all` would double its time.
        for part in parts:
            if part(node, view) is deciding:
                return deciding
        return not deciding

    return joined


def _comparison(condition: Condition, context: ForceContext) -> Test:
    count, compare, value = condition.count, _COMPARE[condition.test], condition.value
    if count.whole or not is_tallied(count):
        return lambda node, view: compare(amount(node, view, count), value)
    if count.field == FORCES and count.of in context.absent:
        return _settled(compare(0, value))
    list_wide = is_list_wide(count)

    def outside(_node: Node | None, view: View) -> bool:
        # The outcome changes less often than the count, so the unit is redone less often.
        return view.ask(condition, _outcome, (condition,), list_wide)

    def anywhere(node: Node | None, view: View) -> bool:
        if scope := scope_of(node, count.scope):
            return compare(_with_attached(node, scope, view, count, count.of), value)
        return outside(node, view)

    return outside if is_outside(count) else anywhere


def matches(candidate: Node, view: View, count: Count, of: str) -> bool:
    return of in candidate.tags and holds(candidate, view, count.where)


def _outcome(cache: CountCache, force: PickPath, condition: Condition) -> bool:
    count = condition.count
    return _COMPARE[condition.test](counted(cache, force, count, count.of), condition.value)


def _instance_test(count: Count, context: ForceContext, at_force: bool) -> Test:
    scope, of = count.scope, count.of
    if scope == "roster":
        return never
    if scope == "primary-category":
        return lambda node, _: node is not None and of == node.root.heading
    if at_force and scope == "faction":
        return lambda node, _: of == cast(ForceNode, node).faction
    if at_force and scope == "parent":
        return lambda node, view: _is_inside(cast(ForceNode, node), view, count)
    of_a_force = _holds_of_a_force(count, context)
    if scope == "ancestor":
        return always if of_a_force else lambda node, _: _has_ancestor(node, count)
    if is_outside(count):
        return _settled(of_a_force)

    def is_instance(node: Node | None, _view: View) -> bool:
        found = scope_of(node, scope)
        return of in found.tags if found else of_a_force

    return is_instance


def _holds_of_a_force(count: Count, context: ForceContext) -> bool:
    """The outcome of `is` where no pick of the unit decides it."""
    # No pick is a force, so a parent that is asked about as one is any force around the pick.
    if count.scope == "ancestor" or count.field == FORCES:
        return count.of in context.around
    named = (tags for tags in context.outwards if means_own_force(count) or count.scope in tags)
    return count.of in next(named, ())


def _has_ancestor(node: Node | None, count: Count) -> bool:
    of = count.of
    if node and node.offer.group and of in node.offer.group.tags and of != "group":
        return True
    node = node if count.with_asker or node is None else node.parent
    while node:
        if of in node.tags:
            return True
        node = node.parent
    return False


def _is_inside(force: ForceNode, view: View, count: Count) -> bool:
    about = (force.owner, count.of)
    return view.ask(about, _owner_is, about, True)


def _owner_is(cache: CountCache, _force: PickPath, owner: PickPath, of: str) -> bool:
    return of in cache.tags(owner)


def _counted_by_walking(
    node: Node | None, scope: Node | None, view: View, count: Count, of: str
) -> Number:
    """A count that must look at each pick: at its place in the list, its ties or its parts."""
    cache = view.cache
    if count.field == TIES and count.attached:
        if not ((own := view.unit) and has_ties(own.walk(), view)):
            return 0
        return view.ask_uncached(
            lambda: sum(of in u.tags for u in tied_to(own, cache.every_unit()))
        )
    if count.field == TIES:
        nodes = (scope.walk() if count.deep else [scope]) if scope else []
        return (
            view.ask_uncached(lambda: _partners(cache, nodes, of)) if has_ties(nodes, view) else 0
        )
    if scope:
        parts = scope.walk()[1:] if count.deep else scope.children
        if count.earlier and node and node.pick:
            parts = list(takewhile(lambda part: part.path < node.path, parts))
        return tidy(_total_of(parts, scope, view, count, of))
    heading = node.root.heading if node and count.scope == "primary-category" else None
    if not count.earlier:
        about = (count, of, heading)
        return view.ask(about, _among_all, about, is_list_wide(count))
    return view.ask_uncached(
        partial(_among_earlier, cache, view.force, view.unit, count, of, heading)
    )


def _among_all(
    cache: CountCache, force: PickPath, count: Count, of: str, heading: str | None
) -> Number:
    units = ((path, unit) for path in cache.reach(force, count) for unit in cache.units(path, of))
    return _among((InnerView(cache, path, unit) for path, unit in units), count, of, heading)


def _among_earlier(
    cache: CountCache, force: PickPath, own: Node | None, count: Count, of: str, heading: str | None
) -> Number:
    if own and count.where is None and count.field == SELECTIONS and heading is None:
        # The units share one running total, or pricing later copies would take quadratic time.
        known = cache.earlier(force, count, of).get(own)
        if known is not None:
            return known
    forces = cache.reach(force, count)
    units = ((path, unit) for path in forces for unit in cache.units_in_order(path))
    earlier = takewhile(lambda each: each[1] is not own, units)
    return _among((View(cache, path, unit) for path, unit in earlier), count, of, heading)


def _among(views: Iterable[View], count: Count, of: str, heading: str | None) -> Number:
    """In the units whose views these are."""
    total: Number = 0
    for view in views:
        if (unit := view.unit) and heading in (None, unit.heading):
            total += _total_of(unit.walk() if count.deep else [unit], None, view, count, of)
    return tidy(total)


def _total_of(parts: list[Node], scope: Node | None, view: View, count: Count, of: str) -> Number:
    found = (part for part in parts if matches(part, view, count, of))
    return sum(_amount_of(part, scope, count.field) for part in found)


def _amount_of(part: Node, scope: Node | None, field: str) -> Number:
    number = part.copies_in(scope)
    return number if field == SELECTIONS else number * part.cost(field)


def _partners(cache: CountCache, nodes: list[Node], of: str) -> int:
    """How many picks with the tag have a tie to one of the nodes, or from one."""
    picks = [node.pick for node in nodes if node.pick]
    keys, tied = {pick.key for pick in picks if pick.key}, tie_targets(picks)
    return sum(
        node.pick.key in tied or any(key in keys for _, key in node.pick.ties)
        for unit in cache.every_unit()
        for node in unit.walk()
        if node.pick and of in node.tags
    )
