"""The shape of `theme.yaml`."""

# ruff cannot see that Shape is a pydantic model, which copies its defaults.

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import StringConstraints

from listbuilder.catalogue.datasheets.schema import Colour, Few, Shape

CardSize = Literal["poker", "tarot", "a6", "landscape"]


class FactionLookSheet(Shape):
    colour: Colour | None = None
    emblem: str = ""
    """The name of an icon. In a player's own theme, also that of a picture beside the file."""


class KindLookSheet(Shape):
    colour: Colour | None = None
    icon: str = ""
    size: CardSize | None = None
    counters: dict[str, Few] = {}
    """Tracks beside its health, each with its number of places: `Arc: 3`."""
    no_counters_with: list[str] = []
    """Rules that leave a unit without those tracks."""
    note: str = ""
    """Small print for cards of this kind."""


class PhaseSheet(Shape):
    colour: Colour
    words: list[str] = []
    """An ability has this phase if its timing says one of these."""
    text: str = ""
    """What it means. With this, its icon stands for the word, and a keyword card explains it."""


class SaveSheet(Shape):
    name: str
    """The start of the name of a rule or keyword that gives it."""
    sentences: list[str] = []
    """Texts that give it with no condition. `{x}` stands for the figure."""
    for_all: list[str] = []
    """Likewise, but to every model of the unit, whomever the rule's name mentions."""


_WithFigure = Annotated[str, StringConstraints(pattern=r"\{[xn]\}")]


class ArmourSheet(Shape):
    """Each phrase is a rule's name or a whole sentence of it. `*` is any words but a comma."""

    name: str
    """What the rules call the save."""
    gives: list[_WithFigure] = []
    """These give the save. `{x}` stands for the roll."""
    suits: dict[str, Few] = {}
    """These give it without naming the roll, which follows each."""
    improves: list[_WithFigure] = []
    """These improve it by `{n}`."""
    fixed: list[_WithFigure] = []
    """These give a save of `{x}` that nothing improves."""


class StyleSheet(Shape):
    """The part of a theme that a player's own may change."""

    colour: Colour | None = None
    """For every faction that `factions` gives none."""
    emblem: str = ""
    """Likewise."""
    font: str = ""
    """An installed font. In a player's own theme, also a font file beside it."""
    size: CardSize | None = None
    factions: dict[str, FactionLookSheet] = {}
    """By name, or by some words of it."""
    kinds: dict[str, KindLookSheet] = {}
    """By tag or category; the first that a unit has counts. `reference` is for cards of rules."""
    phases: dict[str, PhaseSheet] = {}
    """By the word that the card shows, which may be a rule's `mark`."""

    def pictures(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each emblem and icon that it names, after the keys that lead there."""
        named = (
            (("emblem",), self.emblem),
            *((("factions", key, "emblem"), each.emblem) for key, each in self.factions.items()),
            *((("kinds", key, "icon"), each.icon) for key, each in self.kinds.items()),
        )
        return ((keys, name) for keys, name in named if name)


class ThemeSheet(StyleSheet):
    """How the game's cards look."""

    timing: str = ""
    """The stat of an ability that says when it is used. Without one, its first sentence does."""
    bar: list[str] = []
    """The stats of the stat bar, in order."""
    health: list[str] = []
    """The stats that give a model's number of wound boxes."""
    facts: list[str] = []
    """Types of profile whose stats print as labelled lines, such as a base's size."""
    saves: dict[str, SaveSheet] = {}
    """Figures to lift from rules into the stat bar, by their label there."""
    armour: dict[str, ArmourSheet] = {}
    """Saves to work out from all that a model wears, by their label in the stat bar."""
    keywords: list[str] = []
    """Core rules, which print as chips and are given once on keyword cards."""
    keyword_columns: list[str] = []
    """The stats of a weapon that list its keywords."""
    subtitle: list[str] = []
    """Slots whose choice, and options whose name, stands under the unit's name."""
