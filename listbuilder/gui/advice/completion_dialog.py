"""Complete my list: shows what would be added, for the player to accept."""

import random
from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from listbuilder.advice.candidates import points_cap
from listbuilder.advice.completion import Addition, Completion, complete
from listbuilder.advice.fixes import listed
from listbuilder.advice.goal import Goal, Style
from listbuilder.dice.fighting_units import units_of_list
from listbuilder.engine import wording
from listbuilder.engine.judge import Judge
from listbuilder.exchange.verdict.referee import referee_for
from listbuilder.faces import captions
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import LatestJob
from listbuilder.gui.odds.opponents import OpponentPicker
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.widgets import STRETCH, button, column, form, frame, label, row, tip
from listbuilder.language import term, tr, trn
from listbuilder.progress import Progress
from listbuilder.roster import edits

_MOST_REMARKS = 5
_WIDE, _TALL = 860, 680


class CompletionDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        owned: Mapping[str, int],
        only_owned: bool,
        opponent: OpponentPicker | None = None,
    ) -> None:
        super().__init__(parent, tr("Complete my list"))
        self._document, self._owned = document, owned
        self._judge = Judge(document.game)
        self._seed = random.randrange(1_000_000)
        self._search = LatestJob(self, tr("Completing the list…"))
        self._cancelled = False
        self.completion = Completion(None)
        self.headline = label(role="title", wrap=True)
        self.remarks = label(role="muted", wrap=True)
        self.list = RowList(tr("What would be added"))
        self._panel = frame(column(self.list, margin=1))
        self.only_owned = QCheckBox(tr("Only models I own"))
        self.only_owned.setChecked(only_owned and bool(owned))
        self.only_owned.setVisible(bool(owned))
        self.again = button(tr("Roll again"), self.roll)
        self.add = button(tr("Add to my list"), self.accept, "primary")
        self.add.setDefault(True)
        buttons = row(self.again, STRETCH, button(tr("Cancel"), self.reject), self.add)
        self.opponent = opponent
        self.styles = _style_buttons()
        goal = form((tr("Style"), frame(row(*self.styles.values(), STRETCH, gap=18), "bare")))
        if opponent:
            goal.addRow(label(tr("Against")), opponent)
            opponent.changed.connect(self.roll)
        for choice in self.styles.values():
            choice.toggled.connect(self._on_style)
        self.basis = label(role="muted", wrap=True, font=theme.font(13))
        middle = (self.headline, self.remarks, self._panel, STRETCH, self.basis)
        self.setLayout(column(goal, *middle, self.only_owned, buttons, margin=16, grow={3: 1000}))
        self.only_owned.toggled.connect(self.roll)
        document.changed.connect(self.reject)

    def roll(self) -> bool:
        """False if the player cancelled the search, or another program changed the list."""
        self._seed += 1
        judge, roster, seed = self._judge, self._document.roster, self._seed
        owned = self._owned if self.only_owned.isChecked() else None
        style = next(style for style, choice in self.styles.items() if choice.isChecked())
        theirs = self.opponent.roster if self.opponent else None
        catalogue = self._document.catalogue

        def work(progress: Progress) -> Completion:
            targets = units_of_list(referee_for(theirs, catalogue).judge, theirs) if theirs else ()
            return complete(judge, roster, seed, owned, progress, Goal(style, targets))

        self.basis.setText(_basis(has_odds=self.opponent is not None, has_opponent=bool(theirs)))
        self._search.run(work, self._on_found)
        return not self._cancelled and roster is self._document.roster

    def _on_style(self, is_chosen: bool) -> None:
        if is_chosen:
            self.roll()

    def _on_found(self, found: Completion | None) -> None:
        self._cancelled = found is None
        self._show(found or Completion(None))
        if self._cancelled:
            self.headline.setText(tr("The search was cancelled"))

    def accept(self) -> None:
        document, roster = self._document, self.completion.roster
        document.changed.disconnect(self.reject)
        super().accept()
        if roster:
            first = next((path for path, _ in edits.units(roster)), ())
            document.apply(tr("Complete my list"), roster, select=document.selection or first)

    def _show(self, completion: Completion) -> None:
        self.completion, roster = completion, completion.roster
        changed = roster is not None and roster != self._document.roster
        self.add.setEnabled(changed)
        self._panel.setVisible(bool(completion.additions))
        self.list.show_rows(self._rows(completion.additions))
        self.list.scrollToTop()
        if not self.isVisible() or (completion.additions and self.height() < _TALL):
            self.resize(_WIDE, _TALL if completion.additions else 340)
        if roster is None:
            self.headline.setText(tr("No legal list was found"))
            self.remarks.setText(_first_few(list(completion.reasons), "\n\n"))
            return
        assessment, game = self._judge.assess(roster), self._judge.game
        readings = [
            f"{term(each.label)} {wording.meter_reading(each)}" for each in assessment.meters
        ]
        totals = [f"{wording.figure(n)} {term(name)}" for name, n in assessment.totals.items()]
        remarks = [wording.sentence(problem, game) for problem in assessment.problems]
        remarks += [
            tr("Nothing more was found that fits for this job: {job}.", job=term(job.name))
            for job in completion.unmet
        ]
        if game.currency and not points_cap(self._judge, roster):
            remarks.insert(
                0, tr("The list has no points limit, so it gets only what it must have.")
            )
        self.headline.setText(tr("This would be added") if changed else tr("Nothing more fits"))
        verdict = referee_for(roster, self._document.catalogue, self._judge).verdict(roster)
        summary = " · ".join([verdict.headline(for_owner=True), *(readings or totals)])
        self.remarks.setText(_first_few([summary, *dict.fromkeys(remarks)], "\n"))

    def _rows(self, additions: tuple[Addition, ...]) -> list[Row]:
        game, rows = self._judge.game, list[Row]()
        order = game.heading_order()
        heading = None
        for each in sorted(additions, key=lambda a: (a.copies > 0, order.get(a.unit.heading, 0))):
            unit = each.unit
            title = captions.heading(game, unit.heading) if each.copies else tr("To what you have")
            if title != heading:
                rows.append(Row(heading := title, "heading"))
            rows.append(
                Row(
                    unit.pick.nickname or unit.name,
                    "unit",
                    key=len(rows),
                    lead=f"{each.copies}×" if each.copies else "+",
                    aside=listed(each.parts.elements()),
                    detail=each.reason,
                    hint=listed(each.parts.elements()),
                    trail=captions.unit_price(game, unit, each.copies) if each.copies else "",
                )
            )
        return rows


