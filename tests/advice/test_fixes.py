from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listbuilder.engine.judge import Judge
from listbuilder.roster import edits
from tests.advice.lists import FORCE, GAMES, OVERDRIVES, RACK, fixes, random_list, typed
from tests.advice.promises import assert_promises_hold


def offered(judge, roster, rule):
    problem = next(each for each in judge.assess(roster).problems if each.rule == rule)
    return fixes(judge, roster, problem)


def labels(judge, roster, rule):
    return [fix.label for fix in offered(judge, roster, rule)]


def names(roster):
    return Counter({pick.name: pick.count for _, pick in edits.units(roster)})


@pytest.mark.parametrize("name", GAMES)
@given(seed=st.integers(0, 10**6))
def test_a_fix_removes_its_problem_and_adds_no_error(catalogue, name, seed):
    game = catalogue.game(name)
    assert_promises_hold(game, random_list(Judge(game), seed))


def test_too_many_weapon_points_are_fixed_by_a_swap_in_the_same_hardpoint(catalogue):
    wolf = {"name": "Dusk Wolf", "count": 2, "with": ["Scout", "Flamethrower", "Ripper", "Blazer"]}
    judge, roster = typed(catalogue, [wolf, *FORCE[1:]], rack=RACK)
    swap, removal = offered(judge, roster, "weapon-points")
    assert (swap.label, removal.label) == ("Swap Blazer for Talon Rocket Pod", "Remove Ripper")
    fixed = edits.at(swap.edits[0].roster, (0, 0))
    assert (fixed.count, fixed.picks[3].slot) == (2, edits.at(roster, (0, 0, 3)).slot)
    assert not judge.assess(swap.edits[0].roster).errors


def test_a_missing_overdrive_opens_a_menu_of_those_not_in_the_rack(catalogue):
    judge, roster = typed(catalogue, FORCE, rack=RACK[:-1])
    (fix,) = offered(judge, roster, "rack-type")
    overdrives = {o.entry.name for o in judge.game.units(roster.faction) if "overdrive" in o.tags}
    assert fix.label == "Add an Overdrive…"
    assert {edit.name for edit in fix.edits} == overdrives - set(OVERDRIVES[:2])
    assert not any(judge.assess(edit.roster).errors for edit in fix.edits)


def test_several_that_are_missing_are_added_at_once_and_help_other_problems(catalogue):
    judge, roster = typed(catalogue, FORCE)
    (fix,) = offered(judge, roster, "rack-size")
    assert fix.label == "Add 12 Cyphers"
    assert not judge.assess(fix.edits[0].roster).errors


def test_a_full_rack_gives_up_a_card_of_its_most_plentiful_type(catalogue):
    more = ["Havoc Spiral", "Malediction Rubric", "Psychonomic Lash", "Displacement Index"]
    judge, roster = typed(catalogue, FORCE, rack=RACK[:-1] + more)
    assert labels(judge, roster, "rack-type") == ["Swap Psychonomic Lash for…"]


@pytest.mark.parametrize("copies", [2, 3])
def test_copies_that_the_rack_cannot_spare_are_swapped(catalogue, copies):
    rack = [{"name": "Cryo Lock", "count": copies}, *RACK[copies:]]
    judge, roster = typed(catalogue, FORCE, rack=rack)
    (fix,) = offered(judge, roster, "rack-copies")
    assert fix.label.startswith("Swap")
    assert not judge.assess(fix.edits[0].roster).errors


def test_a_fourth_hero_may_take_a_unit_slot_only_if_one_is_free(catalogue):
    heroes = ["Artemis Fang", "Corebus", "Axel for Hire", "Captain Jax Redblade"]
    judge, roster = typed(catalogue, FORCE + heroes, rack=RACK)
    assert labels(judge, roster, "heroes") == [
        "Let extra Heroes take unit slots",
        "Remove a Hero solo…",
    ]
    twelve = [{"name": n, "count": 4} for n in ("Hunter", "Combat Engineer", "Ranger Infiltrators")]
    judge, roster = typed(catalogue, FORCE + twelve + heroes, rack=RACK)
    assert labels(judge, roster, "heroes") == ["Remove a Hero solo…"]


