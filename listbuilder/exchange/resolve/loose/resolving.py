"""The steps from a loose draft to a roster: its army, its set-up, its units, its account."""

from copy import deepcopy

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.engine.wording import figure
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.draft import Imported, LooseDraft, Phrase, PricedBlock
from listbuilder.exchange.drafting import item_of
from listbuilder.exchange.resolve.accounting import closed, misses, on_guesses, on_notes, on_points
from listbuilder.exchange.resolve.loose import accounting, setup
from listbuilder.exchange.resolve.loose.armies import GameFaction, armies, is_foreign, which_army
from listbuilder.exchange.resolve.loose.attaching import joinings, with_ties
from listbuilder.exchange.resolve.loose.translating import in_english, translated
from listbuilder.exchange.resolve.loose.typed_lines import sorted_out
from listbuilder.exchange.resolve.loose.units import MOST_UNITS, UnitAdder
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.exchange.resolve.rematching import rematched
from listbuilder.exchange.resolve.unit_names import UnitNames
from listbuilder.exchange.size_limits import check_size
from listbuilder.game.app_words import app_words
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import Roster

MOST_DETAILS = 200
_SIZE_STEP = 250


def resolve_loose(draft: LooseDraft, catalogue: Catalogue) -> Imported:
    found, is_named = armies(draft, catalogue)
    if not found[1:]:
        return _read(draft, found[0])
    # Two editions may know the same units. The one that the text disagrees with least wins.
    readings = {army: _read(draft, army) for army in found}
    faults = {army: _disagreements(each.roster, army) for army, each in readings.items()}
    best = [army for army in found if faults[army] == min(faults.values())]
    if best[1:] and (draft.is_typed or not is_named):
        raise which_army(best)
    return readings[best[0]]


def _disagreements(roster: Roster, army: GameFaction) -> tuple[int, int]:
    return misses(roster), len(since_saved(roster, Judge(army.game)))


def _read(draft: LooseDraft, army: GameFaction) -> Imported:
    game, judge = army.game, Judge(army.game)
    roster = setup.new_list(judge, army.faction, [])
    sizes = setup.sizes(judge, roster)
    if draft.is_typed:
        draft = sorted_out(draft, army, sizes | set(map(key, accounting.headings(army, ()))))
    _check_size(draft)
    draft = translated(draft, game.system)
    account = deepcopy(draft.account)  # A draft is tried on several games.
    title, size, blocks = _title_size_and_units(draft, army, sizes)
    if size:
        draft.facts.append(Phrase(in_english(size.name, game.system), size.line))
    blocks, joined = joinings(draft, blocks, app_words(game.system).attaching, account)
    total = draft.total or (title.points if title else None)
    limit = draft.limit or (size.points if size else None)
    if draft.is_typed and total and not (limit or draft.total or total % _SIZE_STEP):
        total, limit = None, total  # People put the size after the title, and a total at the end.
    facts = [fact.text for fact in draft.facts]
    roster = setup.with_choices(judge, setup.new_list(judge, army.faction, facts), facts)
    if title and " - " in title.name:
        roster = setup.with_choices(judge, roster, [title.name.partition(" - ")[2]], keep=True)
    has_format = any(setup.is_made_of(fact, {key(roster.picks[0].name)}) for fact in facts)
    stated = limit or total or sum(block.points or 0 for block in blocks)
    roster, guessed = setup.with_size(judge, roster, stated) if stated else (roster, "")
    adder = UnitAdder(judge, army.units, is_typed=draft.is_typed)
    for block in blocks:
        roster = adder.add(roster, block)
    if not stated:
        priced = judge.assess(roster).costs.get(game.currency, 0)
        roster, guessed = setup.with_size(judge, roster, priced)
    if not (has_format or game.system.optional_limit):
        roster = setup.with_best_format(judge, roster, limit)
    roster = _with_limit(judge, roster, limit, is_named=has_format, is_guessed=bool(guessed))
    roster, needed = setup.with_needed_choices(judge, roster)
    roster = setup.with_only_choices(judge, roster)
    check_size(tuple(map(item_of, roster.picks)))
    if not all(pick.entry for _, pick in edits.units(roster)):
        roster = rematched(roster, game)

    names = UnitNames(roster, game)
    accounting.mark_units(account, names, blocks, adder.passed_over)
    accounting.mark_headings(account, names, draft, army)
    accounting.mark_facts(account, draft, army, roster, judge)
    roster = with_ties(judge, roster, joined, adder.paths, account)
    for number in adder.overruled:
        account.contradicts_itself(number)
    if size and (guessed or not size.name):
        account.mark(size.line, "title" if names.mentions(size.name) else "setting")
    name = _name(draft, title, blocks, account)
    if names.is_unit_line(draft.name) and names.mentions_another(draft.name):
        account.mark(draft.named_at, "unread")
    if title and not draft.name:
        name = _without_choices(name, accounting.decided_names(roster, army, judge))
    roster, lines = closed(account, roster, game)
    notes = [
        line.text for line in lines if line.became == "aside" and line.text not in draft.boilerplate
    ]
    roster = replace(roster, name=name, player=draft.player, notes="\n".join(notes))
    remarks = [*on_notes(notes), *on_guesses("" if limit else guessed, needed)]
    remarks += _on_other_armies(roster, army)
    remarks += [*adder.remarks, *on_points(total or None, roster, judge)]
    return Imported(roster, remarks=tuple(remarks), account=lines)


