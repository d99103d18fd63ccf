"""Installing games, choosing among their versions, and removing them."""

import threading
from pathlib import Path

from listbuilder.catalogue.cache import GameCache
from listbuilder.catalogue.compiled import Compiled
from listbuilder.catalogue.installed import Version, VersionFolders
from listbuilder.catalogue.published import NotInstalled, PublishedGames
from listbuilder.catalogue.readers import compile_folder
from listbuilder.catalogue.sources import Source
from listbuilder.errors import Refusal
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched


class Installer:
    def __init__(
        self, published: PublishedGames, folders: VersionFolders, cache: GameCache
    ) -> None:
        self.published = published
        self._folders = folders
        self._cache = cache
        self._lock = threading.Lock()

    def install(
        self,
        folder: Path,
        *,
        origin: str = "",
        progress: Progress = unwatched,
        compiled: Compiled | None = None,
    ) -> System:
        """Checks a game, copies it and puts it in use. Its other versions are kept."""
        compiled = compiled or compile_folder(folder, progress)
        system = compiled.system
        if self.published.is_bundled(system.id):
            raise Refusal(
                tr("“{id}” is the id of a bundled game. Give this one another.", id=system.id)
            )
        progress(1, 1)
        with self._lock:
            replaced = self._folders.copies(system.id, system.version)
            source = self._folders.add(folder, system, origin or str(folder.resolve()))
            self._cache.keep(source, compiled)
            self._remove(replaced)
        return system

    def versions(self, game_id: str) -> tuple[Version, ...]:
        """The latest installed first. A bundled game has none."""
        return tuple(self._folders.versions(game_id).values())

    def in_use(self, game_id: str) -> Version | None:
        return next((version for version in self.versions(game_id) if version.current), None)

    def use_version(self, game_id: str, version: str) -> None:
        with self._lock:
            self._folders.use(self._existing(game_id, version)[0])
            self.published.refresh()

    def remove(self, game_id: str, version: str | None = None) -> None:
        """One version or all. The user's lists and corrections stay."""
        with self._lock:
            self._remove(self._existing(game_id, version))

    def _existing(self, game_id: str, version: str | None) -> list[Source]:
        if copies := self._folders.copies(game_id, version):
            return copies
        raise NotInstalled(f"{game_id} {version}" if version else game_id)

    def _remove(self, sources: list[Source]) -> None:
        for source in sources:
            self._folders.remove(source)
            self.published.forget(source)
        self.published.refresh()
