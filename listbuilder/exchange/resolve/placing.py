"""From a draft to a roster: each item finds its offer and its slot, or stays as it was written."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from listbuilder.catalogue.installing import carried
from listbuilder.engine import actions
from listbuilder.engine.judge import Judge
from listbuilder.exchange.draft import FACTION_NAME, GAME_NAME, SHARED_FIELDS, Draft, Item
from listbuilder.exchange.resolve import lookup, settings
from listbuilder.exchange.resolve.name_or_id import EarlierData, trusting_names
from listbuilder.exchange.resolve.namesakes import on_visible_offers
from listbuilder.exchange.resolve.relinking import relinked
from listbuilder.exchange.resolve.squads import StatedSize, at_their_sizes, with_models
from listbuilder.exchange.size_limits import MOST_COPIES, check_size
from listbuilder.game.entries import Profile
from listbuilder.game.game import Game
from listbuilder.game.names import name_key
from listbuilder.game.offers import Offer
from listbuilder.game.system import FORCE
from listbuilder.roster import edits
from listbuilder.roster.model import Pick, Roster

_KEPT = (*SHARED_FIELDS, "extra")
_kept_values = attrgetter(*_KEPT)


def place(draft: Draft, game: Game | None, earlier: EarlierData | None = None) -> Roster:
    """Without a game every item stays as it was written."""
    check_size(draft.forces)
    if game is None:
        return replace(draft.head, picks=tuple(map(_as_written, draft.forces)))
    game = carried.or_stand_in(game, draft.head)
    draft = _without_carried_data(draft, game)
    return on_visible_offers(_placed(draft, game, earlier), draft, game)


def _placed(draft: Draft, game: Game, earlier: EarlierData | None) -> Roster:
    draft = trusting_names(relinked(draft, game), game, earlier)
    head = draft.head
    same_data = head.data_version == game.system.version
    placer = _Placer(game, same_data=same_data, names_are_shown=draft.trust != "ids")
    if game.currency in (caps := dict(head.cost_limits)):
        # The points cap belongs under `limit`, so here it is kept as an unknown key.
        misplaced = {f"cost-limits {game.currency}": caps.pop(game.currency)}
        head = replace(head, cost_limits=tuple(caps.items()), extra=head.extra | misplaced)
    roster = replace(
        head,
        game=game.system.id,
        event=head.event and replace(head.event, game=game.system.id),
        options=settings.options(head.options, game),
        picks=tuple(map(placer.force, draft.forces)),
    )
    main = draft.forces[0]
    if not (main.id or main.name or game.system.optional_limit) and head.limit is None:
        roster = replace(roster, inferred_size=roster.format if game.system.formats[1:] else "")
    if not (placer.unfinished or placer.squads):
        return roster
    squads = {
        path: placer.squads[id(p)] for path, p in edits.walk(roster) if id(p) in placer.squads
    }
    judge = Judge(game)
    return at_their_sizes(_filled(roster, judge, placer.unfinished), judge, squads)


def _without_carried_data(draft: Draft, game: Game) -> Draft:
    head = draft.head
    if carried.is_stand_in(game.system) or not carried.stand_in(head):
        return draft
    extra = {key: value for key, value in head.extra.items() if key not in (carried.KEY, GAME_NAME)}
    return replace(draft, head=replace(head, extra=extra, data_version=""))


def _filled(roster: Roster, judge: Judge, unfinished: dict[int, set[str]]) -> Roster:
    """Adds defaults, to parts before their owners. It only appends, so paths stay valid."""
    waiting = [(path, pick) for path, pick in edits.walk(roster) if id(pick) in unfinished]
    for depth in sorted({len(path) for path, _ in waiting}, reverse=True):
        # All of one depth see the same roster, which the judge then works out only once.
        before = roster
        for path, pick in (each for each in waiting if len(each[0]) == depth):
            parts = edits.at(actions.fill(judge, before, path), path).picks
            written, counted = len(pick.picks), unfinished[id(pick)]
            added = (part for part in parts[written:] if part.entry not in counted)
            roster = edits.change(roster, path, picks=(*parts[:written], *added))
    return roster


class _Placer:
    def __init__(self, game: Game, *, same_data: bool, names_are_shown: bool) -> None:
        self._game = game
        self._same_data, self._names_are_shown = same_data, names_are_shown
        self.unfinished: dict[int, set[str]] = {}
        """By `id()`, the picks that may lack defaults, each with the models not to add to."""
        self.squads: dict[int, StatedSize] = {}
        """By `id()`, the picks whose `models` was written."""

    def force(self, item: Item) -> Pick:
        game = self._game
        faction = settings.choose(game.system.factions, item.faction_id, item.faction)
        formats = game.formats(faction.id) if faction else game.system.formats
        format = settings.choose(formats, item.id, item.name)
        if not (item.id or item.name):
            format = next(iter(formats), None)
        holder = game.offer(faction.id) if faction else None
        picks = tuple(
            self.force(inner) if inner.faction else self._unit(inner, holder)
            for inner in item.items
        )
        # A force cannot have a count, so one that is given is kept as an unknown key.
        numbers = {"count": None if item.count == 1 else item.count, "models": item.models}
        extra = {key: n for key, n in numbers.items() if n} | item.extra
        bare = replace(item, items=(), count=1, models=None, extra=extra)
        pick = replace(_as_written(bare), picks=picks)
        if faction:
            pick = replace(pick, faction=faction.id, extra=extra)
        if format:
            pick = replace(pick, entry=format.id, name=format.name)
        if holder and not item.exact and any(map(_required, holder.inside())):
            self.unfinished[id(pick)] = set()
        return pick

    def _unit(self, item: Item, holder: Offer | None) -> Pick:
        game = self._game
        offers = list(self._places(item, holder))
        if item.id:
            offers = offers or list(filter(None, [game.offer(item.id)]))
        elif not any(self._in_section(offer, item) for offer in offers):
            offers += [offer for offer in game.named(item.name) if offer.entry.heading]
        if not offers:
            return _as_written(item)
        if offers[1:]:
            offers.sort(
                key=lambda o: (not self._in_section(o, item), not lookup.in_slot(o, item.slot))
            )
        return self._pick(item, offers[0], item.count)

    def _in_section(self, offer: Offer, item: Item) -> bool:
        section = self._game.section(offer.entry)
        return not item.section or name_key(item.section) == name_key(section)

    def _places(self, item: Item, holder: Offer | None) -> Sequence[Offer]:
        if not item.id:
            return lookup.by_name(holder, item.name)
        saved = holder.find(item.id, item.slot) if holder and item.exact else None
        if saved and (saved.id, saved.slot, saved.entry.name) == (item.id, item.slot, item.name):
            return [saved]  # Without opening every group, of which a unit may have hundreds.
        return lookup.by_id(holder, item.id) or lookup.by_name(holder, item.name)

    def _pick(self, item: Item, offer: Offer, count: int) -> Pick:
        renamed = item.exact and item.id and item.name and not self._same_data
        parts, squad = with_models(item, offer)
        name, picks = item.name if renamed else offer.entry.name, self._parts(parts, offer)
        pick = _pick_of(item, entry=offer.id, name=name, count=count, slot=offer.slot, picks=picks)
        if squad:
            self.squads[id(pick)] = squad
        if not item.exact and any(map(_required, offer.inside())):
            models = {each.id for each in offer.options if each.entry.kind == "model"}
            self.unfinished[id(pick)] = models.intersection(part.entry for part in pick.picks)
        return pick

    def _without_built_in(self, items: tuple[Item, ...], holder: Offer) -> tuple[Item, ...]:
        named: Counter[str] = Counter()
        for item in items:
            named[name_key(item.name)] += item.count
        return tuple(e for e in items if not self._is_built_in(e, named[name_key(e.name)], holder))

    def _is_built_in(self, item: Item, times: int, owner: Offer) -> bool:
        """A weapon that is printed on its owner's card may be named, but is no pick."""
        is_bare = not item.id and item == Item(item.name, count=item.count, line=item.line)
        if not is_bare or lookup.by_name(owner, item.name):
            return False
        models = (each for each in owner.options if each.entry.kind == "model")
        borne: Counter[str] = Counter()
        for each in (owner, *models):
            bearers = min(lookup.capacity(each), MOST_COPIES) if each is not owner else 1
            for weapon in _weapons(each):
                borne[name_key(weapon.name)] += int(weapon.count * bearers)
        parts = (each for each in self._game.named(item.name) if not each.entry.heading)
        modes = (weapon.name for part in parts for weapon in _weapons(part))
        most = max(borne[name_key(name)] for name in (item.name, *modes))
        return times <= most * (owner.entry.squad or 1)

    def _in_their_slot(self, item: Item, holder: Offer) -> Sequence[Offer]:
        places = self._places(item, holder)
        if item.exact and (same := [offer for offer in places if offer.slot == item.slot]):
            return same[:1]
        if not item.slot:
            return places
        fitting = [offer for offer in places if lookup.in_slot(offer, item.slot)]
        if fitting or not item.id:
            return fitting
        # If the data renamed the slot, any place will do. A slot typed wrongly is an error.
        is_typed = (
            self._same_data
            and self._names_are_shown
            and any(o.slot == item.slot for o in holder.options)
        )
        return () if is_typed else places

    def _parts(self, items: tuple[Item, ...], holder: Offer) -> tuple[Pick, ...]:
        if not items:
            return ()
        if not all(item.id for item in items):
            items = self._without_built_in(items, holder)
        places = [self._in_their_slot(item, holder) for item in items]
        if all(len(offers) == 1 for offers in places):
            pairs = zip(items, places, strict=True)
            return tuple([self._pick(item, offer, item.count) for item, (offer,) in pairs])
        picks: list[list[Pick]] = [[] for _ in items]
        taken: Counter[Offer] = Counter()
        # Those with the least choice go first, so that no other takes their only slot.
        for index in sorted(range(len(items)), key=lambda index: len(places[index])):
            item = items[index]
            shares = _spread_over(item.count, places[index], taken)
            picks[index] = [self._pick(item, offer, n) for offer, n in shares.items()]
            if not shares:
                # The engine finds an id in any slot, so an item in the wrong one loses its id.
                is_misplaced = item.id and holder.find(item.id, item.slot)
                picks[index] = [_as_written(replace(item, id="") if is_misplaced else item)]
        return tuple(pick for placed in picks for pick in placed)


