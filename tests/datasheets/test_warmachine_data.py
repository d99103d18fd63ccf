"""The Warmachine datasheets, as compiled, against the game's rules and their sources."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from listbuilder.engine.judge import Judge
from listbuilder.exchange.listfile import from_mapping
from listbuilder.exchange.reading import open_list
from listbuilder.game.names import name_key
from tests.datasheets.helpers import all_units, called, family, prose, runs, stats, tagged

FOLDER = Path(__file__).parents[2] / "datasheets" / "warmachine"
WOLFE = "Major Anson Wolfe"
VILKUL = "Kapitan Zahara Vilkul"
STATS = {
    "speed": "SPD",
    "arcaneAttack": "AAT",
    "meleeAttack": "MAT",
    "rangedAttack": "RAT",
    "defense": "DEF",
    "armour": "ARM",
    "arcana": "ARC",
    "fury": "FURY",
    "threshold": "THR",
    "controlRange": "CTRL",
}


@pytest.fixture(scope="module")
def game(catalogue):
    return catalogue.game("warmachine")


@pytest.fixture(scope="module")
def units(game):
    return all_units(game)


@pytest.fixture
def verdict(catalogue, game):
    def judged(faction, force, **more):
        written = {"game": "warmachine", "faction": faction, "force": force, **more}
        return Judge(game).verdict(from_mapping(written, catalogue))

    return judged


def rules(verdict, severity="error"):
    return {problem.rule for problem in verdict.problems if problem.severity == severity}


def points(offer):
    return dict(offer.entry.costs).get("points", 0)


def boxes(health):
    spiral = sum(sum(branches) for _, branches in health.spiral)
    return health.boxes + len("".join(health.grid)) + spiral


def by_name(game, faction):
    """Everything that an army can field, parts too, under each of its spellings."""
    units = game.units(faction)
    offers = [*(part for unit in units for part in family(unit)), *units]
    return {name_key(name): o for o in offers for name in (o.entry.name, *o.entry.aliases)}


@pytest.mark.parametrize(
    ("faction", "leaders", "cohorts", "others", "mercenaries"),
    [
        ("storm-legion", 6, 7, 20, 9),
        ("sea-raiders", 5, 6, 20, 8),
        ("winter-korps", 6, 7, 19, 10),
        ("dark-host", 4, 15, 15, 4),
        ("exalted", 4, 18, 14, 4),
    ],
)
def test_what_each_army_offers(game, faction, leaders, cohorts, others, mercenaries):
    groups = ("mercenary", "leader", "cohort", "command-card", "defense")
    offers = game.units(faction)
    found = Counter(next((tag for tag in groups if tag in o.tags), "other") for o in offers)
    counts = [found[group] for group in ("leader", "cohort", "other", "mercenary")]
    assert counts == [leaders, cohorts, others, mercenaries]


def test_sample_figures(units):
    wolfe = called(units, WOLFE).entry
    bar = " ".join(f"{name} {value}" for name, value in stats(wolfe).items())
    assert bar == "SPD 6 AAT 6 MAT 8 DEF 16 ARM 16 ARC 7 CTRL 14"
    shield = next(rule for rule in wolfe.rules if rule.name == "Arcane Shield")
    assert dict(shield.stats) == {"COST": "2", "RNG": "6", "DUR": "Upkeep"}
    bombard = called(called(units, "Stryker").options, "Electro Bombard")
    assert points(bombard) == 7
    assert stats(bombard.entry) == {"RNG": "12", "ROF": "1", "AOE": "2", "POW": "15/10", "LOC": "R"}


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("Courser", 26),
        ("Jackal", 26),
        ("Ravener", 30),
        ("Tyrant", 32),
        ("Azdharak, Herald of Immolation", 34),
        ("Behemoth, Spirit of Imperial Khador", 36),
        ("Maelstrom", 56),
        ("Mastodon", 62),
        ("Gharlghast", 72),
        ("Mammoth", 56),
    ],
)
def test_damage_boxes(units, name, total):
    assert boxes(called(units, name).entry.health) == total


def test_each_cohort_model_has_its_kind_of_damage_track(units):
    for offer in tagged(units, "cohort"):
        health = offer.entry.health
        if "warbeast" in offer.tags:
            assert [aspect for aspect, _ in health.spiral] == ["Mind", "Body", "Spirit"], offer
        else:
            assert len(health.grid) == (12 if "colossal" in offer.tags else 6), offer
            assert all(re.fullmatch("[.A-Z]{1,6}", column) for column in health.grid), offer


def test_leaders_are_free_characters_with_spells_and_a_feat(units):
    for offer in tagged(units, "leader"):
        marks = Counter(rule.mark for rule in offer.entry.rules)
        assert (points(offer), marks["Feat"]) == (0, 1), offer
        assert marks["Spell"] >= 4, offer
        assert "character" in offer.tags, offer


def test_a_modular_warjack_costs_the_sum_of_its_parts(verdict):
    stryker = {"name": "Stryker", "with": ["True Sight", "Voltaic Halberd", "Stormblazer Cannon"]}
    assert verdict("Storm Legion", [WOLFE, stryker]).totals == {"points": 12}


@pytest.mark.parametrize(
    ("limit", "errors", "warnings"),
    [(16, {"points"}, set()), (17, set(), set()), (21, set(), set()), (22, set(), {"points"})],
)
def test_a_list_may_be_four_points_under(verdict, limit, errors, warnings):
    found = verdict("Storm Legion", [WOLFE, "Deuce"], limit=limit)
    assert (rules(found), rules(found, "warning")) == (errors, warnings)


@pytest.mark.parametrize(
    ("faction", "force"),
    [
        ("Dark Host", ["Bane Witch Agathia", "Kraken"]),
        ("Dark Host", ["Bane Witch Agathia", "Slayer", "Wraith Engine"]),
        ("Dark Host", ["Deneghra, the Soul Weaver", "Slayer"]),
        ("Exalted", ["Beast Master Xekaar", "Mammoth"]),
    ],
)
def test_the_biggest_models_need_75_points(verdict, faction, force):
    assert rules(verdict(faction, force, format="Skirmish")) == {"not-allowed"}
    assert rules(verdict(faction, force, format="Pitched Battle")) == set()


@pytest.mark.parametrize(
    ("faction", "force", "errors"),
    [
        ("Exalted", ["Beast Master Xekaar", "Agonizer"], {"battlegroup"}),
        ("Sea Raiders", ["Orsus the Betrayed", "Ravener"], set()),
        ("Sea Raiders", ["Orsus the Betrayed", "Molok"], set()),
        ("Storm Legion", [WOLFE, "The General"], set()),
        ("Storm Legion", [WOLFE, "Magnus the Unstoppable"], {"battlegroup"}),
        ("Storm Legion", [WOLFE, "Deuce", "Magnus the Unstoppable", "Carver Ultimus"], {"copies"}),
        ("Storm Legion", [WOLFE, "Deuce", "Prisoner 102822"], {"not-allowed"}),
        ("Storm Legion", [WOLFE, "Deuce", "Lieutenant Sara Brisbane"], {"battlegroup"}),
        ("Storm Legion", [WOLFE, "Deuce", "Borealis", "Lieutenant Sara Brisbane"], set()),
        ("Winter Korps", [VILKUL, "Razor"], set()),
        ("Winter Korps", [VILKUL, "Medveditsa", f"{VILKUL} with Razor"], {"copies"}),
        ("Winter Korps", ["Kapitan Ilari Borisyuk", "Medveditsa", f"{VILKUL} with Razor"], set()),
        ("Winter Korps", [VILKUL, "Razor", "Winter Korps Infantry"], {"attachment"}),
        (
            "Winter Korps",
            [VILKUL, "Razor", {"name": "Winter Korps Infantry", "with": ["Rocketeer"] * 2}],
            set(),
        ),
        (
            "Dark Host",
            ["Bane Witch Agathia", "Slayer", "Skarlock Thrall", "The Withershadow Combine"],
            {"attachment"},
        ),
    ],
)
def test_who_may_be_fielded(verdict, faction, force, errors):
    assert rules(verdict(faction, force)) == errors


@pytest.mark.parametrize(
    ("cards", "errors"),
    [
        ("Sapper, Old Faithful, Hit & Run, Lucky Penny, Break Through", set()),
        (
            "Sapper, Old Faithful, Hit & Run, Lucky Penny, Break Through, Defenses",
            {"command-cards"},
        ),
        ("Sapper, Sapper", {"command-cards"}),
        ("For the Motherland", {"not-allowed"}),
    ],
)
def test_command_cards(verdict, cards, errors):
    hand = {"command-cards": cards.split(", ")}
    assert rules(verdict("Storm Legion", [WOLFE, "Deuce"], **hand)) == errors


def test_a_companion_comes_with_its_model(catalogue):
    written = {"game": "warmachine", "faction": "Dark Host", "force": ["Goreshade the Bastard"]}
    (goreshade,) = from_mapping(written, catalogue).picks[0].picks
    assert [pick.entry for pick in goreshade.picks] == ["deathwalker"]


def test_the_examples_are_legal_and_full(catalogue, game):
    examples = catalogue.examples("warmachine")
    assert examples
    for path in examples:
        assert Judge(game).verdict(open_list(path, catalogue)).problems == (), path


@pytest.mark.parametrize("army", ["cryx.dark-host", "skorne.exalted"])
def test_figures_match_wardice(game, reference, army):
    path = reference / "warmachine" / "wardice" / "profiles" / f"{army}.profiles.json"
    ours = by_name(game, army.split(".")[1])
    for record in json.loads(path.read_bytes()).values():
        offer = ours[name_key(record["name"])]
        assert points(offer) == record.get("points", 0), offer
        if "statistics" in record:
            given = record["statistics"].items()
            assert stats(offer.entry) == {STATS[k]: str(v) for k, v in given if k in STATS and v}


def test_points_and_allowances_match_minis_games(game, reference):
    path = reference / "warmachine" / "points" / "Warmachine MKIV Data.txt"
    rows = [line.split(";") for line in path.read_text(encoding="utf-8").splitlines()]
    differing = set()
    for faction in game.system.factions:
        ours = by_name(game, faction.id)
        for name, _, *figures in (row for row in rows if row[1:] and faction.name in row[1]):
            offer = ours[name_key(name)]
            caps = [limit.max.value for limit in offer.entry.limits if limit.max]
            assert caps[:1] == [int(figures[-4])], name
            if points(offer) != int(figures[-5]):
                differing.add(name)
    assert differing == {"Courser", "Stryker", "Maelstrom"}


def test_no_wording_is_copied(reference):
    files = (reference / "warmachine" / "wardice").rglob("*.json")
    # Their cross-references are written {rule:name}.
    theirs = (re.sub(r"\{\w+:|\\n", " ", path.read_text(encoding="utf-8")) for path in files)
    known = set().union(*map(runs, theirs))
    sheets = [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in FOLDER.glob("*.yaml")]
    assert {run for text in prose(sheets) for run in runs(text)} & known == set()
