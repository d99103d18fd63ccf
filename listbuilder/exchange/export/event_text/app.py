"""A list as the publisher's app writes it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from listbuilder.engine.judge import Judge
from listbuilder.exchange.export.event_text.listing import ListedUnit, Listing, listing
from listbuilder.exchange.formats.text.lines import tidy
from listbuilder.roster.model import Roster


def app_text(roster: Roster, judge: Judge) -> str:
    listed, faction = listing(roster, judge), judge.game.faction(roster.faction)
    title = tidy(roster.name).lstrip("+&#>•◦·▪○*.–- ")
    header = [faction.name if faction else roster.faction]
    for _, names, remark in listed.decisions:
        header.append(" and ".join(names) + (f" ({remark})" if remark else ""))
    header += [f"{listed.size} ({listed.limit} points)"] if listed.limit else []
    blocks = [f"{title} ({listed.total} points)".lstrip(), "\n".join(header), *_units(listed)]
    return "\n\n".join(blocks)


def _units(listed: Listing) -> Iterator[str]:
    words, rest = listed.words.attaching, list(listed.units)
    for number, group in enumerate(listed.attached if words else (), 1):
        assert words
        yield f"{words.heading}\n" * (number == 1) + f"{words.group} {number}"
        for path in group.members:
            if unit := next((each for each in rest if each.path == path), None):
                rest.remove(unit)
                part = words.bodyguard if path == group.unit else words.leader
                first, *others = _lines(unit, listed)
                yield "\n".join((first, f"• {words.label}: {part}", *others))
    for heading, units in groupby(rest, key=lambda unit: unit.heading):
        yield heading.upper() or "UNITS"
        yield from ("\n".join(_lines(unit, listed)) for unit in units)


def _lines(unit: ListedUnit, listed: Listing) -> Iterator[str]:
    yield f"{unit.name} ({unit.points} points)"
    if unit.is_leader:
        yield f"  • {listed.words.leader}"
    yield from (f"  • {number}x {name}" for name, number in sorted(unit.gear.items()))
    for name, kinds in unit.models_by_name().items():
        yield f"  • {sum(each.number for each in kinds)}x {name}"
        gear: Counter[str] = Counter()
        for each in kinds:
            gear.update({item: number * each.number for item, number in each.gear.items()})
        yield from (f"    ◦ {number}x {item}" for item, number in sorted(gear.items()))
    yield from (f"  • {listed.words.labelled}: {name}" for name, _ in unit.labelled)
