"""A game's SQL tables: what they hold, what they find, and how they are kept."""

import random
import subprocess
import sys
from functools import partial

import pytest
from msgspec.structs import replace
from sqlmodel import Session, col, select

from listbuilder.catalogue import subprocess_reader
from listbuilder.catalogue.corrections.model import Corrections
from listbuilder.catalogue.corrections.own_units import copy_of
from listbuilder.catalogue.tables import filling
from listbuilder.catalogue.tables.schema import (
    WORDS,
    CardRow,
    ChassisRow,
    HardpointRow,
    HasRow,
    NameRow,
    RuleRow,
    StatRow,
    UnitRow,
    WeaponRow,
)
from listbuilder.game.names import name_key
from tests.battlescribe.data import entry, files, link, named, profile, unit
from tests.battlescribe.files import read_files

KING, SWARM, CLOUD = "bullfrog-king", "tadpole-swarm", "mud-cloud"
SEARCH = """
import sys
from pathlib import Path
from listbuilder.catalogue.games import Catalogue
tables = Catalogue(Path(sys.argv[1])).game("pond-wars").shelf.tables
print(*tables.offers_containing("frogs", "sling"))
"""


def rows(game, query):
    with Session(game.shelf.tables.load().result().engine) as session:
        return list(session.exec(query))


def names(game, table):
    return set(rows(game, select(table.name)))


def found(game, phrase, faction="frogs"):
    return game.shelf.tables.offers_containing(faction, phrase)


def offers_named(game, name):
    return list(game.shelf.offers_named(name_key(name)))


def kept(catalogue):
    return list((catalogue.home / "cache").glob("*.tables"))


@pytest.fixture
def skirmish():
    gun = entry("Gun", profiles=[profile("Gun", "Ranged Weapons", Range='24"', A="D6", AP="-1")])
    trooper = entry(
        "Trooper",
        "model",
        profiles=[profile("Trooper", "Unit", M='6"', T="4", SV="3+", W="2")],
        selectionEntries=[gun],
    )
    squad = unit(
        "Squad",
        trooper,
        points=90,
        tags=["Infantry"],
        rules=[named("Dug In", description="It has **cover**.")],
        infoLinks=[link("Stealth", type="rule")],
        entryLinks=[link("Relics", type="selectionEntryGroup")],
    )
    return read_files(
        files(
            squad,
            unit("Tank"),
            system={"categoryEntries": [named("Infantry")]},
            sharedRules=[named("Stealth", description="Hard to see.")],
            sharedSelectionEntryGroups=[named("Relics", selectionEntries=[entry("Old Sword")])],
        )
    ).game()


def test_a_homemade_game_fills_every_table(pond):
    game = pond.install()
    assert names(game, UnitRow) == {"Bullfrog King", "Crested Duke", "Tadpole Swarm"}
    assert names(game, ChassisRow) == {"Bullfrog King", "Crested Duke", "Tadpole"}
    assert names(game, HardpointRow) == {"Hand"}
    assert names(game, WeaponRow) == {"Tongue", "Reed Spear", "Pebble Sling"}
    assert names(game, CardRow) >= {"Mud Cloud", "Snail Shell", "Tadpole", "Pebble Sling"}
    assert names(game, RuleRow) >= {"Leap (2)", "Slippery"}


def test_community_data_fills_every_table(skirmish):
    assert set(rows(skirmish, select(UnitRow.name, UnitRow.points))) == {("Squad", 90), ("Tank", 0)}
    assert names(skirmish, ChassisRow) == {"Trooper"}
    assert names(skirmish, HardpointRow) == {"Relics"}
    assert names(skirmish, WeaponRow) == {"Gun"}
    assert names(skirmish, CardRow) == {"Trooper", "Gun", "Old Sword"}
    assert names(skirmish, RuleRow) == {"Dug In", "Stealth"}
    numbers = dict(rows(skirmish, select(StatRow.value, StatRow.number)))
    assert numbers == {'24"': 24, "D6": None, "-1": -1, '6"': 6, "4": 4, "3+": 3, "2": 2}


