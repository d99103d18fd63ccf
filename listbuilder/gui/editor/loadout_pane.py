"""The selected unit's controls: copies, options, attachments, rules, nickname and notes."""

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from listbuilder.engine import option_edits, wording
from listbuilder.engine.army_rules import army_rules
from listbuilder.engine.results import Built
from listbuilder.faces import captions
from listbuilder.faces.face import Face
from listbuilder.game.logic import SELECTIONS, Bound
from listbuilder.game.offers import Offer
from listbuilder.gui.document import Document
from listbuilder.gui.editor import commands
from listbuilder.gui.editor.loadout_rows import ControlKey, LoadoutRows, rule_names
from listbuilder.gui.editor.option_menu import OptionMenu, choose
from listbuilder.gui.editor.unit_rows import CatalogueRow, JoinerKey, JoinerRows, RuleKey, rule_rows
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.rule_links import look_up
from listbuilder.gui.theme import zoomed
from listbuilder.gui.widgets import column, label, named, show_text
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath

_COPIES, _SIZES = "copies", "sizes"


class LoadoutPane(QWidget):
    def __init__(self, document: Document, catalogue_row: CatalogueRow) -> None:
        super().__init__()
        self._document = document
        self._loadout: LoadoutRows | None = None
        self._shown: tuple[str, PickPath] | None = None
        self._joiners = JoinerRows(document, catalogue_row)
        self._title = label("", "title", wrap=True)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._remark = label("", "muted", wrap=True)
        self.list = RowList(tr("Loadout"), one_click=True)
        self.nickname = named(QLineEdit(placeholderText=tr("Nickname")), tr("Nickname"))
        self.notes = named(QPlainTextEdit(tabChangesFocus=True), tr("Notes"))
        self.notes.setPlaceholderText(tr("Notes"))
        self.notes.setFixedHeight(zoomed(52))
        top = column(self._title, self._remark, gap=2)
        top.setContentsMargins(12, 8, 12, 2)
        self.writing = column(self.nickname, self.notes, margin=(6, 4), gap=4)
        """For the page to put under the card, on which they print."""
        self.setLayout(column(top, self.list, gap=0, grow=1))
        self.list.triggered.connect(self._on_triggered)
        self.list.stepped.connect(self._on_step)
        self.list.sized.connect(lambda size: commands.resize(document, size))
        self.nickname.textEdited.connect(lambda text: self._write("nickname", text))
        self.notes.textChanged.connect(lambda: self._write("notes", self.notes.toPlainText()))

    @property
    def joiners(self) -> list[Offer]:
        return [listed.key.offer for listed in self.list.rows if isinstance(listed.key, JoinerKey)]

    def follow_catalogue(self) -> None:
        """It finds prices, and what does not fit, after the repaint."""
        self.list.show_rows(
            [
                (isinstance(old.key, JoinerKey) and self._joiners.row(old.key.offer)) or old
                for old in self.list.rows
            ]
        )

    def show_selection(self, faces: list[Face]) -> None:
        """`faces` are the selection's cards."""
        document = self._document
        if not document.selection:
            self._show("", tr("Select a unit to equip it and to see its card."), [])
            return
        pick = edits.at(document.roster, document.selection)
        if document.unit:
            self._loadout = LoadoutRows(document, document.unit)
            name = document.judge.built(document.roster, document.unit).name
            rules = self._army_rules(faces) or rule_rows(faces)
            rows = [*self._loadout.rows, *self._joiners.rows(), *rules]
            remark = "" if rows else tr("It has no options.")
            self._show(name, remark, [*self._overview(), *rows], writable=True)
        else:
            name = term(document.judge.built(document.roster, document.force).name)
            remark = tr("New units join this force.")
            self._show(name, remark, self._army_rules(faces), writable=True)
        if self.nickname.text() != pick.nickname:
            self.nickname.setText(pick.nickname)
        if self.notes.toPlainText() != pick.notes:
            with QSignalBlocker(self.notes):
                self.notes.setPlainText(pick.notes)

    def show_offer(self, offer: Offer, obstacle: str, faces: list[Face]) -> None:
        """A unit of the catalogue, which is not in the list yet."""
        rows = [Row(tr("Add to the list"), "link", offer), *rule_rows(faces)]
        self._show(offer.entry.name, obstacle, rows)

    def focus_on(self, slot: str = "") -> None:
        """Puts the keyboard on the slot's control, or else on the first."""
        keys = self._control_keys()
        wanted = [key for key in keys if any(o and o.id == slot for o in (key.offer, key.group))]
        self.list.go_to(next((key for key in wanted + keys if key.does != "split"), _COPIES))
        self.list.setFocus()

    def remove_option(self) -> bool:
        """Removes the option that has the focus. False if none has it."""
        chosen = self.list.current() if self.list.hasFocus() else None
        if not (chosen and self._loadout and isinstance(key := chosen.key, ControlKey)):
            return False
        if key.does == "menu":
            group = self._loadout.choices[key.owner, key.offer]
            choose(self._document, key.owner, group, None)
        elif key.does in ("number", "remove"):
            self._on_step(chosen, -1)
        elif chosen.number:
            self._on_triggered(chosen)
        return True

    def _control_keys(self) -> list[ControlKey]:
        return [listed.key for listed in self.list.rows if isinstance(listed.key, ControlKey)]

    def _show(self, title: str, remark: str, rows: list[Row], *, writable: bool = False) -> None:
        if (shown := (title, self._document.selection)) != self._shown:
            self._shown = shown
            self.list.scrollToTop()
        self._title.setText(title)
        show_text(self._remark, remark)
        self.list.show_rows(rows)
        self.nickname.setVisible(writable)
        self.notes.setVisible(writable)

    def _overview(self) -> list[Row]:
        document = self._document
        unit = document.judge.built(document.roster, document.unit)
        copies = unit.pick.count
        rows = [
            Row(
                term(budget.label),
                trail=wording.meter_reading(budget),
                pips=captions.spent_pips(unit),
                alarm=not budget.fine,
            )
            for budget in unit.budgets
        ]
        if copies > 1 or (document.game.system.stacks_units and not self._is_unique(unit)):
            rows.append(Row(tr("Copies"), key=_COPIES, control="stepper", number=copies))
        if copies > 1:
            text = tr("Change just one of these {n}", n=copies)
            rows.append(Row(text, "link", ControlKey("split", document.unit)))
        if sizes := self._loadout and self._loadout.sizes:
            odd = "" if sizes.now in sizes.usual else str(sizes.now)
            row = Row(tr("Size"), key=_SIZES, aside=odd, control="sizes", sizes=sizes.usual)
            rows.append(replace(row, number=sizes.now))
        return rows

    def _is_unique(self, unit: Built) -> bool:
        """Whether a limit on its own number forbids a second copy."""
        judge, roster = self._document.judge, self._document.roster
        return any(
            limit.max == Bound(1) and limit.severity == "error" and judge.holds(roster, limit.when)
            for limit in (unit.entry.limits if unit.entry else ())
            if limit.count.field == SELECTIONS and not (limit.count.of or limit.count.where)
        )

    def _army_rules(self, faces: list[Face]) -> list[Row]:
        """Those that the selected force or set-up pick brings."""
        document = self._document
        judge, roster, path = document.judge, document.roster, document.selection
        if document.unit and not document.game.is_setup(judge.built(roster, path).heading):
            return []
        brought = (rules for where, rules in army_rules(judge, roster) if where == path)
        names = (name for each in brought for name in rule_names(each))
        worded = {listed.key: listed for listed in rule_rows(faces)}
        rows = [worded.get(RuleKey(name)) or Row(name, "link", RuleKey(name)) for name in names]
        return [Row(tr("Army rules"), "heading"), *rows] if rows else []

    def _write(self, field: str, text: str) -> None:
        document = self._document
        if path := document.selection:
            roster = edits.change(document.roster, path, **{field: text})
            document.apply(tr("Typing"), roster, typing=(field, path))

    def _on_triggered(self, chosen: Row) -> None:
        document, key = self._document, chosen.key
        if isinstance(key, Offer):
            commands.add(document, key)
        elif isinstance(key, JoinerKey):
            self._on_step(chosen, 1)
        elif isinstance(key, RuleKey):
            look_up(self, key.name)
        if not isinstance(key, ControlKey) or not self._loadout:
            return
        if key.does == "split":
            alone = commands.split(document, key.owner)
            its_own = (each for each in self._control_keys() if each.owner == alone and each.offer)
            self.list.go_to(next(its_own, _COPIES))
        elif key.does == "menu":
            group = self._loadout.choices[key.owner, key.offer]
            field = self.list.visualItemRect(self.list.currentItem()).adjusted(12, 2, -12, -2)
            place = QRect(self.list.viewport().mapToGlobal(field.topLeft()), field.size())
            OptionMenu(self, document, key.owner, group).drop_from(place)
        elif key.does == "radio":
            group = self._loadout.choices[key.owner, key.group]
            if not (chosen.number and group.min):
                choose(document, key.owner, group, None if chosen.number else key.offer)
        elif key.tie_kind:
            commands.toggle_tie(document, key.owner, key.tie_kind, key.target)
        elif key.does == "number":
            self._on_step(chosen, -1 if chosen.control == "tick" and chosen.number else 1)

    def _on_step(self, chosen: Row, by: int) -> None:
        document, key = self._document, chosen.key
        if key == _COPIES:
            commands.step(document, by)
        elif isinstance(key, JoinerKey) and by > 0:
            commands.add_beside(document, key.offer, document.unit, stay=True)
        if not isinstance(key, ControlKey) or not self._loadout:
            return
        roster = document.roster
        if key.does == "remove" and by < 0:
            roster = edits.set_count(roster, key.owner, edits.at(roster, key.owner).count - 1)
        elif key.does == "number":
            option = self._loadout.choices[key.owner, key.offer]
            roster = option_edits.stepped(document.judge, roster, key.owner, option.offer, by)
        commands.change_loadout(
            document, commands.step_label(chosen.text, by), roster, document.unit
        )
