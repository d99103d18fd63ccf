"""The share code: a whole list in a few hundred characters that a chat window leaves alone.

After `LB1-` comes base64 of a checksum, the deflated list, and the digests of the ids that it
names. The code says where it ends, so words that follow it do no harm.
"""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from listbuilder.catalogue.games import Catalogue
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange import yaml_form
from listbuilder.exchange.draft import (
    DEEPEST,
    GAME_NAME,
    MOST_ITEMS,
    Draft,
    Imported,
    Item,
    too_deep,
    too_many,
)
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
_STYLES = (Style(digests=True, slots="none"), Style(digests=True, slots="all"))
_COMMON_WORDS = (
    b"{limit: 1000, options: {extra-heroes: true}} skirmish primary warcaster "
    b"marcher-worlds iron-star-alliance aeternus-continuum empyreans"
)
"""They compress to almost nothing. Changing them makes a new `VERSION`."""
_CHECK_BYTES = 3
_MOST_UNPACKED = 250_000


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
    key: str = ""
    ties: tuple[tuple[str, str], ...] = ()


class _Packed(msgspec.Struct, array_like=True, omit_defaults=True):
    game: str
    name: str
    digest_bytes: int
    forces: list[_Row]
    more: str = ""
    """The list file's other keys."""


class _Digests:
    """Kept apart, since they do not compress. A row says `-3` for the next three bytes of them,
    and after that the number of their first mention.
    """

    def __init__(self, content: bytes = b"") -> None:
        self.content = content
        self._seen: list[str] = []

    def number(self, id: str) -> int | str:
        if not is_digest(id):
            return id
        if id in self._seen:
            return self._seen.index(id)
        self._seen.append(id)
        digest = bytes.fromhex(id.removeprefix(DIGEST_MARK))
        self.content += digest
        return -len(digest)

    def text(self, id: int | str) -> str:
        if isinstance(id, str):
            return id
        if not -len(self.content) <= id < len(self._seen):
            raise _damaged()
        if id >= 0:
            return self._seen[id]
        if len(self._seen) > MOST_ITEMS:
            raise too_many()
        self._seen.append(DIGEST_MARK + self.content[:-id].hex())
        self.content = self.content[-id:]
        return self._seen[-1]


def write(roster: Roster, judge: Judge | None) -> str:
    draft = shortened(roster, judge, _STYLES)
    community = judge is not None and judge.game.system.community
    more = head_keys(replace(draft.head, game="", name=""))
    if judge and community:
        more[GAME_NAME] = judge.game.system.name
    for names_to_depth in (DEEPEST, 1, 0):
        digests = _Digests()
        forces = [_row(force, names_to_depth, digests) for force in draft.forces]
        packed = _Packed(
            roster.game, roster.name, len(digests.content), forces, yaml_form.inline(more)
        )
        code = _encoded(msgspec.msgpack.encode(packed), digests.content)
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
        packed, digests = _decoded(digits)
        keys = Keys(yaml_form.keys_in(packed.more) | {"game": packed.game, "name": packed.name})
        head = read_head(keys)
        game = installed_game(catalogue, head)
        if game:
            keys.take(GAME_NAME)
        forces = tuple(_item(row, 0, digests) for row in packed.forces)
        if not (forces and all(force.faction for force in forces)):
            raise _damaged()
        draft = Draft(replace(head, extra=keys.rest()), forces)
        yield Imported(place(draft, game), tr("Share code"))


def _encoded(content: bytes, digests: bytes) -> str:
    stream = zlib.compressobj(9, wbits=-15, zdict=_COMMON_WORDS)
    raw = _checksum(content + digests) + stream.compress(content) + stream.flush() + digests
    return f"LB{VERSION}-{base64.b64encode(raw).decode().rstrip('=')}"


def _decoded(digits: str) -> tuple[_Packed, _Digests]:
    raw = base64.b64decode(digits + "A" * (-len(digits) % 4))
    stream = zlib.decompressobj(wbits=-15, zdict=_COMMON_WORDS)
    try:
        content = stream.decompress(raw[_CHECK_BYTES:], _MOST_UNPACKED)
        if len(content) == _MOST_UNPACKED:
            raise Refusal(tr("This code unpacks to more than any list can be."))
        packed = msgspec.msgpack.decode(content, type=_Packed)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged() from error
    digests = stream.unused_data[: packed.digest_bytes]
    if raw[:_CHECK_BYTES] != _checksum(content + digests):
        raise _damaged()
    return packed, _Digests(digests)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[:_CHECK_BYTES]


def _damaged() -> Refusal:
    return Refusal(tr("This code is cut short or mistyped. Copy all of it again."))


def _row(item: Item, names_to_depth: int, digests: _Digests) -> _Row:
    rows = (_row(each, names_to_depth - (not each.faction), digests) for each in item.items)
    named = not item.id or (not item.faction and (names_to_depth >= 0 or not is_digest(item.id)))
    return _Row(
        id=digests.number(item.id),
        items=[row.id if isinstance(row.id, int) and row == _Row(row.id) else row for row in rows],
        count=item.count,
        slot=digests.number(item.slot),
        name=item.name if named else "",
        faction=item.faction_id,
        nickname=item.nickname,
        notes=item.notes,
        section="" if is_digest(item.id) else item.section,
        extra=yaml_form.inline(item.extra),
        key=item.key,
        ties=item.ties,
    )


def _item(written: int | _Row, depth: int, digests: _Digests) -> Item:
    if depth > DEEPEST:
        raise too_deep()
    row = written if isinstance(written, _Row) else _Row(written)
    id = digests.text(row.id)
    return Item(
        name=row.name,
        id=id,
        count=row.count,
        items=tuple(_item(each, depth + 1, digests) for each in row.items),
        slot=digests.text(row.slot),
        exact=bool(row.faction or (id and not is_digest(id))),
        section=row.section,
        nickname=row.nickname,
        notes=row.notes,
        faction=row.faction,
        faction_id=row.faction,
        extra=yaml_form.keys_in(row.extra),
        key=row.key,
        ties=row.ties,
    )
