import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from listbuilder.cards.frames import POKER
from listbuilder.cards.layout import lay_out
from listbuilder.catalogue.corrections import filling, forms, sharing
from listbuilder.catalogue.corrections.completeness import completeness
from listbuilder.catalogue.corrections.editing import Layers
from listbuilder.catalogue.corrections.model import Correction, Corrections, OwnUnit
from listbuilder.catalogue.corrections.notes import note
from listbuilder.catalogue.corrections.overlay import Overlay
from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.reading import read_lists
from listbuilder.exchange.writing import write
from listbuilder.faces.blanks import has_blanks
from listbuilder.faces.face import BLANK
from listbuilder.faces.lists import list_faces, pick_faces
from listbuilder.game.entries import Health
from tests.cards.inspection import assert_sound
from tests.catalogue.pond import GAPS

TOAD, BAND = "Toad Lord", "Newt Band"
ANSWERS = {"attacks": "melee", "names": "-", "health": "4", "allowance": "2"}


@pytest.fixture
def pond(pond):
    pond.write("gaps.yaml", GAPS)
    pond.install()
    return pond


def faces(catalogue, roster):
    return list_faces(Judge(catalogue.game_for(roster)), roster)


def face(pond, name):
    return faces(pond.catalogue, pond.roster(name))[0]


def blanks(pond, roster):
    overlay = pond.catalogue.corrections.overlay(roster)
    return [line for step in filling.steps(overlay, roster) for line in step.lines]


def fill(pond, unit, name, label, value):
    roster, catalogue = pond.roster(unit), pond.catalogue
    (line,) = (b for b in blanks(pond, roster) if (b.field.name, b.field.label) == (name, label))
    layers = Layers(catalogue.corrections.load("pond-wars"), Corrections())
    catalogue.corrections.save(
        "pond-wars", filling.filled(catalogue.corrections.overlay(roster), layers, line, value).mine
    )


def all_filled(game, roster):
    layers = Layers(Corrections(), Corrections())
    while True:
        overlay = Overlay(game, layers.mine)
        lines = (line for step in filling.steps(overlay, roster) for line in step.lines)
        if not (left := [line for line in lines if filling.is_open(overlay, line)]):
            return overlay.game
        for line in left:
            layers = filling.filled(overlay, layers, line, ANSWERS.get(line.field.form, "3"))


def test_whatever_is_missing_has_a_labelled_blank(pond, qapp):
    toad, band, fog = faces(pond.catalogue, pond.roster(TOAD, BAND, tricks=["Fog"]))
    assert toad.bars[0].stats == (("HOP", BLANK), ("BITE", BLANK), ("HIDE", BLANK))
    assert [blank.label for blank in toad.blanks] == ["Base", "Health", "Other rules"]
    assert [(row.name, row.values) for row in toad.tables[0].rows] == [
        ("Stick", (BLANK, BLANK)),
        (BLANK, (BLANK, BLANK)),
    ]
    assert band.bars[0].stats == (("HOP", "2"), ("BITE", BLANK), ("HIDE", "1"))
    assert (band.badge, band.tables[0].rows[0].values) == (("pts", BLANK), ("3", BLANK))
    assert [(r.text, r.stats) for r in band.rules] == [(BLANK, ()), (BLANK, (("COST", BLANK),))]
    assert [blank.label for blank in (*band.blanks, *fog.blanks)] == ["Models", "Allowance", "Text"]
    for each in (toad, band, fog):
        assert_sound(each, lay_out(each, POKER), POKER)
    assert not has_blanks(face(pond, "Bullfrog King"))


def test_a_card_of_which_nothing_is_said_has_lines_to_fill(pond):
    pond.change("gaps.yaml", ", missing: [text]", "")
    pond.install()
    assert [blank.label for blank in face(pond, "Fog").blanks] == ["Text"]
    fill(pond, "Fog", "Fog", "", "Nobody sees.")
    assert (face(pond, "Fog").text, face(pond, "Fog").blanks) == ("Nobody sees.", ())


