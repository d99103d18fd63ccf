"""The table of the library's lists."""

from collections.abc import Callable
from itertools import groupby
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QDateTime,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from listbuilder.alphabet import alphabetical
from listbuilder.gui import theme
from listbuilder.gui.rows.row_painter import write_cut
from listbuilder.gui.tables import Role, TableModel, plain_table
from listbuilder.gui.widgets import ENTER, ModelIndex, tip
from listbuilder.language import tr
from listbuilder.library import index
from listbuilder.library.disk import stem_for
from listbuilder.library.index import Summary

_TEXT, _TIP = int(Role.DisplayRole), int(Role.ToolTipRole)
_FONT = int(Role.FontRole)
_PADDING = 8
NAME, GAME, FACTION, SIZE, VERDICT, TAGS, RECORD, CHANGED = range(8)
_BOLD = NAME, VERDICT


class Column(NamedTuple):
    title: str
    width: int
    text: Callable[[Summary], str]
    order: Callable[[Summary], Any]


def time_label(seconds: float) -> str:
    when, locale = QDateTime.fromSecsSinceEpoch(int(seconds)), QLocale()
    clock = locale.toString(when.time(), "HH:mm")
    days = when.daysTo(QDateTime.currentDateTime())
    if days in (0, 1):
        return tr("Yesterday {time}", time=clock) if days else tr("Today {time}", time=clock)
    day = locale.toString(when.date(), tr("d MMM yyyy"))
    return f"{day} {clock}"


def verdict(summary: Summary) -> str:
    if summary.state == index.WAITING:
        return tr("Checking…")
    if summary.state == index.UNREADABLE:
        return tr("Cannot be read")
    if summary.state == index.NOT_INSTALLED:
        return tr("Game not installed")
    said = summary.verdict
    return tr("{verdict} · data changed", verdict=said) if summary.repriced else said


def _title(summary: Summary) -> str:
    """The list's name, with its file's name if that differs, to tell namesakes apart."""
    stem = summary.file.rpartition(".")[0]
    if stem in (summary.name, stem_for(summary.name)):
        return summary.name
    return stem if stem.startswith(summary.name) else f"{summary.name} ({stem})"


def _severity(summary: Summary) -> tuple[object, ...]:
    return summary.state, summary.errors, summary.outcome, summary.repriced


def _columns() -> tuple[Column, ...]:
    def tags(summary: Summary) -> str:
        return ", ".join(summary.tags)

    def record(summary: Summary) -> str:
        return "–".join(map(str, summary.record)) if any(summary.record) else ""

    def size(summary: Summary) -> str:
        return " · ".join(filter(None, (summary.size, summary.format)))

    return (
        Column(tr("Name"), 0, _title, lambda s: alphabetical(_title(s))),
        Column(tr("Game"), 130, lambda s: s.game, lambda s: alphabetical(f"{s.game} {s.faction}")),
        Column(tr("Faction"), 190, lambda s: s.faction, lambda s: alphabetical(s.faction)),
        Column(tr("Size"), 190, size, lambda s: s.amount),
        Column(tr("Verdict"), 240, verdict, _severity),
        Column(tr("Tags"), 120, tags, lambda s: (not s.tags, alphabetical(tags(s)))),
        Column(tr("W–D–L"), 90, record, lambda s: (s.record[0] - s.record[2], s.record)),
        Column(tr("Changed"), 145, lambda s: time_label(s.modified), lambda s: s.modified),
    )


class ListModel(TableModel[Summary]):
    def __init__(self, parent: QTableView) -> None:
        self.columns = _columns()
        super().__init__(parent, [column.title for column in self.columns])

    def data(self, cell: ModelIndex, role: int = _TEXT) -> Any:
        if role == _TEXT:
            return self.columns[cell.column()].text(self.rows[cell.row()])
        if role == _FONT:
            return theme.font(bold=True) if cell.column() in _BOLD else None
        if role == _TIP:
            summary = self.rows[cell.row()]
            if cell.column() == VERDICT:
                return tip("\n".join((verdict(summary), *summary.sentences)))
            if cell.column() == RECORD:
                won, drawn, lost = summary.record
                return tip(
                    tr("Won {won}, drawn {drawn}, lost {lost}", won=won, drawn=drawn, lost=lost)
                )
            return tip(summary.file if cell.column() == NAME else self.data(cell))
        return None


