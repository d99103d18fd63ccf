"""The boxes for one unit's blanks, which Enter steps through."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QCompleter, QLayout, QLineEdit, QPlainTextEdit, QWidget

from listbuilder.catalogue.corrections.editing import FieldValue
from listbuilder.catalogue.corrections.filling import Spot, spot
from listbuilder.catalogue.corrections.model import LONGEST_TEXT
from listbuilder.faces.gaps import NONE
from listbuilder.gui import theme
from listbuilder.gui.corrections.inputs import WIDE, captioned, in_rows, line_box, text_box
from listbuilder.gui.widgets import (
    ENTER,
    STRETCH,
    ModelIndex,
    column,
    label,
    named,
    refill,
    tip,
    wheel_guarded,
)
from listbuilder.language import term, tr

Box = QLineEdit | QPlainTextEdit | QComboBox
_LONGEST_LABEL = 9


class _CommaCompleter(QCompleter):
    """Completes what stands after the last comma."""

    def __init__(self, names: Sequence[str], box: QLineEdit) -> None:
        super().__init__(list(names), box)
        self._before = ""
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def splitPath(self, path: str) -> list[str]:
        before, comma, last = path.rpartition(",")
        self._before = f"{before}, " if comma else ""
        return [last.lstrip() or ","]

    def pathFromIndex(self, index: ModelIndex) -> str:
        return self._before + super().pathFromIndex(index)


class BlankForm(QWidget):
    typed = Signal(object)
    """Carries the FieldValue."""
    left = Signal()
    """The user has finished with a box, however they left it."""
    stepped = Signal(object, int)
    """Enter or Tab in the box of this Spot: 1 onwards, -1 back."""

    def __init__(
        self,
        lines: list[FieldValue],
        value_of: Callable[[FieldValue], str],
        rules: Callable[[], list[str]],
    ) -> None:
        super().__init__()
        self.lines = {spot(line): line for line in lines}
        self._rules = rules
        self.boxes = {spot(line): self._box(line, value_of(line)) for line in lines}
        parts: list[QWidget | QLayout] = []
        owner = None
        for (name, is_part), members in groupby(lines, _heading_of):
            if name != owner or is_part:
                heading = label(name, wrap=True, font=theme.font(14 if is_part else 18, bold=True))
                parts.append(column(heading, *self._laid_out(list(members)), gap=4))
            else:
                parts += self._laid_out(list(members))
            owner = owner if is_part else name
        self.setLayout(column(*parts, STRETCH, margin=12, gap=12))

    def value(self, at: Spot) -> str:
        box = self.boxes[at]
        if isinstance(box, QComboBox):
            return str(box.currentData())
        return (box.text() if isinstance(box, QLineEdit) else box.toPlainText()).strip()

    def focused(self) -> Spot | None:
        return next((at for at, box in self.boxes.items() if box is self.focusWidget()), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.left.emit()
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.key() in ENTER and shift and isinstance(watched, QPlainTextEdit):
            watched.insertPlainText("\n")
            return True
        if event.key() not in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            return False
        at = next(at for at, box in self.boxes.items() if box is watched)
        step = -1 if shift or event.key() == Qt.Key.Key_Backtab else 1
        # Tab leaves the form at its ends, so that the rest of the dialog can be reached.
        is_end = at == list(self.boxes)[-1 if step > 0 else 0]
        if event.key() not in ENTER and is_end and not is_list(self.lines[at]):
            return False
        self.stepped.emit(at, step)
        return True

    def _laid_out(self, lines: list[FieldValue]) -> Iterator[QWidget | QLayout]:
        for is_figure, run in groupby(lines, _is_figure):
            cells = [(_caption(line), self.boxes[spot(line)]) for line in run]
            if is_figure:
                yield in_rows((caption, box, None) for caption, box in cells)
            else:
                yield from (captioned(caption, box) if caption else box for caption, box in cells)

    def _box(self, line: FieldValue, value: str) -> Box:
        field = line.field
        box: Box
        name = f"{field.name}: {term(field.label)}" if field.label else field.name

        def changed() -> None:
            self.typed.emit(line)

        if field.form == "attacks":
            box = _kind_box(name, value, changed)
        elif field.form == "text" and not _is_figure(line):
            box = text_box(name, value, changed)
        else:
            box = line_box(name, value, changed)
            box.setToolTip(tip(hint(line)))
            if field.form == "names":
                box.setMaxLength(LONGEST_TEXT)
                box.setPlaceholderText(tr("Names between commas"))
            if field.key.endswith("rules"):
                box.setCompleter(_CommaCompleter(self._rules(), box))
        box.setProperty(WIDE, field.form in ("health", "attacks"))
        box.installEventFilter(self)
        return box


def is_list(line: FieldValue) -> bool:
    """Whether it names weapons, rules or attacks, which can add further blanks."""
    return line.field.form in ("names", "attacks")


def hint(line: FieldValue) -> str:
    field = line.field
    if field.form == "health":
        return tr(
            "A number of boxes; a grid, column by column, as 4 3L 3LM 3MC 3CR 4; "
            "or a spiral, as Mind 4 5, Body 5 6, Spirit 4 4."
        )
    if field.form == "allowance":
        return tr("How many a list may have: a number, C for a character, or U for no limit.")
    if field.form == "attacks":
        return tr("Press M or R. Its figures are asked next.")
    if field.key.startswith("weapons/"):
        return tr(
            "Such as: 2× Claw, Bite. Their figures are asked next. Type - if it has no others."
        )
    if field.form == "names" and field.key.endswith("rules"):
        return tr("A rule that the game has brings its text along. Type - for none.")
    if field.form in ("number", "models"):
        return tr("Leave it empty if you do not know.")
    if not _is_figure(line) and field.form == "text":
        return tr("Shift+Enter starts a new line. Type - to print the name alone.")
    return tr("Type - if it has none. Leave it empty if you do not know.")


def _caption(line: FieldValue) -> str:
    is_weapons = _heading_of(line)[1] and line.field.key.endswith("/rules")
    return tr("This weapon’s rules") if is_weapons else term(line.field.label)


def _kind_box(name: str, value: str, changed: Callable[[], object]) -> QComboBox:
    box = named(wheel_guarded(QComboBox()), name)
    kinds = {"": "", tr("Melee"): "melee", tr("Ranged"): "ranged"}
    kinds |= {tr("Both"): "ranged, melee", tr("No attack"): NONE}
    refill(box, kinds.items(), value)
    box.currentIndexChanged.connect(lambda: changed())
    return box


def _is_figure(line: FieldValue) -> bool:
    field = line.field
    if field.form != "text":
        return field.form != "names"
    is_worded = len(field.label) > _LONGEST_LABEL or field.label.lower() in ("effect", "declare")
    return bool(field.label) and not is_worded


def _heading_of(line: FieldValue) -> tuple[str, bool]:
    """The heading above its box, and whether that is a weapon's or a rule's name."""
    key = line.field.key
    is_weapon = key.startswith("profile/") and "//" not in key
    return line.field.name, is_weapon or line.field.is_shared_blank
