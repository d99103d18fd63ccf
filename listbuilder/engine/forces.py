"""The limits of a force as a whole, and the units that it offers."""

from collections.abc import Iterator
from itertools import zip_longest

from msgspec.structs import replace

from listbuilder.engine import limits, modifiers
from listbuilder.engine.choices import choice_for
from listbuilder.engine.count_cache import CountCache
from listbuilder.engine.findings import Findings
from listbuilder.engine.nodes import ForceNode, Inbox, Node
from listbuilder.engine.results import Choice, Meter, Problem
from listbuilder.engine.tallies import ForcePrice
from listbuilder.engine.views import View
from listbuilder.game.entries import EntryKind
from listbuilder.game.game import Game
from listbuilder.game.logic import FORCES, Limit
from listbuilder.game.offers import Offer
from listbuilder.roster.model import MAIN_FORCE, PickPath


class Force:
    def __init__(
        self, game: Game, path: PickPath, format: str, faction: str, name: str, around: Offer | None
    ) -> None:
        """`around` is the format of the force that it is inside, whose link may add to its own."""
        self._game = game
        self._path = path
        self.around = around
        linked = around.find(format) if around else None
        self.format = linked or _offer(game, format, "force")
        self.faction = _offer(game, faction, "faction")
        self._unknown = [] if self.format else [name or format]
        if not self.faction:
            self._unknown.append(faction)
        self._kind = (format, faction)
        self.tags = frozenset((format, faction, *(self.format.tags if self.format else ())))
        self.node = ForceNode(self.format, faction, path[:-1]) if self.format else None
        listed = [Node(each, None) for each in self.format.category_offers] if self.format else []
        self._capped = self.faction.capped_categories if self.faction else {}
        """A faction caps most of its units by a category each, and a list has few of them."""
        self._capped_findings: dict[str, Findings] = {}
        limited = self.faction.category_offers if self.faction else ()
        always = (Node(each, None) for each in limited if self._capped.get(each.id) is not each)
        own = [self.node, *listed, Node(self.faction, None) if self.faction else None]
        self._nodes = [n for n in (*filter(None, own), *always) if _can_have_problems(n.offer)]
        slots = game.slots if listed else frozenset()
        self.foreign = slots.difference(node.offer.id for node in listed)
        """The headings that only other forces have a place for."""
        self._hideable = [
            n for n in listed if n.offer.entry.hidden or "hidden" in n.offer.modifiers
        ]
        self.has_price = bool(
            self.format and game.currencies & {*self.format.costs, *self.format.modifiers}
        )
        self._price: tuple[ForcePrice, View] | None = None
        self._metered = [(n, x) for n in self._nodes for x in n.offer.entry.limits if x.meter]
        self._meters: list[tuple[Meter | None, View]] = []
        self._findings: Findings | None = None
        self._choices: dict[Offer, tuple[Choice, View]] = {}

    def price(self, cache: CountCache) -> ForcePrice:
        if not (self._price and self._price[1].still_true()):
            view = View(cache, self._path)
            costs = modifiers.prices(self.node, view, self._game.currencies) if self.node else {}
            self._price = ForcePrice(costs), view
        return self._price[0]

    def withheld(self, view: View) -> frozenset[str]:
        """The headings under which it offers nothing: those of other forces, and hidden ones."""
        hidden = [node.offer.id for node in self._hideable if modifiers.hidden(node, view)]
        return self.foreign.union(hidden) if hidden else self.foreign

    def refusal(self, unit: Node, path: PickPath) -> Problem:
        """The problem with a unit under a `foreign` heading."""
        name, place = unit.offer.entry.name, self.format.entry.name if self.format else ""
        return Problem("not-allowed", "not-allowed", path=path, place=place, subject=name)

    def check(self, cache: CountCache) -> Iterator[Findings]:
        yield self._check_itself(cache)
        for tag in cache.present(self._capped):
            findings = self._capped_findings.get(tag)
            if not (findings and findings.view.still_true()):
                findings = self._capped_findings[tag] = Findings(View(cache, self._path), {})
                findings.check_limits(Node(self._capped[tag], None))
            yield findings

    def _check_itself(self, cache: CountCache) -> Findings:
        if self._findings and self._findings.view.still_true():
            return self._findings
        view = View(cache, self._path)
        inbox: Inbox = {}
        modifiers.receive_broadcasts(inbox, view)
        findings = self._findings = Findings(view, inbox, self.withheld(view))
        for name in self._unknown:
            findings.add(Problem("unknown", "unknown", subject=name))
        if self._path != MAIN_FORCE and not self._game.system.several_forces:
            findings.add(Problem("not-allowed", "not-allowed", counted=FORCES))
        for node in self._nodes:
            findings.check_limits(node)
        if self.faction:
            findings.check_offers(None, self.faction, {})
        for node in self._other_formats():
            findings.check_format(node)
        return findings

    def meters(self, cache: CountCache) -> list[Meter]:
        self._meters = [
            known if known and known[1].still_true() else self._meter(cache, *metered)
            for metered, known in zip_longest(self._metered, self._meters)
        ]
        return [meter for meter, _ in self._meters if meter]

    def _meter(self, cache: CountCache, node: Node, limit: Limit) -> tuple[Meter | None, View]:
        view = View(cache, self._path)
        return limits.meter(node, view, limit), view

    def choices(self, cache: CountCache, units: list[tuple[PickPath, Node]]) -> tuple[Choice, ...]:
        """Each is cached in its untaken state, since a faction has hundreds."""
        taken: dict[Offer, list[tuple[PickPath, Node]]] = {}
        for path, node in units:
            taken.setdefault(node.offer, []).append((path, node))
        currencies, choices = self._game.currencies, []
        withheld = self.withheld(View(cache, self._path))
        for offer in self.faction.children if self.faction else ():
            if offer.is_group:
                view = View(cache, self._path)
                choices.append(choice_for(offer, None, units, view, currencies))
                continue
            known = self._choices.get(offer)
            if not (known and known[1].still_true()):
                view = View(cache, self._path)
                known = choice_for(offer, None, [], view, currencies), view
                self._choices[offer] = known
            choice = known[0]
            if choice.heading in withheld and not choice.hidden:
                choice = replace(choice, hidden=True, elsewhere=True)
            if takers := taken.get(offer):
                number = sum(node.copies for _, node in takers)
                choice = replace(choice, taken=number, paths=tuple(path for path, _ in takers))
            choices.append(choice)
        return tuple(choices)

    def _other_formats(self) -> Iterator[Node]:
        format, faction = self._kind
        for inner in self.format.checked_untaken if self.format else ():
            yield ForceNode(inner, faction, self._path)
        for each in self._game.formats(faction) if self._path == MAIN_FORCE else ():
            if each.id != format and (offer := self._game.offer(each.id)):
                yield ForceNode(offer, faction, ())


def _can_have_problems(offer: Offer) -> bool:
    return bool(offer.entry.limits or offer.entry.unread or offer.modifiers)


def _offer(game: Game, id: str, kind: EntryKind) -> Offer | None:
    """Checks the kind: a file could give a unit's id as its format, which has no limits."""
    offer = game.offer(id)
    return offer if offer and offer.entry.kind == kind else None
