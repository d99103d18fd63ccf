"""Builds what fills the window and connects the parts. Only the launch imports this module."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui import theme
from listbuilder.gui.collection.owned_filter import OwnedFilter
from listbuilder.gui.collection.store import CollectionStore
from listbuilder.gui.library.alerts import Alerts
from listbuilder.gui.library.backups import Backups
from listbuilder.gui.main_window import MainWindow
from listbuilder.gui.menus.codex_menu import CodexMenu
from listbuilder.gui.menus.edit_menu import EditMenu
from listbuilder.gui.menus.events_menu import EventsMenu
from listbuilder.gui.menus.file_menu import FileMenu
from listbuilder.gui.menus.games_menu import GamesMenu
from listbuilder.gui.menus.help_menu import HelpMenu
from listbuilder.gui.menus.list_menu import ListMenu
from listbuilder.gui.menus.play_menu import PlayMenu
from listbuilder.gui.menus.view_menu import ViewMenu
from listbuilder.gui.open_save import session
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.reloading import Reloading
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import LazyTab
from listbuilder.gui.qt_translations import follow_language
from listbuilder.gui.tidying import Tidying
from listbuilder.gui.widgets import column
from listbuilder.language_choice import SETTING, choose_language
from listbuilder.library.folder import Library
from listbuilder.library.settings import Settings

if TYPE_CHECKING:
    from listbuilder.gui.library.page import LibraryPage
    from listbuilder.gui.setup.start_page import StartPage


class Workbench(QObject):
    def __init__(
        self,
        window: MainWindow,
        catalogue: Catalogue,
        settings: Settings,
        files: Sequence[Path] = (),
    ) -> None:
        super().__init__(window)
        self.window, self.catalogue, self.settings = window, catalogue, settings
        self._follow_theme()
        window.setWindowIcon(QIcon(str(theme.ART / "icon.svg")))
        library = self.library = Library(catalogue.home, settings)
        self.library_tab, self.start_tab = LazyTab(self._library_page), LazyTab(self._start_page)
        tabs = self.tabs = ListTabs(self.library_tab, self.start_tab)
        self.saving = Saving(self, tabs, library, catalogue)
        self.opening = Opening(self, tabs, library, catalogue, self.saving)
        self.reloading = Reloading(self, tabs, catalogue, self.opening.reopen)
        self.backups = Backups(window, library, catalogue, self.saving.save_all)
        self.collection = CollectionStore(self, catalogue.home)
        self.alerts = Alerts(library)
        self.tidying = Tidying(self, catalogue)
        self._add_menus()
        self._connect()
        recovered = library.recover()
        self.saving.bin_if_deleted(session.restore(tabs, library, recovered))
        self.alerts.tell_of_rescues(recovered, library.rescued())
        body = QWidget()
        body.setLayout(column(self.alerts, tabs, gap=0))
        window.setCentralWidget(body)
        try:
            self.opening.open_files(list(files))
        finally:
            tabs.activate()

    def show_library(self) -> "LibraryPage":
        self.tabs.show_library()
        return self.library_tab.content

    def _add_menus(self) -> None:
        window, tabs, library, catalogue = self.window, self.tabs, self.library, self.catalogue
        opening, saving, collection = self.opening, self.saving, self.collection
        file = FileMenu(window, tabs, library, catalogue, opening, saving, self.backups, collection)
        edit = EditMenu(window, tabs, opening.paste)
        lists = ListMenu(window, tabs, library, collection, self.reloading.reload_games)
        opening.result_pasted.connect(PlayMenu(window, tabs, library, catalogue, saving).record)
        codex = CodexMenu(window, tabs, catalogue, self._chosen_game)
        self.reloading.reloaded.connect(codex.games_changed)
        self._games_menu = GamesMenu(window, tabs, library, catalogue, saving, self.reloading)
        events = EventsMenu(window, tabs, catalogue, self.settings, opening)
        self.reloading.reloaded.connect(events.games_changed)
        view = ViewMenu(window, tabs, self.settings)
        HelpMenu(window, tabs)
        edit.on_units.addActions([edit.on_units.addSeparator(), lists.fill_in])
        self._games_menu.on_catalogue.insertAction(self._games_menu.correct, file.print_card)
        # Queued, so that the menu has closed before it is deleted.
        view.language_chosen.connect(self._change_language, Qt.ConnectionType.QueuedConnection)

    def _connect(self) -> None:
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.window.closing.connect(self._on_closing)
        self.window.dropped.connect(self.opening.open_later)
        self.tabs.page_added.connect(lambda page: OwnedFilter(page, self.collection))
        self.tabs.page_added.connect(lambda page: page.destroyed.connect(self.tidying.note_closed))
        self.reloading.reloaded.connect(self.tidying.note_closed)
        self.tabs.front_changed.connect(self.tidying.note_click)
        self.tabs.rearranged.connect(partial(session.remember, self.tabs, self.settings))
        self.saving.binned.connect(self.alerts.tell_of_binned)
        self.opening.install_wanted.connect(self._games_menu.install.trigger)
        self.opening.imported.connect(lambda files: self.show_library().point_at(files))
        self.reloading.reloaded.connect(self.collection.refresh)
        self.reloading.reloaded.connect(self.alerts.refresh)
        self.backups.moved.connect(self.saving.follow_moves)
        self.backups.moved.connect(self.alerts.refresh)
        self.backups.restored.connect(self._follow_theme)
        self.backups.restored.connect(self.reloading.reload_games)
        self.backups.reported.connect(lambda text: self.show_library().report(text))
        self.alerts.move_wanted.connect(self.backups.move_library)
        self.alerts.open_wanted.connect(self.opening.open_files)
        self.alerts.bin_wanted.connect(lambda: self.show_library().commands.show_bin())

    def _library_page(self) -> "LibraryPage":
        from listbuilder.gui.library.page import LibraryPage

        page = LibraryPage(self.library, self.catalogue, self.opening, self.saving, self.backups)
        page.new_list_wanted.connect(self.tabs.show_start)
        self.reloading.reloaded.connect(page.watcher.refresh)
        return page

    def _start_page(self) -> "StartPage":
        from listbuilder.gui.setup.start_page import StartPage

        page = StartPage(self.catalogue, self.settings.get("game", ""))
        page.started.connect(self.opening.open_new)
        page.install.clicked.connect(self._games_menu.install.trigger)
        self.reloading.reloaded.connect(lambda: page.refresh(self.settings.get("game", "")))
        return page

    def _chosen_game(self) -> str:
        """The one on the start page, while that is in front."""
        in_front = self.tabs.currentWidget() is self.start_tab
        chosen = self.start_tab.content.games.current() if in_front else None
        return str(chosen.key) if chosen else ""

    def _follow_theme(self) -> None:
        theme.apply(self.settings.get("theme", ""))

    def _on_closing(self, event: QCloseEvent) -> None:
        if not all(map(self.saving.may_close, self.tabs.pages)):
            event.ignore()
            return
        self.settings.set("geometry", self.window.stored_geometry())
        if self.library_tab.built:
            self.library_tab.content.watcher.shut()
        self.saving.shut()

    def _change_language(self, code: str) -> None:
        """Fills the window afresh. Nothing changes if a list cannot be saved."""
        window, catalogue, settings = self.window, self.catalogue, self.settings
        before = settings.get(SETTING, "")
        settings.set(SETTING, code)
        window.closing.emit(closing := QCloseEvent())
        if not closing.isAccepted():
            settings.set(SETTING, before)
            return
        pages = [(page.document, page.source, page is self.tabs.page) for page in self.tabs.pages]
        window.empty()
        self.deleteLater()

        def refill() -> None:
            choose_language(preferred=code)
            follow_language()
            fresh = Workbench(window, catalogue, settings)
            for document, file, in_front in pages:
                if (page := fresh.opening.carry_over(document, file)) and in_front:
                    QTimer.singleShot(0, page, partial(fresh.tabs.setCurrentWidget, page))

        self.destroyed.connect(lambda: QTimer.singleShot(0, window, refill))
