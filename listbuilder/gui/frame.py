"""The bare window. It imports little, so that it can be painted before the rest is loaded."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFileOpenEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow


class Application(QApplication):
    """macOS names the files to open in events, which may come before the window is ready."""

    def __init__(self) -> None:
        self.files = FileRequests()
        super().__init__(["Listbuilder"])
        self.setDesktopFileName("listbuilder")

    def event(self, event: QEvent) -> bool:
        return self.files.take(event) or super().event(event)


class FileRequests:
    def __init__(self) -> None:
        self._early: list[Path] = []
        self._receive: Callable[[list[Path]], object] = self._early.extend

    def take(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._receive([Path(event.file())])
            return True
        return False

    def pass_to(self, receive: Callable[[list[Path]], object]) -> None:
        self._receive = receive
        if self._early:
            receive(self._early)


class Frame(QMainWindow):
    first_painted = Signal()
    closing = Signal(object)
    """Carries the close event; a receiver may ignore it to keep the window open."""
    dropped = Signal(object)
    """Carries the paths of the files."""

    def __init__(self) -> None:
        super().__init__()
        self._painted = False
        self.setWindowTitle("Listbuilder")
        self.setAcceptDrops(True)
        room = self.screen().availableSize()
        self.resize(min(1440, room.width()), min(860, room.height()))

    def receive(self, files: list[Path]) -> None:
        """Comes to the front with files from another launch, or from the desktop."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self.dropped.emit(files)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.dropped.emit([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
