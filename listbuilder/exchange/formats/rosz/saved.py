"""A BattleScribe roster as its file has it, in XML or in New Recruit's JSON."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import msgspec
from msgspec import Struct

from listbuilder.catalogue.battlescribe.documents import is_set, parse_json, parse_xml, tag_of
from listbuilder.catalogue.installing import archives
from listbuilder.errors import Refusal
from listbuilder.exchange.formats.rosz import own_keys
from listbuilder.exchange.size_limits import (
    DEEPEST,
    LARGEST_NUMBER,
    MOST_COPIES,
    MOST_ITEMS,
    MOST_ROSTER_BYTES,
    check_length,
    too_deep,
    too_many,
)
from listbuilder.language import tr

GENERATOR = "Listbuilder"
NO_CATEGORY = "(No Category)"
"""The id of BattleScribe's heading for a unit that has none."""
MOST_ELEMENTS = 200_000
_BEFORE_THE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
_TEXTS = ("description", "customNotes")


class _Saved(Struct, rename="camel", kw_only=True):
    name: str = ""
    hidden: bool = False


class SavedCost(_Saved, kw_only=True):
    type_id: str = ""
    value: float = 0


class SavedCharacteristic(_Saved, kw_only=True):
    text: str = ""


class SavedProfile(_Saved, kw_only=True):
    type_name: str = ""
    characteristics: list[SavedCharacteristic] = []


class SavedRule(_Saved, kw_only=True):
    description: str = ""


class SavedCategory(_Saved, kw_only=True):
    entry_id: str = ""
    primary: bool = False


class SavedAssociation(_Saved, kw_only=True):
    association_id: str = ""
    to: str = ""
    """The id of a selection. New Recruit leaves it out while nobody is chosen."""


class _Annotated(_Saved, kw_only=True):
    id: str = ""
    custom_name: str = ""
    custom_notes: str = ""
    listbuilder: str = ""
    """Keys of our list file that this format has no place for, as JSON."""


class SavedSelection(_Annotated, kw_only=True):
    entry_id: str = ""
    entry_group_id: str = ""
    number: int = 1
    """The total over all copies of its owner."""
    type: str = "upgrade"
    costs: list[SavedCost] = []
    """Of all its copies, without their parts."""
    profiles: list[SavedProfile] = []
    rules: list[SavedRule] = []
    categories: list[SavedCategory] = []
    selections: list[SavedSelection] = []
    associations: list[SavedAssociation] = []


class SavedForce(_Annotated, kw_only=True):
    entry_id: str = ""
    catalogue_id: str = ""
    catalogue_name: str = ""
    rules: list[SavedRule] = []
    selections: list[SavedSelection] = []
    forces: list[SavedForce] = []

    @property
    def faction(self) -> str:
        return self.catalogue_name.strip() or self.catalogue_id.strip() or "?"


class OwnKeys(Struct, omit_defaults=True):
    """What the format has no place for on a selection or a force."""

    key: str = ""
    ties: tuple[tuple[str, str], ...] = ()
    picture: str = ""
    extra: str = ""
    """Keys that this version does not know, as YAML."""
    place: int | None = None
    """Of an inner force that stands before a unit: its index among its owner's picks."""


class OddSelection(Struct):
    """A selection that was left out, with its number as the file has it."""

    name: str
    number: str
    is_untaken_part: bool
    """An upgrade whose number is 0 or less. Other programs do not count it either."""


class SavedRoster(_Annotated, kw_only=True):
    game_system_id: str = ""
    game_system_name: str = ""
    battle_scribe_version: str = ""
    generated_by: str = ""
    costs: list[SavedCost] = []
    cost_limits: list[SavedCost] = []
    forces: list[SavedForce] = []
    odd: list[OddSelection] = []

    def all_forces(self) -> Iterator[SavedForce]:
        waiting = self.forces[::-1]
        while waiting:
            yield (force := waiting.pop())
            waiting += force.forces[::-1]

    def all_selections(self) -> list[SavedSelection]:
        selections = [each for force in self.all_forces() for each in force.selections]
        for selection in selections:
            selections += selection.selections
        return selections


