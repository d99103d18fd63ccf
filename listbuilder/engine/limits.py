"""Comparing a count with its limit."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial

from msgspec import Struct

from listbuilder.engine import modifiers
from listbuilder.engine.conditions import counted, holds, measure
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.live_rules import LiveLimit, LiveRules, Values, bounds
from listbuilder.engine.nodes import Node
from listbuilder.engine.results import Fault, Meter
from listbuilder.engine.scopes import inner_scope, named_force
from listbuilder.engine.views import View
from listbuilder.game.logic import AGREED_LIMIT, ANY, SELECTIONS, Bound, Count, Limit, Number
from listbuilder.roster.model import PickPath

_Counter = Callable[[Count, str], Number]
_Agreed = Callable[[str], Number | None]


class Reading(Struct, frozen=True, gc=False):
    have: Number
    min: Number | None
    max: Number | None

    def fault(self, limit: Limit) -> Fault | None:
        if self.min is not None and self.have < self.min:
            return "too-few"
        if self.max is not None and self.have > self.max:
            return "too-many"
        return "room" if limit.room and self.max is not None and self.have < self.max else None


def subject(node: Node, limit: Limit) -> str:
    """The tag that the limit counts."""
    return limit.subject(node.offer.id, node.offer.entry.id)


def values(node: Node, view: View, limit: Limit) -> Values:
    return bounds(limit, modifiers.active(node, view, limit.id))


def to_check(node: Node, rules: LiveRules) -> tuple[LiveLimit, ...]:
    """Its limits, less the plain ones if a glance shows that they are kept, as they mostly are."""
    if node.inbox and _is_sent_bounds(node):
        return rules.every_limit
    if (owner := node.parent) is None:
        return rules.limits
    ranges, others = rules.sorted_limits
    for of, deep, least, most in ranges:
        if not least <= _in_owner(node, owner, of, deep) <= most:
            return rules.limits
    return others


def minimums(node: Node, rules: LiveRules) -> tuple[LiveLimit, ...]:
    """The limits of an offer that is not taken."""
    if node.inbox and _is_sent_bounds(node):
        return tuple(each for each in rules.every_limit if each.limit in node.offer.minimums)
    return rules.minimums


def _is_sent_bounds(node: Node) -> bool:
    """Whether another pick may change one of its limits."""
    return any(limit.id in node.inbox for limit in node.offer.entry.limits)


def read(node: Node, view: View, limit: Limit) -> Reading:
    return against(node, view, limit, have(node, view, limit))


def against(node: Node, view: View, limit: Limit, have: Number) -> Reading:
    """The reading, given what the limit counts."""
    least, most = values(node, view, limit)
    if limit.is_fixed:
        return Reading(have, _enforced(least, limit), _enforced(most, limit))
    return _reading(
        limit,
        have,
        (least, most),
        lambda other, tag: measure(node, view, other, tag),
        lambda cost: view.ask(("limit", cost), _agreed, (cost,), True),
    )


def meters(node: Node, view: View) -> list[Meter]:
    shown = (meter(node, view, limit) for limit in node.offer.entry.limits if limit.meter)
    return list(filter(None, shown))


def meter(node: Node, view: View, limit: Limit) -> Meter | None:
    if not holds(node, view, limit.when):
        return None
    reading = read(node, view, limit)
    return Meter(limit.meter, reading.have, reading.min, reading.max, limit)


def own_range(node: Node, view: View) -> tuple[int, int | None]:
    """How many of an offer its owner may have."""
    least, most = 0, None
    for limit in node.offer.entry.limits:
        count = limit.count
        if count.of or count.field != SELECTIONS or count.whole or limit.severity != "error":
            continue
        if inner_scope(node, count) is not node.parent and not _is_own_group(node, count):
            continue
        if holds(node, view, limit.when):
            low, high = _bounds(node, view, limit)
            least = max(least, int(low or 0))
            if high is not None:
                most = int(high) if most is None else min(most, int(high))
    return least, most


def if_faulty(
    cache: CountCache, force: PickPath, limit: Limit, of: str, now: Values
) -> Reading | None:
    """The reading of a limit that counts outside the unit, or None if it is kept."""
    named = named_force(cache, force, limit.count)
    if named is None:
        return None
    have = cache.count(named, limit.count, of)
    if limit.is_fixed:
        reading = Reading(have, _enforced(now[0], limit), _enforced(now[1], limit))
    else:
        reading = _reading(limit, have, now, partial(counted, cache, force), cache.limit)
    return reading if reading.fault(limit) else None


def _bounds(node: Node, view: View, limit: Limit) -> Values:
    """The minimum and maximum. It avoids counting, so that the view does not depend on a count."""
    if limit.is_relative:
        reading = read(node, view, limit)
        return reading.min, reading.max
    least, most = values(node, view, limit)
    return _enforced(least, limit), _enforced(most, limit)


def _is_own_group(node: Node, count: Count) -> bool:
    return node.offer.is_group and count.scope == "self"


def have(node: Node, view: View, limit: Limit) -> Number:
    count, of = limit.count, subject(node, limit)
    if count.scope == "parent" and node.parent and count.field == SELECTIONS and not count.of:
        return _in_owner(node, node.parent, of, count.deep)
    return measure(node, view, count, of)


def _in_owner(node: Node, owner: Node, of: str, deep: bool) -> Number:
    if not node.offer.is_group:
        return owner.count(SELECTIONS, of, deep)
    total = 0
    for child in node.children:
        total += child.copies
    return total


def _agreed(cache: CountCache, _force: PickPath, cost: str) -> Number | None:
    return cache.limit(cost)


def _enforced(bound: Number | None, limit: Limit) -> Number | None:
    return None if bound is None or (bound < 0 and not limit.signed) else bound


def _reading(limit: Limit, have: Number, now: Values, count: _Counter, agreed: _Agreed) -> Reading:
    if limit.overflow:
        have += max(0, count(limit.overflow.count, limit.overflow.count.of) - limit.overflow.past)

    def amount(bound: Bound | None, value: Number | None) -> Number | None:
        if bound is None or value is None:
            return None
        if bound.per:
            return value * min(count(each, each.of) for each in bound.per)
        if bound.share:
            return _percent(bound.share, agreed(ANY), plus=value)
        if value < 0 or not (whole := limit.count.whole):
            return _enforced(value, limit)
        total = agreed(whole.of) if whole.field == AGREED_LIMIT else count(whole, whole.of)
        return _percent(value, total)

    return Reading(have, amount(limit.min, now[0]), amount(limit.max, now[1]))


@lru_cache(maxsize=256, typed=True)
def _percent(share: Number, whole: Number | None, plus: Number = 0) -> Number | None:
    if whole is None:
        return None
    if share == 100:
        return whole + plus
    # In floats, 70% of 170 falls just short of 119, and a legal fleet would fail.
    exact = Fraction(str(whole)) * Fraction(str(share)) / 100 + Fraction(str(plus))
    return exact.numerator if exact.denominator == 1 else float(exact)
