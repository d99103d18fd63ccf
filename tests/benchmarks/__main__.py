"""`python -m tests.benchmarks`: measures the app, and exits with 1 if it misses a budget."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import listbuilder
from tests.benchmarks import area_process
from tests.benchmarks.armies import FURTHER_GAMES, INSTALLS
from tests.benchmarks.budgets import USUAL_BARE_WINDOW_MS
from tests.benchmarks.figures import BY_PROCESSOR, Figure, timings
from tests.benchmarks.report import Report

BARE_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        os._exit(0)
app = QApplication([])
window = Window()
window.show()
app.exec()
"""


def all_areas():
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    areas = (file for file in files if "\ndef measure(" in file.read_text("utf-8"))
    return [file.stem for file in areas if not file.stem.startswith("test_")]


def bare_window():
    """Milliseconds from starting Python to an empty window's first paint."""
    command = [sys.executable, "-c", BARE_WINDOW]
    taken = timings(lambda: subprocess.run(command, capture_output=True, check=True, timeout=60))
    return statistics.median(taken)


def run(modules, bare, patience=area_process.PATIENCE_SECONDS):
    """Prints the figures of each module's `measure`. Says whether all came, and within budget."""
    report = Report(scale=bare / USUAL_BARE_WINDOW_MS)
    report.add("machine", Figure("A bare PySide6 window", bare))
    for module in modules:
        area = module.rpartition(".")[2]
        try:
            for figure in area_process.figures_of(module, patience):
                report.add(area, figure)
        except area_process.Unfinished as failure:
            report.add_failure(area, str(failure))
    report.sum_up()
    return report.is_met


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(all_areas()))
    parser.add_argument(
        "--game", action="append", default=[], type=Path, help="a further game's folder or zip"
    )
    parser.add_argument(
        "--processor", action="store_true", help="use processor time, for a busy machine"
    )
    given = parser.parse_args()
    for area in set(given.areas) - set(all_areas()):
        parser.error(f"there is no area {area}")
    for game in (game for game in given.game if not game.exists()):
        parser.error(f"there is no {game}")
    return given


def main():
    given = arguments()
    # An installed app has its bytecode, even where Python is told to write none.
    compileall.compile_dir(Path(listbuilder.__file__).parent, quiet=1)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ[FURTHER_GAMES] = os.pathsep.join(str(game.resolve()) for game in given.game)
    if given.processor:
        os.environ[BY_PROCESSOR] = "1"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as installs:
        os.environ[INSTALLS] = installs
        modules = [f"{__package__}.{area}" for area in given.areas or all_areas()]
        return 0 if run(modules, bare_window()) else 1


if __name__ == "__main__":
    sys.exit(main())
