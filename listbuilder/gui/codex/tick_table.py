"""The view of a listing. It paints its lines itself, as asking the model for every role of every
cell would take longer than a keystroke may."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTableView

from listbuilder.gui import theme
from listbuilder.gui.codex.table_model import NAME, ListingModel
from listbuilder.gui.tables import CENTRED, LEFT, plain_table
from listbuilder.gui.widgets import ENTER

_ROW_HEIGHT, _PAD, _BOX, _TICK_WIDTH = 28, 8, 15, 32
_AT_THE_END = Qt.TextElideMode.ElideRight
_LONGEST_SHOWN = 300


class TickTable(QTableView):
    opened = Signal(object)
    """Carries the page of the line."""

    def __init__(self, model: ListingModel, name: str) -> None:
        super().__init__()
        self._model = model
        plain_table(self, name, _ROW_HEIGHT)
        self.setModel(model)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(True)
        self.sortByColumn(NAME, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = self.currentIndex().row()
        if place >= 0 and event.key() in ENTER:
            self.opened.emit(self._model.rows[place].page)
        elif place >= 0 and event.key() == Qt.Key.Key_Space:
            self._model.toggle(self._model.rows[place])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if (place := self._row_clicked(event)) >= 0 and self._is_on_a_box(event):
            self._model.toggle(self._model.rows[place])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._is_on_a_box(event):
            self.mousePressEvent(event)
        elif (place := self._row_clicked(event)) >= 0:
            self.opened.emit(self._model.rows[place].page)

    def paintEvent(self, event: QPaintEvent) -> None:
        model, colours, width = self._model, theme.colours(), self.viewport().width()
        text, muted, rule = QColor(colours.text), QColor(colours.muted), QColor(colours.hover)
        columns = [
            (
                place,
                self.columnViewportPosition(place),
                self.columnWidth(place),
                model.is_stat(place),
            )
            for place in range(model.columnCount())
        ]
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        current, metrics = self.currentIndex().row(), self.fontMetrics()
        with QPainter(self.viewport()) as painter:
            for place in range(first, last + 1 or len(model.rows)) if first >= 0 else ():
                line, y = model.rows[place], self.rowViewportPosition(place)
                if place == current:
                    painter.fillRect(0, y, width, _ROW_HEIGHT, QColor(colours.chosen))
                    if self.hasFocus():
                        painter.fillRect(0, y, 3, _ROW_HEIGHT, QColor(colours.accent))
                painter.fillRect(0, y + _ROW_HEIGHT - 1, width, 1, rule)
                _paint_box(painter, QPoint(columns[NAME][1], y), line in model.ticked)
                for column, x, room, is_stat in columns:
                    if not (words := model.text(line, column)):
                        continue
                    painter.setPen(text if is_stat or column == NAME else muted)
                    if is_stat:
                        painter.drawText(x, y, room, _ROW_HEIGHT, CENTRED, words)
                        continue
                    indent = _TICK_WIDTH if column == NAME else _PAD
                    cell = QRect(x + indent, y, room - indent, _ROW_HEIGHT)
                    cut = metrics.elidedText(words[:_LONGEST_SHOWN], _AT_THE_END, cell.width())
                    painter.drawText(cell, LEFT, cut)

    def _row_clicked(self, event: QMouseEvent) -> int:
        is_left = event.button() == Qt.MouseButton.LeftButton
        return self.rowAt(int(event.position().y())) if is_left else -1

    def _is_on_a_box(self, event: QMouseEvent) -> bool:
        return event.position().x() - self.columnViewportPosition(NAME) < _TICK_WIDTH


def _paint_box(painter: QPainter, corner: QPoint, is_ticked: bool) -> None:
    colours = theme.colours()
    box = QRectF(corner.x() + _PAD + 0.5, corner.y() + (_ROW_HEIGHT - _BOX) / 2, _BOX, _BOX)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(colours.button if is_ticked else colours.dim))
    painter.setBrush(QColor(colours.button if is_ticked else colours.panel))
    painter.drawRoundedRect(box, 4, 4)
    if is_ticked:
        painter.setPen(QPen(QColor("white"), 2))
        painter.drawPolyline(
            [box.topLeft() + QPointF(*at) for at in ((4, 8), (6.5, 11), (11, 4.5))]
        )
