"""The list pack as a PDF: contents and charts, then each list's sheet, with bookmarks."""

import io
from itertools import accumulate

from msgspec.structs import replace

from listbuilder.cards.event_pack.faces import entry_sheets, label_of
from listbuilder.cards.event_pack.front_pages import ContentsLine, FrontPages, footer
from listbuilder.cards.marks import MM, Side, Strip
from listbuilder.cards.options import Options, Paper
from listbuilder.cards.pages import PAPERS, Page, Spot, frame_for
from listbuilder.cards.pdf_and_printer import pdf_bytes
from listbuilder.events import reports
from listbuilder.events.entries import EventEntry
from listbuilder.events.event import Event
from listbuilder.events.handouts import PACK_MARK
from listbuilder.events.terms import size_in_words, terms_in_words
from listbuilder.progress import Progress, reported, unwatched

_COLOUR = "#2b3442"


def pack_pdf(event: Event, paper: Paper, progress: Progress = unwatched) -> bytes:
    options, sheets = Options(paper=paper), entry_sheets(event, progress)
    entries = [entry for entry, _ in sheets]
    front = FrontPages(
        name=event.terms.name,
        colour=_COLOUR,
        subtitle=size_in_words(event.terms, event.game),
        terms=tuple(terms_in_words(event.terms, event.game)),
        tally=reports.tally(entries),
        contents=tuple(_line(entry, event, has_sheet=bool(sheet)) for entry, sheet in sheets),
        charts=tuple(reports.charts(entries)),
    )
    frame = frame_for(front, options)
    size = frame.width, frame.height
    lists = [sheet.sides(*size) if sheet else () for _, sheet in reported(sheets, progress)]
    # A page number takes no more room than the dash in its place, so one trial counts the pages.
    starts = accumulate(map(len, lists), initial=len(front.sides(*size)) + 1)
    numbered = zip(front.contents, starts, lists, strict=False)
    contents = tuple(replace(line, page=start if own else 0) for line, start, own in numbered)
    opening, rows = replace(front, contents=contents).laid_out(*size)
    owners = [(side, event.terms.name) for side in opening]
    owners += (
        (side, f"{event.terms.name} · {line.cells[0]}")
        for line, sides in zip(contents, lists, strict=True)
        for side in sides
    )
    pages = [_page(side, words, n, paper) for n, (side, words) in enumerate(owners, 1)]
    plain = pdf_bytes(pages, options, event.terms.name, "", progress)
    return _with_links(plain, pages[: len(opening)], list(zip(rows, contents, strict=True)), paper)


def _line(entry: EventEntry, event: Event, *, has_sheet: bool) -> ContentsLine:
    cells = label_of(entry, event), entry.judged.faction, entry.size, entry.headline
    remark = entry.acceptance() or ("" if has_sheet else " ".join(entry.problems()[:1]))
    return ContentsLine(cells, entry.status, remark)


def _page(side: Side, words: str, number: int, paper: Paper) -> Page:
    width, height = PAPERS[paper]
    foot = Spot(footer(words, number, side.width), width / 2, height - 8 * MM)
    return Page((Spot(side, width / 2, height / 2), foot), cut=False, outlined=False)


def _with_links(
    plain: bytes, opening: list[Page], rows: list[tuple[Strip, ContentsLine]], paper: Paper
) -> bytes:
    """Qt writes neither bookmarks nor links between pages."""
    from pypdf import PdfWriter
    from pypdf.annotations import Link

    writer, height = PdfWriter(clone_from=io.BytesIO(plain)), PAPERS[paper][1]
    targets = {id(strip): line for strip, line in rows if line.page}
    for number, page in enumerate(opening):
        left, top, right, _ = page.spots[0].bounds
        for _, y, strip in page.spots[0].side.strips:
            if line := targets.get(id(strip)):
                area = left, height - top - y - strip.height, right, height - top - y
                target, title = line.page - 1, " · ".join(line.cells[:2])
                writer.add_annotation(number, Link(rect=area, target_page_index=target))
                writer.add_outline_item(title=title, page_number=target)
    writer.add_metadata({"/Creator": PACK_MARK})
    writer.write(written := io.BytesIO())
    return written.getvalue()
