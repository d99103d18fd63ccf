"""Finds things by the names that apps give them, which are not quite those of community data."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from listbuilder.game.app_words import GroupWords
from listbuilder.game.names import REMARK, Closeness, closest, name_key, words

_Thing = TypeVar("_Thing")
_JOINING = frozenset(("and", "with", "of", "on", "a"))


class _Name(NamedTuple):
    variant: str
    whole: str
    bare: str
    """Without what is in brackets."""
    words: frozenset[str]


class NameFinder(Generic[_Thing]):
    """A variant of a unit is never taken for the unit, nor the unit for a variant."""

    def __init__(self, things: Iterable[tuple[str, _Thing]], said: GroupWords) -> None:
        self._said = said
        self._things: dict[_Name, list[_Thing]] = {}
        self._indexes: dict[str, dict[tuple[str, object], list[_Thing]]] = {}
        for name, thing in things:
            self._things.setdefault(_name(name, said), []).append(thing)

    def same(self, written: str) -> list[_Thing]:
        """Those with the same words, in any order."""
        synonyms = (v for k, v in self._said.synonyms.items() if name_key(k) == name_key(written))
        for spelling in (written, *next(synonyms, ())):
            name = _name(spelling, self._said)
            for field in ("whole", "bare", "words"):
                if (value := getattr(name, field)) and (found := self._with(name, field, value)):
                    return found
        return []

    def respelt(self, written: str, closeness: Closeness = Closeness.NEARLY_SAME) -> list[_Thing]:
        """Those of the closest name that has the same numbers."""
        name = _name(written, self._said)
        digits = _digits(name.bare)
        others = (n.bare for n in self._things if n.variant == name.variant)
        near = closest(name.bare, (each for each in others if _digits(each) == digits), closeness)
        return self._with(name, "bare", near) if near else []

    def resembling(self, written: str) -> list[list[_Thing]]:
        """For each name that is misspelt here, or has more or fewer words, the things of it."""
        name = _name(written, self._said)
        found = [
            things
            for other, things in self._things.items()
            if other.variant == name.variant and other.words and name.words
            if other.words < name.words or name.words < other.words
        ]
        misspelt = self.respelt(written, Closeness.MISSPELT)
        return [misspelt, *(each for each in found if each != misspelt)] if misspelt else found

    def within(self, written: str) -> list[_Thing]:
        """Those of two words or more that are all among these."""
        said = _name(written, self._said).words
        inside = (name for name in self._things if len(name.words) > 1 and name.words < said)
        return [thing for name in inside for thing in self._things[name]]

    def _with(self, name: _Name, field: str, value: object) -> list[_Thing]:
        if field not in self._indexes:
            index: dict[tuple[str, object], list[_Thing]] = {}
            for other, things in self._things.items():
                index.setdefault((other.variant, getattr(other, field)), []).extend(things)
            self._indexes[field] = index
        return list(self._indexes[field].get((name.variant, value), ()))


def is_among(written: str, names: Iterable[str]) -> bool:
    spaced = _spaced(written)
    return any(spaced == _spaced(name) for name in names if name)


@lru_cache(maxsize=8192)
def _name(written: str, said: GroupWords) -> _Name:
    whole = _spaced(written)
    bare, variant = _spaced(REMARK.sub(" ", written)), ""
    for name, abbreviations in said.variants.items():
        for phrase in map(_spaced, (name, *abbreviations)):
            if phrase in whole:
                whole, bare, variant = whole.replace(phrase, " "), bare.replace(phrase, " "), name
    significant = frozenset(bare.split()) - _JOINING
    return _Name(variant, whole.replace(" ", ""), bare.replace(" ", ""), significant)


@lru_cache(maxsize=4096)
def _spaced(name: str) -> str:
    return f" {' '.join(words(name))} "


def _digits(key: str) -> str:
    return "".join(filter(str.isdigit, key))
