"""The counts of a whole list, and who has read which.

A question, such as "are there at least 3 Warlords?", is registered once and answered again only
when a count that it read changes. A unit is worked out again only when an answer changes.
"""

from __future__ import annotations

from bisect import insort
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
    """A modifier that one unit applies to its whole force, or the whole list."""

    order: int
    """Its place among all of the list's."""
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
        self._regions: dict[tuple[PickPath, int | None, str], Region] = {}
        self._regions_of: dict[PickPath, list[Region]] = {}
        self._running: dict[tuple[PickPath, Count, str], dict[Node, Number]] = {}
        self._tags: set[str] | None = None
        self._numbers: dict[PickPath, dict[Hashable, int]] = {}
        self._questions: list[tuple[Callable[..., Any], tuple[Any, ...]]] = []
        self._readers: dict[str, set[int]] = {}
        self._walkers: dict[PickPath, dict[str, set[int]]] = {}
        """By force and tag, the questions that have looked at the units with that tag."""
        self._asking: int | None = None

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
            for name, old, now in zip(settings._fields, self.settings, settings, strict=True):
                if old != now:
                    stale.update(self._readers.get(name, ()))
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

    def line_up(self, force: PickPath) -> list[Node]:
        """All its units in order, as written."""
        return [tally.unit for tally in self._written[force]]

    def every_unit(self) -> list[Node]:
        return [tally.unit for line in self._written.values() for tally in line]

    def present(self, tags: Collection[str]) -> Iterable[str]:
        """Those that some pick of the list has."""
        if tags and self._tags is None:
            self._tags = tags_of(tally for line in self._counted.values() for tally in line)
        return filter((self._tags or _NO_TAGS).__contains__, tags)

    def numbers(self, force: PickPath) -> dict[Hashable, int]:
        """For each question that was asked from a force, its number in `answers`."""
        return self._numbers.setdefault(force, {})

    def register(
        self, force: PickPath, question: Hashable, work_out: Callable[..., Any], about: About
    ) -> int:
        """With the empty path, it is the whole list's question, which all forces share."""
        numbers = self._numbers.setdefault(force, {})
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
        return tidy(amount)

    def reach(self, force: PickPath, count: Count) -> list[PickPath]:
        """The forces whose units are included when this force makes the count."""
        self.depend_on(FORCES)
        return [path for region in self._reached(force, count, ANY) for path in region.forces]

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

    def depend_on(self, topic: str) -> None:
        """The question that is being answered, if any, is answered again when this changes."""
        if self._asking is not None:
            self._readers.setdefault(topic, set()).add(self._asking)

    def _count_forces(self, force: PickPath, count: Count, of: str) -> int:
        self.depend_on(FORCES)
        if count.scope == "roster":
            force = ()
        elif count.scope == "parent" and of in self.tags(force):
            force = force[:-1]
        depth = None if count.child_forces or count.scope == "roster" else len(force) + 1
        inside = self._region(force, depth, of).forces
        return len(inside) - (force in inside)

    def _reached(self, force: PickPath, count: Count, within: str) -> tuple[Region, ...]:
        if count.scope != "roster" and force:
            return (self._region(force, None if count.child_forces else len(force), within),)
        outer = self._region((), None if count.child_forces else 1, within)
        if count.child_forces or count.of or len(force) < 2:
            return (outer,)
        # A count of the entry itself includes its own force, however deeply that is nested.
        return outer, self._region(force, len(force), within)

    def _region(self, root: PickPath, depth: int | None, within: str) -> Region:
        region = self._regions.get((root, depth, within))
        if region is None:
            region = self._regions[root, depth, within] = Region(root, depth, within)
            for path in [root] if depth == len(root) else self._force_tags:
                self._enter(path, region)
        return region

    def _enter(self, force: PickPath, region: Region) -> None:
        if force in self._force_tags and region.includes(force, self._force_tags[force]):
            insort(region.forces, force)
            self._regions_of.setdefault(force, []).append(region)

    def _change_forces(self, force_tags: dict[PickPath, frozenset[str]]) -> set[int]:
        """If forces were only added, the totals stay: their units come as new tallies."""
        before, self._force_tags = self._force_tags, force_tags
        self._absent, self.contexts = absent_formats(self._game, force_tags), {}
        self.version += 1
        if not before.items() <= force_tags.items():
            self._regions, self._regions_of, self._walkers = {}, {}, {}
            return set(self.answers)
        stale = set(self._readers.get(FORCES, ()))
        for path in force_tags.keys() - before.keys():
            stale.update(self.numbers(path).values())
            for region in self._regions.values():
                self._enter(path, region)
        return stale

    def _answer(self, number: int) -> Any:
        work_out, arguments = self._questions[number]
        self._asking = number
        answer = work_out(self, *arguments)
        self._asking = None
        return answer
