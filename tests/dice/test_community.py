"""Installed data has no `odds.yaml`, and words its rules as its authors pleased."""

import pytest

from listbuilder.dice import targets
from listbuilder.dice.attacks import attacks_of
from listbuilder.dice.games import dice_for
from listbuilder.dice.warhammer import EleventhEdition, TenthEdition
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from tests.battlescribe.community import ELEVENTH, FLEETS, TENTH, community_game
from tests.dice.asking import asker


@pytest.mark.parametrize(
    ("data", "model"), [(TENTH, TenthEdition), (ELEVENTH, EleventhEdition), (FLEETS, type(None))]
)
def test_the_dice_are_told_by_the_profiles(reference, data, model):
    assert type(dice_for(community_game(reference, data))) is model


@pytest.mark.parametrize("data", [TENTH, ELEVENTH])
def test_the_twin_kastelan_fist(reference, data):
    ask = asker(community_game(reference, data))
    odds = ask("Kastelan Robots", "Twin Kastelan fist", "Kastelan Robots")
    assert odds.mean == pytest.approx(8 / 3)
    assert "Repulsor Grid" in odds.omitted


@pytest.mark.parametrize(
    ("attacker", "weapon", "target", "mean"),
    [
        # A weapon that has to be chosen, against a save that holds only at range.
        ("Tactical Squad", "Lascannon", "Knight Paladin", 1 / 2 * 2 / 3 * 2 / 3 * 4.5),
        ("Kastelan Robot", "Twin Kastelan fist", "Knight Paladin", 4 / 2 * 8 / 9 * 2 / 3 * 3),
        # Anti-Infantry 4+ makes a critical wound, which Devastating Wounds lets through.
        ("Sternguard Veteran Squad", "Combi-weapon", "Necron Warriors", 1 / 2 * 1 / 2),
        ("Kastelan Robot", "Heavy phosphor blaster", "Poxwalkers", 3 / 2 * 2 / 3 * 2 * 2 / 3),
        # Two models of one unit, each with an invulnerable save of its own.
        ("Intercessor Sergeant", "Power fist", "Makari", 2 * 2 / 3 * 1 / 6 * 2),
        ("Intercessor Sergeant", "Power fist", "Ghazghkull Thraka", 2 * 2 / 3 * 1 / 2 * 2),
    ],
)
def test_means_worked_out_on_paper(reference, attacker, weapon, target, mean):
    odds = asker(community_game(reference, TENTH))(attacker, weapon, target)
    assert odds.mean == pytest.approx(mean)


@pytest.mark.parametrize(
    "name", ["ctan shard of the DECEIVER", "Land-Raider", "fire warrior shas’ui"]
)
def test_finds_a_name_however_it_is_typed(reference, name):
    _, unit = targets.find_unit(community_game(reference, TENTH), name)
    assert any(targets.is_called(offer.entry, name) for offer in (unit, *unit.options))


@pytest.mark.parametrize("name", ["Nobody at all", "", "?"])
def test_refuses_a_name_that_is_not_there(reference, name):
    with pytest.raises(Refusal, match="has no unit called"):
        targets.find_unit(community_game(reference, TENTH), name)


@pytest.mark.parametrize("data", [TENTH, ELEVENTH])
def test_every_default_weapon_of_a_faction_can_be_rolled(reference, data):
    game = community_game(reference, data)
    dice, judge, faction = dice_for(game), Judge(game), game.faction("Necrons").id
    target = targets.typed_target(dice, {"T": 4, "SV": 3, "W": 2})
    means = [
        dice.odds(attack, target, {}).mean
        for unit in targets.units_of(game, faction)
        for attack in attacks_of(dice, judge, *targets.fielded(judge, faction, unit))
    ]
    assert len(means) > 100
    assert min(means) > 0
