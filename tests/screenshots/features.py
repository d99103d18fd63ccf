"""One picture each for the pages on the library, sharing, odds, better lists, games and events."""

import os
from datetime import UTC, datetime

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QApplication

from listbuilder.events.event import Event
from listbuilder.events.judging import EventReferee
from listbuilder.events.storage import EventFolder
from listbuilder.exchange import writing
from listbuilder.exchange.reading import open_list, read_lists
from listbuilder.gui.events.window import EventWindow
from listbuilder.gui.games.dialog import GamesDialog
from listbuilder.gui.sharing.paste_box import PasteBox
from tests.advice.lists import FORCE, RACK
from tests.events import club
from tests.gui.answers import is_surveyed, until
from tests.library.shelf import EXAMPLE
from tests.screenshots.saving import save_widget

DAY = 24 * 60 * 60


def make(player):
    for picture in (library, sharing, odds, fixes, unconfirmed, games, event):
        picture(player)


def library(player):
    bench, latest = player.bench, datetime(2026, 11, 14, 19, 30, tzinfo=UTC).timestamp()
    for age, system in enumerate(bench.catalogue.systems()):
        example = bench.catalogue.examples(system.id)[0]
        os.utime(bench.library.add(example.stem, example.read_bytes()), (0, latest - age * DAY))
    page = bench.show_library()
    until(lambda: is_surveyed(page))
    player.settle()
    save_widget("library", page, QRect(0, 0, page.width(), 250))


def sharing(player):
    box = PasteBox(player.frame, player.bench.catalogue)
    catalogue = player.bench.catalogue
    text = writing.write(open_list(EXAMPLE, catalogue), catalogue, "text")
    box.text.setPlainText(text.replace("Strike Raptor", "Strike Rapter"))
    box.read_text()
    box.resize(760, 440)
    _save_dialog("paste-box", box)


def odds(player):
    player.open_example()
    panel = player.page.odds
    panel.open_setup()
    popup = QApplication.activePopupWidget()
    popup.weapon.setCurrentText("Rail Gun")
    popup.target.source.setCurrentText("Aeternus Continuum")
    popup.target.unit.setCurrentText("Marauder")
    popup.switches.controls["arc"].setValue(2)
    popup.switches.controls["cover"].click()
    popup.close()
    player.settle()
    save_widget("odds", panel)


def fixes(player):
    force = [*FORCE, {"name": "Hunter", "count": 5}]
    save_widget("fixes", player.open_typed(force, rack=RACK[:-1]))


def unconfirmed(player):
    catalogue = player.bench.catalogue
    text = writing.write(open_list(EXAMPLE, catalogue), catalogue, "text")
    (imported,) = read_lists(f"plus a second Hunter\n\n{text}".encode(), catalogue)
    page = player.bench.opening.open_new(imported.roster)
    player.problems()
    save_widget("unconfirmed", page)


def games(player):
    bench = player.bench
    dialog = GamesDialog(
        player.frame, bench.library, bench.catalogue, bench.saving, to_install=True
    )
    _save_dialog("games", dialog)


def event(player):
    bench = player.bench
    folder = EventFolder.create(bench.catalogue.home, club.TERMS)
    running = Event(EventReferee(club.TERMS, bench.catalogue), folder)
    marchers, alliance = club.roster_text(), club.roster_text(club.ALLIANCE, "Iron Star Alliance")
    banned = club.roster_text(f"{club.MARCHERS}, Hunter, Ranger Infiltrators", name="Long Shots")
    more = club.roster_text(f"{club.ALLIANCE}, Tracers, Regulators", "Iron Star Alliance")
    sent = marchers, banned, "game: [", f"{alliance}jacks: 2", more, alliance, marchers, banned
    club.send(running, *((f"Player {max(n, 1)}", text) for n, text in enumerate(sent)))
    running.accept(club.entry_of(running, "Player 7"), "The Hunter is a proxy")
    window = EventWindow(player.frame, bench.catalogue, bench.settings, folder)
    window.resize(1180, 480)
    window.reload()
    until(lambda: window.table.chosen)
    window.table.selectRow(1)
    _save_dialog("event", window)


def _save_dialog(name, dialog):
    dialog.open()
    QApplication.processEvents()
    save_widget(name, dialog)
    dialog.reject()
