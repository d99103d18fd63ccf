"""Every player's list in the reference folder."""

import pytest

from listbuilder.exchange.export.event_text.choosing import event_text
from tests.reference.parts import reference_part
from tests.text_lists.pasted import Pasted
from tests.text_lists.results import SIGMAR, SOURCES, counted, files_of, result_of

FLOORS = {
    "Age of Sigmar": (85, 60, 9, 41),
    "40k, 11th edition": (10, 10, 4, 7),
    "40k, 10th edition": (11, 10, 5, 7),
    "Warmachine": (17, 17, 15, 17),
}
"""How many open, have every name matched, are at their points and have no error. Sigmar's are
read here on the newest data, on which most have other prices."""


def test_no_list_is_left_out(reference):
    listed = [file for game in SOURCES for file, _ in files_of(reference, game)]
    assert sorted(listed) == sorted(reference_part(reference, "text-lists").rglob("*.txt"))


@pytest.mark.parametrize("game", SOURCES)
def test_the_results_are_no_worse_than_they_were(reference, having, catalogue, game):
    files = files_of(reference, game)
    results = [result_of(file, having(data) if data else catalogue) for file, data in files]
    reached = counted(results)
    assert all(map(int.__ge__, reached, FLOORS[game])), reached


def test_sigmar_lists_read_back_from_the_apps_form(reference, having):
    catalogue = having(SIGMAR)
    for file, _ in files_of(reference, "Age of Sigmar")[::8]:
        pasted = Pasted(file.read_text(encoding="utf-8"), catalogue)
        again = Pasted(event_text(pasted.roster, pasted.judge, "app-text"), catalogue)
        assert (again.contents, again.roster.name) == (pasted.contents, pasted.roster.name), file
