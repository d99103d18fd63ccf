"""The list file, `Name.roster`."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.exchange.account import Became, Line
from listbuilder.exchange.draft import GAME_NAME, Draft, FileDraft
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.listfile_keys import (
    Keys,
    head_keys,
    item_keys,
    non_empty,
    number_of,
    read_head,
    read_item,
    with_section,
)
from listbuilder.game.names import name_key
from listbuilder.game.system import FORCE
from listbuilder.language import tr
from listbuilder.roster.identity import last_key, list_identity

SUFFIX = ".roster"
VERSION = 1
VERSION_KEY = "listbuilder"
_LIST, _LAST = "list-key", "last-key"
_KEY = r"""(?im)(?:^|[{,])[ \t"']{0,40}(?:%s)["' ]?:"""
_MAIN_KEYS = {"faction": "faction", "faction-id": "faction-id", "name": "format", "id": "format-id"}


def is_certain(text: str) -> bool:
    """Whether it is a list file whatever its notes hold, so that no other form need be tried."""
    if not re.search(_KEY % "game", text):
        return False
    if re.search(rf"(?im)^(?:{FORCE}|{VERSION_KEY}) ?:", text):
        return True
    try:
        data = yaml_form.parse(text)
    except Refusal:
        return False
    keys = {name_key(str(k)): v for k, v in data.items()} if isinstance(data, Mapping) else {}
    return "game" in keys and ("notes" in keys or any(isinstance(v, list) for v in keys.values()))


def recognises(text: str) -> bool:
    return re.search(_KEY % f"{FORCE}|{VERSION_KEY}", text) is not None


def resembles(text: str) -> bool:
    """A weak match, tried last: people also write these words around a share code."""
    return re.search(_KEY % "game|faction", text) is not None


def read(text: str) -> tuple[FileDraft]:
    return (from_keys(yaml_form.parse(text)),)


def as_keys(draft: Draft, known: Collection[str], game_name: str) -> dict[str, Any]:
    """`known` has the ids of the game's sections. `game_name` is given if its id is opaque."""
    head, (main, *others) = draft.head, draft.forces
    sections: dict[str, list[dict[str, Any]]] = {FORCE: []}
    for item in main.items:
        section = item.section if item.section in known else FORCE
        own_key = "" if item.section == section else item.section
        sections.setdefault(section, []).append(item_keys(replace(item, section=own_key)))
    about_main = item_keys(replace(main, items=()))
    top = {top: about_main.pop(own, "") for own, top in _MAIN_KEYS.items()}
    first = {VERSION_KEY: VERSION, "name": head.name, "game": head.game, GAME_NAME: game_name}
    middle = head_keys(replace(head, extra={}, corrections={})) | {"main-force": about_main}
    middle |= {_LIST: head.identity.key, _LAST: last_key(head)}
    last = {"more-forces": [item_keys(force) for force in others], "corrections": head.corrections}
    ours = non_empty(first | top | middle) | sections | non_empty(last)
    return ours | {k: v for k, v in head.extra.items() if k not in ours}


def from_keys(data: object) -> FileDraft:
    if not isinstance(data, Mapping):
        raise Refusal(tr("This is not a list file: it has no keys such as “game” and “force”."))
    keys = Keys(data)
    saved = _is_saved(keys.take(VERSION_KEY))
    head = replace(read_head(keys), identity=list_identity(keys.take(_LIST), keys.take(_LAST)))
    about = _main_force(keys)
    names_faction = bool(about["faction"])
    main = read_item(about | {"faction": about["faction"] or "?"}, saved=saved)
    main = with_section(main, FORCE, keys.sequence(FORCE), saved=saved)
    others = [read_item(value, saved=saved) for value in keys.sequence("more-forces")]
    return FileDraft(
        replace(head, extra=keys.rest()),
        (main, *others),
        "names",
        keys=tuple(Line(str(key), _became(str(key), value)) for key, value in data.items()),
        is_saved=saved,
        names_faction=names_faction,
    )


def _became(key: str, value: object) -> Became:
    if name_key(key) in ("notes", "tags"):
        return "note"
    return "pick" if isinstance(value, list) else "setting"


def _is_saved(version: object) -> bool:
    if version is None:
        return False
    if number_of(version, VERSION_KEY) > VERSION:
        raise Refusal(
            tr(
                "This list is in format {version}, from a newer Listbuilder; "
                "this one reads format {known}. Update Listbuilder to open it.",
                version=version,
                known=VERSION,
            )
        )
    return True


def _main_force(keys: Keys) -> dict[str, Any]:
    about = keys.mapping("main-force")
    for own, top in _MAIN_KEYS.items():
        if own in about:  # These belong at the top of the file.
            about[f"main-force {own}"] = about[own]
        about[own] = keys.text(top)
    return about
