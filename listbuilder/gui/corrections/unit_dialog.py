"""Adding or changing a unit of the user's own."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.corrections import drafts
from listbuilder.catalogue.corrections.editing import Layers
from listbuilder.catalogue.corrections.model import OwnUnit
from listbuilder.catalogue.corrections.own_units import copy_of, counts_as
from listbuilder.catalogue.corrections.vocabulary import Vocabulary
from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.game.offers import Offer
from listbuilder.gui.corrections.base_dialogs import PreviewDialog, Reload
from listbuilder.gui.corrections.inputs import captioned, line_box
from listbuilder.gui.corrections.unit_form import UnitForm
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import STRETCH, button, column, narrow_combo, put_in, row
from listbuilder.language import term, tr
from listbuilder.roster.model import MAIN_FORCE, Pick, PickPath, Roster


class UnitDialog(PreviewDialog):
    def __init__(
        self,
        parent: QWidget | None,
        document: Document,
        reload: Reload,
        unit: OwnUnit,
        vocabulary: Vocabulary,
    ) -> None:
        super().__init__(parent, document, reload)
        self._unit, self._vocabulary = unit, vocabulary
        game = self.overlay.base
        is_new = all(unit.id != known.id for known in self.layers.merged().units)
        self._models = sorted(game.units(unit.faction), key=_listed)
        self.name = line_box(tr("Name"), "" if is_new else unit.name, self.on_typing)
        self.like = narrow_combo(tr("Counts as"))
        for offer in self._models:
            kind, name = game.kind(offer.entry.heading), offer.entry.name
            self.like.addItem(f"{term(kind.noun[0])} · {name}" if kind else name)
        if model := counts_as(unit, game):
            self.like.setCurrentIndex(self._models.index(model))
        self.like.currentIndexChanged.connect(self._on_like)
        self.keeps = QCheckBox(tr("With its options"))
        self.copier = button(tr("Copy Its Card"), self._copy_card)
        self._fill(unit)
        self._as_copied = self.form.filled(unit) if is_new else None
        self.keeps.toggled.connect(self.on_typing)
        top = row(
            captioned(tr("Name"), self.name),
            captioned(tr("Counts as"), self.like),
            column(STRETCH, row(self.keeps, self.copier)),
            grow={0: 1, 1: 1},
        )
        body = column(top, self.beside_card(), gap=12, grow=1)
        self.lay_out(
            tr("Add a unit of your own") if is_new else tr("Change {name}", name=unit.name),
            tr(
                "It joins this faction’s catalogue in all your lists, "
                "under the same limits as the unit that it counts as."
            ),
            body,
        )
        self.refresh()
        self.name.setFocus()

    def unit(self) -> OwnUnit:
        model = self._model()
        return replace(
            self.form.filled(self._unit),
            name=self.name.text().strip() or tr("New unit"),
            like=model.id,
            heading=model.entry.heading,
            keeps_options=self.keeps.isChecked(),
        )

    def draft(self) -> Layers:
        return drafts.with_unit(self.layers, self.unit())

    def subject(self, judge: Judge) -> tuple[Roster, PickPath]:
        force = Pick(self.document.roster.format, "", faction=self._unit.faction)
        offer = judge.game.offer(self._unit.id)
        assert offer
        return actions.add(judge, replace(self.document.roster, picks=(force,)), offer, MAIN_FORCE)

    def check(self) -> None:
        typed = replace(self.unit(), name=self.name.text().strip())
        if objection := drafts.objection_to(self.overlay, typed):
            if box := self.name if objection.about_name else self.form.costs.get(objection.cost):
                box.setFocus()
            raise Refusal(objection.sentence)

    def _model(self) -> Offer:
        return self._models[self.like.currentIndex()]

    def _fill(self, unit: OwnUnit) -> None:
        self.form = UnitForm(unit, self.overlay.base.system, self._vocabulary, self.on_typing)
        put_in(self.scroller, self.form)
        self.keeps.setChecked(unit.keeps_options)
        self.keeps.setEnabled(bool(self._model().children))

    def _copy_card(self) -> None:
        game, faction = self.overlay.game, self._unit.faction
        offered = game.offer(faction)
        self._fill(
            copy_of(game, (offered and offered.find(self._model().id)) or self._model(), faction)
        )
        self._as_copied = self.form.filled(self._unit)
        self.on_typing()

    def _on_like(self) -> None:
        """Copies the newly chosen unit's card, unless the form has been edited."""
        if self.form.filled(self._unit) == self._as_copied:
            self._copy_card()
        self.keeps.setEnabled(bool(self._model().children))
        self.on_typing()


def _listed(offer: Offer) -> tuple[str, tuple[str, str]]:
    return offer.entry.heading, alphabetical(offer.entry.name)
