"""The codex's window, and the ways into it."""

import threading

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt, QUrl
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest

from listbuilder.catalogue.corrections.model import Corrections
from listbuilder.catalogue.corrections.own_units import copy_of
from listbuilder.catalogue.tables import database
from listbuilder.codex.page import CodexPage, Content, Passage
from listbuilder.gui.codex.page_html import PageWriter
from listbuilder.gui.codex.window import CodexWindow
from listbuilder.gui.rule_links import RuleLabel, look_up
from tests.gui.codex_reader import codex_of, open_codex, search, settle, tick


def test_with_no_list_it_searches_and_its_links_lead_on_and_back(player):
    player.show_game("warcaster")
    codex = open_codex(player)
    view = codex.search.view
    assert view.page.name == "How a Game Works"
    assert "2 Power Dice" in search(codex, "cover")
    assert "Dusk Wolf (Scout)" in search(codex, "pathfinder")
    wolf = codex.loader.index.named("Dusk Wolf")
    assert f'href="{wolf.id}"' in view.text.toHtml()
    view.text.anchorClicked.emit(QUrl(str(wolf.id)))
    settle(codex)
    assert view.card.faces[0].name == "Dusk Wolf"
    view.back.click()
    assert settle(codex).search.view.text.toPlainText().startswith("Pathfinder")
    QTest.keyClick(codex.search.box, Qt.Key.Key_Down)
    assert view.page == codex.search.matches.rows[1].key
    assert search(codex, "zzzz") == "" and codex.search.notice.isVisible()


def test_a_mission_has_its_map_and_says_what_that_leaves_out(player):
    player.show_game("warcaster")
    codex = open_codex(player)
    assert "Not drawn" not in search(codex, "absolute pressure")
    assert "<img" in codex.search.view.text.toHtml()
    assert "Not drawn: 4 objectives" in search(codex, "surface tension")


def test_it_says_that_it_is_loading_and_then_answers_what_was_typed(player, monkeypatch):
    released, fill = threading.Event(), database.fill
    monkeypatch.setattr(database, "_read", lambda *_: False)
    monkeypatch.setattr(database, "fill", lambda *given: released.wait(60) and fill(*given))
    player.show_game("warcaster")
    player.menu_line("Look Up").trigger()
    codex = player.frame.findChild(CodexWindow)
    QTest.keyClicks(codex.search.box, "cover")
    was_waiting = codex.waiting.isVisible()
    released.set()
    assert settle(codex).search.view.page.name == "Cover"
    assert was_waiting and not codex.waiting.isVisible()


def test_a_name_in_the_editor_leads_to_its_page_in_that_list_s_game(player):
    player.open_typed(["Coalition Weaver"])
    look_up(player.page.card, "Arc Relay (10)")
    codex = codex_of(player.frame)
    assert "Coalition Weaver" in codex.search.view.text.toPlainText()
    player.activate()
    player.page.force.focus_selection()
    player.press("Ctrl+I")
    assert settle(codex).search.view.page.name == "Coalition Weaver"
    label = RuleLabel("<b>No</b> Stealth")
    label.setParent(codex)
    label.enterEvent(QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert '&lt;b&gt;No&lt;/b&gt; <a href="Stealth">' in label.property("text")
    label.linkActivated.emit("Stealth")
    assert settle(codex).search.view.page.name == "Stealth"


def test_units_are_filtered_sorted_and_set_side_by_side(player):
    player.start("Marcher Worlds")
    codex = open_codex(player, "Compare Units")
    tab = codex.units
    tick(tab, "Hunter")
    QTest.keyClicks(tab.filters.words, "warjack")
    tab.table.sortByColumn(2 + tab.model.stats.index("ARM"), Qt.SortOrder.DescendingOrder)
    assert [line.name for line in tab.model.rows] == ["Strike Raptor", "Dusk Wolf"]
    tab.filters.add.click()
    (bound,) = tab.filters.bounds
    bound.stat.setCurrentText("DEF")
    bound.number.setValue(3)
    assert [line.name for line in tab.model.rows] == ["Dusk Wolf"]
    tick(tab, "Dusk Wolf")
    settle(codex)
    assert [card.faces[0].name for _, card in tab.cards] == ["Hunter", "Dusk Wolf"]
    QTest.keyClick(tab.table, Qt.Key.Key_Return)
    assert codex.search.isVisible() and codex.search.view.page.name == "Dusk Wolf"


def test_it_follows_a_correction_and_opens_again_on_the_same_game(player):
    player.show_game("warmachine")
    codex = open_codex(player)
    catalogue = player.bench.catalogue
    game = catalogue.game("warmachine")
    faction = game.system.factions[0].id
    own = replace(copy_of(game, game.units(faction)[0], faction), name="Toad Emir")
    catalogue.corrections.save("warmachine", Corrections(units=(own,)))
    player.bench.reloading.reload_games()
    assert search(settle(codex), "toad emir").startswith("Toad Emir")
    codex.reject()
    player.bench.show_library()
    assert open_codex(player).games.currentData() == "warmachine"


def test_a_game_s_words_stay_text(player):
    player.show_game("warcaster")
    codex, odd = open_codex(player), '<img src="x">&amp;'
    page = CodexPage(0, "rule", odd, odd, odd)
    found = Content(page, (Passage(odd + "2", odd, odd, ((odd, odd),)),), None, (page,))
    codex.search.view.text.setHtml(PageWriter(codex.loader.index, found, whole=False).html())
    assert codex.search.view.text.toPlainText().count(odd) == 8
