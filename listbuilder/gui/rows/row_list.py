"""The list widget behind the catalogue, the force and the loadout.

Rows are painted, not built from widgets, so that showing a deep loadout takes under a frame.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QMetaMethod, QPoint, QRect, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from listbuilder.gui import theme
from listbuilder.gui.rows import row_painter
from listbuilder.gui.rows.row import Row
from listbuilder.gui.widgets import ENTER, ModelIndex, show_changes, styled, tip
from listbuilder.language import tr

_LIVE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_FOCUSED = QStyle.StateFlag.State_HasFocus.value
_SELECTED = QStyle.StateFlag.State_Selected.value
_HOVERED = QStyle.StateFlag.State_MouseOver.value
_TICKS = ("tick", "radio")
_STEPS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
_ARROWS: dict[int, int] = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}
_UP_AND_DOWN: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_STAYING = (
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.PopupFocusReason,
)
"""A click, or the focus coming back from a dialog or menu, asks for no other row."""
_ACCEPT = (*ENTER, Qt.Key.Key_Space)


class RowList(QListWidget):
    """Its signals carry the Row, and come only from what the user does."""

    moved_to = Signal(object)
    triggered = Signal(object)
    stepped = Signal(object, int)
    sized = Signal(int)
    """One of the buttons of a `sizes` control was chosen."""
    left_sideways = Signal(int)
    ran_out = Signal(int)
    """An arrow was pressed on the last row (1) or on the first (-1)."""
    tabbed_into = Signal(object)
    menu_wanted = Signal(QPoint)

    def __init__(self, name: str, *, one_click: bool = False) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.one_click = one_click
        """Whether it is a set of controls, not of things to select."""
        self._targets: Collection[Any] = ()
        self._updating = False
        self._pressed: Row | None = None
        self._typing_until = 0.0
        styled(self, "bare").setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(14)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.currentRowChanged.connect(self._on_moved)

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Touches only the rows that differ, and stays on the same key where it can."""
        current, old = self.current(), list[Row | None](self.rows)
        # Items come and go where the names first differ, so that those below need no change.
        pairs = enumerate(zip(self.rows, rows, strict=False))
        at = next((i for i, (a, b) in pairs if a.text != b.text), min(len(old), len(rows)))
        self.rows, self._updating = rows, True
        if (more := len(rows) - len(old)) < 0:
            self.model().removeRows(at, -more)
            del old[at : at - more]
        elif more:
            self.insertItems(at, [""] * more)
            old[at:at] = [None] * more
        changed = []
        resized = []
        with QSignalBlocker(self.model()):
            for index, (was, row) in enumerate(zip(old, rows, strict=True)):
                if was is None or (row != was and _without_key(row) != _without_key(was)):
                    _describe(self.item(index), row, was)
                    changed.append(index)
                    if was is None or (was.height, was.paragraph) != (row.height, row.paragraph):
                        resized.append(index)
        self._fit(resized)
        show_changes(self, changed)
        # Left until the painting, a scroll bar that comes or goes would have it all done twice.
        self.executeDelayedItemsLayout()
        self._updating = False
        if current and self.current() != current:
            self.go_to(current.key)
            if (now := self.current()) and now.number != current.number:
                self._announce_change()

    def _fit(self, places: Sequence[int]) -> None:
        width = _unzoomed_width(self.viewport().width())
        with QSignalBlocker(self.model()):
            for index in places:
                self.item(index).setSizeHint(QSize(1, _height(self.rows[index], width)))
        if places:
            self.scheduleDelayedItemsLayout()

    def _announce_change(self) -> None:
        """Qt tells screen readers only when the keyboard moves to another row."""
        event = QAccessibleEvent(self, QAccessible.Event.NameChanged)
        event.setChild(self.currentRow())
        QAccessible.updateAccessibility(event)

    def mark_targets(self, keys: Collection[Any]) -> None:
        """Outlines the rows on which what is being dragged can be dropped."""
        self._targets = keys
        self.viewport().update()

    def is_target(self, row: Row) -> bool:
        return row.key in self._targets

    def current(self) -> Row | None:
        index = self.currentRow()
        row = self.rows[index] if 0 <= index < len(self.rows) else None
        return row if row and row.key is not None else None

    def index_of(self, key: Any) -> int:
        found = (i for i, row in enumerate(self.rows) if row.key == key and key is not None)
        return next(found, -1)

    def go_to(self, key: Any) -> bool:
        """Selects the row with the key, or none, and signals nothing."""
        index = self.index_of(key)
        self._updating = True
        self.setCurrentRow(index)
        self._updating = False
        return index >= 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A selected row stays in sight when the problems below take more room."""
        if event.size().width() != event.oldSize().width():
            self._fit([index for index, row in enumerate(self.rows) if row.paragraph])
        super().resizeEvent(event)
        if 0 <= self.visualRect(self.currentIndex()).top() < event.oldSize().height():
            self.scrollTo(self.currentIndex())

    def go_to_first(self) -> None:
        self.setCurrentRow(min(self._selectable(), default=-1))

    def go_to_last(self) -> None:
        self.setCurrentRow(max(self._selectable(), default=-1))

    def in_sight(self) -> list[Row]:
        top = self.verticalScrollBar().value()
        bottom, y, seen = top + self.viewport().height(), 0, []
        width = _unzoomed_width(self.viewport().width())
        for row in self.rows:
            if y >= bottom:
                break
            y += _height(row, width)
            if y > top:
                seen.append(row)
        return seen

    def content_height(self, width: int) -> int:
        return sum(_height(row, _unzoomed_width(width)) for row in self.rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row, key = self.current(), event.key()
        if row and row.sizes and (by := (_STEPS | _ARROWS).get(key)):
            beyond = [size for size in row.sizes[::by] if (size - row.number) * by > 0]
            self.sized.emit(beyond[0] if beyond else row.number)
        elif row and (key in _STEPS or (key in _ARROWS and row.control == "stepper")):
            self.stepped.emit(row, (_STEPS | _ARROWS)[key])
        elif key in _ARROWS:
            self.left_sideways.emit(_ARROWS[key])
        elif key == Qt.Key.Key_Space and time.monotonic() < self._typing_until:
            self.keyboardSearch(" ")
        elif row and key in _ACCEPT and self._has_an_action():
            self.triggered.emit(row)
        else:
            self._typing_until = 0.0
            super().keyPressEvent(event)
            if key in _UP_AND_DOWN and self.current() == row:
                self.ran_out.emit(_UP_AND_DOWN[key])

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would put the keyboard on the first row without marking it."""
        if event.reason() in _STAYING:
            self.update(self.currentIndex())
            return
        super().focusInEvent(event)
        if event.reason() in _TABS and (row := self.current()):
            self.currentItem().setSelected(True)
            self.tabbed_into.emit(row)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Only the current row shows the focus, and Qt would repaint them all."""
        self.update(self.currentIndex())

    def keyboardSearch(self, search: str) -> None:
        """While a name is being typed, a space is part of it."""
        self._typing_until = time.monotonic() + QApplication.keyboardInputInterval() / 1000
        super().keyboardSearch(search)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row, step = self._under(event)
        self._pressed = row
        if row and row.sizes:
            self.go_to(row.key)
            rect, point = self.visualRect(self.currentIndex()), event.position().toPoint()
            size = row_painter.size_at(row, _unzoomed(rect), point / theme.zoom())
            self.sized.emit(size or row.number)
            return
        if row and step:
            self.go_to(row.key)
            self.stepped.emit(row, step)
            return
        again = row is not None and row == self.current()
        super().mousePressEvent(event)
        if row and (self.one_click or row.style == "link") and row.control != "stepper":
            self.triggered.emit(row)
        elif again:
            self.moved_to.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing to a row that came under the pointer only after the first click."""
        row, step = self._under(event)
        first = self._pressed
        if not (row and first and (row.key, row.text) == (first.key, first.text)):
            return
        if row.style == "link" and not self.one_click:
            return
        if step or self.one_click:
            self.mousePressEvent(event)
        else:
            self.triggered.emit(row)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def _selectable(self) -> list[int]:
        return [index for index, row in enumerate(self.rows) if row.key is not None]

    def _has_an_action(self) -> bool:
        """Without one, Enter is left to the dialog's main button."""
        return self.isSignalConnected(QMetaMethod.fromSignal(self.triggered))

    def _under(self, event: QMouseEvent) -> tuple[Row | None, int]:
        point = event.position().toPoint()
        index = self.indexAt(point)
        row = self.rows[index.row()] if index.isValid() else None
        if row is None or row.key is None or event.button() != Qt.MouseButton.LeftButton:
            return None, 0
        return row, row_painter.step_at(
            row, _unzoomed(self.visualRect(index)), point / theme.zoom()
        )

    def _on_moved(self) -> None:
        if not self._updating and (row := self.current()):
            self.moved_to.emit(row)


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        owner = self.parent()
        assert isinstance(owner, RowList)
        row, state = owner.rows[index.row()], option.state.value
        live = row.key is not None
        focused = live and bool(state & _FOCUSED)
        rect = _unzoomed(option.rect)
        painter.save()
        painter.scale(theme.zoom(), theme.zoom())
        row_painter.paint(
            painter,
            row,
            rect,
            chosen=focused if owner.one_click else bool(state & _SELECTED),
            hovered=live and bool(state & _HOVERED),
            focused=focused,
        )
        if owner.is_target(row):
            row_painter.outline(painter, rect)
        painter.restore()

    def editorEvent(self, event: QEvent, *_: object) -> bool:
        """Qt must not tick a row itself: its tick only follows the list."""
        return False

    def helpEvent(
        self,
        event: QHelpEvent,
        view: QAbstractItemView,
        option: QStyleOptionViewItem,
        index: ModelIndex,
    ) -> bool:
        assert isinstance(view, RowList)
        row = view.rows[index.row()] if index.isValid() else Row("")
        lines = (row.text, row.detail, row.hint) if row.key is not None else ()
        QToolTip.showText(
            event.globalPos(), tip("\n".join(filter(None, lines))), view.viewport(), option.rect
        )
        return True


