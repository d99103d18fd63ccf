"""Opening and saving the files of lists."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from listbuilder.errors import Refusal
from listbuilder.exchange import listfile
from listbuilder.exchange.reading import open_list
from listbuilder.files import write_whole
from listbuilder.gui.document import Document
from listbuilder.gui.jobs import run_job
from listbuilder.gui.widgets import ask, tell
from listbuilder.language import tr
from listbuilder.roster.model import Roster

if TYPE_CHECKING:
    from listbuilder.gui.workbench import Workbench

_MOST_RECENT = 10


class Filing:
    def __init__(self, workbench: Workbench) -> None:
        self._bench = workbench

    @property
    def recent(self) -> list[Path]:
        return [Path(str(name)) for name in self._bench.settings.get("recent", list[str]())]

    def browse(self) -> None:
        folder = str(self.recent[0].parent) if self.recent else ""
        kinds = tr("Lists (*.roster);;All files (*)")
        names, _ = QFileDialog.getOpenFileNames(self._bench.frame, tr("Open"), folder, kinds)
        self.open_files([Path(name) for name in names])

    def open_files(self, files: list[Path]) -> None:
        bench = self._bench
        for file in (each.resolve() for each in files):
            if shown := next((page for page in bench.pages if page.document.file == file), None):
                bench.tabs.setCurrentWidget(shown)
            elif roster := run_job(bench.frame, tr("Opening…"), partial(self._read, file)):
                bench.open(roster, file if file.suffix.lower() == listfile.SUFFIX else None)
                self._remember(file)

    def save(self, document: Document) -> bool:
        return self._write(document, document.file) if document.file else self.save_as(document)

    def save_as(self, document: Document) -> bool:
        suggested = str(document.file or document.title + listfile.SUFFIX)
        kinds = tr("Lists (*.roster)")
        name, _ = QFileDialog.getSaveFileName(self._bench.frame, tr("Save As"), suggested, kinds)
        return bool(name) and self._write(document, Path(name))

    def may_close(self, document: Document) -> bool:
        if not document.modified or not document.undo_steps:
            return True
        question = tr("Save the changes to “{name}”?", name=document.title)
        answer = ask(self._bench.frame, question, tr("Save"), tr("Discard"))
        return answer == 1 or (answer == 0 and self.save(document))

    def _read(self, file: Path, _progress: object) -> Roster:
        roster = open_list(file, self._bench.catalogue)
        self._bench.catalogue.game_for(roster)
        return roster

    def _write(self, document: Document, file: Path) -> bool:
        try:
            write_whole(file, listfile.dump(document.roster, document.judge).encode())
        except Refusal as refusal:
            tell(self._bench.frame, str(refusal))
            return False
        document.file, document.saved = file.resolve(), document.roster
        self._remember(document.file)
        self._bench.refresh_titles()
        return True

    def _remember(self, file: Path) -> None:
        files = dict.fromkeys((file, *self.recent))
        self._bench.settings.set("recent", [str(each) for each in files][:_MOST_RECENT])
