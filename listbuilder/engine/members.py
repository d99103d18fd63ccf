"""A roster's forces and units, each as the object that remembers what was worked out for it."""

from collections.abc import Iterable

from listbuilder.engine.forces import Force
from listbuilder.engine.modifier_changes import Active
from listbuilder.engine.tallies import Counted, Tally
from listbuilder.engine.units import Unit
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.lazy import lazy_property
from listbuilder.roster.model import Pick, PickPath, Roster

_SPARE_UNITS = 64
_Place = tuple[PickPath, str, int]
"""A force's path and faction, and the `id` of a pick in it."""


class Units(dict[PickPath, Unit]):
    """The units of one roster, by path."""

    def holding(self, keys: Iterable[str]) -> dict[PickPath, Unit]:
        """Those that have one of the keys, or whose parts have."""
        return {path: self[path] for key in keys for path in self._by_key.get(key, ())}

    def around(self, path: PickPath) -> list[Unit]:
        """The unit and all that ties lead to from it or from them to it, at any remove."""
        found = [path]
        for place in found:
            unit = self[place]
            tied = (other for key in unit.keys for other in self._by_target.get(key, ()))
            found += [p for p in {*self.holding(unit.tie_targets), *tied} if p not in found]
        return [self[place] for place in sorted(found)]

    @lazy_property
    def _by_key(self) -> dict[str, list[PickPath]]:
        return _index((key, path) for path, unit in self.items() for key in unit.keys)

    @lazy_property
    def _by_target(self) -> dict[str, list[PickPath]]:
        return _index((key, path) for path, unit in self.items() for key in unit.tie_targets)


def _index(pairs: Iterable[tuple[str, PickPath]]) -> dict[str, list[PickPath]]:
    index: dict[str, list[PickPath]] = {}
    for key, path in pairs:
        index.setdefault(key, []).append(path)
    return index


class LineUp:
    """The units of one force. It is kept, with all that is known of them, until that is edited."""

    def __init__(self, force: Force, pick: Pick, units: dict[PickPath, Unit]) -> None:
        self.force, self.pick, self.units = force, pick, units
        self.inner = [(index, each) for index, each in enumerate(pick.picks) if each.faction]
        """The forces inside it."""
        self.size = max([unit.size for unit in units.values()], default=0)
        self.tie_targets = [key for unit in units.values() for key in unit.tie_targets]
        self.written = self.as_written()
        self.priced: list[Counted] = []
        self.broadcasts: Active = []
        self.version = -1
        """That of the counts with which its headings, broadcasts and prices were last settled."""

    def as_written(self) -> list[Tally]:
        return [unit.as_written for unit in self.units.values() if unit.as_written]


class Members:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.line_ups: dict[PickPath, LineUp] = {}
        self.forces: dict[PickPath, Force] = {}
        self.units = Units()
        self._known_forces: dict[tuple[PickPath, str, str, str, Offer | None], Force] = {}
        self._spare: dict[_Place, list[Unit]] = {}
        """Units that just left stay a while: trying an edit, or undoing it, brings them back."""

    def update(self, roster: Roster) -> None:
        """Only picks that were not in the roster before get new objects."""
        before = self.line_ups
        self.line_ups, self.forces, self.units = {}, {}, Units()
        for index, pick in enumerate(roster.picks):
            if pick.faction:
                self._enter((index,), pick, None, before)
        for line_up in before.values():
            self._set_aside(line_up)
        for place in list(self._spare)[:-_SPARE_UNITS]:
            del self._spare[place]

    def _enter(
        self, path: PickPath, pick: Pick, around: Offer | None, before: dict[PickPath, LineUp]
    ) -> None:
        line_up = before.pop(path, None)
        if not (line_up and line_up.pick is pick and line_up.force.around is around):
            if line_up:
                self._set_aside(line_up)
            line_up = self._new_line_up(path, pick, around)
        self.line_ups[path], self.forces[path] = line_up, line_up.force
        self.units.update(line_up.units)
        for index, inner in line_up.inner:
            self._enter((*path, index), inner, line_up.force.format, before)

    def _new_line_up(self, path: PickPath, force: Pick, around: Offer | None) -> LineUp:
        shape = (path, force.entry, force.faction, force.name, around)
        if shape not in self._known_forces:
            self._known_forces[shape] = Force(self._game, *shape)
        units = {}
        for index, pick in enumerate(force.picks):
            if not pick.faction:
                # One pick can stand in a force several times, each as a unit of its own.
                copies = self._spare.pop(place := (path, force.faction, id(pick)), None)
                unit = copies.pop(0) if copies else Unit(self._game, path, force.faction, pick)
                units[*path, index] = unit
                if copies:
                    self._spare[place] = copies
        return LineUp(self._known_forces[shape], force, units)

    def _set_aside(self, line_up: LineUp) -> None:
        faction = line_up.pick.faction
        for unit in reversed(line_up.units.values()):
            self._spare.setdefault((unit.force, faction, id(unit.pick)), []).insert(0, unit)
