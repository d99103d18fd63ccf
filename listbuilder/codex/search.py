"""Finding pages: by what was typed, by name, and by the names in a text."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, literal_column, select
from sqlmodel import col, func

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.tables.codex_pages import page_key, shorter_keys
from listbuilder.catalogue.tables.database import GameTables
from listbuilder.catalogue.tables.schema import PAGE_WORDS, PageNameRow, PageRow
from listbuilder.codex.page import CodexPage
from listbuilder.faces import captions
from listbuilder.faces.markup import without_markup
from listbuilder.game.codex import codex_of
from listbuilder.game.game import Game
from listbuilder.game.names import Closeness, closest, words
from listbuilder.language import term, tr, trn

MOST_FOUND = 60
_MOST_WORDS = 12
_LONGEST_NAME = 6
"""In words, of a rule that a text may name."""
_LONGEST_SUMMARY = 160
_SHORTEST_GUESSED = 4
_FILLERS = frozenset(words("a an and for in is my of on or to with"))
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


class CodexIndex:
    """A game's pages. Making one waits for the game's tables; after that, any thread may use it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.tables: GameTables = game.shelf.tables.load().result()
        self._rows = {row.id: row for row in self.tables.rows(select(PageRow))}
        self._pages: dict[int, CodexPage] = {}
        self._named: dict[str, list[int]] = {}
        self._linked: dict[str, int] = {}
        """The rules that a text may name."""
        names = select(PageNameRow).order_by(col(PageNameRow.is_alias), col(PageNameRow.page))
        for key, id, is_alias in self.tables.rows(names):
            self._named.setdefault(key, []).append(id)
            if self._rows[id].kind == "rule" and not is_alias:
                self._linked.setdefault(key, id)
        self._translated: dict[int, str] = {}
        """The tables are in English. These are the words that the user reads instead."""
        for row in self._rows.values():
            if (name := term(row.name)) != row.name:
                self._named.setdefault(page_key(name), []).append(row.id)
            if (name, term(row.summary)) != (row.name, row.summary):
                self._translated[row.id] = " ".join(words(f"{name} {term(row.summary)}"))

    def page(self, id: int) -> CodexPage:
        return self._pages.get(id) or self._pages.setdefault(id, self._page(id))

    def _page(self, id: int) -> CodexPage:
        row = self._rows[id]
        text = without_markup(term(row.summary)[:_LONGEST_SUMMARY])
        return CodexPage(
            id,
            row.kind,
            term(row.name) if row.kind == "rule" else row.name,
            self._caption(row),
            " ".join(text.split()),
            row.faction,
            row.offer,
            row.name if row.is_article else "",
        )

    def search(self, typed: str, most: int = MOST_FOUND) -> list[CodexPage]:
        """Best match first. If nothing has all the words, the names that come nearest."""
        found: dict[int, None] = {}
        wanted = words(typed)[:_MOST_WORDS]
        for ids in self._matches(wanted, most):
            found |= dict.fromkeys(ids)
            if len(found) >= most:
                break
        ids = found or self._misspelt(page_key(typed)) or self._named_in_part(wanted, most)
        return [self.page(id) for id in list(ids)[:most]]

    def named(self, name: str) -> CodexPage | None:
        """The page of this name, or else the rule whose name it starts with."""
        if ids := self._named.get(page_key(name)):
            return self.page(ids[0])
        rules = (self._linked[key] for key in shorter_keys(name) if key in self._linked)
        return next(map(self.page, rules), None)

    def contents(self) -> list[CodexPage]:
        """The articles in order. With no chapters, also reference cards and common rules."""
        system, rows = self.game.system, self._rows.values()
        ids = [row.id for row in rows if row.is_article]
        if not codex_of(system).chapters:
            names = {card.name for card in system.reference}
            ids += [r.id for r in rows if r.kind == "card" and r.name in names and not r.offer]
            common = [r for r in rows if r.kind == "rule" and not r.is_article][:MOST_FOUND]
            ids += [row.id for row in sorted(common, key=lambda row: alphabetical(row.name))]
        return list(map(self.page, ids))

    def mentioning(self, name: str) -> list[CodexPage]:
        phrase = " ".join(words(name))
        return list(map(self.page, self._with(f'text : "{phrase}"', MOST_FOUND)))

    def mentions(self, text: str) -> Iterator[tuple[int, int]]:
        """Where a rule is first named. A special rule's name must start with a capital."""
        tokens, seen, place = list(_WORD.finditer(text)), set(), 0
        keys = ["".join(words(token[0])) for token in tokens]
        while place < len(tokens):
            first, length = tokens[place], 1
            for end in range(min(place + _LONGEST_NAME, len(tokens)), place, -1):
                id = self._linked.get("".join(keys[place:end]))
                is_whole = keys[place] and keys[end - 1]
                if id and is_whole and (first[0][0].isupper() or self._rows[id].is_article):
                    if id not in seen:
                        yield first.start(), tokens[end - 1].end()
                    seen.add(id)
                    length = end - place
                    break
            place += length

    def _matches(self, typed: list[str], most: int) -> Iterator[Iterable[int]]:
        """From the best kind of match to the worst."""
        if not typed:
            return
        # `words` leaves only letters and digits, so nothing typed is FTS5 syntax.
        key, phrase = "".join(typed), " ".join(typed)
        beginnings = " ".join(f'"{word}"*' for word in typed)
        yield self._named.get(key, ())
        yield self._with(f'name : "{phrase}"', most)
        yield self._with(f'name : ^"{phrase}"*', most)
        yield self._with(f"name : ({beginnings})", most)
        # `Sustained Hits 1` is the rule Sustained Hits.
        yield self._named.get("".join(filter(str.isalpha, typed)), ())
        inside = select(col(PageNameRow.page)).where(func.instr(PageNameRow.key, key) > 0)
        yield self._with(f'text : "{phrase}"', most)
        yield (id for (id,) in self.tables.rows(inside.order_by(col(PageNameRow.page)).limit(most)))
        yield self._with(beginnings, most)
        yield (id for id, text in self._translated.items() if all(w in text for w in typed))

    def _named_in_part(self, typed: list[str], most: int) -> list[int]:
        """For a question, such as `how does cover work`. The rarest words count most."""
        some = " OR ".join(f'"{word}"' for word in typed if word not in _FILLERS)
        return self._with(f"name : ({some})", most, "rank") if some else []

    def _with(self, match: str, most: int, order: str = "rowid") -> list[int]:
        anywhere: ColumnElement[str] = literal_column(PAGE_WORDS.name)
        query = select(PAGE_WORDS.c.rowid).where(anywhere.match(match))
        return [id for (id,) in self.tables.rows(query.order_by(literal_column(order)).limit(most))]

    def _misspelt(self, key: str) -> Iterable[int]:
        if len(key) < _SHORTEST_GUESSED:
            return ()
        # Comparing with every name of a large game would take longer than a keystroke may.
        near = (k for k in self._named if k[:2] == key[:2] and abs(len(k) - len(key)) <= 2)
        return self._named.get(closest(key, near, Closeness.LIKELY), ())

    def _caption(self, row: Any) -> str:
        game = self.game
        if row.is_article:
            return term(row.heading) or self._mission_caption(row.name)
        if not row.offer:
            return {"rule": tr("Rule"), "weapon": tr("Weapon"), "card": tr("Card")}[row.kind]
        kind = game.kind(row.heading)
        noun = term(kind.noun[0]) if kind else captions.heading(game, row.heading)
        if row.family:
            return f"{row.family} · {noun}"
        if row.factions == len(game.system.factions):
            return noun
        return trn("{n} faction", "{n} factions", row.factions) + f" · {noun}"

    def _mission_caption(self, name: str) -> str:
        mission = next(each for each in codex_of(self.game.system).missions if each.name == name)
        if mission.secondary:
            return tr("Secondary mission")
        if mission.format:
            return tr("Mission: {format}", format=term(mission.format))
        return tr("Mission")
