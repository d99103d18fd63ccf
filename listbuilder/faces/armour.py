"""Saves that are worked out from what a model wears: its armour, a shield, a mount's barding."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.engine.results import Built
from listbuilder.faces.markup import without_markup
from listbuilder.faces.saves import SEE_RULE
from listbuilder.faces.theme import ArmourWords, Theme
from listbuilder.game.entries import Profile, Stats

_NO_SAVE, _BEST_SAVE = 7, 2
_SENTENCE_END = re.compile(r"\.(?:\s+|$)")
_PLACEHOLDERS = {"{x}": r"([2-6])\+", "{n}": r"([1-5])", "*": r"[^,]+"}


class _Effect(NamedTuple):
    """What one rule does to a save."""

    gives: int = _NO_SAVE
    improves: int = 0
    fixed: int = _NO_SAVE
    sometimes: int = _NO_SAVE
    has_condition: bool = False
    """It gives or improves the save in words that the theme does not list."""


class _Phrases(NamedTuple):
    """`ArmourWords` in a form that can be a cache's key."""

    name: str
    suits: tuple[tuple[str, int], ...]
    gives: tuple[str, ...]
    fixed: tuple[str, ...]
    improves: tuple[str, ...]


def with_armour(unit: Built, theme: Theme) -> Built:
    """The unit with each save of the theme's `armour` as a stat of the models that can be hurt."""
    if not theme.armour:
        return unit
    shared, wearers = _worn(unit, theme)
    # A champion that has no gear of its own is one of the others.
    usual = next((worn for wearer, worn in wearers if wearer.parts), [])
    saves: dict[Profile, dict[str, str]] = {}
    for wearer, worn in wearers:
        rules = dict.fromkeys((*shared, *worn, *(() if wearer.parts else usual)))
        rolls = {label: _roll(rules, words) for label, words in theme.armour.items()}
        for body in _bodies(wearer, theme):
            known = saves.setdefault(body, rolls)
            # Models of one profile that are equipped differently share a line of the bar.
            saves[body] = {label: _either(known[label], roll) for label, roll in rolls.items()}
    return _with_stats(unit, saves)


def _bodies(part: Built, theme: Theme) -> list[Profile]:
    return [
        profile
        for profile in part.profiles
        if profile.role == "model"
        and any(label in theme.health and value.isdecimal() for label, value in profile.stats)
    ]


def _worn(part: Built, theme: Theme) -> tuple[list[Profile], list[tuple[Built, list[Profile]]]]:
    """The rules that count for whoever holds the part, and each wearer in it with its own."""
    rules = [profile for profile in part.profiles if profile.role != "model"]
    wearers: list[tuple[Built, list[Profile]]] = []
    for each in part.parts:
        passed_up, inner = _worn(each, theme)
        rules += passed_up
        wearers += inner
    return ([], [(part, rules), *wearers]) if _bodies(part, theme) else (rules, wearers)


def _roll(rules: Iterable[Profile], words: ArmourWords) -> str:
    phrases = _Phrases(
        words.name, tuple(words.suits.items()), words.gives, words.fixed, words.improves
    )
    effects = {rule.name: _effect(rule.name, rule.stats, phrases) for rule in rules}.values()
    given = min((each.gives for each in effects), default=_NO_SAVE)
    improved = max(_BEST_SAVE, given - sum(each.improves for each in effects))
    roll = min((improved, *(each.fixed for each in effects)))
    if roll == _NO_SAVE:
        roll = min((each.sometimes for each in effects), default=_NO_SAVE)
    star = SEE_RULE if any(each.has_condition for each in effects) else ""
    return f"{roll}+{star}" if roll < _NO_SAVE else ""


@lru_cache(maxsize=2048)
def _effect(rule_name: str, stats: Stats, words: _Phrases) -> _Effect:
    """A rule's name counts before its text, which may be written for another figure."""
    text = " ".join(" ".join(without_markup(value) for _, value in stats).split())
    sentences = rule_name.strip(), *_SENTENCE_END.split(text)
    for sentence in filter(_any_phrase(words).fullmatch, sentences):
        for phrase, roll in words.suits:
            if _pattern(phrase).fullmatch(sentence):
                return _Effect(gives=roll)
        if roll := _figure(sentence, words.gives):
            return _Effect(gives=roll)
        if roll := _figure(sentence, words.fixed):
            return _Effect(fixed=roll)
        if steps := _figure(sentence, words.improves):
            return _Effect(improves=steps)
    name = re.escape(words.name)
    found = re.search(rf"([2-6])\+ {name}|{name} of ([2-6])\+|{name} by \d", text, re.IGNORECASE)
    if not found:
        return _Effect()
    return _Effect(sometimes=int(found[1] or found[2] or _NO_SAVE), has_condition=True)


def _figure(sentence: str, phrases: Iterable[str]) -> int:
    """That of the first phrase that is the sentence, or else 0."""
    matches = (_pattern(phrase).fullmatch(sentence) for phrase in phrases)
    return next((int(found[1]) for found in matches if found), 0)


@lru_cache(maxsize=16)
def _any_phrase(words: _Phrases) -> re.Pattern[str]:
    phrases = *dict(words.suits), *words.gives, *words.fixed, *words.improves
    return re.compile("|".join(_pattern(phrase).pattern for phrase in phrases), re.IGNORECASE)


@cache
def _pattern(phrase: str) -> re.Pattern[str]:
    pieces = re.split(r"(\{[xn]\}|\*)", phrase)
    return re.compile("".join(_PLACEHOLDERS.get(p, re.escape(p)) for p in pieces), re.IGNORECASE)


def _either(first: str, second: str) -> str:
    rolls = filter(None, (first.rstrip(SEE_RULE), second.rstrip(SEE_RULE)))
    return first if first == second else min(rolls) + SEE_RULE


def _with_stats(part: Built, saves: dict[Profile, dict[str, str]]) -> Built:
    def stats(profile: Profile) -> Iterator[tuple[str, str]]:
        yield from profile.stats
        yield from ((label, roll) for label, roll in saves.get(profile, {}).items() if roll)

    profiles = tuple(replace(profile, stats=tuple(stats(profile))) for profile in part.profiles)
    return replace(part, profiles=profiles, parts=tuple(_with_stats(p, saves) for p in part.parts))
