import json

import pytest

from listbuilder.catalogue.battlescribe.ids import entry_id, group_id
from listbuilder.catalogue.battlescribe.reader import read_folder
from listbuilder.engine import wording
from listbuilder.errors import Cancelled, Refusal
from tests.battlescribe.data import (
    ARMY,
    Table,
    entry,
    files,
    limit,
    link,
    modifier,
    named,
    query,
    unit,
)
from tests.battlescribe.files import read_files

XML = """<?xml version="1.0" encoding="{encoding}"?>{doctype}
<catalogue xmlns="http://www.battlescribe.net/schema/catalogueSchema" id="{id}" name="{id}"
    gameSystemId="Skirmish" battleScribeVersion="{version}">
  <selectionEntries>
    <selectionEntry id="Scöut" name="Scöut" type="unit">
      <costs><cost typeId="pts" value="7.0"/></costs>
      <rules><rule id="Quick" name="Quick"><description>**Runs** far.</description></rule></rules>
    </selectionEntry>
  </selectionEntries>
</catalogue>"""


def xml(id="Blues", encoding="utf-8", doctype="", version="2.03"):
    return XML.format(id=id, encoding=encoding, doctype=doctype, version=version).encode(encoding)


def test_a_cells_text_is_found_behind_stray_elements():
    cell = b'<characteristic name="Effect"> <conditions/> Add 3. </characteristic>'
    profile = (
        b"<profiles><profile><characteristics>%b</characteristics></profile></profiles>" % cell
    )
    given = files() | {"b.cat": xml().replace(b"<rules>", profile + b"<rules>")}
    assert read_files(given).game().entry("Scöut").infos[0].profile.stats == (("Effect", "Add 3."),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_xml_and_json_give_the_same_entries(encoding):
    scout = entry("Scöut", "unit", 7, rules=[named("Quick", description="**Runs** far.")])
    from_json = read_files(files(scout)).game()
    from_xml = read_files(files() | {"reds.json": b"{}", "r.cat": xml("Reds", encoding)}).game()
    assert from_json.entry("Scöut").costs == (("pts", 7),)
    assert from_xml.entry("Scöut") == from_json.entry("Scöut")


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("Blues.cat", xml()[:-30], "Blues.cat could not be read"),
        ("Blues.cat", b"", "Blues.cat could not be read"),
        ("Blues.json", b'{"catalogue": {', "Blues.json could not be read"),
        ("Blues.cat", xml(version="1.15"), "Blues.cat is in BattleScribe’s format 1.15"),
        ("Blues.cat", xml(doctype='<!DOCTYPE a [<!ENTITY a "b">]>'), "Blues.cat declares"),
        ("Blues.cat", xml(encoding="utf-16", doctype="<!DOCTYPE a>"), "Blues.cat declares"),
        ("Blues.cat", b"<catalogue>" * 5000 + b"</catalogue>" * 5000, "Blues.cat is nested"),
        ("Blues.json", b'{"catalogue":' + b'{"a":[' * 5000, "Blues.json is nested"),
        ("Blues.cat", xml().replace(b"Skirmish", b"Other"), "Blues.cat belongs to another game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_catalogue_is_named_and_untouched_and_the_rest_work(tmp_path, name, content, said):
    for file, data in (files(unit("Trooper")) | {name: content}).items():
        (tmp_path / file).write_bytes(data)
    game = read_folder(tmp_path).game()
    [note] = wording.data_notes(game.system)
    assert note.startswith(said)
    assert [offer.entry.name for offer in game.units("Reds")] == ["Trooper"]
    assert (tmp_path / name).read_bytes() == content


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"old.gst": b'<gameSystem battleScribeVersion="1.14b"/>'}, "format 1.14b"),
        ({"Blues.cat": xml()}, "need their game system"),
        ({"package.json": b'{"name": "x"}'}, "no game data"),
    ],
)
def test_what_is_no_game_is_refused_with_the_reason(given, said):
    with pytest.raises(Refusal, match=said):
        read_files(given)


def test_the_version_follows_the_data():
    versions = [read_files(files(unit("A", points=n))).system.version for n in (1, 1, 2)]
    assert versions[0] == versions[1] != versions[2]
    assert versions[0].startswith("3-")


