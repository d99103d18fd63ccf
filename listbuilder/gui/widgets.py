"""Helpers that make ordinary widgets and layouts. Roles are styled in `art/style.qss`."""

import html
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    QTimer,
)
from PySide6.QtGui import QAction, QActionGroup, QFont, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from listbuilder.gui.theme import zoomed

_Widget = TypeVar("_Widget", bound=QWidget)
_Box = TypeVar("_Box", bound=QBoxLayout)
STRETCH = None
_Part = QWidget | QLayout | None
_Margin = int | tuple[int, int]
"""The same all round, or that at the sides and that at the top and bottom."""
_Grow = int | dict[int, int]
"""The place of the part that takes the spare room, or each such place with its share."""
ModelIndex = QModelIndex | QPersistentModelIndex
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_FEW = 6


def styled(widget: _Widget, role: str) -> _Widget:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def named(widget: _Widget, name: str) -> _Widget:
    widget.setAccessibleName(name)
    return widget


class _WheelGuard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget):
            event.ignore()
            return not watched.hasFocus()
        return False


def wheel_guarded(box: _Widget) -> _Widget:
    """For a form that scrolls: the wheel does not change a box that passes under the pointer."""
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.installEventFilter(_WheelGuard(box))
    return box


def label(
    text: str = "", role: str = "", *, wrap: bool = False, font: QFont | None = None
) -> QLabel:
    """Its text is never taken for HTML."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if font is not None:
        made.setFont(font)
    return styled(made, role)


def show_text(shown: QLabel, text: str) -> None:
    """Sets a label's text, and hides it while that is empty."""
    shown.setText(text)
    shown.setVisible(bool(text))


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading")


def literal(text: str) -> str:
    """For buttons, tabs and menus, where a lone `&` would mark a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For tooltips, which guess whether their text is HTML."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


class EnterButton(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the keyboard, not the dialog's main one."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, action: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = EnterButton(literal(text))
    made.setAutoDefault(False)
    if action:
        made.clicked.connect(lambda: action())
    return styled(made, role)


def row(*parts: _Part, margin: _Margin = 0, gap: int = 8, grow: _Grow = -1) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap, grow)


def column(*parts: _Part, margin: _Margin = 0, gap: int = 8, grow: _Grow = -1) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap, grow)


def frame(layout: QLayout, role: str = "panel", *, width: int = 0) -> QFrame:
    made = styled(QFrame(), role)
    made.setLayout(layout)
    if width:
        made.setFixedWidth(zoomed(width))
    return made


def scroller(role: str = "bare") -> QScrollArea:
    """A scroll area that takes no focus itself. Set its content with `put_in`."""
    made = styled(QScrollArea(widgetResizable=True), role)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def put_in(area: QScrollArea, content: QWidget) -> None:
    # setWidget would delete the old content at once, perhaps while its button is being clicked.
    if old := area.takeWidget():
        old.deleteLater()
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    made = QFormLayout(horizontalSpacing=14)
    for name, field in fields:
        made.addRow(label(name), named(field, name))
    return made


def search_box(hint: str) -> QLineEdit:
    return named(QLineEdit(clearButtonEnabled=True, placeholderText=hint), hint)


def narrow_combo(name: str) -> QComboBox:
    """A combo box that a long item does not widen."""
    policy = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
    return named(QComboBox(maxVisibleItems=20, sizeAdjustPolicy=policy), name)


def refill(box: QComboBox, items: Iterable[tuple[str, object]], chosen: object = None) -> None:
    """Gives it these texts and values, and stays on the same value where it can."""
    chosen = box.currentData() if chosen is None else chosen
    values = []
    with QSignalBlocker(box):
        box.clear()
        for text, value in items:
            box.addItem(text, value)
            values.append(value)
        box.setCurrentIndex(values.index(chosen) if chosen in values else 0)


def show_changes(view: QListWidget, places: Sequence[int]) -> None:
    """Repaints items that were changed while the model's signals were blocked.

    At each of those signals, Qt would lay out and repaint the whole list.
    """
    model = view.model()
    spans = [(places[0], places[-1])] if len(places) > _FEW else zip(places, places, strict=True)
    for first, last in spans:
        QAbstractItemView.dataChanged(view, model.index(first, 0), model.index(last, 0), [])


def passing_menu(parent: QWidget) -> QMenu:
    """It is shown once, and then deleted."""
    made = QMenu(parent)
    made.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return made


def tick_line(menu: QMenu, text: str, ticked: bool, action: Callable[[], object]) -> QAction:
    line = menu.addAction(text, action)
    line.setCheckable(True)
    line.setChecked(ticked)
    return line


def radio_lines(
    menu: QMenu, texts: Mapping[str, str], ticked: str, choose: Callable[[str], object]
) -> None:
    """Fills a menu afresh with a line for each key."""
    menu.clear()
    group = menu.findChild(QActionGroup) or QActionGroup(menu)
    for key, text in texts.items():
        group.addAction(tick_line(menu, text, key == ticked, partial(choose, key)))


def delayed(parent: QObject, action: Callable[[], object], ms: int = 0) -> QTimer:
    """A timer that calls the action once, this long after it was last started."""
    made = QTimer(parent, singleShot=True, interval=ms)
    made.timeout.connect(action)
    return made


def _filled(box: _Box, parts: tuple[_Part, ...], margin: _Margin, gap: int, grow: _Grow) -> _Box:
    across, down = (margin, margin) if isinstance(margin, int) else margin
    box.setContentsMargins(across, down, across, down)
    box.setSpacing(gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    for place, share in ({grow: 1} if isinstance(grow, int) else grow).items():
        box.setStretch(place, share)
    return box
