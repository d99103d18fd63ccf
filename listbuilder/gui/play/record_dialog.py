"""A list's record of games."""

import datetime
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.game.codex import codex_of
from listbuilder.gui.dialogs import Dialog, ask, showing_refusal
from listbuilder.gui.play.result_form import ResultForm, outcome_names
from listbuilder.gui.tables import LEFT, plain_table
from listbuilder.gui.widgets import STRETCH, button, column, frame, label, row
from listbuilder.language import term, tr
from listbuilder.library.results import Result, Results, list_tag, name_tag, new_id, tally
from listbuilder.play.result_code import read_result
from listbuilder.roster.model import Roster


class RecordDialog(Dialog):
    def __init__(
        self, parent: QWidget, catalogue: Catalogue, roster: Roster, keep_list: Callable[[], object]
    ) -> None:
        """`keep_list` saves the list with its key, by which results find it."""
        super().__init__(parent, tr("Games Played"))
        self._catalogue, self._roster, self._keep_list = catalogue, roster, keep_list
        self._store = Results(catalogue.home)
        self.results: list[Result] = []
        self.summary = label(role="muted", wrap=True)
        titles = [tr("Date"), tr("Opponent"), tr("Mission"), tr("Score"), tr("Result")]
        self.table = QTableWidget(0, len(titles))
        plain_table(self.table, tr("Games Played"), 30)
        self.table.setHorizontalHeaderLabels(titles)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        for place in (1, 2):
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        self._on_one = [button(tr("Edit…"), self._edit), button(tr("Remove"), self._remove)]
        buttons = row(
            button(tr("Paste a result code"), self._paste, "primary"),
            button(tr("Type a result…"), self._type),
            *self._on_one,
            STRETCH,
            button(tr("Close"), self.accept),
        )
        title = label(roster.name or tr("Unnamed list"), "title", wrap=True)
        private = label(tr("This record is private. No shared list carries it."), "muted")
        body = frame(row(self.table, margin=1))
        self.setLayout(column(title, self.summary, body, private, buttons, margin=16, grow=2))
        self.resize(720, 460)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        self.table.activated.connect(self._edit)
        self.table.itemSelectionChanged.connect(self._enable)
        self._refresh()

    def record(self, result: Result) -> None:
        with showing_refusal(self):
            self._store.save(replace(result, list_tag=list_tag(self._roster)))
            self._keep_list()
        self._refresh(result.id)

    def _paste(self) -> None:
        with showing_refusal(self):
            result = read_result(QGuiApplication.clipboard().text())
            is_ours = result.list_tag in (list_tag(self._roster), name_tag(self._roster))
            question = tr("This game was played with another list. Record it for this one?")
            if is_ours or ask(self, question, tr("Record it")) == 0:
                self.record(result)

    def _type(self) -> None:
        self._ask(Result(new_id(), "", datetime.date.today(), 0, 0, "drawn"))

    def _edit(self) -> None:
        if self.table.selectedItems():
            self._ask(self.results[self.table.currentRow()])

    def _ask(self, result: Result) -> None:
        systems = (each for each in self._catalogue.systems() if each.id == self._roster.game)
        missions = (mission for system in systems for mission in codex_of(system).missions)
        form = ResultForm(self, result, [term(m.name) for m in missions if not m.secondary])
        if form.exec():
            self.record(form.typed())

    def _remove(self) -> None:
        result = self.results[self.table.currentRow()]
        if ask(self, tr("Remove the game of {date}?", date=result.date), tr("Remove")) == 0:
            with showing_refusal(self):
                self._store.delete(result)
            self._refresh()

    def _refresh(self, chosen: str = "") -> None:
        self.results = self._store.by_list().get(list_tag(self._roster), [])
        self.table.clearSelection()
        self.table.setRowCount(len(self.results))
        for place, each in enumerate(self.results):
            score, outcome = f"{each.mine} : {each.theirs}", outcome_names()[each.outcome]
            for cell, text in enumerate(
                (str(each.date), each.opponent, each.mission, score, outcome)
            ):
                self.table.setItem(place, cell, QTableWidgetItem(text))
            if each.id == chosen:
                self.table.selectRow(place)
        won, drawn, lost = tally(self.results)
        lines = [
            tr("Won {won}, drawn {drawn}, lost {lost}", won=won, drawn=drawn, lost=lost)
            if self.results
            else tr("No game yet. The play page gives a result code as a game ends.")
        ]
        lines += [tr("{file} cannot be read.", file=file) for file in self._store.unreadable()[:3]]
        self.summary.setText("\n".join(lines))
        self._enable()

    def _enable(self) -> None:
        for each in self._on_one:
            each.setEnabled(bool(self.table.selectedItems()))
