"""The private notes of a whole list."""

from msgspec.structs import replace
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from listbuilder.gui.dialogs import FormDialog
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import named
from listbuilder.language import tr


class NotesDialog(FormDialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("Notes"))
        self._document = document
        self.notes = named(QPlainTextEdit(document.roster.notes, tabChangesFocus=True), tr("Notes"))
        self._untouched = self.notes.toPlainText()
        remark = tr(
            "These are private. They leave only in the list file, or when you include them."
        )
        self.lay_out(self.notes, remark)
        self.notes.setFocus()
        self.accepted.connect(self._keep)

    def _keep(self) -> None:
        if (notes := self.notes.toPlainText()) != self._untouched:
            self._document.apply(tr("Notes"), replace(self._document.roster, notes=notes))