def test_reading_can_be_cancelled():
    def stop(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        read_files(files(), stop)


def test_copied_catalogues_that_share_ids_keep_their_own_entries():
    def catalogue(name, points):
        shared = {"sharedSelectionEntries": [unit("Tank", points=points)]}
        document = named(name, gameSystemId="Skirmish", entryLinks=[link("Tank")], **shared)
        return json.dumps({"catalogue": document}).encode()

    given = files() | {"reds.json": catalogue("Reds", 10), "blues.json": catalogue("Blues", 20)}
    game = read_files(given).game()
    tanks = [game.units(faction)[0] for faction in ("Reds", "Blues")]
    assert [tank.costs["pts"] for tank in tanks] == [10, 20]
    assert {entry_id(tank) for tank in tanks} == {"to Tank::Tank"}


def test_what_a_link_itself_holds_has_no_prefix():
    gear = named("Gear", selectionEntries=[entry("Rope")])
    scout = link("Scout", selectionEntryGroups=[gear])
    table = Table(entryLinks=[scout], sharedSelectionEntries=[unit("Scout", entry("Knife"))])
    knife, rope = table.game.units("Reds")[0].options
    assert (entry_id(knife), entry_id(rope), group_id(rope)) == ("to Scout::Knife", "Rope", "Gear")


def test_entries_that_require_each_other_end():
    needed = {"constraints": [limit("min", 1)]}
    shared = [
        entry(name, points=1, entryLinks=[link("Hen", **needed), link("Egg", **needed)])
        for name in ("Hen", "Egg")
    ]
    table = Table(unit("Farm", entryLinks=[link("Hen", **needed)]), sharedSelectionEntries=shared)
    table.add("Farm")
    assert table.assessment.totals == {"pts": 2}


@pytest.mark.parametrize("circle", [True, False])
def test_groups_that_link_without_end_are_cut_and_reported(circle):
    def after(n):
        if circle:
            return [link(f"G{other}") for other in range(60)]
        return [link(f"G{n + 1}", id=f"{n}{side}") for side in "ab"] if n < 59 else []

    groups = [named(f"G{n}", entryLinks=after(n)) for n in range(60)]
    table = Table(unit("Maze", entryLinks=[link("G0")]), sharedSelectionEntryGroups=groups)
    assert sum(1 for _ in table.game.units("Reds")[0].inside()) <= 20_001
    assert "link without end" in wording.data_notes(table.game.system)[0]


def test_info_groups_that_link_each_other_end():
    lore = named("Lore", rules=[named("Old")], infoLinks=[link("Lore")])
    table = Table(unit("Sage", infoLinks=[link("Lore")]), sharedInfoGroups=[lore])
    assert [rule.name for rule in table.built(table.add("Sage")).rules] == ["Old"]


@pytest.mark.parametrize(
    ("odd", "construct"),
    [
        ({"modifiers": [modifier("triangular", "pts", 1)]}, 'modifier type="triangular"'),
        ({"modifiers": [modifier("set", "pts", 1, query("near", 1))]}, 'condition type="near"'),
        ({"modifiers": [modifier("set", "pts", 1, affects="self.kin")]}, 'affects="self.kin"'),
        ({"constraints": [limit("max", 1, "galaxy")]}, 'scope="galaxy"'),
        ({"constraints": [limit("max", 1, field="weight")]}, 'field="weight"'),
        ({"constraints": [limit("max", 1, sideways=True)]}, 'sideways="…"'),
        ({"omens": [named("Comet")]}, "<omens>"),
        ({"sideways": True}, 'sideways="…"'),
        ({"subType": "pet"}, 'selectionEntry subType="pet"'),
        ({"costs": [{"typeId": "pts", "value": 1, "each": 5}]}, 'each="…"'),
        ({"modifierGroups": [{"type": "or"}]}, 'modifierGroup type="or"'),
        ({"modifiers": [modifier("set", "luckyNumber", 7)]}, 'modifier field="luckyNumber"'),
        (
            {"modifiers": [modifier("set", "pts", 1, query("atLeast", 1, of="pet"))]},
            'childId="pet"',
        ),
        ({"constraints": [limit("max", 1, conditions=[query("atLeast", 1)])]}, "<conditions>"),
        ({"entryLinks": [link("Gone")]}, "entryLink without a target"),
    ],
)
def test_what_is_not_evaluated_is_reported_on_install_and_on_lists_it_touches(odd, construct):
    table = Table(unit("Plain"), unit("Odd", **odd))
    assert wording.data_notes(table.game.system) == [
        f"{construct} is not evaluated. The data has it 1 time, in Odd."
    ]
    table.add("Plain")
    assert not (table.assessment.errors or table.assessment.unchecked)
    table.add("Odd")
    assert table.assessment.unchecked and not table.assessment.errors
    assert table.said == [f"Odd has a rule that was not checked ({construct}). Check it yourself."]


def test_an_unknown_word_in_a_text_is_reported_only_on_install():
    table = Table(unit("Odd", rules=[named("Lore", colour="red")]))
    table.add("Odd")
    assert wording.data_notes(table.game.system) == [
        'colour="…" is not evaluated. The data has it 1 time, in Lore.'
    ]
    assert table.said == []


@pytest.mark.parametrize("where", ["link", "force", "category"])
def test_an_unknown_attribute_touches_lists_from_wherever_it_stands(where):
    odd = {name: {"sideways": name == where} for name in ("link", "force", "category")}
    table = Table(
        entryLinks=[link("Odd", **odd["link"])],
        sharedSelectionEntries=[unit("Odd", tags=["Troops"])],
        categoryEntries=[named("Troops", **odd["category"])],
        system={"forceEntries": [ARMY | odd["force"]]},
    )
    table.add("Odd")
    assert [problem.text for problem in table.assessment.unchecked] == ['sideways="…"']


def test_an_unread_minimum_touches_the_lists_that_lack_its_entry():
    table = Table(unit("Odd", constraints=[limit("min", 1, "galaxy")]))
    assert not table.assessment.complete
