"""One pasted unit as an item: fitted, checked by the engine, and with what is left over kept."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.fixed_numbers import followed
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built, Problem
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Phrase, PricedBlock
from listbuilder.exchange.resolve.loose import bounds
from listbuilder.exchange.resolve.loose.faction_units import FactionUnits
from listbuilder.exchange.resolve.loose.fitting import Fit, Fitter, Wanted
from listbuilder.exchange.resolve.loose.forces import placed
from listbuilder.exchange.resolve.loose.gear_text import listed
from listbuilder.exchange.resolve.loose.mismatches import as_written, has_more, left_over, unasked
from listbuilder.exchange.resolve.loose.readings import NumbersRead, readings
from listbuilder.exchange.resolve.loose.unit_request import ModelGroup, UnitRequest
from listbuilder.exchange.resolve.loose.vocabulary import gear_names, key, name_words
from listbuilder.exchange.resolve.whole_groups import meant
from listbuilder.game.app_words import app_words
from listbuilder.game.offers import Offer
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.identity import every_pick
from listbuilder.roster.model import MAIN_FORCE, Pick, PickPath, Roster

MOST_UNITS = 300
_MOST_DECISIONS = 20
_MOST_RETRIES = 3
_VARIATIONS = 6
_LARGEST_COUNT = 9


class _Faults(NamedTuple):
    """The worst kind first."""

    unmatched: int
    errors: int
    unasked: int
    is_repriced: bool

    @property
    def in_parts(self) -> bool:
        return bool(self.unmatched or self.errors or self.unasked)


class _JudgedFit(NamedTuple):
    faults: _Faults
    pick: Pick
    request: UnitRequest
    reading: NumbersRead
    spare: tuple[Pick, ...]
    """The basic gear that the text has beyond the data's."""


