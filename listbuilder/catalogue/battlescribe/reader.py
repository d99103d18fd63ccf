"""BattleScribe and New Recruit files, compiled into a game."""

import gc
import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from listbuilder.catalogue.battlescribe import labels, overview
from listbuilder.catalogue.battlescribe.armies import Armies
from listbuilder.catalogue.battlescribe.defaults import with_settings
from listbuilder.catalogue.battlescribe.documents import (
    DataFile,
    is_set,
    number,
    parts_of,
    read_document,
)
from listbuilder.catalogue.battlescribe.entries import Entries
from listbuilder.catalogue.battlescribe.groups import Groups
from listbuilder.catalogue.battlescribe.ids import game_id
from listbuilder.catalogue.battlescribe.library import GameData
from listbuilder.catalogue.battlescribe.linked_army_rules import add_army_rules
from listbuilder.catalogue.battlescribe.worded_ties import WordedTies
from listbuilder.catalogue.compiled import Compiled
from listbuilder.catalogue.datasheets.adapters import Adapter, adapter_for
from listbuilder.catalogue.datasheets.reading import dice_words
from listbuilder.catalogue.sources import game_files
from listbuilder.errors import Refusal
from listbuilder.files import reading_from
from listbuilder.game.entries import Entry
from listbuilder.game.system import FORCE, Drops, Kind, Look, Provenance, Section, System
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched

SUFFIXES = (".gst", ".cat", ".json", ".xml")


