"""From our Markdown to a roster. What a page shows overrules its comments."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import Any

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account, Line, with_doubts
from listbuilder.exchange.draft import Imported, Item, MarkdownDraft
from listbuilder.exchange.export.shortening import offer_of
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.markdown import marks
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.formats.text.plain import reading as plain
from listbuilder.exchange.formats.text.plain.items import escaped, escaped_start, split_braces
from listbuilder.exchange.from_markdown import rewriting
from listbuilder.exchange.from_markdown.facts import Facts, in_english, read_facts
from listbuilder.exchange.listfile_keys import Keys, number_of, read_head
from listbuilder.exchange.resolve.lookup import installed_game, named_game
from listbuilder.exchange.resolve.own_forms import resolve_text
from listbuilder.exchange.resolve.placing import place
from listbuilder.exchange.resolve.unit_names import UnitNames
from listbuilder.exchange.verdict.referee import referee_for
from listbuilder.game.entries import VIEW_OPTIONS
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.language import in_every_language, tr
from listbuilder.roster.model import Doubt, Pick, Roster

_Rewritten = tuple[str, str]
"""A line as it was written, and as plain text."""


def resolve_markdown(draft: MarkdownDraft, catalogue: Catalogue) -> Imported:
    shown = [marks.unescaped(each) for each in tidy(draft.lines[1]).split(marks.BETWEEN_FACTS)]
    more = split_braces(_comment(draft.lines, marks.MORE))[1]
    game = named_game(catalogue, read_head(Keys({"game": shown[0]} | more)))
    facts = read_facts(shown, game)
    more["options"] = _options(facts, Keys(more).mapping("options"), game)
    lines = [(each, rewriting.stray_line(each)) for each in draft.before]
    lines += _rewritten(draft.lines, shown[0], facts, more, game)
    text, *others = plain.read("\n".join(line for _, line in lines))
    if others:  # A comment held a `Game:` line.
        raise Refusal(
            tr("This is not a list file, a share code or list text that Listbuilder reads.")
        )
    if game:
        switches = {n for n, (line, _) in enumerate(lines) if _comment([line], marks.SWITCH)}
        fitting = _Fitting(game, text.account, switches)
        placed = place(replace(text, forces=tuple(map(_only_forces, text.forces))), game)
        text = replace(text, forces=tuple(fitting.forces(text.forces, placed.picks)))
    imported = resolve_text(text, catalogue)
    account = _as_written(imported.account, [lines[n][0] for n in text.account.lines])
    roster = _at_size(imported.roster, facts, catalogue)
    remarks = [tidy(written) for written, line in lines[len(draft.before) + 1 :] if not line]
    return replace(imported, roster=_hiding_no_unit(roster, remarks, catalogue), account=account)


def _rewritten(
    lines: list[str], name: str, facts: Facts, more: dict[str, Any], game: Game | None
) -> Iterator[_Rewritten]:
    title, about, *rest = lines
    header = list(takewhile(lambda line: not line.lstrip().startswith(("#", "<!--")), rest))
    words = marks.unescaped(tidy(title)[2:])
    yield title, "" if words in in_every_language("Unnamed list") else escaped_start(words)
    yield about, f"Game: {escaped(name) or '?'}"
    yield about, f"Total: {facts.total}"
    yield about, f"More: {yaml_form.inline(more)}"
    yield from ((line, rewriting.header_line(line) or "") for line in header)
    formats = [each.name for each in game.system.formats] if game else []
    for heading, body in _forces(rest[len(header) :]):
        faction, format = facts.faction, facts.format
        if heading:
            faction, _, format = marks.unescaped(tidy(heading)[3:]).partition(marks.BETWEEN_FACTS)
        comment = _comment(body, marks.FORCE)
        for line in rewriting.force_lines(faction, in_english(format, formats), comment):
            yield heading or about, line
        for line in body:
            if switch := _comment([line], marks.SWITCH):
                yield from [(line, "== Other ==")] * (not switch.startswith(("-", ">")))
                yield line, switch
            elif not (_comment([line], marks.FORCE) or _comment([line], marks.MORE)):
                yield line, rewriting.body_line(line, game)


def _forces(lines: list[str]) -> list[tuple[str, list[str]]]:
    """Each with its heading, which the only force of a list lacks."""
    forces: list[tuple[str, list[str]]] = []
    for line in lines:
        if line.startswith("## ") and marks.BETWEEN_FACTS in line:
            forces.append((line, []))
        elif forces:
            forces[-1][1].append(line)
        else:
            forces.append(("", [line]))
    return forces or [("", [])]


def _comment(lines: list[str], label: str) -> str:
    """The words after the label in the first comment that has it and a line of its own."""
    comments = (
        said for shown, said in map(marks.split_comment, map(str.strip, lines)) if not shown
    )
    return next((said[len(label) :].strip() for said in comments if said.startswith(label)), "")


def _options(facts: Facts, unsaid: dict[str, Any], game: Game | None) -> dict[str, Any]:
    defaults = {option.id: option.default for option in game.system.options} if game else {}
    options = dict(unsaid)
    for id, shown in facts.options.items():
        if (options.get(id, defaults.get(id)) or False) != (shown or False):
            options[id] = shown
    return options


def _only_forces(force: Item) -> Item:
    return replace(force, items=tuple(_only_forces(e) for e in force.items if e.faction))


class _Fitting:
    """Puts slots into English, and lets no comment hold anything but a switch of the catalogue."""

    def __init__(self, game: Game, account: Account, switches: set[int]) -> None:
        self._game, self._account, self._switches = game, account, switches

    def forces(
        self, items: tuple[Item, ...], placed: tuple[Pick, ...], holder: Offer | None = None
    ) -> Iterator[Item]:
        picks = iter(placed)
        for item in items:
            if not item.faction:
                yield self._item(item, holder, is_switch=False)
            elif pick := next(picks, None):
                inner = tuple(each for each in pick.picks if each.faction)
                offer = self._game.offer(pick.faction)
                yield replace(item, items=tuple(self.forces(item.items, inner, offer)))
            else:
                yield item

    def _item(self, item: Item, holder: Offer | None, *, is_switch: bool) -> Item:
        offer = offer_of(item, holder)
        is_switch = is_switch or bool(offer and VIEW_OPTIONS in offer.tags)
        if item.line in self._switches and not is_switch:
            self._account.contradicts_itself(item.line)
        slot = item.slot
        if slot and holder:
            slot = in_english(slot, {g.entry.name: g for o in holder.options for g in o.groups})
        parts = tuple(self._item(part, offer, is_switch=is_switch) for part in item.items)
        return replace(item, slot=slot, items=parts)


def _as_written(account: tuple[Line, ...], written: list[str]) -> tuple[Line, ...]:
    """One line of Markdown may have become several."""
    lines = []
    for _, run in groupby(zip(written, account, strict=True), key=lambda pair: id(pair[0])):
        (text, first), *others = run
        is_unread = any(line.became == "unread" for _, line in others)
        lines.append(Line(tidy(text), "unread" if is_unread else first.became))
    return tuple(lines)


def _at_size(roster: Roster, facts: Facts, catalogue: Catalogue) -> Roster:
    if not (facts.limit and installed_game(catalogue, roster)):
        return roster
    judged = referee_for(roster, catalogue).verdict(roster)
    shown = number_of(facts.limit, "limit")
    has_limit = judged.game.currency or judged.limit is not None
    return replace(roster, limit=shown) if has_limit and judged.limit != shown else roster


def _hiding_no_unit(roster: Roster, remarks: list[str], catalogue: Catalogue) -> Roster:
    """Remarks on faults name units. Above a list that has no fault, such a line may be one more."""
    if not (remarks and (game := installed_game(catalogue, roster))):
        return roster
    if referee_for(roster, catalogue).verdict(roster).outcome != "legal":
        return roster
    units = filter(UnitNames(roster, game).is_unit_line, remarks)
    return with_doubts(roster, (Doubt("unread", line) for line in units))
