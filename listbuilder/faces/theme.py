"""How a game's cards look, as its `theme.yaml` says."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from listbuilder.faces.face import Face, Phase
from listbuilder.game.game import Game
from listbuilder.game.names import name_key, slug
from listbuilder.game.system import Faction
from listbuilder.language import term

REFERENCE = "reference"
"""The kind of a card of rules."""


class FactionLook(Struct, frozen=True):
    colour: str | None = None
    emblem: str = ""


class KindLook(Struct, frozen=True):
    colour: str | None = None
    icon: str = ""
    size: str | None = None
    counters: dict[str, int] = {}
    no_counters_with: tuple[str, ...] = ()
    note: str = ""


class PhaseLook(Struct, frozen=True):
    colour: str
    words: tuple[str, ...] = ()
    text: str = ""


class SaveWords(Struct, frozen=True):
    name: str
    sentences: tuple[str, ...] = ()
    for_all: tuple[str, ...] = ()


class ArmourWords(Struct, frozen=True):
    name: str
    gives: tuple[str, ...] = ()
    suits: dict[str, int] = {}
    improves: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()


class Theme(Struct, frozen=True):
    """The fields are explained in `ThemeSheet`."""

    colour: str | None = None
    emblem: str = ""
    font: str = ""
    size: str | None = None
    factions: dict[str, FactionLook] = {}
    kinds: dict[str, KindLook] = {}
    phases: dict[str, PhaseLook] = {}
    timing: str = ""
    bar: tuple[str, ...] = ()
    health: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    saves: dict[str, SaveWords] = {}
    armour: dict[str, ArmourWords] = {}
    keywords: tuple[str, ...] = ()
    keyword_columns: tuple[str, ...] = ()
    subtitle: tuple[str, ...] = ()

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
