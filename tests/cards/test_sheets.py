"""The list sheet, the play sheet and the tokens."""

from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from listbuilder.cards import icons
from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.marks import MM, Box
from listbuilder.cards.options import Options
from listbuilder.cards.pages import frame_for
from listbuilder.engine.attachments import attach
from listbuilder.engine.judge import Judge
from listbuilder.exchange.reading import open_list, read_lists
from listbuilder.game.play import play_of
from listbuilder.roster import edits
from tests.cards.inspection import marks, outlines, sides_of, text_of
from tests.reference.parts import reference_part

GAMES = ["warcaster", "dystopian-wars", "warmachine", "warhammer-40k"]


def printed(catalogue, roster, **chosen):
    """The last face, and its sides."""
    options = Options(**chosen)
    face = faces_to_print(catalogue, roster, options)[-1]
    return face, sides_of(face, frame_for(face, options))


def assert_clear(side):
    """Nothing leaves the page, and no text or icon lies on another."""
    found = list(outlines(side))
    for top, bottom, left, right, mark in found:
        assert min(top, left, side.height - bottom, side.width - right) >= 0, mark
    inked = [each for each in found if not isinstance(each[4], Box)]
    for a, b in combinations(inked, 2):
        assert max(a[0] - b[1], b[0] - a[1], a[2] - b[3], b[2] - a[3]) > -0.4, (a, b)


@pytest.mark.parametrize("sheet", ["list_sheet", "play_sheet", "tokens"])
@pytest.mark.parametrize("game", GAMES)
def test_each_is_one_clear_page_of_the_shorter_paper(catalogue, game, sheet):
    roster = open_list(catalogue.examples(game)[0], catalogue)
    face, (side,) = printed(catalogue, roster, paper="letter", **{sheet: True})
    assert face.page
    assert_clear(side)


def test_the_list_sheet_gives_totals_errors_stats_costs_and_a_code(catalogue, example):
    illegal = replace(edits.set_count(example, (0, 0), 5), player="Zoë <b>")
    sheet, (side,) = printed(catalogue, illegal, list_sheet=True)
    text = text_of(side)
    assert "PLAYER Zoë <b> EVENT" in text
    assert "UNITS 18 / 15" in text
    assert "Verdict: Not legal: 2 problems · Primary" in text
    assert f"Data version: {catalogue.game('warcaster').system.version}" in text
    assert text.count("Error:") == 2
    assert "WARJACKS SPD STR MAT RAT DEF ARM DC" in text
    assert "5× Dusk Wolf Scout, Battle Rifle, Ripper, Rail Gun 2 5 4 4 4 3 4" in text
    assert "Scan, then paste" in text
    assert all(pick.name in text for _, pick in edits.units(illegal))
    (scanned,) = read_lists(sheet.code.encode(), catalogue)
    assert edits.at(scanned.roster, (0, 0)).count == 5


def test_a_cost_that_has_a_meter_is_given_once(catalogue):
    roster = open_list(catalogue.examples("warhammer-40k")[0], catalogue)
    sheet, _ = printed(catalogue, roster, list_sheet=True)
    assert sheet.bars[0].stats == (("Points", "905 / 1000"),)


def test_the_list_sheet_says_when_the_data_was_corrected(catalogue, example, monkeypatch):
    monkeypatch.setattr(catalogue.corrections, "notes_on", lambda roster: ("Dusk Wolf is faster.",))
    _, sides = printed(catalogue, example, list_sheet=True)
    assert "Corrected data: Dusk Wolf is faster." in text_of(*sides)


def test_a_led_unit_stands_under_its_leader(catalogue):
    roster = open_list(catalogue.examples("warhammer-40k")[0], catalogue)
    roster = attach(
        Judge(catalogue.game_for(roster)), edits.set_count(roster, (0, 0), 1), (0, 0), (0, 2)
    )
    sheet, _ = printed(catalogue, roster, list_sheet=True)
    rows = [row for group in sheet.groups for row in group.rows]
    led = next(place for place, row in enumerate(rows) if row.joins)
    assert "Datasmith" in rows[led - 1].name
    assert "Wreckers" in rows[led].name


def test_a_long_list_with_long_notes_runs_on_and_loses_nothing(catalogue, example):
    wolf = example.picks[0].picks[0]
    units = tuple(replace(wolf, count=1, nickname=f"No.{n}.") for n in range(60))
    roster = replace(edits.change(example, (0,), picks=units), notes="plan\n" * 70, name="x " * 200)
    _, sides = printed(catalogue, roster, list_sheet=True, with_notes=True)
    text = text_of(*sides)
    assert len(sides) > 2
    assert all(unit.nickname in text for unit in units)
    assert text.count("plan") == 70
    for side in sides:
        assert_clear(side)


@pytest.mark.parametrize(("format", "track"), [("Primary", "1 2 3 4 5"), ("Skirmish", "1 2 3")])
def test_the_pulse_track_is_as_long_as_the_format_says(catalogue, format, track):
    text = f"game: warcaster\nfaction: ISA\nformat: {format}\nforce: [Paladin Commander]"
    (read,) = read_lists(text.encode(), catalogue)
    _, (side,) = printed(catalogue, read.roster, play_sheet=True)
    assert f"PULSE ROUND 1 2 3 PULSE TRACK {track} ARC WELL" in text_of(side)
    assert sum(box.radius * 2 == box.width for _, _, box in marks(side, Box)) == 7


def test_a_game_with_no_play_data_gets_rounds_and_a_score_but_no_tokens(catalogue, reference):
    roster = open_list(
        reference_part(reference, "battlescribe/rosters") / "death-guard-example.rosz", catalogue
    )
    face, (side,) = printed(catalogue, roster, play_sheet=True, tokens=True)
    assert face.name == "Play sheet"
    assert "ROUND 1 2 3" in text_of(side)
    assert "SCORE" in text_of(side)


@pytest.mark.parametrize("game", GAMES)
def test_tokens_come_in_their_numbers_and_sizes(catalogue, game):
    roster = open_list(catalogue.examples(game)[0], catalogue)
    _, (side,) = printed(catalogue, roster, tokens=True)
    drawn = Counter(round(box.width / MM, 1) for _, _, box in marks(side, Box))
    tokens = play_of(catalogue.game(game).system).tokens
    for size in {token.size for token in tokens}:
        assert drawn[size] == sum(token.count for token in tokens if token.size == size)
    assert all(token.name.split("-")[-1] in text_of(side) for token in tokens)
    assert {token.icon for token in tokens} <= icons.NAMES
