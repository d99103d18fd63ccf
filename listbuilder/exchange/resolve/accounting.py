"""The last step of resolving: doubts for unread lines, and remarks on totals and notes."""

import re
from collections.abc import Iterable, Mapping

from listbuilder.engine.judge import Judge
from listbuilder.engine.wording import figure
from listbuilder.exchange.account import Account, Became, Line, with_doubts
from listbuilder.exchange.resolve.unit_names import UnitNames
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import Doubt, Roster

_ENDS_IN_A_PRICE = re.compile(r"[-–—:(\[] ?\d{1,6} ?(?:pts?|points?)[)\]]?$", re.I)
_TIMES = re.compile(r"[x×] ?\d+|\d+ ?(?:[x×]|models?|units?)", re.I)


def mark_passed_over(
    account: Account, names: UnitNames, phrases: Iterable[tuple[int, str]]
) -> None:
    """A line is not read if words in it that were passed over name a unit or a number of them."""
    for line, words in phrases:
        if words and (names.is_unit_line(words) or _TIMES.fullmatch(words)):
            account.mark(line, "unread")


def closed(account: Account, roster: Roster, game: Game | None) -> tuple[Roster, tuple[Line, ...]]:
    """The list with a doubt for each line that was not read, and what every line became."""
    names = UnitNames(roster, game) if game else None
    for number, words in account.free_text:
        if names and names.is_unit_line(words):
            account.mark(number, "unread")
    lines = tuple(Line(text, _checked(account, n, names)) for n, text in account.lines.items())
    doubts = [Doubt("unread", line.text) for line in lines if line.became == "unread"]
    doubts += [Doubt("contradiction", account.lines[n]) for n in sorted(account.contradictions)]
    return with_doubts(roster, doubts), lines


def error_count(judge: Judge, roster: Roster, fault: str) -> int:
    return sum(problem.fault == fault for problem in judge.assess(roster).errors)


def misses(roster: Roster) -> int:
    """Its doubts and unmatched names. Of two readings of a text, that with fewer is likelier."""
    return len(roster.doubts) + sum(not pick.entry for _, pick in edits.walk(roster))


def on_totals(stated: Mapping[str, Number], roster: Roster, judge: Judge) -> list[str]:
    """A sentence for each total, by the id of its cost, that the data does not agree with."""
    ours = judge.assess(roster).totals
    names = {cost.id: cost.name for cost in judge.game.system.costs if cost.name in ours}
    return [
        tr(
            "The list gave its total as {theirs} {cost}; with this data it is {ours}.",
            theirs=figure(amount),
            ours=figure(ours[names[id]]),
            cost=term(names[id].strip()),
        )
        for id, amount in stated.items()
        if id in names and figure(amount) != figure(ours[names[id]])
    ]


def on_points(stated: int | None, roster: Roster, judge: Judge) -> list[str]:
    """For a total that names no cost, and so means the first that the list shows."""
    first = next(iter(judge.assess(roster).totals), None)
    ids = [cost.id for cost in judge.game.system.costs if cost.name == first]
    return [] if stated is None else on_totals(dict.fromkeys(ids[:1], stated), roster, judge)


def on_guesses(size: object, needed: Iterable[str]) -> list[str]:
    """On the size that was chosen for a text that names none, and on what its units need."""
    sized = [tr("The text names no size, so {size} was chosen.", size=size)] if size else []
    return sized + [tr("{choice} was chosen, as some units need it.", choice=e) for e in needed]


def on_notes(notes: list[str]) -> list[str]:
    return [tr("Kept in the list’s notes: {line}", line=line) for line in notes]


def _checked(account: Account, number: int, names: UnitNames | None) -> Became:
    text, became = account.lines[number], account.became.get(number, "unread")
    if names is None:
        return became
    above = (line for n, line in account.lines.items() if n < number)
    if became == "aside":
        suspect = names.mentions(text) or names.is_unit_line(text) or _is_priced(text)
    elif became == "summary":
        suspect = names.mentions_another(text)
    elif became == "heading":
        suspect = names.is_unit_line(text)
    elif became == "title" and any(line[0] not in "#+" for line in above):
        # A line above it may be the true title.
        suspect = names.mentions(text) or names.is_unit_line(text)
    elif became == "title":
        # Players name a list after its leader, but without a number or a price.
        is_counted = _is_priced(text) or text.lstrip("-•* ")[:1].isdigit()
        suspect = names.is_unit_line(text) and (is_counted or names.mentions_another(text))
    else:
        suspect = False
    return "unread" if suspect else became


def _is_priced(text: str) -> bool:
    return _ENDS_IN_A_PRICE.search(text[-30:]) is not None
