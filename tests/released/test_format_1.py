"""What version 1.0 stored and shared still opens, whole. Never rewrite these files."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from listbuilder.cards.options import Options
from listbuilder.cards.print_history import PrintHistory
from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.exchange.reading import open_list
from listbuilder.faces.lists import list_faces
from listbuilder.library.collection import CollectionFile
from listbuilder.roster import edits

STORED = Path(__file__).parent / "format-1"


def speed(entry):
    return dict(entry.profiles[0].stats)["SPD"]


@pytest.mark.parametrize("name", ["list.roster", "code.txt", "text.txt", "list.rosz"])
def test_a_list(catalogue, name):
    roster = open_list(STORED / name, catalogue)
    assert (roster.name, roster.notes, roster.limit) == ("Őrjárat", "Bring dice", 6)
    assert (roster.faction, roster.format) == ("marcher-worlds", "skirmish")
    assert roster.options == {"extra-heroes": True}
    judge = Judge(catalogue.game_for(roster))
    wolves, hunter, unknown, cypher = (judge.built(roster, path) for path, _ in edits.units(roster))
    assert (wolves.name, wolves.pick.count, wolves.pick.nickname) == ("Dusk Wolf", 2, "Red")
    loadout = {part.slot: part.name for part in wolves.parts}
    assert loadout == {"Cortex": "Scout", "Right Arm": "Ripper", "Shoulder": "Rail Gun"}
    assert speed(hunter) == "9"
    assert (unknown.name, unknown.entry) == ("Moon Cannon", None)
    assert (cypher.name, cypher.heading) == ("Force Barrier", "geometric")


def test_corrections_and_the_collection(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    with closing(Catalogue(home)) as catalogue:
        assert speed(catalogue.game("warcaster").entry("hunter")) == "9"
    assert CollectionFile(home).read().holding("warcaster", "Hunter").painted == 3


def test_a_list_that_was_printed_has_its_cards_marked_until_they_are_printed_again(home, catalogue):
    shutil.copytree(STORED / "home" / "printed", home / "printed")
    roster = open_list(STORED / "list.roster", catalogue)
    faces = list_faces(Judge(catalogue.game_for(roster)), roster)
    history = PrintHistory(roster)
    assert (history.empty, history.of_earlier_design) == (False, True)
    history.remember(faces[:1], faces, Options())
    assert not PrintHistory(roster).of_earlier_design
    assert PrintHistory(roster).changed(faces, Options()) == set(faces[1:])
