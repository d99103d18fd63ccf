"""Games: installing and correcting a game's data."""

from functools import partial

from PySide6.QtWidgets import QMainWindow, QMenu

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.document import Document
from listbuilder.gui.menus.menu import Menu, shows_card
from listbuilder.gui.open_save.reloading import Reloading
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.language import tr
from listbuilder.library.folder import Library


class GamesMenu(Menu):
    def __init__(
        self,
        window: QMainWindow,
        tabs: ListTabs,
        library: Library,
        catalogue: Catalogue,
        saving: Saving,
        reloading: Reloading,
    ) -> None:
        super().__init__(tr("&Games"), window, tabs)
        self._catalogue, self._reload = catalogue, reloading.reload_games

        def manage_games(*, to_install: bool = False) -> None:
            from listbuilder.gui.games.dialog import GamesDialog

            dialog = GamesDialog(window, library, catalogue, saving, to_install=to_install)
            dialog.game_changed.connect(reloading.follow_new_version)
            dialog.open()

        self.install = self._add(tr("&Install a Game…"), partial(manage_games, to_install=True))
        self._add(tr("&Games and Updates…"), manage_games)
        self.addSeparator()
        self.correct = self._on_page(tr("&Correct This Card…"), self._correct, needs=shows_card)
        self._on_page(tr("Add a &Unit of Your Own…"), self._add_own_unit)
        self._on_list(tr("Co&rrections…"), self._show_corrections)
        self._on_list(tr("&Export Corrections…"), self._export_corrections)
        self._add(tr("I&mport Corrections…"), self._import_corrections)
        self.on_catalogue = QMenu(window)
        """What a right click on a unit of the catalogue opens."""
        self.on_catalogue.addAction(self.correct)
        tabs.page_added.connect(self._attach)

    def _attach(self, page: EditorTab) -> None:
        page.correct.clicked.connect(self.correct.trigger)
        page.catalogue.menu_wanted.connect(self.on_catalogue.popup)

    def _correct(self, page: EditorTab) -> None:
        from listbuilder.gui.corrections.commands import correct_card

        correct_card(self._window, page.document, self._reload, page.previewing)

    def _add_own_unit(self, page: EditorTab) -> None:
        from listbuilder.gui.corrections.commands import add_own_unit

        add_own_unit(self._window, page.document, self._reload, page.previewing)

    def _show_corrections(self, document: Document) -> None:
        from listbuilder.gui.corrections.overview_dialog import OverviewDialog

        OverviewDialog(self._window, document, self._reload).open()

    def _export_corrections(self, document: Document) -> None:
        from listbuilder.gui.corrections.sharing import export_corrections

        system = document.game.system
        export_corrections(self._window, system, self._catalogue.corrections.load(system.id))

    def _import_corrections(self) -> None:
        from listbuilder.gui.corrections.sharing import import_corrections

        import_corrections(self._window, self._catalogue, self._reload)
