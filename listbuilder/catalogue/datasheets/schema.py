"""The shape of a datasheet file. The descriptions become an editor's help, through JSON Schema."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from listbuilder.game.topics import COLOUR, MOST_OF_ANYTHING

Number = int | float
Stat = int | float | str
Few = Annotated[int, Field(ge=0, le=MOST_OF_ANYTHING)]
Colour = Annotated[str, Field(pattern=COLOUR)]
Noun = Annotated[tuple[str, str], Field(description="One and many: [Hero, Heroes].")]


class Shape(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        use_attribute_docstrings=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        alias_generator=lambda field: field.rstrip("_").replace("_", "-"),
    )


class Match(Shape):
    """Picks out units or parts. Each word is a tag from `is`, a name, an id, or `$option`."""

    any_: list[str] = []
    all_: list[str] = []
    not_: list[str] = []
    has: list[str] = []
    """Carries at least one of these rules."""


Selector = str | list[str] | Match


class When(Shape):
    """A test on the list. Everything given must hold."""

    count: Selector | None = None
    min: int | None = None
    max: int | None = None
    option: str | None = None
    is_: bool | str = True
    """The value that `option` must have."""
    limit_below: Number | None = None
    """The agreed size of the list is less than this."""
    any_: list[When] = []
    all_: list[When] = []


class OverflowSheet(Shape):
    """Those past an allowance count too."""

    count: Selector
    past: Few


class LimitSheet(Shape):
    rule: str
    """The id that `check --json` reports."""
    count: Selector | None = None
    """What to count."""
    sum: str | None = None
    """A cost to add up instead, such as `points`."""
    of: Selector | None = None
    """Whose cost to add up; everyone's if left out."""
    each: Selector | None = None
    """Count the copies of each of these separately."""
    tied_to: Selector | None = None
    """`count` only those that the list itself, not a default, ties to one of these."""
    not_tied_to: Selector | None = None
    """Leave out of `count` those that the list ties to one of these."""
    within: Literal["list", "unit"] = "list"
    """Where to count. `unit` is for a limit written on a unit or part: among what it holds."""
    min: Number | str | None = None
    max: Number | str | None = None
    """A number, `limit` (the agreed size), `limit - 4`, or a share of it: `40%`."""
    per: list[Selector] = []
    """`max` is allowed for each complete set of these."""
    overflow: OverflowSheet | None = None
    when: When | None = None
    severity: Literal["error", "warning", "hint"] = "error"
    noun: Noun | None = None
    message: str = ""
    """Replaces the usual sentence. May hold {name}, {have}, {min} and {max}."""
    meter: str = ""
    """Show the limit as a meter with this label."""
    room: bool = False
    """Give a hint while there is room left."""


class RuleSheet(Shape):
    name: str
    id: str = ""
    """Tells apart two rules of one name."""
    text: str = ""
    """`{x}` takes the value in brackets where the rule is named: `Arc Relay (10)`."""
    mark: str = ""
    """A badge before the name: Charge, Spike, Action, Maneuver, Spell, Feat."""
    icon: str = ""
    stats: dict[str, Stat] = {}
    """A spell's cost, range and the like."""
    missing: list[str] = []
    """The names of its stats that no source gives."""
    see: list[str] = []
    """Rules that this one grants or names, printed with it."""


class AttackSheet(Shape):
    name: str = ""
    """The weapon's own name if left out."""
    is_: Literal["melee", "ranged"]
    count: Few = 1
    stats: dict[str, Stat] = {}
    traits: list[str] = []
    """Words with no text of their own, such as damage types."""
    rules: list[str] = []
    missing: list[str] = []
    """What no source gives: a stat's name, `stats` for all the usual ones, or `rules`."""


class HealthSheet(Shape):
    grid: list[str] = []
    """Columns from the left, each from the top: `.` is a plain box, a letter a system."""
    spiral: dict[str, list[Few]] = {}
    """The boxes in each branch of each aspect."""


class Slot(Shape):
    from_: list[str | ItemSheet]
    required: bool = False
    max: Few = 1
    default: str = ""
    rule: str = ""
    """The id reported when it is empty or overfull; the game's `slot-rule` if left out."""
    noun: Noun | None = None


