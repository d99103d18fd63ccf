"""The share code: a whole list in a few hundred characters that a chat window leaves alone.

After `LB1-` comes base64 of a checksum, the deflated list, and the digests of the ids that it
names. The code says where it ends, so words that follow it do no harm.
"""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterator
from html import unescape
from itertools import islice
from math import ceil

import msgspec
from msgspec.structs import replace

from listbuilder.errors import Refusal
from listbuilder.exchange.account import Account, Became
from listbuilder.exchange.draft import DIGEST_MARK, GAME_NAME, Draft, Item, TextDraft, is_digest
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.listfile_keys import Keys, head_keys, non_empty, read_head
from listbuilder.exchange.size_limits import DEEPEST, MOST_ITEMS, too_deep, too_many
from listbuilder.language import tr

VERSION = 1
SHORT = 400
"""Names are left out of a code, as far as needed, to keep it under this length."""
_SHORT_WITH_OPAQUE_IDS = 1200
_CODE = re.compile(r"LB(\d{1,3})-((?:(?!LB\d{1,3}-)[A-Za-z0-9+/]){12,})")
_IGNORED_IN_CODE = r"\s>\u00ad\u200b-\u200d\u2060\ufeff"
_WRAPPING, _UNWRAPPED = re.compile(f"[{_IGNORED_IN_CODE}]+"), re.compile(f"[^{_IGNORED_IN_CODE}]")
_MOST_CODES = 101
WEB_PAGE = "<!DOCTYPE html>"
_CONTENTS = re.compile(r'<li>(?:<a href="#card-\d+">)?<b>([^<]*)</b>')
_OWN_WORDS = re.compile(
    r"<(head|header|article|h2|small|footer)\b.*?(?:</\1>|\Z)"
    r'|<(p|ul) class="(?:notes|problems)">.*?(?:</\2>|\Z)',
    re.S,
)
_TAG = re.compile(r"<[^<>]*>")
_COMMON_WORDS = (
    b"{limit: 1000, options: {extra-heroes: true}} skirmish primary warcaster "
    b"marcher-worlds iron-star-alliance aeternus-continuum empyreans"
)
"""The compression dictionary. Changing it needs a new `VERSION`."""
_CHECK_BYTES = 3
_MOST_UNPACKED = 250_000


class _Coded(msgspec.Struct, array_like=True, omit_defaults=True):
    """An item. What is rarely given comes last, as trailing defaults are left out."""

    id: int | str
    items: list[int | _Coded] = []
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
    forces: list[_Coded]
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


def write(draft: Draft, game_name: str) -> str:
    """`game_name` is given for a game with opaque ids, whose codes keep more names."""
    head = draft.head
    more = head_keys(replace(head, game="", name="")) | non_empty({GAME_NAME: game_name})
    for names_to_depth in (DEEPEST, 1, 0):
        digests = _Digests()
        forces = [_row(force, names_to_depth, digests) for force in draft.forces]
        packed = _Packed(head.game, head.name, len(digests.content), forces, yaml_form.inline(more))
        content = msgspec.msgpack.encode(packed)
        code = _encoded(content, digests.content)
        if len(code) < (_SHORT_WITH_OPAQUE_IDS if game_name else SHORT):
            break
    if len(content) >= _MOST_UNPACKED:
        raise Refusal(tr("This list is too large for a code. Send it as a list file."))
    return code


def without_scripts(content: bytes) -> bytes:
    """Our web page's scripts hold no list, and can outweigh all the rest of it."""
    if not content.startswith(WEB_PAGE.encode()):
        return content
    head, end, body = content.partition(b"</head>")
    return head.partition(b"<script")[0] + end + body if end else content


def recognises(text: str) -> bool:
    return any(_codes(text))


def read(text: str) -> Iterator[TextDraft]:
    codes = [(found, *_decoded(found)) for found in islice(_codes(text), _MOST_CODES)]
    around = _words_around(text, [(found.start(), found.start(2) + n) for found, *_, n in codes])
    for _, packed, digests, _ in codes:
        keys = Keys(yaml_form.keys_in(packed.more) | {"game": packed.game, "name": packed.name})
        head = read_head(keys)
        forces = tuple(_item(row, 0, digests) for row in packed.forces)
        if not (forces and all(force.faction for force in forces)):
            raise _damaged()
        account = Account((n, tidy(line)) for n, (line, _) in enumerate(around) if line.strip())
        account.became = {number: around[number][1] for number in account.lines}
        around = []  # They are accounted for once, with the first list.
        yield TextDraft(replace(head, extra=keys.rest()), forces, "ids", account=account)


def _codes(text: str) -> Iterator[re.Match[str]]:
    """Match positions refer to the text with its line wrapping removed."""
    return _CODE.finditer(_WRAPPING.sub("", text))


def _words_around(text: str, spans: list[tuple[int, int]]) -> list[tuple[str, Became]]:
    """The lines beside the codes. On our web page, the contents repeat what its code holds."""
    places = [found.start() for found in _UNWRAPPED.finditer(text)]
    for start, end in reversed(spans):
        text = f"{text[: places[start]]}\n{text[places[min(end, len(places)) - 1] + 1 :]}"
    if not text.startswith(WEB_PAGE):
        return [(line, "aside") for line in text.splitlines()]
    titles: list[tuple[str, Became]] = [(unescape(t), "summary") for t in _CONTENTS.findall(text)]
    rest = _TAG.sub("\n", _OWN_WORDS.sub("", _CONTENTS.sub("", text)))
    return titles + [(unescape(line), "aside") for line in rest.splitlines()]


def _encoded(content: bytes, digests: bytes) -> str:
    stream = zlib.compressobj(9, wbits=-15, zdict=_COMMON_WORDS)
    raw = _checksum(content + digests) + stream.compress(content) + stream.flush() + digests
    return f"LB{VERSION}-{base64.b64encode(raw).decode().rstrip('=')}"


def _decoded(code: re.Match[str]) -> tuple[_Packed, _Digests, int]:
    """The list, its digests and the code's true length, as words may follow without a gap."""
    version, digits = code.groups()
    if int(version) > VERSION:
        raise Refusal(
            tr(
                "This code is in format {version}, from a newer Listbuilder. "
                "Update Listbuilder to open it.",
                version=version,
            )
        )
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
    size = len(raw) - len(stream.unused_data) + len(digests)
    return packed, _Digests(digests), ceil(size * 4 / 3)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[:_CHECK_BYTES]


def _damaged() -> Refusal:
    return Refusal(tr("This code is cut short or mistyped. Copy all of it again."))


def _row(item: Item, names_to_depth: int, digests: _Digests) -> _Coded:
    rows = (_row(each, names_to_depth - (not each.faction), digests) for each in item.items)
    named = not item.id or (not item.faction and (names_to_depth >= 0 or not is_digest(item.id)))
    return _Coded(
        id=digests.number(item.id),
        items=[
            row.id if isinstance(row.id, int) and row == _Coded(row.id) else row for row in rows
        ],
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


def _item(written: int | _Coded, depth: int, digests: _Digests) -> Item:
    if depth > DEEPEST:
        raise too_deep()
    row = written if isinstance(written, _Coded) else _Coded(written)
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
