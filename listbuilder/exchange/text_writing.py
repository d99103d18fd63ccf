"""A list as tidy plain text, for forums and organisers. `text_reading` reads it back."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from listbuilder.engine.judge import Judge
from listbuilder.engine.wording import figure
from listbuilder.exchange import outline
from listbuilder.exchange.draft import Draft, Item
from listbuilder.exchange.mapping import given, head_keys, item_keys
from listbuilder.exchange.placing import place
from listbuilder.exchange.shortening import READABLE, shortened
from listbuilder.exchange.text_lines import (
    harmless,
    item_lines,
    note_lines,
    notes_in,
    unlabelled,
    unsaid,
)
from listbuilder.exchange.text_reading import header_keys
from listbuilder.game.game import Game
from listbuilder.roster.model import Roster


def write(roster: Roster, judge: Judge | None) -> str:
    """The labels are part of the format, so they are not translated."""
    game = judge.game if judge else None
    draft = shortened(roster, judge, READABLE)
    total = outline.amounts(judge.verdict(roster).totals, word=str) if judge else ""
    lines: list[str] = []
    for force, depth in outline.forces(draft.forces):
        about = list(_force_lines(force, depth, game))
        lines += ["", *about] if lines else _header(draft.head, about, total, game)
        for heading, items in (outline.grouped(force, game) or {outline.OTHER: []}).items():
            lines += ["", f"== {harmless(heading)} =="]
            for item in items:
                lines += item_lines(item, outline.price(item, game, word=str))
    return "\n".join(lines) + "\n"


def _header(head: Roster, about_force: list[str], total: str, game: Game | None) -> list[str]:
    title = unlabelled(head.name)
    lines = [f"Game: {harmless(game.system.name if game else head.game)}", *about_force]
    if head.limit is not None:
        lines.append(f"Limit: {figure(head.limit)}")
    names = {option.id: option.name for option in game.system.options} if game else {}
    options = {names.get(key, key): value for key, value in head.options.items()}
    for name, value in options.items():
        shown = value if isinstance(value, str) else "yes" if value else "no"
        lines.append(f"Option: {harmless(name)} = {harmless(shown)}")
    if head.tags:
        lines.append(f"Tags: {harmless(', '.join(head.tags))}")
    if total:
        lines.append(f"Total: {total}")
    notes = note_lines(head.notes)
    said = header_keys(lines) | {"name": title, "notes": notes_in(notes)}
    meant = head_keys(replace(head, options=options, game=said["game"] if game else head.game))
    if game and game.system.community:
        meant["game"] = head.game
    if more := unsaid(meant, said):
        notes.append(f"More:{more}")
    return [*filter(None, [title]), *lines, *notes]


def _force_lines(force: Item, depth: int, game: Game | None) -> Iterator[str]:
    said: dict[str, Any] = {"faction": harmless(force.faction) or "?", "name": harmless(force.name)}
    meant = item_keys(replace(force, items=()))
    if game:
        bare = Item(force.name, faction=force.faction, exact=True)
        read = place(Draft(Roster("", ()), (bare,)), game).picks[0]
        if (read.entry, read.faction) == (force.id, force.faction_id):
            meant = {key: value for key, value in meant.items() if key not in ("id", "faction-id")}
    yield f"{'+' * depth}Faction: {said['faction']}{unsaid(meant, given(said))}"
    if said["name"]:
        yield f"Format: {said['name']}"
