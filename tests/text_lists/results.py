"""Reads players' lists from the reference folder, and says how each came out."""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing.staging import Candidate
from listbuilder.engine.wording import sentence
from listbuilder.errors import Refusal
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.reading import read_lists
from listbuilder.exchange.verdict.referee import referee_for
from listbuilder.roster import edits
from tests.reference.parts import reference_part

SIGMAR = "age-of-sigmar-4th-6c4bfee"
SOURCES = {
    "Age of Sigmar": {"age-of-sigmar/*.txt": SIGMAR},
    "40k, 11th edition": {"40k-11e/*.txt": "wh40k-11e-more"},
    "40k, 10th edition": {
        "gw-app-40k-10e/[12]-*.txt": "wh40k-10e-8062d20",
        "gw-app-40k-10e/[34]-*.txt": "wh40k-10e-fb9a159",
        "new-recruit-wtc/*.txt": "wh40k-10e-8062d20",
        "listforge-10e.txt": "wh40k-10e-8062d20",
    },
    "Warmachine": {"warmachine-app/*.txt": ""},
}
"""For each game, its lists with the archive nearest their date. A bundled game needs none."""
_OTHER_TOTAL = "The list gave its total as"


class Result(NamedTuple):
    file: str
    refusal: str = ""
    unmatched: tuple[str, ...] = ()
    """Names that the data lacks, and lines that were not read."""
    repriced: tuple[str, ...] = ()
    """Empty if it is at its stated points."""
    errors: tuple[str, ...] = ()

    @property
    def passes(self):
        """Whether it opened, has every name matched, is at its points, and has no error."""
        faults = ((), self.unmatched, self.repriced, self.errors)
        return tuple(not (self.refusal or fault) for fault in faults)


@contextmanager
def installed(archive):
    with tempfile.TemporaryDirectory() as home, closing(Catalogue(Path(home))) as catalogue:
        if archive:
            with Candidate(str(archive), catalogue.installer) as candidate:
                candidate.install()
        yield catalogue


def files_of(reference, game):
    """Each list with the name of its archive."""
    folder = reference_part(reference, "text-lists")
    patterns = SOURCES[game].items()
    return [(file, data) for pattern, data in patterns for file in sorted(folder.glob(pattern))]


def result_of(file, catalogue):
    """Of the first list in the file."""
    try:
        imported = read_lists(file.read_bytes(), catalogue)[0]
        referee = referee_for(imported.roster, catalogue)
    except Refusal as refusal:
        return Result(file.name, str(refusal))
    roster, judge = imported.roster, referee.judge
    names = [pick.name for _, pick in edits.walk(roster) if not pick.entry]
    lines = [doubt.text for doubt in roster.doubts if doubt.kind == "unread"]
    totals = [each for each in imported.remarks if each.startswith(_OTHER_TOTAL)]
    return Result(
        file.name,
        unmatched=tuple(dict.fromkeys(names + lines)),
        repriced=(*totals, *since_saved(roster, judge)) if totals else (),
        errors=tuple(sentence(e, judge.game) for e in referee.verdict(roster).assessment.errors),
    )


def counted(results):
    return tuple(map(sum, zip(*(each.passes for each in results), strict=True)))
