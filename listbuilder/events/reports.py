"""What an organiser hands back that needs no layout: the table, the charts' figures, messages."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from listbuilder.alphabet import alphabetical
from listbuilder.events.entries import WORST_FIRST, EventEntry, handed_back, player_count
from listbuilder.events.event import Event, Intake
from listbuilder.events.handouts import COLUMNS
from listbuilder.excerpts import excerpt
from listbuilder.language import tr, trn
from listbuilder.library.csv_rows import write_rows

_MOST_UNITS_CHARTED = 15
_SHORTEST_SCALE = 4
_LONGEST_NAMES = 60


class ChartBar(NamedTuple):
    label: str
    lists: int
    colour: str


class EventChart(NamedTuple):
    title: str
    bars: list[ChartBar]
    """The longest first."""

    def share(self, bar: ChartBar) -> float:
        """Of the chart's width. A single list does not fill it."""
        return bar.lists / max(self.bars[0].lists, _SHORTEST_SCALE)


def table_csv(entries: Sequence[EventEntry]) -> bytes:
    rows = (
        (
            *(entry.player, entry.judged.faction, entry.number, entry.judged.name),
            "" if entry.amount is None else entry.amount,
            entry.status,
            " ".join(" ".join(entry.problems()).split()),
            entry.latest.accepted,
            len(entry.versions),
        )
        for entry in handed_back(entries)
    )
    return write_rows(rows, COLUMNS)


def charts(entries: Sequence[EventEntry]) -> list[EventChart]:
    """Both count lists. A unit has the colour of the faction that takes it most."""
    lists = [entry.judged for entry in entries if entry.judged.is_of_the_game]
    factions: dict[str, Counter[str]] = {}
    units: dict[str, Counter[str]] = {}
    for each in lists:
        factions.setdefault(each.faction, Counter())[each.colour] += 1
        for unit in each.units:
            units.setdefault(unit, Counter())[each.colour] += 1
    # Units that are each in one list would only be the first of the alphabet.
    shared = [bar for bar in _bars(units) if bar.lists > 1]
    found = (
        EventChart(tr("Lists of each faction"), _bars(factions)),
        EventChart(tr("Units in the most lists"), shared[:_MOST_UNITS_CHARTED]),
    )
    return [chart for chart in found if chart.bars]


def _bars(colours: dict[str, Counter[str]]) -> list[ChartBar]:
    bars = (
        ChartBar(label, counts.total(), counts.most_common(1)[0][0] or "#44546a")
        for label, counts in colours.items()
    )
    return sorted(bars, key=lambda bar: (-bar.lists, alphabetical(bar.label)))


def tally(entries: Sequence[EventEntry]) -> str:
    """Such as `16 players · 2 not legal · 14 legal`."""
    counts = Counter(entry.status for entry in entries)
    words = {
        "unreadable": tr("{n} unreadable", n=counts["unreadable"]),
        "illegal": tr("{n} not legal", n=counts["illegal"]),
        "unconfirmed": tr("{n} unconfirmed", n=counts["unconfirmed"]),
        "accepted": tr("{n} accepted by hand", n=counts["accepted"]),
        "legal": tr("{n} legal", n=counts["legal"]),
    }
    players = trn("{n} player", "{n} players", player_count(entries))
    return " · ".join((players, *(words[status] for status in WORST_FIRST if counts[status])))


def still_to_send(entry: EventEntry) -> str:
    if not entry.missing:
        return ""
    return trn(
        "{n} more list is still to be sent.", "{n} more lists are still to be sent.", entry.missing
    )


def message_for(entry: EventEntry, event_name: str) -> str:
    """Plain text to send to the player."""
    title = entry.judged.name or entry.judged.faction
    about = f"{event_name}: {entry.player}" + (f", {title}" if title else "")
    opening = {
        "unreadable": tr("Your list could not be read. Please send it again."),
        "illegal": tr("Your list is not legal yet. Please fix this and send it again:"),
        "unconfirmed": tr("Your list could not be confirmed. Please look at this:"),
        "accepted": tr("Your list is accepted: {reason}", reason=entry.latest.accepted),
        "legal": tr("Your list is legal. There is nothing to fix."),
    }[entry.status]
    problems = [] if entry.status == "accepted" else [f"- {each}" for each in entry.problems()]
    return "\n".join(filter(None, (about, opening, *problems, still_to_send(entry))))


def intake_in_words(event: Event, intake: Intake) -> list[str]:
    said = []
    if added := len(intake.added):
        said.append(trn("{n} new entry.", "{n} new entries.", added))
    if intake.known:
        said.append(trn("{n} list was here already.", "{n} lists were here already.", intake.known))
    new = {each.id for each in (*intake.added, *(later for _, later in intake.replaced))}
    said += (
        tr("{player}’s new file cannot be read, so the earlier list still counts.", player=e.player)
        for e in event.entries()
        if e.latest.id in new and e.status == "unreadable" and e.number > event.terms.lists
    )
    said += (*named_by_folders(intake), *replacements(event, intake))
    return said or [tr("No list was found in that.")]


def named_by_folders(intake: Intake) -> Iterator[str]:
    """`Monday/Anna` and `Tuesday/Anna` look just like `Anna/skirmish` and `Bo/skirmish`."""
    players: dict[str, dict[str, None]] = defaultdict(dict)
    for each in intake.added:
        if each.names and each.signed != each.names[0]:
            players[each.names[0]][each.player] = None
    for file, names in players.items():
        yield tr(
            "Several folders hold a list called “{file}”, so each folder counts as a player: "
            "{players}. If these are not players, rename them.",
            file=file,
            players=excerpt(", ".join(names), _LONGEST_NAMES),
        )


def replacements(event: Event, intake: Intake) -> Iterator[str]:
    """A sentence for each list that took the place of another."""
    for old, new in intake.replaced:
        was, now = event.judged(old).faction, event.judged(new).faction
        before, after = PurePosixPath(old.source), PurePosixPath(new.source)
        if was and now and was != now:
            yield tr(
                "{player}’s list of {new} replaced one of {old}: check that it is the same player.",
                player=new.player,
                new=now,
                old=was,
            )
        elif before.name == after.name and before != after and not new.is_pasted:
            yield tr(
                "{new} replaced {old}: check that it is the same player.", new=after, old=before
            )
        else:
            yield tr("{player}’s list replaced an earlier one.", player=new.player)
