"""Asks Qt for a language's plural rule, so that the app counts forms as Qt Linguist does."""

import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from listbuilder.translation_files import plural_rule_in


def qt_tool(name):
    return shutil.which(f"pyside6-{name}", path=Path(sys.executable).parent)


@cache
def plural_rule(code):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty.cpp").touch()
        command = [qt_tool("lupdate"), "empty.cpp", "-target-language", code, "-ts", "rule.po"]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        header = Path(folder, "rule.po").read_text(encoding="utf-8")
    if "Plural-Forms" not in header:
        raise SystemExit(f"Qt knows no language with the code {code}.")
    return plural_rule_in(header)
