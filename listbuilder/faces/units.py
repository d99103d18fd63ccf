"""The face of a unit as it is built."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from listbuilder.engine.verdict import Built
from listbuilder.engine.wording import figure
from listbuilder.faces import profiles
from listbuilder.faces.face import CITED, Bar, Face, Table, Track
from listbuilder.game.entries import Health, Profile, Rule, Stats
from listbuilder.game.game import Game
from listbuilder.game.logic import Number
from listbuilder.game.system import Faction
from listbuilder.language import term, tr, trn

_Counted = list[tuple[Built, int]]


def unit_faces(game: Game, faction: Faction, unit: Built) -> list[Face]:
    """Its own face, then those of parts that have a card to themselves."""
    apart: _Counted = []
    faces = [_face(game, faction, _without_own_cards(unit, 1, apart))]
    for part, number in apart:
        faces += [replace(f, copies=f.copies * number) for f in unit_faces(game, faction, part)]
    return faces


def options_face(game: Game, faction: Faction, unit: Built, options: Iterable[Built]) -> Face:
    """What a unit could also take, with prices, for a card made without a list."""
    holder = replace(unit, profiles=(), rules=(), parts=tuple(options))
    everything = list(holder.everything())
    slots: dict[str, list[str]] = {}
    for option in holder.parts:
        costs = [c for c in game.system.costs if option.costs.get(c.id)]
        price = ", ".join(f"{term(c.name)} {figure(option.costs[c.id])}" for c in costs)
        brings = price or ", ".join(rule.name for rule in option.rules)
        label = term(option.slot) or tr("Extras")
        slots.setdefault(label, []).append(f"{option.name} ({brings})" if brings else option.name)
    bars, other_stats = _bars(game, everything)
    budgets = tuple((term(m.label), figure(m.max)) for m in unit.budgets if m.max is not None)
    return Face(
        name=unit.name,
        colour=faction.colour,
        subtitle=tr("Options"),
        reference=True,
        bars=bars,
        facts=(*budgets, *other_stats, *((slot, ", ".join(n)) for slot, n in slots.items())),
        tables=profiles.tables(dict.fromkeys(_carried(holder), 1)),
        rules=_rules(everything),
        small_print=term(game.system.look.note),
    )


def spelled_out(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """Each rule once, in the user's language, with the rules that it names."""
    listed = list(rules)
    own = {(rule.name, rule.text) for rule in listed}
    found: dict[tuple[str, str], Rule] = {}
    for rule in listed:
        cited = (replace(r, icon=CITED) for r in rule.see if r.text and (r.name, r.text) not in own)
        for each in (rule, *cited):
            found.setdefault((each.name, each.text), replace(each, text=term(each.text), see=()))
    return tuple(found.values())


def parts_of(unit: Built) -> str:
    """Its models and equipment, in one line."""
    return _listed(list(unit.everything())[1:])


def _without_own_cards(owner: Built, copies: int, apart: _Counted) -> Built:
    """Their cost goes with them, so that a list's cards add up to its total."""
    kept, costs = [], dict(owner.costs)
    for part in owner.parts:
        staying: dict[str, Number] = {}
        if part.entry and part.entry.own_card:
            apart.append((part, copies * part.pick.count))
        else:
            kept.append(_without_own_cards(part, copies * part.pick.count, apart))
            staying = kept[-1].costs
        for cost, amount in part.costs.items():
            costs[cost] = costs.get(cost, 0) - (amount - staying.get(cost, 0)) * part.pick.count
    return replace(owner, parts=tuple(kept), costs=costs)


def _face(game: Game, faction: Faction, unit: Built) -> Face:
    system, kind = game.system, game.kind(unit.heading)
    everything = list(unit.everything())
    models = [(part, number) for part, number in everything[1:] if _is_model(part)]
    bars, other_stats = _bars(game, everything)
    deck = next((s.name for s in system.sections if s.deck and kind and s.id == kind.section), "")
    return Face(
        name=unit.name,
        colour=kind.colour if kind and kind.colour else faction.colour,
        subtitle=" · ".join(_subtitle(game, "" if deck else faction.name, unit, models)),
        nickname=unit.pick.nickname,
        icon=kind.icon if kind else "",
        badge=_badge(game, unit),
        bars=bars,
        facts=other_stats + _equipment(unit, models),
        tables=_tables(unit, models),
        text=term(unit.entry.text) if unit.entry else tr("This is not in the game’s data."),
        rules=_rules(everything),
        remarks=tuple(_remarks(everything)),
        tracks=_tracks(everything),
        picture=unit.pick.picture,
        deck=term(deck),
        small_print=term(system.look.note),
    )


def _bars(game: Game, everything: _Counted) -> tuple[tuple[Bar, ...], Stats]:
    found = (p for part, _ in everything for p in part.profiles if profiles.role(p, part) == "bar")
    return profiles.bars(found, game.system.look)


def _is_model(part: Built) -> bool:
    return part.entry is not None and part.entry.kind == "model"


