"""Cards as PNG files: one for each side, and deck sheets for Tabletop Simulator."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from listbuilder.cards import backs
from listbuilder.cards.frames import CARD_FRAMES, POKER, Frame
from listbuilder.cards.marks import MM, Side
from listbuilder.cards.options import Options
from listbuilder.cards.pages import CardSides, cards_of, frame_for, sides_of_all, size_of
from listbuilder.cards.paint import paint_side
from listbuilder.errors import Refusal
from listbuilder.faces.face import Face
from listbuilder.files import writing_to
from listbuilder.game.names import slug
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched

DPI = 300
# Tabletop Simulator reads up to 10 by 7 cards, shows the last place for a hidden card, and
# advises images of at most 4096 pixels.
_MOST_ACROSS, _MOST_DOWN, _MOST_PIXELS = 10, 7, 4096


def render(
    sides: Sequence[Side],
    *,
    across: int = 1,
    down: int = 1,
    dpi: float = DPI,
    ink_saver: bool = False,
    bleed: float = 0,
) -> QImage:
    """Sides of one size, in a grid."""
    width, height = sides[0].width + 2 * bleed, sides[0].height + 2 * bleed
    wide, tall = round(width * dpi / 72), round(height * dpi / 72)
    # With an alpha channel, text gets none of a screen's coloured fringes.
    image = QImage(wide * across, tall * down, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for index, side in enumerate(sides):
            painter.resetTransform()
            painter.translate(index % across * wide, index // across * tall)
            painter.setClipRect(QRectF(0, 0, wide, tall))
            painter.scale(wide / width, tall / height)
            painter.translate(bleed, bleed)
            paint_side(painter, side, ink_saver=ink_saver, bleed=bleed)
    image.setDotsPerMeterX(round(dpi / 0.0254))
    image.setDotsPerMeterY(round(dpi / 0.0254))
    return image.convertToFormat(QImage.Format.Format_RGB32)


def write_images(
    parent: Path,
    title: str,
    faces: Sequence[Face],
    options: Options,
    progress: Progress = unwatched,
) -> Path:
    """Makes a new folder in the parent, which appears only once it is complete."""
    jobs = [*_singles(faces, options), *_deck_sheets(faces, options)]
    stem = file_stem(title)
    with writing_to(parent), TemporaryDirectory(prefix=".", suffix=".part", dir=parent) as scratch:
        draft = Path(scratch, "cards")
        draft.mkdir()
        for name, draw in reported(jobs, progress):
            if not draw().save(str(draft / f"{name}.png"), quality=70):
                raise Refusal(tr("The images could not be written to {folder}.", folder=parent))
        names = (parent / (f"{stem}-{n}" if n > 1 else stem) for n in count(1))
        return draft.rename(next(name for name in names if not name.exists()))


def file_stem(title: str) -> str:
    return "-".join(filter(None, (slug(title)[:50], "cards")))


def _singles(faces: Sequence[Face], options: Options) -> Iterator[tuple[str, partial[QImage]]]:
    numbers = count(1)
    frames = [frame_for(face, options) for face in faces]
    for face, sides in zip(faces, sides_of_all(faces, frames), strict=True):
        is_card = size_of(face, options) != "sheet"
        draw = partial(render, ink_saver=options.ink_saver, bleed=options.bleed * MM * is_card)
        for card in cards_of(face, sides, options) if is_card else map(CardSides, sides):
            name = f"{next(numbers):03}-{slug(face.name if face.page else face.title)[:50]}"
            yield name, partial(draw, [card.front])
            if card.back:
                yield f"{name}-back", partial(draw, [card.back])


def _decks(faces: Sequence[Face], options: Options) -> Iterator[tuple[str, list[CardSides]]]:
    """Each with its name. The cards of one are all of a size, and all have backs."""
    faces = [face for face in faces if not face.page]
    frames = [CARD_FRAMES.get(size_of(face, options), POKER) for face in faces]
    decks: dict[str, dict[Frame, list[CardSides]]] = {}
    for face, frame, sides in zip(faces, frames, sides_of_all(faces, frames), strict=True):
        cards = decks.setdefault(slug(face.deck)[:50] or "units", {}).setdefault(frame, [])
        cards += cards_of(face, sides, replace(options, backs="duplex"))
    most = _MOST_ACROSS * _MOST_DOWN - 1
    for deck, sizes in decks.items():
        parts = (
            each[at : at + most] for each in sizes.values() for at in range(0, len(each), most)
        )
        yield from ((f"{deck}-{number}", part) for number, part in enumerate(parts, 1))


def _deck_sheets(faces: Sequence[Face], options: Options) -> Iterator[tuple[str, partial[QImage]]]:
    for deck, cards in _decks(faces, options):
        width, height = cards[0].front.width, cards[0].front.height
        across = min(_MOST_ACROSS, max(2, math.ceil(math.sqrt(1.43 * (len(cards) + 1)))))
        down = max(2, math.ceil((len(cards) + 1) / across))
        dpi = min(DPI, (_MOST_PIXELS - _MOST_ACROSS) * 72 / max(across * width, down * height))
        draw = partial(render, across=across, down=down, dpi=dpi, ink_saver=options.ink_saver)
        name = f"tabletop-{deck}-{across}x{down}-{len(cards)}-cards"
        hidden = backs.back(Face("", "", deck="?"), width, height)
        spare = [hidden] * (across * down - len(cards))
        yield name, partial(draw, [card.front for card in cards] + spare)
        yield f"{name}-backs", partial(draw, [card.back or hidden for card in cards] + spare)
