"""Edits that need the game: adding with defaults, filling a slot, setting a number."""

from listbuilder.engine.judge import Judge
from listbuilder.engine.verdict import Choice
from listbuilder.game.logic import Number
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Path, Pick, Roster

_DEEPEST = 24


def start(
    judge: Judge, *, faction: str, format: str, name: str = "", limit: Number | None = None
) -> Roster:
    """A new list, holding whatever its force must have."""
    system = judge.game.system
    empty = Roster(system.id, (), name=name, limit=limit, data_version=system.version)
    return add_force(judge, empty, (), faction=faction, format=format)[0]


def add_force(
    judge: Judge, roster: Roster, owner: Path, *, faction: str, format: str
) -> tuple[Roster, Path]:
    entry = judge.game.entry(format)
    path = (*owner, len(edits.picks_of(roster, owner)))
    force = Pick(format, entry.name if entry else format, faction=faction)
    return fill(judge, edits.insert(roster, owner, force), path), path


def add(
    judge: Judge, roster: Roster, offer: Offer, owner: Path = MAIN_FORCE, count: int = 1
) -> tuple[Roster, Path]:
    """Adds a new pick with its default parts, and says where it went."""
    path = (*owner, len(edits.at(roster, owner).picks))
    pick = Pick(offer.id, offer.entry.name, count, offer.slot)
    return fill(judge, edits.insert(roster, owner, pick), path), path


def add_or_stack(
    judge: Judge, roster: Roster, offer: Offer, owner: Path = MAIN_FORCE
) -> tuple[Roster, Path]:
    """Like `add`, but one more copy of an identical pick where there is one."""
    added, path = add(judge, roster, offer, owner)
    siblings = edits.at(roster, owner)
    if not (siblings.faction and judge.game.system.community):
        new = edits.at(added, path)
        for index, pick in enumerate(siblings.picks):
            if pick.entry == new.entry and edits.alike(pick, new):
                return edits.set_count(roster, (*owner, index), pick.count + 1), (*owner, index)
    return added, path


def choose(judge: Judge, roster: Roster, owner: Path, group: Choice, offer: Offer | None) -> Roster:
    """Makes the offer the only thing in a group; None empties it."""
    emptied = edits.remove(roster, *group.paths)
    if offer is None:
        return emptied
    added, path = add(judge, emptied, offer, owner)
    return edits.move(added, path, group.paths[0][-1]) if group.paths else added


def set_number(judge: Judge, roster: Roster, owner: Path, option: Choice, number: int) -> Roster:
    """Adds copies with default parts, or takes away the latest, until there are so many."""
    for path in reversed(option.paths):
        if (excess := option.taken - number) <= 0:
            break
        count = edits.at(roster, path).count
        roster = edits.set_count(roster, path, count - excess)
        number += min(count, excess)
    if number > option.taken:
        roster, path = add_or_stack(judge, roster, option.offer, owner)
        more = number - option.taken - 1
        roster = edits.set_count(roster, path, edits.at(roster, path).count + more)
    return roster


def fill(judge: Judge, roster: Roster, path: Path) -> Roster:
    """Adds what the pick must have and lacks, where that leaves nothing to decide."""
    if len(path) > _DEEPEST:
        return roster
    tried: set[Offer] = set()
    # One at a time, since each addition can change what else is required.
    while lacking := _first_lacking(judge.choices(roster, path), tried):
        offer, count = lacking
        tried.add(offer)
        roster, _ = add(judge, roster, offer, path, count)
    return roster


def _first_lacking(choices: tuple[Choice, ...], tried: set[Offer]) -> tuple[Offer, int] | None:
    for choice in choices:
        if choice.hidden:
            continue
        if inner := _first_lacking(choice.choices, tried):
            return inner
        if choice.taken < choice.min:
            offer = _default(choice) if choice.offer.is_group else choice.offer
            if offer and offer not in tried:
                return offer, choice.min - choice.taken
    return None


def _default(group: Choice) -> Offer | None:
    wanted = group.offer.entry.default
    visible = (option.offer for option in group.options() if not option.hidden)
    return next((offer for offer in visible if wanted in (offer.id, offer.entry.id)), None)
