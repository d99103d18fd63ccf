"""A doubt in words, and the edits that settle it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.excerpts import excerpt
from listbuilder.exchange import saving
from listbuilder.exchange.formats import yaml_form
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import Doubt, Roster

_LONGEST_QUOTED = 90
_ABOUT_THE_DATA = ("corrected", "filled", "pinned", "agreed")


class Settlement(NamedTuple):
    label: str
    edit: Callable[[Roster], Roster]
    """It may raise a `Refusal`."""


def rule_of(doubt: Doubt) -> str:
    """The rule id that `check --json` reports."""
    if doubt.kind == "empty":
        return "empty"
    if doubt.kind == "ban":
        return "event"
    return "as-published" if doubt.kind in _ABOUT_THE_DATA else "remark"


def doubt_sentence(doubt: Doubt) -> str:
    """Why the list is unconfirmed, and what would settle it."""
    text, other = excerpt(doubt.text, _LONGEST_QUOTED), excerpt(doubt.other, _LONGEST_QUOTED)
    match doubt.kind:
        case "unread" if not text:
            return tr("Something that was sent with this list was not read.")
        case "unread":
            return tr(
                "“{line}” was not read. Add what it asks for, then make it a note.", line=text
            )
        case "contradiction":
            return tr("“{line}” contradicts the rest. Correct it, or confirm the list.", line=text)
        case "other-id":
            return tr(
                "“{name}” has the id of {other}, and was judged by its name. "
                "Confirm that, or replace it.",
                name=text,
                other=other,
            )
        case "renamed":
            return tr(
                "This data has no “{name}”; its id is that of {other}, as which it was judged. "
                "Confirm that, or replace it.",
                name=text,
                other=other,
            )
        case "guessed":
            return tr(
                "{choice} was chosen, as some units need it. Confirm that, or choose another.",
                choice=text,
            )
        case "empty":
            return tr("The list has no units yet.")
        case "limit":
            return tr(
                "The list sets a limit, but {format} has none. Choose another format, or confirm "
                "this one.",
                format=term(text),
            )
        case "corrected":
            return tr(
                "Without its corrections, on the data as published ({version}), this list is not "
                "legal. Agree on the corrections with your opponent, or revert them.",
                version=text,
            )
        case "filled":
            return tr(
                "The data as published ({version}) lacks a figure that this list’s corrections "
                "supply. Agree on the corrections with your opponent.",
                version=text,
            )
        case "pinned":
            return tr(
                "This list is pinned to other data. On the data as published ({version}) it is "
                "not legal. Agree on the version with your opponent, or remove the pin.",
                version=text,
            )
        case "agreed":
            return tr(
                "This list is legal only on the data that its event agreed on, not on the data as "
                "published ({version}). Checking it with the event’s file confirms it.",
                version=text,
            )
        case "ban":
            return tr(
                "The event bans “{name}”, but nothing in this game has that name. Correct the "
                "event’s terms.",
                name=text,
            )
    if other:
        return tr("The key “{key}” was not read. Did you mean “{other}”?", key=text, other=other)
    return tr("The key “{key}” was not read. Correct it, or make it a note.", key=text)


def settlements(doubt: Doubt, catalogue: Catalogue) -> list[Settlement]:
    if doubt.kind in (*_ABOUT_THE_DATA, "empty"):
        return []
    if doubt.kind == "limit":
        return [Settlement(tr("Confirm"), partial(replace, limit=None))]
    if doubt.kind not in ("unread", "key", "option", "cost"):
        return [Settlement(tr("Confirm"), partial(_without, doubt))]
    note = Settlement(tr("Make it a note"), partial(_as_note, doubt))
    if not doubt.other:
        return [note]
    label = tr("Read it as “{key}”", key=doubt.other)
    return [Settlement(label, partial(_with_key_corrected, doubt, catalogue)), note]


def _without(doubt: Doubt, roster: Roster) -> Roster:
    return replace(roster, doubts=tuple(each for each in roster.doubts if each != doubt))


def without_key(doubt: Doubt, roster: Roster) -> tuple[Roster, Any]:
    """The list without the key, and the key's value."""
    owner = edits.at(roster, doubt.path) if doubt.path else roster
    held: dict[str, dict[str, Any]] = {"option": roster.options, "cost": dict(roster.cost_limits)}
    keys = dict(held.get(doubt.kind, owner.extra))
    value = keys.pop(doubt.text, None)
    if doubt.kind == "option":
        return replace(roster, options=keys), value
    if doubt.kind == "cost":
        return replace(roster, cost_limits=tuple(keys.items())), value
    if doubt.path:
        return edits.change(roster, doubt.path, extra=keys), value
    return replace(roster, extra=keys), value


def _as_note(doubt: Doubt, roster: Roster) -> Roster:
    if doubt.kind == "unread":
        roster, note = _without(doubt, roster), doubt.text
    else:
        roster, value = without_key(doubt, roster)
        note = yaml_form.inline({doubt.text: value})[1:-1]
    if unit := edits.unit_of(roster, doubt.path):
        return edits.change(roster, unit, notes=f"{edits.at(roster, unit).notes}\n{note}".lstrip())
    return replace(roster, notes=f"{roster.notes}\n{note}".lstrip())


def _with_key_corrected(doubt: Doubt, catalogue: Catalogue, roster: Roster) -> Roster:
    """The list as it would have been read, had the key been spelt right."""
    roster, value = without_key(doubt, roster)
    marker = f"{doubt.other} (respelt)"
    if doubt.kind == "option":
        roster = replace(roster, options=roster.options | {doubt.other: value})
    elif doubt.path:
        extra = edits.at(roster, doubt.path).extra | {marker: value}
        roster = edits.change(roster, doubt.path, extra=extra)
    else:
        roster = replace(roster, extra=roster.extra | {marker: value})
    keys = saving.as_mapping(roster, Judge(catalogue.game_for(roster)))
    return saving.from_mapping(_merged(keys, marker, doubt.other), catalogue)


def _merged(keys: Any, marker: str, key: str) -> Any:
    """Renames each `marker` key to `key`. Lists and notes are joined; other values replaced."""
    if isinstance(keys, list):
        return [_merged(each, marker, key) for each in keys]
    if not isinstance(keys, dict):
        return keys
    merged = {name: _merged(value, marker, key) for name, value in keys.items() if name != marker}
    if marker in keys:
        had, new = merged.get(key), keys[marker]
        if isinstance(had, list):
            new = had + (new if isinstance(new, list) else [new])
        elif key == "notes" and had:
            new = f"{had}\n{new}"
        merged[key] = new
        if key == "format":
            merged.pop("format-id", None)
    return merged