def _height(row: Row, unzoomed_width: int) -> int:
    return theme.zoomed(row_painter.height(row, unzoomed_width))


def _unzoomed_width(width: int) -> int:
    return _unzoomed(QRect(0, 0, width, 1)).width()


def _without_key(row: Row) -> Row:
    return replace(row, key=row.key is None)


def _unzoomed(rect: QRect) -> QRect:
    if theme.zoom() == 1:
        return rect
    return QRect(rect.topLeft() / theme.zoom(), rect.size() / theme.zoom())


def _describe(item: QListWidgetItem, row: Row, was: Row | None) -> None:
    """Gives Qt what it needs for typing ahead and screen readers."""
    if was is None or (was.key is None, was.control) != (row.key is None, row.control):
        flags = _LIVE | Qt.ItemFlag.ItemIsUserCheckable if row.control in _TICKS else _LIVE
        item.setFlags(Qt.ItemFlag.NoItemFlags if row.key is None else flags)
    if was and was.control in _TICKS:
        item.setData(Qt.ItemDataRole.CheckStateRole, None)
    state = ""
    if row.control in _TICKS:
        item.setCheckState(Qt.CheckState.Checked if row.number else Qt.CheckState.Unchecked)
        state = tr("chosen") if row.number else tr("not chosen")
    elif row.control in ("stepper", "sizes"):
        state = str(row.number)
    words = (row.text, row.lead, state, row.aside, row.detail, row.trail, row.hint or row.paragraph)
    item.setText(", ".join(word for word in words if word))
