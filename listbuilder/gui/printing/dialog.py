"""The print dialog."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from listbuilder.cards.alignment import alignment_pages
from listbuilder.cards.images import file_stem, write_images
from listbuilder.cards.options import Options
from listbuilder.cards.pages import Page, paginate
from listbuilder.cards.pdf_and_printer import write_pdf
from listbuilder.cards.print_history import PrintHistory
from listbuilder.errors import Refusal
from listbuilder.faces.face import Face
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.file_dialogs import ask_where_to_save, ask_which_folder, usual_folder
from listbuilder.gui.jobs import LatestJob, run_job
from listbuilder.gui.printing.card_ticks import CardTicks
from listbuilder.gui.printing.form import SETTING, OptionsForm, remembered
from listbuilder.gui.printing.preview import PagePreview
from listbuilder.gui.printing.printer import choose_printer, send
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    heading,
    label,
    put_in,
    row,
    scroller,
)
from listbuilder.language import tr, trn
from listbuilder.library.settings import Settings
from listbuilder.progress import Progress

_FOLDER = "print-folder"


class _LaidOut(NamedTuple):
    """The cards that some options give, and the pages of those that are ticked."""

    faces: list[Face]
    pages: list[Page]
    why_none: str = ""


class PrintDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        settings: Settings,
        title: str,
        faces_for: Callable[[Options], list[Face]],
        *,
        list_file: Callable[[Options], str] = lambda _: "",
        history: PrintHistory | None = None,
        hidden: Iterable[str] = (),
        write_cards: Callable[[QWidget], None] | None = None,
        warning: str = "",
    ) -> None:
        super().__init__(parent, tr("Print Cards"))
        self._settings, self._title, self._faces_for = settings, title, faces_for
        self._list_file, self._history = list_file, history
        self._changed: set[Face] = set()
        self._saved: Path | None = None
        self._listed_for: Options | None = None
        """The options that gave the cards beside the ticks."""
        self._laying_out = LatestJob(self, tr("Laying out the cards…"))
        self.form = OptionsForm(remembered(settings), hidden=hidden)
        self.ticks, self.preview = CardTicks(), PagePreview()
        self.news, self.status = label(wrap=True), label(role="muted", wrap=True)
        self.only_changed = button(
            tr("Tick Only Those"), lambda: self.ticks.tick_only(self._changed.__contains__)
        )
        self.open_saved = button(tr("Open"), self._open_saved, "link")
        self.images = button(tr("Save Images…"), self._save_images)
        self.print = button(tr("Print…"), self._print)
        self.pdf = button(tr("Save PDF…"), self._save_pdf, "primary")
        self._write_cards = write_cards
        self.own_cards = button(tr("My Reference Cards…"), self._write_own_cards)
        self.warning = label(warning, "warning", wrap=True)
        self._notice = frame(column(self.news, self.only_changed, margin=8), "notice")
        self._arrange()
        self.form.changed.connect(self._on_options)
        self.ticks.changed.connect(self._refresh)
        self.ticks.currentRowChanged.connect(self._show_card)
        self._on_options()

    def _arrange(self) -> None:
        every = button(tr("All"), lambda: self.ticks.tick_only(lambda _: True), "link")
        none = button(tr("None"), lambda: self.ticks.tick_only(lambda _: False), "link")
        top = row(heading(tr("Cards")), STRETCH, every, none)
        listed = column(top, self.warning, self._notice, self.ticks, self.own_cards, margin=10)
        cards = frame(listed, width=270)
        self.warning.setVisible(bool(self.warning.text()))
        self.own_cards.setVisible(self._write_cards is not None)
        area = scroller()
        put_in(area, frame(column(self.form, STRETCH, margin=12), "bare"))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        options = frame(column(area, margin=1), width=self.form.sizeHint().width() + 40)
        panes = row(options, cards, frame(column(self.preview, margin=10), "well"), grow=2)
        close = button(tr("Close"), self.reject)
        actions = row(
            self.status, self.open_saved, close, self.images, self.print, self.pdf, grow=0
        )
        self.open_saved.hide()
        self.pdf.setDefault(True)
        self.setLayout(column(panes, actions, margin=12, gap=10))
        self.resize(1080, 680)

    def _on_options(self) -> None:
        self._settings.set(SETTING, msgspec.to_builtins(self.form.options()))
        self._refresh()

    def _write_own_cards(self) -> None:
        if self._write_cards:
            self._write_cards(self)
            self._listed_for = None
            self._refresh()

    def _refresh(self) -> None:
        options, testing, unticked = self.form.options(), self._testing, set(self.ticks.unticked)
        listed = self.ticks.faces if options == self._listed_for else None

        def work(progress: Progress) -> _LaidOut:
            try:
                faces = listed or self._faces_for(options)
            except Refusal as refusal:
                return _LaidOut([], [], str(refusal))
            if testing:
                return _LaidOut(faces, alignment_pages(options))
            ticked = [face for face in faces if face not in unticked]
            return _LaidOut(faces, paginate(ticked, options, progress))

        self._laying_out.run(work, partial(self._show, options))

    def _show(self, options: Options, laid_out: _LaidOut | None) -> None:
        if laid_out is None:
            why = tr("The preview was cancelled. Change a setting or a tick to make it again.")
            laid_out = _LaidOut(self.ticks.faces, [], why)
        elif options != self._listed_for:
            self._listed_for = options
            self._list(laid_out.faces)
        self.preview.show_pages(laid_out.pages, options, laid_out.why_none)
        self.ticks.setEnabled(not self._testing)
        self.images.setEnabled(bool(laid_out.pages) and not self._testing)
        self.print.setEnabled(bool(laid_out.pages))
        self.pdf.setEnabled(bool(laid_out.pages))

    def _list(self, faces: list[Face]) -> None:
        history = self._history if self._history and not self._history.empty else None
        self._changed = history.changed(faces, self.form.options()) if history else set()
        number = len(self._changed)
        if history and history.of_earlier_design:
            news = tr("The cards have been redesigned since the last print, so they all differ.")
        elif number:
            news = trn(
                "{n} card differs from the last print.",
                "{n} cards differ from the last print.",
                number,
            )
        else:
            news = tr("Nothing has changed since the last print.")
        self.news.setText(news)
        self.only_changed.setVisible(bool(number))
        self._notice.setVisible(history is not None)
        self.ticks.show_faces(faces, self._changed)

    @property
    def _testing(self) -> bool:
        return self.form.test_page.isChecked()

    def _show_card(self, row: int) -> None:
        if row >= 0 and self.ticks.faces[row] not in self.ticks.unticked:
            for index, page in enumerate(self.preview.pages):
                if any(spot.face == self.ticks.faces[row] for spot in page.spots):
                    self.preview.turn_to(index)
                    return

    def _folder(self) -> Path:
        return Path(self._settings.get(_FOLDER, str(usual_folder())))

    def _save_pdf(self) -> None:
        suggested = (
            self._folder() / f"{file_stem('duplex test' if self._testing else self._title)}.pdf"
        )
        target = ask_where_to_save(self, tr("Save PDF"), suggested, "PDF (*.pdf)")
        if not target:
            return
        pages, options = self.preview.pages, self.preview.options

        def work(progress: Progress) -> Path:
            attached = self._list_file(options)
            write_pdf(
                target, pages, options, title=self._title, list_file=attached, progress=progress
            )
            return target

        self._save(tr("Writing the PDF…"), work)

    def _save_images(self) -> None:
        if folder := ask_which_folder(self, tr("Save Images In"), self._folder()):
            faces, options = self.ticks.ticked(), self.preview.options
            work = partial(write_images, folder, self._title, faces, options)
            self._save(tr("Writing the images…"), work)

    def _save(self, title: str, work: Callable[[Progress], Path]) -> None:
        self._saved = run_job(self, title, work)
        self.open_saved.setVisible(self._saved is not None)
        if self._saved is None:
            self.status.setText(tr("Nothing was saved."))
            return
        self._settings.set(_FOLDER, str(self._saved.parent))
        self._finish(tr("Saved {file}.", file=self._saved.name))

    def _print(self) -> None:
        pages, options = self.preview.pages, self.preview.options
        if printer := choose_printer(self, self._title, options):
            self.open_saved.hide()
            if send(self, printer, pages, options):
                self._finish(
                    trn(
                        "Sent {n} page to the printer.",
                        "Sent {n} pages to the printer.",
                        len(pages),
                    )
                )
            else:
                self.status.setText(tr("Printing stopped. Pages already sent may still come out."))

    def _finish(self, message: str) -> None:
        self.status.setText(message)
        if self._history and not self._testing:
            self._history.remember(self.ticks.ticked(), self.ticks.faces, self.preview.options)
            self._list(self.ticks.faces)

    def _open_saved(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved)))
