"""What the game's data says now that it did not say when a list was saved or pasted."""

from collections.abc import Iterator

from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built
from listbuilder.engine.wording import figure
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import Roster


def since_saved(roster: Roster, judge: Judge) -> tuple[str, ...]:
    """The changes in words. Call it before any edit: recorded costs include the saved parts."""
    game = judge.game
    updated = roster.data_version not in ("", game.system.version)
    sentences: list[str] = []
    for path, pick in edits.units(roster):
        built = judge.built(roster, path)
        faction = game.offer(edits.at(roster, path[:-1]).faction)
        if updated and built.entry and faction and not faction.find(pick.entry):
            sentences.append(_gone(built))
        sentences += _changes(built, game, updated=updated)
    return tuple(dict.fromkeys(sentences))


def _changes(built: Built, game: Game, *, updated: bool) -> Iterator[str]:
    pick = built.pick
    if built.entry is None:
        if pick.entry and pick.name != pick.entry:
            yield _gone(built)
        return
    if updated and pick.name != built.entry.name:
        yield tr("{old}: now called {new}", old=pick.name, new=built.entry.name)
    recorded = dict(pick.recorded)
    for cost in game.system.costs:
        if cost.id in recorded and abs(_own_rise(built, cost.id)) > 1e-6:
            # A part with its own card is priced on that card, so it is left out here.
            apart = [part for part in built.parts if part.entry and part.entry.own_card]
            new = built.costs.get(cost.id, 0) - sum(
                part.pick.count * part.costs.get(cost.id, 0) for part in apart
            )
            rise = _rise(built, cost.id) - sum(p.pick.count * _rise(p, cost.id) for p in apart)
            yield tr(
                "{name}: {old} → {new} {cost}",
                name=built.entry.name,
                old=figure(new - rise),
                new="?" if cost.id in built.entry.missing else figure(new),
                cost=term(cost.name.strip()),
            )
    for part in built.parts:
        yield from _changes(part, game, updated=updated)


def _gone(built: Built) -> str:
    return tr("{name}: no longer offered", name=built.pick.name)


def _rise(built: Built, cost: str) -> Number:
    """How much its price rose. A price of 0 is not recorded, so then only its parts count."""
    recorded = dict(built.pick.recorded)
    if cost in recorded:
        return built.costs.get(cost, 0) - recorded[cost]
    return _rise_in_parts(built, cost)


def _rise_in_parts(built: Built, cost: str) -> Number:
    return sum(part.pick.count * _rise(part, cost) for part in built.parts)


def _own_rise(built: Built, cost: str) -> Number:
    """The change in its price that its parts do not already account for."""
    return _rise(built, cost) - _rise_in_parts(built, cost)
