"""The cards that the codex shows, alone or side by side."""

from listbuilder.catalogue.tables.codex_pages import is_meant
from listbuilder.codex.content import content
from listbuilder.codex.listing import ListingLine
from listbuilder.codex.page import CodexPage
from listbuilder.codex.search import CodexIndex
from listbuilder.faces.face import Bar, Face
from listbuilder.faces.lists import catalogue_faces, faction_of
from listbuilder.faces.theme import dressed
from listbuilder.game.entries import Rule


def page_faces(index: CodexIndex, page: CodexPage, faction: str = "") -> list[Face]:
    """In the colours of this faction if it has the unit, or else of the unit's own."""
    for each in filter(None, (faction, page.faction)):
        holder = index.game.offer(each)
        if offer := holder.find(page.offer) if holder else None:
            return catalogue_faces(index.game, each, [offer])
    return []


def line_faces(index: CodexIndex, line: ListingLine, faction: str) -> list[Face]:
    if line.page.offer:
        return page_faces(index, line.page, faction)
    rules = [_rule(index, name) for name in line.rules]
    stats = tuple((stat, figure.text) for stat, figure in line.figures.items())
    face = Face(
        name=line.name,
        colour=faction_of(index.game, faction).colour,
        subtitle=" · ".join((line.caption, *(rule.name for rule in rules if not rule.text))),
        bars=(Bar("", stats),) if stats else (),
        rules=tuple(rule for rule in rules if rule.text),
    )
    return [dressed(face, index.game, faction_of(index.game, faction))]


def _rule(index: CodexIndex, name: str) -> Rule:
    """With no text, if the game has none for it."""
    page = index.named(name)
    passages = content(index, page).passages if page and page.kind == "rule" else ()
    meant = (each for each in passages if each.title and is_meant(each.title, name))
    return next((Rule(name, each.text, each.written_facts) for each in meant), Rule(name))
