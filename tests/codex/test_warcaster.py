"""Warcaster's core rules and missions, against the rulebook."""

import re

import pytest

from listbuilder.game.codex import codex_of
from listbuilder.paths import bundled

ANY = {"warjack", "squad", "solo", "vehicle", "hero"}
RUN = 8


@pytest.fixture
def missions(warcaster):
    return {mission.name: mission for mission in codex_of(warcaster.game.system).missions}


@pytest.fixture
def rulebook(reference):
    file = reference.parent / "rulebooks" / "warcaster-core-rules.txt"
    if not file.exists():
        pytest.skip("The rulebook is not beside LISTBUILDER_REFERENCE")
    return file.read_text(encoding="utf-8")


def runs(text):
    words = re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))
    return {" ".join(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


@pytest.mark.parametrize(
    ("name", "roll", "scorers", "objectives", "most_by_round"),
    [
        ("Absolute Pressure", 1, ANY, 9, [9, 9, 9]),
        ("Decay Constant", 2, {"squad"}, 6, [6, 12, 18]),
        ("Orders of Magnitude", 3, {"squad"}, 6, [10, 10, 10]),
        ("Strange Matter", 4, {"squad", "solo", "hero"}, 7, [10, 14, 18]),
        ("Surface Tension", 5, {"squad"}, 5, [10, 10, 10]),
        ("Uncertainty Principle", 6, {"squad"}, 6, [6, 12, 18]),
        ("Boiling Point", 0, ANY, 3, [3, 6, 9]),
        ("Chaos Theory", 0, ANY, 5, [5, 10, 15]),
        ("Spontaneous Combustion", 0, ANY, 3, [6, 6, 6]),
    ],
)
def test_who_scores_and_how_much(missions, name, roll, scorers, objectives, most_by_round):
    """The most is before any objective is removed."""
    mission = missions[name]
    size = ("Primary", (48, 48), 5) if roll else ("Skirmish", (30, 30), 3)
    assert (mission.format, mission.table, mission.turns) == size
    assert (mission.roll, mission.scorers, mission.rounds) == (roll, scorers, 3)
    assert sum(each.count for each in mission.objectives) == objectives
    # The last number of points holds for all later rounds.
    most = [sum(s.most * s.points[:round][-1] for s in mission.scoring) for round in (1, 2, 3)]
    assert most == most_by_round


def test_secondary_missions(missions):
    points = {name: each.scoring[0].points for name, each in missions.items() if each.secondary}
    wanted = {"Body Count": 2, "Disrupt": 1, "Overrun": 2, "Recon": 3, "Salvage": 2}
    assert points == {name: (number,) for name, number in wanted.items()}


def test_a_search_finds_each_section_of_the_rulebook(warcaster, rulebook):
    contents = rulebook.partition("\nComponents\n")[0]
    # These describe the box, the layout of a card, or the book's own examples.
    passed_over = (
        r"Components|What's|Other Things|Token Sheet|General|Stat Card Ex|Number of|Modeled"
    )
    titles = [
        t.split(": ")[-1] for t in re.findall("• (.+)", contents) if not re.match(passed_over, t)
    ]
    articles = {page.id for page in warcaster.contents()}
    assert len(titles) > 80
    assert [t for t in titles if not articles & {page.id for page in warcaster.search(t, 5)}] == []


@pytest.mark.parametrize("file", ["codex.yaml", "reference.yaml"])
def test_no_run_of_words_is_the_rulebook_s(rulebook, file):
    text = (bundled("datasheets") / "warcaster" / file).read_text(encoding="utf-8")
    # Lists of names are facts.
    sentences = re.sub(
        r"aliases: \[[^]]*\]|\d Absolute Pressure,.*?Principle|ballistic,.*?kinetic",
        ".",
        text,
        flags=re.S,
    )
    assert runs(sentences) & runs(rulebook) == set()
