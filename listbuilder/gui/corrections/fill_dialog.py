"""Fill in my army: the open list's blanks, unit by unit. What is typed is saved as it goes."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLineEdit, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.corrections import drafts, filling
from listbuilder.catalogue.corrections.editing import FieldValue
from listbuilder.catalogue.corrections.filling import Spot, spot
from listbuilder.catalogue.corrections.overlay import Overlay
from listbuilder.catalogue.corrections.vocabulary import known_rules
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.gui.card_view import CardView
from listbuilder.gui.corrections import sharing
from listbuilder.gui.corrections.base_dialogs import CorrectionsDialog, Reload
from listbuilder.gui.corrections.blank_form import BlankForm, hint, is_list
from listbuilder.gui.corrections.inputs import tab_in_reading_order
from listbuilder.gui.dialogs import ask
from listbuilder.gui.document import Document
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.widgets import button, column, delayed, frame, label, put_in, row, scroller
from listbuilder.language import tr, trn
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster

_CARD_PAUSE_MS = 120
_SAVE_PAUSE_MS = 700
_PRICES: PickPath = (-1,)
"""Used as the first step's unit path. That step asks for what the verdict depends on."""


class FillDialog(CorrectionsDialog):
    def __init__(
        self,
        parent: QWidget | None,
        document: Document,
        reload: Reload,
        roster: Roster,
        first: PickPath,
    ) -> None:
        """The roster is the document's, or a copy of it with the previewed unit added."""
        super().__init__(parent, document, reload)
        self.overlay = Overlay(self.overlay.base, self.layers.merged())
        self._saved = self.layers.mine
        self._roster, self._first = roster, first
        self._asked: set[Spot] = set()
        """Blanks that were empty at some time in this dialog. They stay listed once filled."""
        self._typed: dict[Spot, tuple[FieldValue, str]] = {}
        """Values that are not corrections yet, because they were just typed or are invalid."""
        self._steps: dict[PickPath, list[FieldValue]] = {}
        self._unit: PickPath = ()
        self._is_closing = False
        self.units = RowList(tr("Units with blanks"))
        self.units.moved_to.connect(lambda chosen: self._turn_to(chosen.key, focus=False))
        self.units.triggered.connect(lambda chosen: self._turn_to(chosen.key))
        self.filled_too = QCheckBox(tr("Show what is filled in"))
        self.count, self.hint = label("", "muted"), label("", "muted", wrap=True)
        self.why_first = label(tr("These settle whether the list is legal."), "heading")
        self.card, self.scroller = CardView(), scroller("panel")
        self.form = BlankForm([], self._value, list)
        self._card_pause = delayed(self, self._show_card, _CARD_PAUSE_MS)
        self._save_pause = delayed(self, self._save, _SAVE_PAUSE_MS)
        self._after_leaving = delayed(self, self._on_left)
        self._arrange()
        self._list_blanks()
        self.filled_too.setChecked(not self._steps)
        self._list_blanks()
        self.filled_too.toggled.connect(lambda: self._turn_to(self._unit, focus=False))
        self._turn_to(_PRICES if _PRICES in self._steps else self._first)

    def done(self, result: int) -> None:
        """However it is closed, it keeps what was typed."""
        if self._is_closing:  # The window answers events while the lists are judged again.
            return
        self._apply_typed(lists=True)
        if not (self._confirm_dropping_invalid() and (self._save() or self._export_or_discard())):
            return
        self._is_closing = True
        for timer in (self._card_pause, self._save_pause, self._after_leaving):
            timer.timeout.disconnect()
        self.apply_to_lists(self.layers.carried)
        super().done(result)

    def accept(self) -> None:
        self.done(self.DialogCode.Accepted)

    def _arrange(self) -> None:
        self.buttons.clear()
        self.finish = button(tr("Done"), role="primary")
        self.buttons.addButton(self.finish, QDialogButtonBox.ButtonRole.AcceptRole)
        export = button(tr("Export for My Club…"), self._export)
        self.buttons.addButton(export, QDialogButtonBox.ButtonRole.ActionRole)
        for key, step in ((Qt.Key.Key_PageDown, 1), (Qt.Key.Key_PageUp, -1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._turn, step))
        side = frame(column(self.units, row(self.filled_too, margin=8), margin=1, gap=0), width=240)
        well = frame(row(self.card, margin=4), "well", width=340)
        self.hint.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        middle = column(self.why_first, self.scroller, self.hint, self.count, gap=4, grow=1)
        self.lay_out(
            tr("Fill in my army"),
            tr(
                "Copy from your own cards. Enter goes to the next blank, and Page Down to the next "
                "unit. It is saved as you type, for all your lists."
            ),
            row(side, middle, well, gap=12),
        )
        self.resize(1200, 690)

    # What is asked

    def _list_blanks(self) -> None:
        overlay, everything = self.overlay, self.filled_too.isChecked()
        self._steps, left = {}, {}
        steps = dict(filling.steps(overlay, self._roster, self._first))
        self._units_of = {spot(line): unit for unit, lines in steps.items() for line in lines}
        prices = [x for lines in steps.values() for x in lines if drafts.settles_verdict(x.field)]
        rest = {unit: [x for x in lines if x not in prices] for unit, lines in steps.items()}
        for unit, lines in {_PRICES: prices, **rest}.items():
            unfilled = [line for line in lines if filling.is_open(overlay, line)]
            self._asked.update(map(spot, unfilled))
            owners = {(each.entry, each.field.name) for each in lines if spot(each) in self._asked}
            self._asked.update(
                spot(line)
                for line in lines
                if (line.entry, line.field.name) in owners and filling.is_optional(overlay, line)
            )
            shown = [line for line in lines if everything or spot(line) in self._asked]
            if shown:
                self._steps[unit], left[unit] = shown, len(unfilled)
        rows = [
            Row(self._name(unit), key=unit, trail=str(n) if n else tr("done"), dim=not n)
            for unit, n in left.items()
        ]
        with QSignalBlocker(self.units):
            self.units.show_rows(rows)
            self.units.go_to(self._unit)
        total = sum(left.values())
        remaining = trn("{n} blank is left.", "{n} blanks are left.", total)
        self.count.setText(remaining if total else tr("Every blank is filled in."))

    def _name(self, unit: PickPath) -> str:
        if unit == _PRICES:
            return tr("Prices and allowances")
        pick = edits.at(self._roster, unit)
        return pick.nickname or self.document.judge.built(self._roster, unit).name

    def _value(self, line: FieldValue) -> str:
        if spot(line) in self._typed:
            return self._typed[spot(line)][1]
        is_filled = line.value != line.field.value
        return line.value if is_filled else filling.suggestion(self.overlay, line)

    def _rule_names(self) -> list[str]:
        names = (rule.name for rule in known_rules(self.overlay.base).values())
        return sorted(names, key=alphabetical)

    def _show_form(self, *, anew: bool) -> None:
        self._list_blanks()
        lines = self._steps.get(self._unit, [])
        if not anew and list(map(spot, lines)) == list(self.form.lines):
            return
        self.form.blockSignals(True)
        scrolled = 0 if anew else self.scroller.verticalScrollBar().value()
        self.form = BlankForm(lines, self._value, self._rule_names)
        self.form.typed.connect(self._on_typed)
        self.form.left.connect(self._after_leaving.start)
        self.form.stepped.connect(self._on_stepped)
        put_in(self.scroller, self.form)
        self.why_first.setVisible(self._unit == _PRICES)
        self.scroller.verticalScrollBar().setValue(scrolled)
        if layout := self.layout():
            tab_in_reading_order(layout)

    def _show_card(self) -> None:
        self._apply_typed(lists=False)
        self._list_blanks()
        if self._unit and self._unit != _PRICES:
            self.card.show_pick(Judge(self.overlay.game), self._roster, self._unit)
        self._follow_focus()

    def _follow_focus(self) -> None:
        at = self.form.focused()
        if self._unit == _PRICES and (
            unit := self._units_of.get(at or next(iter(self.form.lines)))
        ):
            self.card.show_pick(Judge(self.overlay.game), self._roster, unit)
        if at:
            self.hint.setText(hint(self.form.lines[at]))
            self.card.reveal(self.form.lines[at].field.name)

    # Moving

    def _turn(self, step: int) -> None:
        units = list(self._steps)
        place = units.index(self._unit) + step if self._unit in units else 0
        if 0 <= place < len(units):
            self._turn_to(units[place])
        elif step > 0:
            self.finish.setFocus()

    def _turn_to(self, unit: PickPath, *, focus: bool = True) -> None:
        self._apply_typed(lists=True)
        self._list_blanks()
        self._unit = unit if unit in self._steps else next(iter(self._steps), ())
        self._show_form(anew=True)
        self._show_card()
        if focus and self.form.boxes:
            empty = (at for at in self.form.boxes if not self.form.value(at))
            self._focus(next(empty, next(iter(self.form.boxes))))

    def _focus(self, at: Spot) -> None:
        box = self.form.boxes[at]
        box.setFocus()
        if isinstance(box, QLineEdit):
            box.selectAll()
        self.scroller.ensureWidgetVisible(box, 0, 60)
        self._follow_focus()

    def _on_stepped(self, at: Spot, step: int) -> None:
        line = self.form.lines[at]
        if is_list(line):  # Stepping past a suggestion accepts it.
            self._on_typed(line)
        self._apply_typed(lists=True)
        if at in self._typed and step > 0:
            self.problem.setText(self._objection(at))
            return
        if is_list(line):
            self._show_form(anew=False)
        spots = list(self.form.boxes)
        place = spots.index(at) + step if at in spots else 0
        if 0 <= place < len(spots):
            self._focus(spots[place])
        else:
            self._turn(step)

    def _on_left(self) -> None:
        at, had_focus = self.form.focused(), self.form.isAncestorOf(self.focusWidget())
        # A box also loses the focus to its own completer, which does not finish it.
        if any(is_list(line) and other != at for other, (line, _) in self._typed.items()):
            self._apply_typed(lists=True)
            self._show_form(anew=False)
            self._show_card()
            if had_focus and at in self.form.boxes:
                self.form.boxes[at].setFocus()
        self._follow_focus()

    # Saving

    def _on_typed(self, line: FieldValue) -> None:
        self._typed[spot(line)] = line, self.form.value(spot(line))
        self.problem.clear()
        self._card_pause.start()
        self._save_pause.start()

    def _objection(self, at: Spot) -> str:
        line, value = self._typed[at]
        name = f"{line.field.name}: {line.field.label}" if line.field.label else line.field.name
        return drafts.objection_to_fill(line.field, name, value) if value else ""

    def _apply_typed(self, *, lists: bool) -> None:
        """Turns valid typed values into corrections; lists of names too only with `lists`."""
        for at, (line, value) in sorted(self._typed.items(), key=lambda item: is_list(item[1][0])):
            if (lists or not is_list(line)) and not self._objection(at):
                del self._typed[at]
                layers = filling.filled(self.overlay, self.layers, line, value)
                if layers != self.layers:
                    before = set(self.layers.mine.changes)
                    self.layers, self.overlay = layers, Overlay(self.overlay.base, layers.merged())
                    self._save_pause.start()
                    self._asked.update(
                        change.spot for change in layers.mine.changes if change not in before
                    )

    def _save(self) -> bool:
        self._apply_typed(lists=False)
        catalogue, game, mine = self.document.catalogue, self.overlay.base, self.layers.mine
        if mine == self._saved:
            return True
        try:
            stored = catalogue.corrections.load(game.system.id)
        except Refusal:  # The unreadable file is kept under another name.
            stored = self._saved
        try:
            catalogue.corrections.save(game.system.id, drafts.reapplied(stored, self._saved, mine))
        except Refusal as refusal:
            self.problem.setText(str(refusal))
            return False
        self._saved = mine
        return True

    def _confirm_dropping_invalid(self) -> bool:
        for at in list(self._typed):
            objection = self._objection(at)
            if ask(self, objection, tr("Close Without It")) is None:
                for unit, lines in self._steps.items():
                    if at in map(spot, lines):
                        self._turn_to(unit)
                        self._focus(at)
                        break
                self.problem.setText(objection)
                return False
            del self._typed[at]
        return True

    def _export_or_discard(self) -> bool:
        answers = tr("Export to Another Place…"), tr("Discard Changes")
        answer = ask(self, self.problem.text(), *answers)
        return answer == 1 or (answer == 0 and self._export())

    def _export(self) -> bool:
        self._apply_typed(lists=True)
        mine = self.layers.mine
        return sharing.export_corrections(self, self.overlay.base.system, mine)
