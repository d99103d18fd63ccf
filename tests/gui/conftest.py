import pytest

from tests.gui.player import Player


@pytest.fixture
def player(qtbot, home):
    at_the_window = Player(home)
    yield at_the_window
    at_the_window.leave()
