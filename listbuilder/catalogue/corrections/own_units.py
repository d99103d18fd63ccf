"""Units of the user's own, made into entries."""

import os

from msgspec.structs import replace

from listbuilder.catalogue.corrections.fields import as_number
from listbuilder.catalogue.corrections.model import OWN, OwnUnit
from listbuilder.game.entries import Entry, Health
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer


def copy_of(offer: Offer, faction: str, id: str = "") -> OwnUnit:
    """A unit to start from, with everything that the offer's card says."""
    entry = offer.entry
    return OwnUnit(
        id=id or f"{OWN}{os.urandom(4).hex()}",
        name=entry.name,
        faction=faction,
        like=offer.id,
        heading=entry.heading,
        keeps_options=bool(entry.children),
        costs=tuple((cost, f"{amount:g}") for cost, amount in entry.costs),
        type=entry.type,
        keywords=entry.keywords,
        text=entry.text,
        base=entry.base,
        boxes=entry.health.boxes if entry.health else 0,
        squad=entry.squad,
        profiles=entry.profiles,
        rules=entry.rules,
    )


def counts_as(unit: OwnUnit, game: Game) -> Offer | None:
    faction = game.offer(unit.faction)
    found = faction.find(unit.like) if faction else None
    alike = (offer for offer in game.units(unit.faction) if offer.entry.heading == unit.heading)
    return found or next(alike, None)


def as_entry(unit: OwnUnit, game: Game) -> Entry:
    offer = counts_as(unit, game)
    model = offer.entry if offer else Entry(unit.id, kind="unit", heading=unit.heading)
    keeps = unit.keeps_options and offer is not None and unit.like in (offer.id, *model.was)
    currencies = {cost.id for cost in game.system.costs}
    drawn = model.health if model.health and not model.health.boxes else None
    return Entry(
        id=unit.id,
        name=unit.name,
        kind=model.kind,
        tags=model.tags,
        heading=model.heading,
        costs=tuple((id, as_number(amount) or 0) for id, amount in unit.costs if id in currencies),
        # A unit that every list must have does not make its copy one too.
        limits=tuple(
            limit if limit.count.of else replace(limit, min=None)
            for limit in model.limits
            if keeps or limit.count.scope != "self"
        ),
        children=model.children if keeps else (),
        profiles=tuple(
            replace(profile, name=unit.name) if profile.kind == "stats" else profile
            for profile in unit.profiles
        ),
        rules=unit.rules,
        text=unit.text,
        type=unit.type,
        keywords=unit.keywords,
        base=unit.base,
        squad=unit.squad,
        health=Health(boxes=unit.boxes) if unit.boxes else drawn,
    )
