"""The profiles and rules of an entry, which community data keeps in `infos` and behind links."""

from collections.abc import Iterable, Iterator

from listbuilder.game.entries import Entry, Info, Profile, Rule
from listbuilder.game.offers import Lookup


def with_linked(entry: Entry, lookup: Lookup) -> list[Entry]:
    """The entry, and each shared one whose infos it shows."""
    found, seen = [entry], {entry.id}
    for each in found:
        for info in _unhidden(each.infos):
            if info.target and info.target not in seen and (target := lookup(info.target)):
                seen.add(info.target)
                found.append(target)
    return found


def written(entry: Entry, lookup: Lookup) -> tuple[tuple[Profile, ...], tuple[Rule, ...]]:
    """As they stand before any modifier."""
    infos = [info for each in with_linked(entry, lookup) for info in _unhidden(each.infos)]
    return (
        (*entry.profiles, *(info.profile for info in infos if info.profile)),
        (*entry.rules, *(info.rule for info in infos if info.rule)),
    )


def _unhidden(infos: Iterable[Info]) -> Iterator[Info]:
    for info in infos:
        if not info.hidden:
            yield info
            yield from _unhidden(info.parts)
