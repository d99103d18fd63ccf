"""The README and the manual say what is so."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [
    pytest.param(block, id=f"{page.name}: {block.splitlines()[0][:40]}")
    for page in PAGES
    for block in re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
]
# These build an environment or run the whole suite; .ci/run and tests/installer run them.
RUN_ELSEWHERE = re.compile(r"installer[/.]|\.ci/run|^uv |pip install|^sudo |^git |^cd ")


@pytest.mark.skipif(not shutil.which("bash"), reason="The commands are written for a POSIX shell")
@pytest.mark.parametrize("block", BLOCKS)
def test_commands_run(block, home, tmp_path):
    lines = [line for line in block.splitlines() if not RUN_ELSEWHERE.search(line)]
    if "LISTBUILDER_REFERENCE" in block and not os.environ.get("LISTBUILDER_REFERENCE"):
        pytest.skip("LISTBUILDER_REFERENCE does not name a folder of other people's data")
    copy = shutil.copytree(
        ROOT, tmp_path / "copy", ignore=shutil.ignore_patterns(".*", "build", "dist")
    )
    path = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))
    ran = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", "\n".join(lines)],
        cwd=copy,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("contents", [ROOT / "README.md", ROOT / "docs" / "README.md"])
def test_every_page_is_in_the_contents(contents):
    listed = contents.read_text("utf-8")
    assert [
        page.name for page in PAGES if page.name != "README.md" and page.name not in listed
    ] == []
