import shutil
from contextlib import closing

import pytest

from listbuilder import paths
from listbuilder.catalogue.datasheets.adapters import adapter_files, adapter_for, read_adapter
from listbuilder.catalogue.games import Catalogue
from listbuilder.errors import Refusal
from tests.battlescribe.data import files, profile, unit
from tests.battlescribe.files import read_files
from tests.dice.asking import asker

GUARD = {"T": "3", "SV": "5+", "W": "1", "OC": "1"}
GUN = {"Range": '24"', "A": "1", "BS": "4+", "S": "4", "AP": "0", "D": "1"}
KNIFE = {"Range": "Melee", "A": "1", "WS": "4+", "S": "4", "AP": "0", "D": "1"}


def fork(stats, **system):
    """Under an id of its own, and with its own names for the types of weapon."""
    rows = [
        profile("Guard", "Unit", **stats),
        profile("Gun", "Arms", **GUN, Keywords="Torrent"),
        profile("Knife", "Arms", **KNIFE, Keywords="-"),
    ]
    return files(unit("Guard", profiles=rows), system=system)


@pytest.fixture
def adapters(tmp_path, monkeypatch):
    """The folder of adapters, in a copy of the bundled datasheets."""
    bundle = tmp_path / "package" / "bundled"
    shutil.copytree(paths.bundled("datasheets"), bundle / "datasheets")
    monkeypatch.setattr(paths, "_PACKAGE", bundle.parent)
    return bundle / "datasheets" / "adapters"


@pytest.mark.parametrize(
    ("stats", "dice"),
    [(GUARD, "hit-wound-save"), (GUARD | {"InSv": "-"}, "hit-wound-save-11"), ({"T": "3"}, "")],
)
def test_a_game_under_another_id_is_recognised_by_its_stats(stats, dice):
    assert read_files(fork(stats)).system.dice == dice


def test_a_fork_keeps_its_odds():
    ask = asker(read_files(fork(GUARD)).game())
    assert ask("Guard", "Gun", "T4 Sv7+").mean == pytest.approx(1 / 2)
    assert ask("Guard", "Knife", "T4 Sv7+").mean == pytest.approx(1 / 4)


def test_an_id_counts_before_stats():
    assert adapter_for("sys-352e-adc2-7639-d6a9", [[*GUARD, "InSv"]])[0].dice == "hit-wound-save"


def test_no_two_adapters_claim_one_id():
    ids = [id for file in adapter_files() for id in read_adapter(file).ids]
    assert len(ids) == len(set(ids)) > 0


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("dice: two-d7", "line 2, dice: .*Did you mean “two-d6”"),
        ("recognize: [T]", "line 2, recognize: .*Did you mean “recognise”"),
        ("roles: {Unit: modle}", "line 2, Unit: .*Did you mean “model”"),
        ("drops: {one-by-one: Heroes}", "line 2, one-by-one: It must be a list"),
        ("transports: '(?P<units'", "line 2, transports: This is not a regular expression"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, line, said):
    (tmp_path / "club.yaml").write_text(f"ids: [club]\n{line}\n", encoding="utf-8")
    with pytest.raises(Refusal, match=f"club.yaml, {said}"):
        read_adapter(tmp_path / "club.yaml")


def test_only_a_changed_adapter_is_read_again(adapters, tmp_path, monkeypatch):
    def dice():
        with closing(Catalogue(tmp_path / "home")) as catalogue:
            return catalogue.game("skirmish-community").system.dice

    (tmp_path / "data").mkdir()
    for name, content in fork({"Grit": "3"}).items():
        (tmp_path / "data" / name).write_bytes(content)
    with closing(Catalogue(tmp_path / "home")) as catalogue:
        catalogue.installer.install(tmp_path / "data")
    assert dice() == ""
    (adapters / "club").mkdir()
    (adapters / "club/adapter.yaml").write_text("ids: [Skirmish]\ndice: two-d6\n", encoding="utf-8")
    assert dice() == "two-d6"
    monkeypatch.delattr("listbuilder.catalogue.datasheets.adapters.read_adapter")
    assert dice() == "two-d6"
