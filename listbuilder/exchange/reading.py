"""The way in for whatever a user opens or pastes: bytes to drafts, and each draft to a roster."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.engine.unit_edits import identified_with_ties
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account, Line, with_doubts
from listbuilder.exchange.compare import rows_by_heading
from listbuilder.exchange.draft import (
    AnyDraft,
    FileDraft,
    GroupedDraft,
    Imported,
    LooseDraft,
    MarkdownDraft,
    RosterDraft,
    TableDraft,
    TextDraft,
)
from listbuilder.exchange.formats import listfile, registry
from listbuilder.exchange.formats.text.signature import says_illegal
from listbuilder.exchange.resolve.lookup import installed_game, named_game
from listbuilder.exchange.resolve.own_forms import resolve_file, resolve_text
from listbuilder.exchange.resolve.rosz import resolve_roster
from listbuilder.exchange.resolve.table import resolve_table
from listbuilder.exchange.size_limits import check_length
from listbuilder.exchange.verdict.unknown_keys import unknown_keys
from listbuilder.files import reading_from
from listbuilder.game.names import name_key
from listbuilder.roster.identity import every_pick, identified, tie_targets
from listbuilder.roster.model import Doubt, Roster

MOST_FILE_BYTES = 64_000_000


def read_lists(content: bytes, catalogue: Catalogue) -> tuple[Imported, ...]:
    """At least one list, or a `Refusal`."""
    check_length(content, MOST_FILE_BYTES)
    form, drafts = registry.drafts_in(content)
    lists = (_resolved(draft, catalogue) for draft in drafts)
    return tuple(replace(each, roster=_keyed(each.roster, catalogue), form=form) for each in lists)


def read_file(path: Path) -> bytes:
    """Stops just past the size limit, so that a huge file is refused quickly."""
    with reading_from(path), path.open("rb") as file:
        return file.read(min(path.stat().st_size or MOST_FILE_BYTES, MOST_FILE_BYTES) + 1)


def open_list(path: Path, catalogue: Catalogue) -> Roster:
    """The first list in a file."""
    return read_lists(read_file(path), catalogue)[0].roster


def form_in(file: Path) -> str:
    """As `registry.form_of` gives it, if the file holds a list, however damaged."""
    suffix = file.suffix.lower()
    with suppress(Refusal):
        return registry.form_of(read_file(file), suffix)
    return {listfile.SUFFIX: "roster", ".ros": "rosz", ".rosz": "rosz"}.get(suffix, "")


def _resolved(draft: AnyDraft, catalogue: Catalogue) -> Imported:
    match draft:
        case FileDraft():
            return _with_unknown_keys(resolve_file(draft, catalogue), catalogue)
        case TextDraft():
            _check_contents(draft, catalogue)
            return resolve_text(draft, catalogue)
        case RosterDraft():
            return resolve_roster(draft, catalogue)
        case TableDraft():
            return resolve_table(draft, catalogue)
        case LooseDraft():  # Loaded on first use, to keep it out of the launch.
            from listbuilder.exchange.resolve.loose.resolving import resolve_loose

            return _as_signed(resolve_loose(draft, catalogue), catalogue)
        case MarkdownDraft():
            from listbuilder.exchange.from_markdown.resolving import resolve_markdown

            return resolve_markdown(draft, catalogue)
        case GroupedDraft():
            from listbuilder.exchange.resolve.grouped.resolving import resolve_grouped

            return _as_signed(resolve_grouped(draft, catalogue), catalogue)


def _as_signed(imported: Imported, catalogue: Catalogue) -> Imported:
    """A list that was exported as illegal is not legal just because reading has filled its gaps."""
    roster, lines = imported.roster, [e.text for e in imported.account if says_illegal(e.text)]
    if not lines or Judge(catalogue.game_for(roster)).assess(_keyed(roster, catalogue)).errors:
        return imported
    return replace(imported, roster=with_doubts(roster, [Doubt("contradiction", lines[0])]))


def _keyed(roster: Roster, catalogue: Catalogue) -> Roster:
    game = installed_game(catalogue, roster) if tie_targets(every_pick(roster)) else None
    return identified_with_ties(Judge(game), roster) if game else identified(roster)


def _with_unknown_keys(imported: Imported, catalogue: Catalogue) -> Imported:
    """Adds the list's unknown keys to the account, as unread lines."""
    roster = imported.roster
    doubts = (
        unknown_keys(roster, catalogue.game_for(roster)) if named_game(catalogue, roster) else ()
    )
    return replace(imported, account=(*(Line(d.text, "unread") for d in doubts), *imported.account))


def _check_contents(draft: TextDraft, catalogue: Catalogue) -> None:
    """A row in the contents of our web page is a summary only if the page's code has it too."""
    account = draft.account
    if rows := [number for number, became in account.became.items() if became == "summary"]:
        roster = resolve_text(replace(draft, account=Account()), catalogue).roster
        game = installed_game(catalogue, roster)
        groups = rows_by_heading(roster, Judge(game)).values() if game else ()
        titles = Counter(name_key(row.title) for group in groups for row in group)
        for number in rows:
            titles[key := name_key(account.lines[number])] -= 1
            account.mark(number, "summary" if titles[key] >= 0 else "aside")
