"""Ways of writing data that differ from game to game."""

import pytest
from msgspec.structs import replace

from listbuilder.catalogue import subprocess_reader
from listbuilder.catalogue.battlescribe.words import category_noun
from listbuilder.catalogue.readers import compile_folder
from listbuilder.engine import actions, trials, wording
from listbuilder.errors import Cancelled, Refusal
from listbuilder.faces.lists import pick_faces
from listbuilder.progress import unwatched
from listbuilder.roster import edits
from tests.battlescribe.community import option
from tests.battlescribe.data import (
    ARMY,
    DEEP,
    ONE,
    Table,
    entry,
    files,
    limit,
    link,
    modifier,
    named,
    profile,
    query,
    unit,
)


def squad(model, champion):
    once = [limit("max", 1, "Squad", **DEEP)]
    part = entry("Champion", constraints=once, defaultAmount=champion)
    five = [limit("min", 5), limit("max", 5)]
    return unit(
        "Squad", entry("Soldier", "model", constraints=five, selectionEntries=[part], **model)
    )


@pytest.mark.parametrize(
    ("model", "champion", "stacks"),
    [
        ({"defaultAmount": "1,4"}, "1,0", [(1, 1), (4, 0)]),
        ({"defaultAmount": "1,1,3"}, "1,0", [(1, 1), (4, 0)]),
        ({}, "1", [(5, 0)]),
    ],
)
def test_a_default_that_one_model_may_have_is_not_given_to_all(model, champion, stacks):
    table = Table(squad(model, champion))
    parts = table.built(table.add("Squad")).parts
    assert [(part.pick.count, len(part.parts)) for part in parts] == stacks
    assert table.said == []


def test_a_default_that_a_later_one_rules_out_is_taken_back():
    no_hands = modifier("set", "hidden", True, query("atLeast", 1, "parent", "Claws"))
    guns = [entry("Rifle", modifiers=[no_hands]), entry("Eye beam")]
    groups = [
        named("Gun", selectionEntries=guns, constraints=ONE),
        named("Blade", selectionEntries=[entry("Claws")], constraints=ONE),
    ]
    table = Table(unit("Brute", selectionEntryGroups=groups))
    assert table.parts(table.add("Brute")) == {"Claws": 1, "Eye beam": 1}


def test_a_default_limit_of_nought_is_no_limit():
    table = Table(unit("Tank", points=90), system={"costTypes": [named("pts", defaultCostLimit=0)]})
    table.add("Tank")
    assert table.said == []


def test_a_costs_name_loses_the_marks_that_sort_it():
    table = Table(
        unit("Tank", points=9), system={"costTypes": [{"id": "pts", "name": "\u200f gold"}]}
    )
    table.add("Tank")
    assert (table.assessment.totals, table.assessment.meters[0].label) == ({"gold": 9}, "gold")


def test_a_notice_that_hides_itself_is_neither_added_nor_missed():
    hide = modifier("set", "hidden", True, query("atLeast", 1, "force", "any"))
    table = Table(entry("READ ME", points=500, constraints=[limit("min", 1)], modifiers=[hide]))
    assert (table.roster.picks[0].picks, table.said) == ((), [])


def test_a_new_force_gets_what_its_later_picks_call_for():
    wanted = modifier("set", "needed", 1, query("atLeast", 1, "force", "Oath"))
    bonus = entry("Bonus", constraints=[limit("min", 0, id="needed")], modifiers=[wanted])
    table = Table(
        entry("Alliance", selectionEntries=[bonus], constraints=ONE), entry("Oath", constraints=ONE)
    )
    assert (table.parts((0, 0)), table.said) == ({"Bonus": 1}, [])


def test_a_free_wrapper_around_a_model_is_no_decision_about_the_list():
    parts = [entry("King", "model", points=100)]
    wrapper = entry("Warband", tags=["Hero"], constraints=ONE, selectionEntries=parts)
    assert not Table(wrapper, categoryEntries=[named("Hero")]).game.is_setup("Hero")


@pytest.mark.parametrize(("copies", "total"), [(1, 10), (2, 30), (3, 70)])
def test_each_copy_can_cost_double_the_one_before(copies, total):
    each = query("atLeast", 1, "parent", "Rune", repeats=1)
    doubling = modifier("cumulative-power", "pts", 2, repeats=[each], automatic=True)
    table = Table(unit("Smith", entry("Rune", points=10, modifiers=[doubling])))
    table.add("Rune", table.add("Smith"), copies)
    assert (table.assessment.totals, table.said) == ({"pts": total}, [])


def test_local_groups_that_always_hold_weigh_two_counts_against_each_other():
    def counting(tag, sign):
        tests = [query("instanceOf", 1, "self", tag)]
        return query("always", 1, "roster", repeats=sign, conditions=tests)

    groups = [counting("Elf", 1), counting("Dwarf", -1)]
    uneven = modifier("add", "error", "Take as many of each.", localConditionGroups=groups)
    table = Table(unit("Elf", modifiers=[uneven]), unit("Dwarf"))
    said = []
    for name in ("Elf", "Dwarf", "Dwarf"):
        table.add(name)
        said.append(table.said)
    assert said == [["Elf: Take as many of each."], [], ["Elf: Take as many of each."]]


def test_a_forces_message_to_its_parts_is_shown():
    note = modifier("add", "error", "No cats.", query("atLeast", 1, "roster", "Cat"))
    force = ARMY | {"modifiers": [note | {"affects": "entries.forces"}]}
    table = Table(unit("Cat"), system={"forceEntries": [force]})
    table.add("Cat")
    assert table.said == ["Army: No cats."]


