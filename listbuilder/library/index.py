"""What the library's table says of each list, cached for as long as file and data stay the same."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from listbuilder import engine, exchange
from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.sources import Source
from listbuilder.engine import wording
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.export import outline
from listbuilder.exchange.reading import open_list
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.exchange.verdict.referee import Referee, Referees
from listbuilder.game.names import plain
from listbuilder.language import current, term
from listbuilder.library.disk import digest, write_inside
from listbuilder.library.folder import Library, Stamp
from listbuilder.library.results import Results, Tally, keyed, list_tag, name_tag, tally
from listbuilder.progress import Progress, reported, unwatched
from listbuilder.roster import edits
from listbuilder.roster.model import Roster

WAITING, JUDGED, NOT_INSTALLED, UNREADABLE = "waiting", "judged", "not-installed", "unreadable"
_MOST_SENTENCES = 6


class Summary(msgspec.Struct, frozen=True):
    file: str
    stamp: Stamp
    name: str
    folder: str = ""
    state: str = WAITING
    data: str = ""
    """A digest of the game's data that it was judged with."""
    game_id: str = ""
    game: str = ""
    faction: str = ""
    colour: str = ""
    format: str = ""
    size: str = ""
    amount: float = 0
    """The size, to sort by."""
    verdict: str = ""
    outcome: str = ""
    errors: int = 0
    repriced: bool = False
    """The game's data has changed since the list was saved."""
    sentences: tuple[str, ...] = ()
    """Its first problems and changes, or why it cannot be read."""
    tags: tuple[str, ...] = ()
    words: str = ""
    """All that a search looks through."""
    list_tag: str = ""
    name_tag: str = ""
    record: Tally = (0, 0, 0)

    @property
    def modified(self) -> float:
        return self.stamp[0] / 1e9


