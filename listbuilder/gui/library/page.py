"""The Library tab."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QPushButton, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.banners import Banners
from listbuilder.gui.library.backups import Backups
from listbuilder.gui.library.commands import LibraryCommands
from listbuilder.gui.library.table import ListTable
from listbuilder.gui.library.watcher import LibraryWatcher
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.tables import add_sorting
from listbuilder.gui.widgets import (
    ENTER,
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    refill,
    row,
    search_box,
)
from listbuilder.language import tr, trn
from listbuilder.library.folder import Library
from listbuilder.library.index import Summary, matching

_Key = QKeySequence.StandardKey
_LONGEST_SEARCH = 40
_TABLE_KEYS = (Qt.Key.Key_Down, Qt.Key.Key_Up, *ENTER)


class LibraryPage(QWidget):
    new_list_wanted = Signal()

    def __init__(
        self,
        library: Library,
        catalogue: Catalogue,
        opening: Opening,
        saving: Saving,
        backups: Backups,
    ) -> None:
        super().__init__()
        self._opening, self._saving, self._backups = opening, saving, backups
        self.watcher = LibraryWatcher(self, library, catalogue)
        self._single: list[QAction | QPushButton] = []
        self._several: list[QAction | QPushButton] = []
        self._to_select: set[str] = set()
        self._menu = QMenu(self)
        bar = self._bar()
        self.table = ListTable()
        self.empty = label(role="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty.hide()
        banners = column()
        self.banners = Banners(banners)
        self.commands = LibraryCommands(
            self.table, self.banners, self.point_at, library, catalogue, opening, saving
        )
        self.table.viewport().setLayout(row(self.empty, margin=40))
        panel = row(self.table, margin=1)
        body = column(banners, frame(panel), self._foot(), margin=8, grow=1)
        self.setLayout(column(bar, body, gap=0))
        self.setFocusProxy(self.table)
        self._shortcut(tr("Search"), self._focus_search, _Key.Find)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.chosen.connect(self.commands.open)
        self.table.typed.connect(self._type)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._filter)
        self.shown.currentIndexChanged.connect(self._filter)
        self.watcher.changed.connect(self._on_summaries)
        self.watcher.gone.connect(saving.bin_if_deleted, Qt.ConnectionType.QueuedConnection)
        self._enable()

    def point_at(self, files: list[Path]) -> None:
        """Selects lists that were just made or changed, as soon as the table has them."""
        self._to_select = {file.name for file in files}
        self.watcher.refresh()
        self.table.setFocus()

    def report(self, text: str) -> None:
        self.banners.show_again("done", text)
        self.watcher.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._saving.save_all()
        self.watcher.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.watcher.pause()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the search box, arrows and Enter go to the table, a pasted list to the paste box."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in _TABLE_KEYS:
            self.table.setFocus()
            QApplication.sendEvent(self.table, event)
            return True
        if event.matches(_Key.Paste) and len(QGuiApplication.clipboard().text()) > _LONGEST_SEARCH:
            self._opening.paste()
            return True
        return False

    def _bar(self) -> QWidget:
        self.count = label(role="muted")
        self.count.setMinimumWidth(150)
        hint = tr("Search names, factions, units and tags ({keys})", keys=_key_name(_Key.Find))
        self.search = named(search_box(hint), tr("Search the library"))
        self.search.setFixedWidth(360)
        self.shown = named(QComboBox(), tr("Show one game or tag"))
        self.shown.setFixedWidth(200)
        self.shown.addItem(tr("All lists"), "")
        layout = row(
            column(label(tr("Library"), "title"), self.count, gap=0),
            self.search,
            self.shown,
            STRETCH,
            button(tr("Paste a list…"), self._opening.paste),
            button(tr("Open a file…"), self._opening.browse),
            button(tr("New list"), self.new_list_wanted.emit, "primary"),
            margin=(16, 7),
            gap=10,
        )
        return frame(layout, "bar")

    def _foot(self) -> QWidget:
        layout, commands, backups = row(), self.commands, self._backups
        for command, text, needs, keys in (
            (commands.open, tr("Open"), self._several, ()),
            (commands.rename, tr("Rename…"), self._single, ("F2",)),
            (commands.duplicate, tr("Duplicate"), self._several, ("Ctrl+D",)),
            (commands.tag, tr("Tags…"), self._several, ("Ctrl+T",)),
            (commands.compare, tr("Compare…"), self._several, ()),
            (commands.show_record, tr("Games played…"), self._single, ()),
            (commands.show_versions, tr("Earlier versions…"), self._single, ()),
            (commands.delete, tr("Move to the bin"), self._several, ("Del", "Ctrl+Backspace")),
        ):
            action = self._shortcut(text, command, *keys)
            self._menu.addAction(action)
            layout.addWidget(made := button(text, action.trigger))
            needs += action, made
        add_sorting(self._menu.addMenu(tr("Sort by")), self.table, self.table.lists.titles)
        more = button(tr("Folder and backups"), None, "menu")
        more.setMenu(menu := QMenu(more))
        for text, work in (
            (tr("Show the Folder"), backups.show_folder),
            (tr("Move the Library…"), backups.move_library),
            (tr("Back Up Everything…"), backups.back_up),
            (tr("Restore a Backup…"), backups.restore),
        ):
            menu.addAction(self._shortcut(text, work))
        layout.addStretch(1)
        layout.addWidget(button(tr("Bin…"), commands.show_bin))
        layout.addWidget(more)
        return frame(layout, "bare")

    def _shortcut(self, text: str, work: Callable[[], object], *keys: _Key | str) -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: work())
        self.addAction(action)
        return action

    def _on_summaries(self) -> None:
        summaries = self.watcher.summaries or []
        self._offer_filters(summaries)
        self.table.show_lists(summaries)
        if self._to_select and self._to_select <= {each.file for each in summaries}:
            if not self.table.select(self._to_select):
                self.search.clear()
                self.shown.setCurrentIndex(0)
                self.table.select(self._to_select)
            self._to_select = set()
        self.banners.show(
            "folder",
            self.watcher.folder_error,
            (tr("Choose another folder…"), self._backups.move_library),
        )
        self._tell_count()

    def _offer_filters(self, summaries: list[Summary]) -> None:
        games = sorted({each.game for each in summaries if each.game}, key=alphabetical)
        tags = sorted({tag for each in summaries for tag in each.tags}, key=alphabetical)
        offered = {"": tr("All lists")} | {f"game:{game}": game for game in games}
        offered |= {f"tag:{tag}": tr("Tag: {tag}", tag=tag) for tag in tags}
        box = self.shown
        if list(offered) != [box.itemData(place) for place in range(box.count())]:
            refill(box, ((text, key) for key, text in offered.items()))
            self._filter()

    def _filter(self) -> None:
        matches = matching(self.search.text())
        kind, _, value = (self.shown.currentData() or "").partition(":")

        def wanted(summary: Summary) -> bool:
            kept = value in (summary.tags if kind == "tag" else (summary.game,))
            return kept and matches(summary)

        self.table.filter(wanted if kind else matches)
        self._tell_count()

    def _tell_count(self) -> None:
        shown, total = len(self.table.lists.rows), len(self.watcher.summaries or ())
        self.count.setText(
            trn("{n} list", "{n} lists", total)
            if shown == total
            else trn("{shown} of {n} list", "{shown} of {n} lists", total, shown=shown)
        )
        self.empty.setText(
            tr("No list matches.")
            if total
            else tr(
                "Your lists appear here, and are saved as you build them.\n"
                "Start a new one, paste one with {keys}, or drop a file on this window.",
                keys=_key_name(_Key.Paste),
            )
        )
        self.empty.setVisible(not shown)
        self._enable()

    def _enable(self) -> None:
        count = len(self.table.selected)
        for controls, enabled in ((self._single, count == 1), (self._several, count > 0)):
            for control in controls:
                control.setEnabled(enabled)

    def _focus_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _type(self, text: str) -> None:
        self.search.setFocus()
        self.search.insert(text)

    def _show_menu(self, point: QPoint) -> None:
        self._menu.popup(self.table.viewport().mapToGlobal(point))


def _key_name(key: _Key) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
