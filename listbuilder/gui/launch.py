"""Starting the window."""

import os
import signal
import sys
from pathlib import Path

from listbuilder.language import tr
from listbuilder.paths import home

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def launch(files: list[str], language: str, commands: tuple[str, ...]) -> int:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        message = tr(
            "There is no display to open the window on. These commands need none: {commands}. "
            "Add --help to any of them.",
            commands=", ".join(commands),
        )
        print(message, file=sys.stderr)
        return 2

    from PySide6.QtCore import QByteArray, Qt
    from PySide6.QtWidgets import QApplication

    from listbuilder.gui.frame import Frame
    from listbuilder.library.settings import Settings

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["Listbuilder"])
    app.setDesktopFileName("listbuilder")
    settings = Settings(home())
    frame = Frame()
    frame.restoreGeometry(QByteArray.fromBase64(settings.get("geometry", "").encode()))

    def furnish() -> None:
        from listbuilder.catalogue.games import Catalogue
        from listbuilder.gui.workbench import Workbench

        workbench = Workbench(frame, Catalogue(home()), settings)
        workbench.filing.open_files([Path(file) for file in files])

    frame.first_painted.connect(furnish, Qt.ConnectionType.QueuedConnection)
    frame.show()
    return app.exec()
