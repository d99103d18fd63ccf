"""Makes the pictures of docs/printing.md: `python -m tests.screenshots.cards`."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from PySide6.QtWidgets import QApplication

from listbuilder.cards import edges
from listbuilder.cards.extras import faces_to_print
from listbuilder.cards.images import render
from listbuilder.cards.layout import POKER
from listbuilder.cards.options import Options
from listbuilder.cards.pages import frame_for, sides_of
from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.reading import open_list
from listbuilder.gui import theme
from listbuilder.gui.printing.dialog import list_dialog
from listbuilder.library.settings import Settings

IMAGES = Path(__file__).parents[2] / "docs" / "images"
GAP = 12


def pillow(image):
    size = (image.width(), image.height())
    return Image.frombytes(
        "RGB", size, bytes(image.constBits()), "raw", "BGRX", image.bytesPerLine()
    )


def front(face, size="poker", dpi=100, **ink):
    side = sides_of(face, frame_for(face, Options(size=size)))[0]
    return pillow(render([side], dpi=dpi, **ink))


def save(name, *rows):
    width = max(sum(image.width + GAP for image in row) for row in rows) + GAP
    heights = [max(image.height for image in row) + GAP for row in rows]
    table = Image.new("RGB", (width, sum(heights) + GAP), "#d9dce3")
    for number, row in enumerate(rows):
        x = GAP
        for image in row:
            table.paste(image, (x, GAP + sum(heights[:number])))
            x += image.width + GAP
    table.quantize(200, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        IMAGES / f"{name}.png", optimize=True
    )


def make(catalogue, home):
    def examples(game):
        return [open_list(path, catalogue) for path in catalogue.examples(game)]

    def faces(roster):
        return faces_to_print(catalogue, roster, Options(list_sheet=True))

    lists = [faces(roster) for roster in examples("warcaster")]
    jacks = [cards[0] for cards in lists]
    cyphers = list({face.icon: face for face in lists[0] if face.deck}.values())
    save("cards", [front(face) for face in jacks], [front(face) for face in cyphers])
    savers = [front(face, ink_saver=True) for face in jacks]
    save("cards-ink-saver", savers)
    back = pillow(render([edges.back(cyphers[0], POKER.width, POKER.height)], dpi=80))
    save(
        "cards-sizes",
        [back, *(front(jacks[n], size, 80) for n, size in enumerate(("poker", "tarot", "a6")))],
        [front(jacks[3], "sheet", 80)],
    )
    others = [
        faces(examples(game)[0]) for game in ("dystopian-wars", "warmachine", "warhammer-40k")
    ]
    chosen = (
        next(face for face in others[0] if face.tables and face.tracks[0].models > 1),
        others[1][0],
        next(face for face in others[1] if face.tracks and face.tracks[0].health.grid),
        next(face for face in others[2] if face.nickname),
    )
    save("cards-games", [front(face) for face in chosen])
    save("list-sheet", [front(lists[0][-1], dpi=90)])
    dialog = list_dialog(None, catalogue, Settings(home), examples("warcaster")[0])
    save("print-dialog", [pillow(dialog.grab().toImage())])


def main():
    application = QApplication(["screenshots", "-platform", "offscreen"])
    theme.apply("light")
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, closing(Catalogue(Path(home))) as catalogue:
        os.environ["LISTBUILDER_HOME"] = home
        make(catalogue, Path(home))
    application.quit()


if __name__ == "__main__":
    main()
