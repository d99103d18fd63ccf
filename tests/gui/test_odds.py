from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

from listbuilder import language
from listbuilder.catalogue.games import Catalogue
from listbuilder.dice import chances
from listbuilder.engine import actions
from listbuilder.exchange.saving import from_mapping
from listbuilder.gui.document import Document
from listbuilder.gui.odds.chart import bars
from listbuilder.gui.odds.panel import OddsPanel
from listbuilder.roster import edits
from tests.dice import homemade
from tests.gui.player import LEFT

WOLF = {"name": "Dusk Wolf", "with": ["Sniper", "Battle Rifle", "Rail Gun"]}
LIST = {
    "game": "warcaster",
    "faction": "Marcher Worlds",
    "force": [WOLF, "Coalition Weaver", "Hunter", "Blast Shield", "Nobody"],
    "rack": [
        *("Cryo Lock", "Null Collider", "Pyrokinetic Surge", "Plexus Densifier"),
        *("Temporal Cycle", "Arcane Synthesis", "Ascension Catalyst", "Impulse Inducer"),
    ],
}


class Desk(QWidget):
    """The panel in a column like the window's."""

    def __init__(self, catalogue, data):
        super().__init__()
        self.document = Document(catalogue, from_mapping(data, catalogue))
        self.panel = OddsPanel(self.document)
        QVBoxLayout(self).addWidget(self.panel)
        self.setFixedSize(320, 600)
        self.document.changed.connect(self.refresh)
        self.show()
        self.refresh()

    def refresh(self):
        self.panel.show_pick(self.document.roster, self.document.selection)

    def select(self, name):
        self.document.select(
            next(p for p, u in edits.units(self.document.roster) if u.name == name)
        )
        self.refresh()

    def setup(self):
        QTest.mouseClick(self.panel.sentence, LEFT)
        return QApplication.activePopupWidget()

    @property
    def said(self):
        return self.panel.sentence.accessibleName()


@pytest.fixture
def open_desk(qtbot, catalogue):
    def opened(data):
        desk = Desk(catalogue, data)
        qtbot.addWidget(desk)
        return desk

    yield opened
    if popup := QApplication.activePopupWidget():
        popup.close()


@pytest.fixture
def desk(open_desk):
    return open_desk(LIST)


def test_the_rulebooks_example_by_clicks_and_keys(desk):
    popup = desk.setup()
    QTest.keyClicks(popup.weapon, "Rail")
    QTest.keyClicks(popup.target.source, "Aet")
    QTest.keyClicks(popup.target.unit, "Marau")
    for _ in range(2):
        QTest.keyClick(popup.switches.controls["arc"], Qt.Key.Key_Up)
    QTest.keyClick(popup.switches.controls["cover"], Qt.Key.Key_Space)
    QTest.keyClick(popup, Qt.Key.Key_Escape)
    panel = desk.panel
    assert QApplication.activePopupWidget() is None
    assert desk.said == "Rail Gun against Marauder · Arc 2 · In cover"
    assert panel.figures.text() == "Hits 65% · 0.72 damage on average · destroys 1%"
    assert panel.chart.accessibleDescription() == (
        "0 damage: 45%, 1 damage: 39%, 2 damage: 14%, 3+ damage: 1%"
    )
    assert panel.omitted.text() == "Not counted: Arc Booster, the missing rules of 1 unit"
    assert not panel.grab().isNull()
    desk.select("Hunter")
    assert desk.said == "Whole activation against Marauder · Arc 1 · In cover"
    desk.select("Dusk Wolf")
    assert desk.said == "Rail Gun against Marauder · Arc 2 · In cover"


def test_typing_a_stat_makes_the_target_a_typed_one(desk):
    picker = desk.setup().target
    picker.source.setCurrentText("This list")
    picker.unit.setCurrentText("Hunter")
    assert [box.value() for box in picker.stats.values()] == [4, 2, 1]
    picker.stats["ARM"].setValue(5)
    assert desk.said == "Whole activation against DEF 4 ARM 5 Health 1"
    assert picker.source.currentText() == "Typed stats"


def test_offers_only_the_switches_that_bear(desk):
    popup = desk.setup()
    popup.weapon.setCurrentText("Rail Gun")
    booster = popup.switches.controls["attacker:arcbooster"]
    assert booster.isVisible()
    popup.weapon.setCurrentText("Battle Rifle")
    assert not booster.isVisible()
    popup.switches.controls["range"].setValue(15)
    assert desk.panel.figures.text() == "The target is out of reach."


