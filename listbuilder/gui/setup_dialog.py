"""Changing a list's faction, format, size or options. Every choice in it is kept."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QWidget

from listbuilder.engine import actions
from listbuilder.gui.document import Document
from listbuilder.gui.setup_form import SetupForm
from listbuilder.gui.widgets import column, label
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE


class SetupDialog(QDialog):
    def __init__(self, parent: QWidget, document: Document, title: str, remark: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(420)
        system, roster = document.game.system, document.roster
        self.form = SetupForm(system, roster.faction)
        self.faction = QComboBox()
        for faction in system.factions:
            self.faction.addItem(faction.name, faction.id)
        self.faction.setCurrentIndex(max(0, self.faction.findData(roster.faction)))
        self.faction.currentIndexChanged.connect(self._on_faction)
        self.form.add_field(tr("Faction"), self.faction, 0)
        self.form.show_roster(roster)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            column(self.form, label(remark, "muted", wrap=True), buttons, margin=16, gap=12)
        )
        self.setTabOrder(self.faction, self.form.format)
        self.faction.setFocus()

    def _on_faction(self) -> None:
        self.form.offer_formats_of(self.faction.currentData())


def change_setup(parent: QWidget, document: Document) -> None:
    remark = tr("Every choice is kept. What no longer fits is shown as a problem.")
    dialog = SetupDialog(parent, document, tr("Faction and format"), remark)

    def apply() -> None:
        if format := dialog.form.chosen_format:
            faction = dialog.faction.currentData()
            roster = edits.change(
                document.roster, MAIN_FORCE, faction=faction, entry=format.id, name=format.name
            )
            document.apply(tr("Change the set-up"), dialog.form.applied_to(roster))

    dialog.accepted.connect(apply)
    dialog.open()


def add_force(parent: QWidget, document: Document) -> None:
    remark = tr("Select a force in the list, and the units that you add will join it.")
    dialog = SetupDialog(parent, document, tr("Add a force"), remark)
    dialog.form.fields.setRowVisible(dialog.form.limit, False)

    def apply() -> None:
        if format := dialog.form.chosen_format:
            faction = dialog.faction.currentData()
            roster, path = actions.add_force(
                document.judge, document.roster, (), faction=faction, format=format.id
            )
            document.apply(tr("Add a force"), roster, select=path)

    dialog.accepted.connect(apply)
    dialog.open()
