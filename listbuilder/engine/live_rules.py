"""An offer's modifiers and limits, less those that cannot matter in one kind of force."""

import math
from collections.abc import Iterable

from listbuilder.engine.conditions import Test, always, never, test_for
from listbuilder.engine.force_context import ForceContext
from listbuilder.engine.modifier_changes import Active, changed_bound, hides
from listbuilder.engine.scopes import is_list_wide, is_tallied
from listbuilder.game.logic import (
    AGREED_LIMIT,
    FORCES,
    SELECTIONS,
    SEVERITIES,
    Limit,
    Modifier,
    Number,
)
from listbuilder.game.offers import Offer, matters_untaken
from listbuilder.lazy import lazy_property

Values = tuple[Number | None, Number | None]
"""The numbers in a limit's minimum and maximum, after modifiers."""
_Range = tuple[str, bool, Number, Number]
"""A tag, whether it counts at any depth, the least and the most."""


def rules_of(offer: Offer, context: ForceContext) -> "LiveRules":
    rules: LiveRules | None = context.rules.get(offer)
    return rules or context.rules.setdefault(offer, LiveRules(offer, context))


class LiveLimit:
    __slots__ = ("is_fixed", "is_list_wide", "is_tallied", "limit", "subject", "values")

    def __init__(self, offer: Offer, limit: Limit, settled: Active | None) -> None:
        self.limit = limit
        self.subject = limit.subject(offer.id, offer.entry.id)
        self.values = None if settled is None else bounds(limit, settled)
        """None if they depend on the list."""
        self.is_fixed, self.is_tallied = limit.is_fixed, is_tallied(limit.count)
        self.is_list_wide = _is_list_wide(limit)

    def is_void(self, values: Values | None) -> bool:
        """Whether no count can break it while it has these numbers."""
        limit = self.limit
        if not (values and self.is_fixed) or limit.signed:
            return False
        least, most = values
        has_floor = least is not None and (least > 0 if _counts_things(limit) else least >= 0)
        return not has_floor and (most is None or most < 0)


