"""Running an event in the window, and building a list for one."""

import csv
import threading

from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from listbuilder.events.event_file import terms_file
from listbuilder.events.judging import EventReferee
from listbuilder.events.storage import EventFolder
from listbuilder.exchange import writing
from listbuilder.gui.events.details import details_html
from listbuilder.gui.events.enter_dialog import EnterDialog
from listbuilder.gui.events.entry_pane import EntryPane
from listbuilder.gui.events.table import PLAYER, VERDICT, cells
from listbuilder.gui.events.window import EventWindow
from listbuilder.gui.menus.events_menu import EventsMenu
from tests.events.club import (
    MARCHERS,
    TERMS,
    entry_of,
    in_form,
    new_event,
    repricing_list,
    roster_text,
    send,
    statuses,
)
from tests.gui.answers import (
    at_next_box,
    at_next_dialog,
    banner_texts,
    choose_file,
    press_button,
    restart,
    until,
)

STORM = "game: warmachine\nfaction: Storm Legion\nname: Small\nforce: [Courser]\n"


def event_window(player):
    return next(each for each in player.frame.findChildren(EventWindow) if each.isVisible())


def choose(holder, text):
    next(each for each in holder.actions() if each.text().replace("&", "") == text).trigger()


def events_menu(player):
    menu = player.frame.findChild(EventsMenu)
    menu.aboutToShow.emit()
    return menu


def rows(window):
    return [(entry.player, entry.status) for entry in window.table.entries.rows]


def select(window, player):
    window.table.selectRow([name for name, _ in rows(window)].index(player))


def drop(window, *paths):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), copy, data, *buttons))


def answer(text):
    def act(dialog):
        dialog.findChild(QLineEdit).setText(text)
        dialog.accept()

    at_next_dialog(act)


def test_an_event_from_nothing_to_its_pack(player, tmp_path, monkeypatch):
    catalogue = player.bench.catalogue

    def set_terms(dialog):
        dialog.game.setCurrentIndex(dialog.game.findData("warmachine"))
        dialog.name.setText("Storm Cup")
        dialog.form.limit.setValue(75)
        dialog.banned.setPlainText("Coursr")
        dialog.accept()
        assert "Did you mean “Courser”?" in dialog.fault.text()
        dialog.banned.clear()
        dialog.accept()

    at_next_dialog(set_terms)
    choose(events_menu(player), "Run a New Event…")
    window = event_window(player)
    (folder := tmp_path / "lists").mkdir()
    (folder / "Anna.roster").write_text(
        writing.write(repricing_list(catalogue), catalogue, "roster")
    )
    (folder / "Bo.txt").write_text(in_form(catalogue, "text", STORM + "notes: SECRET"))
    (folder / "Cy.rosz").write_bytes(b"PK\x03\x04 cut short")
    (folder / "Dee.txt").write_text(in_form(catalogue, "code", roster_text()))
    drop(window, folder)
    until(lambda: rows(window))
    assert rows(window) == [("Cy", "unreadable"), *((n, "illegal") for n in ("Anna", "Bo", "Dee"))]
    select(window, "Anna")
    window.pane.copy.click()
    assert "points; it may have at most 75." in QGuiApplication.clipboard().text()

    select(window, "Bo")
    answer("A demo game")
    window.pane.accept.click()
    assert cells(window.table.chosen)[3:] == ("Accepted by hand", "A demo game")
    second = STORM.replace("[Courser]", "[Courser, Stryker]")
    QGuiApplication.clipboard().setText(f"Bo — Today at 18:02\nsorry!\n{second}")
    choose(window, "Paste")
    assert banner_texts(window.banners) == ["Bo’s list replaced an earlier one."]
    assert ("Bo", "illegal") in rows(window)
    assert "Added Stryker" in window.pane.text.toPlainText()
    answer("Agreed <b>by phone</b>")
    window.pane.accept.click()
    select(window, "Dee")
    window.table.entries.setData(window.table.currentIndex().siblingAtColumn(PLAYER), "Deirdre")
    until(lambda: ("Deirdre", "illegal") in rows(window))

    before = rows(window)
    restart(player)
    choose(events_menu(player), "Storm Cup")
    window = event_window(player)
    assert rows(window) == before
    for line, name in (("List Pack as PDF…", "a.pdf"), ("The Table as CSV…", "a.csv")):
        choose_file(monkeypatch, tmp_path / name)
        choose(window.hand_back.menu(), line)
    pack = " ".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert "Agreed <b>by phone</b>" in " ".join(pack.split())
    assert len(list(csv.reader((tmp_path / "a.csv").read_text("utf-8").splitlines()))) == 5
    choose_file(monkeypatch, sent := tmp_path / "a.event")
    press_button(window, "Save Event File…")
    assert [line.split(":")[0] for line in sent.read_text().splitlines()] == [
        *("name", "game", "format", "limit")
    ]
    assert not player.bench.library.files()


