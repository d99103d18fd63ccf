"""A list's forces and units as rows: each force a group, each leader with his unit."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from listbuilder.engine.army_rules import army_rules
from listbuilder.engine.attachments import passengers
from listbuilder.engine.force_groups import ForceGroup, force_groups, total_drops
from listbuilder.engine.results import Built
from listbuilder.engine.unit_sizes import model_count
from listbuilder.faces import captions, gear
from listbuilder.game.logic import TieKind
from listbuilder.gui.document import Document
from listbuilder.gui.editor.force_menus import NewForce, usual_forces
from listbuilder.gui.editor.loadout_rows import rule_names
from listbuilder.gui.rows.row import Bracket, Row
from listbuilder.language import term, tr, trn
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, PickPath

MORE_FORCES = "more forces"


class _Captions(NamedTuple):
    unit: Built
    """What they were written for."""
    own: str
    equipment: str
    price: str
    pips: tuple[int, int]
    ties_apart: list[TieKind]
    """The kinds of tie that it may have to units that it does not stand with."""


class ForceRows:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._game = document.game
        self._captions: dict[PickPath, _Captions] = {}
        self._usual: tuple[object, list[NewForce] | None] = None, None
        self._units: dict[PickPath, Built] = {}
        self._faulty: set[PickPath] = set()
        self._riding: dict[PickPath, str] = {}

    def rows(self, units: dict[PickPath, Built], faulty: set[PickPath]) -> list[Row]:
        """`units` are those to list, which leaves out the cards of a deck."""
        judge, roster = self._document.judge, self._document.roster
        self._units, self._faulty, self._riding = units, faulty, dict(self._transport_notes())
        self._write_captions()
        groups = force_groups(judge, roster)
        rows: list[Row] = []
        for group in groups:
            if len(groups) > 1:
                rows.append(self._force_row(group, total_drops(groups)))
            rows += self._setup_rows(group, is_alone=len(groups) == 1)
            rows += self._unit_rows(group)
        if len(groups) == 1 and not any(path in units for path in groups[0].units):
            rows += [
                Row(tr("No units yet"), "heading"),
                Row(tr("Double-click one in the catalogue, or drag it here."), dim=True),
            ]
        return [*rows, *self._new_force_rows()]

    def _force_row(self, group: ForceGroup, drops: int | None) -> Row:
        game, roster = self._document.game, self._document.roster
        faction_id = edits.at(roster, group.path).faction
        faction, is_main = game.faction(faction_id), group.path == MAIN_FORCE
        drops = drops if is_main else group.drops
        is_allied = faction_id != roster.faction
        figures = (
            trn("{n} drop", "{n} drops", drops) if drops else "",
            "" if is_main and drops else captions.price(game, None, group.costs),
        )
        return Row(
            term(group.name),
            "group",
            group.path,
            aside=(faction.name if faction else faction_id) if is_allied else "",
            detail=self._rules_of(group.path),
            trail=" · ".join(filter(None, figures)),
            control="button",
            alarm=group.path in self._faulty,
            hint=tr("Select it, and the units that you add will join it."),
        )

    def _rules_of(self, force: PickPath) -> str:
        if not self._document.game.system.quotes_core_rules or len(force) > 1:
            return ""
        found = army_rules(self._document.judge, self._document.roster)
        return " · ".join(name for path, b in found if path == force for name in rule_names(b))

    def _setup_rows(self, group: ForceGroup, *, is_alone: bool) -> Iterator[Row]:
        """One line for each decision, with its answer at the right."""
        if is_alone and (rules := self._rules_of(group.path)):
            yield Row(tr("Army rules"), "setting", group.path, trail=rules, hint=rules)
        for path in group.setup:
            pick = self._units[path]
            answers = ", ".join(part.name for part in pick.parts)
            is_open = bool(pick.entry and pick.entry.children) and not answers
            price = captions.price(self._document.game, None, pick.costs)
            yield Row(
                pick.name,
                "setting",
                path,
                trail=tr("Choose…") if is_open else " · ".join(filter(None, (answers, price))),
                dim=is_open,
                alarm=path in self._faulty,
                hint=answers,
            )

    def _unit_rows(self, group: ForceGroup) -> Iterator[Row]:
        """A force inside another is short, so there a unit's heading stands beside its name."""
        game, units, is_inner = self._document.game, self._units, len(group.path) > 1
        listed = (squad for squad in group.squads if squad[-1] in units)
        for tag, alike in groupby(listed, key=lambda squad: units[squad[-1]].heading):
            squads, heading = list(alike), captions.heading(game, tag)
            if not is_inner:
                number = sum(units[squad[-1]].pick.count for squad in squads)
                yield Row(heading, "heading", trail=str(number))
            for squad in squads:
                together = self._together(squad) if len(squad) > 1 else ""
                for path in squad:
                    yield self._unit_row(path, squad, together, heading if is_inner else "")

    def _unit_row(
        self, path: PickPath, squad: tuple[PickPath, ...], together: str, heading: str
    ) -> Row:
        game, unit, faulty = self._document.game, self._units[path], path in self._faulty
        pick, said = unit.pick, self._captions[path]
        ties = " · ".join(self._tie_captions(path, said.ties_apart)) if said.ties_apart else ""
        bracket: Bracket = ""
        hint = tr("It has a problem.") if faulty else ""
        if len(squad) > 1:
            bracket = "first" if path == squad[0] else "last" if path == squad[-1] else "middle"
            hint = f"{together} {hint}".strip()
        asides = (self._riding.get(path), said.own, ties if said.equipment else "", heading)
        return Row(
            pick.nickname or unit.name,
            "unit",
            path,
            lead=f"{pick.count}×" if pick.count > 1 or game.system.stacks_units else "",
            aside=" · ".join(filter(None, asides)),
            detail=said.equipment or ties,
            trail=said.price,
            pips=said.pips,
            control="remove",
            number=pick.count,
            alarm=faulty,
            bracket=bracket,
            hint=hint,
        )

    def _write_captions(self) -> None:
        """A unit that is as it was keeps its own, wherever it now stands."""
        earlier = self._captions.values() if self._game is self._document.game else ()
        known = {id(said.unit.pick): said for said in earlier}
        self._game, self._captions = self._document.game, {}
        for path, unit in self._units.items():
            said = known.get(id(unit.pick))
            self._captions[path] = said if said and said.unit == unit else self._caption(unit)

    def _caption(self, unit: Built) -> _Captions:
        game, pick = self._document.game, unit.pick
        own = unit.name if pick.nickname else captions.labels(game, unit.entry)
        if game.system.linked_options and (models := model_count(unit)) > 1:
            own = " · ".join(filter(None, (own, trn("{n} model", "{n} models", models))))
        price = captions.unit_price(game, unit, pick.count)
        equipment = _gear(unit) if game.system.linked_options else captions.equipment(unit)
        kinds = unit.entry.tie_kinds if unit.entry and captions.may_be_tied(unit) else ()
        apart = [each for each in kinds if not (each.unites or each.advisory)]
        return _Captions(unit, own, equipment, price, captions.spent_pips(unit), apart)

    def _together(self, squad: tuple[PickPath, ...]) -> str:
        *leaders, unit = (self._units[path].pick.title for path in squad)
        return tr("{unit} is led by {leaders}.", unit=unit, leaders=", ".join(leaders))

    def _transport_notes(self) -> Iterator[tuple[PickPath, str]]:
        roster = self._document.roster
        for transport, carried in passengers(self._document.judge, roster).items():
            names = ", ".join(edits.at(roster, path).title for path in carried)
            yield transport, tr("carries {units}", units=names)
            inside = tr("in {transport}", transport=edits.at(roster, transport).title)
            yield from ((path, inside) for path in carried)

    def _tie_captions(self, path: PickPath, apart: list[TieKind]) -> Iterator[str]:
        """Names the units that it belongs with but stands apart from, such as its caster."""
        judge, roster = self._document.judge, self._document.roster
        for tie in judge.ties(roster, path):
            names = ", ".join(edits.at(roster, other).title for other in tie.chosen)
            if names and tie.kind in apart:
                yield tr("{tie}: {names}", tie=term(tie.kind.name), names=names)

    def _new_force_rows(self) -> Iterator[Row]:
        document = self._document
        army = document.game, document.roster.faction, document.roster.format
        if self._usual[0] != army:
            self._usual = army, usual_forces(document)
        if (forces := self._usual[1]) is not None:
            for force in forces:
                yield Row(tr("+ Add {force}", force=force.name), "link", force)
            text = tr("+ Add another force…") if forces else tr("+ Add a force…")
            yield Row(text, "link", MORE_FORCES)


def _gear(unit: Built) -> str:
    """What was chosen and what fewest models carry come first: they tell it from its namesakes."""
    carried = [(part, number) for part, number in _carried(unit, 1) if part.name != unit.name]
    chosen = {part.name for part, _ in carried if part.slot or not part.profiles}
    counted = sorted(
        gear.by_name(carried).items(), key=lambda each: (each[0] not in chosen, each[1])
    )
    return " · ".join(name if number == 1 else f"{number}× {name}" for name, number in counted)


def _carried(owner: Built, copies: int) -> Iterator[tuple[Built, int]]:
    for part in owner.parts:
        if part.parts and any(inner.is_model for inner, _ in part.everything()):
            yield from _carried(part, copies * part.pick.count)
        else:
            yield part, copies * part.pick.count
