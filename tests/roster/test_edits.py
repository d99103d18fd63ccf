from listbuilder.roster import edits
from listbuilder.roster.model import Pick, Roster

SWORD, SHIELD = Pick("sword", "Sword", slot="left"), Pick("shield", "Shield", slot="right")
KNIGHTS = Pick("knight", "Knight", 4, picks=(SWORD, SHIELD))
ARCHER, MAGE = Pick("archer", "Archer"), Pick("mage", "Mage")
ROSTER = Roster("game", (Pick("battle", "Battle", faction="red", picks=(KNIGHTS, ARCHER, MAGE)),))


def names(roster):
    return [(pick.name, pick.count) for _, pick in edits.units(roster)]


def test_an_edit_shares_what_it_does_not_touch():
    edited = edits.remove(ROSTER, (0, 0, 1))
    assert edits.at(edited, (0, 0)).picks == (SWORD,)
    assert edits.at(edited, (0, 1)) is ARCHER
    assert edits.at(ROSTER, (0, 0)) is KNIGHTS


def test_several_picks_are_removed_whatever_their_order():
    assert names(edits.remove(ROSTER, (0, 0), (0, 2))) == [("Archer", 1)]


def test_one_copy_is_set_apart_after_the_rest():
    roster, path = edits.split_off(ROSTER, (0, 0))
    assert path == (0, 1)
    assert names(roster)[:2] == [("Knight", 3), ("Knight", 1)]


def test_a_moved_pick_ends_at_its_index():
    assert [name for name, _ in names(edits.move(ROSTER, (0, 0), 2))] == [
        "Archer",
        "Mage",
        "Knight",
    ]


def test_picks_are_alike_whatever_their_number_and_the_order_of_their_parts():
    assert edits.alike(KNIGHTS, Pick("knight", "Knight", picks=(SHIELD, SWORD)))
    assert not edits.alike(KNIGHTS, Pick("knight", "Knight", picks=(SWORD,)))
    assert not edits.alike(ARCHER, Pick("archer", "Archer", nickname="Robin"))


def test_a_part_belongs_to_its_unit_and_a_force_to_none():
    assert edits.unit_of(ROSTER, (0, 0, 1)) == (0, 0)
    assert edits.unit_of(ROSTER, (0,)) is None
