"""Long work, off the window's thread, with progress and Cancel."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from listbuilder.errors import Cancelled, Refusal
from listbuilder.gui.widgets import label, tell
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

    timer.timeout.connect(refresh)
    timer.start(15)
    dialog.show()
    loop.exec()
    timer.stop()
    dialog.hide()
    dialog.deleteLater()
