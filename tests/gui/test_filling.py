import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from listbuilder.catalogue.corrections.model import Correction, Corrections
from listbuilder.errors import Refusal
from listbuilder.faces.blanks import has_blanks
from tests.catalogue.pond import GAPS, Pond
from tests.gui.answers import at_next_dialog, choose_file, message, press_button, until

TOAD, BAND = "Toad Lord", "Newt Band"


@pytest.fixture
def pond(player, tmp_path):
    pond = Pond(tmp_path, player.bench.catalogue)
    pond.write("gaps.yaml", GAPS)
    pond.install()
    return pond


def fill_in(player, pond, *force):
    player.bench.opening.open_new(pond.roster(*force))
    player.menu_line("Fill in My Army…").trigger()
    return QApplication.activeModalWidget()


def answer(dialog, *answers):
    for text in answers:
        QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)


def stored(pond):
    return {
        change.field: change.value
        for change in pond.catalogue.corrections.load("pond-wars").changes
    }


def link(player):
    return next(b for b in player.page.findChildren(QPushButton) if "Fill in my army" in b.text())


def test_a_whole_army_by_typing_and_enter(player, pond):
    dialog = fill_in(player, pond, TOAD, BAND)
    assert link(player).isVisible()
    assert dialog.units.current().text == "Prices and allowances" and dialog.why_first.isVisible()
    answer(dialog, "8", "2")
    answer(dialog, "4", "5", "-", "6", "40", "-", "Claw", "1", "3", "", "", "-")
    answer(dialog, "m", "2", "4", "", "", "It is loud.")
    assert dialog.focusWidget().accessibleName() == "Newt Band: BITE"
    answer(dialog, "3", "5", "4", "1", "It is wet.")
    until(lambda: dialog.count.text() == "Every blank is filled in.")
    answer(dialog, "")
    player.settle()
    assert not has_blanks(player.page.card.faces[0]) and not link(player).isVisible()
    assert "HOP 4, BITE 5\n" in player.page.card.accessibleDescription()
    assert player.document.assessment.totals == {"points": 23}


def test_typing_is_saved_unasked_beside_what_a_sync_brings(player, pond):
    dialog = fill_in(player, pond, TOAD)
    synced = Correction("newt-band", "squad", "3")
    pond.catalogue.corrections.save("pond-wars", Corrections((synced,)))
    QTest.keyClicks(dialog.focusWidget(), "4")
    until(lambda: stored(pond) == {"squad": "3", "profile/stats//HOP": "4"})
    answer(dialog, "", "", "", "", "")
    QTest.keyClicks(dialog.focusWidget(), "Sling")
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    assert stored(pond)["weapons/ranged"] == "Sling"


def test_a_value_that_is_of_no_use_is_not_dropped_in_silence(player, pond):
    dialog = fill_in(player, pond, TOAD)
    answer(dialog, "4", "", "", "lots")
    assert "must be a number of boxes" in dialog.problem.text()
    at_next_dialog(lambda question: question.reject())
    dialog.close()
    assert dialog.isVisible() and dialog.focusWidget().text() == "lots"
    at_next_dialog(lambda question: press_button(question, "Close Without It"))
    dialog.close()
    assert stored(pond) == {"profile/stats//HOP": "4"}


@pytest.mark.parametrize("slip", ["six", "2X ICE BLADE"])
def test_words_are_not_taken_for_a_stat(player, pond, slip):
    dialog = fill_in(player, pond, TOAD)
    answer(dialog, slip)
    assert "must be a short figure" in dialog.problem.text()
    dialog.focusWidget().selectAll()
    answer(dialog, "D6+1")
    dialog.close()
    assert stored(pond) == {"profile/stats//HOP": "D6+1"}


def test_work_that_cannot_be_saved_is_exported_and_imported(player, pond, monkeypatch, tmp_path):
    def refuse(*_):
        raise Refusal("The disk is full.")

    dialog = fill_in(player, pond, TOAD)
    answer(dialog, "4", "5")
    choose_file(monkeypatch, tmp_path / "club.corrections")
    with monkeypatch.context() as patch:
        patch.setattr(pond.catalogue.corrections, "save", refuse)
        at_next_dialog(lambda question: press_button(question, "Export to Another Place…"))
        dialog.close()
    mine = Correction("toad-lord", "profile/stats//HOP", "9", name=TOAD, label="HOP")
    pond.catalogue.corrections.save("pond-wars", Corrections((mine,)))

    def agree(merge):
        assert merge.conflicts.item(0).text() == "Toad Lord, HOP: yours is “9”, theirs is “4”."
        merge.accept()

    at_next_dialog(agree)
    player.menu_line("Import Corrections…").trigger()
    player.settle()
    assert "HOP 9, BITE 5" in player.page.card.accessibleDescription()


def test_a_list_without_blanks_says_so(player, pond):
    fill_in(player, pond, "Bullfrog King")
    assert message(player) == "The cards of this list have no blanks."
    assert not link(player).isVisible()


def test_the_start_page_says_how_complete_each_army_is(player):
    player.show_game("warcaster")
    tiles = player.bench.start_tab.content.tiles.values()
    until(lambda: all(tile.completeness for tile in tiles))
    for tile in tiles:
        assert tile.accessibleDescription().splitlines() == [tile.summary, "Every card is complete"]


def test_closing_again_while_the_lists_take_the_corrections_changes_nothing(
    player, pond, monkeypatch
):
    dialog, applied = fill_in(player, pond, TOAD), []
    apply = dialog.apply_to_lists

    def closed_meanwhile(carried):
        applied.append(carried)
        dialog.close()
        apply(carried)

    monkeypatch.setattr(dialog, "apply_to_lists", closed_meanwhile)
    QTest.keyClicks(dialog.focusWidget(), "4")
    dialog.accept()
    assert (len(applied), QApplication.activeModalWidget()) == (1, None)
    assert stored(pond) == {"profile/stats//HOP": "4"}


def test_closing_comes_back_to_the_card_that_was_filled_in(player):
    player.start("Winter Korps", "warmachine")
    catalogue = player.page.catalogue.list
    player.plus(catalogue, "Kapitan Ilari Borisyuk")
    catalogue.setFocus(Qt.FocusReason.MouseFocusReason)
    player.menu_line("Fill in My Army…").trigger()
    dialog = QApplication.activeModalWidget()
    player.settle()
    answer(dialog, "6", "6")
    dialog.accept()
    player.activate()
    player.settle()
    assert player.page.card.faces[0].name == "Kapitan Ilari Borisyuk"
