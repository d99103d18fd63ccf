"""Fitting a face on a card: lines close up, type shrinks, then it continues. Nothing is cut."""

import math
from collections import deque
from collections.abc import Sequence

from msgspec.structs import replace

from listbuilder.cards import write_in
from listbuilder.cards.blocks import figures, prose
from listbuilder.cards.columns import balanced, fill_column, height_of, joined
from listbuilder.cards.damage import damage
from listbuilder.cards.deck_card import deck_card
from listbuilder.cards.fonts import set_in
from listbuilder.cards.footer import footer
from listbuilder.cards.frames import GUTTER, Frame
from listbuilder.cards.header import continued, header
from listbuilder.cards.layout_cache import cached_layout
from listbuilder.cards.marks import PAD, Block, Placed, Side, Strip, Stroke
from listbuilder.cards.pictures import picture
from listbuilder.cards.spare_room import holds_photo, is_open_ended, spare_room
from listbuilder.cards.stat_bars import stat_bars
from listbuilder.cards.typeset import SMALLEST, right_edge, shifted
from listbuilder.faces.face import Face
from listbuilder.progress import Progress, reported, unwatched

_MANY = 88
"""Stands for a number of parts that is not yet known."""
_LONGEST_HEADING = 70
_STEP = 0.5
"""Type shrinks by this many points at a time."""


def lay_out_all(
    faces: Sequence[Face], frames: Sequence[Frame], progress: Progress = unwatched
) -> list[tuple[Side, ...]]:
    """The sides of each card of a print. Cards of every size get the type of the smallest.

    A list from someone else names pictures that are not here; it prints without them.
    """
    size = min((frame.size for frame in frames if not frame.fits_content), default=0)
    made = []
    for face, frame in zip(reported(faces, progress), frames, strict=True):
        missing = face.picture and picture(face.picture).isNull()
        shown = replace(face, picture="") if missing else face
        made.append(lay_out(shown, frame if frame.fits_content else replace(frame, size=size)))
    return made


@cached_layout
def lay_out(face: Face, frame: Frame) -> tuple[Side, ...]:
    """The front, then its back, then any further cards.

    Type shrinks one step to spare the back, and as far as it may to spare a further card.
    """
    face = _with_short_headings(face)
    with set_in(face.font):
        if face.deck and (side := deck_card(face, frame)):
            return (side,)
        if frame.fits_content:
            return _sides(face, frame)
        steps = range(int((frame.size - SMALLEST) / _STEP) + 1)
        tight = [replace(frame, size=frame.size - n * _STEP, tight=True) for n in steps]
        for each in (frame, *tight[:2]):
            if sides := _sides(face, each, most=1):
                return sides
        if len(roomy := _sides(face, frame)) == 2:
            return roomy
        fewest = len(_sides(face, tight[-1]))
        most = fewest + fewest % 2
        return (
            roomy if len(roomy) <= most else next(s for f in tight if (s := _sides(face, f, most)))
        )


def fits_one_side(face: Face, frame: Frame) -> bool:
    """Without closing up or shrinking."""
    with set_in(face.font):
        return bool(_sides(_with_short_headings(face), frame, most=1))


def _with_short_headings(face: Face) -> Face:
    """Moves a text that is too long for the header or footer into the body."""
    for field in ("name", "nickname", "subtitle", "source", "small_print"):
        text: str = getattr(face, field)
        longest = _LONGEST_HEADING * (2 if field in ("subtitle", "small_print") else 1)
        if len(text) > longest or "\n" in text:
            short = " ".join(text.split())[:longest] + "…"
            whole = () if field == "source" else ((text, ""),)
            face = replace(face, facts=(*whole, *face.facts), **{field: short})
    return face


def _sides(face: Face, frame: Frame, most: float = math.inf) -> tuple[Side, ...]:
    """Empty if the face needs more than `most` sides."""
    top = header(face, frame)
    content = _content(face, frame, frame.height - top.height)
    # The footer's height depends on the number of parts, so the usual numbers are tried first.
    for parts in (1, 2, _MANY):
        if sides := _filled(face, frame, top, content, parts):
            return sides if len(sides) <= most else ()
        if parts == most:
            break
    return ()


