"""What the window keeps, and says, when files are damaged, deleted or cannot be written."""

import os
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from listbuilder.exchange import writing
from listbuilder.exchange.reading import open_list
from listbuilder.gui.file_dialogs import ask_where_to_save
from listbuilder.gui.library import versions
from listbuilder.library import lists
from listbuilder.library.bin import Bin
from listbuilder.roster import edits
from tests.gui.answers import (
    at_next_dialog,
    banner_texts,
    choose_file,
    is_surveyed,
    message,
    notices,
    press_button,
    restart,
    tabs,
    until,
)
from tests.library.shelf import EXAMPLE, names, put, typed, unreadable


@pytest.fixture
def patrol(player):
    """A library list, open."""
    file = player.bench.library.add("Patrol", typed())
    player.bench.opening.open_files([file])
    player.activate()
    return file


def alerts(player):
    player.bench.saving.worker.finish()
    return " ".join(banner_texts(player.bench.alerts.banners))


def binned(player):
    player.bench.saving.worker.finish()
    return {e.file.stem: e.file.read_bytes() for e in Bin(player.bench.library).contents()}


def look(player):
    player.bench.saving.worker.finish()
    player.bench.saving.poll_files()
    player.bench.saving.worker.finish()


def make_read_only(monkeypatch, folder):
    """Permissions would not stop a test that runs as root."""
    touch = Path.touch

    def refuse(path, **keys):
        if path.parent == folder:
            raise PermissionError(13, os.strerror(13))
        touch(path, **keys)

    monkeypatch.setattr(Path, "touch", refuse)


# A library that cannot be written


def test_a_banner_offers_the_rescued_copy_while_the_library_is_read_only(
    player, patrol, monkeypatch
):
    with monkeypatch.context() as patch:
        make_read_only(patch, patrol.parent)
        player.add("corebus")
        for units in (2, 3):
            restart(player)
            assert alerts(player).count("“Patrol” could not be saved") == 1
            press_button(player.bench.alerts, "Open the rescued copy")
            assert (len(player.units()), alerts(player)) == (units, "")
            assert "safe in a spare copy" in notices(player)
            player.add("dusk wolf" if units == 2 else "coalition weaver")
            player.bench.saving.save_all()
    look(player)
    library = player.bench.library
    assert (names(library), library.rescued()) == (["Patrol (rescued)", "Patrol"], [])
    assert len(open_list(library.files()[0], player.bench.catalogue).picks[0].picks) == 4
    assert patrol.read_bytes() == typed()


def test_a_rescued_copy_that_joins_the_library_is_announced(player, patrol, monkeypatch):
    with monkeypatch.context() as patch:
        make_read_only(patch, patrol.parent)
        player.add("corebus")
        player.bench.saving.shut()
    restart(player)
    assert "now in the library as “Patrol (rescued)”" in alerts(player)


# Limits


def test_an_edit_past_a_limit_is_not_made_and_says_why(player, patrol):
    document = player.document
    document.apply("Count", edits.change(document.roster, (0, 0), count=9999))
    player.add("hunter")
    assert (player.units(), "at most 9999" in notices(player)) == (["9999× Hunter"], True)
    document.select((0, 0))
    player.settle()
    player.page.loadout.notes.insertPlainText("Hold the left.")
    player.page.loadout.notes.insertPlainText("word\n" * 210_000)
    player.settle()
    assert "at most 200000 characters" in notices(player)
    assert player.page.loadout.notes.toPlainText() == "Hold the left."
    restart(player)
    unit = edits.at(player.document.roster, (0, 0))
    assert (unit.count, unit.notes) == (9999, "Hold the left.")


def test_a_change_outside_is_taken_even_past_the_limit_of_edits(player, patrol):
    put(patrol, typed() + b"notes: " + b"x" * 300_000)
    look(player)
    assert len(player.document.roster.notes) == 300_000


# Damaged files


@pytest.fixture
def damaged(player, home, tmp_path):
    """What is left of the settings, cut short after the library was moved."""
    (synced := tmp_path / "Synced").mkdir()
    player.bench.library.add("Patrol", typed())
    player.bench.library.move_to(synced)
    player.leave()
    file = home / "settings.json"
    content = put(file, file.read_bytes()[:-5]).read_bytes()
    player.__init__(home)
    return content


