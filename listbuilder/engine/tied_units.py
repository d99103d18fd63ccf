"""Units that a tie makes one on the table, such as a leader and the squad that he leads."""

from collections.abc import Iterable

from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.nodes import Node
from listbuilder.engine.views import View
from listbuilder.roster.model import PickPath


def has_ties(nodes: Iterable[Node], view: View) -> bool:
    """Whether a tie leads from one of them, or to one."""
    view.is_own = True
    return any(
        pick.ties or (pick.key and view.ask(("tied to", pick.key), _is_target, (pick.key,), True))
        for node in nodes
        if (pick := node.pick)
    )


def _is_target(cache: CountCache, _force: PickPath, key: str) -> bool:
    cache.depend_on("tie_targets")
    return key in cache.settings.tie_targets


def tied_to(unit: Node, units: Iterable[Node]) -> list[Node]:
    """The others in its group, tied to it directly or through each other."""
    ends = {each: _tie_ends(each) for each in (unit, *units)}
    group = [unit]
    for member in group:
        keys, wanted = ends[member]
        for other, (its_keys, it_wants) in ends.items():
            if (keys & it_wants or wanted & its_keys) and other not in group:
                group.append(other)
    return group[1:]


def _tie_ends(unit: Node) -> tuple[set[str], set[str]]:
    """Its own keys, and those that its uniting ties lead to."""
    keys, wanted = set[str](), set[str]()
    for node in unit.walk():
        if node.pick and node.pick.key:
            keys.add(node.pick.key)
        if node.pick and node.pick.ties:
            uniting = {each.id for each in node.offer.entry.tie_kinds if each.unites}
            wanted.update(key for id, key in node.pick.ties if id in uniting)
    return keys, wanted
