"""Every form that a list is exported in, for the window and the command line alike."""

from listbuilder.cards.web_page import web_page
from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.exchange import writing
from listbuilder.exchange.battlescribe.writing import rosz
from listbuilder.roster.model import Roster

FORMS = {
    "roster": ".roster",
    "text": ".txt",
    "markdown": ".md",
    "html": ".html",
    "code": ".txt",
    "rosz": ".rosz",
}
"""Each with the ending of its files."""


def export(roster: Roster, catalogue: Catalogue, form: str) -> bytes:
    if form == "rosz":
        return rosz(writing.to_share(roster, catalogue), Judge(catalogue.game_for(roster)))
    text = web_page(roster, catalogue) if form == "html" else writing.write(roster, catalogue, form)
    return (text.removesuffix("\n") + "\n").encode()
