"""Cards in rows that fill the width. A click, Space or Enter takes one or puts it back."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from listbuilder.gui.rack.tile import Tile, height_of, paint_tile
from listbuilder.gui.rule_links import add_look_ups
from listbuilder.gui.widgets import ENTER, ModelIndex, named, passing_menu, show_changes, styled
from listbuilder.language import tr

_NARROWEST = 226
_STEPS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Gallery(QListWidget):
    stepped = Signal(object, int)
    """Carries the Tile, and 1 to add a copy or -1 to remove one."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: Sequence[Tile] = ()
        named(styled(self, "bare"), tr("Cards"))
        self.setItemDelegate(_TileDelegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        # Always on, so that the number of columns does not depend on the number of rows.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(30)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self._toggle(self.tiles[index.row()]))

    def show_tiles(self, tiles: Sequence[Tile]) -> None:
        are_the_same = [each.offer for each in tiles] == [each.offer for each in self.tiles]
        before, self.tiles = self.tiles if are_the_same else (), tiles
        if not are_the_same:
            self.clear()
            self.addItems([""] * len(tiles))
            self._fit()
        changed = [at for at, tile in enumerate(tiles) if tile not in before[at : at + 1]]
        with QSignalBlocker(self.model()):
            for place in changed:
                self.item(place).setText(tiles[place].spoken)
        show_changes(self, changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = self._current()
        if tile and event.key() in (*ENTER, Qt.Key.Key_Space):
            self._toggle(tile)
        elif tile and event.key() in _STEPS:
            self.stepped.emit(tile, _STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt counts a press of any button as a click."""
        if event.button() == Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if tile := self._current():
            menu = passing_menu(self)
            menu.addAction(tr("Add a Copy"), lambda: self.stepped.emit(tile, 1))
            menu.addSeparator()
            add_look_ups(menu, self, tile.name, f"{tile.text}\n{tile.useless}")
            menu.popup(event.globalPos())

    def _current(self) -> Tile | None:
        return self.tiles[self.currentRow()] if self.currentRow() >= 0 else None

    def _toggle(self, tile: Tile) -> None:
        self.stepped.emit(tile, -1 if tile.taken else 1)

    def _fit(self) -> None:
        """The cards of a row are as tall as its tallest."""
        room = self.viewport().width() - 2
        across = max(1, room // _NARROWEST)
        width = room // across
        for first in range(0, len(self.tiles), across):
            in_row = self.tiles[first : first + across]
            size = QSize(width, max(height_of(tile, width) for tile in in_row))
            for place in range(first, first + len(in_row)):
                self.item(place).setSizeHint(size)
        self.scheduleDelayedItemsLayout()


class _TileDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        gallery = self.parent()
        assert isinstance(gallery, Gallery)
        paint_tile(
            painter,
            gallery.tiles[index.row()],
            option.rect,
            hovered=QStyle.StateFlag.State_MouseOver in option.state,
            focused=QStyle.StateFlag.State_HasFocus in option.state,
        )
