"""The steps from a grouped draft to a roster: its army, its header, its forces, its account."""

from copy import deepcopy
from math import ceil

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.engine.wording import figure
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account
from listbuilder.exchange.draft import GroupedDraft, Imported, Phrase, WrittenOption, WrittenRow
from listbuilder.exchange.drafting import item_of
from listbuilder.exchange.resolve.accounting import (
    closed,
    error_count,
    mark_passed_over,
    misses,
    on_guesses,
    on_notes,
    on_points,
)
from listbuilder.exchange.resolve.grouped.armies import GroupedArmy, armies
from listbuilder.exchange.resolve.grouped.forces import ForceFiller, group_headed
from listbuilder.exchange.resolve.grouped.header import HeaderReader
from listbuilder.exchange.resolve.grouped.naming import is_among
from listbuilder.exchange.resolve.grouped.options import OptionTaker
from listbuilder.exchange.resolve.unit_names import UnitNames
from listbuilder.exchange.size_limits import check_size
from listbuilder.game.names import REMARK
from listbuilder.game.offers import Offer
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Doubt, Roster

MOST_ROWS = 200
MOST_OPTIONS = 500


def resolve_grouped(draft: GroupedDraft, catalogue: Catalogue) -> Imported:
    if len(draft.rows) > MOST_ROWS:
        raise Refusal(tr("This list has more than {most} units.", most=MOST_ROWS))
    if sum(len(row.options) for row in draft.rows) > MOST_OPTIONS:
        raise Refusal(tr("This list has more than {most} options.", most=MOST_OPTIONS))
    readings = []
    for army in armies(draft, catalogue):
        readings.append(imported := _read(draft, army))
        if not misses(imported.roster):
            break
    return min(readings, key=lambda each: misses(each.roster))


def _read(draft: GroupedDraft, army: GroupedArmy) -> Imported:
    judge, account = Judge(army.game), deepcopy(draft.account)
    taker = OptionTaker(judge, army.words)
    header = HeaderReader(army, judge, taker)
    title, rows = _read_header(draft, army, header, account)
    filler = ForceFiller(header.start(), army, judge, taker)
    _read_units(rows, army, filler, taker, account)
    roster, switched = _with_switches(filler.roster, army, judge)
    check_size(tuple(map(item_of, roster.picks)))
    for line in taker.overruled:
        account.contradicts_itself(line)
    _mark_around(draft, title, account)
    _mark_brackets(rows, roster, army, account)
    notes = [each.text for each in (*title[1:], *draft.afterword)]
    guessed = None if draft.limit else _size_for(draft.total, army.words.size_step)
    roster = replace(
        roster,
        name=title[0].text if title else "",
        notes="\n".join(notes),
        limit=draft.limit or guessed,
        data_version="",
    )
    if not draft.limit and (agreed := judge.agreed_limit(roster)) is not None:
        roster = replace(roster, inferred_size=figure(agreed))
    if not army.written:
        roster = replace(roster, doubts=(Doubt("guessed", army.faction.short),))
    roster, lines = closed(account, roster, army.game)
    remarks = [*on_notes(notes), *on_guesses(guessed, switched)]
    formats = army.game.formats(army.faction.id)
    if not header.format and len(formats) > 1:
        chosen = next(each.name for each in formats if each.id == roster.format)
        remarks.append(tr("The text names no format, so {format} was chosen.", format=chosen))
    remarks += [
        tr("“{written}” was taken for “{name}”.", written=written, name=name)
        for written, name in taker.respelt.items()
    ]
    remarks += on_points(draft.total, roster, judge)
    return Imported(roster, remarks=tuple(remarks), account=lines)


def _mark_around(draft: GroupedDraft, title: list[Phrase], account: Account) -> None:
    """Only a title of one line may be a unit's name, and only the list's own total its price."""
    for phrase in (*title, *draft.afterword):
        account.became.setdefault(phrase.line, "title" if title == [phrase] else "aside")
    is_total = draft.limit or draft.total == sum(row.points or 0 for row in draft.rows)
    if title and not is_total and account.became[title[-1].line] == "setting":
        account.mark(title[-1].line, "title")


def _mark_brackets(
    rows: list[WrittenRow], roster: Roster, army: GroupedArmy, account: Account
) -> None:
    """Names are matched without their brackets, which must not hide a unit or a number."""
    held = [each for _, pick in edits.walk(roster) for each in _in_brackets(pick.name)]
    written = [(row.line, row.name) for row in rows if not group_headed(row, army.words)]
    written += ((option.line, option.name) for row in rows for option in row.options)
    phrases = [
        (line, f"{each}x" if each.isdigit() else each)
        for line, name in written
        for each in _in_brackets(name)
        if not is_among(each, held)
    ]
    mark_passed_over(account, UnitNames(roster, army.game), phrases)


