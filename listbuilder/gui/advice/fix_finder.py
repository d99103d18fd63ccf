"""Looks for fixes a few at a time after the repaint, so that no click waits for them."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from listbuilder.advice.fixes import Fix
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Problem
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import delayed

_SLICE_SECONDS = 0.003
_AFTER_THE_REPAINT_MS = 30


class Link(NamedTuple):
    label: str
    detail: str


class FixFinder(QObject):
    found = Signal()

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self._judge = Judge(document.game)
        """Its own, or a click would have to count the list again after a fix that adds a force."""
        self._problems: Sequence[Problem] = ()
        self._fixes: dict[int, list[Fix]] = {}
        self._links: dict[object, list[Link]] = {}
        self._steps: Iterator[None] = iter(())
        self._timer = delayed(self, self._work)

    def start(self, problems: Sequence[Problem]) -> None:
        if self._judge.game is not self._document.game:
            self._judge = Judge(self._document.game)
        keys = {_key(problem) for problem in problems}
        self._links = {key: links for key, links in self._links.items() if key in keys}
        self._problems, self._fixes, self._steps = problems, {}, self._search()
        self._timer.start(_AFTER_THE_REPAINT_MS)

    def links(self, index: int) -> list[Link]:
        """After an edit, the old links stay until the new ones are found, to avoid flicker."""
        return self._links.get(_key(self._problems[index]), [])

    def fix(self, index: int, label: str) -> Fix | None:
        """The fix with this label for the list as it is now; None if there no longer is one."""
        if index not in self._fixes:
            list(self._search_one(index))
        return next((fix for fix in self._fixes[index] if fix.label == label), None)

    def _search(self) -> Iterator[None]:
        for index in range(len(self._problems)):
            yield from self._search_one(index)

    def _search_one(self, index: int) -> Iterator[None]:
        from listbuilder.advice.fix_search import search  # Kept out of the launch.

        problem, fixes = self._problems[index], []
        for fix in search(self._judge, self._document.roster, problem):
            fixes += [fix] if fix else []
            yield
        self._fixes[index] = fixes
        if (links := [Link(fix.label, _detail(fix)) for fix in fixes]) != self.links(index):
            self._links[_key(problem)] = links
            self.found.emit()
        yield

    def _work(self) -> None:
        deadline = time.perf_counter() + _SLICE_SECONDS
        for _ in self._steps:
            if time.perf_counter() > deadline:
                self._timer.start(0)
                return


def _detail(fix: Fix) -> str:
    """The names behind a label that only counts what it adds."""
    name = fix.edits[0].name
    return name if len(fix.edits) == 1 and name not in fix.label else ""


def _key(problem: Problem) -> object:
    return problem.signature, problem.path, problem.slot
