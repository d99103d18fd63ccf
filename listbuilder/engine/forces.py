"""What a force as a whole must keep to."""

from collections.abc import Iterator

from listbuilder.engine import limits
from listbuilder.engine.conditions import holds
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import View
from listbuilder.engine.units import own_problems
from listbuilder.engine.verdict import Meter, Problem
from listbuilder.game.game import Game
from listbuilder.roster.model import Pick


class Force:
    def __init__(self, game: Game, pick: Pick) -> None:
        self._format = game.offer(pick.entry)
        self._limits = self._format.entry.limits if self._format else ()
        self._unknown = [] if self._format else [pick.name or pick.entry]
        if not game.offer(pick.faction):
            self._unknown.append(pick.faction)
        self._required = [
            Node(offer, None)
            for offer in game.units(pick.faction)
            if any(limit.min and not limit.count.of for limit in offer.entry.limits)
        ]
        self.tags = (self._format.tags if self._format else frozenset()) | {pick.faction}

    def problems(self, view: View) -> Iterator[Problem]:
        for name in self._unknown:
            yield Problem("unknown", "unknown", path=view.force, subject=name)
        for limit in self._limits:
            if problem := limits.check(None, view, limit, view.force):
                yield problem
        for node in self._required:
            yield from own_problems(node, view, view.force, taken=False)

    def meters(self, view: View) -> Iterator[Meter]:
        for limit in self._limits:
            if limit.meter and holds(None, view, limit.when):
                yield Meter(limit.meter, *limits.read(None, view, limit), limit)
