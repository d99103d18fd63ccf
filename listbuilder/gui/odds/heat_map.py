"""The table of a matchup, whose cells are warmer the more an attack achieves."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from listbuilder.dice import wording
from listbuilder.dice.fighting_units import FightingUnit
from listbuilder.dice.matchup import Matchup
from listbuilder.dice.odds import Odds
from listbuilder.gui import theme
from listbuilder.gui.tables import Role, TableModel, plain_table
from listbuilder.gui.widgets import ModelIndex, tip
from listbuilder.language import tr, trn

_ROW_HEIGHT, _NARROWEST, _WIDEST, _NAMES_WIDTH = 44, 92, 170, 200
_MOST_HEAD_LINES, _MOST_MARKS = 4, 2
# From nothing to everything. Each grows steadily darker or lighter, so hue is never needed.
_ON_LIGHT = ("#f5f3f0", "#fde3b4", "#f8b46c", "#e0712f", "#8f2a14")
_ON_DARK = ("#282d36", "#54382b", "#8f481f", "#dd8236", "#ffd58a")


def heat(share: float) -> tuple[QColor, QColor]:
    """The colours of a cell and of its text, for a share from 0 to 1."""
    stops = _ON_DARK if theme.colours() is theme.DARK else _ON_LIGHT
    place = max(0, min(1, share)) * (len(stops) - 1)
    index = min(int(place), len(stops) - 2)
    low, high, part = QColor(stops[index]), QColor(stops[index + 1]), place - index
    red, green, blue = (
        (1 - part) * channel(low) + part * channel(high)
        for channel in (QColor.redF, QColor.greenF, QColor.blueF)
    )
    # Above this luminance black has the better contrast, and either has 4.5 to 1.
    is_light = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 > 0.18
    return QColor.fromRgbF(red, green, blue), QColor("black" if is_light else "white")


class HeatScale(QWidget):
    """The key to the colours."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(22)

    def paintEvent(self, event: QPaintEvent) -> None:
        shares = (0, 0.25, 0.5, 0.75, 1)
        width = self.width() / len(shares)
        with QPainter(self) as painter:
            painter.setFont(theme.font(12))
            for index, share in enumerate(shares):
                fill, ink = heat(share)
                box = QRectF(index * width, 0, width, self.height())
                painter.fillRect(box, fill)
                painter.setPen(ink)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, wording.percent(share))


def told_apart(unit: FightingUnit, units: list[FightingUnit]) -> str:
    """Its name; among namesakes, with the weapons that not all of them have, or else its size."""
    namesakes = [each for each in units if each.name == unit.name]
    if len(namesakes) < 2:
        return unit.name
    shared = set.intersection(*(set(each.equipment()) for each in namesakes))
    marks = [weapon for weapon in unit.equipment() if weapon not in shared]
    if len({each.size for each in namesakes}) > 1:
        marks.insert(0, trn("{n} model", "{n} models", unit.size))
    return f"{unit.name} ({', '.join(marks[:_MOST_MARKS])})" if marks else unit.name


class MatchupModel(TableModel[Sequence[Odds]]):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.matchup = Matchup([], [], [])
        self.by_chance = False
        """Cells are coloured by the chance to destroy, not by the share of health that is lost."""

    def show(self, matchup: Matchup) -> None:
        self.matchup, self.titles = matchup, [each.name for each in matchup.targets]
        self.show_rows(list(matchup.cells))

    def odds(self, index: ModelIndex) -> Odds:
        return self.matchup.cells[index.row()][index.column()]

    def share(self, odds: Odds) -> float:
        if self.by_chance:
            return odds.destroy_all or 0
        return (odds.dealt or 0) / odds.health if odds.health else 0

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return " ".join(wording.cell(self.odds(index))).strip()
        if role in (Role.AccessibleTextRole, Role.ToolTipRole):
            said = tr(
                "{attacker} against {target}: {result}",
                attacker=self.headerData(index.row(), Qt.Orientation.Vertical),
                target=self.headerData(index.column(), Qt.Orientation.Horizontal),
                result=wording.outcome(self.odds(index)),
            )
            return tip(said) if role == Role.ToolTipRole else said
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        units = self.matchup.targets if across else self.matchup.attackers
        if not 0 <= section < len(units):
            return None
        if role == Role.ToolTipRole:
            return tip("\n".join((units[section].name, *units[section].equipment())))
        is_text = role in (Role.DisplayRole, Role.AccessibleTextRole)
        return told_apart(units[section], units) if is_text else None


class _Cells(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        model = index.model()
        assert isinstance(model, MatchupModel)
        odds = model.odds(index)
        fill, ink = heat(model.share(odds))
        damage, chance = wording.cell(odds)
        main, second = (chance, damage) if model.by_chance and chance else (damage, chance)
        box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if chosen:
            painter.setPen(QPen(QColor(theme.colours().text), 2))
            painter.drawRoundedRect(box, 6, 6)
            painter.setPen(Qt.PenStyle.NoPen)
            box.adjust(2.5, 2.5, -2.5, -2.5)
        painter.setBrush(fill)
        painter.drawRoundedRect(box, 4, 4)
        painter.setPen(ink)
        centre = Qt.AlignmentFlag.AlignCenter
        painter.setFont(theme.font(16, bold=bool(second)))
        painter.drawText(box.translated(0, -7 if second else 0), centre, main)
        painter.setFont(theme.font(12))
        painter.drawText(box.translated(0, 10), centre, second)
        painter.restore()


class HeatMap(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.cells = MatchupModel(self)
        self.setModel(self.cells)
        self.setItemDelegate(_Cells(self))
        plain_table(self, tr("Each attacker against each target"), _ROW_HEIGHT)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(
            "QHeaderView, QTableCornerButton::section { background: palette(base); border: 0; }"
            "QHeaderView::section { border: 0; padding: 2px 6px; font-size: 13px; }"
        )
        flags = Qt.AlignmentFlag
        for header, alignment in (
            (self.horizontalHeader(), flags.AlignHCenter | flags.AlignBottom),
            (self.verticalHeader(), flags.AlignRight | flags.AlignVCenter),
        ):
            header.setDefaultAlignment(alignment | flags(Qt.TextFlag.TextWordWrap.value))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.show()
        self.verticalHeader().setFixedWidth(_NAMES_WIDTH)

    def show_matchup(self, matchup: Matchup) -> None:
        """The chosen cell keeps its place, if the new table has it."""
        before = self.currentIndex()
        row, column = max(0, before.row()), max(0, before.column())
        self.cells.show(matchup)
        self._fit_columns()
        self.updateGeometries()
        same = self.cells.index(row, column)
        self.setCurrentIndex(same if same.isValid() else self.cells.index(0, 0))

    def colour_by(self, *, chance: bool) -> None:
        self.cells.by_chance = chance
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        even = self.viewport().width() // max(1, self.cells.columnCount())
        width = max(_NARROWEST, min(_WIDEST, even))
        metrics = QFontMetrics(theme.font(13, bold=True))
        room = QRect(0, 0, width - 12, 0)
        targets = self.cells.matchup.targets
        heights = (
            metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, told_apart(each, targets)).height()
            for each in targets
        )
        tallest = min(max(heights, default=0), _MOST_HEAD_LINES * metrics.height())
        self.horizontalHeader().setDefaultSectionSize(width)
        self.horizontalHeader().setFixedHeight(tallest + 14)
