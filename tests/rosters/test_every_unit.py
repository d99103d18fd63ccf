import random

import pytest
from pypdf import PdfReader

from listbuilder.engine.judge import Judge
from listbuilder.game.names import name_key
from tests.battlescribe.community import ELEVENTH, FLEETS, TENTH
from tests.rosters.sweep import lists_of_one_unit, save_reopen_and_print


@pytest.mark.parametrize("data", [TENTH, ELEVENTH, FLEETS])
def test_a_sample_of_every_faction_is_added_saved_reopened_and_printed(
    having, qapp, tmp_path, data
):
    catalogue, chance, pdf = having(data), random.Random(6), tmp_path / "cards.pdf"
    game = catalogue.game(catalogue.systems()[-1].id)

    def sample(units):
        return chance.sample(units, min(len(units), 2))

    tried = 0
    for faction in game.system.factions:
        judge = Judge(game)
        for roster, path in lists_of_one_unit(judge, faction, sample):
            save_reopen_and_print(catalogue, judge, roster, pdf, set())
            text = "".join(page.extract_text() for page in PdfReader(pdf).pages)
            assert name_key(judge.built(roster, path).name) in name_key(text)
            tried += 1
    assert tried >= len(game.system.factions)
