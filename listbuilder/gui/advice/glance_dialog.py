"""The list at a glance: its jobs and missions and, where the game has them, its openings."""

from collections import Counter

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from listbuilder.advice.glance import Glance, by_name, glance
from listbuilder.advice.jobs import Quota
from listbuilder.engine.results import Built
from listbuilder.game.advice import OpeningRule, advice_of
from listbuilder.game.game import Game
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.document import Document
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.rows.wrapping import wrapped
from listbuilder.gui.widgets import (
    STRETCH,
    button,
    column,
    frame,
    heading,
    label,
    named,
    put_in,
    row,
    scroller,
    tip,
)
from listbuilder.language import counted, term, tr, trn

_TEXT_SIZE, _PADDING, _BLOCK_GAP = 13, 2, 2
_TALLEST = 6
"""A block is as tall as its unit has copies, up to so many."""
_WIDEST_WORD = 12
"""In line heights. A longer word is cut short, so that a nickname cannot stretch the charts."""


class UnitBlock(QWidget):
    """A unit's name on a ground that is coloured if the unit wins missions. It grows to fit."""

    def __init__(self, text: str, copies: int = 1, *, lines: int = 1, scores: bool) -> None:
        """`lines` is the room that each copy has."""
        super().__init__()
        self.text, self._scores = text, scores
        named(self, text).setToolTip(tip(text))
        metrics = QFontMetrics(theme.font(_TEXT_SIZE))
        self._line = metrics.lineSpacing()
        word = max(map(metrics.horizontalAdvance, text.split()), default=0)
        step = lines * self._line + 2 * _PADDING + _BLOCK_GAP
        self.setMinimumSize(
            min(word, _WIDEST_WORD * self._line) + 2 * _PADDING,
            min(copies, _TALLEST) * step - _BLOCK_GAP,
        )
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def lines(self, width: int) -> tuple[str, ...]:
        return wrapped(self.text, _TEXT_SIZE, width - 2 * _PADDING)

    def heightForWidth(self, width: int) -> int:
        return max(self.minimumHeight(), len(self.lines(width)) * self._line + 2 * _PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.button if self._scores else colours.line))
            painter.drawRoundedRect(self.rect(), 4, 4)
            painter.setPen(QColor("white" if self._scores else colours.text))
            painter.setFont(theme.font(_TEXT_SIZE))
            text = "\n".join(self.lines(self.width()))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)


class GlanceDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, tr("The list at a glance"))
        self.glance = seen = glance(document.judge, document.roster)
        self.list = RowList(tr("Jobs and missions"))
        self.list.show_rows([*_job_rows(seen), *_mission_rows(document.game, seen)])
        body = row(frame(column(self.list, margin=1)), gap=12)
        opening = advice_of(document.game.system).opening
        if opening and seen.costs:
            charts, content = scroller(), QWidget()
            panels = (_spread(seen, opening), _starts(seen, opening))
            content.setLayout(column(*map(frame, panels), gap=12, grow=0))
            put_in(charts, content)
            body.insertWidget(0, charts, 3)
            body.setStretch(1, 2)
        remark = label(
            tr("The advised numbers are rules of thumb, not rules of the game."), "muted"
        )
        buttons = row(remark, STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(body, buttons, margin=14, grow=0))
        size = QSize(1280, 750) if opening and seen.costs else QSize(640, 480)
        self.resize(self.screen().availableSize().boundedTo(size))
        document.changed.connect(self.reject)


