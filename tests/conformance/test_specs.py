import copy

import pytest

from tests.conformance.runner import DOCUMENTED, run_folder, run_spec

SQUAD = {
    "id": "squad",
    "name": "Squad",
    "costs": [{"typeId": "pts", "value": 5}],
    "constraints": [{"id": "one", "type": "max", "value": 1}],
}
SELECT = {"action": "selectEntry", "forceId": "${{ steps.army.forceId }}", "entryId": "squad"}
SPEC = {
    "id": "two-squads",
    "setup": {
        "gameSystem": {
            "costTypes": [{"id": "pts", "name": "pts"}],
            "forceEntries": [{"id": "army", "name": "Army"}],
        },
        "catalogues": [{"id": "reds", "selectionEntries": [SQUAD]}],
    },
    "steps": [{"action": "addForce", "id": "army", "forceEntryId": "army"}, SELECT, SELECT],
}
TRUE = {
    "costs": [{"typeId": "pts", "value": 10}],
    "forces": [{"selections": [{"name": "Squad"}, {"number": 1}]}],
    "errors": [{"on": "force", "from": "squad/one"}],
}


def result(expected):
    spec = copy.deepcopy(SPEC)
    spec["steps"].append({"expectedState": expected})
    return run_spec(spec).result


def test_only_the_documented_specs_fail(reference):
    outcomes = run_folder(reference / "battlescribe" / "spec")
    assert {each.spec for each in outcomes if each.result != "passed"} == DOCUMENTED


def test_a_true_spec_passes_and_either_program_may_make_it_true():
    assert result(TRUE) == "passed"
    assert result(TRUE | {"engines": {"newrecruit": {"forceCount": 7}}}) == "passed"


@pytest.mark.parametrize(
    "untrue",
    [
        {"costs": [{"typeId": "pts", "value": 11}]},
        {"forces": [{"selections": [{"name": "Squad"}]}]},
        {"forces": [{"selections": [{"name": "Squad"}, {"number": 2}]}]},
        {"forces": [{"selections": [{"colour": "red"}, {}]}]},
        {"errors": []},
        {"errors": [{"on": "force", "from": "other/one"}]},
        {"errors": TRUE["errors"] * 2},
        {"errorCount": 2},
        {"weather": "fine"},
    ],
)
def test_an_untrue_or_unknown_expectation_fails(untrue):
    assert result(TRUE | untrue) == "failed"
