"""The manual: the pages of `docs/`, read in a window of their own."""

import posixpath
import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from listbuilder.game.names import slug
from listbuilder.gui import theme
from listbuilder.gui.dialogs import Dialog
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.widgets import column, frame, named, row, styled
from listbuilder.language import tr
from listbuilder.paths import bundled

_WIDEST_PICTURE = 760


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self.resize(1100, 660)
        self._folder = bundled("docs")
        index = (self._folder / "README.md").read_text(encoding="utf-8")
        self._page = ""
        self.contents = RowList(tr("Contents"))
        self.contents.show_rows(_contents(index))
        side = frame(column(self.contents, margin=4), width=220)
        self.text = named(styled(QTextBrowser(openLinks=False), "panel"), tr("Manual"))
        self.text.document().setDocumentMargin(20)
        self.setLayout(row(side, self.text, margin=8))
        self.contents.moved_to.connect(lambda chosen: self.show_page(chosen.key))
        self.text.anchorClicked.connect(self._follow)
        self.contents.go_to_first()

    def show_page(self, file: str) -> None:
        self._page = file
        self.contents.go_to(file)
        self.text.setSource(QUrl.fromLocalFile(self._folder / file))
        self._typeset()

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif (self._folder / self._beside_page(link.path())).is_file():
            self.show_page(self._beside_page(link.path()))
        if link.hasFragment() and link.isRelative():
            self._go_to_heading(link.fragment())

    def _beside_page(self, path: str) -> str:
        """Links and pictures start from their own page's folder."""
        return posixpath.normpath(posixpath.join(posixpath.dirname(self._page), path))

    def _go_to_heading(self, name: str) -> None:
        block = self.text.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel() and _anchor(block.text()) == _anchor(name):
                top = self.text.document().documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(int(top))
                return
            block = block.next()

    def _typeset(self) -> None:
        """Markdown gives Qt no picture sizes, no table style and little space."""
        document = self.text.document()
        block = document.begin()
        while block.isValid():
            cursor, spacing = QTextCursor(block), block.blockFormat()
            if spacing.headingLevel():
                spacing.setTopMargin(18)
                spacing.setBottomMargin(6)
            elif spacing.nonBreakableLines():
                spacing.setNonBreakableLines(False)
            elif not (cursor.currentTable() or block.textList()):
                spacing.setTopMargin(8)
                spacing.setBottomMargin(8)
            cursor.setBlockFormat(spacing)
            block = block.next()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setBorderBrush(theme.readable(theme.LIGHT.edge))
                style.setCellPadding(5)
                table.setFormat(style)
        cursor = QTextCursor(document)
        while not (cursor := document.find("\ufffc", cursor)).isNull():
            picture = cursor.charFormat().toImageFormat()
            image = QImage(self._folder / self._beside_page(picture.name()))
            width = min(image.width(), _WIDEST_PICTURE)
            # Qt would shrink it by dropping pixels, which makes a screenshot's text unreadable.
            smooth = image.scaledToWidth(
                round(width * self.devicePixelRatio()), Qt.TransformationMode.SmoothTransformation
            )
            address = document.baseUrl().resolved(QUrl(picture.name()))
            document.addResource(QTextDocument.ResourceType.ImageResource, address, smooth)
            picture.setWidth(width)
            cursor.setCharFormat(picture)


def _contents(index: str) -> list[Row]:
    """The index's headings, and the page that starts each line of its tables."""
    lines = re.findall(r"^## (.+)|^\| \[(.+?)\]\((.+?)\)", index, re.MULTILINE)
    return [Row(group, "heading") if group else Row(name, key=file) for group, name, file in lines]


def _anchor(heading: str) -> str:
    """Links are written as on GitHub, where `odds.yaml` is `#oddsyaml`."""
    return slug(heading).replace("-", "")
