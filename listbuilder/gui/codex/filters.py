"""The filters above a table: words, a rule, and any number of bounds on stats."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QSpinBox, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.codex.listing import (
    COMPARISONS,
    ListingLine,
    StatBound,
    StatListing,
    bare_name,
    filtered,
)
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    named,
    narrow_combo,
    refill,
    row,
    search_box,
    styled,
)
from listbuilder.language import term, tr

_MOST_BOUNDS = 3
_LARGEST = 9999


class BoundBox(QFrame):
    """Such as `ARM ≥ 4`."""

    changed = Signal()

    def __init__(self, listing: StatListing, stat: str) -> None:
        super().__init__()
        self._listing = listing
        self.stat = named(QComboBox(), tr("Stat"))
        refill(self.stat, ((term(each), each) for each in listing.columns), stat)
        self.comparison = named(QComboBox(), tr("Comparison"))
        words = {"≥": tr("at least"), "≤": tr("at most"), "=": tr("exactly")}
        refill(self.comparison, ((words[sign], sign) for sign in COMPARISONS))
        self.number = named(QSpinBox(minimum=-_LARGEST, maximum=_LARGEST), tr("Value"))
        self.remove = named(button("×", role="link"), tr("Remove this filter"))
        parts = row(self.stat, self.comparison, self.number, self.remove, margin=3, gap=3)
        styled(self, "notice").setLayout(parts)
        self._start_in_the_middle()
        self.stat.currentIndexChanged.connect(self._start_in_the_middle)
        for box in (self.stat, self.comparison):
            box.currentIndexChanged.connect(self.changed)
        self.number.valueChanged.connect(self.changed)

    @property
    def bound(self) -> StatBound:
        return StatBound(
            self.stat.currentData(), self.comparison.currentData(), self.number.value()
        )

    def _start_in_the_middle(self) -> None:
        figures = (line.figures.get(self.stat.currentData()) for line in self._listing.lines)
        numbers = sorted(each.number for each in figures if each and each.number is not None)
        self.number.setValue(int(min(numbers[len(numbers) // 2], _LARGEST)) if numbers else 0)


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._listing = StatListing()
        self.bounds: list[BoundBox] = []
        self.faction = narrow_combo(tr("Faction"))
        self.words = search_box(tr("Filter by name or rule"))
        self.rule = narrow_combo(tr("Rule"))
        self.add = button(tr("Filter by a stat"), self._add_bound)
        for box in (self.faction, self.rule):
            box.setMinimumWidth(220)
        self._boxes = row(STRETCH)
        top = row(self.words, self.faction, self.rule, self.add, grow=0)
        self.setLayout(column(top, self._boxes, gap=6))
        self.setFocusProxy(self.words)
        self.words.textChanged.connect(self.changed)
        self.rule.currentIndexChanged.connect(self.changed)

    def offer(self, listing: StatListing) -> None:
        """Keeps the filters that still mean something in this listing."""
        self._listing = listing
        rules = {bare_name(rule) for line in listing.lines for rule in line.rules}
        choices = ((term(rule), rule) for rule in sorted(rules, key=alphabetical))
        refill(self.rule, ((tr("Any rule"), ""), *choices))
        for box in [box for box in self.bounds if box.bound.stat not in listing.columns]:
            self._remove_bound(box)
        self._on_bounds_changed()

    def kept(self) -> list[ListingLine]:
        bounds = [box.bound for box in self.bounds]
        return filtered(self._listing.lines, self.words.text(), self.rule.currentData(), bounds)

    def _add_bound(self) -> None:
        used = {box.bound.stat for box in self.bounds}
        box = BoundBox(self._listing, next((s for s in self._listing.columns if s not in used), ""))
        self._boxes.insertWidget(len(self.bounds), box)
        self.bounds.append(box)
        previous: QWidget = self.bounds[-2].remove if self.bounds[1:] else self.add
        for control in (box.stat, box.comparison, box.number, box.remove):
            self.setTabOrder(previous, control)
            previous = control
        box.changed.connect(self.changed)
        box.remove.clicked.connect(lambda: self._remove_bound(box))
        box.stat.setFocus()
        self._on_bounds_changed()

    def _remove_bound(self, box: BoundBox) -> None:
        self.bounds.remove(box)
        box.hide()
        box.deleteLater()
        self._on_bounds_changed()

    def _on_bounds_changed(self) -> None:
        self.add.setEnabled(bool(self._listing.columns) and len(self.bounds) < _MOST_BOUNDS)
        self.changed.emit()