class LiveRules:
    """What other picks send to a pick is not in here, so a reader must look at its inbox too."""

    def __init__(self, offer: Offer, context: ForceContext) -> None:
        self._offer, self._context = offer, context
        self.modifiers: dict[str, list[tuple[Modifier, Test]]] = {}
        """By field, those that may apply, each with its condition."""
        at_force = offer.entry.kind == "force"
        for field, written in offer.modifiers.items():
            tested = ((each, test_for(each.when, context, at_force)) for each in written)
            if live := [each for each in tested if each[1] is not never]:
                self.modifiers[field] = live
        self.hidden = _hidden(self.modifiers.get("hidden", ()), offer.entry.hidden)
        """None if that depends on the list."""
        self.has_messages = bool(offer.entry.unread) or not self.modifiers.keys().isdisjoint(
            SEVERITIES
        )

    @lazy_property
    def pricing(self) -> list[Test]:
        """Unless one of these holds, it changes no tag or price, of its own or of others."""
        offer, context = self._offer, self._context
        fields = self.modifiers.keys() & {"category", *context.currencies}
        own = [test for field in sorted(fields) for _, test in self.modifiers[field]]
        sent = [test_for(each.when, context, False) for each in offer.outgoing_modifiers]
        of_groups = [always] if offer.group and offer.group.changes_others else []
        return [test for test in (*of_groups, *own, *sent) if test is not never]

    @lazy_property
    def plain_range(self) -> tuple[Number, Number] | None:
        """Of a group that has no rule but how many may be taken from it: the least and the most."""
        ranges, others = self.sorted_limits
        if others or self.has_messages or self.hidden is not False:
            return None
        least = max((each[2] for each in ranges), default=0)
        return least, min((each[3] for each in ranges), default=math.inf)

    @lazy_property
    def every_limit(self) -> tuple[LiveLimit, ...]:
        offer = self._offer
        return tuple(LiveLimit(offer, x, self._settled(x.id)) for x in offer.entry.limits)

    @lazy_property
    def limits(self) -> tuple[LiveLimit, ...]:
        """Those that can be broken."""
        return tuple(each for each in self.every_limit if not each.is_void(each.values))

    @lazy_property
    def minimums(self) -> tuple[LiveLimit, ...]:
        """Those that can be broken by not taking it."""
        return tuple(each for each in self.limits if each.limit in self._offer.minimums)

    @lazy_property
    def sorted_limits(self) -> tuple[tuple[_Range, ...], tuple[LiveLimit, ...]]:
        """Most limits are a fixed range for how many its owner has. Those, and the others."""
        ranges: dict[tuple[str, bool], tuple[Number, Number]] = {}
        others = []
        for each in self.limits:
            if each.values and _is_plain(each.limit):
                counted, (low, high) = (each.subject, each.limit.count.deep), each.values
                least, most = ranges.get(counted, (0, math.inf))
                ranges[counted] = (
                    max(least, low or 0),
                    most if high is None or high < 0 else min(most, high),
                )
            else:
                others.append(each)
        return tuple((*counted, *both) for counted, both in ranges.items()), tuple(others)

    @lazy_property
    def checked_untaken(self) -> tuple[Offer, ...]:
        """As the offer's, less those that are always hidden, which need never be opened."""
        found = []
        for child in self._offer.children:
            matters = matters_untaken(child.entry)
            if matters or (child.is_group and not child.entry.quiet):
                rules = rules_of(child, self._context)
                if not rules.hidden and (matters or rules.checked_untaken):
                    found.append(child)
        return tuple(found)

    @lazy_property
    def untaken(self) -> tuple[Offer, ...]:
        """Those of them that can have a problem while nothing in them is taken."""
        return tuple(
            c for c in self.checked_untaken if rules_of(c, self._context)._can_fail_untaken()
        )

    @lazy_property
    def idle_groups(self) -> dict[Offer, None]:
        """The other groups among its children, which matter once something in them is taken."""
        return dict.fromkeys(
            c for c in self._offer.children if c.is_group and c not in self.untaken
        )

    def _can_fail_untaken(self) -> bool:
        return bool(self.minimums or self.has_messages or (self._offer.is_group and self.untaken))

    def _settled(self, field: str) -> Active | None:
        """The field's modifiers, if each applies just once whatever the list holds."""
        live = self.modifiers.get(field, ())
        if all(test is always and not (each.repeats or each.rounds) for each, test in live):
            return [(each, 1) for each, _ in live]
        return None


def _hidden(live: Iterable[tuple[Modifier, Test]], as_written: bool) -> bool | None:
    """The last modifier that applies decides."""
    outcomes = {as_written}
    for modifier, test in live:
        is_sure = test is always and not (modifier.repeats or modifier.rounds)
        outcomes = {hides([(modifier, 1)], as_written), *(() if is_sure else outcomes)}
    return outcomes.pop() if len(outcomes) == 1 else None


def bounds(limit: Limit, applied: Active) -> Values:
    least = changed_bound(limit.min.value, applied, limit.signed) if limit.min else None
    most = changed_bound(limit.max.value, applied, limit.signed) if limit.max else None
    return least, most


def _counts_things(limit: Limit) -> bool:
    """A sum of costs can be below zero."""
    return limit.count.field in (SELECTIONS, FORCES)


def _is_plain(limit: Limit) -> bool:
    count = limit.count
    is_own = count.scope == "parent" and count.field == SELECTIONS and not count.of
    is_special = count.where or count.earlier or limit.when or limit.signed or limit.room
    return is_own and limit.is_fixed and not is_special


def _is_list_wide(limit: Limit) -> bool:
    """A maximum of forces is not, since each force that is over it has a problem of its own."""
    whole = limit.count.whole
    reads_more = limit.overflow or any(bound and bound.per for bound in (limit.min, limit.max))
    if reads_more:
        return False
    if limit.count.field == FORCES:
        return limit.count.scope == "roster" and not (limit.max or whole)
    return (
        limit.count.scope == "roster"
        and is_list_wide(limit.count)
        and (not whole or whole.field == AGREED_LIMIT)
    )
