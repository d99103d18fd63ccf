"""The catalogue's menu of what else to offer, such as retired units."""

from functools import partial

from PySide6.QtWidgets import QMenu

from listbuilder.engine import actions
from listbuilder.engine.listings import offered
from listbuilder.engine.results import Choice
from listbuilder.game.entries import VIEW_OPTIONS
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import literal, tick_line
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, PickPath, Roster


def has_view_options(document: Document) -> bool:
    return any(VIEW_OPTIONS in each.tags for each in document.game.units(document.roster.faction))


def fill_with_view_options(menu: QMenu, document: Document) -> None:
    """A pick with options gives a line for each of those. One without is itself a line."""
    menu.clear()
    judge, roster = document.judge, document.roster
    for pick in judge.choices(roster, MAIN_FORCE):
        if VIEW_OPTIONS in pick.offer.tags and (pick.taken or not pick.hidden):
            owner = pick.paths[0] if pick.paths and pick.offer.children else MAIN_FORCE
            choices = [pick] if owner == MAIN_FORCE else judge.choices(roster, owner)
            for option in (each for choice in choices for each in offered(choice)):
                toggle = partial(_toggle, document, owner, option)
                tick_line(menu, literal(option.offer.entry.name), bool(option.taken), toggle)


def _toggle(document: Document, owner: PickPath, option: Choice) -> None:
    before = document.roster
    roster = actions.set_number(document.judge, before, owner, option, 0 if option.taken else 1)
    label = tr("Change {slot}", slot=option.offer.entry.name)
    document.apply(label, roster, select=_same_pick(before, roster, document.selection))


def _same_pick(before: Roster, after: Roster, path: PickPath) -> PickPath:
    pick = edits.at(before, path) if path else None
    return next((where for where, other in edits.walk(after) if other is pick), path)
