"""Asks for a game and one of its factions."""

from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.game.game import Game
from listbuilder.gui.jobs import run_job
from listbuilder.gui.widgets import column, form, ok_and_cancel, refill
from listbuilder.language import tr
from listbuilder.roster.model import Roster


def choose_faction(
    parent: QWidget, catalogue: Catalogue, like: Roster | None
) -> tuple[Game, str] | None:
    """The game and the faction's id, starting from those of a list; None if cancelled."""
    systems = {system.id: system for system in catalogue.systems()}
    dialog, game, faction = QDialog(parent), QComboBox(), QComboBox()

    def offer_factions() -> None:
        factions = systems[game.currentData()].factions
        refill(faction, ((each.name, each.id) for each in factions), like and like.faction)

    refill(game, ((each.name, each.id) for each in systems.values()), like and like.game)
    game.currentIndexChanged.connect(offer_factions)
    offer_factions()
    fields = form((tr("Game"), game), (tr("Faction"), faction))
    dialog.setLayout(column(fields, ok_and_cancel(dialog), margin=16, gap=12))
    dialog.setWindowTitle(tr("Choose a faction"))
    dialog.setMinimumWidth(420)
    accepted, game_id, faction_id = dialog.exec(), game.currentData(), faction.currentData()
    dialog.deleteLater()
    if not accepted:
        return None
    opened = run_job(
        parent, tr("Reading the game’s data…"), lambda step: catalogue.game(game_id, step)
    )
    return (opened, faction_id) if opened else None
