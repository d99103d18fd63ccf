"""How profiles and keywords become a volley."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace as changed
from functools import reduce

from msgspec.structs import replace

from listbuilder.dice import chances, switches
from listbuilder.dice.blanks import Stage
from listbuilder.dice.chances import ZERO, Chances
from listbuilder.dice.fighters import Attack, Fighter, Weapon
from listbuilder.dice.hit_wound_save import weapon_choice
from listbuilder.dice.hit_wound_save import words as read
from listbuilder.dice.hit_wound_save.rolls import NEVER, REROLL_FAILED, RollRules, Volley, resolve
from listbuilder.dice.hit_wound_save.words import IGNORE_DAMAGE, WARD, HitWoundSaveWords, Keyword
from listbuilder.dice.model import MOST_DAMAGE, DiceModel, Situation, TargetStat, check_size
from listbuilder.dice.odds import Odds
from listbuilder.dice.rule_totals import RuleTotals
from listbuilder.dice.rules_in_play import HeldRule
from listbuilder.dice.salvos import Rank, Salvo, blows_of, losses
from listbuilder.dice.switches import ATTACKERS, HALF_RANGE, RANGE, Switch
from listbuilder.game.names import name_key
from listbuilder.language import tr

_Amounts = dict[str, Chances]
"""The amount of each keyword effect, by the keyword's `does`."""


