"""Looking through a list's earlier versions, and through the bin."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton, QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from listbuilder.exchange.draft import Imported
from listbuilder.exchange.reading import open_list
from listbuilder.gui.dialogs import Dialog, ask, tell
from listbuilder.gui.jobs import LatestJob, attempt, run_job
from listbuilder.gui.library.table import time_label
from listbuilder.gui.open_save.opening import Opening
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.rows.row import Row
from listbuilder.gui.rows.row_list import RowList
from listbuilder.gui.sharing.compare_dialog import CompareDialog
from listbuilder.gui.sharing.preview import Preview, Review, review
from listbuilder.gui.widgets import STRETCH, button, column, frame, label, row
from listbuilder.language import tr, trn
from listbuilder.library import lists
from listbuilder.library.bin import Bin
from listbuilder.library.folder import Library
from listbuilder.library.list_saver import Opened


class VersionsDialog(Dialog):
    """Files on the left; on the right, the list that the chosen one holds."""

    def __init__(self, parent: QWidget, catalogue: Catalogue, title: str, nothing: str) -> None:
        super().__init__(parent, title)
        self._catalogue, self._nothing = catalogue, nothing
        self._reading = LatestJob(self, tr("Reading the list…"))
        self._buttons: list[QPushButton] = []
        self.list = RowList(title)
        self.list.moved_to.connect(self._show)
        side = frame(row(self.list, margin=1), width=280)
        self.view: QWidget = label()
        self._sides = row(side, self.view, gap=16)
        self._foot = row(STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(self._sides, self._foot, margin=16, gap=12))
        self.resize(900, 600)

    def add_button(self, text: str, work: Callable[[Path], object], role: str = "") -> None:
        def run() -> None:
            if chosen := self.list.current():
                work(chosen.key)

        made = button(text, run, role)
        self._foot.insertWidget(self._foot.count() if role else len(self._buttons), made)
        made.setDefault(role == "primary")
        self._buttons.append(made)

    def show_files(self, rows: list[Row]) -> None:
        self.list.show_rows(rows)
        for each in self._buttons:
            each.setEnabled(bool(rows))
        if rows:
            self.list.go_to(rows[0].key)
            self._show(rows[0])
        else:
            self._put(label(self._nothing, "muted", wrap=True))

    def _show(self, chosen: Row) -> None:
        def read() -> Review:
            return review(Imported(open_list(chosen.key, self._catalogue)), self._catalogue)

        def show(found: Review | Refusal | None) -> None:
            if isinstance(found, Review):
                self._put(_read_only_preview(found))
            else:
                self._put(label(str(found or ""), wrap=True))

        self._reading.run(lambda _: attempt(read), show)

    def _put(self, view: QWidget) -> None:
        self._sides.replaceWidget(self.view, view)
        self._sides.setStretch(1, 1)
        self.view.hide()
        self.view.deleteLater()
        self.view = view


def show_versions(
    parent: QWidget,
    library: Library,
    catalogue: Catalogue,
    opening: Opening,
    saving: Saving,
    file: Path | None,
) -> None:
    if not file or not library.holds(file):
        tell(parent, tr("This list has no earlier versions yet."))
        return
    versions = lists.earlier_versions(library, file)
    dialog = VersionsDialog(
        parent,
        catalogue,
        tr("Earlier Versions of {name}", name=file.stem),
        tr("This list has no earlier versions yet. They are kept by themselves as you work on it."),
    )

    def compare(chosen: Path) -> None:
        names = {version.file: time_label(version.when) for version in versions} | {file: tr("Now")}
        CompareDialog(dialog, catalogue, {chosen: names[chosen], file: names[file], **names}).open()

    def open_copy(chosen: Path) -> None:
        if roster := run_job(dialog, tr("Opening…"), lambda _: open_list(chosen, catalogue)):
            dialog.accept()
            name = tr("{name} (copy)", name=roster.name or file.stem)
            opening.show(Opened(Imported(replace(roster, name=name))))

    def restore(chosen: Path) -> None:
        work = partial(lists.restore_version, library, catalogue, file, chosen)
        saving.save_all()
        if opened := run_job(dialog, tr("Saving…"), lambda _: work()):
            dialog.accept()
            opening.show_restored(file, opened)

    dialog.add_button(tr("Compare with Now…"), compare)
    dialog.add_button(tr("Open as a Copy"), open_copy)
    dialog.add_button(tr("Restore This Version"), restore, "primary")
    dialog.show_files([Row(time_label(each.when), "unit", each.file) for each in versions])
    dialog.open()


def show_bin(
    parent: QWidget, bin: Bin, catalogue: Catalogue, on_put_back: Callable[[list[Path]], object]
) -> None:
    nothing = tr("The bin is empty. Deleted lists stay here until you empty it.")
    dialog = VersionsDialog(parent, catalogue, tr("Bin"), nothing)

    def fill() -> None:
        contents = bin.contents()
        dialog.show_files(
            [Row(e.file.stem, "unit", e.file, detail=time_label(e.when)) for e in contents]
        )

    def put_back(chosen: Path) -> None:
        if file := run_job(dialog, tr("Saving…"), lambda _: bin.put_back(chosen)):
            on_put_back([file])
        fill()

    def destroy(files: list[Path]) -> None:
        question = trn(
            "Delete {n} list and its earlier versions for good?",
            "Delete {n} lists and their earlier versions for good?",
            len(files),
        )
        if ask(dialog, question, tr("Delete for Good")) == 0:
            run_job(dialog, tr("Deleting…"), lambda _: list(map(bin.destroy, files)))
            fill()

    dialog.add_button(tr("Delete for Good…"), lambda chosen: destroy([chosen]))
    dialog.add_button(tr("Empty the Bin…"), lambda _: destroy([e.file for e in bin.contents()]))
    dialog.add_button(tr("Put Back"), put_back, "primary")
    fill()
    dialog.open()


def _read_only_preview(found: Review) -> Preview:
    """The paste box's preview, without its remarks on what was matched."""
    preview = Preview(found._replace(unmatched={}, remarks=[]))
    if found.game and (banner := preview.outcome.parentWidget()):
        banner.hide()
        preview.items.hideColumn(1)
    return preview
