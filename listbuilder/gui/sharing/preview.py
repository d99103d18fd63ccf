"""What a pasted list came to, item by item, with the nearest names for what matched nothing."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QHeaderView,
    QLabel,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing.carried import is_stand_in
from listbuilder.engine.attachments import attached_units
from listbuilder.engine.wording import sentence
from listbuilder.exchange import data_changes
from listbuilder.exchange.draft import GAME_NAME, Imported
from listbuilder.exchange.export import outline
from listbuilder.exchange.resolve import unmatched
from listbuilder.exchange.verdict.referee import judged
from listbuilder.game.entries import VIEW_OPTIONS
from listbuilder.game.game import Game
from listbuilder.gui import theme
from listbuilder.gui.widgets import STRETCH, button, column, frame, label, named, row
from listbuilder.language import tr, trn
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, PickPath

LONGEST_LABEL = 300
_MOST_HELPED = 50
_SUGGESTIONS = 2


class Review(NamedTuple):
    """All that a preview shows, worked out away from the window's thread."""

    imported: Imported
    game: Game | None
    facts: list[str]
    remarks: list[str]
    unmatched: dict[PickPath, list[str]]
    """The items that matched nothing, each with the nearest names."""
    left_out: frozenset[PickPath]
    """The switches that only show more units in the editor."""
    leading: dict[PickPath, str]
    """By leader, the name of the unit that it is attached to."""


def review(imported: Imported, catalogue: Catalogue) -> Review:
    roster = imported.roster
    judge, verdict = judged(roster, catalogue)
    if not (judge and verdict):
        remarks = [*roster.notes.splitlines(), *imported.remarks]
        return Review(imported, None, outline.facts(roster, None), remarks, {}, frozenset(), {})
    game = judge.game
    unknown: dict[PickPath, list[str]] = {path: [] for path in unmatched.unmatched(roster, game)}
    for path in islice(unknown, _MOST_HELPED):
        unknown[path] = [o.entry.name for o in unmatched.nearest(roster, game, path)[:_SUGGESTIONS]]
    remarks = [
        *(sentence(each, game) for each in verdict.assessment.errors if each.path not in unknown),
        *verdict.reasons(),
        *data_changes.since_saved(roster, judge),
        *catalogue.corrections.notes_on(roster),
        *imported.remarks,
    ]
    switches = (p for p in judge.setup(roster) if VIEW_OPTIONS in judge.built(roster, p).tags)
    leading = {
        leader: edits.at(roster, group.unit).title
        for group in attached_units(judge, roster)
        for leader in group.leaders
    }
    facts = outline.facts(roster, verdict, for_owner=True)
    left_out = frozenset(switches) - {path[:2] for path in unknown}
    return Review(imported, game, facts, remarks, unknown, left_out, leading)


def brief_label(text: str, role: str = "") -> QLabel:
    """However long the pasted words in it are, it does not stretch the dialog."""
    made = label(text[:LONGEST_LABEL], role, wrap=True)
    made.setMinimumWidth(1)
    return made


class Preview(QWidget):
    corrected = Signal(object)
    """The `Imported` with a suggested name put in."""

    def __init__(self, shown: Review) -> None:
        super().__init__()
        self.review = shown
        roster = shown.imported.roster
        self.outcome = brief_label(_outcome(shown))
        self.items = named(QTreeWidget(columnCount=2), tr("What the list holds"))
        self.items.setHeaderHidden(True)
        self.items.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.items.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        rows: dict[PickPath, QTreeWidgetItem] = {}
        if len(list(edits.forces(roster))) == 1:
            rows[(0,)] = self.items.invisibleRootItem()
        for path, pick in edits.walk(roster):
            if path not in rows and path[:2] not in shown.left_out:
                owner = rows.get(path[:-1], self.items.invisibleRootItem())
                rows[path] = self._add_pick(owner, path, pick)
        self.items.expandAll()
        self._first_unmatched = rows[next(iter(shown.unmatched))] if shown.unmatched else None
        remarks = list(dict.fromkeys(shown.remarks))
        self.remarks = named(QPlainTextEdit("\n".join(remarks), readOnly=True), tr("Remarks"))
        self.remarks.setFixedHeight(
            self.fontMetrics().lineSpacing() * min(len(remarks) + 1, 6) + 20
        )
        layout = column(
            brief_label(roster.name or tr("Unnamed list"), "title"),
            brief_label(" · ".join(shown.facts), "muted"),
            frame(row(self.outcome, margin=8), "notice"),
            self.remarks,
            self.items,
            gap=6,
        )
        self.setLayout(layout)
        self.remarks.setVisible(bool(remarks))

    def show_first_unmatched(self) -> None:
        if self._first_unmatched:
            self.items.scrollToItem(self._first_unmatched)

    def _add_pick(self, owner: QTreeWidgetItem, path: PickPath, pick: Pick) -> QTreeWidgetItem:
        text = f"{pick.count} × {pick.name}" if pick.count > 1 else pick.name
        item = QTreeWidgetItem(owner, [f"{text} “{pick.nickname}”" if pick.nickname else text])
        item.setFont(0, theme.font(bold=len(path) <= 2))
        colours, game = theme.colours(), self.review.game
        if path in self.review.unmatched:
            item.setForeground(0, QColor(colours.error))
            item.setTextAlignment(0, Qt.AlignmentFlag.AlignTop)
            for side in (0, 1):
                item.setBackground(side, QColor(colours.error_wash))
            self._offer(item, path, self.review.unmatched[path])
        elif game and not is_stand_in(game.system) and pick.entry and not pick.faction:
            unit = self.review.leading.get(path)
            item.setText(1, tr("Attached to {unit}", unit=unit) if unit else tr("Matched"))
            item.setForeground(1, QColor(colours.good))
        elif not game:
            item.setText(1, " ".join(pick.notes.split()))
        return item

    def _offer(self, item: QTreeWidgetItem, path: PickPath, names: list[str]) -> None:
        if not names:
            item.setText(1, tr("Not matched"))
            item.setForeground(1, QColor(theme.colours().error))
            return
        links = [
            button(tr("Use {name}", name=name), partial(self._use, path, name), "link")
            for name in names
        ]
        status = label(tr("Not matched"), "error")
        status.setIndent(3)
        offer = column(status, *links, gap=0)
        self.items.setItemWidget(item, 1, frame(row(offer, STRETCH), "bare"))

    def _use(self, path: PickPath, name: str) -> None:
        imported, game = self.review.imported, self.review.game
        assert game
        roster = unmatched.renamed(imported.roster, game, {path: name})
        self.corrected.emit(replace(imported, roster=roster))


def _outcome(shown: Review) -> str:
    roster = shown.imported.roster
    if shown.game is None:
        return tr(
            "“{game}” is not installed, so this list can only be read. "
            "Install that game from the Games menu to check, edit and print it.",
            game=roster.extra.get(GAME_NAME, roster.game),
        )
    if shown.unmatched:
        return trn(
            "{n} item matched nothing. Unless you replace it, it stays in the list as written.",
            "{n} items matched nothing. Unless you replace them, they stay in the list as written.",
            len(shown.unmatched),
        )
    if any(not pick.entry for _, pick in edits.walk(roster)):
        return tr("Some items are not in this game’s data. They stay in the list as written.")
    if unread := sum(line.became == "unread" for line in shown.imported.account):
        return trn(
            "{n} line was not read, so the list is not confirmed.",
            "{n} lines were not read, so the list is not confirmed.",
            unread,
        )
    if is_stand_in(shown.game.system):
        return tr("Every item is kept as it was written.")
    return tr("Every item was matched.")
