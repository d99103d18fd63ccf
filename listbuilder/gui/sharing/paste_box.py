"""One box that takes a list in any form, and shows what it would import."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QColor, QTextBlock, QTextCursor
from PySide6.QtWidgets import (
    QListWidget,
    QPlainTextEdit,
    QStackedWidget,
    QTabBar,
    QTextEdit,
    QWidget,
)

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.questions import Answer, WhichArmy
from listbuilder.exchange.reading import read_file, read_lists
from listbuilder.files import decoded
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.jobs import LatestJob, attempt
from listbuilder.gui.sharing.preview import LONGEST_LABEL, Preview, Review, brief_label, review
from listbuilder.gui.widgets import STRETCH, button, column, delayed, literal, named, row, styled
from listbuilder.language import tr, trn
from listbuilder.library.results import Result
from listbuilder.play.result_code import holds_result, read_result, starts_with_result
from listbuilder.roster.model import Roster

_TYPING_PAUSE_MS = 250


def paste_lists(
    parent: QWidget,
    catalogue: Catalogue,
    record: Callable[[Result], None],
    file: Path | None = None,
) -> list[Roster]:
    """Starts from the file, or else the clipboard. Gives the lists that the user imports.

    Their games may not be installed. A result code goes to `record` instead.
    """
    box = PasteBox(parent, catalogue)
    if file:
        box.take_file(file)
    else:
        box.text.paste()
        box.read_text()
    if box.previews or box.played:
        box.take.setFocus()
    if not box.exec():
        return []
    if box.played:
        record(box.played)
    return box.rosters


class _Box(QPlainTextEdit):
    """Also takes a file that is dropped or pasted."""

    file_given = Signal(object)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasUrls() or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.file_given.emit(Path(files[0]))
        else:
            self.insertPlainText(source.text())


def _tint(line: QTextBlock) -> QTextEdit.ExtraSelection:
    tint = QTextEdit.ExtraSelection()
    tint.cursor = QTextCursor(line)
    tint.cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    tint.format.setBackground(QColor(theme.colours().error_wash))
    return tint


class PasteBox(Dialog):
    def __init__(self, parent: QWidget | None, catalogue: Catalogue) -> None:
        super().__init__(parent, tr("Paste a List"))
        self._catalogue = catalogue
        self._file: Path | None = None
        self._reading = LatestJob(self, tr("Reading the list…"))
        self.previews: list[Preview] = []
        self.played: Result | None = None
        hint = tr("Paste a share code, list text or a list file here, or drop a file or a PDF.")
        self.text = named(
            _Box(tabChangesFocus=True, placeholderText=hint), tr("The list to import")
        )
        self.status = brief_label("")
        self._tabs = named(QTabBar(autoHide=True, expanding=False), tr("Lists found"))
        self._pages = QStackedWidget()
        self._answers: list[Answer] = []
        self.armies = named(QListWidget(), tr("Armies that fit"))
        self.armies.setSpacing(4)
        self.armies.itemClicked.connect(self._answer)
        self.armies.itemActivated.connect(self._answer)
        self.take = button(tr("Import"), self._import, "primary")
        self.take.setDefault(True)
        self._pause = delayed(self, self.read_text, _TYPING_PAUSE_MS)
        browse = button(tr("Choose a File…"), self._browse)
        found = column(self.status, self.armies, self._tabs, self._pages)
        sides = row(self.text, found, gap=16, grow={0: 2, 1: 3})
        buttons = row(browse, STRETCH, button(tr("Cancel"), self.reject), self.take)
        self.setLayout(column(sides, buttons, margin=16, gap=12))
        self.resize(1020, 620)
        self._tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.text.textChanged.connect(self._pause.start)
        self.text.file_given.connect(self.take_file)
        self._show([])

    @property
    def rosters(self) -> list[Roster]:
        return [preview.review.imported.roster for preview in self.previews]

    def read_text(self) -> None:
        self._pause.stop()
        text = self.text.toPlainText()
        if starts_with_result(text):
            self._file, result = None, attempt(partial(read_result, text))
            self._reading.run(lambda _: None, lambda _: self._show_result(result))
        elif text.strip():
            self._read(text.encode(errors="replace"))
        elif not self._file:
            self._reading.run(lambda _: None, lambda _: self._show([]))

    def take_file(self, file: Path) -> None:
        self.text.clear()
        self._pause.stop()
        self._read(file)

    def _browse(self) -> None:
        if file := ask_which_file(self, tr("Choose a File")):
            self.take_file(file)

    def _import(self) -> None:
        if self._pause.isActive():
            self.read_text()
        elif (self.previews or self.played) and not self._reading.running:
            self.accept()

    def _read(self, source: bytes | Path) -> None:
        def read() -> list[Review]:
            content = read_file(source) if isinstance(source, Path) else source
            return [review(each, self._catalogue) for each in read_lists(content, self._catalogue)]

        def show(result: list[Review] | Refusal | None) -> None:
            self._file = source if isinstance(source, Path) else None
            if isinstance(result, Refusal) and holds_result(typed := self.text.toPlainText()):
                self._show_result(attempt(partial(read_result, typed)))
            elif isinstance(result, WhichArmy):
                self._ask(result.answers)
            elif isinstance(result, Refusal):
                self._show([], refusal=str(result))
            else:
                self._show(result or [])

        self._reading.run(lambda _: attempt(read), show)

    def _show_result(self, result: Result | Refusal) -> None:
        self._show([], refusal=str(result) if isinstance(result, Refusal) else "")
        if isinstance(result, Result):
            self.played = result
            about = (
                str(result.date),
                result.opponent,
                result.mission,
                f"{result.mine} : {result.theirs}",
            )
            self.status.setText(" · ".join(filter(None, (tr("A Game’s Result"), *about))))
            self.take.setText(tr("Record it"))
            self.take.setEnabled(True)

    def _ask(self, answers: list[Answer]) -> None:
        self._show([])
        self._answers = answers
        self.armies.addItems([answer.title for answer in answers])
        self.armies.show()
        self._pages.hide()
        styled(self.status, "title").setText(tr("Which army is this?"))

    def _answer(self) -> None:
        """The answer goes above the text, where it can be seen and changed."""
        if not self._answers or self.armies.currentRow() < 0:
            return
        line, file = self._answers[self.armies.currentRow()].line, self._file
        self._answers = []
        text = attempt(lambda: decoded(read_file(file))) if file else self.text.toPlainText()
        self.text.setPlainText(f"{line}\n{text if isinstance(text, str) else ''}")
        self.read_text()

    def _tint_unread_lines(self, reviews: list[Review]) -> None:
        lines = (line for each in reviews for line in each.imported.account)
        unread = {line.text for line in lines if line.became == "unread"}
        tints = []
        block = self.text.document().firstBlock()
        while unread and block.isValid():
            if " ".join(block.text().split()) in unread:
                tints.append(_tint(block))
            block = block.next()
        self.text.setExtraSelections(tints)

    def _show(self, reviews: list[Review], refusal: str = "") -> None:
        for preview in self.previews:
            self._pages.removeWidget(preview)
            preview.deleteLater()
            self._tabs.removeTab(0)
        self.played = None
        self.armies.clear()
        self.armies.hide()
        self._pages.show()
        self.previews = [Preview(each) for each in reviews]
        self._tint_unread_lines(reviews)
        for index, preview in enumerate(self.previews):
            self._pages.addWidget(preview)
            self._tabs.addTab(literal(preview.review.imported.roster.name or tr("Unnamed list")))
            preview.corrected.connect(partial(self._correct, index))
            QTimer.singleShot(0, preview, preview.show_first_unmatched)
        if reviews:
            form = reviews[0].imported.form
            found = f"{form} · {self._file.name}" if self._file else form
        else:
            found = refusal or tr("What you paste is shown here before anything is imported.")
        styled(self.status, "error" if refusal else "muted").setText(found[:LONGEST_LABEL])
        self.take.setEnabled(bool(reviews))
        self.take.setText(
            trn("Import {n} List", "Import {n} Lists", len(reviews))
            if reviews[1:]
            else tr("Import")
        )

    def _correct(self, index: int, imported: Imported) -> None:
        reviews = [preview.review for preview in self.previews]
        reviews[index] = review(imported, self._catalogue)
        self._show(reviews)
        self._tabs.setCurrentIndex(index)
        self.previews[index].items.setFocus()
