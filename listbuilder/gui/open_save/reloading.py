"""Bringing the open lists up to date when a game's data changes."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.published import NotInstalled
from listbuilder.exchange.resolve.rematching import rematched
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab, ListTab, ReadOnlyTab
from listbuilder.language import tr


class Reloading(QObject):
    reloaded = Signal()
    """A game's data, or something else in the user's folder, was replaced."""

    def __init__(
        self,
        parent: QObject,
        tabs: ListTabs,
        catalogue: Catalogue,
        reopen: Callable[[ListTab], None],
    ) -> None:
        super().__init__(parent)
        self._tabs, self._catalogue, self._reopen = tabs, catalogue, reopen
        self._versions: dict[str, str] = {}
        if isinstance(app := QApplication.instance(), QApplication):
            app.applicationStateChanged.connect(self.follow_installs)

    def reload_games(self) -> None:
        """After a game's data was corrected, installed, updated or removed."""
        self._versions = self._installed()
        for tab in self._tabs.lists:
            if isinstance(tab, EditorTab):
                try:
                    tab.document.reload_game()
                    tab.autosave.on_new_data()
                except NotInstalled:
                    self._reopen(tab)
            elif isinstance(tab, ReadOnlyTab):
                self._reopen(tab)
        self.reloaded.emit()

    def follow_new_version(self, game_id: str) -> None:
        """Its lists are first matched with the new data, as an edit that can be undone."""
        for page in self._tabs.pages if self._catalogue.installer.versions(game_id) else ():
            if (roster := page.document.roster).game == game_id:
                matched = rematched(roster, self._catalogue.game_for(roster))
                page.document.apply(tr("Match with the new data"), matched)
        self.reload_games()

    def follow_installs(self) -> None:
        """Data may have been installed from a terminal while the window was in the background."""
        versions = self._installed()
        if self._versions not in ({}, versions) and not QApplication.activeModalWidget():
            self.reload_games()
        self._versions = self._versions or versions

    def _installed(self) -> dict[str, str]:
        return {system.id: system.version for system in self._catalogue.systems()}
