from random import Random

import pytest

from listbuilder.dice.fighters import Attack, Fighter, Weapon
from listbuilder.dice.games import dice_for
from listbuilder.errors import Refusal
from listbuilder.game.entries import Rule
from tests.dice.asking import TRIALS, asker, assert_distribution, assert_seen


@pytest.fixture(scope="module")
def odds(catalogue):
    dice = dice_for(catalogue.game("warmachine"))

    def ask(stats=None, rules=(), traits=(), target=None, theirs=(), arms=(), **settings):
        stats = {"RNG": "1", "POW": "14"} | (stats or {})
        carried = [Rule(name) for name in rules]
        weapon = Weapon("Weapon", stats, carried, frozenset(traits), melee="ROF" not in stats)
        victim = Fighter("Victim", {"DEF": "13", "ARM": "17", "HEALTH": "5"} | (target or {}))
        victim.rules = [Rule(name) for name in theirs]
        victim.weapons = [Weapon("Arm", {}, tags=frozenset([trait])) for trait in arms]
        attack = Attack(Fighter("Attacker", {"MAT": "6", "RAT": "5"}), weapon)
        return dice.odds(attack, victim, {k.replace("_", "-"): v for k, v in settings.items()})

    return ask


def play(
    random, need=7, hit_dice=2, damage=(2, -3), critical=None, blast=None, shots=None, tough=0
):
    """A model's attacks on one with five boxes: the first's hit, the damage, and its death."""

    def roll(dice):
        return [random.randint(1, 6) for _ in range(dice)]

    hits, total, left, dead = [], 0, 5, False
    for _ in range(shots(random) if shots else 1):
        faces = roll(hit_dice)
        hits.append(set(faces) == {6} or (set(faces) != {1} and sum(faces) >= need))
        rolled = damage if hits[-1] else blast
        if hits[-1] and critical and len(set(faces)) < hit_dice:
            rolled = critical
        done = max(0, sum(roll(rolled[0])) + rolled[1]) if rolled else 0
        total, left = total + done, left - done
        if left <= 0 and not dead:
            dead = not (tough and roll(1)[0] >= 5)
            left, tough = 1, 0
    return hits[0], total, dead


GUN = {"RNG": "10", "ROF": "1"}
# fmt: off
CASES = {
    "plain": ({}, {}),
    "boosted": ({"boost_attack": 1, "boost_damage": 1}, {"hit_dice": 3, "damage": (3, -3)}),
    "a charge is boosted once": (
        {"charged": 1, "boost_damage": 1, "traits": ["Weapon Master"], "rules": ["Brutal Charge"]},
        {"damage": (4, -1)},
    ),
    "ones miss": ({"target": {"DEF": "5"}}, {"need": -1}),
    "sixes hit": ({"target": {"DEF": "25"}}, {"need": 19}),
    "shields": ({"arms": ["Shield", "Shield", "Buckler"]}, {"damage": (2, -8)}),
    "chain": ({"arms": ["Shield"], "traits": ["Chain Weapon"]}, {}),
    "piercing": (
        {"stats": {"POW": "6"}, "rules": ["Armor-Piercing"], "arms": ["Shield"]},
        {"damage": (2, -5)},
    ),
    "critical": (
        {"rules": ["Critical Brutal Damage"], "boost_attack": 1},
        {"hit_dice": 3, "critical": (3, -3)},
    ),
    "cover": ({"stats": GUN, "cover": 1, "concealed": 1}, {"need": 12}),
    "spray": ({"stats": GUN | {"RNG": "SP 8"}, "cover": 1}, {"need": 8}),
    "blast": (
        {"stats": GUN | {"POW": "16/13"}, "rules": ["Brutal Damage"], "concealed": 1},
        {"need": 10, "damage": (3, -1), "blast": (2, -4)},
    ),
    "resistance": (
        {"traits": ["Fire"], "theirs": ["Resistance: Fire", "Resistance: Cold"]},
        {"damage": (1, -3)},
    ),
    "tough": (
        {"stats": GUN | {"ROF": "d3+1"}, "theirs": ["Tough"]},
        {"need": 8, "shots": lambda random: random.randint(2, 4), "tough": 1},
    ),
    "grievous": ({"theirs": ["Tough"], "rules": ["Grievous Wounds"]}, {}),
}
# fmt: on


@pytest.mark.parametrize("name", CASES)
def test_agrees_with_a_simulation(odds, name):
    asked, rules = CASES[name]
    exact, random = odds(**asked), Random(4)
    hits, damage, dead = zip(*(play(random, **rules) for _ in range(TRIALS)), strict=True)
    assert_seen(exact.hit, sum(hits))
    assert_distribution(exact.damage, damage)
    assert_seen(exact.destroy, sum(dead))


def test_refuses_a_volley_that_no_table_would_roll(odds):
    with pytest.raises(Refusal, match="too many dice"):
        odds(GUN | {"ROF": "99", "POW": "99"})


def test_a_warjack_from_the_datasheets(catalogue):
    found = asker(catalogue.game("warmachine"))("Stryker", "Voltaic Halberd", "Stryker")
    assert (found.hit, found.mean) == pytest.approx((21 / 36, 21 / 36 * 7))
    assert (found.lethal, found.omitted) == (30, ("Electro Leap",))


def test_an_attack_type_is_off_until_chosen_and_only_one_counts(odds):
    rules = ["Attack Type (Poison or Brutal Damage)", "Poison", "Brutal Damage"]
    unchosen = odds(rules=rules)
    assert (unchosen.damage, unchosen.omitted) == (odds().damage, ("Poison", "Brutal Damage"))
    both = {each.id: 1 for each in unchosen.switches if each.mark is not None}
    assert odds(rules=rules, **both).mean == pytest.approx(odds(boost_damage=1).mean)
