"""Play: taking the list in front to the table, and its record of games."""

from PySide6.QtWidgets import QMainWindow

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.menus.menu import Menu
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.library.results import Result


class PlayMenu(Menu):
    def __init__(
        self,
        window: QMainWindow,
        tabs: ListTabs,
        library: Library,
        catalogue: Catalogue,
        saving: Saving,
    ) -> None:
        super().__init__(tr("&Play"), window, tabs)
        self._library, self._catalogue, self._saving = library, catalogue, saving
        self._play = self._on_page(tr("&Play in the Browser"), self._open_page, "F5")
        self._on_page(tr("&Games Played…"), self._show_record)
        tabs.page_added.connect(self._attach)

    def record(self, result: Result) -> None:
        from listbuilder.gui.play.records import record_pasted

        record_pasted(self._tabs, self._library, self._catalogue, self._saving, result)

    def _attach(self, page: EditorTab) -> None:
        page.header.play.clicked.connect(self._play.trigger)

    def _open_page(self, page: EditorTab) -> None:
        from listbuilder.gui.play.browser import play_in_browser

        play_in_browser(self._window, page.document)

    def _show_record(self, page: EditorTab) -> None:
        from listbuilder.gui.play.record_dialog import RecordDialog

        document = page.document
        RecordDialog(self._window, document.catalogue, document.roster, page.autosave.keep).open()