def test_starts_with_the_whole_activation_and_says_what_it_assumes(desk):
    assert desk.said == "Whole activation against DEF 3 ARM 4 Health 3"
    assert desk.panel.basis.text() == "If all attack: Battle Rifle, Rail Gun"
    assert "Every model is unhurt" in desk.setup().details.text()


def test_from_one_weapon_it_turns_to_another_as_that_is_fitted(desk):
    popup = desk.setup()
    popup.weapon.setCurrentText("Rail Gun")
    popup.close()
    document = desk.document
    arm = document.judge.choices(document.roster, (0, 0))[2]
    ripper = next(each.offer for each in arm.options() if each.name == "Ripper")
    document.apply("", actions.choose(document.judge, document.roster, (0, 0), arm, ripper))
    assert desk.said.startswith("Ripper against")


@pytest.mark.parametrize("name", ["Blast Shield", "Nobody"])
def test_hides_where_there_is_nothing_to_roll(desk, name):
    assert desk.panel.isVisible()
    desk.select(name)
    assert not desk.panel.isVisible()


def test_hides_in_a_game_without_dice(open_desk):
    data = {"game": "dystopian-wars", "faction": "Prussian Empire", "force": ["Fighter Wing"]}
    assert not open_desk(data).panel.isVisible()


def test_a_card_of_the_rack(desk):
    panel = desk.panel
    desk.select("Temporal Cycle")
    assert panel.hand.chances.text() == "In the opening hand: 62% · any Geometric 89%"
    assert not panel.attack.isVisible()
    samples = set()
    for _ in range(8):
        QTest.mouseClick(panel.hand.draw, LEFT)
        samples.add(panel.hand.sample.text())
    assert len(samples) > 1
    assert all(sample.count(",") == 4 for sample in samples)
    desk.select("Null Collider")
    assert desk.said.startswith("Null Collider through Coalition Weaver against")
    assert panel.hand.isVisible()


def test_a_channeler_has_the_racks_furies(desk):
    desk.select("Coalition Weaver")
    assert desk.panel.question.attack_names() == [
        "Whole activation",
        *("Handgun", "Battle Staff", "Cryo Lock", "Null Collider", "Pyrokinetic Surge"),
    ]


def test_the_best_loadout_is_one_click_and_one_undo(desk):
    document, before = desk.document, desk.document.roster
    QTest.mouseClick(desk.panel.best, LEFT)
    dialog = QApplication.activeModalWidget()
    dialog.switches.controls["range"].setValue(16)
    dialog.switches.controls["arc"].setValue(1)
    first_page = len(dialog.loadouts)
    QApplication.processEvents()
    dialog.table.scrollToBottom()
    assert len(dialog.loadouts) > first_page
    QTest.mouseClick(dialog.fit, LEFT)
    fitted = [part.name for part in edits.at(document.roster, (0, 0)).picks]
    assert fitted == ["Sniper", "Battle Rifle", "Battle Rifle", "Rail Gun"]
    assert desk.said == "Whole activation against DEF 3 ARM 4 Health 3"
    document.undo()
    assert document.roster is before


def test_what_is_set_in_best_loadouts_stays_there(desk):
    before = desk.said
    QTest.mouseClick(desk.panel.best, LEFT)
    dialog = QApplication.activeModalWidget()
    dialog.switches.controls["range"].setValue(16)
    dialog.switches.controls["arc"].setValue(2)
    dialog.target.stats["ARM"].setValue(6)
    dialog.reject()
    assert desk.said == before
    desk.select("Null Collider")
    assert desk.said.endswith("against DEF 3 ARM 4 Health 3 · Arc in the well 7")


def test_a_models_arc_is_not_the_wells(desk):
    desk.setup().switches.controls["arc"].setValue(2)
    QApplication.activePopupWidget().close()
    desk.select("Null Collider")
    assert desk.said.endswith("Arc in the well 7")


def test_a_target_from_the_list_changes_with_the_list(desk):
    popup = desk.setup()
    popup.target.source.setCurrentText("This list")
    popup.target.unit.setCurrentText("Hunter")
    popup.close()
    document = desk.document
    assert "Photochimeric Mantle" not in desk.panel.omitted.toolTip()
    [mantle] = document.game.named("Photochimeric Mantle")
    document.apply("", actions.add(document.judge, document.roster, mantle)[0])
    assert "Photochimeric Mantle" in desk.panel.omitted.toolTip()