def _style_buttons() -> dict[Style, QRadioButton]:
    styles: dict[Style, tuple[str, str]] = {
        "balanced": (tr("Balanced"), tr("Counts every weapon.")),
        "shooting": (tr("Shooting"), tr("Prefers units and weapons that do damage at range.")),
        "melee": (tr("Melee"), tr("Prefers units and weapons that do damage in melee.")),
        "objectives": (tr("Objectives"), tr("Takes more of the units that score in missions.")),
    }
    buttons = {style: QRadioButton(name) for style, (name, _) in styles.items()}
    for style, (_, meaning) in styles.items():
        buttons[style].setToolTip(tip(meaning))
    buttons["balanced"].setChecked(True)
    return buttons


def _basis(*, has_odds: bool, has_opponent: bool) -> str:
    if not has_odds:
        basis = tr("This game has no odds, so units are picked for a sensible mix.")
    elif has_opponent:
        basis = tr("Damage is the mean of one activation against the opponent’s units.")
    else:
        basis = tr("Damage is the mean of one activation against typical targets.")
    warning = tr("This is no promise of winning: it knows nothing of movement, terrain or tactics.")
    return f"{basis} {warning}"


def _first_few(lines: list[str], between: str) -> str:
    more = len(lines) - _MOST_REMARKS
    rest = [trn("And {n} more.", "And {n} more.", more)] if more > 0 else []
    return between.join(lines[:_MOST_REMARKS] + rest)