def test_community_data_lacks_only_what_its_other_profiles_have(start, tmp_path):
    def unit(number, move="6", keywords="Fly"):
        cells = {"Move": move, "Keywords": keywords, "Ward": "5+" if number % 2 else ""}
        row = "".join(
            f'<characteristic name="{name}" typeId="{name}">{value}</characteristic>'
            for name, value in (cells | {"Save": "4+"}).items()
        )
        return (
            f'<selectionEntry id="u{number}" name="Unit {number}" type="unit"><profiles>'
            f'<profile id="p{number}" name="Unit {number}" typeName="Unit" typeId="t">'
            f"<characteristics>{row}</characteristics></profile></profiles>"
            f'<rules><rule id="r{number}" name="Brave"/></rules></selectionEntry>'
        )

    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "game.gst").write_text(
        '<gameSystem id="g" name="Gappy" battleScribeVersion="2.03"><forceEntries>'
        '<forceEntry id="f" name="Army"/></forceEntries><selectionEntries>'
        f"{unit(0, '', '')}{''.join(map(unit, range(1, 9)))}</selectionEntries></gameSystem>"
    )
    catalogue = start()
    game = catalogue.game(catalogue.installer.install(tmp_path / "data").id)
    judge, faction = Judge(game), game.system.factions[0].id
    empty = actions.start(judge, faction=faction, format=game.system.formats[0].id)
    roster, path = actions.add(judge, empty, game.units(faction)[0])
    (card,) = pick_faces(judge, roster, path)
    assert (card.bars[0].stats, card.rules[0].text) == ((("Move", BLANK), ("Save", "4+")), BLANK)
    (card,) = pick_faces(Judge(all_filled(game, roster)), roster, path)
    assert (card.bars[0].stats, card.rules[0].text) == ((("Move", "3"), ("Save", "4+")), "3")


def test_a_shared_rule_is_asked_once_and_filled_everywhere(pond):
    asked = [line.field.name for line in blanks(pond, pond.roster(TOAD, BAND, BAND))]
    assert asked.count("Croak") == 1
    fill(pond, TOAD, "Croak", "", "It is loud.")
    assert face(pond, BAND).rules[0].text == "It is loud."
    fill(pond, BAND, "Croak", "", "")
    assert not pond.catalogue.corrections.load("pond-wars")


def test_weapons_and_rules_are_added_and_a_name_can_be_put_right(pond):
    fill(pond, TOAD, TOAD, "Melee weapons", "2x Clwa")
    fill(pond, TOAD, "Clwa", "POW", "4")
    fill(pond, TOAD, "Clwa", "Traits", "Sharp")
    fill(pond, TOAD, TOAD, "Melee weapons", "Claw, Claw")
    fill(pond, TOAD, TOAD, "Rules", "slippery, Warts")
    card = face(pond, TOAD)
    row = card.tables[0].rows[0]
    assert (row.name, row.count, row.values, row.detail) == ("Claw", 2, (BLANK, "4"), "Sharp")
    assert [(rule.name, rule.text) for rule in card.rules[1:]] == [
        ("Slippery", "It may leave a fight freely."),
        ("Warts", BLANK),
    ]
    fill(pond, TOAD, TOAD, "Melee weapons", "")
    assert [change.field for change in pond.catalogue.corrections.load("pond-wars").changes] == [
        "rules"
    ]


def test_a_unit_without_stats_may_be_given_weapons_unasked(pond):
    pond.change("gaps.yaml", "base, weapons,", "base,")
    pond.install()
    overlay = pond.catalogue.corrections.overlay(roster := pond.roster(TOAD))
    lists = [line for line in blanks(pond, roster) if line.field.key.startswith("weapons/")]
    assert [filling.is_open(overlay, line) for line in lists] == [False, False]
    fill(pond, TOAD, TOAD, "Ranged weapons", "Sling")
    assert face(pond, TOAD).tables[0].rows[0].name == "Sling"


def test_a_price_and_an_allowance_settle_the_list(pond):
    def unsourced():
        problems = pond.assess(pond.roster("Bullfrog King", BAND)).problems
        return {problem.text for problem in problems if problem.fault == "unsourced"}

    assert unsourced() == {"points", "allowance"}
    fill(pond, BAND, BAND, "Points", "0")
    assert unsourced() == {"allowance"}
    fill(pond, BAND, BAND, "Allowance", "3")
    assert unsourced() == set()
    assert pond.errors(TOAD, {"name": BAND, "count": 3}) == set()
    assert pond.errors(TOAD, {"name": BAND, "count": 4}) == {"copies"}
    fill(pond, BAND, BAND, "BITE", "3")
    assert pond.catalogue.corrections.notes_on(pond.roster(BAND)) == (
        "3 blanks in the data are filled in, with the price or allowance of Newt Band.",
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.text(max_size=12) | st.sampled_from(["-", "7", "melee", "a/b, 2x c#2"]), min_size=30
    )
)
def test_no_other_blank_changes_the_verdict(pond, values):
    roster, game = pond.roster(TOAD, BAND), pond.catalogue.published.game("pond-wars", "")
    layers, values = Layers(Corrections(), Corrections()), iter(values)
    for _ in range(2):
        overlay = Overlay(game, layers.mine)
        lines = [line for step in filling.steps(overlay, roster) for line in step.lines]
        for line in (line for line in lines if line.field.form not in ("number", "allowance")):
            layers = filling.filled(overlay, layers, line, next(values, "1"))
    judge = Judge(Overlay(game, layers.mine).game)
    assert judge.assess(roster) == Judge(game).assess(roster)
    assert len(list_faces(judge, roster)) == 2


