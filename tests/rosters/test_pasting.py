import random

import pytest

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.reading import read_lists
from listbuilder.roster import edits
from tests.battlescribe.community import ELEVENTH, TENTH, units_on_offer
from tests.reference.parts import reference_part
from tests.rosters.app_text import app_text, built_units, gear, squads
from tests.rosters.opening import opened, units
from tests.rosters.saved import outline

MIXED = "1 Rifle Squad (3 Trooper (1 Flamer), 7 Trooper (1 Rifle))"
HEADER = "+++++++++++\n+ FACTION KEYWORD: Xenos - Reds\n+ TOTAL ARMY POINTS: 59pts\n+++++++++++\n"
SHAPES = {
    "app": "Mine (59 Points)\n\nReds\n\nOTHER DATASHEETS\n\nRifle Squad (59 Points)\n"
    "  • 10x Trooper\n     ◦ 3x Flamer\n     ◦ 7x Rifle\n\nExported with App Version: v1",
    "older app": "Mine (59 points)\nReds\nRifle Squad (59 points)\n"
    "  • 10x Trooper\n    • 3x Flamer\n      7x Rifle",
    "no indentation": "Mine (59 points)\nReds\nRifle Squad (59 points)\n"
    "• 10x Troopers\n• 3x Flamer\n7x Rifle",
    "full": f"{HEADER}10x Rifle Squad (59 pts)\n• 10x Trooper\n    7 with Rifle\n    3 with Flamer",
    "compact": f"{HEADER}Batt1: 10x Rifle Squad (59 pts): 7 with Rifle, 3 with Flamer",
    "by squad": f"{HEADER}10x Rifle Squad (59 pts)\n• 10x Trooper: 7 with Rifle, 3 with Flamer",
    "simple": "Xenos - Reds - Mine - [59 pts]\n# ++ Army ++ [59 pts]\n## Troops [59 pts]\n"
    "Rifle Squad [59 pts]:\n• 7x Trooper: Rifle\n• 3x Trooper w/ flamer: Flamer",
    "no faction": "10x Rifle Squad (59pts): 7x Rifle, 3x Flamer",
}


def pasted(text, catalogue):
    (imported,) = read_lists(text.encode(), catalogue)
    return imported


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "mangle",
    [str, lambda text: f"```\r\n{text}\r\n```".replace("\n", "\r\n").replace(" ", "\xa0")],
    ids=["clean", "from a chat"],
)
def test_every_shape_gives_the_same_unit(skirmish, shape, mangle):
    imported = pasted(mangle(SHAPES[shape]), skirmish)
    assert (units(imported.roster), imported.remarks) == ([MIXED], ())
    assert imported.roster.name == ("Mine" if "Mine" in SHAPES[shape] else "")


@pytest.mark.parametrize("title", ["My List (1995 points)", "Rifle Squad (1,995 points)"])
def test_a_title_after_a_block_of_pluses_is_no_unit(skirmish, title):
    full, rest = "10x Rifle Squad (50 points)\n" * 39, "9x Rifle Squad (45 points)"
    imported = pasted(f"+++\n+ FACTION KEYWORD: Reds\n+++\n\n{title}\n\n{full}{rest}", skirmish)
    roster = imported.roster
    assert (roster.name, len(units(roster)), imported.remarks) == (title.split(" (")[0], 40, ())
    assert Judge(skirmish.game_for(roster)).assess(roster).totals == {"pts": 1995}


@pytest.mark.parametrize(
    ("first", "name", "limit", "count"),
    [
        ("Round Figure (500 points)\nReds", "Round Figure", 500, 2),
        ("Odd Figure (495 points)\nReds", "Odd Figure", None, 2),
        ("Reds\nArmy (500 points)", "", 500, 2),
        ("MY ARMY\nReds", "MY ARMY", None, 2),
        ("Ogre (20 points)", "", None, 3),
    ],
)
def test_titles_sizes_and_unknown_units_are_told_apart(skirmish, first, name, limit, count):
    roster = pasted(first + "\n10x Rifle Squad (50 points)" * 2, skirmish).roster
    assert (roster.name, roster.limit, len(units(roster))) == (name, limit, count)


@pytest.mark.parametrize("line", ["• Weapon of choice: Flamer", "Flamer", "• 1x The Flamers"])
def test_gear_with_a_label_or_without_a_bullet(skirmish, line):
    roster = pasted(f"Rifle Squad (8 points)\n  • 1x Trooper\n      {line}", skirmish).roster
    assert units(roster) == ["1 Rifle Squad (1 Trooper (1 Flamer))"]


def test_several_lists_from_the_app_are_read_apart(skirmish):
    text = "\n\n".join((SHAPES["app"], SHAPES["app"].replace("Mine", "Yours"), "Good luck"))
    found = [each.roster for each in read_lists(text.encode(), skirmish)]
    assert [(each.name, units(each), each.notes) for each in found] == [
        ("Mine", [MIXED], ""),
        ("Yours", [MIXED], "Good luck"),
    ]


