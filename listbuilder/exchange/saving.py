"""A roster as its list file and back, for saving and for the clipboard."""

from collections.abc import Iterable
from typing import Any

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Draft, Item
from listbuilder.exchange.drafting import full_draft, item_of
from listbuilder.exchange.formats import listfile, yaml_form
from listbuilder.exchange.listfile_keys import item_keys, read_item
from listbuilder.exchange.resolve.own_forms import resolve_file
from listbuilder.exchange.resolve.placing import place
from listbuilder.game.game import Game
from listbuilder.language import tr
from listbuilder.roster.model import Pick, Roster


def dump(roster: Roster, judge: Judge | None) -> str:
    return yaml_form.write(as_mapping(roster, judge))


def as_mapping(roster: Roster, judge: Judge | None) -> dict[str, Any]:
    """Without a judge, as for a game that is not installed, what was recorded is written back."""
    sections = [section.id for section in judge.game.system.sections] if judge else []
    return listfile.as_keys(full_draft(roster, judge), sections, name_beside_id(judge))


def from_mapping(data: object, catalogue: Catalogue) -> Roster:
    return resolve_file(listfile.from_keys(data), catalogue).roster


def name_beside_id(judge: Judge | None) -> str:
    """The game's name if its id is opaque, so that a reader knows what to install."""
    return judge.game.system.name if judge and judge.game.system.opaque_ids else ""


def dump_picks(picks: Iterable[Pick]) -> str:
    """Units for the clipboard, as they would stand under `force`."""
    return yaml_form.write([item_keys(item_of(pick)) for pick in picks])


def load_picks(text: str, game: Game, faction: str) -> tuple[Pick, ...]:
    """Units from the clipboard, or typed ones, matched with what the faction offers."""
    values = yaml_form.parse(text)
    if not isinstance(values, list):
        raise Refusal(tr("The clipboard holds no units."))
    items = tuple(read_item(value, saved=True, depth=1) for value in values)
    force = Item(items=items, exact=True, faction=faction, faction_id=faction)
    return place(Draft(Roster(game.system.id, ()), (force,), "names"), game).picks[0].picks
