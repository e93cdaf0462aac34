"""Controls that are pressed: buttons, switches, and a button that opens more controls."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QToolButton, QVBoxLayout

from explorer.view.controls.control import Binding, Control


class Button(Control):
    def __init__(self, name: str, label: str, tip: str, press: Callable[[], object]) -> None:
        self.button = QToolButton()
        super().__init__(name, label, tip, self.button)
        self.button.clicked.connect(lambda: press())


class Toggle(Control):
    """A check box, or with `latching` a button that stays down."""

    def __init__(
        self, name: str, label: str, tip: str, value: Binding[bool], *, latching: bool = False
    ) -> None:
        self.button = QToolButton() if latching else QCheckBox()
        self.button.setCheckable(True)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        super().__init__(name, label, tip, self.button)
        self._value = value
        self.button.clicked.connect(lambda: value.write(self.button.isChecked()))

    def show_value(self) -> None:
        self.button.setChecked(bool(self._value.read()))


class Popup(Button):
    """Keeps further controls a level down."""

    def __init__(self, name: str, label: str, tip: str, controls: Sequence[Control]) -> None:
        super().__init__(name, label, tip, self._open)
        self._controls = controls
        self.card = QFrame(self, Qt.WindowType.Popup)
        self.card.setObjectName("card")
        self.card.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._column = QVBoxLayout(self.card)
        self._column.setContentsMargins(14, 12, 14, 12)
        self._column.setSpacing(10)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        for control in controls:
            self._column.addWidget(control)

    @property
    def wanted(self) -> bool:
        return super().wanted and any(control.wanted for control in self._controls)

    def sync(self, may_move: bool = True) -> None:
        super().sync(may_move)
        if may_move or self.card.isVisible():
            for control in self._controls:
                control.sync(may_move)

    def _open(self) -> None:
        titles = [control.title for control in self._controls]
        for title in titles:
            title.setMinimumWidth(0)
        widest = max((t.sizeHint().width() for t in titles if not t.isHidden()), default=0)
        for title in titles:
            title.setMinimumWidth(widest)
        self._column.activate()
        window = self.window().geometry()
        corner = self.mapToGlobal(QPoint(0, self.height() + 4))
        x = min(corner.x(), window.right() - self.card.width() - 8)
        y = min(corner.y(), window.bottom() - self.card.height() - 8)
        self.card.move(max(x, window.left()), max(y, window.top()))
        self.card.show()
        self.card.focusNextChild()
