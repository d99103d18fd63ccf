"""Sorts the lines of a paste by their shape alone, before any game is known."""

import re
from dataclasses import dataclass, field

from listbuilder.game.names import name_key

_POINTS = r"(?P<points>\d[\d,. ]{0,7}?) ?(?:pts?|points?|punkte|puntos|punti)"
_PRICED = re.compile(
    rf"(?:[A-Za-z]{{2,12}}\d+: )?(?:(?P<count>\d{{1,3}})x )?(?P<name>.+?)(?: -)? ?"
    rf"[(\[]{_POINTS}(?:, [^)\]]*)?[)\]](?:: ?(?P<gear>.*))?",
    re.I,
)
_LABELLED = re.compile(r"\+ ?(?P<label>[^:+]+): ?(?P<value>.*)")
_BULLET = re.compile(r"\s*(?P<bullet>[•◦·▪○*.–-])\s+")
_GEAR = re.compile(r"\d{1,3}x |\d{1,3} with |enhancements?:|warlord$", re.I)
_SIGNATURE = re.compile(r"(exported|created) with ", re.I)
_REPEATED_BELOW = ("warlord", "enhancement", "enhancements", "numberofunits", "secondary")
_LONGEST_LINE = 2000


@dataclass
class Detail:
    text: str
    depth: int


@dataclass
class Block:
    """A priced line and what stands under it: a unit, unless it is the title or the size."""

    name: str
    points: int
    count: int = 0
    gear: str = ""
    details: list[Detail] = field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        return not (self.count or self.gear or self.details)


@dataclass
class Paste:
    name: str = ""
    total: int | None = None
    limit: int | None = None
    facts: list[str] = field(default_factory=list)
    """Lines that may name the faction, the detachment or the size."""
    blocks: list[Block] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


def recognises(text: str) -> bool:
    blocks = parse(text).blocks
    return len(blocks) > 1 or not all(block.is_bare for block in blocks)


def lists_in(text: str) -> list[str]:
    """The app's signature ends a list, if another follows it."""
    lists: list[list[str]] = [[]]
    has_begun = False
    for piece in re.split(r"(?im)^(?=[ \t]{0,40}exported with )", text):
        is_list = recognises(piece)
        if is_list and has_begun:
            lists.append([])
        lists[-1].append(piece)
        has_begun |= is_list
    return ["".join(pieces) for pieces in lists]


def parse(text: str) -> Paste:
    paste = Paste()
    block: Block | None = None
    margin = 0
    for raw in text.expandtabs(4).splitlines():
        line = " ".join(raw.split())
        bullet = _BULLET.match(raw)
        if not line or _SIGNATURE.match(line):
            continue
        indent = len(raw) - len(raw.lstrip())
        priced = None if bullet or len(line) > _LONGEST_LINE else _PRICED.fullmatch(line)
        if line.startswith(("+", "&", "#")):
            _take_header(paste, line)
            block = None
        elif priced:
            count = int(priced["count"] or 0)
            block = Block(priced["name"], _number(priced["points"]), count, priced["gear"] or "")
            paste.blocks.append(block)
            margin = indent
        elif (
            block
            and len(line) <= _LONGEST_LINE
            and (bullet or indent > margin or _GEAR.match(line))
        ):
            start = bullet.end() if bullet else indent
            hollow = bool(bullet and bullet["bullet"] in "◦○")
            block.details.append(Detail(" ".join(raw[start:].split()), start + hollow))
        elif line.isupper() and not any(map(str.isdigit, line)) and _has_begun(paste):
            block = None
        elif all(each.is_bare for each in paste.blocks[:3]) and len(paste.blocks) < 3:
            paste.facts.append(line)
        else:
            paste.others.append(line)
    return paste


def _has_begun(paste: Paste) -> bool:
    """A title in capitals is no heading."""
    return bool(paste.blocks or paste.facts or paste.total)


def _take_header(paste: Paste, line: str) -> None:
    """Rules, headings and the summary of what is listed below say nothing new."""
    labelled = _LABELLED.fullmatch(line)
    if not labelled:
        return
    label, value = name_key(labelled["label"]), labelled["value"].strip(" +")
    if label in ("totalarmypoints", "totalpoints", "total"):
        paste.total = _number(value) or None
    elif label == "pointslimit":
        paste.limit = _number(value) or None
    elif label == "listname":
        paste.name = value
    elif label.startswith(("faction", "detachment", "battlesize")):
        paste.facts.append(value)
    elif label not in _REPEATED_BELOW:
        paste.others.append(line.strip("+ "))


def _number(text: str) -> int:
    digits = re.search(r"\d{1,6}", re.sub(r"[,. ](?=\d{3}\b)|[,. ](?=\d{3}p)", "", text))
    return int(digits[0]) if digits else 0
