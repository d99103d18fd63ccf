"""Where a player writes reference cards. Every change is saved as it is typed."""

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from listbuilder.cards.contents import own_face
from listbuilder.engine.detachments import detachments
from listbuilder.errors import Refusal
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.gui.card_view import CardView
from listbuilder.gui.dialogs import Dialog, ask, showing_refusal
from listbuilder.gui.jobs import LatestJob
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    delayed,
    form,
    frame,
    heading,
    label,
    named,
    narrow_combo,
    refill,
    row,
    show_text,
)
from listbuilder.language import tr
from listbuilder.library.own_cards import OwnCard, OwnCards, cards_for, new_id
from listbuilder.roster.identity import every_pick
from listbuilder.roster.model import Roster

_SAVE_AFTER_MS = 400


class OwnCardsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget | None,
        store: OwnCards,
        game: Game,
        faction: str,
        roster: Roster | None = None,
    ) -> None:
        super().__init__(parent, tr("My Reference Cards"))
        self._store, self._game, self._faction, self._roster = store, game, faction, roster
        self._cards = store.of_game(game.system.id)
        self._unsaved: set[str] = set()
        self._id = ""
        """Of the card in the fields. Empty while they are being filled."""
        picks = every_pick(roster) if roster else ()
        self._ids = {name_key(pick.name): pick.entry for pick in picks}
        """Of what a card may be tied to, by the key of its name."""
        self._saving = delayed(self, self._save, _SAVE_AFTER_MS)
        self._finding = LatestJob(self, tr("Reading the game’s data…"))
        self.cards = named(QListWidget(), tr("My Reference Cards"))
        self.name = QLineEdit(maxLength=200)
        self.type = QLineEdit(maxLength=200, placeholderText=tr("Prints under the name"))
        self.cost = QLineEdit(maxLength=8, placeholderText=tr("Such as 1 CP"))
        hint = tr("Labels such as “When:” and “Effect:” print in bold, as do **starred** words.")
        self.text = QPlainTextEdit(tabChangesFocus=True, placeholderText=hint)
        self.faction, self.only_with = narrow_combo(tr("Faction")), narrow_combo(tr("Only with"))
        self.only_with.setEditable(True)
        if typed := self.only_with.lineEdit():
            typed.setPlaceholderText(tr("A detachment or a unit; empty for any list"))
        self.preview = CardView()
        self.prints, self.trouble = label(role="muted", wrap=True), label(wrap=True)
        self.new = button(tr("New Card"), self._add)
        self.copy = button(tr("Duplicate"), lambda: self._add(self._cards[self._id]))
        self.delete = button(tr("Delete"), self._delete)
        self._arrange()
        for line in (self.name, self.type, self.cost):
            line.textChanged.connect(self._edited)
        self.text.textChanged.connect(self._edited)
        self.only_with.editTextChanged.connect(self._edited)
        self.faction.currentIndexChanged.connect(self._on_faction)
        self.cards.addItems([self._title(card) for card in self._cards.values()])
        self.cards.currentRowChanged.connect(self._show)
        names = ", ".join(map(str, store.unreadable()))
        show_text(self.trouble, names and tr("These cards could not be read: {files}", files=names))
        if self._cards:
            self.cards.setCurrentRow(0)
        else:
            self._add()

    def done(self, result: int) -> None:
        if self._save() or ask(self, self.trouble.text(), tr("Close Without Saving")) == 0:
            self._saving.stop()
            super().done(result)

    def _arrange(self) -> None:
        title = heading(self._game.system.name)
        title.setWordWrap(True)
        listed = column(title, self.cards, self.new, row(self.copy, self.delete), margin=10)
        fields = form(
            (tr("Name"), self.name),
            (tr("Kind"), self.type),
            (tr("Cost"), self.cost),
            (tr("Text"), self.text),
            (tr("Faction"), self.faction),
            (tr("Only with"), self.only_with),
        )
        self.preview.setFixedWidth(320)
        panes = row(
            frame(listed, width=240),
            frame(column(fields, self.prints, margin=12, grow=0)),
            frame(column(self.preview), "well"),
            grow=1,
        )
        saved = label(tr("Cards are saved as you type."), "muted")
        actions = row(saved, STRETCH, button(tr("Close"), self.reject, "primary"))
        self.setLayout(column(panes, self.trouble, actions, margin=12, gap=10, grow=0))
        self.resize(1020, 540)

    def _title(self, card: OwnCard) -> str:
        name = card.name.strip() or tr("Unnamed card")
        return " · ".join(filter(None, (name, card.only_with or card.faction_name)))

    def _add(self, card: OwnCard | None = None) -> None:
        """A new card starts with the kind and ties of the one in view, as cards come in sets."""
        faction = self._game.faction(self._faction)
        first = OwnCard(self._game.system.id)
        first = replace(first, faction=faction.id, faction_name=faction.name) if faction else first
        like = self._cards.get(self._id, first)
        id = new_id()
        self._cards[id] = card or replace(like, name="", cost="", text="")
        self._unsaved.add(id)
        self._saving.start()
        self.cards.addItem(self._title(self._cards[id]))
        self.cards.setCurrentRow(self.cards.count() - 1)
        self.name.setFocus()
        self.name.selectAll()

    def _delete(self) -> None:
        id, card = self._id, self._cards[self._id]
        question = tr("Delete “{card}”? This cannot be undone.", card=self._title(card))
        if not card.is_blank and ask(self, question, tr("Delete")) != 0:
            return
        with showing_refusal(self):
            self._store.delete(id)
            del self._cards[id]
            self._unsaved.discard(id)
            with QSignalBlocker(self.cards):
                self.cards.takeItem(self.cards.currentRow())
            if self._cards:
                self._show(self.cards.currentRow())
            else:
                self._add()

    def _show(self, place: int) -> None:
        id, card = list(self._cards.items())[place]
        self._id = ""
        self.name.setText(card.name)
        self.type.setText(card.type)
        self.cost.setText(card.cost)
        self.text.setPlainText(card.text)
        own = card.faction_in(self._game)
        factions = {"": tr("Every faction")} | {f.id: f.name for f in self._game.system.factions}
        factions.setdefault(own, card.faction_name or own)
        refill(self.faction, ((name, each) for each, name in factions.items()), own)
        self.only_with.setEditText(card.only_with)
        self._id = id
        self._find_detachments()
        self._show_preview()

    def _on_faction(self) -> None:
        self._edited()
        self._find_detachments()

    def _find_detachments(self) -> None:
        game, faction = self._game, self.faction.currentData()
        self._finding.run(lambda _: detachments(game, faction), self._offer)

    def _offer(self, offered: dict[str, str] | None) -> None:
        self._ids |= {name_key(name): id for name, id in (offered or {}).items()}
        typed = self.only_with.currentText()
        with QSignalBlocker(self.only_with):
            self.only_with.clear()
            self.only_with.addItems(["", *(offered or ())])
            self.only_with.setEditText(typed)

    def _edited(self) -> None:
        if not self._id:
            return
        faction, before = self.faction.currentData(), self._cards[self._id]
        only_with = self.only_with.currentText().strip()
        kept_id = before.only_with_id if only_with == before.only_with else ""
        card = self._cards[self._id] = OwnCard(
            game=self._game.system.id,
            name=self.name.text(),
            type=self.type.text(),
            cost=self.cost.text(),
            text=self.text.toPlainText(),
            faction=faction,
            faction_name=self.faction.currentText() if faction else "",
            only_with=only_with,
            only_with_id=kept_id or self._ids.get(name_key(only_with), ""),
        )
        self.cards.currentItem().setText(self._title(card))
        self._unsaved.add(self._id)
        self._saving.start()
        self._show_preview()

    def _show_preview(self) -> None:
        card = self._cards[self._id]
        try:
            self.preview.show_faces([own_face(card, self._game, self._faction)])
        except Refusal as refusal:  # The player's theme has a fault.
            show_text(self.trouble, str(refusal))
        if self._roster:
            self.prints.setText(
                tr("It prints with the open list.")
                if cards_for([card], self._game, self._roster)
                else tr("It does not print with the open list, which lacks its faction or choice.")
            )

    def _save(self) -> bool:
        """Whether all is saved. What is not is tried again at the next change."""
        try:
            for id in sorted(self._unsaved):
                if self._cards[id].is_blank:
                    self._store.delete(id)
                else:
                    self._store.save(id, self._cards[id])
                self._unsaved.remove(id)
        except Refusal as refusal:
            show_text(self.trouble, str(refusal))
            return False
        return True
