"""The ids in BattleScribe rosters: each link on the way to an entry, then the entry's own id."""

from listbuilder.game.names import slug
from listbuilder.game.offers import SEPARATOR, Offer

OF_CATALOGUE = "@"
"""Joins an id that several catalogues use to the catalogue that it is meant in."""


def game_id(name: str, system_id: str) -> str:
    """What a community game is installed as. It is never a bundled game's id."""
    return f"{slug(name) or slug(system_id)}-community"


def own_id(stored: str) -> str:
    """An entry's or format's id as its data file has it."""
    return stored.partition(OF_CATALOGUE)[0]


def entry_id(offer: Offer) -> str:
    """A selection's `entryId`, such as `link::link::entry`."""
    ids = [own_id(offer.entry.id)]
    place: Offer | None = offer
    listed = True
    while place:
        # What a link itself holds is not reached through that link.
        if listed and place.id != own_id(place.entry.id) and place.id != place.entry.id:
            ids.append(place.id)
        listed = not (place.holder and place.id in place.holder.added)
        place = place.holder
    return SEPARATOR.join(reversed(ids))


def group_id(offer: Offer) -> str:
    """A selection's `entryGroupId`; empty if it is in no group."""
    return entry_id(offer.group) if offer.group else ""
