"""Asking for a file or a folder."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from listbuilder.exchange.formats.listfile import SUFFIX
from listbuilder.exchange.reading import form_in
from listbuilder.gui.dialogs import ask, showing_refusal
from listbuilder.language import tr
from listbuilder.library.bin import copy_to_bin
from listbuilder.library.disk import read_whole
from listbuilder.library.protected_places import check_target
from listbuilder.paths import home

_LIST_SUFFIXES = (SUFFIX, ".rosz", ".txt")
_last_folder: list[Path] = []


def usual_folder() -> Path:
    """Where a file was last chosen since the launch, or else the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(filter(os.path.isdir, (*_last_folder, Path(documents))), Path.home())


def _chosen(name: str) -> Path:
    _last_folder[:] = [Path(name).parent]
    return Path(name)


def ask_which_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(usual_folder()), kinds)
    return _chosen(name) if name else None


def ask_which_files(parent: QWidget, title: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(usual_folder()))
    return list(map(_chosen, names))


def ask_which_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start or usual_folder()))
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    """As `ask_for_target`, and a list that is about to be replaced is copied to the bin."""
    target = ask_for_target(parent, title, suggested, kinds)
    with showing_refusal(parent):
        if target and suggested.suffix in _LIST_SUFFIXES and target.is_file() and form_in(target):
            copy_to_bin(home(), target, read_whole(target))
        return target
    return None


def ask_for_target(parent: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    """A file with the suggested one's suffix, which the user has agreed to replace if it exists."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    if not name:
        return None
    # Not every system's dialog adds the suffix, and it has only asked about the name as typed.
    as_typed = name.lower().endswith(suggested.suffix.lower())
    target = _chosen(name if as_typed else name + suggested.suffix)
    if not may_write(parent, target, suggested.suffix):
        return None
    if as_typed or not target.exists():
        return target
    question = tr("{file} already exists. Replace it?", file=target.name)
    return None if ask(parent, question, tr("Replace")) is None else target


def may_write(parent: QWidget, target: Path, suffix: str) -> bool:
    """Whether a file of this suffix's format may be written there. If not, it tells why."""
    with showing_refusal(parent):
        check_target(home(), target, suffix)
        return True
    return False
