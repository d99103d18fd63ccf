"""A theme's emblem or icon that we lack is reported, and its game still opens."""

import pytest

from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.options import Options
from listbuilder.catalogue.datasheets.reading import unknown_pictures
from listbuilder.engine.wording import data_notes
from listbuilder.paths import bundled


@pytest.mark.parametrize(
    ("written", "where", "name", "nearest"),
    [
        ("emblem: emblem-skul", "line 2, emblem", "emblem-skul", "emblem-skull"),
        ("factions:\n  Frogs: {emblem: emblem-lef}", "line 3, emblem", "emblem-lef", "emblem-leaf"),
        ("kinds:\n  chief: {icon: wizzard}", "line 3, icon", "wizzard", "wizard"),
    ],
)
def test_a_misspelt_picture_is_named_and_the_game_opens(pond, qapp, written, where, name, nearest):
    pond.write("theme.yaml", f"size: tarot\n{written}")
    assert data_notes(pond.install().system) == [
        f"theme.yaml, {where}: There is no icon or emblem “{name}”. Did you mean “{nearest}”?"
    ]
    king = faces_to_print(pond.catalogue, pond.roster("Bullfrog King"), Options())[0]
    assert (king.name, king.size) == ("Bullfrog King", "tarot")


def test_the_bundled_themes_name_only_pictures_that_we_have():
    themes = list(bundled("datasheets").rglob("theme.yaml"))
    assert themes
    assert [note for theme in themes for note in unknown_pictures(theme.parent)] == []
