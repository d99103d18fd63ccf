"""Whose a file is, as its name or its folder says."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from listbuilder.game.names import name_key
from listbuilder.game.system import Faction
from listbuilder.roster.model import EventTerms

_REVISION = r"[ _-]+(?:v\d{1,2}|final|fixed|updated|new|copy)"
_NUMBER = r"[ _-]*\(\d{1,2}\)|[ _-]+list[ _]?(?:\d|[a-c])?|[ _-]+list[ae][ _]?\d"
_REVISIONS = re.compile(rf"(?:{_REVISION})+$", re.I)
_MARKS = re.compile(rf"(?:{_REVISION}|{_NUMBER}|\.(?:roster|rosz?|txt|zip))+$", re.I)
_NAMES_NOBODY = re.compile(
    r"(?:[\W\d]|my|new|list[aes]?|roster|army|message|untitled|unnamed|export|chat|text|do[ck]ument"
    r"|pts|points|(?<=\d)k|screenshot|image|img|neue?s?|armee|unbenannt|új|szöveges dokumentum)*",
    re.I,
)
"""What apps and systems call a file that nobody has named."""
_BETWEEN_PARTS = re.compile(r" [-–] ")


class FileNames(NamedTuple):
    """The player by a file's name, and by the nearest of its folders that could name one."""

    file: str = ""
    folder: str = ""


def list_name(file: PurePosixPath) -> str:
    """The same for `Anna list 1.txt` and `anna_list_1_v2.rosz`, and another for her list 2."""
    return name_key(_REVISIONS.sub("", file.stem))


def players_of(
    files: Iterable[PurePosixPath], terms: EventTerms, factions: Iterable[Faction]
) -> dict[PurePosixPath, tuple[str, FileNames]]:
    """From `Anna v2.txt`, or from `Anna/list.txt`. A player is empty if neither says."""
    words = r"\W*".join(re.findall(r"[^\W_]+", terms.name))
    event_name = re.compile(rf"^{words}(?:\W+|$)|\W+{words}$" if words else "^", re.I)
    armies = {name_key(name) for each in factions for name in (each.name, each.short)}

    def player_in(name: str) -> str:
        name = event_name.sub(" ", _MARKS.sub("", name).replace("_", " ")).strip(" -–")
        parts = (_MARKS.sub("", part) for part in _BETWEEN_PARTS.split(name))
        return " - ".join(
            part
            for part in parts
            if not (_NAMES_NOBODY.fullmatch(part) or name_key(part) in armies)
        )

    files = list(files)
    lists_in: dict[PurePosixPath, set[str]] = defaultdict(set)
    for file in files:
        lists_in[file.parent].add(_REVISIONS.sub("", file.stem))
    # A folder of more lists than one player sends is not named after a player.
    owners = {f: player_in(f.name) for f, lists in lists_in.items() if len(lists) <= terms.lists}
    folders = {f: next(filter(None, map(player_in, reversed(f.parts))), "") for f in lists_in}
    names = {file: FileNames(player_in(file.stem), folders[file.parent]) for file in files}
    return {file: (each.file or owners.get(file.parent, ""), each) for file, each in names.items()}