def test_nothing_that_was_pasted_is_lost(skirmish):
    text = (
        "Mine (90 Points)\nReds\nSecret Doctrine\n"
        "Rifle Squad (70 Points)\n • 12x Trooper\n   ◦ 12x Rifle\n   ◦ 1x Longbow\n"
        "Ogre (20 Points)\n • 1x Club\nSee you on Friday!"
    )
    imported = pasted(text, skirmish)
    roster = imported.roster
    assert units(roster) == [
        "1 Rifle Squad (1 Longbow, 10 Trooper (1 Rifle), 2 Rifle, 2 Trooper (1 Rifle))",
        "1 Ogre (1 Club)",
    ]
    assert [doubt.text for doubt in roster.doubts] == ["Secret Doctrine", "See you on Friday!"]
    assert imported.remarks[-1] == "The list gave its total as 90 pts; with this data it is 60."
    assert since_saved(roster, Judge(skirmish.game_for(roster))) == ("Rifle Squad: 70 → 60 pts",)


def test_without_the_game_the_message_says_what_to_do(catalogue):
    with pytest.raises(Refusal, match="Install that game’s data"):
        pasted(SHAPES["app"], catalogue)


def test_the_bundled_starter_takes_its_own_units(catalogue):
    text = "Bots (400 Points)\nAdeptus Mechanicus\nIncursion (1000 Points)\n"
    text += "4x Kastelan Robots (360 Points)"
    roster = pasted(text, catalogue).roster
    assert (roster.game, roster.format, roster.name) == ("warhammer-40k", "incursion", "Bots")
    assert sum(model.count for model in edits.at(roster, (0, 0)).picks) == 4


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Rifle Squad (5 pts)\n" * 301, "more than 300 units"),
        ("Rifle Squad (5 pts)\n" + " • 999x Trooper\n   ◦ 999x Rifle\n" * 2000, "lines|too large"),
        ("(1" * 400_000, "not a list"),
        (" " * 900_000 + "x", "not a list"),
    ],
    ids=["units", "lines", "brackets", "spaces"],
)
def test_huge_text_is_refused(skirmish, text, said):
    with pytest.raises(Refusal, match=said):
        pasted(text, skirmish)


@pytest.mark.parametrize(
    ("name", "data", "count", "strays"),
    [
        ("1-space-wolves-v1.29", "8062d20", 14, {"Heirloom weapon"}),
        ("2-tau-v1.29", "8062d20", 20, set()),
        ("3-space-wolves-allies-v1.11", "fb9a159", 17, set()),
        ("4-tau-v1.11", "fb9a159", 17, set()),
        ("1-tau-wtc-full", "8062d20", 18, set()),
        ("2-tau-gw-style", "8062d20", 18, set()),
        ("3-tau-simple", "8062d20", 18, set()),
        ("4-tau-short", "8062d20", 18, set()),
        ("5-chaos-knights-gw-style", "8062d20", 16, set()),
        ("6-chaos-knights-wtc-compact", "8062d20", 4, set()),
    ],
)
def test_players_pastes_on_the_data_nearest_their_time(
    reference, having, name, data, count, strays
):
    """The strays are names that this data does not have in that unit."""
    (file,) = reference_part(reference, "text-lists").glob(f"*/{name}.txt")
    roster, judge = opened(file.read_bytes(), having(f"wh40k-10e-{data}"))
    assert [bool(unit.entry) for unit in built_units(roster, judge)] == [True] * count
    assert {pick.name for _, pick in edits.walk(roster) if not pick.entry} == strays
    assert not roster.notes
    assert [doubt.kind for doubt in roster.doubts] == ["guessed"] * name.endswith("short")
    assert all(edits.at(roster, path).picks for path in judge.setup(roster))


def test_three_forms_of_one_list_give_the_same_picks(reference, having):
    files = sorted(reference_part(reference, "text-lists").glob("new-recruit-wtc/[123]-*"))
    rosters = [opened(file.read_bytes(), having("wh40k-10e-8062d20"))[0] for file in files]
    first, second, third = (sorted(map(outline, roster.picks[0].picks)) for roster in rosters)
    assert first == second == third


def test_of_two_editions_the_one_whose_prices_agree_is_taken(having):
    catalogue = having(TENTH, ELEVENTH)
    for system in catalogue.systems()[-2:]:
        judge = Judge(catalogue.game(system.id))
        roster = random_list(judge, judge.game.faction("Necrons"), 12)
        assert opened(app_text(roster, judge), catalogue)[0].game == system.id


def random_list(judge, faction, size):
    roster = actions.start(judge, faction=faction.id, format=judge.game.formats(faction.id)[0].id)
    offered = units_on_offer(judge, roster)
    for unit in random.Random(6).sample(offered, min(size, len(offered))):
        roster = actions.add(judge, roster, unit.offer)[0]
    return roster


def test_units_of_every_faction_are_found_again_from_their_text(having):
    def essence(unit):
        return unit.entry and (unit.entry.name, unit.costs, gear(unit), squads(unit))

    catalogue = having(TENTH)
    judge, same = Judge(catalogue.game(catalogue.systems()[-1].id)), []
    for faction in judge.game.system.factions:
        roster = random_list(judge, faction, 4)
        if given := built_units(roster, judge):
            found = built_units(opened(app_text(roster, judge), catalogue)[0], judge)
            same += [essence(a) == essence(b) for a, b in zip(given, found, strict=True)]
    assert len(same) > 100
    assert sum(same) >= 0.98 * len(same)
