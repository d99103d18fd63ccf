"""What the Share button offers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from listbuilder.cards.exports import FORMS, export
from listbuilder.catalogue.games import Catalogue
from listbuilder.exchange.export.privacy import has_notes, without_notes
from listbuilder.exchange.resolve.lookup import installed_game
from listbuilder.files import write_whole
from listbuilder.game.names import slug
from listbuilder.gui.file_dialogs import ask_where_to_save, usual_folder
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

    with_notes = QAction(tr("&Include My Notes"), menu, checkable=True)

    def share(action: Callable[[QWidget, Catalogue, Roster, str], None], form: str) -> None:
        keeps_notes = with_notes.isChecked() and form not in ("wtc", "app-text")
        keeps_notes |= form == "roster"  # A list file holds everything.
        roster = current() if keeps_notes else without_notes(current())
        with_notes.setChecked(False)  # So that the next share does not include them by accident.
        action(parent, catalogue, roster, form)

    # Ticking it closes the menu, which is reopened so that the user can choose a format.
    with_notes.triggered.connect(lambda: menu.popup(menu.pos()))
    menu.addAction(with_notes)
    menu.addSeparator()
    menu.addAction(tr("Copy a Short &Code for Chat"), partial(share, _copy, "code"))
    menu.addAction(tr("Copy as Plain &Text"), partial(share, _copy, "text"))
    menu.addAction(tr("Copy as &Markdown"), partial(share, _copy, "markdown"))
    for_events = [
        menu.addAction(tr("Copy as the Official &App’s Text"), partial(share, _copy, "app-text")),
        menu.addAction(tr("Copy in WTC &Form"), partial(share, _copy, "wtc")),
    ]

    def offer_what_the_game_has() -> None:
        from listbuilder.exchange.export.event_text.choosing import has_event_text

        game = installed_game(catalogue, current())
        for action in for_events:
            action.setVisible(game is not None and has_event_text(game.system))

    offer_what_the_game_has()
    menu.aboutToShow.connect(offer_what_the_game_has)
    menu.addSeparator()
    for text, form, kind in (
        (tr("Save a &List File to Send…"), "roster", tr("List file")),
        (tr("Save as a &Web Page with Cards…"), "html", tr("Web page")),
        (tr("Save as Plain Te&xt…"), "text", tr("Plain text")),
        (tr("Save for &New Recruit or BattleScribe…"), "rosz", tr("Roster")),
    ):
        menu.addAction(text, partial(share, partial(_save, kind=kind), form))


def _exported(roster: Roster, catalogue: Catalogue, form: str) -> bytes:
    """The menu has already taken out the notes that were not asked for."""
    return export(roster, catalogue, form, with_notes=True)


def _copy(parent: QWidget, catalogue: Catalogue, roster: Roster, form: str) -> None:
    content = run_job(parent, tr("Writing the list…"), lambda _: _exported(roster, catalogue, form))
    if content:
        QGuiApplication.clipboard().setText(content.decode().rstrip("\n"))
        plain, private = tr("Copied. Paste it wherever you like."), tr("Copied, with your notes.")
        confirm(parent, private if has_notes(roster) else plain)


def _save(parent: QWidget, catalogue: Catalogue, roster: Roster, form: str, kind: str) -> None:
    stem = slug(roster.name or roster.faction)[:_LONGEST_STEM] or "list"
    suggested = usual_folder() / (stem + FORMS[form])
    target = ask_where_to_save(parent, kind, suggested, f"{kind} (*{FORMS[form]})")
    if not target:
        return

    def write(progress: Progress) -> Path:
        content = _exported(roster, catalogue, form)
        progress(1, 1)
        write_whole(target, content)
        return target

    if written := run_job(parent, tr("Writing the list…"), write):
        plain = tr("Saved as {file}.", file=written.name)
        private = tr("Saved as {file}, with your notes.", file=written.name)
        confirm(parent, private if has_notes(roster) else plain)
