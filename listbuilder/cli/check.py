"""`listbuilder check`: verdicts."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.lists import argument_bytes, file_names, read_argument
from listbuilder.engine import wording
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.verdict.doubts import doubt_sentence, rule_of
from listbuilder.exchange.verdict.referee import Referee, Referees, Verdict
from listbuilder.game.logic import Severity
from listbuilder.language import term, tr
from listbuilder.roster import edits

LEGAL, NOT_LEGAL, UNREADABLE = 0, 1, 2
_Warning = tuple[str, str]
"""A rule id and a sentence."""
_Judged = tuple[Verdict, list[_Warning]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lists", nargs="+", metavar="LIST", help=tr("a list, or - for standard input")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one line of JSON per list"))
    parser.add_argument(
        "--event", metavar="FILE.event", type=Path, help=tr("judge on this event’s terms")
    )


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    if arguments.event:
        judged = _at_event(arguments.event, catalogue)
    else:
        judged = partial(_on_their_own, Referees(catalogue), catalogue)
    worst = LEGAL
    for name in file_names(arguments.lists):
        try:
            for verdict, warnings in judged(name):
                print(
                    _as_json(name, verdict, warnings) if arguments.json else _as_text(name, verdict)
                )
                for _, message in warnings:
                    print(f"{name}: {message}", file=sys.stderr)
                worst = max(worst, LEGAL if verdict.outcome == "legal" else NOT_LEGAL)
        except Refusal as refusal:
            worst = UNREADABLE
            prefix = "" if str(refusal).startswith(name) else f"{name}: "
            print(f"{prefix}{refusal}", file=sys.stderr)
            if arguments.json:
                problem = _problem("unreadable", "error", str(refusal))
                print(_line(name, verdict="unreadable", legal=False, totals={}, problems=[problem]))
    return worst


def _on_their_own(referees: Referees, catalogue: Catalogue, name: str) -> Iterator[_Judged]:
    for imported in read_argument(name, catalogue):
        referee = referees.of(imported.roster)
        yield referee.verdict(imported.roster), list(_warnings(imported, referee, catalogue))


def _at_event(file: Path, catalogue: Catalogue) -> Callable[[str], Iterator[_Judged]]:
    from listbuilder.events.event_file import open_terms
    from listbuilder.events.judging import EventReferee

    referee = EventReferee(open_terms(file), catalogue)

    def judged(name: str) -> Iterator[_Judged]:
        for imported in referee.read(argument_bytes(name)):
            verdict = referee.verdict(imported.roster)
            doubts = [(rule_of(doubt), doubt_sentence(doubt)) for doubt in verdict.doubts]
            yield verdict, doubts + [("remark", remark) for remark in imported.remarks]

    return judged


def _warnings(imported: Imported, referee: Referee, catalogue: Catalogue) -> Iterator[_Warning]:
    """The doubts and remarks, which the engine's problems do not include."""
    roster = imported.roster
    yield from ((rule_of(doubt), doubt_sentence(doubt)) for doubt in referee.verdict(roster).doubts)
    yield from (("remark", remark) for remark in imported.remarks)
    is_priced = any(unit.recorded for _, unit in edits.units(roster))
    if is_priced and roster.data_version != referee.judge.game.system.version:
        yield from (("remark", change) for change in since_saved(roster, referee.judge))
    yield from (("corrected", note) for note in catalogue.corrections.notes_on(roster))


def _as_json(name: str, verdict: Verdict, warnings: list[_Warning]) -> str:
    assessment, game = verdict.assessment, verdict.game
    problems = [_problem(p.rule, p.severity, wording.sentence(p, game)) for p in verdict.problems]
    problems += (_problem(rule, "warning", message) for rule, message in warnings)
    return _line(
        name,
        verdict=verdict.outcome,
        legal=verdict.outcome == "legal",
        reason=verdict.reason(),
        size={"limit": verdict.limit, "inferred": verdict.is_size_inferred, "text": verdict.size()},
        totals=assessment.totals,
        problems=problems,
        complete=assessment.complete,
    )


def _problem(rule: str, severity: Severity, message: str) -> dict[str, str]:
    return {"rule": rule, "severity": severity, "message": message}


def _line(name: str, **facts: object) -> str:
    return json.dumps({"file": name, **facts}, ensure_ascii=False)


def _as_text(name: str, verdict: Verdict) -> str:
    assessment = verdict.assessment
    meters = ", ".join(f"{term(m.label)} {wording.meter_reading(m)}" for m in assessment.meters)
    lines = [f"{name}: {verdict.summary()}" + (f" ({meters})" if meters else "")]
    if verdict.doubts and (reason := verdict.reason()):
        lines.append(f"  {reason}")
    lines += [
        f"  {wording.severity(problem)}: {wording.sentence(problem, verdict.game)}"
        for problem in verdict.problems
    ]
    return "\n".join(lines)
