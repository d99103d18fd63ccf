import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QMessageBox

from listbuilder.cards.frames import POKER
from listbuilder.cards.images import render
from listbuilder.cards.options import Options
from listbuilder.cards.pages import paginate
from listbuilder.cards.pictures import keep_picture
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.reading import open_list
from listbuilder.faces.face import Face
from listbuilder.game.entries import Rule
from listbuilder.gui.card_view import CardView
from listbuilder.gui.menus.edit_menu import choose_picture
from listbuilder.gui.printing import dialog as printing
from listbuilder.gui.printing.commands import list_dialog, print_catalogue
from listbuilder.gui.printing.preview import PagePreview
from listbuilder.gui.printing.printer import prepared_printer
from listbuilder.library.settings import Settings
from listbuilder.roster import edits
from tests.cards.inspection import sides_of
from tests.gui.answers import choose_file

# The offscreen platform says this of every window with a least size.
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


@pytest.fixture
def roster(catalogue):
    return open_list(catalogue.examples("warcaster")[0], catalogue)


@pytest.fixture
def open_dialog(qtbot, home, catalogue):
    def opened(roster):
        dialog = list_dialog(None, catalogue, Settings(home), roster)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return opened


@pytest.fixture
def save_pdf(monkeypatch):
    def save(dialog, target):
        choose_file(monkeypatch, target)
        dialog.pdf.click()

    return save


def text_in(file):
    return " ".join(" ".join(page.extract_text().split()) for page in PdfReader(file).pages)


def choose(menu, value):
    menu.setCurrentIndex(menu.findData(value))


def test_only_ticked_cards_are_saved(qtbot, open_dialog, roster, save_pdf, tmp_path):
    dialog = open_dialog(roster)
    dialog.ticks.tick_only(lambda face: False)
    assert not dialog.pdf.isEnabled()
    dialog.ticks.setCurrentRow(0)
    qtbot.keyClick(dialog.ticks, Qt.Key.Key_Space)
    save_pdf(dialog, tmp_path / "mine")
    text = text_in(tmp_path / "mine.pdf")
    assert (text.count("DUSK WOLF"), text.count("HUNTER")) == (1, 0)
    assert dialog.status.text() == "Saved mine.pdf."


@pytest.mark.parametrize("game", ["warcaster", "dystopian-wars", "warmachine", "warhammer-40k"])
def test_every_extra_can_be_saved_from_the_dialog(catalogue, open_dialog, save_pdf, tmp_path, game):
    dialog = open_dialog(open_list(catalogue.examples(game)[0], catalogue))
    for switch in dialog.form.switches.values():
        switch.setChecked(True)
    save_pdf(dialog, tmp_path / "all")
    text = text_in(tmp_path / "all.pdf").casefold()
    assert "play sheet" in text
    assert ("cut along the rings" in text) == dialog.form.switches["tokens"].isVisible()


def test_the_preview_follows_the_settings_which_are_remembered(open_dialog, roster):
    dialog = open_dialog(roster)
    before = len(dialog.preview.pages), dialog.preview.grab().toImage()
    choose(dialog.form.menus["size"], "a6")
    dialog.form.switches["ink_saver"].click()
    dialog.form.lengths["bleed"].setValue(2)
    assert len(dialog.preview.pages) > before[0]
    assert dialog.preview.grab().toImage() != before[1]
    dialog.ticks.setCurrentRow(dialog.ticks.count() - 1)
    assert dialog.preview.shown == len(dialog.preview.pages) - 1
    assert open_dialog(roster).form.options() == dialog.form.options()


@pytest.mark.parametrize(("size", "is_turned"), [("poker", False), ("landscape", True)])
def test_the_preview_turns_a_page_so_that_its_cards_can_be_read(qtbot, size, is_turned):
    preview = PagePreview()
    qtbot.addWidget(preview)
    preview.resize(400, 440)
    preview.show_pages(paginate([Face("Mob", "#ff0000", size=size)] * 9, Options()), Options())
    image = preview.grab().toImage()
    red = [[image.pixelColor(x, y) == QColor("red") for x in range(400)] for y in range(400)]
    assert max(map(sum, red)) > max(map(sum, zip(*red, strict=True)))  # Headers run across.
    assert bool(preview.pages[0].spots[0].turn) == is_turned


def test_damaged_settings_give_the_defaults(home, open_dialog, roster):
    Settings(home).set("print", {"size": "poster", "bleed": 400})
    assert open_dialog(roster).form.options().size == "auto"