class HitWoundSave(DiceModel):
    words: HitWoundSaveWords
    words_file, words_type = "hit-wound-save.yaml", HitWoundSaveWords
    dials = ("hit", "wound", "attacks", "T", "AP", "damage")
    ranks_loadouts = False
    cover_worsens_skill = False
    """Cover worsens BS instead of improving the save, and being hard to hit is cover."""
    melee_range = 1

    def target_stats(self) -> tuple[TargetStat, ...]:
        return (
            TargetStat("T", "T", 4, high=30),
            TargetStat("SV", "Sv", 3, low=2, high=7, suffix="+"),
            TargetStat("W", "W", 2, high=120, is_health=True),
            TargetStat(WARD, "InSv", 0, low=0, high=6, suffix="+"),
            TargetStat(IGNORE_DAMAGE, "FNP", 0, low=0, high=6, suffix="+"),
        )

    def figures(self, target: Fighter) -> dict[str, int]:
        usual = [save for save in read.saves(self.words, target) if save.against in ("", "ranged")]
        return super().figures(target) | {
            stat: min((save.roll for save in usual if save.stat == stat), default=0)
            for stat in (WARD, IGNORE_DAMAGE)
        }

    @staticmethod
    def all_switches() -> tuple[Switch, ...]:
        rerolls = (tr("None"), tr("Ones"), tr("Failed rolls"))
        return (
            switches.range_switch(),
            switches.attackers_switch(),
            switches.models_switch(),
            *switches.modifier_switches(),
            Switch("reroll-hits", tr("Re-roll hits"), high=2, choices=rerolls),
            Switch("reroll-wounds", tr("Re-roll wounds"), high=2, choices=rerolls),
            switches.cover_switch(),
            Switch(HALF_RANGE, tr("Within half range")),
            Switch("still", tr("Stood still")),
            Switch("charged", tr("Charged")),
        )

    def weapons_used(
        self, model: Fighter, worth: Mapping[Weapon, float]
    ) -> list[tuple[Weapon, int]]:
        return weapon_choice.weapons_used(self.words, model, worth)

    def activation_assumptions(
        self, models: Sequence[Fighter], made: Sequence[Attack]
    ) -> Iterator[str]:
        return weapon_choice.assumptions(self.words, models, made)

    def as_one(self, models: list[Fighter]) -> list[Fighter]:
        """All have the first's Toughness and everyone's keywords. All are hard to hit, or none."""
        tags = frozenset[str]().union(*(model.tags for model in models))
        toughness = {stat: value for stat, value in models[0].stats.items() if stat == "T"}
        elusive = all(read.is_hard_to_hit(self.words, model) for model in models)
        lost = "" if elusive else name_key(self.words.hard_to_hit)
        return [
            changed(
                model,
                stats=model.stats | toughness,
                tags=tags,
                rules=[rule for rule in model.rules if name_key(rule.name) != lost],
            )
            for model in models
        ]

    def defences(self, model: Fighter) -> object:
        saves = {(save.stat, save.roll, save.against) for save in read.saves(self.words, model)}
        return super().defences(model), saves

    def _switches(self, attack: Attack, target: Fighter, rules: list[HeldRule]) -> Iterable[Switch]:
        wanted = {word.switch for _, word in read.attack_keywords(self.words, attack)}
        irrelevant = {each.switch for each in self.words.keywords.values()} - wanted
        irrelevant |= {"cover"} if attack.weapon.melee else set()
        for switch in self.switch_list:
            if switch.id == "models":
                yield replace(switch, default=target.models, stated="squad" in target.missing)
            elif switch.id not in irrelevant:
                yield switch

    def held(self, attack: Attack, target: Fighter) -> Iterable[HeldRule]:
        # Leaves out the saves and keywords that `_volley` and `_keywords` work out themselves.
        words = self.words
        defences = {name_key(save.rule) for save in read.saves(words, target)}
        if attack.weapon.melee or read.is_hard_to_hit(words, target):
            defences.add(name_key(words.hard_to_hit))
        granted = {name for name, _ in read.granted(words, attack)}
        arms = (attack.weapon, *attack.attacker.weapons, *target.weapons)
        on_weapons = {word.key for weapon in arms for word in read.keywords(words, weapon)}
        for held in super().held(attack, target):
            rule, own, on_target = held.rule, held.source in ("own", "spare"), held.side == "target"
            if on_target:
                handled = held.source == "own" and name_key(rule.name) in defences
            else:
                handled = rule.name in granted
            handled = handled or (own and read.keyword(words, rule.name).key in on_weapons)
            matters = not handled and read.could_matter(words, rule.name, on_target, own)
            if matters or self.rules.find(rule.name):
                yield held

    def _resolve(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        totals = situation.totals()
        if not self._reaches(situation):
            return Odds(in_range=False), totals
        volley = self._volley(situation, totals)
        weapons, models = situation.settings[ATTACKERS], situation.settings["models"]
        attacks = weapons * chances.mean(volley.attacks)
        hits = attacks * (1 + chances.mean(volley.critical_extra_hits) / 6)
        check_size(hits * chances.mean(volley.damage), MOST_DAMAGE)
        hit, unsaved, damage = resolve(volley)
        wounds = _wounds(situation)
        blows = blows_of([Salvo(unsaved, damage, wounds)], weapons, spills=False)
        # No more models can be hurt than there are blows.
        lost = losses((Rank(min(models, len(blows.number)), wounds),), (blows,), False)
        return Odds(
            hit=hit,
            damage=chances.repeated(chances.compounded(unsaved, damage), weapons),
            destroy=lost.one,
            dealt=lost.dealt,
            slain=lost.slain,
            models=models,
            attacks=attacks,
        ), totals

    def _salvo(self, situation: Situation) -> tuple[Odds, RuleTotals]:
        totals = situation.totals()
        if not self._reaches(situation):
            return Odds(in_range=False), totals
        volley = self._volley(situation, totals)
        hit, blows, damage = resolve(volley)
        salvo = Salvo(blows, damage, _wounds(situation))
        return Odds(hit, attacks=chances.mean(volley.attacks), salvo=salvo), totals

    def _range(self, situation: Situation) -> int:
        weapon = situation.weapon
        if weapon.melee:
            return self.melee_range
        found = re.search(r"\d+", weapon.stats.get("RANGE", ""))
        # Some guns reach further than any other stat may go.
        return int(found[0][:4]) if found else situation.figures.number(weapon, "RANGE", Stage.HIT)

    def _reaches(self, situation: Situation) -> bool:
        distance = situation.settings[RANGE]
        return not distance or distance <= self._range(situation)

    def _is_on(self, situation: Situation, switch: str) -> bool:
        """A range that is given says whether the target is within half range."""
        if switch == HALF_RANGE and (distance := situation.settings[RANGE]):
            return 2 * distance <= self._range(situation)
        return bool(situation.settings[switch])

    def _volley(self, situation: Situation, totals: RuleTotals) -> Volley:
        _, weapon, target, settings, _, facts, _, figures = situation
        dials = totals.dials
        has, critical_wound = self._keywords(situation, totals)
        rolls = self._special_saves(situation, totals, psychic="psychic" in has)
        elusive = not weapon.melee and read.is_hard_to_hit(self.words, target)
        totals.counted += [self.words.hard_to_hit] * elusive
        covered = "cover" in facts or (elusive and self.cover_worsens_skill)
        covered = covered and "ignore-cover" not in has
        skill_name = "WS" if weapon.melee else "BS"
        automatic = "always-hits" in has or name_key(weapon.stats.get(skill_name, "")) == "na"
        skill = 0 if automatic else figures.number(weapon, skill_name, Stage.HIT)
        to_hit = settings["hit-modifier"] + dials["hit"] + ("hit" in has)
        armour = figures.number(target, "SV", Stage.DAMAGE)
        ap = 0 if weapon.has_none("AP") else abs(figures.number(weapon, "AP", Stage.DAMAGE))
        ap += dials["AP"]
        if not self.cover_worsens_skill:
            to_hit -= elusive
            armour -= covered and (ap > 0 or armour > 3)
        elif "psychic" in has:
            to_hit = max(to_hit, int("hit" in has))
        elif skill:
            skill += covered
        for_crowds = chances.repeated(has.get("attacks-per-five", ZERO), settings["models"] // 5)
        more_attacks = (has.get("attacks", ZERO), for_crowds)
        return Volley(
            attacks=reduce(chances.added, more_attacks, _rolled(situation, "A", dials["attacks"])),
            skill=skill,
            strength=_rolled(situation, "S", 0),
            damage=_rolled(situation, "D", dials["damage"], has.get("damage", ZERO)),
            toughness=max(1, figures.number(target, "T", Stage.DAMAGE) + dials["T"]),
            save=min(armour + max(0, ap), rolls[WARD]),
            hit=RollRules(to_hit, settings["reroll-hits"]),
            wound=RollRules(
                settings["wound-modifier"] + dials["wound"] + ("wound" in has),
                REROLL_FAILED if "reroll-wounds" in has else settings["reroll-wounds"],
                critical_wound,
            ),
            critical_extra_hits=has.get("critical-extra-hits", ZERO),
            critical_wounds="critical-wounds" in has,
            critical_skips_save="critical-skips-save" in has,
            ignore_damage=rolls[IGNORE_DAMAGE],
        )

    def _keywords(self, situation: Situation, totals: RuleTotals) -> tuple[_Amounts, int]:
        """What the keywords in force do, and the roll that wounds critically."""
        strongest, critical = dict[str, Keyword](), 6
        attack = Attack(situation.attacker, situation.weapon)
        for name, word in read.attack_keywords(self.words, attack):
            switched_off = word.switch and not self._is_on(situation, word.switch)
            if switched_off or not word.known or (word.against and not situation.target.tags):
                totals.omitted.append(name)
            elif not word.against or f"target{word.against}" in situation.facts:
                # Two of one keyword do not add up.
                rival = strongest.get(word.key, word)
                strongest[word.key] = max(word, rival, key=lambda each: chances.mean(each.amount))
                critical = min(critical, len(word.amount) - 1) if word.against else critical
                totals.counted += [name] * word.bears
        has: _Amounts = {}
        for word in strongest.values():
            if does := word.meaning and word.meaning.does:
                has[does] = chances.added(has.get(does, ZERO), word.amount)
        return has, critical

    def _special_saves(
        self, situation: Situation, totals: RuleTotals, *, psychic: bool
    ) -> dict[str, int]:
        manners = ("", self._kind_of_attack(situation.weapon), "psychic" if psychic else "")
        rolls = {WARD: NEVER * 2, IGNORE_DAMAGE: NEVER}
        for save in read.saves(self.words, situation.target):
            if save.against in manners:
                rolls[save.stat] = min(rolls[save.stat], save.roll)
                totals.counted.append(save.name)
            elif save.against == "?":
                totals.omitted.append(save.rule)
        return rolls


class HitWoundSave11(HitWoundSave):
    cover_worsens_skill = True
    melee_range = 2


def _wounds(situation: Situation) -> int:
    return max(1, situation.figures.number(situation.target, "W", Stage.DESTROY))


def _rolled(situation: Situation, stat: str, change: int, bonus: Chances = ZERO) -> Chances:
    """A characteristic, which may be a roll, and which no change takes below one."""
    written = chances.added(situation.figures.roll(situation.weapon, stat, Stage.DAMAGE), bonus)
    return chances.changed(written, change)
