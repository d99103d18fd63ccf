"""What another version of a game's data would do to the user's lists."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.corrections.overlay import Overlay
from listbuilder.catalogue.games import Catalogue
from listbuilder.engine import wording
from listbuilder.engine.judge import Judge
from listbuilder.exchange.data_changes import since_saved
from listbuilder.exchange.drafting import full_draft
from listbuilder.exchange.export import outline
from listbuilder.exchange.resolve.placing import place
from listbuilder.exchange.resolve.rematching import rematched
from listbuilder.exchange.verdict.referee import Referee, Verdict, referee_for
from listbuilder.game.game import Game
from listbuilder.language import tr, trn
from listbuilder.progress import Progress, reported, unwatched
from listbuilder.roster.model import Roster


class Impact(NamedTuple):
    file: Path
    name: str
    before: str
    after: str
    """Its totals and its verdict, in a few words."""
    changes: tuple[str, ...] = ()
    breaks: bool = False
    """It has no error now, and would have one."""
    pinned: str = ""
    """The version that it stays on, whichever is in use."""

    @property
    def is_changed(self) -> bool:
        return bool(self.changes) or self.before != self.after

    @property
    def outcome(self) -> str:
        if self.pinned:
            return tr("Pinned, so it stays on {version}", version=self.pinned)
        if self.before != self.after:
            return f"{self.before} → {self.after}"
        return self.after if self.changes else tr("No change")


def impacts(
    lists: Sequence[tuple[Path, Roster]],
    catalogue: Catalogue,
    published: Game,
    progress: Progress = unwatched,
) -> list[Impact]:
    """`published` is the new data, uncorrected. Lists that it makes illegal come first."""
    kept = {version.system.version for version in catalogue.installer.versions(published.system.id)}
    found = []
    for file, roster in reported(lists, progress):
        name = roster.name or file.stem
        if roster.pinned in kept:
            found.append(Impact(file, name, "", "", pinned=roster.pinned))
            continue
        corrections = catalogue.corrections.overlay(roster).corrections
        new = Overlay(published, corrections).game if corrections else published
        then = Referee(Judge(new), published, own_corrections=not roster.corrections)
        found.append(_impact(file, name, roster, referee_for(roster, catalogue), then))
    return sorted(
        found, key=lambda each: (not each.breaks, not each.is_changed, alphabetical(each.name))
    )


def headline(found: Sequence[Impact]) -> str:
    if not found:
        return tr("You have no lists for this game.")
    changed, broken = sum(each.is_changed for each in found), sum(each.breaks for each in found)
    if not changed:
        return tr("None of your lists changes.")
    sentences = [trn("{n} of your lists changes.", "{n} of your lists change.", changed)]
    if broken:
        sentences.append(trn("{n} is no longer legal.", "{n} are no longer legal.", broken))
    return " ".join(sentences)


def pinned(roster: Roster, version: str, catalogue: Catalogue) -> Roster:
    """On one version of its game's data; with none, on whichever is in use."""
    roster = replace(roster, pinned=version)
    return rematched(roster, catalogue.game_for(roster))


def _impact(file: Path, name: str, roster: Roster, now: Referee, then: Referee) -> Impact:
    old, new = now.judge, then.judge
    # As if it were saved today and opened tomorrow.
    draft = full_draft(replace(roster, pinned=""), old)
    moved = place(draft, new.game)
    before, after = now.verdict(roster), then.verdict(moved)
    had, has = _errors(before), _errors(after)
    known = since_saved(place(draft, old.game), old)
    changes = (
        *(sentence for sentence in since_saved(moved, new) if sentence not in known),
        *(tr("New problem: {problem}", problem=has[key]) for key in has if key not in had),
        *(tr("Solved: {problem}", problem=had[key]) for key in had if key not in has),
    )
    breaks = before.outcome != "illegal" and after.outcome == "illegal"
    return Impact(file, name, _state(before), _state(after), tuple(dict.fromkeys(changes)), breaks)


def _errors(verdict: Verdict) -> dict[object, str]:
    return {
        each.signature: wording.sentence(each, verdict.game) for each in verdict.assessment.errors
    }


def _state(verdict: Verdict) -> str:
    words = outline.total(verdict.assessment), verdict.headline(for_owner=True)
    return " · ".join(filter(None, words))