class UnitAdder:
    def __init__(self, judge: Judge, units: FactionUnits, *, is_typed: bool) -> None:
        self._judge, self._units, self._is_typed = judge, units, is_typed
        self._vocabulary = gear_names(judge.game)
        self._fitter = Fitter(self._vocabulary, guesses=judge.game.system.default_wargear)
        keywords = app_words(judge.game.system).headings.values()
        self._leaders = next((each[0] for each in keywords if each), "")
        """The keyword of the units that may lead the army."""
        self._basic_gear = set(map(key, app_words(judge.game.system).basic_gear))
        self._heading: Phrase | None = None
        self._flawless: dict[object, _JudgedFit] = {}
        """By what was written, since lists repeat their units."""
        self.paths: dict[int, PickPath] = {}
        """Where each unit went, by the number of its line."""
        self.remarks: dict[str, None] = {}
        self.passed_over: list[tuple[int, str]] = []
        self.overruled: list[int] = []
        """The lines of the units that do not have the numbers that the text gives them."""

    def add(self, roster: Roster, block: PricedBlock) -> Roster:
        """Takes the offer and the parts that leave the fewest unmatched names, then errors."""
        path = self.paths[block.line] = (*MAIN_FORCE, len(roster.picks[0].picks))
        details = tuple(detail[:2] for detail in block.details)
        written = repr(replace(block, line=0, details=[], partners=[], as_detail=None)), details
        best = self._flawless.get(written) or self._find(roster, block)
        if best is None:
            return edits.insert(roster, MAIN_FORCE, self._priced(as_written(block), block.points))
        self._note(block, best)
        if not (best.faults.unmatched or best.faults.errors or best.request.passed_over):
            self._flawless[written] = best
        pick, copies, points = best.pick, best.reading.copies, best.reading.points
        if points and copies > 1:
            costs = self._judge.built(edits.insert(roster, MAIN_FORCE, pick), path).costs.values()
            pick = pick if points in costs else self._priced(pick, points / copies)
        if self._judge.game.system.stacks_units:
            return edits.insert(roster, MAIN_FORCE, replace(pick, count=copies))
        if len(list(edits.units(roster))) + copies > MOST_UNITS + _MOST_DECISIONS:
            raise Refusal(tr("This list has more than {most} units.", most=MOST_UNITS))
        for _ in range(copies):
            is_first, self._heading = block.heading != self._heading, block.heading
            roster, self.paths[block.line] = placed(
                self._judge, roster, pick, block.heading.text, is_first=is_first
            )
        return roster

    def _priced(self, pick: Pick, points: float | None) -> Pick:
        currency = self._judge.game.currency
        is_priced = points is not None and currency
        return replace(pick, recorded=((currency, points or 0),)) if is_priced else pick

    def _note(self, block: PricedBlock, best: _JudgedFit) -> None:
        request, reading = best.request, best.reading
        self.passed_over += request.passed_over
        own, unit_words = key(best.pick.name), set(name_words(best.pick.name))
        if self._is_typed and all(key(part.name) != own for part in every_pick(best.pick)):
            # An app names a unit again above its models. A person may mean a second unit.
            again = (each for each in block.details if set(name_words(each.text)) >= unit_words)
            self.passed_over += ((each.line, each.text.rpartition(": ")[2]) for each in again)
        is_odd_figure = reading.points == block.figure and 0 < (block.figure or 0) <= _LARGEST_COUNT
        if has_more(best.pick, request) or (is_odd_figure and best.faults.is_repriced):
            self.overruled.append(block.line)
        held = {key(part.name): part.name for part in every_pick(best.pick)}
        said = [
            tr("“{name}” was taken for {unit}.", name=written, unit=held[k])
            if k in held
            else tr("“{name}” was taken for a name that is spelt almost alike.", name=written)
            for k, written in ((k, request.written[k]) for k in request.respelt)
        ]
        said += (
            tr("The data gives {unit} fewer of “{name}”.", unit=best.pick.name, name=part.name)
            for part in best.spare
        )
        if not self._units.named(block.name):
            said.append(tr("“{name}” was taken for {unit}.", name=block.name, unit=best.pick.name))
        if reading.copies == block.count > 1 and not block.is_times and _models(best.pick):
            said.append(
                tr("“{n} {name}” was taken for so many units.", n=block.count, name=block.name)
            )
        self.remarks |= dict.fromkeys(said)

    def _find(self, roster: Roster, block: PricedBlock) -> _JudgedFit | None:
        if offers := self._units.named(block.name):
            return min((self._best(roster, block, offer) for offer in offers), key=_faults)
        offers = self._units.alike(block.name)
        # The data may have a unit for each choice that the text writes below one name.
        for detail in block.details:
            name = f"{detail.text.rpartition(': ')[2]} {block.name}"
            if whole := [o for o in offers if {*name_words(o.entry.name)} == {*name_words(name)}]:
                rest = [each for each in block.details if each is not detail]
                return self._best(roster, replace(block, details=rest), whole[0])
        found = sorted((self._best(roster, block, offer) for offer in offers), key=_faults)
        if len({key(offer.entry.name) for offer in offers}) <= 1:
            return next(iter(found), None)
        # Of several units with such a name, the gear and the price must leave just one.
        fitting = [each for each in found if not (each.faults.unmatched or each.faults.is_repriced)]
        return fitting[0] if len(fitting) == 1 else None

    def _best(self, roster: Roster, block: PricedBlock, offer: Offer) -> _JudgedFit:
        models = [each.entry.name for child in offer.children for each in bounds.models(child)]
        block, found = self._spelt_out(block, offer), []
        for reading in readings(block, offer, bool(models), self._is_typed):
            for attempt in self._attempts(roster, block, offer, models, reading):
                found.append(attempt)
                if not attempt.faults.in_parts:
                    break
            if not any(min(found, key=_faults).faults):
                break
        return min(found, key=_faults)

    def _spelt_out(self, block: PricedBlock, offer: Offer) -> PricedBlock:
        words = app_words(self._judge.game.system)
        if not words.whole_groups:
            return block

        def whole(text: str) -> str:
            return ", ".join(name for each in listed(text) for name in meant(each, offer, words))

        details = [each._replace(text=whole(each.text)) for each in block.details]
        return replace(block, gear=whole(block.gear), details=details)

    def _attempts(
        self,
        roster: Roster,
        block: PricedBlock,
        offer: Offer,
        models: list[str],
        reading: NumbersRead,
    ) -> Iterator[_JudgedFit]:
        known = self._vocabulary.within(offer.entry)
        family = [*name_words(offer.entry.name), *self._units.faction_words]
        requests = (
            UnitRequest(block, known, models, finely=f, is_typed=self._is_typed, family=family)
            for f in (False, True)
        )
        is_bare = self._is_typed and not (block.gear or block.details)
        if is_bare and (pick := self._as_it_comes(roster, offer, reading.models)):
            fit = Fit(pick, 0, Wanted(Counter()))
            yield self._judged(roster, block, fit, next(requests), reading)[0]
            return
        tried: list[Fit] = []
        banned: set[tuple[str, str]] = set()
        for variation, request in _variations(requests):
            wanted = self._wanted(request, reading, is_generous=variation < 2)
            for _ in range(_MOST_RETRIES):
                fit = self._fitter.fit(offer, wanted, banned, variation)
                if fit in tried:
                    break
                tried.append(fit)
                attempt, hidden = self._judged(roster, block, fit, request, reading)
                yield attempt
                if hidden <= banned:
                    break
                banned |= hidden
            if attempt.faults.unmatched:  # A hidden part may have been the only one of its name.
                banned = set()

    def _judged(
        self,
        roster: Roster,
        block: PricedBlock,
        fit: Fit,
        request: UnitRequest,
        reading: NumbersRead,
    ) -> tuple[_JudgedFit, set[tuple[str, str]]]:
        """The fit as the engine sees it, and the ids and slots of its parts that are hidden."""
        judge, path = self._judge, self.paths[block.line]
        keeps_size = bool(reading.models or (request.squads and not self._is_typed))
        added = edits.insert(roster, MAIN_FORCE, self._priced(fit.pick, reading.points))
        added = self._completed(added, path, keeps_size)
        is_barred = any(
            e.fault == "hidden" and e.path[:-1] == path for e in judge.assess(added).errors
        )
        may_lead = is_barred or key(block.heading.text) == key(self._leaders)
        added = self._with_role(added, path, block.reference or self._leaders * may_lead)
        errors = [each for each in judge.assess(added).errors if _is_in(each.path, path)]
        pick, left = edits.at(added, path), left_over(self._fitter, fit, request, reading.copies)
        basic = (part for part in left if key(part.name) in self._basic_gear)
        spare = tuple(part for part in basic if part.count <= max(self._size(added, path), 1))
        costs = judge.built(added, path).costs.values() if reading.points else ()
        prices = {number * cost for cost in costs for number in (1, reading.copies)}
        faults = _Faults(
            sum(part.count for part in left if part not in spare),
            sum(map(_is_own, errors)),
            len(spare) + (0 if self._is_typed else unasked(self._fitter, pick, request)),
            bool(reading.points) and reading.points not in prices,
        )
        whole = replace(pick, picks=(*pick.picks, *(part for part in left if part not in spare)))
        paths = (each.path for each in errors if each.fault == "hidden" and each.path != path)
        hidden = {(part.entry, part.slot) for each in paths for part in [edits.at(added, each)]}
        return _JudgedFit(faults, whole, request, reading, spare), hidden

    def _wanted(self, request: UnitRequest, reading: NumbersRead, *, is_generous: bool) -> Wanted:
        """People name only the models that differ from the rest."""
        unnamed = reading.models - sum(squad.size for squad in request.squads)
        has_rest = unnamed > 0 and (self._is_typed or not request.squads)
        for_all = Counter(dict.fromkeys(request.plurals if is_generous else (), unnamed))
        return Wanted(request.gear | for_all, request.squads + [ModelGroup("", unnamed)] * has_rest)

    def _completed(self, roster: Roster, unit: PickPath, keeps_size: bool) -> Roster:
        """Fills in what the engine still requires, without adding models beyond those pasted."""
        errors = self._judge.assess(roster).errors
        lacking = {e.path for e in errors if _unit_lacks_something(e) and _is_in(e.path, unit)}
        for path in sorted(lacking, key=len, reverse=True):
            filled = actions.fill(self._judge, roster, path)
            left = self._judge.assess(filled).errors
            grew = keeps_size and self._size(filled, unit) != self._size(roster, unit)
            if len(left) < len(errors) and not grew:
                roster, errors = filled, left
        return roster

    def _as_it_comes(self, roster: Roster, offer: Offer, size: int) -> Pick | None:
        """As the editor adds it, if that gives so many models with at most one option ticked."""
        judge = self._judge
        roster, unit = actions.add(judge, roster, offer)
        if size in (0, self._size(roster, unit)):
            return edits.at(roster, unit)
        for choice in judge.choices(roster, unit):
            if choice.offer.entry.kind == "upgrade" and not (choice.hidden or choice.taken):
                added = actions.add(judge, roster, choice.offer, unit)[0]
                added = followed(judge, roster, added, unit)
                if not choice.offer.children and self._size(added, unit) == size:
                    return edits.at(added, unit)
        return None

    def _with_role(self, roster: Roster, unit: PickPath, reference: str) -> Roster:
        """`Char2:` or a heading says that a unit is a Character, though the option that makes it
        one is not written. That option is free, and has a word that starts as they do."""
        judge, start = self._judge, reference.lower()
        if not start or _has_keyword(judge.built(roster, unit), start):
            return roster
        for option in (each for choice in judge.choices(roster, unit) for each in choice.options()):
            is_named = any(word.startswith(start) for word in name_words(option.name))
            if is_named and not (option.hidden or option.taken or any(option.costs.values())):
                added = actions.add(judge, roster, option.offer, unit)[0]
                if _has_keyword(judge.built(added, unit), start):
                    return added
        return roster

    def _size(self, roster: Roster, unit: PickPath) -> int:
        parts = self._judge.built(roster, unit).everything()
        return sum(number for part, number in parts if part.is_model)


