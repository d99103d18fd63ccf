"""Ties: which pick is attached to which, such as a leader to its unit."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from listbuilder.engine.conditions import holds, matches
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.members import Units
from listbuilder.engine.nodes import Node
from listbuilder.engine.results import Problem, Tie
from listbuilder.engine.scopes import scope_of
from listbuilder.engine.units import Unit
from listbuilder.engine.views import View
from listbuilder.game.logic import NEVER, Condition, Count, TieKind, holds_for_tags
from listbuilder.roster.model import PickPath

_REMEMBERED = 4096


def ties_of(node: Node, place: PickPath, units: Units, cache: CountCache) -> list[Tie]:
    """The ties of a pick in the unit at `place`, with defaults where the list names nobody."""
    return [
        tie if tie.chosen else replace(tie, chosen=usual)
        for tie, usual in _recorded(node, place, units, cache)
    ]


def _recorded(
    node: Node, place: PickPath, units: Units, cache: CountCache
) -> Iterator[tuple[Tie, tuple[PickPath, ...]]]:
    """Each tie as the list has it, and its default target."""
    for tie_kind in node.offer.entry.tie_kinds:
        candidates = dict(_candidates(tie_kind, node, place, units, cache))
        chosen = _chosen(tie_kind, node, place, units, cache)
        yield Tie(tie_kind, tuple(candidates), chosen), _default_target(tie_kind, candidates)


def links(units: Units, cache: CountCache) -> Iterator[tuple[PickPath, TieKind, PickPath]]:
    """Each tie that leads from one unit to another, or from or to a part of one."""
    for place, unit in units.items():
        for node in unit.can_tie:
            for tie_kind in node.offer.entry.tie_kinds:
                targets = _chosen(tie_kind, node, place, units, cache)
                if tie_kind.default and tie_kind.unites and not targets:
                    candidates = dict(_candidates(tie_kind, node, place, units, cache))
                    targets = _default_target(tie_kind, candidates)
                for path in targets:
                    other = next(path[:n] for n in range(2, len(path) + 1) if path[:n] in units)
                    if other != place:
                        yield place, tie_kind, other


def suitors(
    target: PickPath, units: Units, cache: CountCache
) -> Iterator[tuple[PickPath, TieKind]]:
    """The other units that may be tied to this one, each with the kind of tie."""
    for place, unit in units.items():
        if unit.can_tie and unit.node and place != target:
            pair = {place: unit, target: units[target]}
            for tie_kind in unit.node.offer.entry.tie_kinds:
                if any(
                    p == target for p, _ in _candidates(tie_kind, unit.node, place, pair, cache)
                ):
                    yield place, tie_kind


def would_accept(tie_kind: TieKind, asker: Node, unit: Node, view: View) -> bool:
    """Whether a unit that is only on offer could be tied to one in the list."""
    count = tie_kind.count
    if scope_of(asker, count.scope):
        return False
    if count.where:
        count = replace(count, where=_for_candidates(count.where, asker, view))
    return _is_candidate(tie_kind, count, unit, view)


def problems(place: PickPath, units: Units, cache: CountCache) -> Iterator[Problem]:
    for node in units[place].can_tie:
        for tie_kind in node.offer.entry.tie_kinds:
            if (keys := _keys(node, tie_kind)) or tie_kind.min:
                yield from _problems_of(tie_kind, keys, node, place, units, cache)


def _problems_of(
    tie_kind: TieKind,
    keys: list[str],
    node: Node,
    place: PickPath,
    units: Units,
    cache: CountCache,
) -> Iterator[Problem]:
    if tie_kind.advisory and not tie_kind.unites:
        return
    have = len(_allowed(tie_kind, node, place, units, cache))
    problem = Problem(
        "association",
        "untied",
        path=place + node.path,
        subject=node.offer.entry.name,
        have=have,
        min=tie_kind.min,
        max=tie_kind.max,
        text=tie_kind.name or tie_kind.id,
    )
    if have < len(keys):
        # If its target has left the list, the default applies again, or it stands alone.
        may_lapse = tie_kind.advisory or (tie_kind.default and len(keys) == 1)
        if not may_lapse or units.holding(keys):
            if tie_kind.advisory:
                problem = _against_words(problem, tie_kind, node, units[place], units, cache)
            yield replace(problem, fault="not-allowed")
    elif tie_kind.max is not None and have > tie_kind.max:
        yield replace(problem, fault="too-many")
    elif have < tie_kind.min:
        # Rosters from elsewhere do not record ties, and one that can be made is no fault.
        possible = len(list(_candidates(tie_kind, node, place, units, cache))) >= tie_kind.min
        yield replace(problem, severity="hint" if possible else "error")


def _against_words(
    problem: Problem, tie_kind: TieKind, node: Node, own: Unit, units: Units, cache: CountCache
) -> Problem:
    """It is no error, but unchecked, if words that were not understood may allow the tie."""
    unclear = _for_candidates(tie_kind.unclear, node, own.view(cache))
    targets = units.holding(_keys(node, tie_kind)).values()
    if all(holds(each.node, each.view(cache), unclear) for each in targets):
        return replace(problem, rule="unchecked", severity="warning")
    return problem


def _chosen(
    tie_kind: TieKind,
    node: Node,
    place: PickPath,
    units: Units,
    cache: CountCache,
) -> tuple[PickPath, ...]:
    if tie_kind.advisory:
        return tuple(path for path in units.holding(_keys(node, tie_kind)) if path != place)
    return _allowed(tie_kind, node, place, units, cache)


def _allowed(
    tie_kind: TieKind,
    node: Node,
    place: PickPath,
    units: Units,
    cache: CountCache,
) -> tuple[PickPath, ...]:
    """The candidates that the pick's ties name. Only the units with those keys are searched."""
    if not (keys := _keys(node, tie_kind)):
        return ()
    among = {place: units[place], **units.holding(keys)}
    found = sorted(
        _candidates(tie_kind, node, place, among, cache), key=itemgetter(0), reverse=True
    )
    by_key = {other.pick.key: path for path, other in found if other.pick}
    return tuple(filter(None, map(by_key.get, keys)))


