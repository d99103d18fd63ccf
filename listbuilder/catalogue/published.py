"""Finding and loading the bundled and installed games, without the user's corrections."""

import threading
from contextlib import suppress
from pathlib import Path

from listbuilder import paths
from listbuilder.catalogue.cache import GameCache
from listbuilder.catalogue.installed import VersionFolders
from listbuilder.catalogue.known_games import FIRST_GAME
from listbuilder.catalogue.sources import GAME_FILE, Source
from listbuilder.errors import Refusal
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched


class NotInstalled(Refusal):
    def __init__(self, game: str) -> None:
        super().__init__(tr("The game “{game}” is not installed.", game=game))


class PublishedGames:
    def __init__(self, installed: VersionFolders, cache: GameCache) -> None:
        self._installed = installed
        self._cache = cache
        self._lock = threading.RLock()
        self._games: dict[Source, Game] = {}
        self._systems: dict[Source, System] = {}
        found = (file.parent for file in paths.bundled("datasheets").glob(f"*/{GAME_FILE}"))
        ordered = sorted(found, key=lambda folder: (folder.name != FIRST_GAME, folder.name))
        self._bundled = {folder.name: Source(folder.name, folder) for folder in ordered}
        self._sources = self._bundled

    def systems(self) -> tuple[System, ...]:
        """Compiles nothing, so a game's `costs`, `reference` and dice may be left out."""
        self.refresh()
        for source in self._bundled.values():
            if source not in self._systems:
                with suppress(Refusal):
                    self._systems[source] = self._cache.system(source)
        return tuple(self._systems[s] for s in self._sources.values() if s in self._systems)

    def game(self, name_or_id: str, version: str = "", progress: Progress = unwatched) -> Game:
        """That version if it is installed, or else the one in use."""
        id = self.id_of(name_or_id)
        source = next(
            iter(self._installed.copies(id, version) if version else ()), self._sources[id]
        )
        if game := self._games.get(source):
            return game
        with self._lock:
            if source not in self._games:
                self._games[source] = self._cache.game(source, progress)
                self._installed.describe(source, self._games[source].system)
            return self._games[source]

    def id_of(self, name_or_id: str) -> str:
        if name_or_id not in self._sources:
            self.refresh()
        if name_or_id in self._sources:
            return name_or_id
        systems, key = self.systems(), name_key(name_or_id)
        for spelling in ("id", "name", "short"):
            for system in systems:
                if key == name_key(getattr(system, spelling)):
                    return system.id
        raise NotInstalled(name_or_id)

    def is_bundled(self, game_id: str) -> bool:
        return game_id in self._bundled

    def folder_of(self, game_id: str) -> Path:
        """The files of the version in use, which must not be changed."""
        id = self.id_of(game_id)
        return self._sources[id].folder

    def refresh(self) -> None:
        """Notices games that were installed or removed, by this process or another."""
        current = {source: version.system for source, version in self._installed.current().items()}
        self._systems |= current
        added = {s.id: source for source, s in current.items() if not self.is_bundled(s.id)}
        self._sources = self._bundled | added

    def release(self) -> None:
        for game in list(self._games.values()):
            game.release()

    def forget(self, source: Source) -> None:
        with self._lock:
            self._games.pop(source, None)
            self._cache.forget(source)
