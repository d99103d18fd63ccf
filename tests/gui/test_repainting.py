"""A click reuses rows and repaints only what it changed. Nothing on the screen may go stale."""

import pytest
from PySide6.QtGui import QFontMetrics, QImage
from PySide6.QtWidgets import QApplication

from listbuilder.gui import theme
from listbuilder.gui.document import Document
from listbuilder.gui.editor.page import ListPage
from listbuilder.gui.rows import row_painter
from listbuilder.gui.rows.wrapping import wrapped
from tests.battlescribe import squads
from tests.battlescribe.data import files
from tests.gui.codex_reader import click_card, open_rack
from tests.gui.installed_data import start
from tests.gui.walk import Walk


def assert_is_painted(widget):
    """What has reached the screen is what painting all of it afresh gives."""
    for _ in range(3):
        QApplication.processEvents()
    window, form = widget.window(), QImage.Format.Format_RGB32
    area = widget.rect().translated(widget.mapTo(window, widget.rect().topLeft()))
    on_screen = window.screen().grabWindow(window.winId()).toImage().copy(area)
    window.repaint()
    afresh = window.screen().grabWindow(window.winId()).toImage().copy(area)
    assert on_screen.size() == area.size()
    assert on_screen.convertToFormat(form) == afresh.convertToFormat(form)


def assert_rows_stand_in_place(rows):
    width, bottom = rows.viewport().width(), -rows.verticalScrollBar().value()
    for index, row in enumerate(rows.rows):
        place = rows.visualItemRect(rows.item(index))
        assert (place.top(), place.height()) == (bottom, row_painter.height(row, width))
        assert rows.item(index).text().startswith(row.text)
        bottom += place.height()


def assert_is_like_a_fresh_page(page):
    document = Document(page.document.catalogue, page.document.roster)
    fresh = ListPage(document)
    document.select(page.document.selection)
    assert page.force.list.rows == fresh.force.list.rows
    if not page.previewing:
        assert page.card.faces == fresh.card.faces
        assert controls(page) == controls(fresh)
    fresh.deleteLater()


def controls(page):
    """Without the units of the catalogue, which are priced later."""
    return [row for row in page.loadout.list.rows if row.control != "button"]


def walk_and_look(player):
    walk = Walk(player, seed=3, tabs=False)
    for step in range(60):
        walk.take(1)
        if step % 20 == 10:
            theme.apply("dark" if step == 10 else "light")
        player.problems()
        page = player.page
        for rows in (page.catalogue.list, page.force.list, page.loadout.list):
            assert_is_painted(rows)
            assert_rows_stand_in_place(rows)
        assert_is_painted(player.bench.tabs.tabBar())
        assert_is_like_a_fresh_page(page)


@pytest.mark.parametrize("game", ["warcaster", "warmachine"])
def test_nothing_goes_stale_in_a_bundled_game(player, game):
    player.open_example(game)
    walk_and_look(player)


def test_nothing_goes_stale_among_leaders_and_transports(player, tmp_path_factory):
    units, more = squads.army()
    start(player, tmp_path_factory.mktemp("data"), files(*units, **more))
    for row in [row for row in player.page.catalogue.list.rows if row.key]:
        player.plus(player.page.catalogue.list, row.text)
    walk_and_look(player)


def test_the_rack_shows_each_card_that_is_taken_or_put_back(player):
    player.open_example()
    rack = open_rack(player)
    for tile in rack.gallery.tiles[:3] * 2:
        assert_is_painted(rack.gallery)
        click_card(rack, tile.name)
    spoken = [rack.gallery.item(place).text() for place in range(rack.gallery.count())]
    assert spoken == [tile.spoken for tile in rack.gallery.tiles]
    rack.accept()


def test_a_tab_grows_with_its_lists_name(player):
    player.open_example()
    bar = player.bench.tabs.tabBar()
    before = bar.width()
    player.page.header.name.setFocus()
    player.type(" with a much longer name")
    player.settle()
    assert before < bar.width() == bar.sizeHint().width()


@pytest.mark.parametrize("text", ["i" * 900, "il " * 900, "W" * 90 + " and more", "Roll. " * 900])
def test_a_paragraph_that_is_cut_says_so_and_stays_in_its_width(qtbot, text):
    lines = wrapped(text, 13, 200)
    assert any(line.endswith("…") for line in lines)
    assert max(map(QFontMetrics(theme.font(13)).horizontalAdvance, lines)) <= 201
