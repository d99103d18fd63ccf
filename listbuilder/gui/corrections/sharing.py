"""Exporting a game's corrections as one file, and merging such a file into the user's own."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from listbuilder.catalogue.corrections import sharing
from listbuilder.catalogue.corrections.model import Correction, Corrections, OwnUnit
from listbuilder.catalogue.corrections.notes import note
from listbuilder.catalogue.corrections.sharing import SUFFIX, Conflict, Merge
from listbuilder.catalogue.games import Catalogue
from listbuilder.excerpts import excerpt
from listbuilder.game.names import slug
from listbuilder.game.system import System
from listbuilder.gui.corrections.base_dialogs import Reload
from listbuilder.gui.dialogs import FormDialog, showing_refusal, tell
from listbuilder.gui.file_dialogs import ask_where_to_save, ask_which_file, usual_folder
from listbuilder.gui.jobs import run_job
from listbuilder.gui.toast import confirm
from listbuilder.gui.widgets import STRETCH, button, column, label, named, row, styled, tip
from listbuilder.language import term, tr, trn
from listbuilder.progress import Progress


def export_corrections(parent: QWidget, system: System, corrections: Corrections) -> bool:
    """Whether the file was written."""
    if not corrections:
        tell(parent, tr("You have no corrections to {game} yet.", game=system.short))
        return False
    suggested = usual_folder() / f"{slug(system.short)}{SUFFIX}"
    if file := ask_where_to_save(parent, tr("Export corrections"), suggested, _kinds()):
        with showing_refusal(parent):
            sharing.write(file, system.id, corrections)
            said = tr("Saved {file}. Your club can import it from the Games menu.", file=file.name)
            confirm(parent, said)
            return True
    return False


def import_corrections(parent: QWidget, catalogue: Catalogue, reload: Reload) -> None:
    file = ask_which_file(parent, tr("Import corrections"), _kinds())
    if not file:
        return

    def read(progress: Progress) -> tuple[System, Corrections, Merge]:
        shared = sharing.read(file)
        game = catalogue.published.game(shared.game, "", progress)
        mine = catalogue.corrections.load_or_empty(game.system.id)
        return game.system, mine, sharing.compare(game, mine, shared.corrections)

    if not (found := run_job(parent, tr("Reading the corrections…"), read)):
        return
    system, mine, merge = found
    if not (merge.new or merge.conflicts):
        confirm(parent, tr("{file} has nothing that you do not have.", file=file.name))
        return
    dialog = MergeDialog(parent, system, merge)
    if dialog.exec():
        catalogue.corrections.save(system.id, sharing.merged(mine, merge.new, dialog.yielded()))
        reload()
        confirm(parent, tr("Imported {file}.", file=file.name))


class MergeDialog(FormDialog):
    """Says what an import would do. In a conflict the user's own stays, unless it is ticked."""

    def __init__(self, parent: QWidget, system: System, merge: Merge) -> None:
        super().__init__(parent, tr("Import corrections to {game}", game=system.short))
        self._conflicts = merge.conflicts
        self.summary = label(_summary(merge), wrap=True)
        body = column(label(self.windowTitle(), "title", wrap=True), self.summary)
        if merge.significant:
            heading = tr("These set prices or limits, or change what is published:")
            news = _list(heading)
            news.addItems(list(map(note, merge.significant)))
            body.addLayout(column(label(heading, "heading"), news, gap=2))
        self.conflicts = _list(tr("Conflicts"))
        for conflict in merge.conflicts:
            item = QListWidgetItem(_described(conflict), self.conflicts)
            item.setCheckState(Qt.CheckState.Unchecked)
            item.setToolTip(
                tip("\n\n".join(c.value for c in conflict if isinstance(c, Correction)))
            )
        if merge.conflicts:
            heading = tr("These differ from yours. Tick those where theirs is right:")
            every = button(tr("Take All of Theirs"), self._tick_all, "link")
            body.addLayout(
                column(label(heading, "heading"), self.conflicts, row(every, STRETCH), gap=2)
            )
        self.lay_out(body)
        self.setMinimumWidth(620)

    def yielded(self) -> list[Conflict]:
        states = (self.conflicts.item(n).checkState() for n in range(len(self._conflicts)))
        pairs = zip(self._conflicts, states, strict=True)
        return [conflict for conflict, state in pairs if state == Qt.CheckState.Checked]

    def _tick_all(self) -> None:
        for index in range(self.conflicts.count()):
            self.conflicts.item(index).setCheckState(Qt.CheckState.Checked)


def _kinds() -> str:
    return f"{tr('Corrections')} (*{SUFFIX});;{tr('All files')} (*)"


def _list(name: str) -> QListWidget:
    made = styled(named(QListWidget(), name), "panel")
    made.setWordWrap(True)
    made.setSpacing(2)
    return made


def _summary(merge: Merge) -> str:
    said = [
        tr(
            "New: {new}. The same as yours: {same}. In conflict with yours: {conflicts}.",
            new=len(merge.new.everything()),
            same=merge.same,
            conflicts=len(merge.conflicts),
        )
    ]
    if merge.unused:
        said.append(
            trn(
                "{n} is about something that your data does not have, and waits until it does.",
                "{n} are about something that your data does not have, and wait until it does.",
                merge.unused,
            )
        )
    return " ".join(said)


def _described(conflict: Conflict) -> str:
    mine, theirs = conflict
    if isinstance(mine, OwnUnit) or isinstance(theirs, OwnUnit):
        return tr("{name}: their homemade unit differs from yours.", name=mine.name)
    name = f"{mine.name}, {term(mine.label)}" if mine.label else mine.name
    return tr(
        "{name}: yours is “{mine}”, theirs is “{theirs}”.",
        name=name,
        mine=excerpt(mine.value, 200),
        theirs=excerpt(theirs.value, 200),
    )
