"""What is known of a place in a list from its forces alone, before any unit is counted."""

from collections.abc import Mapping
from typing import Any

from listbuilder.game.game import Game
from listbuilder.game.logic import Condition
from listbuilder.game.offers import Offer
from listbuilder.lazy import lazy_function
from listbuilder.roster.model import PickPath

Tags = frozenset[str]


class ForceContext:
    """Most of a game's conditions are about other factions and formats, and this settles them.

    All forces that are alike share one, in every list, so each condition is settled once.
    """

    __slots__ = ("absent", "around", "currencies", "force_tests", "outwards", "rules", "tests")

    def __init__(self, outwards: tuple[Tags, ...], absent: Tags, currencies: Tags) -> None:
        self.currencies = currencies
        self.outwards = outwards
        """The tags of the force, and then of each force that it is inside."""
        self.around = Tags().union(*outwards)
        self.absent = absent
        """The game's formats of which the list has no force."""
        self.tests: dict[Condition, Any] = {}
        """What `conditions.test_for` has made for picks."""
        self.force_tests: dict[Condition, Any] = {}
        """The same, for a force's own node."""
        self.rules: dict[Offer, Any] = {}
        """What `live_rules.rules_of` has made."""


def absent_formats(game: Game, force_tags: Mapping[PickPath, Tags]) -> Tags:
    return _formats(game).difference(*set(force_tags.values()))


@lazy_function
def shared_context(game: Game, outwards: tuple[Tags, ...], absent: Tags) -> ForceContext:
    return ForceContext(outwards, absent, game.currencies)


@lazy_function
def _formats(game: Game) -> Tags:
    return frozenset(format.id for format in game.system.formats)
