"""Adds, saves, reopens and prints every unit of every faction of some community data.

python -m tests.rosters.sweep SOURCE...
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from listbuilder.cards.exports import export
from listbuilder.cards.extras import faces_to_print
from listbuilder.cards.options import Options
from listbuilder.cards.output import write_pdf
from listbuilder.cards.pages import paginate
from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing.staging import Candidate
from listbuilder.engine import actions, wording
from listbuilder.engine.judge import Judge
from listbuilder.exchange import listfile
from listbuilder.exchange.reading import read_lists
from listbuilder.roster import edits
from listbuilder.roster.model import MAIN_FORCE
from tests.battlescribe.community import options


def lists_of_one_unit(judge, faction, choose=list):
    """Each with the unit's path, and whether a new list offers it. `choose` may take a sample."""
    empty = actions.start(judge, faction=faction.id, format=judge.game.formats(faction.id)[0].id)
    units = [each for each in options(judge, empty) if not judge.game.is_setup(each.heading)]
    for unit in choose(units):
        yield *actions.add(judge, empty, unit.offer, MAIN_FORCE), not unit.hidden


def own_errors(judge, roster, path):
    """Not about the army around it, such as a missing detachment or too few points."""
    return [
        error
        for error in judge.verdict(roster).errors
        if error.path[: len(path)] == path
        and not (error.fault == "hidden" and error.path == path)
        and not (error.limit and error.limit.count.scope in ("force", "roster"))
    ]


def save_reopen_and_print(catalogue, judge, roster, pdf, printed):
    """`printed` holds the faces that were painted before; allies are the same in many factions."""
    saved = listfile.dump(roster, judge)
    for form in ("rosz", "roster"):
        again = read_lists(export(roster, catalogue, form), catalogue)[0].roster
        assert listfile.dump(again, judge) == saved, f"it changed in the form {form}"
    faces = faces_to_print(catalogue, again, Options())
    assert any(not face.reference for face in faces), "it has no card"
    if new := [face for face in faces if (face.name, face.tables, face.rules) not in printed]:
        printed.update((face.name, face.tables, face.rules) for face in new)
        write_pdf(pdf, paginate(new, Options()), Options())


def sweep(source, scratch):
    tally, printed = Counter(), set()
    with closing(Catalogue(scratch)) as catalogue, Candidate(source, catalogue) as candidate:
        game = catalogue.game(candidate.install().id)
        for faction in game.system.factions:
            judge = Judge(game)
            for roster, path, offered in lists_of_one_unit(judge, faction):
                name = f"{faction.name}: {edits.at(roster, path).name}"
                errors = own_errors(judge, roster, path)
                tally.update(units=1, offered=offered, clean=not errors)
                tally["offered and clean"] += offered and not errors
                if errors:
                    note = "" if offered else " (hidden in a new list)"
                    print(f"{name}{note}: {wording.sentence(errors[0], game)}")
                try:
                    save_reopen_and_print(catalogue, judge, roster, scratch / "a.pdf", printed)
                except Exception as error:
                    tally["failed"] += 1
                    print(f"FAILED {name}: {error!r}")
    print(
        f"{game.system.name}: {tally['units']} units in {len(game.system.factions)} factions, "
        f"{tally['failed']} failed, {tally['clean'] / tally['units']:.1%} without an error of "
        f"their own ({tally['offered and clean']} of the {tally['offered']} that a new list offers)",
        flush=True,
    )
    return tally["failed"]


def main(sources):
    from PySide6.QtGui import QGuiApplication

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QGuiApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        failed = [sweep(source, Path(scratch, str(n))) for n, source in enumerate(sources)]
    return int(any(failed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
