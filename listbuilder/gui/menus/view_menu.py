"""View: moving between the panes, the theme and the language."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QMainWindow

from listbuilder import language
from listbuilder.gui import theme
from listbuilder.gui.menus.menu import Key, Menu
from listbuilder.gui.open_save.tab_bar import ListTabs
from listbuilder.gui.widgets import radio_lines
from listbuilder.language import tr
from listbuilder.language_choice import SETTING
from listbuilder.library.settings import Settings


class ViewMenu(Menu):
    language_chosen = Signal(str)

    def __init__(self, window: QMainWindow, tabs: ListTabs, settings: Settings) -> None:
        super().__init__(tr("&View"), window, tabs)
        self._settings = settings
        self._on_page(tr("&Search the Catalogue"), lambda p: p.focus_search(), Key.Find, "Ctrl+1")
        self._on_page(tr("Go to the &Units"), lambda p: p.force.focus_selection(), "Ctrl+2")
        self._on_page(tr("Go to the &Loadout"), lambda p: p.loadout.focus_on(), "Ctrl+3")
        self.addSeparator()
        names = {"": tr("As the &System"), "light": tr("&Light"), "dark": tr("&Dark")}
        radio_lines(self.addMenu(tr("&Theme")), names, settings.get("theme", ""), self._set_theme)
        self._languages = self.addMenu(tr("L&anguage"))
        self._languages.aboutToShow.connect(self._fill_languages)

    def _set_theme(self, choice: str) -> None:
        self._settings.set("theme", choice)
        theme.apply(choice)

    def _fill_languages(self) -> None:
        # --language outranks the setting for one launch, so the tick follows the language in use.
        ticked = self._settings.get(SETTING, "") and language.current()
        names = {"": tr("As the &System")} | {c: _own_name(c) for c in language.available()}
        radio_lines(self._languages, names, ticked, self.language_chosen.emit)


def _own_name(code: str) -> str:
    # Qt's name for plain English is "American English".
    name = "English" if code == language.ENGLISH else QLocale(code).nativeLanguageName()
    return name.capitalize() or code
