"""The text that a unit is found by: its names, stats, keywords and rules, and its options'."""

from collections.abc import Iterable, Iterator

from listbuilder.game.entries import Entry, Rule, Stats
from listbuilder.game.names import plain
from listbuilder.game.offers import Lookup, Offer
from listbuilder.game.system import System


def search_texts(system: System, entries: Iterable[Entry]) -> dict[str, dict[str, str]]:
    """For each faction, the text of each of its units."""
    by_id = {entry.id: entry for entry in entries}
    texts = UnitTexts(by_id.get)
    return {
        faction.id: {
            offer.id: texts.of(offer.entry) for offer in Offer(by_id[faction.id], by_id.get).options
        }
        for faction in system.factions
    }


class UnitTexts:
    def __init__(self, lookup: Lookup) -> None:
        self._lookup = lookup
        self._shared: dict[str, list[str]] = {}

    def of(self, unit: Entry) -> str:
        """One phrase to a line, each once, the unit's name first."""
        return "\n".join(self._lines(unit))

    def _lines(self, entry: Entry) -> list[str]:
        lines = [plain(phrase) for phrase in _phrases(entry) if phrase]
        if entry.target:
            lines += self._shared_lines(entry.target)
        for child in entry.children:
            lines += self._lines(child)
        return list(dict.fromkeys(lines))

    def _shared_lines(self, id: str) -> list[str]:
        if id not in self._shared:
            self._shared[id] = []  # Links may lead round in a circle.
            if entry := self._lookup(id):
                self._shared[id] = self._lines(entry)
        return self._shared[id]


def _phrases(entry: Entry) -> Iterator[str]:
    if entry.kind == "group":
        return
    yield from (entry.name, *entry.aliases, entry.type, *entry.keywords, entry.text)
    yield from _rule_phrases((*entry.rules, *(info.rule for info in entry.infos if info.rule)))
    for profile in (*entry.profiles, *(info.profile for info in entry.infos if info.profile)):
        yield from (profile.name, *profile.traits, *_stat_phrases(profile.stats))
        yield from _rule_phrases(profile.rules)


def _rule_phrases(rules: tuple[Rule, ...]) -> Iterator[str]:
    for rule in rules:
        yield from (rule.name, rule.mark, rule.text, *_stat_phrases(rule.stats))
        yield from _rule_phrases(rule.see)


def _stat_phrases(stats: Stats) -> Iterator[str]:
    return (f"{name} {value}" for name, value in stats)
