"""`listbuilder cards`: a list's cards as a PDF."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path
from typing import get_args

import msgspec

from listbuilder.cards.options import MOST_BLEED, MOST_OFFSET, Backs, Flip, Options, Paper, Size
from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.lists import one_list, tell_verdict
from listbuilder.cli.outputs import add_switches, check_output
from listbuilder.language import tr, trn


def configure(parser: argparse.ArgumentParser) -> None:
    """Arguments are stored under the names of the fields of `Options`."""
    add = parser.add_argument
    add("list", metavar="LIST", help=tr("a list, or - for standard input"))
    add("-o", "--output", metavar="FILE.pdf", type=Path, required=True, help=tr("the PDF to write"))
    add("--size", choices=get_args(Size), default="auto", help=tr("the game’s own if left out"))
    add("--deck-size", choices=get_args(Size), help=tr("another size for the cards of a deck"))
    add("--reference-size", choices=get_args(Size), help=tr("another size for reference cards"))
    add("--paper", choices=get_args(Paper), help=tr("your country’s if left out"))
    add("--borderless", action="store_true", help=tr("the printer reaches the paper’s edge"))
    add("--backs", choices=get_args(Backs), default="none", help=tr("none if left out"))
    add("--flip", choices=get_args(Flip), default="long", help=tr("the edge that duplex turns on"))
    add(
        "--offset",
        nargs=2,
        metavar=("RIGHT", "DOWN"),
        type=lambda text: _millimetres(text, -MOST_OFFSET, MOST_OFFSET),
        default=(0, 0),
        help=tr("millimetres to move duplex backs by"),
    )
    add(
        "--bleed",
        metavar="MM",
        type=lambda text: _millimetres(text, 0, MOST_BLEED),
        default=0,
        help=tr("colour past the cut"),
    )
    add("--ink-saver", action="store_true", help=tr("no filled areas"))
    for switch, option, purpose in (
        ("--no-cut-marks", "cut_marks", tr("leave out the marks to cut by")),
        ("--once", "each_copy", tr("one card for identical units")),
        ("--full-rules", "shared_once", tr("spell out core rules on every card")),
    ):
        add(switch, dest=option, action="store_false", help=purpose)
    for switch, purpose in (
        ("--list-sheet", tr("add a page for an opponent or organiser")),
        ("--play-sheet", tr("add a page to track rounds and the score on")),
        ("--tokens", tr("add a page of tokens to cut out")),
        ("--glossary", tr("add the rules in this list")),
        ("--quick-reference", tr("add the game’s reference cards")),
    ):
        add(switch, action="store_true", help=purpose)
    add_switches(parser)


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    from listbuilder.cards.contents import faces_to_print
    from listbuilder.cards.pages import paginate, usual_paper
    from listbuilder.cards.pdf_and_printer import write_pdf
    from listbuilder.exchange import writing
    from listbuilder.faces.lists import list_title

    target: Path = arguments.output
    check_output(arguments, "pdf")
    roster = one_list(arguments.list, catalogue)
    start_qt()
    right, down = arguments.offset
    rest = {"paper": arguments.paper or usual_paper(), "offset_right": right, "offset_down": down}
    options = msgspec.convert(vars(arguments) | rest, Options)
    pages = paginate(faces_to_print(catalogue, roster, options), options)
    list_file = writing.attachment(roster, catalogue, with_notes=options.with_notes)
    title = list_title(catalogue.game_for(roster), roster)
    write_pdf(target, pages, options, title=title, list_file=list_file)
    print(trn("Wrote {n} page to {file}.", "Wrote {n} pages to {file}.", len(pages), file=target))
    tell_verdict(roster, catalogue)
    return 0


def start_qt() -> None:
    """Text cannot be measured or painted without it."""
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        # On Windows the offscreen platform has no system fonts for letters that ours lacks.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QGuiApplication(["listbuilder", "-platform", platform])


def _millimetres(text: str, least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= (number := float(text.replace(",", "."))) <= most:
            return number
    raise argparse.ArgumentTypeError(
        tr("Give {least} to {most} millimetres.", least=least, most=most)
    )
