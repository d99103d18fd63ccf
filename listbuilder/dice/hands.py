"""The opening hand that is drawn from a deck."""

from collections.abc import Iterator
from math import comb
from random import Random
from typing import NamedTuple

from listbuilder.engine.units import offer_of
from listbuilder.game.game import Game
from listbuilder.game.system import Kind, Section
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster


class Card(NamedTuple):
    path: PickPath
    name: str
    kind: Kind


class Deck(NamedTuple):
    section: Section
    cards: tuple[Card, ...]
    """One for each copy."""

    @property
    def hand(self) -> int:
        return min(self.section.hand, len(self.cards))

    def chance_of_card(self, name: str) -> float:
        return self._chance_of_any(sum(card.name == name for card in self.cards))

    def chance_of_kind(self, kind: Kind) -> float:
        return self._chance_of_any(sum(card.kind == kind for card in self.cards))

    def sample(self, random: Random) -> list[Card]:
        return random.sample(self.cards, self.hand)

    def _chance_of_any(self, copies: int) -> float:
        size = len(self.cards)
        return 1 - comb(size - copies, self.hand) / comb(size, self.hand)


def decks(game: Game, roster: Roster) -> list[Deck]:
    """The list's decks from which a hand is drawn."""
    drawn = [each for each in game.system.sections if each.deck and each.hand]
    cards = list(_cards(game, roster)) if drawn else []
    return [Deck(each, tuple(c for c in cards if c.kind.section == each.id)) for each in drawn]


def _cards(game: Game, roster: Roster) -> Iterator[Card]:
    for path, pick in edits.units(roster):
        offer = offer_of(game, roster.faction, pick)
        if offer and (kind := game.kind(offer.entry.heading)):
            yield from [Card(path, offer.entry.name, kind)] * pick.count
