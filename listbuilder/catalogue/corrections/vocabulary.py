"""The stats and rules that a faction's units use, to offer for a unit of the user's own."""

from typing import NamedTuple

from listbuilder.game.entries import Rule
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.progress import Progress, unwatched


class Vocabulary(NamedTuple):
    stats: dict[str, dict[str, None]]
    """The names of the stats of each kind of profile, in order."""
    rules: dict[str, Rule]
    """By the key of their name."""

    def rule(self, name: str) -> Rule:
        return self.rules.get(name_key(name), Rule(name))


def vocabulary(game: Game, faction: str, progress: Progress = unwatched) -> Vocabulary:
    bar = game.system.look.bar
    found = Vocabulary({"stats": dict.fromkeys(bar)} if bar else {}, {})
    units, seen = game.units(faction), set()
    for done, unit in enumerate(units):
        progress(done, len(units))
        waiting = [unit]
        for offer in waiting:
            entry = offer.entry
            if entry.id in seen:
                continue
            seen.add(entry.id)
            waiting += offer.options
            for profile in entry.profiles:
                known, names = found.stats.get(profile.kind, {}), dict.fromkeys(dict(profile.stats))
                # The fullest profile knows the order best.
                fuller = len(names) > len(known)
                found.stats[profile.kind] = names | known if fuller else known | names
            for rule in (*entry.rules, *(r for profile in entry.profiles for r in profile.rules)):
                found.rules.setdefault(name_key(rule.name), rule)
    return found
