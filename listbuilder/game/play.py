"""How a game goes, as its `play.yaml` says."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from listbuilder.game.names import name_key
from listbuilder.game.system import System
from listbuilder.game.topics import Colour

Task = Literal[
    "", "ready", "charge", "card", "activate", "deploy", "discard", "draw",
    "effects", "expire", "score", "ready-all",
]  # fmt: skip
Deed = Literal["", "dies-once", "no-reserve", "joins", "readies", "recalls", "leaves"]
_Spaces = Annotated[int, Meta(ge=1, le=12)]
_Changes = dict[str, Annotated[int, Meta(ge=-30, le=30)]]


class Step(Struct, frozen=True):
    name: str
    text: str = ""
    hint: str = ""
    """A few words that the play page shows in place of a long `text`."""
    does: Task = ""
    """What the play page does or watches for in this step."""
    gains: Annotated[int, Meta(ge=0, le=12)] = 0
    """What it adds to the first resource that has no pool."""


class Rounds(Struct, frozen=True):
    name: str = ""
    """What the game calls one round."""
    count: _Spaces | None = None
    """How many a game lasts. Leave it out if the players or the scenario decide."""
    turns: _Spaces = 1
    """How many turns each player has in a round."""
    track: str = ""
    """The name of the track that counts those turns."""
    end: tuple[Step, ...] = ()
    """What happens as a round ends, in order."""
    priority: bool = False
    """Who goes first is settled anew in each round."""


class FormatPlay(Struct, frozen=True):
    rounds: _Spaces | None = None
    turns: _Spaces | None = None


class Resource(Struct, frozen=True):
    name: str
    icon: str = ""
    pool: _Spaces | None = None
    """A player always has this many, in play or in `place`. Without it, the amount is counted."""
    place: str = ""
    """The name of the place where a pool rests."""
    refills: Annotated[int, Meta(ge=0, le=12)] = 0
    """What the play page sets it to as each round starts."""
    text: str = ""
    """How it is gained and spent."""


class Score(Struct, frozen=True):
    name: str = ""
    rows: Annotated[tuple[str, ...], Meta(max_length=6)] = ()
    """The ways of scoring that are noted apart."""


class Token(Struct, frozen=True):
    name: str
    icon: str
    count: Annotated[int, Meta(ge=1, le=40)] = 1
    """How many one player needs."""
    size: Annotated[int, Meta(ge=15, le=80)] = 20
    """Millimetres across."""
    colour: Colour | None = None
    """The faction's if left out."""
    numbered: bool = False
    marks: Literal["", "unit", "model"] = ""
    """What the play page lets you put it on."""
    lasts: Literal["", "turn", "rolled"] = ""
    """It comes off as the turn ends, or on a blank die as the round ends."""
    stats: _Changes = {}
    """What it adds to its bearer's stats."""
    hurts: bool = False
    """Its roll is also damage."""
    bars: Literal["", "melee", "ranged"] = ""
    """The weapons that its bearer cannot use."""


class Deployment(Struct, frozen=True):
    """Units start in reserve, are paid for from gates, and go back when destroyed."""

    cost: str
    """The stat that says what a unit costs to deploy."""
    opening: _Spaces
    """What may be deployed before the first turn."""
    gate: str
    gates: _Spaces
    holds: Annotated[int, Meta(ge=1, le=5)]
    """How much of the pool one gate holds."""
    text: str = ""
    """Shown under a gate's name."""
    mercy: str = ""
    """Shown while a player has nothing in play."""


class KindPlay(Struct, frozen=True):
    extra: bool = False
    """One of these may activate beside the turn's unit."""
    inert: bool = False
    """It never activates, and holds none of the pool."""
    counter: str = ""
    """The name of something that each one counts for itself."""
    most: _Spaces | str | None = None
    """How much of that it usually holds: a number, or the name of a stat."""


class RulePlay(Struct, frozen=True):
    """What a rule or card does that `odds.yaml` does not say."""

    stats: _Changes = {}
    each: bool = False
    """`stats` are for each point of the pool on the unit."""
    times: _Changes = {}
    """Stats that it multiplies."""
    conditional: bool = False
    """It depends on where models stand, so it is never counted."""
    does: Deed = ""
    hand: Annotated[int, Meta(ge=0, le=12)] = 0
    """The size of the hand while its unit is in play."""
    gives: str = ""
    """A token that the card puts on its target."""
    becomes: str = ""
    """The part, with a card of its own, that replaces the unit when it is destroyed."""


class Play(Struct, frozen=True):
    """How a game goes: its rounds, resources and score."""

    rounds: Rounds = Rounds()
    formats: dict[str, FormatPlay] = {}
    """What differs in a format, by its name."""
    turn: tuple[Step, ...] = ()
    """The steps of one player's turn, in order."""
    resources: tuple[Resource, ...] = ()
    score: Score = Score()
    tokens: tuple[Token, ...] = ()
    setup: Step | None = None
    """What players do before the first round."""
    deployment: Deployment | None = None
    kinds: dict[str, KindPlay] = {}
    """By the tag of a kind of unit."""
    rules: dict[str, RulePlay] = {}
    """By the name of a rule or card."""


def play_of(system: System, format_name: str = "") -> Play:
    """As it goes in that format."""
    play = system.topic("play", Play)
    changes = {name_key(name): each for name, each in play.formats.items()}
    own, rounds = changes.get(name_key(format_name), FormatPlay()), play.rounds
    rounds = replace(rounds, count=own.rounds or rounds.count, turns=own.turns or rounds.turns)
    return replace(play, rounds=rounds, formats={})
