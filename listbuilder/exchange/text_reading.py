"""Reads the plain text form, however a forum has treated its spaces."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange import outline
from listbuilder.exchange.draft import (
    GAME_NAME,
    MOST_FORCES,
    MOST_ITEMS,
    Draft,
    Imported,
    too_many,
    too_many_forces,
)
from listbuilder.exchange.lookup import installed_game
from listbuilder.exchange.mapping import Keys, number_of, read_head, read_item
from listbuilder.exchange.placing import place
from listbuilder.exchange.text_lines import notes_in, read_item_line, split_braces, tidy
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.game.names import name_key
from listbuilder.game.system import FORCE
from listbuilder.language import tr

_LABEL = re.compile(r"(\+*)(game|faction|format|limit|option|tags|total|more) ?:(.*)", re.I)
_HEADING = re.compile(r"==+([^=].*[^=]|[^=])==+")
_AMOUNT = re.compile(r"(-?\d{1,9}(?:\.\d+)?) (.+)")
_Mapping = dict[str, Any]


def recognises(text: str) -> bool:
    lines = text.splitlines()
    # A list file can hold such a heading only indented, among its notes.
    is_list_file = re.search(r"^(force|listbuilder) ?:", text, re.I | re.M)
    return (
        any(_label(line) == "game" for line in lines)
        and any(_HEADING.fullmatch(line.strip()) for line in lines)
        and not is_list_file
    )


def read(text: str, catalogue: Catalogue) -> Iterator[Imported]:
    lines = text.splitlines()
    games = [index for index, line in enumerate(lines) if _label(line) == "game"]
    starts = [_start(lines, index) for index in games]
    before = [line for line in lines[: starts[0]] if line.strip()]
    for start, end in pairwise([*starts, len(lines)]):
        yield _one_list([line for line in lines[start:end] if line.strip()], before, catalogue)
        before = []


def header_keys(lines: Iterable[str]) -> _Mapping:
    """What the labelled lines say about the whole list, as keys of the list file."""
    keys: _Mapping = {}
    more = ""
    for found in filter(None, (_LABEL.fullmatch(line.strip()) for line in lines)):
        label, value = found[2].lower(), tidy(found[3])
        if label == "game":
            keys[label] = value
        elif label == "limit":
            keys[label] = number_of(value, label)
        elif label == "tags":
            keys[label] = [tag.strip() for tag in value.split(",")]
        elif label == "option":
            name, _, setting = (part.strip() for part in value.partition("="))
            switch = {"yes": True, "no": False}.get(setting.lower(), setting)
            keys.setdefault("options", {})[name] = switch
        elif label == "more":
            more = found[3].strip()
    return keys | split_braces(more)[1]


def _start(lines: list[str], game: int) -> int:
    """The line above `Game:` is the title; so is one further up, if it is the first of all."""
    above = [index for index in range(game) if lines[index].strip()] if game < 9 else []
    if len(above) == 1:
        return above[0]
    return game - 1 if game and lines[game - 1].strip() and not _label(lines[game - 1]) else game


def _label(line: str) -> str:
    found = _LABEL.fullmatch(line.strip())
    return found[2].lower() if found else ""


def _one_list(lines: list[str], skipped: list[str], catalogue: Catalogue) -> Imported:
    title = "" if _label(lines[0]) else tidy(lines.pop(0))
    first = next(
        (i for i, line in enumerate(lines) if _HEADING.fullmatch(line.strip())), len(lines)
    )
    notes = [line for line in lines[:first] if line.lstrip().startswith(">")]
    keys = Keys({"name": title, "notes": notes_in(notes)} | header_keys(lines))
    head = read_head(keys)
    game = installed_game(catalogue, head)
    extra = keys.rest()
    shown = header_keys(lines[:1]).get("game", head.game)
    if not game and shown != head.game:
        extra[GAME_NAME] = shown
    body = _Body(game)
    for index, line in enumerate(lines):
        if index >= first or not line.lstrip().startswith(">"):
            body.take(line)
    forces = tuple(read_item(force, saved=True) for force in body.finished())
    roster = place(Draft(replace(head, extra=extra), forces), game)
    remarks = (tr("Left out, as it is no part of a list: {line}", line=tidy(e)) for e in skipped)
    return Imported(roster, tr("Plain text"), tuple(remarks))


class _Body:
    """Gathers lines into forces, with the keys of the list file."""

    def __init__(self, game: Game | None) -> None:
        self._game = game
        self._sections = {name_key(name): id for name, id in outline.headings(game).items()}
        self._section = ""
        self._forces: list[_Mapping] = []
        self._force_count = 0
        self._open_forces: list[_Mapping] = []
        self._open_items: list[_Mapping] = []
        self._notes: list[tuple[_Mapping, list[str]]] = []
        self._format = ""

    def take(self, line: str) -> None:
        line = line.strip()
        if labelled := _LABEL.fullmatch(line):
            self._labelled(len(labelled[1]), labelled[2].lower(), labelled[3].strip())
        elif heading := _HEADING.fullmatch(line):
            name = tidy(heading[1])
            self._section, self._open_items = self._sections.get(name_key(name), name), []
        elif line.startswith(">") and self._open_items:
            self._notes[-1][1].append(line)
        elif not self._forces:
            raise Refusal(tr("“{line}” comes before any “Faction:” line.", line=line))
        else:
            self._item(line)

    def finished(self) -> list[_Mapping]:
        if not self._forces:
            raise Refusal(tr("This list does not name its faction. Add a “faction:” line."))
        self._forces[0].setdefault("name", self._format)
        for keys, lines in self._notes:
            keys.setdefault("notes", notes_in(lines))
        return self._forces

    def _labelled(self, depth: int, label: str, value: str) -> None:
        if label == "faction":
            self._force_count += 1
            if self._force_count > MOST_FORCES:
                raise too_many_forces()
            name, more = split_braces(value)
            force: _Mapping = {"faction": name} | more | {"with": []}
            del self._open_forces[depth:]
            (self._open_forces[-1]["with"] if self._open_forces else self._forces).append(force)
            self._open_forces.append(force)
            self._open_items = []
        elif label == "format" and self._open_forces:
            self._open_forces[-1].setdefault("name", tidy(value))
        elif label == "format":
            self._format = tidy(value)

    def _item(self, line: str) -> None:
        if len(self._notes) > MOST_ITEMS:
            raise too_many()
        depth, keys, price = read_item_line(line)
        del self._open_items[depth:]
        keys |= {"with": [], "costs": self._costs(price, keys.get("count", 1))}
        if not self._open_items:
            keys["section"] = self._section or FORCE
        (self._open_items or self._open_forces)[-1]["with"].append(keys)
        self._open_items.append(keys)
        self._notes.append((keys, []))

    def _costs(self, price: str, count: object) -> dict[str, Number]:
        costs = self._game.system.costs if self._game else ()
        ids = {name_key(cost.name): cost.id for cost in costs}
        amounts = filter(None, map(_AMOUNT.fullmatch, price.split(", ")))
        copies = count if isinstance(count, int) and count else 1
        return {ids.get(name_key(a[2]), name_key(a[2])): float(a[1]) / copies for a in amounts}
