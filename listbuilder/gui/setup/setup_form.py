"""The controls for a list's format, agreed size and options."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from listbuilder.game.system import Format, System
from listbuilder.gui.widgets import label, literal, named, refill, wheel_guarded
from listbuilder.language import term, tr
from listbuilder.roster.model import Roster

LARGEST_LIMIT = 1_000_000


class SetupForm(QWidget):
    def __init__(self, system: System, faction: str = "") -> None:
        super().__init__()
        self._system = system
        self.fields = QFormLayout(self, horizontalSpacing=14)
        self.fields.setContentsMargins(0, 0, 0, 0)
        self.format = QComboBox()
        self.limit = QSpinBox(minimum=0 if system.optional_limit else 1, maximum=LARGEST_LIMIT)
        self.limit.setSpecialValueText(tr("As the game sets it") if system.optional_limit else "")
        self.add_field(tr("Format"), self.format)
        self.add_field(term(system.limit_name), self.limit)
        self.options: dict[str, QComboBox | QCheckBox] = {}
        for option in system.options:
            if option.choices:
                box = self.options[option.id] = QComboBox()
                refill(box, ((term(choice), choice) for choice in option.choices))
                self.add_field(term(option.name), box)
            else:
                self.options[option.id] = QCheckBox(literal(term(option.name)))
                self.fields.addRow("", self.options[option.id])
        self._usual: float | None = None
        self.format.currentIndexChanged.connect(self._on_format)
        self.offer_formats_of(faction)

    def add_field(self, name: str, field: QWidget, place: int = -1) -> None:
        self.fields.insertRow(place, label(name), named(wheel_guarded(field), name))

    def offer_formats_of(self, faction: str) -> None:
        formats = [(term(each.name), each.id) for each in self._system.formats_of(faction)]
        if not faction and self._system.formats[0].faction:
            formats.insert(0, (tr("The faction’s own"), ""))
        refill(self.format, formats)
        self._on_format()

    def show_roster(self, roster: Roster) -> None:
        if self.format.findData(roster.format) < 0:
            self.format.addItem(roster.picks[0].name, roster.format)
        self.format.setCurrentIndex(self.format.findData(roster.format))
        if roster.limit is not None:
            self.limit.setValue(int(roster.limit))
        for id, value in roster.options.items():
            control = self.options.get(id)
            if isinstance(control, QComboBox):
                control.setCurrentIndex(max(0, control.findData(value)))
            elif control:
                control.setChecked(value is True)

    @property
    def chosen_format(self) -> Format | None:
        return next((f for f in self._system.formats if f.id == self.format.currentData()), None)

    def applied_to(self, roster: Roster) -> Roster:
        """The roster with this size and these options. Options never switched on are left out."""
        options = dict(roster.options)
        for option in self._system.options:
            control = self.options[option.id]
            value = control.currentData() if isinstance(control, QComboBox) else control.isChecked()
            if value or option.id in options:
                options[option.id] = value
        agreed = self.limit.value() if self.fields.isRowVisible(self.limit) else None
        return replace(roster, limit=agreed or None, options=options)

    def _on_format(self) -> None:
        if not (format := self.chosen_format):
            return
        self.fields.setRowVisible(
            self.limit, format.limit is not None or self._system.optional_limit
        )
        if format.limit != self._usual:
            self._usual = format.limit
            self.limit.setValue(int(format.limit or 0))
