"""Controls for whatever switches a dice model declares."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from listbuilder.dice.switches import Switch
from listbuilder.gui.widgets import label, literal, named
from listbuilder.language import term, tr

_Control = QCheckBox | QComboBox | QSpinBox


class SwitchForm(QWidget):
    """A control is kept once it is made, so that the focus survives a change of switches."""

    changed = Signal()

    def __init__(self, settings: dict[str, int]) -> None:
        super().__init__()
        self._settings = settings
        self.controls: dict[str, _Control] = {}
        self._form = QFormLayout(self, verticalSpacing=5)
        self._form.setContentsMargins(0, 0, 0, 0)

    def show_switches(self, switches: Sequence[Switch]) -> None:
        wanted = {switch.id for switch in switches}
        for switch in switches:
            control = self.controls.get(switch.id) or self._add(switch)
            with QSignalBlocker(control):
                self._update(control, switch, switch.value(self._settings))
        for id, control in self.controls.items():
            self._form.setRowVisible(control, id in wanted)

    def _add(self, switch: Switch) -> _Control:
        control: _Control
        if switch.choices:
            control = QComboBox()
            control.addItems(switch.choices)
            moved = control.currentIndexChanged
        elif switch.numeric:
            control = QSpinBox()
            control.setSpecialValueText(switch.unset)
            moved = control.valueChanged
        else:
            control = QCheckBox()
            moved = control.toggled
        moved.connect(lambda value: self._set(switch.id, int(value)))
        if isinstance(control, QCheckBox):
            self._form.addRow(control)
        else:
            others = (each for each in self.controls.values() if not isinstance(each, QCheckBox))
            self._form.insertRow(len(list(others)), label(), control)
        self.controls[switch.id] = control
        self._set_tab_order()
        return control

    def _set(self, id: str, value: int) -> None:
        self._settings[id] = value
        self.changed.emit()

    def _set_tab_order(self) -> None:
        ordered = sorted(self.controls.values(), key=lambda each: isinstance(each, QCheckBox))
        for before, after in zip([self, *ordered], ordered, strict=False):
            QWidget.setTabOrder(before, after)

    def _update(self, control: _Control, switch: Switch, value: int) -> None:
        name = switch.label
        if switch.mark:
            name = tr("{mark}: {rule}", mark=term(switch.mark), rule=name)
        if switch.of_target and switch.mark is not None:
            name = tr("{rule} (target)", rule=name)
        named(control, name)
        if isinstance(control, QCheckBox):
            control.setText(literal(name))
            control.setChecked(bool(value))
            return
        self._form.labelForField(control).setProperty("text", name)
        if isinstance(control, QComboBox):
            control.setCurrentIndex(value)
            return
        control.setRange(switch.low, switch.high)
        if control.value() != value:
            control.setValue(value)