def _weapons(offer: Offer) -> list[Profile]:
    return [profile for profile in offer.entry.profiles if profile.kind in ("melee", "ranged")]


def _required(offer: Offer) -> bool:
    """Whether filling could ever add this, or something in it."""
    fillable = offer.entry.default or not offer.is_group
    return bool(fillable) and any(limit.min and not limit.count.of for limit in offer.entry.limits)


def _spread_over(count: int, places: Sequence[Offer], taken: Counter[Offer]) -> Counter[Offer]:
    """Copies take the first free places, and overfill the first place when none is left."""
    shares: Counter[Offer] = Counter()
    for offer in (*places, None) if places else ():
        target = offer or places[0]
        holders = (target, *target.groups)
        room = min(lookup.capacity(each) - taken[each] for each in holders) if offer else count
        if (share := int(min(count, max(room, 0)))) > 0:
            shares[target] += share
            taken.update(dict.fromkeys(holders, share))
            count -= share
    return shares


def _as_written(item: Item) -> Pick:
    extra = item.extra if item.models is None else {"models": item.models, **item.extra}
    if item.faction_id and item.faction != item.faction_id:
        extra = {FACTION_NAME: item.faction, **extra}
    return _pick_of(
        item,
        entry=item.id,
        name=item.name or item.id,
        picks=tuple(map(_as_written, item.items)),
        faction=item.faction_id or item.faction,
        section="" if item.section == FORCE else item.section,
        extra=extra,
    )


def _pick_of(item: Item, **decided: Any) -> Pick:
    kept = dict(zip(_KEPT, _kept_values(item), strict=True))
    return Pick(recorded=tuple(item.costs.items()), **(kept | decided))
