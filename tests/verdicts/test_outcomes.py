"""One verdict, with three outcomes and its size, in every view of a list."""

import json
from contextlib import closing

import pytest

from listbuilder.cards.exports import export
from listbuilder.cards.sheets.list_sheet import list_sheet
from listbuilder.catalogue.corrections.model import Correction, Corrections
from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.main import run
from listbuilder.engine.judge import Judge
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.verdict.doubts import settlements
from listbuilder.library.folder import Library
from listbuilder.library.index import Index
from listbuilder.library.settings import Settings
from tests.battlescribe.community import TENTH
from tests.installing.skirmish import files, typed_list, written
from tests.verdicts.support import (
    FAULTS,
    everywhere,
    example,
    fault,
    imported,
    names,
    ruled,
    rules,
    said,
    swapped,
    verdict_on,
)

ROBOTS = "game: warhammer-40k\nlimit: 300\nforce: [{name: Kastelan Robots, count: 2}]\n"
CHEAPER = Correction("kastelan-robots", "cost/points", "100")
REPRICED = (
    ROBOTS + "corrections: {changes: [{entry: kastelan-robots, field: cost/points, value: '1'}]}"
)
LISTS = {
    "Legal · at 300 points": ROBOTS.replace("count: 2", "count: 1"),
    "Not legal: 1 problem · at 300 points": ROBOTS,
    "Unconfirmed · at 300 points": REPRICED,
    "Unconfirmed · at 1000 points": (FAULTS / "misspelt-key.roster").read_text(),
    "Unconfirmed · at 100 points": (FAULTS / "warmachine-other-army.txt").read_text(),
    "Unconfirmed · at 900 points": ROBOTS.replace("300", "900") + "pinned: '0.1'",
    "Legal · at 2000 points (inferred)": "game: warhammer-40k\nforce: [Kastelan Robots]",
}


@pytest.mark.parametrize("summary", LISTS)
def test_every_view_gives_the_same_verdict(home, tmp_path, capsys, summary):
    outcome = {"L": "legal", "N": "illegal", "U": "unconfirmed"}[summary[0]]
    with closing(Catalogue(home)) as catalogue:
        verdict = ruled(LISTS[summary], catalogue)
        roster, library = verdict.roster, Library(home, Settings(home))
        assert (verdict.summary(), verdict.outcome) == (summary, outcome)
        assert bool(verdict.reason()) == (outcome == "unconfirmed")
        for form in ("text", "markdown", "html"):
            written_out = export(roster, catalogue, form).decode().replace("\\", "")
            assert summary in written_out
            assert verdict.reason() in written_out
        assert {each.summary() for each in everywhere(verdict, catalogue)} == {summary}
        facts = list_sheet(catalogue, Judge(verdict.game), roster).facts
        assert facts[0] == ("Verdict", summary)
        assert not verdict.reason() or verdict.reason() in dict(facts).values()
        library.folder.mkdir(exist_ok=True)
        (file := library.folder / "a.roster").write_bytes(export(roster, catalogue, "roster"))
        (index := Index(library, catalogue)).refresh()
        assert index.summaries["a.roster"].verdict == summary
    assert run(["check", str(file)]) == (outcome != "legal")
    printed = capsys.readouterr().out
    assert summary in printed
    assert verdict.reason() in printed
    run(["check", "--json", str(file)])
    line = json.loads(capsys.readouterr().out)
    assert (line["verdict"], line["legal"]) == (outcome, outcome == "legal")
    assert line["size"]["limit"] == verdict.limit


def test_own_corrections_are_legal_only_to_their_owner(home, catalogue):
    with closing(Catalogue(home)) as mine:
        mine.corrections.save("warhammer-40k", Corrections(changes=(CHEAPER,)))
        verdict = ruled(ROBOTS, mine)
        assert verdict.headline(for_owner=True) == "Legal with your corrections"
        assert verdict.headline() == "Unconfirmed"
        sent = export(verdict.roster, mine, "roster")
        assert ruled(sent, mine).headline(for_owner=True) == "Legal with your corrections"
        assert ruled(sent, catalogue).headline(for_owner=True) == "Unconfirmed"
        assert ruled(REPRICED, mine).headline(for_owner=True) == "Unconfirmed"
        assert ruled(ROBOTS + "paint: red", mine).headline(for_owner=True) == "Unconfirmed"


def test_a_correction_that_the_verdict_does_not_rest_on_leaves_it_legal(catalogue):
    assert ruled(REPRICED.replace("300", "900"), catalogue).outcome == "legal"


def test_a_pin_that_makes_a_list_legal_leaves_it_unconfirmed(skirmish, tmp_path):
    earlier = skirmish.systems()[-1].version
    skirmish.installer.install(written(tmp_path / "dearer", files(trooper=9, link="moved")))
    pinned = [typed_list("A", n).decode() + f"pinned: {earlier}" for n in (5, 10)]
    few, many = (ruled(text, skirmish) for text in pinned)
    assert (few.outcome, many.headline(for_owner=True)) == ("legal", "Unconfirmed")
    assert "remove the pin" in many.reason()


