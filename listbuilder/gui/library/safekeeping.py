"""The library's folder, and backups."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from listbuilder.gui.dialogs import tell
from listbuilder.gui.file_dialogs import (
    ask_where_to_save,
    ask_which_file,
    ask_which_folder,
    documents,
)
from listbuilder.gui.jobs import run_job
from listbuilder.language import tr, trn
from listbuilder.library import backup, lists

if TYPE_CHECKING:
    from listbuilder.gui.workbench import Workbench


def show_folder(bench: Workbench) -> None:
    with suppress(OSError):
        bench.library.folder.mkdir(exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(bench.library.folder))


def move(bench: Workbench) -> None:
    library = bench.library
    title = tr("Choose the Library’s New Folder")
    folder = ask_which_folder(bench.frame, title, library.folder)
    if not folder:
        return
    if lists.is_example(library, folder):
        tell(bench.frame, tr("That folder holds a game’s own data. Choose another."))
        return
    bench.filing.save_all()
    moved = run_job(bench.frame, tr("Moving the library…"), partial(library.move_to, folder))
    if moved is not None:
        bench.filing.follow(moved)
        _report(bench, tr("Your lists are now kept in {folder}.", folder=library.folder))


def back_up(bench: Workbench) -> None:
    suggested = documents() / time.strftime("Listbuilder %Y-%m-%d.zip")
    title = tr("Back Up Everything")
    file = ask_where_to_save(bench.frame, title, suggested, tr("Backups (*.zip)"))
    if not file:
        return
    bench.filing.save_all()
    work = partial(backup.back_up, bench.library, file)
    if (count := run_job(bench.frame, tr("Backing up…"), work)) is not None:
        _report(
            bench,
            trn(
                "{n} list and everything else of yours is backed up in {file}.",
                "{n} lists and everything else of yours are backed up in {file}.",
                count,
                file=file,
            ),
        )


def restore(bench: Workbench) -> None:
    title = tr("Restore a Backup")
    file = ask_which_file(bench.frame, title, tr("Backups (*.zip)"))
    if not file:
        return
    bench.filing.save_all()
    work = partial(backup.restore, bench.library, bench.catalogue, file)
    if not (restored := run_job(bench.frame, tr("Restoring…"), work)):
        return
    bench.follow_theme()
    bench.reload_games()
    said = [
        trn(
            "The backup is restored, with {n} list that was not here.",
            "The backup is restored, with {n} lists that were not here.",
            restored.added,
        )
    ]
    if restored.beside:
        said.append(
            trn(
                "{n} list differed from yours of the same name, so both are kept.",
                "{n} lists differed from yours of the same name, so both are kept.",
                restored.beside,
            )
        )
    if restored.before:
        said.append(tr("What it replaced is backed up in {file}.", file=restored.before))
    _report(bench, " ".join(said))


def _report(bench: Workbench, text: str) -> None:
    page = bench.show_library()
    page.notices.show("done", "")
    page.notices.show("done", text)
    page.watch.refresh()
