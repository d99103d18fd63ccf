from listbuilder.gui.file_dialogs import ask_for_target, ask_which_file, usual_folder
from tests.gui.answers import choose_file


def test_a_file_dialog_starts_where_the_last_one_ended(player, tmp_path, monkeypatch):
    for name in ("opened", "saved"):
        (tmp_path / name).mkdir()
    choose_file(monkeypatch, tmp_path / "opened" / "a.txt")
    ask_which_file(player.frame, "Open")
    assert usual_folder() == tmp_path / "opened"
    choose_file(monkeypatch, tmp_path / "saved" / "a.pdf")
    ask_for_target(player.frame, "Save", tmp_path / "a.pdf", "")
    assert usual_folder() == tmp_path / "saved"
    (tmp_path / "saved").rmdir()
    assert usual_folder().is_dir()
