"""Building a Warmachine list: Leaders, battlegroups and Defenses."""

from listbuilder.exchange import saving
from listbuilder.exchange.reading import read_lists

ARMY = {"game": "warmachine", "faction": "Storm Legion"}
LEADER, JUNIOR, JACK = "Captain Athena di Baro", "Lieutenant Sara Brisbane", "Borealis"


def said_of(player, name):
    row = player.row(player.page.force.list, name)
    return f"{row.aside} {row.detail}"


def test_an_empty_list_offers_its_leaders(player):
    player.open_typed([], **ARMY)
    row = player.row(player.page.catalogue.list, LEADER)
    assert not row.dim
    assert "Your Leader needs a warjack" in row.hint


def test_a_warjack_changes_battlegroup_and_is_saved_so(player):
    player.open_typed([LEADER, JUNIOR, JACK], **ARMY)
    assert f"Battlegroup: {LEADER}" in said_of(player, JACK)
    assert "battlegroup" not in player.errors()
    player.click(player.page.force.list, JACK)
    player.click(player.page.loadout.list, JUNIOR)
    assert f"Battlegroup: {JUNIOR}" in said_of(player, JACK)
    assert "battlegroup" in player.errors()

    document = player.document
    (read,) = read_lists(
        saving.dump(document.roster, document.judge).encode(), player.bench.catalogue
    )
    saved = read.roster
    assert document.judge.ties(saved, (0, 2))[0].chosen == ((0, 1),)

    player.click(player.page.force.list, JUNIOR)
    player.press("Del")
    assert f"Battlegroup: {LEADER}" in said_of(player, JACK)
    assert not {"battlegroup", "association"} & {*player.errors()}


def test_defenses_have_no_known_price_until_the_card_pays(player):
    player.open_typed([{"name": "Defenses", "with": ["Barrier"]}], **ARMY)
    assert player.row(player.page.force.list, "Defenses").trail == "?"
    player.click(player.page.force.list, "Defenses")
    assert player.row(player.page.loadout.list, "Fire Pit").trail == "?"
    paid = {"command-cards": ["Defenses"]}
    player.open_typed([{"name": "Defenses", "with": ["Barrier"]}], **ARMY, **paid)
    assert player.row(player.page.force.list, "Defenses").trail == ""


def test_a_leader_stays_with_his_unit_when_a_second_one_comes(player):
    force = ["Cybernetica Datasmith", {"name": "Kastelan Robots", "nickname": "First"}]
    player.open_typed(force, game="warhammer-40k", faction="Adeptus Mechanicus")
    document = player.document
    ((leader, _, unit),) = document.judge.links(document.roster)
    player.add("Kastelan Robots")
    assert len(document.judge.ties(document.roster, leader)[0].candidates) == 2
    assert [(a, b) for a, _, b in document.judge.links(document.roster)] == [(leader, unit)]
