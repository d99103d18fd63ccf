"""Applying modifiers: the names, numbers, tags and prices that result."""

import math
from collections.abc import Iterable, Iterator

from listbuilder.engine.conditions import Test, amount, test_for
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.live_rules import rules_of
from listbuilder.engine.modifier_changes import Active, changed_number, changed_text, hides
from listbuilder.engine.nodes import ForceNode, Inbox, Node, Sent
from listbuilder.engine.scopes import scope_of
from listbuilder.engine.views import View
from listbuilder.game.logic import STAGES, Modifier, Number, Reach, Repeat
from listbuilder.game.offers import Offer
from listbuilder.roster.model import PickPath, outwards


def active(node: Node, view: View, field: str) -> Active:
    """Those for one field of a pick, in order: its own, and what other picks send it."""
    found = _own(node, view, field) if field in node.offer.modifiers else []
    if field in node.inbox:
        found = staged(found + received(node, node.inbox[field], ""))
    return found


def _own(node: Node, view: View, field: str) -> Active:
    live = rules_of(node.offer, view.context).modifiers.get(field)
    return _passing(node, view, live) if live else []


def holding(node: Node, view: View, modifiers: Iterable[Modifier]) -> Active:
    context, at_force = view.context, type(node) is ForceNode
    return _passing(node, view, [(m, test_for(m.when, context, at_force)) for m in modifiers])


def _passing(node: Node, view: View, modifiers: Iterable[tuple[Modifier, Test]]) -> Active:
    found = []
    for modifier, test in modifiers:
        if test(node, view):
            times = _times(node, view, modifier.repeats) if modifier.repeats else 1
            for repeats in filter(None, modifier.rounds) if modifier.rounds else ():
                times *= _times(node, view, repeats)
            if times:
                found.append((modifier, times))
    return found


def received(node: Node, inbox: Iterable[Sent], infos: str) -> Active:
    """The sent modifiers that apply to the pick, or with `infos` to its profiles or rules."""
    return [
        (modifier, times)
        for modifier, times, scope in inbox
        if (reach := modifier.reach) and reach.infos == infos and _reaches(reach, scope, node)
    ]


def staged(found: Active) -> Active:
    return sorted(found, key=lambda pair: STAGES[pair[0].change])


def number(node: Node, view: View, field: str, value: Number) -> Number:
    for modifier, times in active(node, view, field):
        value = changed_number(value, modifier, times)
    return value


def text(node: Node, view: View, field: str, value: str) -> str:
    for modifier, times in active(node, view, field):
        value = changed_text(value, modifier, times)
    return value


def name(node: Node, view: View) -> str:
    return annotated(
        text(node, view, "name", node.offer.entry.name), text(node, view, "annotation", "")
    )


def annotated(name: str, annotation: str) -> str:
    return f"{name} ({annotation})" if annotation else name


def hidden(node: Node, view: View) -> bool:
    if "hidden" in node.offer.modifiers or "hidden" in node.inbox:
        return hides(active(node, view, "hidden"), node.offer.entry.hidden)
    return node.offer.entry.hidden


def changes_any(nodes: list[Node], view: View) -> bool:
    """Whether a tag or a price of a unit, as it is written, may have to change."""
    if broadcasts_to(view):
        return True
    for node in nodes:
        for test in rules_of(node.offer, view.context).pricing:
            if test(node, view):
                return True
    return False


def retag(node: Node, view: View) -> None:
    if "category" in node.offer.modifiers:
        for modifier, _ in _own(node, view, "category"):
            _tag(node, modifier)
    # One at a time, since each may be meant for those with a tag that an earlier one gave.
    for modifier, _, scope in node.inbox.get("category", ()):
        if (reach := modifier.reach) and not reach.infos and _reaches(reach, scope, node):
            _tag(node, modifier)


