"""The games that the user has: the catalogue's front door."""

import threading
from contextlib import suppress
from pathlib import Path

from listbuilder import paths
from listbuilder.catalogue.sources import GAME_FILE, Source
from listbuilder.catalogue.store import Store
from listbuilder.errors import Refusal
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched
from listbuilder.roster.model import Roster

_FIRST = "warcaster"


class NotInstalled(Refusal):
    def __init__(self, game: str) -> None:
        super().__init__(tr("The game “{game}” is not installed.", game=game))
        self.game = game


class Catalogue:
    """Usable from any thread. A game is the same object for as long as nothing changes it."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._store = Store(home / "cache")
        self._lock = threading.RLock()
        self._games: dict[Source, Game] = {}
        self._systems: dict[Source, System] = {}
        found = (file.parent for file in paths.bundled("datasheets").glob(f"*/{GAME_FILE}"))
        ordered = sorted(found, key=lambda folder: (folder.name != _FIRST, folder.name))
        self._sources = {folder.name: Source(folder.name, folder) for folder in ordered}

    def systems(self) -> tuple[System, ...]:
        """Compiles nothing. A game never yet opened lacks `costs`, `reference` and its dice."""
        from listbuilder.catalogue.datasheets.outline import read_outline

        for source in self._sources.values():
            if source not in self._systems:
                with suppress(Refusal):
                    self._systems[source] = self._store.system(source) or read_outline(
                        source.folder
                    )
        return tuple(self._systems[s] for s in self._sources.values() if s in self._systems)

    def game(self, name_or_id: str, progress: Progress = unwatched) -> Game:
        source = self._sources[self._id(name_or_id)]
        with self._lock:
            if source not in self._games:
                self._games[source] = self._store.game(source, progress)
            return self._games[source]

    def game_for(self, roster: Roster) -> Game:
        return self.game(roster.game)

    def examples(self, game_id: str) -> tuple[Path, ...]:
        return tuple(sorted(self._sources[self._id(game_id)].folder.glob("examples/*.roster")))

    def close(self) -> None:
        self._store.close()

    def _id(self, name_or_id: str) -> str:
        if name_or_id in self._sources:
            return name_or_id
        for system in self.systems():
            if name_key(name_or_id) in map(name_key, (system.id, system.name, system.short)):
                return system.id
        raise NotInstalled(name_or_id)
