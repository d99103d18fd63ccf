"""One item of the plain text form, as lines and back.

A line reads `- 2 × Left Arm: Ripper "Nickname" [4 points]`, and notes follow it after `>`.
Whatever that cannot say comes last in braces, with the keys of the list file.
"""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from listbuilder.engine.wording import figure
from listbuilder.exchange.draft import Item
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.text.lines import TextLine, tidy
from listbuilder.exchange.listfile_keys import item_keys, non_empty
from listbuilder.game.names import name_key

_BULLETS = re.compile(r"[-–—•◦*·]+")
_COUNT = re.compile(r"(\d{1,9}) ?(?:× ?|[xX] )")
_PRICE = re.compile(r" \[((?:-?\d|\?)[^\[\]]*)\]$")
_NICKNAME = re.compile(r' ["“„]([^"“”„]*)["”“]$')
_SYNTAX = str.maketrans('{}"“”„', "()''''")
_LEADING_SYNTAX = re.compile(r"^[-–—•◦*·>=+#`\s]+")
_SHOWN = ("name", "count", "slot", "nickname")


def escaped(text: str) -> str:
    """The text on one line, without the characters that are syntax in an item's line."""
    shown = "".join(each for each in tidy(text) if each.isprintable())
    return _LEADING_SYNTAX.sub("", tidy(shown.translate(_SYNTAX)))


def escaped_start(text: str) -> str:
    """Escaped for the start of a line, where a colon would make a label of it."""
    return escaped(text.replace(":", " –"))


def item_lines(item: Item, price: str, depth: int = 0) -> Iterator[str]:
    line = shown_line(item, price, is_part=depth > 0)
    notes = note_lines(item.notes)
    meant = {k: v for k, v in item_keys(item).items() if k not in ("with", "costs", "section")}
    said = _keys_shown(tidy(line), is_part=depth > 0)[0] | {"notes": notes_in(notes)}
    indent = "  " * depth
    yield indent + ("-" * depth + " " if depth else "") + line + braces_for(meant, said)
    yield from (f"{indent}  {note}" for note in notes)
    for part in item.items:
        yield from item_lines(part, "", depth + 1)


def read_item_line(line: TextLine) -> tuple[int, dict[str, Any], str, bool]:
    """Its depth, keys and price, and whether its braces contradict its words and were dropped."""
    bullets, _, words = line.parts(_BULLETS)
    # Word processors turn two hyphens into a long dash.
    depth = len(bullets.replace("—", "--"))
    text, braces = split_braces(words)
    keys, price = _keys_shown(text, is_part=depth > 0)
    more = {name_key(str(key)): (key, value) for key, value in braces.items()}
    meant = keys | {folded if folded in _SHOWN else k: v for folded, (k, v) in more.items()}
    if not braces or ("with" not in more and _reads_as(meant, keys, price, is_part=depth > 0)):
        return depth, meant, price, False
    unshown = {k: v for folded, (k, v) in more.items() if folded not in (*_SHOWN, "id", "with")}
    return depth, keys | unshown, price, True


def _reads_as(meant: dict[str, Any], said: dict[str, Any], price: str, *, is_part: bool) -> bool:
    """Whether the line is what we would have written for an item with these keys."""
    count = meant.get("count") or 1
    if not isinstance(count, int):
        return False
    name, slot, nickname = (str(meant.get(key) or "") for key in ("name", "slot", "nickname"))
    item = Item(name, count=count, slot=slot, nickname=nickname)
    ways = (replace(item, exact=exact) for exact in (False, True))
    lines = (shown_line(way, shown, is_part=is_part) for way in ways for shown in (price, ""))
    return any(
        comparable(_keys_shown(tidy(line), is_part=is_part)[0]) == comparable(said)
        for line in lines
    )


def comparable(value: object) -> str:
    """A key by which a value shown in a line equals the same value given in braces."""
    if isinstance(value, dict):
        return "".join(comparable(key) + comparable(each) for key, each in value.items())
    if isinstance(value, list):
        return "".join(map(comparable, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, int | float) else name_key(escaped(str(value or "")))


def shown_line(item: Item, price: str, *, is_part: bool) -> str:
    line = (escaped if is_part else escaped_start)(item.name) or "?"
    if is_part and item.slot and not item.exact:
        line = f"{escaped(item.slot)}: {line}"
    if item.count > 1 or _COUNT.match(line):
        line = f"{item.count} × {line}"
    if item.nickname:
        line += f' "{escaped(item.nickname)}"'
    return f"{line} [{price}]" if price else line


def note_lines(notes: str) -> list[str]:
    return [f"> {line}".rstrip() for line in notes.splitlines()]


def notes_in(lines: list[str]) -> str:
    return "\n".join(line.strip().removeprefix(">").removeprefix(" ") for line in lines)


def braces_for(meant: dict[str, Any], said: dict[str, Any]) -> str:
    """Braces with the keys that the line does not show correctly; empty if there are none."""
    wrong = {key: "" for key in non_empty(said) if key not in meant}
    wrong |= {key: value for key, value in meant.items() if key not in said or said[key] != value}
    return f" {yaml_form.inline(wrong)}" if wrong else ""


def split_braces(line: str) -> tuple[str, dict[str, Any]]:
    text, brace, rest = line.partition("{")
    if brace and rest.endswith("}") and ": " in rest:
        return tidy(text), yaml_form.keys_in(brace + rest)
    return tidy(line), {}


def _keys_shown(text: str, *, is_part: bool) -> tuple[dict[str, Any], str]:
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