@contextmanager
def _without_gc() -> Iterator[None]:
    """The trees hold no cycles, and the garbage collector's passes would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_gc()
def read_folder(folder: Path, progress: Progress = unwatched) -> Compiled:
    """Raises a Refusal if there is no game to be read. Files that are left out are named in the
    system's `provenance`. Only one file's content is held at a time."""
    files: dict[str, Path] = {}
    for file in game_files(folder):
        if file.suffix.lower() in SUFFIXES:
            name = file.relative_to(folder).as_posix() if file.name in files else file.name
            files[name] = file
    documents, broken, digests, steps = [], [], {}, 2 * len(files)
    for done, (name, file) in enumerate(files.items()):
        progress(done, steps)
        try:
            with reading_from(name):
                content = file.read_bytes()
            digests[name] = hashlib.sha256(content).digest()
            if document := read_document(name, content):
                documents.append(document)
        except Refusal as refusal:
            broken.append(str(refusal))
    library = _library(documents, broken)
    compiled = _compile(library, lambda done, of: progress(steps * (of + done) // (2 * of), steps))
    library.release()
    digest = hashlib.sha256(b"".join(digests[each.file] for each in library.documents))
    system = replace(
        compiled.system,
        version=f"{library.system.revision or 0}-{digest.hexdigest()[:8]}",
        provenance=replace(compiled.system.provenance, broken=tuple(broken)),
    )
    return compiled._replace(system=system)


def _library(documents: list[DataFile], broken: list[str]) -> GameData:
    """Takes the newest revision of each file.

    Of several games, it takes the latest edition that has at least half as many files as any other.
    """
    newest = {d.id: d for d in sorted(documents, key=lambda d: (d.id, number(d.revision)))}
    belonging = Counter(each.root.get("gameSystemId") for each in newest.values())
    systems = [each for each in newest.values() if each.is_system]
    if not systems and broken:
        raise Refusal(next((each for each in broken if ".gst" in each.lower()), broken[0]))
    if not systems and documents:
        raise Refusal(tr("These catalogues need their game system, the .gst file, beside them."))
    if not systems:
        raise Refusal(tr("There is no game data here."))
    most = max(belonging[each.id] for each in systems)
    whole = [each for each in systems if 2 * belonging[each.id] >= most]
    system = max(whole, key=lambda each: (_edition(each), belonging[each.id]))
    catalogues, games = [], {each.id for each in systems}
    for each in newest.values():
        game = each.id if each.is_system else each.root.get("gameSystemId", system.id)
        if game == system.id:
            catalogues += [] if each.is_system else [each]
        elif each.is_system:
            broken.append(
                tr(
                    "{game} is among these files too. To install it, choose its file {file}.",
                    game=each.name,
                    file=each.file,
                )
            )
        elif game not in games:
            broken.append(
                tr("{file} belongs to another game than {game}.", file=each.file, game=system.name)
            )
    return GameData(system, catalogues)


def _edition(system: DataFile) -> list[float]:
    return [float(each) for each in re.findall("[0-9]+", system.name)]


def _compile(library: GameData, progress: Progress) -> Compiled:
    adapter, topics = adapter_for(library.system.id, _stat_names(library))
    entries = Entries(library, adapter.roles, sizes_from_names=not _limits_its_own_size(library))
    armies, stored = Armies(entries), entries.stored
    formats = {document: armies.formats(document) for document in library.documents}
    catalogues = sorted(library.catalogues.values(), key=lambda each: each.name.casefold())
    playable = [each for each in catalogues if not is_set(each.root, "library")]
    playable = playable or catalogues or [library.system]
    for document in reported(playable, progress):
        stored[document.id] = armies.faction(document)
        entries.store_wanted()
    Groups(library, stored).finish(entries.groups)
    costs, factions = overview.costs(entries), [stored[each.id] for each in playable]
    # Much data suggests a limit of nought, which is no size that anyone plays at.
    limit = (costs[0].limit or None) if costs else None
    system = library.system
    offered = [(entry, "") for entry in formats[system]] + [
        (entry, document.id)
        for document in playable
        for source in library.imports(document, of_roots=True)
        for entry in formats[source]
        if source is not system
    ]
    if not offered:
        raise Refusal(tr("{game} has no kind of force to build a list with.", game=system.name))
    leading = adapter.force_leaders or ("Leader",)
    kinds = overview.kinds(stored, [entry for entry, _ in offered], factions, leading)
    drops = _drops(stored, adapter)
    _adapt(entries, factions, kinds, adapter)
    described = System(
        id=game_id(system.name, system.id),
        name=system.name,
        short=system.name,
        version="",
        factions=labels.factions(playable, adapter),
        formats=overview.formats(offered, limit, len(playable)),
        costs=costs,
        sections=(Section(FORCE, "Force"),),
        kinds=kinds,
        drops=drops,
        usual_limit=adapter.usual_limit,
        usual_sizes=tuple(adapter.sizes),
        look=Look(badge=costs[0].id if costs else ""),
        limit_name="Points" if not costs or overview.is_points(costs[0]) else costs[0].name,
        provenance=Provenance(
            system.id, system.revision, tuple(library.publications.items()), (), library.unread()
        ),
        topics=topics,
        dice=adapter.dice,
        dice_words=dice_words(adapter.dice),
    )
    return Compiled(with_settings(described), list(stored.values()))


def _adapt(
    entries: Entries, factions: list[Entry], kinds: tuple[Kind, ...], adapter: Adapter
) -> None:
    """Adds what the adapter says of units, and tidies names."""
    stored, headings = entries.stored, {kind.tag for kind in kinds if kind.setup}
    units, setup = dict[str, Entry](), dict[str, Entry]()
    for link in (link for faction in factions for link in faction.children):
        entry = stored[link.target]
        moves = (m.value for m in link.modifiers + entry.modifiers if m.change == "set-primary")
        is_setup = not headings.isdisjoint((link.heading or entry.heading, *moves))
        (setup if is_setup else units)[entry.id] = entry
    if adapter.leaders.joins or adapter.transports:
        WordedTies(stored, list(units.values()), adapter).add()
    if adapter.army_rules.pattern or adapter.army_rules.named:
        add_army_rules(factions, stored, adapter.army_rules)
    labels.relabel(stored, entries.groups, setup.values(), adapter)


def _drops(stored: dict[str, Entry], adapter: Adapter) -> Drops | None:
    if adapter.drops is None:
        return None
    forces = (entry for entry in stored.values() if entry.kind == "force")
    return Drops(tuple(each.id for each in forces if each.name in adapter.drops.one_by_one))


def _stat_names(library: GameData) -> set[tuple[str, ...]]:
    """Of each profile and profile type."""
    tags = ("characteristics", "characteristicTypes")
    rows = (row for each in library.documents for tag in tags for row in each.every(tag))
    return {tuple(stat.get("name", "") for stat in row) for row in rows}


def _limits_its_own_size(library: GameData) -> bool:
    """Whether the first force limits a cost. If not, sizes are read from options' names."""
    usual = library.system.listed("forceEntries")[:1]
    constraints = (each for force in usual for each in parts_of(force).get("constraints", ()))
    return any(each.get("field") in library.costs for each in constraints)
