"""`python -m tests.benchmarks [AREA...]`: measures the app against its budgets."""

import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from listbuilder.gui.launch import shorten_pauses


def all_areas():
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef measure(" in file.read_text("utf-8")]


def report(area):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    shorten_pauses()
    QApplication([])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["LISTBUILDER_HOME"] = home
        for work, value, budget, unit in importlib.import_module(f"{__package__}.{area}").measure():
            against = f"{'OVER' if value > budget else 'within'} {budget:.4g}" if budget else ""
            print(f"{area:<10} {work:<72} {value:>8.2f} {unit:<3} {against}", flush=True)


def main():
    areas = sys.argv[1:] or all_areas()
    if len(areas) == 1:
        report(areas[0])
        return
    # A process for each, so that none inherits another's caches or lists.
    for area in areas:
        subprocess.run([sys.executable, "-m", __package__, area], check=True)


if __name__ == "__main__":
    main()
