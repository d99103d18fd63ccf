"""A unit's tree of options, flattened into controls."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from listbuilder.engine.attachments import UnitTie, attached_units, links_to
from listbuilder.engine.listings import offered
from listbuilder.engine.results import Built, Choice
from listbuilder.engine.unit_sizes import sizes
from listbuilder.faces import captions
from listbuilder.game.logic import SELECTIONS, Bound, TieKind
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer
from listbuilder.gui.document import Document
from listbuilder.gui.rows.row import Row
from listbuilder.language import term, tr
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath

_MOST_RADIO_BUTTONS = 4
_ONE = Bound(1)


class ControlKey(NamedTuple):
    """What a control acts on. It stays equal across edits, so the keyboard keeps its place."""

    does: Literal["menu", "radio", "number", "split", "remove", "tie"]
    owner: PickPath
    offer: Offer | None = None
    group: Offer | None = None
    tie_kind: TieKind | None = None
    target: PickPath = ()


def rule_names(owner: Built) -> list[str]:
    """Of its rules and abilities, and those of its parts."""
    parts = (part for part, _ in owner.everything())
    names = ([*(r.name for r in part.rules), *(p.name for p in part.profiles)] for part in parts)
    return list(dict.fromkeys(name for each in names for name in each))


class LoadoutRows:
    def __init__(self, document: Document, unit: PickPath) -> None:
        self._document = document
        self._game = document.game
        self._errors = document.assessment.errors
        attached = attached_units(document.judge, document.roster)
        self._attached = {path: each for each in attached for path in each.members}
        self.choices: dict[tuple[PickPath, Offer | None], Choice] = {}
        self.sizes = sizes(document.judge, document.roster, unit)
        self.rows = list(self._parts_of(unit, document.judge.built(document.roster, unit), 0))
        self.rows += self._joined_by(unit)

    def _parts_of(self, path: PickPath, owner: Built, indent: int) -> Iterator[Row]:
        choices = self._document.judge.choices(self._document.roster, path)
        placed = {where for choice in choices for where in choice.paths}
        for index, part in enumerate(owner.parts):
            if (*path, index) not in placed:
                yield Row(
                    part.name,
                    key=ControlKey("remove", (*path, index)),
                    aside=tr("not offered here"),
                    control="remove",
                    alarm=True,
                    indent=indent,
                )
        yield from self._choices(choices, path, owner, indent)
        yield from self._ties(path, indent)

    def _ties(self, path: PickPath, indent: int) -> Iterator[Row]:
        """The units that it may be tied to, as a leader is to a squad."""
        for tie in self._document.judge.ties(self._document.roster, path):
            targets = dict.fromkeys((*tie.candidates, *tie.chosen))
            if targets or tie.kind.unites:
                yield Row(term(tie.kind.name), "heading", indent=indent)
            if tie.kind.unites and not targets:
                yield Row(tr("None of its units is in the list."), dim=True, indent=indent)
            for target in targets:
                link = UnitTie(path, tie.kind, target, target in tie.chosen)
                yield self._tie_row(link, target, indent)

    def _joined_by(self, unit: PickPath) -> Iterator[Row]:
        """The other side of those ties: who may lead it, and what may carry it."""
        links = links_to(self._document.judge, self._document.roster, unit)
        for unites, heading in ((True, tr("Led by")), (False, tr("Transport"))):
            if own := [link for link in links if link.kind.unites == unites]:
                yield Row(heading, "heading")
                yield from (self._tie_row(link, link.path, 0) for link in own)

    def _tie_row(self, link: UnitTie, shown: PickPath, indent: int) -> Row:
        judge, roster = self._document.judge, self._document.roster
        unit = judge.built(roster, edits.unit_of(roster, shown) or shown)
        name = judge.built(roster, shown).name
        return Row(
            edits.at(roster, shown).nickname or name,
            key=ControlKey("tie", link.path, tie_kind=link.kind, target=link.target),
            aside=self._partners(shown, link)
            or (captions.equipment(unit) if unit.name == name else unit.name),
            control="radio" if link.kind.max == 1 and shown == link.target else "tick",
            number=link.is_made,
            indent=indent,
        )

    def _partners(self, shown: PickPath, link: UnitTie) -> str:
        """Who else it is joined to, which tells apart units that are otherwise alike."""
        if shown not in self._attached:
            return ""
        roster, (leaders, unit) = self._document.roster, self._attached[shown]
        if shown == unit:
            others = [edits.at(roster, each).title for each in leaders if each != link.path]
            return tr("Led by {leader}.", leader=", ".join(others)) if others else ""
        return "" if unit == link.target else tr("Leads {unit}.", unit=edits.at(roster, unit).title)

    def _choices(
        self, choices: tuple[Choice, ...], path: PickPath, owner: Built, indent: int
    ) -> Iterator[Row]:
        # Ungrouped options come first, or they would seem to belong to the heading above.
        for choice in sorted(choices, key=lambda each: each.offer.is_group):
            if choice.taken or not choice.hidden:
                self.choices[path, choice.offer] = choice
                listed = self._group if choice.offer.is_group else self._option
                yield from listed(choice, path, owner, indent)

    def _group(self, group: Choice, path: PickPath, owner: Built, indent: int) -> Iterator[Row]:
        options = offered(group)
        if not options:
            return
        alarm = any(e.path == path and e.slot == group.offer.id for e in self._errors)
        one_of = _is_single(group)
        if not one_of:
            if inside := list(self._choices(group.choices, path, owner, indent)):
                is_sized = self.sizes and self.sizes.body.offer is group.offer and not alarm
                room = "" if is_sized else _taken_of_allowed(group)
                if room or not (inside[0].text == group.name or inside[0].style == "heading"):
                    yield Row(term(group.name), "heading", trail=room, alarm=alarm, indent=indent)
                yield from inside
            return
        # Data often names a group after the first thing in it.
        is_misnamed = len(options) > 1 and any(
            name_key(o.name) == name_key(group.name) for o in options
        )
        yield Row(tr("Choose one") if is_misnamed else term(group.name), "heading", indent=indent)
        taken = next((option for option in options if option.taken), None)
        if self._game.system.default_wargear and len(options) <= _MOST_RADIO_BUTTONS:
            for option in options:
                key = ControlKey("radio", path, option.offer, group.offer)
                yield self._control(option, key, owner, indent)
        else:
            yield Row(
                taken.name if taken else tr("Choose…") if group.min else tr("Empty"),
                "field",
                ControlKey("menu", path, group.offer),
                aside=captions.stats(self._game, taken.offer.entry) if taken else "",
                trail=captions.option_price(self._game, taken) if taken else "",
                pips=captions.cost_pips(owner, taken.costs) if taken else (0, 0),
                dim=not taken,
                alarm=alarm or bool(taken and taken.hidden),
                indent=indent,
                hint=term(group.name),
            )
        if taken:
            yield from self._nested(taken, owner, indent)

    def _option(self, option: Choice, path: PickPath, owner: Built, indent: int) -> Iterator[Row]:
        nested = list(self._nested(option, owner, indent))
        if option.hidden or not option.taken == option.min == option.max:
            yield self._control(option, ControlKey("number", path, option.offer), owner, indent)
        elif nested and len(option.paths) == 1:
            lead = f"{option.taken}×" if option.taken > 1 else ""
            yield Row(option.name, "unit", lead=lead, indent=indent)
        yield from nested

    def _control(self, option: Choice, key: ControlKey, owner: Built, indent: int) -> Row:
        single = _is_single(option)
        return Row(
            _short_name(option),
            key=key,
            trail=captions.option_price(self._game, option),
            pips=captions.cost_pips(owner, option.costs),
            control="radio" if key.does == "radio" else "tick" if single else "stepper",
            number=option.taken,
            alarm=option.hidden
            or any(
                error.path == key.owner and error.counted == option.offer.entry.id
                for error in self._errors
            ),
            indent=indent,
            hint=captions.explanation(self._game, option.offer.entry)
            or captions.stats(self._game, option.offer.entry)
            or ("" if _short_name(option) == option.name else option.name),
        )

    def _nested(self, option: Choice, owner: Built, indent: int) -> Iterator[Row]:
        for path in option.paths:
            part = owner.parts[path[-1]]
            if not (rows := list(self._parts_of(path, part, indent + 1))):
                continue
            copies = part.pick.count
            if len(option.paths) > 1:
                key = ControlKey("remove", path)
                yield Row(
                    part.name,
                    "unit",
                    key,
                    lead=f"{copies}×",
                    control="remove",
                    indent=indent + 1,
                )
            if copies > 1:
                text = tr("Equip one of these {n} differently", n=copies)
                yield Row(text, "link", ControlKey("split", path), indent=indent + 1)
            yield from rows


def _is_single(choice: Choice) -> bool:
    """Whether one is the most that may be taken, here or in the whole list, as of a general."""
    entry = choice.offer.entry
    if choice.max is not None or choice.taken > 1:
        return choice.max == 1 and choice.taken <= 1
    changed = {modifier.field for modifier in entry.modifiers}
    return any(
        limit.max == _ONE and limit.count.field == SELECTIONS and limit.severity == "error"
        for limit in entry.limits
        if not (limit.count.of or limit.count.whole or limit.when)
        if not any(field.endswith(limit.id) for field in changed)
    )


def _short_name(option: Choice) -> str:
    """Among models that are all `Boy w/ …`, only the weapons tell one from another."""
    model, _, weapons = option.name.partition(" w/ ")
    groups = option.offer.groups
    others = (each.entry.name for each in groups[-1].options) if groups and weapons else ()
    alike = sum(name.startswith(f"{model} w/ ") for name in others)
    return weapons[:1].upper() + weapons[1:] if alike > 1 else option.name


def _taken_of_allowed(group: Choice) -> str:
    if group.max is None:
        return f"{group.taken} / {group.min}+" if group.min else ""
    span = f"{group.min}–{group.max}" if 0 < group.min < group.max else group.max
    return f"{group.taken} / {span}"