def _tag(node: Node, modifier: Modifier) -> None:
    tag, change = str(modifier.value), modifier.change
    if change == "remove":
        node.tags = node.tags - {tag}
    elif change != "unset-primary":
        node.tags = node.tags | {tag}
    if change == "set-primary":
        node.heading = tag
    elif change != "add" and node.heading == tag:
        node.heading = ""


def prices(node: Node, view: View, currencies: frozenset[str]) -> dict[str, Number]:
    costs = node.offer.costs
    if currencies.isdisjoint(node.offer.modifiers) and currencies.isdisjoint(node.inbox):
        return costs
    fields = sorted(currencies & {*node.offer.modifiers, *node.inbox})
    if missing := node.offer.entry.missing:
        # A price that the data lacks stays unknown until a modifier gives it.
        fields = [field for field in fields if field not in missing or active(node, view, field)]
    return costs | {field: number(node, view, field, costs.get(field, 0)) for field in fields}


def offered(offer: Offer, owner: Node | None, view: View) -> Node:
    """An offer with the tags that it would have if the owner (None for a force) took it."""
    node = Node.seen(offer, owner)
    if owner is None:
        receive_broadcasts(node.inbox, view)
    retag(node, view)
    return node


def receive_broadcasts(inbox: Inbox, view: View) -> None:
    """Adds what other units send to the view's force."""
    for modifier, times in broadcasts_to(view):
        inbox.setdefault(modifier.field, []).append(Sent(modifier, times, None))


def broadcasts_to(view: View) -> Active:
    return view.ask("broadcasts", _broadcasts_to)


def senders(nodes: Iterable[Node]) -> list[Node]:
    """The picks that change others, and the groups in use that do."""
    found: dict[tuple[Node | None, Offer | Node], Node] = {}
    for node in nodes:
        if node.offer.changes_others:
            for group in node.offer.groups:
                found.setdefault((node.parent, group), Node.seen(group, node.parent))
            found[node.parent, node] = node
    return [node for node in found.values() if node.offer.outgoing_modifiers]


def outgoing(nodes: Iterable[Node], view: View) -> Iterator[tuple[Modifier, int, Node | None]]:
    """What the picks send to others, and from which scope; None if that is outside the unit."""
    for node in nodes:
        for modifier, times in holding(node, view, node.offer.outgoing_modifiers):
            assert modifier.reach
            scope = scope_of(node, modifier.reach.scope)
            if scope or is_broadcast(modifier, node):
                yield modifier, times, scope


def is_broadcast(modifier: Modifier, node: Node) -> bool:
    scope = modifier.reach.scope if modifier.reach else ""
    return scope in ("force", "roster") or (scope == "parent" and node.parent is None)


def _broadcasts_to(cache: CountCache, force: PickPath) -> Active:
    for root in ((), *outwards(force)):
        cache.depend_on(("broadcasts", root))
    sent = cache.settings.broadcasts
    near = (
        each
        for root in ((), *outwards(force))
        for each in sent.get(root, ())
        if len(force) == (len(root) or 1) or ((reach := each.modifier.reach) and reach.child_forces)
    )
    return [(modifier, times) for _, _, modifier, times in sorted(near)]


def _reaches(reach: Reach, scope: Node | None, node: Node) -> bool:
    if (reach.having and reach.having not in node.tags) or node.offer.is_group:
        return False
    if node is scope:
        return reach.itself
    if not reach.parts:
        return False
    if scope is None:
        return reach.deep or node.parent is None
    if scope.offer.is_group:
        line = (node, *node.owners()) if reach.deep else (node,)
        return any(each in scope.children for each in line)
    return node.parent is scope or (reach.deep and scope in node.owners())


def _times(node: Node, view: View, repeats: tuple[Repeat, ...]) -> int:
    total = 0
    for repeat in repeats:
        if repeat.every:
            steps = round(amount(node, view, repeat.count) / repeat.every, 9)
            total += repeat.times * (math.ceil(steps) if repeat.round_up else math.floor(steps))
    return total
