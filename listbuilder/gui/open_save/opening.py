"""Opening lists in tabs: from files, from pasted text, and new ones."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFileDialog

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.questions import WhichArmy
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import run_each, run_job
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab, ListTab, ReadOnlyTab
from listbuilder.language import tr
from listbuilder.library import lists
from listbuilder.library.disk import canonical
from listbuilder.library.folder import Library
from listbuilder.library.list_saver import Opened
from listbuilder.progress import Progress
from listbuilder.roster import edits
from listbuilder.roster.model import Roster


class Opening(QObject):
    imported = Signal(object)
    """Carries the files of several lists that joined the library without being opened."""
    install_wanted = Signal()
    result_pasted = Signal(object)
    """Carries the result of a game, whose code was pasted in place of a list."""
    event_opened = Signal(object)
    """Carries the path of an event file."""

    def __init__(
        self,
        parent: QObject,
        tabs: ListTabs,
        library: Library,
        catalogue: Catalogue,
        saving: Saving,
    ) -> None:
        super().__init__(parent)
        self._tabs, self._library, self._catalogue, self._saving = tabs, library, catalogue, saving
        self._to_open_later: list[Path] = []
        self._being_read: set[ListTab] = set()
        tabs.unread_shown.connect(self.reopen)
        saving.outdated.connect(self.reopen)
        saving.clock.timeout.connect(self._open_waiting)

    def open_new(self, roster: Roster) -> EditorTab:
        """A list of an installed game. It joins the library once it is edited."""
        page = self._editor(Opened(Imported(roster)))
        self._tabs.add(page)
        return page

    def show(self, opened: Opened, instead_of: ListTab | None = None) -> ListTab:
        """To edit, or only to read if its game is not installed."""
        tab: ListTab
        if installed_game(self._catalogue, opened.imported.roster):
            tab = self._editor(opened)
        else:
            tab = ReadOnlyTab(self._catalogue, opened, self.install_wanted.emit)
        if instead_of:
            self._saving.release(instead_of)
        self._tabs.add(tab, instead_of)
        return tab

    def browse(self) -> None:
        folder = str(self._saving.recent.folder)
        patterns = "*.roster *.event *.ros *.rosz *.json *.pdf *.txt"
        kinds = tr("Lists ({patterns});;All files (*)", patterns=patterns)
        names, _ = QFileDialog.getOpenFileNames(self._tabs.window(), tr("Open"), folder, kinds)
        self.open_files([Path(name) for name in names])

    def open_later(self, files: list[Path]) -> None:
        """Returns at once. The files are opened when no dialog is open."""
        self._to_open_later += files
        QTimer.singleShot(0, self, self._open_waiting)

    def open_files(self, files: list[Path]) -> None:
        for file in map(canonical, files):
            if file.suffix.lower() == ".event":
                self.event_opened.emit(file)
            elif tab := self._tabs.with_source(file):
                self._tabs.setCurrentWidget(tab)
            elif found := self._read(file):
                self._saving.recent.remember(file)
                self._open(file, found)

    def paste(self) -> None:
        self._import(self._ask_paste_box())

    def reopen(self, tab: ListTab) -> None:
        """Reads a tab's list afresh: it was not read yet, or its game has come or gone."""
        if tab in self._being_read:
            return
        self._saving.save_all()
        held, file = tab.opened if isinstance(tab, ReadOnlyTab) else None, tab.file
        if isinstance(tab, EditorTab):
            held = Opened(Imported(tab.document.roster), source=tab.autosave.source)
            file = None if tab.document.modified else file
        self._being_read.add(tab)
        try:
            found = self._read(file) if file else []
        finally:
            self._being_read.discard(tab)
        opened = found[0] if found else held
        if opened and (opened.file is None or self._tabs.with_file(opened.file) in (None, tab)):
            self.show(opened, instead_of=tab)
        else:
            self._saving.close(tab)

    def show_restored(self, file: Path, opened: Opened) -> None:
        """After a version was written over the file. In an open list, Undo takes that back."""
        tab = self._tabs.with_file(file)
        if isinstance(tab, EditorTab):
            tab.autosave.take(opened, tr("Restore a version"))
        elif tab:
            self.reopen(tab)
        self.open_files([file])

    def carry_over(self, old: Document, source: Path | None) -> EditorTab | None:
        """Reopens a list after a change of language, and keeps its undo steps."""
        if source and (tab := self._tabs.with_source(source)) and not isinstance(tab, EditorTab):
            self.reopen(tab)
        page = self._tabs.with_source(source) if source else self.open_new(old.roster)
        if not isinstance(page, EditorTab):
            return None
        page.document.undo_steps, page.document.redo_steps = old.undo_steps, old.redo_steps
        self._tabs.front_changed.emit()
        return page

    def _editor(self, opened: Opened) -> EditorTab:
        page = EditorTab(self._catalogue, self._library, self._saving.worker, opened)
        self._library.settings.set("game", opened.imported.roster.game)
        return page

    def _open_waiting(self) -> None:
        if not QApplication.activeModalWidget():
            files, self._to_open_later = self._to_open_later, []
            self.open_files(files)

    def _read(self, file: Path) -> list[Opened]:
        def read(_progress: Progress) -> list[Opened] | WhichArmy:
            try:
                return lists.read(self._library, self._catalogue, file)
            except WhichArmy as question:
                return question
            except Refusal as refusal:
                reason = str(refusal)
                if str(file) not in reason:
                    reason = tr("{file}: {reason}", file=file.name, reason=reason)
                if self._library.holds(file) and lists.earlier_versions(self._library, file):
                    reason += " " + tr("Select it in the Library and choose “Earlier versions…”.")
                raise Refusal(reason) from refusal

        self._saving.save_all()
        found = run_job(self._tabs.window(), tr("Opening…"), read)
        if isinstance(found, WhichArmy):
            self._import([lists.named_after(file, each) for each in self._ask_paste_box(file)])
            return []
        return found or []

    def _open(self, file: Path, found: list[Opened]) -> None:
        opened, roster = found[0], found[0].imported.roster
        own = opened.file and self._library.holds(opened.file)
        unmatched = any(not pick.entry for _, pick in edits.walk(roster))
        if opened.file and (tab := self._tabs.with_file(opened.file)):
            self._tabs.setCurrentWidget(tab)
        elif opened.source and self._library.is_rescued(opened.source):
            if isinstance(page := self.show(opened), EditorTab):
                page.autosave.keep()
        elif own or not (found[1:] or (unmatched and installed_game(self._catalogue, roster))):
            self.show(opened)
        else:
            chosen = self._ask_paste_box(file)
            if not opened.file:
                chosen = [lists.named_after(file, each) for each in chosen]
            if not (len(found) == len(chosen) == 1 and chosen[0].game == roster.game):
                self._import(chosen)
            elif isinstance(page := self.show(opened), EditorTab):
                page.document.apply(tr("Replace unmatched names"), chosen[0], from_file=True)

    def _ask_paste_box(self, file: Path | None = None) -> list[Roster]:
        from listbuilder.gui.sharing.paste_box import paste_lists

        return paste_lists(self._tabs.window(), self._catalogue, self.result_pasted.emit, file)

    def _import(self, rosters: list[Roster]) -> None:
        """Imported lists join the library at once, without waiting for an edit."""
        if len(rosters) == 1 and installed_game(self._catalogue, rosters[0]):
            self.open_new(rosters[0]).autosave.keep()
            self._saving.worker.finish()
        elif rosters:
            add = partial(lists.add, self._library, self._catalogue)
            files = run_each(self._tabs.window(), tr("Importing…"), add, rosters)
            if len(rosters) > 1:
                self.imported.emit(files)
            else:
                self.open_files(files)
