"""Resolves the forms that we write ourselves: the list file, plain text and the share code."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account
from listbuilder.exchange.draft import GAME_NAME, Draft, FileDraft, Imported, Item, TextDraft
from listbuilder.exchange.listfile_keys import Keys, number_of, with_section
from listbuilder.exchange.resolve.accounting import closed, on_totals
from listbuilder.exchange.resolve.lookup import headings, named_game
from listbuilder.exchange.resolve.placing import place
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.game.names import name_key
from listbuilder.language import tr

_POINTS = ("", "pt", "pts", "point", "points")


def resolve_file(draft: FileDraft, catalogue: Catalogue) -> Imported:
    head, (main, *others), saved = draft.head, draft.forces, draft.is_saved
    game, keys = named_game(catalogue, head), Keys(head.extra)
    if not draft.names_faction:
        if not game or len(game.system.factions) != 1:
            raise Refusal(tr("This list does not name its faction. Add a “faction:” line."))
        main = replace(main, faction=game.system.factions[0].name)
    if game:
        sections = [(each.id, key) for each in game.system.sections for key in (each.id, each.name)]
        keys.take(GAME_NAME)
    else:
        sections = [
            (key, key) for key, value in keys.rest().items() if _looks_like_section(value, saved)
        ]
    for section, key in sections:
        main = with_section(main, section, keys.sequence(key), saved=saved)
    earlier = partial(catalogue.published.game, head.game, head.data_version) if game else None
    roster = place(Draft(replace(head, extra=keys.rest()), (main, *others), "names"), game, earlier)
    return Imported(roster, account=tuple(k for k in draft.keys if k.text not in roster.extra))


def resolve_text(draft: TextDraft, catalogue: Catalogue) -> Imported:
    head, account = draft.head, draft.account
    game, keys = named_game(catalogue, head), Keys(head.extra)
    if game:
        keys.take(GAME_NAME)
    extra = keys.rest()
    if shown := draft.game_name:
        if game and not _is_called(game, shown.text):
            account.contradicts_itself(shown.line)
        elif not game and shown.text != head.game:
            extra[GAME_NAME] = shown.text
    words = _TextWords(game, account)
    for heading in draft.headings:
        is_known = name_key(heading.text) in words.sections
        account.mark(heading.line, "heading" if is_known else "aside")
    total = words.costs(draft.total[1]) if draft.total else None
    if draft.total and total is None:
        account.mark(draft.total[0], "unread")
    forces = tuple(map(words.item, draft.forces)) if shown else draft.forces
    roster = place(Draft(replace(head, extra=extra), forces, draft.trust), game)
    roster, lines = closed(account, roster, game)
    asides = (line.text for line in lines if line.became == "aside" and shown)
    remarks = [tr("Left out, as it is no part of a list: {line}", line=line) for line in asides]
    if game and total:
        remarks += on_totals(total, roster, Judge(catalogue.game_for(roster)))
    return Imported(roster, remarks=tuple(remarks), account=lines)


class _TextWords:
    """Turns the words that a text has for sections and costs into their ids."""

    def __init__(self, game: Game | None, account: Account) -> None:
        self._account, self._has_game = account, game is not None
        self.sections = {name_key(name): id for name, id in headings(game).items()}
        costs = game.system.costs if game else ()
        self._costs = {word: cost.id for cost in costs[:1] for word in _POINTS}
        self._costs |= {name_key(cost.name): cost.id for cost in costs}

    def costs(self, amounts: Mapping[str, Number]) -> dict[str, Number] | None:
        """None if the game lacks one of them."""
        if self._has_game and not amounts.keys() <= self._costs.keys():
            return None
        return {self._costs.get(word, word): amount for word, amount in amounts.items()}

    def item(self, item: Item) -> Item:
        item = replace(item, items=tuple(map(self.item, item.items)))
        if item.faction and not item.section:  # A `Faction:` line has no heading or price.
            return item
        if (costs := self.costs(item.costs)) is None:
            self._account.contradicts_itself(item.line)
        each = {id: number_of(n / item.count, id) for id, n in (costs or {}).items() if id}
        section = self.sections.get(name_key(item.section), item.section) if item.section else ""
        return replace(item, costs=each, section=section)


def _is_called(game: Game, name: str) -> bool:
    system = game.system
    return name_key(name) in map(name_key, (system.name, system.short, system.id))


def _looks_like_section(value: object, saved: bool) -> bool:
    """Whether a key is a section, for all that can be told without the game."""
    if not isinstance(value, list):
        return False
    return all("name" in each if isinstance(each, Mapping) else not saved for each in value)
