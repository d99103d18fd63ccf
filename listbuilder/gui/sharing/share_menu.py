"""What the Share button offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from listbuilder.cards.exports import FORMS, export
from listbuilder.catalogue.games import Catalogue
from listbuilder.files import write_whole
from listbuilder.game.names import slug
from listbuilder.gui.file_dialogs import ask_where_to_save, documents
from listbuilder.gui.jobs import run_job
from listbuilder.gui.toast import confirm
from listbuilder.language import tr
from listbuilder.progress import Progress
from listbuilder.roster.model import Roster

_LONGEST_STEM = 80


def fill_share_menu(
    menu: QMenu, parent: QWidget, catalogue: Catalogue, current: Callable[[], Roster]
) -> None:
    """`current` gives the list as it is at the moment that an action is chosen."""

    def add(text: str, action: Callable[[QWidget, Catalogue, Roster], None]) -> None:
        menu.addAction(text).triggered.connect(lambda: action(parent, catalogue, current()))

    add(tr("Copy a Short &Code for Chat"), partial(copy, form="code"))
    add(tr("Copy as Plain &Text"), partial(copy, form="text"))
    add(tr("Copy as &Markdown"), partial(copy, form="markdown"))
    menu.addSeparator()
    add(tr("Save a &List File to Send…"), partial(save, form="roster", kind=tr("List file")))
    add(tr("Save as a &Web Page with Cards…"), partial(save, form="html", kind=tr("Web page")))
    add(tr("Save as Plain Te&xt…"), partial(save, form="text", kind=tr("Plain text")))
    add(tr("Save for &New Recruit or BattleScribe…"), partial(save, form="rosz", kind=tr("Roster")))


def copy(parent: QWidget, catalogue: Catalogue, roster: Roster, *, form: str) -> None:
    content = run_job(parent, tr("Writing the list…"), lambda _: export(roster, catalogue, form))
    if content:
        QGuiApplication.clipboard().setText(content.decode().rstrip("\n"))
        confirm(parent, tr("Copied. Paste it wherever you like."))


def save(parent: QWidget, catalogue: Catalogue, roster: Roster, *, form: str, kind: str) -> None:
    stem = slug(roster.name or roster.faction)[:_LONGEST_STEM] or "list"
    suggested = documents() / (stem + FORMS[form])
    target = ask_where_to_save(parent, kind, suggested, f"{kind} (*{FORMS[form]})")
    if not target:
        return

    def write(progress: Progress) -> Path:
        content = export(roster, catalogue, form)
        progress(1, 1)
        write_whole(target, content)
        return target

    if written := run_job(parent, tr("Writing the list…"), write):
        confirm(parent, tr("Saved as {file}.", file=written.name))
