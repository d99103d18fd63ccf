"""The odds of the selected unit."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from listbuilder.dice import hands, wording
from listbuilder.dice.attacks import missing_weapons
from listbuilder.dice.loadouts import has_loadouts
from listbuilder.dice.odds import Odds
from listbuilder.errors import Refusal
from listbuilder.game.system import FORCE
from listbuilder.gui import theme
from listbuilder.gui.document import Document
from listbuilder.gui.odds.chart import Chart
from listbuilder.gui.odds.hand import HandOdds
from listbuilder.gui.odds.sentence import Sentence
from listbuilder.gui.rule_links import RuleLabel
from listbuilder.gui.widgets import button, column, delayed, label, row, show_text, styled, tip
from listbuilder.language import tr, trn
from listbuilder.roster.model import PickPath, Roster

if TYPE_CHECKING:
    from listbuilder.gui.odds.question import OddsQuestion

_NAMES_IN_VIEW = 3
_AFTER_THE_REPAINT_MS = 15


class OddsPanel(QFrame):
    """Hidden while there is nothing to roll or to draw."""

    odds_shown = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        styled(self, "below").setAccessibleName(tr("Odds"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._document = document
        self._path: PickPath = ()
        self._awaited: tuple[Roster, PickPath] | None = None
        self._later = delayed(self, self.catch_up, _AFTER_THE_REPAINT_MS)
        self.question: OddsQuestion | None = None
        self.sentence = Sentence()
        self.figures = label(role="muted", wrap=True, font=theme.text_font(14))
        self.chart = Chart()
        self.missing = label(role="warning", wrap=True, font=theme.text_font(13))
        self.basis = label(role="muted", wrap=True, font=theme.text_font(13))
        self.omitted = RuleLabel(role="muted")
        self.best = button(tr("Best loadouts…"), self.open_loadouts, "link")
        self.hand = HandOdds()
        self.omitted.setFont(theme.text_font(13))
        self.attack = QWidget()
        self.attack.setLayout(column(self.sentence, self.figures, self.chart, self.basis, gap=1))
        foot = row(self.omitted, self.best, grow=0)
        foot.setAlignment(self.best, Qt.AlignmentFlag.AlignRight)
        self.setLayout(column(self.attack, self.missing, foot, self.hand, margin=(12, 8), gap=4))
        self.sentence.clicked.connect(self.open_setup)
        self.hide()

    def show_soon(self, roster: Roster, path: PickPath) -> None:
        """After the window has repainted, so that no click waits for the dice."""
        self._awaited = roster, path
        self._later.start()

    def show_nothing(self) -> None:
        self._awaited = None
        self.hide()

    def catch_up(self) -> None:
        awaited, self._awaited = self._awaited, None
        if awaited:
            self.show_pick(*awaited)

    def show_pick(self, roster: Roster, path: PickPath) -> None:
        """The roster is the document's, or a copy of it that holds a unit being previewed."""
        self._path = path
        drawn = self._show_hand(roster, path)
        error, lacking, armed, chassis = "", "", False, False
        try:
            if question := self._question_now():
                question.show(self._document.judge, roster, path)
                armed = bool(question.attacks)
                if not armed:
                    unit = self._document.judge.built(roster, path)
                    lacking = wording.missing(missing_weapons(unit))
                own = roster is self._document.roster
                chassis = own and has_loadouts(question.dice, self._document.judge, roster, path)
        except Refusal as refusal:
            error = str(refusal)
        if armed:
            self._refresh()
        else:
            show_text(self.missing, lacking)
            show_text(self.omitted, error)
            self.omitted.setToolTip("")
        self.attack.setVisible(armed)
        self.best.setVisible(chassis)
        self.setVisible(armed or chassis or drawn or bool(error or lacking))

    def open_setup(self) -> None:
        from listbuilder.gui.odds.popup import SetupPopup

        self.catch_up()
        if self.question and self.question.attacks:
            popup = SetupPopup(self, self.question, self._document)
            popup.changed.connect(self._refresh)
            self.odds_shown.connect(popup.show_odds)
            self._refresh()
            popup.show()
            popup.weapon.setFocus()

    def open_loadouts(self) -> None:
        from listbuilder.gui.odds.loadouts import LoadoutDialog

        self.catch_up()
        if self.question:
            LoadoutDialog(self, self._document, self.question, self._path).open()

    def _question_now(self) -> "OddsQuestion | None":
        from listbuilder.dice.games import dice_for
        from listbuilder.gui.odds.question import OddsQuestion

        game, earlier = self._document.game, self.question
        if not earlier or earlier.game is not game:
            dice = dice_for(game)
            self.question = OddsQuestion(dice, game) if dice else None
            if self.question and earlier:
                self.question.carry_over(earlier)
        return self.question

    def _show_hand(self, roster: Roster, path: PickPath) -> bool:
        game, entry = self._document.game, self._document.judge.built(roster, path).entry
        decks = hands.decks(game, roster) if entry and game.section(entry) != FORCE else []
        found = next(((d, card) for d in decks for card in d.cards if card.path == path), None)
        if found:
            self.hand.show_card(*found)
        self.hand.setVisible(bool(found))
        return bool(found)

    def _refresh(self) -> None:
        question = self.question
        assert question is not None
        try:
            odds = question.odds()
            figures = wording.figures(odds)
        except Refusal as refusal:
            # The switches stay, since one of them may be what was too much.
            odds, figures = Odds(in_range=False, switches=question.switches()), str(refusal)
        self.sentence.say(*question.names(), wording.situation(odds, question.settings))
        weapons = wording.weapon_names(odds)
        show_text(self.basis, weapons and tr("If all attack: {weapons}", weapons=weapons))
        self.basis.setToolTip(tip("\n".join(odds.assumed)))
        self.basis.setAccessibleDescription(" ".join(odds.assumed))
        self.figures.setText(figures)
        if odds.damage:
            self.chart.show_damage(odds.damage)
        self.chart.setVisible(odds.in_range and odds.damage is not None)
        show_text(self.missing, wording.missing(odds.missing))
        in_full = (wording.omitted(odds.omitted), wording.distant(odds.distant))
        show_text(self.omitted, _shortened(odds.omitted + odds.distant))
        self.omitted.setToolTip(tip("\n".join(filter(None, in_full))))
        self.odds_shown.emit(odds)


def _shortened(names: tuple[str, ...]) -> str:
    if len(names) <= _NAMES_IN_VIEW + 1:
        return wording.omitted(names)
    return trn(
        "Not counted: {rules} and {n} more",
        "Not counted: {rules} and {n} more",
        len(names) - _NAMES_IN_VIEW,
        rules=", ".join(names[:_NAMES_IN_VIEW]),
    )
