import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from listbuilder.cards.exports import FORMS, export
from listbuilder.errors import Refusal
from listbuilder.exchange import saving
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.draft import Item
from listbuilder.exchange.formats.rosz.reading import per_copy
from listbuilder.exchange.reading import open_list, read_lists
from listbuilder.faces.lists import list_faces
from listbuilder.roster import edits
from tests.installing.skirmish import zipped
from tests.rosters.opening import opened, units
from tests.rosters.saved import force, ros, selection, squad
from tests.verdicts.support import verdict_on


def as_json(number):
    trooper = {"name": "Trooper", "entryId": "to-squad::trooper", "number": number}
    trooper["selections"] = [{"name": "Rifle", "entryId": "x::to-rifle::rifle", "number": 4}]
    unit = {"name": "Rifle Squad", "entryId": "to-squad::squad", "selections": [trooper]}
    army = {"name": "Army", "entryId": "army", "catalogueId": "reds", "selections": [unit]}
    return json.dumps(
        {"roster": {"name": 7, "gameSystemId": "sk", "forces": [army]}}, indent=1
    ).encode()


@pytest.mark.parametrize(
    "content",
    [
        ros(squad(2, rifle=4)),
        b"\xef\xbb\xbf\r\n" + ros(squad(2, rifle=4)),
        zipped({"Patrol.ros": ros(squad(2, rifle=4)), "__MACOSX/._Patrol.ros": b"?"}),
        as_json(2),
    ],
    ids=["ros", "marked", "rosz", "json"],
)
def test_two_models_with_four_weapons_have_two_each(skirmish, content):
    roster, judge = opened(content, skirmish)
    assert units(roster) == ["1 Rifle Squad (2 Trooper (2 Rifle))"]
    assert not judge.assess(roster).errors


def test_three_special_weapons_in_one_stack_leave_seven_troopers_their_own(skirmish):
    roster, judge = opened(ros(squad(10, rifle=7, flamer=3)), skirmish)
    assert units(roster) == ["1 Rifle Squad (3 Trooper (1 Flamer), 7 Trooper (1 Rifle))"]
    assert (judge.assess(roster).totals, since_saved(roster, judge)) == ({"pts": 59}, ())


def test_ten_five_point_models_in_a_child_force_cost_fifty(skirmish):
    roster, judge = opened(ros(inner=force(squad(10, rifle=10), name="Wing")), skirmish)
    assert judge.assess(roster).totals == {"pts": 50}


def trees(depth):
    parts = st.lists(trees(depth - 1), max_size=3).map(tuple) if depth else st.just(())
    names = st.sampled_from("abc")
    return st.builds(Item, name=names, count=st.integers(1, 12), items=parts, slot=names)


@given(trees(3))
def test_dividing_parts_among_copies_loses_and_invents_nothing(item):
    def written(each):
        return sum(map(written, each.items), Counter({each.name: each.count}))

    def held(each, owners):
        number = owners * each.count
        return sum((held(part, number) for part in each.items), Counter({each.name: number}))

    assert sum((held(stack, 1) for stack in per_copy(item)), Counter()) == written(item)


def test_points_come_from_the_data_and_differences_are_shown(skirmish):
    content = ros(squad(2, rifle=2, each=7), total=14)
    roster, judge = opened(content, skirmish)
    assert (judge.assess(roster).totals, roster.limit) == ({"pts": 10}, 100)
    assert since_saved(roster, judge) == ("Trooper: 7 → 5 pts",)
    assert read_lists(content, skirmish)[0].remarks == (
        "The list gave its total as 14 pts; with this data it is 10.",
    )


def test_an_id_that_is_gone_is_matched_by_its_end_then_by_name_or_else_kept(skirmish):
    guns = (
        selection("Old Gun", "gone::rifle"),
        selection("FLAMER", "gone::x"),
        selection("Bow", "y"),
    )
    unit = selection("Old Squad", "gone::squad", 1, selection("Trooper", "z", 1, *guns))
    roster, judge = opened(ros(unit), skirmish)
    parts = edits.at(roster, (0, 0, 0)).picks
    assert [part.entry for part in parts] == ["to-rifle", "flamer", "y"]
    for form in ("roster", "rosz"):
        again, _ = opened(export(roster, skirmish, form), skirmish)
        assert [(e.rule, e.subject) for e in judge.assess(again).errors] == [("unknown", "Bow")]


