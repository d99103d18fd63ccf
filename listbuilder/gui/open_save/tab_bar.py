"""The window's tabs: the library, one for each open list, and one that starts a new list."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabBar, QTabWidget

from listbuilder.gui.open_save.tabs import EditorTab, FileTab, LazyTab, ListTab
from listbuilder.gui.theme import zoomed
from listbuilder.gui.widgets import literal, named, tip
from listbuilder.language import tr

_NARROWEST_TITLE, _AROUND_TITLE = 50, 54


class ListTabs(QTabWidget):
    page_added = Signal(object)
    """Carries the EditorTab."""
    front_changed = Signal()
    """Another tab is in front, or its list, selection or card has changed."""
    rearranged = Signal()
    """A tab was added, removed or brought to the front, or its file changed."""
    unread_shown = Signal(object)
    """Carries a FileTab that has come to the front, and whose list must now be read."""

    def __init__(self, library_tab: LazyTab[Any], start_tab: LazyTab[Any]) -> None:
        self._bar_size = QSize()
        super().__init__(tabsClosable=True)
        named(self.tabBar(), tr("Open lists"))
        self._library_tab, self._start_tab = library_tab, start_tab
        self._active = False
        for tab, title in ((library_tab, tr("Library")), (start_tab, tr("+ New list"))):
            index = self.addTab(tab, title)
            for side in QTabBar.ButtonPosition:
                self.tabBar().setTabButton(index, side, None)
        self.currentChanged.connect(self._on_current_changed)

    @property
    def page(self) -> EditorTab | None:
        """The list in front, if it can be edited."""
        current = self.currentWidget()
        return current if isinstance(current, EditorTab) else None

    @property
    def pages(self) -> list[EditorTab]:
        return [tab for tab in self.lists if isinstance(tab, EditorTab)]

    @property
    def lists(self) -> list[ListTab]:
        return [tab for tab in map(self.widget, range(self.count())) if isinstance(tab, ListTab)]

    def with_file(self, file: Path) -> ListTab | None:
        return next((tab for tab in self.lists if tab.file == file), None)

    def with_source(self, file: Path) -> ListTab | None:
        return next((tab for tab in self.lists if tab.source == file), None)

    def activate(self) -> None:
        """Until this is called, a tab that comes to the front is not built or read."""
        self._active = True
        self._on_current_changed()

    def add(self, tab: ListTab, instead_of: ListTab | None = None) -> None:
        if isinstance(tab, EditorTab):
            tab.autosave.settled.connect(self.follow_files)
            tab.document.changed.connect(self._on_changed)
            tab.document.selected.connect(self.front_changed)
            tab.catalogue.previewed.connect(self.front_changed)
            self.page_added.emit(tab)
        in_front = instead_of in (None, self.currentWidget())
        with QSignalBlocker(self):
            index = self.insertTab(self.indexOf(instead_of or self._start_tab), tab, "")
            if in_front:
                self.setCurrentIndex(index)
        if instead_of:
            self.remove(instead_of)
        else:
            self._on_current_changed()

    def remove(self, tab: ListTab) -> None:
        with QSignalBlocker(self):
            was_in_front = tab is self.currentWidget()
            self.removeTab(self.indexOf(tab))
            tab.deleteLater()
            if was_in_front and self.currentWidget() is self._start_tab:
                self.setCurrentIndex(self.currentIndex() - 1)
        self._on_current_changed()

    def show_library(self) -> None:
        self.setCurrentWidget(self._library_tab)

    def show_start(self) -> None:
        self.setCurrentWidget(self._start_tab)
        self._start_tab.setFocus()

    def follow_files(self) -> None:
        self._refresh_titles()
        self.rearranged.emit()

    def event(self, event: QEvent) -> bool:
        """Qt would repaint the whole window whenever anything in a page wants another size."""
        if event.type() == QEvent.Type.LayoutRequest:
            before, self._bar_size = self._bar_size, self.tabBar().sizeHint()
            if before == self._bar_size:
                self.updateGeometry()
                return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._active:
            self._refresh_titles()

    def _widest_title(self) -> int:
        """The longest are cut until all tabs fit, so that the first and last stay in sight."""
        bar, metrics = self.tabBar(), self.fontMetrics()
        ends = bar.tabRect(0).width() + bar.tabRect(self.count() - 1).width()
        widths = sorted(metrics.horizontalAdvance(tab.title) + 2 for tab in self.lists)
        room = self.window().width() - ends - len(widths) * zoomed(_AROUND_TITLE)
        for done, width in enumerate(widths):
            if (share := room // (len(widths) - done)) < width:
                return max(share, zoomed(_NARROWEST_TITLE))
            room -= width
        return self.window().width() // 2

    def _cut(self, title: str, width: int) -> str:
        """A number at the end stays, since it is all that tells a list from its copy."""
        name, _, last = title.rpartition(" ")
        name, number = (name, f" {last}") if name and last.isdecimal() else (title, "")
        metrics = self.fontMetrics()
        room = width - metrics.horizontalAdvance(number)
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, room) + number

    def _refresh_titles(self) -> None:
        window_title = "Listbuilder"
        widest = self._widest_title()
        for tab in self.lists:
            index, file, mark = self.indexOf(tab), tab.source, ""
            if isinstance(tab, EditorTab):
                file = tab.autosave.state.origin or file
                mark = " •" if tab.autosave.failure or tab.autosave.state.ahead_of_origin else ""
            cut = self._cut(tab.title, widest)
            if self.tabText(index) != literal(cut) + mark:
                self.setTabText(index, literal(cut) + mark)
            self.setTabToolTip(index, tip(str(file or "")))
            if tab is self.currentWidget():
                window_title = f"{tab.title} – Listbuilder"
        self.window().setWindowTitle(window_title)

    def _on_changed(self) -> None:
        self._refresh_titles()
        self.front_changed.emit()

    def _on_current_changed(self) -> None:
        if not self._active:
            return
        current = self.currentWidget()
        self._on_changed()
        self.rearranged.emit()
        if isinstance(current, LazyTab):
            current = current.content
        if type(current) is FileTab:
            self.unread_shown.emit(current)
        elif current and not self.tabBar().hasFocus():
            current.setFocus()