def _subtitle(game: Game, faction: str, unit: Built, models: _Counted) -> Iterator[str]:
    entry, kind = unit.entry, game.kind(unit.heading)
    what = term((entry.type if entry else "") or (kind.noun[0] if kind else ""))
    labels = (term(label) for tag, label in game.system.look.labels if tag in unit.tags)
    yield from filter(None, (faction, what, *(label for label in labels if label not in what)))
    size = sum(number for _, number in models) or (entry.squad if entry else 0)
    if size > 1:
        yield trn("{n} model", "{n} models", size).replace(" ", "\xa0")
    for base in dict.fromkeys(p.entry.base for p, _ in unit.everything() if p.entry):
        if base:
            yield f"{base}\xa0mm" if base[-1].isdigit() else base


def _badge(game: Game, unit: Built) -> tuple[str, str] | None:
    wanted = game.system.look.badge
    for profile in unit.profiles:
        if profile.kind == "stats" and (value := dict(profile.stats).get(wanted)):
            return term(wanted), value
    for cost in sorted(game.system.costs, key=lambda cost: cost.id != wanted):
        if not cost.hidden and unit.costs.get(cost.id):
            label = tr("pts") if cost.name.lower() == "points" else term(cost.name.strip())
            return label, figure(unit.costs[cost.id])
    return None


def _rows(part: Built) -> list[Profile]:
    return [profile for profile in part.profiles if profiles.role(profile, part) == "row"]


def _carried(owner: Built) -> Counter[Profile]:
    totals: Counter[Profile] = Counter()
    for part, number in owner.everything():
        for profile in _rows(part):
            totals[replace(profile, count=1)] += profile.count * number
    return totals


def _tables(unit: Built, models: _Counted) -> tuple[Table, ...]:
    """Counts are for one model where all are armed alike, and else for the whole unit."""
    whole = _carried(unit)
    size = sum(number for _, number in models)
    if size < 2:
        return profiles.tables(whole)
    first, *others = (_carried(model) for model, _ in models)
    if all(other == first for other in others) and whole.total() == first.total() * size:
        return profiles.tables(first, tr("Each model"))
    return profiles.tables(whole, tr("Whole unit"))


def _listed(parts: Iterable[tuple[Built, int]]) -> str:
    numbers: Counter[str] = Counter()
    for part, number in parts:
        numbers[part.name] += number
    return ", ".join(name if n == 1 else f"{n}× {name}" for name, n in numbers.items())


def _gear(owner: Built, copies: int = 1) -> Iterator[tuple[Built, int]]:
    """What it carries, leaving out models, and bundles that only hold other things."""
    for part in owner.parts:
        if not _is_model(part):
            number = copies * part.pick.count
            if part.profiles or part.rules or not part.parts:
                yield part, number
            yield from _gear(part, number)


def _equipment(unit: Built, models: _Counted) -> Stats:
    """Who carries what, and the choices that no table shows."""
    groups: Counter[tuple[str, str]] = Counter()
    for model, number in models:
        name = f"{model.pick.nickname} ({model.name})" if model.pick.nickname else model.name
        groups[name, _listed(sorted(_gear(model), key=lambda gear: gear[0].name))] += number
    lines = [
        (f"{number}× {name}", tr("each with {gear}", gear=gear) if gear and number > 1 else gear)
        for (name, gear), number in groups.items()
        if gear or len(groups) > 1 or models[0][0].pick.nickname
    ]
    slots: dict[str, _Counted] = {}
    for part, number in _gear(unit):
        if not any(_overlap(part.name, profile.name) for profile in _rows(part)):
            slots.setdefault(part.slot, []).append((part, number))
    lines += [(term(slot) or tr("With"), _listed(parts)) for slot, parts in slots.items()]
    return tuple(lines)


def _overlap(first: str, second: str) -> bool:
    return first.lower() in second.lower() or second.lower() in first.lower()


def _rules(everything: _Counted) -> tuple[Rule, ...]:
    own: list[Rule] = []
    of_weapons: list[Rule] = []
    for index, (part, _) in enumerate(everything):
        if index and part.entry and part.entry.text:
            own.append(Rule(part.name, part.entry.text))
        own += [profiles.as_rule(p) for p in part.profiles if profiles.role(p, part) == "rule"]
        (of_weapons if index and _rows(part) and not _is_model(part) else own).extend(part.rules)
        # A weapon's row already names its rules, so only those with a text need a line.
        of_weapons += [rule for p in part.profiles for rule in p.rules if rule.text or rule.see]
    own.sort(key=lambda rule: (not rule.icon, bool(rule.mark)))
    return spelled_out(own + of_weapons)


def _remarks(everything: _Counted) -> Iterator[tuple[str, str]]:
    entries = (part.entry for part, _ in everything if part.entry)
    if keywords := dict.fromkeys(word for entry in entries for word in entry.keywords):
        yield tr("Keywords"), ", ".join(keywords)
    for index, (part, _) in enumerate(everything):
        if part.pick.notes:
            yield part.name if index else tr("Notes"), part.pick.notes


def _tracks(everything: _Counted) -> tuple[Track, ...]:
    numbers: Counter[tuple[str, Health]] = Counter()
    for part, number in everything:
        if part.entry and part.entry.health:
            numbers[part.name, part.entry.health] += number * (part.entry.squad or 1)
    return tuple(
        Track(name if len(numbers) > 1 else "", health, models)
        for (name, health), models in numbers.items()
    )
