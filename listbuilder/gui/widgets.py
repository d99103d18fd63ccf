"""Small makers of ordinary widgets. Roles are styled in `art/style.qss`."""

import html
from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

_Widget = TypeVar("_Widget", bound=QWidget)
_Box = TypeVar("_Box", bound=QBoxLayout)
STRETCH = None
_Part = QWidget | QLayout | None
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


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


def steady(box: _Widget) -> _Widget:
    """For a form that scrolls: the wheel does not change a box that passes under the pointer."""
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    box.installEventFilter(_WheelGuard(box))
    return box


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Its text is never taken for HTML."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    return styled(made, role)


def literal(text: str) -> str:
    """For buttons, tabs and menus, where a lone `&` would mark a shortcut."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For tooltips, which guess whether their text is HTML."""
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the keyboard, not the dialog's main one."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, action: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = _Button(literal(text))
    made.setAutoDefault(False)
    if action:
        made.clicked.connect(lambda: action())
    return styled(made, role)


def row(*parts: _Part, margin: int = 0, gap: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap)


def column(*parts: _Part, margin: int = 0, gap: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def frame(layout: QLayout, role: str = "panel") -> QFrame:
    made = styled(QFrame(), role)
    made.setLayout(layout)
    return made


def form(*fields: tuple[str, QWidget]) -> QFormLayout:
    made = QFormLayout()
    made.setHorizontalSpacing(14)
    for name, field in fields:
        made.addRow(label(name), named(field, name))
    return made


def ok_and_cancel(dialog: QDialog) -> QDialogButtonBox:
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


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


def tell(parent: QWidget | None, message: str) -> None:
    """Shows one plain sentence, such as a Refusal's."""
    _message(parent, message, QMessageBox.Icon.Warning).open()


def ask(parent: QWidget | None, question: str, *answers: str) -> int | None:
    """The index of the answer that was chosen; None for Cancel."""
    box = _message(parent, question, QMessageBox.Icon.Question)
    for index, answer in enumerate(answers):
        box.addButton(literal(answer), QMessageBox.ButtonRole.AcceptRole).setProperty(
            "index", index
        )
    box.addButton(QMessageBox.StandardButton.Cancel)
    chosen: list[int | None] = [None]
    box.buttonClicked.connect(lambda clicked: chosen.append(clicked.property("index")))
    box.exec()
    return chosen[-1]


def _message(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, "Listbuilder", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def _filled(box: _Box, parts: tuple[_Part, ...], margin: int, gap: int) -> _Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(gap)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box
