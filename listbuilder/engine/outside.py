"""What a unit can see beyond itself, kept so that it is known when that has changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from listbuilder.engine.nodes import Tally
from listbuilder.game.logic import AGREED_LIMIT, ANY, FORCES, OPTION, Count, Number
from listbuilder.roster.model import Path

_Answer = TypeVar("_Answer")
_Topic = tuple[str, str]
_SETTINGS: _Topic = (OPTION, "")


class Census:
    """The counts of every force, and the current answer to each question asked of them."""

    def __init__(self, force_tags: dict[Path, frozenset[str]]) -> None:
        self.force_tags = force_tags
        self.answers: dict[int, Any] = {}
        self._settings: tuple[Number | None, frozenset[str]] = (None, frozenset())
        self._tallies: dict[Path, Tally] = {path: {} for path in force_tags}
        self._counted: dict[Path, dict[int, Tally]] = {path: {} for path in force_tags}
        self._numbers: dict[Hashable, int] = {}
        self._questions: list[Callable[[], Any]] = []
        self._concerned: dict[_Topic, set[int]] = {}
        self._asking: int | None = None

    def update(
        self, units: dict[Path, list[Tally]], limit: Number | None, options: frozenset[str]
    ) -> None:
        """Takes in the tallies that are new, takes out those that are gone, and answers anew."""
        changed: set[_Topic] = set()
        if self._settings != (limit, options):
            self._settings = (limit, options)
            changed.add(_SETTINGS)
        for force, tallies in units.items():
            before, now = self._counted[force], {id(tally): tally for tally in tallies}
            shift: Tally = {}
            for sign, these, others in ((-1, before, now), (1, now, before)):
                for moved in these.keys() - others.keys():
                    for key, amount in these[moved].items():
                        shift[key] = shift.get(key, 0) + sign * amount
            total = self._tallies[force]
            for key, amount in shift.items():
                if amount:
                    total[key] = round(total.get(key, 0) + amount, 9)
                    changed.add(key[:2])
            self._counted[force] = now
        for number in {n for topic in changed for n in self._concerned.get(topic, ())}:
            self._answer(number)

    def ask(self, question: Hashable, work_out: Callable[[], Any]) -> int:
        """The number under which the answer stands in `answers` from now on."""
        number = self._numbers.get(question)
        if number is None:
            number = self._numbers[question] = len(self._questions)
            self._questions.append(work_out)
            self._answer(number)
        return number

    def count(self, force: Path, count: Count, of: str) -> Number:
        if count.field == AGREED_LIMIT:
            return self.limit() or 0
        if count.field == OPTION:
            self._note(_SETTINGS)
            return int(of in self._settings[1])
        self._note((count.field, of))
        if count.scope == "roster":
            force = ()
        if count.field == FORCES:
            return sum(
                path != force and (of == ANY or of in self.force_tags[path])
                for path in self._within(force, count.child_forces, len(force) + 1)
            )
        key = (count.field, of, count.deep)
        within = self._within(force, count.child_forces or not force, len(force))
        return sum(self._tallies[path].get(key, 0) for path in within)

    def limit(self) -> Number | None:
        self._note(_SETTINGS)
        return self._settings[0]

    def _within(self, force: Path, any_depth: bool, depth: int) -> list[Path]:
        return [
            path
            for path in self._tallies
            if path[: len(force)] == force and (any_depth or len(path) <= depth)
        ]

    def _answer(self, number: int) -> None:
        self._asking = number
        self.answers[number] = self._questions[number]()
        self._asking = None

    def _note(self, topic: _Topic) -> None:
        if self._asking is not None:
            self._concerned.setdefault(topic, set()).add(self._asking)


class View:
    """One unit's sight of the census. It remembers the answers that it was given."""

    __slots__ = ("census", "force", "seen")

    def __init__(self, census: Census, force: Path) -> None:
        self.census = census
        self.force = force
        self.seen: dict[int, Any] = {}

    def ask(self, question: Hashable, work_out: Callable[[], _Answer]) -> _Answer:
        """`work_out` may read the census and the question, and nothing else."""
        number = self.census.ask((self.force, question), work_out)
        answer: _Answer = self.census.answers[number]
        self.seen[number] = answer
        return answer

    def still_true(self) -> bool:
        return self.seen.items() <= self.census.answers.items()
