"""Finding the problems of one unit or force."""

from msgspec import Struct
from msgspec.structs import replace

from listbuilder.engine import limits, modifiers, unsourced
from listbuilder.engine.causes import why_hidden, why_none
from listbuilder.engine.conditions import holds
from listbuilder.engine.limits import Reading
from listbuilder.engine.live_rules import LiveLimit, LiveRules, rules_of
from listbuilder.engine.nodes import Inbox, Node
from listbuilder.engine.results import Cause, Problem
from listbuilder.engine.scopes import inner_scope
from listbuilder.engine.views import View
from listbuilder.game.logic import FORCES, SEVERITIES, Limit
from listbuilder.game.offers import Offer
from listbuilder.roster.model import PickPath

_SEVERITIES = frozenset(SEVERITIES)
_HARMLESS = frozenset(("category", "name", "annotation"))


class PlacedLimit(Struct, frozen=True):
    """A limit, with the pick or offer that has it."""

    node: Node
    limit: Limit
    path: PickPath
    causes: tuple[Cause, ...]


class Findings:
    """Paths are from the unit or force down."""

    def __init__(self, view: View, inbox: Inbox, withheld: frozenset[str] = frozenset()) -> None:
        """`inbox` is what the unit, or the force's offers, are sent."""
        self.view = view
        self._inbox_changes_rules = bool(inbox) and _changes_rules(inbox)
        self._withheld = withheld
        """Of a force: the headings under which it offers nothing."""
        self.problems: list[Problem] = []
        self.outer_limits: dict[int, PlacedLimit] = {}
        """Limits on counts outside the unit, by the number of their answer in the cache.

        Each assessment reads them afresh, so adding a copy does not recheck all the others.
        """
        self._reported: set[object] = set()

    def add(self, problem: Problem) -> None:
        self.problems.append(problem)

    def check_pick(self, node: Node) -> None:
        """Checks a pick, its parts, and what it lacks."""
        offer, owner = node.offer, node.parent
        rules = rules_of(offer, self.view.context)
        if self._is_hidden(node, rules):
            self._hidden(node, node)
        else:
            for live in limits.to_check(node, rules):
                count = live.limit.count
                whole = count.of or count.scope == "self"
                self._limit(node, live, node.path if whole else owner.path if owner else ())
        if rules.has_messages or node.inbox:
            self._messages(node)
        if offer.entry.missing:
            copies = node.copies_in(None)
            for gap in unsourced.gaps(offer.entry, node.costs):
                self._remark(node, Problem("unsourced", "unsourced", "warning", have=copies), gap)
        if owner is None:
            self._groups_of_unit(node)
        if node.children or rules.untaken or self._inbox_changes_rules:
            taken: dict[Offer, int] = {}
            for child in node.children:
                taken[child.offer] = child.copies
                for group in child.offer.groups:
                    taken[group] = taken.get(group, 0) + child.copies
            self.check_offers(node, offer, taken)
            for child in node.children:
                self.check_pick(child)

    def check_offers(self, owner: Node | None, holder: Offer, taken: dict[Offer, int]) -> None:
        """Checks groups, and options that are not taken. For a force, `owner` is None.

        `taken` has the owner's options, and how many it has from each group.
        """
        context = self.view.context
        outer = rules_of(holder, context)
        untaken = holder.checked_untaken if self._inbox_changes_rules else outer.untaken
        if taken and (used := outer.idle_groups.keys() & taken):
            untaken += tuple([g for g in outer.idle_groups if g in used and g not in untaken])
        for offer in untaken:
            is_taken = offer in taken
            if is_taken and not offer.is_group:
                continue
            rules = rules_of(offer, context)
            plain = is_taken and not self._inbox_changes_rules and rules.plain_range
            if plain and plain[0] <= taken[offer] <= plain[1]:
                self.check_offers(owner, offer, taken)
                continue
            seen = modifiers.offered(offer, owner, self.view)
            if seen.heading in self._withheld or self._is_hidden(seen, rules):
                for child in seen.children:
                    self._hidden(child, seen)
                continue
            for live in limits.to_check(seen, rules) if is_taken else limits.minimums(seen, rules):
                self._limit(seen, live, seen.path)
            if offer.is_group:
                if rules.has_messages or seen.inbox:
                    self._messages(seen)
                if is_taken or rules.untaken or self._inbox_changes_rules:
                    self.check_offers(owner, offer, taken)
            elif offer.entry.unread:
                self._unread(seen)

    def check_format(self, format: Node) -> None:
        """Checks whether the list must have a force of this format."""
        rules = rules_of(format.offer, self.view.context)
        for live in rules.minimums:
            if live.limit.count.field == FORCES and not self._is_hidden(format, rules):
                self._limit(format, live, ())

    def check_limits(self, node: Node) -> None:
        """Checks the limits of a force, or of one of its categories."""
        rules = rules_of(node.offer, self.view.context)
        for live in rules.limits:
            self._limit(node, live, ())
        if rules.has_messages:
            self._messages(node)

    def _is_hidden(self, node: Node, rules: LiveRules) -> bool:
        if rules.hidden is None or "hidden" in node.inbox:
            return modifiers.hidden(node, self.view)
        return rules.hidden

    def _messages(self, node: Node) -> None:
        offer = node.offer
        if offer.entry.unread:
            self._unread(node)
        if not (_SEVERITIES.isdisjoint(offer.modifiers) and _SEVERITIES.isdisjoint(node.inbox)):
            for severity in SEVERITIES:
                if severity in offer.modifiers or severity in node.inbox:
                    for modifier, _ in modifiers.active(node, self.view, severity):
                        self._remark(node, Problem("note", "message", severity), modifier.value)

    def _unread(self, node: Node) -> None:
        for construct in node.offer.entry.unread:
            self._remark(node, Problem("unchecked", "unread", "warning"), construct)

    def _remark(self, node: Node, kind: Problem, text: object) -> None:
        entry = node.offer.entry
        if text and self._is_first_report((entry.id, text)):
            about = replace(kind, path=node.path, subject=entry.name, counted=entry.id)
            self.add(replace(about, text=str(text)))

    def _groups_of_unit(self, unit: Node) -> None:
        for group in unit.offer.groups:
            seen = modifiers.offered(group, None, self.view)
            if modifiers.hidden(seen, self.view):
                self._hidden(unit, seen)
            for live in rules_of(group, self.view.context).every_limit:
                self._limit(seen, live, ())

    def _hidden(self, pick: Node, hidden: Node) -> None:
        if self._is_first_report(("hidden", pick.path)):
            self.add(
                Problem(
                    "not-allowed",
                    "hidden",
                    path=pick.path,
                    place=pick.parent.offer.entry.name if pick.parent else "",
                    subject=pick.offer.entry.name,
                    counted=hidden.offer.entry.id,
                    causes=why_hidden(hidden, self.view),
                )
            )

    def _limit(self, node: Node, live: LiveLimit, path: PickPath) -> None:
        view, limit = self.view, live.limit
        if limit.when and not holds(node, view, limit.when):
            return
        scope = inner_scope(node, limit.count)
        if scope is None and live.is_tallied:
            values = live.values
            if values is None or limit.id in node.inbox:
                values = limits.values(node, view, limit)
                if live.is_void(values):
                    return
            about = (limit, live.subject, values)
            force = () if live.is_list_wide else view.force
            number = view.cache.register(force, about, limits.if_faulty, about)
            if number not in self.outer_limits:
                causes = why_none(node, view, limit) if values[1] == 0 else ()
                self.outer_limits[number] = PlacedLimit(node, limit, path, causes)
            return
        have = limits.have(node, view, limit)
        if not (have or limit.min or limit.signed or limit.room) and live.is_fixed:
            return  # Nothing is over any maximum, so its modifiers need not be worked out.
        reading = limits.against(node, view, limit, have)
        if reading.fault(limit):
            where = (scope.path, scope.offer) if scope else None
            # A link to a group often repeats the group's own limit.
            what = (node.offer, limit.count.field, reading) if node.offer.is_group else limit
            if self._is_first_report((what, limits.subject(node, limit), where)):
                causes = why_none(node, view, limit) if reading.max == 0 else ()
                self.add(limit_problem(PlacedLimit(node, limit, path, causes), scope, reading))

    def _is_first_report(self, key: object) -> bool:
        known = key in self._reported
        self._reported.add(key)
        return not known


def _changes_rules(inbox: Inbox) -> bool:
    """Whether it may change what is hidden, a limit or a message, which `LiveRules` cannot know."""
    sent = (each for field in inbox.keys() - _HARMLESS for each in inbox[field])
    return any(each.modifier.reach and not each.modifier.reach.infos for each in sent)


def limit_problem(placed: PlacedLimit, scope: Node | None, reading: Reading) -> Problem:
    node, limit = placed.node, placed.limit
    fault = reading.fault(limit)
    assert fault
    entry, is_group = node.offer.entry, node.offer.is_group
    if scope and scope.offer.is_group:
        scope = scope.parent
    of_force = entry.kind in ("force", "category") and limit.count.field != FORCES
    return Problem(
        rule=limit.rule,
        fault=fault,
        severity="hint" if fault == "room" else limit.severity,
        path=placed.path,
        place=scope.offer.entry.name if scope else "",
        subject="" if of_force or node is scope else entry.name,
        slot=node.offer.id if is_group and not limit.count.of else "",
        counted=limits.subject(node, limit),
        have=reading.have,
        min=reading.min,
        max=reading.max,
        limit=limit,
        causes=placed.causes,
    )
