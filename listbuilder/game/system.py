"""A game apart from its entries: factions, formats, options and how it looks."""

from typing import Any

from listbuilder.game.entries import Reference
from listbuilder.game.logic import Noun, Number, Value

FORCE = "force"
"""The section that every game has."""


class Faction(Value, frozen=True):
    id: str
    """Also the id of the entry whose children are its units."""
    name: str
    colour: str = "#44546a"
    aliases: tuple[str, ...] = ()


class Format(Value, frozen=True):
    id: str
    """Also the id of the force entry that holds its limits."""
    name: str
    aliases: tuple[str, ...] = ()
    limit: Number | None = None
    """The usual size, if the players may agree on one."""
    faction: str = ""
    """Set if only one faction has this format."""


class Cost(Value, frozen=True):
    id: str
    name: str
    hidden: bool = False
    """Not part of a list's totals, as weapon points are not."""


class Option(Value, frozen=True):
    id: str
    name: str
    choices: tuple[str, ...] = ()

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


class Look(Value, frozen=True):
    bar: tuple[str, ...] = ()
    badge: str = ""
    """The name of a stat or the id of a cost."""
    labels: tuple[tuple[str, str], ...] = ()
    note: str = ""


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
    community: bool = False
    """Read from BattleScribe or New Recruit data, not from datasheets."""
    dice: str = ""
    dice_rules: dict[str, Any] = {}
