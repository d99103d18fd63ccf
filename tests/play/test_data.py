"""What Python tells the script."""

import re
from pathlib import Path

import lxml.html
import msgspec
import pytest
from msgspec.structs import replace

from listbuilder.cards.exports import export
from listbuilder.game.entries import Rule
from listbuilder.game.play import Play, play_of
from listbuilder.play import page, shapes
from listbuilder.play.notes import whose_turn
from listbuilder.play.words import words
from tests.exchange.helpers import essence, read
from tests.play.table import example, force


def data_of(roster, catalogue):
    html = lxml.html.fromstring(export(roster, catalogue, "html"))
    return msgspec.json.decode(html.get_element_by_id("play-data").text, type=shapes.PlayData)


def stats(card):
    return {figure.label: figure for figure in card.bars[0].figures}


def test_the_script_and_python_agree_on_shapes_and_words():
    declared = (Path(page.__file__).parent / "script" / "types.d.ts").read_text("utf-8")
    for shape in (shapes.LiveFigure, *shapes.PageShape.__subclasses__()):
        body = re.search(rf"interface {shape.__name__} \{{(.*?)\}}", declared, re.S)[1]
        assert tuple(re.findall(r"(\w+)\??: ", body)) == shape.__struct_encode_fields__
    assert set(re.findall(r'say\("(\w+)"', page.script())) <= set(words())
    assert [key for key in words() if not re.search(rf'"{key}"|\b{key}: ', page.script())] == []


@pytest.mark.parametrize("number", range(4))
def test_a_full_force_is_under_500_kb_and_reads_back(catalogue, number):
    roster = example(catalogue, "warcaster", number)
    content = export(roster, catalogue, "html")
    assert len(content) < 500_000
    padded = content.replace(b"<script", b"<script" + b" " * 500_000)
    assert essence(read(padded, catalogue)) == essence(roster)


def test_figures_for_each_amount_of_arc(catalogue):
    raptor = "{name: Strike Raptor, with: [Ace Cortex, Particle Cannon]}"
    (card,) = data_of(force(catalogue, raptor), catalogue).cards
    assert stats(card)["DEF"].by == [2, 3, 4, 5]
    assert stats(card)["SPD"].adds["Jump Jets"] == 3
    assert "card:Interdiction Protocol" not in stats(card)["DEF"].adds
    assert [rule.name for rule in card.rules if rule.optional] == ["Jump Jets"]


def test_what_depends_on_the_table_is_named_and_not_counted(catalogue):
    wolf = "{name: Dusk Wolf, with: [Neural Net Cortex]}"
    jack, team = data_of(force(catalogue, wolf, "Ranger Fire Team"), catalogue).cards
    assert (stats(jack)["DEF"].by, jack.uncounted) == ([3] * 4, ["Neural Net"])
    assert "card:Parabellum Chrysalis" not in team.attacks[0].pool[1].adds


def test_an_attachment_joins_the_squads_that_it_names(catalogue):
    units = ("Ranger Fire Team", "Dragoon Strike Team", "Warder", "The Quartermaster")
    data = data_of(force(catalogue, *units, "Ranger Outrider"), catalogue)
    joins = {unit.name: [data.units[n].name for n in unit.joins] for unit in data.units}
    assert (joins["Warder"], joins["The Quartermaster"]) == ([units[0]], list(units[:2]))


def test_the_dice_are_the_rulebooks(catalogue):
    action, power, _ = data_of(force(catalogue, "Hunter"), catalogue).dice
    assert (action.faces, power.faces) == ([0, 0, 0, 1, 1, 2], [0, 1, 1, 1, 1, 2])


def test_every_name_in_a_bundled_play_file_is_in_its_game(catalogue):
    folder = catalogue.published.folder_of("warcaster")
    text = "".join((folder / name).read_text("utf-8") for name in ("rules.yaml", "cyphers.yaml"))
    play = play_of(catalogue.game("warcaster").system)
    assert [name for name in play.rules if f"- name: {name}\n" not in text] == []


@pytest.mark.parametrize(
    ("rule", "whose"),
    [
        (Rule("", "In your Shooting phase, do this."), "mine"),
        (Rule("", "In your opponent’s Charge phase, do this."), "theirs"),
        (Rule("", "In your Shooting phase or the Fight phase, do this."), ""),
        (Rule("", "Until your Hero phase.", stats=(("", "Enemy Movement Phase"),)), "theirs"),
        (Rule("", "Until your Hero phase.", stats=(("", "Any Combat Phase"),)), ""),
    ],
)
def test_whose_turn_an_ability_is_for(rule, whose):
    assert whose_turn(rule) == whose


def test_a_game_with_no_play_data_has_damage_rounds_and_score(catalogue, monkeypatch):
    monkeypatch.setattr("listbuilder.play.data.play_of", lambda *_: Play())
    data = data_of(force(catalogue, "Coalition Weaver"), catalogue)
    assert [step.name for step in data.turns.mine] == ["Play the round"]
    assert (data.cards[0].models[0].boxes, len(data.score_rows)) == (["", ""], 1)


def test_a_list_too_long_to_play_gets_the_plain_page(catalogue):
    content = export(force(catalogue, "{name: Hunter, count: 999}"), catalogue, "html")
    assert b"<script" not in content and b"Sniper Rifle" in content


def test_the_page_has_notes_only_when_asked(catalogue):
    roster = replace(force(catalogue, "{name: Hunter, notes: Bait}"), notes="Feint")
    for asked in (False, True):
        content = export(roster, catalogue, "html", with_notes=asked)
        assert (b"Bait" in content, b"Feint" in content) == (asked, asked)


def test_a_warcasters_focus_is_held_against_its_arc(catalogue):
    cards = data_of(example(catalogue, "warmachine"), catalogue).cards
    (leader,) = (card for card in cards if card.icon == "leader")
    assert (leader.counter, leader.holds) == ("Focus or fury", int(stats(leader)["ARC"].text))
