"""What the window no longer shows must not stay in memory. These count objects, never bytes."""

import gc
import weakref

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from listbuilder.cards import layout_cache, typeset
from listbuilder.catalogue.corrections.model import Correction, Corrections
from listbuilder.engine.judge import Judge
from listbuilder.exchange.reading import read_lists
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.gui import tidying
from tests.gui.answers import until
from tests.gui.instances import instances
from tests.gui.walk import Walk


def factions_in_memory(game):
    offers = (each for each in instances(Offer) if each._lookup == game.entry)
    return sorted(each.entry.name for each in offers if each.entry.kind == "faction")


def close(player, pages):
    for page in pages:
        assert player.bench.saving.close(page)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_only_the_factions_of_open_lists_stay(player):
    catalogue = player.bench.catalogue
    game = catalogue.game("warcaster")
    for faction in game.system.factions:
        player.start(faction.name)
    read_lists(b"Marcher Worlds\n2x Dusk Wolf\nHunter\nRanger Fire Team", catalogue)
    assert len(factions_in_memory(game)) == len(game.system.factions)
    close(player, player.bench.tabs.pages[:-1])
    player.bench.tidying.tidy()
    assert factions_in_memory(game) == [game.system.factions[-1].name]


def test_closing_a_list_is_enough_to_have_it_tidied(player):
    game = player.bench.catalogue.game("warcaster")
    player.open_example()
    player.bench.tidying.tidy()
    assert factions_in_memory(game)
    close(player, player.bench.tabs.pages)

    def is_gone():
        player.bench.tidying.look()
        return not factions_in_memory(game)

    until(is_gone)


def test_many_corrections_in_a_row_are_tidied_without_a_pause(player, monkeypatch):
    monkeypatch.setattr(tidying, "_AT_REST", 0)
    catalogue = player.bench.catalogue
    player.open_example()
    player.bench.tidying.tidy()
    games = []
    for number in range(3):
        change = Correction("hunter", "cost/dc", str(number + 2), "1")
        catalogue.corrections.save("warcaster", Corrections((change,)))
        player.bench.reloading.reload_games()
        player.settle()
        games.append(weakref.ref(player.document.game))
    player.bench.tidying.look()
    assert [game() for game in games] == [None, None, player.document.game]


def test_a_correction_replaces_the_game_before_it(player):
    catalogue = player.bench.catalogue
    published = catalogue.game("warcaster")
    player.open_example()

    def corrected_games():
        return [each for each in instances(Game) if getattr(each.shelf, "base", None) is published]

    for number in range(10):
        change = Correction("hunter", "cost/dc", str(number + 2), "1")
        catalogue.corrections.save("warcaster", Corrections((change,)))
        player.bench.reloading.reload_games()
        player.settle()
    gc.collect()
    assert len(corrected_games()) <= 5
    player.bench.tidying.tidy()
    assert corrected_games() == [player.document.game]
    assert catalogue.game("warcaster") is player.document.game


def test_what_an_open_list_holds_is_not_read_again_after_tidying(player):
    player.open_example()
    game = player.document.game
    unit = next(each for each in game.units(player.document.roster.faction) if each._target)
    shared = weakref.ref(game.entry(unit.entry.id))
    for _ in range(2):
        player.bench.tidying.tidy()
        assert game.entry(unit.entry.id) is shared()


def test_an_entry_that_nothing_holds_is_let_go(player):
    game = player.bench.catalogue.game("warcaster")
    hunter = weakref.ref(game.entry("hunter"))
    player.bench.tidying.tidy()
    assert hunter() is None
    assert game.entry("hunter").name == "Hunter"


def test_the_cards_of_a_closed_list_are_let_go(player):
    player.open_example()
    caches = layout_cache._cached, typeset._tokens
    assert all(cache.cache_info().currsize for cache in caches)
    close(player, player.bench.tabs.pages)
    player.bench.tidying.tidy()
    assert not any(cache.cache_info().currsize for cache in caches)


def test_sqlite_keeps_few_pages_of_a_game(player):
    connection = player.bench.catalogue.game("warcaster").shelf._file._connection
    (negative_kilobytes,) = connection.execute("PRAGMA cache_size").fetchone()
    assert -500 < negative_kilobytes < 0


def test_a_new_offer_has_no_dictionary_and_no_set(player):
    game = player.bench.catalogue.game("warcaster")
    offer = Offer(game.entry("hunter"), game.entry)
    assert not [each for each in gc.get_referents(offer) if isinstance(each, frozenset)]
    assert vars(offer) == {}
    assert {"hunter", offer.entry.kind} <= offer.tags


def test_tidying_changes_no_open_list(player):
    walk = Walk(player, 3)
    for _ in range(60):
        walk.take(2)
        if player.page:
            document = player.document
            faction = document.game.offer(document.roster.faction)
            player.bench.catalogue.release()
            assert document.game.offer(document.roster.faction) is faction
            assert document.assessment == Judge(document.game).assess(document.roster)
