"""Events: running one, and building a list for one."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.dialogs import showing_refusal
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.menus.menu import Menu
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.widgets import literal
from listbuilder.language import tr
from listbuilder.library.settings import Settings
from listbuilder.roster.model import EventTerms

if TYPE_CHECKING:
    from listbuilder.events.storage import EventFolder


class EventsMenu(Menu):
    games_changed = Signal()
    """For the workbench to emit, so that an open event is judged on the new data."""

    def __init__(
        self,
        window: QMainWindow,
        tabs: ListTabs,
        catalogue: Catalogue,
        settings: Settings,
        opening: Opening,
    ) -> None:
        super().__init__(tr("Eve&nts"), window, tabs)
        self._catalogue, self._settings, self._opening = catalogue, settings, opening
        self._add(tr("&Build a List for an Event…"), self._browse)
        self.addSeparator()
        self._add(tr("&Run a New Event…"), self._create)
        self._stored: list[QAction] = []
        self.aboutToShow.connect(self._list_events)
        # Queued, so that at a launch the window is there before the dialog.
        opening.event_opened.connect(self._open_file, Qt.ConnectionType.QueuedConnection)

    def _list_events(self) -> None:
        from listbuilder.events.storage import stored_events

        for action in self._stored:
            self.removeAction(action)
            action.deleteLater()
        self._stored = [
            self._add(literal(" ".join(folder.title().split())[:60]), partial(self._show, folder))
            for folder in stored_events(self._catalogue.home)
        ]

    def _browse(self) -> None:
        if file := ask_which_file(self._window, tr("Open an Event"), tr("Events (*.event)")):
            self._open_file(file)

    def _open_file(self, file: Path) -> None:
        from listbuilder.gui.events.enter_dialog import enter_dialog

        document = self._tabs.page.document if self._tabs.page else None
        if dialog := enter_dialog(self._window, self._catalogue, self._settings, file, document):
            dialog.started.connect(self._opening.open_new)
            dialog.run_wanted.connect(self._run, Qt.ConnectionType.QueuedConnection)
            dialog.open()

    def _create(self) -> None:
        from listbuilder.gui.events.terms_dialog import ask_terms

        page = self._tabs.page
        game = page.document.game.system.id if page else self._settings.get("game", "")
        if terms := ask_terms(self._window, self._catalogue, None, game):
            self._run(terms)

    def _run(self, terms: EventTerms) -> None:
        """An event that is already being run on these very terms is shown, not started again."""
        from listbuilder.events.storage import EventFolder, stored_events

        home = self._catalogue.home
        with showing_refusal(self._window):
            same = (folder for folder in stored_events(home) if folder.has_terms(terms))
            self._show(next(same, None) or EventFolder.create(home, terms))

    def _show(self, folder: "EventFolder") -> None:
        from listbuilder.gui.events.window import EventWindow

        shown = (each for each in self._window.findChildren(EventWindow) if each.isVisible())
        window = next((each for each in shown if each.folder.folder == folder.folder), None)
        if not window:
            window = EventWindow(self._window, self._catalogue, self._settings, folder)
            self.games_changed.connect(window.reload)
            window.show()
            window.reload()
        window.raise_()
        window.activateWindow()
