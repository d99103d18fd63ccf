"""The chosen entry, and what the organiser can do with it."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFrame, QMenu, QTextBrowser

from listbuilder.events.entries import EventEntry, player_key
from listbuilder.events.event import Event
from listbuilder.events.reports import message_for
from listbuilder.files import write_whole
from listbuilder.gui.dialogs import ask, ask_text, showing_refusal
from listbuilder.gui.events.details import details_html
from listbuilder.gui.events.text_box import show_as_written
from listbuilder.gui.file_dialogs import ask_where_to_save, usual_folder
from listbuilder.gui.library.table import time_label
from listbuilder.gui.toast import confirm
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    label,
    named,
    narrow_combo,
    refill,
    row,
    styled,
)
from listbuilder.language import tr
from listbuilder.library.disk import stem_for


class EntryPane(QFrame):
    changed = Signal()
    cards_wanted = Signal(object)
    """Carries the entry."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Event, EventEntry] | None = None
        self.player = label(role="title", wrap=True)
        self.versions = narrow_combo(tr("Version"))
        self.versions.currentIndexChanged.connect(self._show_version)
        self.text = named(styled(QTextBrowser(openLinks=False), "bare"), tr("The entry"))
        self.text.setAcceptDrops(False)
        self.text.document().setDocumentMargin(0)
        self.copy = button(tr("Copy Message"), self._doing(self._copy_message), "primary")
        self.accept = button("", self._doing(self._accept))
        more, self.menu = button(tr("More"), role="menu"), QMenu(self)
        more.setMenu(self.menu)
        self.menu.addAction(tr("Re&name the Player…"), self._doing(self._ask_name))
        self._reading = self.menu.addAction(
            tr("Read the &Text as It Was Sent…"), self._doing(self._read_as_sent)
        )
        self.menu.addAction(tr("&Save the File as It Was Sent…"), self._doing(self._save_as_sent))
        self._cards = self.menu.addAction(
            tr("&Print This List’s Cards…"), self._doing(lambda _, e: self.cards_wanted.emit(e))
        )
        self.menu.addSeparator()
        self._of_a_version = (
            self.menu.addAction(
                tr("This Version Is &Another Player’s"), self._doing(self._separate)
            ),
            self.menu.addAction(tr("Remove This &Version"), self._doing(self._remove_version)),
        )
        removal = self.menu.addAction(tr("&Remove the Entry"), self._doing(self._remove))
        removal.setShortcut(QKeySequence.StandardKey.Delete)
        removal.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        actions = row(self.copy, self.accept, STRETCH, more)
        layout = column(self.player, self.versions, self.text, actions, margin=14, grow=2)
        styled(self, "panel").setLayout(layout)

    def show_entry(self, event: Event, entry: EventEntry) -> None:
        self._shown = event, entry
        self.player.setText(entry.player)
        numbered = reversed(list(enumerate(entry.versions, 1)))
        texts = (
            (f"{tr('Version {number}', number=n)} · {time_label(each.received)}", n)
            for n, each in numbered
        )
        refill(self.versions, texts, len(entry.versions))
        self.versions.setVisible(len(entry.versions) > 1)
        for action in self._of_a_version:
            action.setEnabled(len(entry.versions) > 1)
        self._cards.setEnabled(entry.judged.is_of_the_game)
        self._show_version()

    def rename(self, event: Event, entry: EventEntry, name: str) -> None:
        if not name.strip():
            return
        others = event.others_called(name, entry)
        if not others or player_key(name) == player_key(entry.player):
            event.rename(entry, name)
            return
        question = tr("{player} has an entry already. Whose list is this?", player=others[0].player)
        answer = ask(self, question, tr("The Same Player’s"), tr("Another Player’s"))
        if answer == 0:
            event.give_to(entry, name)
        elif answer == 1:
            event.rename(entry, name, as_namesake=True)

    def _doing(self, work: Callable[[Event, EventEntry], object]) -> Callable[[], None]:
        def run() -> None:
            if self._shown:
                with showing_refusal(self):
                    work(*self._shown)
                self.changed.emit()

        return run

    def _as_it_was(self, event: Event, entry: EventEntry) -> EventEntry:
        """The entry when the version on show was its latest."""
        versions = entry.versions[: self.versions.currentData()]
        return (
            entry
            if versions == entry.versions
            else EventEntry(versions, event.judged(versions[-1]))
        )

    def _show_version(self) -> None:
        assert self._shown
        event, entry = self._shown
        shown = self._as_it_was(event, entry)
        self.text.setHtml(details_html(event, shown))
        self._reading.setEnabled(bool(event.text_as_sent(shown.latest)))
        is_accepted = entry.status == "accepted"
        self.accept.setText(tr("Take Acceptance Back") if is_accepted else tr("Accept by Hand…"))
        self.accept.setEnabled(shown is entry and entry.status != "legal")
        self.copy.setEnabled(shown is entry)

    def _copy_message(self, event: Event, entry: EventEntry) -> None:
        QGuiApplication.clipboard().setText(message_for(entry, event.terms.name))
        confirm(self, tr("The message for {player} is copied.", player=entry.player))

    def _accept(self, event: Event, entry: EventEntry) -> None:
        reason: str | None = ""
        while entry.status != "accepted" and reason == "":
            question = tr("Why is it accepted? The reason shows in the table and the list pack.")
            reason = ask_text(self, tr("Accept by Hand"), question, "")
        if reason is not None:
            event.accept(entry, reason)

    def _ask_name(self, event: Event, entry: EventEntry) -> None:
        name = ask_text(self, tr("Rename the Player"), tr("Player"), entry.player)
        self.rename(event, entry, name or "")

    def _read_as_sent(self, event: Event, entry: EventEntry) -> None:
        text = event.text_as_sent(self._as_it_was(event, entry).latest)
        show_as_written(self, tr("As it was sent"), text)

    def _save_as_sent(self, event: Event, entry: EventEntry) -> None:
        assert event.folder
        version = self._as_it_was(event, entry).latest
        suffix = "" if version.is_pasted else PurePosixPath(version.source).suffix
        suggested = usual_folder() / Path(stem_for(entry.player + (suffix or ".txt")))
        if target := ask_where_to_save(self, tr("Save As"), suggested, ""):
            write_whole(target, event.folder.content(version))

    def _separate(self, event: Event, entry: EventEntry) -> None:
        separated = event.separate(entry, self._as_it_was(event, entry).latest)
        confirm(self, tr("It is now the entry of {player}.", player=separated.player))

    def _remove_version(self, event: Event, entry: EventEntry) -> None:
        event.remove([self._as_it_was(event, entry).latest])
        confirm(self, tr("Removed. “Add Lists” can bring it back."))

    def _remove(self, event: Event, entry: EventEntry) -> None:
        event.remove(entry.versions)
        confirm(self, tr("Removed. “Add Lists” can bring it back."))
