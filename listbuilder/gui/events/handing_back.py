"""Saving what an event hands to its players."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from listbuilder.cards.event_pack.faces import cards_of
from listbuilder.cards.event_pack.pdf import pack_pdf
from listbuilder.cards.event_pack.web import pack_page
from listbuilder.events.entries import EventEntry
from listbuilder.events.event import Event
from listbuilder.events.event_file import SUFFIX, terms_file
from listbuilder.events.reports import table_csv
from listbuilder.files import write_whole
from listbuilder.gui.file_dialogs import ask_where_to_save, usual_folder
from listbuilder.gui.jobs import run_job
from listbuilder.gui.printing.commands import options_not_for
from listbuilder.gui.printing.dialog import PrintDialog
from listbuilder.gui.printing.form import remembered
from listbuilder.gui.toast import confirm
from listbuilder.language import tr
from listbuilder.library.disk import stem_for
from listbuilder.library.settings import Settings
from listbuilder.progress import Progress


def save_terms(parent: QWidget, event: Event) -> None:
    _save(
        parent, event, SUFFIX, tr("Events (*.event)"), lambda _: terms_file(event.referee.written)
    )


def save_pdf(parent: QWidget, settings: Settings, event: Event) -> None:
    _save(
        parent, event, ".pdf", "PDF (*.pdf)", partial(pack_pdf, event, remembered(settings).paper)
    )


def save_page(parent: QWidget, event: Event) -> None:
    _save(parent, event, ".html", "HTML (*.html)", partial(pack_page, event))


def save_table(parent: QWidget, event: Event) -> None:
    _save(parent, event, ".csv", "CSV (*.csv)", lambda _: table_csv(event.entries()))


def print_cards(
    parent: QWidget, settings: Settings, event: Event, entry: EventEntry | None = None
) -> None:
    """That entry's, or everyone's."""
    hidden = ("play_sheet", "tokens", "with_notes", *options_not_for(event.game))
    cards = partial(cards_of, event, [entry] if entry else event.entries())
    title = entry.player if entry else event.terms.name
    PrintDialog(parent, settings, title, cards, hidden=hidden).exec()


def _save(
    parent: QWidget, event: Event, suffix: str, kinds: str, make: Callable[[Progress], bytes]
) -> None:
    suggested = usual_folder() / (stem_for(event.terms.name) + suffix)
    if not (target := ask_where_to_save(parent, tr("Save As"), suggested, kinds)):
        return

    def work(progress: Progress) -> Path:
        write_whole(target, make(progress))
        return target

    if run_job(parent, tr("Saving…"), work):
        confirm(parent, tr("Saved {file}.", file=target.name))
