"""Telling apart the players whose files have one name, as in `Anna/skirmish` and `Bo/skirmish`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from listbuilder.events.entries import player_key
from listbuilder.events.resubmissions import SentList
from listbuilder.events.storage import Submission


def shared_folders(lists: Sequence[SentList], most: int) -> set[PurePosixPath]:
    """A folder whose readable lists have more names than one player sends lists is nobody's."""
    signed: dict[PurePosixPath, set[str]] = defaultdict(set)
    for each, judged in lists:
        if judged.verdict:
            signed[PurePosixPath(each.source).parent].add(player_key(each.signed))
    return {folder for folder, names in signed.items() if len(names) > most}


def named_by_file_alone(
    submissions: Iterable[Submission], shared: Collection[PurePosixPath]
) -> dict[str, Submission]:
    """By id, those that change: their folder has turned out to be shared."""
    return {
        each.id: replace(each, names=None)
        for each in submissions
        if each.names and PurePosixPath(each.source).parent in shared
    }


def signed_by_folder(
    old: Collection[Submission], new: Sequence[Submission]
) -> dict[str, Submission]:
    """By id, those that change: a file name that is in two players' folders is nobody's."""
    sources = {each.source for each in new}
    moved = {(each.content, each.stamp): each for each in old if each.source not in sources}
    named = [(each, *each.names) for each in (*old, *new) if each.names]
    folders: dict[str, set[str]] = defaultdict(set)
    for each, file, folder in named:
        if each.order <= moved.get((each.content, each.stamp), each).order:  # Not a later copy.
            folders[player_key(file)].add(player_key(folder))
    return {
        each.id: replace(each, signed=folder)
        for each, file, folder in named
        if len(folders[player_key(file)]) > 1 and each.signed != folder
    }
