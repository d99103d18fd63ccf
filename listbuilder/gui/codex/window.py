"""The codex's window, which needs no list."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.codex.page import CodexPage
from listbuilder.game.game import Game
from listbuilder.gui.codex.loader import IndexLoader
from listbuilder.gui.codex.search_tab import SearchTab
from listbuilder.gui.codex.table_tab import TableTab
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.jobs import run_job
from listbuilder.gui.rule_links import RuleLinks
from listbuilder.gui.widgets import column, frame, label, named, narrow_combo, refill, row
from listbuilder.language import tr, translation_note


class CodexWindow(Dialog):
    game_shown = Signal(str)

    def __init__(self, parent: QWidget, catalogue: Catalogue) -> None:
        super().__init__(parent, tr("Codex"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1240, 720)
        self._catalogue, self._faction = catalogue, ""
        self.loader = IndexLoader(self)
        self.games = narrow_combo(tr("Game"))
        self.games.setMinimumWidth(300)
        self.search, self.units, self.weapons = SearchTab(), TableTab("units"), TableTab("weapons")
        self.note = label(role="muted")
        self.tabs = QTabWidget()
        named(self.tabs.tabBar(), tr("Parts of the codex"))
        self.tabs.addTab(self.search, tr("&Look Up"))
        self.tabs.addTab(self.units, tr("Compare &Units"))
        self.tabs.addTab(self.weapons, tr("Compare &Weapons"))
        self.tabs.setCornerWidget(frame(row(self.note, self.games, margin=(8, 1)), "bare"))
        self._progress = label()
        self._busy = named(QProgressBar(maximum=0), tr("Reading the game’s data…"))
        self.waiting = frame(row(self._progress, self._busy, margin=(16, 8), gap=16), "notice")
        self.setLayout(column(self.tabs, self.waiting, margin=(0, 4), gap=0, grow=0))
        self.games.activated.connect(lambda _: self.show_game_named(self.games.currentData()))
        self.loader.loaded.connect(self._show_index)
        self.loader.failed.connect(self._show_failure)
        for tab in (self.units, self.weapons):
            tab.table.opened.connect(self._read)
        RuleLinks(self, self.loader.mentions).followed.connect(self.look_up)
        QShortcut(QKeySequence.StandardKey.Find, self, self.focus_search)

    def show_game(self, game: Game, faction: str = "") -> None:
        self._offer_games(game.system.id)
        self.note.setText(translation_note(game.system.id))
        self.game_shown.emit(game.system.id)
        if game is not self.loader.game:
            self._faction = faction
            self.loader.load(game)
            self._show_index()

    def show_game_named(self, id: str) -> None:
        title = tr("Reading the game’s data…")
        if game := run_job(self, title, lambda progress: self._catalogue.game(id, progress)):
            self.show_game(game)
        else:
            self._offer_games(self.loader.game.system.id if self.loader.game else id)

    def reload(self, wanted: str = "") -> None:
        """Shows the wanted game, or else the present one, or else any that is still installed."""
        games = [system.id for system in self._catalogue.systems()]
        self.show_game_named(
            next(id for id in (wanted, self.games.currentData(), *games) if id in games)
        )

    def look_up(self, name: str) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.look_up(name)

    def focus_search(self) -> None:
        box = (self.search.box, self.units.filters.words, self.weapons.filters.words)[
            self.tabs.currentIndex()
        ]
        box.setFocus()
        box.selectAll()

    def _offer_games(self, chosen: str) -> None:
        refill(self.games, ((each.name, each.id) for each in self._catalogue.systems()), chosen)

    def _show_index(self) -> None:
        index = self.loader.index
        self._progress.setText(tr("Getting this game ready to search. You can type meanwhile."))
        self._busy.show()
        self.waiting.setVisible(index is None)
        self.search.look_in(index)
        for table in (self.units, self.weapons):
            table.look_in(index, self._faction)

    def _show_failure(self) -> None:
        self._progress.setText(tr("This game’s data could not be made ready to search."))
        self._busy.hide()

    def _read(self, page: CodexPage) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.view.go_on_to(page)
