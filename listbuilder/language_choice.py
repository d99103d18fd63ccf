"""Which language to speak: the one asked for, else the one in the settings, else the system's."""

import os
import re
import sys

from listbuilder import language
from listbuilder.errors import Refusal
from listbuilder.language import ENGLISH, tr

SETTING = "language"


def choose_language(asked: str = "", preferred: str = "") -> None:
    """An unknown code is refused, in the language that would have been used without it."""
    language.use(_known(asked) or _known(preferred) or _of_the_system())
    if asked and not _known(asked):
        codes = ", ".join(language.available())
        raise Refusal(
            tr("There is no language “{code}”. Use one of: {codes}.", code=asked, codes=codes)
        )


def _known(locale: str) -> str:
    """`de_AT.UTF-8` and `DE` are both `de`."""
    code = re.split("[-_.@]", locale.strip().lower())[0]
    return code if code in ("", ENGLISH) or code in language.available() else ""


def _of_the_system() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):
        return ENGLISH
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    if not any(wanted) and sys.platform in ("win32", "darwin"):
        from PySide6.QtCore import QLocale

        wanted = QLocale.system().uiLanguages()
    return next(filter(None, map(_known, wanted)), ENGLISH)
