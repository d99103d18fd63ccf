"""A list of regiments as the publisher's app writes it, which is what events ask for."""

from collections import Counter
from collections.abc import Iterator, Sequence

from listbuilder.engine import actions
from listbuilder.engine.force_groups import ForceGroup, force_groups, total_drops
from listbuilder.engine.judge import Judge
from listbuilder.engine.wording import figure
from listbuilder.errors import Refusal
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.resolve.factions import is_variant
from listbuilder.exchange.resolve.grouped.naming import is_among
from listbuilder.exchange.resolve.grouped.routes import is_fixed, is_required
from listbuilder.game.app_words import ForceWords, app_words, group_words
from listbuilder.game.logic import Number
from listbuilder.game.offers import Offer
from listbuilder.language import tr
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE, Pick, PickPath, Roster


def regiments_text(roster: Roster, judge: Judge) -> str:
    """In English and without notes. Raises a `Refusal` for a force that the form cannot hold."""
    return "\n".join(map(tidy, _Writer(roster, judge).lines()))


class _Writer:
    def __init__(self, roster: Roster, judge: Judge) -> None:
        self._roster, self._judge, self._game = roster, judge, judge.game
        self._words = group_words(judge.game.system)
        self._leader = app_words(judge.game.system).leader

    def lines(self) -> Iterator[str]:
        said = self._words
        army, *others = groups = force_groups(self._judge, self._roster)
        regiments = [each for each in others if self._is_of(each, said.regiments)]
        auxiliaries = [each for each in others if self._is_of(each, said.auxiliaries)]
        hired = [each for each in others if self._is_of(each, said.hired)]
        for group in others:
            if len(group.path) != 2 or group not in (*regiments, *auxiliaries, *hired):
                raise Refusal(
                    tr(
                        "The app’s text has no place for {force}. Share this list as plain text.",
                        force=group.name,
                    )
                )
        yield from self._header(total_drops(groups))
        yield from self._regiments([each for each in regiments if each.units])
        if units := [path for group in auxiliaries for path in group.units]:
            yield from ("", _heading(said.auxiliaries), *self._units(units))
        yield from ("", _heading(said.hired)) if hired else ()
        for group in hired:
            yield f"{self._pick(group.path).name} ({self._points(group.costs)})"
            units = [path for path in group.units if not self._is_decision(path)]
            yield from self._units(units, priced=False)
        if own := [path for path in army.units if not self._is_decision(path)]:
            yield from ("", said.headings[0], *self._units(own))

    def _header(self, drops: int | None) -> Iterator[str]:
        roster, said = self._roster, self._words
        total = self._points(self._judge.assess(roster).costs)
        limit = self._judge.agreed_limit(roster)
        yield f"{roster.name} {total}{f'/{figure(limit)}' if limit else ''} pts"
        yield ""
        if faction := self._game.faction(roster.faction):
            family = (faction.family, faction.short, said.own_army)
            yield from family if is_variant(faction) else (faction.name,)
        places = ((*MAIN_FORCE, index) for index in range(len(roster.picks[0].picks)))
        decisions = [self._pick(path) for path in places if self._is_decision(path)]
        bare = [each for each in decisions if is_among(each.name, said.unlabelled)]
        yield from (part.name for each in bare for part in each.picks)
        yield roster.picks[0].name
        if drops is not None:
            yield f"{said.drops}: {drops}"
        usual = actions.start(self._judge, faction=roster.faction, format=roster.format)
        for each in decisions:
            if each.picks and each not in bare:
                mark = ":" if is_among(each.name, said.listed) else " -"
                yield f"{each.name}{mark} {', '.join(part.name for part in each.picks)}"
            elif not each.picks and self._is_own_switch(each, usual):
                yield each.name

    def _is_own_switch(self, pick: Pick, usual: Roster) -> bool:
        """A choice with no options that a new list lacks, and that its units do not imply."""
        faction = self._game.offer(self._roster.faction)
        offer = faction.find(pick.entry) if faction else None
        is_usual = any(each.entry == pick.entry for each in usual.picks[0].picks)
        is_implied = is_among(pick.name, self._words.switches)
        return offer is not None and not (offer.options or is_usual or is_implied)

    def _regiments(self, regiments: list[ForceGroup]) -> Iterator[str]:
        leading = [each for each in regiments if self._has_leader(each)][:1]
        for group in leading:
            yield from ("", self._words.leading_regiment, *self._units(group.units))
        for number, group in enumerate((each for each in regiments if each not in leading), 1):
            yield from ("", f"{_heading(self._words.regiments)} {number}")
            yield from self._units(group.units)

    def _units(self, paths: Sequence[PickPath], *, priced: bool = True) -> Iterator[str]:
        for path in paths:
            pick, offer = self._pick(path), self._offer(path)
            points = self._points(self._judge.built(self._roster, path).costs)
            usual = self._usual(path, offer) if offer else pick
            line = f"{self._odd_size(pick, usual, offer)} {self._name(pick.name)}"
            options = [f"• {each}" for each in self._options(pick, usual, offer)]
            is_priced = priced and (len(path) > 2 or points != "0")
            yield from [f"{line} ({points})" if is_priced else line, *options] * pick.count

    def _options(self, pick: Pick, usual: Pick, offer: Offer | None) -> Iterator[str]:
        """Its own options, then how many models have each that is not as it comes."""
        for part, option in sorted(_parts(pick, offer), key=lambda p: p[0].name != self._leader):
            if not (option and (option.entry.kind == "model" or is_fixed(option))):
                yield part.name if part.count == 1 else f"{part.count}x {part.name}"
        held, had = (_chosen(each, offer) for each in (pick, usual))
        for (name, is_choice), number in held.items():
            if is_choice or number != had[name, is_choice]:
                yield f"{number}x {name}"
        dropped = (name for name, is_choice in had if not (is_choice or held[name, is_choice]))
        yield from (f"0x {name}" for name in dropped)

    def _odd_size(self, pick: Pick, usual: Pick, offer: Offer | None) -> str:
        """The number of its models, if that is not the one which the app would take it to have."""
        times = 1 + any(is_among(part.name, [self._words.doubling]) for part in pick.picks)
        size = _size(pick, offer)
        return "" if size in (0, times * _size(usual, offer)) else str(size)

    def _usual(self, path: PickPath, offer: Offer) -> Pick:
        without = edits.remove(self._roster, path)
        return edits.at(*actions.add(self._judge, without, offer, path[:-1]))

    def _name(self, name: str) -> str:
        """The app puts first what the data puts last, in brackets."""
        variant = next((each for each in self._words.variants if f"({each})" in name), "")
        return f"{variant} {name.replace(f'({variant})', '')}" if variant else name

    def _is_of(self, group: ForceGroup, kind: ForceWords | None) -> bool:
        force = self._pick(group.path)
        faction = self._game.faction(force.faction)
        is_own = force.faction == self._roster.faction
        name = force.name if is_own or not faction else faction.name
        return kind is not None and is_among(name, kind.names)

    def _has_leader(self, group: ForceGroup) -> bool:
        return any(part.name == self._leader for _, part in edits.walk(self._pick(group.path)))

    def _is_decision(self, path: PickPath) -> bool:
        offer = None if self._pick(path).faction else self._offer(path)
        return offer is not None and offer.entry.kind == "upgrade"

    def _offer(self, path: PickPath) -> Offer | None:
        faction, pick = self._game.offer(self._pick(path[:-1]).faction), self._pick(path)
        return faction.find(pick.entry, pick.slot) if faction else None

    def _pick(self, path: PickPath) -> Pick:
        return edits.at(self._roster, path)

    def _points(self, costs: dict[str, Number]) -> str:
        return figure(costs.get(self._game.currency, 0))


def _heading(kind: ForceWords | None) -> str:
    return kind.headings[0] if kind else ""


def _parts(pick: Pick, offer: Offer | None) -> Iterator[tuple[Pick, Offer | None]]:
    return ((part, offer.find(part.entry, part.slot) if offer else None) for part in pick.picks)


def _size(unit: Pick, offer: Offer | None) -> int:
    return sum(p.count for p, each in _parts(unit, offer) if each and each.entry.kind == "model")


def _chosen(unit: Pick, offer: Offer | None) -> Counter[tuple[str, bool]]:
    """What its parts have and need not, by name and by whether it is one of a group's choices."""
    chosen: Counter[tuple[str, bool]] = Counter()
    waiting = [(part, each, part.count) for part, each in _parts(unit, offer)]
    for owner, holder, copies in waiting:
        for part, option in _parts(owner, holder):
            waiting.append((part, option, copies * part.count))
            if not (option and is_fixed(option)):
                chosen[part.name, bool(option and is_required(option))] += copies * part.count
    return chosen
