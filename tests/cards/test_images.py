import pytest
from PySide6.QtGui import QColor, QImage

from listbuilder.cards.frames import POKER
from listbuilder.cards.images import render, write_images
from listbuilder.cards.options import Options
from listbuilder.errors import Cancelled, Refusal
from listbuilder.faces.face import Face
from tests.cards.inspection import sides_of

FACES = [Face("../Wolf", "#335577"), Face("Surge", "#aa2222", deck="Rack", icon="fury")]


def test_each_card_is_a_png_of_300_dpi_beside_its_deck_sheet(tmp_path):
    folder = write_images(tmp_path, "My: list", FACES, Options(backs="duplex"))
    assert folder == tmp_path / "my-list-cards"
    assert sorted(path.stem for path in folder.iterdir()) == [
        "001-wolf",
        "001-wolf-back",
        "002-surge",
        "002-surge-back",
        "tabletop-rack-1-2x2-1-cards",
        "tabletop-rack-1-2x2-1-cards-backs",
        "tabletop-units-1-2x2-1-cards",
        "tabletop-units-1-2x2-1-cards-backs",
    ]
    card = QImage(str(folder / "001-wolf.png"))
    assert (card.width(), card.height(), round(card.dotsPerMeterX() * 0.0254)) == (750, 1050, 300)
    assert card.pixelColor(0, 0) == QColor("#335577")
    sheet = QImage(str(folder / "tabletop-units-1-2x2-1-cards.png"))
    assert sheet.copy(0, 0, 750, 1050) == card


def test_an_earlier_folder_is_never_replaced(tmp_path):
    folders = [write_images(tmp_path, "A", FACES[:1], Options()) for _ in range(2)]
    assert [folder.name for folder in folders] == ["a-cards", "a-cards-2"]


def test_cancelling_or_failing_leaves_nothing(tmp_path):
    def cancel(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        write_images(tmp_path, "A", FACES, Options(), cancel)
    with pytest.raises(Refusal, match="could not be written"):
        write_images(tmp_path / "missing", "A", FACES, Options())
    assert not list(tmp_path.iterdir())


def test_a_picture_that_is_not_here_leaves_no_hole():
    assert sides_of(Face("A", "red", picture="gone.jpg"), POKER) == sides_of(
        Face("A", "red"), POKER
    )


def test_a_pale_faction_gets_dark_lettering():
    image = render(sides_of(Face("MMMM", "#ffee88"), POKER), dpi=72)
    assert min(image.pixelColor(x, 18).lightness() for x in range(8, 40)) < 90
