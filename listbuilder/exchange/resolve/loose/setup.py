"""The decisions about a pasted list as a whole: its size, and the choices that its units need."""

import re
from collections.abc import Collection, Iterator

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Choice
from listbuilder.exchange.resolve.accounting import error_count
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.game.battle_sizes import size_of
from listbuilder.game.names import REMARK
from listbuilder.game.system import Faction
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Doubt, PickPath, Roster

_MOST_CHOICES = 12
_LONGEST_RUN = 4
_BETWEEN = re.compile(r"( ?[,:] ?| [-–—+/|&] | (?:and|et) )")
_NEARLY_FULL = 0.7


def new_list(judge: Judge, faction: Faction, facts: list[str]) -> Roster:
    """An empty list with the format and options that these lines name."""
    named = {name for line in facts for name in _names(line)}
    formats = judge.game.formats(faction.id)
    format = next((each for each in formats if key(each.name) in named), formats[0])
    options: dict[str, bool | str] = {
        option.id: choice
        for option in judge.game.system.options
        for choice in option.choices
        if key(choice) in named
    }
    roster = actions.start(judge, faction=faction.id, format=format.id)
    # A new list comes with any unit that it must have, which the text will name again.
    for path, _ in reversed(list(edits.units(roster))):
        unit = judge.built(roster, path)
        if unit.entry and unit.entry.kind != "upgrade" and not judge.game.is_setup(unit.heading):
            roster = edits.remove(roster, path)
    return replace(roster, options=options, data_version="")


def with_choices(judge: Judge, roster: Roster, facts: list[str], *, keep: bool = False) -> Roster:
    """Takes what the lines name, in their order. With `keep`, it adds to no decision made."""
    named = [name for line in facts for name in _names(line)]
    made = {path for path in judge.setup(roster) if keep and edits.at(roster, path).picks}
    for _ in range(_MOST_CHOICES if named else 0):
        choices = (pair for pair in _open_choices(judge, roster) if pair[0][:2] not in made)
        places = [(named.index(n), p, o) for p, o in choices for n in _keys(o) if n in named]
        if not places:
            break
        _, path, option = min(places, key=lambda each: each[0])
        roster = actions.add(judge, roster, option.offer, path, guess=False)[0]
    return roster


def choices_named(judge: Judge, faction: Faction, lines: list[str]) -> int:
    """How many of the faction's choices, other than a size, these lines name."""
    named = {name for line in lines for name in _names(line)}
    options = (option for _, option in _open_choices(judge, new_list(judge, faction, [])))
    return sum(not _size(option) and not named.isdisjoint(_keys(option)) for option in options)


def is_made_of(line: str, names: Collection[str]) -> bool:
    """Whether a line, after any label, lists nothing but things with these keys."""
    tokens = _tokens(line)
    starts = {0, *(i + 2 for i in range(0, len(tokens) - 1, 2) if ":" in tokens[i + 1])}
    for start in range(0, len(tokens), 2):
        if start in starts:
            starts |= {end + 1 for end, name in _runs(tokens, start) if name in names}
    return len(tokens) + 1 in starts


def sizes(judge: Judge, roster: Roster) -> set[str]:
    """The keys of the names that a list's size can have."""
    named = {n for _, o in _open_choices(judge, roster) if _size(o) for n in _keys(o)}
    return named | {key(format.name) for format in judge.game.formats(roster.faction)}


def chosen_size(judge: Judge, roster: Roster) -> float:
    """Nought if none of its choices is a size."""
    parts = (part for path in judge.setup(roster) for part in judge.built(roster, path).parts)
    return max((size_of(part.entry) for part in parts if part.entry), default=0)


def with_size(judge: Judge, roster: Roster, points: float) -> tuple[Roster, str]:
    """If no size is chosen yet: the smallest that holds so many points, and its name.

    A list that is far from filling that size takes a larger one if its other choices need it.
    """
    found = [(_size(option), path, option) for path, option in _open_choices(judge, roster)]
    fitting = [each for each in found if each[0] >= max(points, 1)]
    if not fitting or chosen_size(judge, roster):
        return roster, ""
    fitting.sort(key=lambda each: each[0])
    if points >= fitting[0][0] * _NEARLY_FULL:
        del fitting[1:]
    tries = [(actions.add(judge, roster, o.offer, path)[0], o.name) for _, path, o in fitting]
    return min(tries, key=lambda pair: error_count(judge, pair[0], "too-many"))


