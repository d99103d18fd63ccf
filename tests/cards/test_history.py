import pytest
from msgspec.structs import replace

from listbuilder.cards.contents import faces_to_print
from listbuilder.cards.options import Options
from listbuilder.cards.print_history import PrintHistory
from listbuilder.faces.face import Face
from listbuilder.game.entries import Rule
from listbuilder.roster import edits
from listbuilder.roster.model import ListIdentity

PLAIN = Options()


@pytest.fixture
def roster(home, example):
    return replace(example, identity=ListIdentity("a"))


@pytest.fixture
def changed(catalogue, roster):
    """What differs from a print of the whole example."""
    faces = faces_to_print(catalogue, roster, PLAIN)
    PrintHistory(roster).remember(faces, faces, PLAIN)

    def since(edited, options=PLAIN):
        now = faces_to_print(catalogue, edited, options)
        return {(face.title, face.copy) for face in PrintHistory(edited).changed(now, options)}

    return since


def test_only_cards_that_differ_count_as_changed(roster, changed):
    edited = edits.change(edits.set_count(roster, (0, 0), 3), (0, 1), nickname="Talon")
    assert changed(edited) == {("Dusk Wolf", 3), ("Talon", 0)}
    assert ("Dusk Wolf", 1) in changed(roster, Options(size="tarot"))
    assert ("Dusk Wolf", 1) not in changed(roster, Options(deck_size="tarot"))


def test_it_follows_a_list_that_is_renamed_and_not_another_of_its_name(roster, changed):
    assert changed(replace(roster, name="Another name")) == set()
    assert PrintHistory(replace(roster, identity=ListIdentity("b"))).empty


def test_a_copy_keeps_its_card_until_its_old_number_is_needed(roster):
    def wolves(*guns):
        return [Face("Wolf", "red", text=gun, copy=n) for n, gun in enumerate(guns, 1)]

    history = PrintHistory(roster)
    history.remember(wolves("Rifle", "Ripper"), wolves("Rifle", "Ripper"), PLAIN)
    assert history.changed(wolves("Ripper"), PLAIN) == set()
    history.remember([], wolves("Ripper"), PLAIN)
    again = wolves("Ripper", "Rifle")
    assert PrintHistory(roster).changed(again, PLAIN) == set(again)


def test_a_core_rules_new_text_does_not_mark_the_cards_that_only_name_it(roster):
    def wolf(text):
        return [Face("Wolf", "red", chips=("Flight",), general=(Rule("Flight", text),))]

    history = PrintHistory(roster)
    history.remember(wolf("It flies."), wolf("It flies."), PLAIN)
    assert history.changed(wolf("It soars."), PLAIN) == set()
