"""Fixes that take something out, or put something else in its place."""

from collections.abc import Iterator
from math import ceil, prod

from listbuilder.advice import candidates, fixes, outcomes
from listbuilder.advice.candidates import CandidatePick
from listbuilder.advice.fixes import Edit
from listbuilder.advice.goal import BALANCED
from listbuilder.advice.worth import Scales
from listbuilder.engine import actions, trials
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built, Problem
from listbuilder.exchange.resolve import unmatched
from listbuilder.game.logic import ANY, FORCES, Number
from listbuilder.game.names import Closeness, closest
from listbuilder.language import tr, trn
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster

_WEIGHED_IN_A_STEP = 4


def culprits(judge: Judge, roster: Roster, problem: Problem) -> list[PickPath]:
    """The picks that the problem counts, or is about. The latest come first."""
    path = problem.path
    if problem.fault != "too-many" or problem.limit is None:
        causes = {cause.name for cause in problem.causes if cause.present}
        others = [at for at, pick in edits.walk(roster) if pick.name in causes and not pick.faction]
        # A unit that lacks a part is not to blame; one that needs other units may be.
        lacking = problem.fault == "too-few" and (problem.place or not problem.subject)
        return [path, *others] if edits.unit_of(roster, path) and not lacking else []
    if problem.limit.count.field == FORCES:
        forces = [where for where, force in edits.forces(roster) if force.entry == problem.counted]
        return forces[::-1] if len(roster.picks) > 1 or len(path) > 1 else []
    field, found = candidates.cost_field(problem), []
    inner = problem.place and edits.unit_of(roster, path)
    for top in [path] if inner else dict(edits.units(roster)):
        found += _counted(judge.built(roster, top), top, problem.counted, field, not inner)
    return found[::-1] or ([path] if inner else [])


def removals(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit | None]:
    """Removals of one pick each, the smallest loss first."""
    losses = []
    for path in culprits(judge, roster, problem):
        each = _share(judge, roster, problem, path)
        needed = ceil(problem.gap / each) if problem.fault == "too-many" else None
        count = edits.at(roster, path).count
        if needed is None or needed <= count:
            losses.append(((needed or 0) * each, path, needed or count))
    for _, path, number in sorted(losses, key=lambda loss: loss[0]):
        count = edits.at(roster, path).count
        name = _title(roster, path, problem)
        if number < count or (
            problem.fault == "too-many" and name == problem.subject and problem.max
        ):
            label = trn("Remove one {name}", "Remove {n} × {name}", number, name=name)
        else:
            label = tr("Remove {name}", name=fixes.listed([name] * number))
        unit = edits.unit_of(roster, path) or ()
        select = unit if number < count or unit != path else ()
        yield Edit(label, edits.set_count(roster, path, count - number), select)


def keeping_on_one(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit | None]:
    """For an option that a list may have once, taken by several copies of a unit."""
    if (problem.fault, problem.max) != ("too-many", 1) or problem.place:
        return
    for path in culprits(judge, roster, problem):
        unit = edits.unit_of(roster, path)
        if unit and unit != path and edits.at(roster, unit).count > 1:
            apart, one = edits.split_off(roster, unit)
            label = tr("Keep {name} on just one", name=_title(roster, path, problem))
            yield Edit(label, edits.remove(apart, path), one)


def several_removals(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit | None]:
    """For when no one removal is enough: the latest picks go, one after another."""
    first, names = judge.assess(roster), list[str]()
    left: Problem | None = problem
    while left and left.fault == "too-many" and len(names) < fixes.MOST_AT_ONCE:
        paths = culprits(judge, roster, left)
        for path in [each for each in paths if left.place or len(each) == min(map(len, paths))]:
            yield None
            pick, before = edits.at(roster, path), judge.assess(roster)
            smaller = edits.set_count(roster, path, pick.count - 1)
            after = judge.assess(smaller)
            if outcomes.eases(left, before, after) and not trials.new_errors(first, after):
                break
        else:
            return
        names.append(pick.title)
        roster, left = smaller, outcomes.remaining(left, after)
    if len(set(names)) <= fixes.MOST_NAMED:
        label = tr("Remove {name}", name=fixes.listed(names))
    else:
        label = trn("Remove the latest {n}", "Remove the latest {n}", len(names))
    yield Edit(label, roster, problem.path if problem.place else (), fixes.listed(names))


