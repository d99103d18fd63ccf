"""Starting a list on community data that a test has made up."""

from PySide6.QtWidgets import QApplication


def start(player, folder, given):
    for name, content in given.items():
        (folder / name).write_bytes(content)
    game = player.bench.catalogue.installer.install(folder)
    player.bench.reloading.reload_games()
    player.start("Reds", game.id)
    QApplication.activeModalWidget().accept()
    player.activate()
    player.settle()
    return player
