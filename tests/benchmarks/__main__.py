"""`python -m tests.benchmarks [AREA...]`: measures the app against its budgets."""

import importlib
import os
import pkgutil
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from listbuilder.gui.launch import shorten_pauses


def main():
    areas = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    shorten_pauses()
    missed = 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["LISTBUILDER_HOME"] = home
        for area in sys.argv[1:] or [name for name in areas if name != "__main__"]:
            measure = getattr(importlib.import_module(f"{__package__}.{area}"), "measure", tuple)
            for work, value, budget, unit in measure():
                over = budget is not None and value > budget
                missed += over
                against = "" if budget is None else f"{'OVER' if over else 'within'} {budget:.4g}"
                print(f"{area:<10} {work:<72} {value:>8.2f} {unit:<3} {against}", flush=True)
    print(f"Budgets missed: {missed}")


main()
