"""Warhammer 40,000's weapon keywords and defensive abilities, read as its data words them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from listbuilder.dice.chances import Chances, exactly, written_roll
from listbuilder.dice.fighters import Fighter, Weapon
from listbuilder.game.entries import Rule
from listbuilder.game.names import name_key

INVULNERABLE, FEEL_NO_PAIN = "INSV", "FNP"

_COUNTED = (
    *("blast", "cleave", "devastatingwounds", "heavy", "ignorescover", "lance", "lethalhits"),
    *("melta", "rapidfire", "sustainedhits", "torrent", "twinlinked", "psychic"),
)
_NO_BEARING = ("assault", "closequarters", "extraattacks", "hazardous", "oneshot", "pistol")
_OFF_THE_DICE = re.compile(
    r"(?:deadlydemise|deepstrike|fightsfirst|firingdeck|hover|infiltrators|leader|loneoperative"
    r"|scouts|superheavywalker|support|transport|anti)[\dd]*"
)
_KEYWORD = re.compile(r"(\D+?)(?:[ (]+(\d?D\d(?:\+\d)?|\d{1,2})\+?\)?)?", re.IGNORECASE)
_SAVE_NAMES = {INVULNERABLE: "invulnerable save", FEEL_NO_PAIN: "feel no pain"}
_ALWAYS = r"(?:the bearer|this model|this unit|models in this unit) ha(?:s|ve) (?:an?|the) "
_PLAIN_GRANT = re.compile(_ALWAYS + r"(?:\d\+ invulnerable save|feel no pain \d\+ ability)\.?")
_SAVE_CLAUSE = re.compile(r"([2-6])\+([^\d.]*)")
_ABOUT_DICE = re.compile(
    r"attack|\bhit|wound|\bsav(?:e|ing)|damage|toughness|strength|cover|feel no pain|stealth"
    r"|weapon|penetration|skill|target|re-?roll",
    re.IGNORECASE,
)


class Keyword(NamedTuple):
    text: str
    key: str
    amount: Chances
    """The X of `Melta X` or `Anti-Fly X+`; one where none is written."""

    @property
    def anti(self) -> str:
        return self.key.removeprefix("anti") if self.key.startswith("anti") else ""

    @property
    def bears(self) -> bool:
        """Whether it changes the dice in a way that is worked out."""
        return len(self.amount) > 2 if self.anti else self.key in _COUNTED

    @property
    def known(self) -> bool:
        return self.bears or self.key in _NO_BEARING


@lru_cache(maxsize=1024)
def keyword(text: str) -> Keyword:
    found = _KEYWORD.fullmatch(" ".join(text.split()))
    amount = written_roll(found[2] or "1") if found else None
    if not (found and amount):
        return Keyword(text, name_key(text), exactly(1))
    return Keyword(text, name_key(found[1]), amount)


def keywords(weapon: Weapon) -> list[Keyword]:
    if "KEYWORDS" not in weapon.stats:
        return [word for rule in weapon.rules if (word := keyword(rule.name)).known]
    written = (text.strip() for text in weapon.stats["KEYWORDS"].split(","))
    return [keyword(text) for text in written if name_key(text)]


def could_matter(rule: Rule, *, on_target: bool) -> bool:
    """For an ability that nothing declares. A weapon keyword is judged on its weapon instead."""
    word = keyword(rule.name)
    if word.known or _OFF_THE_DICE.fullmatch(word.key):
        return False
    if word.key.startswith(("damaged",) if on_target else ("invulnerablesave", "feelnopain")):
        return False
    return not rule.text or bool(_ABOUT_DICE.search(rule.text))


class Save(NamedTuple):
    """An invulnerable save or Feel No Pain."""

    stat: str
    roll: int
    against: str
    """`ranged`, `melee` or `psychic`; empty for all attacks; `?` if its terms are unclear."""
    rule: str

    @property
    def name(self) -> str:
        """With its roll, unless the rule's own name has that."""
        return self.rule if f"{self.roll}+" in self.rule else f"{self.rule} {self.roll}+"


def saves(target: Fighter) -> list[Save]:
    from_rules = [save for rule in target.rules for save in _granted(rule.name, rule.text)]
    # A unit lists the saves of all its models, each with its owner in square brackets.
    if any(_owner(save.rule) in name_key(target.name) for save in from_rules if "[" in save.rule):
        from_rules = [save for save in from_rules if _owner(save.rule) in name_key(target.name)]
    found = list(from_rules)
    for stat, name in _SAVE_NAMES.items():
        written = target.stats.get(stat, "")
        if "*" not in written or not any(save.stat == stat for save in from_rules):
            found += _clauses(stat, written.lower(), f"{name.title()} {written}")
    return found


@lru_cache(maxsize=2048)
def _granted(name: str, text: str) -> tuple[Save, ...]:
    title, words = name.lower(), " ".join(re.sub(r"\*\*|\^\^", "", text).lower().split())
    for stat, save_name in _SAVE_NAMES.items():
        if title.startswith(save_name):
            # The core rule's own text explains the ability, and says nothing of this model.
            explained = "x+" in words or not _SAVE_CLAUSE.search(words)
            return tuple(
                _clauses(stat, title if explained else words.split("*")[-1] or words, name)
            )
        if save_name in words and _PLAIN_GRANT.fullmatch(words):
            return tuple(_clauses(stat, words, name))
    return ()


def _clauses(stat: str, words: str, rule: str) -> Iterator[Save]:
    for roll, terms in _SAVE_CLAUSE.findall(words):
        against = re.search(r"(?:against |\()(ranged|melee|psychic)", terms)
        unclear = re.search(r"against|while|\*", terms)
        yield Save(stat, int(roll), against[1] if against else "?" if unclear else "", rule)


def _owner(rule: str) -> str:
    return name_key(rule.partition("[")[2])
