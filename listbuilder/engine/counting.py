"""Bringing a list's counts up to date: first as it is written, then with its tags and prices."""

from listbuilder.engine.count_cache import Broadcast, CountCache, ListSettings
from listbuilder.engine.members import Members
from listbuilder.engine.tallies import Counted, Tally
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
        members = self._members
        tags = {path: force.tags for path, force in members.forces.items()}
        written, settings = self._count_as_written(tags, self._settings(roster))
        for unit in members.units.values():
            unit.price(self._written)
        priced: dict[PickPath, list[Counted]] = {}
        for path, force in members.forces.items():
            priced[path] = [u.as_priced for u in members.by_force[path] if u.as_priced]
            if force.has_price:
                priced[path].append(force.price(self._written))
        self.priced.update(tags, written, priced, settings)

    def _count_as_written(
        self, tags: dict[PickPath, frozenset[str]], settings: ListSettings
    ) -> tuple[_Written, ListSettings]:
        """Counts decide who fills a heading and which broadcasts apply; both are counted in turn.

        So it counts again if either has changed. Gives the settings with those broadcasts.
        """
        by_force, units = self._members.by_force, self._members.units.values()

        def count(settings: ListSettings) -> _Written:
            line = {p: [u.as_written for u in us if u.as_written] for p, us in by_force.items()}
            self._written.update(tags, line, line, settings)
            return line

        settings = settings._replace(broadcasts=self._written.settings.broadcasts)
        written = count(settings)
        with_vacancies = {unit.force for unit in units if unit.vacant_headings}
        if sum(assign_posts(by_force[path], self._written) for path in with_vacancies):
            written = count(settings)
        sent = self._broadcasts()
        if sent != settings.broadcasts:
            settings = settings._replace(broadcasts=sent)
            count(settings)
        return written, settings

    def _broadcasts(self) -> dict[PickPath, list[Broadcast]]:
        senders = (unit for unit in self._members.units.values() if unit.broadcasters)
        every = ((u.force, *each) for u in senders for each in u.broadcasts(self._written))
        sent: dict[PickPath, list[Broadcast]] = {}
        for order, (force, modifier, times) in enumerate(every):
            to = () if modifier.reach and modifier.reach.scope == "roster" else force
            sent.setdefault(to, []).append(Broadcast(order, modifier, times))
        return sent

    def _settings(self, roster: Roster) -> ListSettings:
        system, units, limit = self._system, self._members.units.values(), roster.limit
        if limit is None and roster.picks:
            usual = next((each.limit for each in system.formats if each.id == roster.format), None)
            limit = max([unit.size for unit in units], default=0) or usual
        limits = {cost.id: cost.limit for cost in system.costs} | dict(roster.cost_limits)
        limits |= dict.fromkeys((ANY, *(cost.id for cost in system.costs[:1])), limit)
        options = (o.setting(roster.options.get(o.id, o.default)) for o in system.options)
        agreed = {cost: cap for cost, cap in limits.items() if cap is not None and cap >= 0}
        targets = frozenset(key for unit in units for key in unit.tie_targets)
        return ListSettings(agreed, frozenset(options), targets)
