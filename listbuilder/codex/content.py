"""What one page says: its article, its rules or weapons, and everything that has them."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from sqlalchemy import select
from sqlmodel import col

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.tables.codex_pages import page_key
from listbuilder.catalogue.tables.filling import is_worded
from listbuilder.catalogue.tables.schema import (
    CardRow,
    ChassisRow,
    HasRow,
    HolderRow,
    PageItemRow,
    PickableRow,
    RuleRow,
    StatRow,
    UnitRow,
    WeaponRow,
)
from listbuilder.codex.page import CodexPage, Content, Holder, Passage
from listbuilder.codex.search import CodexIndex
from listbuilder.faces.captions import how_played
from listbuilder.faces.gaps import NONE
from listbuilder.faces.profiles import trait_name
from listbuilder.game.codex import Article, Mission, chapters_of, codex_of, quoted
from listbuilder.game.entries import Stats
from listbuilder.game.system import System
from listbuilder.language import term, tr

_Row = TypeVar("_Row")
_CHUNK = 900
"""SQLite limits the number of values in one query."""


def content(index: CodexIndex, page: CodexPage) -> Content:
    query = select(col(PageItemRow.item)).where(col(PageItemRow.page) == page.id)
    items = [item for (item,) in index.tables.rows(query)]
    if page.kind == "weapon":
        return Content(page, _merged(_weapons(index, items, _holders(index, items))))
    if page.kind != "rule":
        return Content(page, _merged(_pickable(index, page, items)))
    passages = _merged(_rules(index, items, _holders(index, items)))
    system = index.game.system
    article = next((each for each in _articles(system) if each.name == page.article), None)
    known = {page.id, *(holder.page.id for each in passages for holder in each.holders)}
    others = tuple(p for p in index.mentioning(page.article or page.name) if p.id not in known)
    if article:
        passages += tuple(_paragraphs(system, article))
    return Content(page, passages, article if isinstance(article, Mission) else None, others)


def weapon_caption(weapon: WeaponRow) -> str:
    kind = {"ranged": tr("Ranged"), "melee": tr("Melee")}.get(weapon.kind, weapon.kind)
    traits = ", ".join(map(trait_name, weapon.traits.split(", ")))
    return " · ".join(filter(None, (kind, traits)))


def _articles(system: System) -> Iterator[Article]:
    yield from (article for chapter in chapters_of(system) for article in chapter.articles)
    yield from codex_of(system).missions


def _paragraphs(system: System, article: Article) -> Iterator[Passage]:
    lines = list(quoted(system, article))
    for line in lines:
        name = term(line.name) if len(lines) > 1 else ""
        yield Passage(text=f"**{name}.** {term(line.text)}" if name else term(line.text))
    yield from (Passage(text=term(text)) for text in article.text)


def _rules(
    index: CodexIndex, items: list[int], holders: dict[int, list[Holder]]
) -> Iterator[Passage]:
    for rule in _rows(index, RuleRow, RuleRow.id, items):
        text = "" if rule.text == NONE else term(rule.text)
        if not (rule.text or rule.facts):
            text = tr("The game’s data does not give this rule’s text.")
        # A rule's mark, such as Spike, comes first among its facts.
        mark, dot, stats = rule.facts.partition(" · ")
        facts = term(mark, index.game.system.id) + dot + stats
        having = tuple(holders.get(rule.id, ()))
        yield Passage(term(rule.name), text, facts, (), having, written_facts=rule.facts)


def _weapons(
    index: CodexIndex, items: list[int], holders: dict[int, list[Holder]]
) -> Iterator[Passage]:
    stats, rules = _stats(index, items), _parts(index, items)
    names = {
        rule.id: rule.name
        for rule in _rows(index, RuleRow, RuleRow.id, [id for ids in rules.values() for id in ids])
    }
    for weapon in _rows(index, WeaponRow, WeaponRow.id, items):
        labels = (*weapon.keywords.split(", "), *(names[id] for id in rules.get(weapon.id, ())))
        yield Passage(
            weapon.name,
            ", ".join(dict.fromkeys(filter(None, labels))),
            weapon_caption(weapon),
            tuple(stat for stat in stats.get(weapon.id, ()) if not is_worded(*stat)),
            tuple(holders.get(weapon.id, ())),
        )


def _pickable(index: CodexIndex, page: CodexPage, items: list[int]) -> Iterator[Passage]:
    """A unit or card: its own words, its lines of stats, its weapons and its rules."""
    holders = _holders(index, items)
    table: type[PickableRow] = UnitRow if page.kind == "unit" else CardRow
    for row in _rows(index, table, table.id, items):
        if row.text:
            yield Passage(text=term(row.text), stats=how_played(index.game.entry(row.entry)))
    inside = dict.fromkeys((part for parts in _parts(index, items).values() for part in parts), "")
    if page.offer:
        query = select(col(HolderRow.item), col(HolderRow.through))
        inside = dict(index.tables.rows(query.where(col(HolderRow.page) == page.id)))
    stats = _stats(index, list(inside))
    for chassis in _rows(index, ChassisRow, ChassisRow.id, list(inside)):
        yield Passage(chassis.name, stats=stats.get(chassis.id, ()))
    own = [item for item, through in inside.items() if not through]
    brought = [item for item, through in inside.items() if through]
    for heading, passages in (
        (tr("Rules"), _rules(index, own, {})),
        (tr("Weapons that it has or may take"), _weapons(index, list(inside), {})),
        (tr("Rules of its weapons and options"), _rules(index, brought, {})),
    ):
        yield from (
            each._replace(heading=heading if page.kind == "unit" else "") for each in passages
        )
    if having := tuple(holder for each in holders.values() for holder in each):
        yield Passage(holders=having)


def _merged(passages: Iterator[Passage]) -> tuple[Passage, ...]:
    """Those that read the same become one, with all their holders."""
    merged: dict[Passage, dict[int, Holder]] = {}
    for passage in passages:
        holders = merged.setdefault(passage._replace(holders=()), {})
        holders |= {holder.page.id: holder for holder in passage.holders}
    whole = [
        passage._replace(holders=tuple(sorted(holders.values(), key=_own_first)))
        for passage, holders in merged.items()
    ]
    if len({page_key(passage.title) for passage in whole}) == 1:
        whole.sort(key=lambda passage: -len(passage.holders))
    return tuple(whole)


def _own_first(holder: Holder) -> tuple[object, ...]:
    return bool(holder.through), alphabetical(holder.page.name)


def _holders(index: CodexIndex, items: list[int]) -> dict[int, list[Holder]]:
    found: dict[int, list[Holder]] = {}
    for row in _rows(index, HolderRow, HolderRow.item, items):
        found.setdefault(row.item, []).append(Holder(index.page(row.page), row.through))
    return found


def _stats(index: CodexIndex, items: list[int]) -> dict[int, Stats]:
    found: dict[int, Stats] = {}
    for row in sorted(_rows(index, StatRow, StatRow.item, items), key=lambda row: row.place):
        if row.value:
            found[row.item] = (*found.get(row.item, ()), (row.name, row.value))
    return found


def _parts(index: CodexIndex, items: list[int]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for row in _rows(index, HasRow, HasRow.owner, items):
        found.setdefault(row.owner, []).append(row.item)
    return found


def _rows(index: CodexIndex, table: type[_Row], column: int, ids: Sequence[int]) -> Iterator[_Row]:
    for start in range(0, len(ids), _CHUNK):
        yield from index.tables.rows(select(table).where(col(column).in_(ids[start:][:_CHUNK])))
