"""Exporting `.rosz`, with the profiles and rules that other programs print from."""

import io
import itertools
import zipfile
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec.structs import replace

from listbuilder.catalogue.battlescribe.ids import entry_id, group_id, own_id
from listbuilder.catalogue.installing import carried
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built
from listbuilder.engine.wording import figure
from listbuilder.exchange.draft import FACTION_NAME, GAME_NAME
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.rosz import own_keys
from listbuilder.exchange.formats.rosz.saved import NO_CATEGORY, OwnKeys
from listbuilder.exchange.listfile_keys import head_keys, non_empty
from listbuilder.faces.captions import whole_text
from listbuilder.game.entries import Entry, Origin, Profile, Rule
from listbuilder.game.logic import Number
from listbuilder.game.names import slug
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.identity import every_pick, for_sharing
from listbuilder.roster.model import Pick, PickPath, Roster

_NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
_OWN_KEYS = (
    "event",
    *("limit", "inferred-size", "options", "tags", "pinned", "to-settle", "corrections"),
    "player",
)
_NO_CATEGORY_NAME = "Uncategorised"
_NOT_IN_XML = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13})


def rosz(roster: Roster, judge: Judge) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        member = zipfile.ZipInfo(f"{slug(roster.name)[:80] or 'roster'}.ros")
        archive.writestr(member, ros(roster, judge), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def ros(roster: Roster, judge: Judge) -> bytes:
    writer = _RosterWriter(roster, judge)
    root = writer.element()
    root.append(own_keys.comment(writer.own))
    indent(root)
    text = tostring(root, encoding="unicode").translate(_NOT_IN_XML)
    return f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{text}\n'.encode()


class _RosterWriter:
    def __init__(self, roster: Roster, judge: Judge) -> None:
        self._roster, self._judge, self._game = for_sharing(roster), judge, judge.game
        self._system = judge.game.system
        self._serial = itertools.count(1)
        self._is_shared_data = self._system.community and not carried.is_stand_in(self._system)
        """Other programs have the same data, so its ids and names mean something to them."""
        self._keyed = {pick.key: self._id() for pick in every_pick(self._roster) if pick.key}
        """The id of each selection that has a key."""
        self._unwritten = set(self._keyed)
        self.own: dict[str, object] = {}
        """What the format has no place for, by the id of its element."""

    def element(self) -> Element:
        roster, system = self._roster, self._system
        root = Element(
            "roster",
            id=self._id(),
            name=roster.name,
            battleScribeVersion="2.03",
            gameSystemId=system.provenance.id or system.id,
            gameSystemName=system.name,
            gameSystemRevision=_revision(system.provenance.revision),
            xmlns=_NAMESPACE,
        )
        is_points = system.community and bool(system.costs)
        keys = head_keys(replace(roster, limit=None) if is_points else roster)
        unknown = {k: v for k, v in roster.extra.items() if k not in (carried.KEY, GAME_NAME)}
        own = {key: keys.get(key) for key in _OWN_KEYS} | {"extra": yaml_form.inline(unknown)}
        self.own[root.attrib["id"]] = non_empty(own)
        totals = self._judge.assess(roster).totals
        self._costs(root, {c.id: totals[c.name] for c in system.costs if c.name in totals})
        limits = dict(roster.cost_limits)
        if is_points and roster.limit is not None:
            limits[system.costs[0].id] = roster.limit
        self._costs(root, limits, "costLimit")
        self._forces(root, ())
        _notes(root, roster.notes)
        return root

    def _forces(self, parent: Element, owner: PickPath) -> None:
        picks = edits.picks_of(self._roster, owner)
        last_unit = max((index for index, pick in enumerate(picks) if not pick.faction), default=0)
        for index, force in enumerate(picks):
            if force.faction:
                # The format has all units before all forces.
                self._force(parent, force, (*owner, index), index if index < last_unit else None)

    def _force(self, parent: Element, force: Pick, path: PickPath, place: int | None) -> None:
        built = self._judge.built(self._roster, path)
        faction, holder = self._game.faction(force.faction), self._game.offer(force.faction)
        known_as = str(force.extra.get(FACTION_NAME, force.faction))
        element = _add(
            parent,
            "force",
            id=self._id(),
            name=self._name(force.name, built.entry),
            entryId=own_id(force.entry),
            catalogueId=force.faction,
            catalogueRevision=_revision(faction.revision if faction else ""),
            catalogueName=(faction.data_name or faction.name) if faction else known_as,
        )
        self._player_fields(element, force, OwnKeys(force.key, force.ties, place=place))
        self._texts(element, built)
        for index, pick in enumerate(force.picks):
            if not pick.faction:
                unit = self._judge.built(self._roster, (*path, index))
                self._selection(element, unit, holder, 1)
        if self._is_shared_data and built.entry:
            self._category(element, NO_CATEGORY, _NO_CATEGORY_NAME)
            for category in built.entry.categories:
                self._category(element, category.id, category.name)
        self._forces(element, path)

    def _selection(self, parent: Element, built: Built, holder: Offer | None, owners: int) -> None:
        pick, entry, number = built.pick, built.entry, owners * built.pick.count
        offer = holder.find(pick.entry, pick.slot) if holder else None
        linked = offer if self._is_shared_data else None
        is_first_with_key = pick.key in self._unwritten
        self._unwritten.discard(pick.key)
        element = _add(
            parent,
            "selection",
            id=self._keyed[pick.key] if is_first_with_key else self._id(),
            name=self._name(built.name, entry),
            entryId=entry_id(linked) if linked else carried.without_variant(pick.entry),
            number=str(number),
            type=entry.kind if entry and entry.kind in ("unit", "model") else "upgrade",
        )
        if group := group_id(linked) if linked else pick.slot:
            element.set("entryGroupId", group)
        known = {kind.id for kind in entry.tie_kinds if kind.in_rosters} if entry else set()
        associations = [(id, key) for id, key in pick.ties if id in known and key in self._keyed]
        # If any tie is ours alone, ours has them all, and so their order.
        ties = () if len(associations) == len(pick.ties) else pick.ties
        self._player_fields(element, pick, OwnKeys(pick.key, ties))
        self._texts(element, built)
        for part in built.parts:
            self._selection(element, part, offer, number)
        inside = {
            c: sum(p.pick.count * p.costs.get(c, 0) for p in built.parts) for c in built.costs
        }
        self._costs(element, {c: (n - inside[c]) * number for c, n in built.costs.items()})
        self._categories(element, built, is_unit=parent.tag == "force")
        for id, key in associations:
            _add(element, "association", to=self._keyed[key], associationId=id)

    def _name(self, name: str, entry: Entry | None) -> str:
        """The one that other programs know, where ours is a tidier one."""
        is_renamed = self._is_shared_data and entry and entry.aliases and name == entry.name
        return entry.aliases[0] if entry and is_renamed else name

    def _player_fields(self, element: Element, pick: Pick, own: OwnKeys) -> None:
        if pick.nickname:
            element.set("customName", pick.nickname)
        _notes(element, pick.notes)
        unknown = {k: v for k, v in pick.extra.items() if not (pick.faction and k == FACTION_NAME)}
        own = replace(own, picture=pick.picture, extra=yaml_form.inline(unknown))
        if own != OwnKeys():
            self.own[element.attrib["id"]] = own

    def _texts(self, element: Element, built: Built) -> None:
        entry = built.entry
        own_text = [Rule(built.name, whole_text(entry))] if entry and entry.text else []
        in_profiles = (rule for profile in built.profiles for rule in profile.rules)
        for rule in dict.fromkeys((*own_text, *built.rules, *in_profiles)):
            added = _add(element, "rule", id=self._id(), name=rule.name, hidden="false")
            SubElement(added, "description").text = rule.text
        for profile in built.profiles:
            self._profile(element, profile)

    def _profile(self, parent: Element, profile: Profile) -> None:
        kind, origin = profile.kind, profile.origin or Origin()
        element = _add(
            parent,
            "profile",
            id=self._id(),
            name=profile.name,
            hidden="false",
            typeId=origin.type_id or slug(kind),
            typeName=kind,
        )
        stat_ids = iter(origin.stat_ids)
        for name, value in profile.stats:
            type_id = next(stat_ids, slug(name))
            _add(element, "characteristic", name=name, typeId=type_id).text = value

    def _categories(self, parent: Element, built: Built, *, is_unit: bool) -> None:
        names = {each.id: self._name(each.name, each) for each in built.categories}
        if kind := self._game.kind(built.heading):
            names.setdefault(kind.tag, kind.noun[0])
        for tag, name in names.items():
            self._category(parent, tag, name, primary=tag == built.heading)
        if is_unit and built.heading not in names:
            # Other programs show a unit only under its primary category.
            self._category(parent, NO_CATEGORY, _NO_CATEGORY_NAME, primary=True)

    def _category(self, parent: Element, tag: str, name: str, *, primary: bool = False) -> None:
        flag = str(primary).lower()
        _add(parent, "category", id=self._id(), name=name, entryId=tag, primary=flag)

    def _costs(self, parent: Element, amounts: Mapping[str, Number], tag: str = "cost") -> None:
        for cost in self._system.costs:
            if cost.id in amounts:
                _add(parent, tag, name=cost.name, typeId=cost.id, value=figure(amounts[cost.id]))

    def _id(self) -> str:
        return next(self._serial).to_bytes(8).hex("-", 2)


def _add(parent: Element, tag: str, /, **attributes: str) -> Element:
    """Adds an element to the parent's container for that tag, as `cost` goes into `costs`."""
    plural = "categories" if tag == "category" else f"{tag}s"
    if (container := parent.find(plural)) is None:
        container = SubElement(parent, plural)
    return SubElement(container, tag, attributes)


def _notes(element: Element, notes: str) -> None:
    if notes:
        SubElement(element, "customNotes").text = notes


def _revision(written: str) -> str:
    return written if written.isascii() and written.isdigit() else "0"
