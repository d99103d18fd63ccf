"""A faction's button on the start page, with its emblem, how it plays and how complete it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from listbuilder.cards.icons import NAMES, paint_icon
from listbuilder.faces.theme import FactionLook
from listbuilder.game.system import Faction
from listbuilder.gui import theme
from listbuilder.gui.widgets import EnterButton, styled, tip
from listbuilder.language import term, tr

if TYPE_CHECKING:
    from listbuilder.catalogue.corrections.completeness import Completeness


_SUMMARY_HEIGHT = 38


class FactionTile(EnterButton):
    def __init__(self, faction: Faction, look: FactionLook, *, large: bool) -> None:
        super().__init__()
        self._faction, self._large = faction, large
        # A game opens though its theme names an emblem that we lack.
        self.emblem = look.emblem if look.emblem in NAMES else "crest"
        self._colour = QColor(look.colour or faction.colour)
        self.summary = term(faction.summary)
        self._extra = _SUMMARY_HEIGHT if large and self.summary else 0
        self.completeness: Completeness | None = None
        styled(self, "tile" if large else "small-tile")
        self.setAccessibleName(tr("New {faction} list", faction=faction.name))
        self.setAccessibleDescription(self.summary)
        self.setToolTip(tip(f"{faction.name}\n{self.summary}".strip()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_completeness(self, completeness: Completeness) -> None:
        self.completeness = completeness
        said = "\n".join(filter(None, (self.summary, completeness.sentence())))
        self.setAccessibleDescription(said)
        self.setToolTip(tip(f"{self._faction.name}\n{said}"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, (68 if self._large else 46) + self._extra) * theme.zoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size = self.size() / theme.zoom()
        side, margin = (48, 14) if self._large else (28, 8)
        left, middle = 2 * margin + side, size.height() // 2
        room, name_at = size.width() - left - margin, middle - 2 - self._extra // 2
        badge = QRectF(margin, middle - side / 2, side, side)
        ink, said, share = self.palette().buttonText().color(), "", 1.0
        if done := self.completeness:
            said = done.sentence() if self._large else done.briefly()
            share = 1 if done.only_bases else done.with_figures / max(done.units, 1)
        if not self._large and share == 1:  # It has one line, which missing figures need more.
            said = self.summary or said
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(theme.zoom(), theme.zoom())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.drawRoundedRect(badge, side / 4, side / 4)
            inset = side / 8
            inside = badge.adjusted(inset, inset, -inset, -inset)
            paint_icon(painter, self.emblem, inside, QColor("white"))
            if self._large and share < 1:
                bar = QRectF(left, size.height() - 10, room, 3)
                painter.setOpacity(0.2)
                painter.drawRoundedRect(bar, 1.5, 1.5)
                painter.setOpacity(1)
                painter.drawRoundedRect(bar.adjusted(0, 0, -room * (1 - share), 0), 1.5, 1.5)
            painter.setPen(ink)
            if self._extra:
                painter.setFont(theme.font(14))
                area = QRectF(left, name_at + 5, room, self._extra - 2)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self.summary)
            name = theme.font(18 if self._large else 14, bold=self._large)
            for text, font, y, opacity in (
                (self._faction.short, name, name_at, 1),
                (said, theme.font(13 if self._large else 12), name_at + self._extra + 17, 0.72),
            ):
                painter.setFont(font)
                painter.setOpacity(opacity)
                cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
                painter.drawText(left, y, cut)
