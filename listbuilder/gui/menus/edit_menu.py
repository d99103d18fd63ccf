"""Edit: undo, and what acts on the selected unit."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from listbuilder.cards.pictures import keep_picture
from listbuilder.errors import Refusal
from listbuilder.gui.document import NOTHING, Document
from listbuilder.gui.editor import commands, force_menus
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.jobs import run_job
from listbuilder.gui.menus.menu import Key, Menu
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.open_save.tabs import EditorTab
from listbuilder.gui.widgets import literal
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Pick


class EditMenu(Menu):
    def __init__(self, window: QMainWindow, tabs: ListTabs, paste_list: Callable[[], None]) -> None:
        super().__init__(tr("&Edit"), window, tabs)
        self._paste_list = paste_list
        self._undo = self._on_list("", Document.undo, Key.Undo)
        self._redo = self._on_list("", Document.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self.addSeparator()
        first, on_unit = len(self.actions()), partial(self._on_list, needs=_unit)
        on_unit(tr("Cu&t"), commands.cut, Key.Cut)
        on_unit(tr("&Copy"), commands.copy, Key.Copy)
        self._add(tr("&Paste"), self._paste, Key.Paste)
        on_unit(tr("&Duplicate"), commands.duplicate, "Ctrl+D")
        self._on_page(tr("Re&move"), _remove, "Del", "Ctrl+Backspace", needs=_is_removable)
        self.addSeparator()
        on_unit(tr("M&ove Up"), lambda d: commands.shift(d, -1), "Alt+Up")
        on_unit(tr("Move Do&wn"), lambda d: commands.shift(d, 1), "Alt+Down")
        self._list_submenu(tr("Mo&ve To"), force_menus.fill_with_destinations, _has_other_forces)
        self._list_submenu(tr("Attac&h"), force_menus.fill_with_attachments, _unit)
        on_unit(tr("Set One &Apart"), lambda d: commands.split(d, d.unit), needs=_has_copies)
        picture = on_unit(tr("Choose a P&icture…"), self._choose_picture)
        on_unit(tr("Remove the Pictur&e"), lambda d: commands.set_picture(d, ""), needs=_picture)
        self.on_units = QMenu(window)
        """What a right click on a unit of the list opens."""
        self.on_units.addActions(self.actions()[first:])
        tabs.page_added.connect(lambda page: page.picture.clicked.connect(picture.trigger))
        tabs.page_added.connect(lambda page: page.force.menu_wanted.connect(self.on_units.popup))

    def refresh(self) -> None:
        super().refresh()
        page = self._tabs.page
        undo, redo = (page.document.undo_steps, page.document.redo_steps) if page else ([], [])
        self._undo.setEnabled(bool(undo))
        self._redo.setEnabled(bool(redo))
        self._undo.setText(
            tr("&Undo: {edit}", edit=literal(undo[-1].label)) if undo else tr("&Undo")
        )
        self._redo.setText(
            tr("&Redo: {edit}", edit=literal(redo[-1].label)) if redo else tr("&Redo")
        )

    def _paste(self) -> None:
        """Units join the open list. Anything else may be a whole list, for the paste box."""
        if page := self._tabs.page:
            with suppress(Refusal):
                commands.paste(page.document)
                return
        self._paste_list()

    def _choose_picture(self, document: Document) -> None:

        if name := choose_picture(self._window):
            commands.set_picture(document, name)


def choose_picture(parent: QWidget) -> str | None:
    """The name for `Pick.picture`; None if the user chose no file, or one that is no picture."""
    kinds = tr("Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)")
    if file := ask_which_file(parent, tr("Choose a Picture"), kinds):
        return run_job(parent, tr("Reading the picture…"), lambda _: keep_picture(file))
    return None


def _remove(page: EditorTab) -> None:
    if not page.loadout.remove_option():
        commands.remove(page.document)


def _unit(page: EditorTab) -> Pick | None:
    """The selected unit; None while a catalogue entry is previewed in its place."""
    path = page.document.unit
    return edits.at(page.document.roster, path) if path and not page.previewing else None


def _has_other_forces(page: EditorTab) -> object:
    return _unit(page) and len(list(edits.forces(page.document.roster))) > 1


def _has_copies(page: EditorTab) -> object:
    return (unit := _unit(page)) and unit.count > 1


def _picture(page: EditorTab) -> object:
    return (unit := _unit(page)) and unit.picture


def _is_removable(page: EditorTab) -> bool:
    return not page.previewing and page.document.selection not in (NOTHING, MAIN_FORCE)
