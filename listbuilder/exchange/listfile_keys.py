"""A draft as the list file's keys and values. Other forms use them for what they cannot show."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Item, is_digest
from listbuilder.exchange.size_limits import DEEPEST, LARGEST_NUMBER, bad_count, too_deep
from listbuilder.game.logic import Number
from listbuilder.game.names import name_key
from listbuilder.language import tr
from listbuilder.roster.model import Doubt, EventTerms, Roster

MOST_BANS = 500
MOST_LISTS_EACH = 10
_DOUBTS = "to-settle"
_EVENT = "event"
_TEXTS = ("slot", "section", "nickname", "notes", "picture", "key")
"""The keys of an item that hold plain text, each named as its field."""
_STORED = ("unread", "contradiction", "other-id", "renamed", "guessed")


class Keys:
    """A mapping whose keys match however they are spelt. It knows which were never asked for."""

    def __init__(self, data: Mapping[Any, Any]) -> None:
        self._left: dict[str, tuple[str, Any]] = {}
        for key, value in data.items():
            written = key if type(key) is str else text_of(key, "key")
            folded = name_key(written) or str(key)
            if folded in self._left:
                raise Refusal(tr("The key “{key}” is given twice.", key=key))
            self._left[folded] = (written, value)

    def take(self, key: str) -> Any:
        return self._left.pop(name_key(key), (key, None))[1]

    def text(self, key: str) -> str:
        found = self._left.pop(name_key(key), None)
        return text_of(found[1], key) if found else ""

    def texts(self, keys: Iterable[str]) -> dict[str, Any]:
        """Of those that are there. Each must be spelt as `name_key` gives it."""
        return {key: self.text(key) for key in keys if key in self._left}

    def text_if_any(self, key: str) -> str:
        """A list or a mapping under that key is left as an unknown key."""
        _, value = self._left.get(name_key(key), (key, None))
        return "" if isinstance(value, list | Mapping) else self.text(key)

    def mapping(self, key: str) -> dict[str, Any]:
        if not (value := self.take(key)):
            return {}
        if not isinstance(value, dict):
            raise Refusal(tr("“{key}” must hold names with a value for each.", key=key))
        return {text_of(name, key): each for name, each in value.items()}

    def sequence(self, key: str) -> list[Any]:
        """One value alone is a sequence of one."""
        return _listed(self.take(key))

    def doubts(self) -> tuple[Doubt, ...]:
        """The saved doubts. Any other value under that key is left as an unknown key."""
        folded = name_key(_DOUBTS)
        try:
            found = msgspec.convert(self._left[folded][1], tuple[Doubt, ...], strict=False)
        except (KeyError, msgspec.ValidationError):
            return ()
        if any(doubt.path or doubt.kind not in _STORED for doubt in found):
            return ()
        del self._left[folded]
        return found

    def event(self, game: str) -> EventTerms | None:
        """Any other value under that key, such as an event's name, is left as an unknown key."""
        _, value = self._left.get(_EVENT, (_EVENT, None))
        if isinstance(value, Mapping):
            with suppress(Refusal):
                inner = Keys(value)
                terms = read_terms(inner, game)
                if not inner.rest():
                    del self._left[_EVENT]
                    return terms
        return None

    def rest(self) -> dict[str, Any]:
        return dict(self._left.values())


def text_of(value: object, key: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list | Mapping):
        raise Refusal(tr("“{key}” must be text. Put it in quotation marks.", key=key))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def number_of(value: object, key: str, least: int = -LARGEST_NUMBER) -> Number:
    if type(value) is int and least <= value <= LARGEST_NUMBER:
        return value
    try:
        number = float(text_of(value, key))
    except ValueError:
        number = float("nan")
    # Refuse 1.500, which means 1500 in many countries.
    if not least <= number <= LARGEST_NUMBER or re.fullmatch(r"\d+\.\d\d0", str(value)):
        raise Refusal(
            tr("“{key}” must be a plain number such as 1000, not “{value}”.", key=key, value=value)
        )
    return int(number) if number.is_integer() else number


def read_head(keys: Keys) -> Roster:
    game, limit = keys.text("game"), keys.take("limit")
    if not game.strip():
        raise Refusal(tr("This list does not say which game it is for. Add a “game:” line."))
    return Roster(
        game=game,
        picks=(),
        name=keys.text("name"),
        player=keys.text_if_any("player"),
        limit=None if limit in (None, "") else number_of(limit, "limit", least=0),
        options=_options(keys),
        notes=keys.text("notes"),
        tags=tuple(text_of(tag, "tags") for tag in keys.sequence("tags")),
        data_version=keys.text("data-version"),
        pinned=keys.text("pinned"),
        corrections=keys.mapping("corrections"),
        cost_limits=tuple((c, number_of(n, c)) for c, n in keys.mapping("cost-limits").items()),
        doubts=keys.doubts(),
        inferred_size=keys.text("inferred-size"),
        event=keys.event(game),
    )


