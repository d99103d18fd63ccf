import pytest
from msgspec.structs import replace

from listbuilder.engine.judge import Judge
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.writing import write
from listbuilder.game.entries import Entry
from listbuilder.game.system import Cost, Faction, Format, System
from tests.exchange.helpers import OneGame, errors, read, units

GUN = Entry("rail-gun", "Rail Gun", costs=(("points", 3),))
RIPPER = Entry("ripper", "Ripper", costs=(("points", 1),))
WOLF = Entry("wolf", "Wolf", "unit", costs=(("points", 5),), children=(GUN, RIPPER))
SCOUT = Entry("scout", "Scout", "unit")
LIST = "game: g\nforce: [{name: Wolf, count: 2, with: [Rail Gun, Ripper]}, Scout]"


def data(version, *offered):
    costs = (Cost("points", "points"),)
    system = System("g", "G", "G", version, (Faction("f", "F"),), (Format("m", "M"),), costs)
    return OneGame(system, [Entry("f", "F", "faction", children=offered), Entry("m", "M", "force")])


def after_update(new, form="roster"):
    old = data("1", WOLF, SCOUT)
    return read(write(read(LIST, old), old, form), new)


def changes(new):
    return since_saved(after_update(new), Judge(new.only))


def test_nothing_is_said_when_nothing_changed():
    assert changes(data("2", SCOUT, WOLF)) == ()


def test_a_new_price_and_a_lost_option_are_each_said_once():
    new = data("2", replace(WOLF, children=(replace(GUN, costs=(("points", 4),)),)), SCOUT)
    assert changes(new) == ("Rail Gun: 3 → 4 points", "Ripper: no longer offered")


def test_a_units_own_price_is_noticed_even_if_it_was_free():
    dearer = [replace(unit, costs=(("points", 6),)) for unit in (WOLF, SCOUT)]
    assert changes(data("2", *dearer)) == ("Wolf: 9 → 10 points", "Scout: 0 → 6 points")


def test_a_renamed_entry_is_followed_by_id_even_if_another_takes_its_name():
    new = data("2", WOLF, replace(SCOUT, name="Ranger"), Entry("other", "Scout", "unit"))
    assert changes(new) == ("Scout: now called Ranger",)
    assert "name: Ranger, id: scout" in write(after_update(new), new, "roster")


@pytest.mark.parametrize("form", ["roster", "code"])
def test_choices_outlive_new_order_new_names_and_new_ids(form):
    moved = replace(GUN, id="coil-gun", name="Coil Gun", was=("rail-gun",))
    new = data("2", Entry("new", "New", "unit"), SCOUT, replace(WOLF, children=(RIPPER, moved)))
    wolf, scout = units(after_update(new, form))
    assert [pick.entry for pick in (wolf, *wolf.picks, scout)] == [
        "wolf",
        "coil-gun",
        "ripper",
        "scout",
    ]


@pytest.mark.parametrize("form", ["roster", "text", "code"])
def test_a_choice_that_is_gone_stays_flagged_and_returns_with_the_data(form):
    new = data("2", replace(WOLF, children=(GUN,)), SCOUT)
    roster = after_update(new, form)
    assert errors(roster, new) == {"unknown"}
    restored = read(write(roster, new, "roster"), data("3", WOLF, SCOUT))
    assert [part.entry for part in units(restored)[0].picks] == ["rail-gun", "ripper"]


def test_an_entry_whose_id_is_gone_is_found_by_its_name():
    new = data("2", WOLF, replace(SCOUT, id="scout-2"))
    assert [unit.entry for unit in units(after_update(new))] == ["wolf", "scout-2"]
