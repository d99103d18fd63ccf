"""A seeded walk of random actions through the real window."""

import random

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from listbuilder.engine.judge import Judge
from listbuilder.exchange import listfile
from listbuilder.exchange.reading import open_list
from listbuilder.gui.sharing.paste_box import PasteBox
from tests.gui.player import LEFT, NO_KEYS

KEYS = (
    *("Ctrl+D", "Del", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Alt+Up", "Alt+Down", "F8", "Ctrl+S"),
    *("Ctrl+1", "Ctrl+2", "Ctrl+3", "Up", "Down", "Left", "Right", "+", "-"),
)
WORDS = ("", "a", "gun", "spd 6", "<b>&", "zzz", "  ")
MOST_TABS, MOST_UNITS = 3, 30


class Walk:
    def __init__(self, player, seed, *, tabs=True):
        self.player, self.chance = player, random.Random(seed)
        self.tabs = tabs
        self.histories = {}
        """For each document, the roster that stood at each depth of its undo history."""

    def take(self, steps):
        moves = {
            self.click: 30,
            self.key: 16,
            self.undo: 8,
            self.redo: 4,
            self.search: 3,
            self.write: 2,
        }
        if self.tabs:
            moves |= {self.change_setup: 1, self.switch_tab: 1, self.new_tab: 0.5, self.reopen: 0.3}
        self.note_history()
        for _ in range(steps):
            move = self.chance.choices(list(moves), moves.values())[0]
            if self.tabs and (not self.player.page or len(self.player.units()) > MOST_UNITS):
                move = self.new_tab
            move()
            self.clear_the_way()
            self.note_history()

    def click(self):
        page = self.player.page
        columns = [cards for deck in page.force.decks for cards in deck.columns]
        lists = [page.catalogue.list] * 2 + [page.force.list] * 2 + [page.loadout.list] * 4
        self.click_in(self.chance.choice(lists + columns[:1]))

    def click_in(self, rows):
        if rows.rows:
            item = rows.item(self.chance.randrange(len(rows.rows)))
            rows.scrollToItem(item)
            rect = rows.visualItemRect(item)
            spot = rect.center()
            spot.setX(rect.right() - self.chance.choice((18, 18, 66, 100)))
            act = self.chance.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
            act(rows.viewport(), LEFT, NO_KEYS, spot)

    def key(self):
        """Pasting what is no unit opens the paste box, which waits for an answer."""
        watch = QTimer(interval=10, timeout=self.cancel_pasting)
        watch.start()
        self.player.press(self.chance.choice(KEYS))
        watch.stop()

    def cancel_pasting(self):
        if isinstance(box := QApplication.activeModalWidget(), PasteBox):
            box.reject()

    def undo(self):
        self.travel("Ctrl+Z", -1 if self.player.document.undo_steps else 0)

    def redo(self):
        self.travel("Ctrl+Shift+Z", 1 if self.player.document.redo_steps else 0)

    def travel(self, key, by):
        document = self.player.document
        expected = self.histories[document][len(document.undo_steps) + by]
        self.player.press(key)
        assert document.roster == expected
        assert document.verdict == Judge(document.game).verdict(expected)

    def search(self):
        self.player.page.catalogue.search.setText(self.chance.choice(WORDS))

    def write(self):
        page = self.player.page
        box = self.chance.choice((page.loadout.nickname, page.loadout.notes, page.header.name))
        if box.isVisible():
            box.setFocus()
            self.player.type(self.chance.choice(WORDS)[:1])

    def change_setup(self):
        self.player.press("Ctrl+E")
        dialog = QApplication.activeModalWidget()
        box = self.chance.choice(dialog.findChildren(QComboBox))
        box.setCurrentIndex(self.chance.randrange(box.count()))
        dialog.accept()

    def switch_tab(self):
        self.player.bench.tabs.setCurrentWidget(self.chance.choice(self.player.bench.pages))

    def new_tab(self):
        player = self.player
        for page in player.bench.pages[: -MOST_TABS + 1]:
            self.close(page)
        game = self.chance.choice(player.bench.catalogue.systems())
        if player.bench.catalogue.examples(game.id) and self.chance.random() < 0.5:
            player.open_example(game.id)
        else:
            player.start(self.chance.choice(game.factions).name, game.id)
        if questions := QApplication.activeModalWidget():
            questions.accept()

    def reopen(self):
        """What was on the screen is what is in the file."""
        document, bench = self.player.document, self.player.bench
        self.player.press("Ctrl+S")
        shown, judge, file = document.roster, document.judge, document.file
        self.close(self.player.page)
        assert listfile.dump(open_list(file, bench.catalogue), judge) == listfile.dump(shown, judge)
        bench.filing.open_files([file])

    def close(self, page):
        self.histories.pop(page.document, None)
        self.player.bench.close(page)

    def clear_the_way(self):
        QApplication.processEvents()
        if (menu := QApplication.activePopupWidget()) and hasattr(menu, "list"):
            self.click_in(menu.list)
        while window := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            window.close()
        self.player.activate()

    def note_history(self):
        if self.player.page:
            document = self.player.document
            history = self.histories.setdefault(document, {})
            history[len(document.undo_steps)] = document.roster
            for depth, step in enumerate(
                document.undo_steps[-2:], max(0, len(document.undo_steps) - 2)
            ):
                history.setdefault(depth, step.roster)
