"""Nouns for counting a category in a sentence."""

import re

from listbuilder.game.logic import Noun

_NOT_A_NOUN = re.compile(r"(s|ry|ed|al|ic|ly|x|ch|sh|line|[^a-z])$")


def category_noun(name: str) -> Noun:
    """`Character` gives Characters; `Infantry` and `Faction: Orks` give units of that name."""
    name = name.rpartition(": ")[2].strip()
    if _NOT_A_NOUN.search(name):
        return f"{name} unit", f"{name} units"
    if name.endswith("Hero"):
        return name, f"{name}es"
    return name, re.sub("(?<![aeiou])y$", "ie", name) + "s"
