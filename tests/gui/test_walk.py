import gc
import os

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from listbuilder.gui.document import Document
from listbuilder.gui.toast import confirm
from tests.gui.walk import Walk

STEPS = int(os.environ.get("LISTBUILDER_WALK_STEPS", "5000"))
SEED = int(os.environ.get("LISTBUILDER_WALK_SEED", "1"))


def leftovers(player):
    for page in player.bench.pages:
        player.bench.close(page)
    page = None
    player.show_game("warcaster")
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    documents = sum(type(each) is Document for each in gc.get_objects())
    return len(QApplication.allWidgets()), documents


def test_a_random_walk_raises_nothing_leaks_nothing_and_undoes_rightly(player):
    Walk(player, 0).take(100)
    confirm(player.frame, "Saved")
    before = leftovers(player)
    Walk(player, SEED).take(STEPS)
    assert leftovers(player) == before
