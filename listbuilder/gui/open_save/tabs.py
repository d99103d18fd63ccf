"""The kinds of tab."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.banners import Banners
from listbuilder.gui.document import Document
from listbuilder.gui.editor.page import ListPage
from listbuilder.gui.jobs import Worker
from listbuilder.gui.open_save.autosave import Autosave
from listbuilder.gui.widgets import STRETCH, button, column, frame, row
from listbuilder.language import tr
from listbuilder.lazy import lazy_property
from listbuilder.library.folder import Library
from listbuilder.library.list_saver import Opened

_Content = TypeVar("_Content", bound=QWidget)


class LazyTab(QWidget, Generic[_Content]):
    def __init__(self, build: Callable[[], _Content]) -> None:
        super().__init__()
        self._build = build
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def built(self) -> bool:
        return self._layout.count() > 0

    @lazy_property
    def content(self) -> _Content:
        content = self._build()
        self._layout.addWidget(content)
        content.show()
        self.setFocusProxy(content)
        return content


class EditorTab(ListPage):
    """A list that is being edited, and saved as it changes."""

    def __init__(
        self, catalogue: Catalogue, library: Library, worker: Worker, opened: Opened
    ) -> None:
        super().__init__(Document(catalogue, opened.imported.roster, opened.file))
        self.autosave = Autosave(self.document, Banners(self.banners), library, worker, opened)
        self.autosave.file_changed.connect(self.header.refresh)

    @property
    def file(self) -> Path | None:
        return self.document.file

    @property
    def source(self) -> Path | None:
        """Its file; for a list that is not in the library yet, the one that it was read from."""
        return self.document.file or self.autosave.source

    @property
    def title(self) -> str:
        return self.document.title


class FileTab(QWidget):
    """A list that was open last time, which is read when the user turns to it."""

    def __init__(self, file: Path | None, title: str, read_from: Path | None = None) -> None:
        super().__init__()
        self.file, self.title, self._read_from = file, title, read_from

    @property
    def source(self) -> Path | None:
        return self.file or self._read_from


class ReadOnlyTab(FileTab):
    """A list whose game is not installed."""

    def __init__(self, catalogue: Catalogue, opened: Opened, install: Callable[[], object]) -> None:
        from listbuilder.gui.sharing.preview import Preview, review

        stem = opened.file.stem if opened.file else tr("Unnamed list")
        super().__init__(opened.file, opened.imported.roster.name or stem, opened.source)
        self.opened = opened
        self.preview = Preview(review(opened.imported, catalogue))
        offer = row(STRETCH, button(tr("Install a Game…"), install, "primary"))
        panel = frame(column(self.preview, offer, margin=16))
        panel.setMaximumWidth(860)
        self.setLayout(row(STRETCH, panel, STRETCH, margin=8, grow={1: 100}))
        self.setFocusProxy(self.preview.items)


ListTab = EditorTab | FileTab