def test_every_unit_of_the_bundled_games_is_found_by_its_name(catalogue):
    for system in catalogue.systems():
        game = catalogue.game(system.id)
        for faction in system.factions:
            assert found(game, "", faction.id) == {each.id for each in game.units(faction.id)}
            for offer in game.units(faction.id)[::7]:
                assert (faction.id, offer.id) in offers_named(game, offer.entry.name)


def test_search_covers_stats_rules_and_options(pond):
    game = pond.install()
    assert found(game, "") == {KING, SWARM, CLOUD}
    for words in ("hop 4", "jumps 2 lily", "leave a fight", "pebble sling", "rng 6", "bb", "ebbl"):
        assert KING in found(game, words)
    assert found(game, "hop 5") == {SWARM}
    assert SWARM not in found(game, "sling")
    assert found(game, "duke") == set()


def test_what_all_units_share_does_not_find_them(skirmish):
    for words in ("has cover.", "stealth", "infantry", "sv 3+", 'range 24"'):
        assert found(skirmish, words, "Reds") == {"Squad"}
    assert found(skirmish, "hard to see", "Reds") == found(skirmish, "old sword", "Reds") == set()


def test_a_phrase_is_only_ever_text(pond):
    odd = """a "b" OR c* NEAR(d) -e ^f text:g 100% h_i [j] 'k'); DROP TABLE offers; -- \\ ł 蛙"""
    pond.change("units.yaml", "Nobody may shoot this turn.", "'" + odd.replace("'", "''") + "'")
    game, odd = pond.install(), odd.lower()
    for start in range(len(odd)):
        for length in (1, 2, 3, 5, 24, 25):
            assert CLOUD in found(game, odd[start : start + length])
    for phrase in ("mud OR king", "mud*", '"mud"', "m%d", "m_d", "mud\0", "\ud83d", "mud " * 9000):
        assert found(game, phrase) == set()


def test_an_offer_is_named_by_itself_or_its_models(pond, skirmish):
    offers = partial(offers_named, pond.install())
    assert set(offers("TADPOLE")) == {("frogs", SWARM), ("newts", SWARM)}
    assert offers("bullfrog-king") == [("frogs", KING)]
    assert offers("Bullfrog") == offers("Slippery") == offers("Pebble Sling") == offers("") == []
    assert offers_named(skirmish, "Trooper") == [("Reds", "Squad")]


def test_the_units_that_have_a_rule_or_card_can_be_listed(pond, skirmish):
    def having(game, key):
        items = select(NameRow.item).where(NameRow.key == key).cte(recursive=True)
        items = items.union(select(HasRow.owner).where(HasRow.item == items.c.item))
        return rows(game, select(UnitRow.name).join(items, items.c.item == UnitRow.id))

    # The king has it through Leap.
    assert set(having(pond.install(), "slippery")) == {"Tadpole Swarm", "Bullfrog King"}
    assert having(skirmish, "stealth") == having(skirmish, "oldsword") == ["Squad"]


def test_names_of_units_tell_the_game_and_faction(catalogue):
    def factions(game, name):
        return {faction for faction, _ in offers_named(catalogue.game(game), name)}

    assert factions("warcaster", "dusk wólf") == {"marcher-worlds"}
    assert factions("warmachine", "Dusk Wolf") == set()


def test_one_index_covers_rules_units_weapons_and_cards(pond):
    def matching(table, phrase):
        ids = select(WORDS.c.rowid).where(WORDS.c.text.match(phrase))
        return rows(game, select(table.name).where(col(table.id).in_(ids)))

    game = pond.install()
    assert matching(RuleRow, "lily") == ["Leap (2)"]
    assert matching(UnitRow, "lily") == ["Bullfrog King"]
    assert matching(WeaponRow, "sling") == ["Pebble Sling"]
    assert matching(CardRow, "shoot") == ["Mud Cloud"]