def _filled(
    face: Face, frame: Frame, top: Strip, content: tuple[list[Block], Strip], parts: int
) -> tuple[Side, ...]:
    """Empty if it needs more than `parts` sides."""
    bars = deque(stat_bars(face.bars, face.saves, frame))
    waiting, tracks = deque(content[0]), content[1]
    made: list[tuple[list[Placed], float, Strip]] = []
    while not made or waiting or bars:
        if len(made) == parts != _MANY:
            return ()
        top = continued(face, frame.width) if made else top
        foot = footer(face, frame, tracks, parts if parts == _MANY else len(made) + 1, parts).height
        floor = frame.height - foot
        placed: list[Placed] = [(0, 0, top)]
        y = top.height
        while bars and (y + bars[0].height < floor or (made and len(placed) == 1)):
            placed.append((0, y, bars[0]))
            y += bars.popleft().height
        is_bare = bool(made) and len(placed) == 1
        y += frame.gap(0.5)
        ends = [floor] if bars else _fill_columns(placed, waiting, frame, y, floor - 0.5, is_bare)
        if not frame.fits_content:
            shows_photo = not made and holds_photo(face, min(ends), floor)
            if face.picture and not (made or shows_photo):
                placed[0] = (0, 0, header(face, frame, with_photo=True))
            placed += spare_room(face, frame, ends, floor, shows_photo, is_last=not waiting)
        made.append((placed, max(ends) + foot + 3 if frame.fits_content else frame.height, tracks))
        tracks = Strip(0)
    sides = []
    for part, (placed, tall, tracks) in enumerate(made, 1):
        bottom, height = footer(face, frame, tracks, part, len(made)), min(tall, frame.height)
        strips = (*placed, (0, height - bottom.height, bottom))
        sides.append(Side(frame.width, height, face.colour, strips, face.font))
    return tuple(sides)


def _fill_columns(
    placed: list[Placed], waiting: deque[Block], frame: Frame, top: float, floor: float, force: bool
) -> list[float]:
    """Moves what fits one side from `waiting` to `placed`. Gives where each column ends."""
    room = floor - top
    queues = [waiting] * frame.columns
    blocks = list(waiting) if frame.columns == 2 and not frame.fits_content else []
    if second := _second_column(blocks, room):
        queues = [deque(blocks[:second]), deque(blocks[second:])]
        waiting.clear()
    height = balanced(waiting, room, frame.columns) if frame.fits_content else room
    ends = []
    for column, queue in enumerate(queues):
        later = (frame.columns - column - 1) * height
        strips, used = fill_column(queue, height, force=force and not column, later=later)
        x = PAD + column * (frame.column_width + GUTTER)
        placed += [(x, top + y, strip) for y, strip in strips]
        ends.append(top + used)
        if column and used:
            divider = Stroke(((-GUTTER / 2, 0), (-GUTTER / 2, height)))
            placed.append((x, top, Strip(0, (divider,))))
    return ends


def _second_column(blocks: list[Block], room: float) -> int:
    """Where it starts if no block need be split: with the rules, or as soon after as may be."""
    rules = next((n for n, block in enumerate(blocks) if block.next_column), len(blocks))
    for start in range(rules, len(blocks)):
        if height_of(blocks[:start]) > room:
            break
        if height_of(blocks[start:]) <= room:
            return start
    return 0


def _content(face: Face, frame: Frame, under_header: float) -> tuple[list[Block], Strip]:
    """The blocks of the body, and the strip pinned to the foot of the front: its tracks."""
    width, across = frame.column_width, frame.width - 2 * PAD
    upper, lower = figures(face, frame), prose(face, width, frame)
    if upper and lower:
        lower[0] = replace(lower[0], next_column=True)
    if frame.fits_content and is_open_ended(face):
        lower.append(Block((write_in.ruled(0, width),) * 3))
    tracks = _tracks(face, across)
    if frame.fits_content or height_of(tracks) > under_header / 2:
        return [*upper, *_tracks(face, width), *lower], Strip(0)
    pinned = joined(tracks)
    left = right_edge(pinned) + 6
    # Words are cramped beside a grid, so they go there only to spare a side.
    if frame.tight and pinned.height > 4 * frame.size and across - left > 8 * frame.size:
        narrow = prose(face, across - left, frame)
        count = 0
        while count < len(narrow) and height_of(narrow[-count - 1 :]) <= pinned.height:
            count += 1
        if count:
            beside = shifted(joined(narrow[-count:]), left)
            lower, pinned = lower[:-count], Strip(pinned.height, pinned.marks + beside.marks)
    return upper + lower, pinned


def _tracks(face: Face, width: float) -> list[Block]:
    unknown = (blank for blank in face.blanks if blank.form in ("health", "track"))
    return [
        *damage(face.tracks, face.counters, width),
        *(write_in.health(b, width) for b in unknown),
    ]