def head_keys(head: Roster) -> dict[str, Any]:
    keys = {
        "name": head.name,
        "player": head.player,
        "game": head.game,
        "limit": head.limit,
        "inferred-size": head.inferred_size,
        "cost-limits": dict(head.cost_limits),
        "options": head.options,
        "tags": list(head.tags),
        "notes": head.notes,
        "data-version": head.data_version,
        "pinned": head.pinned,
        _DOUBTS: [msgspec.to_builtins(doubt) for doubt in head.doubts],
        "corrections": head.corrections,
        _EVENT: head.event and terms_keys(replace(head.event, game="")),
    }
    return non_empty(keys) | head.extra | non_empty({"player": head.player})


def read_terms(keys: Keys, game: str) -> EventTerms:
    limit, lists = keys.take("limit"), keys.take("lists")
    each = 1 if lists in (None, "") else number_of(lists, "lists")
    if not (isinstance(each, int) and 1 <= each <= MOST_LISTS_EACH):
        raise Refusal(tr("“lists” must be a whole number from 1 to {most}.", most=MOST_LISTS_EACH))
    banned = [text_of(ban, "banned").strip() for ban in keys.sequence("banned")]
    if len(banned) > MOST_BANS:
        raise Refusal(tr("An event can have at most {most} bans.", most=MOST_BANS))
    return EventTerms(
        name=keys.text("name"),
        game=game,
        format=keys.text("format"),
        limit=None if limit in (None, "") else number_of(limit, "limit", least=1),
        options=_options(keys),
        banned=tuple(filter(None, banned)),
        lists=each,
        pinned=keys.text("pinned"),
        corrections=keys.mapping("corrections"),
    )


def terms_keys(terms: EventTerms) -> dict[str, Any]:
    lists = terms.lists if terms.lists > 1 else None
    return non_empty(asdict(terms) | {"banned": list(terms.banned), "lists": lists})


def read_item(value: object, *, saved: bool, depth: int = 0) -> Item:
    """`saved` means that the app wrote the file, so an item with an id lists all its parts."""
    if depth > DEEPEST:
        raise too_deep()
    if isinstance(value, list):
        raise Refusal(tr("An item must be a name, or keys such as “name” and “count”."))
    if not isinstance(value, dict):
        value = {"name": value}
    keys = Keys(value)
    name, id, faction = keys.text("name"), keys.text("id"), keys.text("faction")
    if not (name or id or faction):
        shown = ", ".join(map(str, value))
        example = "{name: …, count: 2, with: […]}"
        raise Refusal(
            tr("The item with “{keys}” needs a “name”, as in {form}.", keys=shown, form=example)
        )
    if not (depth or faction):
        raise Refusal(tr("The force “{name}” needs a “faction”.", name=name or id))
    count, models, parts = keys.take("count"), keys.take("models"), keys.sequence("with")
    return Item(
        name=name,
        id=id,
        count=1 if count is None else _whole(count, name),
        items=tuple([read_item(part, saved=saved, depth=depth + 1) for part in parts]),
        exact=saved and bool(id or faction) and not is_digest(id),
        models=None if models is None else _whole(models, name),
        copy_keys=str(keys.take("copy-keys") or ""),
        ties=_ties(keys.mapping("ties")),
        faction=faction,
        faction_id=keys.text("faction-id") if faction else "",
        costs={cost: number_of(n, cost) for cost, n in keys.mapping("costs").items()},
        **keys.texts(_TEXTS),
        extra=keys.rest(),
    )


def with_section(force: Item, section: str, values: list[Any], *, saved: bool) -> Item:
    """The force with the items that are listed under a section's key."""
    items = (read_item(value, saved=saved, depth=1) for value in values)
    added = (
        each if each.section or each.faction else replace(each, section=section) for each in items
    )
    return replace(force, items=(*force.items, *added))


def item_keys(item: Item) -> dict[str, Any]:
    keys = {
        "name": item.name,
        "id": item.id,
        "faction": item.faction,
        "faction-id": item.faction_id if item.faction_id != item.faction else "",
        "count": item.count if item.count != 1 else None,
        **{key: getattr(item, key) for key in _TEXTS},
        "copy-keys": item.copy_keys,
        "ties": {name: [k for n, k in item.ties if n == name] for name, _ in item.ties},
        "costs": item.costs,
    }
    parts = {"with": [item_keys(part) for part in item.items]}
    return non_empty(keys) | item.extra | non_empty(parts)


def non_empty(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in (None, "", [], {})}


def _options(keys: Keys) -> dict[str, bool | str]:
    written = keys.mapping("options").items()
    return {key: each if isinstance(each, bool) else text_of(each, key) for key, each in written}


def _ties(targets: dict[str, Any]) -> tuple[tuple[str, str], ...]:
    return tuple((name, text_of(key, name)) for name in targets for key in _listed(targets[name]))


def _listed(value: Any) -> list[Any]:
    values = value if isinstance(value, list) else [value]
    return [each for each in values if each not in (None, "")]


def _whole(value: object, name: str) -> int:
    digits = text_of(value, "count").strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits)):
        raise bad_count(name)
    return int(digits)
