"""Reading lists from their files, and changing ones that are not open."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.exchange.reading import open_list, read_file, read_lists
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.files import write_whole
from listbuilder.language import tr
from listbuilder.library.disk import content_of, stem_for
from listbuilder.library.folder import Library
from listbuilder.library.history import DatedFile
from listbuilder.library.list_saver import BothChanged, ListSaver, Opened, follow_origin
from listbuilder.library.protected_places import is_game_data
from listbuilder.library.results import keyed
from listbuilder.progress import Progress, unwatched
from listbuilder.roster.model import ListIdentity, Roster


def read(library: Library, catalogue: Catalogue, file: Path) -> list[Opened]:
    """The lists in a file of any form. A file that has a working copy gives that copy."""
    remarks: tuple[str, ...] = ()
    origin = library.origins.at(file)
    if origin and file.exists() and (library.folder / origin.copy).exists():
        try:
            follow_origin(library, catalogue, origin)
            file = library.folder / origin.copy
        except BothChanged as both:
            remarks = (str(both),)
    content = read_file(file)
    found = read_lists(content, catalogue)
    if len(found) > 1:
        return [Opened(imported) for imported in found]
    if library.is_rescued(file):
        return [Opened(found[0], None, content, file)]
    if file.suffix.lower() != SUFFIX or is_game_data(library.home, file):
        return [Opened(replace(found[0], roster=named_after(file, found[0].roster)), source=file)]
    return [Opened(replace(found[0], remarks=(*remarks, *found[0].remarks)), file, content)]


def named_after(file: Path, roster: Roster) -> Roster:
    """A list without a name takes its file's."""
    return roster if roster.name.strip() else replace(roster, name=stem_for(file.stem))


def lists_of_game(
    library: Library, catalogue: Catalogue, game_id: str, progress: Progress = unwatched
) -> list[tuple[Path, Roster]]:
    """Every readable list of one game."""
    from listbuilder.library.index import Index

    index = Index(library, catalogue)
    index.refresh(progress)
    found = []
    for summary in index.summaries.values():
        if summary.game_id == game_id:
            file = library.folder / summary.file
            with suppress(Refusal):
                found.append((file, open_list(file, catalogue)))
    return found


def add(library: Library, catalogue: Catalogue, roster: Roster) -> Path:
    return _keep_once(library, catalogue, Opened(Imported(roster)), roster)


def duplicate(library: Library, catalogue: Catalogue, file: Path) -> Path:
    roster = open_list(file, catalogue)
    name = tr("{name} (copy)", name=roster.name or file.stem)
    copy = replace(roster, name=name, identity=ListIdentity())
    return _keep_once(library, catalogue, Opened(Imported(copy), None, read_file(file)), copy)


def change(
    library: Library, catalogue: Catalogue, file: Path, edit: Callable[[Roster], Roster]
) -> Path:
    """Gives the list's file, which is renamed if the edit renames the list."""
    content = read_file(file)
    opened = Opened(read_lists(content, catalogue)[0], file, content)
    roster = edit(opened.imported.roster)
    if roster == opened.imported.roster:
        return file
    return _keep_once(library, catalogue, opened, keyed(roster, file))


def keep_key(library: Library, catalogue: Catalogue, file: Path) -> None:
    """Writes its key into a list that has none, so that its games follow it wherever it moves."""
    content = read_file(file)
    opened = Opened(read_lists(content, catalogue)[0], file, content)
    if not opened.imported.roster.identity.key:
        _keep_once(library, catalogue, opened, keyed(opened.imported.roster, file))


def earlier_versions(library: Library, file: Path) -> list[DatedFile]:
    """Those that differ from what the file holds now."""

    def content(each: Path) -> bytes:
        with suppress(Refusal):  # One file that cannot be read must not hide the other versions.
            return read_file(each)
        return b""

    present, versions = content(file), library.history.versions(file)
    return [each for each in versions if not present or content(each.file) != present]


def restore_version(library: Library, catalogue: Catalogue, file: Path, version: Path) -> Opened:
    """Byte for byte. What the file holds now becomes a version in its turn."""
    content = read_file(version)
    imported = read_lists(content, catalogue)[0]
    if present := content_of(file):
        library.history.keep(file, present)
    write_whole(file, content)
    return Opened(imported, file, content)


def _keep_once(library: Library, catalogue: Catalogue, opened: Opened, roster: Roster) -> Path:
    """Old costs stay in the file until the user has opened it and been told what changed."""
    game = installed_game(catalogue, roster)
    saver = ListSaver(library, catalogue, opened)
    try:
        file = saver.keep(roster, repriced=not (game and since_saved(roster, Judge(game))))
    finally:
        saver.drop_rescue()
    saver.leave()
    return file