@pytest.fixture
def yard_desk(qtbot, tmp_path):
    with closing(Catalogue(tmp_path / "home")) as catalogue:
        catalogue.installer.install(homemade.write(tmp_path / "yard"))
        force = ["Gunner", "Boxless", "Bare", "Nameplate", "Robot"]
        desk = Desk(catalogue, {"game": "yard", "faction": "Tin", "force": force})
        qtbot.addWidget(desk)
        yield desk


def test_a_missing_figure_is_named_and_stays_blank_until_typed(yard_desk):
    panel, popup = yard_desk.panel, yard_desk.setup()
    popup.weapon.setCurrentText("Club")
    popup.target.source.setCurrentText("This list")
    popup.target.unit.setCurrentText("Boxless")
    assert panel.figures.text() == "Hits 72% · 5.06 damage on average"
    assert panel.missing.text() == "Missing from the data: Boxless (health)"
    assert popup.target.stats["HEALTH"].text() == "?"
    popup.target.stats["ARM"].setValue(15)
    assert "destroys" not in panel.figures.text()
    popup.target.stats["HEALTH"].setValue(5)
    assert "destroys" in panel.figures.text()
    assert not panel.missing.isVisible()
    popup.target.source.setCurrentText("This list")
    popup.target.unit.setCurrentText("Bare")
    assert (panel.figures.text(), panel.chart.isVisible()) == ("Hits 72%", False)
    popup.close()


def test_a_unit_whose_weapons_are_missing_says_so(yard_desk):
    yard_desk.select("Nameplate")
    assert yard_desk.panel.missing.isVisible()
    assert yard_desk.panel.missing.text() == "Missing from the data: Nameplate (stats, weapons)"


def test_best_loadouts_names_what_it_cannot_rank(yard_desk):
    yard_desk.select("Robot")
    QTest.mouseClick(yard_desk.panel.best, LEFT)
    dialog = QApplication.activeModalWidget()
    assert "Mystery Gun (POW)" in dialog.unranked.text()
    dialog.target.source.setCurrentText("This list")
    dialog.target.unit.setCurrentText("Bare")
    assert (dialog.loadouts, dialog.fit.isEnabled()) == ([], False)
    assert "Bare (ARM)" in dialog.note.text()
    dialog.reject()


def test_a_previewed_chassis_offers_no_loadouts(desk):
    document = desk.document
    [raptor] = document.game.named("Strike Raptor")
    desk.panel.show_pick(*actions.add(document.judge, document.roster, raptor))
    assert not desk.panel.best.isVisible()


@pytest.mark.parametrize("game", ["warcaster", "warmachine", "warhammer-40k", "dystopian-wars"])
def test_the_window_shows_it_for_every_unit_of_an_example(player, game):
    player.open_example(game)
    panel, shown = player.page.findChild(OddsPanel), 0
    for path, _ in edits.units(player.document.roster):
        player.document.select(path)
        QApplication.processEvents()
        shown += panel.isVisible()
        assert (
            not panel.attack.isVisible()
            or panel.figures.text().startswith("Hits")
            or (panel.missing.text().startswith("Missing from the data"))
        )
    assert bool(shown) == (game != "dystopian-wars")


@pytest.mark.parametrize(
    ("damage", "labels"),
    [
        (chances.ZERO, ["0"]),
        ((0.5, 0, 0, 0.3, 0, 0, 0.2), ["0", "3", "6"]),
        ((0.995, 0.004, 0.001), ["0", "1+"]),
        (chances.repeated(chances.die(6), 12), ["0–28", "29–32", "33–36", "37–40", "41–44"]),
    ],
)
def test_the_bars_cover_every_result(damage, labels):
    found = bars(damage)
    assert [name for name, _ in found][:5] == labels
    assert len(found) <= 8
    assert sum(chance for _, chance in found) == pytest.approx(1)


@pytest.mark.parametrize("code", ["de", "hu"])
def test_the_switches_follow_a_change_of_language_and_fit(open_desk, code):
    robots = {"game": "warhammer-40k", "faction": "Adeptus Mechanicus"}
    robots["force"] = ["Kastelan Robots"]
    before = open_desk(robots)
    before.setup().close()
    language.use(code)
    after = open_desk(robots)
    QApplication.processEvents()  # A window that comes to the front would close the popup.
    switches = after.setup().switches
    QApplication.processEvents()
    labels = [each for each in switches.findChildren(QLabel) if each.isVisible()]
    assert language.tr("Re-roll wounds") in [each.text() for each in labels]
    assert [each.text() for each in labels if each.width() < each.sizeHint().width()] == []
