"""BattleScribe and New Recruit files, compiled into a game."""

import gc
import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.battlescribe import overview
from listbuilder.catalogue.battlescribe.armies import Armies
from listbuilder.catalogue.battlescribe.documents import (
    Document,
    is_set,
    number,
    parts_of,
    read_document,
)
from listbuilder.catalogue.battlescribe.entries import Entries
from listbuilder.catalogue.battlescribe.groups import Groups
from listbuilder.catalogue.battlescribe.ids import game_id
from listbuilder.catalogue.battlescribe.library import Library
from listbuilder.catalogue.battlescribe.search import Texts
from listbuilder.catalogue.compiled import Compiled
from listbuilder.catalogue.sources import game_files
from listbuilder.errors import Refusal, why
from listbuilder.game.system import FORCE, Look, Provenance, Section, System
from listbuilder.language import tr
from listbuilder.progress import Progress, unwatched

SUFFIXES = (".gst", ".cat", ".json", ".xml")


def read_folder(folder: Path, progress: Progress = unwatched) -> Compiled:
    """Raises a Refusal if there is no game to be read. Files that are left out are named in the
    system's `provenance`."""
    files, broken = {}, []
    for file in game_files(folder):
        if file.suffix.lower() in SUFFIXES:
            name = file.name if file.name not in files else file.relative_to(folder).as_posix()
            try:
                files[name] = file.read_bytes()
            except OSError as error:
                reason = why(error)
                broken.append(tr("{file} could not be read: {reason}.", file=name, reason=reason))
    return read_files(files, progress, broken)


def read_files(
    files: Mapping[str, bytes], progress: Progress = unwatched, broken: Sequence[str] = ()
) -> Compiled:
    """The same for contents by file name."""
    with _without_collection():
        return _read(files, progress, list(broken))


def _read(files: Mapping[str, bytes], progress: Progress, broken: list[str]) -> Compiled:
    documents, steps = [], 2 * len(files)
    for done, (name, content) in enumerate(files.items()):
        progress(done, steps)
        try:
            if document := read_document(name, content):
                documents.append(document)
        except Refusal as refusal:
            broken.append(str(refusal))
    library = _library(documents, broken)
    compiled = _compile(library, lambda done, of: progress(steps * (of + done) // (2 * of), steps))
    library.release()
    digest = hashlib.sha256()
    for document in library.documents:
        digest.update(files[document.file])
    system = replace(
        compiled.system,
        version=f"{library.system.revision or 0}-{digest.hexdigest()[:8]}",
        provenance=replace(compiled.system.provenance, broken=tuple(broken)),
    )
    return compiled._replace(system=system)


@contextmanager
def _without_collection() -> Iterator[None]:
    """The trees hold no cycles, and searching them for some again and again doubles the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _library(documents: list[Document], broken: list[str]) -> Library:
    """Of the game that most catalogues belong to, with the newest revision of each."""
    newest = {d.id: d for d in sorted(documents, key=lambda d: (d.id, number(d.revision)))}
    belonging = Counter(each.root.get("gameSystemId") for each in newest.values())
    systems = [each for each in newest.values() if each.is_system]
    if not systems and broken:
        raise Refusal(next((each for each in broken if ".gst" in each.lower()), broken[0]))
    if not systems and documents:
        raise Refusal(tr("These catalogues need their game system, the .gst file, beside them."))
    if not systems:
        raise Refusal(tr("There is no game data here."))
    system = max(systems, key=lambda each: belonging[each.id])
    catalogues = []
    for each in newest.values():
        if not each.is_system and each.root.get("gameSystemId", system.id) == system.id:
            catalogues.append(each)
        elif each is not system:
            broken.append(
                tr("{file} belongs to another game than {game}.", file=each.file, game=system.name)
            )
    return Library(system, catalogues)


def _compile(library: Library, progress: Progress) -> Compiled:
    entries = Entries(library, sizes_from_names=not _limits_its_own_size(library))
    armies, stored = Armies(entries), entries.stored
    formats = {document: armies.formats(document) for document in library.documents}
    catalogues = sorted(library.catalogues.values(), key=lambda each: each.name.casefold())
    playable = [each for each in catalogues if not is_set(each.root, "library")]
    playable = playable or catalogues or [library.system]
    for done, document in enumerate(playable):
        progress(done, len(playable))
        stored[document.id] = armies.faction(document)
        entries.store_wanted()
    Groups(library, stored).finish(entries.groups)
    costs, factions = overview.costs(entries), [stored[each.id] for each in playable]
    limit, system, texts = costs[0].limit if costs else None, library.system, Texts(stored)
    offered = [(entry, "") for entry in formats[system]] + [
        (entry, document.id)
        for document in playable
        for source in library.imports(document, of_roots=True)
        for entry in formats[source]
        if source is not system
    ]
    if not offered:
        raise Refusal(tr("{game} has no kind of force to build a list with.", game=system.name))
    described = System(
        id=game_id(system.name, system.id),
        name=system.name,
        short=system.name,
        version="",
        factions=tuple(map(overview.faction, playable)),
        formats=overview.formats(offered, limit),
        costs=costs,
        sections=(Section(FORCE, "Force"),),
        kinds=overview.kinds(stored, [entry for entry, _ in offered], factions),
        look=Look(badge=costs[0].id if costs else ""),
        limit_name="Points" if not costs or overview.is_points(costs[0]) else costs[0].name,
        community=True,
        provenance=Provenance(
            system.id, system.revision, tuple(library.publications.items()), (), library.unread()
        ),
    )
    search_texts = {faction.id: texts.of_faction(faction) for faction in factions}
    return Compiled(described, list(stored.values()), search_texts)


def _limits_its_own_size(library: Library) -> bool:
    """Whether the usual force has a limit on a cost, as opposed to sizes that are mere names."""
    usual = library.system.listed("forceEntries")[:1]
    constraints = (each for force in usual for each in parts_of(force).get("constraints", ()))
    return any(each.get("field") in library.costs for each in constraints)
