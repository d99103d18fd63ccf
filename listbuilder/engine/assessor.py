"""Gathers the problems of all units and forces, with totals and meters, into an assessment."""

from collections.abc import Hashable, Iterator

from msgspec.structs import replace

from listbuilder.engine import event_terms, leaders, meters, ties
from listbuilder.engine.conditions import holds
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.findings import Findings, PlacedLimit, limit_problem
from listbuilder.engine.members import Members
from listbuilder.engine.results import Assessment, Meter, Problem
from listbuilder.engine.unsourced import unpriced
from listbuilder.engine.views import View
from listbuilder.game.game import Game
from listbuilder.game.logic import ANY, FORCES, POINTS, Count
from listbuilder.roster.model import MAIN_FORCE, PickPath, Roster, outwards

_ORDER = {"error": 0, "warning": 1, "hint": 2}
_MOST_CHECKED = 256


class Assessor:
    def __init__(self, game: Game, members: Members, cache: CountCache) -> None:
        self._game, self._members, self._cache = game, members, cache
        self._totals = {c.id: Count(ANY, "roster", c.id, True, True) for c in game.system.costs}
        self._checked: dict[Hashable, Findings] = {}

    def assess(self, roster: Roster) -> Assessment:
        cache, units, forces = self._cache, self._members.units, self._members.forces
        found = list(self._unknown_choices(roster))
        reported: set[int] = set()
        if len(self._checked) > _MOST_CHECKED:
            self._checked.clear()
        for path, unit in units.items():
            self._collect(unit.check(cache, self._checked), path, reported, found)
            if (node := unit.node) and node.heading in forces[unit.force].foreign:
                found.append(forces[unit.force].refusal(node, path))
            if unit.can_tie:
                found += ties.problems(path, units, cache)
        found += leaders.crowding(units, cache)
        for path, force in forces.items():
            for findings in force.check(cache):
                self._collect(findings, path, reported, found)
        if roster.pinned not in ("", self._game.system.version):
            found.append(Problem("pin", "pin-missing", "warning", text=roster.pinned))
        if roster.event:
            found[:0] = event_terms.problems(roster, self._game, self._members, cache.limit())
        costs = {id: cache.count((), count, ANY) for id, count in self._totals.items()}
        shown = [
            cost
            for cost in self._game.system.costs
            if not cost.hidden
            or (cost.shown and any(holds(None, View(cache, p), cost.shown) for p in forces))
        ]
        distinct: dict[object, Problem] = {}
        for problem in found:
            distinct.setdefault(self._duplicate_key(problem), problem)
        assessment = Assessment(
            problems=tuple(sorted(distinct.values(), key=lambda p: _ORDER[p.severity])),
            totals={cost.name: costs[cost.id] for cost in shown},
            meters=self._meters({cost.id for cost in shown}),
            costs=costs,
        )
        return _with_partial_points(assessment) if unpriced(assessment) else assessment

    def _meters(self, shown: set[str]) -> tuple[Meter, ...]:
        found = {path: force.meters(self._cache) for path, force in self._members.forces.items()}
        if self._game.system.sifts_meters:
            return meters.worth_showing(self._game, found, shown)
        return tuple(meter for each in found.values() for meter in each)

    def _unknown_choices(self, roster: Roster) -> Iterator[Problem]:
        """Options set to a choice that the game lacks. They switch limits off, so are errors."""
        for option in self._game.system.options:
            value = roster.options.get(option.id, option.default)
            if option.choices and value not in option.choices:
                yield Problem("unknown", "unknown", path=MAIN_FORCE, subject=str(value))

    def _collect(
        self, findings: Findings, path: PickPath, reported: set[int], to: list[Problem]
    ) -> None:
        if findings.problems:
            to += [replace(problem, path=path + problem.path) for problem in findings.problems]
        answers = self._cache.answers
        for number, placed in findings.outer_limits.items():
            if answers[number] and number not in reported:
                reported.add(number)
                problem = limit_problem(placed, None, answers[number])
                owner, force = _owner(problem, placed, path), self._force_name(placed, path)
                to.append(replace(problem, path=owner, force=force))

    def _force_name(self, placed: PlacedLimit, path: PickPath) -> str:
        """The force that a limit is about, where it could be more than one."""
        forces = self._members.forces
        if len(forces) == 1 or placed.limit.count.scope == "roster":
            return ""
        format = forces[path if path in forces else path[:-1]].format
        return format.entry.name if format else ""

    def _duplicate_key(self, problem: Problem) -> object:
        """A limit on a force or the list is found by each unit that has it, but is one problem."""
        limit = problem.limit
        if not limit or problem.place:
            return problem.signature, problem.path, problem.slot
        force = next(filter(self._members.forces.__contains__, outwards(problem.path)))
        surplus_force = limit.count.field == FORCES and problem.fault == "too-many"
        whole_list = limit.count.scope == "roster" and not surplus_force
        # A link often repeats its target's limit.
        same = replace(problem, limit=None, path=()), limit.count.field, limit.message
        return same, None if whole_list else force


def _owner(problem: Problem, placed: PlacedLimit, path: PickPath) -> PickPath:
    """Of a limit that counts outside the unit or force at the path.

    Too few of a unit is its force's fault, and too many of a part is that part's.
    """
    node = placed.node
    if node.pick and not placed.limit.count.of:
        if problem.fault == "too-many":
            return path + node.path
        if problem.fault == "too-few" and node.parent is None:
            return path[:-1]
    return path + placed.path


def _with_partial_points(assessment: Assessment) -> Assessment:
    """While a price is unknown, a sum of points is a lower bound, so it cannot be too low."""

    def is_short(problem: Problem) -> bool:
        limit = problem.limit
        return problem.fault == "too-few" and limit is not None and limit.count.field == POINTS

    partial = (replace(m, is_partial=m.limit.count.field == POINTS) for m in assessment.meters)
    problems = (problem for problem in assessment.problems if not is_short(problem))
    return replace(assessment, problems=tuple(problems), meters=tuple(partial))
