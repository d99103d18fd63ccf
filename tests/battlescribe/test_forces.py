"""Games that are built of regiments, detachments and teams."""

import json

from msgspec.structs import replace

from listbuilder.advice.completion import complete
from listbuilder.engine import actions, wording
from listbuilder.engine.judge import Judge
from listbuilder.faces.lists import catalogue_faces
from listbuilder.roster import edits
from tests.battlescribe.community import options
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

BAND = (0, 0)
CATEGORIES = [named(name) for name in ("Hero", "Foot", "Captain", "Follower", "Banner")]


def listing(*tags, **more):
    return [link(tag, id=f"lists {tag}") | more.get(tag, {}) for tag in tags]


def of_forces(type, value, of=None):
    return query(type, value, "roster", of, field="forces", id=f"{type} forces")


def is_a(tag, scope="self", type="instanceOf"):
    return query(type, 1, scope, tag)


def army(*units, band=None, links=(), **more):
    band = named("Band", hidden=True, categoryLinks=listing("Captain", "Hero", "Foot")) | (
        band or {}
    )
    band["constraints"] = [of_forces("min", 1), of_forces("max", 2)]
    shown = link("Band", modifiers=[modifier("set", "hidden", False)])
    top = ARMY | {"categoryLinks": listing("Banner"), "forceEntryLinks": [shown, *links]}
    system = {"forceEntries": [top, band], "categoryEntries": CATEGORIES} | more
    return Table(*units, system=system)


def on_offer(table, force):
    return [each.name for each in options(table.judge, table.roster, force) if not each.hidden]


def add_force(table, format, owner=(0,)):
    table.roster, path = actions.add_force(
        table.judge, table.roster, owner, faction="Reds", format=format
    )
    return path


def hero(name, follower):
    vacant = query("lessThan", 1, "force", "Captain")
    leads = modifier("set-primary", "category", "Captain", vacant, is_a("Band", "ancestor"))
    takes = modifier("add", "category", "Follower", is_a("Captain"))
    reach = {"scope": "force", "affects": f"self.entries.recursive.{follower}"}
    return unit(name, tags=["Hero"], modifiers=[leads | {"scope": "root-entry"}, takes | reach])


def follower(name):
    hide = modifier("set", "hidden", True, is_a("Follower", type="notInstanceOf"))
    return unit(name, tags=["Foot"], modifiers=[hide])


def test_a_linked_force_comes_with_a_new_list_and_counts_against_the_whole_list():
    table = army()
    assert [force.name for _, force in edits.forces(table.roster)] == ["Army", "Band"]
    assert table.said == []
    assert [each.name for each in table.game.formats("Reds")] == ["Army"]
    assert [each.name for each in table.judge.forces(table.roster) if not each.hidden] == ["Army"]
    add_force(table, "Band")
    add_force(table, "Band")
    assert set(table.said) == {"The list has 3 × Band; it may have at most 2."}


def test_a_force_offers_and_requires_only_what_its_categories_list():
    flag = entry("Flag", tags=["Banner"], constraints=[limit("min", 1, "force")])
    table = army(flag, unit("Pikes", tags=["Foot"]), unit("Stray"))
    assert on_offer(table, (0,)) == ["Flag", "Stray"]
    assert on_offer(table, (0, 1)) == ["Pikes", "Stray"]
    assert table.said == []
    assert "Pikes" in [face.name for face in catalogue_faces(table.game, "Reds")]
    table.add("Pikes")
    assert table.said == ["Army cannot take Pikes."]


def test_a_hidden_category_offers_nothing_until_it_is_shown():
    show = modifier("set", "hidden", False, query("atLeast", 1, "force", "Hero"))
    links = listing("Hero", "Foot", Foot={"hidden": True, "modifiers": [show]})
    units = unit("Earl", tags=["Hero"]), unit("Pikes", tags=["Foot"])
    table = army(*units, band={"categoryLinks": links})
    assert on_offer(table, BAND) == ["Earl"]
    table.add("Earl", BAND)
    assert on_offer(table, BAND) == ["Earl", "Pikes"]


def test_the_first_hero_leads_and_decides_who_may_follow():
    table = army(hero("Earl", "Pikes"), hero("Witch", "Cats"), follower("Pikes"), follower("Cats"))
    assert on_offer(table, BAND) == ["Earl", "Witch"]
    earl, witch = table.add("Earl", BAND), table.add("Witch", BAND)
    assert [table.built(path).heading for path in (earl, witch)] == ["Captain", "Hero"]
    assert on_offer(table, BAND) == ["Earl", "Witch", "Pikes"]
    table.add("Pikes", BAND)
    assert table.said == []
    table.roster = edits.remove(table.roster, earl)
    assert table.built(earl).heading == "Captain"
    assert table.said == ["Pikes needs Follower."]
    assert Judge(table.game).assess(table.roster) == table.assessment


