"""An open list. Every edit takes the one route through `apply`, which records it for undo."""

import os
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing import carried
from listbuilder.engine.judge import Judge
from listbuilder.engine.results import Assessment
from listbuilder.engine.unit_edits import with_leaders_kept
from listbuilder.exchange.resolve.rematching import rematched
from listbuilder.exchange.verdict.referee import Verdict, referee_for
from listbuilder.game.game import Game
from listbuilder.language import tr
from listbuilder.library.disk import digest
from listbuilder.library.size_limits import why_too_large
from listbuilder.roster import edits
from listbuilder.roster.identity import continued
from listbuilder.roster.model import MAIN_FORCE, ListIdentity, PickPath, Roster

NOTHING: PickPath = ()


class UndoStep(NamedTuple):
    label: str
    roster: Roster
    selection: PickPath
    reloads: int
    """How often the game's data had been reloaded when the step was made."""


class Document(QObject):
    changed = Signal()
    """The roster or the game's data has changed, and perhaps the selection."""
    refused = Signal(str)
    """An edit was not made. Carries the reason."""
    selected = Signal()
    """Only the selection moved."""

    def __init__(self, catalogue: Catalogue, roster: Roster, file: Path | None = None) -> None:
        super().__init__()
        self.catalogue = catalogue
        # A file that holds no key is known by its path, since opening it must not change it.
        key = digest(bytes(file) if file else os.urandom(16))
        self.roster = continued(roster, ListIdentity(key))
        self.file = file
        self.saved: Roster | None = self.roster if file else None
        # Where a new list comes with a force inside its own, that is where units go.
        waiting = (path for path, force in edits.forces(roster) if path[1:] and not force.picks)
        self.selection = next(waiting, next((path for path, _ in edits.units(roster)), NOTHING))
        """The path of a unit or a force, or NOTHING."""
        self._referee = referee_for(roster, catalogue)
        self._reloads = 0
        self.undo_steps: list[UndoStep] = []
        self.redo_steps: list[UndoStep] = []
        self._typing: object = None
        self.copied = ""
        """What was last put on the clipboard from this list."""

    @property
    def judge(self) -> Judge:
        return self._referee.judge

    @property
    def verdict(self) -> Verdict:
        return self._referee.verdict(self.roster)

    @property
    def game(self) -> Game:
        return self.judge.game

    @property
    def assessment(self) -> Assessment:
        """From the verdict, which is kept while the judge tries other edits."""
        return self.verdict.assessment

    @property
    def unit(self) -> PickPath:
        """The selected unit, or NOTHING."""
        return NOTHING if self.selection == self.force else self.selection

    @property
    def force(self) -> PickPath:
        """The force that new units join."""
        if not self.selection:
            return MAIN_FORCE
        is_force = edits.at(self.roster, self.selection).faction
        return self.selection if is_force else self.selection[:-1]

    @property
    def title(self) -> str:
        faction = self.game.faction(self.roster.faction)
        unfiled = faction.name if faction else tr("New list")
        return self.roster.name or (self.file.stem if self.file else unfiled)

    @property
    def modified(self) -> bool:
        return self.roster != self.saved

    def apply(
        self,
        label: str,
        roster: Roster,
        *,
        select: PickPath | None = None,
        typing: object = None,
        from_file: bool = False,
    ) -> None:
        """Edits that follow one another with the same `typing` are undone as one.

        One that would make the list too large is refused, unless it was read `from_file`.
        """
        if roster == self.roster:
            return
        if reason := "" if from_file else why_too_large(self.roster, roster):
            self.refused.emit(reason)
            self.changed.emit()  # A box that was typed in shows the list again.
            return
        if typing is None or typing != self._typing:
            self.undo_steps.append(UndoStep(label, self.roster, self.selection, self._reloads))
        self.redo_steps.clear()
        if not from_file:
            roster = with_leaders_kept(self.judge, self.roster, roster)
        self._show(roster, self.selection if select is None else select, typing)

    def select(self, path: PickPath) -> None:
        self.selection = self._selectable(path)
        self.selected.emit()

    def undo(self) -> None:
        self._step(self.undo_steps, self.redo_steps)

    def redo(self) -> None:
        self._step(self.redo_steps, self.undo_steps)

    def reload_game(self) -> None:
        """After the game's data was corrected, updated or installed."""
        self._referee = referee_for(self.roster, self.catalogue)
        self._reloads += 1
        self._show(rematched(self.roster, self.game), self.selection, None)

    def _step(self, source: list[UndoStep], opposite: list[UndoStep]) -> None:
        if source:
            step = source.pop()
            opposite.append(UndoStep(step.label, self.roster, self.selection, self._reloads))
            roster = step.roster
            if step.reloads != self._reloads:
                roster = rematched(roster, self.catalogue.game_for(roster))
            self._show(roster, step.selection, None)

    def _show(self, roster: Roster, selection: PickPath, typing: object) -> None:
        old = self.roster
        roster = continued(roster, old.identity)
        if _data_of(roster) != _data_of(old):
            self._referee = referee_for(roster, self.catalogue)
        self.roster, self._typing = roster, typing
        self.selection = self._selectable(selection)
        self.changed.emit()

    def _selectable(self, path: PickPath) -> PickPath:
        if not edits.exists(self.roster, path):
            return NOTHING
        return edits.unit_of(self.roster, path) or path


def _data_of(roster: Roster) -> tuple[object, ...]:
    """All that decides which data a list is judged on."""
    own = roster.corrections, roster.extra.get(carried.KEY)
    return roster.game, roster.pinned, roster.event, *own
