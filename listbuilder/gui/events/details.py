"""One version of an entry in full: its problems, what changed, its units and where it came from."""

from collections.abc import Iterable, Iterator
from html import escape

from listbuilder.engine.judge import Judge
from listbuilder.events.entries import EventEntry, changes
from listbuilder.events.event import Event
from listbuilder.events.reports import still_to_send
from listbuilder.exchange.compare import rows_by_heading
from listbuilder.gui import theme
from listbuilder.gui.events.table import status_colour
from listbuilder.language import term, tr

_MOST_LINES = 300
_LONGEST_OPTION = 150


def details_html(event: Event, entry: EventEntry) -> str:
    """Of the entry's latest version."""
    judged, latest, muted = entry.judged, entry.latest, theme.colours().muted
    about = " · ".join(filter(None, (judged.name, judged.faction, _own_format(entry), entry.size)))
    parts = [_paragraph(about, muted), _paragraph(entry.headline, status_colour(entry.status), 700)]
    parts += map(_paragraph, filter(None, (entry.acceptance(), still_to_send(entry))))
    parts += (_paragraph(f"• {problem}") for problem in entry.problems()[:_MOST_LINES])
    if entry.versions[1:]:
        earlier = dict(enumerate(entry.versions[:-1], 1))
        readable = (n for n in reversed(earlier) if event.judged(earlier[n]).verdict)
        number = next(readable, len(earlier))
        said = list(changes(event.judged(earlier[number]), judged)) or [tr("No differences")]
        if entry.former_faction:
            said.append(tr("If two players have this name, “More” can part them."))
        parts += _section(tr("Changed since version {number}", number=number), said)
    if judged.verdict and judged.is_of_the_game:
        groups = rows_by_heading(judged.verdict.roster, Judge(judged.verdict.game))
        for title, rows in groups.items():
            parts.append(_heading(title))
            for each in rows[:_MOST_LINES]:
                rest = escape(" · ".join(filter(None, (each.price, *map(_brief, each.details)))))
                words = (
                    f'<b>{escape(each.title)}</b> &nbsp;<span style="color: {muted}">{rest}</span>'
                )
                parts.append(f'<p style="margin: 2px 0">{words}</p>')
    parts += _section(tr("Said beside it"), latest.chat)
    parts += _section(tr("As it was sent"), (latest.source, judged.form, *judged.remarks))
    return "".join(parts)


def _own_format(entry: EventEntry) -> str:
    """Where the event leaves the format to each player."""
    verdict = entry.judged.verdict
    if not (verdict and verdict.roster.event) or verdict.roster.event.format:
        return ""
    return term(verdict.roster.picks[0].name)


def _brief(option: str) -> str:
    """A lore would list all its spells."""
    return option if len(option) <= _LONGEST_OPTION else option.partition(" (")[0]


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    if said := list(filter(None, lines)):
        yield _heading(title)
        yield from map(_paragraph, said[:_MOST_LINES])


def _heading(text: str) -> str:
    style = (
        f"margin: 12px 0 2px 0; font-size: 13px; font-weight: 700; color: {theme.colours().accent}"
    )
    return f'<p style="{style}">{escape(text.upper())}</p>'


def _paragraph(text: str, colour: str = "", weight: int = 400) -> str:
    style = f"margin: 2px 0; font-weight: {weight}; color: {colour or theme.colours().text}"
    return f'<p style="{style}">{escape(text)}</p>' if text else ""
