"""Which of a list's cards have been printed as they now are."""

import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from hashlib import sha256

from msgspec import json
from msgspec.structs import replace

from listbuilder.cards.options import Options
from listbuilder.cards.pages import size_of
from listbuilder.errors import Refusal
from listbuilder.faces.face import Face
from listbuilder.library.disk import write_inside
from listbuilder.paths import home
from listbuilder.roster.model import Roster

_Printed = tuple[str, str]
"""A card in the player's box: a digest of what it says, and the number on it."""


class PrintHistory:
    """Losing it costs only some paper, so a file that cannot be read or written is no error."""

    def __init__(self, roster: Roster) -> None:
        known_by = roster.identity.key or (roster.faction, roster.name)
        self._file = home() / "printed" / _digest((roster.game, known_by))
        self._printed: set[_Printed] = set()
        with suppress(OSError, ValueError):
            self._printed = json.decode(self._file.read_bytes(), type=set[_Printed])
        first_record = self._file.with_name(_digest((roster.game, roster.faction, roster.name)))
        self.of_earlier_design = not self._printed and os.path.isfile(first_record)  # noqa: PTH113
        """Version 1.0 printed the list last. It kept a record by name, of cards that all differ."""

    @property
    def empty(self) -> bool:
        return not (self._printed or self.of_earlier_design)

    def changed(self, faces: Sequence[Face], options: Options) -> set[Face]:
        """Those of the whole list's faces for which no printed card will do."""
        return set(faces) - self._in_hand(faces, options).keys()

    def remember(self, printed: Collection[Face], faces: Sequence[Face], options: Options) -> None:
        """Cards that the list no longer has are forgotten; those it did not reprint are not."""
        cards = self._in_hand(faces, options) | {face: _card(face, options) for face in printed}
        self._printed, self.of_earlier_design = set(cards.values()), False
        with suppress(Refusal):
            write_inside(self._file, json.encode(sorted(self._printed)))

    def _in_hand(self, faces: Sequence[Face], options: Options) -> dict[Face, _Printed]:
        """A copy keeps its card when another is removed, until its old number is needed."""
        wanted = {face: _card(face, options) for face in faces}
        found = {face: card for face, card in wanted.items() if card in self._printed}
        numbers = {(face.name, number) for face, (_, number) in wanted.items()}
        spare: dict[str, list[str]] = {}
        for said, number in sorted(self._printed - set(found.values())):
            spare.setdefault(said, []).append(number)
        for face, (said, _) in wanted.items():
            free = [each for each in spare.get(said, ()) if (face.name, each) not in numbers]
            if free and face not in found:
                found[face] = said, free[0]
                numbers.add((face.name, free[0]))
        return found


def _card(face: Face, options: Options) -> _Printed:
    """Without the list's name, the number of copies, or the texts that keyword cards give."""
    said = replace(face, source="", copy=0, copies=1, general=())
    return _digest((said, size_of(face, options))), str(face.copy or 1)


def _digest(value: object) -> str:
    return sha256(json.encode(value)).hexdigest()[:20]