def _spread(seen: Glance, opening: OpeningRule) -> QLayout:
    """A bar for each cost, built of the units that have it."""
    grid, scorers = QGridLayout(), _scorers(seen)
    for place, (cost, units) in enumerate(seen.costs.items()):
        blocks = (
            UnitBlock(_copies(name, number), number, lines=2, scores=name in scorers)
            for name, number in units.items()
        )
        grid.addLayout(column(STRETCH, *blocks, gap=_BLOCK_GAP), 0, place)
        under = label(f"{opening.stat} {cost}  ({units.total()})", font=theme.font(13, bold=True))
        grid.addWidget(under, 1, place, Qt.AlignmentFlag.AlignHCenter)
        grid.setColumnStretch(place, 1)
    coloured = ", ".join(term(job.name) for job, _, _ in seen.jobs if job.scores)
    key = label(tr("In colour: {jobs}", jobs=coloured) if coloured else "", "muted")
    return column(row(heading(tr("Costs to deploy")), STRETCH, key), grid, margin=12, grow=1)


def _starts(seen: Glance, opening: OpeningRule) -> QLayout:
    """A strip for each way to split the allowance, in which a unit is as wide as its cost."""
    grid, scorers = QGridLayout(), _scorers(seen)
    grid.setSpacing(2 * _BLOCK_GAP)
    for place in range(opening.most):
        grid.setColumnStretch(1 + place, 1)
    for line, start in enumerate(seen.starts):
        grid.addWidget(label(" + ".join(map(str, start.costs)) + "  "), line, 0)
        for place, (cost, name) in enumerate(zip(start.costs, start.best, strict=True)):
            grid.addWidget(
                UnitBlock(name, scores=name in scorers), line, 1 + sum(start.costs[:place]), 1, cost
            )
        ways = label("  " + trn("{n} way", "{n} ways", start.ways), "muted")
        grid.addWidget(ways, line, 1 + opening.most, Qt.AlignmentFlag.AlignRight)
    title = tr("Openings within {most} {stat}", most=opening.most, stat=opening.stat)
    remark = tr("Each line shows the way that does most damage. Attachments are left out.")
    if not seen.starts:
        remark = tr("No unit of the list can start the game on the table.")
    return column(heading(title), grid, label(remark, "muted", wrap=True), margin=12)


def _job_rows(seen: Glance) -> list[Row]:
    rows = [
        Row(
            term(job.name),
            "unit",
            key=job.name,
            aside=_advised(quota),
            paragraph=_names(units) or term(job.reason),
            trail=str(units.total()),
            alarm=units.total() < quota.min,
            hint=f"{_names(units)}\n{term(job.reason)}".strip(),
        )
        for job, quota, units in seen.jobs
        if quota.min or units
    ]
    return [Row(tr("Who does what"), "heading"), *rows] if rows else []


def _mission_rows(game: Game, seen: Glance) -> list[Row]:
    rows = [
        Row(
            term(mission.name),
            "unit",
            key=mission.name,
            aside=tr("secondary") if mission.secondary else "",
            detail=_kinds(game, units) or tr("No unit of the list can score in it."),
            hint=_names(by_name(units)),
            trail=str(by_name(units).total()),
            alarm=not (units or mission.secondary),
        )
        for mission, units in seen.missions
    ]
    return [Row(tr("Who can score"), "heading"), *rows] if rows else []


def _scorers(seen: Glance) -> set[str]:
    return {name for job, _, units in seen.jobs if job.scores for name in units}


def _kinds(game: Game, units: list[Built]) -> str:
    numbers: Counter[str] = Counter()
    for unit in units:
        numbers[unit.heading] += unit.pick.count
    kinds = (kind for kind in game.system.kinds if numbers[kind.tag])
    return ", ".join(counted(numbers[kind.tag], kind.noun) for kind in kinds)


def _advised(quota: Quota) -> str:
    if quota.max is None:
        return tr("advised: {least} or more", least=quota.min)
    if not quota.min:
        return tr("advised: at most {most}", most=quota.max)
    if quota.min == quota.max:
        return tr("advised: {number}", number=quota.min)
    return tr("advised: {least} to {most}", least=quota.min, most=quota.max)


def _names(units: Counter[str]) -> str:
    return " · ".join(_copies(name, number) for name, number in units.items())


def _copies(name: str, number: int) -> str:
    return name if number == 1 else f"{number} × {name}"
