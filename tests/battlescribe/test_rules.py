import pytest
from msgspec.structs import replace

from listbuilder.engine import actions, wording
from listbuilder.roster import edits
from tests.battlescribe.community import option
from tests.battlescribe.data import (
    ARMY,
    DEEP,
    ONE,
    Table,
    choice_of,
    entry,
    limit,
    link,
    modifier,
    named,
    profile,
    query,
    unit,
)


def with_doctrines(*units, **doctrines):
    options = [entry(name, modifiers=doctrines.get(name, [])) for name in ("Siege", "Raid")]
    categories = [named(name) for name in ("Configuration", "Sapper", "Elite")]
    return Table(choice_of("Doctrine", *options), *units, categoryEntries=categories)


def test_a_new_list_holds_its_decisions_unmade_and_a_size_sets_its_limit():
    sizes = choice_of("Size", entry("Small (500 Point limit)"), entry("Large (900 Point limit)"))
    table = Table(sizes, unit("Giant", points=600), categoryEntries=[named("Configuration")])
    assert table.judge.setup(table.roster) == ((0, 0),)
    assert table.said == ["Size is still to be chosen."]
    table.add("Small (500 Point limit)", (0, 0))
    table.add("Giant")
    assert table.said == ["The list has 600 pts; it may have at most 500."]
    assert [wording.meter_reading(meter) for meter in table.assessment.meters] == ["600 / 500"]
    table.roster = replace(table.roster, limit=600)
    assert table.said == []


def test_a_unit_that_a_later_choice_hides_stays_and_the_error_names_that_choice():
    hide = modifier("set", "hidden", True, query("atLeast", 1, "force", "Raid", **DEEP))
    table = with_doctrines(unit("Ram", points=5, modifiers=[hide]))
    ram = table.add("Ram")
    table.add("Raid", (0, 0))
    assert table.said == ["Ram is ruled out by Raid."]
    assert (table.assessment.errors[0].path, table.assessment.totals) == (ram, {"pts": 5})


def test_an_option_in_a_hidden_group_names_the_choice_that_it_needs():
    show = modifier("set", "hidden", False, query("atLeast", 1, "force", "Siege", **DEEP))
    tools = named("Tools", hidden=True, modifiers=[show], selectionEntries=[entry("Ladder")])
    table = with_doctrines(unit("Crew", selectionEntryGroups=[tools]))
    siege = table.add("Siege", (0, 0))
    table.add("Ladder", table.add("Crew"))
    assert table.said == []
    table.roster = edits.remove(table.roster, siege)
    table.add("Raid", (0, 0))
    assert table.said == ["Ladder needs Siege."]


def test_a_limit_of_nought_names_the_choices_that_made_it_or_would_raise_it():
    def chosen(name):
        return query("atLeast", 1, "force", name, **DEEP)

    raised = [modifier("set", "max 0 force", 1, chosen(name)) for name in ("Siege", "Raid")]
    lowered = [modifier("set", "max 1 force", 0, chosen("Raid"))]
    table = with_doctrines(
        unit("Spy", constraints=[limit("max", 0, "force")], modifiers=raised),
        unit("Ram", constraints=[limit("max", 1, "force")], modifiers=lowered),
    )
    table.add("Spy"), table.add("Ram")
    assert table.said[1:] == [
        "The list has 1 × Spy; it may have none. It takes Siege or Raid to change that."
    ]
    table.add("Raid", (0, 0))
    assert table.said == ["The list has 1 × Ram; it may have none. That is because of Raid."]


def test_a_child_force_gets_what_the_list_needs_once_and_is_named_in_its_problems():
    wing = named("Wing", constraints=[limit("min", 1, field="forces")])
    here = modifier("set", "hidden", True, query("notInstanceOf", 1, "force", "Wing"))
    table = Table(
        unit("Ace", constraints=[limit("min", 1, "roster"), limit("max", 1)], modifiers=[here]),
        system={"forceEntries": [ARMY | {"forceEntries": [wing]}]},
    )
    assert ([pick.name for _, pick in edits.units(table.roster)], table.said) == (["Ace"], [])
    table.add("Ace", (0, 0))
    assert table.said == ["Wing has 2 × Ace; it may have at most 1."]


