"""Saving and closing the open lists, and keeping them in step with their files."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.gui.dialogs import ask
from listbuilder.gui.file_dialogs import ask_for_target
from listbuilder.gui.jobs import Worker, run_job
from listbuilder.gui.open_save.recent import RecentFiles
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab, ListTab, ReadOnlyTab
from listbuilder.gui.toast import confirm
from listbuilder.language import tr
from listbuilder.library import lists
from listbuilder.library.bin import Bin
from listbuilder.library.disk import canonical, stem_for
from listbuilder.library.folder import BINNED_KEY, Library
from listbuilder.roster.model import Roster

_BinIfDeleted = Callable[[], Path | None]
"""Work that gives a list's place in the bin, if it finds that its file was deleted."""

_POLL_MS = 1000
"""Files are polled, since watchers miss changes on network drives and in synced folders."""


class Saving(QObject):
    binned = Signal()
    """Lists that another program deleted have been put in the bin."""
    outdated = Signal(object)
    """Carries a tab whose list must be read afresh."""

    def __init__(
        self, parent: QObject, tabs: ListTabs, library: Library, catalogue: Catalogue
    ) -> None:
        super().__init__(parent)
        self._tabs, self._library, self._catalogue = tabs, library, catalogue
        self.recent = RecentFiles(library)
        self.worker = Worker(self)
        library.settings.defer = self.worker.do
        self.clock = QTimer(self, interval=_POLL_MS)
        self.clock.timeout.connect(self.poll_files)
        self.clock.start()
        tabs.page_added.connect(self._attach)
        tabs.tabCloseRequested.connect(self._close_at)
        if app := QApplication.instance():
            app.aboutToQuit.connect(self.shut)

    def save(self, page: EditorTab) -> None:
        page.autosave.save(self._confirm)
        self.worker.finish()

    def save_as(self, page: EditorTab) -> None:
        suggested = page.autosave.state.origin or self.recent.folder / (
            stem_for(page.title) + SUFFIX
        )
        kinds = tr("Lists (*.roster)")
        chosen = ask_for_target(page.window(), tr("Save As"), suggested.with_suffix(SUFFIX), kinds)
        if chosen and ((target := canonical(chosen)) == page.file or self.close_file(target)):
            replaces = target not in (page.file, page.autosave.state.origin) and target.exists()
            page.autosave.save_as(target, partial(self._confirm, replaced=replaces))
            self.worker.finish()

    def save_all(self) -> bool:
        """Returns whether every open list is on disk. A failure is shown in its tab."""
        for page in self._tabs.pages:
            page.autosave.save_if_edited()
        self.worker.finish()
        return not any(page.autosave.at_risk for page in self._tabs.pages)

    def is_open(self, file: Path) -> bool:
        return self._tabs.with_file(file) is not None

    def change(self, file: Path, label: str, edit: Callable[[Roster], Roster]) -> Path:
        """Edits a library list, open or not. Gives its file, which follows its name."""
        tab = self._tabs.with_file(file)
        if isinstance(tab, EditorTab):
            tab.document.apply(label, edit(tab.document.roster))
            self.save_all()
            return tab.file or file
        self.worker.finish()
        work = partial(lists.change, self._library, self._catalogue, file, edit)
        changed = run_job(self._tabs.window(), tr("Saving…"), lambda _: work()) or file
        self.follow_moves({file: changed})
        if tab:
            self.outdated.emit(tab)
        return changed

    def keep_key(self, file: Path) -> None:
        """Makes sure that a library list, open or not, has its key in its file."""
        tab = self._tabs.with_file(file)
        if isinstance(tab, EditorTab):
            tab.autosave.keep()
            return
        self.worker.finish()
        work = partial(lists.keep_key, self._library, self._catalogue, file)
        run_job(self._tabs.window(), tr("Saving…"), lambda _: work())

    def follow_moves(self, moved: dict[Path, Path]) -> None:
        """After files were renamed or moved."""
        self.worker.finish()
        for tab in self._tabs.lists:
            if tab.file and tab.file in moved:
                if isinstance(tab, EditorTab):
                    tab.autosave.moved(moved[tab.file])
                else:
                    tab.file = moved[tab.file]
        self.recent.follow(moved)
        self._tabs.follow_files()

    def poll_files(self) -> None:
        if self.worker.idle and not QApplication.activeModalWidget():
            for page in self._tabs.pages:
                page.autosave.poll_file()

    def bin_if_deleted(self, files: list[Path]) -> None:
        """Puts the last known versions of deleted library lists in the bin, unless open."""
        keep = Bin(self._library).keep_if_deleted
        self._bin_deleted([partial(keep, file) for file in files if not self.is_open(file)])

    # Closing

    def may_close(self, page: EditorTab) -> bool:
        """The user is asked only if it cannot be saved."""
        self.save_all()
        while page.autosave.at_risk:
            question = tr(
                "“{name}” is not saved. {reason}", name=page.title, reason=page.autosave.failure
            )
            answer = ask(page.window(), question, tr("Save As…"), tr("Discard the Changes"))
            if answer != 0:
                return answer == 1
            self.save_as(page)
        return True

    def close(self, tab: ListTab) -> bool:
        """False if the user keeps it open."""
        if isinstance(tab, EditorTab) and not self.may_close(tab):
            return False
        self.release(tab)
        self._tabs.remove(tab)
        return True

    def close_current(self) -> None:
        self._close_at(self._tabs.currentIndex())

    def close_file(self, file: Path) -> bool:
        """Closes the file's tab, if it has one. False if the user keeps it open."""
        return not (tab := self._tabs.with_file(file)) or self.close(tab)

    def release(self, tab: ListTab) -> None:
        """Call before removing a tab. Finishes its saves; a deleted list goes to the bin."""
        self.worker.finish()
        self._bin_deleted([self._last_step(tab)])

    def shut(self) -> None:
        if self.clock.isActive():
            self.clock.stop()
            self.save_all()
            self._bin_deleted([self._last_step(tab) for tab in self._tabs.lists])
            self.worker.finish()
            self.worker.close()

    def _attach(self, page: EditorTab) -> None:
        page.autosave.save_wanted.connect(partial(self.save, page))
        page.autosave.save_as_wanted.connect(partial(self.save_as, page))
        page.autosave.game_lost.connect(partial(self.outdated.emit, page))
        page.autosave.file_changed.connect(self.recent.remember)

    def _close_at(self, index: int) -> None:
        if isinstance(tab := self._tabs.widget(index), ListTab):
            self.close(tab)

    def _last_step(self, tab: ListTab) -> _BinIfDeleted:
        if isinstance(tab, EditorTab):
            return tab.autosave.leave()
        bin, file = Bin(self._library), tab.file
        content = tab.opened.content if isinstance(tab, ReadOnlyTab) else b""
        return lambda: bin.keep_if_deleted(file, content) if file else None

    def _bin_deleted(self, steps: list[_BinIfDeleted]) -> None:
        """The names are kept in the settings, so that after a quit the next start tells of them."""
        settings = self._library.settings

        def work() -> list[str]:
            names = []
            for step in steps:
                with suppress(Refusal):
                    names += [binned.stem] if (binned := step()) else []
            return names

        def note(names: list[str]) -> None:
            if names:
                settings.set(BINNED_KEY, [*settings.get(BINNED_KEY, list[object]()), *names])
                if self.clock.isActive():
                    self.binned.emit()

        if steps:
            self.worker.ask(work, note)

    def _confirm(self, file: Path, *, replaced: bool = False) -> None:
        self.recent.remember(file)
        held = self._library.holds(file)
        message = tr("Saved in the library.") if held else tr("Saved as {file}.", file=file)
        binned = tr("The list that it replaced is in the bin.")
        confirm(self._tabs, f"{message} {binned}" if replaced else message)
