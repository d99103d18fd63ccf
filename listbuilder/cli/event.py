"""`listbuilder event`: a folder of lists in, and the list pack or the table out."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path
from typing import get_args

from listbuilder.cards.options import Paper
from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.cards import start_qt
from listbuilder.cli.outputs import would_lose_list
from listbuilder.errors import Refusal
from listbuilder.events import reports
from listbuilder.events.arrivals import from_files
from listbuilder.events.event import Event
from listbuilder.events.event_file import open_terms
from listbuilder.events.handouts import is_handout
from listbuilder.events.judging import EventReferee
from listbuilder.exchange.reading import form_in, read_file
from listbuilder.exchange.verdict.doubts import doubt_sentence
from listbuilder.files import reading_from, write_whole
from listbuilder.language import tr
from listbuilder.roster.model import Doubt

_SUFFIXES = (".pdf", ".html", ".csv")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("event", metavar="FILE.event", type=Path, help=tr("the event’s terms"))
    add("folder", metavar="FOLDER", type=Path, help=tr("a folder, a zip or a saved chat"))
    purpose = tr("the list pack as .pdf or .html, or the table as .csv")
    add("-o", "--output", metavar="OUT", type=Path, required=True, help=purpose)
    add("--paper", choices=get_args(Paper), help=tr("your country’s if left out"))
    add("--force", action="store_true", help=tr("let -o replace a file that holds a list"))


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    target: Path = arguments.output
    if target.suffix.lower() not in _SUFFIXES:
        raise Refusal(tr("Name a file that ends in .pdf, .html or .csv."))
    if not arguments.force:
        _check_target(target, (arguments.event, arguments.folder))
    with reading_from(arguments.folder):
        arguments.folder.stat()
    event = Event(referee := EventReferee(open_terms(arguments.event), catalogue), None)
    post = from_files([arguments.folder], referee)
    intake = event.take(post)
    if not (entries := event.entries()):
        raise Refusal(tr("{folder} holds no lists.", folder=arguments.folder))
    write_whole(target, _content(event, target.suffix.lower(), arguments.paper))
    said = [doubt_sentence(Doubt("ban", ban)) for ban in referee.unknown_bans]
    said += reports.named_by_folders(intake)
    said += reports.replacements(event, intake)
    said += (tr("Left out, as it is no part of a list: {line}", line=e) for e in post.left_over)
    said += (f"{e.player}: {e.headline}. {e.problems()[0]}" for e in entries if e.status != "legal")
    for line in said:
        print(line, file=sys.stderr)
    print(tr("Wrote {file}: {tally}.", file=target, tally=reports.tally(entries)))
    return 0


def _check_target(target: Path, inputs: tuple[Path, ...]) -> None:
    with suppress(OSError):
        if not target.is_file() or is_handout(read_file(target)):
            return
        if any(map(target.samefile, inputs)) or form_in(target):
            raise would_lose_list(target)


def _content(event: Event, suffix: str, paper: Paper | None) -> bytes:
    if suffix == ".csv":
        return reports.table_csv(event.entries())
    from listbuilder.cards.event_pack.pdf import pack_pdf
    from listbuilder.cards.event_pack.web import pack_page
    from listbuilder.cards.pages import usual_paper

    start_qt()
    return pack_pdf(event, paper or usual_paper()) if suffix == ".pdf" else pack_page(event)
