"""`listbuilder install`."""

import argparse
from pathlib import Path

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.sources import GAME_FILE
from listbuilder.errors import Refusal
from listbuilder.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help=tr("a folder of game data"))


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    source = Path(arguments.source)
    folder = source.parent if source.name == GAME_FILE else source
    if not folder.is_dir():
        raise Refusal(tr("{folder} is not a folder.", folder=folder))
    system = catalogue.install(folder)
    print(
        tr(
            "Installed {name} {version} as “{id}”.",
            name=system.name,
            version=system.version,
            id=system.id,
        )
    )
    return 0
