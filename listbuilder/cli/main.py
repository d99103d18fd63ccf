"""Reads the command line and runs the command that it names."""

import argparse
import importlib
import io
import sys
from contextlib import closing

from listbuilder.errors import Refusal
from listbuilder.language import tr, unfilled
from listbuilder.library.settings import Settings
from listbuilder.locales import SETTING, choose_language
from listbuilder.paths import home

COMMANDS = ("check", "cards", "export", "install", "games", "odds")


def names_a_command(words: list[str]) -> bool:
    rest = _common().parse_known_args(words)[1]
    return bool(rest) and rest[0] in COMMANDS


def run(words: list[str]) -> int:
    from listbuilder.catalogue.games import Catalogue

    _speak(words)
    _, (name, *rest) = _common().parse_known_args(words)
    command = importlib.import_module(f"listbuilder.cli.{name}")
    parser = argparse.ArgumentParser(
        f"listbuilder {name}", description=_purposes()[name], parents=[_common()]
    )
    command.configure(parser)
    arguments = parser.parse_intermixed_args(rest)
    try:
        with closing(Catalogue(home())) as catalogue:
            return int(command.run(arguments, catalogue))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def window_arguments(words: list[str]) -> argparse.Namespace:
    _speak(words)
    commands = "\n".join(f"  {name:<9}{purpose}" for name, purpose in _purposes().items())
    parser = argparse.ArgumentParser(
        "listbuilder",
        description=tr("Opens the window, with any lists that you name."),
        epilog=tr("These commands need no display; add --help to any of them:") + "\n" + commands,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        parents=[_common()],
    )
    parser.add_argument("lists", nargs="*", metavar="LIST", help=tr("a list to open"))
    return parser.parse_intermixed_args(words)


def _speak(words: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # argparse has no other way in for its own sentences than its alias of gettext.
    vars(argparse)["_"] = unfilled
    asked = _common().parse_known_args(words)[0].language
    try:
        choose_language(asked, Settings(home()).get(SETTING, ""))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)


def _common() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("listbuilder", add_help=False, allow_abbrev=False)
    parser.add_argument("--language", metavar="CODE", default="", help=tr("such as en, hu or de"))
    return parser


def _purposes() -> dict[str, str]:
    return {
        "check": tr("Says whether lists are legal."),
        "cards": tr("Writes a list’s cards to a PDF."),
        "export": tr("Writes a list in another form."),
        "install": tr("Installs a game’s data."),
        "games": tr("Shows the installed games."),
        "odds": tr("Works out the exact odds of an attack."),
    }
