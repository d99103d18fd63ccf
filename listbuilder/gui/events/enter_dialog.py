"""What a player sees on opening an event file: its terms, and a list to start on them."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.event_terms import name_keys
from listbuilder.engine.judge import Judge
from listbuilder.engine.questions import lacks_size, open_questions
from listbuilder.events.event_file import open_terms
from listbuilder.events.judging import EventReferee
from listbuilder.events.terms import entered, new_list, size_in_words, terms_in_words
from listbuilder.excerpts import excerpt
from listbuilder.exchange.verdict.doubts import doubt_sentence
from listbuilder.game.entries import Entry
from listbuilder.game.names import name_key
from listbuilder.gui.dialogs import Dialog, showing_refusal
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import run_job
from listbuilder.gui.setup.questions_dialog import QuestionsDialog
from listbuilder.gui.widgets import STRETCH, button, column, form, label, narrow_combo, refill, row
from listbuilder.language import tr
from listbuilder.library.settings import Settings
from listbuilder.roster.model import Doubt

_PLAYER = "player"
_LONGEST = 900


def enter_dialog(
    parent: QWidget,
    catalogue: Catalogue,
    settings: Settings,
    file: Path,
    open_list: Document | None,
) -> "EnterDialog | None":
    """None if the file cannot be used, which the user is told."""
    title = tr("Reading the game’s data…")
    referee = run_job(parent, title, lambda step: EventReferee(open_terms(file), catalogue, step))
    return EnterDialog(parent, referee, settings, open_list) if referee else None


class EnterDialog(Dialog):
    started = Signal(object)
    """Carries the new Roster."""
    run_wanted = Signal(object)
    """Carries the terms, which the user wants to run as their organiser."""

    def __init__(
        self, parent: QWidget, referee: EventReferee, settings: Settings, open_list: Document | None
    ) -> None:
        super().__init__(parent, tr("Build a List for an Event"))
        self._referee, self._settings, self._open_list = referee, settings, open_list
        terms, system = referee.terms, referee.game.system
        self.player = QLineEdit(settings.get(_PLAYER, ""))
        self.player.setPlaceholderText(tr("Printed, and shared with the list"))
        self.faction = narrow_combo(tr("Faction"))
        format = referee.game.format(terms.format) if terms.format else None
        only = format.faction if format else ""
        factions = (f for f in system.factions if not f.allied_only and only in ("", f.id))
        bans = set(map(name_key, terms.banned))
        banned_last = sorted(factions, key=lambda f: bool(bans & name_keys(Entry(f.id, f.name))))
        refill(self.faction, ((each.name, each.id) for each in banned_last))
        warnings = [doubt_sentence(Doubt("ban", ban)) for ban in referee.unknown_bans]
        if terms.pinned not in ("", system.version):
            missing = tr(
                "The event’s data version, {version}, is not installed.", version=terms.pinned
            )
            warnings.append(missing)
        said = " ".join(terms_in_words(terms, referee.game))
        layout = column(
            label(terms.name[:120], "title", wrap=True),
            label(size_in_words(terms, referee.game), wrap=True),
            label(excerpt(said, _LONGEST), "muted", wrap=True),
            *(
                [label(excerpt(" ".join(warnings), _LONGEST), "warning", wrap=True)]
                if warnings
                else []
            ),
            form((tr("Player"), self.player), (tr("Faction"), self.faction)),
            margin=16,
            gap=10,
        )
        if open_list and open_list.roster.game == terms.game:
            text = tr("Put “{name}” on these terms instead", name=open_list.title[:40])
            layout.addLayout(row(button(text, self._enter_open_list, "link"), STRETCH))
        buttons = self.button_box(QDialogButtonBox.StandardButton.Ok)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("Start My List"))
        layout.addLayout(row(button(tr("I am the organiser"), self._run, "link"), STRETCH, buttons))
        self.setLayout(layout)
        self.setMinimumWidth(500)

    def accept(self) -> None:
        judge = Judge(self._referee.game)
        roster = new_list(self._referee.terms, judge, self.faction.currentData())
        roster = replace(roster, player=self._remembered_player())
        if open_questions(judge, roster) or lacks_size(judge, roster):
            questions = QuestionsDialog(self, judge, roster)
            if not questions.exec():
                return
            roster = questions.roster
        self.started.emit(roster)
        super().accept()

    def _enter_open_list(self) -> None:
        document = self._open_list
        assert document
        with showing_refusal(self):
            roster = entered(document.roster, self._referee.terms, document.catalogue)
            roster = replace(roster, player=self._remembered_player() or roster.player)
            document.apply(tr("Enter an event"), roster)
            super().accept()

    def _run(self) -> None:
        self.run_wanted.emit(self._referee.written)
        super().accept()

    def _remembered_player(self) -> str:
        self._settings.set(_PLAYER, name := self.player.text().strip())
        return name
