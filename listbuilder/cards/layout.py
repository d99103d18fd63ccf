"""Fitting a face on a card. Type shrinks, then the card continues; nothing is ever cut."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from listbuilder.cards import edges, icons
from listbuilder.cards.blocks import body
from listbuilder.cards.damage import damage
from listbuilder.cards.edges import PAD
from listbuilder.cards.marks import MM, Block, Figure, Placed, Side, Strip
from listbuilder.cards.typeset import SMALLEST
from listbuilder.faces.face import Face

_GUTTER = 14
_UNDER_HEADER = 3.5
_LONGEST_HEADING = 70


class Frame(Struct, frozen=True):
    width: float
    height: float
    largest: float
    """The size of body type where there is room."""
    scale: float = 1
    """Of the header and the stat bar."""
    columns: int = 1
    stretchy: bool = False
    """The card is only as tall as its content."""


POKER = Frame(63.5 * MM, 88.9 * MM, 8.5)
CARD_FRAMES = {
    "poker": POKER,
    "tarot": Frame(70 * MM, 120 * MM, 9.5, 1.1),
    "a6": Frame(105 * MM, 148 * MM, 11, 1.4),
}


def page_frame(width: float, height: float) -> Frame:
    return Frame(width, height, 9, 1.15, columns=2, stretchy=True)


@lru_cache(maxsize=1024)
def lay_out(face: Face, frame: Frame) -> tuple[Side, ...]:
    """The largest type that needs no more sides than the smallest would."""
    face = _with_short_edges(face)
    # A card that only has a few words is read from the hand, across a table.
    largest = frame.largest + (1.5 if face.deck and not frame.stretchy else 0)
    best = _sides(face, frame, largest)
    if len(best) == 1:
        return best
    sizes = [SMALLEST + step / 2 for step in range(int((largest - SMALLEST) * 2))]
    fewest = _sides(face, frame, sizes.pop(0))
    if len(fewest) == len(best):
        return best
    while sizes:
        middle = len(sizes) // 2
        tried = _sides(face, frame, sizes[middle])
        if len(tried) <= len(fewest):
            fewest, sizes = tried, sizes[middle + 1 :]
        else:
            sizes = sizes[:middle]
    return fewest


def _with_short_edges(face: Face) -> Face:
    """Moves to the body what would make a header or footer crowd out everything else."""
    for field in ("name", "nickname", "subtitle", "source", "small_print"):
        text: str = getattr(face, field)
        longest = _LONGEST_HEADING * (2 if field in ("subtitle", "small_print") else 1)
        if len(text) > longest or "\n" in text:
            short = " ".join(text.split())[:longest] + "…"
            face = replace(face, facts=((text, ""), *face.facts), **{field: short})
    return face


def _sides(face: Face, frame: Frame, size: float) -> tuple[Side, ...]:
    width = (frame.width - 2 * PAD - _GUTTER * (frame.columns - 1)) / frame.columns
    bars = deque(edges.stat_bar(bar, frame.width, frame.scale) for bar in face.bars)
    waiting = deque(body(face, width, size))
    pinned = list(damage(face.tracks, width))
    if face.code:
        code = Figure(0, 0, min(width, 62 * MM), "code", face.code)
        waiting.append(Block((Strip(code.size, (code,)),), gap=size))
    if frame.stretchy or _height(pinned) > frame.height * 0.4:
        waiting += pinned
        pinned = []
    foot = edges.footer(face, frame.width, 8, 88).height
    if _fits_one_side(face, frame, bars, waiting, pinned):
        foot = edges.footer(face, frame.width).height
    made: list[tuple[list[Placed], float]] = []
    while not made or waiting or bars:
        top = (
            edges.continued(face, frame.width)
            if made
            else edges.header(face, frame.width, frame.scale)
        )
        floor = frame.height - foot - _height(pinned)
        placed: list[Placed] = [(0, 0, top)]
        y = top.height
        while bars and (y + bars[0].height < floor or (made and y == top.height)):
            placed.append((0, y, bars[0]))
            y += bars.popleft().height
        y += _UNDER_HEADER
        room = _balanced(waiting, floor - y, frame.columns) if frame.stretchy else floor - y
        end = y
        for column in range(0 if bars else frame.columns):
            x = PAD + column * (width + _GUTTER)
            strips, used = _pour(waiting, room, must=bool(made))
            placed += [(x, y + offset, strip) for offset, strip in strips]
            end = max(end, y + used)
        if pinned:
            strips, used = _pour(deque(pinned), frame.height, must=True)
            placed += [(PAD, frame.height - foot - used + at, strip) for at, strip in strips]
            pinned = []
        if not frame.stretchy:
            placed += _watermark(face, frame, end, floor)
        made.append((placed, end + 2 + foot if frame.stretchy else frame.height))
    sides = []
    for part, (placed, height) in enumerate(made, 1):
        footer = edges.footer(face, frame.width, part, len(made))
        placed.append((0, height - footer.height, footer))
        sides.append(Side(frame.width, height, face.colour, tuple(placed)))
    return tuple(sides)


def _fits_one_side(
    face: Face, frame: Frame, bars: Iterable[Strip], waiting: deque[Block], pinned: list[Block]
) -> bool:
    """If so, its footer needs no room for the number of a part."""
    around = (edges.header(face, frame.width, frame.scale), *bars, edges.footer(face, frame.width))
    taken = sum(strip.height for strip in around) + _UNDER_HEADER + _height(pinned)
    return taken + _height(waiting) <= frame.height


def _height(blocks: Iterable[Block]) -> float:
    return sum(block.gap + block.height for block in blocks)


def _pour(
    waiting: deque[Block], room: float, *, must: bool
) -> tuple[list[tuple[float, Strip]], float]:
    """Takes what fits one column off the queue; if it `must`, at least one strip."""
    poured: list[tuple[float, Strip]] = []
    y = 0.0
    while waiting:
        block = waiting[0]
        top = y + (block.gap if poured else 0)
        strips = block.strips
        if top + block.height > room:
            left, count = room - top - block.heading.height, 0
            while count < len(strips) and (left := left - strips[count].height) >= 0:
                count += 1
            # Parting a block leaves at least two strips on either side.
            count = min(count, len(strips) - 2) if poured else count
            if poured and (count < 2 or block.height < room / 4):
                break
            strips = strips[: max(count, must)]
            if not strips:
                break
        y = top
        for strip in (block.heading, *strips):
            poured.append((y, strip))
            y += strip.height
        waiting.popleft()
        if len(strips) < len(block.strips):
            waiting.appendleft(replace(block, strips=block.strips[len(strips) :]))
            break
    return poured, y


def _balanced(waiting: deque[Block], room: float, columns: int) -> float:
    """The least height of column that takes everything, or else all the room there is."""
    height = max(_height(waiting) / columns, 3 * SMALLEST * 2)
    while height < room:
        trial = deque(waiting)
        for _ in range(columns):
            _pour(trial, height, must=False)
        if not trial:
            return height
        height += SMALLEST
    return room


def _watermark(face: Face, frame: Frame, top: float, floor: float) -> list[Placed]:
    size = min(floor - top - 16, frame.width * 0.5)
    if face.icon not in icons.NAMES or size < 30:
        return []
    figure = Figure((frame.width - size) / 2, 0, size, "icon", face.icon, "tint")
    return [(0, (top + floor - size) / 2, Strip(size, (figure,)))]