def with_best_format(judge: Judge, roster: Roster, limit: int | None) -> Roster:
    """For a text that names none: the format of that size, or else the smallest that fits best."""
    formats = judge.game.formats(roster.faction)
    tries = [edits.change(roster, MAIN_FORCE, entry=each.id, name=each.name) for each in formats]

    def merit(index: int) -> tuple[bool, bool, int, float]:
        size, assessment = formats[index].limit, judge.assess(tries[index])
        is_over = size is not None and assessment.costs.get(judge.game.currency, 0) > size
        return (
            limit not in (None, size),
            is_over,
            error_count(judge, tries[index], "too-many"),
            size or 0,
        )

    return tries[min(range(len(formats)), key=merit)]


def with_only_choices(judge: Judge, roster: Roster) -> Roster:
    """Makes each required decision for which the others have left a single option."""
    for path in judge.setup(roster):
        for group in judge.choices(roster, path):
            options = list(_untaken((group,)))
            if group.offer.is_group and group.taken < group.min and len(options) == 1:
                roster = actions.add(judge, roster, options[0].offer, path)[0]
    return roster


def with_needed_choices(judge: Judge, roster: Roster) -> tuple[Roster, list[str]]:
    """Adds the choices without which some of its picks are hidden.

    A required choice is a guess, and adds a doubt. The names of the others are returned.
    """
    chosen: list[str] = []
    while hidden := error_count(judge, roster, "hidden"):
        # A decision that the text has made is not added to.
        decided = {
            choice.offer
            for path in judge.setup(roster)
            for choice in judge.choices(roster, path)
            if choice.min and choice.taken
        }
        options = [e for e in _open_choices(judge, roster) if decided.isdisjoint(e[1].offer.groups)]
        tries = [(actions.add(judge, roster, o.offer, path)[0], o.name) for path, o in options]
        best = min(tries, key=lambda pair: error_count(judge, pair[0], "hidden"), default=None)
        if best is None or error_count(judge, best[0], "hidden") >= hidden:
            break
        # Only a required choice is a guess. A switch that just shows more units is not.
        if _open_decisions(judge, best[0]) < _open_decisions(judge, roster):
            roster = replace(best[0], doubts=(*roster.doubts, Doubt("guessed", best[1])))
        else:
            roster = best[0]
            chosen.append(best[1])
    return roster, chosen


def _open_decisions(judge: Judge, roster: Roster) -> int:
    """How many decisions about the list are still to be made."""
    errors, decisions = judge.assess(roster).errors, judge.setup(roster)
    return sum(each.fault == "too-few" and each.path[:2] in decisions for each in errors)


def _size(option: Choice) -> float:
    return size_of(option.offer.entry)


def _keys(option: Choice) -> set[str]:
    return {key(option.name), *map(key, (option.offer.entry.name, *option.offer.entry.aliases))}


def _names(line: str) -> list[str]:
    """`Formation: Lance and Host (Its Rule)` may name `Lance`, `Host` or `Lance and Host`."""
    tokens = _tokens(line)
    return [name for start in range(0, len(tokens), 2) for _, name in _runs(tokens, start)]


def _tokens(line: str) -> list[str]:
    """Names at the even places, with what stood between them."""
    return _BETWEEN.split(REMARK.sub("", line[:400]).strip(" ,"))


def _runs(tokens: list[str], start: int) -> Iterator[tuple[int, str]]:
    """The end and the key of each name that may start here, the longest first."""
    for end in reversed(range(start + 1, min(start + 2 * _LONGEST_RUN, len(tokens)) + 1, 2)):
        yield end, key("".join(tokens[start:end]))


def _open_choices(judge: Judge, roster: Roster) -> Iterator[tuple[PickPath, Choice]]:
    """The set-up's options that could still be taken, each with its owner."""
    for root in judge.setup(roster):
        for path in (root, *(inner for inner, _ in edits.walk(edits.at(roster, root), root))):
            yield from ((path, option) for option in _untaken(judge.choices(roster, path)))


def _untaken(choices: tuple[Choice, ...]) -> Iterator[Choice]:
    for choice in choices:
        if not choice.hidden and (choice.max is None or choice.taken < choice.max):
            if choice.offer.is_group:
                yield from _untaken(choice.choices)
            elif not choice.taken:
                yield choice
