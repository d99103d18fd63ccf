"""What the window's tables share: their look, their model, and sorting from a menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QMenu, QTableView

from listbuilder.gui.theme import zoomed
from listbuilder.gui.widgets import ModelIndex, literal, named, styled

_Row = TypeVar("_Row")
_ROOT = QModelIndex()
Role = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRED = Qt.AlignmentFlag.AlignCenter


class TableModel(QAbstractTableModel, Generic[_Row]):
    """A row for each value and a column for each title. A subclass gives the cells."""

    def __init__(self, parent: QObject | None, titles: Sequence[str] = ()) -> None:
        super().__init__(parent)
        self.titles = titles
        self.rows: list[_Row] = []

    def show_rows(self, rows: list[_Row], titles: Sequence[str] = ()) -> None:
        self.beginResetModel()
        self.rows, self.titles = rows, titles or self.titles
        self.endResetModel()

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT

    def rowCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.titles[section]
        return self.alignment(section) if role == Role.TextAlignmentRole else None


def plain_table(table: QTableView, name: str, row_height: int) -> None:
    """Rows of one line, of which one is selected, with no grid or numbers. Tab leaves it."""
    named(styled(table, "lists"), name)
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setTabKeyNavigation(False)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(zoomed(row_height))
    table.horizontalHeader().setHighlightSections(False)


def add_sorting(menu: QMenu, table: QTableView, titles: Sequence[str]) -> None:
    """A line for each column, since the keyboard cannot sort by a table's header."""

    def sort(column: int) -> None:
        header, up = table.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, up)
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if again else up)

    for column, title in enumerate(titles):
        menu.addAction(literal(title), partial(sort, column))
