"""Warcaster: how Arc, cover and special rules become pools of Strike Dice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.dice import chances, strike_dice
from listbuilder.dice.effects import Held, Reckoning, Side, partly
from listbuilder.dice.fighters import HEALTH, Attack, Fighter, Weapon
from listbuilder.dice.model import (
    ATTACKERS,
    RANGE,
    DiceModel,
    Odds,
    Settings,
    Situation,
    Switch,
    TargetStat,
    attackers_switch,
    check_size,
    cover_switch,
    range_switch,
)
from listbuilder.dice.strike_dice import Pool, Strike
from listbuilder.language import tr

_WELL = 7
_WARRIORS = frozenset(("squad", "solo", "hero", "attachment"))
_COVER_DICE = 2
_LARGEST_POOL = 40


class _Roll(NamedTuple):
    strike: Strike
    in_range: bool
    reckoning: Reckoning


class Warcaster(DiceModel):
    dials = (
        *("attack-action", "attack-power", "defence-power", "DEF", "ARM", "POW", "RNG"),
        *("attacks", "blast", "cover", "ignore-cover", "no-damage", "prevented", "seen-within"),
        *("reroll-attack", "reroll-either", "reroll-defence", "channels", "focus-power", "no-arc"),
    )

    def target_stats(self) -> tuple[TargetStat, ...]:
        return (
            TargetStat("DEF", "DEF", 3, high=12),
            TargetStat("ARM", "ARM", 4, high=12),
            TargetStat(HEALTH, tr("Health"), 3, high=20, is_health=True),
        )

    def all_switches(self) -> tuple[Switch, ...]:
        return (
            Switch("arc", tr("Arc"), high=_WELL, numeric=True),
            Switch("channeler-arc", tr("Channeler is charged")),
            Switch("target-arc", tr("Arc on the target"), high=3, numeric=True, of_target=True),
            Switch("friends", tr("Friends near the attacker"), high=3, numeric=True),
            Switch("target-friends", tr("Friends near the target"), high=3, numeric=True),
            range_switch(),
            attackers_switch(),
            cover_switch(),
            Switch("corroded", tr("Target is corroded")),
        )

    def plays_cards(self, fighter: Fighter) -> bool:
        return self._has(fighter, "channels")

    def _has(self, fighter: Fighter, dial: str) -> bool:
        found = (self.rules.find(rule.name) for rule in fighter.rules)
        return any(dial in effect.add for each in found if each for effect in each.attack)

    def _most_arc(self, fighter: Fighter) -> int:
        if self._has(fighter, "no-arc"):
            return 0
        return 1 if fighter.tags & _WARRIORS else 3

    def _manner(self, weapon: Weapon) -> str:
        return "fury" if "fury" in weapon.tags else super()._manner(weapon)

    def _facts(self, attack: Attack, target: Fighter, settings: Settings) -> Iterator[str]:
        yield from super()._facts(attack, target, settings)
        for side, fighter in (("attacker", attack.attacker), ("target", target)):
            if fighter.tags & _WARRIORS:
                yield f"{side} warrior"

    def _switches(self, attack: Attack, target: Fighter, rules: list[Held]) -> Iterable[Switch]:
        known = {switch.id: switch for switch in self.all_switches()}
        bearing = [held for held in rules if held.effects]
        powered = {held.side for held in bearing if held.mark in ("Charge", "Spike")}
        if "fury" in attack.weapon.tags:
            yield replace(known["arc"], label=tr("Arc in the well"))
            if "attacker" in powered:
                yield known["channeler-arc"]
        else:
            yield replace(known["arc"], high=self._most_arc(attack.attacker))
        if "target" in powered:
            yield replace(known["target-arc"], high=self._most_arc(target))
        multipliers = {effect.per for held in bearing for effect in held.effects}
        yield from (known[id] for id in ("friends", "target-friends") if id in multipliers)
        yield from (known[RANGE], known[ATTACKERS])
        if not attack.weapon.melee:
            yield known["cover"]
        yield known["corroded"]

    def _resolve(self, situation: Situation) -> Odds:
        first = _roll(situation, first=True)
        dials, counted = first.reckoning.dials, tuple(first.reckoning.counted)
        omitted = tuple(first.reckoning.omitted)
        if not first.in_range:
            return Odds(in_range=False, counted=counted, omitted=omitted)
        hit, damage = strike_dice.resolve(first.strike)
        attacks = situation.settings[ATTACKERS] * max(1, 1 + dials["attacks"])
        if attacks > 1 and (later := _roll(situation, first=False)).in_range:
            each = strike_dice.resolve(later.strike)[1]
            damage = chances.added(damage, chances.repeated(each, attacks - 1))
        damage = chances.shifted(damage, -dials["prevented"])
        health = situation.target.number(HEALTH) or 1
        destroy = chances.at_least(damage, health)
        return Odds(
            hit=hit,
            damage=damage,
            destroy=destroy,
            dealt=chances.mean(chances.capped(damage, health)),
            slain=destroy,
            lethal=health,
            attacks=attacks,
            counted=counted,
            omitted=omitted,
        )


def _roll(situation: Situation, *, first: bool) -> _Roll:
    attacker, weapon, target, settings, _, facts = situation
    fury = "fury" in weapon.tags
    rules, arc, unpaid = _powered(situation, first=first)
    numbers = {**settings, "arc": arc["attacker"], "target-arc": arc["target"]}
    reckoning = Reckoning(rules, facts, numbers)
    reckoning.omitted += [partly(held.rule.name, tr("needs Arc")) for held in unpaid]
    dials = reckoning.dials
    skill = attacker.needed("FOC" if fury else "MAT" if weapon.melee else "RAT")
    power = (settings["arc"] if fury else arc["attacker"]) + dials["attack-power"]
    if dials["focus-power"]:
        attack = Pool(max(0, dials["attack-action"]), power + skill)
    else:
        attack = Pool(max(1, skill + dials["attack-action"]), max(0, power))
    covered = not weapon.melee and (settings["cover"] or dials["cover"])
    cover = _COVER_DICE if covered and not dials["ignore-cover"] else 0
    defence = Pool(max(1, target.needed("DEF") + dials["DEF"]), cover + dials["defence-power"])
    strike = Strike(
        attack,
        defence,
        *_pow_and_arm(situation, dials),
        reroll_attack=bool(dials["reroll-attack"]),
        reroll_either=bool(dials["reroll-either"]),
        reroll_defence=bool(dials["reroll-defence"]),
    )
    check_size(max(sum(attack), sum(defence), strike.pow), _LARGEST_POOL)
    if dials["blast"]:
        missed = Reckoning(rules, facts | {"explosion", "miss"}, numbers)
        reckoning.counted += missed.counted
        pow, arm = _pow_and_arm(situation, missed.dials)
        strike = strike._replace(blast_pow=pow, blast_arm=arm)
    reach = (weapon.number("RNG") or 0) + dials["RNG"]
    return _Roll(strike, settings[RANGE] <= min(reach, dials["seen-within"] or reach), reckoning)


def _pow_and_arm(situation: Situation, dials: Counter[str]) -> tuple[int, int]:
    _, weapon, target, settings, _, _ = situation
    harmless = dials["no-damage"] or weapon.number("POW") is None
    arm = max(1, target.needed("ARM") + dials["ARM"] - settings["corroded"])
    return 0 if harmless else max(1, weapon.needed("POW") + dials["POW"]), arm


def _powered(
    situation: Situation, *, first: bool
) -> tuple[list[Held], dict[Side, int], list[Held]]:
    """The rules that Arc allows, each side's Arc at the attack roll, and unpaid Spikes."""
    settings = situation.settings
    own = settings.get("channeler-arc", 0) if "fury" in situation.weapon.tags else settings["arc"]
    left: dict[Side, int] = {"attacker": own, "target": settings.get("target-arc", 0)}
    arc, rules, unpaid = dict(left), [], []
    for held in situation.rules:
        if held.optional and held.mark == "Spike":
            if not left[held.side]:
                unpaid.append(held)
                continue
            left[held.side] -= 1
            if not (first and held.declared.late):
                arc[held.side] -= 1
        if first or not held.declared.once:
            rules.append(held)
    return [held for held in rules if held.mark != "Charge" or arc[held.side]], arc, unpaid
