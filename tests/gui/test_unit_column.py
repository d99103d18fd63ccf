"""What the editor shows beside a unit, and how its rows are read and sized."""

import gc
import re
import weakref

import pytest
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QAccessible, QFont, QFontMetrics
from PySide6.QtWidgets import QApplication

from listbuilder import language
from listbuilder.catalogue.datasheets.outline import read_outline
from listbuilder.faces.theme import Theme
from listbuilder.gui import theme
from listbuilder.gui.codex.window import CodexWindow
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.rows import row_painter
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.rule_links import RuleLinks
from listbuilder.paths import bundled
from tests.gui.tour import menus


def under(rows, heading):
    texts = [row.text if row.style != "heading" else None for row in rows.rows] + [None]
    start = [row.text for row in rows.rows].index(heading) + 1
    return texts[start : texts.index(None, start)]


def looked_up(player):
    names = []
    links = player.frame.findChild(RuleLinks)
    links.followed.disconnect()
    links.followed.connect(lambda name: names.append(name))
    return names


def test_a_squad_offers_its_attachment_and_stays_selected(player):
    player.start("Marcher Worlds")
    player.add("ranger fire team")
    loadout = player.page.loadout.list
    assert under(loadout, "Can take") == ["Warder", "The Quartermaster"]
    player.plus(loadout, "Warder")
    assert player.units()[:2] == ["1× Ranger Fire Team", "1× Warder"]
    assert player.row(loadout, "Warder").aside == "×1"


def test_a_units_rules_lead_to_the_codex(player):
    player.start("Marcher Worlds")
    player.add("dusk wolf")
    names, loadout = looked_up(player), player.page.loadout.list
    assert under(loadout, "Rules")[:2] == ["Arcantrik Turbine", "Slip Displacer"]
    player.click(loadout, "Slip Displacer")
    assert names == ["Slip Displacer"]


def test_a_rule_in_a_problem_is_a_link(player, qtbot):
    player.start("Marcher Worlds")
    player.add("pyrokinetic surge")
    names, problems = looked_up(player), player.problems()
    problems.link_rules()
    pattern = re.compile(r'href="(rule/\d+)"><span[^>]*>Arc Relay<')
    qtbot.waitUntil(lambda: bool(pattern.search(problems.toHtml())), timeout=60_000)
    problems.anchorClicked.emit(QUrl(pattern.search(problems.toHtml())[1]))
    assert names == ["Arc Relay"]


def test_the_header_opens_the_codex(player):
    player.start("Marcher Worlds")
    player.page.header.codex.click()
    assert player.frame.findChild(CodexWindow).isVisible()


@pytest.mark.parametrize("tool", ["matchup", "glance"])
def test_the_header_opens_the_views_of_the_whole_list(player, tool):
    player.open_example()
    getattr(player.page.header, tool).click()
    dialog = QApplication.activeModalWidget()
    assert tool in type(dialog).__name__.lower()
    dialog.reject()


def test_the_search_box_leaves_the_matchups_key_to_the_menu(player):
    player.open_example()
    player.press("Ctrl+F", "Ctrl+U")
    dialog = QApplication.activeModalWidget()
    assert type(dialog).__name__ == "MatchupDialog"
    dialog.reject()


def test_a_full_list_keeps_the_catalogue_lit_and_priced(player):
    player.start("Marcher Worlds")
    player.settle()
    rows = player.page.catalogue.list
    prices = {name: player.row(rows, name).trail for name in ("Dusk Wolf", "Strike Raptor")}
    for name, times in (("dusk wolf", 4), ("ranger fire", 4), ("ranger heavy", 4), ("hunter", 3)):
        player.add(name, times)
    player.page.catalogue.search.clear()
    player.settle()
    wolf, raptor = (player.row(rows, name) for name in prices)
    assert (wolf.dim, wolf.aside, wolf.trail) == (True, "4 of 4 taken", prices["Dusk Wolf"])
    assert (raptor.dim, raptor.aside, raptor.trail) == (False, "no room", prices["Strike Raptor"])


def test_a_faction_has_its_emblem_and_says_how_it_plays(player):
    player.show_game("warcaster")
    tile = player.bench.start_tab.content.tiles["Empyreans"]
    assert tile.emblem == "empyreans"
    uncompiled = read_outline(bundled("datasheets") / "warcaster")
    assert uncompiled.topic("theme", Theme).of_faction("Empyreans").emblem == "empyreans"
    assert tile.accessibleDescription().startswith("Fast, tough and accurate.")


def test_a_screen_reader_is_told_what_is_ticked_and_what_a_stepper_holds(qtbot):
    qtbot.addWidget(rows := RowList("Loadout"))

    def heard(control, number):
        rows.show_rows([Row("Klaw", key=1, control=control, number=number)])
        cell = QAccessible.queryAccessibleInterface(rows).child(0)
        return cell.text(QAccessible.Text.Name), cell.state().checkable, cell.state().checked

    assert heard("tick", 0) == ("Klaw, not chosen", True, False)
    assert heard("radio", 1) == ("Klaw, chosen", True, True)
    assert heard("stepper", 3) == ("Klaw, 3", False, False)


