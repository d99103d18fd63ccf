"""`listbuilder check`: verdicts."""

import argparse
import json
import sys

from listbuilder.catalogue.games import Catalogue
from listbuilder.cli.lists import file_names, read_argument
from listbuilder.engine import wording
from listbuilder.engine.judge import Judge
from listbuilder.engine.verdict import Verdict
from listbuilder.errors import Refusal
from listbuilder.exchange.caveats import Caveat, caveats
from listbuilder.game.game import Game
from listbuilder.game.logic import Severity
from listbuilder.language import term, tr

LEGAL, ILLEGAL, UNREADABLE = 0, 1, 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lists", nargs="+", metavar="LIST", help=tr("a list, or - for standard input")
    )
    parser.add_argument("--json", action="store_true", help=tr("print one line of JSON per list"))


def run(arguments: argparse.Namespace, catalogue: Catalogue) -> int:
    judges: dict[Game, Judge] = {}
    worst = LEGAL
    for name in file_names(arguments.lists):
        try:
            for imported in read_argument(name, catalogue):
                game = catalogue.game_for(imported.roster)
                if game not in judges:
                    judges[game] = Judge(game)
                verdict = judges[game].verdict(imported.roster)
                found = list(caveats(imported, judges[game], catalogue))
                if arguments.json:
                    print(_as_json(name, verdict, game, found))
                else:
                    print(_as_text(name, verdict, game))
                for caveat in found:
                    print(f"{name}: {caveat.message}", file=sys.stderr)
                worst = max(worst, LEGAL if verdict.legal else ILLEGAL)
        except Refusal as refusal:
            worst = UNREADABLE
            print(
                refusal if str(refusal).startswith(name) else f"{name}: {refusal}", file=sys.stderr
            )
            if arguments.json:
                problem = _problem("unreadable", "error", str(refusal))
                print(_line(name, legal=False, totals={}, problems=[problem]))
    return worst


def _as_json(name: str, verdict: Verdict, game: Game, found: list[Caveat]) -> str:
    problems = [_problem(p.rule, p.severity, wording.sentence(p, game)) for p in verdict.problems]
    problems += (_problem(caveat.rule, "warning", caveat.message) for caveat in found)
    return _line(
        name,
        legal=verdict.legal,
        totals=verdict.totals,
        problems=problems,
        complete=verdict.complete,
    )


def _problem(rule: str, severity: Severity, message: str) -> dict[str, str]:
    return {"rule": rule, "severity": severity, "message": message}


def _line(name: str, **facts: object) -> str:
    return json.dumps({"file": name, **facts}, ensure_ascii=False)


def _as_text(name: str, verdict: Verdict, game: Game) -> str:
    size = ", ".join(f"{term(m.label)} {wording.meter_reading(m)}" for m in verdict.meters)
    lines = [f"{name}: {wording.summary(verdict)}" + (f" ({size})" if size else "")]
    lines += [
        f"  {wording.severity(problem)}: {wording.sentence(problem, game)}"
        for problem in verdict.problems
    ]
    return "\n".join(lines)
