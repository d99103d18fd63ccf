"""Reads the plain text form, however a forum has treated its spaces."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import Any

from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account
from listbuilder.exchange.draft import Item, Phrase, TextDraft
from listbuilder.exchange.formats.text.lines import TextLine, account_for, lines_of, tidy
from listbuilder.exchange.formats.text.plain.items import (
    comparable,
    notes_in,
    read_item_line,
    split_braces,
)
from listbuilder.exchange.listfile_keys import Keys, number_of, read_head, read_item
from listbuilder.exchange.size_limits import MOST_FORCES, MOST_ITEMS, too_many, too_many_forces
from listbuilder.game.logic import Number
from listbuilder.game.names import name_key
from listbuilder.game.system import FORCE
from listbuilder.language import tr

_LABEL = re.compile(
    r"(\+*)(game|faction|format|limit|option|player|tags|total|verdict|more) ?:(.*)", re.I
)
_HEADING = re.compile(r"==+([^=].*[^=]|[^=])==+")
_AMOUNT = re.compile(r"(-?\d{1,9}(?:\.\d+)?)(?: ?/ ?\d+)?(?: ?(\D.*))?")
_Mapping = dict[str, Any]
FREE_LABELS = ("player", "tags")
"""A unit's name after one of these is read only if `More:` says it again."""


def recognises(text: str) -> bool:
    lines = lines_of(text)
    # A list file can hold such a heading only indented, among its notes.
    is_list_file = re.search(r"^(force|listbuilder) ?:", text, re.I | re.M)
    return (
        any(_label(line) == "game" for line in lines)
        and any(_HEADING.fullmatch(line.text) for line in lines)
        and not is_list_file
    )


def read(text: str) -> Iterator[TextDraft]:
    lines = lines_of(text)
    starts = [_start(lines, index) for index, line in enumerate(lines) if _label(line) == "game"]
    for start, end in pairwise([*starts, len(lines)]):
        yield _one_list(lines[:start] if start == starts[0] else [], lines[start:end])


def header_keys(lines: Iterable[str]) -> _Mapping:
    """What the labelled lines show of the whole list, as keys of the list file."""
    keys: _Mapping = {}
    for found in filter(None, (_LABEL.fullmatch(line.strip()) for line in lines)):
        label, value = found[2].lower(), tidy(found[3])
        if label in ("game", "player"):
            keys.setdefault(label, value)
        elif label == "limit" and label not in keys:
            keys[label] = number_of(value, label)
        elif label == "tags":
            keys.setdefault(label, [tag.strip() for tag in value.split(",")])
        elif label == "option":
            name, _, setting = (part.strip() for part in value.partition("="))
            switch = {"yes": True, "no": False}.get(setting.lower(), setting)
            keys.setdefault("options", {}).setdefault(name, switch)
    return keys


def _start(lines: list[TextLine], game: int) -> int:
    """The line above `Game:` is the title; so is one further up, if it is the first of all."""
    if game == 1 and lines[1].number < 9 and _label(lines[0]) != "game":
        return 0
    is_adjacent = game and lines[game - 1].number == lines[game].number - 1
    return game - 1 if is_adjacent and not _label(lines[game - 1]) else game


def _label(line: TextLine) -> str:
    found = _LABEL.fullmatch(line.raw.strip())
    return found[2].lower() if found else ""


def _one_list(before: list[TextLine], lines: list[TextLine]) -> TextDraft:
    account, top = account_for([*before, *lines]), lines[0]
    for line in before:
        account.mark(line.number, "aside")
    title = "" if _label(top) else lines.pop(0).text
    header = takewhile(lambda line: not _HEADING.fullmatch(line.text), lines)
    notes = {line.number: line.raw for line in header if line.text.startswith(">")}
    shown = {"name": title, "notes": notes_in(list(notes.values()))}
    shown |= header_keys(line.raw for line in lines)
    more_line = next((line for line in lines if _label(line) == "more"), None)
    more = split_braces(more_line.raw.partition(":")[2].strip())[1] if more_line else {}
    more_at = (more_line or lines[0]).number
    agreeing = {k: v for k, v in more.items() if _agrees(shown, name_key(str(k)), v)}
    if title:
        account.mark(top.number, "setting" if "name" in agreeing else "title")
    if agreeing != more:
        account.contradicts_itself(more_at)
    keys, body = Keys(shown | agreeing), _ForceReader(account)
    head = read_head(keys)
    for line in lines:
        if line.number in notes:
            account.mark(line.number, "note")
        else:
            body.take(line)
        if _label(line) in FREE_LABELS and _label(line) not in more:
            account.free_text.append((line.number, line.text.partition(":")[2]))
    return TextDraft(
        replace(head, extra=keys.rest()),
        body.finished(),
        account=account,
        game_name=Phrase(shown["game"], more_at),
        headings=tuple(body.headings),
        total=body.total,
    )


