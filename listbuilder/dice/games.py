"""Which dice a game rolls."""

from collections.abc import Iterator
from itertools import islice
from weakref import WeakKeyDictionary

from listbuilder.dice.fighters import written_profiles
from listbuilder.dice.model import DiceModel, Switch
from listbuilder.dice.warcaster import Warcaster
from listbuilder.dice.warhammer import EleventhEdition, TenthEdition
from listbuilder.dice.warmachine import Warmachine
from listbuilder.errors import Refusal
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.language import tr

MODELS: dict[str, type[DiceModel]] = {
    "strike-dice": Warcaster,
    "two-d6": Warmachine,
    "hit-wound-save": TenthEdition,
    "hit-wound-save-11": EleventhEdition,
}
_ENTRIES_TO_INSPECT = 400
_known: WeakKeyDictionary[Game, DiceModel | None] = WeakKeyDictionary()


def dice_for(game: Game, faction: str = "") -> DiceModel | None:
    """None if no model fits the game. Naming a faction that is open saves loading another."""
    if game not in _known:
        system = game.system
        if system.dice and system.dice not in MODELS:
            text = tr(
                "In odds.yaml, the dice “{dice}” are none of these: {known}.",
                dice=system.dice,
                known=", ".join(MODELS),
            )
            raise Refusal(text)
        model = MODELS.get(system.dice) or (_by_shape(game, faction) if system.community else None)
        _known[game] = model(system.dice_rules) if model else None
    return _known[game]


def every_switch() -> list[Switch]:
    """Those of all the models. Where two share an id, it means the same in both."""
    models = (model({}) for model in MODELS.values())
    return list({each.id: each for model in models for each in model.all_switches()}.values())


def _by_shape(game: Game, first: str) -> type[DiceModel] | None:
    """Community data does not name its dice, but the stats of its models give them away."""
    factions = (first, *(each.id for each in game.system.factions))
    units = (unit for faction in factions for unit in game.units(faction))
    tenth = TenthEdition({})
    for offer in islice((o for unit in units for o in _within(unit, 2)), _ENTRIES_TO_INSPECT):
        for profile in written_profiles(game, offer.entry):
            if tenth.kind_of(profile) == "stats":
                newer = any(stat.upper() == "INSV" for stat, _ in profile.stats)
                return EleventhEdition if newer else TenthEdition
    return None


def _within(offer: Offer, depth: int) -> Iterator[Offer]:
    yield offer
    if depth and offer.entry.kind in ("unit", "model"):
        for option in offer.options:
            yield from _within(option, depth - 1)
