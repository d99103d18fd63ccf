"""Placing cards on paper. Pages are always upright; cards turn where more then fit."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QLocale

from listbuilder.cards import backs, packing
from listbuilder.cards.frames import CARD_FRAMES, Frame, page_frame
from listbuilder.cards.layout import lay_out_all
from listbuilder.cards.marks import MM, Side
from listbuilder.cards.options import Options, Paper
from listbuilder.cards.sheets.sheet import WholePage
from listbuilder.faces.face import Face
from listbuilder.progress import Progress, unwatched

PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
MARGIN = 5 * MM
"""The edge that home printers cannot print on."""
RULER_ROOM = 4.4 * MM
_SHEET_MARGIN = 11 * MM
_USE_LETTER = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"}


class CardSides(Struct, frozen=True):
    front: Side
    back: Side | None = None
    face: Face | None = None


class Spot(Struct, frozen=True):
    """A side on a page, by its centre, turned clockwise by `turn` degrees."""

    side: Side
    x: float
    y: float
    turn: int = 0
    fold: int | None = None
    """The edge that it folds along, as an index of `bounds`."""
    face: Face | None = None

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        width, height = self.side.width, self.side.height
        across, down = (height, width) if self.turn % 180 else (width, height)
        return self.x - across / 2, self.y - down / 2, self.x + across / 2, self.y + down / 2


class Page(Struct, frozen=True):
    spots: tuple[Spot, ...]
    cut: bool = True
    """Whether it holds cards to cut out."""
    reverse: bool = False
    outlined: bool = True


def usual_paper(locale: QLocale | None = None) -> Paper:
    country = QLocale.territoryToCode((locale or QLocale.system()).territory())
    return "letter" if country in _USE_LETTER else "a4"


def size_of(face: Face, options: Options) -> str:
    """A key of `CARD_FRAMES`, or `sheet`."""
    of_kind = options.deck_size if face.deck else options.reference_size if face.reference else None
    size = "sheet" if face.page else of_kind or options.size
    return face.size if size == "auto" else size


def frame_for(face: Face, options: Options) -> Frame:
    if (size := size_of(face, options)) != "sheet":
        return CARD_FRAMES[size]
    width, height = PAPERS[options.paper]
    return page_frame(width - 2 * _SHEET_MARGIN, height - 2 * _SHEET_MARGIN)


def sides_of_all(
    faces: Sequence[Face], frames: Sequence[Frame], progress: Progress = unwatched
) -> list[tuple[Side, ...]]:
    """Cards are laid out together, so that they share a size of type."""
    cards = [n for n, face in enumerate(faces) if not isinstance(face, WholePage)]
    laid_out = iter(lay_out_all([faces[n] for n in cards], [frames[n] for n in cards], progress))
    return [
        face.sides(frame.width, frame.height) if isinstance(face, WholePage) else next(laid_out)
        for face, frame in zip(faces, frames, strict=True)
    ]


def cards_of(face: Face, sides: Sequence[Side], options: Options) -> list[CardSides]:
    """What does not fit the front goes on the back, but a deck's backs are all alike."""
    width, height = sides[0].width, sides[0].height
    backed = options.backs != "none"
    plain = backs.back(face, width, height, ink_saver=options.ink_saver) if backed else None
    if face.deck:
        return [CardSides(side, plain, face) for side in sides]
    pairs = zip(sides[::2], (*sides[1::2], plain), strict=False)
    return [CardSides(front, back, face) for front, back in pairs]


def paginate(faces: Sequence[Face], options: Options, progress: Progress = unwatched) -> list[Page]:
    cards: list[CardSides] = []
    flowing: list[CardSides] = []
    whole: list[list[CardSides]] = []
    frames = [frame_for(face, options) for face in faces]
    for face, sides in zip(faces, sides_of_all(faces, frames, progress), strict=True):
        if face.page:
            whole.append([CardSides(side, face=face) for side in sides])
        elif size_of(face, options) == "sheet":
            flowing += [CardSides(side, face=face) for side in sides]
        else:
            cards += cards_of(face, sides, options)
    pages = list(card_pages(cards, options))
    for stack in filter(None, (flowing, *whole)):
        if options.duplex and len(pages) % 2:  # Or tokens would be cut out of the play sheet.
            pages.append(Page((), cut=False, reverse=True))
        pages += _stacked_pages(stack, options)
    return pages


