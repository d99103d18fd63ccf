"""A list without what is private: its notes and tags, and the notes of all that is in it."""

from typing import TypeVar

from msgspec.structs import replace

from listbuilder.catalogue.installing import carried
from listbuilder.exchange.draft import FACTION_NAME, GAME_NAME
from listbuilder.exchange.verdict.unknown_keys import nearest_key
from listbuilder.roster.model import Pick, Roster

_Owner = TypeVar("_Owner", Roster, Pick)
_CHOICES = ("force", "with")


def without_notes(roster: Roster) -> Roster:
    return replace(_stripped(roster, notes=""), tags=())


def without_unknown_values(roster: Roster) -> Roster:
    """For a form that shows its notes, but would carry these unseen."""
    return _stripped(roster)


def has_notes(roster: Roster) -> bool:
    return without_notes(roster) != roster


def _stripped(owner: _Owner, **blank: str) -> _Owner:
    """Also blanks the values of unknown keys, which may be private. The verdict needs the keys."""
    extra = {key: value if _is_public(key, value) else "" for key, value in owner.extra.items()}
    picks = tuple(_stripped(pick, **blank) for pick in owner.picks)
    return replace(owner, picks=picks, extra=extra, **blank)


def _is_public(key: str, value: object) -> bool:
    is_own = key in (carried.KEY, GAME_NAME, FACTION_NAME)
    is_choices = isinstance(value, list) and bool(nearest_key(key, _CHOICES))
    return is_own or is_choices or isinstance(value, int | float)
