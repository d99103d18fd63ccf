"""The list's problems, each a sentence that jumps to its place."""

import html

from PySide6.QtCore import QEvent, QUrl, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from listbuilder.engine import wording
from listbuilder.engine.verdict import Problem
from listbuilder.gui import theme
from listbuilder.gui.document import Document
from listbuilder.gui.widgets import named, styled
from listbuilder.language import tr, trn

_TALLEST = 132
_MOST_SHOWN = 40
_MARKS = {"error": "×", "warning": "!", "hint": "•"}


class ProblemsView(QTextBrowser):
    jumped_to = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._list = document
        self._problems: tuple[Problem, ...] = ()
        self._html = ""
        named(styled(self, "below"), tr("Problems"))
        self.setOpenLinks(False)
        self.setFont(theme.font(14))
        self.document().setDocumentMargin(9)
        self.anchorClicked.connect(self._on_link)

    def refresh(self) -> None:
        self._problems = self._list.verdict.problems
        lines = [self._line(i, problem) for i, problem in enumerate(self._problems[:_MOST_SHOWN])]
        if (more := len(self._problems) - _MOST_SHOWN) > 0:
            lines.append(html.escape(trn("And {n} more.", "And {n} more.", more)))
        page = "".join(lines)
        self.setVisible(bool(lines))
        if page != self._html:
            self._html = page
            self.setHtml(page)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._html:
            self.refresh()

    def _fit(self) -> None:
        self.setFixedHeight(min(_TALLEST, int(self.document().size().height()) + 2))

    def _line(self, index: int, problem: Problem) -> str:
        colours = theme.colours()
        mark = {"error": colours.error, "warning": colours.warning}.get(problem.severity)
        ink = colours.text if mark else colours.muted
        sentence = html.escape(wording.sentence(problem, self._list.game))
        return (
            '<p style="margin: 0 0 2px 13px; text-indent: -13px">'
            f'<b style="color: {mark or ink}">{_MARKS[problem.severity]}&nbsp;&nbsp;</b>'
            f'<a href="{index}" style="color: {ink}; text-decoration: none">{sentence}</a></p>'
        )

    def _on_link(self, link: QUrl) -> None:
        self.jumped_to.emit(self._problems[int(link.toString())])
