"""Sorting a game's items and articles into the codex's pages, and finding who has what."""

import re
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from listbuilder.catalogue.tables import schema
from listbuilder.game.codex import Article, chapters_of, codex_of, quoted
from listbuilder.game.entries import Stats
from listbuilder.game.names import REMARK, name_key, words
from listbuilder.game.system import System

_MANY_OWNERS = 4
_COMMON = 5
"""A rule with so many holders ranks above units."""
_LABELS = re.compile("[,;]")


class FilledItem(NamedTuple):
    table: type[schema.ItemRow]
    name: str
    columns: Mapping[str, Any]
    stats: Stats
    aliases: tuple[str, ...]
    parts: tuple[int, ...]


@dataclass(eq=False)
class _Page:
    kind: str
    name: str
    heading: str = ""
    is_article: bool = False
    aliases: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    items: list[int] = field(default_factory=list)
    offers: dict[str, str] = field(default_factory=dict)
    """By faction."""
    held: dict[int, str] = field(default_factory=dict)
    """The items that it has, each with what brings it."""


def page_key(name: str) -> str:
    """Equal for names that differ only in spelling, plurals or a value in brackets."""
    return "".join(words(REMARK.sub(" ", name)) or words(name))


def shorter_keys(name: str) -> Iterator[str]:
    """Its key, then with ever fewer words, so that `Anti-Fly 2+` leads to `Anti`."""
    found = words(REMARK.sub(" ", name)) or words(name)
    return ("".join(found[:length]) for length in range(len(found), 0, -1))


def is_meant(rule: str, label: str) -> bool:
    """Whether a rule on a label's page is the label's: `Crit (2 Hits)` is not `Crit (Mortal)`."""
    return name_key(rule) == name_key(label) or not REMARK.search(rule)


def write_pages(
    system: System,
    items: Mapping[int, FilledItem],
    offers: Iterable[tuple[str, str, int]],
    add: Callable[..., None],
) -> None:
    """Each offer is a faction, an id and an item. `add` takes a table and the columns of a row."""
    pages = _Pages(system, items, list(offers)).ranked()
    for id, page in enumerate(pages, 1):
        faction, offer = next(iter(page.offers.items()), ("", ""))
        add(
            schema.PageRow,
            id=id,
            kind=page.kind,
            name=page.name,
            heading=page.heading,
            faction=faction,
            offer=offer,
            factions=len(page.offers),
            family=_family(system, page.offers),
            summary=_summary(page, items),
            is_article=page.is_article,
        )
        keys = dict.fromkeys(map(page_key, page.aliases), True) | {page_key(page.name): False}
        for key, is_alias in keys.items():
            add(schema.PageNameRow, key=key, page=id, is_alias=is_alias)
        for item in page.items:
            add(schema.PageItemRow, page=id, item=item)
        for item, through in page.held.items():
            add(schema.HolderRow, item=item, page=id, through=through)
        text = (*page.texts, *(items[item].name for item in page.held))
        name = _indexed((page.name, *page.aliases))
        add(schema.PAGE_WORDS, rowid=id, name=name, text=_indexed(text))


def _family(system: System, offered: Mapping[str, str]) -> str:
    factions = [each for each in system.factions if each.id in offered]
    if len(factions) == 1:
        return factions[0].short
    names = (name for each in factions[:1] for name in (each.name, each.family) if name)
    return next((n for n in names if all(n in (f.name, f.family) for f in factions)), "")


def _summary(page: _Page, items: Mapping[int, FilledItem]) -> str:
    """The figures of a unit's first model or of a weapon, or else its first text."""
    table = {"unit": schema.ChassisRow, "weapon": schema.WeaponRow}.get(page.kind)
    for item in (items[id] for id in (*page.items, *page.held)):
        if item.table is table and item.stats:
            return " · ".join(f"{stat} {value}" for stat, value in item.stats if value)
    return next(filter(None, page.texts), "")


def _indexed(texts: Iterable[str]) -> str:
    return " ".join(words(" ".join(dict.fromkeys(texts))))