@pytest.mark.parametrize("answer", ["Use “Synced”", "Choose the folder…"])
def test_damaged_settings_are_kept_and_the_folder_is_asked_for(
    player, damaged, home, tmp_path, monkeypatch, answer
):
    player.bench.library.add("Meanwhile", typed("Meanwhile"))
    restart(player)
    (kept,) = home.glob("settings.*.unreadable")
    assert (kept.read_bytes(), kept.name in alerts(player)) == (damaged, True)
    choose_file(monkeypatch, tmp_path / "Synced")
    press_button(player.bench.alerts, answer)
    assert alerts(player) == ""
    restart(player)
    assert (names(player.bench.library), alerts(player)) == (["Meanwhile", "Patrol"], "")


def test_the_question_about_damaged_settings_can_be_dismissed_for_good(player, damaged):
    press_button(player.bench.alerts, "Dismiss")
    assert not player.bench.alerts.isVisible()
    restart(player)
    assert alerts(player) == ""


def test_the_lists_of_a_forgotten_folder_are_not_taken_for_deleted(player, home, tmp_path):
    bench = player.bench
    bench.library.move_to(put(tmp_path / "Synced" / "readme", b"").parent)
    file = lists.add(bench.library, bench.catalogue, open_list(EXAMPLE, bench.catalogue))
    page = bench.show_library()
    until(lambda: is_surveyed(page))
    player.leave()
    put(home / "settings.json", b"{")
    player.__init__(home)
    press_button(player.bench.alerts, "Dismiss")
    page = player.bench.show_library()
    until(lambda: is_surveyed(page))
    QApplication.processEvents()
    assert (alerts(player), binned(player)) == ("", {})
    assert player.bench.library.history.latest(file) == file.read_bytes()


def test_a_damaged_collection_and_damaged_corrections_are_named(player, patrol, home):
    files = [put(home / name, b"{") for name in ("collection.json", "corrections/warcaster.json")]
    restart(player)
    assert (str(files[0]) in alerts(player), str(files[1]) in notices(player)) == (True, True)
    assert [file.read_bytes() for file in files] == [b"{", b"{"]


def test_a_damaged_list_is_restored_from_its_versions(player, patrol):
    player.bench.saving.close_current()
    player.bench.saving.worker.finish()
    put(patrol, b"\0" * 80)
    bench = player.bench
    versions.show_versions(
        player.frame, bench.library, bench.catalogue, bench.opening, bench.saving, patrol
    )
    press_button(QApplication.activeModalWidget(), "Restore This Version")
    assert (patrol.read_bytes(), player.units()) == (typed(), ["1× Hunter"])


def test_a_backup_names_the_list_that_it_could_not_read(player, tmp_path, monkeypatch):
    library = player.bench.library
    library.add("Fine", typed())
    unreadable(monkeypatch, library.add("Locked", typed()))
    choose_file(monkeypatch, tmp_path / "all.zip")
    player.bench.backups.back_up()
    said = message(player)
    assert "not in the backup: Locked.roster. Everything else is backed up" in said


# Files that another program deletes


@pytest.mark.parametrize("leave", [lambda player: player.bench.saving.close_current(), restart])
def test_an_open_list_that_a_sync_deletes_goes_to_the_bin(player, patrol, leave):
    patrol.unlink()
    leave(player)
    assert "is in the bin: Patrol." in alerts(player)
    assert (binned(player), names(player.bench.library)) == ({"Patrol": typed()}, [])
    restart(player)
    assert (alerts(player), len(Bin(player.bench.library).contents())) == ("", 1)


def test_a_deleted_list_can_be_kept(player, patrol):
    patrol.unlink()
    look(player)
    assert "file has gone" in notices(player)
    press_button(player.page, "Keep it")
    look(player)
    assert notices(player) == ""
    player.bench.saving.close_current()
    assert (names(player.bench.library), binned(player)) == (["Patrol"], {})


def test_a_file_elsewhere_that_is_deleted_while_open_goes_to_the_bin(player, tmp_path):
    player.bench.opening.open_files([file := put(tmp_path / "Sent.roster", typed("Sent"))])
    file.unlink()
    player.bench.saving.close_current()
    assert binned(player) == {"Sent": typed("Sent")}


def test_a_deleted_file_of_another_form_goes_to_the_bin_as_a_list(player, tmp_path):
    catalogue = player.bench.catalogue
    code = writing.write(open_list(EXAMPLE, catalogue), catalogue, "code")
    player.bench.opening.open_files([file := put(tmp_path / "Sent.txt", code.encode())])
    file.unlink()
    player.bench.saving.close_current()
    assert b"name: Dust Runners" in binned(player)["Sent"]


