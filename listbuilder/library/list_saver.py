"""Keeps one list on disk. These are the rules of saving:

- Edits go to a file in the library. A file elsewhere is written only when the user says Save.
- What another program wrote is never written over: the edits go to a new file beside it.
- What is written over goes to the history first.
- Nothing is written that has not been read back.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange import saving
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.exchange.reading import read_file, read_lists
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.files import replacing, write_whole, writing_to
from listbuilder.language import tr
from listbuilder.library.bin import Bin, copy_to_bin
from listbuilder.library.disk import content_of, digest, is_gone, stem_for, write_inside
from listbuilder.library.folder import Library, rescued_name
from listbuilder.library.origins import OriginFile
from listbuilder.library.protected_places import is_game_data
from listbuilder.library.yaml_comments import comments_in
from listbuilder.roster.model import Roster

_SECONDS_BETWEEN_VERSIONS = 300


class Opened(NamedTuple):
    imported: Imported
    file: Path | None = None
    """None for a list that has no list file: a new one, an example, or another form."""
    content: bytes = b""
    source: Path | None = None
    """What it was read from instead: an example, a file of another form or a rescued copy."""


class BothChanged(Refusal):
    def __init__(self, theirs: Path, ours: Path) -> None:
        super().__init__(
            tr(
                "{theirs} was also changed by another program, so both are kept: that file is "
                "as it was left, and your changes are in the library as {ours}.",
                theirs=theirs.name,
                ours=ours.name,
            )
        )


class _ChangedMeanwhile(Exception):
    pass


class ListSaver:
    """For one thread at a time."""

    def __init__(self, library: Library, catalogue: Catalogue, opened: Opened) -> None:
        self._library, self._catalogue = library, catalogue
        self.file = opened.file
        self._content = opened.content
        """What the file held when it was last read or written."""
        self.kept = opened.imported.roster
        self._versioned: float | None = None
        """When the last snapshot was made; None until this saver has made one of the file."""
        self._comments: str | None = None
        self._judge: Judge | None = None
        self._source = source = opened.source
        self._rescue = source if source and library.is_rescued(source) else None
        self.rescued = self._rescue is not None
        """The last save failed, but the work is safe in the rescue folder."""

    @property
    def origin(self) -> OriginFile | None:
        held = self.file and self._library.holds(self.file)
        return self._library.origins.of(self.file) if self.file and held else None

    @property
    def ahead_of_origin(self) -> bool:
        """Whether it has changes that the file it came from has not."""
        origin = self.origin
        return origin is not None and origin.digest != digest(self._content)

    @property
    def deleted(self) -> bool:
        return self.file is not None and is_gone(self.file)

    def keep(self, roster: Roster, *, repriced: bool = True) -> Path:
        """Saves to the library. After `BothChanged` it is saved too, in a new file."""
        self.rescued = False
        content = self._serialised(roster, repriced)
        try:
            file, theirs = self._store(roster, content)
        except Refusal:
            self._rescue = self._rescue or self._library.rescue_file(self._title(roster))
            with suppress(Refusal):
                if content_of(self._rescue) != content:
                    write_inside(self._rescue, content)
                self.rescued = True
            raise
        self.drop_rescue()
        if roster.name != self.kept.name and roster.name.strip() and not theirs:
            with suppress(Refusal):
                file = self._library.rename(file, roster.name)
        self.file, self._content, self.kept = file, content, roster
        if theirs:
            raise BothChanged(theirs, file)
        return file

    def save(self, roster: Roster) -> Path:
        """Saves to the library and to the file that it came from, if any, and gives that one."""
        file = self.keep(roster)
        self.snapshot()
        if not (origin := self.origin):
            return file
        theirs = content_of(origin.file)
        if theirs is not None and digest(theirs) != origin.digest:
            self._library.origins.forget(file)
            raise BothChanged(origin.file, file)
        self._write_origin(origin.file, file)
        return origin.file

    def save_as(self, roster: Roster, target: Path) -> Path:
        """A file that it replaces goes to the bin."""
        origin = self.origin
        if target == self.file or (origin and target == origin.file and not _differs(origin)):
            self.save(roster)
            return target
        if content_of(target) is not None:
            Bin(self._library).keep_copy(target)
        if self._library.holds(target):
            self._move_to(target, roster)
            self._library.origins.forget(target)
            return target
        try:
            with suppress(BothChanged):
                self.keep(roster)
        except Refusal:  # Save As is the way out when the library cannot be written.
            self._move_to(target, roster)
            return target
        assert self.file
        self.snapshot()
        self._write_origin(target, self.file)
        return target

    def poll_external_change(self) -> Opened | None:
        """The file's list, if another program has changed it. Call `adopt` to go on from that."""
        if self.file is None:
            return None
        if origin := self.origin:
            follow_origin(self._library, self._catalogue, origin)
        content = content_of(self.file)
        if content is None:
            self._try_to_snapshot()  # The only copy is in memory, which a kill would lose.
        if content is None or content == self._content:
            return None
        return Opened(read_lists(content, self._catalogue)[0], self.file, content)

    def adopt(self, opened: Opened) -> None:
        self._try_to_snapshot()
        self._content, self.kept = opened.content, opened.imported.roster
        self._versioned = self._comments = None

    def data_changes(self) -> tuple[str, ...]:
        """How the game's data differs from what the file was last written with."""
        if not self._content:
            return ()
        roster = read_lists(self._content, self._catalogue)[0].roster
        judge = self._judge_for(roster)
        return since_saved(roster, judge) if judge else ()

    def snapshot(self) -> None:
        """Adds the file, as it was last read or written, to the list's history."""
        if self.file and self._library.holds(self.file):
            self._library.history.keep(self.file, self._content)
            self._versioned = time.monotonic()

    def leave(self) -> Path | None:
        """On closing: makes a snapshot, in case a sync later replaces or deletes the file.

        If the file is deleted already, the list goes to the bin, and its place there is given.
        """
        self._try_to_snapshot()
        source = self._source
        if self.file:
            return Bin(self._library).keep_if_deleted(self.file, self._content)
        if source and is_gone(source) and not is_game_data(self._library.home, source):
            content = self._serialised(self.kept, repriced=False)
            return copy_to_bin(self._library.home, source.with_suffix(SUFFIX), content)
        return None

    def drop_rescue(self) -> None:
        if self._rescue:
            with suppress(OSError):
                self._rescue.unlink()
        self._rescue, self.rescued = None, False

    def _try_to_snapshot(self) -> None:
        with suppress(Refusal):
            self.snapshot()

    def _store(self, roster: Roster, content: bytes) -> tuple[Path, Path | None]:
        """Gives the file written, and the list's own file if another program has changed that."""
        library, file = self._library, self.file
        if file is None or not library.holds(file):
            copy = library.add(self._title(roster), content)
            self._versioned = time.monotonic()
            if file:
                library.origins.link(file, copy, digest(self._content))
                with suppress(Refusal):
                    library.history.keep(copy, self._content)
            return copy, None
        try:
            self._overwrite(file, content)
        except _ChangedMeanwhile:
            return library.add(tr("{name} (my changes)", name=file.stem), content), file
        return file, None

    def _overwrite(self, file: Path, content: bytes) -> None:
        present = content_of(file)
        if present == content:
            return
        if present not in (None, self._content):
            raise _ChangedMeanwhile
        since = self._versioned
        if present and (since is None or time.monotonic() - since > _SECONDS_BETWEEN_VERSIONS):
            with writing_to(file):
                self._library.history.keep(file, present, file.stat().st_mtime)
            self._versioned = time.monotonic()
        with replacing(file) as draft:
            with draft.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            # Checked again after the slow fsync, in case another program wrote meanwhile.
            if content_of(file) != present:
                raise _ChangedMeanwhile

    def _move_to(self, target: Path, roster: Roster) -> None:
        content = self._serialised(roster, repriced=True)
        write_inside(target, content)
        self.file, self._content, self.kept = target, content, roster
        self.drop_rescue()

    def _write_origin(self, target: Path, copy: Path) -> None:
        write_whole(target, self._content)
        self._library.origins.link(target, copy, digest(self._content))

    def _serialised(self, roster: Roster, repriced: bool) -> bytes:
        if self._comments is None:
            self._comments = comments_in(self._content)
        try:
            return self._read_back(roster, self._judge_for(roster) if repriced else None)
        except Exception:  # A fault in the data or the engine must not cost the user the list.
            self._judge = None
            return self._read_back(roster, None)

    def _read_back(self, roster: Roster, judge: Judge | None) -> bytes:
        content = ((self._comments or "") + saving.dump(roster, judge)).encode()
        try:
            read_lists(content, self._catalogue)
        except Refusal as refusal:
            raise Refusal(
                tr("This list would not open again: {reason} Undo the last change.", reason=refusal)
            ) from refusal
        return content

    def _judge_for(self, roster: Roster) -> Judge | None:
        game = installed_game(self._catalogue, roster)
        if not self._judge or self._judge.game is not game:
            self._judge = Judge(game) if game else None
        return self._judge

    def _title(self, roster: Roster) -> str:
        name, source = roster.name.strip(), self._source
        if source and self._library.is_rescued(source):
            return rescued_name(source)
        if name and source and stem_for(name).casefold() != stem_for(source.stem).casefold():
            # Lists from different players often share a name, but their files do not.
            return f"{name} ({source.stem})" if name == self.kept.name.strip() else name
        if name:
            return name
        if self.file:
            return self.file.stem
        faction = self._judge.game.faction(roster.faction) if self._judge else None
        return faction.name if faction else roster.faction


def follow_origin(library: Library, catalogue: Catalogue, origin: OriginFile) -> None:
    """A change to the file elsewhere reaches its working copy, unless that has changed too."""
    theirs, copy = content_of(origin.file), library.folder / origin.copy
    if theirs is None or digest(theirs) == origin.digest:
        return
    ours = read_file(copy)
    if digest(ours) != origin.digest:
        library.origins.forget(copy)
        raise BothChanged(origin.file, copy)
    read_lists(theirs, catalogue)
    library.history.keep(copy, ours)
    write_whole(copy, theirs)
    library.origins.link(origin.file, copy, digest(theirs))


def _differs(origin: OriginFile) -> bool:
    return digest(content_of(origin.file) or b"") != origin.digest
