"""A thread that does small jobs in order, unseen, and answers on the window's thread."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from listbuilder.errors import Refusal

_Result = TypeVar("_Result")


class Worker(QObject):
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._waiting: deque[tuple[Future[Any], Callable[[Any], object]]] = deque()
        self._closed = False
        self._finished.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._waiting

    def do(self, work: Callable[[], object]) -> None:
        """From any thread. Nobody hears how it went."""
        if self._closed:
            work()
        else:
            self._thread.submit(work)

    def ask(self, work: Callable[[], _Result], then: Callable[[_Result | Refusal], object]) -> None:
        def attempt() -> _Result | Refusal:
            try:
                return work()
            except Refusal as refusal:
                return refusal

        if not self._closed:
            job = self._thread.submit(attempt)
            self._waiting.append((job, then))
            job.add_done_callback(lambda _: self._finished.emit())

    def finish(self) -> None:
        """Waits until every job is done and answered."""
        while self._waiting:
            wait([self._waiting[0][0]])
            self._answer()
        if not self._closed:
            self._thread.submit(int).result()

    def close(self) -> None:
        """The jobs that are under way end; their answers are dropped."""
        self._closed = True
        self._thread.shutdown()
        self._waiting.clear()

    def _answer(self) -> None:
        while self._waiting and self._waiting[0][0].done():
            job, then = self._waiting.popleft()
            then(job.result())
