"""Menu lines that are enabled only while they can work, and that report what is refused."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from listbuilder.errors import Refusal
from listbuilder.gui.dialogs import tell
from listbuilder.gui.document import Document
from listbuilder.gui.editor.page import ListPage
from listbuilder.roster import edits

if TYPE_CHECKING:
    from listbuilder.gui.workbench import Workbench

_Shortcut = QKeySequence.StandardKey | str
_Needs = Literal["list", "unit", "copies", "picture", "card", "selection", "forces"]


class MenuMaker(QObject):
    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self._bench = workbench
        self._needs: dict[QAction, _Needs] = {}

    def refresh(self) -> None:
        page = self._bench.page
        document = page.document if page else None
        # While a catalogue entry is on show, a key must not act on the unit that it hides.
        shown = document if page and not page.previewing else None
        pick = edits.at(shown.roster, shown.unit) if shown and shown.unit else None
        met = {
            "list": document,
            "unit": pick,
            "copies": pick and pick.count > 1,
            "picture": pick and pick.picture,
            "card": page and (page.previewing or page.document.unit),
            "selection": shown and shown.selection not in ((), (0,)),
            "forces": document and document.game.system.community,
        }
        for action, need in self._needs.items():
            action.setEnabled(bool(met[need]))

    def _add(self, menu: QMenu, text: str, work: Callable[[], object], *keys: _Shortcut) -> QAction:
        def run() -> None:
            try:
                work()
            except Refusal as refusal:
                tell(self._bench.frame, str(refusal))

        action = menu.addAction(text)
        # macOS would otherwise move lines to its app menu by their first word.
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(run)
        return action

    def _on_page(
        self,
        menu: QMenu,
        text: str,
        work: Callable[[ListPage], object],
        *keys: _Shortcut,
        needs: _Needs = "list",
    ) -> QAction:
        action = self._add(menu, text, lambda: self._bench.page and work(self._bench.page), *keys)
        self._needs[action] = needs
        return action

    def _on_list(
        self,
        menu: QMenu,
        text: str,
        work: Callable[[Document], object],
        *keys: _Shortcut,
        needs: _Needs = "list",
    ) -> QAction:
        return self._on_page(menu, text, lambda page: work(page.document), *keys, needs=needs)
