"""List: what acts on the list in front as a whole."""

from collections.abc import Callable

from PySide6.QtWidgets import QMainWindow, QMenu

from listbuilder.gui.collection.store import CollectionStore
from listbuilder.gui.document import Document
from listbuilder.gui.editor.notes_dialog import NotesDialog
from listbuilder.gui.menus.menu import Menu
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.gui.setup.force_dialog import ForceDialog
from listbuilder.gui.setup.setup_dialog import SetupDialog
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.roster.model import Roster


class ListMenu(Menu):
    def __init__(
        self,
        window: QMainWindow,
        tabs: ListTabs,
        library: Library,
        store: CollectionStore,
        reload: Callable[[], None],
    ) -> None:
        super().__init__(tr("&List"), window, tabs)
        self._library, self._store, self._reload = library, store, reload
        self._on_page(tr("&Rename"), lambda page: page.header.start_renaming(), "F2")
        self._on_page(tr("N&otes…"), lambda page: NotesDialog(page, page.document).open())
        self._on_list(tr("&Faction and Format…"), lambda d: SetupDialog(window, d).open(), "Ctrl+E")
        self._on_list(
            tr("&Add a Force…"),
            lambda document: ForceDialog(window, document).open(),
            needs=lambda page: page.document.game.system.several_forces,
        )
        self._list_submenu(tr("Pin to a &Data Version"), self._fill_pins)
        self._on_page(tr("Go to the First &Problem"), EditorTab.jump_to_first_problem, "F8")
        self.addSeparator()
        self._complete = self._on_page(tr("&Complete My List…"), self._complete_list, "Ctrl+K")
        self.fill_in = self._on_page(tr("Fill in My Arm&y…"), self._fill_in, "Ctrl+B")
        self._glance = self._on_list(
            tr("At a &Glance…"),
            self._show_glance,
            "Ctrl+G",
            needs=lambda page: page.header.has_glance,
        )
        self._matchup = self._on_list(
            tr("&Matchup…"),
            self._show_matchup,
            "Ctrl+U",
            needs=lambda page: page.document.game.system.dice,
        )
        self._on_list(tr("What to &Buy and Paint…"), self._show_what_to_buy)
        tabs.page_added.connect(self._attach)

    def _attach(self, page: EditorTab) -> None:
        page.force.problems.completion_wanted.connect(self._complete.trigger)
        page.header.glance.clicked.connect(self._glance.trigger)
        page.header.matchup.clicked.connect(self._matchup.trigger)
        page.fill_in.clicked.connect(self.fill_in.trigger)

    def _fill_pins(self, menu: QMenu, document: Document) -> None:
        from listbuilder.gui.games.pinning import fill_pin_menu

        fill_pin_menu(menu, self._window, document)

    def _complete_list(self, page: EditorTab) -> None:
        from listbuilder.gui.advice.completion_dialog import CompletionDialog
        from listbuilder.gui.odds.opponents import OpponentPicker

        document, opponent = page.document, None
        if document.game.system.dice:
            opponent = OpponentPicker(document, self._library, self._other_lists(document))
        owned = self._store.collection.owned(document.game.system.id)
        dialog = CompletionDialog(
            self._window, document, owned, page.catalogue.is_narrowed, opponent
        )
        if dialog.roll():
            dialog.open()
        else:
            dialog.deleteLater()

    def _fill_in(self, page: EditorTab) -> None:
        from listbuilder.gui.corrections.commands import fill_in

        fill_in(self._window, page.document, self._reload, page.previewing)

    def _show_matchup(self, document: Document) -> None:
        from listbuilder.gui.odds.matchup_dialog import MatchupDialog

        dialog = MatchupDialog(self._window, document, self._library, self._other_lists(document))
        dialog.open()
        dialog.work_out()

    def _other_lists(self, document: Document) -> list[Roster]:
        return [page.document.roster for page in self._tabs.pages if page.document is not document]

    def _show_glance(self, document: Document) -> None:
        from listbuilder.gui.advice.glance_dialog import GlanceDialog

        GlanceDialog(self._window, document).open()

    def _show_what_to_buy(self, document: Document) -> None:
        from listbuilder.gui.collection.dialog import THIS_LIST, show_collection

        show_collection(self._window, self._store, document.catalogue, document, THIS_LIST)
