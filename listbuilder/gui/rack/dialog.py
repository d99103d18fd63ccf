"""The rack builder. Each click is an edit of the list, so there is nothing to confirm."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from listbuilder.advice import deck
from listbuilder.engine import actions, wording
from listbuilder.engine.results import Choice, Problem
from listbuilder.faces import captions
from listbuilder.faces.markup import without_markup
from listbuilder.game.names import plain
from listbuilder.game.system import Faction, Section
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.document import Document
from listbuilder.gui.editor.commands import step_label
from listbuilder.gui.editor.meters import Meters
from listbuilder.gui.rack.gallery import Gallery
from listbuilder.gui.rack.tile import Tile
from listbuilder.gui.rule_links import RuleLabel
from listbuilder.gui.widgets import button, column, label, literal, row, search_box, styled
from listbuilder.language import term, tr
from listbuilder.roster import edits

_MOST_SENTENCES = 2
"""The buttons of the kinds show the rest."""


class RackDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, section: Section) -> None:
        super().__init__(parent, term(section.name))
        self.resize(1240, 720)
        self._document, self._section, self._force = document, section, document.force
        self._earlier_steps = len(document.undo_steps)
        self._undone = 0
        self._tiles: list[Tile] = []
        # Only cards change here, and they have no bearing on which are of use.
        self._useless = {
            card.offer: deck.why_unusable(document.judge, document.roster, card.offer, self._force)
            for card in self._cards()
        }
        self._least = deck.minimums(document.judge, document.roster, section.id, self._force)
        self._kinds = list(self._least)
        self._selected = edits.at(document.roster, document.unit) if document.unit else None
        self.meters, self.gallery, self.status = Meters(), Gallery(), RuleLabel()
        self.meters.setFixedWidth(150)
        self.words = search_box(tr("Search the cards"))
        self.usable = QCheckBox(tr("Only those that this force can use"))
        self.usable.setHidden(not any(self._useless.values()))
        self.taken = QCheckBox(tr("Only those taken"))
        self.kinds = QButtonGroup(self)
        for place, text in enumerate((tr("All"), *[""] * len(self._kinds))):
            self.kinds.addButton(choice := button(text), place)
            choice.setCheckable(True)
            choice.setChecked(place == 0)
        self.undo, self.redo = button(tr("Undo"), self._undo), button(tr("Redo"), self._redo)
        self._lay_out()
        self.kinds.idClicked.connect(self._filter)
        for changed in (self.words.textChanged, self.usable.toggled, self.taken.toggled):
            changed.connect(self._filter)
        self.gallery.stepped.connect(self._step)
        document.changed.connect(self._refresh)
        self.finished.connect(self._select_the_unit_again)
        keys = QKeySequence.StandardKey
        QShortcut(keys.Undo, self, self._undo)
        QShortcut(keys.Redo, self, self._redo)
        QShortcut(keys.Find, self, self.words.setFocus)
        self._refresh()
        self.gallery.setFocus()

    def _lay_out(self) -> None:
        title = label(term(self._section.name), "title")
        help = label(
            tr("Click a card to take it or put it back. Right-click it to look up its rules."),
            "muted",
            wrap=True,
        )
        self.setLayout(
            column(
                row(column(title, help, gap=0), *self.kinds.buttons(), self.meters, grow=0),
                row(self.words, self.usable, self.taken, gap=14, grow=0),
                self.gallery,
                row(
                    self.status,
                    self.undo,
                    self.redo,
                    button(tr("Done"), self.accept, "primary"),
                    grow=0,
                ),
                margin=14,
                gap=10,
                grow=2,
            )
        )

    def _cards(self) -> list[Choice]:
        document = self._document
        return deck.cards_of(document.judge, document.roster, self._section.id, self._force)

    def _refresh(self) -> None:
        document, cards = self._document, self._cards()
        for place, (kind, least) in enumerate(self._least.items(), 1):
            have = sum(card.taken for card in cards if card.heading == kind.tag)
            text = f"{term(kind.noun[1])} {have}"
            if least:
                text = tr("{cards} of {n}+", cards=text, n=least)
            styled(self.kinds.button(place), "lacking" if have < least else "")
            self.kinds.button(place).setText(literal(text))
        tags = {tag for card in cards for tag in card.offer.tags} - {"any"}
        assessment = document.assessment
        own = (meter for meter in assessment.meters if meter.limit.count.of in tags)
        self.meters.show_meters(tuple(own))
        errors = [error for error in assessment.errors if self._is_about(error, tags)]
        errors.sort(key=lambda error: error.fault == "too-few")
        self._show_status([wording.sentence(error, document.game) for error in errors], cards)
        self.undo.setEnabled(len(document.undo_steps) > self._earlier_steps)
        self.redo.setEnabled(self._undone > 0)
        self._tiles = list(map(self._tile, cards))
        self._filter()

    def _is_about(self, error: Problem, tags: set[str]) -> bool:
        return error.counted in tags or bool(
            error.limit and error.limit.section == self._section.id
        )

    def _show_status(self, errors: list[str], cards: list[Choice]) -> None:
        idle = [card.name for card in cards if card.taken and self._useless.get(card.offer)]
        if errors:
            text, role = " ".join(errors[:_MOST_SENTENCES]), "error"
        elif idle:
            text = tr("Nothing in this force can use: {names}.", names=", ".join(idle))
            role = "warning"
        else:
            text, role = tr("These cards are within the limits."), "muted"
        styled(self.status, role).setText(text)

    def _tile(self, card: Choice) -> Tile:
        game, entry = self._document.game, card.offer.entry
        kind = next(kind for kind in self._kinds if kind.tag == card.heading)
        figures = tuple(stat for profile in entry.profiles for stat in profile.stats)
        rules = (f"{term(rule.name)}: {term(rule.text)}" for rule in entry.rules)
        text = without_markup(term(entry.text) or "\n".join(rules))
        action = tr("Taken") if card.taken else tr("+ Take")
        price = captions.option_price(game, card)
        return Tile(
            card.offer,
            card.name,
            " · ".join(filter(None, (term(kind.noun[0]), price))),
            kind.colour or Faction("", "").colour,
            kind.icon,
            captions.how_played(entry) + figures,
            text or tr("The game’s data does not give this card’s text."),
            card.taken,
            f"{action} ×{card.taken}" if card.taken > 1 else action,
            self._useless.get(card.offer, ""),
        )

    def _filter(self) -> None:
        place, words = self.kinds.checkedId(), plain(self.words.text()).split()
        self.gallery.show_tiles(
            [
                tile
                for tile in self._tiles
                if (not place or tile.offer.entry.heading == self._kinds[place - 1].tag)
                and (tile.taken or not self.taken.isChecked())
                and not (tile.useless and self.usable.isChecked())
                and all(word in plain(tile.spoken) for word in words)
            ]
        )

    def _step(self, tile: Tile, by: int) -> None:
        document = self._document
        card = next(card for card in self._cards() if card.offer is tile.offer)
        number = max(0, card.taken + by)
        roster = actions.set_number(document.judge, document.roster, self._force, card, number)
        if roster != document.roster:
            self._undone = 0
            document.apply(step_label(card.name, by), roster, select=self._force)

    def _select_the_unit_again(self) -> None:
        """Left selected, its card and odds would be worked out again at every click."""
        for path, unit in edits.units(self._document.roster):
            if unit is self._selected:
                self._document.select(path)

    def _undo(self) -> None:
        if self.undo.isEnabled():
            self._undone += 1
            self._document.undo()

    def _redo(self) -> None:
        if self.redo.isEnabled():
            self._undone -= 1
            self._document.redo()
