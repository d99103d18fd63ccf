"""Giving a pick the parts that it must have, and its default ones."""

from collections.abc import Iterator

from msgspec.structs import replace

from listbuilder.engine import limits, modifiers
from listbuilder.engine.conditions import holds
from listbuilder.engine.live_rules import rules_of
from listbuilder.engine.nodes import Node, is_within
from listbuilder.engine.scopes import inner_scope
from listbuilder.engine.views import View
from listbuilder.game.logic import FORCES, SELECTIONS
from listbuilder.game.offers import Offer
from listbuilder.roster.model import Pick

_MOST_PARTS = 1000
_MOST_PASSES = 4
_DEEPEST = 20


class Outfitter:
    """Adds to a scratch copy of a unit's nodes, which spares judging the list for each part."""

    def __init__(self, view: View, *, guess: bool) -> None:
        self._view = view
        self._guess = guess
        """Whether a group with no default takes its first option that fits."""
        self._new: list[Node] = []
        self._changes = 0
        self._stacks: dict[Node, int] = {}
        """Which of its offer's default stacks a new node is."""
        self._refused: set[tuple[Node, Offer]] = set()

    def outfit(self, node: Node, *, is_new: bool) -> Pick:
        """The node's pick with what it lacked. Parts that it had before are left as they are."""
        self._supply(node, node.offer, is_new)
        # Each addition can change what else is required.
        for _ in range(_MOST_PASSES):
            before = self._changes
            if self._guess:
                self._withdraw()
            for owner in [node, *self._new] if before else ():
                self._supply(owner, owner.offer, False)
            if self._changes == before:
                break
        return self._picked(node)

    def _picked(self, node: Node) -> Pick:
        assert node.pick
        added: list[Pick] = []
        for part in (self._picked(child) for child in node.children if child in self._new):
            if added and replace(added[-1], count=part.count) == part:
                added[-1] = replace(part, count=added[-1].count + part.count)
            else:
                added.append(part)
        return replace(node.pick, count=node.copies, picks=(*node.pick.picks, *added))

    def _withdraw(self) -> None:
        """Takes back a part that one of the later parts has ruled out."""
        for node in self._new:
            owner, offer = node.parent, node.offer
            if owner and (offer.modifiers or offer.group) and self._is_ruled_out(node, owner):
                owner.children.remove(node)
                gone = node.walk()
                self._new = [each for each in self._new if each not in gone]
                self._refused.add((owner, offer))
                self._changes += 1
                return

    def _is_ruled_out(self, node: Node, owner: Node) -> bool:
        groups = (Node.seen(group, owner) for group in node.offer.groups if group.modifiers)
        return any(
            modifiers.hidden(each, self._view) or limits.own_range(each, self._view)[1] == 0
            for each in (node, *groups)
            if each.offer.modifiers
        )

    def _supply(self, owner: Node, holder: Offer, is_new: bool) -> None:
        view = self._view
        source = holder if "hidden" in owner.inbox else rules_of(holder, view.context)
        for offer in source.checked_untaken:
            seen = modifiers.offered(offer, owner, view)
            if modifiers.hidden(seen, view):
                continue
            if offer.is_group:
                self._supply(owner, offer, is_new)
                if offer.minimums:
                    self._supply_group(owner, offer, is_new)
                continue
            number = lacking(seen, view)
            if is_new and (wanted := default_number(seen, view, self._stacks.get(owner))) > number:
                number = max(number, self._room(owner, offer, wanted))
            if is_new and len(offer.entry.amounts) > 1 and owner not in self._stacks:
                for place, size in enumerate(offer.entry.amounts[:-1]):
                    self._add(owner, offer, min(size, number), place)
                    number -= min(size, number)
                self._add(owner, offer, number, len(offer.entry.amounts) - 1)
            else:
                self._add(owner, offer, number)

    def _supply_group(self, owner: Node, group: Offer, is_new: bool) -> None:
        seen = Node.seen(group, owner)
        lack = lacking(seen, self._view)
        if is_new and not (lack or seen.children) and (wanted := default_number(seen, self._view)):
            for offer in self._named(seen)[:1]:
                self._add(owner, offer, self._room(owner, offer, wanted))
        for offer in self._candidates(seen) if lack else ():
            self._add(owner, offer, self._room(owner, offer, lack))
            if not (lack := lacking(Node.seen(group, owner), self._view)):
                break
        for offer in self._named(seen)[:1] if lack else ():
            # Both programs meet the minimum with the default, even past a maximum.
            if any(child.offer is offer for child in self._new if child.parent is owner):
                self._add(owner, offer, lack)

    def _candidates(self, group: Node) -> Iterator[Offer]:
        """The default first; where guessing is wanted, the others after it."""
        yield from self._named(group)[:1]
        if self._guess and (owner := group.parent):
            lack = lacking(Node.seen(group.offer, owner), self._view)

            def rank(offer: Offer) -> tuple[bool, bool]:
                """First an option that can fill the whole gap, then one that is free."""
                return self._room(owner, offer, lack) < lack, sum(offer.costs.values()) > 0

            yield from sorted(self._visible(group.offer, owner), key=rank)

    def _named(self, group: Node) -> list[Offer]:
        """The options that a group's default stands for, the likeliest first."""
        wanted = modifiers.text(group, self._view, "default", group.offer.entry.default)
        options = self._visible(group.offer, group.parent) if wanted else []
        named = [o for o in options if wanted in o.ids and wanted not in group.offer.ids]
        return sorted(named, key=lambda offer: wanted != offer.id)

    def _visible(self, holder: Offer, owner: Node | None) -> list[Offer]:
        found = []
        for offer in holder.children:
            if not modifiers.hidden(modifiers.offered(offer, owner, self._view), self._view):
                found += self._visible(offer, owner) if offer.is_group else [offer]
        return found

    def _room(self, owner: Node, offer: Offer | None, most: int) -> int:
        """How many more fit, by the limits of the offer and of its groups inside the unit."""
        view = self._view
        while offer:
            seen = modifiers.offered(offer, owner, view)
            for limit in offer.entry.limits:
                count = limit.count
                if not limit.max or count.of or count.field != SELECTIONS or count.whole:
                    continue
                if (scope := inner_scope(seen, count)) and holds(seen, view, limit.when):
                    reading = limits.read(seen, view, limit)
                    if reading.max is not None:
                        # What the owner takes, each of its copies takes.
                        left = int(reading.max - reading.have)
                        most = min(most, left // max(owner.copies_in(scope), 1))
            offer = offer.group
        return most

    def _add(self, owner: Node, offer: Offer, number: int, stack: int | None = None) -> None:
        if number <= 0 or len(self._new) >= _MOST_PARTS or len(owner.path) > _DEEPEST:
            return
        if (owner, offer) in self._refused:
            return
        self._changes += 1
        for child in reversed(owner.children) if stack is None else ():
            if child.offer is offer and child in self._new:
                child.copies += number
                return
        pick = Pick(offer.id, offer.entry.name, number, offer.slot)
        place = max((child.path[-1] + 1 for child in owner.children), default=0)
        node = Node(offer, owner, pick, (*owner.path, place + len(owner.strays)))
        if stack is not None:
            self._stacks[node] = stack
        owner.children.append(node)
        self._new.append(node)
        modifiers.retag(node, self._view)
        self._supply(node, offer, True)


def default_number(seen: Node, view: View, stack: int | None = None) -> int:
    """How many a new owner starts with, though it may give them up.

    Older data writes this as a minimum that a modifier always removes. `stack` says
    which of several default stacks the owner is.
    """
    offer, amounts = seen.offer, seen.offer.entry.amounts
    written = amounts if stack is None or len(amounts) == 1 else amounts[stack : stack + 1]
    number = int(modifiers.number(seen, view, "amount", sum(written)))
    for limit in offer.minimums:
        lifted = (m.when is None and m.change == "set" for m in offer.modifiers.get(limit.id, ()))
        if limit.min and limit.count.field == SELECTIONS and any(lifted):
            number = max(number, int(limit.min.value))
    return number


def lacking(seen: Node, view: View) -> int:
    """How many more of an offer, or from a group, its minimums ask for."""
    lack = 0
    for limit in seen.offer.minimums:
        count = limit.count
        if count.field not in (SELECTIONS, FORCES) or count.whole or limit.severity != "error":
            continue
        if (count.field == FORCES) != (seen.offer.entry.kind == "force"):
            continue
        if holds(seen, view, limit.when) and limits.values(seen, view, limit)[0]:
            reading = limits.read(seen, view, limit)
            short = int((reading.min or 0) - reading.have)
            if seen.parent and inner_scope(seen, count) is None:
                # If the minimum is the whole force's, each owner takes just one.
                taken = any(is_within(each.offer, seen.offer) for each in seen.parent.children)
                short = 0 if taken else min(short, 1)
            lack = max(lack, short)
    return lack
