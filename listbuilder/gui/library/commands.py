"""What can be done with the lists that are selected in the library."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from listbuilder.alphabet import alphabetical
from listbuilder.catalogue.games import Catalogue
from listbuilder.gui.banners import Banners
from listbuilder.gui.dialogs import ask, ask_text, tell
from listbuilder.gui.jobs import run_each
from listbuilder.gui.library import versions
from listbuilder.gui.library.table import ListTable
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.sharing.compare_dialog import CompareDialog
from listbuilder.language import tr, trn
from listbuilder.library import lists
from listbuilder.library.bin import Bin
from listbuilder.library.folder import Library
from listbuilder.library.tags import retagged, shared_tags

_MANY_TABS = 12


class LibraryCommands:
    def __init__(
        self,
        table: ListTable,
        banners: Banners,
        point_at: Callable[[list[Path]], None],
        library: Library,
        catalogue: Catalogue,
        opening: Opening,
        saving: Saving,
    ) -> None:
        self._table, self._banners, self._point_at = table, banners, point_at
        self._library, self._catalogue = library, catalogue
        self._opening, self._saving = opening, saving

    @property
    def _files(self) -> list[Path]:
        return [self._library.folder / summary.file for summary in self._table.selected]

    def open(self) -> None:
        files = self._files
        question = trn("Open {n} list?", "Open {n} lists?", len(files))
        if len(files) <= _MANY_TABS or ask(self._table, question, tr("Open")) == 0:
            self._opening.open_files(files)

    def rename(self) -> None:
        (summary,), (file,) = self._table.selected, self._files
        if name := ask_text(self._table, tr("Rename"), tr("The list’s new name:"), summary.name):
            self._point_at([self._saving.change(file, tr("Rename"), partial(replace, name=name))])

    def tag(self) -> None:
        files, shared = self._files, shared_tags(*(each.tags for each in self._table.selected))
        question = tr("Tags, with commas between them:")
        if (typed := ask_text(self._table, tr("Tags"), question, ", ".join(shared))) is None:
            return
        edit = partial(retagged, shared=shared, typed=typed)
        closed = [file for file in files if not self._saving.is_open(file)]
        for file in filter(self._saving.is_open, files):
            self._saving.change(file, tr("Tags"), edit)
        self._each(partial(lists.change, self._library, self._catalogue, edit=edit), closed)
        self._point_at(files)

    def duplicate(self) -> None:
        copy = partial(lists.duplicate, self._library, self._catalogue)
        self._point_at(self._each(copy, self._files))

    def compare(self) -> None:
        """The selected lists first; any other of the library can be put on either side."""
        selected, catalogue = self._table.selected, self._catalogue
        others = sorted(
            self._table.summaries, key=lambda s: (s.game != selected[0].game, alphabetical(s.file))
        )
        files = [self._library.folder / each.file for each in selected + others]
        if len(names := {file: file.stem for file in files}) < 2:
            tell(self._table, tr("It takes two lists to compare."))
        else:
            CompareDialog(self._table, catalogue, names).open()

    def show_record(self) -> None:
        from listbuilder.gui.play.records import record_of

        files = self._files
        if dialog := record_of(self._table, self._catalogue, self._saving, files[0]):
            dialog.finished.connect(lambda: self._point_at(files))
            dialog.open()

    def show_versions(self) -> None:
        versions.show_versions(
            self._table, self._library, self._catalogue, self._opening, self._saving, self._files[0]
        )

    def delete(self) -> None:
        bin, files = Bin(self._library), list(filter(self._saving.close_file, self._files))
        self._saving.save_all()
        binned = self._each(bin.take, files)
        self._saving.recent.forget(files[: len(binned)])

        def undo() -> None:
            self._banners.clear("binned")
            self._point_at(self._each(bin.put_back, [file for file in binned if file.exists()]))

        self._banners.clear("binned")
        if binned:
            said = (
                trn("{n} list is in the bin.", "{n} lists are in the bin.", len(binned))
                if binned[1:]
                else tr("“{name}” is in the bin.", name=binned[0].stem)
            )
            self._banners.show("binned", said, (tr("Undo"), undo))
        self._point_at([])

    def show_bin(self) -> None:
        self._banners.clear("binned")
        versions.show_bin(self._table, Bin(self._library), self._catalogue, self._point_at)

    def _each(self, work: Callable[[Path], Path], files: list[Path]) -> list[Path]:
        return run_each(self._table, tr("Saving…"), work, files)
