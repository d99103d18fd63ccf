"""The live preview of a card, drawn by the code that prints it."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from listbuilder.cards.frames import CARD_FRAMES, POKER, Frame
from listbuilder.cards.glossary import abridged
from listbuilder.cards.layout import lay_out_all
from listbuilder.cards.marks import Side, Text
from listbuilder.cards.own_theme import restyled
from listbuilder.cards.paint import paint_side
from listbuilder.cards.typeset import width_of
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.faces.blanks import has_blanks
from listbuilder.faces.face import Face
from listbuilder.faces.keywords import once_each
from listbuilder.faces.lists import pick_faces
from listbuilder.faces.speech import read_aloud
from listbuilder.gui.rule_links import add_look_ups, look_up
from listbuilder.gui.widgets import delayed, passing_menu
from listbuilder.language import tr
from listbuilder.roster.model import PickPath, Roster

_AROUND = 10
_SMALLEST_ZOOM = 1.28
"""In pixels to a point."""
_PEEK = 22
"""How much of a second card shows, to say that there is more."""
NARROWEST_LANDSCAPE = 430
"""In fewer pixels a landscape card cannot be read, so it is shown upright."""


class CardView(QAbstractScrollArea):
    blanks_shown = Signal(bool)
    """Carries whether the cards now shown have blanks."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: list[Face] = []
        self.sides: list[Side] = []
        self._shown: list[Face] = []
        self._cards: list[Face] = []
        self._waiting: list[Face] = []
        self._frame = POKER
        self._drawn: dict[tuple[int, bool], QPixmap] = {}
        self._soon = delayed(self, self.catch_up)
        self._later = delayed(self, self._lay_out_more, 30)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(40)
        self.setAccessibleName(tr("Card preview"))

    def show_pick(self, judge: Judge, roster: Roster, path: PickPath) -> None:
        self.show_faces(pick_faces(judge, roster, path))

    def show_faces(self, faces: list[Face]) -> None:
        self.faces = faces
        self.catch_up()

    def show_soon(self, faces: list[Face]) -> None:
        """Straight after the repaint, so that no click waits for the typesetting."""
        self.faces = faces
        self._soon.start()

    def catch_up(self) -> None:
        self._soon.stop()
        faces, cards = self.faces, _restyled(self.faces)
        if (faces, cards) == (self._shown, self._cards):
            drawn = self._card_size() * self.devicePixelRatioF()
            if any(each.size() != drawn for each in self._drawn.values()):
                self.viewport().update()
            return
        if [face.name for face in faces] != [face.name for face in self._shown]:
            self.verticalScrollBar().setValue(0)
        self._shown, self._cards = faces, cards
        self.setAccessibleDescription("\n".join(map(read_aloud, faces)))
        self.blanks_shown.emit(any(map(has_blanks, faces)))
        self._lay_out_afresh()

    def _lay_out_afresh(self) -> None:
        self._frame = self._fitting_frame()
        turned = self._cards and self._frame != CARD_FRAMES[self._cards[0].size]
        self.setToolTip(tr("It prints in landscape. Widen the pane to see that.") if turned else "")
        self.sides, self._waiting = [], _with_keywords(self._cards, self._frame)
        self._drawn.clear()
        self._lay_out_more()

    def _fitting_frame(self) -> Frame:
        frame = CARD_FRAMES[self._cards[0].size] if self._cards else POKER
        is_cramped = frame.width > frame.height and self.width() < NARROWEST_LANDSCAPE
        return CARD_FRAMES["tarot"] if is_cramped else frame

    def _lay_out_more(self) -> None:
        """Lays out the cards in sight now, and the rest one at a time on a timer."""
        bottom = self.verticalScrollBar().value() + self.viewport().height()
        while self._waiting:
            self.sides += lay_out_all([self._waiting.pop(0)], [self._frame])[0]
            if len(self.sides) > 1 and self._whole_height() >= bottom:
                break
        if self._waiting:
            self._later.start()
        self._set_range()
        self.viewport().update()

    def reveal(self, name: str) -> None:
        """Scrolls to the first side on which a line starts with the name."""
        while self._waiting:
            self._lay_out_more()
        for index, side in enumerate(self.sides):
            marks = (mark for _, _, strip in side.strips for mark in strip.marks)
            lines = (
                m.text.casefold() for m in marks if isinstance(m, Text) and m.style.weight > 600
            )
            if any(line.startswith(name.casefold()) for line in lines):
                self.verticalScrollBar().setValue(index * (self._card_size().height() + _AROUND))
                return

    def sizeHint(self) -> QSize:
        return QSize(310, 426)

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()  # The player's theme may have changed.

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitting_frame() != self._frame:
            self._lay_out_afresh()
        self._set_range()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        is_link = self.rule_at(event.position())
        self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (name := self.rule_at(event.position())):
            look_up(self, name)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = passing_menu(self)
        for name in self._rule_names():
            add_look_ups(menu, self, name)
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(event.globalPos())

    def rule_at(self, point: QPointF) -> str:
        """The rule or keyword whose name is at this point of the viewport, if any."""
        for index, side in enumerate(self.sides):
            if (place := QRectF(self._place(index))).contains(point):
                at = (point - place.topLeft()) * (side.width / place.width())
                for x, y, strip in side.strips:
                    for text in (mark for mark in strip.marks if isinstance(mark, Text)):
                        size, wide = text.style.size, width_of(text.text, text.style)
                        if QRectF(x + text.x, y + text.y - 0.85 * size, wide, size).contains(at):
                            name = text.text.rstrip(". ")
                            return name if name in self._rule_names() else ""
        return ""

    def _rule_names(self) -> list[str]:
        names = [rule.name for face in self.faces for rule in face.every_rule()]
        rows = (row for face in self.faces for table in face.tables for row in table.rows)
        return list(dict.fromkeys((*names, *(chip for row in rows for chip in row.chips))))

    def _place(self, index: int) -> QRect:
        size = self._card_size()
        y = _AROUND + index * (size.height() + _AROUND) - self.verticalScrollBar().value()
        return QRect((self.viewport().width() - size.width()) // 2, y, size.width(), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = self._card_size(), self.devicePixelRatioF()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 22))
            for index, side in enumerate(self.sides):
                x, y = self._place(index).x(), self._place(index).y()
                if not -size.height() < y < self.viewport().height():
                    continue
                # If only the top of a card is in sight, only its heading is drawn.
                peeks = self.viewport().height() - y < size.height() / 6
                key = (index, peeks)
                is_sharp = key in self._drawn and self._drawn[key].size() == size * ratio
                if key not in self._drawn or not (is_sharp or self._soon.isActive()):
                    top = tuple(placed for placed in side.strips if placed[1] < side.height / 5)
                    self._drawn[key] = _drawn(
                        replace(side, strips=top) if peeks else side, size, ratio
                    )
                card = QRectF(x, y, size.width(), size.height())
                painter.drawRoundedRect(card.adjusted(-1, 0, 1, 3), 12, 12)
                painter.drawPixmap(card.toRect(), self._drawn[key])

    def _card_size(self) -> QSize:
        """Taken from the whole widget, so that a scroll bar coming or going changes nothing."""
        height = self.height() - 2 * _AROUND - (_PEEK if len(self.sides) > 1 else 0)
        fitting = max(
            int(_SMALLEST_ZOOM * self._frame.width),
            int(height * self._frame.width / self._frame.height),
        )
        width = max(1, min(self.width() - 2 * _AROUND, fitting))
        return QSize(width, int(width * self._frame.height / self._frame.width))

    def _whole_height(self) -> int:
        return _AROUND + len(self.sides) * (self._card_size().height() + _AROUND)

    def _set_range(self) -> None:
        hidden = self._whole_height() - self.viewport().height()
        self.verticalScrollBar().setRange(0, max(0, hidden))
        self.verticalScrollBar().setPageStep(self._card_size().height() + _AROUND)


def _restyled(faces: list[Face]) -> list[Face]:
    """A mistake in the player's theme is shown on a card of its own."""
    try:
        return list(map(restyled, faces))
    except Refusal as mistake:
        return [Face(tr("Card theme"), faces[0].colour, facts=((str(mistake), ""),)), *faces]


def _with_keywords(faces: list[Face], frame: Frame) -> list[Face]:
    cards = [abridged(face, frame) for face in faces]
    if not (rules := once_each(rule for card in cards for rule in card.general)):
        return cards
    like = cards[-1]
    look = {field: getattr(like, field) for field in ("colour", "emblem", "font", "phases")}
    return [*cards, Face(name=tr("Keywords"), icon="book", rules=rules, **look)]


def _drawn(side: Side, size: QSize, ratio: float) -> QPixmap:
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.scale(size.width() / side.width, size.height() / side.height)
        card = QRectF(0, 0, side.width, side.height)
        painter.fillRect(card, Qt.GlobalColor.white)
        paint_side(painter, side, bleed=1)
        corners = QPainterPath()
        corners.addRect(card.adjusted(-1, -1, 1, 1))
        corners.addRoundedRect(card, 7, 7)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners, Qt.GlobalColor.black)
    return pixmap