def _in_brackets(name: str) -> list[str]:
    return [each[1:-1] for each in REMARK.findall(name)]


def _size_for(total: int | None, step: int) -> int | None:
    return ceil(total / step) * step if total and step else None


def _read_header(
    draft: GroupedDraft, army: GroupedArmy, header: HeaderReader, account: Account
) -> tuple[list[Phrase], list[WrittenRow]]:
    """The lines of the title, and the rows that are no part of the header."""
    title, rest = list(draft.title), list[WrittenRow]()
    for place, row in enumerate(draft.rows):
        is_bare = not (row.options or row.models)
        if rest:  # Players move a lore or the tactics below the units.
            is_header = is_bare and header.is_labelled(row)
        else:
            is_header = header.knows(row) or not row.role
        if header.is_summary(row):
            account.mark(row.line, "summary")
        elif group_headed(row, army.words) or not is_header:
            rest.append(_without_decisions(row, header, account) if row.role else row)
        elif header.read(row):
            account.mark(row.line, "setting")
        elif len(title) == place and is_bare and _may_be_title(row, army, account):
            title.append(Phrase(account.lines[row.line], row.line))
        for option in row.options if not rest else ():
            if header.read(WrittenRow(option.name, option.line)):
                account.mark(option.line, "setting")
    return title, rest


def _may_be_title(row: WrittenRow, army: GroupedArmy, account: Account) -> bool:
    """A title stands before the total and the army. A line that has the army is never one."""
    settings = (line for line, became in account.became.items() if became == "setting")
    is_first = all(line > row.line for line in settings)
    names_army = any(name and name in row.name for name in army.written)
    return is_first and row.points is None and not names_army


def _without_decisions(row: WrittenRow, header: HeaderReader, account: Account) -> WrittenRow:
    """Listbot writes a lore below the last unit, just as it writes that unit's options."""
    options = []
    for option in row.options:
        alone = WrittenRow(option.name, option.line)
        if header.knows(alone) and header.read(alone):
            account.mark(option.line, "setting")
        else:
            options.append(option)
    return replace(row, options=options)


def _read_units(
    rows: list[WrittenRow],
    army: GroupedArmy,
    filler: ForceFiller,
    taker: OptionTaker,
    account: Account,
) -> None:
    """A row with no price that names nothing here is left unread."""
    waiting = rows[::-1]
    while waiting:
        row = waiting.pop()
        if group := group_headed(row, army.words):
            filler.head(row, group)
            account.mark(row.line, "heading")
            waiting += (
                WrittenRow(each.name, each.line, None, each.number) for each in row.options[::-1]
            )
            continue
        offers = filler.offers_of(row)
        for each in _in_brackets(row.name) if offers else ():
            if taker.offers(offers[0], each) and not is_among(
                each, _in_brackets(offers[0].entry.name)
            ):
                row = replace(row, options=[*row.options, WrittenOption(each, None, row.line)])
        # Where bullets were lost, only the data can tell an option from a unit.
        while offers and waiting and _is_option(waiting[-1], offers[0], army, filler, taker):
            more = waiting.pop()
            options = [
                *row.options,
                WrittenOption(more.name, more.models, more.line),
                *more.options,
            ]
            row = replace(row, options=options)
        if offers or row.points is not None or row.options or filler.expects(row):
            filler.add(row)
            for line in (row.line, *(option.line for option in row.options)):
                account.mark(line, "pick")


def _is_option(
    row: WrittenRow, unit: Offer, army: GroupedArmy, filler: ForceFiller, taker: OptionTaker
) -> bool:
    """The unit's options are looked at last, since opening them all is slow."""
    is_other = row.role or filler.offers_of(row) or group_headed(row, army.words)
    return not is_other and taker.offers(unit, row.name)


def _with_switches(roster: Roster, army: GroupedArmy, judge: Judge) -> tuple[Roster, list[str]]:
    """Takes the switches without which some of its units are hidden, and names them."""

    taken, before = [], error_count(judge, roster, "hidden")
    for offer in army.game.units(army.faction.id) if before else ():
        if is_among(offer.entry.name, army.words.switches):
            tried = actions.add(judge, roster, offer, MAIN_FORCE)[0]
            if (after := error_count(judge, tried, "hidden")) < before:
                roster, before = tried, after
                taken.append(offer.entry.name)
    return roster, taken
