import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from listbuilder.cards import pdf_and_printer
from listbuilder.cards.options import Options
from listbuilder.cli import main
from listbuilder.exchange import writing
from listbuilder.exchange.reading import open_list
from tests.library.shelf import EXAMPLE


def test_the_command_needs_no_display_and_its_pdf_opens_as_the_list(home, catalogue, tmp_path):
    target = tmp_path / "cards.pdf"
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    written = writing.write(open_list(EXAMPLE, catalogue), catalogue, "roster")
    options = "--size tarot --paper letter --backs duplex --bleed 2 --ink-saver --list-sheet"
    done = subprocess.run(
        [sys.executable, "-m", "listbuilder", "cards", "-", "-o", target, *options.split()],
        input=written.encode(),
        env={key: value for key, value in os.environ.items() if key not in unset},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert writing.write(open_list(target, catalogue), catalogue, "roster") == written
    pages = PdfReader(target).pages
    assert pages[0].mediabox.width == 612
    assert "Verdict" in pages[-1].extract_text()


@pytest.mark.parametrize("bleed", ["-1", "6", "nan", "wide"])
def test_the_command_refuses_an_impossible_bleed(bleed, capsys):
    with pytest.raises(SystemExit, match="2"):
        main.run(["cards", "a.roster", "-o", "a.pdf", f"--bleed={bleed}"])
    assert "0 to 5 millimetres" in capsys.readouterr().err


def test_the_command_writes_nothing_for_an_empty_list_nor_over_a_list(qapp, home, tmp_path, capsys):
    file, written = tmp_path / "a.roster", "game: warcaster\nfaction: Empyreans\n"
    file.write_text(written)
    assert main.run(["cards", str(file), "-o", str(tmp_path / "a.pdf")]) == 2
    assert "no cards" in capsys.readouterr().err
    assert not (tmp_path / "a.pdf").exists()
    assert main.run(["cards", str(file), "-o", str(file)]) == 2
    assert "is the list itself" in capsys.readouterr().err
    assert file.read_text() == written


@pytest.mark.parametrize(
    ("switches", "expected"),
    [
        ("", {}),
        ("--no-cut-marks --glossary", {"cut_marks": False, "glossary": True}),
        ("--once --ink-saver", {"each_copy": False, "ink_saver": True}),
        ("--full-rules --with-notes", {"shared_once": False, "with_notes": True}),
        ("--offset 1 2 --bleed 3", {"offset_right": 1, "offset_down": 2, "bleed": 3}),
        ("--play-sheet --tokens", {"play_sheet": True, "tokens": True}),
        ("--size landscape --borderless", {"size": "landscape", "borderless": True}),
        ("--deck-size tarot --reference-size a6", {"deck_size": "tarot", "reference_size": "a6"}),
        ("--list-sheet --quick-reference", {"list_sheet": True, "quick_reference": True}),
    ],
)
def test_each_switch_sets_its_option(qapp, home, tmp_path, monkeypatch, switches, expected):
    used = []
    monkeypatch.setattr(pdf_and_printer, "write_pdf", lambda *given, **_: used.append(given[2]))
    words = ["cards", str(EXAMPLE), "-o", str(tmp_path / "a.pdf"), "--paper", "a4"]
    assert main.run([*words, *switches.split()]) == 0
    assert used == [Options(**expected)]


@pytest.mark.parametrize(("name", "title"), [("", "Empyreans"), ("name: Dawn", "Dawn")])
def test_a_pdf_is_titled_by_its_list_or_else_its_faction(qapp, home, tmp_path, name, title):
    file, target = tmp_path / "a.roster", tmp_path / "a.pdf"
    file.write_text(f"game: warcaster\nfaction: Empyreans\nforce: [Daemon]\n{name}")
    assert main.run(["cards", str(file), "-o", str(target)]) == 0
    assert PdfReader(target).metadata.title == title
