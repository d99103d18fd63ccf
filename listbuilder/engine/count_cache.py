"""The counts of a whole list, and who has read which.

A question, such as "are there at least 3 Warlords?", is registered once and answered again only
when a count that it read changes. A unit is worked out again only when an answer changes.
"""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from listbuilder.engine.force_context import ForceContext, absent_formats, shared_context
from listbuilder.engine.nodes import Node, tidy
from listbuilder.engine.tallies import Counted, Region, Tally, tags_of
from listbuilder.game.game import Game
from listbuilder.game.logic import (
    AGREED_LIMIT,
    ANY,
    FORCES,
    OPTION,
    SELECTIONS,
    Count,
    Modifier,
    Number,
)
from listbuilder.roster.model import PickPath, outwards

About = tuple[Any, ...]
EVERY_EDIT = "edit"
_NO_TAGS: frozenset[str] = frozenset()


class Broadcast(NamedTuple):
    """A modifier that one unit applies to its whole force, or to the whole list."""

    force: PickPath
    order: int
    modifier: Modifier
    times: int


class ListSettings(NamedTuple):
    limits: dict[str, Number]
    """By the id of a cost; the first cost's also under ANY."""
    options: frozenset[str]
    tie_targets: frozenset[str] = frozenset()
    """The keys that ties lead to."""
    broadcasts: Mapping[PickPath, list[Broadcast]] = {}
    """By the force that they are sent to; by the empty path if to the whole list."""


def _changed(old: ListSettings, new: ListSettings) -> list[Hashable]:
    """The names of the settings that differ; for broadcasts, with each place that they go to."""
    names = [name for name, a, b in zip(new._fields, old, new, strict=True) if a != b]
    was, now = old.broadcasts, new.broadcasts
    roots = was.keys() | now.keys() if "broadcasts" in names else ()
    return [*names, *(("broadcasts", to) for to in roots if was.get(to) != now.get(to))]


