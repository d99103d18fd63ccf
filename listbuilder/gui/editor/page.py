"""Puts the editor's panes side by side, and keeps them in step with the document."""

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from listbuilder.advice.previews import try_edit
from listbuilder.cards.frames import CARD_FRAMES
from listbuilder.engine import actions, trials
from listbuilder.engine.force_groups import force_groups
from listbuilder.engine.results import Problem
from listbuilder.faces.face_cache import FaceCache
from listbuilder.faces.lists import pick_faces
from listbuilder.faces.theme import theme_of
from listbuilder.game.offers import Offer
from listbuilder.gui.card_view import NARROWEST_LANDSCAPE, CardView
from listbuilder.gui.document import Document
from listbuilder.gui.editor.catalogue_pane import CataloguePane
from listbuilder.gui.editor.force_pane import ForcePane
from listbuilder.gui.editor.header import Header
from listbuilder.gui.editor.loadout_pane import LoadoutPane
from listbuilder.gui.odds.panel import OddsPanel
from listbuilder.gui.theme import zoomed
from listbuilder.gui.widgets import STRETCH, button, column, frame, row
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster

_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_MENU_KEYS = [
    QKeyCombination(Qt.KeyboardModifier.ControlModifier, key)
    for key in (Qt.Key.Key_B, Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K, Qt.Key.Key_U)
]
_WIDTHS = (280, 412, 334, 310)
_LEAST_BESIDE_LANDSCAPE = 930
"""What the other panes keep. In a narrower window the card is set upright instead."""