def test_a_category_with_a_maximum_of_nought_is_no_error_until_one_is_added():
    banned = link("Hero", constraints=[limit("max", 0, "force")])
    system = {
        "forceEntries": [ARMY | {"categoryLinks": [banned]}],
        "categoryEntries": [named("Hero")],
    }
    table = Table(unit("Champion", tags=["Hero"]), system=system)
    assert table.said == []
    table.add("Champion")
    assert table.said == ["The list has 1 Hero; it may have none."]
    table.add("Champion")
    assert table.said == ["The list has 2 Heroes; it may have none."]


@pytest.mark.parametrize("scope", ["self", "unit", "Knight"])
def test_what_a_unit_must_spend_on_itself_matters_only_once_it_is_taken(scope):
    table = Table(unit("Knight", points=5, constraints=[limit("min", 10, scope, field="pts")]))
    assert table.said == []
    table.add("Knight")
    assert table.said == ["Knight has 5 pts; it needs at least 10."]


def test_ten_five_point_models_in_a_child_force_cost_fifty():
    system = {"forceEntries": [ARMY | {"forceEntries": [named("Wing")]}]}
    table = Table(unit("Squad", entry("Trooper", "model", 5)), system=system)
    [wing] = table.judge.forces(table.roster, (0,))
    table.roster, path = actions.add_force(
        table.judge, table.roster, (0,), faction="Reds", format=wing.offer.entry.id
    )
    table.add("Trooper", table.add("Squad", path), 10)
    assert table.assessment.totals == {"pts": 50}
    assert table.judge.forces(table.roster, (0,))[0].paths == (path,)


def test_a_chosen_weapon_that_leaves_the_data_is_kept_and_flagged():
    before = Table(unit("Scout", entry("Bow")))
    before.add("Bow", before.add("Scout"))
    after = Table(unit("Scout"))
    after.roster = before.roster
    assert after.said == ["“Bow” is not in this game’s data. It stays in the list."]
    assert after.parts((0, 0)) == {"Bow": 1}


def test_profiles_of_one_name_and_in_any_order_are_all_kept():
    profiles = [profile("Lance", "Melee", S="5"), profile("Lance", "Ranged", S="3")]
    table = Table(unit("Rider", profiles=[*profiles, profile("Rider", "Unit", T="4")]))
    found = [(each.name, each.kind) for each in table.built(table.add("Rider")).profiles]
    assert found == [("Lance", "Melee"), ("Lance", "Ranged"), ("Rider", "Unit")]


def test_three_special_weapons_leave_the_other_seven_their_own():
    def model(name, weapon):
        return entry(name, "model", selectionEntries=[entry(weapon, constraints=ONE)])

    table = Table(unit("Squad", model("Trooper", "Rifle"), model("Gunner", "Flamer")))
    squad = table.add("Squad")
    assert table.parts(table.add("Trooper", squad, 7)) == {"Rifle": 1}
    table.add("Gunner", squad, 3)
    carried = {part.name: copies for part, copies in table.built(squad).everything()}
    assert (carried["Rifle"], carried["Flamer"]) == (7, 3)


