"""Writes the plain text form. The labels are part of it, so they are not translated."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from listbuilder.engine.wording import figure
from listbuilder.exchange.draft import ForceOutline, Item
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.formats.text.plain.items import (
    braces_for,
    escaped,
    escaped_start,
    item_lines,
    note_lines,
    notes_in,
)
from listbuilder.exchange.formats.text.plain.reading import FREE_LABELS, header_keys
from listbuilder.exchange.listfile_keys import head_keys, item_keys, non_empty
from listbuilder.roster.model import Roster


class TextHeader(NamedTuple):
    """What the text shows beside the list's own keys."""

    game: str
    total: str = ""
    verdict: str = ""
    is_unit_line: Callable[[str], bool] = lambda _: False
    """A title, player or tag that could be taken for a unit is said again in braces."""


def write(head: Roster, forces: list[ForceOutline], header: TextHeader) -> str:
    """If `head.game` is empty, the game's name in the header is enough to identify it."""
    lines: list[str] = []
    for force, depth, groups in forces:
        about = list(force_lines(force, depth))
        lines += ["", *about] if lines else header_lines(head, about, header)
        for heading, units in groups or [("Other", [])]:
            lines += ["", f"== {escaped(heading)} =="]
            lines += (line for item, price in units for line in item_lines(item, price))
    return "\n".join(lines) + "\n"


def header_lines(head: Roster, about_force: list[str], header: TextHeader) -> list[str]:
    title, lines = escaped_start(head.name), [f"Game: {escaped(header.game)}", *about_force]
    if head.limit is not None:
        lines.append(f"Limit: {figure(head.limit)}")
    for name, value in head.options.items():
        shown = value if isinstance(value, str) else "yes" if value else "no"
        lines.append(f"Option: {escaped(name)} = {escaped(shown)}")
    if head.player.strip():
        lines.append(f"Player: {escaped(head.player)}")
    if head.tags:
        lines.append(f"Tags: {escaped(', '.join(head.tags))}")
    if header.total:
        lines.append(f"Total: {header.total}")
    if header.verdict:
        lines.append(f"Verdict: {tidy(header.verdict)}")
    notes = note_lines(head.notes)
    said = header_keys(lines) | {"notes": notes_in(notes)}
    said["name"] = "" if header.is_unit_line(title) else title
    for label, _, words in (line.partition(":") for line in lines):
        if label.lower() in FREE_LABELS and header.is_unit_line(words):
            del said[label.lower()]
    if more := braces_for(head_keys(replace(head, game=head.game or said["game"])), said):
        notes.append(f"More:{more}")
    return [*filter(None, [title]), *lines, *notes]


def force_lines(force: Item, depth: int) -> Iterator[str]:
    said: dict[str, Any] = {"faction": escaped(force.faction) or "?", "name": escaped(force.name)}
    meant = item_keys(replace(force, items=()))
    yield f"{'+' * depth}Faction: {said['faction']}{braces_for(meant, non_empty(said))}"
    if said["name"]:
        yield f"Format: {said['name']}"