def test_every_blank_on_a_bundled_card_can_be_filled(catalogue):
    for system in catalogue.systems():
        game = catalogue.game(system.id)
        judge, seen = Judge(game), set()
        for faction in game.system.factions:
            empty = actions.start(judge, faction=faction.id, format=system.formats[0].id)
            for offer in (o for o in game.units(faction.id) if o.entry.id not in seen):
                seen.add(offer.entry.id)
                roster, path = actions.add(judge, empty, offer)
                asked = filling.steps(Overlay(game, Corrections()), roster)
                assert bool(asked) == any(map(has_blanks, pick_faces(judge, roster, path))), offer
                if asked:
                    filled = pick_faces(Judge(all_filled(game, roster)), roster, path)
                    assert not any(map(has_blanks, filled)), offer


def test_released_corrections_apply_to_what_has_been_withdrawn(pond, start):
    released = [
        ("toad-lord", "profile/stats//HOP", "9", "4", TOAD, "HOP"),
        ("toad-lord", "boxes", "7", "6", TOAD, "Damage boxes"),
        ("toad-lord", "profile/ranged/P/S Gun/POW", "5", "2", "P/S Gun", "POW"),
        ("toad-lord", "rule/Hex", "It curses.", "Old words.", "Hex", ""),
        ("toad-lord", "rule/Hex/COST", "2", "1", "Hex", "COST"),
        ("toad-lord/hand/stick", "profile/melee//POW", "8", "6", "Stick", "POW"),
        ("bullfrog-king", "rule/Croak", "It is loud.", "Old words.", "Croak", ""),
        ("newt-band", "cost/points", "4", "5", BAND, "Points"),
    ]
    changes = Corrections(tuple(Correction(*change) for change in released))
    pond.catalogue.corrections.save("pond-wars", changes)
    card = face(pond, TOAD)
    assert (card.bars[0].stats[0], card.tracks[0].health.boxes) == (("HOP", "9"), 7)
    assert [(r.name, r.values[1]) for r in card.tables[0].rows] == [
        ("P/S Gun", "5"),
        ("Stick", "8"),
    ]
    assert [(rule.text, rule.stats) for rule in card.rules] == [
        ("It is loud.", ()),
        ("It curses.", (("COST", "2"),)),
    ]
    assert pond.points(BAND) == 4
    code = write(pond.roster(TOAD), pond.catalogue, "code")
    pond.catalogue = friend = start("friend")
    pond.install()
    assert faces(friend, read_lists(code.encode(), friend)[0].roster) == [card]


def test_a_withdrawn_rule_stays_when_its_text_is_changed(pond):
    released = Correction("toad-lord", "rule/Hex", "It curses.", "Old words.", "Hex")
    pond.catalogue.corrections.save("pond-wars", Corrections((released,)))
    fill(pond, TOAD, "Hex", "", "It hexes.")
    assert face(pond, TOAD).rules[-1].text == "It hexes."


@pytest.mark.parametrize(
    ("typed", "health"),
    [
        ("12", Health(boxes=12)),
        ("4 3l ..MC", Health(grid=("....", "...L", "..MC"))),
        ("Mind 4 5, Body: 3", Health(spiral=(("Mind", (4, 5)), ("Body", (3,))))),
        *((bad, None) for bad in ("0", "100", "1 2", "lots", "4 0 4", "12 12 12")),
    ],
)
def test_health_as_it_is_typed(typed, health):
    assert forms.as_health(typed) == health


def test_completeness_follows_the_players_corrections(pond):
    def sentence():
        return completeness(pond.catalogue.game("pond-wars"), "frogs").sentence()

    assert sentence() == "All figures for 2 of 4 units · some rules are missing"
    filled = all_filled(pond.catalogue.game("pond-wars"), pond.roster(TOAD, BAND, tricks=["Fog"]))
    assert completeness(filled, "frogs").sentence() == "Every card is complete"


def test_an_import_merges_and_tells_conflicts_apart(pond, tmp_path):
    def change(stat, value, entry="toad-lord"):
        return Correction(entry, f"profile/stats//{stat}", value)

    toad = OwnUnit("own/a", "Toad", "frogs", "bullfrog-king")
    rule = Correction("tadpole-swarm/tadpole", "rule/Slippery", "Mine.")
    mine = Corrections((change("HOP", "1"), change("BITE", "2"), rule), (toad,))
    other_rule = replace(rule, entry="bullfrog-king", value="Theirs.")
    new = change("HIDE", "3"), change("HOP", "3", "gone")
    theirs = Corrections(
        (change("HOP", "1"), change("BITE", "9"), other_rule, *new),
        (replace(toad, id="own/b", boxes=3),),
    )
    file = tmp_path / "club.corrections"
    sharing.write(file, "pond-wars", theirs)
    file.write_text(file.read_text("utf-8"), "utf-16")
    merge = sharing.compare(pond.install(), mine, sharing.read(file).corrections)
    assert (merge.new.changes, merge.same, len(merge.conflicts), merge.unused) == (new, 1, 3, 1)
    assert sharing.merged(mine, merge.new, []) == mine | merge.new
    taken = sharing.merged(mine, merge.new, list(merge.conflicts))
    expected = *theirs.without(other_rule).changes, replace(rule, value="Theirs.")
    assert set(taken.everything()) == {*expected, replace(toad, boxes=3)}


