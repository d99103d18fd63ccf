import re

import pytest

from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.reading import read_lists
from listbuilder.roster import edits
from tests.exchange.helpers import PASTED, errors, read, units
from tests.reference.parts import reference_part


def test_every_line_finds_its_place(catalogue):
    (imported,) = read_lists(PASTED.encode(), catalogue)
    roster = imported.roster
    assert (roster.name, roster.faction, roster.limit) == ("Storm Test", "storm-legion", 100)
    assert {unit.name: [part.name for part in unit.picks] for unit in units(roster)} == {
        "Major Anson Wolfe": [],
        "Courser": ["Shield Guard", "Heavy Stormthrower", "Voltaic Punching Spike"],
        "Stormblade Legionnaires": ["Legionnaire Standard Bearer"],
        "Constance Blaize, Radiance of Morrow": ["Gallant"],
        "Duck and Cover!": [],
    }
    assert not errors(roster, catalogue)
    assert not imported.remarks
    assert not since_saved(roster, Judge(catalogue.game_for(roster)))


def test_indentation_does_not_matter(catalogue):
    assert read(re.sub(" +", " ", PASTED), catalogue) == read(PASTED, catalogue)


def test_differing_points_are_shown_where_they_arise(catalogue):
    text = PASTED.replace("6  ", "7  ").replace("  2  ", "  3  ").replace("33/", "35/")
    (imported,) = read_lists(text.encode(), catalogue)
    judge = Judge(catalogue.game_for(imported.roster))
    assert since_saved(imported.roster, judge) == (
        "Heavy Stormthrower: 3 → 2 points",
        "Stormblade Legionnaires: 7 → 6 points",
    )
    assert imported.remarks == ("The list gave its total as 35 points; with this data it is 33.",)


def test_one_paste_may_hold_two_lists_and_lack_a_title(catalogue):
    both = read_lists((PASTED + PASTED.removeprefix("Storm Test")).encode(), catalogue)
    assert [each.roster.name for each in both] == ["Storm Test", ""]
    assert both[0].roster.picks == both[1].roster.picks


def test_an_army_that_the_data_lacks_is_kept_as_written(catalogue):
    roster = read(PASTED.replace("Storm Legion", "Moon Legion"), catalogue)
    assert (roster.game, roster.faction) == ("warmachine", "moon-legion")
    assert "Courser" in [unit.name for unit in units(roster)]
    with pytest.raises(Refusal, match="Moon Legion"):
        read("Moon - Moon Legion\nPicnic - 10 pts", catalogue)


def test_players_lists_of_bundled_armies_match_line_for_line(catalogue, reference):
    files = sorted((reference_part(reference, "text-lists") / "warmachine-app").glob("*.txt"))
    bundled = [file for file in files if "thornfall" not in file.name]
    assert bundled
    for file in bundled:
        roster = read(file.read_bytes(), catalogue)
        picks = [pick for _, pick in edits.walk(roster)][1:]
        assert all(pick.entry for pick in picks), file.name
        assert errors(roster, catalogue) <= {"points"}, file.name
        rows = re.split(r" - \d+ pts|TOTAL POINTS", file.read_text(encoding="utf-8"))[
            1
        ].splitlines()
        cards = [row for row in rows if row.strip() and not row.startswith("PC ")]
        assert sum(pick.count for pick in picks if pick.recorded) == len(cards), file.name
