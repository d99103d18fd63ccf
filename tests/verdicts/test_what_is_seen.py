"""What a person sees in a file is what is judged, whatever its ids and braces say."""

import pytest

from listbuilder.cards.exports import export
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.verdict.referee import referee_for
from listbuilder.roster import edits
from tests.battlescribe.community import TENTH
from tests.installing.skirmish import files, typed_list, written
from tests.rosters.saved import ros, selection, squad
from tests.verdicts.support import (
    FAULTS,
    everywhere,
    example,
    fault,
    imported,
    names,
    ruled,
    rules,
    swapped,
)

OFFICER = "Legionnaire Officer"


@pytest.fixture(params=["same data", "older data"])
def saved(request, catalogue):
    text, version = example(catalogue, "warmachine", "roster"), "data-version: '"
    return text if request.param == "same data" else swapped(text, version, version + "0.")


def test_a_dear_name_typed_over_a_cheap_one_is_judged(catalogue, saved):
    verdict = ruled(swapped(saved, f"name: {OFFICER}", "name: The General"), catalogue)
    assert names(verdict).count("The General") == 2
    assert rules(verdict) == ["copies", "points"]
    assert not since_saved(verdict.roster, referee_for(verdict.roster, catalogue).judge)


@pytest.mark.parametrize("name", ["Moon Cannon", f"{OFFICER} (x3)", f"{OFFICER} (Stryker)"])
def test_an_unknown_name_typed_over_an_id_is_unknown_and_stays(catalogue, saved, name):
    verdict = ruled(swapped(saved, f"name: {OFFICER}", f"name: {name}"), catalogue)
    for each in (verdict, *everywhere(verdict, catalogue)):
        assert rules(each) == ["unknown"]
        assert name in names(each)


def test_a_part_typed_over_another_keeps_the_slot(catalogue, saved):
    verdict = ruled(swapped(saved, "name: Voltaic Halberd", "name: Voltaic Javelin"), catalogue)
    assert verdict.outcome == "legal"
    assert "voltaic-halberd" not in {pick.entry for _, pick in edits.walk(verdict.roster)}


@pytest.mark.parametrize("line", ["format: Grand Melee", "faction: Storm Legion"])
def test_a_misspelt_format_or_faction_is_not_the_saved_one(catalogue, saved, line):
    verdict = ruled(swapped(saved, line, line[:-3]), catalogue)
    assert all("unknown" in rules(each) for each in (verdict, *everywhere(verdict, catalogue)))


@pytest.mark.parametrize(
    ("line", "outcome", "generals", "officers"),
    [
        ("The General [3 points] {id: legionnaire-officer}", "illegal", 2, 0),
        ("The General {name: Legionnaire Officer}", "illegal", 2, 0),
        ("Legionnaire Officer {id: the-general}", "unconfirmed", 1, 1),
        ("Legionnaire Officer {count: 3}", "unconfirmed", 1, 1),
        ("Legionnaire Officer {Count: 3}", "unconfirmed", 1, 1),
        ("3 × Legionnaire Officer {count: 1}", "illegal", 1, 3),
        ("Legionnaire Officer {with: [Stryker]}", "unconfirmed", 1, 1),
        ("Legionnaire Officer [3 points, Stryker]", "unconfirmed", 1, 1),
        ("Legionnaire Officer [3x]", "unconfirmed", 1, 1),
        ("Legionnaire Officer [3 pts]", "legal", 1, 1),
        ("Legionnaire Officer {id: legionnaire-officer}", "legal", 1, 1),
    ],
)
def test_braces_do_not_overrule_their_line(catalogue, line, outcome, generals, officers):
    text = swapped(example(catalogue, "warmachine", "text"), f"{OFFICER} [3 points]", line)
    verdict = ruled(text, catalogue)
    numbers = [
        sum(unit.count for _, unit in edits.units(verdict.roster) if unit.name == name)
        for name in ("The General", OFFICER)
    ]
    assert (verdict.outcome, numbers) == (outcome, [generals, officers])
    assert bool(verdict.doubts) == (outcome != "legal")


