"""Which installed game and faction a grouped draft is for."""

import re
from itertools import takewhile
from typing import NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import GroupedDraft, WrittenRow
from listbuilder.exchange.resolve.factions import is_variant, offering_most
from listbuilder.exchange.resolve.grouped.naming import NameFinder, is_among
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.game.app_words import GroupWords, group_words
from listbuilder.game.game import Game
from listbuilder.game.system import Faction, System

_BETWEEN = re.compile(r" ?\| ?|, | - |: ")
_MOST_HEADER_ROWS = 12
_MOST_ARMIES = 4
_MOST_NAMES = 5
"""The army is named within so many names from the start of the header."""


class GroupedArmy(NamedTuple):
    game: Game
    faction: Faction
    words: GroupWords
    written: tuple[str, ...] = ()
    """What the text calls it and its parent. Empty if only its units gave it away."""


def armies(draft: GroupedDraft, catalogue: Catalogue) -> list[GroupedArmy]:
    """Those that the header may mean, the likeliest first; at least one, or a `Refusal`."""
    header = takewhile(lambda row: row.role != "heading", draft.rows[:_MOST_HEADER_ROWS])
    said = [piece for row in header if not row.role for piece in _BETWEEN.split(row.name)]
    said += _BETWEEN.split(draft.rows[0].name) if draft.rows and draft.rows[0].role else ()
    keys = set(map(key, said))
    systems = [system for system in catalogue.systems() if system.opaque_ids]
    # Opening a game may compile it, so first only those that have a faction of such a name.
    likely = [system for system in systems if _has_faction(system, keys)]
    for among in likely, systems:
        games = [catalogue.game(system.id) for system in among]
        games = [game for game in games if group_words(game.system).form == draft.form]
        found = [army for game in games for army in _named(game, said)]
        if found := found or [army for game in games for army in _offering(game, draft.rows)]:
            return found[:_MOST_ARMIES]
    raise Refusal(draft.no_game)


def names_of(faction: Faction) -> list[str]:
    """Its own, and its parent's if it has one."""
    return [name for name in (faction.name, *faction.aliases, faction.family) if name]


def _has_faction(system: System, keys: set[str]) -> bool:
    return any(key(name) in keys for faction in system.factions for name in names_of(faction))


def _named(game: Game, said: list[str]) -> list[GroupedArmy]:
    """A parent comes before its variant, as it may have a formation of the same name."""
    words = group_words(game.system)
    hired = words.hired.names if words.hired else ()
    own = [each for each in game.system.factions if not is_among(each.name, hired)]
    names = NameFinder(((name, f) for f in own for name in (f.short, f.name, *f.aliases)), words)
    named = {f: each for each in said for f in names.same(each)}
    named = named or {f: each for each in said for f in names.respelt(each)}
    parents = {f.name: each for f, each in named.items() if not is_variant(f)}
    family = NameFinder(((f.short, f) for f in own if is_variant(f) and f.family in parents), words)
    for each in [] if any(map(is_variant, named)) else said[:_MOST_NAMES]:
        # The app may give it a longer name than the data does.
        named |= dict.fromkeys(family.within(each) or family.respelt(each), each)
    variants = [
        GroupedArmy(game, f, words, (each, parents.get(f.family, "")))
        for f, each in named.items()
        if is_variant(f) and (not parents or f.family in parents or f.short in parents)
    ]
    plain = [GroupedArmy(game, f, words, (each,)) for f, each in named.items() if not is_variant(f)]
    is_own_army = any(is_among(each, [words.own_army]) for each in said)
    return variants if variants and is_own_army else plain + variants


def _offering(game: Game, rows: list[WrittenRow]) -> list[GroupedArmy]:
    """The one faction that has most of the units, if it has more than half of them."""
    units = {row.name for row in rows if row.points}
    best, most = offering_most(game, ([name] for name in units))
    if len(best) != 1 or most * 2 <= len(units):
        return []
    return [GroupedArmy(game, best[0], group_words(game.system))]
