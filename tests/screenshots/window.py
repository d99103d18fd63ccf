"""Makes the pictures of the main window: `python -m tests.screenshots.window`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from listbuilder.gui import theme
from tests.gui.player import Player

IMAGES = Path(__file__).parents[2] / "docs" / "images"
RACK = (
    *("Cryo Lock", "Null Collider", "Pyrokinetic Surge", "Force Barrier", "Plexus Densifier"),
    *("Temporal Cycle", "Arcane Synthesis", "Recall Initiative", "Revelation Matrix"),
    *("Impulse Inducer", "Ascension Catalyst"),
)


def make(player):
    def save(name):
        player.settle()
        player.frame.grab().save(str(IMAGES / f"{name}.png"))

    save("start")
    player.start("Marcher Worlds")
    player.press("F2")
    player.type("Dust Runners")
    for name, copies in (
        ("ranger fire", 4),
        ("coalition weaver", 3),
        ("hunter", 2),
        ("artemis", 1),
    ):
        player.add(name, copies)
    for name in RACK:
        player.add(name)
    player.add("dusk wolf", 4)
    player.press("Esc")
    loadout = {"Cortex": "Scout", "Left Arm": "Battle Rifle", "Right Arm": "Ripper"}
    for slot, option in (loadout | {"Shoulder": "Rail Gun"}).items():
        player.equip(slot, option)
    player.press("Ctrl+2")
    save("window")
    player.open_example("dystopian-wars")
    theme.apply("dark")
    save("window-dark")


def main():
    application = QApplication(["screenshots", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["LISTBUILDER_HOME"] = home
        player = Player(Path(home))
        make(player)
        player.leave()
    application.quit()


if __name__ == "__main__":
    main()
