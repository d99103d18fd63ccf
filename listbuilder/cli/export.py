"""`listbuilder export`: a list in another form."""

import argparse
import sys
from pathlib import Path

from listbuilder.cards.exports import FORMS, export
from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.lists import one_list
from listbuilder.files import write_whole
from listbuilder.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", metavar="LIST", help=tr("a list, or - for standard input"))
    parser.add_argument("--to", required=True, choices=FORMS, help=tr("the form to write"))
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help=tr("a file instead of standard output")
    )


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    content = export(one_list(arguments.list, catalogue), catalogue, arguments.to)
    if arguments.output:
        write_whole(arguments.output, content)
    else:
        sys.stdout.buffer.write(content)
    return 0
