"""A list in the form of the World Team Championship: a summary, then each model's gear."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from listbuilder.engine.judge import Judge
from listbuilder.exchange.export.event_text.listing import ListedUnit, Listing, listing
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.exchange.resolve.loose.vocabulary import key
from listbuilder.roster.model import PickPath, Roster

_RULE = "+" * 47


def wtc_text(roster: Roster, judge: Judge) -> str:
    listed, faction = listing(roster, judge), judge.game.faction(roster.faction)
    facts = [
        ("List name", tidy(roster.name)),
        ("Faction keyword", (faction.data_name or faction.name) if faction else roster.faction),
        *((decision.label, ", ".join(decision.names)) for decision in listed.decisions),
        ("Battle size", listed.size if listed.limit else ""),
        ("Points limit", listed.limit and f"{listed.limit}pts"),
        ("Total army points", f"{listed.total}pts"),
    ]
    header = [tidy(f"+ PLAYER NAME: {roster.player}")]  # Events want it, so it stays to fill in.
    header += [f"+ {label.upper()}: {value}" for label, value in facts if value]
    # The units under the first heading are numbered, so that the summary can point at them.
    first = next(iter(listed.words.headings))
    titles = [
        (f"{first[:4]}{number}: " if unit.heading == first else "", unit)
        for number, unit in enumerate(listed.units, 1)
    ]
    blocks = ["\n".join((_RULE, *header, "+", *_summary(titles, listed), _RULE))]
    for heading, units in groupby(titles, key=lambda each: each[1].heading):
        blocks.append(heading.upper() or "UNITS")
        blocks += ["\n".join(_lines(reference, unit, listed)) for reference, unit in units]
    return "\n\n".join(blocks)


def _summary(titles: list[tuple[str, ListedUnit]], listed: Listing) -> Iterator[str]:
    words = listed.words
    yield from (f"+ {words.leader.upper()}: {ref}{u.name}" for ref, u in titles if u.is_leader)
    borne = [f"{name} (on {ref}{u.name})" for ref, u in titles for name, _ in u.labelled]
    if borne:
        yield f"+ {words.labelled.upper()}: " + "\n& ".join(borne)
    yield f"+ NUMBER OF UNITS: {len(titles)}"


def _lines(reference: str, unit: ListedUnit, listed: Listing) -> Iterator[str]:
    size = sum(each.number for each in unit.models) or int(bool(unit.gear))
    gear = ", ".join(filter(None, (listed.words.leader * unit.is_leader, _gear(unit.gear))))
    title = f"{size}x {unit.name}" if size else unit.name
    yield f"{reference}{title} ({unit.points} pts)" + (f": {gear}" if gear else "")
    for name, kinds in unit.models_by_name().items():
        yield f"• {sum(each.number for each in kinds)}x {name}"
        yield from (f"    {each.number} with {_gear(each.gear)}" for each in kinds if each.gear)
    for name, price in unit.labelled:
        yield f"{listed.words.labelled}: {name} (+{price} pts)"
    for group in listed.attached:
        if unit.path in group.leaders:
            yield f"Leading {_named(group.unit, listed)}"
        elif unit.path == group.unit:
            yield from (f"  Attached to {_named(leader, listed)}" for leader in group.leaders)


def _gear(gear: Counter[str]) -> str:
    return ", ".join(name if n == 1 else f"{n}x {name}" for name, n in sorted(gear.items()))


def _named(path: PickPath, listed: Listing) -> str:
    """With its number among the units of that name, if there are several."""
    name = next(unit.name for unit in listed.units if unit.path == path)
    alike = [unit.path for unit in listed.units if key(unit.name) == key(name)]
    return f"{name}[{alike.index(path) + 1}]" if alike[1:] else name
