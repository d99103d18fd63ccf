"""The matchup: a heat map of a list against an opponent, and the chosen pair in full."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from listbuilder.dice import wording
from listbuilder.dice.activation import activation, activation_switches
from listbuilder.dice.fighting_units import FightingUnit, typical_units
from listbuilder.dice.games import required_dice
from listbuilder.dice.matchup import (
    Matchup,
    damage_by_range,
    distinct,
    matchup,
    units_to_match,
    why_not_the_peak,
)
from listbuilder.errors import Refusal
from listbuilder.exchange.verdict.referee import referee_for
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import LatestJob, attempt
from listbuilder.gui.odds.heat_map import HeatMap, HeatScale, told_apart
from listbuilder.gui.odds.opponents import OpponentPicker
from listbuilder.gui.odds.range_chart import RangeChart
from listbuilder.gui.odds.switches import SwitchForm
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    narrow_combo,
    row,
    show_text,
)
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.progress import Progress
from listbuilder.roster.model import Roster

_SIDE = 280


class MatchupDialog(Dialog):
    def __init__(
        self, parent: QWidget, document: Document, library: Library, others: Iterable[Roster]
    ) -> None:
        super().__init__(parent, tr("Matchup"))
        self._catalogue, self._mine = document.catalogue, document.roster
        self._dice = required_dice(document.game)
        self._settings: dict[str, int] = {}
        self._job = LatestJob(self, tr("Working out the matchup…"))
        self.opponent = OpponentPicker(document, library, others)
        self.table = HeatMap()
        self.error = label(role="warning", wrap=True)
        self.reverse = QCheckBox(tr("&They attack me"))
        self.colour = narrow_combo(tr("Colour by"))
        self.colour.addItems([tr("Share of health lost"), tr("Chance to destroy")])
        self.switches = SwitchForm(self._settings)
        self.switches.show_switches(activation_switches(self._dice))
        self.pair, self.outcome = label(wrap=True, font=theme.font(bold=True)), label(wrap=True)
        self.range_note = label(wrap=True, font=theme.font(13))
        self.chart = RangeChart()
        self.details = named(QPlainTextEdit(readOnly=True), tr("What is counted and assumed"))
        self._lay_out()
        self.opponent.changed.connect(self.work_out)
        self.reverse.toggled.connect(self.work_out)
        self.switches.changed.connect(self.work_out)
        self.colour.currentIndexChanged.connect(lambda n: self.table.colour_by(chance=bool(n)))
        self.table.selectionModel().currentChanged.connect(self._show_pair)
        self.table.setFocus()

    def work_out(self) -> None:
        theirs, settings = self.opponent.roster, dict(self._settings)
        self.reverse.setEnabled(theirs is not None)
        reverse = theirs is not None and self.reverse.isChecked()

        def work(progress: Progress) -> Matchup:
            mine = self._units(self._mine)
            others = self._units(theirs) if theirs else typical_units(self._dice)
            attackers, targets = (others, mine) if reverse else (mine, others)
            attackers = [each for each in attackers if each.may_be_armed()] or attackers
            return matchup(self._dice, attackers, targets, settings, progress)

        self._job.run(lambda progress: attempt(partial(work, progress)), self._show)

    def _units(self, roster: Roster) -> list[FightingUnit]:
        return distinct(units_to_match(referee_for(roster, self._catalogue).judge, roster))

    def _lay_out(self) -> None:
        self.details.setStyleSheet(
            "QPlainTextEdit { border: 0; background: transparent; padding: 0; font-size: 13px; }"
        )
        self.details.document().setDocumentMargin(0)
        self.details.setTabChangesFocus(True)
        self.details.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        key = label(wording.matchup_key(), "muted", wrap=True, font=theme.font(13))
        basis = label(wording.matchup_assumptions(), "muted", wrap=True, font=theme.font(13))
        words = column(self.pair, self.outcome, self.range_note, self.details, gap=2, grow=3)
        chart = column(label(tr("Damage by range"), "heading"), self.chart, gap=2, grow=1)
        self._about = frame(row(words, chart, margin=12, gap=18, grow={0: 3, 1: 2}))
        self._about.setFixedHeight(180)
        top = row(label(tr("Against")), self.opponent, grow=1)
        side = column(
            self.reverse,
            label(tr("Colour by"), "heading"),
            self.colour,
            HeatScale(),
            label(tr("Situation"), "heading"),
            self.switches,
            STRETCH,
            basis,
            row(STRETCH, button(tr("Close"), self.reject)),
        )
        main = column(top, self.error, self.table, key, self._about, grow=2)
        self.setLayout(row(main, frame(side, "bare", width=_SIDE), margin=14, gap=16, grow=0))
        self.resize(self.screen().availableSize().boundedTo(QSize(1240, 760)))

    def _show(self, answer: Matchup | Refusal | None) -> None:
        shown = answer if isinstance(answer, Matchup) else Matchup([], [], [])
        show_text(self.error, str(answer) if isinstance(answer, Refusal) else "")
        self._about.setVisible(bool(shown.cells))
        self.table.show_matchup(shown)

    def _show_pair(self) -> None:
        index, shown = self.table.currentIndex(), self.table.cells.matchup
        if not index.isValid():
            return
        attacker, target = shown.attackers[index.row()], shown.targets[index.column()]
        pair = (self._dice, attacker, target, self._settings)
        self.pair.setText(
            tr(
                "{attacker} against {target}",
                attacker=told_apart(attacker, shown.attackers),
                target=told_apart(target, shown.targets),
            )
        )
        cell, by_range = self.table.cells.odds(index), damage_by_range(*pair)
        self.outcome.setText(wording.outcome(cell))
        show_text(self.range_note, why_not_the_peak(self._dice, cell, by_range, self._settings))
        try:
            self.details.setPlainText("\n".join(wording.details(activation(*pair))))
        except Refusal as refusal:
            self.details.setPlainText(str(refusal))
        self.chart.show_damage(by_range)
