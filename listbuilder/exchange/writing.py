"""A list in a form for other people. It takes along the corrections that it depends on."""

from collections.abc import Callable

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing import carried
from listbuilder.engine.judge import Judge
from listbuilder.exchange import listfile, markdown, share_code, text_writing
from listbuilder.exchange.lookup import installed_game
from listbuilder.roster.model import Roster

WRITERS: dict[str, Callable[[Roster, Judge | None], str]] = {
    "roster": listfile.dump,
    "text": text_writing.write,
    "markdown": markdown.write,
    "code": share_code.write,
}


def write(roster: Roster, catalogue: Catalogue, form: str) -> str:
    game = installed_game(catalogue, roster)
    if game and carried.is_stand_in(game.system) and form != "roster":
        # The profiles that it carries would swamp a message, and a code needs the true ids.
        roster = replace(roster, extra={k: v for k, v in roster.extra.items() if k != carried.KEY})
        game = None if form == "code" else game
    if game is None:
        return WRITERS[form](roster, None)
    return WRITERS[form](to_share(roster, catalogue), Judge(game))


def to_share(roster: Roster, catalogue: Catalogue) -> Roster:
    return replace(roster, corrections=catalogue.corrections_used(roster))
