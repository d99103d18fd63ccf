"""The engine's front door."""

from msgspec.structs import replace

from listbuilder.engine import describe
from listbuilder.engine.conditions import holds
from listbuilder.engine.forces import Force
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import Census, View
from listbuilder.engine.units import Unit
from listbuilder.engine.verdict import Built, Choice, Problem, Verdict
from listbuilder.game.game import Game
from listbuilder.game.logic import ANY, Condition, Count, Number
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Path, Roster

_ORDER = {"error": 0, "warning": 1, "hint": 2}
_SPARE_UNITS = 64


class Judge:
    """Answers questions about rosters of one game, reusing its work on the roster before.

    A new judge remembers nothing and gives the same answers. Each thread needs its own.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._currencies = tuple(cost.id for cost in game.system.costs)
        self._roster: Roster | None = None
        self._verdict: Verdict | None = None
        self._shape: list[tuple[Path, str, str]] | None = None
        self._forces: dict[Path, Force] = {}
        self._units: dict[Path, Unit] = {}
        self._known: dict[tuple[Path, int], Unit] = {}
        self._written = self._priced = Census({})

    def verdict(self, roster: Roster) -> Verdict:
        self._settle(roster)
        if self._verdict is None:
            self._verdict = self._judge()
        return self._verdict

    def built(self, roster: Roster, path: Path) -> Built:
        """The unit or part at the path."""
        node, view = self._locate(roster, path)
        return describe.built(edits.at(roster, path), node, view)

    def choices(self, roster: Roster, path: Path) -> tuple[Choice, ...]:
        """What the pick at the path offers; for a force, its faction's units."""
        pick = edits.at(roster, path)
        if pick.faction:
            self._settle(roster)
            owner, view = None, View(self._priced, path)
            holder = self.game.offer(pick.faction)
            units = self._units.items()
            picked = [(where, u.node) for where, u in units if u.node and u.force == path]
        else:
            owner, view = self._locate(roster, path)
            holder = owner.offer if owner else None
            picked = [((*path, part.path[-1]), part) for part in owner.children] if owner else []
        offers = holder.children if holder else ()
        return tuple(describe.choice(o, owner, picked, view, self._currencies) for o in offers)

    def holds(self, roster: Roster, condition: Condition | None) -> bool:
        self._settle(roster)
        return holds(None, View(self._priced, MAIN_FORCE), condition)

    def agreed_limit(self, roster: Roster) -> Number | None:
        if roster.limit is not None or not roster.picks:
            return roster.limit
        formats = self.game.system.formats
        return next((each.limit for each in formats if each.id == roster.format), None)

    def _locate(self, roster: Roster, path: Path) -> tuple[Node | None, View]:
        self._settle(roster)
        depth = next(n for n in range(2, len(path) + 1) if path[:n] in self._units)
        unit = self._units[path[:depth]]
        nodes = unit.node.walk() if unit.node else ()
        node = next((node for node in nodes if node.path == path[depth:]), None)
        return node, View(self._priced, unit.force)

    def _settle(self, roster: Roster) -> None:
        if roster is self._roster:
            return
        self._roster = self._verdict = None
        members = self._gather(roster)
        limit = self.agreed_limit(roster)
        options = frozenset(
            option.setting(roster.options.get(option.id, option.default))
            for option in self.game.system.options
        )
        written = {force: [unit.as_written for unit in units] for force, units in members.items()}
        self._written.update(written, limit, options)
        for unit in self._units.values():
            unit.price(self._written)
        priced = {force: [unit.as_priced for unit in units] for force, units in members.items()}
        self._priced.update(priced, limit, options)
        self._roster = roster

    def _gather(self, roster: Roster) -> dict[Path, list[Unit]]:
        """Each force's units, taking the ones that were seen before from memory."""
        forces = dict(edits.forces(roster))
        shape = [(path, force.entry, force.faction) for path, force in forces.items()]
        if shape != self._shape:
            self._shape, self._known = shape, {}
            self._forces = {path: Force(self.game, force) for path, force in forces.items()}
            tags = {path: force.tags for path, force in self._forces.items()}
            self._written, self._priced = Census(tags), Census(tags)
        spare, self._known, self._units = self._known, {}, {}
        members: dict[Path, list[Unit]] = {path: [] for path in forces}
        for path, force in forces.items():
            for index, pick in enumerate(force.picks):
                if not pick.faction:
                    key = (path, id(pick))
                    unit = spare.pop(key, None) or Unit(self.game, path, force.faction, pick)
                    self._known[key] = self._units[(*path, index)] = unit
                    members[path].append(unit)
        # Units that just left stay a while: trying an edit, or undoing it, brings them back.
        self._known.update(list(spare.items())[:_SPARE_UNITS])
        return members

    def _judge(self) -> Verdict:
        views = {path: View(self._priced, path) for path in self._forces}
        found: list[Problem] = []
        for path, unit in self._units.items():
            unit.check(self._priced)
            if unit.problems:
                found += [replace(problem, path=path + problem.path) for problem in unit.problems]
        for path, force in self._forces.items():
            found += force.problems(views[path])
        # A limit on the whole list is found by every unit that has it, but is one problem.
        distinct: dict[object, Problem] = {}
        for problem in found:
            shared = problem.limit and not problem.place
            distinct.setdefault(
                (problem.identity, problem.have if shared else problem.path), problem
            )
        return Verdict(
            problems=tuple(sorted(distinct.values(), key=lambda p: _ORDER[p.severity])),
            totals={
                cost.name: self._priced.count((), Count(ANY, "roster", cost.id), ANY)
                for cost in self.game.system.costs
                if not cost.hidden
            },
            meters=tuple(m for path, f in self._forces.items() for m in f.meters(views[path])),
        )
