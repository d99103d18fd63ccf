"""Which writer serves a game's events."""

from listbuilder.engine.judge import Judge
from listbuilder.errors import Refusal
from listbuilder.exchange.export.event_text.app import app_text
from listbuilder.exchange.export.event_text.regiments import regiments_text
from listbuilder.exchange.export.event_text.wtc import wtc_text
from listbuilder.exchange.formats.text.signature import signature
from listbuilder.game.app_words import app_words, group_words
from listbuilder.game.system import System
from listbuilder.language import tr
from listbuilder.roster.model import Roster


def has_event_text(system: System) -> bool:
    return bool(group_words(system).regiments or app_words(system).headings)


def event_text(roster: Roster, judge: Judge, form: str) -> str:
    """`form` is `wtc` or `app-text`."""
    system = judge.game.system
    if not has_event_text(system):
        raise Refusal(
            tr("{game} has no such form of text. Use plain text instead.", game=system.name)
        )
    signed = signature(is_illegal=bool(judge.assess(roster).errors))
    if group_words(system).regiments:
        return f"{regiments_text(roster, judge)}\n\nCreated {signed}\n"
    write, verb = (wtc_text, "Created") if form == "wtc" else (app_text, "Exported")
    return f"{write(roster, judge)}\n\n{verb} {signed}, Data: {system.name}"
