"""Menu commands whose code is loaded on first use, to keep it out of the launch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from listbuilder.gui.document import Document
from listbuilder.language import tr

if TYPE_CHECKING:
    from listbuilder.gui.workbench import Workbench


def print_cards(bench: Workbench, document: Document) -> None:
    from listbuilder.gui.printing.dialog import print_list

    print_list(bench.frame, bench.catalogue, bench.settings, document.roster)


def about(bench: Workbench) -> None:
    from importlib.metadata import version

    from PySide6.QtWidgets import QMessageBox

    text = tr(
        "Listbuilder {version}\n\nFree software under the MIT licence. It is unofficial: the games "
        "belong to their publishers. It uses Qt, under the LGPL, and the Barlow typeface, under "
        "the OFL.",
        version=version("listbuilder"),
    )
    QMessageBox.about(bench.frame, tr("About Listbuilder"), text)
