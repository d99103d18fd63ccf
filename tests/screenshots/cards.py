"""The pictures of docs/printing.md."""

from listbuilder.cards import backs
from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.frames import POKER
from listbuilder.cards.images import render
from listbuilder.cards.options import Options
from listbuilder.cards.pages import frame_for
from listbuilder.exchange.reading import open_list, read_lists
from listbuilder.gui.printing.commands import list_dialog
from tests.cards.inspection import sides_of
from tests.screenshots.saving import pillow, save_table, save_widget

DARK_HOST = b"game: warmachine\nfaction: Dark Host\nforce: [Bane Witch Agathia, Slayer]"
ROBOTS = b"game: warhammer-40k\nfaction: AdMech\nforce: [Cybernetica Datasmith, Kastelan Robots]"


def front(face, size="poker", dpi=130, **ink):
    side = sides_of(face, frame_for(face, Options(size=size)))[0]
    return pillow(render([side], dpi=dpi, **ink))


def make(player):
    catalogue = player.bench.catalogue

    def examples(game):
        return [open_list(path, catalogue) for path in catalogue.examples(game)]

    def faces(roster):
        return faces_to_print(catalogue, roster, Options(list_sheet=True))

    lists = [faces(roster) for roster in examples("warcaster")]
    jacks = [cards[0] for cards in lists]
    cyphers = list({face.icon: face for face in lists[0] if face.deck}.values())
    save_table("cards", [front(face) for face in jacks], [front(face) for face in cyphers])
    savers = [front(face, ink_saver=True) for face in jacks]
    save_table("cards-ink-saver", savers)
    back = pillow(render([backs.back(cyphers[0], POKER.width, POKER.height)], dpi=80))
    save_table(
        "cards-sizes",
        [back, *(front(jacks[n], size, 80) for n, size in enumerate(("poker", "tarot", "a6")))],
        [front(jacks[3], "sheet", 80)],
    )
    (host,) = read_lists(DARK_HOST, catalogue)
    fleet = examples("dystopian-wars")[0]
    others = [faces(roster) for roster in (fleet, host.roster)]
    chosen = (
        next(face for face in others[0] if face.tables and face.tracks[0].models > 1),
        others[1][0],
        next(face for face in others[1] if face.tracks and face.tracks[0].health.grid),
    )
    (robots,) = read_lists(ROBOTS, catalogue)
    led = front(faces(robots.roster)[0], "auto")
    save_table("cards-games", [front(face, "auto") for face in chosen], [led])
    save_table("list-sheet", [front(lists[0][-1], dpi=90)])
    dialog = list_dialog(player.frame, catalogue, player.bench.settings, examples("warcaster")[0])
    save_widget("print-dialog", dialog)
