import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from listbuilder.catalogue.installing import addresses
from listbuilder.catalogue.known_games import WELL_KNOWN
from listbuilder.gui.games.dialog import GamesDialog
from listbuilder.gui.open_save.tabs import ReadOnlyTab
from listbuilder.gui.progress_box import ProgressBox
from tests.catalogue.pond import Pond
from tests.gui.answers import at_next_dialog, choose_file, message, press_button
from tests.installing.server import serving, silence
from tests.installing.skirmish import GAME, files, typed_list, written, zipped
from tests.rosters.saved import ros, squad

KNOWN = next(iter(WELL_KNOWN))
ARCHIVE = f"/{WELL_KNOWN[KNOWN].partition('/')[2]}/archive/HEAD.zip"


@pytest.fixture
def server(monkeypatch):
    with serving() as running:
        monkeypatch.setattr(addresses, "GITHUB", running.address)
        running.answers[ARCHIVE] = zipped(files())
        yield running


def games_dialog(player):
    player.bench.tabs.show_start()
    player.bench.start_tab.content.install.click()
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, GamesDialog)
    return dialog


def says(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel))


def totals(player):
    return {
        page.document.title: page.document.assessment.totals["pts"]
        for page in player.bench.tabs.pages
    }


@pytest.fixture
def dialog(player, server):
    """At the page of a game that is installed from the server and has two open lists."""
    opened = games_dialog(player)
    opened.page.known[KNOWN].click()
    opened.accept()
    lists = {"Full.roster": typed_list("Full", 10), "Few.roster": typed_list("Few", 2)}
    folder = written(player.bench.library.folder, lists)
    player.bench.opening.open_files([folder / name for name in lists])
    opened = games_dialog(player)
    player.click(opened.games, "Skirmish")
    yield opened
    opened.accept()


def update(dialog, server, at_preview, **changes):
    server.answers[ARCHIVE] = zipped(files(**changes))
    at_next_dialog(at_preview)
    dialog.page.check.click()


@pytest.mark.parametrize("way", ["file", "folder", "address"])
def test_an_installed_game_is_on_the_start_page(player, server, tmp_path, monkeypatch, way):
    folder = written(tmp_path / "given", files() | {"Blues.cat": b"<catalogue"})
    choose_file(monkeypatch, folder / "Skirmish.gst" if way == "file" else folder)
    dialog = games_dialog(player)
    assert not server.asked
    if way == "address":
        QTest.keyClicks(dialog.page.address, server.address + ARCHIVE + "\r")
    else:
        getattr(dialog.page, way).click()
        assert "Blues.cat could not be read" in says(dialog)
    assert "Skirmish is installed" in dialog.status.text()
    dialog.accept()
    assert list(player.bench.start_tab.content.tiles) == ["Reds"]


def test_a_misspelt_emblem_is_reported_and_its_tile_has_a_crest(player, tmp_path, monkeypatch):
    pond = Pond(tmp_path, player.bench.catalogue)
    pond.write("theme.yaml", "emblem: emblem-lef")
    choose_file(monkeypatch, pond.folder)
    dialog = games_dialog(player)
    dialog.page.folder.click()
    assert "theme.yaml, line 1, emblem: There is no icon or emblem “emblem-lef”." in says(dialog)
    dialog.accept()
    assert player.bench.start_tab.content.tiles["Frogs"].emblem == "crest"
    player.start("Frogs", "pond-wars")
    assert player.document.game.system.id == "pond-wars"


def test_updates_are_looked_for_only_when_asked(dialog, server):
    assert server.asked == [ARCHIVE]
    dialog.page.check.click()
    assert server.asked == [ARCHIVE, ARCHIVE]
    assert dialog.status.text() == "Skirmish is up to date."