def _on_other_armies(roster: Roster, army: GameFaction) -> list[str]:
    names = dict.fromkeys(u.name for _, u in edits.units(roster) if is_foreign(u.name, army))
    said = tr(
        "The text was read as a list of {faction}, but these are of other armies: {units}.",
        faction=army.faction.name,
        units=", ".join(names),
    )
    return [said] if names else []


def _check_size(draft: LooseDraft) -> None:
    if len(draft.blocks) > MOST_UNITS:
        raise Refusal(tr("This list has more than {most} units.", most=MOST_UNITS))
    if any(len(block.details) > MOST_DETAILS for block in draft.blocks):
        raise Refusal(tr("A unit in this list has more than {most} lines.", most=MOST_DETAILS))


def _with_limit(
    judge: Judge, roster: Roster, limit: int | None, *, is_named: bool, is_guessed: bool
) -> Roster:
    chosen = setup.chosen_size(judge, roster)
    agreed = chosen or judge.agreed_limit(roster)
    if limit:
        return roster if agreed == limit else replace(roster, limit=limit)
    if not is_guessed and (is_named or chosen):
        return roster
    if agreed is not None:
        return replace(roster, inferred_size=figure(agreed))
    is_one_of_several = judge.game.system.formats[1:] and not judge.game.system.optional_limit
    return replace(roster, inferred_size=roster.format if is_one_of_several else "")


def _title_size_and_units(
    draft: LooseDraft, army: GameFaction, sizes: set[str]
) -> tuple[PricedBlock | None, PricedBlock | None, list[PricedBlock]]:
    """The title and the size are priced like units, but come first and have nothing under them."""
    blocks, heads = list(draft.blocks), draft.heads[:2]
    while not draft.is_typed and len(heads) < 2 and len(blocks) > 1 and blocks[0].is_bare:
        first, rest = blocks[0].points or 0, [block.points or 0 for block in blocks[1:]]
        is_sum = len(rest) > 1 and first in (sum(rest), sum(rest[1:]), draft.total)
        stands_out = bool(draft.facts) or first > sum(rest[1:] or rest) * 0.6
        if not (is_sum or (stands_out and not army.units.named(blocks[0].name))):
            break
        heads.append(blocks.pop(0))
    if len(heads) == 1:
        name = in_english(heads[0].name, army.game.system)
        if key(name) in sizes or (draft.is_typed and not name):
            return None, heads[0], blocks
    return (heads[0] if heads else None), (heads[1] if len(heads) > 1 else None), blocks


def _name(
    draft: LooseDraft, title: PricedBlock | None, units: list[PricedBlock], account: Account
) -> str:
    """The list's name. This marks its lines, of which there may be several."""
    unused = [fact for fact in draft.facts if fact.line not in account.became]
    if title and draft.name:
        account.mark(title.line, "aside")
    elif title:
        is_sum = title.points == sum(unit.points or 0 for unit in units)
        account.mark(title.line, "setting" if is_sum else "title")
        above = [f for f in unused if f.line < title.line and account.lines[f.line] == f.text]
        for fact in above:
            account.mark(fact.line, "aside")
        if above and not title.name:  # It ends in a line break, so the total stands alone.
            account.mark(above[0].line, "title")
            return above[0].text
        return title.name
    elif not draft.name and unused and unused[0] == draft.facts[0] and ": " not in unused[0].text:
        text, line = unused[0]
        if all(line < unit.line for unit in units):
            account.mark(line, "title")
            return text
    return draft.name


def _without_choices(title: str, decided: list[str]) -> str:
    """Some apps put the faction and the detachment before or after the list's name."""
    pieces, keys = title.split(" - "), set(map(key, decided))
    own = [not setup.is_made_of(piece, keys) for piece in pieces]
    if not pieces[1:]:
        return title
    if own[-1]:
        start = max((index + 1 for index, is_own in enumerate(own) if not is_own), default=0)
        return " - ".join(pieces[start:])
    return " - ".join(pieces[: own.index(False)])
