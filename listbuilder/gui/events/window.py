"""The organiser's window: one event, its entries, and what is handed back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QTabWidget, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.events import reports
from listbuilder.events.arrivals import Post, from_files, from_paste
from listbuilder.events.entries import EventEntry
from listbuilder.events.event import Event, Intake
from listbuilder.events.judging import EventReferee
from listbuilder.events.storage import EventFolder, Submission
from listbuilder.events.terms import size_in_words, terms_in_words
from listbuilder.excerpts import excerpt
from listbuilder.exchange.verdict.doubts import doubt_sentence
from listbuilder.gui.banners import Banners
from listbuilder.gui.dialogs import Dialog, ask, showing_refusal
from listbuilder.gui.events import handing_back
from listbuilder.gui.events.charts_view import charts_view
from listbuilder.gui.events.entry_pane import EntryPane
from listbuilder.gui.events.table import EntryTable
from listbuilder.gui.events.terms_dialog import ask_terms
from listbuilder.gui.events.text_box import show_as_written
from listbuilder.gui.file_dialogs import ask_which_files, ask_which_folder
from listbuilder.gui.jobs import LatestJob, attempt, run_job
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    label,
    literal,
    named,
    put_in,
    row,
    scroller,
)
from listbuilder.language import tr, trn
from listbuilder.library.settings import Settings
from listbuilder.progress import Progress
from listbuilder.roster.model import Doubt

_LONGEST_TERMS = 240
_SIZE = QSize(1240, 720)
_Gather = Callable[[EventReferee, Progress], Post]


class EventWindow(Dialog):
    """It stays open beside the main window. Every change is saved as it is made."""

    def __init__(
        self, parent: QWidget, catalogue: Catalogue, settings: Settings, folder: EventFolder
    ) -> None:
        super().__init__(parent, folder.title())
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self._catalogue, self._settings, self.folder = catalogue, settings, folder
        self.running: Event | None = None
        """None until it is judged, and while a job has it."""
        self._loading = LatestJob(self, tr("Judging the lists…"))
        self.title = label(folder.title(), "title", wrap=True)
        self.terms = label("", "muted", wrap=True)
        self.table, self.pane, self._charts = EntryTable(), EntryPane(), scroller()
        self.tally, self._hint = label(), label("", "muted", wrap=True)
        self.add = button(tr("Add Lists"), role="menu")
        self.hand_back = button(tr("Hand Back"), role="menu")
        self._send = button(
            tr("Save Event File…"), self._with_event(partial(handing_back.save_terms, self))
        )
        self._fill_menus()
        self._arrange()
        self.table.moved.connect(self._show_entry)
        # Queued, so that the cell's editor has closed before a question is asked.
        self.table.entries.renamed.connect(self._rename, Qt.ConnectionType.QueuedConnection)
        self.table.addActions(self.pane.menu.actions())
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.pane.changed.connect(self._refresh)
        self.pane.cards_wanted.connect(self._print_cards)

    def reload(self) -> None:
        """Judges every entry afresh, as after the terms or the game's data have changed."""

        def work(progress: Progress) -> Event:
            referee = EventReferee(self.folder.terms(), self._catalogue, progress)
            return Event(referee, self.folder, progress)

        def show(event: Event | Refusal | None) -> None:
            self.running = event if isinstance(event, Event) else None
            self._refresh()
            self._warn(event)

        self._loading.run(lambda progress: attempt(partial(work, progress)), show)

    def take_files(self, paths: list[Path]) -> None:
        if paths:
            self._take(partial(from_files, paths))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(self.running and _gathering(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        if gather := _gathering(event.mimeData()):
            # Later, or the program that it was dragged from would wait for the job.
            QTimer.singleShot(0, self, partial(self._take, gather))

    def _fill_menus(self) -> None:
        menu = QMenu(self)
        paste = menu.addAction(tr("&Paste"), self._paste)
        paste.setShortcut(QKeySequence.StandardKey.Paste)
        self.addAction(paste)
        menu.addAction(tr("&Files or a Zip…"), self._browse_files)
        menu.addAction(tr("A Fol&der…"), self._browse_folder)
        self._removed = menu.addMenu(tr("&Bring Back"))
        menu.addAction(tr("&Lines Left Out of Pastes…"), self._show_left_over)
        self.add.setMenu(menu)
        menu, settings = QMenu(self), self._settings
        for text, work in (
            (tr("List Pack as &PDF…"), partial(handing_back.save_pdf, self, settings)),
            (tr("List Pack as a &Web Page…"), partial(handing_back.save_page, self)),
            (tr("Everyone’s &Cards…"), partial(handing_back.print_cards, self, settings)),
            (tr("The &Table as CSV…"), partial(handing_back.save_table, self)),
        ):
            menu.addAction(text, self._with_event(work))
        self.hand_back.setMenu(menu)

    def _arrange(self) -> None:
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        split = QSplitter(childrenCollapsible=False)
        split.addWidget(frame(column(self.table, margin=1)))
        split.addWidget(self.pane)
        split.setSizes([820, 400])
        self.views = QTabWidget()
        named(self.views.tabBar(), tr("Views of the event"))
        self.views.addTab(split, tr("Entries"))
        self.views.addTab(frame(column(self._charts, margin=1)), tr("Charts"))
        self._body = QStackedWidget()
        self._body.addWidget(frame(column(self._hint, margin=40)))
        self._body.addWidget(self.views)
        self.banners = Banners(banners := column(gap=4))
        terms = button(tr("Terms…"), self._change_terms)
        names = column(self.title, self.terms, gap=0)
        top = row(names, terms, self._send, self.add, self.hand_back, grow=0)
        delete = button(tr("Delete the Event…"), self._delete, "quiet")
        foot = row(self.tally, STRETCH, delete, button(tr("Close"), self.reject))
        self.setLayout(column(top, banners, self._body, foot, margin=12, grow=2))
        self.resize(self.screen().availableSize().boundedTo(_SIZE))

    def _with_event(self, work: Callable[[Event], object]) -> Callable[[], object]:
        return lambda: self.running and work(self.running)

    def _refresh(self) -> None:
        event = self.running
        entries = event.entries() if event else []
        for control in (self.add, self._send):
            control.setEnabled(event is not None)
        self.hand_back.setEnabled(bool(entries))
        self._body.setCurrentIndex(int(bool(entries)))
        self.tally.setText(reports.tally(entries) if entries else "")
        self.table.show_entries(entries)
        put_in(self._charts, charts_view(reports.charts(entries)))
        self._hint.setText(
            tr(
                "Save the event file and send it to your players.\n\nThen drop their lists here: "
                "files, a folder or a zip. Or copy the whole chat and press Ctrl+V."
            )
            if event
            else tr("The entries are kept, but have not been judged.")
        )
        if event:
            self._show_terms(event)

    def _show_terms(self, event: Event) -> None:
        self.setWindowTitle(event.terms.name)
        self.title.setText(event.terms.name)
        said = excerpt(" ".join(terms_in_words(event.terms, event.game)), _LONGEST_TERMS)
        self.terms.setText(f"{size_in_words(event.terms, event.game)}. {said}")
        self._removed.clear()
        removed: dict[str, list[Submission]] = {}
        for each in event.removed():
            removed.setdefault(each.entry, []).append(each)
        for versions in removed.values():
            self._removed.addAction(
                literal(versions[-1].player), partial(self._bring_back, versions)
            )
        self._removed.setEnabled(bool(removed))

    def _warn(self, event: Event | Refusal | None) -> None:
        if not isinstance(event, Event):
            why = str(event or tr("Judging was cancelled."))
            self.banners.show_again("terms", why, (tr("Try again"), self.reload))
            return
        said = [doubt_sentence(Doubt("ban", ban)) for ban in event.referee.unknown_bans]
        said += (
            tr("{file} is damaged, so that entry is missing.", file=f) for f in self.folder.damaged
        )
        self.banners.show_all("terms", said)

    def _show_entry(self) -> None:
        if self.running and (entry := self.table.chosen):
            self.pane.show_entry(self.running, entry)

    def _rename(self, entry: EventEntry, name: str) -> None:
        if self.running:
            with showing_refusal(self):
                self.pane.rename(self.running, entry, name)
            self._refresh()

    def _print_cards(self, entry: EventEntry) -> None:
        if self.running:
            handing_back.print_cards(self, self._settings, self.running, entry)

    def _bring_back(self, versions: list[Submission]) -> None:
        if self.running:
            with showing_refusal(self):
                self.running.remove(versions, removed=False)
            QTimer.singleShot(0, self, self._refresh)  # Refreshing deletes the menu's line.

    def _paste(self) -> None:
        self._take(_gathering(QGuiApplication.clipboard().mimeData()) or partial(from_paste, ""))

    def _browse_files(self) -> None:
        self.take_files(ask_which_files(self, tr("Add Lists")))

    def _browse_folder(self) -> None:
        if folder := ask_which_folder(self, tr("Add Lists")):
            self.take_files([folder])

    def _take(self, gather: _Gather) -> None:
        if not (event := self.running):
            return

        def work(progress: Progress) -> tuple[Post, Intake, list[str]]:
            post = gather(event.referee, progress)
            intake = event.take(post, progress)
            return post, intake, reports.intake_in_words(event, intake)

        self.running = None
        done = run_job(self, tr("Judging the lists…"), work)
        if self.running:  # It was judged afresh meanwhile, without what the job has added.
            self.reload()
        else:
            self.running = event
            self._refresh()
        if done:
            post, _, said = done
            left = trn(
                "{n} line is no part of a list.",
                "{n} lines are no part of a list.",
                len(post.left_over),
            )
            said += [left] if post.left_over else []
            links = [(tr("Show the lines"), self._show_left_over)] if post.left_over else []
            self.banners.show_again("intake", " ".join(said), *links)
            self.table.setFocus()

    def _show_left_over(self) -> None:
        with showing_refusal(self):
            show_as_written(self, tr("Lines That Are No Part of a List"), self.folder.left_over())

    def _change_terms(self) -> None:
        terms = None
        with suppress(Refusal):
            terms = self.folder.terms()
        if changed := ask_terms(self, self._catalogue, terms):
            with showing_refusal(self):
                self.folder.set_terms(changed)
            self.reload()

    def _delete(self) -> None:
        question = tr(
            "Delete “{event}” with all its entries? Only a backup can bring it back.",
            event=self.folder.title(),
        )
        if ask(self, question, tr("Delete")) is not None:
            with showing_refusal(self):
                self.folder.delete()
                self.reject()


def _gathering(data: QMimeData | None) -> _Gather | None:
    if data and (files := [Path(u.toLocalFile()) for u in data.urls() if u.isLocalFile()]):
        return partial(from_files, files)
    return partial(from_paste, data.text()) if data and data.text().strip() else None
