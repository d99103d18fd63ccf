"""Nouns for counting a category in a sentence."""

import re

from listbuilder.game.logic import Noun

_PLURAL = re.compile(r"[^sui]s($| \()|\b[Uu]nits\b")
_NOT_A_NOUN = re.compile(r"(s|ry|ed|al|ic|ly|x|ch|sh|line|ore|are|eavy|and|[^a-z])$| of\b")


def category_noun(name: str) -> Noun:
    """`Character` gives Characters; `Infantry` and `Hero of Legend` give units of that name."""
    label, _, name = name.strip().rpartition(": ")
    name = name.strip(" :")
    if not label and " " in name and _PLURAL.search(name):
        return name, name
    if _NOT_A_NOUN.search(name):
        return f"{name} unit", f"{name} units"
    if name.endswith("Hero"):
        return name, f"{name}es"
    return name, re.sub("(?<![aeiou])y$", "ie", name) + "s"
