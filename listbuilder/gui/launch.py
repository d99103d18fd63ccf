"""Starting the window."""

import builtins
import gc
import os
import signal
import sys
from pathlib import Path
from typing import Any

from listbuilder.language import tr
from listbuilder.paths import home

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_AFTER_THE_PAINT_MS = 50


def tune_interpreter() -> None:
    # While another thread runs, each call from Qt into Python waits this long for the GIL.
    sys.setswitchinterval(0.0005)
    # A garbage collection can take several frames, so `Tidying` picks the moment for it.
    gc.set_threshold(50_000, 10, 1000)


def import_qt() -> None:
    plain_import = builtins.__import__
    plain_import("PySide6.QtCore")
    # PySide6 would read the source of every module, to look for a `__feature__` that we never use.
    builtins.__import__ = plain_import


def launch(files: list[str], commands: tuple[str, ...]) -> int:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        message = tr(
            "There is no display to open the window on. These commands need none: {commands}. "
            "Add --help to any of them.",
            commands=", ".join(commands),
        )
        print(message, file=sys.stderr)
        return 2

    gc.disable()  # Until the window is filled, nearly all that is made is here to stay.
    import_qt()
    from PySide6.QtCore import Qt, QTimer

    from listbuilder.gui.main_window import Application, MainWindow
    from listbuilder.gui.single_instance import SingleInstance
    from listbuilder.library.settings import Settings

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    tune_interpreter()
    app = Application()
    instance, wanted = SingleInstance(home()), [Path(file) for file in files]
    if instance.hand_over(wanted):
        return 0
    settings = Settings(home())
    window = MainWindow()

    def fill_window() -> None:
        from listbuilder.catalogue.games import Catalogue
        from listbuilder.gui.qt_translations import follow_language
        from listbuilder.gui.workbench import Workbench

        gc.freeze()  # What is imported stays, so no collection need look through it.
        gc.enable()
        follow_language()
        QTimer.singleShot(0, listen)
        Workbench(window, Catalogue(home()), settings, wanted)

    def listen() -> None:
        app.files.pass_to(window.receive)
        QTimer.singleShot(_AFTER_THE_PAINT_MS, lambda: instance.listen(window, window.receive))

    def on_error(kind: type[BaseException], error: BaseException, trace: Any) -> None:
        from listbuilder.gui.crash_dialog import show_error
        from listbuilder.gui.open_save.saving import Saving

        sys.__excepthook__(kind, error, trace)
        show_error(window, error, lambda: all(map(Saving.save_all, window.findChildren(Saving))))

    sys.excepthook = on_error
    window.first_painted.connect(fill_window, Qt.ConnectionType.QueuedConnection)
    window.show_as_before(settings.get("geometry", ""))
    status = app.exec()
    instance.leave()
    return status