@pytest.mark.parametrize(
    ("force", "rule", "label"),
    [
        (FORCE[:2], "no-arc-relay", "Add a unit with Arc Relay…"),
        (FORCE[1:], "no-warjack", "Add a warjack…"),
        (FORCE[::2], "no-squad", "Add a squad…"),
        (
            [*FORCE, "Dragoon Strike Team", "Dragoon Strike Team Leader"],
            "cadre",
            "Add Dragoon Assault Team",
        ),
        ([*FORCE, "Dusk Wolf"], "cortex", "Choose Cortex…"),
        ([*FORCE, "Dragoon Gunner"], "attachment", "Add a squad…"),
        ([*FORCE, "Storm Vulture"], "champion", "Add what is missing"),
    ],
)
def test_hints_warnings_and_errors_have_fixes_that_leave_the_list_legal(
    catalogue, force, rule, label
):
    judge, roster = typed(catalogue, force, rack=RACK)
    fix = offered(judge, roster, rule)[0]
    assert fix.label == label
    assert not any(judge.assess(edit.roster).errors for edit in fix.edits)


def test_a_misspelt_unit_becomes_the_right_one_and_keeps_its_nickname(catalogue):
    judge, roster = typed(catalogue, [*FORCE, {"name": "Huntr", "count": 2, "nickname": "Eyes"}])
    swap, _ = offered(judge, roster, "unknown")
    pick = edits.at(swap.edits[0].roster, (0, 3))
    assert (swap.label, pick.count, pick.nickname) == ("Swap Huntr for Hunter", 2, "Eyes")


def test_a_misspelt_warjack_keeps_its_loadout(catalogue):
    judge, roster = typed(catalogue, [*FORCE, {"name": "Dusk Wolff", "with": ["Scout", "Ripper"]}])
    swap, _ = offered(judge, roster, "unknown")
    wolf = edits.at(swap.edits[0].roster, (0, 3))
    assert (wolf.entry, [part.entry for part in wolf.picks]) == ("dusk-wolf", ["scout", "ripper"])


def test_only_the_surplus_copies_are_removed(catalogue):
    judge, roster = typed(catalogue, [*FORCE, {"name": "Hunter", "count": 6}], rack=RACK)
    (fix,) = offered(judge, roster, "copies")
    assert (fix.label, names(fix.edits[0].roster)["Hunter"]) == ("Remove 2 × Hunter", 4)


def test_a_leader_comes_with_the_cohort_that_it_needs(catalogue):
    judge, roster = typed(catalogue, [], "warmachine", "Storm Legion")
    (fix,) = offered(judge, roster, "leader")
    assert fix.label == "Add a Leader…"
    assert not any(judge.assess(edit.roster).errors for edit in fix.edits)
    assert all(len(names(edit.roster)) > 1 for edit in fix.edits)


def test_over_the_points_the_smallest_loss_comes_first(catalogue):
    force = [{"name": "Attacker Class Frigate", "models": 4}, "Avenger Class Fleet Carrier"]
    judge, roster = typed(catalogue, force, "dystopian-wars", "KoB", limit=300)
    removal, larger = offered(judge, roster, "points")
    assert [judge.assess(edit.roster).totals["points"] for edit in removal.edits] == [
        290,
        200,
        120,
    ]
    assert larger.label == "Set Maximum Fleet Value to 320"


def test_a_large_size_is_written_in_full(catalogue):
    force = [{"name": "Ruler Class Battleship", "count": 9000}]
    judge, roster = typed(catalogue, force, "dystopian-wars", "Kingdom of Britannia")
    labels = [fix.label for fix in offered(judge, roster, "points")]
    assert "Set Maximum Fleet Value to 1755000" in labels


def test_an_option_for_one_unit_is_kept_on_one_of_several_copies(catalogue):
    ships = {"name": "Blucher Class Dreadnought", "count": 3, "with": ["Commodore"]}
    judge, roster = typed(catalogue, [ships], "dystopian-wars", "Prussian Empire")
    problem = next(each for each in judge.assess(roster).errors if each.have == 3)
    (edit,) = fixes(judge, roster, problem)[0].edits
    assert edit.label == "Keep Commodore (Blucher Class Dreadnought) on just one"
    units = [(unit.count, len(unit.picks)) for _, unit in edits.units(edit.roster)]
    assert units == [(2, 0), (1, 1)]
