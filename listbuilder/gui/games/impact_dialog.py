"""What another version of the data would do to the user's lists, before it is applied."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QScrollArea, QWidget

from listbuilder.engine.wording import data_notes
from listbuilder.game.system import System
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    heading,
    label,
    named,
    put_in,
    row,
    styled,
)
from listbuilder.language import tr, trn
from listbuilder.library.update_impact import Impact, headline


class ImpactDialog(Dialog):
    def __init__(
        self, parent: QWidget, old: System, new: System, found: Sequence[Impact], verb: str
    ) -> None:
        super().__init__(parent, tr("What Would Change"))
        self.pins: dict[Path, QCheckBox] = {}
        self.headline = label(headline(found), wrap=True)
        body = column(*(self._panel(each) for each in found if each.is_changed or each.pinned))
        same = sum(not (impact.is_changed or impact.pinned) for impact in found)
        if 0 < same < len(found):
            unchanged = trn(
                "{n} other list stays as it is.", "{n} other lists stay as they are.", same
            )
            body.addWidget(label(unchanged, "muted"))
        if notes := data_notes(new):
            body.addWidget(heading(tr("About this data")))
            body.addWidget(label("\n".join(notes), "muted", wrap=True))
        body.addStretch(1)
        scroll = named(styled(QScrollArea(widgetResizable=True), "bare"), tr("Your lists"))
        put_in(scroll, frame(body, "bare"))
        self.apply = button(verb, self.accept, "primary")
        self.apply.setDefault(True)
        versions = tr(
            "From version {old} to {new}. The one that you have now is kept, so you can go back.",
            old=old.version,
            new=new.version,
        )
        self.setLayout(
            column(
                label(new.name, "title", wrap=True),
                label(versions, "muted", wrap=True),
                frame(row(self.headline, margin=8), "notice"),
                scroll,
                row(STRETCH, self.apply, button(tr("Cancel"), self.reject)),
                margin=16,
            )
        )
        self.resize(720, 560 if body.count() > 1 else 220)

    @property
    def to_pin(self) -> list[Path]:
        return [file for file, box in self.pins.items() if box.isChecked()]

    def _panel(self, impact: Impact) -> QFrame:
        top = row(label(impact.name, wrap=True, font=theme.font(bold=True)), grow=0)
        if not impact.pinned:
            box = self.pins[impact.file] = QCheckBox(tr("Keep on the present version"))
            top.addWidget(named(box, tr("Keep {name} on the present version", name=impact.name)))
        layout = column(top, margin=10, gap=2)
        layout.addWidget(label(impact.outcome, "error" if impact.breaks else "", wrap=True))
        if impact.changes:
            changes = label("\n".join(impact.changes), "muted", wrap=True)
            changes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(changes)
        return frame(layout)