def test_a_limit_that_a_link_repeats_is_one_problem():
    shared = [unit("Seer", constraints=[limit("max", 1, "roster")])]
    links = [link("Seer", constraints=[limit("max", 1, "roster", id="again")])]
    table = Table(sharedSelectionEntries=shared, entryLinks=links)
    table.add("Seer")
    table.add("Seer")
    assert table.said == ["The list has 2 × Seer; it may have at most 1."]


def test_a_shared_allowance_names_only_the_rival_that_is_there():
    rivals = [query("atLeast", 1, "force", name, repeats=1) for name in ("Seer", "Queen")]
    shrink = modifier("decrement", "room", 1, repeats=rivals)
    baron = unit("Baron", constraints=[limit("max", 1, "force", id="room")], modifiers=[shrink])
    table = Table(baron, unit("Seer"), unit("Queen"))
    table.add("Baron")
    before, seer = table.assessment, option(table.judge, table.roster, "Seer")
    table.roster = actions.add(table.judge, table.roster, seer.offer)[0]
    assert table.said == ["The list has 1 × Baron; it may have none. That is because of Seer."]
    obstacle = trials.obstacle(before, table.assessment)
    assert wording.reason(obstacle, table.game, "Seer") == "not with Baron"


def test_a_list_pinned_to_a_missing_version_is_warned():
    table = Table()
    version = table.game.system.version
    table.roster = replace(table.roster, pinned=version)
    assert table.said == []
    table.roster = replace(table.roster, pinned="2-old")
    assert not table.assessment.errors
    assert table.said == [
        "This list is pinned to data version 2-old, which is not installed. "
        f"It was checked with {version}. Install that version, or remove the pin."
    ]


@pytest.mark.parametrize(
    ("name", "plural"),
    [
        ("Troops:", "Troops units"),
        ("Hero of Legend", "Hero of Legend units"),
        ("Command Cards", "Command Cards"),
        ("Heroes (1 to 3)", "Heroes (1 to 3)"),
        ("Core", "Core units"),
        ("Faction: Grey Knights", "Grey Knights units"),
    ],
)
def test_categories_are_counted_in_good_english(name, plural):
    assert category_noun(name)[1] == plural


def test_steps_with_line_breaks_each_start_a_line():
    first, second = "Wall:\nHold " + "the line " * 9, "Raid:\nTake " + "a relic " * 9
    table = Table(unit("Plan", profiles=[profile("Siege", "Ability", One=first, Two=second)]))
    path = table.add("Plan")
    (face,) = pick_faces(table.judge, table.roster, path)
    assert face.rules[0].text == f"**One:** {first.strip()}\n**Two:** {second.strip()}"


def test_a_card_keeps_an_abilitys_steps_in_order_and_counts_a_rider_once():
    choose, roll = "Choose a unit " + "near by " * 9, "Roll " + "again " * 20
    profiles = [
        profile("Hex", "Ability", Timing="Hero phase", Declare=choose, Effect=roll),
        profile(
            "⌖ Bow", "Attacks", Range="1-2", Dice="Red, Black, White", Traits="Pierce and more"
        ),
        profile("Riders", "Unit", Size="3+"),
        profile("Rider", "Model", M="8", W="1"),
    ]
    horse = entry("Horse", "model", constraints=ONE)
    rider = entry("Rider", "model", constraints=[limit("min", 3)], selectionEntries=[horse])
    table = Table(unit("Riders", rider, profiles=profiles))
    path = table.add("Riders")
    (face,) = pick_faces(table.judge, table.roster, path)
    assert face.rules[0].stats == (("Timing", "Hero phase"),)
    assert face.rules[0].text == f"**Declare:** {choose.strip()} **Effect:** {roll.strip()}"
    assert [(row.name, row.icon) for row in face.tables[0].rows] == [("Bow", "ranged")]
    assert [bar.stats for bar in face.bars] == [(("M", "8"), ("W", "1"))]
    assert face.subtitle.endswith("3\xa0models")


def test_a_long_special_rule_is_one_for_the_glossary():
    text = "It may run again. " * 9
    profiles = [profile("Swift", "Special Rule", Text=text), profile("Own", "Ability", Text=text)]
    table = Table(unit("Hounds", profiles=profiles))
    path = table.add("Hounds")
    (face,) = pick_faces(table.judge, table.roster, path)
    assert [rule.name for rule in face.general] == ["Swift"]


def test_an_unknown_faction_is_not_blamed_on_each_unit():
    table = Table(unit("Scout", tags=["Foot"]), categoryEntries=[named("Foot")])
    table.add("Scout")
    table.roster = edits.change(table.roster, (0,), faction="Greens")
    assert [(error.rule, error.subject) for error in table.assessment.errors] == [
        ("unknown", "Greens")
    ]


def test_a_game_read_in_another_process_is_the_same_and_can_be_refused_or_cancelled(
    tmp_path, monkeypatch
):
    def stop(done, total):
        raise Cancelled

    for name, content in files(squad({}, "1")).items():
        (tmp_path / name).write_bytes(content)
    here = compile_folder(tmp_path, unwatched)
    monkeypatch.setattr(subprocess_reader, "_allowed", True)
    monkeypatch.setattr(subprocess_reader, "_LARGE_BYTES", 0)
    there = compile_folder(tmp_path, unwatched)
    assert there._replace(entries=set(there.entries)) == here._replace(entries=set(here.entries))
    assert there.entries[-1].kind == "faction"
    with pytest.raises(Cancelled):
        compile_folder(tmp_path, stop)
    (tmp_path / "game.json").unlink()
    with pytest.raises(Refusal, match="need their game system"):
        compile_folder(tmp_path, unwatched)
