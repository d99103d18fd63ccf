"""Asking for a photo of a model for its card."""

from PySide6.QtWidgets import QWidget

from listbuilder.cards.pictures import keep_picture
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.jobs import run_job
from listbuilder.language import tr


def choose_picture(parent: QWidget) -> str:
    """The name for `Pick.picture`; empty if the user chose none, or one that is no picture."""
    kinds = tr("Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)")
    file = ask_which_file(parent, tr("Choose a Picture"), kinds)
    if not file:
        return ""
    return run_job(parent, tr("Reading the picture…"), lambda _: keep_picture(file)) or ""
