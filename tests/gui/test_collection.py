from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from listbuilder.advice.miniatures import models_in
from listbuilder.gui.advice.completion_dialog import CompletionDialog
from listbuilder.gui.collection.dialog import CollectionDialog
from listbuilder.gui.collection.owned_filter import OwnedFilter
from listbuilder.gui.collection.table import LACKING, PAINTED
from listbuilder.library.collection import Collection, CollectionFile, Holding
from tests.gui.player import LEFT, NO_KEYS

FORCE = [{"name": "Hunter", "count": 2}, "Ranger Fire Team"]


def choose(player, text):
    player.menu_line(text).trigger()
    return player.frame.findChild(CollectionDialog)


def saved(home):
    return list(CollectionFile(home).read().games.get("warcaster", {}).values())


def own(player, home, *holdings):
    CollectionFile(home).change(lambda _: Collection().having("warcaster", *holdings))
    player.bench.reloading.reload_games()


def cell(dialog, name, column):
    holdings = dialog.table.holdings
    return holdings.index(holdings.rows.index(name), column)


def test_a_number_being_typed_is_kept_when_the_dialog_closes(player, home):
    dialog = choose(player, "My Collection…")
    spot = dialog.table.visualRect(cell(dialog, "Artemis Fang", PAINTED)).center()
    QTest.mouseClick(dialog.table.viewport(), LEFT, NO_KEYS, spot)
    QTest.keyClick(dialog.table.indexWidget(dialog.table.currentIndex()), Qt.Key.Key_2)
    dialog.close()
    assert saved(home) == [Holding("Artemis Fang", 2, 2, 2)]


def test_it_shows_what_a_list_needs_and_is_filled_from_it(player, home):
    own(player, home, Holding("Hunter", 1, 1, 0))
    player.open_typed(FORCE, rack=["Cryo Lock"])
    dialog = choose(player, "What to Buy and Paint…")
    assert dialog.table.holdings.rows == ["Hunter", "Ranger Fire Team"]
    assert cell(dialog, "Hunter", LACKING).data() == "1 to buy · 1 to build · 2 to paint"
    assert "For this list: 4 to buy · 4 to build · 5 to paint." in dialog.summary.text()
    dialog.fill.menu().actions()[0].trigger()
    assert saved(home) == [Holding("Hunter", 2, 1, 0), Holding("Ranger Fire Team", 3)]
    QTest.mouseClick(dialog.undo, LEFT)
    assert (saved(home), dialog.undo.isEnabled()) == ([Holding("Hunter", 1, 1, 0)], False)


def test_the_filter_appears_with_a_collection_and_leaves_the_cards(player, home):
    player.open_typed([])
    box = player.page.findChild(OwnedFilter)
    assert not box.isVisible()
    own(player, home, Holding("Hunter", 2))
    assert box.isVisible()
    box.click()
    names = {row.text for row in player.page.catalogue.list.rows}
    assert names & {"Hunter", "Cryo Lock", "Dusk Wolf"} == {"Hunter", "Cryo Lock"}
    player.press("Ctrl+K")
    dialog = player.frame.findChild(CompletionDialog)
    assert models_in(player.document.judge, dialog.completion.roster) == {"Hunter": 2}
    dialog.reject()
    own(player, home)
    assert "Dusk Wolf" in {row.text for row in player.page.catalogue.list.rows}


def test_an_import_lists_the_rows_that_it_left_out(player, home, tmp_path):
    file = tmp_path / "models.csv"
    file.write_text("Unit;Qty\nHunter;3\nTeapot;1\n")
    dialog = choose(player, "My Collection…")
    dialog.import_file(file)
    assert saved(home) == [Holding("Hunter", 3)]
    assert "Row 3 (Teapot, 1): There is no such model." in dialog.report.toPlainText()
    dialog.export_file(file)
    assert '"Hunter",3,0,0' in file.read_text(encoding="utf-8-sig")


def test_another_game_has_its_own_models(player):
    player.open_typed(FORCE)
    dialog = choose(player, "My Collection…")
    dialog.games.setCurrentIndex(dialog.games.findData("warmachine"))
    dialog.search.setText("cours")
    model, *pieces = dialog.table.holdings.rows
    assert (model, dialog.fill.isVisible()) == ("Courser", False)
    assert "Courser: Arc Node" in pieces


def test_a_damaged_collection_is_reported_and_left_alone(player, home):
    (home / "collection.json").write_text("{")
    assert choose(player, "My Collection…") is None
    assert "cannot be read" in player.frame.findChild(QMessageBox).text()
    assert (home / "collection.json").read_text() == "{"
