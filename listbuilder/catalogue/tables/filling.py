"""Filling the tables from a game's entries."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection
from sqlmodel import SQLModel, insert

from listbuilder.catalogue.tables import schema
from listbuilder.catalogue.tables.codex_pages import FilledItem, write_pages
from listbuilder.faces.profiles import as_rule
from listbuilder.game.entries import Entry, Info, Profile, Rule, Stats
from listbuilder.game.infos import walk
from listbuilder.game.logic import POINTS
from listbuilder.game.names import name_key, plain
from listbuilder.game.offers import Lookup, written_options
from listbuilder.game.roles import is_figure
from listbuilder.game.system import FORCE, System

_DEEPEST = 60
_BATCH = 500
_NUMBER = re.compile(r"([+-]?\d{1,9}(?:\.\d+)?)\W{0,2}")


class _Found(NamedTuple):
    """Items, and the phrases by which a search finds whatever has them."""

    items: tuple[int, ...] = ()
    phrases: tuple[str, ...] = ()


def fill(connection: Connection, system: System, lookup: Lookup, faction: str = "") -> None:
    """With no faction, it fills in all of them."""
    SQLModel.metadata.create_all(connection)
    connection.exec_driver_sql(schema.CREATE_WORDS)
    connection.exec_driver_sql(schema.CREATE_PAGE_WORDS)
    filler = _Filler(connection, system, lookup)
    for each in system.factions:
        if faction in ("", each.id) and (entry := lookup(each.id)):
            filler.faction(entry)
    for card in system.reference:
        columns = {"entry": "", "kind": "info", "heading": "", "text": card.text, "points": None}
        columns["keywords"] = card.type
        filler.item(schema.CardRow, card.name, columns, map(filler.rule, card.rules), (card.text,))
    write_pages(system, filler.items, filler.offers, filler.add)
    filler.flush()


class _Filler:
    def __init__(self, connection: Connection, system: System, lookup: Lookup) -> None:
        self._connection = connection
        # A large game's entries would take too much memory if all were kept.
        self._lookup = lru_cache(maxsize=512)(lookup)
        self._currency = system.costs[0].id if system.costs else ""
        self._not_units = {kind.tag for kind in system.kinds if kind.setup or kind.section != FORCE}
        self._ids: dict[object, int] = {}
        self._shared: dict[str, _Found] = {}
        self._rows: defaultdict[Any, list[dict[str, object]]] = defaultdict(list)
        self.items: dict[int, FilledItem] = {}
        self.offers: list[tuple[str, str, int]] = []

    def faction(self, faction: Entry) -> None:
        self._infos(faction.infos)
        for link in {link.id: link for link in written_options(faction, self._lookup)}.values():
            (item,) = self._entry(link, 0, is_offered=True).items
            self.add(schema.OfferRow, faction=faction.id, offer=link.id, item=item)
            self.offers.append((faction.id, link.id, item))

    def rule(self, rule: Rule) -> _Found:
        see, phrases = map(self.rule, rule.see), (rule.mark, rule.text)
        return self.item(schema.RuleRow, rule.name, _rule_columns(rule), see, phrases, rule.stats)

    def item(
        self,
        table: type[schema.ItemRow],
        name: str,
        columns: Mapping[str, object],
        parts: Iterable[_Found],
        phrases: tuple[str, ...] = (),
        stats: Stats = (),
        aliases: tuple[str, ...] = (),
    ) -> _Found:
        """Adds its rows, unless it has them already. `words` gets its own phrases only."""
        own = (name, *aliases, *phrases, *(f"{stat} {value}" for stat, value in stats))
        inside = _joined(parts)
        identity = (table, *columns.values(), own, inside.items)
        if not (id := self._ids.get(identity)):
            id = self._ids[identity] = len(self._ids) + 1
            self.add(table, id=id, name=name, **columns)
            self.items[id] = FilledItem(table, name, columns, stats, aliases, inside.items)
            text = plain("\n".join(dict.fromkeys(own)))
            self.add(schema.WORDS, rowid=id, text=text.replace("**", "").replace("^^", ""))
            for key in {name_key(each) for each in (name, *aliases)} - {""}:
                self.add(schema.NameRow, key=key, item=id)
            for item in inside.items:
                self.add(schema.HasRow, item=item, owner=id)
            for place, (stat, value) in enumerate(stats):
                number = float(found[1]) if (found := _NUMBER.fullmatch(value.strip())) else None
                self.add(
                    schema.StatRow, item=id, place=place, name=stat, value=value, number=number
                )
        return _Found((id,), own + inside.phrases)

    def flush(self) -> None:
        for table in list(self._rows):
            self._connection.execute(insert(table), self._rows.pop(table))

    def add(self, table: Any, /, **row: object) -> None:
        self._rows[table].append(row)
        if len(self._rows[table]) >= _BATCH:
            self.flush()

    def _entry(self, link: Entry, depth: int, *, is_offered: bool = False) -> _Found:
        entry = (self._lookup(link.target) if link.target else None) or link
        inside = self._inside(link, depth)
        if entry.kind == "group":
            hardpoint = self.item(schema.HardpointRow, entry.name, {}, [inside])
            # Every unit links the shared groups, so their phrases would find every unit.
            return _Found(hardpoint.items, () if link.target else inside.phrases)
        heading = link.heading or entry.heading
        points = dict(entry.costs + link.costs).get(self._currency, 0)
        columns: dict[str, object] = {"entry": entry.id, "kind": entry.kind, "heading": heading}
        columns |= {"text": entry.text, "points": None if POINTS in entry.missing else points}
        columns["keywords"] = ", ".join(filter(None, (entry.type, *entry.keywords, *_play(entry))))
        is_unit = is_offered and entry.kind != "upgrade" and heading not in self._not_units
        table = schema.UnitRow if is_unit else schema.CardRow
        phrases = inside.phrases if is_offered else _phrases(entry)
        return self.item(table, entry.name, columns, [inside], phrases, aliases=entry.aliases)

    def _inside(self, entry: Entry, depth: int) -> _Found:
        """What an entry has, with what its target has, and the phrases of its categories."""
        if depth > _DEEPEST:
            return _Found()
        tags = (tag for tag in map(self._lookup, entry.tags) if tag and tag.kind == "category")
        return _joined(
            (
                _Found((), _phrases(entry)),
                *(self._linked(id, depth) for id in (entry.target, *(t.id for t in tags)) if id),
                self._infos(entry.infos),
                *(self._entry(child, depth + 1) for child in entry.children),
            )
        )

    def _linked(self, id: str, depth: int) -> _Found:
        if id not in self._shared:
            self._shared[id] = _Found()  # Links may lead round in a circle.
            if entry := self._lookup(id):
                self._shared[id] = self._inside(entry, depth + 1)
        return self._shared[id]

    def _infos(self, infos: tuple[Info, ...]) -> _Found:
        found = []
        own = {id(info) for info in walk(infos, lambda _: None, lambda _: True)}
        for info in walk(infos, self._lookup, lambda _: True):
            if info.target and (shared := self._lookup(info.target)):
                found.append(_Found((), (shared.name,)))
            if info.profile:
                found.append(self._profile(info.profile))
            elif info.rule:
                # The text of a rule that many units link would find them all.
                rule = self.rule(info.rule)
                found.append(rule if id(info) in own else _Found(rule.items, (info.rule.name,)))
        return _joined(found)

    def _profile(self, profile: Profile) -> _Found:
        table: type[schema.ItemRow]
        columns: dict[str, object]
        if profile.role == "model":
            table, columns = schema.ChassisRow, {}
        elif profile.role == "weapon":
            table, columns = schema.WeaponRow, _weapon_columns(profile)
        else:
            table, columns = schema.RuleRow, _rule_columns(as_rule(profile))
        rules = map(self.rule, profile.rules)
        return self.item(table, profile.name, columns, rules, profile.traits, profile.stats)


def _rule_columns(rule: Rule) -> dict[str, object]:
    facts = (rule.mark, *(f"{stat} {value}" for stat, value in rule.stats))
    return {"text": rule.text, "facts": " · ".join(filter(None, facts))}


def _weapon_columns(weapon: Profile) -> dict[str, object]:
    worded = (v for stat, v in weapon.stats if is_worded(stat, v) and v.strip(" -–"))
    return {"kind": weapon.kind, "traits": ", ".join(weapon.traits), "keywords": ", ".join(worded)}


def is_worded(stat: str, value: str) -> bool:
    """Whether it is words, and no figure to stand in a column."""
    return name_key(stat) in ("keywords", "ability", "abilities") or not is_figure(value)


def _play(entry: Entry) -> tuple[str, ...]:
    return (entry.play.target, entry.play.lasts) if entry.play else ()


def _phrases(entry: Entry) -> tuple[str, ...]:
    own = (entry.name, *entry.aliases, entry.type, *entry.keywords, *_play(entry), entry.text)
    return () if entry.kind == "group" else own


def _joined(parts: Iterable[_Found]) -> _Found:
    found = list(parts)
    return _Found(
        tuple(dict.fromkeys(item for each in found for item in each.items)),
        tuple(dict.fromkeys(phrase for each in found for phrase in each.phrases)),
    )
