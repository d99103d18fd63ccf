"""The file that `-o` names. It replaces an input or a list only when that is asked for."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path

from listbuilder.errors import Refusal
from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.exchange.reading import form_in
from listbuilder.language import tr
from listbuilder.library.bin import copy_to_bin
from listbuilder.library.disk import read_whole


def add_switches(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--with-notes", action="store_true", help=tr("send the list’s private notes and tags too")
    )
    parser.add_argument(
        "--force",
        action="store_true",
        help=tr("let -o replace the input, or a list with another kind of file"),
    )


def check_output(arguments: argparse.Namespace, form: str) -> None:
    target: Path | None = arguments.output
    if target is None or arguments.force or not os.path.isfile(target):  # noqa: PTH113
        return
    if _is_input(target, arguments.list):
        raise Refusal(
            tr("{file} is the list itself. Name another file, or add --force.", file=target)
        )
    held = form_in(target)
    if held not in ("", form) and not (held == "text" and form in ("code", "roster")):
        raise would_lose_list(target)


def would_lose_list(target: Path) -> Refusal:
    return Refusal(
        tr(
            "{file} holds a list, which would be lost. Name another file, or add --force.",
            file=target,
        )
    )


def keep_replaced(target: Path, home: Path) -> None:
    """Copies a list file to the bin before it is overwritten, as the window does."""
    if target.suffix.lower() == SUFFIX and os.path.isfile(target):  # noqa: PTH113
        copy_to_bin(home, target, read_whole(target))


def _is_input(target: Path, name: str) -> bool:
    with suppress(OSError, ValueError):
        source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
        return os.path.samestat(source, target.stat())
    return False