class CountCache:
    """The counts of every force, and the current answer to each question asked of them."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.answers: dict[int, Any] = {}
        self.version = 0
        """Goes up whenever an answer or a context changes."""
        self._written: dict[PickPath, list[Tally]] = {}
        self._counted: Mapping[PickPath, Sequence[Counted]] = {}
        self._force_tags: dict[PickPath, frozenset[str]] = {}
        self._absent = absent_formats(game, {})
        self.contexts: dict[PickPath, ForceContext] = {}
        self.settings = ListSettings({}, frozenset())
        """A question that reads one of these must `depend_on` its name."""
        self._regions: dict[PickPath, dict[tuple[int | None, str], Region]] = {}
        self._regions_of: dict[PickPath, list[Region]] = {}
        self._running: dict[tuple[PickPath, Count, str], dict[Node, Number]] = {}
        self._tags: set[str] | None = None
        self._numbers = defaultdict[PickPath, dict[Hashable, int]](dict)
        self._questions: list[tuple[Callable[..., Any], tuple[Any, ...]]] = []
        self._readers: dict[Hashable, set[int]] = {}
        self._walkers: dict[PickPath, dict[str, set[int]]] = {}
        """By force and tag, the questions that have looked at the units with that tag."""
        self._asking: int | None = None
        self.forces_asking_uncached: set[PickPath] = set()
        """Their units may be out of date even while `version` stays the same."""
        self._inside: dict[PickPath, list[PickPath]] = {}
        """For the list and each force, the forces at any depth in it, and itself."""

    def update(
        self,
        force_tags: dict[PickPath, frozenset[str]],
        written: dict[PickPath, list[Tally]],
        counted: Mapping[PickPath, Sequence[Counted]],
        settings: ListSettings,
    ) -> None:
        """Takes each force's units in order, as written and as counted. Updates the answers."""
        stale = set(self._readers.get(EVERY_EDIT, ()))
        if self._force_tags != force_tags:
            stale |= self._change_forces(force_tags)
        if self.settings != settings:
            for topic in _changed(self.settings, settings):
                stale.update(self._readers.get(topic, ()))
            self.settings = settings
        for force, regions in self._regions_of.items():
            if regions and (before := self._counted.get(force, [])) != counted[force]:
                gone, new = {*before} - {*counted[force]}, {*counted[force]} - {*before}
                tags = tags_of(gone | new)
                for region in regions:
                    stale |= region.recount(gone, new, tags)
        for force, readers in self._walkers.items():
            if (line := self._written.get(force, [])) != written[force]:
                for tag in readers.keys() & tags_of({*line} ^ {*written[force]}):
                    stale |= readers[tag]
        self._written, self._counted, self._running, self._tags = written, counted, {}, None
        for number in stale:
            answer = self._answer(number)
            if answer != self.answers[number]:
                self.answers[number] = answer
                self.version += 1

    def earlier(self, force: PickPath, count: Count, of: str) -> dict[Node, Number]:
        """For each unit that has such selections, how many stand in the units before it."""
        known = self._running.get((force, count, of))
        if known is None:
            known = self._running[force, count, of] = {}
            total: Number = 0
            for path in self.reach(force, count):
                for tally in self._written[path]:
                    if of in tally.tags and (amount := tally.amount(SELECTIONS, of, count.deep)):
                        known[tally.unit] = total
                        total += amount
        return known

    def units(self, force: PickPath, having: str) -> list[Node]:
        """Those that have the tag somewhere in them, as written. For what no total can answer."""
        if self._asking is not None:
            self._walkers.setdefault(force, {}).setdefault(having, set()).add(self._asking)
        return [tally.unit for tally in self._written[force] if having in tally.tags]

    def units_in_order(self, force: PickPath) -> list[Node]:
        """As written."""
        return [tally.unit for tally in self._written[force]]

    def every_unit(self) -> list[Node]:
        return [tally.unit for line in self._written.values() for tally in line]

    def present(self, tags: Collection[str]) -> Iterable[str]:
        """Those that some pick of the list has."""
        if tags and self._tags is None:
            self._tags = tags_of(tally for line in self._counted.values() for tally in line)
        return filter((self._tags or _NO_TAGS).__contains__, tags)

    def register(
        self, force: PickPath, question: Hashable, work_out: Callable[..., Any], about: About
    ) -> int:
        """Its number in `answers`. With the empty path it is the list's, which all forces share."""
        numbers = self._numbers[force]
        number = numbers.get(question)
        if number is None:
            number = numbers[question] = len(self._questions)
            self._questions.append((work_out, (force, *about)))
            self.answers[number] = self._answer(number)
        return number

    def count(self, force: PickPath, count: Count, of: str) -> Number:
        field = count.field
        if field == AGREED_LIMIT:
            return self.limit(of) or 0
        if field == OPTION:
            self.depend_on("options")
            return int(of in self.settings.options)
        if field == FORCES:
            return self._count_forces(force, count, of)
        amount: Number = 0
        for region in self._reached(force, count, count.within or ANY):
            total = region.total(self._counted, field, of, count.deep)
            if self._asking is not None:
                total.readers.add(self._asking)
            amount += total.amount
        return amount if type(amount) is int else tidy(amount)

    def reach(self, force: PickPath, count: Count) -> list[PickPath]:
        """The forces whose units are included when this force makes the count."""
        regions = self._reached(force, count, ANY)
        return [path for region in regions for path in self._forces_of(region)]

    def tags(self, force: PickPath) -> frozenset[str]:
        if force not in self._force_tags:
            self.depend_on(FORCES)
        return self._force_tags.get(force, _NO_TAGS)

    def limit(self, cost: str = ANY) -> Number | None:
        self.depend_on("limits")
        return self.settings.limits.get(cost)

    def context(self, force: PickPath) -> ForceContext:
        context = self.contexts.get(force)
        if context is None:
            tags = tuple(self._force_tags.get(each, _NO_TAGS) for each in outwards(force))
            context = self.contexts[force] = shared_context(self._game, tags, self._absent)
        return context

    def depend_on(self, topic: Hashable) -> None:
        """The question that is being answered, if any, is answered again when this changes."""
        if self._asking is not None:
            self._readers.setdefault(topic, set()).add(self._asking)

    def _count_forces(self, force: PickPath, count: Count, of: str) -> int:
        if count.scope == "roster":
            force = ()
        elif count.scope == "parent" and of in self.tags(force):
            force = force[:-1]
        depth = None if count.child_forces or count.scope == "roster" else len(force) + 1
        inside = self._forces_of(self._region(force, depth, of))
        return len(inside) - (force in inside)

    def _forces_of(self, region: Region) -> list[PickPath]:
        if self._asking is not None:
            region.readers.add(self._asking)
        return region.forces

    def _reached(self, force: PickPath, count: Count, within: str) -> tuple[Region, ...]:
        if count.scope != "roster" and force:
            return (self._region(force, None if count.child_forces else len(force), within),)
        outer = self._region((), None if count.child_forces else 1, within)
        if count.child_forces or count.of or len(force) < 2:
            return (outer,)
        # A count of the entry itself includes its own force, however deeply that is nested.
        return outer, self._region(force, len(force), within)

    def _region(self, root: PickPath, depth: int | None, within: str) -> Region:
        regions = self._regions.setdefault(root, {})
        region = regions.get((depth, within))
        if region is None:
            region = regions[depth, within] = Region(depth, within)
            for path in self._inside.get(root, ()):
                self._enter(path, region)
        return region

    def _enter(self, force: PickPath, region: Region) -> set[int]:
        """Gives the questions that have read the region's forces, if it is now one of them."""
        if not region.includes(force, self._force_tags[force]):
            return set()
        insort(region.forces, force)
        self._regions_of.setdefault(force, []).append(region)
        return region.readers

    def _change_forces(self, force_tags: dict[PickPath, frozenset[str]]) -> set[int]:
        """If forces were only added, the totals stay: their units come as new tallies."""
        before, self._force_tags = self._force_tags, force_tags
        stale = set(self._readers.get(FORCES, ()))
        if not before.items() <= force_tags.items():
            self._regions, self._regions_of, self._walkers, self._inside = {}, {}, {}, {}
            before, stale = {}, set(self.answers)
        added = [path for path in force_tags if path not in before]
        absent = absent_formats(self._game, force_tags)
        if not before or absent != self._absent or not self.contexts.keys().isdisjoint(added):
            self._absent, self.contexts = absent, {}
            self.version += 1
        for path in added:
            stale.update(self._numbers[path].values())
            for root in (*outwards(path), ()):
                self._inside.setdefault(root, []).append(path)
                for region in self._regions.get(root, {}).values():
                    stale |= self._enter(path, region)
        return stale

    def _answer(self, number: int) -> Any:
        work_out, arguments = self._questions[number]
        self._asking = number
        answer = work_out(self, *arguments)
        self._asking = None
        return answer
