"""What is worked out for one unit, kept until a count that it depends on changes."""

from collections.abc import Collection, Container, Hashable
from itertools import chain

from msgspec.structs import replace

from listbuilder.engine import describe, modifiers
from listbuilder.engine.conditions import holds
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.findings import Findings
from listbuilder.engine.modifier_changes import Active
from listbuilder.engine.nodes import Node, Sent
from listbuilder.engine.results import Built, Problem
from listbuilder.engine.tallies import Tally
from listbuilder.engine.views import View
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer
from listbuilder.roster.identity import tie_targets
from listbuilder.roster.model import Pick, PickPath


class Unit:
    """Worked out in steps. Each reads only the step before, so the order of edits cannot matter.

    `as_written` needs the pick alone. `price` settles tags and costs from everyone's
    `as_written`. `check` finds the problems from everyone's `as_priced`.
    """

    def __init__(self, game: Game, force: PickPath, faction: str, pick: Pick) -> None:
        self._game = game
        self.force = force
        self.pick = pick
        offer = offer_of(game, faction, pick)
        self._in_faction = offer is not None and offer.holder is not None
        self._has_faction = game.offer(faction) is not None
        self._offer = offer
        self.vacant_headings = offer.vacant_headings if offer else ()
        self._write(())

    def hold_posts(self, held: tuple[str, ...]) -> bool:
        """Lists it under these of its `vacant_headings`. Says whether that is a change."""
        if changed := held != self._held:
            self._write(held)
        return changed

    def _new_node(self, offer: Offer) -> Node:
        node = Node(offer, None, self.pick)
        for heading in self._held:
            node.list_under(heading)
        return node

    def _write(self, held: tuple[str, ...]) -> None:
        self._held = held
        self.written = self.node = self._new_node(self._offer) if self._offer else None
        self._nodes = nodes = self.node.walk() if self.node else []
        self.as_written = self.as_priced = Tally(self.node, nodes) if self.node else None
        self.size: Number = 0
        self.can_tie: list[Node] = []
        self._modified: list[Node] = []
        """Those that may change a tag or a price."""
        self.keys: list[str] = []
        self.tie_targets: list[str] = []
        for node in nodes:
            offer = node.offer
            if offer.entry.size:
                self.size = max(self.size, offer.entry.size)
            if offer.entry.tie_kinds:
                self.can_tie.append(node)
            if offer.modifiers or offer.changes_others:
                self._modified.append(node)
            if (pick := node.pick) and pick.key:
                self.keys.append(pick.key)
            if pick and pick.ties:
                self.tie_targets += tie_targets([pick])
        self.broadcasters = [
            node
            for node in (modifiers.senders(self._modified) if self._modified else ())
            if any(modifiers.is_broadcast(each, node) for each in node.offer.outgoing_modifiers)
        ]
        self._broadcasts: tuple[Active, View] | None = None
        self._priced: View | None = None
        self._changes: tuple[object, ...] = ()
        """What pricing did: to its picks, and the modifiers that they were sent."""
        self._likeness: Hashable = None
        self._findings: Findings | None = None
        self._built: tuple[Built, View, list[Sent]] | None = None

    def view(self, cache: CountCache) -> View:
        return View(cache, self.force, self.written)

    def broadcasts(self, cache: CountCache) -> Active:
        if not (self._broadcasts and self._broadcasts[1].still_true()):
            view = self.view(cache)
            sent = modifiers.outgoing(self.broadcasters, view)
            self._broadcasts = [(each, times) for each, times, scope in sent if not scope], view
        return self._broadcasts[0]

    def price(self, cache: CountCache) -> None:
        if self._priced and self._priced.still_true():
            return
        view = self._priced = self.view(cache)
        self._findings = self._built = self._likeness = None
        self._changes = ()
        self.node, self.as_priced = self.written, self.as_written
        if not (self.written and modifiers.changes_any(self._modified, view)):
            return
        self.node = tagged_and_priced(
            self._new_node(self.written.offer), view, self._game.currencies
        )
        nodes = self.node.walk()
        changed = tuple(
            (new.path, new.tags, new.heading, *new.costs.items())
            for old, new in zip(self._nodes, nodes, strict=True)
            if old.tags is not new.tags or old.costs != new.costs or old.heading != new.heading
        )
        if changed:
            self.as_priced = Tally(self.node, nodes)
        sent = chain.from_iterable(self.node.inbox.values())
        self._changes = (*changed, *((m, n, at and (at.offer, at.path)) for m, n, at in sent))

    def check(self, cache: CountCache, checked: dict[Hashable, Findings]) -> Findings:
        """`checked` has the findings of other units, which hold for any that are just alike."""
        if self._findings and self._findings.view.still_true():
            return self._findings
        likeness = self._likeness = self._likeness or self._all_that_is_checked()
        findings = checked.get(likeness)
        if not (findings and findings.view.still_true()):
            findings = self._new_findings(cache)
            if not findings.view.is_own:
                checked[likeness] = findings
        self._findings = findings
        return findings

    def _all_that_is_checked(self) -> Hashable:
        """Nicknames, notes and keys are not."""
        if not self.node:
            return self
        picks = [self if n.strays else (n.offer, n.copies, n.path) for n in self._nodes]
        return self.force, self._has_faction, self._held, self._changes, *picks

    def _new_findings(self, cache: CountCache) -> Findings:
        findings = Findings(self.view(cache), self.node.inbox if self.node else {})
        if not self.node:
            findings.add(stray_problem(self._game, self.pick, (), ""))
            return findings
        if not self._in_faction and self._has_faction:
            findings.add(Problem("not-allowed", "not-allowed", subject=self.node.offer.entry.name))
        findings.check_pick(self.node)
        for node in self._nodes:
            inside = _names_inside(node.offer) if node.strays else ()
            for path, pick in node.strays:
                findings.add(stray_problem(self._game, pick, path, node.offer.entry.name, inside))
        return findings

    def sent_through_ties(self) -> list[Sent]:
        """The modifiers that it applies to the profiles and rules of the units tied to it."""
        inbox = self.node.inbox.values() if self.node else ()
        return [
            Sent(replace(modifier, reach=replace(modifier.reach, parts=True)), times, None)
            for modifier, times, scope in chain.from_iterable(inbox)
            if modifier.reach and modifier.reach.attached and scope and scope.parent is None
        ]

    def built(self, cache: CountCache, from_ties: list[Sent]) -> Built:
        if not (self._built and self._built[1].still_true() and self._built[2] == from_ties):
            view, node = self.view(cache), self.node
            if from_ties and node and self._priced:
                node = tagged_and_priced(
                    self._new_node(node.offer), self._priced, self._game.currencies
                )
                for sent in from_ties:
                    node.inbox.setdefault(sent.modifier.field, []).append(sent)
            self._built = describe.built(self._game, self.pick, node, view), view, from_ties
        return self._built[0]