@pytest.mark.parametrize(
    "new",
    [
        "Format: Grand Melee\nLimit: 100\nMore: {limit: 5000}",
        "Format: Grand Melee\nLimit: 100\nLimit: 5000",
        "Format: Grand Melee\nFormat: Recon",
        "Format: Grand Melee\nMore: {name: Another}",
    ],
)
def test_a_header_that_says_two_things_is_unconfirmed_at_the_first(catalogue, new):
    text = swapped(example(catalogue, "warmachine", "text"), "Format: Grand Melee", new)
    assert ruled(text, catalogue).summary() == "Unconfirmed · at 100 points"


def test_the_format_in_braces_does_not_overrule_the_line_below(catalogue):
    text = swapped(example(catalogue, "warmachine", "text"), "Grand Melee", "Recon")
    text = swapped(text, "Storm Legion", "Storm Legion {name: Grand Melee, id: grand-melee}")
    verdict = ruled(text, catalogue)
    assert (verdict.limit, rules(verdict)) == (30, ["points"])


def test_nor_the_line_above(catalogue):
    text = swapped(example(catalogue, "warmachine", "text"), "\nFormat: Grand Melee", "")
    new = "Format: Recon\nFaction: Storm Legion {name: Grand Melee}"
    assert ruled(swapped(text, "Faction: Storm Legion", new), catalogue).limit == 30


@pytest.mark.parametrize("line", ["limit: 5", "options: {extra-heroes: false, Extra Heroes: true}"])
def test_a_setting_that_would_have_no_effect_is_a_doubt(catalogue, line):
    verdict = ruled(example(catalogue, "warcaster", "roster") + line, catalogue)
    assert {each.outcome for each in everywhere(verdict, catalogue)} == {"unconfirmed"}


def test_a_stated_total_is_shown_beside_ours(catalogue):
    text = swapped(example(catalogue, "warmachine", "text"), "Total: 100", "Total: 75")
    assert imported(text, catalogue).remarks == (
        "The list gave its total as 75 points; with this data it is 100.",
    )


def test_a_stated_verdict_counts_for_nothing(catalogue):
    text = example(catalogue, "warmachine", "text") + "Stryker\n"
    assert "Verdict: Legal" in text
    assert ruled(text, catalogue).outcome == "illegal"


def test_a_list_file_is_one_whatever_its_notes_hold(catalogue):
    verdict = fault("notes-block.roster", catalogue)
    assert (names(verdict), verdict.limit) == (["Major Anson Wolfe", "Courser"], 100)
    assert verdict.roster.notes.splitlines() == ["League - week 2", "Skirmish - 50 pts"]


@pytest.mark.parametrize("form", ["text", "code"])
@pytest.mark.parametrize("units", ["force: [Hunter]", "units: [Hunter]", ""])
def test_notes_that_hold_another_list_are_notes(catalogue, form, units):
    other = example(catalogue, "warmachine", form).replace("\n", "\n  ")
    text = f"game: warcaster\nfaction: Marcher Worlds\nnotes: |\n  {other}\n{units}"
    assert imported(text, catalogue).roster.game == "warcaster"


def test_more_of_a_fixed_weapon_than_it_has_is_not_passed_over(catalogue):
    text = "game: warcaster\nfaction: Marcher Worlds\nforce: [{name: Ranger Fire Team, with: [%s]}]"
    fits, too_many = (
        ruled(text % f"{{name: Fusion Blade, count: {n}}}", catalogue) for n in (3, 4)
    )
    assert set(rules(too_many)) - set(rules(fits)) == {"not-allowed"}
    assert rules(ruled(text % ", ".join(["Fusion Blade"] * 4), catalogue)) == rules(too_many)