def test_a_tabs_list_that_is_deleted_between_launches_goes_to_the_bin(player, patrol, home):
    player.leave()
    patrol.unlink()
    player.__init__(home)
    assert (binned(player), "Patrol" in alerts(player)) == ({"Patrol": typed()}, True)
    press_button(player.bench.alerts, "Show the bin")
    dialog = QApplication.activeModalWidget()
    press_button(dialog, "Put Back")
    dialog.reject()
    assert patrol.read_bytes() == typed()


def test_a_closed_list_that_a_sync_deletes_goes_to_the_bin(player):
    bench = player.bench
    roster = open_list(EXAMPLE, bench.catalogue)
    synced, renamed, deleted = (
        lists.add(bench.library, bench.catalogue, replace(roster, name=name)) for name in "ABC"
    )
    page, content = bench.show_library(), synced.read_bytes()
    until(lambda: is_surveyed(page))
    synced.unlink()
    bench.library.rename(renamed, "D")
    Bin(bench.library).take(deleted)
    page.watcher.refresh()
    until(lambda: alerts(player))
    assert alerts(player).endswith("is in the bin: A.")
    assert (binned(player).keys(), binned(player)["A"]) == ({"A", "C"}, content)


# Dialogs that save


def where(player, monkeypatch, typed_name, suffix):
    choose_file(monkeypatch, typed_name)
    return ask_where_to_save(player.frame, "Save", Path(f"list{suffix}"), "")


@pytest.mark.parametrize("suffix", [".pdf", ".txt", ".html", ".rosz", ".csv", ".zip"])
def test_no_other_form_is_saved_over_a_list(player, patrol, tmp_path, monkeypatch, suffix):
    assert where(player, monkeypatch, patrol, suffix).name == f"Patrol.roster{suffix}"


@pytest.mark.skipif(os.name != "posix", reason="Windows lets few users make links, and Wine none")
@pytest.mark.parametrize("suffix", [".pdf", ".txt", ".html", ".rosz", ".csv", ".zip"])
def test_nor_is_one_saved_through_a_link_to_a_list(player, patrol, tmp_path, monkeypatch, suffix):
    (link := tmp_path / f"link{suffix}").symlink_to(patrol)
    assert where(player, monkeypatch, link, suffix) is None
    assert "is a list file" in message(player)


@pytest.mark.parametrize("suffix", [".roster", ".txt"])
def test_a_list_that_an_export_replaces_goes_to_the_bin(player, tmp_path, monkeypatch, suffix):
    file = put(tmp_path / f"Patrol{suffix}", typed())
    assert where(player, monkeypatch, file, suffix) == file
    assert binned(player) == {"Patrol": typed()}


@pytest.mark.parametrize("name", ["cache", "bin", "history", "rescued", "games"])
def test_nothing_is_put_in_a_folder_that_the_app_clears(player, patrol, home, monkeypatch, name):
    (home / name).mkdir(exist_ok=True)
    choose_file(monkeypatch, home / name / "Mine.roster")
    player.press("Ctrl+Shift+S")
    assert "Choose another" in message(player)
    choose_file(monkeypatch, home / name)
    player.bench.backups.move_library()
    assert "Choose another" in message(player)
    assert (list((home / name).glob("*.roster")), patrol.exists()) == ([], True)


# Opening files


def test_twelve_files_all_join_the_library_at_their_first_edit(player, tmp_path):
    bench = player.bench
    roster = replace(open_list(EXAMPLE, bench.catalogue), name="")
    stray = replace(edits.at(roster, (0, 0)), entry="", name="Qwxz", picks=())
    (force,) = roster.picks
    unmatched = replace(roster, picks=(replace(force, picks=(*force.picks, stray)),))
    players = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]
    for n, name in enumerate(players):
        form, suffix = (("text", ".txt"), ("code", ".txt"), ("roster", ".roster"))[n % 3]
        text = writing.write(unmatched if n % 2 else roster, bench.catalogue, form)
        if n % 2:
            at_next_dialog(lambda box: box.take.click())
        file = put(tmp_path / (name + suffix), text.encode())
        bench.opening.open_files([file, file])
    restart(player)
    assert (tabs(player)[1:-1], names(player.bench.library)) == (players, [])
    for index in range(1, 13):
        player.bench.tabs.setCurrentIndex(index)
        player.document.apply("Tags", replace(player.document.roster, tags=("Event",)))
    player.bench.saving.save_all()
    assert names(player.bench.library) == players
