"""Core rules, which a card only names, and their texts, which are given once."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from listbuilder.alphabet import alphabetical
from listbuilder.faces.face import CITED
from listbuilder.game.entries import Rule
from listbuilder.game.names import name_key, slug

_VALUE = re.compile(
    r"\s*\(([^()]*)\)$|\s+((?:\d*D\d(?:\+\d+)?|[+-]?\d+|x)[+\"″]?)$", flags=re.IGNORECASE
)
_BETWEEN = re.compile(r",(?![^()]*\))")


@lru_cache(maxsize=4096)
def stem(name: str) -> str:
    """Without its value: `Arc Relay (10)` and `Lethal 5+` give `Arc Relay` and `Lethal`."""
    return _VALUE.sub("", name) or name


def split_keywords(listed: str) -> list[str]:
    return [word.strip() for word in _BETWEEN.split(listed) if word.strip(" -–")]


def names(keyword: str, rule: Rule) -> bool:
    """Whether the keyword stands for the rule, as `Rapid Fire 2` does for Rapid Fire."""
    return _stands_for(keyword, rule.name)


@lru_cache(maxsize=4096)
def _stands_for(keyword: str, name: str) -> bool:
    return f"{slug(keyword) or keyword}-".startswith(f"{slug(stem(name)) or name}-")


def once_each(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """In alphabetical order, with one entry for a rule that comes with several values."""
    alike: dict[str, list[Rule]] = {}
    for rule in rules:
        plain = replace(rule, icon="" if rule.icon == CITED else rule.icon, see=())
        if plain.text and plain not in (group := alike.setdefault(name_key(stem(rule.name)), [])):
            group.append(plain)
    merged = (rule for group in alike.values() for rule in _for_any_value(group))
    return tuple(sorted(merged, key=lambda rule: (alphabetical(rule.name), rule.text)))


def _for_any_value(group: list[Rule]) -> list[Rule]:
    first, *others = group
    texts = {_with_x(first, other) for other in others if other.stats == first.stats}
    if len(texts) != 1 or "" in texts or any(other.stats != first.stats for other in others):
        return group
    name = stem(first.name)
    if any(_value(rule) for rule in group):
        name += " (X)" if any(rule.name.endswith(")") for rule in group) else " X"
    return [replace(first, name=name, text=texts.pop())]


def _value(rule: Rule) -> str:
    found = _VALUE.search(rule.name)
    return (found[1] or found[2] or "") if found else ""


def _with_x(first: Rule, second: Rule) -> str:
    """The text with X wherever each rule has its own value; empty if they differ otherwise."""
    if first.text == second.text:
        return first.text
    ours, theirs = _value(first), _value(second)
    if not (ours and theirs):
        return ""
    start, *pieces = first.text.split(ours)
    gap = f"({re.escape(theirs)}|{re.escape(ours)})"
    # A text may hold the same figure for another reason, and that one stays.
    found = re.fullmatch(gap.join(map(re.escape, (start, *pieces))), second.text)
    if not found:
        return ""
    between = ("X" if each == theirs else ours for each in found.groups())
    return start + "".join(word + piece for word, piece in zip(between, pieces, strict=True))