def test_a_name_typed_over_in_a_roster_is_not_legal(skirmish):
    content = ros(squad(2, rifle=2))
    assert ruled(content, skirmish).outcome == "legal"
    dearer = ruled(content.replace(b'selection name="Rifle"', b'selection name="Flamer"'), skirmish)
    assert (dearer.outcome, dearer.assessment.totals) == ("unconfirmed", {"pts": 16})
    for name, outcome in (
        ("Ogre", "unconfirmed"),
        ("Rifle Squad (x3)", "unconfirmed"),
        ("Rifle Squads [Legends]", "legal"),
    ):
        assert ruled(content.replace(b"Rifle Squad", name.encode()), skirmish).outcome == outcome


def test_a_rename_that_the_earlier_data_shows_is_followed(skirmish, tmp_path):
    saved = export(imported(typed_list("A", 2), skirmish).roster, skirmish, "roster")
    newer = {name: text.replace(b"Rifle Squad", b"Fusiliers") for name, text in files().items()}
    earlier = skirmish.systems()[-1]
    skirmish.installer.install(written(tmp_path / "newer", newer))
    assert ruled(saved, skirmish).outcome == "legal"
    skirmish.installer.remove(earlier.id, earlier.version)
    verdict = ruled(saved, skirmish)
    assert (verdict.outcome, verdict.assessment.totals) == ("unconfirmed", {"pts": 10})


def test_a_limit_of_nought_from_new_recruit_is_none(mini):
    assert fault("mini-limit-zero.ros", mini).summary() == "Legal · no size set"


def test_a_part_with_a_negative_number_is_left_out_with_a_remark(mini):
    read = imported((FAULTS / "mini-negative-number.ros").read_bytes(), mini)
    assert [pick.name for _, pick in edits.walk(read.roster)] == ["Army", "Hero"]
    assert read.remarks == ("“Gun” has the number -1, so it was left out.",)


@pytest.mark.parametrize(
    "odd",
    [
        *(selection("Rifle Squad", "to-squad::squad", n) for n in (-5, 0, 1.5, "many", "", 10**9)),
        squad(1, rifle=1, listbuilder="{broken"),
        squad(1, rifle="nan"),
    ],
    ids=range(8),
)
def test_one_odd_selection_leaves_the_rest_readable(catalogue, skirmish, odd):
    for games in (catalogue, skirmish):
        verdict = ruled(ros(squad(2, rifle=2), odd), games)
        assert verdict.doubts
        assert verdict.assessment.totals["pts"] >= 10


def test_odd_flags_and_costs_change_nothing(skirmish):
    content = ros(squad(2, rifle=2, hidden="maybe")).replace(b'value="10"', b'value="nan"')
    assert ruled(content, skirmish).summary() == "Legal · at 100 pts"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_roster_as_notepad_saves_it(skirmish, encoding):
    content = ros(squad(2, rifle=2)).decode().encode(encoding)
    assert ruled(content, skirmish).assessment.totals == {"pts": 10}


def test_models_is_the_size_of_the_whole_squad(having):
    catalogue = having(TENTH)
    verdict = fault("ten-sergeants.roster", catalogue)
    (unit,) = (u for _, u in edits.units(verdict.roster) if u.name == "Intercessor Squad")
    assert {part.name: part.count for part in unit.picks} == {
        "Intercessor": 9,
        "Intercessor Sergeant": 1,
    }
    assert not verdict.doubts


def test_models_that_differs_from_the_models_listed_is_a_doubt(catalogue):
    unit = "{name: Kastelan Robots, models: 2, with: [{name: Kastelan Robot, count: 4}]}"
    verdict = ruled(f"game: warhammer-40k\nforce: [{unit}]", catalogue)
    assert "models: 2" in verdict.reason()


def test_a_part_typed_into_another_slot_is_not_moved_back(catalogue):
    text = swapped(example(catalogue, "warcaster", "roster"), "slot/shoulder", "slot/cortex")
    verdict = ruled(text, catalogue)
    assert all("not-allowed" in rules(each) for each in (verdict, *everywhere(verdict, catalogue)))