def _default_target(tie_kind: TieKind, candidates: Mapping[PickPath, Node]) -> tuple[PickPath, ...]:
    if not tie_kind.default:
        return ()
    usual = [path for path, node in candidates.items() if tie_kind.default in node.tags]
    meant = tuple(usual or candidates)
    return meant if len(meant) == 1 else ()


def _keys(node: Node, tie_kind: TieKind) -> list[str]:
    ties = node.pick.ties if node.pick else ()
    return [key for id, key in ties if id == tie_kind.id and key]


def _for_candidates(condition: Condition, asker: Node, view: View) -> Condition:
    """The condition, with its parts about the pick that makes the tie already decided."""
    true = (part for part in _about_asker(condition) if holds(asker, view, part))
    return _decided(condition, frozenset(true))


@lru_cache(maxsize=_REMEMBERED)
def _about_asker(condition: Condition) -> tuple[Condition, ...]:
    if condition.at_asker:
        return (condition,)
    return tuple(each for part in condition.parts for each in _about_asker(part))


@lru_cache(maxsize=_REMEMBERED)
def _decided(condition: Condition, true: frozenset[Condition]) -> Condition:
    if condition.at_asker:
        return Condition("all") if condition in true else NEVER
    if not _about_asker(condition):
        return condition
    return replace(condition, parts=tuple(_decided(part, true) for part in condition.parts))


def _is_candidate(tie_kind: TieKind, count: Count, other: Node, view: View) -> bool:
    if tie_kind.advisory and count.where:
        return _names_one_of(count.where, other.tags)
    return matches(other, view, count, count.of)


@lru_cache(maxsize=_REMEMBERED)
def _names_one_of(condition: Condition, tags: frozenset[str]) -> bool:
    """Words name only units and keywords, so one answer serves all units with these tags."""
    return holds_for_tags(condition, tags)


def _candidates(
    tie_kind: TieKind,
    node: Node,
    place: PickPath,
    units: Mapping[PickPath, Unit],
    cache: CountCache,
) -> Iterator[tuple[PickPath, Node]]:
    count, own = tie_kind.count, units[place]
    if count.where:
        count = replace(count, where=_for_candidates(count.where, node, own.view(cache)))
    if scope := scope_of(node, count.scope):
        searched = [(place, own, scope.walk() if count.deep else [scope, *scope.children])]
    else:
        forces = cache.reach(own.force, count)
        searched = [
            (path, unit, unit.node.walk() if count.deep else [unit.node])
            for path, unit in units.items()
            if unit.node and unit.force in forces
        ]
    for path, unit, others in searched:
        view = unit.view(cache)
        for other in others:
            itself = path == place and other.path == node.path
            if tie_kind.advisory and other.offer.entry.kind == "upgrade":
                continue
            if other.pick and not itself and _is_candidate(tie_kind, count, other, view):
                yield path + other.path, other
