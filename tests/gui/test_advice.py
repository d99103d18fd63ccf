import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from listbuilder.gui.advice.completion_dialog import CompletionDialog
from listbuilder.gui.advice.glance_dialog import GlanceDialog, UnitBlock
from listbuilder.gui.rows.row_painter import paragraph_lines
from listbuilder.roster import edits
from listbuilder.roster.identity import identified
from tests.advice.lists import FORCE, RACK, keeps
from tests.gui.player import LEFT, NO_KEYS


def follow(problems, text):
    found = problems.document().find(text)
    assert not found.isNull(), problems.toPlainText()
    cursor = QTextCursor(problems.document())
    cursor.setPosition(found.selectionStart() + 2)
    spot = problems.cursorRect(cursor).center()
    QTest.mouseMove(problems.viewport(), spot)
    QTest.mouseClick(problems.viewport(), LEFT, NO_KEYS, spot)


def test_a_fix_is_one_click_and_one_undo_step(player):
    wolf = {"name": "Dusk Wolf", "with": ["Scout", "Flamethrower", "Ripper", "Blazer"]}
    problems = player.open_typed([wolf, *FORCE[1:]], rack=RACK)
    before = player.document.roster
    follow(problems, "Swap Blazer for Talon Rocket Pod")
    assert player.errors() == []
    assert [step.label for step in player.document.undo_steps] == [
        "Swap Blazer for Talon Rocket Pod"
    ]
    player.press("Ctrl+Z")
    assert player.document.roster == before


def test_a_link_with_several_fixes_opens_a_menu(player):
    follow(player.open_typed(FORCE, rack=RACK[:-1]), "Add an Overdrive…")
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    chosen = menu.activeAction().text()
    player.press("Return")
    assert player.errors() == []
    assert edits.at(player.document.roster, player.document.unit).name == chosen


def test_the_keyboard_reaches_a_fix(player):
    problems = player.open_typed([*FORCE, {"name": "Hunter", "count": 5}], rack=RACK)
    problems.setFocus()
    player.press("Tab", "Tab", "Tab")
    assert problems.textCursor().selectedText() == "Remove one Hunter"
    player.press("Return")
    assert player.errors() == []


def test_a_link_clicked_just_after_an_edit_keeps_that_edit(player):
    problems = player.open_typed([*FORCE, {"name": "Hunter", "count": 5}], rack=RACK)
    player.document.apply("", edits.change(player.document.roster, (0, 0), nickname="Rex"))
    assert problems.finder._timer.isActive()
    follow(problems, "Remove one Hunter")
    assert (player.errors(), edits.at(player.document.roster, (0, 0)).nickname) == ([], "Rex")


def test_a_name_in_a_link_stays_text(player):
    problems = player.open_typed([*FORCE, '<b>"Big"</b> & co'], rack=RACK)
    assert 'Remove <b>"Big"</b> & co' in problems.toPlainText()


@pytest.mark.parametrize("way", ["link", "key"])
def test_completing_previews_rolls_again_and_is_one_undo_step(player, way):
    problems = player.open_typed(["Dusk Wolf"])
    before = player.document.roster
    follow(problems, "Complete my list…") if way == "link" else player.press("Ctrl+K")
    dialog = player.frame.findChild(CompletionDialog)
    first = dialog.completion.roster
    assert "Legal · Units 15 / 15" in dialog.remarks.text()
    assert [row.text for row in dialog.list.rows[:2]] == ["To what you have", "Dusk Wolf"]
    QTest.mouseClick(dialog.again, LEFT)
    shown = dialog.completion.roster
    assert (shown != first, player.document.roster) == (True, before)
    QTest.mouseClick(dialog.add, LEFT)
    assert (player.document.roster, len(player.document.undo_steps)) == (identified(shown), 1)
    assert keeps(before, shown)
    assert not player.problems().isVisible()


def test_completing_says_why_it_found_nothing(player):
    player.open_typed([{"name": "Hunter", "count": 5}])
    player.press("Ctrl+K")
    dialog = player.frame.findChild(CompletionDialog)
    assert "5 × Hunter" in dialog.remarks.text()
    assert not dialog.add.isEnabled()
    dialog.reject()
    assert player.document.undo_steps == []


def test_a_new_player_picks_a_style_and_gets_a_force_that_can_score_in_every_mission(player):
    player.start("Marcher Worlds")
    player.press("Ctrl+K")
    dialog = player.frame.findChild(CompletionDialog)
    dialog.styles["objectives"].click()
    assert all(row.detail for row in dialog.list.rows if row.style == "unit")
    assert "no promise of winning" in dialog.basis.text()
    QTest.mouseClick(dialog.add, LEFT)
    player.activate()
    player.press("Ctrl+G")
    dialog = player.frame.findChild(GlanceDialog)
    rows = {row.text: row for row in dialog.list.rows}
    assert int(rows["Decay Constant"].trail) >= 8
    assert not any(row.alarm for row in rows.values())
    assert not dialog.grab().isNull()
    dialog.reject()


def test_a_list_is_completed_against_another_that_is_open(player):
    player.open_typed(FORCE, name="Rivals")
    player.start("Empyreans")
    player.press("Ctrl+K")
    dialog = player.frame.findChild(CompletionDialog)
    dialog.opponent.box.setCurrentText("Rivals")
    assert "the opponent’s units" in dialog.basis.text()
    assert dialog.add.isEnabled()
    dialog.reject()


@pytest.mark.parametrize("width", [900, 1280])
@pytest.mark.parametrize(
    "faction", ["Marcher Worlds", "Iron Star Alliance", "Aeternus Continuum", "Empyreans"]
)
def test_a_glance_gives_every_name_whole(player, faction, width):
    player.start(faction)
    player.press("Ctrl+K")
    QTest.mouseClick(player.frame.findChild(CompletionDialog).add, LEFT)
    player.activate()
    player.press("Ctrl+G")
    dialog = player.frame.findChild(GlanceDialog)
    dialog.resize(width, 750)
    player.settle()
    blocks = dialog.findChildren(UnitBlock)
    assert blocks
    for block in blocks:
        assert "".join(block.lines(block.width())).replace(" ", "") == block.text.replace(" ", "")
        assert block.height() >= block.heightForWidth(block.width())
    room = dialog.list.viewport().width()
    shown = " ".join(line for row in dialog.list.rows for line in paragraph_lines(row, room))
    assert all(name in shown for _, _, units in dialog.glance.jobs for name in units)
    assert "…" not in shown
    dialog.reject()


def test_a_glance_marks_what_an_empty_list_lacks(player):
    player.start("Marcher Worlds")
    player.press("Ctrl+G")
    dialog = player.frame.findChild(GlanceDialog)
    assert {"Squads", "Channelers", "Decay Constant"} < {
        r.text for r in dialog.list.rows if r.alarm
    }
    dialog.reject()
