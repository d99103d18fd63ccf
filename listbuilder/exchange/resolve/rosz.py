"""Resolves a `RosterDraft`: by ids on the data that it was made with, by names on datasheets."""

from collections.abc import Iterator

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import Draft, Imported, Item, RosterDraft
from listbuilder.exchange.listfile_keys import number_of
from listbuilder.exchange.resolve import lookup
from listbuilder.exchange.resolve.accounting import on_totals
from listbuilder.exchange.resolve.placing import place
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer
from listbuilder.game.system import System
from listbuilder.roster.model import Roster


def resolve_roster(draft: RosterDraft, catalogue: Catalogue) -> Imported:
    remarks = draft.remarks
    if system := _system(draft, catalogue):
        game = catalogue.game_for(replace(draft.head, game=system.id))
        roster = roster_on(draft, game)
        remarks += tuple(on_totals(draft.total, roster, Judge(game)))
    else:
        own, points = draft.self_contained(), next(iter(draft.total), None)
        roster = place(replace(own, head=_with_limit(own.head, points)), None)
    return Imported(roster, remarks=remarks, account=draft.lines)


def roster_on(draft: RosterDraft, game: Game) -> Roster:
    """Resolves the draft on this game, whichever game the file names."""
    system, forces = game.system, draft.forces
    head = _with_limit(draft.head, next((cost.id for cost in system.costs), None))
    if not (system.community or draft.is_ours):
        forces = tuple(_force_by_name(force, game) for force in forces)
    return place(Draft(replace(head, game=system.id), forces), game)


def _system(draft: RosterDraft, catalogue: Catalogue) -> System | None:
    """The game to use. Datasheets of that name win over community data, unless we wrote it."""
    systems = catalogue.systems()
    same = [each for each in systems if draft.game_id == (each.provenance.id or each.id)]
    named = [each for each in systems if name_key(each.name) == name_key(draft.game_name)]
    army = name_key(draft.forces[0].faction)
    ours = [
        system
        for system in named
        if not system.community
        and any(army in map(name_key, (each.name, *each.aliases)) for each in system.factions)
    ]
    first = same if draft.is_ours else ours
    return next(iter(first or same or [each for each in named if each.community]), None)


def _with_limit(head: Roster, points: str | None) -> Roster:
    """The cap on that cost becomes the list's limit, unless it is negative, which means none."""
    caps = dict(head.cost_limits)
    cap = caps.pop(points, -1) if points is not None else -1
    limit = number_of(cap, "limit") if head.limit is None and cap >= 0 else head.limit
    others = tuple((id, number_of(n, id)) for id, n in caps.items())
    return replace(head, limit=limit, cost_limits=others)


def _force_by_name(force: Item, game: Game) -> Item:
    faction = game.faction(force.faction)
    holder = game.offer(faction.id) if faction else None
    inner = [_force_by_name(item, game) for item in force.items if item.faction]
    units = [new for item in force.items if not item.faction for new in _by_name(item, holder)]
    return replace(force, id="", faction_id="", exact=False, items=(*units, *inner))


def _by_name(item: Item, holder: Offer | None) -> Iterator[Item]:
    """The item by names alone. An unknown wrapper, such as `Cyphers`, is replaced by its parts."""
    offer = next(iter(lookup.by_name(holder, item.name)), None)
    if offer is None and any(lookup.by_name(holder, part.name) for part in item.items):
        for part in item.items:
            yield from _by_name(replace(part, count=part.count * item.count), holder)
        return
    parts = tuple(new for part in item.items for new in _by_name(part, offer))
    yield Item(item.name, count=item.count, items=parts, nickname=item.nickname, notes=item.notes)
