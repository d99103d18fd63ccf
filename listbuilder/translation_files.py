"""Reads Qt Linguist's `.ts` files as they are, so that there is nothing to compile."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

PLURALS = "extra-po-header-plural_forms"
"""Where Qt's tools keep a language's plural rule, in gettext's notation."""


class PluralRule(NamedTuple):
    forms: int
    formula: str
    """Gives the place of the form for the number `n`."""


def plural_rule_in(header: str) -> PluralRule:
    ((forms, formula),) = re.findall(r"nplurals=(\d+); *plural=([^;]+)", header)
    return PluralRule(int(forms), formula)


def read_plural_rule(file: Path) -> PluralRule:
    with file.open("rb") as stream:
        rule = next(each for _, each in ElementTree.iterparse(stream) if each.tag == PLURALS)
        return plural_rule_in(rule.text or "")


def read_messages(file: Path) -> Iterator[tuple[str, bool, tuple[str, ...], bool]]:
    """The English text, whether it depends on a number, its forms, and whether they are final."""
    for message in ElementTree.parse(file).iter("message"):
        translation = message.find("translation")
        if translation is not None:
            plural = message.get("numerus") == "yes"
            forms = tuple(
                [f.text or "" for f in translation] if plural else [translation.text or ""]
            )
            done = translation.get("type") is None and bool(forms) and all(forms)
            yield message.findtext("source", ""), plural, forms, done
