"""Boxes to type in, each of which reports a change to its form."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from listbuilder.catalogue.corrections.model import LONGEST_NAME
from listbuilder.gui.widgets import column, label, named

Changed = Callable[[], object]
WIDE = "wide"
"""A Qt property that makes a box two columns wide, even while it is empty."""
_ACROSS = 7
_CHARACTERS_TO_A_PLACE = 12
_CHARACTERS_TO_A_LINE = 85


def line_box(name: str, text: str, changed: Changed) -> QLineEdit:
    box = named(QLineEdit(maxLength=max(LONGEST_NAME, len(text))), name)
    box.setText(text)
    box.setCursorPosition(0)
    box.textChanged.connect(lambda: changed())
    return box


def text_box(name: str, text: str, changed: Changed) -> QPlainTextEdit:
    box = named(QPlainTextEdit(text, tabChangesFocus=True), name)
    lines = sum(len(line) // _CHARACTERS_TO_A_LINE + 1 for line in text.split("\n"))
    box.setFixedHeight(min(max(lines, 2), 8) * box.fontMetrics().lineSpacing() + 22)
    box.textChanged.connect(lambda: changed())
    return box


def captioned(caption: str, box: QWidget, *below: QWidget) -> QLayout:
    return column(label(caption, "heading"), box, *below, gap=1)


def in_rows(cells: Iterable[tuple[str, QWidget, QWidget | None]]) -> QGridLayout:
    """Each cell is a caption, a box and what goes below it. A long one spans two columns."""
    grid, place = QGridLayout(), 0
    for caption, box, below in cells:
        text = box.text() if isinstance(box, QLineEdit) else ""
        wordy = max(len(caption), len(text) + 2) > _CHARACTERS_TO_A_PLACE
        span = 2 if wordy or box.property(WIDE) else 1
        if place % _ACROSS + span > _ACROSS:
            place += 1
        cell = captioned(caption, box, *([below] if below else []))
        grid.addLayout(cell, place // _ACROSS, place % _ACROSS, 1, span, Qt.AlignmentFlag.AlignTop)
        place += span
    for across in range(_ACROSS):
        grid.setColumnStretch(across, 1)
    return grid


def tab_in_reading_order(layout: QLayout) -> None:
    """Qt tabs in order of creation, which puts a row added later after the dialog's buttons."""
    for first, second in pairwise(_stops(layout)):
        QWidget.setTabOrder(first, second)


def _stops(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        widget = widget.widget() if isinstance(widget, QScrollArea) else widget
        if inner := widget.layout() if widget else item.layout():
            yield from _stops(inner)
        elif widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
