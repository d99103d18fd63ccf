"""The table of models and their numbers."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QHeaderView,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from listbuilder.gui import theme
from listbuilder.gui.tables import CENTRED, LEFT, Role, TableModel, plain_table
from listbuilder.gui.widgets import ModelIndex, named
from listbuilder.language import tr
from listbuilder.library.collection import MOST_MODELS, STAGES, Collection, Holding
from listbuilder.library.csv_rows import titles

NAME, OWNED, BUILT, PAINTED, WANTED, LACKING = range(6)
_EDITABLE = dict(zip((OWNED, BUILT, PAINTED), STAGES, strict=True))


def to_do(buy: int, build: int, paint: int) -> str:
    steps = (
        (buy, tr("{n} to buy", n=buy)),
        (build, tr("{n} to build", n=build)),
        (paint, tr("{n} to paint", n=paint)),
    )
    return " · ".join(text for number, text in steps if number)


class Holdings(TableModel[str]):
    edited = Signal(str, str, int)
    """The model's name, the stage and the number."""

    def __init__(self, parent: QWidget) -> None:
        _, *own = titles().values()
        super().__init__(parent, (*own, tr("In this list"), tr("Still needed")))
        self._game, self._collection = "", Collection()
        self._wanted: Mapping[str, int] = {}

    def show_names(self, game: str, names: list[str], wanted: Mapping[str, int]) -> None:
        self._game, self._wanted = game, wanted
        self.show_rows(names)

    def show_numbers(self, collection: Collection) -> None:
        self._collection = collection
        if self.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.rows) - 1, LACKING))

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT if column in (NAME, LACKING) else CENTRED

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in _EDITABLE else flags

    def data(self, index: ModelIndex, role: int = 0) -> Any:
        if role == Role.TextAlignmentRole:
            return self.alignment(index.column())
        if role not in (Role.DisplayRole, Role.EditRole, Role.ForegroundRole):
            return None
        name = self.rows[index.row()]
        value = self._cells(name, self._collection.holding(self._game, name))[index.column()]
        if role == Role.ForegroundRole:
            return None if value else QColor(theme.colours().dim)
        return value

    def setData(self, index: ModelIndex, value: Any, role: int = 2) -> bool:
        self.edited.emit(self.rows[index.row()], _EDITABLE[index.column()], value)
        return True

    def _cells(self, name: str, holding: Holding) -> tuple[str | int, ...]:
        wanted = self._wanted.get(name, 0)
        lacking = (to_do(*holding.lacking(wanted)) or tr("Ready")) if wanted else ""
        return name, holding.owned, holding.built, holding.painted, wanted or "", lacking


class HoldingsTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        plain_table(self, tr("Models"), 30)
        self.holdings = Holdings(self)
        self.setModel(self.holdings)
        self.setItemDelegate(_SpinBoxDelegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        header = self.horizontalHeader()
        header.setDefaultSectionSize(96)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(LACKING, 250)
        self.clicked.connect(self._edit_number)

    def finish_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

    def _edit_number(self, index: QModelIndex) -> None:
        if index.column() in _EDITABLE and self.state() != QTableView.State.EditingState:
            self.edit(index)


class _SpinBoxDelegate(QStyledItemDelegate):
    def createEditor(
        self, parent: QWidget, option: QStyleOptionViewItem, index: ModelIndex
    ) -> QWidget:
        box = QSpinBox(parent, maximum=MOST_MODELS)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        model = index.model()
        column = model.headerData(index.column(), Qt.Orientation.Horizontal)
        return named(box, f"{model.index(index.row(), NAME).data()}, {column}")
