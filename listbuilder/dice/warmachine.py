"""Warmachine: how stats, boosts and special rules become 2d6 rolls."""

import re
from collections import Counter
from collections.abc import Iterable

from listbuilder.dice import chances, two_d6
from listbuilder.dice.effects import Held, Reckoning
from listbuilder.dice.fighters import HEALTH, Attack, Fighter
from listbuilder.dice.model import (
    ATTACKERS,
    MOST_DAMAGE,
    RANGE,
    DiceModel,
    Odds,
    Situation,
    Switch,
    TargetStat,
    attackers_switch,
    check_size,
    cover_switch,
    range_switch,
)
from listbuilder.dice.two_d6 import MOST_DICE, Blow, Roll
from listbuilder.language import tr

_COVER, _CONCEALMENT = 4, 2
_POW = re.compile(r"(\d{1,2})(?:\s*/\s*(\d{1,2}))?")


class Warmachine(DiceModel):
    dials = (
        *("attack", "attack-dice", "damage", "damage-dice", "DEF", "ARM", "RNG"),
        *("attacks", "boost-attack", "boost-damage", "halve-ARM", "reroll-attack", "no-damage"),
        *("concealment", "ignore-cover", "ignore-concealment", "seen-within", "tough"),
    )

    moments = ("critical", "blast")

    def target_stats(self) -> tuple[TargetStat, ...]:
        return (
            TargetStat("DEF", "DEF", 12, high=25),
            TargetStat("ARM", "ARM", 16, high=30),
            TargetStat(HEALTH, tr("Health"), 8, high=120, is_health=True),
        )

    def all_switches(self) -> tuple[Switch, ...]:
        return (
            range_switch(),
            attackers_switch(),
            Switch("boost-attack", tr("Boosted attack")),
            Switch("boost-damage", tr("Boosted damage")),
            Switch("charged", tr("Charged"), single=True),
            cover_switch(),
            Switch("concealed", tr("Concealed")),
        )

    def _switches(self, attack: Attack, target: Fighter, rules: list[Held]) -> Iterable[Switch]:
        idle = ("cover", "concealed") if attack.weapon.melee else ("charged",)
        return (switch for switch in self.all_switches() if switch.id not in idle)

    def _held(self, attack: Attack, target: Fighter) -> Iterable[Held]:
        # A badge marks what has to be chosen: a special attack, an action, a spell or a feat.
        for held in self.rules.held(attack, target, traits=True):
            yield held._replace(optional=True) if held.mark else held

    def _resolve(self, situation: Situation) -> Odds:
        _, weapon, target, settings, rules, facts = situation
        reckoning = Reckoning(rules, facts, settings)
        dials = reckoning.dials
        reach = (weapon.number("RNG") or 0) + dials["RNG"]
        if settings[RANGE] > min(reach, dials["seen-within"] or reach):
            return Odds(in_range=False, omitted=tuple(reckoning.omitted))
        hit, damage = two_d6.resolve(_blow(situation, reckoning))
        special = any(held.mark == "Attack" for held in rules)
        each = chances.written_roll("1" if special else weapon.stats.get("ROF", "1"))
        if each is None:
            raise weapon.unreadable("ROF")
        attacks = chances.repeated(chances.shifted(each, dials["attacks"]), settings[ATTACKERS])
        if "leader" in target.tags:
            reckoning.omitted.append(tr("Focus or fury spent against damage"))
        check_size(chances.mean(attacks) * len(damage) / 2, MOST_DAMAGE)
        total = chances.compounded(attacks, damage)
        health, tough = target.number(HEALTH) or 1, dials["tough"] > 0
        destroy = two_d6.destroys(attacks, damage, health, tough=tough)
        return Odds(
            hit=hit,
            damage=total,
            destroy=destroy,
            dealt=chances.mean(chances.capped(total, health)),
            slain=destroy,
            lethal=None if tough else health,
            attacks=chances.mean(attacks),
            counted=tuple(reckoning.counted),
            omitted=tuple(reckoning.omitted),
        )


def _blow(situation: Situation, reckoning: Reckoning) -> Blow:
    attacker, weapon, target, settings, rules, facts = situation
    dials = reckoning.dials
    skill = "MAT" if weapon.melee else "RAT"
    bonus = (weapon if skill in weapon.stats else attacker).needed(skill) + dials["attack"]
    dice = 2 + bool(settings["boost-attack"] or dials["boost-attack"]) + dials["attack-dice"]
    defence = target.needed("DEF") + dials["DEF"] + _shelter(situation, dials)
    attack = Roll(max(1, min(MOST_DICE, dice)), bonus - defence)
    written = _POW.match(weapon.stats.get("POW", ""))
    if not written:
        return Blow(attack, None, None, reroll=bool(dials["reroll-attack"]))

    def damage(pow: str, *moment: str) -> Roll | None:
        then = Reckoning(rules, facts.union(moment), settings) if moment else reckoning
        reckoning.counted = reckoning.counted + then.counted
        return _damage(situation, then.dials, pow)

    if written[2]:
        reckoning.omitted.append(tr("Blast damage to other models"))
    return Blow(
        attack,
        damage(written[1]),
        damage(written[1], "critical"),
        damage(written[2], "blast") if written[2] else None,
        reroll=bool(dials["reroll-attack"]),
    )


def _shelter(situation: Situation, dials: Counter[str]) -> int:
    """Cover and concealment do not add up, and a spray ignores both."""
    weapon, settings = situation.weapon, situation.settings
    if weapon.melee or weapon.stats.get("RNG", "").upper().startswith("SP"):
        return 0
    if settings["cover"] and not dials["ignore-cover"]:
        return _COVER
    concealed = settings["concealed"] or dials["concealment"]
    return _CONCEALMENT if concealed and not dials["ignore-concealment"] else 0


def _damage(situation: Situation, dials: Counter[str], pow: str) -> Roll | None:
    if dials["no-damage"]:
        return None
    settings, armour = situation.settings, situation.target.needed("ARM")
    boosted = settings["boost-damage"] or settings.get("charged") or dials["boost-damage"]
    armour = ((armour + 1) // 2 if dials["halve-ARM"] else armour) + dials["ARM"]
    return Roll(
        max(1, 2 + bool(boosted) + dials["damage-dice"]), int(pow) + dials["damage"] - armour
    )
