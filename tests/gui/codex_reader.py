"""Drives the codex and the rack builder."""

import time

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from listbuilder.gui.codex.window import CodexWindow
from listbuilder.gui.rack.dialog import RackDialog
from listbuilder.language import tr
from tests.gui.player import LEFT, NO_KEYS


def settle(codex):
    parts = (codex.search.view, codex.units, codex.weapons)
    QApplication.processEvents()
    while not (codex.loader.index and all(part.is_settled for part in parts)):
        # `QTest.qWait` would starve the thread that loads the tables.
        time.sleep(0.002)
        QApplication.processEvents()
    QApplication.processEvents()
    return codex


def codex_of(window):
    return settle(next(each for each in window.findChildren(CodexWindow) if each.isVisible()))


def open_codex(player, line=""):
    player.menu_line(line or tr("&Look Up").replace("&", "")).trigger()
    return codex_of(player.frame)


def search(codex, text):
    codex.search.box.clear()
    QTest.keyClicks(codex.search.box, text)
    return settle(codex).search.view.text.toPlainText()


def tick(tab, name):
    cell = tab.model.index([line.name for line in tab.model.rows].index(name), 0)
    tab.table.scrollTo(cell)
    box = tab.table.visualRect(cell).topLeft() + QPoint(15, 14)
    QTest.mouseClick(tab.table.viewport(), LEFT, NO_KEYS, box)


def open_rack(player):
    player.press("Ctrl+R")
    rack = player.frame.findChild(RackDialog)
    rack.activateWindow()
    QTest.qWaitForWindowActive(rack)
    return rack


def click_card(rack, name):
    gallery = rack.gallery
    item = gallery.item([tile.name for tile in gallery.tiles].index(name))
    gallery.scrollToItem(item)
    QTest.mouseClick(gallery.viewport(), LEFT, NO_KEYS, gallery.visualItemRect(item).center())