def test_after_an_edit_it_offers_just_the_changed_cards(open_dialog, roster, save_pdf, tmp_path):
    first = open_dialog(roster)
    assert not first.news.isVisible()
    save_pdf(first, tmp_path / "all.pdf")
    dialog = open_dialog(edits.change(roster, (0, 1), nickname="Talon"))
    assert dialog.news.text() == "1 card differs from the last print."
    dialog.only_changed.click()
    assert [face.title for face in dialog.ticks.ticked()] == ["Talon"]


def test_a_failed_save_is_told_and_counts_as_no_print(open_dialog, roster, save_pdf, tmp_path):
    dialog = open_dialog(roster)
    save_pdf(dialog, tmp_path / "missing" / "a.pdf")
    assert "could not be written" in dialog.findChild(QMessageBox).text()
    assert dialog.status.text() == "Nothing was saved."
    assert not open_dialog(roster).news.isVisible()


def test_the_printer_gets_the_same_pages(open_dialog, roster, monkeypatch, tmp_path):
    def to_a_file(parent, title, options):
        printer = prepared_printer(title, options)
        printer.setOutputFileName(str(tmp_path / "spool.pdf"))
        return printer

    monkeypatch.setattr(printing, "choose_printer", to_a_file)
    dialog = open_dialog(roster)
    choose(dialog.form.menus["backs"], "duplex")
    dialog.form.test_page.click()
    dialog.print.click()
    assert dialog.status.text() == "Sent 2 pages to the printer."
    assert "up to the light" in text_in(tmp_path / "spool.pdf")
    dialog.form.test_page.click()
    dialog.print.click()
    assert len(PdfReader(tmp_path / "spool.pdf").pages) == len(dialog.preview.pages) > 2


def test_images_go_to_a_new_folder(open_dialog, roster, monkeypatch, tmp_path):
    choose_file(monkeypatch, tmp_path)
    dialog = open_dialog(roster)
    dialog.ticks.tick_only(lambda face: face.name == "Warder")
    dialog.images.click()
    assert (tmp_path / "dust-runners-cards" / "001-warder.png").is_file()


def test_a_whole_faction_prints_without_a_list(qtbot, home, catalogue, monkeypatch):
    ticked = []
    monkeypatch.setattr(
        printing.PrintDialog, "exec", lambda self: ticked.extend(self.ticks.ticked())
    )
    game = catalogue.game("warcaster")
    print_catalogue(None, Settings(home), game, "empyreans")
    names = {offer.entry.name for offer in game.units("empyreans")}
    assert {face.name for face in ticked} == {*names, "Keywords"}


def test_the_card_view_shows_and_describes_the_unit_of_any_part(qtbot, catalogue, roster):
    view = CardView()
    qtbot.addWidget(view)
    view.resize(310, 426)
    view.show_pick(Judge(catalogue.game_for(roster)), roster, (0, 0, 1))
    assert "Rail Gun: RNG 18, POW 5" in view.accessibleDescription()
    assert view.grab().toImage().pixelColor(150, 14) == QColor(view.faces[0].colour)
    assert "Pathfinder: Rough terrain does not slow it." in view.accessibleDescription()
    view.show_faces([])
    assert (view.sides, view.accessibleDescription()) == ([], "")


def test_the_card_view_scrolls_to_a_second_card(qtbot):
    view = CardView()
    qtbot.addWidget(view)
    view.show()
    view.show_faces(
        [Face("A", "#335577", rules=tuple(Rule(f"R{n}", "word " * 18) for n in range(16)))]
    )
    before = view.grab().toImage()
    qtbot.keyClick(view, Qt.Key.Key_PageDown)
    assert view.verticalScrollBar().value() > 300
    assert view.grab().toImage() != before


def test_a_picture_is_kept_small_and_prints(qapp, home, tmp_path, monkeypatch):
    photo = QImage(2400, 1200, QImage.Format.Format_RGB32)
    photo.fill(QColor("lime"))
    photo.save(str(tmp_path / "photo.png"))
    choose_file(monkeypatch, tmp_path / "photo.png")
    name = choose_picture(None)
    kept = QImage(str(home / "pictures" / name))
    assert (kept.width(), kept.height()) == (800, 400)
    shown = render(sides_of(Face("A", "#335577", picture=name), POKER), dpi=72).pixelColor(90, 130)
    assert shown.green() > 240 > 20 > shown.red()


def test_a_file_that_is_no_picture_is_refused(qapp, home, tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    with pytest.raises(Refusal, match=r"notes\.png could not be read"):
        keep_picture(tmp_path / "notes.png")
