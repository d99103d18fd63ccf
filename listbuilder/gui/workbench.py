"""What fills the window: a tab for each open list, and one that starts a new one."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon
from PySide6.QtWidgets import QTabBar, QTabWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui import theme
from listbuilder.gui.document import Document
from listbuilder.gui.editor.page import ListPage
from listbuilder.gui.filing import Filing
from listbuilder.gui.frame import Frame
from listbuilder.gui.menus import Menus
from listbuilder.gui.start_page import StartPage
from listbuilder.gui.widgets import literal, named
from listbuilder.language import tr
from listbuilder.library.settings import Settings
from listbuilder.roster.model import Roster


class Workbench(QObject):
    def __init__(self, frame: Frame, catalogue: Catalogue, settings: Settings) -> None:
        super().__init__(frame)
        self.frame, self.catalogue, self.settings = frame, catalogue, settings
        self.follow_theme()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.follow_theme)
        frame.setWindowIcon(QIcon(str(theme.ART / "icon.svg")))
        self.filing = Filing(self)
        self.tabs = QTabWidget(tabsClosable=True)
        named(self.tabs.tabBar(), tr("Open lists"))
        self.start = StartPage(catalogue, settings.get("game", ""))
        self.tabs.addTab(self.start, tr("+ New list"))
        for side in QTabBar.ButtonPosition:
            self.tabs.tabBar().setTabButton(0, side, None)
        self.menus = Menus(self)
        frame.setCentralWidget(self.tabs)
        frame.closing.connect(self._on_closing)
        frame.dropped.connect(self.filing.open_files)
        self.start.started.connect(self.open)
        self.tabs.currentChanged.connect(self._on_changed)
        self.tabs.tabCloseRequested.connect(self._on_close_requested)
        self._on_changed()

    @property
    def page(self) -> ListPage | None:
        current = self.tabs.currentWidget()
        return current if isinstance(current, ListPage) else None

    @property
    def pages(self) -> list[ListPage]:
        widgets = (self.tabs.widget(index) for index in range(self.tabs.count()))
        return [widget for widget in widgets if isinstance(widget, ListPage)]

    def open(self, roster: Roster, file: Path | None = None) -> ListPage:
        page = ListPage(Document(self.catalogue, roster, file))
        self.menus.attach(page)
        page.document.changed.connect(self._on_changed)
        page.document.selected.connect(self.menus.refresh)
        self.tabs.setCurrentIndex(self.tabs.insertTab(self.tabs.indexOf(self.start), page, ""))
        self.settings.set("game", roster.game)
        page.setFocus()
        return page

    def close(self, page: ListPage) -> None:
        if self.filing.may_close(page.document):
            self.tabs.removeTab(self.tabs.indexOf(page))
            page.deleteLater()

    def show_start(self) -> None:
        self.tabs.setCurrentWidget(self.start)
        self.start.setFocus()

    def reload_games(self) -> None:
        """After a game's data was corrected, installed, updated or removed."""
        self.start.refresh(self.settings.get("game", ""))
        for page in self.pages:
            page.document.reload_game()

    def follow_theme(self) -> None:
        theme.apply(self.settings.get("theme", ""))

    def refresh_titles(self) -> None:
        for page in self.pages:
            document, index = page.document, self.tabs.indexOf(page)
            title = literal(document.title) + (" •" if document.modified else "")
            if self.tabs.tabText(index) != title:
                self.tabs.setTabText(index, title)
        self.frame.setWindowTitle(
            f"{self.page.document.title} – Listbuilder" if self.page else "Listbuilder"
        )

    def _on_changed(self) -> None:
        self.refresh_titles()
        self.menus.refresh()

    def _on_close_requested(self, index: int) -> None:
        if isinstance(page := self.tabs.widget(index), ListPage):
            self.close(page)

    def _on_closing(self, event: QCloseEvent) -> None:
        if all(self.filing.may_close(page.document) for page in self.pages):
            geometry = bytes(self.frame.saveGeometry().toBase64().data())
            self.settings.set("geometry", geometry.decode())
        else:
            event.ignore()