def test_rosz_reads_back_with_forces_names_notes_pins_and_ties(skirmish):
    content = ros(squad(3, rifle=2, flamer=1), inner=force(squad(1, rifle=2), name="Wing"))
    roster, judge = opened(content, skirmish)
    text = '<b>"Él" & co</b>\n\ttwo'
    roster = replace(roster, name=text, notes=text, tags=("a",), pinned=judge.game.system.version)
    roster = edits.change(roster, (0, 0), nickname=text, notes=text, key="t1")
    roster = edits.change(roster, (0, 1, 0), ties=(("leads", "t1"),))
    again, _ = opened(export(roster, skirmish, "rosz", with_notes=True), skirmish)
    assert saving.dump(again, judge) == saving.dump(roster, judge)
    odd = export(replace(roster, name="a\0b"), skirmish, "rosz")
    assert opened(odd, skirmish)[0].name == "ab"


def test_every_bundled_example_reads_back_from_rosz(catalogue):
    files = [file for system in catalogue.systems() for file in catalogue.examples(system.id)]
    assert len(files) > 4
    for file in files:
        roster = open_list(file, catalogue)
        again, judge = opened(export(roster, catalogue, "rosz"), catalogue)
        assert saving.dump(again, judge) == saving.dump(roster, judge)


@pytest.mark.parametrize("form", [None, "roster", "rosz"])
def test_without_its_data_a_roster_prints_what_it_carries(catalogue, skirmish, form):
    content = ros(squad(2, rifle=4, each=7), squad(1, rifle=1, each=9))
    roster, judge = opened(content, catalogue)
    if form:
        content = export(roster, catalogue, form)
        roster, judge = opened(content, catalogue)
    assessment = judge.assess(roster)
    assert assessment.totals == {"pts": 23}
    assert [(meter.have, meter.max) for meter in assessment.meters] == [(23, 100)]
    assert [problem.rule for problem in assessment.problems] == ["unchecked"]
    assert verdict_on(roster, catalogue).outcome == "unconfirmed"
    assert list_faces(judge, roster)[0].remarks == (("Keywords", "Troops"),)
    (row,) = list_faces(judge, roster)[0].tables[0].rows
    assert (row.name, row.values, row.count) == ("Rifle", ('24"', "2"), 2)
    roster, judge = opened(content, skirmish)
    assert (not judge.assess(roster).errors, judge.assess(roster).totals) == (True, {"pts": 15})
    assert not roster.extra


@pytest.mark.parametrize("form", ["text", "code"])
def test_without_its_data_a_roster_is_shared_briefly(catalogue, skirmish, form):
    shared = export(opened(ros(squad(2, rifle=4)), catalogue)[0], catalogue, form)
    assert b"Ranged" not in shared
    assert len(shared) < 700
    roster, judge = opened(shared, skirmish)
    assert units(roster) == ["1 Rifle Squad (2 Trooper (2 Rifle))"]
    assert not judge.assess(roster).errors


@pytest.mark.parametrize("form", [form for form in FORMS if form not in ("wtc", "app-text")])
def test_without_its_data_every_export_works(catalogue, form):
    assert export(opened(ros(squad(2, rifle=4)), catalogue)[0], catalogue, form)


def test_a_force_that_names_no_catalogue_can_be_saved_and_reopened(catalogue):
    roster, _ = opened(as_json(2), catalogue)
    assert units(opened(export(roster, catalogue, "roster"), catalogue)[0]) == units(roster)


def nested(depth):
    return selection("a", "a", 1, nested(depth - 1)) if depth else ""


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (ros(squad(1))[:500], "could not be read"),
        (as_json(2)[:100], "could not be read"),
        (ros(format="1.15"), "format 1.15"),
        (ros(nested(20)), "more than 12 deep"),
        (ros(nested(200)), "nested more than"),
        (ros(selection("a", "a") * 10_001), "more than 10000 items"),
        (b'<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>', "entities"),
        (b'<?xml version="1.0"?><catalogue/>', "install it instead"),
        (b"<roster/>", "no force"),
        (zipped({"a.ros": ros(), "b.ros": ros()}), "not one roster"),
        (zipped({"a.ros": bytes(21_000_000)}), "over 20 MB"),
        (zipped({"a.ros": ros()})[:-30], "damaged or incomplete"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_reason(catalogue, skirmish, content, said):
    for games in (catalogue, skirmish):
        with pytest.raises(Refusal, match=said):
            read_lists(content, games)