def test_defaults_fill_groups_with_the_rank_and_file_and_keep_customary_wargear():
    models = [
        entry("Gunner", "model", constraints=[limit("max", 1)]),
        entry("Trooper", "model", constraints=[limit("max", 9)]),
        entry("Sergeant", "model", constraints=ONE),
    ]
    squad = named("Models", selectionEntries=models, constraints=[limit("min", 5)])
    lifted = {"constraints": [limit("min", 1)], "modifiers": [modifier("set", "min 1 parent", 0)]}
    gear = [entry("Flag", defaultAmount=2), entry("Drum", **lifted), entry("Horn")]
    table = Table(unit("Squad", *gear, selectionEntryGroups=[squad]))
    path = table.add("Squad")
    assert table.parts(path) == {"Flag": 2, "Drum": 1, "Sergeant": 1, "Trooper": 4}
    assert table.said == []
    table.roster = edits.remove(
        table.roster, *option(table.judge, table.roster, "Drum", path).paths
    )
    table.roster = edits.set_count(
        table.roster, option(table.judge, table.roster, "Trooper", path).paths[0], 3
    )
    assert table.said == ["Squad has 4 models under “Models”; it needs at least 5."]


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("3+", [("decrement", 2, {}), ("floor", 2, {})], "2+"),
        ("0", [("decrement", 1, {})], "-1"),
        ('12"', [("multiply", 2, {}), ("ceil", 18, {})], '18"'),
        ("9", [("divide", 2, {})], "4.5"),
        ("D6+1", [("increment", 2, {"position": -1})], "D6+3"),
        (
            "D6",
            [
                ("append", "+0", {"join": ""}),
                ("replace", "", {"arg": "+0"}),
                ("increment", 1, {"position": -1}),
            ],
            "D6+1",
        ),
        ("-", [("append", "Heavy", {"join": ", "})], "Heavy"),
        ("Rapid", [("prepend", "Heavy", {"join": ", "})], "Heavy, Rapid"),
    ],
)
def test_a_relic_changes_its_bearers_weapons_and_no_others(before, changes, after):
    aim = {"scope": "model", "affects": "self.entries.recursive.profiles.Melee"}
    modifiers = [modifier(type, "D", value, **aim, **more) for type, value, more in changes]
    relic = entry("Relic", modifiers=[*modifiers, modifier("append", "annotation", "Relic", **aim)])
    both = [profile("Axe", kind, D=before) for kind in ("Melee", "Ranged")]
    warrior = entry("Warrior", "model", selectionEntries=[entry("Axe", profiles=both), relic])
    table = Table(unit("Band", warrior))
    band = table.add("Band")
    bearer, other = table.add("Warrior", band), table.add("Warrior", band)
    axes = table.add("Axe", bearer), table.add("Axe", other)
    table.add("Relic", bearer)
    found = [(p.name, p.stats[0][1]) for axe in axes for p in table.built(axe).profiles]
    assert found == [("Axe (Relic)", after), *[("Axe", before)] * 3]


def test_an_upgrade_of_a_weapon_means_the_weapon_by_its_scope():
    unfit = modifier("set", "hidden", True, query("notInstanceOf", 1, "upgrade", "Rifle"))
    longer = modifier("increment", "R", 6, scope="upgrade", affects="profiles.Ranged")
    sight = entry("Sight", modifiers=[unfit, longer])
    rifle = entry("Rifle", selectionEntries=[sight], profiles=[profile("Rifle", "Ranged", R="24")])
    table = Table(unit("Sniper", rifle))
    weapon = table.add("Rifle", table.add("Sniper"))
    table.add("Sight", weapon)
    assert (table.said, table.built(weapon).profiles[0].stats) == ([], (("R", "30"),))


def test_what_the_force_needs_is_spread_over_its_new_units():
    badge = entry("Badge", constraints=[limit("min", 2, "force", **DEEP), limit("max", 1)])
    table = Table(unit("Hound", badge))
    assert [table.parts(table.add("Hound")) for _ in range(3)] == [{"Badge": 1}, {"Badge": 1}, {}]
    assert table.said == []


def test_what_is_written_on_a_group_is_about_its_members():
    tougher = modifier("increment", "T", 1, scope="unit", affects="entries.profiles.Unit")
    pack = named(
        "Pack",
        selectionEntries=[entry("Wolf", "model"), entry("Alpha", "model")],
        profiles=[profile("Wolf", "Unit", T="4")],
        modifiers=[tougher, modifier("add", "category", "Beast")],
    )
    table = Table(unit("Wolves", selectionEntryGroups=[pack]), categoryEntries=[named("Beast")])
    wolves = table.add("Wolves")
    table.add("Wolf", wolves), table.add("Alpha", wolves)
    found = [(p.profiles[0].stats, p.entry.keywords) for p in table.built(wolves).parts]
    assert found == [((("T", "5"),), ("Beast",))] * 2


def test_a_hidden_keyword_shows_while_its_condition_holds():
    shown = modifier("set", "hidden", False, query("atLeast", 1, "force", "Priest"))
    blessed = named("Blessed", hidden=True, modifiers=[shown])
    table = Table(unit("Monks", tags=["Blessed"]), unit("Priest"), categoryEntries=[blessed])
    monks = table.add("Monks")
    assert table.built(monks).entry.keywords == ()
    table.add("Priest")
    assert table.built(monks).entry.keywords == ("Blessed",)


