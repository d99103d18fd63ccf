"""What a force as a whole must keep to, and what it offers."""

from collections.abc import Iterator

from msgspec.structs import replace

from listbuilder.engine import limits, offering
from listbuilder.engine.findings import Findings
from listbuilder.engine.nodes import Node
from listbuilder.engine.outside import Census, View
from listbuilder.engine.verdict import Choice, Meter, Problem
from listbuilder.game.game import Game
from listbuilder.game.offers import Offer
from listbuilder.roster.model import MAIN_FORCE, Path


class Force:
    def __init__(self, game: Game, path: Path, format: str, faction: str, name: str) -> None:
        self._game = game
        self._path = path
        self.format = game.offer(format)
        self.faction = game.offer(faction)
        self._unknown = [] if self.format else [name or format]
        if not self.faction:
            self._unknown.append(faction)
        self._kind = (format, faction)
        self.tags = frozenset((format, faction, *(self.format.tags if self.format else ())))
        self._nodes = [
            Node(offer, None)
            for holder in (self.format, self.faction)
            if holder
            for offer in (holder, *(Offer(each, game.entry) for each in holder.entry.categories))
        ]
        self._metered = [n for n in self._nodes if any(x.meter for x in n.offer.entry.limits)]
        self._findings: Findings | None = None
        self._choices: dict[Offer, tuple[Choice, View]] = {}

    def check(self, census: Census) -> Findings:
        if self._findings and self._findings.view.still_true():
            return self._findings
        findings = self._findings = Findings(View(census, self._path))
        for name in self._unknown:
            findings.add(Problem("unknown", "unknown", subject=name))
        for node in self._nodes:
            findings.rules(node)
        if self.faction:
            findings.offers(None, self.faction, set())
        for offer in self._other_formats():
            findings.lacking(Node(offer, None))
        return findings

    def meters(self, census: Census) -> list[Meter]:
        view = View(census, self._path)
        return [meter for node in self._metered for meter in limits.meters(node, view)]

    def choices(self, census: Census, units: list[tuple[Path, Node]]) -> tuple[Choice, ...]:
        """Each is remembered as it looks untaken, since a faction has hundreds."""
        taken: dict[Offer, list[tuple[Path, Node]]] = {}
        for path, node in units:
            taken.setdefault(node.offer, []).append((path, node))
        currencies, choices = self._game.currencies, []
        for offer in self.faction.children if self.faction else ():
            if offer.is_group:
                view = View(census, self._path)
                choices.append(offering.choice(offer, None, units, view, currencies))
                continue
            known = self._choices.get(offer)
            if not (known and known[1].still_true()):
                view = View(census, self._path)
                known = offering.choice(offer, None, [], view, currencies), view
                self._choices[offer] = known
            choice = known[0]
            if takers := taken.get(offer):
                number = sum(node.copies for _, node in takers)
                choice = replace(choice, taken=number, paths=tuple(path for path, _ in takers))
            choices.append(choice)
        return tuple(choices)

    def _other_formats(self) -> Iterator[Offer]:
        format, faction = self._kind
        yield from self.format.children if self.format else ()
        for each in self._game.formats(faction) if self._path == MAIN_FORCE else ():
            if each.id != format and (offer := self._game.offer(each.id)):
                yield offer
