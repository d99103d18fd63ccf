"""How a rule's name, anywhere in the window, leads to the codex."""

import html
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QLabel, QMenu, QWidget

from listbuilder.gui.widgets import literal, styled
from listbuilder.language import tr

Mention = tuple[int, int]
"""Where a rule's name starts and ends in a text."""
_MOST_LINES = 12


class RuleLinks(QObject):
    """Answers for every widget inside its parent, unless a nearer one does."""

    followed = Signal(str)

    def __init__(self, parent: QWidget, mentions: Callable[[str], Iterable[Mention]]) -> None:
        super().__init__(parent)
        self.mentions = mentions


def look_up(source: QWidget, name: str) -> None:
    """Opens the codex at the rule, weapon, unit or card of this name, or else searches for it."""
    if links := _links_for(source):
        links.followed.emit(name)


def add_look_ups(menu: QMenu, source: QWidget, name: str, text: str = "") -> None:
    """Adds a line for the name, if there is one, and one for each rule that the text names."""
    names = (name, *(text[start:end] for start, end in mentions(source, text)))
    for each in list(dict.fromkeys(filter(None, names)))[:_MOST_LINES]:
        menu.addAction(tr("Look Up “{name}”", name=literal(each)), partial(look_up, source, each))


class RuleLabel(QLabel):
    """Plain text in which, once the pointer comes over it, the names of rules are links."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(wordWrap=True)
        styled(self, role).setText(text)
        self.linkActivated.connect(self._follow)

    def text(self) -> str:
        return self._plain

    def setText(self, text: str) -> None:
        self._plain = text
        self.setTextFormat(Qt.TextFormat.PlainText)
        super().setText(text)

    def enterEvent(self, event: QEnterEvent) -> None:
        """Not sooner, since finding the names loads the game's tables."""
        text, done, pieces = self._plain, 0, []
        for start, end in mentions(self, text):
            name = html.escape(text[start:end])
            pieces += [html.escape(text[done:start]), f'<a href="{name}">{name}</a>']
            done = end
        if pieces:
            body = "".join((*pieces, html.escape(text[done:])))
            super().setText(f'<span style="white-space: pre-wrap">{body}</span>')
            self.setTextFormat(Qt.TextFormat.RichText)

    def _follow(self, name: str) -> None:
        look_up(self, name)


def mentions(source: QWidget, text: str) -> Iterable[Mention]:
    """Empty until the game's tables have loaded, which the first call starts."""
    links = _links_for(source) if text else None
    return links.mentions(text) if links else ()


def _links_for(source: QWidget) -> RuleLinks | None:
    widget: QWidget | None = source
    while widget:
        if links := widget.findChild(RuleLinks, options=Qt.FindChildOption.FindDirectChildrenOnly):
            return links
        widget = widget.parentWidget()
    return None
