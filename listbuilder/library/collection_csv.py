"""The collection to and from a spreadsheet."""

import re
from decimal import Decimal
from typing import NamedTuple

from listbuilder.advice.miniatures import miniatures, pieces
from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.game.entries import Entry
from listbuilder.game.names import Closeness, closest, name_key
from listbuilder.language import tr
from listbuilder.library.collection import MOST_MODELS, STAGES, Collection, Holding, Stage
from listbuilder.library.csv_rows import CsvRow, read_lines, titles, write_rows
from listbuilder.progress import Progress, reported, unwatched

# 1.000 is not among these: it is one in some countries, and a thousand in others.
_WHOLE_NUMBER = re.compile(r"['+x×]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?")
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,20})?e\+?0?\d")
_NONE = frozenset(("", "-", "–", "—", "no", "n", "false", "none"))
_ALL = frozenset(("yes", "y", "true", "all", "x", "✓", "✔"))
_MOST_SUGGESTIONS = 50


class CsvImport(NamedTuple):
    numbers: dict[tuple[str, str], dict[Stage, int]]
    """By game and model. A stage for which the sheet has no column is left out."""
    skipped: tuple[str, ...]
    """A sentence for each row that was not taken."""

    def into(self, collection: Collection) -> Collection:
        """Its numbers replace those of the same models, so importing twice changes nothing."""
        holdings: dict[str, list[Holding]] = {}
        for (game, name), numbers in self.numbers.items():
            holding = collection.holding(game, name)
            for stage, number in numbers.items():
                holding = holding.at(stage, number)
            holdings.setdefault(game, []).append(holding)
        for game, changed in holdings.items():
            collection = collection.having(game, *changed)
        return collection


def write_csv(collection: Collection, catalogue: Catalogue) -> bytes:
    names = {system.id: system.name for system in catalogue.systems()}
    return write_rows(
        (names.get(game, game), each.name, each.owned, each.built, each.painted)
        for game, holdings in collection.games.items()
        for each in sorted(holdings.values(), key=lambda holding: alphabetical(holding.name))
    )


def read_csv(
    content: bytes, catalogue: Catalogue, game: str, progress: Progress = unwatched
) -> CsvImport:
    """Rows belong to `game` until one names another. Rows of the same model are added up."""
    lines, names = read_lines(content), _Names(catalogue, progress)
    found: dict[tuple[str, str], dict[Stage, int]] = {}
    skipped: list[str] = []
    for line in lines:
        # A merged cell is saved with its text in the first row only.
        game = line.cells.get("game") or game
        try:
            if line.overlong:
                raise Refusal(tr("It has more cells than there are headings."))
            model = names.find(game, line.cells["model"], len(skipped) < _MOST_SUGGESTIONS)
            known = found.get(model, {})
            sums = {stage: n + known.get(stage, 0) for stage, n in _numbers(line).items()}
            if max(sums.values()) > MOST_MODELS:
                raise Refusal(tr("At most {n} of a model can be recorded.", n=MOST_MODELS))
            found[model] = sums
        except Refusal as why:
            skipped.append(tr("Row {n} ({row}): {why}", n=line.number, row=line.text, why=why))
    return CsvImport(found, tuple(skipped))


class _Names:
    def __init__(self, catalogue: Catalogue, progress: Progress) -> None:
        self._catalogue, self._progress = catalogue, progress
        self._games = {
            name_key(name): system.id
            for system in reversed(catalogue.systems())
            for name in (system.short, system.name, system.id)
        }
        self._models: dict[str, dict[str, str]] = {}

    def find(self, game: str, written: str, suggest: bool) -> tuple[str, str]:
        if not (id := self._games.get(name_key(game))):
            raise Refusal(tr("No game called “{name}” is installed.", name=game))
        if not (key := name_key(written)):
            raise Refusal(tr("It names no model."))
        models = self._of(id)
        if name := models.get(key) or models.get(key.removesuffix("s")) or models.get(f"{key}s"):
            return id, name
        if near := suggest and closest(key, models, Closeness.LIKELY):
            raise Refusal(tr("There is no such model. Is it {name}?", name=models[near]))
        raise Refusal(tr("There is no such model."))

    def _of(self, id: str) -> dict[str, str]:
        if id not in self._models:
            game, entries = self._catalogue.game(id), list[Entry]()
            names: set[str] = set()
            for faction in reported(game.system.factions, self._progress):
                entries += miniatures(game, faction.id)
                names |= pieces(game, faction.id)
            aliases = {name_key(alias): each.name for each in entries for alias in each.aliases}
            names.update(each.name for each in entries)
            self._models[id] = aliases | {name_key(name): name for name in sorted(names)}
        return self._models[id]


def _numbers(line: CsvRow) -> dict[Stage, int]:
    numbers: dict[Stage, int] = {}
    for stage in (each for each in STAGES if each in line.cells):
        cell = line.cells[stage].casefold()
        if whole := _WHOLE_NUMBER.fullmatch(cell):
            numbers[stage] = int(whole[1])
        elif _SCIENTIFIC.fullmatch(cell) and (exact := Decimal(cell.replace(",", "."))) % 1 == 0:
            numbers[stage] = int(exact)
        elif cell in _NONE:
            numbers[stage] = 0
        elif cell in _ALL and "owned" in numbers:
            numbers[stage] = numbers["owned"]
        else:
            column, value = titles()[stage], line.cells[stage]
            raise Refusal(
                tr("“{value}” under {column} is not a whole number.", value=value, column=column)
            )
    if not any(line.cells[stage] for stage in numbers):
        raise Refusal(tr("It gives no number."))
    if line.cells.get("owned") and max(numbers.values()) > numbers["owned"]:
        raise Refusal(tr("More are built or painted than are owned."))
    # Sheets that move a model from column to column leave a painted one out of Built.
    stages = list(numbers)
    return {stage: max(numbers[each] for each in stages[i:]) for i, stage in enumerate(stages)}
