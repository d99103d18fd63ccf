"""A list as the apps set it out: choices, then units with all their models and gear."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from listbuilder.engine.attachments import Attached, attached_units
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Built
from listbuilder.engine.units import offer_of
from listbuilder.engine.wording import figure
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.resolve.loose import bounds, vocabulary
from listbuilder.exchange.resolve.loose.vocabulary import key, name_words
from listbuilder.exchange.size_limits import MOST_ITEMS, too_many
from listbuilder.game.app_words import AppWords, app_words
from listbuilder.game.battle_sizes import size_of
from listbuilder.game.entries import VIEW_OPTIONS
from listbuilder.game.game import Game
from listbuilder.game.names import REMARK
from listbuilder.game.offers import Offer
from listbuilder.roster import edits
from listbuilder.roster.model import PickPath, Roster

_ARMED = re.compile(r" w/.*", re.I)


class Models(NamedTuple):
    """Models that are all alike."""

    name: str
    number: int
    gear: Counter[str]
    """Of each one."""


@dataclass
class ListedUnit:
    path: PickPath
    name: str
    points: str
    heading: str
    gear: Counter[str] = field(default_factory=Counter)
    models: list[Models] = field(default_factory=list)
    is_leader: bool = False
    labelled: list[tuple[str, str]] = field(default_factory=list)
    """The options that are written after a label, each with its price."""

    def models_by_name(self) -> dict[str, list[Models]]:
        found: dict[str, list[Models]] = {}
        for each in self.models:
            found.setdefault(each.name, []).append(each)
        return found


class Decision(NamedTuple):
    label: str
    names: list[str]
    remark: str = ""
    """What it costs, in another currency than points."""


class Listing(NamedTuple):
    words: AppWords
    total: str
    size: str
    limit: str
    decisions: list[Decision]
    units: list[ListedUnit]
    """In the order of their headings."""
    attached: list[Attached]


def listing(roster: Roster, judge: Judge) -> Listing:
    game, words = judge.game, app_words(judge.game.system)
    decided = judge.setup(roster)
    counted = [(path, pick.count) for path, pick in edits.units(roster) if path not in decided]
    if sum(count for _, count in counted) > MOST_ITEMS:
        raise too_many()
    units = [each for path, n in counted for each in [_unit(roster, judge, path, words)] * n]
    order = [*words.headings, ""]
    units.sort(key=lambda unit: order.index(unit.heading))
    options = (option for option in game.system.options if option.choices)
    decisions = [Decision(o.name, [str(roster.options.get(o.id, o.default))]) for o in options]
    size, limit = roster.picks[0].name, judge.agreed_limit(roster)
    for built in (judge.built(roster, path) for path in decided):
        parts = [part for part, _ in built.everything() if part.slot and part.entry]
        if sizes := [(p.name, n) for p in parts if p.entry and (n := size_of(p.entry))]:
            size, limit = tidy(REMARK.sub("", sizes[0][0])), limit or sizes[0][1]
        elif parts and VIEW_OPTIONS not in built.tags:
            decisions.append(
                Decision(built.name, [p.name for p in parts], _other_costs(built, game))
            )
    if size != roster.picks[0].name and roster.format != game.formats(roster.faction)[0].id:
        decisions.append(Decision("Format", [roster.picks[0].name]))
    total = figure(judge.assess(roster).costs.get(game.currency, 0))
    shown = "" if limit is None else figure(limit)
    return Listing(words, total, size, shown, decisions, units, attached_units(judge, roster))


def _other_costs(built: Built, game: Game) -> str:
    costs = (cost for cost in game.system.costs[1:] if built.costs.get(cost.id))
    return ", ".join(f"{figure(built.costs[cost.id])} {cost.name}" for cost in costs)


def _unit(roster: Roster, judge: Judge, path: PickPath, words: AppWords) -> ListedUnit:
    game, built = judge.game, judge.built(roster, path)
    points = figure(built.costs.get(game.currency, 0))
    unit = ListedUnit(path, _name(built), points, _heading(built, game, words))
    offer = offer_of(game, edits.at(roster, path[:-1]).faction, built.pick)
    unit.gear = _fixed(built) + _Lister(unit, words, game.currency).gear(built, offer, 1)
    return unit


def _name(part: Built) -> str:
    """As it is shown, unless modifiers have added words to it, such as its rank."""
    if part.entry is None:
        return tidy(part.pick.name)
    return tidy(part.name if part.name in vocabulary.spellings(part.entry) else part.entry.name)


def _heading(unit: Built, game: Game, words: AppWords) -> str:
    """The one that names its own heading, or else the first that names one of its keywords."""
    kind = game.kind(unit.heading)
    own = {key(kind.noun[0].partition(":")[0])} if kind else set()
    keywords = {key(tag.name) for part, _ in unit.everything() for tag in part.categories}
    for names in (own, keywords):
        for heading, wanted in words.headings.items():
            if not names.isdisjoint(map(key, wanted)):
                return heading
    return next((heading for heading, wanted in words.headings.items() if not wanted), "")


class _Lister:
    """Walks a unit's parts. It gives their gear, and puts whatever else it finds in the unit."""

    def __init__(self, unit: ListedUnit, words: AppWords, currency: str) -> None:
        self._unit, self._words, self._currency = unit, words, currency

    def gear(self, owner: Built, holder: Offer | None, copies: int) -> Counter[str]:
        """Of one copy of the owner, without that of the models in it."""
        found: Counter[str] = Counter()
        for part in owner.parts:
            offer = holder.find(part.pick.entry, part.pick.slot) if holder else None
            name, count = _name(part), part.pick.count
            inside = self.gear(part, offer, copies * count)
            if part.is_model:
                models = Models(_ARMED.sub("", name), copies * count, _fixed(part) + inside)
                self._unit.models.append(models)
                continue
            if key(name) == key(self._words.leader):
                self._unit.is_leader = True
            elif self._is_labelled(offer):
                self._unit.labelled.append((name, figure(part.costs.get(self._currency, 0))))
            elif _is_bundle(part):  # A shield in it may be only an ability.
                own = (each.name for each in part.profiles if key(each.name) in key(name))
                found.update({each: count for each in own if key(each) not in map(key, inside)})
            else:
                found[vocabulary.without_number(name)] += count * vocabulary.times(name)
                inside -= Counter({n: inside[n] for n in _always_inside(offer)})
            found += Counter({inner: number * count for inner, number in inside.items()})
        return found

    def _is_labelled(self, offer: Offer | None) -> bool:
        word = key(self._words.labelled)
        return bool(offer and word and any(word in key(group.entry.name) for group in offer.groups))


def _fixed(model: Built) -> Counter[str]:
    """The weapons on its own card, which are no picks."""
    picked = {key(part.name) for part, _ in list(model.everything())[1:]}
    found: Counter[str] = Counter()
    for weapon in (each for each in model.profiles if each.role == "weapon"):
        name = vocabulary.without_mode(weapon.name)
        if key(name) not in picked:
            found[name] = weapon.count
    return found


def _is_bundle(part: Built) -> bool:
    """Whether it only gathers models, or the weapons that it is named after."""
    if any(inner.is_model for inner, _ in part.everything()):
        return True
    own = set(name_words(part.name))
    named = (not own.isdisjoint(name_words(inner.name)) for inner in part.parts)
    is_thing = any(profile.role == "weapon" for profile in part.profiles)
    is_plural = vocabulary.times(part.name) > 1 or not own.isdisjoint(("and", "w", "with"))
    return bool(part.parts) and not is_thing and (is_plural or "," in part.name) and any(named)


def _always_inside(offer: Offer | None) -> Iterator[str]:
    for child in offer.children if offer else ():
        if not child.is_group and bounds.least(child) >= bounds.most(child):
            yield vocabulary.without_number(tidy(child.entry.name))
