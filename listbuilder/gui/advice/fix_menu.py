"""The small menu behind a link that stands for several fixes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from listbuilder.advice.fixes import Edit, Fix
from listbuilder.faces import captions
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import literal, named, passing_menu, tip
from listbuilder.language import tr
from listbuilder.roster import edits


def apply(document: Document, edit: Edit) -> None:
    document.apply(edit.label, edit.roster, select=edit.select)


def fix_menu(parent: QWidget, document: Document, fix: Fix, more: Callable[[], None]) -> QMenu:
    menu = named(passing_menu(parent), fix.label)
    menu.setToolTipsVisible(True)
    # Each edit holds a whole list, so applying a stale one would undo later changes.
    document.changed.connect(menu.close)
    for edit in fix.edits:
        action = menu.addAction(literal(edit.name or edit.label), partial(apply, document, edit))
        if edit.name and edits.unit_of(edit.roster, edit.select) == edit.select:
            entry = document.game.entry(edits.at(edit.roster, edit.select).entry)
            is_new = not edits.exists(document.roster, edit.select)
            said = captions.explanation(document.game, entry) if entry and is_new else ""
            action.setToolTip(tip(said))
    if fix.partial:
        menu.addSeparator()
        menu.addAction(tr("More…"), more)
    menu.setActiveAction(menu.actions()[0])
    return menu
