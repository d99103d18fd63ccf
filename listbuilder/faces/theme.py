"""How a game's cards look, as its `theme.yaml` says."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from listbuilder.faces.face import Face, Phase
from listbuilder.game.game import Game
from listbuilder.game.names import name_key, slug
from listbuilder.game.system import Faction
from listbuilder.game.topics import Colour, Few
from listbuilder.language import term

REFERENCE = "reference"
"""The kind of a card of rules."""
CardSize = Literal["poker", "tarot", "a6", "landscape"]
_WithFigure = Annotated[str, Meta(pattern=r"\{[xn]\}")]


class FactionLook(Struct, frozen=True):
    colour: Colour | None = None
    emblem: str = ""
    """The name of an icon. In a player's own theme, also that of a picture beside the file."""


class KindLook(Struct, frozen=True):
    colour: Colour | None = None
    icon: str = ""
    size: CardSize | None = None
    counters: dict[str, Few] = {}
    """Tracks beside its health, each with its number of places: `Arc: 3`."""
    no_counters_with: tuple[str, ...] = ()
    """Rules that leave a unit without those tracks."""
    note: str = ""
    """Small print for cards of this kind."""


class PhaseLook(Struct, frozen=True):
    colour: Colour
    words: tuple[str, ...] = ()
    """An ability has this phase if its timing says one of these."""
    text: str = ""
    """What it means. With this, its icon stands for the word, and a keyword card explains it."""


class SaveWords(Struct, frozen=True):
    name: str
    """The start of the name of a rule or keyword that gives it."""
    sentences: tuple[str, ...] = ()
    """Texts that give it with no condition. `{x}` stands for the figure."""
    for_all: tuple[str, ...] = ()
    """Likewise, but to every model of the unit, whomever the rule's name mentions."""


class ArmourWords(Struct, frozen=True):
    """Each phrase is a rule's name or a whole sentence of it. `*` is any words but a comma."""

    name: str
    """What the rules call the save."""
    gives: tuple[_WithFigure, ...] = ()
    """These give the save. `{x}` stands for the roll."""
    suits: dict[str, Few] = {}
    """These give it without naming the roll, which follows each."""
    improves: tuple[_WithFigure, ...] = ()
    """These improve it by `{n}`."""
    fixed: tuple[_WithFigure, ...] = ()
    """These give a save of `{x}` that nothing improves."""


class OwnTheme(Struct, frozen=True):
    """The part of a theme that a player's own may change."""

    colour: Colour | None = None
    """For every faction that `factions` gives none."""
    emblem: str = ""
    """Likewise."""
    font: str = ""
    """An installed font. In a player's own theme, also a font file beside it."""
    size: CardSize | None = None
    factions: dict[str, FactionLook] = {}
    """By name, or by some words of it."""
    kinds: dict[str, KindLook] = {}
    """By tag or category; the first that a unit has counts. `reference` is for cards of rules."""
    phases: dict[str, PhaseLook] = {}
    """By the word that the card shows, which may be a rule's `mark`."""

    def pictures(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each emblem and icon that it names, after the keys that lead there."""
        named = (
            (("emblem",), self.emblem),
            *((("factions", key, "emblem"), each.emblem) for key, each in self.factions.items()),
            *((("kinds", key, "icon"), each.icon) for key, each in self.kinds.items()),
        )
        return ((keys, name) for keys, name in named if name)


class Theme(OwnTheme, frozen=True):
    """How the game's cards look."""

    timing: str = ""
    """The stat of an ability that says when it is used. Without one, its first sentence does."""
    bar: tuple[str, ...] = ()
    """The stats of the stat bar, in order."""
    health: tuple[str, ...] = ()
    """The stats that give a model's number of wound boxes."""
    facts: tuple[str, ...] = ()
    """Types of profile whose stats print as labelled lines, such as a base's size."""
    saves: dict[str, SaveWords] = {}
    """Figures to lift from rules into the stat bar, by their label there."""
    armour: dict[str, ArmourWords] = {}
    """Saves to work out from all that a model wears, by their label in the stat bar."""
    keywords: tuple[str, ...] = ()
    """Core rules, which print as chips and are given once on keyword cards."""
    keyword_columns: tuple[str, ...] = ()
    """The stats of a weapon that list its keywords."""
    subtitle: tuple[str, ...] = ()
    """Slots whose choice, and options whose name, stands under the unit's name."""

    def of_faction(self, name: str) -> FactionLook:
        """The longest key that is part of the name wins, so `Chaos` may serve many factions."""
        keys = _parts_of(name, tuple(self.factions))
        look = self.factions[max(keys, key=len)] if keys else FactionLook()
        return FactionLook(look.colour or self.colour, look.emblem or self.emblem)

    def of_kinds(self, kinds: tuple[str, ...]) -> KindLook:
        found = (look for kind, look in self.kinds.items() if name_key(kind) in kinds)
        return next(found, KindLook())


@lru_cache(maxsize=64)
def _parts_of(name: str, keys: tuple[str, ...]) -> list[str]:
    return [key for key in keys if f"-{slug(key)}" in f"-{slug(name)}"]


def theme_of(game: Game) -> Theme:
    return game.system.topic("theme", Theme)


def theme_name(faction: Faction) -> str:
    """With its family, since one faction's own name may be part of another's."""
    return f"{faction.family} {faction.name}".strip()


def dressed(face: Face, game: Game, faction: str | Faction) -> Face:
    """The face with the look that its game gives a faction."""
    if isinstance(faction, str):
        faction = game.faction(faction) or Faction(faction, "")
    kinds = (REFERENCE,) if face.reference else face.kinds
    face = replace(face, game=game.system.id, faction=theme_name(faction), kinds=kinds)
    return themed(face, theme_of(game))


def themed(face: Face, theme: Theme) -> Face:
    """Changes only what the theme speaks of, so one theme can be laid over another."""
    faction, kind = theme.of_faction(face.faction), theme.of_kinds(face.kinds)
    phases = {phase.name: phase for phase in face.phases}
    for name, look in theme.phases.items():
        icon_only = bool(look.text) or (name in phases and phases[name].icon_only)
        phases[name] = Phase(name, look.colour, icon_only, term(name, face.game))
    return replace(
        face,
        # In a deck, the colour tells a card's kind.
        colour=kind.colour or (not face.deck and faction.colour) or face.colour,
        emblem=faction.emblem or face.emblem,
        icon=kind.icon or face.icon,
        font=theme.font or face.font,
        size=kind.size or theme.size or face.size,
        phases=tuple(phases.values()),
    )
