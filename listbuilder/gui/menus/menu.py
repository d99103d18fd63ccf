"""A menu whose lines are enabled only while they can work, and report what is refused."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from listbuilder.gui.dialogs import showing_refusal
from listbuilder.gui.document import Document
from listbuilder.gui.editor import force_menus
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab

Key = QKeySequence.StandardKey
_OnPage = Callable[[EditorTab], object]


def shows_card(page: EditorTab) -> bool:
    return bool(page.previewing or page.document.unit)


class Menu(QMenu):
    def __init__(self, title: str, window: QMainWindow, tabs: ListTabs) -> None:
        """It adds itself to the window's menu bar."""
        super().__init__(title, window.menuBar())
        window.menuBar().addMenu(self)
        self._window, self._tabs = window, tabs
        self._needs: dict[QAction, _OnPage] = {}
        tabs.front_changed.connect(self.refresh)

    def refresh(self) -> None:
        page = self._tabs.page
        for action, need in self._needs.items():
            action.setEnabled(bool(page and need(page)))

    def _add(self, text: str, work: Callable[[], object], *keys: Key | str) -> QAction:
        def run() -> None:
            with showing_refusal(self._window):
                work()

        action = self.addAction(text)
        # macOS would otherwise move lines to its app menu by their first word.
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(run)
        return action

    def _on_page(
        self, text: str, work: _OnPage, *keys: Key | str, needs: _OnPage = bool
    ) -> QAction:
        action = self._add(text, lambda: self._tabs.page and work(self._tabs.page), *keys)
        self._needs[action] = needs
        return action

    def _on_list(
        self, text: str, work: Callable[[Document], object], *keys: Key | str, needs: _OnPage = bool
    ) -> QAction:
        return self._on_page(text, lambda page: work(page.document), *keys, needs=needs)

    def _list_submenu(
        self, text: str, fill: Callable[[QMenu, Document], object], needs: _OnPage = bool
    ) -> None:
        """Adds a submenu about the list in front, which is filled as it opens."""
        menu = self.addMenu(text)
        menu.aboutToShow.connect(lambda: self._tabs.page and fill(menu, self._tabs.page.document))
        self._needs[menu.menuAction()] = needs
        # Its lines would keep a closed list alive.
        self._tabs.front_changed.connect(lambda: force_menus.empty(menu))