def test_completing_a_list_finds_a_leader_and_fills_the_inner_force():
    links = listing("Captain", "Hero", "Foot", Captain={"constraints": [limit("min", 1, "force")]})
    pikes = follower("Pikes") | {"costs": [{"typeId": "pts", "value": 10}]}
    table = army(hero("Earl", "Pikes"), pikes, band={"categoryLinks": links})
    done = complete(table.judge, replace(table.roster, limit=30)).roster
    assert [pick.name for pick in edits.at(done, BAND).picks] == ["Earl", "Pikes", "Pikes", "Pikes"]


def test_completing_a_list_starts_another_regiment_when_one_is_full():
    caps = {
        "Captain": {"constraints": [limit("min", 1, "force")]},
        "Foot": {"constraints": [limit("max", 2, "force")]},
    }
    priced = {"costs": [{"typeId": "pts", "value": 10}]}
    links = listing("Captain", "Foot", **caps)
    table = army(hero("Earl", "Pikes"), follower("Pikes") | priced, band={"categoryLinks": links})
    table.game.system = replace(table.game.system, topics={"advice": '{"regiments": ["Band"]}'})
    done = complete(table.judge, replace(table.roster, limit=40)).roster
    bands = [[pick.name for pick in band.picks] for band in done.picks[0].picks]
    assert bands == [["Earl", "Pikes", "Pikes"]] * 2


def test_a_force_for_hire_has_a_price_and_knows_who_hires_it():
    def for_hire(name, *conditions):
        costs, show = (
            [{"typeId": "pts", "value": 320}],
            modifier("set", "hidden", False, *conditions),
        )
        return named(name, hidden=True, costs=costs, modifiers=[show])

    shared = [
        for_hire("Giants", is_a("Reds", "parent"), is_a("Hirelings", "primary-catalogue")),
        for_hire("Trolls", is_a("Hirelings", "parent")),
    ]
    table = army(links=[link("Giants"), link("Trolls")], sharedForceEntries=shared)

    def hireable(faction):
        return [c.name for c in table.judge.forces(table.roster, (0,), faction) if not c.hidden]

    assert (hireable("Reds"), hireable("Hirelings")) == (["Band"], ["Band", "Giants"])
    add_force(table, "Giants")
    assert table.assessment.totals == {"pts": 320}


def test_a_unit_sees_the_forces_around_its_own():
    cheaper = modifier("set", "pts", 5, is_a("Army", "ancestor"))
    pikes = unit("Pikes", points=9, tags=["Foot"], modifiers=[cheaper])
    few = limit("max", 1, "Army", includeChildForces=True)
    table = army(pikes | {"constraints": [few]})
    table.add("Pikes", BAND)
    table.add("Pikes", add_force(table, "Band"))
    assert table.assessment.totals == {"pts": 10}
    assert {error.have for error in table.assessment.errors} == {2}


def test_meters_show_the_total_and_the_slots_of_one_force():
    links = listing("Foot", Foot={"constraints": [limit("max", 3, "force")]})
    table = army(unit("Pikes", points=9, tags=["Foot"]), band={"categoryLinks": links})
    table.add("Pikes", BAND)
    second = add_force(table, "Band")

    def read(force):
        return [f"{m.label} {wording.meter_reading(m)}" for m in table.assessment.meters_at(force)]

    assert (read(BAND), read(second)) == (["Points 9", "Foot 1 / 3"], ["Points 9", "Foot 0 / 3"])


def test_a_share_of_the_points_has_a_meter_and_a_plain_sentence():
    quarter = limit("min", 25, "force", field="limit::pts", percentValue=True)
    force = ARMY | {"categoryLinks": listing("Core", Core={"constraints": [quarter]})}
    table = Table(system={"forceEntries": [force], "categoryEntries": [named("Core")]})
    table.roster = replace(table.roster, limit=2000)
    assert table.said == ["The list has 0 pts in Core; it needs at least 500."]
    assert wording.meter_reading(table.assessment.meters[-1]) == "0 / 500+"


def test_a_faction_starts_with_its_own_force_and_the_games_go_by_their_index():
    general = [ARMY, named(" Latest", sortIndex=1)]
    game = read_files(files(system={"forceEntries": general}, forceEntries=[named("Team")])).game()
    assert [each.name for each in game.formats("Reds")] == ["Team", "Latest", "Army"]


def test_of_several_games_the_last_edition_is_read_and_the_other_named_once():
    given = files(unit("Scout"), system={"name": "Skirmish (2021)"})
    later = {
        "later.json": {"gameSystem": named("Skirmish (2024)", forceEntries=[ARMY])},
        "blues.json": {"catalogue": named("Blues", gameSystemId="Skirmish (2024)")},
    }
    system = read_files(given | {k: json.dumps(v).encode() for k, v in later.items()}).system
    assert [each.name for each in system.factions] == ["Blues"]
    assert wording.data_notes(system) == [
        "Skirmish (2021) is among these files too. To install it, choose its file game.json."
    ]
