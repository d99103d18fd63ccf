"""Reading a game's files into the shapes of the schema."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from listbuilder.catalogue.datasheets.lookup import one_of
from listbuilder.catalogue.datasheets.places import Mistake, Place, read_file
from listbuilder.catalogue.datasheets.quotes import check_objectives, check_quotes
from listbuilder.catalogue.datasheets.schema import (
    GameSheet,
    OddsSheet,
    Shape,
    Sheet,
)
from listbuilder.catalogue.datasheets.topics import TOPICS, shape_of, topic_of
from listbuilder.catalogue.sources import GAME_FILE, sheet_files
from listbuilder.dice.effects import read_declared
from listbuilder.dice.games import MODELS
from listbuilder.errors import Refusal
from listbuilder.faces.icon_shapes import SHAPES
from listbuilder.faces.theme import Theme
from listbuilder.game.codex import Codex
from listbuilder.game.topics import MOST_OF_ANYTHING
from listbuilder.language import tr
from listbuilder.paths import bundled
from listbuilder.progress import Progress, reported

ODDS_FILE = "odds.yaml"
MOST_FILES = 200

_Topic = TypeVar("_Topic", bound=msgspec.Struct)
_Shape = TypeVar("_Shape", bound=Shape)


class Sheets(NamedTuple):
    game: GameSheet
    place: Place
    """Of `game.yaml`."""
    files: list[tuple[Place, Sheet]]
    """Starting with `game.yaml`."""
    odds: OddsSheet | None
    topics: dict[str, str]
    notes: tuple[str, ...]
    """Mistakes that do not keep the game from opening."""


def read_sheets(folder: Path, progress: Progress) -> Sheets:
    place = Place(folder / GAME_FILE)
    game = read_shape(place.file, GameSheet)
    files: list[tuple[Place, Sheet]] = [(place, game)]
    odds = None
    others = [file for file in sheet_files(folder) if file.name.lower() != GAME_FILE]
    if len(others) > MOST_FILES:
        raise Mistake(tr("{folder} has more than {n} datasheets.", folder=folder, n=MOST_FILES))
    for file in reported(others, progress):
        if file.name.lower() == ODDS_FILE:
            odds = _read_odds(file)
        elif not _topic_in(file):
            files.append((Place(file), read_shape(file, Sheet)))
    topics = read_topics(folder)
    for file in (file for file in others if topic_of(file) == "codex" and _topic_in(file)):
        cards = (card for _, sheet in files for card in sheet.reference)
        check_quotes(msgspec.json.decode(topics["codex"], type=Codex), Place(file), cards)
    return Sheets(game, place, files, odds, topics, tuple(unknown_pictures(folder)))


def read_topics(folder: Path) -> dict[str, str]:
    """Each topic's file, checked and written as the JSON that `System.topic` reads."""
    return {
        topic: msgspec.json.encode(read_topic(file, TOPICS[topic])).decode()
        for file in sheet_files(folder)
        if (topic := _topic_in(file))
    }


def read_topic(file: Path, struct: type[_Topic]) -> _Topic:
    topic = msgspec.convert(read_shape(file, shape_of(struct)).model_dump(), struct)
    if isinstance(topic, Codex):
        check_objectives(topic, Place(file))
    return topic


def unknown_pictures(folder: Path) -> Iterator[str]:
    """A sentence for each emblem or icon of the theme that we lack. The game works without it."""
    for file in sheet_files(folder):
        if topic_of(file) != "theme" or not _topic_in(file):
            continue
        for keys, name in read_topic(file, Theme).pictures():
            if name not in SHAPES:
                reason = tr("There is no icon or emblem “{name}”.", name=name)
                said = str(Place(file, keys).unknown(reason, name, SHAPES))
                # The sentence is kept with the game, and outlives the folder that it came from.
                yield said.replace(str(file), file.name)


def _topic_in(file: Path) -> str:
    """A datasheet may have any name, even a topic's. Its keys tell the two apart."""
    if not (topic := topic_of(file)):
        return ""
    written = read_file(file)
    keys = set(written) if isinstance(written, dict) else set()
    own = _fields_within(shape_of(TOPICS[topic]))
    is_datasheet = keys & set(Sheet.model_fields) and keys.isdisjoint(own)
    return "" if is_datasheet else topic