def test_an_update_is_previewed_and_can_be_declined(player, dialog, server):
    def decline(preview):
        assert "50 pts · Legal → 60 pts · Not legal: 1 problem" in says(preview)
        assert "Trooper: 5 → 6 pts" in says(preview)
        preview.reject()

    update(dialog, server, decline, trooper=6)
    assert totals(player) == {"Full": 50, "Few": 10}
    assert len(player.bench.catalogue.installer.versions(GAME)) == 1


def test_update_keeping_one_list_back_then_roll_back(player, dialog, server):
    def keep_full(preview):
        next(box for file, box in preview.pins.items() if file.stem == "Full").click()
        preview.apply.click()

    update(dialog, server, keep_full, trooper=6, link="relinked")
    assert totals(player) == {"Full": 50, "Few": 12}
    outcomes = {
        page.document.title: page.document.verdict.outcome for page in player.bench.tabs.pages
    }
    assert outcomes == {"Full": "unconfirmed", "Few": "legal"}
    at_next_dialog(lambda preview: preview.apply.click())
    press_button(dialog.page, "Roll Back…")
    assert totals(player) == {"Full": 50, "Few": 10}


def test_pinning_from_the_dialog_and_from_the_list_menu(player, dialog, server):
    update(dialog, server, lambda preview: preview.apply.click(), trooper=6, link="relinked")
    box = dialog.page.pins["Few"]
    box.setCurrentIndex(2)
    box.activated.emit(2)
    assert totals(player) == {"Full": 60, "Few": 10}
    player.bench.tabs.setCurrentWidget(player.bench.tabs.pages[0])
    menu = next(each for each in player.frame.findChildren(QMenu) if "Pin" in each.title())
    menu.aboutToShow.emit()
    assert [action.isChecked() for action in menu.actions()] == [True, False, False]
    menu.actions()[2].trigger()
    assert totals(player) == {"Full": 50, "Few": 10}
    player.document.undo()
    assert totals(player) == {"Full": 60, "Few": 10}
    player.bench.tabs.setCurrentWidget(player.bench.tabs.pages[1])
    assert menu.actions() == []
    at_next_dialog(lambda question: press_button(question, "Remove"))
    press_button(dialog.page, "Remove…")
    assert totals(player) == {"Full": 60, "Few": 12}


def test_removing_a_game_keeps_its_lists(player, dialog):
    def agree(question):
        assert "Your 2 lists for it are kept" in question.text()
        press_button(question, "Remove")

    at_next_dialog(agree)
    dialog.page.remove.click()
    assert not player.bench.catalogue.installer.versions(GAME)
    assert [type(tab) for tab in player.bench.tabs.lists] == [ReadOnlyTab, ReadOnlyTab]
    dialog.page.known[KNOWN].click()
    assert totals(player) == {"Full": 50, "Few": 10}


def test_a_failed_or_cancelled_check_changes_nothing(player, dialog, server):
    server.answers[ARCHIVE] = 503
    dialog.page.check.click()
    assert "error 503" in message(player)
    server.answers[ARCHIVE] = silence

    def cancel():
        if isinstance(waiting := QApplication.activeModalWidget(), ProgressBox):
            press_button(waiting, "Cancel")
        else:
            QTimer.singleShot(5, cancel)

    cancel()
    dialog.page.check.click()
    assert (dialog.status.text(), len(player.bench.catalogue.installer.versions(GAME))) == ("", 1)


def test_an_open_roster_moves_to_its_data_once_that_is_installed(player, server, tmp_path):
    file = written(tmp_path, {"old.ros": ros(squad(4, rifle=4, each=7))}) / "old.ros"
    player.bench.opening.open_files([file])
    assert totals(player) == {"Patrol": 28}
    assert player.document.verdict.outcome == "unconfirmed"
    dialog = games_dialog(player)
    dialog.page.known[KNOWN].click()
    dialog.accept()
    assert totals(player) == {"Patrol": 20}
    assert player.bench.tabs.pages[0].document.verdict.outcome == "legal"
