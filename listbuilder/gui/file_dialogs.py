"""Asking for a file or a folder."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from listbuilder.gui.dialogs import ask
from listbuilder.language import tr


def documents() -> Path:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(folder) if Path(folder).is_dir() else Path.home()


def ask_which_file(parent: QWidget, title: str, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(documents()), kinds)
    return Path(name) if name else None


def ask_which_folder(parent: QWidget, title: str, start: Path | None = None) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(start or documents()))
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kinds: str) -> Path | None:
    """A file with the suggested one's suffix, which the user has agreed to replace if it exists."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    if not name:
        return None
    if name.lower().endswith(suggested.suffix.lower()):
        return Path(name)
    # Not every system's dialog adds the suffix, and it has only asked about the name as typed.
    target = Path(name + suggested.suffix)
    question = tr("{file} already exists. Replace it?", file=target.name)
    return None if target.exists() and ask(parent, question, tr("Replace")) is None else target
