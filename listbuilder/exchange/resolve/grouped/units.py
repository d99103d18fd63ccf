"""One row as a unit: which offer it is, how many models it has, and what it has taken."""

from msgspec.structs import replace

from listbuilder.engine import actions
from listbuilder.engine.fixed_numbers import followed
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import WrittenOption, WrittenRow
from listbuilder.exchange.resolve import lookup
from listbuilder.exchange.resolve.grouped.naming import NameFinder, is_among
from listbuilder.exchange.resolve.grouped.options import OptionTaker, is_hidden
from listbuilder.game.app_words import GroupWords, app_words
from listbuilder.game.names import words
from listbuilder.game.offers import Offer
from listbuilder.lazy import lazy_function
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, PickPath, Roster

_LONGEST_NAME = 6
"""In words."""


class RowAdder:
    def __init__(self, judge: Judge, said: GroupWords, taker: OptionTaker) -> None:
        self._judge, self._words, self._taker = judge, said, taker
        self._leader = app_words(judge.game.system).leader

    def named(self, faction: str, row: WrittenRow) -> list[Offer]:
        holder = self._judge.game.offer(faction)
        return _units_of(holder, self._words).same(row.name) if holder else []

    def likely(self, faction: str, row: WrittenRow) -> list[Offer]:
        """A name that is not even spelt almost alike counts only if the price is the same too."""
        holder = self._judge.game.offer(faction)
        if (same := self.named(faction, row)) or not holder:
            return same
        names = _units_of(holder, self._words)
        similar = [names.respelt(row.name)]
        if not similar[0]:
            similar = [each for each in names.resembling(row.name) if self._may_be(row, each[0])]
        if len(similar) != 1:
            return []
        self._taker.respelt[row.name] = similar[0][0].entry.name
        return similar[0]

    def parted(self, faction: str, row: WrittenRow) -> tuple[WrittenRow, list[Offer]]:
        """`Knights of the Wolf` may be the data's `Knights` with the option `Order of the Wolf`."""
        parts = row.name.split(" ")
        for end in reversed(range(1, min(len(parts), _LONGEST_NAME))):
            name, rest = " ".join(parts[:end]), " ".join(parts[end:])
            offers = self.named(faction, replace(row, name=name))
            if offers and self._taker.resembles_one(offers[0], rest):
                options = [WrittenOption(rest, None, row.line), *row.options]
                return replace(row, name=name, options=options), offers
        return row, []

    def add(
        self,
        roster: Roster,
        force: PickPath,
        row: WrittenRow,
        offers: list[Offer],
        heading: str = "",
    ) -> Roster:
        """Data may offer a unit twice, as a leader and as a follower, or under two headings."""
        if not offers:
            parts = tuple(Pick("", each.name, each.number or 1) for each in row.options)
            size = {"models": row.models} if row.models and row.models > 1 else {}
            return edits.insert(roster, force, Pick("", row.name, picks=parts, extra=size))
        tries = [(*actions.add(self._judge, roster, offer, force), offer) for offer in offers]
        if len(tries) > 1:
            tries.sort(key=lambda each: self._faults(each[0], each[1], heading))
        return self.finish(*tries[0], row)

    def finish(self, roster: Roster, path: PickPath, offer: Offer, row: WrittenRow) -> Roster:
        """Gives a unit that has its defaults the size and the options of its row."""
        doubling = [each for each in row.options if is_among(each.name, [self._words.doubling])]
        options = [each for each in row.options if each not in doubling]
        usual = sum(pick.count for _, pick in _models(roster, path, offer))
        if not doubling and self._words.doubling and usual and row.models == 2 * usual:
            doubling = [WrittenOption(self._words.doubling, None, row.line)]
        if doubling:
            doubled = self._taker.equip(roster, path, offer, doubling[:1])
            roster = followed(self._judge, roster, doubled, path)
        if row.models is not None:
            roster = self._resized(roster, path, offer, row.models, row.line)
        if not any(is_among(each.name, [self._leader]) for each in options):
            # The first unit that may lead the army does so by default.
            parts = edits.walk(edits.at(roster, path), path)
            roster = edits.remove(roster, *(at for at, part in parts if part.name == self._leader))
        roster = self._taker.equip(roster, path, offer, options)
        if row.points is None:
            return roster
        return edits.change(roster, path, recorded=((self._judge.game.currency, row.points),))

    def _resized(
        self, roster: Roster, unit: PickPath, offer: Offer, size: int, line: int
    ) -> Roster:
        """Of several kinds of model, the number is that of the one kind whose number is free."""
        models = _models(roster, unit, offer)
        if size == (sum(pick.count for _, pick in models) or 1):
            return roster
        if len({pick.entry for _, pick in models}) > 1:
            kinds = ((each, offer.find(each[1].entry, each[1].slot)) for each in models)
            models = [each for each, kind in kinds if kind and not _is_numbered(kind)]
        if len({pick.entry for _, pick in models}) == 1:
            path, largest = max(models, key=lambda each: each[1].count)
            others = sum(pick.count for _, pick in models) - largest.count
            if size > others:
                return edits.set_count(roster, path, size - others)
        self._taker.overruled.append(line)
        return roster

    def _may_be(self, row: WrittenRow, offer: Offer) -> bool:
        if is_among(row.name.partition(",")[0], [offer.entry.name.partition(",")[0]]):
            return "," not in row.name or "," not in offer.entry.name or self._costs(row, offer)
        return self._costs(row, offer)

    def _costs(self, row: WrittenRow, offer: Offer) -> bool:
        price = offer.costs.get(self._judge.game.currency, 0)
        doubles = any(is_among(each.name, [self._words.doubling]) for each in row.options)
        return bool(price) and row.points == price * (1 + doubles)

    def _faults(self, roster: Roster, path: PickPath, heading: str) -> tuple[bool, bool, int]:
        kind = self._judge.game.kind(self._judge.built(roster, path).heading)
        is_elsewhere = not (kind and set(words(kind.noun[1])) <= set(words(heading)))
        errors = self._judge.assess(roster).errors
        return is_hidden(self._judge, roster, path), bool(heading) and is_elsewhere, len(errors)


@lazy_function
def _units_of(faction: Offer, said: GroupWords) -> NameFinder[Offer]:
    units = (each for each in faction.options if each.entry.kind != "upgrade")
    return NameFinder(((n, u) for u in units for n in (u.entry.name, *u.entry.aliases)), said)


def _models(roster: Roster, unit: PickPath, offer: Offer) -> list[tuple[PickPath, Pick]]:
    return [
        ((*unit, index), pick)
        for index, pick in enumerate(edits.at(roster, unit).picks)
        if (part := offer.find(pick.entry, pick.slot)) and part.entry.kind == "model"
    ]


def _is_numbered(model: Offer) -> bool:
    """Whether the data leaves no choice about how many there are."""
    least = max((limit.min.value for limit in model.minimums if limit.min), default=0)
    return least >= lookup.capacity(model)
