"""Sizes, leaders, transports and regiments, in the real window."""

import pytest
from PySide6.QtWidgets import QMenu

from listbuilder.engine.attachments import attached_units
from listbuilder.engine.results import Meter
from listbuilder.exchange import saving, writing
from listbuilder.exchange.reading import open_list
from listbuilder.game.logic import Count, Limit
from listbuilder.gui.editor.force_menus import fill_with_attachments
from listbuilder.gui.editor.view_options import fill_with_view_options
from tests.battlescribe import squads
from tests.battlescribe.data import ARMY, entry, files, limit, named, profile, unit
from tests.gui.installed_data import start


@pytest.fixture
def reds(player, tmp_path_factory):
    units, more = squads.army()
    return start(player, tmp_path_factory.mktemp("data"), files(*units, **more))


def drop(player, dragged, onto):
    rows = player.page.force.list
    player.page.force.drop(dragged, rows.viewport().mapToGlobal(player.spot(rows, onto)))


def drag(player, name, onto):
    player.click(player.page.force.list, name)
    drop(player, player.page.force.list.current(), onto)


def lines(player, fill):
    menu = QMenu(player.frame)
    fill(menu, player.document)
    return {line.text(): line for line in menu.actions()}


def brackets(player):
    return [(row.text, row.bracket) for row in player.page.force.list.rows if row.style == "unit"]


def test_twenty_boyz_with_a_klaw_and_two_rokkits_take_five_clicks(reds):
    loadout = reds.page.loadout.list
    reds.plus(reds.page.catalogue.list, "Boyz")
    reds.plus(loadout, "Size")
    reds.click(loadout, "Klaw")
    reds.plus(loadout, "Rokkit")
    reds.plus(loadout, "Rokkit")
    row = reds.row(reds.page.force.list, "Boyz")
    assert (row.aside, row.detail) == ("20 models", "Klaw · 2× Boy w/ rokkit · 17× Boy w/ slugga")
    assert reds.errors() == []


def test_the_keyboard_steps_through_the_sizes(reds):
    reds.add("boyz")
    loadout = reds.page.loadout.list
    loadout.go_to(reds.row(loadout, "Size").key)
    loadout.setFocus()
    reds.press("Right", "Right")
    assert reds.row(loadout, "Size").number == 20
    reds.press("Left")
    assert reds.row(loadout, "Size").number == 10


def test_a_leader_attaches_by_drag_or_menu_and_stands_with_his_unit(reds):
    for name in ("boss", "grots", "boyz"):
        reds.add(name)
    drag(reds, "Boss", "Boyz")
    assert brackets(reds) == [("Grots", ""), ("Boss", "first"), ("Boyz", "last")]
    lines(reds, fill_with_attachments)["Attached to: Boyz"].trigger()
    assert brackets(reds) == [("Grots", ""), ("Boyz", ""), ("Boss", "")]
    reds.click(reds.page.force.list, "Boyz")
    lines(reds, fill_with_attachments)["Led by Boss"].trigger()
    assert brackets(reds)[1:] == [("Boss", "first"), ("Boyz", "last")]


def test_a_transport_dropped_from_the_catalogue_takes_the_unit_aboard(reds):
    reds.add("boyz")
    reds.page.catalogue.search.clear()
    drop(reds, reds.row(reds.page.catalogue.list, "Trukk"), "Boyz")
    assert reds.row(reds.page.force.list, "Boyz").aside == "in Trukk · 10 models"
    reds.press("Ctrl+Z")
    assert brackets(reds) == [("Boyz", "")]


def test_no_raw_data_is_on_show_and_the_army_rule_is(reds):
    reds.add("boyz")
    reds.page.catalogue.search.clear()
    page = reds.page
    shown = [
        row.text for pane in (page.catalogue, page.force, page.loadout) for row in pane.list.rows
    ]
    assert not {"Show/Hide Options", "Optional units", "9-19 Boyz"}.intersection(shown)
    assert reds.row(page.force.list, "Army rules").trail == "Shouting"
    lines(reds, fill_with_view_options)["Show Legends"].trigger()
    assert lines(reds, fill_with_view_options)["Show Legends"].isChecked()
    assert page.force.list.current().text == "Boyz"


