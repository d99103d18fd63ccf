"""From starting the process to a painted window, and to a list that can be edited."""

import statistics
import subprocess
import sys
import time
from contextlib import closing

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.exchange import saving
from listbuilder.library.folder import Library
from listbuilder.library.settings import Settings
from listbuilder.paths import home
from tests.benchmarks import budgets
from tests.benchmarks.figures import Figure
from tests.benchmarks.large_list import large_list

APP = """
import os
from listbuilder.gui.launch import import_qt
import_qt()  # As the app does, before anything else imports Qt.
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QTabWidget
from listbuilder.__main__ import main
from listbuilder.gui.main_window import MainWindow

def show(frame, geometry, show=MainWindow.show_as_before):
    QTimer.singleShot(20_000, lambda: os._exit(1))
    def ready():
        tabs = frame.findChild(QTabWidget)
        if not hasattr(tabs and tabs.currentWidget(), "document"):
            return QTimer.singleShot(1, ready)
        frame.repaint()
        print(flush=True)
        os._exit(0)
    frame.first_painted.connect(lambda: print(flush=True))
    frame.first_painted.connect(lambda: QTimer.singleShot(0, ready), Qt.QueuedConnection)
    show(frame, geometry)

MainWindow.show_as_before = show
main()
"""


def measure():
    settings = Settings(home())
    library = Library(home(), settings)
    with closing(Catalogue(home())) as catalogue:
        catalogue.game("warcaster")
        example = catalogue.examples("warcaster")[0]
        sessions = {f"open tabs: {tabs}": [example.read_bytes()] * tabs for tabs in (1, 10)}
        if large := large_list(catalogue):
            sessions["large list"] = [saving.dump(large, Judge(catalogue.game_for(large))).encode()]
    for title, lists in sessions.items():
        files = [library.add(example.stem, content) for content in lists]
        settings.set("tabs", [[str(file), file.stem] for file in files])
        settings.set("tab", str(files[-1]))
        runs = [moments(APP) for _ in range(7)]
        painted, editable = map(statistics.median, zip(*runs, strict=True))
        yield Figure(f"Launch to first paint, {title}", painted, budgets.FIRST_PAINT)
        yield Figure(f"Launch to the last list, editable, {title}", editable, budgets.EDITABLE)
        if sys.platform == "linux":
            yield Figure(f"Peak memory, {title}", peak_megabytes(), 250, "MB")
        for file in files:
            file.unlink()


def peak_megabytes():
    """Seven seconds after the list can be edited, when the game's tables have been filled too."""
    report = "lambda: (print(open('/proc/self/status').read(), flush=True), os._exit(0))"
    program = APP.replace("        os._exit(0)", f"        QTimer.singleShot(7000, {report})")
    status = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def moments(program):
    """Milliseconds from the start to each line that it prints."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        return [(time.perf_counter() - start) * 1000 for _ in process.stdout]