def _variations(requests: Iterator[UnitRequest]) -> Iterator[tuple[int, UnitRequest]]:
    """Each way to break ties, for each way to cut the text that asks for something else."""
    yield 0, (first := next(requests))
    others = [each for each in requests if (each.gear, each.squads) != (first.gear, first.squads)]
    yield from ((0, each) for each in others)
    yield from ((number, each) for number in range(1, _VARIATIONS) for each in (first, *others))


def _faults(attempt: _JudgedFit) -> _Faults:
    return attempt.faults


def _models(unit: Pick) -> bool:
    return any(part.count > 1 for part in unit.picks)


def _has_keyword(unit: Built, start: str) -> bool:
    tags = (tag for part, _ in unit.everything() for tag in part.categories)
    return any(tag.name.lower().startswith(start) for tag in tags)


def _unit_lacks_something(problem: Problem) -> bool:
    """Whether a minimum within the unit is unmet. A later unit may meet an army-wide one."""
    return problem.fault == "too-few" and _is_own(problem)


def _is_own(problem: Problem) -> bool:
    """Whether other parts could cure it, as they cannot a lack of something in the army."""
    scope = problem.limit.count.scope if problem.limit else ""
    return problem.fault != "too-few" or scope not in ("force", "roster")


def _is_in(path: PickPath, unit: PickPath) -> bool:
    return path[: len(unit)] == unit
