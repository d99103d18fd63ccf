"""What the codex finds, and what its pages say."""

import pytest

from listbuilder import language
from listbuilder.codex.content import content
from listbuilder.codex.search import CodexIndex
from listbuilder.errors import Refusal
from tests.battlescribe.data import entry, files, link, named, profile, unit
from tests.battlescribe.files import read_files


def holders(index, name):
    passages = content(index, index.named(name)).passages
    return {holder.page.name: holder.through for each in passages for holder in each.holders}


def text(index, name):
    return "\n".join(each.text for each in content(index, index.named(name)).passages)


@pytest.mark.parametrize(
    ("typed", "kind", "name"),
    [
        ("cover", "rule", "Cover"),
        ("  CÓVER? ", "rule", "Cover"),
        ("what gives me cover", "rule", "Cover"),
        ("los", "rule", "Line of Sight"),
        ("line of si", "rule", "Line of Sight"),
        ("turn order", "rule", "Turn Order"),
        ("furies", "rule", "Fury Attacks"),
        ("decay", "rule", "Decay Constant"),
        ("arc relay (10)", "rule", "Arc Relay"),
        ("pathfnder", "rule", "Pathfinder"),
        ("wolf dusk", "unit", "Dusk Wolf"),
        ("railgun", "weapon", "Rail Gun"),
        ("thrower", "weapon", "Flamethrower"),
        ("cryo", "card", "Cryo Lock"),
        ("look at your opponent's hand", "card", "Psychonomic Lash"),
    ],
)
def test_the_best_match_comes_first(warcaster, typed, kind, name):
    best = warcaster.search(typed)[0]
    assert (best.kind, best.name) == (kind, name)


def test_every_bundled_unit_and_card_is_found_by_its_name(catalogue):
    for system in catalogue.systems():
        index = CodexIndex(catalogue.game(system.id))
        assert index.contents()
        for offer in index.game.units(system.factions[0].id):
            found = [page for page in index.search(offer.entry.name, 12) if page.offer == offer.id]
            assert content(index, found[0]).page.name == offer.entry.name


def test_a_game_with_no_chapters_has_the_turn_that_its_play_data_gives(catalogue):
    index = CodexIndex(catalogue.game("warmachine"))
    assert index.search("turn order")[0] == index.contents()[0]
    assert text(index, "Turn Order").startswith("**1. Maintenance.** ")


def test_a_unit_s_page_keeps_its_own_rules_apart_from_its_options(warcaster):
    passages = content(warcaster, warcaster.named("Dusk Wolf")).passages
    own = {each.title for each in passages if each.heading == "Rules"}
    assert own == {"Arcantrik Turbine", "Slip Displacer"}
    assert {"Pathfinder", "Rail Gun"} < {each.title for each in passages}


def test_what_is_typed_is_only_ever_text(warcaster):
    for typed in (
        "",
        "*",
        '"',
        "name : zz",
        "zz OR cov*",
        "NEAR(zz)",
        "\0",
        "\ud83d",
        "zz " * 9000,
    ):
        assert warcaster.search(typed) == []
    for typed in ("½", "ǅ ᾷ ²", "x\u0345", "ⅷ〇", "a_b", "蛙"):
        assert len(warcaster.search(typed, 3)) <= 3


def test_a_rule_leads_to_all_that_has_it_and_says_through_what(warcaster):
    assert holders(warcaster, "Pathfinder")["Dusk Wolf"] == "Scout"
    assert holders(warcaster, "Slip Displacer")["Dusk Wolf"] == ""
    assert {"Flamethrower", "Pyrokinetic Surge"} <= holders(warcaster, "Fire").keys()
    assert holders(warcaster, "Rail Gun") == {"Dusk Wolf": "", "Strike Raptor": ""}


def test_an_article_joins_the_reference_card_and_the_rule_of_its_name(warcaster):
    assert "within 1″ of an obstacle" in text(warcaster, "Cover")
    assert "2 Power Dice" in text(warcaster, "Cover")
    assert "non-fliers" in text(warcaster, "Flight") and "may land" in text(warcaster, "Flight")
    assert [page.name for page in warcaster.search("cover")].count("Cover") == 1


def test_a_card_s_page_says_what_it_is_played_on(warcaster):
    (first, *_) = content(warcaster, warcaster.named("Plexus Densifier")).passages
    assert dict(first.stats) == {"Play on": "Friendly squad", "Lasts": "Pulse round"}
    assert "Plexus Densifier" in [page.name for page in warcaster.search("friendly squad")]


def test_rules_are_found_in_a_text_once_and_by_their_longest_name(warcaster):
    said = "No Arc Relay (10), so no cover; Stealth, Stealth. It may shield a friend."
    assert [said[a:b] for a, b in warcaster.mentions(said)] == ["Arc Relay", "cover", "Stealth"]


def test_translated_rules_are_found_in_the_user_s_language(warcaster, monkeypatch):
    monkeypatch.setattr(language, "_code", "de")
    translated = language.term("Turn Order")
    assert translated != "Turn Order"
    index = CodexIndex(warcaster.game)
    for typed in (translated, translated[:-2], "turn order"):
        assert index.search(typed)[0].name == translated


def test_community_weapons_have_the_rules_that_they_name_and_armies_upgrades_are_nobody_s():
    stats = {"Range": '24"', "A": "2", "S": "4", "Keywords": "Sustained Hits 1, Crit (Mortal)"}
    gun = entry("Gun", profiles=[profile("Gun", "Ranged Weapons", **stats)])
    shared = [link(name, type="selectionEntryGroup") for name in ("Honours", "Guns")]
    hits = [link("Sustained Hits", type="rule")]
    index = CodexIndex(
        read_files(
            files(
                *(unit(f"Squad {n}", entryLinks=shared) for n in range(5)),
                unit("Tank", infoLinks=hits, rules=[named("Crit (2 Hits)")]),
                sharedRules=[named("Sustained Hits", description="More hits.")],
                sharedSelectionEntryGroups=[
                    named("Honours", selectionEntries=[entry("Medal", rules=[named("Brave")])]),
                    named("Guns", selectionEntries=[gun]),
                ],
            )
        ).game()
    )
    assert index.search("sustained hits 2")[0].name == "Sustained Hits"
    having = holders(index, "Sustained Hits 1")
    assert (having["Gun"], having["Squad 3"], having["Tank"]) == ("", "Gun", "")
    assert holders(index, "Brave") == {}
    assert holders(index, "Crit") == {"Tank": ""}


def test_a_homemade_game_may_have_a_codex_and_is_told_of_its_mistakes(pond):
    mission = "missions: [{name: Lily Pads, scoring: [{name: Hold, when: at-once, points: [1]%s}]}]"
    pond.write("codex.yaml", mission % "")
    assert CodexIndex(pond.install()).search("lily pads")[0].caption == "Mission"
    pond.write("codex.yaml", mission % ", objective: Pad")
    with pytest.raises(Refusal, match=r"codex\.yaml.* has no objective “Pad”\.$"):
        pond.install()
    pond.write("codex.yaml", "missions: [{name: Lily Pads, quotes: {Ponds: [Mud]}}]")
    with pytest.raises(Refusal, match=r"codex\.yaml.* no reference card “Ponds”"):
        pond.install()
