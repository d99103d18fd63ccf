"""Work off the window's thread: long jobs with progress and Cancel, and small ones unseen."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QProgressDialog, QWidget

from listbuilder.errors import Cancelled, Refusal
from listbuilder.gui.dialogs import tell
from listbuilder.gui.widgets import label
from listbuilder.language import tr
from listbuilder.progress import Progress

_Result = TypeVar("_Result")
_UNNOTICED_SECONDS = 0.1


def run_job(parent: QWidget, title: str, work: Callable[[Progress], _Result]) -> _Result | None:
    """Runs the work on a thread of its own, while the window keeps painting.

    Gives None if it was cancelled, or if it was refused, which the user is told.
    """
    stop = threading.Event()
    steps = [0, 0]

    def progress(done: int, total: int) -> None:
        steps[:] = done, total
        if stop.is_set():
            raise Cancelled

    with ThreadPoolExecutor(1) as thread:
        job = thread.submit(work, progress)
        if wait([job], _UNNOTICED_SECONDS).not_done:
            _watch(parent, title, job.done, steps, stop)
    try:
        return job.result()
    except Cancelled:
        return None
    except Refusal as refusal:
        tell(parent, str(refusal))
        return None


def _watch(
    parent: QWidget, title: str, done: Callable[[], bool], steps: list[int], stop: threading.Event
) -> None:
    dialog = QProgressDialog("", tr("Cancel"), 0, 0, parent)
    dialog.setLabel(label(title))
    dialog.setWindowTitle("Listbuilder")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setAutoReset(False)
    dialog.canceled.connect(stop.set)
    loop, timer = QEventLoop(), QTimer(dialog)

    def refresh() -> None:
        if done():
            loop.quit()
        elif not stop.is_set():
            dialog.setMaximum(steps[1])
            dialog.setValue(steps[0])
        else:
            # Cancel hides it, but the window must take no other work until this has stopped.
            dialog.setEnabled(False)
            dialog.show()

    timer.timeout.connect(refresh)
    timer.start(15)
    dialog.show()
    loop.exec()
    timer.stop()
    dialog.hide()
    dialog.deleteLater()


class Worker(QObject):
    """A thread that does small jobs in order, and answers on the window's thread."""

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