class ItemSheet(Shape):
    """A unit, a model, a weapon, an upgrade or a card."""

    name: str = ""
    use: str = ""
    """Start from this part; keys given here replace its own."""
    id: str = ""
    """Saved in lists, so it must never change. Made from the name if left out."""
    was: list[str] = []
    """Ids that it once had."""
    aliases: list[str] = []
    is_: list[str] = []
    """Tags, for kinds and limits."""
    factions: list[str] = []
    """Who may take it; the file's `faction`, or else everyone, if left out."""
    type: str = ""
    """What its card calls it; its kind if left out."""
    keywords: list[str] = []
    points: Number | dict[int, Number] | None = None
    """A price, or steps by size: `{2: 200, 4: 400}` is 200 up to two models and 400 above."""
    free_when: When | None = None
    """It costs no points, nor does anything that it holds, while this is true of the list."""
    costs: dict[str, Number] = {}
    """Prices in other currencies, such as `weapon points`."""
    budget: dict[str, Number] = {}
    """The most that its parts may cost. The rule's id is the currency's: `weapon-points`."""
    stats: dict[str, Stat] = {}
    base: Stat | None = None
    """In millimetres."""
    squad: Few | None = None
    """The size of a squad that never varies."""
    health: Few | HealthSheet | None = None
    """Damage boxes for each model."""
    text: str = ""
    play_on: str = ""
    """For a card: one of the game's `targets`."""
    lasts: str = ""
    """For a card: one of the game's `durations`."""
    rules: list[str | RuleSheet] = []
    attacks: list[AttackSheet] = []
    weapons: list[str] = []
    """Parts that it always carries. Name one twice for two."""
    models: list[str | ItemSheet] = []
    """Its models, each with `min` and `max`."""
    extras: list[str | ItemSheet] = []
    """Upgrades that need no slot; with `min: 1`, a companion that always comes along."""
    slots: dict[str, list[str | ItemSheet] | Slot] = {}
    changes: dict[str, Stat] = {}
    """Stats of the model that carries it: `Crew: Stoic` sets one, `ARM: "+1"` adds to it."""
    replaces: list[str] | dict[str, dict[str, Stat]] = []
    """Weapons of the model that carries it, which loses one of each. As a mapping, it also gives
    the stats that change for any that remain: `Turret: {Arc: Fore}`."""
    min: Few = 0
    max: Few | None = None
    """For a unit, copies in a list. For a model or extra, how many its owner may have."""
    own_card: bool = False
    """Print it on a card of its own, not on its owner's."""
    limits: list[LimitSheet] = []
    """Checked while it is in the list."""
    missing: list[str] = []
    """What no source gives: a stat's name, a rule's `mark`, or any of `stats`, `health`, `track`,
    `base`, `squad`, `weapons`, `rules`, `text`, `points` and `allowance`."""


class ReferenceSheet(Shape):
    """A card of rules that belongs to no unit."""

    name: str
    type: str = ""
    text: str = ""
    rules: list[str | RuleSheet] = []
    when: When | None = None
    """Print it with the units whenever this holds. Without it, it is a quick-reference extra."""


class Sheet(Shape):
    """Any `.yaml` file in a game's folder. Names are looked up in the same file first."""

    faction: str = ""
    units: list[ItemSheet] = []
    parts: list[ItemSheet] = []
    rules: list[RuleSheet] = []
    reference: list[ReferenceSheet] = []


class FactionSheet(Shape):
    name: str
    colour: Colour = "#44546a"
    aliases: list[str] = []
    summary: str = ""
    """A line on how it plays, for the start page."""


class FormatSheet(Shape):
    name: str
    aliases: list[str] = []
    limit: Number | None = None
    """The usual size. A format with one lets the players agree on another."""
    limits: list[LimitSheet] = []


class OptionSheet(Shape):
    id: str
    name: str
    choices: list[str] = []
    """The first is the default. With none, the option is a switch that starts off."""
    fix: str = ""
    """The words on the link that turns the switch on to fix a problem."""


class SectionSheet(Shape):
    """A part of the list beside `force`, with its own key in the list file."""

    id: str
    name: str
    deck: bool = False
    """Shown as a column for each kind, and printed with identical backs."""
    hand: Few = 0
    """Cards drawn at the start of a game."""


class KindSheet(Shape):
    """A heading in the window. A unit goes under the first kind whose `tag` it has."""

    tag: str
    noun: Noun
    section: str = "force"
    colour: Colour | None = None
    icon: str = ""


class TieSheet(Shape):
    """Lets a list say whom a unit belongs with, such as whose battlegroup it is in."""

    name: str
    id: str = ""
    """Saved in lists, so it must never change. Made from the name if left out."""
    from_: Selector
    """Who is tied."""
    to: Selector
    """To whom."""
    default: Selector | None = None
    """To whom, until the list says otherwise. Without one: the only candidate."""
    unites: bool = False
    """The two are one unit on the table, as a leader and his squad are."""


class TargetSheet(Shape):
    """What a card may be played on."""

    name: str
    side: Literal["friendly", "enemy"]
    kinds: list[str] = []
    """The tags of the `kinds` that it takes in; none for what is not in a list."""


class DurationSheet(Shape):
    """How long a card may last."""

    name: str
    until: Literal["now", "turn", "round", "game"]
    """At the end of what it expires."""


class LookSheet(Shape):
    bar: list[str] = []
    """The stats in a card's bar, in order. Others print as a line below it."""
    badge: str = "points"
    """The stat or cost in a card's corner."""
    labels: dict[str, str] = {}
    """Tags to show beside a name: `wild-card: Wild Card`."""
    note: str = ""
    """Small print for every card."""


class GameSheet(Sheet):
    """`game.yaml`."""

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=64)
    name: str
    short: str = ""
    version: str
    notice: str = ""
    """Shown where the game is chosen."""
    limit_name: str = "Points"
    slot_rule: str = "hardpoint"
    factions: list[FactionSheet] = Field(min_length=1)
    formats: list[FormatSheet] = Field(min_length=1)
    options: list[OptionSheet] = []
    sections: list[SectionSheet] = []
    kinds: list[KindSheet] = []
    limits: list[LimitSheet] = []
    """Checked in every format."""
    ties: list[TieSheet] = []
    targets: list[TargetSheet] = []
    durations: list[DurationSheet] = []
    look: LookSheet = LookSheet()


class OddsSheet(Shape):
    """`odds.yaml`: which dice the game rolls, and what its rules do to them."""

    dice: str
    rules: dict[str, JsonValue] = {}
