"""The organiser's events on disk: `events/<id>/terms.event`, and two files for each list sent.

Every change writes one whole file, and a list's bytes are written before its record, so a kill
leaves nothing half done. Restoring a backup only adds files, which merges its entries with these.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from listbuilder.errors import Refusal
from listbuilder.events.event_file import SUFFIX, open_terms, terms_file
from listbuilder.files import writing_to
from listbuilder.library.disk import digest, read_whole, write_inside
from listbuilder.roster.model import EventTerms

_EVENTS, _RECORDS, _SENT, _LEFT_OVER = "events", "entries", "sent", "left-over"
_TERMS = f"terms{SUFFIX}"


class Submission(msgspec.Struct, frozen=True, omit_defaults=True):
    """One list as a player sent it."""

    id: str
    entry: str
    """The versions of one entry share this."""
    order: int
    """The highest of an entry's is the version that counts."""
    player: str
    content: str
    """The digest of its bytes."""
    signed: str = ""
    """The name that it came with, by which the next one is still known after a renaming."""
    source: str = ""
    names: tuple[str, str] | None = None
    """The player by its file's name and by its folder's, where either could be the right one."""
    stamp: str = ""
    received: float = 0
    place: int = 0
    """Which of the lists in its bytes it is."""
    chat: tuple[str, ...] = ()
    refusal: str = ""
    is_pasted: bool = False
    accepted: str = ""
    """The organiser's reason for accepting this version by hand."""
    accepted_faults: tuple[str, ...] = ()
    """What was wrong with it then. The acceptance covers nothing else."""
    is_removed: bool = False


def new_id() -> str:
    return os.urandom(6).hex()


class EventFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.damaged: list[Path] = []
        """The records that `submissions` could not read. They are left as they are."""

    @classmethod
    def create(cls, home: Path, terms: EventTerms) -> "EventFolder":
        made = cls(home / _EVENTS / new_id())
        made.set_terms(terms)
        return made

    def terms(self) -> EventTerms:
        return open_terms(self.folder / _TERMS)

    def has_terms(self, terms: EventTerms) -> bool:
        with suppress(Refusal):
            return self.terms() == terms
        return False

    def title(self) -> str:
        with suppress(Refusal):
            return self.terms().name
        return self.folder.name

    def set_terms(self, terms: EventTerms) -> None:
        write_inside(self.folder / _TERMS, terms_file(terms))

    def submissions(self) -> list[Submission]:
        found, self.damaged = [], []
        for file in self.folder.glob(f"{_RECORDS}/[!.]*.json"):
            try:
                record = msgspec.json.decode(read_whole(file), type=Submission)
            except (Refusal, ValueError, msgspec.DecodeError):
                self.damaged.append(file)
                continue
            # Both name files, and a backup may come from anywhere.
            if record.id == file.stem and record.content.isalnum():
                found.append(record)
            else:
                self.damaged.append(file)
        return found

    def save(self, sent: Submission) -> None:
        write_inside(self.folder / _RECORDS / f"{sent.id}.json", msgspec.json.encode(sent))

    def keep(self, content: bytes) -> None:
        if not (file := self.folder / _SENT / digest(content)).exists():
            write_inside(file, content)

    def content(self, submission: Submission) -> bytes:
        return read_whole(self.folder / _SENT / submission.content)

    def keep_left_over(self, lines: list[str]) -> None:
        content = "\n".join(lines).encode(errors="replace")
        write_inside(self.folder / _LEFT_OVER / f"{digest(content)}.txt", content)

    def left_over(self) -> str:
        """The lines of each paste that were no part of a list, the latest paste first."""
        files = sorted(self.folder.glob(f"{_LEFT_OVER}/*.txt"), key=lambda f: -f.stat().st_mtime)
        return "\n\n".join(read_whole(file).decode(errors="replace") for file in files)

    def delete(self) -> None:
        with writing_to(self.folder):
            shutil.rmtree(self.folder)


def stored_events(home: Path) -> list[EventFolder]:
    """The one that changed last comes first."""

    def changed(terms: Path) -> float:
        return max(each.stat().st_mtime for each in terms.parent.iterdir())

    files = sorted(home.glob(f"{_EVENTS}/*/{_TERMS}"), key=changed, reverse=True)
    return [EventFolder(file.parent) for file in files]
