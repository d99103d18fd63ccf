"""How stats, boosts and special rules become 2d6 rolls."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from listbuilder.dice import chances, switches
from listbuilder.dice.blanks import Stage
from listbuilder.dice.fighters import HEALTH, Attack, Fighter, Weapon
from listbuilder.dice.model import (
    MOST_DAMAGE,
    DiceModel,
    Situation,
    TargetStat,
    Words,
    at_one_model,
    check_size,
)
from listbuilder.dice.odds import Odds
from listbuilder.dice.rule_totals import RuleTotals
from listbuilder.dice.rules_in_play import HeldRule, rule_key
from listbuilder.dice.salvos import Blows, Rank, Salvo, losses
from listbuilder.dice.switches import ATTACKERS, RANGE, Settings, Switch
from listbuilder.dice.two_d6.rolls import MOST_DICE, TOUGH, Blow, Roll, resolve
from listbuilder.language import tr

_COVER, _CONCEALMENT = 4, 2
_TOO_BIG_TO_HIDE = 80
_POW = re.compile(r"(\d{1,2})(?:\s*/\s*(\d{1,2}))?")


class TwoD6Words(Words, frozen=True, rename="kebab"):
    bases: dict[int, str]
    not_living: tuple[str, ...]
    fights_and_shoots: str
    special_attack: str
    spends_against_damage: str


class TwoD6(DiceModel):
    words: TwoD6Words
    words_file, words_type = "two-d6.yaml", TwoD6Words
    dials = (
        *("attack", "attack-dice", "damage", "damage-dice", "DEF", "ARM", "RNG"),
        *("attacks", "boost-attack", "boost-damage", "halve-ARM", "reroll-attack", "no-damage"),
        *("cover", "concealment", "ignore-cover", "ignore-concealment", "seen-within", "tough"),
    )
    moments = ("critical", "blast")
    first_blow_switch = "charged"

    def target_stats(self) -> tuple[TargetStat, ...]:
        return (
            TargetStat("DEF", "DEF", 12, high=25),
            TargetStat("ARM", "ARM", 16, high=30),
            TargetStat(HEALTH, tr("Health"), 8, high=120, is_health=True),
        )

    @staticmethod
    def all_switches() -> tuple[Switch, ...]:
        return (
            switches.range_switch(),
            switches.attackers_switch(),
            Switch("boost-attack", tr("Boosted attack")),
            Switch("boost-damage", tr("Boosted damage")),
            Switch("charged", tr("Charged"), single=True),
            switches.cover_switch(),
            Switch("concealed", tr("Concealed")),
        )

    def _switches(self, attack: Attack, target: Fighter, rules: list[HeldRule]) -> Iterable[Switch]:
        irrelevant = ("cover", "concealed") if attack.weapon.melee else ("charged",)
        return (switch for switch in self.switch_list if switch.id not in irrelevant)

    def typed_target_assumption(self) -> str:
        return tr("A typed target is living, has no rules, and is small enough to take cover.")

    def omitted_from_a_round(self, model: Fighter, weapons: Iterable[Weapon]) -> tuple[str, ...]:
        if len({weapon.melee for weapon in weapons}) > 1 and not self._may_do_both(model):
            return (tr("Whether it may both fight and shoot"),)
        return ()

    def weapons_used(
        self, model: Fighter, worth: Mapping[Weapon, float]
    ) -> list[tuple[Weapon, int]]:
        every = super().weapons_used(model, worth)
        if self._may_do_both(model):
            return every
        kinds = ([each for each in every if each[0].melee == melee] for melee in (False, True))
        return max(filter(None, kinds), key=lambda kind: sum(worth[w] * n for w, n in kind))

    def activation_assumptions(
        self, models: Sequence[Fighter], made: Sequence[Attack]
    ) -> Iterator[str]:
        yield tr("Only initial attacks are made: none is bought, and no spell is cast.")
        torn = (model for model in models if len({w.melee for w in model.weapons}) > 1)
        if not all(map(self._may_do_both, torn)):
            yield tr("A model that must either shoot or fight does what hurts more.")

    def _may_do_both(self, model: Fighter) -> bool:
        may = rule_key(self.words.fights_and_shoots)
        return any(rule_key(rule.name) == may for rule in model.rules)

    def _helps_one_attack(self, held: HeldRule) -> bool:
        return held.mark == self.words.special_attack or super()._helps_one_attack(held)

    def held(self, attack: Attack, target: Fighter) -> Iterable[HeldRule]:
        # A rule with a badge, such as a spell, applies only if the player chooses it.
        for held in super().held(attack, target):
            yield held._replace(optional=True) if held.mark else held

    def _facts(self, attack: Attack, target: Fighter, settings: Settings) -> Iterator[str]:
        yield from super()._facts(attack, target, settings)
        if _is_spray(attack.weapon):
            yield "spray"
        if target.base in self.words.bases:
            yield f"target {self.words.bases[target.base]}"

    def _unknown(self, attack: Attack, target: Fighter) -> Iterator[str]:
        for side, model in (("attacker", attack.attacker), ("target", target)):
            if "rules" in model.missing:
                yield from (f"{side} {rule}" for rule in self.words.not_living)
        if target.base not in self.words.bases:
            yield from (f"target {size}" for size in self.words.bases.values())

    def _resolve(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        each, totals = self._salvo(situation)
        if not each.salvo:
            return each, totals
        attacks, damage, health, survival = each.salvo
        assert health is not None
        check_size(chances.mean(attacks) * len(damage) / 2, MOST_DAMAGE)
        total = chances.compounded(attacks, damage)
        destroy = losses((Rank(1, health, survival),), (Blows(attacks, (damage,)),), False).one
        odds = at_one_model(each.hit or 0, total, destroy, health, chances.mean(attacks))
        return replace(odds, lethal=None if survival else health, assumed=each.assumed), totals

    def _salvo(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        attacker, weapon, target, settings, rules, _, _, figures = situation
        totals = situation.totals()
        dials, distance = totals.dials, settings[RANGE]
        blow = _blow(situation, totals)
        too_far = distance and distance > figures.number(weapon, "RNG", Stage.HIT) + dials["RNG"]
        # An attack that cannot see its target misses, and a miss with an AOE still has its blast.
        unseen = 0 < dials["seen-within"] < distance
        if too_far or (unseen and not blow.blast):
            return Odds(in_range=False), totals
        hit, damage = resolve(blow._replace(misses=unseen))
        special = any(h.mark == self.words.special_attack and h.side == "attacker" for h in rules)
        single = special or (weapon.melee and "ROF" not in weapon.stats)
        each = chances.exactly(1) if single else figures.roll(weapon, "ROF", Stage.DAMAGE)
        attacks = chances.repeated(chances.shifted(each, dials["attacks"]), settings[ATTACKERS])
        if self.words.spends_against_damage in target.tags:
            totals.omitted.append(tr("Focus or fury spent against damage"))
        if attacker.has_systems or target.has_systems:
            totals.omitted.append(tr("Crippled systems"))
        salvo = Salvo(attacks, damage, figures.health(target), TOUGH * (dials["tough"] > 0))
        standing = tr("The target is on its feet.")
        open_shot = tr("The shot is not aimed, and the target is on its feet, level and unengaged.")
        assumed = (standing if weapon.melee else open_shot,)
        return Odds(hit, attacks=chances.mean(attacks), assumed=assumed, salvo=salvo), totals


def _is_spray(weapon: Weapon) -> bool:
    return weapon.stats.get("RNG", "").upper().startswith("SP")


def _blow(situation: Situation, totals: RuleTotals) -> Blow:
    attacker, weapon, target, settings, _, _, _, figures = situation
    dials = totals.dials
    skill = "MAT" if weapon.melee else "RAT"
    bonus = figures.number(weapon if skill in weapon.stats else attacker, skill, Stage.HIT)
    dice = 2 + bool(settings["boost-attack"] or dials["boost-attack"]) + dials["attack-dice"]
    defence = (
        figures.number(target, "DEF", Stage.HIT) + dials["DEF"] + _cover_bonus(situation, dials)
    )
    attack = Roll(max(1, min(MOST_DICE, dice)), bonus + dials["attack"] - defence)
    reroll, critical = bool(dials["reroll-attack"]), totals.dials_when("critical")
    written = _POW.match(weapon.stats.get("POW", ""))
    if not written:
        if not (dials["no-damage"] or weapon.has_none("POW")):
            figures.lack(weapon, "POW", Stage.DAMAGE)
            figures.number(target, "ARM", Stage.DAMAGE)
        return Blow(attack, None, None, reroll=reroll)
    blast = None
    if written[2]:
        blast = _damage(situation, totals.dials_when("blast"), written[2])
        totals.omitted.append(tr("Blast damage to other models"))
    elif weapon.number("AOE"):
        figures.lack(weapon, "blast POW", Stage.DAMAGE)
    if _is_spray(weapon):
        totals.omitted.append(tr("Other models under the spray"))
    plain, on_critical = (_damage(situation, each, written[1]) for each in (dials, critical))
    return Blow(attack, plain, on_critical, blast, reroll=reroll)


def _cover_bonus(situation: Situation, dials: Counter[str]) -> int:
    """Cover and concealment do not add up. A spray ignores both, and huge models get neither."""
    weapon, target, settings = situation.weapon, situation.target, situation.settings
    if weapon.melee or _is_spray(weapon) or (target.base or 0) >= _TOO_BIG_TO_HIDE:
        return 0
    covered = (settings["cover"] or dials["cover"]) and not dials["ignore-cover"]
    concealed = (settings["concealed"] or dials["concealment"]) and not dials["ignore-concealment"]
    if covered or concealed:
        if target.base is None:
            situation.figures.lack(target, "base", Stage.HIT)
        # Only its RNG tells a spray from a shot.
        situation.figures.number(weapon, "RNG", Stage.HIT)
    return _COVER if covered else _CONCEALMENT if concealed else 0


def _damage(situation: Situation, dials: Counter[str], pow: str) -> Roll | None:
    if dials["no-damage"]:
        return None
    settings = situation.settings
    armour = situation.figures.number(situation.target, "ARM", Stage.DAMAGE)
    boosted = settings["boost-damage"] or settings.get("charged") or dials["boost-damage"]
    armour = ((armour + 1) // 2 if dials["halve-ARM"] else armour) + dials["ARM"]
    return Roll(
        max(1, 2 + bool(boosted) + dials["damage-dice"]), int(pow) + dials["damage"] - armour
    )
