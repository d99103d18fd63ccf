"""Which of a player's lists a new one replaces."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from listbuilder.events.entries import JudgedList
from listbuilder.events.file_names import list_name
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

    def named_alike(self, others: Sequence["SentList"]) -> list["SentList"]:
        alike = _named_alike(self.submission, [each.submission for each in others])
        return [each for each in others if each.submission in alike]


def replaced_by(new: SentList, own: Sequence[SentList], most: int, first: int) -> SentList | None:
    """None if it is one more list. `first` is the order of the first list that came with it."""
    readable = [each for each in own if each.judged.verdict]
    unreadable = [each for each in own if not each.judged.verdict]
    # With one list each, every unreadable file is meant for that list, whatever its name.
    lists = [each.submission for each in readable] if most > 1 else []
    if not new.judged.verdict:  # It may be a photo, so it takes the place of no list.
        meant = _meant_for(new.submission, lists)
        own = [each for each in unreadable if _meant_for(each.submission, lists) == meant]
        most -= len(readable)
    elif len(readable) >= most:
        own = readable
    else:
        own = readable + [each for each in unreadable if not _meant_for(each.submission, lists)]
    earlier = [each for each in own if each.submission.order < first]
    choices = [
        new.named_alike(earlier),
        [each for each in earlier if new.has_title_of(each)],
        [each for each in earlier if not each.judged.verdict],
    ]
    # Lists that come together are different lists, until the player has enough.
    if len(own) >= most:
        choices += (
            new.named_alike(own),
            [each for each in own if new.has_title_of(each)],
            [each for each in own if not each.judged.verdict],
            [each for each in own if _was_sent_again(each, own, first)],
            earlier,
            list(own),
        )
    return max(next(filter(None, choices), ()), key=new.likeness, default=None)


def spare_files(own: Sequence[SentList], most: int) -> list[Submission]:
    """The unreadable ones of a player that stand for no list that is still to come."""
    lists = [each.submission for each in own if each.judged.verdict]
    unreadable = [each.submission for each in own if not each.judged.verdict]
    room = max(0, most - len(lists))
    standing_in = [each for each in unreadable if not _meant_for(each, lists)][:room]
    return [each for each in unreadable if each not in standing_in]


def sent_in_place_of(unreadable: Submission, lists: Sequence[Submission]) -> Submission | None:
    """The later list that it was meant for. If its name does not say, all must be later."""
    meant = _meant_for(unreadable, lists)
    possible = sorted([meant] if meant else lists, key=lambda each: each.order)
    return possible[-1] if possible and possible[0].order > unreadable.order else None


def _was_sent_again(old: SentList, own: Sequence[SentList], first: int) -> bool:
    """It seemed one of a pair when it came, but the list after it was its correction."""
    later = [each for each in own if each.submission.order > old.submission.order >= first]
    return any(map(old.has_title_of, later)) or bool(old.named_alike(later))


def _meant_for(unreadable: Submission, lists: Sequence[Submission]) -> Submission | None:
    """The one list that this file is named after."""
    alike = _named_alike(unreadable, lists)
    return alike[0] if len(alike) == 1 else None


def _named_alike(new: Submission, others: Sequence[Submission]) -> list[Submission]:
    """The files of just its name, or else those that differ by an ending or a mark like "v2"."""
    file = PurePosixPath(new.source)
    files = [each for each in others if not (each.is_pasted or new.is_pasted)]
    alike = [each for each in files if list_name(PurePosixPath(each.source)) == list_name(file)]
    return [each for each in alike if PurePosixPath(each.source).name == file.name] or alike
