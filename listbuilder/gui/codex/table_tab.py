"""The table of a game's units or weapons, with the ticked ones' cards side by side."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.codex.listing import ListingLine, StatListing
from listbuilder.faces.face import Face
from listbuilder.gui.card_view import CardView
from listbuilder.gui.codex.filters import Filters
from listbuilder.gui.codex.table_model import FIRST_STAT, KIND, NAME, ListingModel
from listbuilder.gui.codex.tick_table import TickTable
from listbuilder.gui.jobs import Worker
from listbuilder.gui.rule_links import add_look_ups
from listbuilder.gui.tables import add_sorting
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    label,
    passing_menu,
    put_in,
    refill,
    row,
    scroller,
)
from listbuilder.language import term, tr

if TYPE_CHECKING:
    from listbuilder.codex.search import CodexIndex

What = Literal["units", "weapons"]
_NAME_WIDTH, _KIND_WIDTH, _CARD_WIDTH = 280, 220, 290
_SORT_ARROW = 34


class TableTab(QWidget):
    def __init__(self, what: What) -> None:
        super().__init__()
        self._what = what
        self._index: CodexIndex | None = None
        self._asked: object = None
        self._listing = StatListing()
        self._worker = Worker(self)
        self.cards: list[tuple[ListingLine, CardView]] = []
        self.filters, self.model = Filters(), ListingModel()
        self.table = TickTable(self.model, tr("Units") if what == "units" else tr("Weapons"))
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.status = label("", "muted")
        self.clear = button(tr("Untick all"), lambda: self.model.tick([]), "link")
        self._shelf, self._row = scroller("well"), row(STRETCH, margin=4, gap=4)
        put_in(self._shelf, frame(self._row, "bare"))
        self._panes = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._panes.addWidget(frame(row(self.table, margin=1)))
        self._panes.addWidget(self._shelf)
        below = row(self.status, STRETCH, self.clear)
        self.setLayout(column(self.filters, self._panes, below, margin=8, gap=6, grow=1))
        self.setFocusProxy(self.filters)
        self.filters.changed.connect(self._filter)
        self.filters.faction.currentIndexChanged.connect(self._read)
        self.model.ticks_changed.connect(self._show_cards)
        self._show_cards()

    @property
    def is_settled(self) -> bool:
        return self._worker.idle

    def look_in(self, index: "CodexIndex | None", faction: str) -> None:
        self._index, self._asked = index, None
        factions = index.game.system.factions if index else ()
        names = sorted(((term(f.name), f.id) for f in factions), key=lambda f: alphabetical(f[0]))
        refill(self.filters.faction, ((tr("Every faction"), ""), *names), faction)
        self.model.tick([])
        self.model.show_listing(StatListing())
        self._read()

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def _read(self) -> None:
        """Only while it is on show, since a large game's table takes a while."""
        asked = index, faction = self._index, self.filters.faction.currentData()
        if index and self.isVisible() and asked != self._asked:
            self._asked = asked
            self.status.setText(tr("Reading the game’s data…"))
            work = partial(_listing, index, self._what, faction)
            self._worker.ask(work, partial(self._show_listing, asked))

    def _show_listing(self, asked: object, listing: StatListing) -> None:
        if asked != self._asked:
            return
        self._listing = listing
        self.filters.offer(listing)
        metrics = self.table.fontMetrics()
        captions = {line.caption for line in listing.lines}
        widest = max(map(metrics.horizontalAdvance, captions), default=0)
        self.table.setColumnWidth(NAME, _NAME_WIDTH)
        self.table.setColumnWidth(KIND, min(_KIND_WIDTH, widest + _SORT_ARROW))
        for place, stat in enumerate(listing.columns, FIRST_STAT):
            texts = {line.figures[stat].text for line in listing.lines if stat in line.figures}
            widths = (metrics.horizontalAdvance(text) for text in (*texts, term(stat)))
            self.table.setColumnWidth(place, max(widths) + _SORT_ARROW)

    def _filter(self) -> None:
        kept = tuple(self.filters.kept())
        self.model.show_listing(self._listing._replace(lines=kept))
        self.status.setText(
            tr(
                "{shown} of {all}. Tick some to see their cards side by side, or double-click one "
                "to read about it.",
                shown=len(kept),
                all=len(self._listing.lines),
            )
        )

    def _show_cards(self) -> None:
        ticked, index = self.model.ticked, self._index
        for line, card in self.cards:
            if line not in ticked:
                card.hide()
                card.deleteLater()
        self.cards = [(line, card) for line, card in self.cards if line in ticked]
        for line in ticked[len(self.cards) :]:
            assert index
            card = CardView()
            card.setFixedWidth(_CARD_WIDTH)
            self._row.insertWidget(self._row.count() - 1, card)
            self.cards.append((line, card))
            work = partial(_faces, index, line, self.filters.faction.currentData())
            self._worker.ask(work, partial(self._show_faces, card))
        if ticked and self._shelf.isHidden():
            self._shelf.show()
            self._panes.setSizes([self.height(), 2 * self.height()])
        self._shelf.setVisible(bool(ticked))
        self.clear.setVisible(bool(ticked))

    def _show_faces(self, card: CardView, faces: list[Face]) -> None:
        if any(card is each for _, each in self.cards):
            card.show_faces(faces)
            self._shelf.ensureWidgetVisible(card)

    def _show_menu(self, point: QPoint) -> None:
        menu = passing_menu(self)
        if (cell := self.table.currentIndex()).isValid():
            line = self.model.rows[cell.row()]
            add_look_ups(menu, self, line.page.name, ", ".join(line.rules))
        add_sorting(menu.addMenu(tr("Sort By")), self.table, self.model.titles)
        menu.popup(self.table.viewport().mapToGlobal(point))


def _listing(index: "CodexIndex", what: What, faction: str) -> StatListing:
    from listbuilder.codex import tabulating

    return (tabulating.units if what == "units" else tabulating.weapons)(index, faction)


def _faces(index: "CodexIndex", line: ListingLine, faction: str) -> list[Face]:
    from listbuilder.codex.cards import line_faces

    return line_faces(index, line, faction)