class ListPage(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        document.setParent(self)
        self.previewing: Offer | None = None
        """A unit of the catalogue whose card is shown in place of the selected unit's."""
        self.header = Header(document)
        self.catalogue = CataloguePane(document)
        self.force = ForcePane(document)
        self.loadout = LoadoutPane(document, self.catalogue.row_of)
        self.card = CardView()
        self._faces = FaceCache()
        self.banners = column(gap=3)
        self.odds = OddsPanel(document)
        self.fill_in = button(tr("Blanks on this card? Fill in my army…"), role="link")
        self.fill_in.hide()
        self.correct = button(tr("Correct this card…"), role="quiet")
        self.picture = button(tr("Picture…"), role="quiet")
        links = row(self.correct, STRETCH, self.picture)
        beside = column(self.card, links, self.loadout.writing, margin=6, gap=2, grow=0)
        beside.insertWidget(1, self.fill_in, alignment=Qt.AlignmentFlag.AlignHCenter)
        for passing in (self.correct, self.picture, self.loadout.nickname, self.loadout.notes):
            policy = passing.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # Or the card would change size at each click.
            passing.setSizePolicy(policy)
        panes = self._panes = QSplitter(childrenCollapsible=False, handleWidth=8)
        self._is_arranged = False
        """Whether the player has set the panes' widths."""
        panes.splitterMoved.connect(self._on_arranged)
        for pane in (
            self.catalogue,
            self.force,
            frame(column(self.loadout, self.odds, margin=1, gap=0, grow=0)),
            frame(beside, "well"),
        ):
            pane.setMinimumWidth(200)
            panes.addWidget(pane)
        panes.setSizes(_WIDTHS)
        body = column(self.banners, panes, margin=8, grow=1)
        self.setLayout(column(self.header, body, gap=0))
        self.setTabOrder(self.card, self.fill_in)
        self.setFocusProxy(self.catalogue.search)
        for box in (
            self.header.name,
            self.catalogue.search,
            self.loadout.nickname,
            self.loadout.notes,
        ):
            box.installEventFilter(self)
        if document.unit in document.judge.setup(document.roster):
            document.select(_first_unit(document))
        self._force = document.force
        document.changed.connect(self._on_changed)
        document.selected.connect(self._on_selected)
        document.selected.connect(self.header.follow_force)
        self.card.blanks_shown.connect(self.fill_in.setVisible)
        self.catalogue.previewed.connect(self._preview)
        self.catalogue.tried.connect(self.loadout.follow_catalogue)
        self.force.wanted.connect(self.catalogue.look_for)
        self.force.opened.connect(self.loadout.focus_on)
        self.force.problems.jumped_to.connect(self.jump_to)
        self.header.name.returnPressed.connect(self.focus_search)
        self.header.verdict.clicked.connect(self.jump_to_first_problem)
        self._on_changed()

    @property
    def faction(self) -> str:
        """Of the force that new units join."""
        return edits.at(self.document.roster, self.document.force).faction

    @property
    def shown_entry(self) -> str:
        """The id of the unit whose card is on show."""
        document, offer = self.document, self.previewing
        return offer.id if offer else edits.at(document.roster, document.unit).entry

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Text boxes leave undo and redo to the list, so that there is one history. On Linux they
        would also take keys of the menus, such as Ctrl+E for End."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (any(map(event.matches, _HISTORY_KEYS)) or event.keyCombination() in _MENU_KEYS)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A landscape card gets the width in which it can be read, where there is that much."""
        frame = CARD_FRAMES[theme_of(self.document.game).size or "poker"]
        if self._is_arranged or frame.width < frame.height:
            return
        whole = sum(self._panes.sizes())
        card = max(NARROWEST_LANDSCAPE + 12, whole * 3 // 10)
        if whole - card < zoomed(_LEAST_BESIDE_LANDSCAPE):
            self._panes.setSizes(_WIDTHS)
        else:
            others = [width * (whole - card) // sum(_WIDTHS[:-1]) for width in _WIDTHS[:-1]]
            self._panes.setSizes([*others, whole - sum(others)])

    def focus_search(self) -> None:
        self.catalogue.search.setFocus()
        self.catalogue.search.selectAll()

    def jump_to_first_problem(self) -> None:
        assessment = self.document.verdict.assessment
        if self.document.verdict.doubts and not assessment.errors:
            self.force.problems.setFocus()
        elif problems := assessment.errors or assessment.unchecked or assessment.problems:
            self.jump_to(problems[0])

    def jump_to(self, problem: Problem) -> None:
        """Selects the unit at fault, or shows in the catalogue what the list lacks."""
        document = self.document
        roster = document.roster
        if edits.unit_of(roster, problem.path):
            document.select(problem.path)
            if problem.place:
                self.loadout.focus_on(problem.slot or problem.counted)
            else:
                self.force.focus_selection()
        elif problem.fault == "too-many":
            for path, _ in reversed(list(edits.units(roster))):
                if problem.counted in {"any", *document.judge.built(roster, path).tags}:
                    document.select(path)
                    break
            self.force.focus_selection()
        else:
            offers = document.game.units(self.faction)
            wanted = next((offer for offer in offers if problem.counted in offer.tags), None)
            self.catalogue.search.setFocus()
            if wanted:
                self.catalogue.look_for(wanted.entry.heading)

    def _on_arranged(self) -> None:
        self._is_arranged = True

    def _on_changed(self) -> None:
        self.header.refresh()
        self.force.refresh()
        self.catalogue.refresh()
        self._force = self.document.force
        self._show_selection()

    def _on_selected(self) -> None:
        if self._force != self.document.force:
            self._force = self.document.force
            self.catalogue.refresh()
        self.force.follow_selection()
        self._show_selection()

    def _show_selection(self) -> None:
        document = self.document
        self.previewing = None
        is_setup = document.unit in document.judge.setup(document.roster)
        if document.selection and (is_setup or not document.unit):
            self._show_army_rules(document.selection)
        else:
            self._show_card(document.roster, document.unit)
        self.loadout.show_selection(self.card.faces)
        self.catalogue.try_too(self.loadout.joiners)

    def _show_army_rules(self, path: PickPath) -> None:
        self.card.show_soon(pick_faces(self.document.judge, self.document.roster, path))
        self.correct.hide()
        self.picture.hide()
        self.odds.show_nothing()

    def _show_card(self, roster: Roster, path: PickPath) -> None:
        self.correct.setVisible(bool(path))
        self.picture.setVisible(bool(path) and not self.previewing)
        if path:
            self.card.show_soon(
                pick_faces(self.document.judge, roster, path, self._faces.unit_faces)
            )
            self.odds.show_soon(roster, path)
        else:
            self.card.show_faces([])
            self.odds.show_nothing()

    def _preview(self, offer: Offer) -> None:
        document = self.document
        self.previewing = offer
        before = document.assessment
        roster, path = actions.add(document.judge, document.roster, offer, document.force)
        cheapest = trials.at_its_cheapest(document.judge, roster, path)
        obstacle = try_edit(document.judge, before, cheapest).sentence
        self._show_card(roster, path)
        self.loadout.show_offer(offer, obstacle, self.card.faces)


def _first_unit(document: Document) -> PickPath:
    """In a list of several forces, that of the first inner one: the outer offers no troops."""
    main, *others = force_groups(document.judge, document.roster)
    inner = (path for group in others if group.path[1:] for path in group.units)
    return next(iter((*inner, *main.units, *main.setup)), main.path)
