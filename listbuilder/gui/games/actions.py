"""What the Games dialog does: each action asks what it must, then tells the rest of the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.games import Catalogue
from listbuilder.catalogue.installing.staging import Candidate
from listbuilder.game.game import Game
from listbuilder.game.system import System
from listbuilder.gui.dialogs import ask
from listbuilder.gui.games.impact_dialog import ImpactDialog
from listbuilder.gui.jobs import run_job
from listbuilder.gui.open_save.saving import Saving
from listbuilder.language import tr, trn
from listbuilder.library import update_impact
from listbuilder.library.folder import Library
from listbuilder.library.lists import lists_of_game
from listbuilder.progress import Progress
from listbuilder.roster.model import Roster


class GameActions:
    def __init__(
        self,
        parent: QWidget,
        library: Library,
        catalogue: Catalogue,
        saving: Saving,
        changed: Callable[[str], None],
        report: Callable[[str, str], None],
    ) -> None:
        """`changed` gets a game's id; `report` gets it with a sentence on what was done."""
        self._parent, self._library, self._catalogue = parent, library, catalogue
        self._saving, self._changed, self._report = saving, changed, report

    def install(self, source: str) -> None:
        read = partial(Candidate, source, self._catalogue.installer)
        candidate = run_job(self._parent, tr("Fetching and reading the game’s data…"), read)
        if candidate is None:
            return
        with candidate:
            new, old = candidate.system, candidate.replaces
            if candidate.is_installed:
                self._report(new.id, tr("{name} is up to date.", name=new.name))
                return
            pins: list[Path] | None = []
            if old and old.version != new.version:
                pins = self._confirm(old, new, lambda _: candidate.compiled.game(), tr("Update"))
            if pins is None:
                return
            self._pin_all(pins, old.version if old else "")
            if not run_job(self._parent, tr("Installing…"), candidate.install):
                return
        updated = tr("Version {version} is in use.", version=new.version)
        added = tr("{name} is installed. Start a list with it from “+ New list”.", name=new.name)
        self._announce(new.id, updated if old else added)

    def use(self, old: System, new: System) -> None:
        def published(progress: Progress) -> Game:
            return self._catalogue.published.game(new.id, new.version, progress)

        if (pins := self._confirm(old, new, published, tr("Use This Version"))) is not None:
            self._pin_all(pins, old.version)
            if self._do(partial(self._catalogue.installer.use_version, new.id, new.version)):
                self._announce(new.id, tr("Version {version} is in use.", version=new.version))

    def remove(self, system: System, *, whole: bool) -> None:
        if (lists := self.lists(system.id)) is None:
            return
        if whole:
            question = tr("Remove {name}, with all its versions?", name=system.name)
            done = tr("{name} is removed.", name=system.name)
            kept = trn(
                "Your {n} list for it is kept, to read but not to edit.",
                "Your {n} lists for it are kept, to read but not to edit.",
                len(lists),
            )
        else:
            lists = [each for each in lists if each[1].pinned == system.version]
            question = tr("Remove version {version}?", version=system.version)
            done = tr("Version {version} is removed.", version=system.version)
            kept = trn(
                "{n} list is pinned to it, and will follow the version in use.",
                "{n} lists are pinned to it, and will follow the version in use.",
                len(lists),
            )
        if ask(self._parent, f"{question} {kept}" if lists else question, tr("Remove")) != 0:
            return
        version = None if whole else system.version
        if self._do(partial(self._catalogue.installer.remove, system.id, version)):
            self._pin_all([] if whole else [file for file, _ in lists], "")
            self._announce(system.id, done)

    def pin(self, file: Path, version: str) -> Path:
        edit = partial(update_impact.pinned, version=version, catalogue=self._catalogue)
        return self._saving.change(file, tr("Pin to a data version"), edit)

    def lists(self, game_id: str) -> list[tuple[Path, Roster]] | None:
        self._saving.save_all()
        read = partial(lists_of_game, self._library, self._catalogue, game_id)
        found = run_job(self._parent, tr("Reading your lists…"), read)
        return found and sorted(found, key=lambda each: alphabetical(each[1].name or each[0].stem))

    def _confirm(
        self, old: System, new: System, game: Callable[[Progress], Game], verb: str
    ) -> list[Path] | None:
        """Shows what would change. Returns the lists to pin to the old version; None on Cancel."""
        if (lists := self.lists(old.id)) is None:
            return None

        def work(progress: Progress) -> list[update_impact.Impact]:
            return update_impact.impacts(lists, self._catalogue, game(progress), progress)

        if (found := run_job(self._parent, tr("Trying your lists on that data…"), work)) is None:
            return None
        dialog = ImpactDialog(self._parent, old, new, found, verb)
        return dialog.to_pin if dialog.exec() else None

    def _pin_all(self, files: list[Path], version: str) -> None:
        for file in files:
            self.pin(file, version)

    def _announce(self, game_id: str, done: str) -> None:
        self._library.settings.set("game", game_id)
        self._changed(game_id)
        self._report(game_id, done)

    def _do(self, work: Callable[[], None]) -> bool:
        def job(_progress: Progress) -> bool:
            work()
            return True

        return bool(run_job(self._parent, tr("Changing the game’s data…"), job))
