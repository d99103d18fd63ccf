"""The menus of the list's pane: forces to add, units to attach to, and forces to move to."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from listbuilder.engine.attachments import UnitTie, links_from, links_to
from listbuilder.engine.force_groups import force_groups
from listbuilder.faces import captions
from listbuilder.gui.document import Document
from listbuilder.gui.editor import commands
from listbuilder.gui.setup.force_dialog import ForceDialog
from listbuilder.gui.widgets import literal, tick_line
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, PickPath

_MOST_USUAL = 3


class NewForce(NamedTuple):
    """A force that can go inside the main one."""

    name: str
    faction: str
    format: str


def inner_forces(document: Document, faction: str) -> list[NewForce]:
    choices = document.judge.forces(document.roster, MAIN_FORCE, faction)
    return [NewForce(c.name, faction, c.offer.entry.id) for c in choices if not c.hidden]


def usual_forces(document: Document) -> list[NewForce] | None:
    """Those that get a line of their own: all, if they are few. None if the list can have none."""
    forces = inner_forces(document, document.roster.faction)
    return (forces if len(forces) <= _MOST_USUAL else []) if forces else None


def fill_with_forces(menu: QMenu, document: Document) -> None:
    def add(to: QMenu, force: NewForce) -> None:
        action = partial(commands.add_force, document, force.faction, force.format)
        to.addAction(literal(term(force.name)), action)

    own = inner_forces(document, document.roster.faction)
    for force in own:
        add(menu, force)
    formats = {force.format for force in own}
    for faction in document.game.system.factions:
        hired = inner_forces(document, faction.id) if faction.allied_only else []
        if special := sorted(each for each in hired if each.format not in formats):
            inside = menu.addMenu(literal(faction.name))
            for force in special:
                add(inside, force)
    menu.addSeparator()
    window = menu.parentWidget() or menu
    menu.addAction(tr("Of Another Faction…"), lambda: ForceDialog(window, document).open())


def fill_with_attachments(menu: QMenu, document: Document) -> None:
    """Whom the selected unit may lead or carry, and who may lead or carry it."""
    empty(menu)
    judge, roster, unit = document.judge, document.roster, document.unit
    if not unit:
        return
    titles = unit_titles(document)

    def line(to: QMenu, text: str, link: UnitTie) -> None:
        toggle = partial(commands.toggle_tie, document, link.path, link.kind, link.target)
        tick_line(to, literal(text), link.is_made, toggle)

    own = [link for link in links_from(judge, roster, unit) if link.target in titles]
    for link in own:
        line(menu, tr("{tie}: {names}", tie=term(link.kind.name), names=titles[link.target]), link)
    for link in links_to(judge, roster, unit):
        name = titles[link.path]
        text = tr("Led by {name}", name=name) if link.kind.unites else tr("In {name}", name=name)
        line(menu, text, link)
    for kind in (tie.kind for tie in judge.ties(roster, unit) if tie.kind.advisory):
        named = {unit, *(link.target for link in own if link.kind == kind)}
        if others := [path for path in titles if path not in named]:
            more = menu.addMenu(tr("Units That Its Rules Do Not Name"))
            for target in others:
                line(more, titles[target], UnitTie(unit, kind, target, False))
    if menu.isEmpty():
        menu.addAction(tr("Nothing in the list can join it")).setEnabled(False)


def fill_with_destinations(menu: QMenu, document: Document) -> None:
    empty(menu)
    for group in force_groups(document.judge, document.roster):
        move = partial(commands.move_to_force, document, group.path)
        tick_line(menu, literal(term(group.name)), group.path == document.force, move)


def unit_titles(document: Document) -> dict[PickPath, str]:
    """Units of one name are told apart by their place among those, and their price."""
    judge, roster = document.judge, document.roster
    setup = set(judge.setup(roster))
    titles = {path: pick.title for path, pick in edits.units(roster) if path not in setup}
    alike, seen = Counter(titles.values()), Counter[str]()
    for path, title in titles.items():
        if alike[title] > 1:
            seen[title] += 1
            price = captions.unit_price(document.game, judge.built(roster, path))
            titles[path] = f"{title} {seen[title]}" + (f" ({price})" if price else "")
    return titles


def empty(menu: QMenu) -> None:
    """`clear` alone would leave its submenus."""
    for inner in menu.findChildren(QMenu):
        inner.deleteLater()
    menu.clear()
