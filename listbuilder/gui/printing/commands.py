"""The ways into the print dialog: from a list, and from a faction's catalogue."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.extras import with_extras
from listbuilder.cards.print_history import PrintHistory
from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange import writing
from listbuilder.exchange.verdict.referee import Verdict
from listbuilder.faces.lists import catalogue_faces, faction_of, list_title
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.game.play import play_of
from listbuilder.gui.jobs import run_job
from listbuilder.gui.printing.dialog import PrintDialog
from listbuilder.gui.printing.own_cards_dialog import OwnCardsDialog
from listbuilder.language import tr
from listbuilder.library.own_cards import OwnCards
from listbuilder.library.settings import Settings
from listbuilder.paths import home
from listbuilder.roster.model import Roster


def list_dialog(
    parent: QWidget | None,
    catalogue: Catalogue,
    settings: Settings,
    roster: Roster,
    verdict: Verdict | None = None,
) -> PrintDialog:
    game = catalogue.game_for(roster)
    return PrintDialog(
        parent,
        settings,
        list_title(game, roster),
        lambda options: faces_to_print(catalogue, roster, options),
        list_file=lambda chosen: writing.attachment(
            roster, catalogue, with_notes=chosen.with_notes
        ),
        history=PrintHistory(roster),
        hidden=options_not_for(game),
        write_cards=lambda owner: write_own_cards(owner, game, roster.faction, roster),
        warning=_warning(verdict) if verdict else "",
    )


def _warning(verdict: Verdict) -> str:
    is_legal = verdict.outcome == "legal" or verdict.rests_on_own_corrections
    return "" if is_legal else verdict.summary()


def write_own_cards(
    parent: QWidget, game: Game, faction: str, roster: Roster | None = None
) -> None:
    OwnCardsDialog(parent, OwnCards(home()), game, faction, roster).exec()


def print_catalogue(
    parent: QWidget,
    settings: Settings,
    game: Game,
    faction: str,
    offers: Iterable[Offer] | None = None,
) -> None:
    """Some of a faction's entries, or all of them, without a list."""
    own = run_job(
        parent,
        tr("Gathering the cards…"),
        lambda progress: catalogue_faces(game, faction, offers, progress),
    )
    if own is not None:
        title, faces_for = faction_of(game, faction).short, partial(with_extras, game, faction, own)
        hidden = (
            "each_copy",
            "list_sheet",
            "play_sheet",
            "tokens",
            "with_notes",
            *options_not_for(game),
        )
        PrintDialog(parent, settings, title, faces_for, hidden=hidden).exec()


def options_not_for(game: Game) -> list[str]:
    """The options that would change nothing in this game."""
    applies = {
        "deck_size": any(section.deck for section in game.system.sections),
        "tokens": bool(play_of(game.system).tokens),
        "quick_reference": any(card.when is None for card in game.system.reference),
    }
    return [option for option, matters in applies.items() if not matters]