def test_weapons_and_units_sort_and_filter_by_stats(pond):
    game = pond.install()
    weapons = select(WeaponRow.name).join(StatRow, StatRow.item == WeaponRow.id)
    by_power = weapons.where(StatRow.name == "POW", StatRow.number > 1).order_by(StatRow.number)
    assert rows(game, by_power) == ["Pebble Sling", "Reed Spear"]
    units = select(UnitRow.name).join(HasRow, HasRow.owner == UnitRow.id)
    tough = units.join(StatRow, StatRow.item == HasRow.item).where(StatRow.name == "HIDE")
    assert rows(game, tough.order_by(col(StatRow.number).desc())) == [
        "Crested Duke",
        "Bullfrog King",
    ]


def test_own_units_are_found_but_not_in_the_published_game(pond):
    published = pond.install()
    own = replace(copy_of(published, published.offer(KING), "frogs"), name="Toad Émir")
    pond.catalogue.corrections.save("pond-wars", Corrections(units=(own,)))
    game = pond.catalogue.game("pond-wars")
    assert found(game, "toad emir") == {own.id}
    assert found(game, "hop 4") == {KING, own.id}
    assert ("frogs", own.id) in offers_named(game, "Toad Émir")
    assert found(published, "toad emir") == set()


def test_they_are_filled_when_first_asked_and_kept_until_the_game_goes(pond, start, monkeypatch):
    game = pond.install()
    assert not kept(pond.catalogue)
    assert found(game, "sling") == {KING}
    monkeypatch.delattr(filling, "_Filler")
    assert found(start().game("pond-wars"), "sling") == {KING}
    pond.catalogue.installer.remove("pond-wars")
    assert not kept(pond.catalogue)


def test_a_unit_is_found_by_name_without_the_tables(pond, monkeypatch):
    monkeypatch.delattr(filling, "_Filler")
    assert offers_named(pond.install(), "Bullfrog King") == [("frogs", KING)]


def test_the_window_has_a_large_game_filled_by_a_subprocess(pond, monkeypatch):
    game = pond.install()
    monkeypatch.setattr(subprocess_reader, "_allowed", True)
    monkeypatch.setattr(subprocess_reader, "_LARGE_BYTES", 0)
    monkeypatch.delattr(filling, "_Filler")
    assert found(game, "sling") == {KING}


def test_a_damaged_file_is_filled_again(pond, start):
    found(pond.install(), "sling")
    (file,) = kept(pond.catalogue)
    good, chance = file.read_bytes(), random.Random(1)
    places = chance.sample(range(len(good)), 8)
    flipped = [good[:n] + bytes([good[n] ^ 85]) + good[n + 1 :] for n in places]
    for content in (b"", good[:-1], good[: len(good) // 2], *flipped):
        file.write_bytes(content)
        assert found(start().game("pond-wars"), "sling") == {KING}
        assert file.read_bytes() != content


def test_a_filling_that_is_cut_short_leaves_nothing(pond, start):
    pond.install()
    before = set(pond.catalogue.home.rglob("*"))
    dying = "import os, listbuilder.catalogue.tables.filling as f\n"
    dying += "f._Filler.flush = lambda _: os._exit(9)"
    assert subprocess.call([sys.executable, "-c", dying + SEARCH, pond.catalogue.home]) == 9
    assert set(pond.catalogue.home.rglob("*")) == before
    assert found(start().game("pond-wars"), "sling") == {KING}


def test_two_processes_fill_them_at_once(pond):
    pond.install()
    command = [sys.executable, "-c", SEARCH, pond.catalogue.home]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert [each.communicate()[0].strip() for each in both] == [KING, KING]
    assert len(kept(pond.catalogue)) == 1


def test_a_home_that_cannot_be_written_is_searched_all_the_same(start, tmp_path):
    (tmp_path / "blocked").write_text("a file where the folder should be")
    assert found(start("blocked/home").game("warcaster"), "rail gun", "marcher-worlds")
