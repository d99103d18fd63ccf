"""The print dialog's settings."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from listbuilder.cards.options import MOST_BLEED, MOST_OFFSET, Options
from listbuilder.cards.pages import usual_paper
from listbuilder.gui.widgets import button, heading, named, refill, wheel_guarded
from listbuilder.language import tr
from listbuilder.library.settings import Settings

SETTING = "print"


def remembered(settings: Settings) -> Options:
    """The last options used. Notes start unticked, so that they are never shared by accident."""
    kept: dict[str, Any] = settings.get(SETTING, {})
    if "deck_size" not in kept and kept.get("size") == "poker":
        kept = kept | {"size": "auto"}  # It was stored as the default, before games had sizes.
    try:
        return msgspec.convert({"paper": usual_paper(), **kept, "with_notes": False}, Options)
    except msgspec.ValidationError:
        return Options(paper=usual_paper())


class OptionsForm(QWidget):
    """Each control is kept under the name of its field in `Options`."""

    changed = Signal()

    def __init__(self, options: Options, *, hidden: Iterable[str] = ()) -> None:
        super().__init__()
        self._start = options
        self.menus: dict[str, QComboBox] = {}
        self.lengths: dict[str, QDoubleSpinBox] = {}
        self.switches: dict[str, QCheckBox] = {}
        self.test_page = button(tr("Duplex Test Page"))
        self._form = QFormLayout(self, verticalSpacing=5)
        self._form.setContentsMargins(0, 0, 0, 0)
        sizes: dict[str | None, str] = {
            "auto": tr("The game’s own"),
            "poker": tr("Poker, 63.5 × 88.9 mm"),
            "tarot": tr("Tarot, 70 × 120 mm"),
            "a6": tr("A6, 105 × 148 mm"),
            "landscape": tr("Landscape, 127 × 89 mm"),
            "sheet": tr("Full-width sheets"),
        }
        self._menu("size", tr("Size"), sizes)
        self._menu("deck_size", tr("Deck cards"), {None: tr("The same"), **sizes})
        self._menu("reference_size", tr("Reference cards"), {None: tr("The same"), **sizes})
        self._menu("paper", tr("Paper"), {"a4": "A4", "letter": tr("US Letter")})
        self._length("bleed", tr("Bleed"), 0, MOST_BLEED)
        backs: dict[str | None, str] = {
            "none": tr("Fold only long cards"),
            "duplex": tr("Two-sided (duplex)"),
            "fold": tr("Fold every card"),
        }
        self._menu("backs", tr("Backs"), backs)
        self._menu(
            "flip", tr("Flip on"), {"long": tr("The long edge"), "short": tr("The short edge")}
        )
        self._length("offset_right", tr("Offset right"), -MOST_OFFSET, MOST_OFFSET)
        self._length("offset_down", tr("Offset down"), -MOST_OFFSET, MOST_OFFSET)
        self.test_page.setCheckable(True)
        self.test_page.toggled.connect(self.changed)
        self._form.addRow("", self.test_page)
        self._switch("cut_marks", tr("Cut marks"))
        self._switch("borderless", tr("My printer prints to the edge"))
        self.switches["borderless"].setToolTip(
            tr("Fits four A6 cards on A4. Set the printer to borderless too.")
        )
        self._switch("ink_saver", tr("Save ink"))
        self._switch("each_copy", tr("A numbered card for each copy"))
        self._switch("shared_once", tr("Core rules once, on keyword cards"))
        self._form.addRow(heading(tr("Extras")))
        self._switch("list_sheet", tr("List sheet for an opponent"))
        self._switch("play_sheet", tr("Play sheet and score grid"))
        self._switch("tokens", tr("Tokens to cut out"))
        self._switch("glossary", tr("Glossary of all these rules"))
        self._switch("quick_reference", tr("Quick-reference cards"))
        self._switch("with_notes", tr("Include my notes"))
        self.switches["with_notes"].setToolTip(
            tr("The list’s notes and tags go on the list sheet, into its QR code and into the PDF.")
        )
        for field in hidden:
            self._form.setRowVisible(self.switches.get(field) or self.menus[field], False)
        self.changed.connect(self._show_what_applies)
        self._show_what_applies()

    def options(self) -> Options:
        values = (
            {field: menu.currentData() for field, menu in self.menus.items()}
            | {field: box.value() for field, box in self.lengths.items()}
            | {field: switch.isChecked() for field, switch in self.switches.items()}
        )
        return msgspec.convert(values, Options)

    def _show_what_applies(self) -> None:
        options = self.options()
        switches = (self.switches["cut_marks"], self.switches["borderless"])
        for control in (self.menus["backs"], self.lengths["bleed"], *switches):
            control.setEnabled(options.has_cards)
        offsets = (self.lengths["offset_right"], self.lengths["offset_down"])
        for row in (self.menus["flip"], *offsets, self.test_page):
            self._form.setRowVisible(row, options.duplex)
        if not options.duplex:
            self.test_page.setChecked(False)

    def _menu(self, field: str, title: str, choices: Mapping[str | None, str]) -> None:
        menu = self.menus[field] = named(wheel_guarded(QComboBox()), title)
        refill(menu, ((text, key) for key, text in choices.items()), getattr(self._start, field))
        menu.currentIndexChanged.connect(self.changed)
        self._form.addRow(title, menu)

    def _length(self, field: str, title: str, least: float, most: float) -> None:
        box = QDoubleSpinBox(minimum=least, maximum=most, decimals=1, singleStep=0.5, suffix=" mm")
        self.lengths[field] = named(wheel_guarded(box), title)
        box.setValue(getattr(self._start, field))
        box.valueChanged.connect(self.changed)
        self._form.addRow(title, box)

    def _switch(self, field: str, title: str) -> None:
        switch = self.switches[field] = QCheckBox(title)
        switch.setChecked(getattr(self._start, field))
        switch.toggled.connect(self.changed)
        self._form.addRow(switch)
