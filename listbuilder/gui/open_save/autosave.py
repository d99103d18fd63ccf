"""Keeps an open list and its file in step. The disk is touched only on the worker's thread."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.gui.banners import Banners
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import Worker, attempt
from listbuilder.gui.widgets import delayed
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.library.list_saver import BothChanged, ListSaver, Opened
from listbuilder.roster.model import Roster

_AFTER_CLICK_SECONDS = 0.05
"""Long enough for a click to be painted, and short enough to save before the next click."""
_AFTER_TYPING_SECONDS = 0.6
_LONGEST_WAIT_SECONDS = 1.0
"""From an edit to its save, however fast more edits come. A kill may lose two seconds at most."""


class SaveState(NamedTuple):
    """The saver's state after a job, for the window's thread to read."""

    file: Path | None
    kept: Roster
    origin: Path | None
    ahead_of_origin: bool
    rescued: bool
    deleted: bool


_Answer = tuple[object, SaveState]
"""What a job returned or why it failed, and the state that it left."""


class Autosave(QObject):
    settled = Signal()
    """A save succeeded or failed, or the state of the file changed."""
    file_changed = Signal(object, object)
    """Carries the file that it now lives in, and the one before."""
    save_wanted = Signal()
    save_as_wanted = Signal()
    game_lost = Signal()
    """Another program made it a list of a game that is not installed."""

    def __init__(
        self, document: Document, banners: Banners, library: Library, worker: Worker, opened: Opened
    ) -> None:
        super().__init__(document)
        self.document, self.banners, self._worker = document, banners, worker
        self.document.saved = self._sent = opened.imported.roster
        self._saver = ListSaver(library, self.document.catalogue, opened)
        self.source = opened.source
        self.state = self._read_state()
        self.failure = ""
        """Why the last save failed, if it did."""
        self._version = self.document.game.system.version
        self._first_edit = 0.0
        self._steps = 0
        self._saves_under_way = 0
        self._save_again = False
        self._told_of_origin = False
        self._pause = delayed(self, self.save_if_edited)
        self.document.changed.connect(self._on_changed)
        self.document.refused.connect(self._tell_of_limit)
        self._tell_of(opened)
        self._tell_of_origin()

    @property
    def at_risk(self) -> bool:
        return bool(self.failure) and not self.state.rescued

    def save_if_edited(self) -> None:
        """Starts saving whatever is unsaved."""
        self._pause.stop()
        if self._saves_under_way:  # On a slow disk, a queue of saves would only grow.
            self._save_again = self.document.roster != self._sent
        elif self.document.roster != self._sent or self.failure:
            self.keep()

    def keep(self) -> None:
        self._run(self._saver.keep)

    def save(self, done: Callable[[Path], object]) -> None:
        self._run(self._saver.save, done)

    def save_as(self, target: Path, done: Callable[[Path], object]) -> None:
        self._run(partial(self._saver.save_as, target=target), done)

    def take(self, found: Opened, label: str) -> None:
        """Shows what the file now holds, as an edit that can be undone."""
        document, roster = self.document, found.imported.roster
        self._worker.do(partial(self._saver.adopt, found))
        if installed_game(document.catalogue, roster) is None:
            self.game_lost.emit()
            return
        document.saved = self._sent = roster
        document.apply(label, roster, from_file=True)
        self._tell_of(found)

    def poll_file(self) -> None:
        """Looks for a change by another program. A save that failed is tried again instead."""
        if self.failure:
            self.save_if_edited()
        elif self.document.file and not self.document.modified:
            self._worker.ask(partial(self._job, self._saver.poll_external_change), self._on_polled)

    def moved(self, file: Path) -> None:
        """Follows the file to its new path. The worker must be idle."""
        self._saver.file = file
        self._set_state(self._read_state())

    def leave(self) -> Callable[[], Path | None]:
        """Stops saving. Returns the work that the worker must do as the tab closes."""
        self._pause.stop()
        return self._saver.leave

    def on_new_data(self) -> None:
        document = self.document
        self._tell_of_corrections()
        if self._version != document.game.system.version:
            self._version = document.game.system.version
            self._worker.ask(partial(attempt, self._saver.data_changes), self._tell_of_changes)

    def _on_changed(self) -> None:
        if self.document.roster is self._sent:
            return
        if self.document.roster != self._sent:
            self.banners.clear("outside")
        now = time.monotonic()
        if not self._pause.isActive():
            self._first_edit = now
        left = self._first_edit + _LONGEST_WAIT_SECONDS - now
        # Typing adds no undo step. It waits longer, or the file would be renamed at each letter.
        steps, self._steps = self._steps, len(self.document.undo_steps)
        typing = steps == self._steps or self.document.roster.name != self._sent.name
        pause = _AFTER_TYPING_SECONDS if typing else _AFTER_CLICK_SECONDS
        if left > 0:
            self._pause.start(int(1000 * min(pause, left)))
        else:  # A timer that each edit starts afresh never fires while edits keep the window busy.
            self.save_if_edited()

    def _run(
        self, work: Callable[[Roster], Path], done: Callable[[Path], object] | None = None
    ) -> None:
        self._pause.stop()
        roster = self._sent = self.document.roster
        self._saves_under_way += 1
        self._save_again = False
        save = partial(work, roster)
        self._worker.ask(partial(self._job, save), partial(self._on_saved, roster, done))

    def _job(self, work: Callable[[], object]) -> _Answer:
        """Runs on the worker's thread."""
        try:
            outcome = attempt(work)
        except Exception as error:  # Whatever the cause, a list must not seem saved when it is not.
            outcome = Refusal(tr("An unexpected error got in the way: {error}.", error=repr(error)))
        return outcome, self._read_state()

    def _read_state(self) -> SaveState:
        saver, origin = self._saver, self._saver.origin
        elsewhere = origin.file if origin else None
        return SaveState(
            saver.file, saver.kept, elsewhere, saver.ahead_of_origin, saver.rescued, saver.deleted
        )

    def _on_saved(
        self, roster: Roster, done: Callable[[Path], object] | None, answer: _Answer
    ) -> None:
        outcome, state = answer
        self._saves_under_way -= 1
        if self._save_again:
            self.save_if_edited()
        self.document.saved = state.kept
        on_disk = state.kept == roster and state.file and not state.deleted
        self.failure = "" if on_disk or isinstance(outcome, Path) else str(outcome)
        former = self.state.file
        self._set_state(state)
        if state.file != former and not state.origin:
            self.file_changed.emit(state.file, former)
        self._tell_of_failure()
        if isinstance(outcome, Path):
            self.banners.clear("refused")
            if done:
                done(outcome)
        elif isinstance(outcome, BothChanged):
            self.banners.show("both", str(outcome))
        elif not self.failure:
            self.banners.show_again(
                "refused", str(outcome), (tr("Save As…"), self.save_as_wanted.emit)
            )

    def _on_polled(self, answer: _Answer) -> None:
        found, state = answer
        if state != self.state:
            self._set_state(state)
        if isinstance(found, BothChanged):
            self.banners.show("both", str(found))
        elif isinstance(found, Refusal):
            unreadable = tr(
                "Another program changed this list’s file, and it cannot be read: {reason} "
                "The file is left alone; your own changes will be kept beside it.",
                reason=found,
            )
            self.banners.show("unreadable", unreadable)
        else:
            self.banners.clear("unreadable")
            # An edit made meanwhile stays in the tab. Its save finds the change and keeps both.
            if isinstance(found, Opened) and self.document.roster == state.kept == self._sent:
                said = tr("Another program changed this list. Undo takes you back to your version.")
                self.banners.show_again("outside", said)
                self.take(found, tr("Change made outside"))

    def _set_state(self, state: SaveState) -> None:
        self.state, self.document.file = state, state.file
        self._tell_of_origin()
        self._tell_of_deletion()
        self.settled.emit()

    def _tell_of(self, opened: Opened) -> None:
        self._tell_of_changes(since_saved(self.document.roster, self.document.judge))
        self.banners.show_all("remarks", opened.imported.remarks)
        self._tell_of_corrections()

    def _tell_of_changes(self, changes: Sequence[str] | Refusal) -> None:
        listed = "" if isinstance(changes, Refusal) else "; ".join(changes)
        text = tr("The game’s data has changed since this list was saved. {list}.", list=listed)
        self.banners.show("changes", text if listed else "")

    def _tell_of_corrections(self) -> None:
        corrections = self.document.catalogue.corrections
        self.banners.show_all("corrections", corrections.notes_on(self.document.roster))
        own = attempt(partial(corrections.load, self.document.game.system.id))
        self.banners.show("unreadable corrections", str(own) if isinstance(own, Refusal) else "")

    def _tell_of_limit(self, reason: str) -> None:
        self.banners.show_again("limit", tr("That change was not made. {reason}", reason=reason))

    def _tell_of_deletion(self) -> None:
        text = tr(
            "This list’s file has gone, perhaps deleted by a sync. Unless you keep or edit the "
            "list, it goes to the bin when you close it."
        )
        gone = self.state.deleted and not self.failure
        self.banners.show("deleted", text if gone else "", (tr("Keep it"), self.keep))

    def _tell_of_origin(self) -> None:
        origin, text = self.state.origin, ""
        if origin and self.state.ahead_of_origin:
            if self._told_of_origin:
                return
            self._told_of_origin = True
            text = tr(
                "Your changes are kept in the library. {file} itself changes only when you save.",
                file=origin.name,
            )
        self.banners.show("origin", text, (tr("Save"), self.save_wanted.emit))

    def _tell_of_failure(self) -> None:
        if not self.failure:
            text = ""
        elif self.state.rescued:
            text = tr(
                "{reason} Your changes are safe in a spare copy, which joins the library at the "
                "next start unless saving works again before then.",
                reason=self.failure,
            )
        else:
            text = tr("{reason} Your latest changes are not saved.", reason=self.failure)
        self.banners.show("failure", text, (tr("Save As…"), self.save_as_wanted.emit))
