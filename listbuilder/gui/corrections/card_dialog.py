"""Typing over a card's stats, costs and texts."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from listbuilder.catalogue.corrections import editing
from listbuilder.catalogue.corrections.editing import FieldValue, Layers
from listbuilder.catalogue.corrections.model import RULE
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.gui import theme
from listbuilder.gui.corrections.base_dialogs import PreviewDialog, Reload
from listbuilder.gui.corrections.inputs import Changed, captioned, in_rows, line_box, text_box
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import STRETCH, button, column, label, named, put_in, row, tip
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster

_LONGEST_STAT = 24


class LineEditor:
    """One value's box, with a Revert link while it differs from the published value."""

    def __init__(self, line: FieldValue, changed: Changed) -> None:
        self.line = line
        self._changed = changed
        field = line.field
        self.is_text = not field.label or len(field.value) > _LONGEST_STAT
        self.name = f"{field.name}: {term(field.label)}" if field.label else field.name
        self.box = (text_box if self.is_text else line_box)(self.name, line.value, self._on_typing)
        # Qt may alter the text, such as a no-break space. That must not count as a correction.
        self._shown = {self._typed(): line.value}
        back = tr("Revert") if self.is_text else tr("Back to {value}", value=field.value or "–")
        self.revert = named(button(back, self._revert, "link"), tr("Revert {name}", name=self.name))
        self.revert.setToolTip(tip(field.value))
        if line.value == field.value:
            self.revert.hide()
            # It will appear while typing, when Tab is meant for the next box.
            self.revert.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def value(self) -> str:
        typed = self._typed()
        return self._shown.get(typed, typed)

    def _typed(self) -> str:
        box = self.box
        return (box.text() if isinstance(box, QLineEdit) else box.toPlainText()).strip()

    def _on_typing(self) -> None:
        self.revert.setVisible(self.value != self.line.field.value)
        self._changed()

    def _revert(self) -> None:
        box, published = self.box, self.line.field.value
        box.setFocus()
        (box.setText if isinstance(box, QLineEdit) else box.setPlainText)(published)
        self._shown[self._typed()] = published
        self._on_typing()


class CardDialog(PreviewDialog):
    def __init__(
        self,
        parent: QWidget | None,
        document: Document,
        reload: Reload,
        roster: Roster,
        unit: PickPath,
    ) -> None:
        """The roster is the document's, or a copy of it with the previewed unit added."""
        super().__init__(parent, document, reload)
        self._subject = roster, unit
        pick = edits.at(roster, unit)
        lines = editing.lines(self.overlay, edits.at(roster, unit[:-1]).faction, pick)
        self.editors = [LineEditor(line, self.on_typing) for line in lines if _is_typed(line)]
        form = QWidget()
        sections = groupby(self.editors, lambda each: each.line.field.name)
        parts = (column(*_section(list(editors)), gap=4) for _, editors in sections)
        form.setLayout(column(*parts, STRETCH, margin=12, gap=14))
        put_in(self.scroller, form)
        self.lay_out(
            tr("Correct {name}", name=document.judge.built(roster, unit).name),
            tr(
                "Corrections apply to all your lists and are kept when the data is updated. "
                "A rule changes on every card that has it."
            ),
            self.beside_card(),
        )
        self.refresh()
        if self.editors:
            self.editors[0].box.setFocus()

    def subject(self, judge: Judge) -> tuple[Roster, PickPath]:
        return self._subject

    def draft(self) -> Layers:
        typed = {editor.line: editor.value for editor in self.editors}
        return editing.edited(self.overlay, self.layers, typed)

    def check(self) -> None:
        for editor in self.editors:
            line, value = editor.line, editor.value
            if value != line.value and (problem := line.field.objection(editor.name, value)):
                editor.box.setFocus()
                self.scroller.ensureWidgetVisible(editor.box)
                raise Refusal(problem)


def _section(editors: list[LineEditor]) -> Iterator[QWidget | QLayout]:
    first = editors[0].line.field
    size = 14 if first.key.startswith(RULE) else 18
    heading = label(first.name, wrap=True, font=theme.font(size, bold=True))
    texts = [editor for editor in editors if editor.is_text]
    yield row(heading, *(editor.revert for editor in texts), grow=0)
    if stats := [editor for editor in editors if not editor.is_text]:
        yield in_rows((term(e.line.field.label), e.box, e.revert) for e in stats)
    for editor in texts:
        caption = editor.line.field.label
        yield captioned(term(caption), editor.box) if caption else editor.box


def _is_typed(line: FieldValue) -> bool:
    """Weapons and rules are added in “Fill in my army”, which then asks for their figures."""
    return line.field.form not in ("names", "attacks")
