"""The bar above a list: its name, set-up, meters, verdict and the two main buttons."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit

from listbuilder.gui.document import Document
from listbuilder.gui.editor.meters import Meters
from listbuilder.gui.setup.setup_dialog import SetupDialog
from listbuilder.gui.theme import zoomed
from listbuilder.gui.widgets import button, column, label, literal, named, row, styled, tip
from listbuilder.language import term, tr

_TITLE_WIDTH = 330
_LONGEST_SIZE = 40
_ROLES = {"legal": "legal", "illegal": "illegal", "unconfirmed": "unsure"}


class Header(QFrame):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.name = named(styled(QLineEdit(), "title"), tr("Name of the list"))
        self.name.setMaximumWidth(zoomed(_TITLE_WIDTH))
        self.name.textEdited.connect(self._rename)
        self.name.returnPressed.connect(lambda: self.name.home(False))
        self.setup = button("", lambda: SetupDialog(self, document).open(), "setup")
        self.setup.setToolTip(tr("Change the faction, format, size or options"))
        self.meters = Meters()
        self.pinned = label("", "muted")
        self.verdict = button("")
        self.size_judged = label("", "muted")
        self.size_judged.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.share = button(tr("Share"), role="menu")
        self.play = button(tr("Play"))
        self.print = button(tr("Print cards"), role="primary")
        self.codex = button(tr("Codex"), role="link")
        self.codex.setToolTip(tr("Look up any rule, mission, unit or weapon"))
        self.matchup = button(tr("Matchup"), role="link")
        self.matchup.setToolTip(tr("See what your units do to another list’s"))
        self.glance = button(tr("At a glance"), role="link")
        tools = QGridLayout()
        tools.setSpacing(0)
        for place, tool in enumerate((self.codex, self.matchup, self.glance)):
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each has a line in the menus.
            tools.addWidget(tool, place % 2, place // 2)
        title = column(self.name, self.setup, gap=0)
        verdict = column(self.verdict, self.size_judged, gap=0)
        outputs = self.share, self.play, self.print
        layout = row(title, self.meters, self.pinned, tools, verdict, *outputs, gap=12, grow=1)
        layout.setContentsMargins(12, 4, 16, 4)
        styled(self, "bar").setLayout(layout)

    @property
    def has_glance(self) -> bool:
        return "advice" in self._document.game.system.topics

    def refresh(self) -> None:
        document = self._document
        roster, game, verdict = document.roster, document.game, document.verdict
        self.name.setPlaceholderText(document.title)
        if self.name.text() != roster.name:
            self.name.setText(roster.name)
            self.name.setCursorPosition(0)
        faction, format = game.faction(roster.faction), game.format(roster.format)
        words = (
            game.system.short,
            faction.short if faction else roster.faction,
            term(format.name) if format else roster.format,
        )
        whole, metrics = " · ".join(words), self.setup.fontMetrics()
        # The game's name is left out if all three do not fit.
        text = whole if metrics.horizontalAdvance(whole) <= _TITLE_WIDTH else " · ".join(words[1:])
        self.setup.setText(
            literal(metrics.elidedText(text, Qt.TextElideMode.ElideRight, _TITLE_WIDTH))
        )
        self.pinned.setText(tr("Pinned to {version}", version=roster.pinned))
        self.pinned.setVisible(roster.pinned == game.system.version)
        self.matchup.setVisible(bool(game.system.dice))
        self.glance.setVisible(self.has_glance)
        self.follow_force()
        self.verdict.setText(verdict.headline(for_owner=True))
        self.verdict.setToolTip(tip(verdict.reason()))
        event = roster.event.name[: _LONGEST_SIZE // 2] if roster.event else ""
        self.size_judged.setText(" · ".join(filter(None, (event, verdict.size()[:_LONGEST_SIZE]))))
        styled(self.verdict, _ROLES[verdict.outcome])

    def follow_force(self) -> None:
        self.meters.show_meters(self._document.assessment.meters_at(self._document.force))

    def start_renaming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _rename(self, name: str) -> None:
        roster = replace(self._document.roster, name=name)
        self._document.apply(tr("Rename"), roster, typing="name")
