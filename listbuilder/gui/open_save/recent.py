"""The files of the lists that were last opened or saved, latest first."""

from pathlib import Path

from listbuilder.gui.file_dialogs import usual_folder
from listbuilder.library.folder import Library

_MOST = 10


class RecentFiles:
    def __init__(self, library: Library) -> None:
        self._settings, self._library = library.settings, library

    @property
    def files(self) -> list[Path]:
        return [Path(str(name)) for name in self._settings.get("recent", list[str]())]

    @property
    def folder(self) -> Path:
        """Where the user last kept a list outside the library."""
        elsewhere = (file.parent for file in self.files if not self._library.holds(file))
        return next(elsewhere, usual_folder())

    def remember(self, file: Path, former: Path | None = None) -> None:
        gone = former if former and self._library.holds(former) else None
        self._keep([file, *(each for each in self.files if each != gone)])

    def follow(self, moved: dict[Path, Path]) -> None:
        self._keep([moved.get(file, file) for file in self.files])

    def forget(self, files: list[Path]) -> None:
        self._keep([each for each in self.files if each not in files])

    def _keep(self, files: list[Path]) -> None:
        self._settings.set("recent", list(dict.fromkeys(map(str, files)))[:_MOST])