def last_segment(id: str) -> str:
    return id.rpartition("::")[2]


def parse(content: bytes) -> SavedRoster:
    if archives.is_zip(content):
        content = archives.only_member(content, MOST_ROSTER_BYTES)
    check_length(content, MOST_ROSTER_BYTES)
    # Counted before parsing, since millions of empty elements take seconds to parse.
    closing = content.count(b"</") + content.count(b"<\0/")
    if content.count(b"<") - closing + content.count(b"{") > MOST_ELEMENTS:
        raise Refusal(tr("It holds more than {n} values.", n=MOST_ELEMENTS))
    is_json = content.lstrip(_BEFORE_THE_TEXT).startswith(b"{")
    root = (parse_json if is_json else parse_xml)(
        tr("The roster"), content.removeprefix(codecs.BOM_UTF8).lstrip()
    )
    if root is None or tag_of(root) != "roster":
        raise Refusal(tr("This is not a roster. If it is a game’s data, install it instead."))
    if not is_json and (own := own_keys.read(content)) is not None:
        root.set("generatedBy", GENERATOR)
        for element in root.iter():
            if keys := own.get(element.get("id", "")):
                element.set("listbuilder", keys)
    odd = _without_odd_selections(root)
    try:
        saved = msgspec.convert(_plain(root) | {"odd": odd}, SavedRoster, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(tr("This roster is damaged: {reason}", reason=error)) from error
    _check(saved)
    return saved


def _check(saved: SavedRoster) -> None:
    if saved.battle_scribe_version.startswith("1."):
        raise Refusal(
            tr(
                "This roster is in BattleScribe’s format {version}; only format 2 can be read.",
                version=saved.battle_scribe_version,
            )
        )
    if not saved.forces:
        raise Refusal(tr("This roster has no force in it."))
    level: list[SavedForce | SavedSelection] = [*saved.forces]
    total = 0
    for _ in range(DEEPEST):
        if (total := total + len(level)) > MOST_ITEMS:
            raise too_many()
        inner_forces = [
            inner for each in level if isinstance(each, SavedForce) for inner in each.forces
        ]
        level = [*inner_forces, *(part for each in level for part in each.selections)]
    if level:
        raise too_deep()


def _without_odd_selections(root: Element) -> list[dict[str, object]]:
    """Removes and returns the selections that have no usable number or are misplaced."""
    odd: list[dict[str, object]] = []
    waiting = [(root, "")]
    for parent, around in waiting:
        where = tag_of(parent)
        kept = []
        for element in parent:
            if tag_of(element) != "selection":
                kept.append(element)
                continue
            written = element.get("number", "1")
            number = _number(written)
            in_place = where == "selections" and around in ("force", "selection")
            if in_place and number and number.is_integer() and 0 < number <= MOST_COPIES:
                element.set("number", str(int(number)))
                kept.append(element)
                continue
            is_part = around == "selection" and element.get("type") not in ("unit", "model")
            inside = element.iterfind(".//{*}selection")
            is_part = is_part and all(each.get("type") == "upgrade" for each in inside)
            untaken = is_part and number is not None and number <= 0
            name = element.get("name") or element.get("entryId", "?")
            odd.append({"name": name, "number": written, "is_untaken_part": untaken})
        parent[:] = kept
        waiting += ((element, where) for element in kept)
    return odd


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if abs(number) <= LARGEST_NUMBER else None


def _plain(element: Element) -> dict[str, object]:
    """The element as dicts and lists. A bad flag or cost is dropped: no verdict depends on it."""
    values: dict[str, object] = {**element.attrib, "text": element.text or ""}
    values |= {flag: is_set(element, flag) for flag in ("hidden", "primary")}
    if tag_of(element) == "cost":
        values["value"] = _number(element.get("value", "")) or 0
    lists: dict[str, list[object]] = {}
    for part in element:
        if (name := tag_of(part)) in _TEXTS:
            values[name] = part.text or ""
        else:
            lists.setdefault(name, []).extend(map(_plain, part))
    return values | lists
