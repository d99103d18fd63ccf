"""What a count's scope names: a pick of the unit, a force, or the whole list."""

from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.nodes import Node
from listbuilder.game.logic import AGREED_LIMIT, FORCES, OPTION, TIES, Count
from listbuilder.roster.model import PickPath, outwards

_WHOLE_LIST = frozenset((FORCES, AGREED_LIMIT, OPTION))
_OUTSIDE = frozenset(("force", "roster", "primary-category", "faction"))
_NO_PICKS = frozenset(("force", "faction", "category"))
_KINDS = {
    "unit": ("unit",),
    "model": ("model",),
    "upgrade": ("upgrade",),
    "model-or-unit": ("model", "unit"),
}
_RELATIVE = frozenset(("self", "parent", "ancestor", "root-entry"))


def scope_of(node: Node | None, scope: str) -> Node | None:
    """The pick or group that a scope names; None if there is none inside the unit."""
    if node is None or scope in _OUTSIDE:
        return None
    if scope == "parent":
        return node.parent
    if scope == "self":
        return None if node.offer.entry.kind in _NO_PICKS else node
    if scope in ("root-entry", "ancestor"):
        return scope_of(node.root, "self")
    if kinds := _KINDS.get(scope):
        # For an upgrade of a weapon, `upgrade` names the weapon, so owners are tried first.
        found: Node | None = node.parent if scope == "upgrade" else node
        while found and found.offer.entry.kind not in kinds:
            found = found.parent
        return found or (node if node.offer.entry.kind in kinds else None)
    while node:
        offer = node.offer
        if scope in node.tags:
            group = offer.group
            if group is None or scope not in group.ids:
                return node
            while group.group and scope in group.group.ids:
                group = group.group
            return Node.seen(group, node.parent) if node.parent else None
        node = node.parent
    return None


def inner_scope(node: Node | None, count: Count) -> Node | None:
    return None if count.field in _WHOLE_LIST else scope_of(node, count.scope)


def is_tallied(count: Count) -> bool:
    """Whether a count that leaves the unit can be answered by the cache alone."""
    plain = count.where is None and not count.earlier and count.field != TIES
    return plain and count.scope != "primary-category"


def is_outside(count: Count) -> bool:
    """Whether it leaves the unit, wherever it is made."""
    return count.scope in _OUTSIDE or count.field in _WHOLE_LIST


def is_list_wide(count: Count) -> bool:
    """Whether it comes out the same from every force."""
    if count.field in (AGREED_LIMIT, OPTION):
        return True
    return count.scope == "roster" and bool(count.child_forces or count.of)


def named_force(cache: CountCache, force: PickPath, count: Count) -> PickPath | None:
    """The force that a scope means when it was not found inside the unit, if it means one."""
    if means_own_force(count):
        return force
    return next((each for each in outwards(force) if count.scope in cache.tags(each)), None)


def means_own_force(count: Count) -> bool:
    return count.scope in _OUTSIDE or count.scope in _RELATIVE or count.field in _WHOLE_LIST
