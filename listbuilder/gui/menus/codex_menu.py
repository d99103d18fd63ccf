"""Codex: looking things up, and the rack builder."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QTextBrowser

from listbuilder.catalogue.corrections.overlay import Overlay
from listbuilder.catalogue.games import Catalogue
from listbuilder.game.system import FORCE, Section
from listbuilder.gui.codex.loader import IndexLoader
from listbuilder.gui.menus.menu import Menu
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.rule_links import Mention, RuleLinks, add_look_ups
from listbuilder.gui.widgets import delayed, literal, passing_menu
from listbuilder.language import term, tr

if TYPE_CHECKING:
    from listbuilder.gui.codex.window import CodexWindow


_PAUSE_MS = 2500


class CodexMenu(Menu):
    games_changed = Signal()
    """For the workbench to emit, so that an open codex shows new or corrected data."""

    def __init__(
        self, window: QMainWindow, tabs: ListTabs, catalogue: Catalogue, chosen: Callable[[], str]
    ) -> None:
        """`chosen` gives the id of the game to show while no list is in front."""
        super().__init__(tr("&Codex"), window, tabs)
        self._catalogue, self._chosen = catalogue, chosen
        self._loader = IndexLoader(self)
        self._loader.loaded.connect(self._link_rules)
        self._last_game = ""
        self._pause = delayed(self, self._link_rules, _PAUSE_MS)
        self._search = self._add(tr("&Look Up"), partial(self._show_tab, 0), "Ctrl+Shift+F")
        self._on_page(tr("Look Up &This"), self._look_up_row, "Ctrl+I")
        self._add(tr("Compare &Units"), partial(self._show_tab, 1))
        self._add(tr("Compare &Weapons"), partial(self._show_tab, 2))
        self.addSeparator()
        self._build = self._on_page(tr("&Browse Cards…"), self._build_deck, "Ctrl+R", needs=_decks)
        links = RuleLinks(window, self._mentions)
        links.followed.connect(self._look_up)
        self.destroyed.connect(links.deleteLater)
        tabs.page_added.connect(self._attach)

    def refresh(self) -> None:
        super().refresh()
        self._pause.start()
        if decks := _decks(self._tabs.page) if self._tabs.page else ():
            self._build.setText(tr("&Build the {deck}…", deck=literal(term(decks[0].name))))

    def _attach(self, page: EditorTab) -> None:
        page.loadout.list.menu_wanted.connect(partial(self._show_row_menu, page.loadout.list))
        page.header.codex.clicked.connect(self._search.trigger)
        problems = page.force.problems
        problems.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        problems.customContextMenuRequested.connect(partial(self._show_text_menu, problems))
        for deck in page.force.decks:
            deck.builder_wanted.connect(partial(self._build_deck, page, deck.section))

    def _open(self) -> "CodexWindow":
        from listbuilder.gui.codex.window import CodexWindow

        # A modal dialog would lock a codex that is not its own child.
        parent = QApplication.activeModalWidget() or self._window
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        children = parent.findChildren(CodexWindow, options=direct)
        if not (codex := next((each for each in children if each.isVisible()), None)):
            codex = CodexWindow(parent, self._catalogue)
            codex.game_shown.connect(self._remember)
            self.games_changed.connect(codex.reload)
        codex.show()
        codex.raise_()
        codex.activateWindow()
        if page := self._tabs.page:
            codex.show_game(page.document.game, page.faction)
        else:
            codex.reload(self._chosen() or self._last_game)
        return codex

    def _remember(self, game: str) -> None:
        self._last_game = game

    def _show_tab(self, place: int) -> None:
        codex = self._open()
        codex.tabs.setCurrentIndex(place)
        codex.focus_search()

    def _look_up(self, name: str) -> None:
        self._open().look_up(name)

    def _look_up_row(self, page: EditorTab) -> None:
        rows = page.focusWidget()
        if current := rows.current() if isinstance(rows, RowList) else None:
            self._look_up(current.text)
        elif page.card.faces:
            self._look_up(page.card.faces[0].name)
        else:
            self._show_tab(0)

    def _show_row_menu(self, rows: RowList, point: QPoint) -> None:
        if current := rows.current():
            menu = passing_menu(rows)
            words = "\n".join((current.aside, current.detail, current.hint))
            add_look_ups(menu, rows, current.text, words)
            menu.popup(point)

    def _show_text_menu(self, text: QTextBrowser, point: QPoint) -> None:
        menu = text.createStandardContextMenu(point)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addSeparator()
        add_look_ups(menu, text, "", text.toPlainText())
        menu.popup(text.viewport().mapToGlobal(point))

    def _mentions(self, text: str) -> Iterable[Mention]:
        self._load_names()
        return self._loader.mentions(text) if self._tabs.page else ()

    def _link_rules(self) -> None:
        self._load_names()
        if page := self._tabs.page:
            page.force.problems.link_rules()

    def _load_names(self) -> None:
        """Those of the published game, whose tables are kept. A corrected game's are not."""
        if page := self._tabs.page:
            game = page.document.game
            self._loader.load(game.shelf.base if isinstance(game.shelf, Overlay) else game)

    def _build_deck(self, page: EditorTab, section: Section | None = None) -> None:
        from listbuilder.gui.rack.dialog import RackDialog

        RackDialog(self._window, page.document, section or _decks(page)[0]).open()


def _decks(page: EditorTab) -> list[Section]:
    return [each for each in page.document.game.system.sections if each.id != FORCE]
