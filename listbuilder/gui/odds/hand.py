"""The chance of drawing a deck's card at the start, and a sample hand."""

from random import Random

from PySide6.QtWidgets import QWidget

from listbuilder.dice.hands import Card, Deck
from listbuilder.dice.wording import percent
from listbuilder.gui import theme
from listbuilder.gui.widgets import STRETCH, button, column, label, row
from listbuilder.language import term, tr


class HandOdds(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._deck: Deck | None = None
        self._random = Random()
        self.chances = label(wrap=True)
        self.sample = label(role="muted", wrap=True, font=theme.text_font(14))
        self.draw = button(tr("Draw another hand"), self._draw, "link")
        self.setLayout(column(self.chances, self.sample, row(self.draw, STRETCH), gap=2))

    def show_card(self, deck: Deck, card: Card) -> None:
        self.chances.setText(
            tr(
                "In the opening hand: {chance} · any {kind} {kind_chance}",
                chance=percent(deck.chance_of_card(card.name)),
                kind=term(card.kind.noun[0]),
                kind_chance=percent(deck.chance_of_kind(card.kind)),
            )
        )
        if deck != self._deck:
            self._deck = deck
            self._draw()

    def _draw(self) -> None:
        if self._deck:
            names = ", ".join(card.name for card in self._deck.sample(self._random))
            self.sample.setText(tr("A sample hand: {cards}", cards=names))
