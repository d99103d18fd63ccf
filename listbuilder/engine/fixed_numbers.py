"""Numbers that the data leaves no choice about, such as the models of a reinforced unit."""

from collections.abc import Iterator
from typing import NamedTuple

from listbuilder.engine import actions, limits
from listbuilder.engine.judge import Judge
from listbuilder.engine.nodes import Node
from listbuilder.engine.scopes import inner_scope
from listbuilder.engine.views import View
from listbuilder.game.logic import SELECTIONS
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, PickPath, Roster

_MOST_STEPS = 50


class _Fixed(NamedTuple):
    """A taken option, or a group in use, whose minimum and maximum modifiers have made equal."""

    node: Node
    number: int
    lack: int
    is_dealt: bool
    """It is counted over all the models of the unit, of which only some have it."""

    @property
    def demand(self) -> tuple[Offer, int]:
        return self.node.offer, self.number


def followed(judge: Judge, before: Roster, after: Roster, path: PickPath) -> Roster:
    """`after`, an edit inside the unit at or around `path`, with the numbers that it has moved.

    Only a number whose minimum equals its maximum follows, and only if the edit changed those.
    The largest stack takes the difference, so a champion stays one.
    """
    place = edits.unit_of(after, path)
    if place is None or not any(each.lack for each in _fixed(judge, after, place)):
        return after
    settled = {each.demand for each in _fixed(judge, before, place)}
    for _ in range(_MOST_STEPS):
        moved = [f for f in _fixed(judge, after, place) if f.lack and f.demand not in settled]
        if not moved:
            break
        fixed = moved[0]
        changed = (_dealt if fixed.is_dealt else _resized)(judge, after, place, fixed)
        if changed is after:
            settled.add(fixed.demand)
        after = changed
    return after


def _fixed(judge: Judge, roster: Roster, place: PickPath) -> Iterator[_Fixed]:
    """Owners first, so that the models are there before their weapons are dealt."""
    unit, view = judge.node(roster, place)
    for owner in unit.walk() if unit else ():
        groups = dict.fromkeys(group for part in owner.children for group in part.offer.groups)
        for node in (*owner.children, *(Node.seen(group, owner) for group in groups)):
            offer = node.offer
            if any(x.id in offer.modifiers or x.id in owner.inbox for x in offer.entry.limits):
                yield from _fixed_at(node, view)


def _fixed_at(node: Node, view: View) -> Iterator[_Fixed]:
    readings: dict[bool, list[limits.Reading]] = {}
    for limit in node.offer.entry.limits:
        count = limit.count
        if count.of or count.field != SELECTIONS or count.whole or limit.when:
            continue
        if scope := inner_scope(node, count):
            is_dealt = scope not in (node, node.parent) and not scope.offer.is_group
            readings.setdefault(is_dealt, []).append(limits.read(node, view, limit))
    for is_dealt, found in readings.items():
        least = max(each.min or 0 for each in found)
        if least and least == min((each.max for each in found if each.max is not None), default=0):
            yield _Fixed(node, int(least), int(least - found[0].have), is_dealt)


def _resized(judge: Judge, roster: Roster, place: PickPath, fixed: _Fixed) -> Roster:
    """In a group, only models make up the number."""
    node, lack = fixed.node, fixed.lack
    if node.offer.is_group:
        node = _largest(node.children)
        least, most = limits.own_range(node, judge.node(roster, place)[1])
        then = lack + sum(each.copies for each in _stacks(node))
        if node.offer.entry.kind != "model" or not least <= then <= (most or then):
            return roster
    return _with_more(judge, roster, place + _largest(_stacks(node)).path, lack)


def _with_more(judge: Judge, roster: Roster, stack: PickPath, more: int) -> Roster:
    """New copies are plain if the stack's parts, such as a banner, may not be had so often."""
    pick = edits.at(roster, stack)
    alike = edits.set_count(roster, stack, pick.count + more)
    if more < 0 or not pick.picks or not (errors := len(judge.assess(alike).errors)):
        return alike
    path = (*stack[:-1], len(edits.at(roster, stack[:-1]).picks))
    plain = edits.insert(roster, stack[:-1], Pick(pick.entry, pick.name, more, pick.slot))
    plain = actions.fill(judge, plain, path)
    return plain if len(judge.assess(plain).errors) < errors else alike


def _dealt(_judge: Judge, roster: Roster, place: PickPath, fixed: _Fixed) -> Roster:
    """Moves models between a stack that has the part and the largest that has not."""
    part, bearer = fixed.node, fixed.node.parent
    if bearer is None or part.offer.is_group:
        return roster
    others = [s for s in _stacks(bearer) if all(c.offer is not part.offer for c in s.children)]
    if not others:
        return roster
    other = _largest(others)
    moved = max(min(fixed.lack // part.copies, other.copies), -bearer.copies)
    counts = {bearer.path: bearer.copies + moved, other.path: other.copies - moved}
    for path in sorted(counts, reverse=True) if moved else ():
        roster = edits.set_count(roster, place + path, counts[path])
    return roster


def _stacks(node: Node) -> list[Node]:
    siblings = node.parent.children if node.parent else ()
    return [each for each in siblings if each.offer is node.offer]


def _largest(stacks: list[Node]) -> Node:
    """Of equal ones the last, as a champion stands first."""
    return max(reversed(stacks), key=lambda stack: stack.copies)
