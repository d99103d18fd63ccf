"""What an organiser should know beside a verdict, since a list can bring its own data."""

from collections.abc import Iterator
from typing import NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing.carried import is_stand_in
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.drafting import rematched
from listbuilder.language import tr


class Caveat(NamedTuple):
    rule: str
    message: str


def caveats(imported: Imported, judge: Judge, catalogue: Catalogue) -> Iterator[Caveat]:
    roster, game = imported.roster, judge.game
    if is_stand_in(game.system):
        return
    yield from (Caveat("remark", remark) for remark in imported.remarks)
    yield from (Caveat("corrected", note) for note in catalogue.correction_notes(roster))
    published = catalogue.published(game.system.id, "")
    if published is game or not judge.verdict(roster).legal:
        return
    if not Judge(published).verdict(rematched(roster, published)).legal:
        message = tr(
            "On the data as published ({version}), this list is not legal.",
            version=published.system.version,
        )
        yield Caveat("as-published", message)
