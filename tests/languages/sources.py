"""Finds the English texts: the app's sentences in its code, a game's words in its datasheets."""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml

from listbuilder.catalogue.datasheets.adapters import Adapter, adapter_files, read_adapter
from listbuilder.catalogue.datasheets.compiler import compile_game
from listbuilder.catalogue.datasheets.reading import read_topics
from listbuilder.faces.theme import KindLook, PhaseLook, Theme
from listbuilder.game import advice, codex, play
from listbuilder.game.entries import CardPlay, Entry, Health, Profile, Reference, Rule
from listbuilder.game.logic import Limit, TieKind
from listbuilder.game.system import Cost, Faction, Format, Kind, Look, Option, Section, System
from listbuilder.language import COMMUNITY, INTERFACE, RULES

ROOT = Path(__file__).parents[2]
_TOPICS = {"theme": Theme, "play": play.Play, "advice": advice.Advice, "codex": codex.Codex}

# What argparse says to a user, in the Pythons that the app runs on.
_ARGPARSE = (
    "usage: ",
    "positional arguments",
    "options",
    "show this help message and exit",
    "%(prog)s: error: %(message)s\n",
    "argument %(argument_name)s: %(message)s",
    "unrecognized arguments: %s",
    "the following arguments are required: %s",
    "one of the arguments %s is required",
    "not allowed with argument %s",
    "ignored explicit argument %r",
    "expected one argument",
    "expected at least one argument",
    "ambiguous option: %(option)s could match %(matches)s",
    "invalid %(type)s value: %(value)r",
    "invalid choice: %(value)r (choose from %(choices)s)",
)


class Source(NamedTuple):
    text: str
    plural: bool = False
    context: str = ""
    """Where it is first used."""
    singular: str = ""

    @property
    def key(self):
        return self.text, self.plural


def games():
    return sorted(file.parent.name for file in ROOT.glob("datasheets/*/game.yaml"))


@cache
def sources(name):
    """What belongs in the `.ts` file of this name."""
    if name == INTERFACE:
        found = [*_sentences(), *(Source(text, context="argparse") for text in _ARGPARSE)]
    else:
        pick = _summaries if name.endswith(RULES) else _words
        found = [
            Source(text, context=type(value).__name__)
            for value in _values(name.removesuffix(RULES))
            for text in pick(value)
            if text
        ]
    first = {}
    for source in found:
        first.setdefault(source.key, source)
    return sorted(first.values(), key=lambda source: source.context)


def calls():
    """Every use of `tr` and `trn`, with its module and the arguments that hold its text."""
    package = ROOT / "listbuilder"
    for file in sorted(package.rglob("*.py"), key=Path.as_posix):
        nodes = ast.walk(ast.parse(file.read_bytes(), file))
        used = [n for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)]
        for call in sorted(used, key=lambda call: (call.lineno, call.col_offset)):
            if texts := {"tr": 1, "trn": 2}.get(call.func.id):
                yield file.relative_to(package).with_suffix("").as_posix(), call, call.args[:texts]


def _sentences():
    for module, call, texts in calls():
        if not all(isinstance(text, ast.Constant) for text in texts):
            raise SystemExit(f"{module}.py:{call.lineno}: tr and trn take only literal texts.")
        *singular, text = (text.value for text in texts)
        yield Source(text, bool(singular), module, "".join(singular))


@cache
def _values(name):
    if name == COMMUNITY:
        topics = [_topics(read_topics(file.parent)) for file in adapter_files()]
        files = sorted(ROOT.glob("datasheets/dice/*.yaml"))
        dice = (yaml.safe_load(file.read_bytes()) for file in files)
        return [*map(read_adapter, adapter_files()), *_inside(tuple(topics)), *dice]
    game = compile_game(ROOT / "datasheets" / name)
    return list(_inside((game.system, _topics(game.system.topics), *game.entries)))


def _topics(texts):
    return tuple(msgspec.json.decode(texts.get(n, "{}"), type=kind) for n, kind in _TOPICS.items())


def _inside(value):
    if isinstance(value, msgspec.Struct):
        yield value
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for part in value:
            yield from _inside(part)


def _words(value):
    match value:
        case System():
            return value.notice, value.limit_name, *_of_dice(value.dice_rules)
        case dict():
            return _of_dice(value)
        case Format() | TieKind():
            return (value.name,)
        case Faction():
            return (value.summary,)
        case Adapter():
            return tuple(value.summaries.values())
        case Cost():
            return value.name, value.name.removesuffix("s")
        case Option():
            return value.name, value.fix, *value.choices
        case Section():
            return value.name, value.name.lower()
        case Kind():
            return value.noun
        case Look():
            return value.note, *(label for _, label in value.labels)
        case Limit():
            return *(value.noun or ()), value.meter, value.message
        case Entry():
            return value.type, value.name if value.kind == "group" else ""
        case Rule():
            return (value.mark,)
        case Reference():
            return (value.type,)
        case play.Step() | play.Token():
            return (value.name,)
        case play.Rounds():
            return value.name, value.track
        case play.Resource():
            return value.name, value.place
        case play.Deployment():
            return value.gate, value.mercy
        case play.KindPlay():
            return (value.counter,)
        case play.Score():
            return value.name, *value.rows
        case advice.Job():
            return value.name, value.reason
        case CardPlay():
            return value.target, value.lasts
        case Theme():
            return tuple(value.phases)
        case KindLook():
            return value.note, *value.counters
        case codex.Need():
            return (value.message,)
        case Health():
            return tuple(aspect for aspect, _ in value.spiral)
    return ()


def _summaries(value):
    match value:
        case play.Step():
            return value.text, value.hint
        case Rule() | Entry() | PhaseLook() | play.Resource() | play.Deployment():
            return (value.text,)
        case codex.Article():
            return value.name, *value.text
        case codex.Chapter() | codex.Objective() | codex.Scoring():
            return (value.name,)
        case Profile():
            return tuple(trait.lower() for trait in value.traits)
        case codex.Draw():
            return (value.objective,)
        case Reference():
            return value.name, value.text, *(rule.name for rule in value.rules)
    return ()


def _of_dice(rules):
    for each in _mappings(rules):
        yield from each.get("typical-targets", ())
        if isinstance(each.get("omits"), str):
            yield each["omits"]


def _mappings(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list | tuple):
        for part in value:
            yield from _mappings(part)
