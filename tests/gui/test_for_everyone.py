"""Every screen and dialog can be used with a screen reader, and on a small screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialog,
    QLabel,
    QMessageBox,
    QWidget,
)

from listbuilder.gui import theme
from tests.gui.tour import tour

INKS = ("text", "muted", "dim", "accent", "error", "warning", "good")


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_has_the_contrast_that_wcag_aa_asks(colours):
    pairs = [(ink, ground) for ink in INKS for ground in ("panel", "window", "chosen", "hover")]
    pairs += [("good", "good_wash"), ("error", "error_wash"), ("muted", "well")]
    weak = [pair for pair in pairs if contrast(*(getattr(colours, name) for name in pair)) < 4.5]
    assert weak == []
    assert contrast("white", colours.button) >= 4.5


def test_white_can_be_read_on_every_faction_colour(catalogue):
    factions = [faction for system in catalogue.systems() for faction in system.factions]
    assert [each.name for each in factions if contrast("white", each.colour) < 4.5] == []


def faults(window):
    found = []
    size = window.minimumSizeHint()
    if size.width() > 1366 or size.height() > 728:
        found.append(f"needs {size.width()}×{size.height()}")
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        tabbed_to = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        if tabbed_to and not (widget.accessibleName() if isinstance(widget, QComboBox) else name):
            found.append(f"a {type(widget).__name__} has no name")
        is_text = isinstance(widget, QAbstractButton | QLabel) and widget.text()
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if is_text and not wraps and widget.sizeHint().width() > widget.width() + 2:
            found.append(f"“{widget.text()}” is clipped")
    return [f"{window.windowTitle()}: {fault}" for fault in found]


def test_every_control_has_a_name_and_nothing_is_clipped(player):
    found, seen = [], []

    def see(name, window):
        if not isinstance(window, QMessageBox):
            seen.extend([window.windowTitle()] if isinstance(window, QDialog) else [])
            found.extend(faults(window))

    tour(player, see)
    assert len(set(seen)) >= 10
    assert found == []
