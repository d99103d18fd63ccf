"""Which of a player's lists a new one replaces."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from listbuilder.events.entries import EventEntry, JudgedList
from listbuilder.events.storage import Submission


class SentList(NamedTuple):
    submission: Submission
    judged: JudgedList

    def likeness(self, other: "SentList") -> tuple[bool, bool, int]:
        mine, theirs = self.judged, other.judged
        same_title = bool(mine.name) and mine.name == theirs.name
        return mine.faction == theirs.faction, same_title, len(mine.units & theirs.units)

    def has_title_of(self, other: "SentList") -> bool:
        """And its faction, since an app gives every new list the same title."""
        return all(self.likeness(other)[:2])

    def has_file_name_of(self, other: "SentList") -> bool:
        both = self.submission, other.submission
        names = {PurePosixPath(each.source).name for each in both}
        return len(names) == 1 and not any(each.is_pasted for each in both)


def replaced_by(new: SentList, own: Sequence[SentList], most: int, first: int) -> SentList | None:
    """None if it is one more list. `first` is the order of the first list that came with it."""
    readable = [each for each in own if each.judged.verdict]
    if not new.judged.verdict:  # It may be a photo, so it takes the place of no list.
        own, most = [each for each in own if not each.judged.verdict], most - len(readable)
    elif len(readable) >= most:
        own = readable
    earlier = [each for each in own if each.submission.order < first]
    choices = [
        [each for each in earlier if new.has_file_name_of(each)],
        [each for each in earlier if new.has_title_of(each)],
        [each for each in earlier if not each.judged.verdict],
    ]
    # Lists that come together are different lists, until the player has enough.
    if len(own) >= most:
        choices += (
            [each for each in own if new.has_title_of(each)],
            [each for each in own if not each.judged.verdict],
            [each for each in own if _was_sent_again(each, own, first)],
            earlier,
            list(own),
        )
    return max(next(filter(None, choices), ()), key=new.likeness, default=None)


def sent_in_place_of(unreadable: EventEntry, own: Sequence[EventEntry]) -> EventEntry | None:
    """None while one of its files may be the correction of a list that was not sent again."""
    lists = [each for each in own if each.judged.verdict]
    resent: list[EventEntry] = []
    for file in unreadable.versions:
        later = [each for each in lists if each.latest.order > file.order]
        named = [each for each in later if _stem(file) and _stem(each.latest) == _stem(file)]
        if not named and len(later) < len(lists):
            return None
        resent += named or later
    return max(resent, key=lambda each: each.latest.order, default=None)


def _stem(submission: Submission) -> str:
    return "" if submission.is_pasted else PurePosixPath(submission.source).stem


def _was_sent_again(old: SentList, own: Sequence[SentList], first: int) -> bool:
    """It seemed one of a pair when it came, but the list after it was its correction."""
    later = (each for each in own if each.submission.order > old.submission.order >= first)
    return any(map(old.has_title_of, later))
