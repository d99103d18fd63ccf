"""The faces of the units last shown. An edit seldom changes all who share a card."""

from collections import deque

from listbuilder.engine.results import Built
from listbuilder.faces.face import Face
from listbuilder.faces.units import unit_faces
from listbuilder.game.game import Game
from listbuilder.game.system import Faction
from listbuilder.language import current

_MOST_UNITS = 24


class FaceCache:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._recent: deque[tuple[object, list[Face]]] = deque(maxlen=_MOST_UNITS)

    def unit_faces(self, game: Game, faction: Faction, unit: Built) -> list[Face]:
        if game is not self._game:
            self._game = game
            self._recent.clear()
        key = unit, faction, current()  # A built unit has no hash.
        if (faces := next((each for known, each in self._recent if known == key), None)) is None:
            faces = unit_faces(game, faction, unit)
            self._recent.appendleft((key, faces))
        return faces