def test_a_list_stored_under_the_datas_names_opens_and_is_shared_without_them(reds, tmp_path):
    reds.add("boyz")
    catalogue = reds.bench.catalogue
    stored = saving.dump(reds.document.roster, reds.document.judge)
    file = tmp_path / "old.roster"
    file.write_text(stored.replace("Optional units", "Show/Hide Options"), encoding="utf-8")
    roster = open_list(file, catalogue)
    reds.bench.opening.open_new(roster)
    assert (roster.doubts, reds.errors()) == ((), [])
    assert reds.page.force.list.current().text == "Boyz"
    shown, _, comments = writing.write(roster, catalogue, "markdown").partition("<!--")
    assert "Option" not in shown
    assert all(line.endswith("-->") for line in comments.splitlines())


def test_regiments_are_added_filled_and_moved_between_by_mouse(player, tmp_path_factory):
    stats = profile("Foot", "Unit", Move="5", Health="1", Save="4+", Control="1")
    system = {"forceEntries": [ARMY | {"forceEntries": [named("Regiment")]}]}
    given = files(unit("Foot", points=100, profiles=[stats]), system=system)
    page = start(player, tmp_path_factory.mktemp("data"), given).page
    for _ in range(2):
        player.click(page.force.list, "+ Add Regiment")
        player.plus(page.catalogue.list, "Foot")
    player.plus(page.force.list, "Regiment 1")
    assert page.catalogue.joining.text() == "Adding to Regiment 1"
    player.plus(page.catalogue.list, "Foot")

    def bars():
        return [row.trail for row in page.force.list.rows if row.style == "group"]

    assert bars() == ["2 drops", "1 drop · 200", "1 drop · 100"]
    drag(player, "Foot", "Regiment 2")
    assert bars() == ["2 drops", "1 drop · 100", "1 drop · 200"]


def test_one_of_the_starters_three_datasmiths_joins_the_robots(player):
    player.open_example("warhammer-40k")
    drag(player, "Cybernetica Datasmith", "Wreckers")
    assert [lead for lead in player.units() if "Datasmith" in lead] == [
        "2× Cybernetica Datasmith",
        "1× Cybernetica Datasmith",
    ]
    assert len(attached_units(player.document.judge, player.document.roster)) == 1
    assert player.errors() == []


def test_meters_that_do_not_fit_give_way_to_the_first_and_the_broken(player):
    player.open_example()
    meters = player.page.header.meters
    many = [Meter(f"Heavy support {n}", n, None, 9, Limit("", "")) for n in range(11)]
    meters.show_meters(tuple(many))
    shown = meters.fitted()
    assert (shown[0][0], shown[-1][0]) == (many[0], many[10])
    assert len(shown) < 11 and sum(width for _, width in shown) < meters.width()


def test_what_a_list_may_have_once_is_a_tick_and_such_a_group_swaps(player, tmp_path_factory):
    once = [limit("max", 1, "roster")]
    plans = named("Plans", selectionEntries=[entry("Rush"), entry("Wait")], constraints=once)
    hero = unit("Hero", entry("General", constraints=once), selectionEntryGroups=[plans])
    start(player, tmp_path_factory.mktemp("data"), files(hero)).add("hero")
    loadout = player.page.loadout.list
    assert player.row(loadout, "General").control == "tick"
    player.click(loadout, "Rush")
    player.click(loadout, "Wait")
    assert [player.row(loadout, name).number for name in ("Rush", "Wait")] == [0, 1]


def test_a_leader_is_told_which_of_two_alike_units_is_led_already(reds):
    for name in ("boss", "boyz"):
        reds.add(name)
    drag(reds, "Boss", "Boyz")
    for name in ("boyz", "boss"):
        reds.add(name)
    squads = [row.aside for row in reds.page.loadout.list.rows if row.control == "radio"]
    assert squads.count("Led by Boss.") == 1


def test_a_meter_with_only_a_minimum_has_its_reading_below_like_the_rest(player):
    player.open_example()
    meters = player.page.header.meters
    share = Limit("", "", Count(field="points"))
    least, most = Meter("Core", 60, 500, None, share), Meter("Rare", 0, None, 500, share)
    meters.show_meters((least, most))
    picture = meters.grab().toImage()
    below = range(32, picture.height())
    assert len({picture.pixel(x, y) for x in range(40) for y in below}) > 1