def _agrees(shown: _Mapping, key: str, value: object) -> bool:
    """Whether a key in `More:` agrees with the lines above it. The game is checked later."""
    if key in ("game", "notes", "player", "tags") or shown.get(key) in (None, ""):
        return True
    return comparable(shown[key]) == comparable(value)


def _amounts(text: str) -> dict[str, Number] | None:
    """Such as `24 points, 3 CP`, by the key of each word. None if it says anything else."""
    pieces = (each.removesuffix(" + ?") for each in text.split(", ") if each not in ("", "?"))
    found = list(map(_AMOUNT.fullmatch, pieces))
    amounts = {name_key(each[2] or ""): float(each[1]) for each in found if each}
    return amounts if all(found) else None


@dataclass
class _OpenItem:
    """A force or an item that may get more lines, with the keys of the list file."""

    keys: _Mapping
    line: int
    costs: dict[str, Number] | None = None
    parts: list["_OpenItem"] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def item(self, depth: int) -> Item:
        notes = {"notes": notes_in(self.notes)} if self.notes else {}
        item = read_item(notes | self.keys | {"with": []}, saved=True, depth=depth)
        parts = tuple(part.item(depth + 1) for part in self.parts)
        return replace(item, items=parts, costs=self.costs or item.costs, line=self.line)


class _ForceReader:
    """Gathers lines into forces."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self._forces: list[_OpenItem] = []
        self._force_count = self._item_count = 0
        self._open_forces: list[_OpenItem] = []
        self._open_items: list[_OpenItem] = []
        self._labels: set[object] = set()
        self._format: tuple[int, str] | None = None
        """A format that was named before any faction, with the number of its line."""
        self.headings: list[Phrase] = []
        self.total: tuple[int, dict[str, Number]] | None = None

    def take(self, line: TextLine) -> None:
        if found := _LABEL.fullmatch(line.raw.strip()):
            self._labelled(line.number, len(found[1]), found[2].lower(), found[3].strip())
        elif heading := _HEADING.fullmatch(line.text):
            self.headings.append(Phrase(heading[1].strip(), line.number))
            self._open_items = []
        elif line.text.startswith(">") and self._open_items:
            self._open_items[-1].notes.append(line.raw)
            self._account.mark(line.number, "note")
        elif self._forces:
            self._item(line)

    def finished(self) -> tuple[Item, ...]:
        if not self._forces:
            raise Refusal(tr("This list does not name its faction. Add a “faction:” line."))
        if self._format:
            self._set_format(self._forces[0].keys, *self._format)
        return tuple(force.item(0) for force in self._forces)

    def _labelled(self, number: int, depth: int, label: str, value: str) -> None:
        """Reads a `Label: value` line. A repeated label is left unread."""
        subject = {
            "faction": number,
            "format": max(self._force_count, 1),
            "option": name_key(value.partition("=")[0]),
        }
        if (said := (label, subject.get(label))) in self._labels:
            return
        self._labels.add(said)
        if label == "faction":
            self._force(number, depth, value)
        elif label == "format" and self._open_forces:
            self._set_format(self._open_forces[-1].keys, number, tidy(value))
        elif label == "format":
            self._format = number, tidy(value)
        elif label == "total":
            if (total := _amounts(tidy(value))) is None:
                return
            self.total = number, total
        elif label == "more" and split_braces(value)[0]:
            return
        self._account.mark(number, "heading" if label == "verdict" else "setting")

    def _set_format(self, force: _Mapping, number: int, name: str) -> None:
        if comparable(force.setdefault("name", name)) != comparable(name):
            force.update(name=name, id="")
            self._account.contradicts_itself(number)

    def _force(self, number: int, depth: int, value: str) -> None:
        self._force_count += 1
        if self._force_count > MOST_FORCES:
            raise too_many_forces()
        name, more = split_braces(value)
        if comparable(more.get("faction", name)) != comparable(name) or "with" in more:
            more = {}
            self._account.contradicts_itself(number)
        force = _OpenItem({"faction": name} | more, number)
        del self._open_forces[depth:]
        (self._open_forces[-1].parts if self._open_forces else self._forces).append(force)
        self._open_forces.append(force)
        self._open_items = []

    def _item(self, line: TextLine) -> None:
        if self._item_count > MOST_ITEMS:
            raise too_many()
        self._item_count += 1
        depth, keys, price, contradicts = read_item_line(line)
        node = _OpenItem(keys | {"costs": {}}, line.number, _amounts(price))
        self._account.mark(line.number, "pick")
        if contradicts or node.costs is None:
            self._account.contradicts_itself(line.number)
        del self._open_items[depth:]
        if not self._open_items:
            node.keys["section"] = (self.headings[-1].text if self.headings else "") or FORCE
        (self._open_items or self._open_forces)[-1].parts.append(node)
        self._open_items.append(node)
