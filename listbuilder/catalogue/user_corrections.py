"""The user's corrections: one file for each game, and what they mean for a list."""

import threading
from pathlib import Path
from typing import Any

from listbuilder.catalogue.corrections import model
from listbuilder.catalogue.corrections.model import Corrections
from listbuilder.catalogue.corrections.notes import notes
from listbuilder.catalogue.corrections.overlay import Overlay
from listbuilder.catalogue.published import NotInstalled, PublishedGames
from listbuilder.errors import Refusal
from listbuilder.game.game import Game
from listbuilder.game.in_use import InUse
from listbuilder.game.names import slug
from listbuilder.roster.model import Roster

_MOST_UNUSED = 4
"""Corrected games that are kept though no list is open on them. Each holds megabytes."""


class UserCorrections:
    def __init__(self, folder: Path, published: PublishedGames) -> None:
        self._folder = folder
        self._published = published
        self._lock = threading.Lock()
        self._loaded: dict[str, Corrections] = {}
        self._overlays: InUse[Overlay] = InUse(_MOST_UNUSED)

    def load(self, game_id: str) -> Corrections:
        """As they are on disk. Raises a Refusal if they cannot be read."""
        return model.load(self._file(game_id))

    def load_or_empty(self, game_id: str) -> Corrections:
        """Saving puts an unreadable file aside, and the corrections dialog tells of it."""
        try:
            return self.load(game_id)
        except Refusal:
            return Corrections()

    def save(self, game_id: str, corrections: Corrections) -> None:
        with self._lock:
            model.save(self._file(game_id), corrections)
            self._loaded[game_id] = corrections

    def overlay(self, roster: Roster) -> Overlay:
        """The corrections in force for a list, over its game as published."""
        published = self._published.game(roster.game, roster.pinned)
        return self._overlay(published, self._in_force(roster, published))

    def applied_to(self, published: Game, roster: Roster | None = None) -> Game:
        """The game with the user's corrections, and over them those that a list carries."""
        in_force = self._in_force(roster, published) if roster else self._own(published.system.id)
        return self._overlay(published, in_force).game if in_force else published

    def used_by(self, roster: Roster, *, fills: bool = True) -> dict[str, Any]:
        """What a list depends on, to put in `Roster.corrections` when it is shared.

        Without `fills`, only those filled blanks that its verdict depends on.
        """
        try:
            own = self._own(self._published.id_of(roster.game))
            has_any = own or roster.corrections or (roster.event and roster.event.corrections)
            used = self.overlay(roster).used(roster) if has_any else Corrections()
            return (used if fills else used.without_fills()).carried()
        except NotInstalled:
            return roster.corrections

    def notes_on(self, roster: Roster) -> tuple[str, ...]:
        """A sentence for each correction that a list depends on, and one for its filled blanks."""
        return notes(model.from_carried(self.used_by(roster)))

    def release(self) -> None:
        self._overlays.release()
        for overlay in self._overlays.values():
            overlay.game.release()

    def _overlay(self, published: Game, corrections: Corrections) -> Overlay:
        key = published, corrections
        return self._overlays.get(key) or self._overlays.add(key, Overlay(published, corrections))

    def _in_force(self, roster: Roster, published: Game) -> Corrections:
        """At an event, only the agreed corrections may change a verdict."""
        own = self._own(published.system.id) | model.from_carried(roster.corrections)
        if roster.event:
            return own.without_rulings() | model.from_carried(roster.event.corrections)
        return own

    def _own(self, game_id: str) -> Corrections:
        if game_id not in self._loaded:
            self._loaded[game_id] = self.load_or_empty(game_id)
        return self._loaded[game_id]

    def _file(self, game_id: str) -> Path:
        return self._folder / f"{slug(game_id)}.json"
