"""The share code: a whole list in a few hundred characters that a chat window leaves alone.

After `LB1-` comes base64 of a checksum and the deflated list. A deflate stream knows its own
end, so words that follow the code do no harm.
"""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange import yaml_form
from listbuilder.exchange.draft import DEEPEST, MOST_TEXT_BYTES, Draft, Imported, Item, too_deep
from listbuilder.exchange.drafting import GAME_NAME
from listbuilder.exchange.lookup import DIGEST_MARK, installed_game, is_digest
from listbuilder.exchange.mapping import Keys, head_keys, read_head
from listbuilder.exchange.placing import place
from listbuilder.exchange.shortening import Style, shortened
from listbuilder.language import tr
from listbuilder.roster.model import Roster

VERSION = 1
SHORT = 400
"""Codes stay under this by leaving names out, as far as that helps."""
_SHORT_FOR_COMMUNITY = 1200
_CODE = re.compile(r"LB(\d{1,3})-((?:(?!LB\d{1,3}-)[A-Za-z0-9+/]){12,})")
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200d\u2060\ufeff]+")
_STYLES = (Style(digests=True, slots=False), Style(digests=True, slots=True))
_CHECK_BYTES = 3
_UNIT_DIGEST = 1 << 24
"""Set in the number of a three-byte digest, to tell it from a two-byte one."""


class _Row(msgspec.Struct, array_like=True, omit_defaults=True):
    """An item. What is rarely given comes last, as trailing defaults are left out."""

    id: int | str
    items: list[int | _Row] = []
    count: int = 1
    slot: int | str = ""
    name: str = ""
    faction: str = ""
    nickname: str = ""
    notes: str = ""
    section: str = ""
    extra: str = ""


class _Packed(msgspec.Struct, array_like=True, omit_defaults=True):
    game: str
    name: str
    forces: list[_Row]
    more: str = ""
    """The list file's other keys."""


def write(roster: Roster, judge: Judge | None) -> str:
    draft = shortened(roster, judge, _STYLES)
    community = judge is not None and judge.game.system.community
    more = head_keys(replace(draft.head, game="", name=""))
    if judge and community:
        more[GAME_NAME] = judge.game.system.name
    for names_to_depth in (DEEPEST, 1, 0):
        forces = [_row(force, names_to_depth) for force in draft.forces]
        code = _encoded(_Packed(roster.game, roster.name, forces, _inline(more)))
        if len(code) < (_SHORT_FOR_COMMUNITY if community else SHORT):
            break
    return code


def recognises(text: str) -> bool:
    return _CODE.search(_WRAPPING.sub("", text)) is not None


def read(text: str, catalogue: Catalogue) -> Iterator[Imported]:
    for version, digits in _CODE.findall(_WRAPPING.sub("", text)):
        if int(version) > VERSION:
            raise Refusal(
                tr(
                    "This code is in format {version}, from a newer Listbuilder. "
                    "Update Listbuilder to open it.",
                    version=version,
                )
            )
        packed = _decoded(digits)
        keys = Keys(yaml_form.keys_in(packed.more) | {"game": packed.game, "name": packed.name})
        head = read_head(keys)
        game = installed_game(catalogue, head)
        if game:
            keys.take(GAME_NAME)
        forces = tuple(_item(row, 0) for row in packed.forces)
        if not (forces and all(force.faction for force in forces)):
            raise _damaged()
        draft = Draft(replace(head, extra=keys.rest()), forces)
        yield Imported(place(draft, game), tr("Share code"))


def _encoded(packed: _Packed) -> str:
    content = msgspec.msgpack.encode(packed)
    digits = base64.b64encode(_checksum(content) + zlib.compress(content, 9, wbits=-15))
    return f"LB{VERSION}-{digits.decode().rstrip('=')}"


def _decoded(digits: str) -> _Packed:
    raw = base64.b64decode(digits + "A" * (-len(digits) % 4))
    stream = zlib.decompressobj(wbits=-15)
    try:
        content = stream.decompress(raw[_CHECK_BYTES:], MOST_TEXT_BYTES)
        if len(content) == MOST_TEXT_BYTES:
            raise Refusal(tr("This code unpacks to more than any list can be."))
        if not stream.eof or raw[:_CHECK_BYTES] != _checksum(content):
            raise _damaged()
        return msgspec.msgpack.decode(content, type=_Packed)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged() from error


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[:_CHECK_BYTES]


def _damaged() -> Refusal:
    return Refusal(tr("This code is cut short or mistyped. Copy all of it again."))


def _row(item: Item, names_to_depth: int) -> _Row:
    rows = (_row(each, names_to_depth - (not each.faction)) for each in item.items)
    named = not item.id or (not item.faction and (names_to_depth >= 0 or not is_digest(item.id)))
    return _Row(
        id=_number(item.id),
        items=[row.id if isinstance(row.id, int) and row == _Row(row.id) else row for row in rows],
        count=item.count,
        slot=_number(item.slot),
        name=item.name if named else "",
        faction=item.faction_id,
        nickname=item.nickname,
        notes=item.notes,
        section="" if is_digest(item.id) else item.section,
        extra=_inline(item.extra),
    )


def _item(written: int | _Row, depth: int) -> Item:
    if depth > DEEPEST:
        raise too_deep()
    row = written if isinstance(written, _Row) else _Row(written)
    id = _text(row.id)
    return Item(
        name=row.name,
        id=id,
        count=row.count,
        items=tuple(_item(each, depth + 1) for each in row.items),
        slot=_text(row.slot),
        exact=bool(row.faction or (id and not is_digest(id))),
        section=row.section,
        nickname=row.nickname,
        notes=row.notes,
        faction=row.faction,
        faction_id=row.faction,
        extra=yaml_form.keys_in(row.extra),
    )


def _number(id: str) -> int | str:
    if not is_digest(id):
        return id
    digits = id.removeprefix(DIGEST_MARK)
    return int(digits, 16) + (_UNIT_DIGEST if len(digits) > 4 else 0)


def _text(id: int | str) -> str:
    if isinstance(id, str):
        return id
    return DIGEST_MARK + (f"{id - _UNIT_DIGEST:06x}" if id >= _UNIT_DIGEST else f"{id:04x}")


def _inline(keys: dict[str, Any]) -> str:
    return yaml_form.inline(keys) if keys else ""
