"""My collection: the numbers, and what the open list still needs. Each change is saved at once."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from listbuilder.advice.miniatures import miniatures, models_in, pieces, pieces_in
from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.reading import read_file
from listbuilder.files import write_whole
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.gui.collection.store import CollectionStore
from listbuilder.gui.collection.table import LACKING, WANTED, HoldingsTable, to_do
from listbuilder.gui.dialogs import Dialog, showing_refusal
from listbuilder.gui.document import Document
from listbuilder.gui.file_dialogs import ask_where_to_save, ask_which_file, usual_folder
from listbuilder.gui.jobs import LatestJob, run_job
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    narrow_combo,
    refill,
    row,
    search_box,
)
from listbuilder.language import tr, trn
from listbuilder.library.collection import Collection, Stage
from listbuilder.library.collection_csv import read_csv, write_csv

THIS_LIST, OWNED = ":list", ":owned"


class CollectionDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        store: CollectionStore,
        catalogue: Catalogue,
        game: Game,
        document: Document | None,
        view: str = "",
    ) -> None:
        """`view` is THIS_LIST, OWNED or a faction's id; without it, the open list's faction."""
        super().__init__(parent, tr("My collection"))
        self._store, self._catalogue = store, catalogue
        self._list_game = document.game if document else None
        self._models = Counter[str]()
        if document:
            self._models += models_in(document.judge, document.roster)
            self._models += pieces_in(document.judge, document.roster)
        self._earlier: list[Collection] = []
        self._game = game
        self._opening = LatestJob(self, tr("Opening the game…"))
        self.games = narrow_combo(tr("Game"))
        self._list_games()
        self.views = narrow_combo(tr("Show"))
        self.search = search_box(tr("Search models"))
        self.table = HoldingsTable()
        self.summary = label(role="muted", wrap=True)
        self.report = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Import report")
        )
        self.report.setFixedHeight(110)
        self.report.hide()
        self.fill = button(tr("Add this list’s models"), role="menu")
        self.fill.setMenu(self._fill_menu())
        self.undo = button(tr("Undo"), self._undo)
        self.undo.setShortcut(QKeySequence(QKeySequence.StandardKey.Undo))
        self._lay_out()
        self.games.currentIndexChanged.connect(self._on_game)
        self.views.currentIndexChanged.connect(self._list_models)
        self.search.textChanged.connect(self._list_models)
        self.table.holdings.edited.connect(self._set_number)
        self._list_views(view or (document.roster.faction if document else ""))

    def done(self, result: int) -> None:
        self.table.finish_typing()
        super().done(result)

    def import_file(self, file: Path) -> None:
        game, catalogue = self._game.system.id, self._catalogue
        sheet = run_job(
            self,
            tr("Reading the spreadsheet…"),
            lambda progress: read_csv(read_file(file), catalogue, game, progress),
        )
        if sheet is not None and self._change(sheet.into):
            taken, skipped = len(sheet.numbers), len(sheet.skipped)
            lines = [trn("{n} kind of model was read.", "{n} kinds of model were read.", taken)]
            if skipped:
                lines += [trn("{n} row was left out:", "{n} rows were left out:", skipped)]
            self.report.setPlainText("\n".join([" ".join(lines), *sheet.skipped]))
            self.report.show()
            self._list_views(OWNED)

    def export_file(self, file: Path) -> None:
        with showing_refusal(self):
            write_whole(file, write_csv(self._store.read(), self._catalogue))

    def _lay_out(self) -> None:
        top = row(self.games, self.views, self.search, grow={0: 1, 1: 1, 2: 1})
        buttons = row(
            self.fill,
            button(tr("Import CSV…"), self._ask_to_import),
            button(tr("Export CSV…"), self._ask_to_export),
            STRETCH,
            self.undo,
            button(tr("Close"), self.accept),
        )
        table = frame(column(self.table, margin=1))
        remark = label(tr("Count single models, so a squad of three counts as three."), "muted")
        self.setLayout(
            column(top, remark, table, self.summary, self.report, buttons, margin=16, gap=10)
        )
        self.resize(940, 620)

    def _fill_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("As owned"), partial(self._fill, "owned"))
        menu.addAction(tr("As built"), partial(self._fill, "built"))
        menu.addAction(tr("As painted"), partial(self._fill, "painted"))
        return menu

    @property
    def _wanted(self) -> Counter[str]:
        return self._models if self._game is self._list_game else Counter()

    def _list_games(self) -> None:
        systems = self._catalogue.systems()
        refill(self.games, ((each.name, each.id) for each in systems), self._game.system.id)

    def _on_game(self) -> None:
        id, own = self.games.currentData(), self._list_game
        self._opening.run(
            lambda step: own if own and own.system.id == id else self._catalogue.game(id, step),
            self._show_game,
        )

    def _show_game(self, game: Game | None) -> None:
        if game:
            self._game = game
        else:
            self._list_games()
        self._list_views("")

    def _list_views(self, chosen: str) -> None:
        system = self._game.system
        views = [(tr("This list"), THIS_LIST)] if self._wanted else []
        views += [(tr("Everything I own"), OWNED), *((f.short, f.id) for f in system.factions)]
        if chosen not in (id for _, id in views):
            owns = system.id in self._store.collection.games
            chosen = OWNED if owns or not system.factions else system.factions[0].id
        refill(self.views, views, chosen)
        self.fill.setVisible(bool(self._wanted))
        self._list_models()

    def _list_models(self) -> None:
        game, view, wanted = self._game, self.views.currentData(), self._wanted
        if view == THIS_LIST:
            names = set(wanted)
        elif view == OWNED:
            names = {h.name for h in self._store.collection.games.get(game.system.id, {}).values()}
        else:
            names = {entry.name for entry in miniatures(game, view)} | pieces(game, view)
        sought = name_key(self.search.text())
        found = sorted((name for name in names if sought in name_key(name)), key=alphabetical)
        self.table.holdings.show_names(game.system.id, found, wanted)
        for place in (WANTED, LACKING):
            self.table.setColumnHidden(place, not wanted)
        self._show_numbers()

    def _show_numbers(self) -> None:
        collection, game = self._store.collection, self._game.system.id
        self.table.holdings.show_numbers(collection)
        self.undo.setEnabled(bool(self._earlier))
        parts = {name for f in self._game.system.factions for name in pieces(self._game, f.id)}
        holdings = [h for h in collection.games.get(game, {}).values() if h.name not in parts]
        lines = [
            trn(
                "You own {n} model of this game: {built} built, {painted} painted.",
                "You own {n} models of this game: {built} built, {painted} painted.",
                sum(each.owned for each in holdings),
                built=sum(each.built for each in holdings),
                painted=sum(each.painted for each in holdings),
            )
        ]
        if lacks := [collection.holding(game, name).lacking(n) for name, n in self._wanted.items()]:
            steps = to_do(*map(sum, zip(*lacks, strict=True)))
            ready = tr("Every model of this list is painted.")
            lines.append(tr("For this list: {steps}.", steps=steps) if steps else ready)
        self.summary.setText(" ".join(lines))

    def _change(self, edit: Callable[[Collection], Collection]) -> bool:
        with showing_refusal(self):
            old = self._store.change(edit)
            self._earlier += [old] if old != self._store.collection else []
            self._show_numbers()
            return True
        return False

    def _set_number(self, name: str, stage: Stage, number: int) -> None:
        game = self._game.system.id
        self._change(lambda old: old.having(game, old.holding(game, name).at(stage, number)))

    def _fill(self, stage: Stage) -> None:
        self._change(lambda old: old.covering(self._game.system.id, self._wanted, stage))
        self._list_models()

    def _undo(self) -> None:
        *rest, last = self._earlier
        if self._change(lambda _: last):
            self._earlier = rest
            self.report.hide()
            self._list_models()

    def _ask_to_import(self) -> None:
        title, kinds = tr("Import a collection"), tr("Spreadsheets (*.csv *.tsv *.txt)")
        if file := ask_which_file(self, title, kinds):
            self.import_file(file)

    def _ask_to_export(self) -> None:
        title, kinds = tr("Export my collection"), tr("Spreadsheets (*.csv)")
        if file := ask_where_to_save(
            self, title, usual_folder() / f"{tr('My collection')}.csv", kinds
        ):
            self.export_file(file)


def show_collection(
    parent: QWidget,
    store: CollectionStore,
    catalogue: Catalogue,
    document: Document | None,
    view: str = "",
) -> None:
    """For the game of the list in front, or else the first game."""
    store.read()
    first = partial(catalogue.game, catalogue.systems()[0].id)
    if game := document.game if document else run_job(parent, tr("Opening the game…"), first):
        CollectionDialog(parent, store, catalogue, game, document, view).open()
