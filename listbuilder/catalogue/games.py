"""The user's games, each loaded with their corrections."""

from pathlib import Path

from listbuilder.catalogue.cache import GameCache
from listbuilder.catalogue.installed import VersionFolders
from listbuilder.catalogue.installing.carried import or_stand_in, stand_in
from listbuilder.catalogue.installing.installer import Installer
from listbuilder.catalogue.published import NotInstalled, PublishedGames
from listbuilder.catalogue.sources import example_files
from listbuilder.catalogue.user_corrections import UserCorrections
from listbuilder.game.game import Game
from listbuilder.game.system import System
from listbuilder.progress import Progress, unwatched
from listbuilder.roster.model import Roster


class Catalogue:
    """Usable from any thread. A game is the same object for as long as nothing changes it.

    Code that needs only `published`, `installer` or `corrections` is given just that.
    """

    def __init__(self, home: Path) -> None:
        self.home = home
        self._cache, folders = GameCache(home / "cache"), VersionFolders(home / "games")
        self.published = PublishedGames(folders, self._cache)
        self.installer = Installer(self.published, folders, self._cache)
        self.corrections = UserCorrections(home / "corrections", self.published)

    def systems(self) -> tuple[System, ...]:
        return self.published.systems()

    def game(self, name_or_id: str, progress: Progress = unwatched) -> Game:
        return self.corrections.applied_to(self.published.game(name_or_id, progress=progress))

    def game_for(self, roster: Roster, progress: Progress = unwatched) -> Game:
        """On the version that the list is pinned to, if that is here, and with what it carries."""
        try:
            published = self.published.game(roster.game, roster.pinned, progress)
            return or_stand_in(self.corrections.applied_to(published, roster), roster)
        except NotInstalled:
            if game := stand_in(roster):
                return game
            raise

    def examples(self, game_id: str) -> tuple[Path, ...]:
        return tuple(example_files(self.published.folder_of(game_id)))

    def release(self) -> None:
        """Lets go of the factions and corrected games that nothing is using."""
        self.published.release()
        self.corrections.release()

    def close(self) -> None:
        self._cache.close()