def test_a_doctrine_gives_a_keyword_to_other_units_and_takes_it_back():
    grant = modifier("add", "category", "Elite", scope="force", affects="self.entries.Sapper")
    dearer = modifier("increment", "pts", 5, query("instanceOf", 1, "self", "Elite"))
    units = unit("Miners", tags=["Sapper"], modifiers=[dearer]), unit("Archers", modifiers=[dearer])
    table = with_doctrines(*units, Siege=[grant])
    miners, _, siege = table.add("Miners"), table.add("Archers"), table.add("Siege", (0, 0))
    assert table.built(miners).entry.keywords == ("Sapper", "Elite")
    assert table.assessment.totals == {"pts": 5}
    table.roster = edits.remove(table.roster, siege)
    assert table.assessment.totals == {"pts": 0}


def test_copies_after_the_second_cost_more():
    earlier = [query("before", 1, "self", "any"), query("instanceOf", 1, "self", "Tank")]
    third = modifier("increment", "pts", 15)
    third["localConditionGroups"] = [query("atLeast", 2, conditions=earlier, **DEEP)]
    table = Table(unit("Tank", points=100, modifiers=[third]), unit("Jeep"))
    paths = [table.add(name) for name in ("Jeep", "Tank", "Tank", "Tank", "Tank")]
    assert [table.built(path).costs["pts"] for path in paths[1:]] == [100, 100, 115, 115]
    table.roster = edits.remove(table.roster, paths[1], paths[2])
    assert table.assessment.totals == {"pts": 200}
    assert option(table.judge, table.roster, "Tank").costs == {"pts": 115}


def test_a_condition_on_each_unit_sees_a_force_that_is_added():
    allied = [query("atLeast", 1, "roster", "Allies", field="forces")]
    dearer = modifier("increment", "pts", 50)
    dearer["localConditionGroups"] = [query("atLeast", 1, "force", conditions=allied)]
    forces = {"forceEntries": [ARMY, named("Allies")]}
    table = Table(unit("Tank", points=100, modifiers=[dearer]), system=forces)
    table.add("Tank")
    assert table.assessment.totals == {"pts": 100}
    table.roster, _ = actions.add_force(
        table.judge, table.roster, (), faction="Reds", format="Allies"
    )
    assert table.assessment.totals == {"pts": 150}


def test_a_count_group_and_the_authors_messages():
    others = [query("atLeast", 1, "force", name) for name in "ABC"]
    crowded = {"conditionGroups": [{"type": "count", "min": 2, "conditions": others}]}
    notes = [
        modifier("add", "error", "{this} needs **room**.", **crowded),
        modifier("add", "warning", "Ask your opponent."),
    ]
    table = Table(unit("Diva", modifiers=notes), *map(unit, "ABC"))
    table.add("Diva"), table.add("A"), table.add("A")
    assert (table.said, not table.assessment.errors) == (["Diva: Ask your opponent."], True)
    table.add("C")
    assert (table.said[0], not table.assessment.errors) == ("Diva needs room.", False)


def test_a_share_of_the_agreed_limit():
    quarter = limit("max", 25, "roster", field="limit::pts", percentValue=True)
    table = Table(unit("Wizard", points=30, constraints=[quarter]))
    table.add("Wizard")
    assert table.said == []
    table.roster = replace(table.roster, limit=100)
    assert table.said == ["The list has 30 pts in Wizard; it may have at most 25."]


def test_leaders_are_attached_to_the_units_that_take_them():
    may_lead = [query("instanceOf", 1, "self", "Guard")]
    leading = named("Leading", min=1, max=1, scope="force", childId="unit", conditions=may_lead)
    one_leader = limit("max", 1, "self", field="associations")
    table = Table(
        unit("Captain", associations=[leading]),
        unit("Guard", constraints=[one_leader]),
        unit("Mob"),
    )
    first = table.add("Captain")
    assert table.said == ["Captain has nothing to be attached to."]
    _, guard = table.add("Mob"), table.add("Guard")
    [tie] = table.judge.ties(table.roster, first)
    assert (tie.candidates, tie.chosen) == ((guard,), ())
    assert (table.said, not table.assessment.errors) == (
        ["Captain is not attached to anything yet."],
        True,
    )
    table.roster = actions.tie(table.roster, first, tie.kind, [guard])
    assert (table.judge.ties(table.roster, first)[0].chosen, table.said) == ((guard,), [])
    second = table.add("Captain")
    table.roster = actions.tie(table.roster, second, tie.kind, [guard])
    assert table.said == ["Guard has 2 attached; it may have at most 1."]
    table.roster = edits.remove(table.roster, guard, second)
    assert table.said == ["Captain is attached to something that is gone or cannot take it."]
