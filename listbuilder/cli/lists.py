"""A LIST on the command line: a file in any form that the app reads, or `-`."""

import sys
from pathlib import Path

from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.reading import MOST_FILE_BYTES, Imported, read_file, read_lists
from listbuilder.roster.model import Roster


def read_argument(name: str, catalogue: Catalogue) -> tuple[Imported, ...]:
    content = sys.stdin.buffer.read(MOST_FILE_BYTES + 1) if name == "-" else read_file(Path(name))
    return read_lists(content, catalogue)


def one_list(name: str, catalogue: Catalogue) -> Roster:
    return read_argument(name, catalogue)[0].roster
