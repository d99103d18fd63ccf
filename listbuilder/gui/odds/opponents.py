"""Picks whom a list is matched against: typical targets, or a list that is open or in a file."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.dice.matchup import check_same_game
from listbuilder.exchange.reading import open_list
from listbuilder.gui.dialogs import FormDialog, tell
from listbuilder.gui.document import Document
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.jobs import run_job
from listbuilder.gui.widgets import button, named, narrow_combo, row
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.library.lists import lists_of_game
from listbuilder.roster.model import Roster


class OpponentPicker(QWidget):
    changed = Signal()

    def __init__(self, document: Document, library: Library, others: Iterable[Roster]) -> None:
        super().__init__()
        self._catalogue, self._mine, self._library = document.catalogue, document.roster, library
        self._rosters: list[Roster | None] = [None]
        self.box = narrow_combo(tr("Opponent"))
        self.box.addItem(tr("Typical targets"))
        for roster in (each for each in others if each.game == self._mine.game):
            self._offer(roster, roster.name)
        self._offer(self._mine, tr("This list"))
        self.from_library = button(tr("From the Library…"), self._ask_library)
        self.from_file = button(tr("From a File…"), self._ask_file)
        self.setLayout(row(self.box, self.from_library, self.from_file, grow=0))
        self.box.currentIndexChanged.connect(self.changed)

    @property
    def roster(self) -> Roster | None:
        """None for typical targets."""
        return self._rosters[self.box.currentIndex()]

    def _offer(self, roster: Roster, name: str) -> None:
        self._rosters.append(roster)
        self.box.addItem(name or tr("Unnamed list"))

    def _take(self, roster: Roster, name: str) -> None:
        if roster not in self._rosters:
            self._offer(roster, name)
        self.box.setCurrentIndex(self._rosters.index(roster))

    def _ask_file(self) -> None:
        def read(file: Path) -> Roster:
            roster = open_list(file, self._catalogue)
            check_same_game(self._mine, roster)
            return roster

        file = ask_which_file(self, tr("Choose the Opponent’s List"))
        if file and (roster := run_job(self, tr("Reading the list…"), lambda _: read(file))):
            self._take(roster, roster.name or file.stem)

    def _ask_library(self) -> None:
        work = partial(lists_of_game, self._library, self._catalogue, self._mine.game)
        found = run_job(self, tr("Reading the library…"), work)
        if found is None:
            return
        if not found:
            tell(self, tr("The library has no list of this game."))
            return
        found.sort(key=lambda each: alphabetical(each[0].stem))
        dialog = FormDialog(self, tr("Choose the Opponent’s List"))
        names = named(QListWidget(), tr("Lists in the library"))
        names.addItems([file.stem for file, _ in found])
        names.setCurrentRow(0)
        names.itemDoubleClicked.connect(dialog.accept)
        dialog.lay_out(names)

        def take() -> None:
            file, roster = found[names.currentRow()]
            self._take(roster, file.stem)

        dialog.accepted.connect(take)
        dialog.open()
