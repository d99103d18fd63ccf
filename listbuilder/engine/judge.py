"""The engine's interface: every question about a roster is put to a `Judge`."""

from collections import deque

from msgspec.structs import replace

from listbuilder.engine import describe, ties
from listbuilder.engine.assessor import Assessor
from listbuilder.engine.choices import choice_for, choice_from
from listbuilder.engine.conditions import holds
from listbuilder.engine.counting import Counting
from listbuilder.engine.members import Members
from listbuilder.engine.nodes import ForceNode, Node, Sent
from listbuilder.engine.results import Assessment, Built, Choice, Tie
from listbuilder.engine.tied_units import tied_to
from listbuilder.engine.views import View
from listbuilder.game.game import Game
from listbuilder.game.logic import Condition, Number, TieKind
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Pick, PickPath, Roster

_RECENT_ROSTERS = 4


class _Answers:
    """What has been said of one roster."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.assessment: Assessment | None = None
        self.limit: Number | None = None
        self.links: list[tuple[PickPath, TieKind, PickPath]] | None = None
        self.built: dict[PickPath, Built] = {}
        self.choices: dict[PickPath, tuple[Choice, ...]] = {}


class Judge:
    """Answers questions about rosters of one game, reusing its work on the roster before.

    A new judge remembers nothing and gives the same answers. Each thread needs its own.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.outfits: dict[tuple[Offer, PickPath, int, bool], tuple[Pick, View]] = {}
        """Units with their default parts, as `actions` last made them."""
        self._members = Members(game)
        self._counting = Counting(game, self._members)
        self._priced = self._counting.priced
        self._assessor = Assessor(game, self._members, self._priced)
        self._roster: Roster | None = None
        self._recent: deque[_Answers] = deque(maxlen=_RECENT_ROSTERS)
        """Trying an edit goes back and forth between rosters, with the same questions."""

    def assess(self, roster: Roster) -> Assessment:
        answers = self._answers(roster)
        if answers.assessment is None:
            self._update(roster)
            answers.assessment = self._assessor.assess(roster)
        return answers.assessment

    def built(self, roster: Roster, path: PickPath) -> Built:
        """The unit or part at the path. For a force: its name and rules, without its units."""
        known = self._answers(roster).built
        if path not in known:
            self._update(roster)
            known[path] = self._build(roster, path)
        return known[path]

    def _build(self, roster: Roster, path: PickPath) -> Built:
        if force := self._members.forces.get(path):
            inherited = force.faction.entry.infos if force.faction else ()
            view = View(self._priced, path)
            return describe.built(self.game, edits.at(roster, path), force.node, view, inherited)
        place = self._place(path)
        unit = self._members.units[place]
        built = unit.built(self._priced, self._sent_through_ties(place))
        for index in path[len(place) :]:
            built = built.parts[index]
        return built

    def choices(self, roster: Roster, path: PickPath) -> tuple[Choice, ...]:
        """What the pick at the path offers; for a force, its faction's units."""
        known = self._answers(roster).choices
        if path not in known:
            self._update(roster)
            known[path] = self._offered(path)
        return known[path]

    def _offered(self, path: PickPath) -> tuple[Choice, ...]:
        if force := self._members.forces.get(path):
            units = self._members.units.items()
            picked = [(where, u.node) for where, u in units if u.node and u.force == path]
            return force.choices(self._priced, picked)
        owner = self._node(path)
        if owner is None:
            return ()
        view = self._members.units[self._place(path)].view(self._priced)
        picked = [((*path, part.path[-1]), part) for part in owner.children]
        currencies = self.game.currencies
        return tuple(
            choice_for(offer, owner, picked, view, currencies) for offer in owner.offer.children
        )

    def forces(self, roster: Roster, owner: PickPath = (), faction: str = "") -> tuple[Choice, ...]:
        """The forces that can be added inside the one at `owner`, or with no owner to the list.

        `faction` is that of the force to be added, if it is not the list's own.
        """
        self._update(roster)
        faction = faction or roster.faction
        if owner:
            format = self._members.forces[owner].format
            offers = list(format.children) if format else []
        else:
            formats = self.game.formats(faction, hidden=True)
            offers = [offer for each in formats if (offer := self.game.offer(each.id))]
        view = View(self._priced, owner or MAIN_FORCE)
        choices = []
        for offer in offers:
            there = enumerate(edits.picks_of(roster, owner))
            paths = tuple((*owner, i) for i, pick in there if pick.entry == offer.entry.id)
            seen = ForceNode(offer, faction, owner)
            choice = choice_from(seen, None, [], view, self.game.currencies)
            choices.append(replace(choice, taken=len(paths), paths=paths))
        return tuple(choices)

    def setup(self, roster: Roster) -> tuple[PickPath, ...]:
        """The picks that are decisions about the list, such as its size and its detachment."""
        self._update(roster)
        units = self._members.units.items()
        return tuple(path for path, u in units if u.node and self.game.is_setup(u.node.heading))

    def ties(self, roster: Roster, path: PickPath) -> tuple[Tie, ...]:
        """What the pick at the path can be attached to, and is. `actions.tie` changes that."""
        self._update(roster)
        node = None if path in self._members.forces else self._node(path)
        if node is None:
            return ()
        return tuple(ties.ties_of(node, self._place(path), self._members.units, self._priced))

    def links(self, roster: Roster) -> list[tuple[PickPath, TieKind, PickPath]]:
        """Each tie from one unit to another. `engine.attachments` makes sense of them."""
        answers = self._answers(roster)
        if answers.links is None:
            self._update(roster)
            answers.links = list(ties.links(self._members.units, self._priced))
        return answers.links

    def suitors(self, roster: Roster, unit: PickPath) -> list[tuple[PickPath, TieKind]]:
        """The units that may be tied to this one."""
        self._update(roster)
        return list(ties.suitors(unit, self._members.units, self._priced))

    def holds(self, roster: Roster, condition: Condition | None) -> bool:
        return holds(None, self.view(roster, MAIN_FORCE), condition)

    def agreed_limit(self, roster: Roster) -> Number | None:
        if roster.limit is not None or not roster.picks:
            return roster.limit
        answers = self._answers(roster)
        if answers.limit is None:
            self._update(roster)
            answers.limit = self._priced.limit()
        return answers.limit

    def view(self, roster: Roster, force: PickPath) -> View:
        """For the engine's own edits. It is valid until the judge is given another roster."""
        self._update(roster)
        return View(self._priced, force)

    def node(self, roster: Roster, unit: PickPath) -> tuple[Node | None, View]:
        """Likewise: a unit with its tags and prices, and how it sees the list."""
        self._update(roster)
        found = self._members.units[unit]
        return found.node, found.view(self._priced)

    def withheld(self, roster: Roster, force: PickPath) -> frozenset[str]:
        """The headings under which a force offers nothing."""
        view = self.view(roster, force)
        return self._members.forces[force].withheld(view)

    def _sent_through_ties(self, place: PickPath) -> list[Sent]:
        unit, targets = self._members.units[place], self._priced.settings.tie_targets
        if not unit.written or (not unit.tie_targets and targets.isdisjoint(unit.keys)):
            return []
        units = {each.written: each for each in self._members.units.around(place) if each.written}
        if not any(each.node and each.node.inbox for each in units.values()):
            return []
        return [
            sent
            for other in tied_to(unit.written, units)
            for sent in units[other].sent_through_ties()
        ]

    def _place(self, path: PickPath) -> PickPath:
        """The path of the unit that holds what is at the path."""
        return next(path[:n] for n in range(2, len(path) + 1) if path[:n] in self._members.units)

    def _node(self, path: PickPath) -> Node | None:
        place = self._place(path)
        unit = self._members.units[place].node
        return unit.at(path[len(place) :]) if unit else None

    def _answers(self, roster: Roster) -> _Answers:
        recent = self._recent
        if not (recent and recent[-1].roster is roster):
            known = next((each for each in recent if each.roster is roster), None)
            if known:
                recent.remove(known)
            recent.append(known or _Answers(roster))
        return recent[-1]

    def _update(self, roster: Roster) -> None:
        if roster is self._roster:
            return
        self._roster = None
        self._members.update(roster)
        self._counting.update(roster)
        self._roster = roster
