"""Edits to a unit that is in a list already: its copies, its place and its ties."""

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.game.entries import CARRYING, LEADING, VIEW_OPTIONS
from listbuilder.game.logic import TieKind
from listbuilder.roster import edits
from listbuilder.roster.identity import identified, one_copy
from listbuilder.roster.model import PickPath, Roster


def duplicate(roster: Roster, path: PickPath) -> tuple[Roster, PickPath]:
    """One copy, as a unit of its own just after it. It leads nobody yet, and carries nobody."""
    pick = edits.at(roster, path)
    copy = one_copy(roster, pick)
    copy = replace(copy, ties=tuple(tie for tie in copy.ties if tie[0] not in (LEADING, CARRYING)))
    return edits.put(roster, path, pick, copy), (*path[:-1], path[-1] + 1)


def moved_to_force(roster: Roster, path: PickPath, force: PickPath) -> tuple[Roster, PickPath]:
    """The unit at the end of another force, and where that is."""
    added = edits.insert(roster, force, edits.at(roster, path))
    place = (*force, len(edits.at(roster, force).picks))
    return edits.remove(added, path), _shifted(place, path, -1)


def _shifted(path: PickPath, edited: PickPath, by: int) -> PickPath:
    """Where a pick is once a new one follows `edited` (1), or `edited` has gone (-1)."""
    depth = len(edited) - 1
    if path[:depth] == edited[:-1] and path[depth:] and path[depth] > edited[-1]:
        return (*path[:depth], path[depth] + by, *path[depth + 1 :])
    return path


def identified_with_ties(judge: Judge, roster: Roster) -> Roster:
    """`identified`, where a tie to a key that two units share follows the one that can take it."""
    keyed, keys = identified(roster), [unit.key for _, unit in edits.units(roster) if unit.key]
    for path, pick in edits.walk(roster) if len(set(keys)) < len(keys) else ():
        for tie in judge.ties(roster, path) if pick.ties else ():
            new = {edits.at(roster, to).key: edits.at(keyed, to).key for to in tie.chosen}
            keyed = edits.retie(keyed, path, new)
    return keyed


def with_leaders_kept(judge: Judge, before: Roster, after: Roster) -> Roster:
    """A leader who was with the only unit that he could join stays there when a second comes."""
    for old, kind, old_target in judge.links(before):
        if not (kind.default and kind.unites):
            continue
        places = {unit.key: path for path, unit in edits.units(after)}
        path, target = (places.get(edits.at(before, each).key) for each in (old, old_target))
        ties = judge.ties(after, path) if path else ()
        lapsed = (tie for tie in ties if tie.kind == kind and not tie.chosen)
        if path and target and any(target in tie.candidates for tie in lapsed):
            after = actions.tie(after, path, kind, [target])
    return after


def toggle_tie(
    judge: Judge, roster: Roster, path: PickPath, tie_kind: TieKind, target: PickPath
) -> Roster:
    """A tie that has a default is never left empty, and one to a single unit moves.

    Of several copies only one leads or is led, and a unit rides in only one transport.
    """
    if tie_kind.unites:
        roster, path, target = _one_of_each(roster, path, target)
    if tie_kind.id == CARRYING:
        for other, kind, carried in judge.links(roster):
            if (kind.id, carried) == (CARRYING, target) and other != path:
                riding = (CARRYING, edits.at(roster, target).key)
                ties = tuple(tie for tie in edits.at(roster, other).ties if tie != riding)
                roster = edits.change(roster, other, ties=ties)
    if tie_kind.default:
        return actions.assign(judge, roster, path, tie_kind, target)
    chosen = next(tie.chosen for tie in judge.ties(roster, path) if tie.kind == tie_kind)
    others = [] if tie_kind.max == 1 else [each for each in chosen if each != target]
    return actions.tie(roster, path, tie_kind, others if target in chosen else [*others, target])


def _one_of_each(
    roster: Roster, path: PickPath, target: PickPath
) -> tuple[Roster, PickPath, PickPath]:
    """Sets a copy of each apart, and says where those are."""
    if edits.at(roster, path).count > 1:
        target = _shifted(target, path, 1)
        roster, path = edits.split_off(roster, path)
    if edits.at(roster, target).count > 1:
        path = _shifted(path, target, 1)
        roster, target = edits.split_off(roster, target)
    return roster, path, target


def neighbour(judge: Judge, roster: Roster, path: PickPath, direction: int) -> PickPath:
    """The next unit under the same heading, or () if there is none."""
    heading = judge.built(roster, path).heading
    siblings = edits.at(roster, path[:-1]).picks
    for index in range(path[-1] + direction, len(siblings) if direction > 0 else -1, direction):
        other = (*path[:-1], index)
        built = judge.built(roster, other)
        if not built.pick.faction and built.heading == heading and VIEW_OPTIONS not in built.tags:
            return other
    return ()