def dice_words(dice: str) -> dict[str, Any]:
    """The names that a kind of dice looks for in a game's data. Empty for a game with no dice."""
    return read_file(bundled("datasheets") / "dice" / MODELS[dice].words_file) if dice else {}


def _read_odds(file: Path) -> OddsSheet:
    odds = read_shape(file, OddsSheet)
    dice = one_of(odds.dice, MODELS, Place(file, ("dice",)))
    for name, declared in odds.rules.items():
        try:
            read_declared(name, declared, MODELS[dice].dials)
        except Refusal as refusal:
            raise Place(file, ("rules", name)).mistake(str(refusal)) from refusal
    return odds.model_copy(update={"dice": dice})


def read_shape(file: Path, shape: type[_Shape]) -> _Shape:
    written = read_file(file)
    try:
        return shape.model_validate(written)
    except ValidationError as invalid:
        # A value that may take several forms gets an error for each. The deepest is most exact.
        error = max(
            invalid.errors(),
            key=lambda error: (len(_path(written, error)), error["type"] == "extra_forbidden"),
        )
        raise _explained(Place(file, _path(written, error)), error, shape) from invalid


def _path(written: Any, error: ErrorDetails) -> tuple[str | int, ...]:
    """The error's location without the names of types that pydantic puts in it."""
    path = []
    for step in error["loc"]:
        steps = range(len(written)) if isinstance(written, list) else written
        if isinstance(steps, range | dict) and step in steps:
            written = written[step]
            path.append(step)
    return tuple(path)


def _explained(place: Place, error: ErrorDetails, shape: type[Shape]) -> Mistake:
    kind, key = error["type"], str(error["loc"][-1]) if error["loc"] else ""
    if kind == "extra_forbidden":
        reason = tr("There is no field “{name}” here.", name=key)
        return place.unknown(reason, key, _fields(shape, place.path[:-1]))
    if kind == "missing" and not key.isdigit():
        return place.lacks(key)
    if kind == "literal_error":
        allowed = error["ctx"]["expected"].split("'")[1::2]
        reason = tr("It must be one of: {words}.", words=", ".join(allowed))
        return place.unknown(reason, str(error["input"]), allowed)
    if kind == "string_pattern_mismatch" and key == "colour":
        return place.mistake(tr('It must be a colour in quotes, such as "#2e6b34".'))
    return place.mistake(_expected(kind) or f"{error['msg']}.")


def _expected(kind: str) -> str:
    """pydantic's complaints, in the user's language."""
    match kind.split("_")[0]:
        case "list" | "tuple":
            return tr("It must be a list, such as [one, two].")
        case "dict" | "model":
            return tr("It must be keys with values, such as “name: Scout”.")
        case "int" if kind == "int_from_float":
            return tr("It must be a whole number.")
        case "int" | "float" | "finite":
            return tr("It must be a number.")
        case "less" | "greater":
            return tr("It must be from 0 to {n}.", n=MOST_OF_ANYTHING)
        case "bool":
            return tr("It must be true or false.")
        case "string" if kind == "string_type":
            return tr("It must be text.")
        case "string":
            return tr("It must be up to 64 small letters, digits and hyphens.")
    return ""


def _fields(shape: type[Shape], path: tuple[str | int, ...]) -> dict[str, Any]:
    """The fields that may be written at the end of a path, each with its annotation."""
    fields = _fields_within(shape)
    named_freely = False
    for step in path:
        if isinstance(step, str) and not named_freely:
            named_freely = step == "slots"
            fields = _fields_within(fields.get(step))
        elif isinstance(step, str):
            named_freely = False
    return fields


def _fields_within(annotation: Any) -> dict[str, Any]:
    if isinstance(annotation, type) and issubclass(annotation, Shape):
        annotation.model_rebuild()
        fields = annotation.model_fields.items()
        return {field.alias or name: field.annotation for name, field in fields}
    return {k: v for inner in get_args(annotation) for k, v in _fields_within(inner).items()}
