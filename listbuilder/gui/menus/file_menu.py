"""File: opening, saving, backups, printing and sharing."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.collection.store import CollectionStore
from listbuilder.gui.document import Document
from listbuilder.gui.library.backups import Backups
from listbuilder.gui.menus.menu import Key, Menu, shows_card
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.gui.widgets import literal
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.roster.model import Roster


class FileMenu(Menu):
    def __init__(
        self,
        window: QMainWindow,
        tabs: ListTabs,
        library: Library,
        catalogue: Catalogue,
        opening: Opening,
        saving: Saving,
        backups: Backups,
        collection: CollectionStore,
    ) -> None:
        super().__init__(tr("&File"), window, tabs)
        self._library, self._catalogue, self._settings = library, catalogue, library.settings
        self._opening, self._saving = opening, saving
        self._add(tr("&New List"), tabs.show_start, Key.New)
        self._add(tr("&Library"), tabs.show_library, "Ctrl+L")
        self._add(tr("&My Collection…"), partial(self._show_collection, collection))
        self._add(tr("&Open…"), opening.browse, Key.Open)
        self._recent = self.addMenu(tr("Open &Recent"))
        self.aboutToShow.connect(self._fill_recent)
        self._add(tr("Pas&te a List…"), opening.paste, "Ctrl+Shift+V")
        self.addSeparator()
        self._on_page(tr("&Save"), saving.save, Key.Save)
        self._on_page(tr("Save &As…"), saving.save_as, "Ctrl+Shift+S")
        self._on_page(tr("Earlier &Versions…"), self._show_versions)
        self.addSeparator()
        self._add(tr("&Back Up Everything…"), backups.back_up)
        self._add(tr("R&estore a Backup…"), backups.restore)
        self.addSeparator()
        self._print = self._on_list(tr("&Print Cards…"), self._print_list, Key.Print)
        self.print_card = self._on_page(tr("Print This Car&d…"), self._print_card, needs=shows_card)
        self._add(tr("Print a Whole &Faction…"), self._print_faction)
        self._add(tr("M&y Reference Cards…"), self._write_own_cards)
        self._on_page(tr("Pic&k a Card Theme…"), self._choose_theme)
        self._share = self.addMenu(tr("S&hare"))
        self._share.aboutToShow.connect(self._fill_share)
        self._needs[self._share.menuAction()] = bool
        self.addSeparator()
        self._add(tr("&Close Tab"), saving.close_current, "Ctrl+W")
        self._add(tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        tabs.page_added.connect(self._attach)

    def _attach(self, page: EditorTab) -> None:
        page.header.print.clicked.connect(self._print.trigger)
        page.header.share.setMenu(self._share)

    def _fill_recent(self) -> None:
        self._recent.clear()
        for file in self._saving.recent.files:
            self._recent.addAction(literal(file.name), partial(self._opening.open_files, [file]))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _fill_share(self) -> None:
        from listbuilder.gui.sharing.share_menu import fill_share_menu

        def current() -> Roster:
            assert self._tabs.page
            return self._tabs.page.document.roster

        if self._share.isEmpty():
            fill_share_menu(self._share, self._window, self._catalogue, current)
            self._share.addAction(tr("Make a &PDF of Cards…"), self._print.trigger)

    def _show_collection(self, store: CollectionStore) -> None:
        from listbuilder.gui.collection.dialog import show_collection

        page = self._tabs.page
        show_collection(self._window, store, self._catalogue, page.document if page else None)

    def _show_versions(self, page: EditorTab) -> None:
        from listbuilder.gui.library.versions import show_versions

        self._saving.save_all()
        show_versions(
            self._window, self._library, self._catalogue, self._opening, self._saving, page.file
        )

    def _print_list(self, document: Document) -> None:
        from listbuilder.gui.printing.commands import list_dialog

        roster, verdict = document.roster, document.verdict
        list_dialog(self._window, self._catalogue, self._settings, roster, verdict).exec()

    def _print_card(self, page: EditorTab) -> None:
        from listbuilder.gui.printing.commands import print_catalogue

        game, faction = page.document.game, page.faction
        offers = [offer for offer in game.units(faction) if offer.id == page.shown_entry]
        print_catalogue(self._window, self._settings, game, faction, offers)

    def _write_own_cards(self) -> None:
        from listbuilder.gui.printing.commands import write_own_cards
        from listbuilder.gui.printing.faction_dialog import choose_faction

        if page := self._tabs.page:
            roster = page.document.roster
            write_own_cards(self._window, page.document.game, roster.faction, roster)
        elif chosen := choose_faction(self._window, self._catalogue, None):
            write_own_cards(self._window, *chosen)

    def _choose_theme(self, page: EditorTab) -> None:
        from listbuilder.gui.theme_dialog import ThemeDialog

        ThemeDialog(self._window, page.document.game, page.document.roster.faction).exec()
        page.card.show_faces(page.card.faces)

    def _print_faction(self) -> None:
        from listbuilder.gui.printing.commands import print_catalogue
        from listbuilder.gui.printing.faction_dialog import choose_faction

        roster = self._tabs.page.document.roster if self._tabs.page else None
        if chosen := choose_faction(self._window, self._catalogue, roster):
            print_catalogue(self._window, self._settings, *chosen)