def test_judging_shows_its_progress_and_can_be_cancelled(player, tmp_path, monkeypatch):
    EventFolder.create(player.bench.catalogue.home, TERMS)
    choose(events_menu(player), TERMS.name)
    window, cancelled, read = event_window(player), threading.Event(), EventReferee.read
    monkeypatch.setattr(EventReferee, "read", lambda *given: cancelled.wait(20) and read(*given))
    for file in (files := [tmp_path / "Anna.roster", tmp_path / "Bo.roster"]):
        file.write_text(roster_text())
    at_next_box(lambda box: (box.cancelled.emit(), cancelled.set()))
    window.take_files(files)
    assert rows(window) == window.folder.submissions() == []
    window.take_files(files)
    assert rows(window) == [("Anna", "legal"), ("Bo", "legal")]


def test_stray_files_are_read_and_deleted_one_after_another_from_the_table(player, tmp_path):
    EventFolder.create(player.bench.catalogue.home, TERMS)
    choose(events_menu(player), TERMS.name)
    window = event_window(player)
    sent = {"Anna": "see you there", "Bo": "<b>", "Cy": "me too", "Dee": roster_text()}
    for name, text in sent.items():
        (tmp_path / f"{name}.txt").write_text(text)
    window.take_files([tmp_path / f"{name}.txt" for name in sent])
    assert "No list for Warcaster" in window.pane.text.toPlainText()
    choose(window.table, "Read the Text as It Was Sent…")
    box = QApplication.activeModalWidget()
    assert box.findChild(QPlainTextEdit).toPlainText() == "see you there"
    box.reject()
    select(window, "Bo")
    for _ in range(2):
        choose(window.table, "Remove the Entry")
    assert rows(window) == [("Anna", "unreadable"), ("Dee", "legal")]


def test_a_player_sees_the_events_problems_while_building_and_after_reopening(player, tmp_path):
    (file := tmp_path / "Spring.event").write_bytes(terms_file(TERMS))
    player.frame.receive([file])
    until(lambda: isinstance(QApplication.activeModalWidget(), EnterDialog))
    dialog = QApplication.activeModalWidget()
    dialog.player.setText("Anna")
    press_button(dialog, "Start My List")
    player.activate()
    player.add("hunter")
    restart(player)
    player.settle()
    assert player.document.verdict.size() == "Skirmish, 6 Units"
    assert player.document.roster.player == "Anna"
    assert "Hunter is banned at this event." in player.page.force.problems.toPlainText()
    until(lambda: "Swap Hunter" in player.page.force.problems.toPlainText())

    player.page.header.setup.click()
    dialog = QApplication.activeModalWidget()
    assert not dialog.form.limit.isEnabled()
    dialog.at_event.setChecked(False)
    dialog.accept()
    assert "event" not in [problem.rule for problem in player.document.assessment.errors]


def test_a_new_event_has_the_game_of_the_list_in_front_and_verdicts_in_sight(player):
    player.open_example("warmachine")
    page, offered = player.page, []
    player.start("Marcher Worlds")
    player.bench.tabs.setCurrentWidget(page)

    def set_terms(dialog):
        offered.append(dialog.game.currentData())
        dialog.name.setText("Storm Cup")
        dialog.accept()

    at_next_dialog(set_terms)
    choose(events_menu(player), "Run a New Event…")
    assert offered == ["warmachine"]
    header = event_window(player).table.horizontalHeader()
    assert [header.logicalIndex(place) for place in (0, 1)] == [PLAYER, VERDICT]


def test_changes_are_shown_since_the_last_version_that_could_be_read(qapp, catalogue):
    event = new_event(catalogue)
    for text in (roster_text(), "game: [", roster_text(f"{MARCHERS}, Warder")):
        send(event, ("Anna", text))
    said = details_html(event, event.entries()[0])
    assert "SINCE VERSION 1" in said
    assert "Added Warder" in said


def test_a_renamed_list_takes_the_place_of_its_players_unreadable_one(qtbot, catalogue):
    event = new_event(catalogue, lists=2)
    send(event, ("Jo", roster_text()), ("Jo", "game: ["), ("Joe", roster_text(name="Mended")))
    qtbot.addWidget(pane := EntryPane())
    at_next_dialog(lambda box: press_button(box, "The Same Player’s"))
    pane.rename(event, entry_of(event, "Joe"), "Jo")
    assert statuses(event) == [("Jo", "legal")] * 2
