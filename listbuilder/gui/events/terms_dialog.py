"""Setting an event's terms."""

from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from listbuilder.catalogue.corrections.model import Corrections, from_carried
from listbuilder.catalogue.corrections.notes import notes
from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.events.bans import meant_by
from listbuilder.events.event_file import parse_terms, terms_file
from listbuilder.events.judging import EventReferee
from listbuilder.exchange.listfile_keys import MOST_LISTS_EACH
from listbuilder.exchange.resolve import settings
from listbuilder.game.system import System
from listbuilder.gui.dialogs import FormDialog
from listbuilder.gui.games.pinning import choices
from listbuilder.gui.jobs import attempt, run_job
from listbuilder.gui.setup.setup_form import SetupForm
from listbuilder.gui.widgets import column, label, narrow_combo, refill, show_text, tip
from listbuilder.language import tr
from listbuilder.progress import Progress
from listbuilder.roster.model import EventTerms, Roster


def ask_terms(
    parent: QWidget, catalogue: Catalogue, terms: EventTerms | None, game: str = ""
) -> EventTerms | None:
    """`game` is the one that a new event starts with. None for Cancel."""
    dialog = TermsDialog(parent, catalogue, terms or EventTerms("", game))
    return dialog.terms if dialog.exec() else None


class TermsDialog(FormDialog):
    def __init__(self, parent: QWidget, catalogue: Catalogue, terms: EventTerms) -> None:
        super().__init__(parent, tr("The Event’s Terms"))
        self._catalogue, self.terms = catalogue, terms
        self._systems = {system.id: system for system in catalogue.systems()}
        with suppress(Refusal):
            self.terms = replace(terms, game=catalogue.published.id_of(terms.game))
        self.name = QLineEdit(terms.name, maxLength=120)
        self.game = narrow_combo(tr("Game"))
        refill(self.game, ((s.name, id) for id, s in self._systems.items()), self.terms.game)
        self.banned = QPlainTextEdit("\n".join(terms.banned), tabChangesFocus=True)
        self.banned.setPlaceholderText(tr("One on each line: a unit, option, card or tag"))
        self.banned.setFixedHeight(96)
        self.lists = QSpinBox(minimum=1, maximum=MOST_LISTS_EACH, value=terms.lists)
        self.version = narrow_combo(tr("Data version"))
        self.corrections = narrow_combo(tr("Corrections"))
        self.fault = label(role="error", wrap=True)
        self.fault.hide()
        self._holder = column(self.fault)
        self.form: SetupForm | None = None
        self._on_game()
        self.lay_out(self._holder, tr("Players get these terms in a file, and nothing else."))
        self.setMinimumWidth(520)
        self.game.currentIndexChanged.connect(self._on_game)
        self.name.setFocus()

    def accept(self) -> None:
        terms = self._chosen()

        def check(progress: Progress) -> str:
            referee = EventReferee(parse_terms(terms_file(terms)), self._catalogue, progress)
            return " ".join(
                _unknown(ban, meant_by(ban, referee.game)) for ban in referee.unknown_bans[:5]
            )

        fault: str | Refusal | None = tr("Give the event a name.")
        if terms.name:
            fault = run_job(
                self, tr("Reading the game’s data…"), lambda p: attempt(lambda: check(p))
            )
        show_text(self.fault, str(fault or ""))
        if fault == "":
            self.terms = terms
            super().accept()

    def _on_game(self) -> None:
        system = self._systems[self.game.currentData()]
        terms = self.terms if self.terms.game == system.id else EventTerms("", system.id)
        old, form = self.form, SetupForm(system)
        for place, (name, field) in enumerate(((tr("Name"), self.name), (tr("Game"), self.game))):
            form.add_field(name, field, place)
        form.add_field(tr("Banned"), self.banned)
        form.add_field(tr("Lists for each player"), self.lists)
        form.add_field(tr("Data version"), self.version)
        form.add_field(tr("Corrections"), self.corrections)
        self.form = form
        self._holder.insertWidget(0, form)
        if old:
            old.hide()
            old.deleteLater()
            self.game.setFocus()
        self._show_size(form, system, terms)
        self._show_data(form, system, terms)
        fields = self.name, self.game, form.format, form.limit, *form.options.values(), self.banned
        for first, second in pairwise((*fields, self.lists, self.version, self.corrections)):
            self.setTabOrder(first, second)

    def _show_size(self, form: SetupForm, system: System, terms: EventTerms) -> None:
        if system.optional_limit and form.format.findData("") < 0:
            form.format.insertItem(0, tr("Any"), "")
        format = settings.choose(system.formats, terms.format, terms.format)
        if terms.name:
            form.format.setCurrentIndex(max(0, form.format.findData(format.id if format else "")))
        if limit := terms.limit or (system.usual_limit if not form.limit.value() else None):
            form.limit.setValue(int(limit))
        for id, control in form.options.items():
            value = terms.options.get(id)
            if isinstance(control, QComboBox):
                control.insertItem(0, tr("Each player chooses"), "")
                control.setCurrentIndex(max(0, control.findData(value)))
            elif isinstance(control, QCheckBox):
                control.setChecked(value is True)

    def _show_data(self, form: SetupForm, system: System, terms: EventTerms) -> None:
        versions = choices(self._catalogue, system.id)
        versions.setdefault(terms.pinned, terms.pinned)
        refill(self.version, ((text, key) for key, text in versions.items()), terms.pinned)
        form.fields.setRowVisible(self.version, len(versions) > 1)
        agreed = from_carried(terms.corrections)
        own = self._catalogue.corrections.load_or_empty(system.id)
        self._corrections = {tr("None: the data as published"): Corrections()}
        self._corrections |= {tr("Those agreed so far"): agreed} if agreed else {}
        if own and own != agreed:
            self._corrections[tr("All of mine, agreed for everyone")] = own
        self.corrections.clear()
        for text, each in self._corrections.items():
            self.corrections.addItem(text)
            place = self.corrections.count() - 1
            self.corrections.setItemData(
                place, tip("\n".join(notes(each)[:20])), Qt.ItemDataRole.ToolTipRole
            )
        self.corrections.setCurrentIndex(int(bool(agreed)))

    def _chosen(self) -> EventTerms:
        assert self.form
        set_up = self.form.applied_to(Roster("", ()))
        lines = (line.strip() for line in self.banned.toPlainText().splitlines())
        return EventTerms(
            name=self.name.text().strip(),
            game=self.game.currentData(),
            format=self.form.format.currentData(),
            limit=set_up.limit,
            options=set_up.options,
            banned=tuple(dict.fromkeys(filter(None, lines))),
            lists=self.lists.value(),
            pinned=self.version.currentData(),
            corrections=self._corrections[self.corrections.currentText()].carried(),
        )


def _unknown(ban: str, meant: str) -> str:
    if meant:
        return tr(
            "Nothing in this game is called “{name}”. Did you mean “{other}”?",
            name=ban,
            other=meant,
        )
    if "," not in ban:
        return tr("Nothing in this game is called “{name}”.", name=ban)
    return tr(
        "Nothing in this game is called “{name}”. Put each ban on a line of its own.", name=ban
    )
