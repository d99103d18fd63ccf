"""Backing up, restoring, and moving the library's folder."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.dialogs import showing_refusal, tell
from listbuilder.gui.file_dialogs import (
    ask_where_to_save,
    ask_which_file,
    ask_which_folder,
    usual_folder,
)
from listbuilder.gui.jobs import run_job
from listbuilder.gui.toast import confirm
from listbuilder.language import tr, trn
from listbuilder.library.folder import Library
from listbuilder.library.protected_places import check_place


class Backups(QObject):
    moved = Signal(object)
    """Carries the new place of each of the library's files."""
    restored = Signal()
    reported = Signal(str)
    """Carries a sentence on what was done."""

    def __init__(
        self, window: QWidget, library: Library, catalogue: Catalogue, save_all: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._window, self._library, self._catalogue = window, library, catalogue
        self._save_all = save_all

    def show_folder(self) -> None:
        with suppress(OSError):
            self._library.folder.mkdir(exist_ok=True)
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._library.folder))

    def move_library(self, folder: Path | None = None) -> None:
        library = self._library
        title = tr("Choose the Library’s New Folder")
        folder = folder or ask_which_folder(self._window, title, library.folder)
        if not folder:
            return
        moved, move = None, partial(library.move_to, folder)
        with showing_refusal(self._window):
            check_place(library.home, folder)
            self._save_all()
            moved = run_job(self._window, tr("Moving the library…"), move)
        if moved is not None:
            self.moved.emit(moved)
            self.reported.emit(tr("Your lists are now kept in {folder}.", folder=library.folder))

    def back_up(self) -> None:
        from listbuilder.library import backup  # Kept out of the launch.

        suggested = usual_folder() / time.strftime("Listbuilder %Y-%m-%d.zip")
        title = tr("Back Up Everything")
        file = ask_where_to_save(self._window, title, suggested, tr("Backups (*.zip)"))
        if not file:
            return
        self._save_all()
        work = partial(backup.back_up, self._library, file)
        if not (made := run_job(self._window, tr("Backing up…"), work)):
            return
        if made.left_out:
            text = trn(
                "{n} file could not be read, and is not in the backup: {names}. Everything else is "
                "backed up in {file}.",
                "{n} files could not be read, and are not in the backup: {names}. Everything else "
                "is backed up in {file}.",
                len(made.left_out),
                names=", ".join(
                    e.name if self._library.holds(e) else str(e) for e in made.left_out
                ),
                file=file,
            )
            tell(self._window, text)
        else:
            text = trn(
                "{n} list and everything else of yours is backed up in {file}.",
                "{n} lists and everything else of yours are backed up in {file}.",
                made.lists,
                file=file,
            )
            confirm(self._window, text)

    def restore(self) -> None:
        from listbuilder.library import backup

        title = tr("Restore a Backup")
        file = ask_which_file(self._window, title, tr("Backups (*.zip)"))
        if not file:
            return
        self._save_all()
        work = partial(backup.restore, self._library, self._catalogue, file)
        if not (restored := run_job(self._window, tr("Restoring…"), work)):
            return
        self.restored.emit()
        said = [tr("The backup is restored. It only added to what you have.")]
        if n := restored.added:
            said.append(
                trn("It had {n} list that was not here.", "It had {n} lists that were not here.", n)
            )
        if restored.beside:
            said.append(
                trn(
                    "{n} list differed from yours of the same name, so both are kept.",
                    "{n} lists differed from yours of the same name, so both are kept.",
                    restored.beside,
                )
            )
        self.reported.emit(" ".join(said))