def test_taking_their_text_keeps_a_withdrawn_rule_on_my_card(pond):
    game = pond.install()
    mine = Corrections((Correction("newt-band", "rule/Dive", "Mine.", "Once published."),))
    merge = sharing.compare(game, mine, Corrections((Correction("", "rule/Dive", "Theirs."),)))
    taken = sharing.merged(mine, merge.new, list(merge.conflicts))
    rules = Overlay(game, taken).game.entry("newt-band").rules
    assert [rule.text for rule in rules if rule.name == "Dive"] == ["Theirs."]


def test_an_import_shows_a_filled_blank_that_this_data_has_a_figure_for(pond):
    def filled(stat):
        return Correction("newt-band", f"profile/stats//{stat}", "9", "", "Old Name", stat)

    theirs = Corrections((filled("HOP"), filled("BITE")))
    merge = sharing.compare(pond.install(), Corrections(), theirs)
    assert list(map(note, merge.significant)) == ["Newt Band: HOP is corrected from 2 to 9."]


def test_corrections_add_a_limited_number_of_stats(pond):
    changes = (Correction("newt-band", f"profile/stats//S{n}", "1") for n in range(500))
    band = Overlay(pond.install(), Corrections(tuple(changes))).game.entry("newt-band")
    assert len(band.profiles[0].stats) == 2 + 60


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "is not a file made by"),
        (b"\x89PNG\x00\xff\xfe\x00", "is not a file made by"),
        (b"game: warcaster", "is not a file made by"),
        (b'{"listbuilder-corrections": 1, "game": "a", "corr', "is damaged"),
        (b'{"listbuilder-corrections": 1, "game": "a", "corrections": []}', "is damaged"),
        (json.dumps({"listbuilder-corrections": 2}).encode(), "newer Listbuilder"),
        pytest.param(b" " * (21 << 20), "at most 20 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(tmp_path, content, said):
    (tmp_path / "club.corrections").write_bytes(content)
    with pytest.raises(Refusal, match=said):
        sharing.read(tmp_path / "club.corrections")


def test_a_missing_kind_of_rule_is_asked_for_and_printed_with_its_badge(pond):
    pond.change("gaps.yaml", "base, weapons, rules]", "base, weapons, rules, spell]")
    pond.install()
    assert "Spell" in [blank.label for blank in face(pond, TOAD).blanks]
    fill(pond, TOAD, TOAD, "Spell", "Drizzle")
    card = face(pond, TOAD)
    assert ("Drizzle", "Spell", BLANK) in [(r.name, r.mark, r.text) for r in card.rules]
    assert "Spell" not in [blank.label for blank in card.blanks]


@pytest.mark.parametrize(
    ("written", "label"),
    [("health: 9\n    missing: [track,", "Grid or spiral"), ("missing: [health, track,", "Health")],
)
def test_a_missing_grid_has_room_and_is_asked_for(pond, qapp, written, label):
    pond.change("gaps.yaml", "missing: [stats, health,", written)
    pond.install()
    card = face(pond, TOAD)
    assert [b.form for b in card.blanks if b.form in ("health", "track")] == ["track"]
    assert_sound(card, lay_out(card, POKER), POKER)
    fill(pond, TOAD, TOAD, label, "2 2L 3")
    card = face(pond, TOAD)
    assert [track.health.grid for track in card.tracks] == [("..", "..L", "...")]
    assert "track" not in [blank.form for blank in card.blanks]


def test_completeness_says_when_only_bases_are_lacking(catalogue):
    found = completeness(catalogue.game("warhammer-40k"), "adeptus-mechanicus")
    assert found.sentence() == "All figures but base sizes"
    assert found._replace(only_bases=False).sentence() == "2 units lack figures"


def test_a_spell_without_its_cost_lacks_a_figure_and_no_rule(pond):
    spell = "{name: Splash, mark: Spell, text: It soaks., missing: [COST]}"
    band = f"{{name: Newt Band, is: [band], points: 2, stats: {{HOP: 2}}, rules: [{spell}]}}"
    pond.write("gaps.yaml", f"units: [{band}]")
    assert completeness(pond.install(), "frogs").sentence() == "All figures for 2 of 3 units"
