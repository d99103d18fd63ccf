"""Asks for a game and one of its factions."""

from PySide6.QtWidgets import QComboBox, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.game.game import Game
from listbuilder.gui.dialogs import FormDialog
from listbuilder.gui.jobs import run_job
from listbuilder.gui.widgets import form, refill
from listbuilder.language import tr
from listbuilder.roster.model import Roster


def choose_faction(
    parent: QWidget, catalogue: Catalogue, like: Roster | None
) -> tuple[Game, str] | None:
    """The game and the faction's id, starting from those of a list; None if cancelled."""
    systems = {system.id: system for system in catalogue.systems()}
    dialog, game, faction = FormDialog(parent, tr("Choose a faction")), QComboBox(), QComboBox()

    def offer_factions() -> None:
        factions = systems[game.currentData()].factions
        refill(faction, ((each.name, each.id) for each in factions), like and like.faction)

    refill(game, ((each.name, each.id) for each in systems.values()), like and like.game)
    game.currentIndexChanged.connect(offer_factions)
    offer_factions()
    dialog.lay_out(form((tr("Game"), game), (tr("Faction"), faction)))
    if not dialog.exec():
        return None
    game_id, faction_id = game.currentData(), faction.currentData()
    opened = run_job(
        parent, tr("Reading the game’s data…"), lambda step: catalogue.game(game_id, step)
    )
    return (opened, faction_id) if opened else None
