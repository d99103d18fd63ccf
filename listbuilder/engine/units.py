"""One unit's result, reused for as long as what it read outside itself still holds."""

from collections.abc import Iterator

from listbuilder.engine import limits, modifiers
from listbuilder.engine.nodes import Node, Tally
from listbuilder.engine.outside import Census, View
from listbuilder.engine.verdict import Problem
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.roster.model import Path, Pick


class Unit:
    """Worked out in steps, each reading only the step before, so that no order can matter.

    `as_written` needs the pick alone. `price` settles tags and costs from everyone's
    `as_written`. `check` finds the problems from everyone's `as_priced`.
    """

    def __init__(self, game: Game, force: Path, faction: str, pick: Pick) -> None:
        self._game = game
        self.force = force
        self.pick = pick
        offered = game.offer(faction)
        found = offered.find(pick.entry) if offered else None
        self._serves = found is not None
        offer = found or _from_elsewhere(game, pick)
        self.node = Node(offer, None, pick) if offer else None
        self.as_written: Tally = self.node.tally() if self.node else {}
        self.as_priced = self.as_written
        self.problems: list[Problem] = []
        """With paths from the unit down."""
        self._priced: View | None = None
        self._checked: View | None = None

    def price(self, census: Census) -> None:
        if self._priced and self._priced.still_true():
            return
        again = self._priced is not None
        view = self._priced = View(census, self.force)
        self._checked = None
        if not self.node:
            return
        if again:
            self.node = Node(self.node.offer, None, self.pick)
        nodes = [node for node in self.node.walk() if node.offer.modifiers]
        currencies = tuple(cost.id for cost in self._game.system.costs)
        for node in nodes:
            modifiers.retag(node, view)
        for node in nodes:
            node.costs = modifiers.prices(node, view, currencies)
        self.as_priced = self.node.tally() if nodes else self.as_written

    def check(self, census: Census) -> None:
        if self._checked and self._checked.still_true():
            return
        view = self._checked = View(census, self.force)
        if not self.node:
            self.problems = [stray(self._game, self.pick, (), "")]
            return
        self.problems = []
        if not self._serves:
            name = self.node.offer.entry.name
            self.problems.append(Problem("not-allowed", "not-allowed", subject=name))
        self.problems += own_problems(self.node, view, (), taken=True)
        for node in self.node.walk():
            self.problems += self._problems_inside(node, view)

    def _problems_inside(self, node: Node, view: View) -> Iterator[Problem]:
        place = node.offer.entry.name
        for path, pick in node.strays:
            yield stray(self._game, pick, path, place)
        for limit in node.offer.entry.limits:
            if limit.count.of and (problem := limits.check(node, view, limit, node.path)):
                yield problem
        yield from _offer_problems(node, node.offer, view)


def own_problems(node: Node, view: View, path: Path, *, taken: bool) -> Iterator[Problem]:
    """About the number of an entry or group in the place where it is offered."""
    if modifiers.hidden(node, view):
        if taken:
            place = node.parent.offer.entry.name if node.parent else ""
            name = node.offer.entry.name
            yield Problem("not-allowed", "hidden", path=path, place=place, subject=name)
        return
    for limit in node.offer.entry.limits:
        matters = not limit.count.of and (taken or limit.min)
        if matters and (problem := limits.check(node, view, limit, path)):
            yield problem


def stray(game: Game, pick: Pick, path: Path, place: str) -> Problem:
    """About a pick that is not offered where it stands."""
    if (pick.entry and game.entry(pick.entry)) or game.named(pick.name):
        return Problem("not-allowed", "not-allowed", path=path, place=place, subject=pick.name)
    return Problem("unknown", "unknown", path=path, place=place, subject=pick.name)


def _offer_problems(owner: Node, holder: Offer, view: View) -> Iterator[Problem]:
    for offer in holder.children:
        takers = [child for child in owner.children if offer.id in child.offer.ids]
        if not offer.is_group:
            takers = [child for child in takers if child.offer is offer]
        seen = takers[0] if takers and not offer.is_group else Node(offer, owner)
        yield from own_problems(seen, view, owner.path, taken=bool(takers))
        if offer.is_group and not modifiers.hidden(seen, view):
            yield from _offer_problems(owner, offer, view)


def _from_elsewhere(game: Game, pick: Pick) -> Offer | None:
    """Another faction's unit still counts and prints, though it is not allowed."""
    offer = game.offer(pick.entry) if pick.entry else None
    return offer if offer and offer.entry.heading else None
