"""Writes Markdown. What plain text has in braces is in comments, which a page does not show."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from listbuilder.exchange.draft import ForceOutline, Item
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.markdown import marks
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.formats.text.plain import writing as plain
from listbuilder.exchange.formats.text.plain.items import item_lines, split_braces
from listbuilder.exchange.listfile_keys import non_empty
from listbuilder.language import in_every_language, term, tr
from listbuilder.roster.model import Roster

_LIKE_A_COUNT = re.compile(r"\d+ ×")


class Heading(NamedTuple):
    facts: Sequence[str]
    remarks: Sequence[str]
    header: plain.TextHeader
    unsaid_options: dict[str, bool | str]
    """Those that cannot be told from the facts, such as one that is set to its default."""


def write(
    head: Roster, forces: list[ForceOutline], heading: Heading, switches: list[list[Item]]
) -> str:
    """`switches` has each force's switches of the catalogue, which are not shown."""
    facts = marks.BETWEEN_FACTS.join(map(_text, heading.facts))
    blocks = [f"# {_text(head.name) or _text(tr('Unnamed list'))}", facts]
    if head.player.strip():
        blocks.append(_text(tr("Player: {name}", name=head.player)))
    if head.tags:
        blocks.append(_text(f"{tr('Tags')}: {', '.join(head.tags)}"))
    blocks.append("\n".join(f"- {_text(remark)}" for remark in heading.remarks))
    blocks.append("\n".join(_quoted(head.notes, "")))
    hidden = [f"{marks.MORE} {yaml_form.inline(more)}"] if (more := _more(head, heading)) else []
    level = "###" if len(forces) > 1 else "##"
    for (force, depth, groups), own in zip(forces, switches, strict=True):
        if len(forces) > 1:
            blocks.append(f"## {_text(force.faction)} · {_text(term(force.name))}")
        for title, units in groups:
            blocks.append(f"{level} {_text(title)}")
            lines = (line for item, price in units for line in _lines(item, price, 0))
            blocks.append("\n".join(lines))
        braces = split_braces(next(plain.force_lines(force, depth)))[1]
        if braces or depth:
            hidden.append(
                f"{marks.FORCE} {'+' * depth}{yaml_form.inline(braces) if braces else ''}"
            )
        hidden += (f"{marks.SWITCH} {line}" for item in own for line in item_lines(item, ""))
        blocks.append("\n".join(map(marks.comment, hidden)))
        hidden = []
    return "\n\n".join(filter(None, blocks)) + "\n"


def _more(head: Roster, heading: Heading) -> dict[str, Any]:
    last = plain.header_lines(replace(head, limit=None, options={}), [], heading.header)[-1]
    more = split_braces(last)[1] if last.startswith(marks.MORE) else {}
    if tidy(head.name) in in_every_language("Unnamed list"):
        more["name"] = head.name
    unsaid = non_empty({"limit": head.limit, "options": heading.unsaid_options})
    return more | unsaid | _exact(head.notes)


def _lines(item: Item, price: str, depth: int) -> Iterator[str]:
    name = _text(item.name) or "?"
    if not depth:
        name = f"**{name}**"
    elif item.slot and not item.exact:
        name = f"{_text(term(item.slot))}: {name}"
    has_count = item.count > 1 or _LIKE_A_COUNT.match(name)
    # A reader takes the first such quote mark for the start of a nickname.
    words = [f"{item.count} ×" if has_count else "", name.replace("“", "&ldquo;")]
    words += [f"“{_text(item.nickname)}”" if item.nickname else "", price and f"({_text(price)})"]
    if braces := split_braces(next(item_lines(item, price, depth)))[1] | _exact(item.notes):
        words.append(marks.comment(yaml_form.inline(braces)))
    indent = "  " * depth
    yield f"{indent}- {' '.join(filter(None, words))}"
    yield from _quoted(item.notes, indent + "  ")
    for part in item.items:
        yield from _lines(part, "", depth + 1)


def _exact(notes: str) -> dict[str, str]:
    """Notes whose spacing the quoted lines lose."""
    return {} if notes == "\n".join(map(tidy, notes.splitlines())) else {"notes": notes}


def _quoted(notes: str, indent: str) -> Iterator[str]:
    return (f"{indent}> {_text(line)}  " for line in notes.splitlines())


def _text(text: str) -> str:
    return marks.escaped(tidy(text))