class _Pages:
    def __init__(
        self, system: System, items: Mapping[int, FilledItem], offers: list[tuple[str, str, int]]
    ) -> None:
        self._system, self._items = system, items
        self._pages: dict[tuple[str, str], _Page] = {}
        self._quoted: set[tuple[str, str]] = set()
        self._owners = Counter(part for item in items.values() for part in item.parts)
        self._add_articles()
        self._add_offers(offers)
        self._add_the_rest({item for _, _, item in offers})
        self._named_rules = {
            id: tuple(self._rules_named_by(item))
            for id, item in items.items()
            if item.table is schema.WeaponRow
        }
        self._army_wide = {id for id in items if self._is_army_wide(id)}
        for page in self._pages.values():
            if page.offers or page.kind == "weapon":
                page.held = self._inside(page.items)

    def ranked(self) -> list[_Page]:
        holders = Counter(item for page in self._pages.values() for item in page.held)

        def rank(page: _Page) -> tuple[int, int]:
            number = sum(holders[item] for item in page.items)
            if page.is_article:
                return 0, 0
            if page.kind == "rule":
                return 1 if number >= _COMMON else 3, -number
            return (2, len(page.name)) if page.offers else (4 + (page.kind == "card"), -number)

        # A set-up pick that only holds choices, such as a list's size, has nothing to show.
        setup = {kind.tag for kind in self._system.kinds if kind.setup}
        pages = (
            p for p in self._pages.values() if p.heading not in setup or p.held or any(p.texts)
        )
        return sorted(pages, key=rank)

    def _page(self, kind: str, key: str, name: str) -> _Page:
        return self._pages.setdefault((kind, key), _Page(kind, name))

    def _add_articles(self) -> None:
        for chapter in chapters_of(self._system):
            for article in chapter.articles:
                self._add_article(article, chapter.name)
        for mission in codex_of(self._system).missions:
            texts = (each.name for each in mission.objectives)
            self._add_article(mission, "").texts += [*texts, f"{mission.format} mission"]

    def _add_article(self, article: Article, heading: str) -> _Page:
        page = self._page("rule", page_key(article.name), article.name)
        page.heading, page.is_article, page.aliases = heading, True, list(article.aliases)
        lines = list(quoted(self._system, article))
        page.texts += [*(line.text for line in lines), *article.text, *(r.name for r in lines)]
        self._quoted |= {(line.name, line.text) for line in lines}
        return page

    def _add_offers(self, offers: list[tuple[str, str, int]]) -> None:
        # The smallest faction tends to be a unit's own, as others add allies to it.
        sizes = Counter(faction for faction, _, _ in offers)
        for faction, offer, id in sorted(offers, key=lambda each: sizes[each[0]]):
            item = self._items[id]
            kind = "unit" if item.table is schema.UnitRow else "card"
            page = self._page(kind, f"entry {item.columns['entry']}", item.name)
            page.offers.setdefault(faction, offer)
            page.heading = page.heading or item.columns["heading"]
            if id not in page.items:
                page.items.append(id)
                page.aliases += item.aliases
                page.texts += [item.columns["text"], item.columns["keywords"]]

    def _add_the_rest(self, offered: set[int]) -> None:
        """An option that only brings a rule or weapon of its own name needs no page beside that."""
        cards = {page_key(page.name) for page in self._pages.values() if page.kind == "card"}
        for id, item in self._items.items():
            key, text = page_key(item.name), item.columns.get("text", "")
            if item.table is schema.RuleRow and (item.name, text) not in self._quoted:
                page = self._page("rule", key, REMARK.sub("", item.name).strip() or item.name)
            elif item.table is schema.WeaponRow and key not in cards:
                page = self._page("weapon", key, item.name)
                text = f"{item.columns['traits']} {item.columns['keywords']}"
            elif item.table is schema.CardRow and id not in offered and self._is_a_card(item):
                page = self._page("card", key, item.name)
            else:
                continue
            page.items.append(id)
            page.texts.append(text)

    def _is_a_card(self, item: FilledItem) -> bool:
        key, parts = page_key(item.name), [self._items[part] for part in item.parts]
        if item.columns["kind"] == "info":
            return not any((part.name, part.columns["text"]) in self._quoted for part in parts)
        shown = [part for part in parts if part.table in (schema.RuleRow, schema.WeaponRow)]
        if item.columns["kind"] != "upgrade" or any(page_key(part.name) == key for part in shown):
            return False
        return bool(shown or item.columns["text"])

    def _rules_named_by(self, weapon: FilledItem) -> Iterator[int]:
        """Community data names a weapon's rules in a stat, and links them to its option."""
        for label in _LABELS.split(weapon.columns["keywords"]):
            pages = (self._pages.get(("rule", key)) for key in shorter_keys(label))
            if page := next((page for page in pages if page and page.items), None):
                # What has stats is one unit's ability, which only shares the name.
                rules = (id for id in page.items if not self._items[id].stats)
                meant = [id for id in rules if is_meant(self._items[id].name, label)]
                yield from sorted(meant, key=self._owners.__getitem__)[-1:]

    def _is_army_wide(self, id: int) -> bool:
        """A group that many units link, such as a campaign's upgrades, says nothing of any one."""
        group = self._items[id]
        is_shared = self._system.linked_options and self._owners[id] >= _MANY_OWNERS
        if not (is_shared and group.table is schema.HardpointRow):
            return False
        return 2 * sum(map(self._is_gear, group.parts)) < len(group.parts)

    def _is_gear(self, id: int) -> bool:
        """A weapon or model, or an option that brings one."""
        item = self._items[id]
        if item.table is schema.CardRow:
            return any(map(self._is_gear, item.parts))
        return item.table in (schema.WeaponRow, schema.ChassisRow)

    def _inside(self, roots: list[int]) -> dict[int, str]:
        """Level by level, so that what a unit has itself is not credited to an option."""
        held: dict[int, str] = {}
        seen, waiting = set(roots), deque((root, "") for root in roots)
        while waiting:
            owner, through = waiting.popleft()
            for id in (*self._items[owner].parts, *self._named_rules.get(owner, ())):
                item = self._items[id]
                is_group = item.table is schema.HardpointRow
                if id in seen or id in self._army_wide:
                    continue
                seen.add(id)
                is_model = item.table is schema.ChassisRow or item.columns.get("kind") == "model"
                waiting.append((id, through or ("" if is_group or is_model else item.name)))
                if not is_group:
                    is_itself = through == item.name and item.table is schema.WeaponRow
                    held[id] = "" if is_itself else through
        return held
