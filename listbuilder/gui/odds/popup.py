"""The popup behind the sentence: weapon, target and situation."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from listbuilder.dice import wording
from listbuilder.dice.odds import Odds
from listbuilder.gui import theme
from listbuilder.gui.document import Document
from listbuilder.gui.odds.question import OddsQuestion
from listbuilder.gui.odds.switches import SwitchForm
from listbuilder.gui.odds.target_picker import TargetPicker
from listbuilder.gui.rule_links import RuleLabel
from listbuilder.gui.widgets import STRETCH, column, label, narrow_combo, row, styled
from listbuilder.language import tr

_COLUMN = 250


class SetupPopup(QFrame):
    changed = Signal()

    def __init__(self, beside: QWidget, question: OddsQuestion, document: Document) -> None:
        super().__init__(beside, Qt.WindowType.Popup)
        styled(self, "popup").setAccessibleName(tr("Weapon, target and situation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._beside, self._question = beside, question
        self.weapon = narrow_combo(tr("Weapon"))
        self.weapon.addItems(question.attack_names())
        self.weapon.setCurrentIndex(question.chosen)
        self.target = TargetPicker(question, document)
        self.switches = SwitchForm(question.settings)
        self.details = RuleLabel(role="muted")
        self.details.setFont(theme.text_font(14))
        self.target.setFixedWidth(_COLUMN)
        self.switches.setMinimumWidth(_COLUMN)
        who = column(
            label(tr("Weapon"), "heading"),
            self.weapon,
            label(tr("Target"), "heading"),
            self.target,
            STRETCH,
            gap=5,
        )
        how = column(label(tr("Situation"), "heading"), self.switches, STRETCH, gap=5)
        self.setLayout(column(row(who, how, gap=20), self.details, margin=14))
        self.weapon.currentIndexChanged.connect(self._on_weapon)
        self.target.changed.connect(self.changed)
        self.switches.changed.connect(self.changed)

    def show_odds(self, odds: Odds) -> None:
        self.switches.show_switches(odds.switches)
        self.details.setText("\n".join(wording.details(odds)))
        self._place()

    def _place(self) -> None:
        """Beside the panel, so that the chart stays in view. Once open, it only ever grows."""
        layout = self.layout()
        assert layout is not None
        for part in (self.target, self.switches):
            part.adjustSize()
        width = layout.sizeHint().width()
        height = max(layout.totalHeightForWidth(width), self.height() if self.isVisible() else 0)
        corner = self._beside.mapToGlobal(QPoint(-width - 8, self._beside.height() - height))
        wanted = self.pos() if self.isVisible() else corner
        screen = self._beside.screen().availableGeometry().adjusted(4, 4, -4, -4)
        left = max(screen.left(), min(wanted.x(), screen.right() - width))
        top = max(screen.top(), min(wanted.y(), screen.bottom() - height))
        self.setGeometry(left, top, width, height)

    def _on_weapon(self, index: int) -> None:
        self._question.choose(index)
        self.changed.emit()
