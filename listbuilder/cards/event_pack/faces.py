"""The list sheets and cards of an event's entries."""

from collections.abc import Iterable

from msgspec.structs import replace

from listbuilder.cards.extras import with_extras
from listbuilder.cards.options import Options
from listbuilder.cards.sheets.list_layout import ListSheet
from listbuilder.cards.sheets.list_sheet import list_sheet
from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.events.entries import EventEntry, handed_back
from listbuilder.events.event import Event
from listbuilder.faces.face import Face
from listbuilder.faces.lists import list_faces
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched


def label_of(entry: EventEntry, event: Event) -> str:
    """The player, and which of their lists it is if each sends several."""
    if event.terms.lists == 1 and entry.number == 1:
        return entry.player
    return tr("{player}, list {number}", player=entry.player, number=entry.number)


def entry_sheets(
    event: Event, progress: Progress = unwatched
) -> list[tuple[EventEntry, ListSheet | None]]:
    """By player. An entry that is no list of the event's game has no sheet."""
    entries = handed_back(event.entries())
    return [(entry, _sheet(entry, event)) for entry in reported(entries, progress)]


def cards_of(event: Event, entries: Iterable[EventEntry], options: Options) -> list[Face]:
    """Player by player, each card with its owner's name at the foot."""
    cards: list[Face] = []
    for entry in handed_back(entries):
        if (verdict := entry.judged.verdict) and entry.judged.is_of_the_game:
            roster = replace(verdict.roster, name=label_of(entry, event))
            try:
                faces = list_faces(Judge(verdict.game), roster, each_copy=options.each_copy)
            except Refusal as refusal:
                raise Refusal(f"{roster.name}: {refusal}") from refusal
            made = with_extras(verdict.game, roster.faction, faces, options)
            cards += (_owned(face, roster.name) for face in made)
            if options.list_sheet and (sheet := _sheet(entry, event)):
                cards.append(sheet)
    return cards


def _owned(face: Face, owner: str) -> Face:
    """In the small print, since a deck's cards and crowded ones leave out their list's name."""
    return replace(face, source="", small_print=" · ".join(filter(None, (owner, face.small_print))))


def _sheet(entry: EventEntry, event: Event) -> ListSheet | None:
    if not ((verdict := entry.judged.verdict) and entry.judged.is_of_the_game):
        return None
    title = entry.judged.name or entry.judged.faction
    roster = replace(verdict.roster, player=label_of(entry, event), name=title)
    try:
        sheet = list_sheet(event.referee.catalogue, Judge(verdict.game), roster, verdict=verdict)
    except Refusal:  # One absurdly large list must not cost everyone else their pack.
        return None
    assert isinstance(sheet, ListSheet)
    accepted = [(entry.acceptance(), "")] if entry.status == "accepted" else []
    return replace(sheet, facts=(*accepted, *sheet.facts))
