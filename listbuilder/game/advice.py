"""What a good list needs."""

from typing import Annotated

from msgspec import Meta

from listbuilder.game.logic import Value
from listbuilder.game.system import System
from listbuilder.game.topics import Few


class Job(Value, frozen=True):
    """Work that some units of a list should do, or that too many should not."""

    name: str
    is_: tuple[str, ...] = ()
    """Tags, or in community data the names of categories. A unit needs one of them."""
    has: tuple[str, ...] = ()
    """Rules, of which a unit needs one."""
    min: Few = 0
    """How many such units a list of the usual size needs."""
    max: Few | None = None
    """How many are enough. Advice goes past it only to fill a list, and never past 0."""
    scores: bool = False
    """They win missions, so a list that plays for objectives needs half as many again."""
    reason: str = ""
    """Why a list needs them, in one line."""


class OpeningRule(Value, frozen=True):
    """What may be on the table when the game starts."""

    stat: str
    """The stat that is a unit's cost to deploy."""
    most: Annotated[int, Meta(ge=1, le=12)]
    """What those units may cost together."""
    is_: tuple[str, ...]
    """The tags of the units that may be among them."""


class Advice(Value, frozen=True):
    """What a list of this game needs, beyond being legal."""

    size: Annotated[int, Meta(ge=0)] = 0
    """The points, or else the units, that the jobs' numbers are for. Others are in proportion."""
    jobs: tuple[Job, ...] = ()
    helps: dict[str, tuple[str, ...]] = {}
    """Rules that help only some weapons, under `melee`, `ranged` or a weapon's trait."""
    kits: tuple[str, ...] = ()
    """The tags of the units whose chosen weapons and heads are pieces to buy."""
    regiments: tuple[str, ...] = ()
    """The inner forces of which a list gets another when those that it has are full."""
    reinforcements: tuple[str, ...] = ()
    """The options that make a unit larger."""
    allies: tuple[str, ...] = ()
    """How the headings of allies' units start. They are a last resort."""
    opening: OpeningRule | None = None


def advice_of(system: System) -> Advice:
    return system.topic("advice", Advice)
