"""The parts of a homemade unit's form that come in any number: its weapons and rules."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QCompleter, QSpinBox, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.corrections.forms import words
from listbuilder.catalogue.corrections.model import LONGEST_TEXT, MOST_MODELS, MOST_ROWS
from listbuilder.catalogue.corrections.vocabulary import Vocabulary
from listbuilder.game.entries import Profile, Rule, Stats
from listbuilder.game.names import name_key
from listbuilder.gui.corrections.inputs import Changed, captioned, in_rows, line_box, text_box
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    refill,
    row,
    wheel_guarded,
)
from listbuilder.language import tr

_Value = TypeVar("_Value")


def number_box(name: str, value: int, least: int, most: int, changed: Changed) -> QSpinBox:
    box = named(wheel_guarded(QSpinBox(minimum=least, maximum=most, value=value)), name)
    box.valueChanged.connect(lambda: changed())
    return box


class StatBoxes(QWidget):
    def __init__(self, names: Iterable[str], stats: Stats, changed: Changed) -> None:
        super().__init__()
        values = dict.fromkeys(names, "") | dict(stats)
        self.boxes = {stat: line_box(stat, text, changed) for stat, text in values.items()}
        if len(self.boxes) == 1:  # Such as an ability's description.
            ((stat, box),) = self.boxes.items()
            box.setMaxLength(LONGEST_TEXT)
            self.setLayout(captioned(stat, box))
        else:
            self.setLayout(column(in_rows((s, box, None) for s, box in self.boxes.items())))

    def stats(self) -> Stats:
        """Without those left empty."""
        typed = ((stat, box.text().strip()) for stat, box in self.boxes.items())
        return tuple((stat, text) for stat, text in typed if text)


class Part(QWidget, Generic[_Value]):
    def value(self) -> _Value | None:
        """None while it is blank."""
        raise NotImplementedError


class WeaponPart(Part[Profile]):
    def __init__(self, profile: Profile, vocabulary: Vocabulary, changed: Changed) -> None:
        super().__init__()
        self._vocabulary, self._changed = vocabulary, changed
        self._had = {name_key(rule.name): rule for rule in profile.rules}
        self.name = line_box(tr("Name"), profile.name, changed)
        self.kind = named(wheel_guarded(QComboBox()), tr("Kind"))
        spelt = {"melee": tr("Melee"), "ranged": tr("Ranged")}
        kinds = dict.fromkeys((*weapon_kinds(vocabulary), profile.kind))
        refill(self.kind, ((spelt.get(kind, kind), kind) for kind in kinds), profile.kind)
        self.kind.currentIndexChanged.connect(self._on_kind)
        self.count = number_box(tr("Number"), profile.count, 1, MOST_MODELS, changed)
        self.stats = StatBoxes(vocabulary.stats.get(profile.kind, ()), profile.stats, changed)
        self.traits = line_box(tr("Traits"), ", ".join(profile.traits), changed)
        self.rules = line_box(tr("Rules"), ", ".join(r.name for r in profile.rules), changed)
        first = (self.name, self.kind, self.count)
        top = row(*(captioned(box.accessibleName(), box) for box in first), grow=0)
        below = row(
            captioned(tr("Traits, between commas"), self.traits),
            captioned(tr("Rules, between commas"), self.rules),
        )
        self._column = column(top, self.stats, below, gap=4)
        self.setLayout(self._column)
        self.setFocusProxy(self.name)

    def value(self) -> Profile | None:
        name, stats = self.name.text().strip(), self.stats.stats()
        if not (name or stats):
            return None
        rules = (
            self._had.get(name_key(word)) or self._vocabulary.rule(word)
            for word in words(self.rules.text())
        )
        return Profile(
            name=name or self.kind.currentText(),
            kind=self.kind.currentData(),
            stats=stats,
            count=self.count.value(),
            traits=words(self.traits.text()),
            rules=tuple(rules),
        )

    def _on_kind(self) -> None:
        old, names = self.stats, self._vocabulary.stats.get(self.kind.currentData(), {})
        kept = tuple((stat, text) for stat, text in old.stats() if stat in names)
        self.stats = StatBoxes(names, kept, self._changed)
        self._column.replaceWidget(old, self.stats)
        old.deleteLater()
        self._changed()


class RulePart(Part[Rule]):
    def __init__(self, rule: Rule, vocabulary: Vocabulary, changed: Changed) -> None:
        super().__init__()
        self._rule, self._vocabulary = rule, vocabulary
        self.name = line_box(tr("Rule’s name"), rule.name, changed)
        self.name.setPlaceholderText(tr("A rule of the game, or a new name"))
        completer = QCompleter(
            sorted((each.name for each in vocabulary.rules.values()), key=alphabetical), self
        )
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.name.setCompleter(completer)
        self.name.textChanged.connect(self._on_name)
        self.text = text_box(tr("Rule’s text"), rule.text, changed)
        self.setLayout(column(self.name, self.text, gap=4))
        self.setFocusProxy(self.name)

    def value(self) -> Rule | None:
        name, text = self.name.text().strip(), self.text.toPlainText().strip()
        return replace(self._rule, name=name, text=text) if name or text else None

    def _on_name(self) -> None:
        """The game's own rule of that name fills in the text, unless one was typed."""
        known = self._vocabulary.rules.get(name_key(self.name.text()))
        if known and self.text.toPlainText() in ("", self._rule.text):
            self._rule = known
            self.text.setPlainText(known.text)


class PartList(QWidget, Generic[_Value]):
    def __init__(
        self,
        wording: tuple[str, str],
        make: Callable[[_Value], Part[_Value]],
        blank: _Value,
        values: Iterable[_Value],
        changed: Changed,
    ) -> None:
        """`wording` is its heading and its button's text."""
        super().__init__()
        self._make, self._changed = make, changed
        self.parts: list[Part[_Value]] = []
        self._rows = column()
        heading = label(wording[0], "title")
        self.adder = button(wording[1], lambda: self._add_blank(blank))
        self.setLayout(column(heading, self._rows, row(self.adder, STRETCH)))
        for value in values:
            self._add(value)

    def values(self) -> tuple[_Value, ...]:
        return tuple(value for part in self.parts if (value := part.value()))

    def _add_blank(self, blank: _Value) -> None:
        self._add(blank).setFocus()
        self._changed()

    def _add(self, value: _Value) -> Part[_Value]:
        part = self._make(value)
        inside = row(part, margin=8)
        holder = frame(inside, "well")

        def remove() -> None:
            self.parts.remove(part)
            self.adder.setEnabled(True)
            self.adder.setFocus()
            holder.deleteLater()
            self._changed()

        inside.addWidget(button(tr("Remove"), remove, "link"), 0, Qt.AlignmentFlag.AlignTop)
        self.parts.append(part)
        self._rows.addWidget(holder)
        self.adder.setEnabled(len(self.parts) < MOST_ROWS)
        return part


def weapon_kinds(vocabulary: Vocabulary) -> list[str]:
    return [kind for kind in vocabulary.stats if kind != "stats"] or ["melee", "ranged"]