def _colour(summary: Summary, column: int) -> str:
    colours = theme.colours()
    if column == FACTION and summary.colour:
        return theme.readable(summary.colour).name()
    if column == VERDICT and summary.state == index.JUDGED:
        fine = colours.warning if summary.repriced or summary.outcome != "legal" else colours.good
        return colours.error if summary.errors else fine
    if column == VERDICT and summary.state == index.UNREADABLE:
        return colours.error
    return colours.muted if column in (VERDICT, TAGS, CHANGED) else colours.text


class _ListCells(QStyledItemDelegate):
    """Qt would ask the model seven things for each cell, and the style sheet more."""

    def __init__(self, lists: ListModel) -> None:
        super().__init__(lists)
        self._lists = lists

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, cell: ModelIndex) -> None:
        summary, column, area = self._lists.rows[cell.row()], cell.column(), option.rect
        colours, chosen = theme.colours(), QStyle.StateFlag.State_Selected in option.state
        if chosen:
            painter.fillRect(area, QColor(colours.chosen))
        painter.fillRect(area.adjusted(0, area.height() - 1, 0, 0), QColor(colours.hover))
        if text := self._lists.columns[column].text(summary).replace("\n", " "):
            ink = colours.text if chosen else _colour(summary, column)
            inside = area.adjusted(_PADDING, 0, -_PADDING, 0)
            write_cut(painter, inside, text, (theme.zoomed(15), column in _BOLD), ink)


class ListTable(QTableView):
    typed = Signal(str)
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        plain_table(self, tr("Your lists"), 34)
        self.lists = ListModel(self)
        self.summaries: list[Summary] = []
        self._wanted: Callable[[Summary], bool] = lambda _: True
        self.setModel(self.lists)
        self.setItemDelegate(_ListCells(self.lists))
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(90)
        for place, column in enumerate(self.lists.columns):
            header.resizeSection(place, column.width)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(CHANGED, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(lambda: self.show_lists(self.summaries))
        # A click on a heading sorts; it would also select the column, cell by cell.
        header.sectionPressed.disconnect()
        self.doubleClicked.connect(lambda: self.chosen.emit())

    @property
    def selected(self) -> list[Summary]:
        ranges = self.selectionModel().selection()
        spans = map(ranges.at, range(ranges.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.lists.rows[row] for row in sorted(rows)]

    def show_lists(self, summaries: list[Summary]) -> None:
        header = self.horizontalHeader()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        order = self.lists.columns[header.sortIndicatorSection()].order
        by_file = sorted(summaries, key=lambda each: each.file)
        self.summaries = sorted(by_file, key=order, reverse=descending)
        self.filter(self._wanted)

    def filter(self, wanted: Callable[[Summary], bool]) -> None:
        self._wanted, model = wanted, self.lists
        rows = list(filter(wanted, self.summaries))
        if [each.file for each in rows] == [each.file for each in model.rows]:
            model.rows = rows
            self.viewport().update()
            return
        files, place = {each.file for each in self.selected}, self.currentIndex().row()
        scrolled = self.verticalScrollBar().value()
        model.show_rows(rows)
        self.updateGeometries()
        if not self.select(files) and rows:
            self.select({rows[max(0, min(place, len(rows) - 1))].file})
        self.verticalScrollBar().setValue(scrolled)

    def select(self, files: set[str]) -> bool:
        model, flag = self.lists, QItemSelectionModel.SelectionFlag
        rows = [row for row, each in enumerate(model.rows) if each.file in files]
        selection = QItemSelection()
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(model.index(span[0], NAME), model.index(span[-1], CHANGED))
        if rows:
            self.selectionModel().setCurrentIndex(model.index(rows[0], NAME), flag.NoUpdate)
            self.selectionModel().select(selection, flag.ClearAndSelect)
        return bool(rows)

    def keyboardSearch(self, search: str) -> None:
        self.typed.emit(search)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.chosen.emit()
        else:
            super().keyPressEvent(event)