@pytest.fixture
def large_text(qapp, monkeypatch):
    font = QFont()
    font.setPixelSize(21)
    with monkeypatch.context() as patch:
        patch.setattr(theme, "system_font", lambda: font)
        yield
    theme.apply("")


def test_rows_and_their_buttons_grow_with_the_systems_text(large_text, player):
    player.start("Marcher Worlds")
    player.add("dusk wolf", 2)
    loadout = player.page.loadout.list
    assert loadout.sizeHintForRow(loadout.rows.index(player.row(loadout, "Copies"))) == 39
    player.click(loadout, "Copies", from_right=99)
    assert player.units()[0] == "1× Dusk Wolf"


def test_no_menu_keeps_a_closed_list(player):
    player.open_example("warhammer-40k")
    for path in [row.key for row in player.page.force.list.rows if row.style == "unit"]:
        player.document.select(path)
        menus(player)
    document = weakref.ref(player.document)
    assert player.bench.saving.close(player.page)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    assert document() is None


def test_a_rule_is_shown_whole_with_its_mark_at_any_width(player):
    player.start("Iron Star Alliance")
    player.add("paladin enforcers")
    loadout = player.page.loadout.list
    rule = player.row(loadout, "Divination Lock")
    assert rule.aside == "Spike"
    heights = []
    for width in (500, 250):
        loadout.setFixedWidth(width)
        player.settle()
        assert " ".join(row_painter.paragraph_lines(rule, loadout.viewport().width())) == rule.hint
        heights.append(loadout.sizeHintForRow(loadout.rows.index(rule)))
    assert rule.height < heights[0] < heights[1]


def test_a_long_rule_is_cut_after_four_lines(qapp):
    lines = row_painter.paragraph_lines(Row("Saga", paragraph="🎲 Roll again. " * 500), 300)
    assert len(lines) == 4
    assert all(line.startswith(("🎲", "Roll", "again.")) for line in lines)
    assert lines[-1].endswith("…")


def test_a_rule_that_two_weapons_share_keeps_its_text(player):
    player.start("Dark Host", "warmachine")
    player.add("corruptor")
    assert player.row(player.page.loadout.list, "Distillation").paragraph.startswith("When this")


def test_a_slots_menu_says_what_a_cortex_does(player):
    player.start("Iron Star Alliance")
    player.add("firebrand")
    menu = player.open_slot("Cortex")
    assert all(row.paragraph for row in menu.list.rows)
    assert not menu.list.verticalScrollBar().maximum()
    menu.close()


def test_a_kind_of_which_a_list_may_have_one_is_named(player):
    player.start("Dark Host", "warmachine")
    player.add("agathia")
    player.page.catalogue.search.clear()
    player.settle()
    assert player.row(player.page.catalogue.list, "Goreshade the Bastard").aside == "only 1 Leader"


def test_many_tabs_leave_the_library_and_a_new_list_in_sight(player):
    for _ in range(8):
        player.start("Iron Star Alliance")
    player.press("F2")
    player.type("Iron Star Alliance of the Thousand Worlds 8")
    player.settle()
    bar = player.frame.findChild(ListTabs).tabBar()
    assert bar.tabText(8).endswith("… 8")
    assert bar.rect().contains(bar.tabRect(0).united(bar.tabRect(9)))


@pytest.mark.parametrize("code", ["de", "hu"])
def test_a_translated_mark_leads_to_the_codex_and_the_add_button_holds_its_word(player, code):
    player.start("Iron Star Alliance")
    language.use(code)
    player.page.catalogue.search.setText("paladin enforcers")
    player.page.catalogue.search.returnPressed.emit()
    names = looked_up(player)
    player.click(player.page.loadout.list, language.term("Spike"))
    word = QFontMetrics(theme.font(13, bold=True)).horizontalAdvance(language.tr("+ Add"))
    assert row_painter.add_button_width() > word
    assert names == ["Spike"]


def test_a_long_name_leaves_room_for_how_many_are_taken(qapp):
    assert row_painter.fitted_aside("×2 · no room", 30) == "×2"
    assert row_painter.fitted_aside("×2 · no room", 200) == "×2 · no room"
    assert row_painter.fitted_aside("no room", 10) == ""


def test_a_unique_unit_has_no_copies_to_set_until_it_has_too_many(player):
    player.start("Empyreans")
    loadout = player.page.loadout.list
    player.add("aurelion")
    assert "Copies" not in [row.text for row in loadout.rows]
    player.add("aurelion")
    player.click(loadout, "Copies", from_right=66)
    assert player.units()[0] == "1× Aurelion, Aeon Weaver"


def test_another_unit_of_the_same_name_starts_at_the_top_of_its_loadout(player):
    player.open_typed([{"name": "Dusk Wolf", "nickname": name} for name in "AB"])
    rows = player.page.loadout.list
    rows.setFixedHeight(80)
    player.settle()
    rows.scrollToBottom()
    assert rows.verticalScrollBar().value()
    player.document.select((0, 1))
    player.settle()
    assert not rows.verticalScrollBar().value()
