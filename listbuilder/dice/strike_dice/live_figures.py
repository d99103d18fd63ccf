"""A unit's stats and Strike Dice under each amount of Arc, and what each effect adds to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from listbuilder.dice.effects import Effect
from listbuilder.dice.fighters import ArmyRules, Attack, Fighter, Weapon
from listbuilder.dice.rule_totals import bracketed
from listbuilder.dice.rules_in_play import HeldRule, Side, rule_key
from listbuilder.dice.strike_dice.model import StrikeDice
from listbuilder.game.entries import Rule
from listbuilder.game.names import name_key
from listbuilder.game.play import Play, RulePlay
from listbuilder.language import tr

DEFENCE_STAT, DAMAGE_STAT = "DEF", "POW"
_PER_ARC = ("arc", "target-arc")
_SHOWN_DIALS: dict[Side, set[str]] = {
    "attacker": {"attack-action", "attack-power", "POW", "RNG"},
    "target": {"DEF", "ARM", "defence-power", "cover"},
}
_BORROWED = "*"


class LiveFigure(Struct):
    """A stat or a number of dice."""

    label: str
    text: str
    """As printed."""
    by: list[int] = []
    """Its value with none of the pool on the unit, with 1, and so on. Empty if it is fixed."""
    adds: dict[str, int] = {}
    """What each token, card or rule in use adds, by its id."""
    least: int = 1
    borrowed: bool = False
    """It is that of the unit which this one has joined."""


def card_id(name: str) -> str:
    return f"card:{name}"


def token_id(name: str) -> str:
    return f"token:{name}"


def rule_play(play: Play, name: str) -> RulePlay:
    key = rule_key(name)
    return next((each for own, each in play.rules.items() if rule_key(own) == key), RulePlay())


class _Change(NamedTuple):
    id: str
    amount: int
    per_arc: bool = False
    needs_arc: bool = False
    switched: bool = False
    """It holds only while it is on the unit, or in use."""

    def at(self, arc: int) -> int:
        return self.amount * (arc if self.per_arc else 1) * bool(arc or not self.needs_arc)


class ModelFigures:
    """Those of one kind of model. `counted` and `switched` gather the ids that had a part."""

    def __init__(
        self, dice: StrikeDice, play: Play, model: Fighter, cards: Sequence[Rule], holds: int
    ) -> None:
        model.army = ArmyRules(cards=tuple(cards))
        self._dice, self._play, self._model = dice, play, model
        self._amounts = range(holds + 1)
        self._held: dict[Weapon, list[HeldRule]] = {}
        self._bare = {"MAT": Weapon("", {}, melee=True), "RAT": Weapon("", {})}
        self.counted: set[str] = set()
        self.switched: set[str] = set()

    def stat(self, label: str, text: str) -> LiveFigure:
        changes = list(self._stat_changes(label, text))
        if label in self._bare:
            changes += self._dial_changes("attack-action", "attacker", self._bare[label])
        elif label in _SHOWN_DIALS["target"]:
            changes += self._dial_changes(label, "target", self._bare["RAT"])
        return self._figure(label, text, changes)

    def weapon(self, name: str, kind: str) -> Weapon | None:
        weapons = (each for each in self._model.weapons if each.melee == (kind == "melee"))
        return next((each for each in weapons if each.name == name), None)

    def weapon_stat(self, weapon: Weapon, label: str, text: str) -> LiveFigure:
        return self._figure(label, text, list(self._dial_changes(label, "attacker", weapon)))

    def pool(self, weapon: Weapon) -> list[LiveFigure]:
        """Action Dice and Power Dice; nothing if the data lacks the stat."""
        skill = "MAT" if weapon.melee else "RAT"
        if not (text := self._model.stats.get(skill, "")).isdecimal():
            return []
        action = [*self._stat_changes(skill, text)]
        action += self._dial_changes("attack-action", "attacker", weapon)
        power = [_Change("", 1, per_arc=True)]
        power += self._dial_changes("attack-power", "attacker", weapon)
        return [self._figure("", text, action), self._figure("", "0", power, least=0)]

    def channel(self) -> tuple[LiveFigure, list[LiveFigure]] | None:
        """The range and pool of a card's attack, before the well adds its dice."""
        focus = self._model.stats.get("FOC", "")
        if not (self._dice.plays_cards(self._model) and focus.isdecimal()):
            return None
        card = Weapon("", {}, tags=frozenset([self._dice.words.card_attack]))
        reach = self._figure("RNG", "0", list(self._dial_changes("RNG", "attacker", card)))
        reach.text = str(reach.by[0]) if reach.by else ""
        as_power = any(self._dial_changes("focus-power", "attacker", card))
        pool = ("0", focus) if as_power else (focus, "0")
        return reach, [LiveFigure("", text) for text in pool]

    def needs_charge(self, mark: str) -> bool:
        return mark == self._dice.words.needs_arc

    def spends(self, mark: str) -> bool:
        return mark == self._dice.words.spends_arc

    def uncounted(self) -> list[str]:
        """Its own rules that can change a figure, but only as the table stands. Ask last."""
        names = (
            held.rule.name
            for rules in self._held.values()
            for held in rules
            if held.source != "card" and not held.optional and held.rule.name not in self.counted
            if not self._dice.rules.find(held.rule.name)
            or any(_is_left_out(effect, held.side) for effect in held.effects)
        )
        lacking = [tr("rules that the data lacks")] if "rules" in self._model.missing else []
        return [*dict.fromkeys(names), *lacking]

    def _figure(self, label: str, text: str, changes: list[_Change], least: int = 1) -> LiveFigure:
        if not (text.isdecimal() and changes):
            return LiveFigure(label, text, borrowed=text == _BORROWED)
        adds: Counter[str] = Counter()
        for change in changes:
            self.counted.add(change.id)
            if change.switched:
                self.switched.add(change.id)
                adds[change.id] += change.amount
        always = [change for change in changes if not change.switched]
        by = [int(text) + sum(change.at(arc) for change in always) for arc in self._amounts]
        return LiveFigure(label, text, by, dict(adds), least)

    def _stat_changes(self, label: str, text: str) -> Iterator[_Change]:
        """From `play.yaml`."""
        words, model = self._dice.words, self._model
        for token in self._play.tokens:
            if amount := token.stats.get(label):
                yield _Change(token_id(token.name), amount, switched=True)
        for card in model.army.cards:
            if amount := rule_play(self._play, card.name).stats.get(label):
                yield _Change(card_id(card.name), amount, switched=True)
        carried = (rule for weapon in model.weapons for rule in weapon.rules)
        for rule in {rule.name: rule for rule in (*model.rules, *carried)}.values():
            says = rule_play(self._play, rule.name)
            amount = says.stats.get(label, 0)
            if text.isdecimal():
                amount += int(text) * (says.times.get(label, 1) - 1)
            if amount:
                chosen = rule.mark in (words.spends_arc, words.one_at_a_time)
                yield _Change(rule.name, amount, says.each, rule.mark == words.needs_arc, chosen)

    def _dial_changes(self, dial: str, side: Side, weapon: Weapon) -> Iterator[_Change]:
        """From `odds.yaml`: what holds whoever the other side is, and wherever it stands."""
        words = self._dice.words
        if weapon not in self._held:
            self._held[weapon] = list(self._dice.held(Attack(self._model, weapon), self._model))
        kind = "melee" if weapon.melee else "ranged"
        kinds = () if words.card_attack in weapon.tags else (kind,)
        facts = frozenset(map(name_key, ("range", *kinds, *weapon.tags)))
        for held in self._held[weapon]:
            name = held.rule.name
            if held.side != side or rule_play(self._play, name).conditional:
                continue
            for effect in held.effects:
                if dial in effect.add and _is_certain(effect, side, facts):
                    amount = effect.add[dial]
                    yield _Change(
                        card_id(name) if held.source == "card" else name,
                        bracketed(name) if amount == "x" else amount,
                        bool(effect.per),
                        held.mark == words.needs_arc,
                        held.optional,
                    )


def _is_certain(effect: Effect, side: Side, facts: frozenset[str]) -> bool:
    if effect.per and effect.per not in _PER_ARC:
        return False
    if side == "target":
        return not (effect.all_ or effect.any_ or effect.unless)
    of_the_target = frozenset(name_key(fact) for fact in effect.unless if fact.startswith("target"))
    return effect.holds(facts, of_the_target)


def _is_left_out(effect: Effect, side: Side) -> bool:
    """Not one that only waits for a kind of weapon which the model lacks."""
    kinds = (frozenset(("range", kind)) for kind in ("melee", "ranged"))
    waits = side == "attacker" and any(_is_certain(effect, side, facts) for facts in kinds)
    return not waits and bool(_SHOWN_DIALS[side] & effect.add.keys())
