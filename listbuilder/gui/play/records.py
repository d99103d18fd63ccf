"""Finding the record of a list in the library, or of the list that a result code names."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.reading import open_list
from listbuilder.gui.dialogs import tell
from listbuilder.gui.jobs import run_job
from listbuilder.gui.open_save.saving import Saving
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.play.record_dialog import RecordDialog
from listbuilder.language import tr
from listbuilder.library.folder import Library
from listbuilder.library.index import Index
from listbuilder.library.results import Result, keyed, list_tag, name_tag
from listbuilder.progress import Progress


def record_of(
    parent: QWidget, catalogue: Catalogue, saving: Saving, file: Path
) -> RecordDialog | None:
    if roster := run_job(parent, tr("Reading the list…"), lambda _: open_list(file, catalogue)):
        return RecordDialog(parent, catalogue, keyed(roster, file), partial(saving.keep_key, file))
    return None


def record_pasted(
    tabs: ListTabs, library: Library, catalogue: Catalogue, saving: Saving, result: Result
) -> None:
    """Adds it to its list's record, and shows that."""

    def files(progress: Progress) -> list[Path]:
        index = Index(library, catalogue)
        index.refresh(progress)
        summaries = index.summaries.values()
        found = (each for each in summaries if result.list_tag in (each.list_tag, each.name_tag))
        return [library.folder / each.file for each in found]

    window, dialog = tabs.window(), None
    for page in tabs.pages:
        roster = page.document.roster
        if result.list_tag in (list_tag(roster), name_tag(roster)):
            dialog = RecordDialog(window, catalogue, roster, page.autosave.keep)
            break
    else:
        found = run_job(window, tr("Looking for its list…"), files)
        if found:
            dialog = record_of(window, catalogue, saving, found[0])
        elif found is not None:
            text = tr(
                "This game’s list is not in the library. Open a list, and paste the code under "
                "Play ▸ Games Played."
            )
            tell(window, text)
    if dialog:
        dialog.open()
        dialog.record(result)
