"""Whatever is saved opens again."""

import pytest
from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.exchange.reading import open_list
from listbuilder.exchange.size_limits import MOST_ITEMS
from listbuilder.library import size_limits
from listbuilder.library.size_limits import why_too_large
from listbuilder.roster import edits
from tests.library.shelf import saver_of, typed

UNIT = (0, 0)


def with_units(roster, units):
    return replace(roster, picks=(replace(roster.picks[0], picks=tuple(units)),))


def nested(roster, depth):
    pick = part = replace(edits.at(roster, UNIT), entry="", name="Part")
    for _ in range(depth - 2):
        pick = replace(part, picks=(pick,))
    return with_units(roster, [pick])


GROWTH = {
    "copies of one": (size_limits.MOST_EDITED_COPIES, lambda r, n: edits.change(r, UNIT, count=n)),
    "units and parts": (
        size_limits.MOST_EDITED_ITEMS,
        lambda r, n: with_units(r, r.picks[0].picks * (n - 1)),
    ),
    "forces": (size_limits.MOST_FORCES, lambda r, n: replace(r, picks=r.picks * n)),
    "deep": (size_limits.DEEPEST, nested),
    # The character that takes the most bytes to write.
    "characters": (size_limits.MOST_CHARACTERS, lambda r, n: replace(r, name="", notes="🎲" * n)),
    "size": (size_limits.LARGEST_NUMBER, lambda r, n: replace(r, limit=n)),
}


@pytest.fixture
def mine(library, catalogue):
    return saver_of(library, catalogue, library.add("Patrol", typed()))


@pytest.mark.parametrize("said", GROWTH)
def test_the_largest_list_that_edits_can_make_opens(mine, catalogue, said):
    most, grown = GROWTH[said]
    start, largest = mine.kept, grown(mine.kept, most)
    assert said in why_too_large(start, grown(start, most + 1))
    assert why_too_large(start, largest) == ""
    opened = open_list(mine.keep(largest), catalogue)
    assert (opened.notes, opened.limit) == (largest.notes, largest.limit)
    assert [p.count for _, p in edits.walk(opened)] == [p.count for _, p in edits.walk(largest)]


def test_a_list_past_a_limit_can_be_edited_but_not_grow(mine):
    large = edits.change(mine.kept, UNIT, count=10_001)
    assert why_too_large(large, replace(large, name="Horde")) == ""
    assert why_too_large(large, edits.change(large, UNIT, count=10_000)) == ""
    assert "9999" in why_too_large(large, edits.change(large, UNIT, count=10_002))


def test_a_list_that_would_not_open_never_replaces_one_that_does(mine, library):
    with pytest.raises(Refusal, match="would not open again"):
        mine.keep(edits.change(mine.kept, UNIT, count=10**9))
    assert (mine.file.read_bytes(), library.rescued()) == (typed(), [])


@pytest.mark.parametrize(("count", "letters"), [(10_000, 0), (1, 3_000_000)])
def test_what_the_first_release_saved_past_its_limits_opens(library, catalogue, count, letters):
    saved = (
        f"listbuilder: 1\ngame: warcaster\nfaction: Marcher Worlds\nnotes: n{'o' * letters}\n"
        f"force:\n- {{name: Hunter, id: hunter, count: {count}}}\n"
    )
    saver = saver_of(library, catalogue, library.add("Old", saved.encode()))
    roster = open_list(saver.keep(replace(saver.kept, name="Renamed")), catalogue)
    assert (edits.at(roster, UNIT).count, len(roster.notes)) == (count, letters + 1)


def test_a_saved_list_of_as_many_items_as_a_reader_takes_opens(mine, catalogue):
    unit = replace(edits.at(mine.kept, UNIT), count=2, nickname="Rex", notes="Painted")
    file = mine.keep(with_units(mine.kept, [unit] * (MOST_ITEMS - 1)))
    assert len(open_list(file, catalogue).picks[0].picks) == MOST_ITEMS - 1
