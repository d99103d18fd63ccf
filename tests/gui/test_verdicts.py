import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from listbuilder.cli.main import run
from listbuilder.gui.printing.commands import list_dialog
from listbuilder.gui.sharing.paste_box import PasteBox
from tests.gui.answers import at_next_dialog, until
from tests.installing.skirmish import GAME, files, typed_list, written
from tests.verdicts.support import example, imported, verdict_on

PRIVATE = "game: warcaster\nfaction: Marcher Worlds\nnotes: secret\nforce: [Hunter]"


def show(player, text):
    player.bench.opening.open_new(imported(text, player.bench.catalogue).roster)
    player.activate()
    return player.problems()


def header(player):
    return player.page.header.verdict.text(), player.page.header.size_judged.text()


def test_a_misspelt_key_is_shown_and_read_at_a_click(player):
    problems = show(player, "game: warhammer-40k\nlimit: 300\nunits: [Kastelan Robots]")
    assert header(player) == ("Unconfirmed", "at 300 points")
    assert "Read it as “force”" in problems.toPlainText()
    problems.anchorClicked.emit(QUrl("doubt/0/0"))
    assert (header(player)[0], player.units()) == ("Legal", ["1× Kastelan Robots"])
    player.press("Ctrl+Z")
    assert header(player)[0] == "Unconfirmed"


def test_a_line_that_was_not_read_is_tinted_and_can_become_a_note(player):
    text = "and a Hunter\n\n" + example(player.bench.catalogue, "warcaster", "code")
    box = PasteBox(player.frame, player.bench.catalogue)
    box.text.setPlainText(text)
    box.read_text()
    assert [each.cursor.selectedText() for each in box.text.extraSelections()] == ["and a Hunter"]
    assert "1 line was not read" in box.previews[0].outcome.text()
    show(player, text).anchorClicked.emit(QUrl("doubt/0/0"))
    assert (header(player), player.document.roster.notes) == (("Legal", "Primary"), "and a Hunter")


def test_the_set_up_dialog_confirms_an_inferred_size(player):
    show(player, "game: warhammer-40k\nforce: [Kastelan Robots]")
    assert header(player) == ("Legal", "at 2000 points (inferred)")
    player.press("Ctrl+E")
    QApplication.activeModalWidget().accept()
    assert header(player) == ("Legal", "at 2000 points")


def test_a_new_list_in_a_points_game_is_asked_its_size(player, tmp_path):
    player.bench.catalogue.installer.install(written(tmp_path / "data", files()))
    player.bench.reloading.reload_games()
    player.start("Reds", GAME)
    questions = QApplication.activeModalWidget()
    questions.limit.setValue(750)
    questions.accept()
    assert header(player)[1] == "at 750 pts"


def test_an_open_list_and_its_undo_steps_follow_new_ids(player, tmp_path):
    catalogue = player.bench.catalogue
    catalogue.installer.install(written(tmp_path / "old", files()))
    show(player, f"game: {GAME}\nlimit: 50\nforce: [Rifle Squad]")
    player.add("Rifle Squad")
    moved = {name: text.replace(b'"trooper"', b'"new"') for name, text in files().items()}
    catalogue.installer.install(written(tmp_path / "new", moved))
    player.bench.reloading.reload_games()
    assert player.document.assessment.totals == {"pts": 10}
    player.document.undo()
    assert (player.document.assessment.totals, header(player)[0]) == ({"pts": 5}, "Legal")
    assert verdict_on(player.document.roster, catalogue).outcome == "legal"


@pytest.mark.parametrize("line", ["Copy a Short Code for Chat", "Copy as Plain Text"])
def test_notes_are_shared_only_when_ticked_and_only_once(player, line):
    show(player, PRIVATE)
    menu = player.page.header.share.menu()
    menu.aboutToShow.emit()

    def copied():
        player.menu_line(line).trigger()
        return imported(QGuiApplication.clipboard().text(), player.bench.catalogue).roster.notes

    assert copied() == ""
    player.menu_line("Include My Notes").trigger()
    until(menu.isVisible)
    menu.close()
    assert [copied(), copied()] == ["secret", ""]
    QGuiApplication.clipboard().clear()


def test_the_print_dialog_forgets_the_tick(player):
    show(player, PRIVATE)
    bench = player.bench
    for _ in range(2):
        dialog = list_dialog(player.frame, bench.catalogue, bench.settings, player.document.roster)
        assert not dialog.form.options().with_notes
        dialog.form.switches["with_notes"].setChecked(True)
        dialog.close()


def test_the_print_dialog_says_when_a_list_is_not_legal(player):
    def warning():
        said = []
        at_next_dialog(lambda dialog: (said.append(dialog.warning.text()), dialog.reject()))
        player.page.header.print.click()
        return said[0]

    player.open_example()
    assert warning() == ""
    player.open_typed(["Dusk Wolf"])
    assert warning().startswith("Not legal: ")


def test_the_window_follows_data_that_a_terminal_installs(player, tmp_path):
    assert run(["install", str(written(tmp_path / "old", files()))]) == 0
    show(player, typed_list("A", 10))
    player.bench.reloading.follow_installs()
    assert run(["install", str(written(tmp_path / "new", files(trooper=6)))]) == 0
    player.bench.reloading.follow_installs()
    assert header(player)[0] == "Not legal: 1 problem"


def test_a_lists_notes_can_be_read_and_changed(player):
    show(player, PRIVATE)
    player.menu_line("Notes…").trigger()
    dialog = QApplication.activeModalWidget()
    dialog.notes.appendPlainText("more")
    dialog.accept()
    assert player.document.roster.notes == "secret\nmore"
