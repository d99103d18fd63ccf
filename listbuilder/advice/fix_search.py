"""The best fixes for a problem. Each has been tried: it cures the problem and adds no error."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from math import ceil

from msgspec.structs import replace

from listbuilder.advice import fixes, outcomes, remove_fixes
from listbuilder.advice.add_fixes import AddFixes
from listbuilder.advice.candidates import units_on_offer
from listbuilder.advice.fixes import Edit, Fix, UntriedFix
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Problem
from listbuilder.engine.wording import figure
from listbuilder.game.logic import ANY
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import Roster

_MOST_FIXES = 2
_LONGEST_MENU = 24
_MOST_TRIALS = 140


def search(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Fix | None]:
    """Yields None after each trial, so that the caller can pause. It may use the judge then."""
    if problem.fault in ("room", "unread"):
        return
    found = 0
    for group in _untried_fixes(judge, roster, problem):
        for attempt in group:
            if fix := (yield from _tried(judge, roster, problem, attempt)):
                found += 1
                yield fix
                break
        if found == _MOST_FIXES:
            return


def _untried_fixes(
    judge: Judge, roster: Roster, problem: Problem
) -> Iterator[Iterable[UntriedFix]]:
    """Groups of fixes, in order of preference. Of each group, the first that works is offered."""
    about = (judge, roster, problem)
    adding = AddFixes(*about)
    if problem.fault == "unsourced":
        # The choice is not at fault, so nothing is offered that would take it away.
        yield [UntriedFix(adding.payments)]
        return
    yield chain(adding.additions(), adding.exchanges())
    respelling = UntriedFix(partial(remove_fixes.respellings, *about))
    if problem.place:
        yield [respelling, UntriedFix(partial(remove_fixes.swaps, *about))]
    else:
        yield [respelling]
        yield [UntriedFix(partial(_settings, *about))]
    yield _removals(*about, adding)
    yield [UntriedFix(partial(_larger_game, *about))]


def _removals(
    judge: Judge, roster: Roster, problem: Problem, adding: AddFixes
) -> Iterator[UntriedFix]:
    about = (judge, roster, problem)
    named = problem.place or (problem.limit and not problem.limit.count.of and not problem.slot)
    menu = "" if named else fixes.remove_one(problem, judge.game)
    yield UntriedFix(partial(remove_fixes.keeping_on_one, *about))
    yield UntriedFix(partial(remove_fixes.removals, *about), menu)
    yield UntriedFix(partial(remove_fixes.several_removals, *about))
    for path in remove_fixes.culprits(*about)[:1]:
        if edits.unit_of(roster, path) == path:
            unit, offered = judge.built(roster, path), units_on_offer(judge, roster, path)
            alike = [each for each in offered if each.offer.entry.heading == unit.heading]
            menu = tr("Swap {old} for…", old=unit.name)
            yield UntriedFix(partial(adding.in_exchange, path, alike), menu)
            yield UntriedFix(partial(adding.in_place_of_copies, path))


def _tried(
    judge: Judge, roster: Roster, problem: Problem, attempt: UntriedFix
) -> Generator[None, None, Fix | None]:
    before = judge.assess(roster)
    working: dict[str, Edit] = {}
    untried = iter(attempt.edits())
    for edit in islice(untried, _MOST_TRIALS):
        fresh = edit and edit.label not in working
        if edit and fresh and outcomes.cures(problem, before, judge.assess(edit.roster)):
            working[edit.label] = edit
            if not attempt.menu or len(working) == _LONGEST_MENU:
                break
        yield None
    found = tuple(working.values())
    if len(found) > 1:
        return Fix(attempt.menu, found, partial=any(True for _ in untried))
    return Fix(found[0].label, found) if found else None


def _settings(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit]:
    for option in judge.game.system.options:
        if problem.fault == "too-few" and not option.choices:
            continue  # Counting more things does not supply what is lacking.
        name, now = term(option.name), roster.options.get(option.id, option.default)
        labels: dict[bool | str, str] = {
            each: tr("Set {option} to {value}", option=name, value=term(each))
            for each in option.choices
        } or {
            True: term(option.fix) if option.fix else tr("Turn on “{option}”", option=name),
            False: tr("Turn off “{option}”", option=name),
        }
        for value, label in labels.items():
            if value != now:
                yield Edit(label, replace(roster, options=roster.options | {option.id: value}))


def _larger_game(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit]:
    """Raises the agreed size, smallest first. It comes last, as both players must agree."""
    limit, game = judge.agreed_limit(roster), judge.game
    if limit and problem.fault == "too-many" and not problem.place:
        usual = {each.limit for each in game.formats(roster.faction) if each.limit}
        whole = problem.counted == ANY or not game.currency
        for size in sorted(usual | ({ceil(problem.have)} if whole else set())):
            if size > limit:
                name = term(game.system.limit_name)
                label = tr("Set {option} to {value}", option=name, value=figure(size))
                yield Edit(label, replace(roster, limit=size))
