"""Finding units in the catalogue. Names and phrases are compared in their `plain` form."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from listbuilder.game.game import Game
from listbuilder.game.names import plain
from listbuilder.game.offers import Offer
from listbuilder.language import term


class SearchBox(QLineEdit):
    left_downwards = Signal()

    @property
    def phrase(self) -> str:
        return " ".join(plain(self.text()).split())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.left_downwards.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


def matches(game: Game, faction: str, names: Mapping[Offer, str], phrase: str) -> set[Offer]:
    """Those that hold the phrase; if none does, those that hold all its words."""
    if not phrase:
        return set(names)
    known = game.shelf.search_texts(faction)
    # What is stored is English, but a kind is also found by the heading that the user reads.
    nouns = {
        kind.tag: plain(" ".join(term(noun) for noun in kind.noun if term(noun) != noun))
        for kind in game.system.kinds
    }
    texts = {
        offer: "\n".join((name, known.get(offer.id, ""), nouns.get(offer.entry.heading, "")))
        for offer, name in names.items()
    }
    for wanted in ([phrase], phrase.split()):
        if found := {offer for offer, text in texts.items() if all(w in text for w in wanted)}:
            return found
    return set()


def best_match(names: Mapping[Offer, str], phrase: str) -> Offer | None:
    def distance(offer: Offer) -> tuple[bool, ...]:
        name = names[offer]
        return name != phrase, not name.startswith(phrase), phrase not in name

    return min(names, key=distance, default=None)