def test_a_rule_that_is_not_evaluated_leaves_a_list_unconfirmed(skirmish, tmp_path):
    odd = b'<modifiers><modifier type="power" field="pts" value="2"/></modifiers><costs>'
    data = {name: text.replace(b"<costs>", odd) for name, text in files().items()}
    skirmish.installer.install(written(tmp_path / "odd", data))
    verdict = ruled(typed_list("A", 2), skirmish)
    assert (verdict.outcome, verdict.assessment.complete) == ("unconfirmed", False)


def test_a_price_that_is_not_known_is_no_reason_to_call_a_list_small(catalogue):
    text = swapped(
        example(catalogue, "warmachine", "text"), "Stormblazer Cannon", "Galvanic Shield"
    )
    verdict = ruled(text, catalogue)
    assert [problem.rule for problem in verdict.problems] == ["unsourced"]
    assert "points + ?" in export(verdict.roster, catalogue, "text").decode()
    assert all(said(each) == said(verdict) for each in everywhere(verdict, catalogue))


def test_a_withdrawn_price_is_not_said_to_have_become_nought(catalogue):
    unit = "{name: Sharpshooter, costs: {points: 99}}"
    text = f"game: warmachine\nfaction: Storm Legion\nforce: [{unit}]"
    roster = imported(text, catalogue).roster
    changes = since_saved(roster, Judge(catalogue.game_for(roster)))
    assert changes == ("Sharpshooter: 99 → ? points",)


def test_another_army_opens_with_its_pasted_prices_and_says_so_once(catalogue):
    verdict = fault("warmachine-other-army.txt", catalogue)
    assert names(verdict) == ["Lich Lord Dekathus", "Iron Lich Commander"]
    assert verdict.assessment.totals == {"points": 4}
    assert len(verdict.problems) == 1
    assert "“Necrofactorium” is not included" in verdict.reason()
    text = (FAULTS / "warmachine-other-army.txt").read_text()
    assert rules(ruled(text.replace("4 Iron", "104 Iron"), catalogue)) == ["points"]


def test_a_pasted_list_with_no_size_says_that_it_was_inferred(having):
    catalogue = having(TENTH)
    text = (FAULTS / "lines-taken-for-headings.txt").read_text(encoding="utf-8").split("\n+")[0]
    verdict = ruled(text.replace("Incursion (1000 Points)\n", ""), catalogue)
    summaries = {each.summary() for each in (verdict, *everywhere(verdict, catalogue))}
    assert summaries == {"Legal · at 1000 pts (inferred)"}
    assert ruled(text, catalogue).summary() == "Legal · at 1000 pts"
    grown = text.replace("Incursion (1000 Points)\n", "").replace("205 Points", "905 Points")
    assert ruled(grown, catalogue).limit == 1000


def test_a_list_with_no_limit_says_so(skirmish):
    text = typed_list("A", 2).replace(b"limit: 50\n", b"")
    assert ruled(text, skirmish).summary() == "Legal · no size set"


@pytest.mark.parametrize(
    ("old", "new", "meant"),
    [
        ("force:", "units:", "force"),
        ("force:", "Forces:", "force"),
        ("count:", "cuont:", "count"),
        ("count:", "qty:", "count"),
        ("limit:", "points:", "limit"),
        ("options: {detachment", "options: {detachmnt", "detachment"),
    ],
)
def test_a_misspelt_key_is_offered_the_nearest_and_then_read(catalogue, old, new, meant):
    clean = ROBOTS + "options: {detachment: Cohort Cybernetica}"
    verdict = ruled(swapped(clean, old, new), catalogue)
    for each in (verdict, *everywhere(verdict, catalogue)):
        assert each.outcome == "unconfirmed" or each.assessment.errors
        assert each.reasons() == [
            f"The key “{each.doubts[0].text}” was not read. Did you mean “{meant}”?"
        ]
    respell, note = settlements(verdict.doubts[0], catalogue)
    assert said(verdict_on(respell.edit(verdict.roster), catalogue)) == said(
        ruled(clean, catalogue)
    )
    noted = note.edit(verdict.roster)
    assert {doubt.kind for doubt in verdict_on(noted, catalogue).doubts} <= {"empty"}
    assert verdict.doubts[0].text in export(noted, catalogue, "roster").decode()


def test_a_number_on_a_force_is_not_passed_over(catalogue):
    text = LISTS["Legal · at 300 points"] + "main-force: {count: 3}"
    assert {each.outcome for each in everywhere(ruled(text, catalogue), catalogue)} == {
        "unconfirmed"
    }


def test_a_users_own_key_of_the_name_of_ours_is_kept(catalogue):
    roster = imported(ROBOTS + "to-settle: ask the judge", catalogue).roster
    assert b"to-settle: ask the judge" in export(roster, catalogue, "roster")