class Index:
    """For one thread at a time."""

    def __init__(self, library: Library, catalogue: Catalogue) -> None:
        self._library, self._catalogue = library, catalogue
        self._file = library.home / "cache" / "library.json"
        self._referees = Referees(catalogue)
        self._data: dict[str, str] = {}
        self._results = Results(library.home)
        self._records: dict[str, Tally] = {}
        self._unwritten = False
        self.summaries: dict[str, Summary] = {}
        self.gone: list[Path] = []
        """The lists that the last survey found gone, but not those of a former folder."""
        with suppress(OSError, ValueError, msgspec.DecodeError):
            cached = msgspec.json.decode(self._file.read_bytes(), type=list[Summary])
            self.summaries = {summary.file: summary for summary in cached}

    def survey(self) -> list[str]:
        """Reads no list. Clears outdated verdicts and gives those files' names, newest first."""
        self._data, self._referees = self._data_stamps(), Referees(self._catalogue)
        folder = self._library.folder
        known = {name: each for name, each in self.summaries.items() if each.folder == str(folder)}
        self._records = {tag: tally(each) for tag, each in self._results.by_list().items()}
        self.summaries = {}
        for name, stamp in self._library.stamps().items():
            summary = known.get(name) or _unread(str(folder), name, stamp)
            if (summary.stamp, summary.data) != (stamp, self._data_of(summary.game_id)):
                summary = replace(summary, stamp=stamp, state=WAITING, size="", sentences=())
            self.summaries[name] = self._with_record(summary)
        self.gone = [folder / name for name in sorted(known.keys() - self.summaries.keys())]
        waiting = [each for each in self.summaries.values() if each.state == WAITING]
        return [each.file for each in sorted(waiting, key=lambda each: -each.modified)]

    def judge(self, name: str) -> None:
        blank = _unread(self.summaries[name].folder, name, self.summaries[name].stamp)
        try:
            summary = self._summary(blank, open_list(self._library.folder / name, self._catalogue))
        except Exception as error:  # Whatever is wrong with one list, the others are still shown.
            self._referees = Referees(self._catalogue)
            summary = replace(blank, state=UNREADABLE, sentences=(str(error),))
        summary = replace(summary, data=self._data_of(summary.game_id))
        self.summaries[name] = self._with_record(summary)
        self._unwritten = True

    def store(self) -> None:
        self._referees = Referees(self._catalogue)
        if self._unwritten:
            self._unwritten = False
            with suppress(Refusal, UnicodeError):
                write_inside(self._file, msgspec.json.encode(list(self.summaries.values())))

    def refresh(self, progress: Progress = unwatched) -> None:
        waiting = self.survey()
        try:
            for name in reported(waiting, progress):
                self.judge(name)
        finally:
            self.store()

    def _with_record(self, summary: Summary) -> Summary:
        return replace(summary, record=self._records.get(summary.list_tag, (0, 0, 0)))

    def _summary(self, blank: Summary, roster: Roster) -> Summary:
        summary = replace(blank, name=roster.name.strip() or blank.name, tags=roster.tags)
        own = list_tag(keyed(roster, self._library.folder / blank.file))
        summary = replace(summary, list_tag=own, name_tag=name_tag(roster))
        if installed_game(self._catalogue, roster):
            summary = _judged(summary, roster, self._referees.of(roster))
        else:
            name, faction, *_ = *outline.facts(roster, None), "", ""
            summary = replace(summary, state=NOT_INSTALLED, game=name, faction=faction)
        units = (f"{unit.name} {unit.nickname}" for _, unit in edits.units(roster))
        about = (summary.name, blank.name, summary.game, summary.faction, summary.format)
        return replace(summary, words=plain(" ".join((*about, *roster.tags, *units))))

    def _data_of(self, game_id: str) -> str:
        """A list that could not be judged is tried again whenever any game changes."""
        return self._data.get(game_id) or self._data[""]

    def _data_stamps(self) -> dict[str, str]:
        catalogue = self._catalogue
        folders = (Path(package.__file__ or "").parent for package in (engine, exchange))
        # The cached sentences are translated, so a change of language outdates them too.
        program = [Source("", folder).stamp() for folder in folders], current()
        stamps = {}
        for system in catalogue.systems():
            state: list[object] = [program, system.version]
            if catalogue.published.is_bundled(system.id):
                state.append(Source("", catalogue.published.folder_of(system.id)).stamp())
            state += [
                (each.installed, each.current) for each in catalogue.installer.versions(system.id)
            ]
            with suppress(Refusal):
                state.append(catalogue.corrections.load(system.id))
            stamps[system.id] = _stamp(state)
        return stamps | {"": _stamp(stamps)}


def matching(query: str) -> Callable[[Summary], bool]:
    words = plain(query).split()
    return lambda summary: all(map(summary.words.__contains__, words))


def _unread(folder: str, name: str, stamp: Stamp) -> Summary:
    return Summary(name, stamp, Path(name).stem, folder, words=plain(name))


def _stamp(state: object) -> str:
    return digest(repr(state).encode())


def _judged(summary: Summary, roster: Roster, referee: Referee) -> Summary:
    verdict = referee.verdict(roster)
    game, assessment = verdict.game, verdict.assessment
    faction, format = game.faction(roster.faction), game.format(roster.format)
    size, amount = outline.total(assessment), next(iter(assessment.totals.values()), 0)
    if not size and assessment.meters:
        meter = assessment.meters[0]
        size, amount = f"{term(meter.label)} {wording.meter_reading(meter)}", meter.have
    updated = roster.data_version not in ("", game.system.version)
    changes = since_saved(roster, referee.judge) if updated else ()
    problems = (wording.sentence(each, game) for each in assessment.errors[:_MOST_SENTENCES])
    return replace(
        summary,
        state=JUDGED,
        game_id=game.system.id,
        game=game.system.short,
        faction=faction.short if faction else roster.faction,
        colour=faction.colour if faction else "",
        format=term(format.name) if format else "",
        size=size,
        amount=amount,
        verdict=verdict.summary(for_owner=True),
        outcome=verdict.outcome,
        errors=len(assessment.errors),
        repriced=bool(changes),
        sentences=(*problems, *verdict.reasons()[:_MOST_SENTENCES], *changes[:_MOST_SENTENCES]),
    )
