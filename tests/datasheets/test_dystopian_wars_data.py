"""The Dystopian Wars datasheets, against the fleet rules and the community's data."""

import re
from collections import Counter

import pytest
from lxml import etree

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.exchange.listfile import from_mapping
from listbuilder.exchange.reading import open_list

GAME = "dystopian-wars"
# With the four wings and Valkyrie's Fury.
SQUADRONS = {
    "Covenant of Antarctica": 40,
    "Empire of the Blazing Sun": 45,
    "Federated States of America": 42,
    "Kingdom of Britannia": 41,
    "Prussian Empire": 41,
    "République of France": 43,
    "Russian Coalition": 41,
}
SIZES = {"massive", "large", "medium", "small", "wing"}
TYPES = {"naval", "armoured", "aerial", "fortification", "mercenary", "wing"}
HULL = ("DR", "CR", "HP", "AP", "AA", "CC", "IR")
BANDS = ("RB1", "RB2", "RB3", "RB4")


@pytest.fixture
def judge(catalogue):
    return Judge(catalogue.game(GAME))


@pytest.fixture
def fleet(catalogue):
    def typed(*force, faction="Kingdom of Britannia", **more):
        written = {"game": GAME, "faction": faction, "force": list(force), **more}
        return from_mapping(written, catalogue)

    return typed


def units(judge, nation):
    return judge.game.units(judge.game.faction(nation).id)


def offered(offers):
    for offer in offers:
        yield offer
        yield from offered(offer.children)


def stats(judge, roster):
    """The stats of each kind of model in the first squadron."""
    return {
        part.name: dict(profile.stats)
        for part, _ in judge.built(roster, (0, 0)).everything()
        for profile in part.profiles
        if profile.kind == "stats"
    }


def errors(judge, roster):
    return {problem.rule for problem in judge.verdict(roster).errors}


def test_the_edition_of_the_figures_is_told(judge):
    assert "2.0" in judge.game.system.notice
    assert "2.0" in judge.game.system.look.note


def test_the_example_is_legal(catalogue, judge):
    (example,) = catalogue.examples(GAME)
    verdict = judge.verdict(open_list(example, catalogue))
    assert (verdict.problems, verdict.totals) == ((), {"points": 995})


@pytest.mark.parametrize("nation", SQUADRONS)
def test_each_squadron_has_one_size_and_its_parts_have_none(judge, nation):
    assert len(units(judge, nation)) == SQUADRONS[nation]
    for unit in units(judge, nation):
        assert len(SIZES.intersection(unit.entry.tags)) == 1, unit.id
        assert TYPES.intersection(unit.entry.tags), unit.id
        for part in offered(unit.children):
            assert (SIZES | TYPES).isdisjoint(part.entry.tags), part.id


@pytest.mark.parametrize("nation", SQUADRONS)
def test_each_squadron_is_legal_as_added_and_with_any_one_option(judge, nation):
    empty = actions.start(judge, faction=judge.game.faction(nation).id, format="open")
    for unit in units(judge, nation):
        roster, path = actions.add(judge, empty, unit)
        assert errors(judge, roster) == set(), unit.id
        for choice in judge.choices(roster, path):
            for option in choice.options():
                if choice.offer.is_group:
                    changed = actions.choose(judge, roster, path, choice, option.offer)
                else:
                    changed = actions.set_number(judge, roster, path, option, option.max)
                assert errors(judge, changed) == set(), (unit.id, option.name)


@pytest.mark.parametrize("nation", SQUADRONS)
def test_a_hull_track_has_a_box_for_each_hull_point(judge, nation):
    for offer in offered(units(judge, nation)):
        for profile in offer.entry.profiles:
            if profile.kind == "stats" and not offer.id.startswith("belgorod"):
                assert str(offer.entry.health.boxes) == dict(profile.stats)["HP"], offer.id


@pytest.mark.parametrize(("models", "points"), [(2, 170), (3, 255)])
def test_a_crew_is_bought_for_the_squadron_but_not_its_attachment(judge, fleet, models, points):
    taken = ["Stoic Crew", "Attached Dominion"]
    roster = fleet({"name": "Tribal Class Cruiser", "models": models, "with": taken})
    assert judge.verdict(roster).totals == {"points": points + 80}
    crews = {name: line["Crew"] for name, line in stats(judge, roster).items()}
    assert crews == {"Tribal": "Stoic", "Attached Dominion": "Regular"}


def test_a_battleship_s_crew_does_not_change_its_escorts(judge, fleet):
    taken = ["Stoic Crew", {"name": "Bastion Escorts", "models": 3}]
    roster = fleet({"name": "Ruler Class Battleship", "with": taken})
    assert judge.verdict(roster).totals == {"points": 195 + 10 + 3 * 25}
    crews = {name: line["Crew"] for name, line in stats(judge, roster).items()}
    assert crews == {"Ruler Class Battleship": "Stoic", "Bastion": "Regular"}


