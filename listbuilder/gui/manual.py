"""The manual: the pages of `docs/`, read in a window of their own."""

import re

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QImageReader, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from listbuilder.gui import theme
from listbuilder.gui.row_list import RowList
from listbuilder.gui.rows import Row
from listbuilder.gui.widgets import column, frame, named, row, styled
from listbuilder.language import tr
from listbuilder.paths import bundled

_WIDEST_PICTURE = 760


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self.resize(1100, 700)
        self._folder = bundled("docs")
        index = (self._folder / "README.md").read_text(encoding="utf-8")
        pages = re.findall(r"^\| \[(.+?)\]\((.+?)\)", index, re.MULTILINE)
        self.contents = RowList(tr("Contents"))
        self.contents.show_rows([Row(title, key=file) for title, file in pages])
        self.contents.setFixedWidth(220)
        self.text = named(styled(QTextBrowser(openLinks=False), "panel"), tr("Manual"))
        self.text.document().setDocumentMargin(20)
        self.setLayout(row(frame(column(self.contents, margin=4)), self.text, margin=8))
        self.contents.moved_to.connect(lambda chosen: self.show_page(chosen.key))
        self.text.anchorClicked.connect(self._follow)
        self.contents.go_to_first()

    def show_page(self, file: str) -> None:
        self.contents.go_to(file)
        self.text.setSource(QUrl.fromLocalFile(self._folder / file))
        self._typeset()

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif (self._folder / link.path()).is_file():
            self.show_page(link.path())

    def _typeset(self) -> None:
        """Markdown gives Qt no picture sizes and no table style."""
        document = self.text.document()
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setBorderBrush(theme.readable(theme.LIGHT.edge))
                style.setCellPadding(5)
                table.setFormat(style)
        cursor = QTextCursor(document)
        while not (cursor := document.find("\ufffc", cursor)).isNull():
            picture = cursor.charFormat().toImageFormat()
            width = QImageReader(str(self._folder / picture.name())).size().width()
            picture.setWidth(min(width, _WIDEST_PICTURE))
            cursor.setCharFormat(picture)
