"""A game's core rules and missions."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from listbuilder.game.entries import Rule
from listbuilder.game.logic import Value
from listbuilder.game.play import play_of
from listbuilder.game.system import System
from listbuilder.game.topics import MOST_OF_ANYTHING, Few

Moment = Literal["round-start", "round-end", "activation-end", "at-once"]
Inches = Annotated[float, Meta(ge=0, le=MOST_OF_ANYTHING)]


class Article(Value, frozen=True):
    """One rule of the rulebook. A special rule of the same name shares its page."""

    name: str
    aliases: tuple[str, ...] = ()
    """Other words that a player would search for."""
    quotes: dict[str, tuple[str, ...]] = {}
    """Reference cards, each with the lines to show from it. With no lines, the whole card."""
    text: tuple[str, ...] = ()
    """Paragraphs, for what those lines leave out."""


class Chapter(Value, frozen=True):
    name: str
    articles: tuple[Article, ...]


class Objective(Value, frozen=True):
    """Something that a mission puts on the table."""

    name: str
    count: Few = 1
    held_by: tuple[str, ...] = ()
    """The tags of the units that can hold or carry it."""
    cover: bool = False
    portable: bool = False
    at: tuple[tuple[Inches, Inches], ...] = ()
    """Where those stand whose place is known: inches across, and from one player's edge."""


class Scoring(Value, frozen=True):
    """One way to score."""

    name: str
    when: Moment
    points: Annotated[tuple[Few, ...], Meta(min_length=1)]
    """One number, or one for each round."""
    objective: str = ""
    """It is scored for each of these that a player holds."""
    by: tuple[str, ...] = ()
    """The tags of the units that can score it, if it has no objective and not all can."""
    most: Few = 0
    """How many times a player can score it in a round, if that is limited."""
    once: bool = False
    """A player can score it only once in a game."""


class Draw(Value, frozen=True):
    """Objectives that are picked at random during the game."""

    when: Moment
    rounds: tuple[Few, ...]
    objective: str
    die: Few
    """The objectives are numbered up to this."""
    count: Few = 1
    removes: bool = False
    """They leave the table. Otherwise they are active for the round, never twice running."""


class Mission(Article, frozen=True):
    format: str = ""
    """The format in which it is played."""
    secondary: bool = False
    """A player may add it to the mission that both play."""
    roll: Few = 0
    """The result that picks it, if missions are rolled for."""
    rounds: Few = 0
    turns: Few = 0
    """Of each player in a round."""
    table: tuple[Inches, Inches] | None = None
    """Inches across, and from one player's edge to the other's."""
    deployment: Inches = 0
    """The depth of each player's starting zone."""
    grid: tuple[Few, Few] | None = None
    """The table is divided into so many columns and rows."""
    objectives: tuple[Objective, ...] = ()
    scoring: tuple[Scoring, ...] = ()
    draws: tuple[Draw, ...] = ()

    @property
    def scorers(self) -> frozenset[str]:
        """The tags of the units that can score in it. Empty if it asks for no kind of unit."""
        held_by = {each.name: each.held_by for each in self.objectives}
        return frozenset(t for each in self.scoring for t in held_by.get(each.objective, each.by))


class Need(Value, frozen=True):
    """Cards that are of use only to a force with a certain kind of weapon."""

    cards: tuple[str, ...]
    units: tuple[str, ...]
    """The tags of the units whose weapons count."""
    attack: Literal["melee", "ranged"]
    message: str


class Codex(Value, frozen=True):
    """The game's core rules and missions, to look up."""

    chapters: tuple[Chapter, ...] = ()
    missions: tuple[Mission, ...] = ()
    needs: tuple[Need, ...] = ()


def codex_of(system: System) -> Codex:
    return system.topic("codex", Codex)


def chapters_of(system: System) -> tuple[Chapter, ...]:
    """A game whose codex has no chapters still has its turn, if `play.yaml` gives one."""
    chapters, turn = codex_of(system).chapters, play_of(system).turn
    if chapters or not turn:
        return chapters
    steps = (f"**{n}. {step.name}.** {step.text}".strip() for n, step in enumerate(turn, 1))
    article = Article("Turn Order", ("Phases", "Turn Sequence"), text=tuple(steps))
    return (Chapter("Playing a game", (article,)),)


def quoted(system: System, article: Article) -> Iterator[Rule]:
    """The lines of reference cards that it shows. A card's own text comes with no name."""
    for name, lines in article.quotes.items():
        for card in (card for card in system.reference if card.name == name):
            if card.text and not lines:
                yield Rule("", card.text)
            yield from (rule for rule in card.rules if rule.name in lines or not lines)
