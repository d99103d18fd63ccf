"""Holding a count against its limit."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.engine import modifiers
from listbuilder.engine.conditions import holds, measure, scope_of
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.engine.verdict import Fault, Problem
from listbuilder.game.logic import Bound, Count, Limit, Number
from listbuilder.roster.model import Path

_Counter = Callable[[Count, str], Number]


class Reading(NamedTuple):
    have: Number
    min: Number | None
    max: Number | None

    def fault(self, limit: Limit) -> Fault | None:
        if self.min is not None and self.have < self.min:
            return "too-few"
        if self.max is not None and self.have > self.max:
            return "too-many"
        return "room" if limit.room and self.max is not None and self.have < self.max else None


def modified(node: Node, view: View, limit: Limit) -> Limit:
    """The limit with the value that the entry's modifiers give it."""
    if limit.id not in node.offer.modifiers:
        return limit

    def moved(bound: Bound | None) -> Bound | None:
        return bound and replace(bound, value=modifiers.number(node, view, limit.id, bound.value))

    return replace(limit, min=moved(limit.min), max=moved(limit.max))


def read(node: Node | None, view: View, limit: Limit) -> Reading:
    agreed = view.ask("limit", view.census.limit) if _is_share(limit) else None
    of = limit.count.of or (node.offer.entry.id if node else "")
    return _reading(limit, of, lambda count, tag: measure(node, view, count, tag), agreed)


def check(node: Node | None, view: View, limit: Limit, path: Path) -> Problem | None:
    """With no node, the limit is the force's own."""
    if not holds(node, view, limit.when):
        return None
    scope = scope_of(node, limit.count)
    of = limit.count.of or (node.offer.entry.id if node else "")
    if node:
        limit = modified(node, view, limit)
    if scope:
        reading: Reading | None = read(node, view, limit)
    else:
        reading = view.ask((limit, of), lambda: _if_faulty(view, limit, of))
    fault = reading.fault(limit) if reading else None
    if not reading or not fault:
        return None
    about_itself = node is not None and not limit.count.of
    return Problem(
        rule=limit.rule,
        fault=fault,
        severity="hint" if fault == "room" else limit.severity,
        path=path,
        place=scope.offer.entry.name if scope else "",
        subject=node.offer.entry.name if node and node is not scope else "",
        slot=node.offer.id if node and about_itself and node.offer.is_group else "",
        counted=of,
        have=reading.have,
        min=reading.min,
        max=reading.max,
        limit=limit,
    )


def _if_faulty(view: View, limit: Limit, of: str) -> Reading | None:
    census = view.census
    reading = _reading(
        limit, of, lambda count, tag: census.count(view.force, count, tag), census.limit()
    )
    return reading if reading.fault(limit) else None


def _reading(limit: Limit, of: str, counter: _Counter, agreed: Number | None) -> Reading:
    have = counter(limit.count, of)
    if limit.overflow:
        past = counter(limit.overflow.count, limit.overflow.count.of) - limit.overflow.past
        have += max(0, past)
    return Reading(have, _amount(limit.min, counter, agreed), _amount(limit.max, counter, agreed))


def _amount(bound: Bound | None, counter: _Counter, agreed: Number | None) -> Number | None:
    if bound is None:
        return None
    if bound.per:
        return bound.value * min(counter(count, count.of) for count in bound.per)
    if not bound.share:
        return bound.value if bound.value >= 0 else None
    if agreed is None:
        return None
    # In floats, 70% of 170 falls just short of 119, and a legal fleet would fail.
    exact = Fraction(str(agreed)) * Fraction(str(bound.share)) / 100 + Fraction(str(bound.value))
    return exact.numerator if exact.denominator == 1 else float(exact)


def _is_share(limit: Limit) -> bool:
    return any(bound and bound.share for bound in (limit.min, limit.max))
