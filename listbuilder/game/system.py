"""A game apart from its entries: factions, formats, options and how it looks."""

from functools import lru_cache
from typing import Any, TypeVar, cast

import msgspec

from listbuilder.game.entries import Reference
from listbuilder.game.logic import Condition, Noun, Number, Value

FORCE = "force"
"""The section that every game has."""
_Topic = TypeVar("_Topic")


class Faction(Value, frozen=True):
    id: str
    """Also the id of the entry whose children are its units."""
    name: str
    colour: str = "#44546a"
    aliases: tuple[str, ...] = ()
    revision: str = ""
    """Of its catalogue, in community data."""
    family: str = ""
    """What it is filed under: an allegiance, or the faction of which it is a special army."""
    data_name: str = ""
    """What its catalogue is called, in community data: `Imperium - Adepta Sororitas`."""
    allied_only: bool = False
    """It joins other armies, and no list starts with it."""
    summary: str = ""
    """A line on how it plays."""

    @property
    def short(self) -> str:
        return self.name.removeprefix(f"{self.family}: ")


class Format(Value, frozen=True):
    id: str
    """Also the id of the force entry that holds its limits."""
    name: str
    aliases: tuple[str, ...] = ()
    limit: Number | None = None
    """The usual size, if the players may agree on one."""
    faction: str = ""
    """Set if only one faction has this format."""
    hidden: bool = False
    """Its data has withdrawn it; lists that have it still open."""


class Cost(Value, frozen=True):
    id: str
    name: str
    hidden: bool = False
    """Not part of a list's totals, as weapon points are not."""
    shown: Condition | None = None
    """A hidden cost is part of the totals after all while this holds at some force."""
    limit: Number | None = None
    """The usual cap on a cost other than the first."""


class Option(Value, frozen=True):
    id: str
    name: str
    choices: tuple[str, ...] = ()
    fix: str = ""
    """What a fix that turns the switch on says."""

    @property
    def default(self) -> bool | str:
        return self.choices[0] if self.choices else False

    def setting(self, value: object) -> str:
        """What a count of OPTION looks for."""
        return f"{self.id}={value}"


class Section(Value, frozen=True):
    id: str
    name: str
    deck: bool = False
    hand: int = 0


class Kind(Value, frozen=True):
    tag: str
    noun: Noun
    section: str = FORCE
    colour: str = ""
    icon: str = ""
    setup: bool = False
    """Its picks are no units but decisions about the list, such as its size or detachment."""
    slot: bool = False
    """Some forces list it among their categories, and only those offer what stands under it."""
    leads: bool = False
    """What stands under it leads its force, as a regiment's hero does."""


class Drops(Value, frozen=True):
    """How a game counts the turns that a list takes to deploy: one for each inner force."""

    one_by_one: tuple[str, ...] = ()
    """The ids of the forces that take one for each unit."""


class Look(Value, frozen=True):
    bar: tuple[str, ...] = ()
    badge: str = ""
    """The name of a stat or the id of a cost."""
    labels: tuple[tuple[str, str], ...] = ()
    note: str = ""


class Unread(Value, frozen=True):
    """Something in a game's data that the engine does not evaluate."""

    construct: str
    uses: int
    example: str
    """The name of an entry that has it."""


class Provenance(Value, frozen=True):
    """What community data says of itself, and what reading it found."""

    id: str = ""
    revision: str = ""
    publications: tuple[tuple[str, str], ...] = ()
    """Ids and names."""
    broken: tuple[str, ...] = ()
    """A sentence for each file or emblem that was left out, with its name."""
    unread: tuple[Unread, ...] = ()


class System(Value, frozen=True):
    id: str
    name: str
    short: str
    version: str
    factions: tuple[Faction, ...]
    formats: tuple[Format, ...]
    costs: tuple[Cost, ...] = ()
    """The first is the one that a list's `limit` caps, unless the game has no points."""
    options: tuple[Option, ...] = ()
    sections: tuple[Section, ...] = ()
    kinds: tuple[Kind, ...] = ()
    look: Look = Look()
    reference: tuple[Reference, ...] = ()
    notice: str = ""
    limit_name: str = "Points"
    stacks_units: bool = True
    """Identical units are one line of a list, with a number of copies."""
    several_forces: bool = False
    """A list may have forces beside or inside its main one."""
    optional_limit: bool = False
    """Any format takes an agreed limit and none needs one, since the rules may set their own."""
    default_wargear: bool = False
    """Units come equipped, and a group holds alternatives. Otherwise it is a slot to be filled."""
    linked_options: bool = False
    """Units share options and profiles through links, too many for all to be opened."""
    opaque_ids: bool = False
    """Ids mean nothing to a reader, and both ids and names may change with no trace of the old."""
    sifts_meters: bool = False
    """There are more meters than there is room for, so only the most relevant are shown."""
    quotes_core_rules: bool = False
    """Units repeat the game's long rules, which a glossary can print once."""
    community: bool = False
    """Read from BattleScribe or New Recruit data. Only their import and export may ask this."""
    provenance: Provenance = Provenance()
    dice: str = ""
    dice_rules: dict[str, Any] = {}
    dice_words: dict[str, Any] = {}
    drops: Drops | None = None
    usual_limit: int | None = None
    """The size that a new list is offered first, where its format names none."""
    usual_sizes: tuple[int, ...] = ()
    """The numbers of models to offer for a unit that may have nearly any."""
    topics: dict[str, str] = {}
    """Each topic's file as JSON, so that opening a game decodes none of them."""

    def topic(self, name: str, shape: type[_Topic]) -> _Topic:
        """What the file of that name says, or the shape's defaults if the game has none."""
        return cast("_Topic", _decoded(self.topics.get(name, "{}"), cast("type", shape)))

    def formats_of(self, faction: str, *, hidden: bool = False) -> tuple[Format, ...]:
        """Without the hidden ones, unless they are asked for or there are no others."""
        every = tuple(each for each in self.formats if each.faction in ("", faction))
        return tuple(each for each in every if hidden or not each.hidden) or every


@lru_cache(maxsize=32)
def _decoded(text: str, shape: type) -> object:
    return msgspec.json.decode(text, type=shape)
