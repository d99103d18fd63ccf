"""An event that is being run: taking lists in, and the organiser's decisions about them."""

import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.events.arrivals import MOST_ENTRIES, Arrival, Post, too_many_entries
from listbuilder.events.entries import (
    EventEntry,
    JudgedList,
    described,
    faction_name,
    player_key,
    worst_first,
)
from listbuilder.events.folders import named_by_file_alone, shared_folders, signed_by_folder
from listbuilder.events.judging import EventReferee, with_error
from listbuilder.events.resubmissions import SentList, replaced_by, sent_in_place_of, spare_files
from listbuilder.events.sent_before import SentBefore
from listbuilder.events.storage import EventFolder, Submission, new_id
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.export.privacy import without_notes
from listbuilder.files import decoded
from listbuilder.language import tr, trn
from listbuilder.library.disk import digest
from listbuilder.progress import Progress, reported, unwatched

_LONGEST_NAME = 100
_LONGEST_SHOWN = 50_000


class Intake(NamedTuple):
    """What became of the lists that were taken in at once."""

    added: list[Submission]
    replaced: list[tuple[Submission, Submission]]
    """Each earlier version, with the one that took its place."""
    known: int
    """How many were there already."""


class Event:
    """For one thread at a time. Each change is on disk when its method returns."""

    def __init__(
        self, referee: EventReferee, folder: EventFolder | None, progress: Progress = unwatched
    ) -> None:
        """Without a folder, nothing is saved."""
        self.referee, self.folder = referee, folder
        self.terms, self.game = referee.terms, referee.game
        self._judged: dict[str, JudgedList] = {}
        self._submissions = {each.id: each for each in (folder.submissions() if folder else ())}
        latest = [each for versions in self._versions().values() for each in versions[-2:]]
        for submission in reported(latest, progress):
            self.judged(submission)

    def entries(self) -> list[EventEntry]:
        """Those with problems first."""
        players: dict[str, list[list[Submission]]] = defaultdict(list)
        for versions in self._versions().values():
            players[player_key(versions[-1].player)].append(versions)
        found, most = [], self.terms.lists
        for rows in players.values():
            files = spare_files([self._sent_list(each[-1]) for each in rows], most)
            spare = [each for each in rows if each[-1] in files]
            lists = [each for each in rows if each[-1] not in files]
            after = max(most, len(lists)) + 1
            for number, versions in (*enumerate(lists, 1), *enumerate(spare, after)):
                judged = self.judged(versions[-1])
                if number > most and judged.verdict:
                    judged = judged._replace(verdict=with_error(judged.verdict, _too_many(most)))
                earlier = (self.judged(each).faction for each in reversed(versions[:-1]))
                before = next(filter(None, earlier), "")
                former = before if judged.faction not in ("", before) else ""
                missing = max(0, most - len(lists))
                found.append(EventEntry(tuple(versions), judged, number, missing, former))
        return worst_first(found)

    def removed(self) -> list[Submission]:
        return [each for each in self._submissions.values() if each.is_removed]

    def judged(self, submission: Submission) -> JudgedList:
        if submission.id not in self._judged:
            assert self.folder
            try:
                if submission.refusal:
                    raise Refusal(submission.refusal)
                found = self.referee.read(self.folder.content(submission))
                judged = self._judge_one(
                    found[min(submission.place, len(found) - 1)], submission.chat
                )
            except Refusal as refusal:
                judged = JudgedList(refusal=str(refusal))
            self._judged[submission.id] = judged
        return self._judged[submission.id]

    def text_as_sent(self, submission: Submission) -> str:
        """Empty unless it is text that a person can read."""
        with suppress(Refusal, UnicodeDecodeError):
            content = self.folder.content(submission) if self.folder else b""
            text = decoded(content) if len(content) <= _LONGEST_SHOWN else ""
            return "" if "\0" in text or text.lstrip().startswith(("<", "{", "%PDF")) else text
        return ""

    def take(self, post: Post, progress: Progress = unwatched) -> Intake:
        """All are judged before any is kept, so that cancelling changes nothing."""
        read: list[SentList] = []
        contents: dict[str, bytes] = {}
        first = max((each.order for each in self._submissions.values()), default=0) + 1
        for arrival in reported(post.arrivals, progress):
            for place, (signed, judged) in enumerate(self._read(arrival)):
                new = _submission(arrival, place, signed, first + len(read))
                read.append(SentList(new, judged))
                contents[new.content] = arrival.content
            if len(read) > MOST_ENTRIES:
                raise too_many_entries()
        arrived = self._named(read)
        intake, known = Intake([], [], 0), 0
        sent = SentBefore(self._submissions.values())
        for new, (_, judged) in zip(arrived, read, strict=True):
            if old := sent.same_as(new, first):
                self._hear_more(self._submissions[old.id], new.chat, judged)
                known += 1
                continue
            self._judged[new.id] = judged
            player, earlier = self._place_of(new, sent, first)
            new = replace(new, player=player, entry=earlier.entry if earlier else new.entry)
            if self.folder:
                self.folder.keep(contents[new.content])
            self._save([new])
            sent.add(new)
            if earlier:
                intake.replaced.append((earlier, new))
            else:
                intake.added.append(new)
        self._file_unreadable_under_resent(first)
        if self.folder and post.left_over:
            self.folder.keep_left_over(post.left_over)
        return intake._replace(known=known)

    def others_called(self, name: str, entry: EventEntry) -> list[EventEntry]:
        """The other entries whose player has this name."""
        same = (each for each in self.entries() if player_key(each.player) == player_key(name))
        return [each for each in same if each.latest.entry != entry.latest.entry]

    def rename(self, entry: EventEntry, name: str, *, as_namesake: bool = False) -> None:
        """A namesake gets a number after the name."""
        name = _tidy(name)
        name = SentBefore(self._submissions.values()).free_name(name) if as_namesake else name
        self._save(replace(each, player=name) for each in entry.versions)

    def give_to(self, entry: EventEntry, name: str) -> None:
        """It is this player's, and replaces what it would have if it had come with their lists."""
        others = self.others_called(name, entry)
        own = [self._sent_list(each.latest) for each in others]
        replaced = replaced_by(self._sent_list(entry.latest), own, self.terms.lists, first=0)
        if replaced and (replaced.judged.verdict or replaced.submission.order < entry.latest.order):
            self.merge(entry, others[own.index(replaced)])
        else:
            self.rename(entry, name)
        self._file_unreadable_under_resent(entry.latest.order)

    def merge(self, entry: EventEntry, other: EventEntry) -> None:
        """Makes them versions of the other player's entry. The one that came last counts."""
        into = other.latest
        self._save(replace(each, entry=into.entry, player=into.player) for each in entry.versions)

    def separate(self, entry: EventEntry, version: Submission) -> Submission:
        """That version was sent by another player of the same name."""
        name = SentBefore(self._submissions.values()).free_name(entry.player)
        self._save([separated := replace(version, entry=new_id(), player=name)])
        return separated

    def accept(self, entry: EventEntry, reason: str) -> None:
        """The latest version, with its present faults. An empty reason takes it back."""
        reason, faults = " ".join(reason.split()), tuple(sorted(entry.judged.faults()))
        self._save([replace(entry.latest, accepted=reason, accepted_faults=faults)])

    def remove(self, versions: Iterable[Submission], *, removed: bool = True) -> None:
        """They stay on disk, and can be brought back."""
        self._save(replace(each, is_removed=removed) for each in versions)

    def _named(self, read: list[SentList]) -> list[Submission]:
        """Settles whether file or folder names the player, for earlier lists too."""
        shared, new = shared_folders(read, self.terms.lists), [each for each, _ in read]
        # A player may add a spare list to their folder, but only an inbox has others inside it.
        inboxes = shared & {f for each in new for f in PurePosixPath(each.source).parent.parents}
        self._save(named_by_file_alone(self._submissions.values(), inboxes).values())
        by_file = named_by_file_alone(new, shared)
        new = [by_file.get(each.id, each) for each in new]
        by_folder = signed_by_folder(self._submissions.values(), new)
        self._save(each for id, each in by_folder.items() if id in self._submissions)
        return [by_folder.get(each.id, each) for each in new]

    def _file_unreadable_under_resent(self, first: int) -> None:
        """A spare unreadable file becomes a version of the list that was sent in its place."""
        entries, lists = self.entries(), defaultdict(list)
        readable = {entry.latest.id: entry for entry in entries if entry.judged.verdict}
        for entry in readable.values():
            lists[player_key(entry.player)].append(entry.latest)
        for entry in entries:
            if entry.status == "unreadable" and entry.number > self.terms.lists:
                resent = sent_in_place_of(entry.latest, lists[player_key(entry.player)])
                if resent and resent.order >= first:
                    self.merge(entry, readable[resent.id])

    def _hear_more(self, old: Submission, chat: tuple[str, ...], judged: JudgedList) -> None:
        """A chat that is pasted again may have gone on."""
        if set(chat) > set(old.chat):
            self._save([replace(old, chat=chat)])
            self._judged[old.id] = judged

    def _save(self, submissions: Iterable[Submission]) -> None:
        for each in submissions:
            if self.folder:
                self.folder.save(each)
            self._submissions[each.id] = each

    def _versions(self) -> dict[str, list[Submission]]:
        entries: dict[str, list[Submission]] = defaultdict(list)
        for each in sorted(self._submissions.values(), key=lambda s: (s.order, s.received)):
            if not each.is_removed:
                entries[each.entry].append(each)
        return entries

    def _read(self, arrival: Arrival) -> list[tuple[str, JudgedList]]:
        """Each list in it, with the name that it is signed with."""
        try:
            if arrival.refusal:
                raise Refusal(arrival.refusal)
            found = self.referee.read(arrival.content)
            judged = [self._judge_one(each, arrival.chat) for each in found]
        except Refusal as refusal:
            return [(_tidy(arrival.sender), JudgedList(refusal=str(refusal)))]
        # A file of more lists than one player sends is a collection, and its name is nobody's.
        sender = arrival.sender if arrival.is_pasted or len(found) <= self.terms.lists else ""
        names = (_tidy(each.roster.player) or _tidy(sender) for each in found)
        return list(zip(names, judged, strict=True))

    def _judge_one(self, imported: Imported, chat: tuple[str, ...]) -> JudgedList:
        verdict = self.referee.verdict(without_notes(imported.roster), chat)
        if (roster := verdict.roster).game == self.terms.game:
            judged = described(verdict)
        else:
            systems = (each for each in self.referee.catalogue.systems() if each.id == roster.game)
            factions = (faction for system in systems for faction in system.factions)
            judged = JudgedList(verdict, faction=faction_name(roster, factions))
        return judged._replace(form=imported.form, remarks=imported.remarks)

    def _place_of(
        self, new: Submission, sent: SentBefore, first: int
    ) -> tuple[str, Submission | None]:
        """Its player, and the version that it replaces. This intake's orders start at `first`."""
        if not new.signed:
            stem = "" if new.is_pasted else PurePosixPath(new.source).stem
            return sent.free_name(_tidy(stem) or tr("Unnamed player")), None
        mine = self._sent_list(new)
        namesakes = map(self._sent_list, sent.signed(new.signed))
        if not (closest := max(namesakes, key=mine.likeness, default=None)):
            return new.signed, None
        player = closest.submission.player
        own = [self._sent_list(each) for each in sent.of_player(player)]
        earlier = replaced_by(mine, own, self.terms.lists, first)
        return player, earlier.submission if earlier else None

    def _sent_list(self, submission: Submission) -> SentList:
        return SentList(submission, self.judged(submission))


def _submission(arrival: Arrival, place: int, signed: str, order: int) -> Submission:
    file, folder = map(_tidy, arrival.names)
    is_in_doubt = signed and folder and signed == file and player_key(file) != player_key(folder)
    return Submission(
        id=new_id(),
        entry=new_id(),
        order=order,
        player=signed,
        content=digest(arrival.content),
        signed=signed,
        source=arrival.source,
        names=(file, folder) if is_in_doubt else None,
        stamp=arrival.stamp,
        received=time.time(),
        place=place,
        chat=arrival.chat,
        refusal=arrival.refusal,
        is_pasted=arrival.is_pasted,
    )


def _tidy(name: str) -> str:
    return " ".join(name.split())[:_LONGEST_NAME]


def _too_many(most: int) -> str:
    return trn(
        "This player has more than the {n} list that the event allows.",
        "This player has more than the {n} lists that the event allows.",
        most,
    )
