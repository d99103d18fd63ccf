"""Checking that the reference cards and objectives which `codex.yaml` names are there."""

from collections.abc import Iterable

from listbuilder.catalogue.datasheets.places import Place
from listbuilder.catalogue.datasheets.schema import ReferenceSheet
from listbuilder.game.codex import Article, Codex
from listbuilder.language import tr


def check_quotes(codex: Codex, file: Place, cards: Iterable[ReferenceSheet]) -> None:
    lines = {c.name: [r if isinstance(r, str) else r.name for r in c.rules] for c in cards}
    for number, chapter in enumerate(codex.chapters):
        for index, article in enumerate(chapter.articles):
            _check(article, file.at("chapters", number, "articles", index), lines)
    for index, mission in enumerate(codex.missions):
        _check(mission, file.at("missions", index), lines)


def check_objectives(codex: Codex, file: Place) -> None:
    for index, mission in enumerate(codex.missions):
        named = {each.objective for each in mission.scoring} | {d.objective for d in mission.draws}
        for name in sorted(named - {"", *(each.name for each in mission.objectives)}):
            reason = tr("The mission has no objective “{name}”.", name=name)
            raise file.at("missions", index).mistake(reason)


def _check(article: Article, place: Place, lines: dict[str, list[str]]) -> None:
    for card, wanted in article.quotes.items():
        if card not in lines:
            reason = tr("There is no reference card “{name}”.", name=card)
            raise place.at("quotes").unknown(reason, card, lines)
        for line in wanted:
            if line not in lines[card]:
                reason = tr("“{card}” has no line “{name}”.", card=card, name=line)
                raise place.at("quotes").unknown(reason, line, lines[card])