def swaps(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit | None]:
    """Another option in the same slot, that keeps most of what was spent, then most damage."""
    field, found = candidates.cost_field(problem), []
    for path in culprits(judge, roster, problem):
        if edits.unit_of(roster, path) in (None, path):
            continue
        yield None
        pick = edits.at(roster, path)
        options = list(candidates.options_of(judge, roster, path[:-1]))
        own = next((each for each in options if each.option and path in each.option.paths), None)
        for other in options:
            same_slot = own and other.group and other.group is own.group
            if other is not own and (same_slot or (not own and _resembles(pick.name, other.name))):
                saved = (own.cost(field) if own else 0) - other.cost(field)
                if not field or saved * pick.count >= problem.gap:
                    found.append((saved, path, other))
    scales, worths = Scales(judge, BALANCED), []
    for _, path, other in found:
        swapped = _swapped(judge, roster, path, other).roster
        worths.append(scales.loadout(judge.built(swapped, edits.unit_of(roster, path) or path)))
        if len(worths) % _WEIGHED_IN_A_STEP == 0:
            yield None
    ranked = sorted(zip(found, worths, strict=True), key=lambda s: (-s[0][0], s[1]), reverse=True)
    for (_, path, other), _ in ranked:
        yield _swapped(judge, roster, path, other)


def respellings(judge: Judge, roster: Roster, problem: Problem) -> Iterator[Edit | None]:
    """For a unit that the data does not know, the one whose name is nearest, as it was equipped."""
    path, game = problem.path, judge.game
    if problem.fault == "unknown" and edits.unit_of(roster, path) == path:
        for offer in unmatched.nearest(roster, game, path):
            if _resembles(problem.subject, name := offer.entry.name):
                meant = edits.at(unmatched.renamed(roster, game, {path: name}), path)
                label = tr("Swap {old} for {new}", old=problem.subject, new=name)
                yield Edit(label, edits.put(roster, path, meant), path)


def _swapped(judge: Judge, roster: Roster, path: PickPath, other: CandidatePick) -> Edit:
    old = edits.at(roster, path)
    added, place = actions.add(judge, edits.remove(roster, path), other.offer, path[:-1], old.count)
    kept = edits.change(added, place, nickname=old.nickname, notes=old.notes, picture=old.picture)
    label = tr("Swap {old} for {new}", old=old.name, new=other.name)
    return Edit(label, edits.move(kept, place, path[-1]), path)


def _counted(pick: Built, path: PickPath, tag: str, field: str, itself: bool) -> list[PickPath]:
    counts = (tag == ANY or tag in pick.tags) and (not field or pick.costs.get(field, 0) > 0)
    found = [path] if counts and itself else []
    for index, part in enumerate(pick.parts):
        found += _counted(part, (*path, index), ANY if counts and field else tag, field, True)
    return found


def _share(judge: Judge, roster: Roster, problem: Problem, path: PickPath) -> Number:
    """How much of what is counted goes with one copy."""
    field = candidates.cost_field(problem)
    owners = range(len(problem.path) + 1 if problem.place else 1, len(path))
    copies = prod(edits.at(roster, path[:length]).count for length in owners)
    return copies * ((judge.built(roster, path).costs.get(field) if field else 1) or 1)


def _resembles(written: str, name: str) -> bool:
    return bool(closest(written, [name], Closeness.LIKELY))


def _title(roster: Roster, path: PickPath, problem: Problem) -> str:
    pick, unit = edits.at(roster, path), edits.unit_of(roster, path)
    if problem.place or not unit or unit == path:
        return pick.title
    return f"{pick.title} ({edits.at(roster, unit).title})"
