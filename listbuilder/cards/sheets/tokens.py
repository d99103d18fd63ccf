"""A page of tokens to cut out."""

from collections.abc import Iterator
from typing import NamedTuple

from listbuilder.cards import icons
from listbuilder.cards.marks import MM, PAD, Box, ColourInk, Figure, Ink, Mark, Side, Strip, Style
from listbuilder.cards.sheets.sheet import WholePage, beside, masthead, on_pages
from listbuilder.cards.typeset import SMALLEST, centred_lines, stacked, width_of
from listbuilder.faces.face import Face
from listbuilder.faces.lists import faction_of
from listbuilder.faces.theme import dressed
from listbuilder.game.game import Game
from listbuilder.game.play import play_of
from listbuilder.language import term, tr

_BETWEEN = 2 * MM


class PrintedToken(NamedTuple):
    """Only what prints of a token, since a face must be hashable."""

    name: str
    icon: str
    copies: int
    size: int
    colour: str | None
    numbered: bool


class TokenPage(WholePage, frozen=True):
    tokens: tuple[PrintedToken, ...] = ()

    def sides(self, width: float, height: float) -> tuple[Side, ...]:
        title = masthead(self, self.name, self.subtitle, width)
        return on_pages(self, [title, Strip(PAD), *_rows(self.tokens, width)], width, height)


def token_sheets(game: Game, faction: str) -> list[Face]:
    """None for a game whose data lists no tokens."""
    sheet = TokenPage(
        name=tr("Tokens"),
        colour=faction_of(game, faction).colour,
        subtitle=tr("Glue this page to card, then cut along the rings."),
        tokens=tuple(
            PrintedToken(
                term(t.name, game.system.id), t.icon, t.count, t.size, t.colour, t.numbered
            )
            for t in play_of(game.system).tokens
        ),
    )
    return [dressed(sheet, game, faction)] if sheet.tokens else []


def _rows(tokens: tuple[PrintedToken, ...], width: float) -> Iterator[Strip]:
    """The largest first, so that a row's tokens are mostly of one size."""
    row: list[Strip] = []
    x = start = PAD + 2 * MM
    for token in sorted(tokens, key=lambda token: -token.size):
        for number in range(1, token.copies + 1):
            if x + token.size * MM > width - PAD:
                yield beside(*row)
                row, x = [], start
            row.append(_token(token, number, x))
            x += token.size * MM + _BETWEEN
    yield beside(*row)


def _label(name: str, style: Style, x: float, across: float) -> list[Strip]:
    """A long word breaks at its hyphen, or else may reach the ring."""
    room = across * 0.7
    words = [w.replace("-", "- ") if width_of(w, style) > room else w for w in name.split()]
    longest = max((width_of(w, style) for w in " ".join(words).split()), default=0)
    return centred_lines(" ".join(words), style, x, min(max(room, longest + 1), across * 0.9))


def _token(token: PrintedToken, number: int, left: float) -> Strip:
    across = token.size * MM
    x = left + across / 2
    ink: Ink = ColourInk(token.colour) if token.colour else "accent"
    name = f"{token.name} {number}" if token.numbered else token.name
    style = Style(max(SMALLEST, round(across / 9)), 700)
    words = _label(name, style, x, across)
    size = across * (0.42 if len(words) < 2 else 0.34)
    top = (across - size - sum(line.height for line in words)) / 2 - 2
    marks: list[Mark] = [
        Box(
            left + inset, inset, across - 2 * inset, across - 2 * inset, "", ink, across / 2 - inset
        )
        for inset in (0, 1.6, 2, 2.4)
    ]
    if token.icon in icons.NAMES:
        marks.append(Figure(x - size / 2, top, size, "icon", token.icon, ink))
    return Strip(across + _BETWEEN, (*marks, *stacked(words, top + size + 1.5).marks))