def assign_posts(units: Collection[Unit], cache: CountCache) -> bool:
    """Gives each vacant heading, such as Leader, to the first fit unit. True if changed."""
    if not any(unit.vacant_headings for unit in units):
        return False
    filled = {tag for unit in units if unit.written for tag in unit.written.offer.categories}
    changed = False
    for unit in units:
        if unit.vacant_headings and unit.written:
            plain, view = Node(unit.written.offer, None, unit.pick), unit.view(cache)
            held = tuple(
                t
                for t, when in unit.vacant_headings
                if t not in filled and holds(plain, view, when)
            )
            filled.update(held)
            changed |= unit.hold_posts(held)
    return changed


def tagged_and_priced(unit: Node, view: View, currencies: frozenset[str]) -> Node:
    """The unit, after giving each of its picks its tags and its price."""
    nodes, inbox = unit.walk(), unit.inbox
    modifiers.receive_broadcasts(inbox, view)
    changing = nodes if inbox else [node for node in nodes if node.offer.modifiers]
    for node in changing:
        modifiers.retag(node, view)
    senders = modifiers.senders(nodes)
    for modifier, times, scope in list(modifiers.outgoing(senders, view)):
        if scope:
            inbox.setdefault(modifier.field, []).append(Sent(modifier, times, scope))
            changing = nodes
    if senders and "category" in inbox:
        for node in nodes:
            modifiers.retag(node, view)
    for node in changing:
        node.costs = modifiers.prices(node, view, currencies)
    return unit


def _names_inside(owner: Offer) -> set[str]:
    """The keys of its options and of theirs, such as its models' gear."""
    return {name_key(each.entry.name) for part in owner.options for each in (part, *part.options)}


def stray_problem(
    game: Game, pick: Pick, path: PickPath, place: str, inside: Container[str] = ()
) -> Problem:
    """The problem with a pick that is not offered where it stands.

    `game.named` finds only shared entries, so `inside` has the keys of its owner's own.
    """
    is_known = (pick.entry and game.entry(pick.entry)) or game.named(pick.name)
    if is_known or name_key(pick.name) in inside:
        return Problem("not-allowed", "not-allowed", path=path, place=place, subject=pick.name)
    return Problem("unknown", "unknown", path=path, place=place, subject=pick.name)


def offer_of(game: Game, faction: str, unit: Pick) -> Offer | None:
    """Another faction's unit still counts and prints, though it is not allowed."""
    offered = game.offer(faction)
    if offered and (found := offered.find(unit.entry, unit.slot)):
        return found
    offer = game.offer(unit.entry) if unit.entry else None
    return offer if offer and offer.entry.heading else None
