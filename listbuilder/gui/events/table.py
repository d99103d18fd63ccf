"""The table of an event's entries."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from listbuilder.alphabet import alphabetical
from listbuilder.events.entries import EventEntry, Status, worst_first
from listbuilder.gui import theme
from listbuilder.gui.tables import Role, TableModel, plain_table
from listbuilder.gui.widgets import ModelIndex, tip
from listbuilder.language import tr, trn

PLAYER, FACTION, SIZE, VERDICT, REMARKS = range(5)
_WIDTHS = {PLAYER: 140, FACTION: 160}
_ROWS_MEASURED = 40


def status_colour(status: Status) -> str:
    colours = theme.colours()
    if status in ("legal", "accepted"):
        return colours.good
    return colours.warning if status == "unconfirmed" else colours.error


def cells(entry: EventEntry) -> tuple[str, ...]:
    remarks = [entry.latest.accepted] if entry.status == "accepted" else entry.problems()[:1]
    if entry.missing:
        remarks.append(trn("{n} list to come", "{n} lists to come", entry.missing))
    if entry.former_faction:
        remarks.insert(0, tr("Was {faction}", faction=entry.former_faction))
    elif entry.versions[1:]:
        remarks.insert(0, tr("Version {number}", number=len(entry.versions)))
    player = entry.player if entry.number == 1 else f"{entry.player} · {entry.number}"
    return player, entry.judged.faction, entry.size, entry.headline, " · ".join(remarks)


class EntryModel(TableModel[EventEntry]):
    renamed = Signal(object, str)
    """Carries the entry, and the name that was typed for its player."""

    def flags(self, cell: ModelIndex) -> Qt.ItemFlag:
        flags = super().flags(cell)
        return flags | Qt.ItemFlag.ItemIsEditable if cell.column() == PLAYER else flags

    def data(self, cell: ModelIndex, role: int = 0) -> Any:
        entry, column = self.rows[cell.row()], cell.column()
        if role == Role.DisplayRole:
            return " ".join(cells(entry)[column].split())
        if role == Role.EditRole:
            return entry.player
        if role == Role.ToolTipRole:
            return tip(cells(entry)[column])
        if role == Role.FontRole and column in (PLAYER, VERDICT):
            return theme.font(bold=True)
        if role != Role.ForegroundRole:
            return None
        if column == FACTION and entry.judged.colour:
            return theme.readable(entry.judged.colour)
        inks = {VERDICT: status_colour(entry.status), REMARKS: theme.colours().muted}
        return QColor(inks[column]) if column in inks else None

    def setData(self, cell: ModelIndex, value: Any, role: int = 0) -> bool:
        self.renamed.emit(self.rows[cell.row()], str(value))
        return True


class EntryTable(QTableView):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        titles = tr("Player"), tr("Faction"), tr("Size"), tr("Verdict"), tr("Remarks")
        self.entries = EntryModel(self, titles)
        self.setModel(self.entries)
        plain_table(self, tr("Entries"), 32)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        header = self.horizontalHeader()
        header.setSectionResizeMode(REMARKS, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            header.resizeSection(column, theme.zoomed(width))
        header.moveSection(VERDICT, 1)  # A narrow window still shows it.
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSortIndicator(VERDICT, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSectionsClickable(True)
        header.sortIndicatorChanged.connect(lambda: self.show_entries(self.entries.rows))
        self.selectionModel().currentRowChanged.connect(self.moved)

    @property
    def chosen(self) -> EventEntry | None:
        row = self.currentIndex().row()
        return self.entries.rows[row] if row >= 0 else None

    def show_entries(self, entries: list[EventEntry]) -> None:
        """It stays on the same entry where it can, and otherwise on the same row."""
        header, rows = self.horizontalHeader(), worst_first(entries)
        if (column := header.sortIndicatorSection()) == SIZE:
            rows.sort(key=lambda entry: entry.amount or 0)
        elif column != VERDICT:
            rows.sort(key=lambda entry: alphabetical(cells(entry)[column]))
        if header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder:
            rows.reverse()
        kept = self.chosen.latest.entry if self.chosen else ""
        near = min(max(self.currentIndex().row(), 0), len(rows) - 1)
        self.entries.show_rows(rows)
        for fitted in (SIZE, VERDICT):
            self.resizeColumnToContents(fitted)
        self.selectRow(next((n for n, e in enumerate(rows) if e.latest.entry == kept), near))
        self.moved.emit()
