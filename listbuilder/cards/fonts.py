"""The one typeface of the cards and the window. System fonts are never relied on."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFontDatabase

FAMILY = "Barlow Semi Condensed"
_CUTS = ("Regular", "Medium", "SemiBold", "Bold", "Italic", "BoldItalic")


@cache
def load_fonts() -> str:
    """Gives the family's name. A Qt application must exist."""
    folder = files("fontpkg_barlow_semi_condensed") / "files"
    for cut in _CUTS:
        QFontDatabase.addApplicationFont(str(folder / f"BarlowSemiCondensed-{cut}.ttf"))
    return FAMILY
