"""One item of the plain text form, as lines and back.

A line reads `- 2 × Left Arm: Ripper "Nickname" [4 points]`, and notes follow it after `>`.
Whatever that cannot say comes last in braces, with the keys of the list file.
"""

import re
from collections.abc import Iterator
from typing import Any

from listbuilder.exchange import yaml_form
from listbuilder.exchange.draft import Item
from listbuilder.exchange.mapping import given, item_keys

_BULLETS = re.compile(r"([-–—•◦*·]+)\s+")
_COUNT = re.compile(r"(\d{1,9}) ?(?:× ?|[xX] )")
_PRICE = re.compile(r" \[(-?\d[^\[\]]*)\]$")
_NICKNAME = re.compile(r' ["“„]([^"“”„]*)["”“]$')
_SYNTAX = str.maketrans('{}"“”„', "()''''")
_LEADING_SYNTAX = re.compile(r"^[-–—•◦*·>=+#`\s]+")


def tidy(line: str) -> str:
    """As it may come back from a forum: without indentation or runs of spaces."""
    return " ".join(line.split())


def harmless(text: str) -> str:
    """On one line, and without the characters that mean something there."""
    shown = "".join(each for each in tidy(text) if each.isprintable())
    return _LEADING_SYNTAX.sub("", tidy(shown.translate(_SYNTAX)))


def unlabelled(text: str) -> str:
    """Harmless at the start of a line, where a colon would make a label of it."""
    return harmless(text.replace(":", " –"))


def item_lines(item: Item, price: str, depth: int = 0) -> Iterator[str]:
    line = (harmless if depth else unlabelled)(item.name) or "?"
    if depth and item.slot and not item.exact:
        line = f"{harmless(item.slot)}: {line}"
    if item.count > 1 or _COUNT.match(line):
        line = f"{item.count} × {line}"
    if item.nickname:
        line += f' "{harmless(item.nickname)}"'
    if price:
        line += f" [{price}]"
    notes = note_lines(item.notes)
    meant = {k: v for k, v in item_keys(item).items() if k not in ("with", "costs", "section")}
    said = _said(tidy(line), is_part=depth > 0)[0] | {"notes": notes_in(notes)}
    indent = "  " * depth
    yield indent + ("-" * depth + " " if depth else "") + line + unsaid(meant, said)
    yield from (f"{indent}  {note}" for note in notes)
    for part in item.items:
        yield from item_lines(part, "", depth + 1)


def read_item_line(line: str) -> tuple[int, dict[str, Any], str]:
    """Its depth, its keys and its price."""
    bullets = _BULLETS.match(line.strip())
    # Word processors turn two hyphens into a long dash.
    depth = len(bullets[1].replace("—", "--")) if bullets else 0
    text, more = split_braces(line.strip()[bullets.end() if bullets else 0 :])
    keys, price = _said(text, is_part=depth > 0)
    return depth, keys | more, price


def note_lines(notes: str) -> list[str]:
    return [f"> {line}".rstrip() for line in notes.splitlines()]


def notes_in(lines: list[str]) -> str:
    return "\n".join(line.strip().removeprefix(">").removeprefix(" ") for line in lines)


def unsaid(meant: dict[str, Any], said: dict[str, Any]) -> str:
    """The braces that make up the difference, if there is one."""
    wrong = {key: "" for key in given(said) if key not in meant}
    wrong |= {key: value for key, value in meant.items() if key not in said or said[key] != value}
    return f" {yaml_form.inline(wrong)}" if wrong else ""


def split_braces(line: str) -> tuple[str, dict[str, Any]]:
    text, brace, rest = line.partition("{")
    if brace and rest.endswith("}") and ": " in rest:
        return tidy(text), yaml_form.keys_in(brace + rest)
    return tidy(line), {}


def _said(text: str, *, is_part: bool) -> tuple[dict[str, Any], str]:
    keys: dict[str, Any] = {}
    price = _PRICE.search(text)
    if price:
        text = text[: price.start()]
    if nickname := _NICKNAME.search(text):
        text, keys["nickname"] = text[: nickname.start()], nickname[1]
    if count := _COUNT.match(text):
        text = text[count.end() :]
        keys |= {"count": int(count[1])} if int(count[1]) != 1 else {}
    if is_part and ": " in text:
        keys["slot"], _, text = text.partition(": ")
    return keys | {"name": text or "?"}, price[1] if price else ""