@pytest.mark.parametrize(
    ("taken", "rule"),
    [
        (["Bastion Escorts", "Attached Dominion"], "upgrade"),
        ([{"name": "Bastion Escorts", "models": 4}], "models"),
        (["Attached Baronet"], "not-allowed"),
    ],
)
def test_attachments_are_limited(judge, fleet, taken, rule):
    assert errors(judge, fleet({"name": "Ruler Class Battleship", "with": taken})) == {rule}


@pytest.mark.parametrize("nation", SQUADRONS)
def test_a_bunker_s_three_companies_are_upgraded_together(judge, fleet, nation):
    taken = [{"name": "Assault Infantry", "with": ["Mechanised"]}]
    roster = fleet({"name": "Heavy Infantry Bunker", "with": taken}, faction=nation)
    assert judge.verdict(roster).totals == {"points": 120 + 3 * 5}
    assert stats(judge, roster)["Assault Infantry"]["MV"] == '8"'


def test_a_fleet_has_one_commodore(judge, fleet):
    def about_commodore(*force):
        problems = judge.verdict(fleet(*force)).problems
        return [(each.rule, each.severity) for each in problems if each.rule != "air-support"]

    flagship = {"name": "Ruler Class Battleship", "with": ["Commodore"]}
    assert about_commodore("Ruler Class Battleship") == [("commodore", "hint")]
    assert about_commodore(flagship) == []
    assert about_commodore(flagship, flagship) == [("copies", "error")]


@pytest.mark.parametrize(("core", "outside"), [("Naval", 435), ("Aerial", 485), ("Armoured", 630)])
def test_the_meters_follow_the_core_force(judge, fleet, core, outside):
    force = "Ruler Class Battleship", "Eagle Class War Rotor", "Bunker Complex", "Valkyrie's Fury"
    roster = fleet(*force, format="tournament", limit=1500, options={"core-force": core})
    assert {meter.label: (meter.have, meter.max) for meter in judge.verdict(roster).meters} == {
        "Points": (630, 1500),
        "Large and Massive": (630, 1050),
        "Medium": (0, 1050),
        "Small": (0, 600),
        "Outside the Core": (outside, 750),
    }


def test_the_reference_cards_hold_the_booklet_s_tables(judge):
    cards = {card.name: card.rules for card in judge.game.system.reference}
    assert [int(rule.name.split()[0]) for rule in cards["Critical Hits"]] == list(range(2, 13))
    assert len(cards["Field Orders"]) == 6
    assert sum(len(rules) for name, rules in cards.items() if "Assigned" in name) == 27
    assert all(rule.text for rules in cards.values() for rule in rules)


@pytest.fixture(params=SQUADRONS)
def source(request, reference):
    """A nation's file in the community data."""
    name = request.param.replace("é", "e").replace(" ", "_")
    return etree.parse(reference / "dystopian-wars" / f"{name}.cat").getroot()


def figures(profile):
    found = profile.iter("{*}characteristic")
    return {each.get("name"): each.get("value", "").strip() or "-" for each in found}


def test_stats_and_range_bands_are_those_of_the_source(judge, source):
    theirs = [figures(profile) for profile in source.iter("{*}profile")]
    ours = [
        {stat: value.replace("?", "-") for stat, value in profile.stats}
        for offer in offered(units(judge, source.get("name")))
        for profile in offer.entry.profiles
    ]

    def lines(profiles, keys):
        return {tuple(map(line.get, keys)) for line in profiles if keys[-1] in line}

    assert lines(ours, HULL) == lines(theirs, HULL)
    misfiled = {("9", "8", "-", "-")} if source.get("name") == "Prussian Empire" else set()
    assert lines(ours, BANDS) == lines(theirs, "1234") | misfiled


def test_sizes_and_points_are_those_of_the_source(judge, source):
    theirs = Counter()
    for entry in source.iterfind("{*}entries/{*}entry"):
        if re.search("^Attached|SAS$", entry.get("name")):
            continue
        if entry.find("{*}profiles/{*}profile") is not None:
            theirs[float(entry.get("points")), 1, 1] += 1
        else:
            model = entry.find("{*}entries/{*}entry")
            size = int(model.get("minSelections")), int(model.get("maxSelections"))
            theirs[float(model.get("points")), *size] += 1
    ours = Counter()
    nation = judge.game.faction(source.get("name")).id
    empty = actions.start(judge, faction=nation, format="open")
    for unit in judge.game.units(nation):
        if "wing" not in unit.entry.tags:
            choices = judge.choices(*actions.add(judge, empty, unit))
            model = next((each for each in choices if each.offer.entry.kind == "model"), None)
            costs = model.costs if model else dict(unit.entry.costs)
            ours[costs.get("points", 0), *((model.min, model.max) if model else (1, 1))] += 1
    assert ours == theirs
