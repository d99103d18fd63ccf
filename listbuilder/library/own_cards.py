"""The reference cards that a player writes. Each is a file of its own, apart from game data."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.files import writing_to
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.library.disk import read_whole, write_inside
from listbuilder.roster.identity import every_pick
from listbuilder.roster.model import Roster

FOLDER = "reference-cards"


class OwnCard(msgspec.Struct, frozen=True, omit_defaults=True, rename="kebab"):
    game: str
    name: str = ""
    type: str = ""
    cost: str = ""
    text: str = ""
    faction: str = ""
    """An id; empty for every faction."""
    faction_name: str = ""
    """Finds the faction if new data gives it another id."""
    only_with: str = ""
    """The name of a detachment, or of anything else that a list must have."""
    only_with_id: str = ""
    """Finds that if new data gives it another name."""

    @property
    def is_blank(self) -> bool:
        return not (self.name + self.cost + self.text).strip()

    def faction_in(self, game: Game) -> str:
        """The id that its faction has in this version of the game."""
        if not self.faction or game.faction(self.faction):
            return self.faction
        wanted = name_key(self.faction_name)
        found = (f for f in game.system.factions if wanted in map(name_key, (f.name, *f.aliases)))
        return next((faction.id for faction in found), self.faction)


def new_id() -> str:
    """Ids sort by age."""
    return f"{time.time_ns():x}-{os.urandom(3).hex()}"


def cards_for(cards: list[OwnCard], game: Game, roster: Roster) -> list[OwnCard]:
    """Those that print with the list."""
    picks = every_pick(roster) if cards else []
    factions = {"", *(pick.faction for pick in picks)}
    options = (roster.options.get(each.id, each.default) for each in game.system.options)
    names = ("", *(pick.name for pick in picks), *(v for v in options if isinstance(v, str)))
    held, by_id = set(map(name_key, names)), {p.entry: p.name for p in picks if p.entry}
    renamed = (replace(c, only_with=by_id.get(c.only_with_id, c.only_with)) for c in cards)
    return [
        card
        for card in renamed
        if card.faction_in(game) in factions and name_key(card.only_with) in held
    ]


class OwnCards:
    def __init__(self, home: Path) -> None:
        self._folder = home / FOLDER

    def of_game(self, game: str) -> dict[str, OwnCard]:
        """By id, oldest first."""
        return {file.stem: card for file, card in self._read() if card and card.game == game}

    def unreadable(self) -> list[Path]:
        """Such files are left as they are."""
        return [file for file, card in self._read() if card is None]

    def save(self, id: str, card: OwnCard) -> None:
        write_inside(self._folder / f"{id}.json", msgspec.json.format(msgspec.json.encode(card)))

    def delete(self, id: str) -> None:
        with writing_to(file := self._folder / f"{id}.json"):
            file.unlink(missing_ok=True)

    def _read(self) -> Iterator[tuple[Path, OwnCard | None]]:
        for file in sorted(self._folder.glob("[!.]*.json")):
            try:
                yield file, msgspec.json.decode(read_whole(file), type=OwnCard)
            except (Refusal, ValueError):
                yield file, None
