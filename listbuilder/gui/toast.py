"""A word of confirmation at the foot of the window. A tooltip would go with the next key."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QWidget

from listbuilder.gui.widgets import label

_SHOWN_MS = 3000
_MARGIN = 28


def confirm(parent: QWidget, message: str) -> None:
    window = parent.window()
    for earlier in window.findChildren(QLabel, "toast"):
        earlier.hide()
    toast = label(role="toast")
    toast.setObjectName("toast")
    toast.setParent(window)
    toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    room = window.width() - 4 * _MARGIN
    toast.setText(toast.fontMetrics().elidedText(message, Qt.TextElideMode.ElideMiddle, room))
    toast.adjustSize()
    toast.move((window.width() - toast.width()) // 2, window.height() - toast.height() - _MARGIN)
    toast.show()
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, message))
    QTimer.singleShot(_SHOWN_MS, toast, toast.deleteLater)
