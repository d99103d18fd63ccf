"""Text from the Warmachine app: a column of points beside the names of cards.

    Title
    Nation - Army
    Format - 100 pts
    6   Courser 1
    1       HEAD - Shield Guard
    TOTAL POINTS 100/100

Indentation is often lost on the way, so the game's data decides what belongs to what.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from listbuilder.exchange.draft import TableDraft, TableRow
from listbuilder.exchange.formats.text.lines import TextLine, account_for, lines_of
from listbuilder.exchange.size_limits import MOST_ITEMS, too_many

_SIZE = re.compile(r"(?P<format>[^-–—:#]+) [-–—] (?P<limit>\d{1,6}) ?(?:pts|points)", re.I)
_ARMY = re.compile(r"[^:]{1,80}? [-–—] (?P<army>[^:]{1,80})")
_COLUMNS = re.compile(r"PC (?P<heading>(?:COMMAND )?CARD)S?", re.I)
_TOTAL = re.compile(r"TOTAL POINTS (?P<total>\d{1,6}) ?/ ?(?P<limit>\d{1,6})", re.I)
_ROW = re.compile(r"(?:(?P<points>\d{1,4}) )?(?:(?P<slot>[^-–—]+) [-–—] )?(?P<name>.+)")
_PRICED_ROW = re.compile(r"\d{1,2} [^\W\d].*")


def recognises(text: str) -> bool:
    return bool(_armies(lines_of(text)))


def resembles(text: str) -> bool:
    """It has this app's columns, though its header may be too damaged to read."""
    return any(_COLUMNS.fullmatch(line.text) for line in lines_of(text))


def read(text: str) -> Iterator[TableDraft]:
    lines = lines_of(text)
    armies = _armies(lines)
    starts = [0]
    for previous, army in pairwise(armies):
        totals = (i + 1 for i in range(previous, army) if _TOTAL.fullmatch(lines[i].text))
        starts.append(next(totals, army))
    for army, (start, end) in zip(armies, pairwise([*starts, len(lines)]), strict=True):
        yield _one_list(lines[start:army], lines[army:end])


def _armies(lines: list[TextLine]) -> list[int]:
    """Where each list names its army, with its size on the next line."""
    pairs = enumerate(pairwise(line.text for line in lines))
    sized = ((index, above) for index, (above, line) in pairs if _SIZE.fullmatch(line))
    return [i for i, above in sized if _ARMY.fullmatch(above) and not _SIZE.fullmatch(above)]


def _one_list(above: list[TextLine], lines: list[TextLine]) -> TableDraft:
    army, size = _ARMY.fullmatch(lines[0].text), _SIZE.fullmatch(lines[1].text)
    assert army and size
    account, limit = account_for([*above, *lines]), int(size["limit"])
    title = above[-1].text if above and not above[-1].text.startswith("#") else ""
    for line in above:
        account.mark(line.number, "title" if title and line is above[-1] else "aside")
    for line in lines[:2]:
        account.mark(line.number, "setting")
    rows: list[TableRow] = []
    heading, total = "", None
    for number, _, text in lines[2:]:
        if total is not None:
            account.mark(number, "unread" if _PRICED_ROW.fullmatch(text) else "aside")
        elif found := _TOTAL.fullmatch(text):
            total = int(found["total"])
            account.mark(number, "setting")
            if int(found["limit"]) != limit:
                account.contradicts_itself(number)
        elif found := _COLUMNS.fullmatch(text):
            heading = found["heading"]
            account.mark(number, "heading")
        elif found := _ROW.fullmatch(text):
            points, words = int(found["points"] or 0), text[found.end("points") + 1 :]
            rows.append(TableRow(words, points, heading, found["slot"] or "", found["name"]))
            account.mark(number, "pick")
    if len(rows) > MOST_ITEMS:
        raise too_many()
    return TableDraft(account, title, army["army"], size["format"], limit, rows, total)
