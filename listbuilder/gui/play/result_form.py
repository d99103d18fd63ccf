"""Typing or correcting the result of one game."""

import datetime

from msgspec.structs import replace
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QComboBox, QDateEdit, QLineEdit, QSpinBox, QWidget

from listbuilder.gui.dialogs import FormDialog
from listbuilder.gui.widgets import form, refill
from listbuilder.language import tr
from listbuilder.library.results import LONGEST_NAME, MOST_POINTS, Outcome, Result


def outcome_names() -> dict[Outcome, str]:
    return {"won": tr("Won"), "drawn": tr("Drawn"), "lost": tr("Lost")}


class ResultForm(FormDialog):
    def __init__(self, parent: QWidget, result: Result, missions: list[str]) -> None:
        super().__init__(parent, tr("A Game’s Result"))
        self._before = result
        self.date = QDateEdit(QDate(*result.date.timetuple()[:3]))
        self.date.setDisplayFormat("yyyy-MM-dd")
        self.opponent = QLineEdit(result.opponent, maxLength=LONGEST_NAME)
        self.mission = QComboBox(editable=True)
        self.mission.addItems(missions)
        self.mission.setEditText(result.mission)
        self.mine = QSpinBox(maximum=MOST_POINTS, value=result.mine)
        self.theirs = QSpinBox(maximum=MOST_POINTS, value=result.theirs)
        self.outcome = QComboBox()
        refill(self.outcome, ((name, key) for key, name in outcome_names().items()), result.outcome)
        self.mine.valueChanged.connect(self._follow_score)
        self.theirs.valueChanged.connect(self._follow_score)
        self.lay_out(
            form(
                (tr("Date"), self.date),
                (tr("Opponent"), self.opponent),
                (tr("Mission"), self.mission),
                (tr("Your score"), self.mine),
                (tr("Their score"), self.theirs),
                (tr("Result"), self.outcome),
            )
        )
        self.opponent.setFocus()

    def typed(self) -> Result:
        date = self.date.date()
        return replace(
            self._before,
            date=datetime.date(date.year(), date.month(), date.day()),
            opponent=self.opponent.text().strip(),
            mission=self.mission.currentText().strip(),
            mine=self.mine.value(),
            theirs=self.theirs.value(),
            outcome=self.outcome.currentData(),
        )

    def _follow_score(self) -> None:
        lead = self.mine.value() - self.theirs.value()
        outcome = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
        self.outcome.setCurrentIndex(self.outcome.findData(outcome))
