"""Reads the command line and runs the command that it names."""

import argparse
import gc
import importlib
import io
import sys
from contextlib import closing
from typing import Any

from listbuilder.errors import Refusal
from listbuilder.language import tr, unfilled
from listbuilder.language_choice import SETTING, choose_language
from listbuilder.library.settings import Settings
from listbuilder.paths import home

COMMANDS = ("check", "cards", "export", "event", "install", "games", "lookup", "odds", "matchup")


def names_a_command(words: list[str]) -> bool:
    rest = _language_and_rest(words)[1]
    return bool(rest) and rest[0] in COMMANDS


def run(words: list[str]) -> int:
    from listbuilder.catalogue.games import Catalogue

    # Full collections over a game's entries would double the time that many lists take.
    gc.set_threshold(1000, 10, 1000)
    _set_language(words)
    name = _language_and_rest(words)[1][0]
    rest = words.copy()
    rest.remove(name)
    command = importlib.import_module(f"listbuilder.cli.{name}")
    parser = _parser(f"listbuilder {name}", description=_purposes()[name])
    command.configure(parser)
    arguments = _parse(parser, rest)
    try:
        with closing(Catalogue(home())) as catalogue:
            return int(command.run(arguments, catalogue))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def window_arguments(words: list[str]) -> argparse.Namespace:
    _set_language(words)
    commands = "\n".join(f"  {name:<9}{purpose}" for name, purpose in _purposes().items())
    parser = _parser(
        "listbuilder",
        description=tr("Opens the window, with any lists that you name."),
        epilog=tr("These commands need no display; add --help to any of them:") + "\n" + commands,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("lists", nargs="*", metavar="LIST", help=tr("a list to open"))
    return _parse(parser, words)


def _set_language(words: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # argparse's own messages can only be translated by replacing its alias of gettext.
    vars(argparse)["_"] = unfilled
    try:
        choose_language(_language_and_rest(words)[0] or "", Settings(home()).get(SETTING, ""))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)


def _language_and_rest(words: list[str]) -> tuple[str | None, list[str]]:
    """The value of `--language`, and the other words, which are not checked yet."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--language", nargs="?")
    found, rest = parser.parse_known_args(words)
    return found.language, rest


def _parse(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    # argparse strips the "usage: " prefix by its English length, which breaks translations.
    parser.usage = parser.format_usage().removeprefix(unfilled("usage: "))
    return parser.parse_intermixed_args(words)


def _parser(program: str, **details: Any) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(program, **details)
    parser.add_argument("--language", metavar="CODE", default="", help=tr("such as en, hu or de"))
    return parser


def _purposes() -> dict[str, str]:
    return {
        "check": tr("Says whether lists are legal."),
        "event": tr("Judges a folder of lists, and writes the event’s list pack or table."),
        "cards": tr("Writes a list’s cards to a PDF."),
        "export": tr("Writes a list in another form."),
        "install": tr("Installs a game’s data."),
        "games": tr("Shows the installed games."),
        "lookup": tr("Looks up a game’s rules, units, weapons and cards."),
        "odds": tr("Works out the exact odds of an attack."),
        "matchup": tr("Sets each unit of a list against each of another."),
    }