def _stacked_pages(cards: Sequence[CardSides], options: Options) -> Iterator[Page]:
    width, height = PAPERS[options.paper]
    spots: list[Spot] = []
    y = _SHEET_MARGIN
    for card in cards:
        if spots and y + card.front.height > height - _SHEET_MARGIN:
            yield Page(tuple(spots), cut=False)
            spots, y = [], _SHEET_MARGIN
        spots.append(Spot(card.front, width / 2, y + card.front.height / 2, face=card.face))
        y += card.front.height + 3 * MM
    yield Page(tuple(spots), cut=False)


def card_pages(cards: Sequence[CardSides], options: Options) -> Iterator[Page]:
    """Without duplex, a card that has a back lies beside it, to be folded."""
    width, height = PAPERS[options.paper]
    extents = [_extent(card, options) for card in cards]
    waiting: dict[packing.Extent, deque[CardSides]] = defaultdict(deque)
    for card, extent in zip(cards, extents, strict=True):
        waiting[extent].append(card)
    for places in packing.pack(extents, _rooms(options)):
        fronts: list[Spot] = []
        behind: list[Spot] = []
        for extent, x, y, turned in places:
            card = waiting[extent].popleft()
            # An extent is upright, so a landscape card starts on its side.
            turn = (90 * turned - 90 * (card.front.width > card.front.height)) % 360
            front = Spot(card.front, width / 2 + x, height / 2 + y, turn, face=card.face)
            if card.back and not options.duplex:
                fronts += _folded(front, card.back, turned)
                continue
            fronts.append(front)
            if card.back:
                behind.append(_back_of(front, card.back, options))
        yield Page(tuple(fronts))
        if behind:
            yield Page(tuple(behind), reverse=True)


def cards_to_a_page(side: Side, options: Options) -> int:
    return len(packing.grid(_extent(CardSides(side), options), _rooms(options)))


def _extent(card: CardSides, options: Options) -> packing.Extent:
    """The paper that it takes. A card folds along its long edge."""
    short, long = sorted((card.front.width, card.front.height))
    bleed = 2 * options.bleed * MM
    return short * (2 if card.back and not options.duplex else 1) + bleed, long + bleed


def _rooms(options: Options) -> list[packing.Extent]:
    """With the ruler above the cards, or beside them, or left out."""
    width, height = PAPERS[options.paper]
    across, down = width - 2 * MARGIN, height - 2 * MARGIN
    rooms = [(across, down - 2 * RULER_ROOM), (across - 2 * RULER_ROOM, down)]
    return [*rooms, (width, height)] if options.borderless else rooms


def _folded(middle: Spot, back: Side, turned: bool) -> tuple[Spot, Spot]:
    """Once folded, a card turned over sideways has its back upright."""
    half = min(back.width, back.height) / 2
    right, down = (0, half) if turned else (half, 0)
    turn = (middle.turn + 180 * (back.width > back.height)) % 360
    return (
        Spot(middle.side, middle.x - right, middle.y - down, middle.turn, 2 + turned, middle.face),
        Spot(back, middle.x + right, middle.y + down, turn, int(turned)),
    )


def _back_of(front: Spot, back: Side, options: Options) -> Spot:
    """Once cut out, a card turned over sideways has its back upright."""
    width, height = PAPERS[options.paper]
    if options.flip == "long":
        x, y, turn = width - front.x, front.y, -front.turn
    else:
        x, y, turn = front.x, height - front.y, 180 - front.turn
    return Spot(back, x + options.offset_right * MM, y + options.offset_down * MM, turn % 360)
