"""How a unit or force reads the counts of its list, and knows when they have changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from listbuilder.engine.count_cache import EVERY_EDIT, About, CountCache
from listbuilder.engine.nodes import Node
from listbuilder.game.logic import FORCES
from listbuilder.roster.model import PickPath

_Answer = TypeVar("_Answer")


class View:
    """It remembers the answers that it was given, and so whether its work still holds."""

    __slots__ = (
        *("_seen", "_uncached", "_version"),
        *("cache", "context", "force", "is_own", "unit"),
    )

    def __init__(self, cache: CountCache, force: PickPath, unit: Node | None = None) -> None:
        self.cache = cache
        self.force = force
        self.context = cache.contexts.get(force) or cache.context(force)
        self.unit = unit
        """The unit that is asking, as it stands in the cache's `units`."""
        self.is_own = False
        """Whether an answer was about this very unit, by its place or its ties."""
        self._seen: dict[int, Any] = {}
        self._uncached: list[tuple[Callable[[], object], object]] = []
        self._version = cache.version

    def ask(
        self,
        question: Hashable,
        work_out: Callable[..., _Answer],
        about: About = (),
        list_wide: bool = False,
    ) -> _Answer:
        """`work_out` is given the cache, the force and `about`, and may read nothing else.

        A `list_wide` question has one answer for all forces.
        """
        number = self.cache.register(() if list_wide else self.force, question, work_out, about)
        answer: _Answer = self.cache.answers[number]
        self._seen[number] = answer
        return answer

    def ask_uncached(self, work_out: Callable[[], _Answer]) -> _Answer:
        """For a question that needs the units themselves. It is asked again after every edit."""
        answer = work_out()
        self._uncached.append((work_out, answer))
        self.is_own = True
        self.cache.forces_asking_uncached.add(self.force)
        return answer

    def still_true(self) -> bool:
        cache = self.cache
        if self._version != cache.version:
            if not self._seen.items() <= cache.answers.items():
                return False
            if self.context is not (cache.contexts.get(self.force) or cache.context(self.force)):
                return False
            self._version = cache.version
        return not self._uncached or all(again() == answer for again, answer in self._uncached)


class InnerView(View):
    """For use while a question is answered: whatever it reads, that question depends on."""

    __slots__ = ()

    def __init__(self, cache: CountCache, force: PickPath, unit: Node) -> None:
        super().__init__(cache, force, unit)
        cache.depend_on(FORCES)  # Its context settles conditions by the forces that there are.

    def ask(
        self,
        question: Hashable,
        work_out: Callable[..., _Answer],
        about: About = (),
        list_wide: bool = False,
    ) -> _Answer:
        return work_out(self.cache, self.force, *about)

    def ask_uncached(self, work_out: Callable[[], _Answer]) -> _Answer:
        self.cache.depend_on(EVERY_EDIT)
        return work_out()
