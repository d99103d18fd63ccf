"""Puts the rows below a header into their forces: regiments, auxiliaries and those on hire."""

import re
from typing import Literal

from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import WrittenRow
from listbuilder.exchange.resolve.grouped.armies import GroupedArmy
from listbuilder.exchange.resolve.grouped.naming import NameFinder, is_among
from listbuilder.exchange.resolve.grouped.options import OptionTaker
from listbuilder.exchange.resolve.grouped.units import RowAdder
from listbuilder.game.app_words import ForceWords, GroupWords
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Pick, PickPath, Roster

Group = Literal["regiment", "auxiliaries", "hired", "army"]
_NUMBER = re.compile(r" \d{1,2}:?$")


def group_headed(row: WrittenRow, said: GroupWords) -> Group | None:
    """The kind of group that the row is the heading of, if it is one."""
    name = _NUMBER.sub("", row.name)
    if row.role == "heading" or is_among(name, said.headings):
        return "army"
    if is_among(name, [said.leading_regiment]):
        return "regiment"
    kinds: dict[Group, ForceWords | None] = {
        "regiment": said.regiments,
        "auxiliaries": said.auxiliaries,
        "hired": said.hired,
    }
    return next((kind for kind, of in kinds.items() if of and is_among(name, of.headings)), None)


class ForceFiller:
    def __init__(self, roster: Roster, army: GroupedArmy, judge: Judge, taker: OptionTaker) -> None:
        self.roster = roster
        self._army, self._judge, self._taker = army, judge, taker
        self._units = RowAdder(judge, army.words, taker)
        format = army.game.offer(roster.format)
        inner = format.children if format else ()
        self._forces = NameFinder(((each.entry.name, each) for each in inner), army.words)
        self._group: Group | None = None
        self._heading = ""
        self._force: PickPath | None = None
        """Where the next unit goes, once the group has one."""
        self._unclaimed: list[int] = []
        """The units that the force on hire came with, and that no row has named yet."""

    def head(self, row: WrittenRow, group: Group) -> None:
        self._group, self._heading, self._force = group, row.name, None

    def offers_of(self, row: WrittenRow) -> list[Offer]:
        """Those of exactly its name, in the faction of the force that is being filled."""
        faction = edits.at(self.roster, self._force or MAIN_FORCE).faction
        return self._units.named(faction, row)

    def expects(self, row: WrittenRow) -> bool:
        """Whether a row with no price is meant as a unit, though none has exactly its name."""
        is_listed = bool(self._heading) and self._group in ("hired", "army")
        return is_listed or bool(self._units.likely(self._army.faction.id, row))

    def add(self, row: WrittenRow) -> None:
        if self._starts_hired(row):
            self._hire(row)
        elif self._group == "hired" and self._force:
            self._add_hired(row, self._force)
        else:
            self._add_own(row)

    def _starts_hired(self, row: WrittenRow) -> bool:
        if not self._army.words.hired or row.role == "follower":
            return False
        if self._group == "hired" and self._heading:
            return bool(row.points) or not self._force
        if self._group == "hired" and not row.points:
            return False
        if self._group == "hired":  # With no heading, its end is the next priced row.
            self._group, self._force = None, None
        is_own = self._units.named(self._army.faction.id, row)
        return bool(row.role and not is_own and self._hired_named(row))

    def _hired_named(self, row: WrittenRow) -> list[Offer]:
        name = row.name.rpartition(": ")[2]
        if same := self._forces.same(name):
            return same
        price = {self._army.game.currency: row.points}.items()
        similar = [each for each in self._forces.resembling(name) if price <= each[0].costs.items()]
        if near := self._forces.respelt(name) or (similar[0] if len(similar) == 1 else []):
            self._taker.respelt[name] = near[0].entry.name
        return near

    def _hire(self, row: WrittenRow) -> None:
        said, game = self._army.words, self._army.game
        names = said.hired.names if said.hired else ()
        lenders = [each for each in game.system.factions if is_among(each.name, names)]
        faction = (lenders[0] if lenders else self._army.faction).id
        if self._group != "hired":
            self._group, self._heading = "hired", ""
        self._force = self._open(self._hired_named(row), row.name, faction)
        self._unclaimed = [path[-1] for path in self._units_in(self._force)]
        for option in row.options:
            self._add_hired(WrittenRow(option.name, option.line, models=option.number), self._force)

    def _add_hired(self, row: WrittenRow, force: PickPath) -> None:
        """Its units come with it, and a row names one of them to give it options."""
        held = edits.at(self.roster, force)
        holder = self._army.game.offer(held.faction)
        come = NameFinder(((held.picks[i].name, i) for i in self._unclaimed), self._army.words)
        similar = come.resembling(row.name)
        found = come.same(row.name) or come.respelt(row.name)
        found = found or (similar[0] if len(similar) == 1 else [])
        offer = holder.find(held.picks[found[0]].entry) if holder and found else None
        if offer:
            self._unclaimed.remove(found[0])
            self.roster = self._units.finish(self.roster, (*force, found[0]), offer, row)
        elif row.options or not self._comes_with(force, row.name):
            offers = self._units.likely(held.faction, row)
            self.roster = self._units.add(self.roster, force, row, offers)

    def _comes_with(self, force: PickPath, name: str) -> bool:
        """Whether the force has it, and not as a unit: a manifestation may be so."""
        units = (edits.at(self.roster, path).name for path in self._units_in(force))
        parts = (part.name for _, part in edits.walk(edits.at(self.roster, force)))
        return is_among(name, parts) and not is_among(name, units)

    def _units_in(self, force: PickPath) -> list[PickPath]:
        """Without the picks that only hold its rules."""
        paths = ((*force, index) for index in range(len(edits.at(self.roster, force).picks)))
        entries = ((path, self._judge.built(self.roster, path).entry) for path in paths)
        return [path for path, entry in entries if entry and entry.kind != "upgrade"]

    def _add_own(self, row: WrittenRow) -> None:
        said, faction = self._army.words, self._army.faction.id
        if not (offers := self._units.likely(faction, row)):
            row, offers = self._units.parted(faction, row)
        if row.role == "leader" and not (self._heading and self._group != "regiment"):
            self._group, self._heading, self._force = "regiment", "", None
        kind = {"regiment": said.regiments, "auxiliaries": said.auxiliaries}.get(self._group or "")
        if not kind or (offers and self._is_of_the_army(offers[0])):
            force = MAIN_FORCE
        elif self._force:
            force = self._force
        else:
            formats = [each for name in kind.names for each in self._forces.same(name)]
            force = self._force = self._open(formats, kind.names[0], faction)
            # It comes with any unit that the army must have, which the text places by itself.
            self.roster = edits.remove(self.roster, *self._units_in(force))
        self.roster = self._units.add(self.roster, force, row, offers, self._heading * (not kind))

    def _is_of_the_army(self, offer: Offer) -> bool:
        """Terrain is in no regiment, wherever it is written."""
        kind = self._army.game.kind(offer.entry.heading)
        return bool(kind and any(is_among(noun, self._army.words.headings) for noun in kind.noun))

    def _open(self, formats: list[Offer], name: str, faction: str) -> PickPath:
        if not formats:
            self.roster = edits.insert(self.roster, MAIN_FORCE, Pick("", name, faction=faction))
            return (*MAIN_FORCE, len(self.roster.picks[0].picks) - 1)
        self.roster, path = actions.add_force(
            self._judge, self.roster, MAIN_FORCE, faction=faction, format=formats[0].entry.id
        )
        return path
