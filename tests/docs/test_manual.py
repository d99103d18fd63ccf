"""The README and the manual say what is so."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.docs import stand_ins

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SHELL_BLOCK = re.compile(r"^ *```(?:sh|bash|shell|console)\n(.*?)^ *```", re.M | re.S)
BLOCKS = [
    pytest.param(block, id=f"{page.name}: {' '.join(block.split())[:40]}")
    for page in PAGES
    for block in SHELL_BLOCK.findall(page.read_text("utf-8"))
]
# These would change the machine or use the network.
LEFT_OUT = re.compile(r"^\s*(uv|sudo|git) |pip install")
needs_bash = pytest.mark.skipif(
    os.name != "posix" or not shutil.which("bash"), reason="The commands are for a POSIX shell"
)


def assert_runs(block, folder):
    lines = [line for line in block.splitlines() if not LEFT_OUT.search(line)]
    assert any(re.match(r"\s*[^#\s]", line) for line in lines), "The block would run nothing"
    copy = shutil.copytree(
        ROOT, folder / "copy", ignore=shutil.ignore_patterns(".*", "build", "dist")
    )
    shutil.copytree(ROOT / ".ci", copy / ".ci")
    ran = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", "\n".join(lines)],
        cwd=copy,
        env=stand_ins.prepare(copy),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, f"A command failed:\n{ran.stdout}{ran.stderr}"


@needs_bash
@pytest.mark.parametrize("block", BLOCKS)
def test_commands_run(block, home, tmp_path):
    if "LISTBUILDER_REFERENCE" in block and not os.environ.get("LISTBUILDER_REFERENCE"):
        pytest.skip("LISTBUILDER_REFERENCE does not name a folder of other people's data")
    assert_runs(block, tmp_path)


@needs_bash
@pytest.mark.parametrize(
    "block",
    [
        "python3 installer/begin.py",
        "python3 installer/start.py --tests",
        "python3 installer/start.py --test --no-such-option",
        "bash .ci/check",
        "LISTBUILDER_REFERENCE=. bash .ci/run",
    ],
)
def test_a_wrong_command_fails(block, home, tmp_path):
    with pytest.raises(AssertionError, match="A command failed"):
        assert_runs(block, tmp_path)


@pytest.mark.parametrize("block", ["", "\n# To come\n", "git pull\npip install .\n"])
def test_a_block_that_would_run_nothing_fails(block, tmp_path):
    with pytest.raises(AssertionError, match="would run nothing"):
        assert_runs(block, tmp_path)


def test_the_commands_of_the_manual_are_found():
    assert any("installer/start.py" in block.values[0] for block in BLOCKS)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.relative_to(ROOT).as_posix()
)
def test_links_and_pictures_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@pytest.mark.parametrize("contents", [ROOT / "README.md", ROOT / "docs" / "README.md"])
def test_every_page_is_in_the_contents(contents):
    listed = contents.read_text("utf-8")
    pages = (page for page in PAGES if page.name != "README.md")
    links = (page.relative_to(contents.parent).as_posix() for page in pages)
    assert [link for link in links if f"]({link})" not in listed] == []


def test_the_files_that_the_architecture_points_to_exist():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    tables = page.partition("## Where to look")[2].partition("\n## ")[0]
    places = re.findall(r"`([^`]+)`", " ".join(re.findall(r"\|([^|]*)\|$", tables, re.M)))
    folders = (ROOT, ROOT / "listbuilder")
    assert places
    assert [place for place in places if not any((f / place).exists() for f in folders)] == []
