"""How many leaders a unit may have, where only the words of abilities say."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from listbuilder.engine.conditions import holds
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.members import Units
from listbuilder.engine.nodes import Node
from listbuilder.engine.results import Problem
from listbuilder.engine.views import View
from listbuilder.game.logic import Company, Condition, TwoLeaders
from listbuilder.roster.model import PickPath

_Answer = Literal["yes", "no", "unclear"]


class _Member(NamedTuple):
    path: PickPath
    node: Node
    view: View

    def fits(self, condition: Condition | None) -> bool:
        return holds(self.node, self.view, condition)


_Leader = tuple[_Member, Company]


def crowding(units: Units, cache: CountCache) -> Iterator[Problem]:
    """A problem for the last leader of each unit that has too many, or may have."""
    by_key: dict[str, list[_Leader]] = {}
    for path, unit in units.items():
        if unit.tie_targets and (node := unit.node) and node.pick:
            kinds = {each.id: each.company for each in node.offer.entry.tie_kinds}
            for id, key in node.pick.ties:
                if company := kinds.get(id):
                    leader = _Member(path, node, unit.view(cache))
                    by_key.setdefault(key, []).append((leader, company))
    for key, leaders in by_key.items():
        for path, unit in units.holding([key]).items() if leaders[1:] else ():
            if not unit.node:
                continue
            answer = _may_share(_Member(path, unit.node, unit.view(cache)), leaders)
            if answer != "yes":
                yield Problem(
                    "association" if answer == "no" else "unchecked",
                    "crowded",
                    "error" if answer == "no" else "warning",
                    path=leaders[-1][0].path,
                    subject=unit.node.offer.entry.name,
                    text=", ".join(leader.node.offer.entry.name for leader, _ in leaders),
                )


def _may_share(unit: _Member, leaders: list[_Leader]) -> _Answer:
    allowances = [two for _, company in leaders for two in company.twos if unit.fits(two.unit)]
    if len(leaders) > 2:
        # Abilities speak of one other leader, and not of how several such abilities add up.
        plain = sum(not (company.beside or company.supports) for _, company in leaders)
        return "no" if plain > (2 if allowances else 1) else "unclear"
    (first, its), (second, others) = leaders
    if its.supports != others.supports or any(_allows(two, first, second) for two in allowances):
        return "yes"
    for company, other in ((its, second), (others, first)):
        if company.beside and unit.fits(company.on) and other.fits(company.beside):
            return "unclear" if _are_alike(first, second) else "yes"
    return "unclear" if its.unclear or others.unclear or its.supports else "no"


def _allows(two: TwoLeaders, first: _Member, second: _Member) -> bool:
    return (
        (first.fits(two.needs) or second.fits(two.needs))
        and not (first.fits(two.single) and second.fits(two.single))
        and not (two.distinct and _are_alike(first, second))
    )


def _are_alike(first: _Member, second: _Member) -> bool:
    return first.node.offer.entry.name == second.node.offer.entry.name
