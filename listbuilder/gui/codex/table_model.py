"""A listing as a Qt table: sorted by any column, with a tick on each line."""

from typing import Any

from PySide6.QtCore import Qt, Signal

from listbuilder.alphabet import alphabetical
from listbuilder.codex.listing import ListingLine, StatListing, by_stat
from listbuilder.gui.tables import CENTRED, LEFT, Role, TableModel
from listbuilder.gui.widgets import ModelIndex, tip
from listbuilder.language import term, tr

NAME, KIND, FIRST_STAT = range(3)
MOST_TICKED = 8
_TEXT, _TICK, _TIP = Role.DisplayRole, Role.CheckStateRole, Role.ToolTipRole


class ListingModel(TableModel[ListingLine]):
    ticks_changed = Signal()

    def __init__(self) -> None:
        super().__init__(None)
        self.stats: tuple[str, ...] = ()
        self.ticked: list[ListingLine] = []
        """They stay ticked while a filter hides them."""
        self._unsorted: list[ListingLine] = []
        self.sort(NAME)

    def show_listing(self, listing: StatListing) -> None:
        self.stats, self._unsorted = listing.columns, list(listing.lines)
        self.show_rows(
            self._sorted(), (tr("Name"), tr("Kind"), *map(term, self.stats), tr("Rules"))
        )

    def toggle(self, line: ListingLine) -> None:
        """One too many drops the one that was ticked first."""
        others = [each for each in self.ticked if each != line]
        self.tick(others if line in self.ticked else [*others, line][-MOST_TICKED:])

    def tick(self, lines: list[ListingLine]) -> None:
        self.ticked = lines
        if self.rows:
            self.dataChanged.emit(self.index(0, NAME), self.index(len(self.rows) - 1, NAME))
        self.ticks_changed.emit()

    def is_stat(self, column: int) -> bool:
        return 0 <= column - FIRST_STAT < len(self.stats)

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return CENTRED if self.is_stat(column) else LEFT

    def data(self, index: ModelIndex, role: int = _TEXT) -> Any:
        if role == _TEXT:
            return self.text(self.rows[index.row()], index.column())
        if role == _TICK and index.column() == NAME:
            is_ticked = self.rows[index.row()] in self.ticked
            return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
        return tip(self.data(index)) if role == _TIP else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self.show_listing(StatListing(self.stats, tuple(self._unsorted)))

    def _sorted(self) -> list[ListingLine]:
        column, descending = self._order[0], self._order[1] == Qt.SortOrder.DescendingOrder
        if self.is_stat(column):
            return by_stat(self._unsorted, self.stats[column - FIRST_STAT], descending=descending)
        if column == NAME:  # A listing comes in this order.
            return self._unsorted[:: -1 if descending else 1]
        return sorted(
            self._unsorted,
            key=lambda line: alphabetical(self.text(line, column)),
            reverse=descending,
        )

    def text(self, line: ListingLine, column: int) -> str:
        if column < FIRST_STAT:
            return line.name if column == NAME else line.caption
        if not self.is_stat(column):
            return ", ".join(line.rules)
        figure = line.figures.get(self.stats[column - FIRST_STAT])
        return figure.text if figure else ""
