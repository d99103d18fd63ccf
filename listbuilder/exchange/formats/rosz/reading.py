"""From a roster's file to a draft."""

from collections import Counter
from functools import partial
from itertools import count, pairwise
from typing import Any

import msgspec
from msgspec.structs import replace

from listbuilder.catalogue.battlescribe.ids import game_id
from listbuilder.catalogue.installing import carried
from listbuilder.errors import Refusal
from listbuilder.exchange.account import Line, with_doubts
from listbuilder.exchange.draft import GAME_NAME, Draft, Item, RosterDraft
from listbuilder.exchange.formats import yaml_form
from listbuilder.exchange.formats.rosz import own_keys
from listbuilder.exchange.formats.rosz.carrying import Carrier
from listbuilder.exchange.formats.rosz.saved import (
    GENERATOR,
    OddSelection,
    OwnKeys,
    SavedForce,
    SavedRoster,
    SavedSelection,
    last_segment,
    parse,
)
from listbuilder.exchange.listfile_keys import Keys, number_of, read_head
from listbuilder.exchange.size_limits import LARGEST_NUMBER, check_size
from listbuilder.game.logic import Number
from listbuilder.language import tr
from listbuilder.roster.identity import number_in
from listbuilder.roster.model import Doubt, Roster


def read(content: bytes) -> RosterDraft:
    saved = parse(content)
    _take_associations(saved)
    left_out = tuple(
        tr("“{name}” has the number {number}, so it was left out.", name=o.name, number=o.number)
        for o in saved.odd
        if o.is_untaken_part and o.number != "0"
    )
    return RosterDraft(
        _head(saved),
        tuple(map(_force, saved.forces)),
        game_id=saved.game_system_id,
        game_name=saved.game_system_name,
        is_ours=saved.generated_by == GENERATOR,
        total={cost.type_id: cost.value for cost in saved.costs},
        lines=_account(saved),
        remarks=left_out,
        self_contained=partial(_self_contained, saved),
    )


def _take_associations(saved: SavedRoster) -> None:
    """Makes ties of New Recruit's associations, and gives a key to whatever they lead to."""
    selections = saved.all_selections()
    by_id = {each.id: each for each in selections if each.id}
    used = (number_in(_selection_keys(each.listbuilder)[0].key) for each in selections)
    unused = (f"t{number}" for number in count(max(used, default=0) + 1))

    def change(selection: SavedSelection, **keys: Any) -> None:
        own = replace(_selection_keys(selection.listbuilder)[0], **keys)
        selection.listbuilder = msgspec.json.encode(own).decode()

    for selection in (each for each in selections if each.associations):
        ties = []
        for association in selection.associations:
            if target := by_id.get(association.to):
                key = _selection_keys(target.listbuilder)[0].key or next(unused)
                change(target, key=key)
                ties.append((last_segment(association.association_id), key))
        others = _selection_keys(selection.listbuilder)[0].ties
        change(selection, ties=tuple(dict.fromkeys((*others, *ties))))


def _account(saved: SavedRoster) -> tuple[Line, ...]:
    odd = (Line(_as_line(o), "aside" if o.is_untaken_part else "unread") for o in saved.odd)
    return (*(Line(each.name, "pick") for each in saved.all_selections()), *odd)


def _as_line(odd: OddSelection) -> str:
    return f"{odd.number} × {odd.name}"


def _head(saved: SavedRoster) -> Roster:
    more = own_keys.parsed(saved.listbuilder or "{}", dict[str, object])
    # New Recruit writes 0 where no limit was typed.
    caps = {
        c.type_id: c.value for c in saved.cost_limits if c.value or saved.generated_by == GENERATOR
    }
    game = game_id(saved.game_system_name, saved.game_system_id)
    keys = Keys({"name": saved.name, "notes": saved.custom_notes} | more | {"game": game})
    unread = (Doubt("unread", _as_line(odd)) for odd in saved.odd if not odd.is_untaken_part)
    head = with_doubts(read_head(keys), unread)
    extra = yaml_form.keys_in(keys.text("extra"))
    return replace(head, cost_limits=tuple(caps.items()), extra=extra)


def _self_contained(saved: SavedRoster) -> Draft:
    data, head = msgspec.to_builtins(Carrier(saved).carried), _head(saved)
    extra = {GAME_NAME: saved.game_system_name or saved.game_system_id, carried.KEY: data}
    return Draft(replace(head, extra=head.extra | extra), tuple(map(_force, saved.forces)))


def _force(force: SavedForce) -> Item:
    units = tuple(_item(selection) for selection in force.selections)
    check_size(units)
    stacks = tuple(stack for unit in units for stack in per_copy(unit))
    check_size(stacks)
    items = [*map(_priced, stacks)]
    for inner in force.forces:
        place = _selection_keys(inner.listbuilder)[0].place
        items.insert(len(items) if place is None else min(max(place, 0), len(items)), _force(inner))
    return Item(
        name=force.name,
        id=last_segment(force.entry_id),
        items=tuple(items),
        exact=True,
        nickname=force.custom_name,
        notes=force.custom_notes,
        faction=force.faction,
        faction_id=force.catalogue_id,
        extra=_selection_keys(force.listbuilder)[1],
    )


def _selection_keys(text: str) -> tuple[OwnKeys, dict[str, Any]]:
    """Our own keys and the unknown ones. Damaged JSON is kept as one unknown key."""
    try:
        own = own_keys.parsed(text or "{}", OwnKeys)
        return own, yaml_form.keys_in(own.extra)
    except Refusal:
        return OwnKeys(), {"listbuilder": text}


def _item(selection: SavedSelection) -> Item:
    own, extra = _selection_keys(selection.listbuilder)
    return Item(
        key=own.key,
        ties=own.ties,
        picture=own.picture,
        extra=extra,
        name=selection.name,
        id=selection.entry_id,
        count=selection.number,
        items=tuple(_item(part) for part in selection.selections),
        slot=selection.entry_group_id,
        exact=bool(selection.entry_id),
        nickname=selection.custom_name,
        notes=selection.custom_notes,
        costs={cost.type_id: cost.value / selection.number for cost in selection.costs},
    )


def per_copy(item: Item) -> list[Item]:
    """Other programs count a part in all copies of its owner together; we count it in each copy.

    Where parts do not divide evenly, the copies fall into stacks that are armed differently.
    """
    parts = [stack for part in item.items for stack in per_copy(part)]
    copies = item.count
    # Remainders are dealt to the copies in turn, so no copy gets two alternatives for a slot.
    turns: Counter[str] = Counter()
    firsts = []
    for part in parts:
        firsts.append(turns[part.slot] % copies)
        turns[part.slot] += part.count
    ends = ((first + part.count) % copies for first, part in zip(firsts, parts, strict=True))
    stacks = []
    for start, end in pairwise(sorted({0, copies, *ends})):
        shares = (
            replace(
                part, count=part.count // copies + ((start - first) % copies < part.count % copies)
            )
            for first, part in zip(firsts, parts, strict=True)
        )
        stacks.append(replace(item, count=end - start, items=tuple(s for s in shares if s.count)))
    return stacks


def _priced(item: Item) -> Item:
    """Adds the parts' costs to the item's, as a pick's recorded cost includes its parts."""
    parts = tuple(map(_priced, item.items))
    totals = Counter(item.costs)
    for part in parts:
        totals.update({cost: amount * part.count for cost, amount in part.costs.items()})
    costs: dict[str, Number] = {
        c: number_of(round(n, 6), c) for c, n in totals.items() if 0 < abs(n) <= LARGEST_NUMBER
    }
    return replace(item, items=parts, costs=costs)
