"""Units as they stand on the table: all their models, and any leader with them."""

from dataclasses import dataclass

from listbuilder.dice.army import fighting_group, join, models_in_list, rules_of_army
from listbuilder.dice.blanks import weapon_blanks
from listbuilder.dice.fighters import ArmyRules, Fighter, fighters
from listbuilder.dice.model import DiceModel
from listbuilder.dice.targets import typed_target
from listbuilder.engine.attachments import attached_units
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built
from listbuilder.game.names import name_key
from listbuilder.game.system import FORCE
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster


@dataclass(eq=False)
class FightingUnit:
    name: str
    models: list[Fighter]
    """In the order in which they fall: the most numerous first, and leaders last."""

    @property
    def size(self) -> int:
        return sum(model.heads for model in self.models)

    def equipment(self) -> list[str]:
        """The names of its weapons, which tell it from another of its name."""
        return list(dict.fromkeys(each.name for model in self.models for each in model.weapons))

    def may_be_armed(self) -> bool:
        """False only if the data says that it has no weapon, as of a piece of terrain."""
        return not self.models or any(m.weapons or weapon_blanks(m) for m in self.models)

    def likeness(self) -> object:
        """Equal for two units of one list whose odds are the same."""
        return self.name, *(
            (
                model.name,
                model.heads,
                *model.stats.values(),
                *(rule.name for rule in (*model.rules, *model.army.rules)),
                *((each.name, each.count, *each.stats.values()) for each in model.weapons),
            )
            for model in self.models
        )


def lone_unit(model: Fighter) -> FightingUnit:
    """A unit of one kind of model, such as a typed target."""
    return FightingUnit(model.name, [model])


def built_unit(*units: Built) -> FightingUnit:
    """A unit and then its leaders, without the rules of a list."""
    models = [model for unit in units for model in join(fighters(unit), unit, units)]
    return _named(list(units), models)


def unit_in_list(judge: Judge, roster: Roster, path: PickPath, first: str = "") -> FightingUnit:
    """With the rules that its list lends it. A model that is named as `first` falls first."""
    paths = fighting_group(judge, roster, path)
    units = [judge.built(roster, each) for each in paths]
    models = [model for each in paths for model in models_in_list(judge, roster, each)]
    if name_key(first) not in (name_key(unit.name) for unit in units):
        models.sort(key=lambda model: name_key(model.name) != name_key(first))
    return _named(units, models)


def units_of_list(judge: Judge, roster: Roster) -> list[FightingUnit]:
    """A leader and its unit come once. Each has its army's rules, but not its friends'."""
    leaders = {each.unit: each.leaders for each in attached_units(judge, roster)}
    leading = {path for paths in leaders.values() for path in paths}
    found = []
    armies: dict[PickPath, ArmyRules] = {}
    for path, _ in edits.units(roster):
        entry = judge.built(roster, path).entry
        if path in leading or not entry or entry.kind == "upgrade":
            continue
        if judge.game.section(entry) != FORCE:
            continue
        paths = (path, *leaders.get(path, ()))
        unit = built_unit(*(judge.built(roster, each) for each in paths))
        if path[:-1] not in armies:
            armies[path[:-1]] = ArmyRules(rules_of_army(judge, roster, path))
        for model in unit.models:
            model.army = armies[path[:-1]]
        found.append(unit)
    return found


def typical_units(dice: DiceModel) -> list[FightingUnit]:
    """The stand-ins for an unknown opponent that the words of the dice give."""
    units = []
    for name, each in dice.words.typical_targets.items():
        model = typed_target(dice, each.stats)
        said = tr("The target is a stand-in with {stats} and no rules.", stats=model.name)
        model.name, model.assumed = term(name), (said,)
        model.tags, model.base = frozenset(each.tags), each.base
        model.models = model.heads = each.models
        units.append(lone_unit(model))
    return units


def _named(units: list[Built], models: list[Fighter]) -> FightingUnit:
    name = " + ".join(unit.pick.nickname or unit.name for unit in units)
    return FightingUnit(name, [model for model in models if model.heads])
