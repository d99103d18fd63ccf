"""Giving back the memory of closed lists and dialogs, and of factions and cards once looked at."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.widgets import delayed

_LOOK_MS = 500
_WORTH_IT = 100_000
"""Of Python's blocks of memory: about 10 MB."""
_CANNOT_WAIT = 3 * _WORTH_IT
_MOST_CLOSED = 2
_AT_REST = 1_000
_MOST_YOUNG_OBJECTS = 1_000
_AFTER_THE_REPAINT_MS = 20


class Tidying(QObject):
    """A full garbage collection takes several frames, so it waits for a pause if it can."""

    def __init__(self, parent: QObject, catalogue: Catalogue) -> None:
        super().__init__(parent)
        self._catalogue = catalogue
        self._when_tidy = self._last_seen = sys.getallocatedblocks()
        self._closed = 0
        self._after_click = delayed(self, self._collect_young, _AFTER_THE_REPAINT_MS)
        clock = QTimer(self, interval=_LOOK_MS)
        clock.timeout.connect(self.look)
        clock.start()

    def note_click(self) -> None:
        self._after_click.start()

    def note_closed(self) -> None:
        """A list was closed, or its game replaced. Much of their memory is not in blocks."""
        self._closed += 1

    def look(self) -> None:
        before, self._last_seen = self._last_seen, sys.getallocatedblocks()
        growth = self._last_seen - self._when_tidy
        at_rest = abs(self._last_seen - before) < _AT_REST
        is_urgent = growth > _CANNOT_WAIT or self._closed > _MOST_CLOSED
        if is_urgent or (at_rest and (self._closed or growth > _WORTH_IT)):
            self.tidy()
        else:
            self._collect_young()

    def tidy(self) -> None:
        from listbuilder.cards.layout_cache import forget_layouts

        forget_layouts()
        self._catalogue.release()
        gc.collect()
        self._when_tidy = self._last_seen = sys.getallocatedblocks()
        self._closed = 0

    def _collect_young(self) -> None:
        """Little and often while work goes on, so that no collection falls due during a click."""
        if gc.get_count()[0] > _MOST_YOUNG_OBJECTS:
            gc.collect(generation=1)
            self._after_click.start()
