"""Bringing a list's counts up to date: first as it is written, then with its tags and prices."""

from listbuilder.engine.count_cache import Broadcast, CountCache, ListSettings
from listbuilder.engine.members import LineUp, Members
from listbuilder.engine.tallies import Tally
from listbuilder.engine.units import assign_posts
from listbuilder.game.game import Game
from listbuilder.game.logic import ANY
from listbuilder.roster.model import PickPath, Roster

_Written = dict[PickPath, list[Tally]]


class Counting:
    def __init__(self, game: Game, members: Members) -> None:
        self._system, self._members = game.system, members
        self._written = CountCache(game)
        """Tags and prices depend on counts, so they read these, which they do not change."""
        self.priced = CountCache(game)
        """What limits, meters and choices read."""

    def update(self, roster: Roster) -> None:
        """Counts decide who fills a heading and which broadcasts apply; both are counted in turn.

        So it counts again if either has changed.
        """
        line_ups, cache = self._members.line_ups, self._written
        tags = {path: force.tags for path, force in self._members.forces.items()}
        settings = self._settings(roster)

        def count() -> _Written:
            written = {path: line_up.written for path, line_up in line_ups.items()}
            cache.update(tags, written, written, settings)
            return written

        written, version = count(), cache.version
        if [each for each in self._unsettled() if self._assign_posts(each)]:
            written = count()
        if (sent := self._broadcasts()) != settings.broadcasts:
            settings = settings._replace(broadcasts=sent)
            count()
        for line_up in self._unsettled():
            self._price(line_up)
            line_up.version = version
        priced = {path: line_up.priced for path, line_up in line_ups.items()}
        self.priced.update(tags, written, priced, settings)

    def _unsettled(self) -> list[LineUp]:
        """Those that are new, or for which an answer may have changed."""
        version, uncached = self._written.version, self._written.forces_asking_uncached
        every = self._members.line_ups.items()
        return [each for path, each in every if each.version != version or path in uncached]

    def _assign_posts(self, line_up: LineUp) -> bool:
        if changed := assign_posts(line_up.units.values(), self._written):
            line_up.written = line_up.as_written()
        return changed

    def _broadcasts(self) -> dict[PickPath, list[Broadcast]]:
        for line_up in self._unsettled():
            senders = (unit for unit in line_up.units.values() if unit.broadcasters)
            line_up.broadcasts = [b for unit in senders for b in unit.broadcasts(self._written)]
        sent: dict[PickPath, list[Broadcast]] = {}
        for path, line_up in self._members.line_ups.items():
            for index, (modifier, times) in enumerate(line_up.broadcasts):
                to = () if modifier.reach and modifier.reach.scope == "roster" else path
                sent.setdefault(to, []).append(Broadcast(path, index, modifier, times))
        return sent

    def _price(self, line_up: LineUp) -> None:
        units = line_up.units.values()
        for unit in units:
            unit.price(self._written)
        line_up.priced = [unit.as_priced for unit in units if unit.as_priced]
        if line_up.force.has_price:
            line_up.priced.append(line_up.force.price(self._written))

    def _settings(self, roster: Roster) -> ListSettings:
        """With the broadcasts of the roster before, which seldom change."""
        system, line_ups, limit = self._system, self._members.line_ups.values(), roster.limit
        if limit is None and roster.picks:
            usual = next((each.limit for each in system.formats if each.id == roster.format), None)
            limit = max([each.size for each in line_ups], default=0) or usual
        limits = {cost.id: cost.limit for cost in system.costs} | dict(roster.cost_limits)
        limits |= dict.fromkeys((ANY, *(cost.id for cost in system.costs[:1])), limit)
        options = (o.setting(roster.options.get(o.id, o.default)) for o in system.options)
        agreed = {cost: cap for cost, cap in limits.items() if cap is not None and cap >= 0}
        targets = frozenset([key for each in line_ups for key in each.tie_targets])
        return ListSettings(agreed, frozenset(options), targets, self._written.settings.broadcasts)
