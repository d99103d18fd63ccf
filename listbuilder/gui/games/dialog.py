"""The Games dialog: the games on the left, one of them or a way to more on the right."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.games.actions import GameActions
from listbuilder.gui.games.game_page import GamePage
from listbuilder.gui.games.install_page import InstallPage
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.setup.start_page import game_row
from listbuilder.gui.widgets import button, column, frame, label, put_in, row, scroller, styled
from listbuilder.language import tr
from listbuilder.library.folder import Library

_INSTALL = "+"


class GamesDialog(Dialog):
    game_changed = Signal(str)
    """Carries the id of a game that was installed, updated or removed."""

    def __init__(
        self,
        parent: QWidget,
        library: Library,
        catalogue: Catalogue,
        saving: Saving,
        *,
        to_install: bool = False,
    ) -> None:
        super().__init__(parent, tr("Games"))
        self._catalogue = catalogue
        self._actions = GameActions(
            self, library, catalogue, saving, self.game_changed.emit, self._report
        )
        self.page: InstallPage | GamePage
        self.games = RowList(tr("Games"))
        self.games.moved_to.connect(lambda chosen: self._show(chosen.key))
        self._details = scroller()
        self.status = label(wrap=True)
        side = frame(column(self.games, margin=1), width=280)
        bottom = row(self.status, button(tr("Close"), self.accept), grow=0)
        self.setLayout(column(row(side, frame(row(self._details))), bottom, margin=12))
        self.resize(960, 620)
        self._refresh(_INSTALL if to_install else library.settings.get("game", ""))

    def _refresh(self, wanted: str) -> None:
        rows = [Row(tr("+ Install a game"), "link", _INSTALL)]
        installed = []
        for heading, bundled in ((tr("Installed"), False), (tr("Bundled"), True)):
            systems, published = self._catalogue.systems(), self._catalogue.published
            games = [game_row(s) for s in systems if published.is_bundled(s.id) == bundled]
            rows += [Row(heading, "heading"), *games] if games else []
            installed += [] if bundled else [each.key for each in games]
        if wanted != _INSTALL and wanted not in installed:
            wanted = next(iter(installed), _INSTALL)
        self.games.show_rows(rows)
        self.games.go_to(wanted)
        self._show(wanted)

    def _show(self, key: str) -> None:
        system = next((each for each in self._catalogue.systems() if each.id == key), None)
        if system:
            self.page = GamePage(self._catalogue, system, self._actions)
        else:
            self.page = InstallPage(self._catalogue, self._actions.install)
        put_in(self._details, styled(self.page, "bare"))
        self.status.clear()

    def _report(self, game_id: str, done: str) -> None:
        self._refresh(game_id)
        self.games.setFocus()
        self.status.setText(done)
