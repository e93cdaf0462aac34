"""What all controls share: a label, a tip, and a binding to a value."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Generic, Self, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QLabel, QWidget

from explorer.language import tr
from explorer.view.controls.icons import icon

T = TypeVar("T")


@dataclass(frozen=True)
class Binding(Generic[T]):
    read: Callable[[], T]
    write: Callable[[T], object]


class Control(QWidget):
    """`label` and `tip` are phrases. `name` is the object name of the widget that takes focus."""

    def __init__(self, name: str, label: str, tip: str, field: QWidget) -> None:
        super().__init__()
        self._label, self._tip, self._field = label, tip, field
        self._shown: Callable[[], object] = lambda: True
        self._needs: list[Callable[[], object]] = []
        self._icon: str | None = None
        self._state: tuple[bool, bool] | None = None
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(6)
        self.title = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.title.setBuddy(field)
        self.title.setVisible(not isinstance(field, QAbstractButton))
        self.row.addWidget(self.title)
        self.row.addWidget(field)
        field.setObjectName(name)
        self._retranslate()

    def shown_when(self, condition: Callable[[], object]) -> Self:
        self._shown = condition
        return self

    def enabled_when(self, condition: Callable[[], object]) -> Self:
        """It is enabled while every condition given holds."""
        self._needs.append(condition)
        return self

    def unlabelled(self) -> Self:
        """For a control that explains itself. Screen readers still get the label."""
        self.title.hide()
        return self

    def as_icon(self, name: str) -> Self:
        """For a button: a picture in place of its label."""
        self._icon = name
        self._field.setProperty("flat", True)
        self._draw_icon()
        self._retranslate()
        return self

    @property
    def wanted(self) -> bool:
        return bool(self._shown())

    @property
    def withdrawn(self) -> bool:
        """Disabled or hidden by the scene. That takes the focus, which must not enter any text."""
        return self._state is not None and not self._state[1]

    def sync(self, may_move: bool = True) -> None:
        """Show the bound value. In mid-gesture nothing comes or goes: it would shift the plots."""
        kept = None if may_move or self._state is None else self._state[0]
        applies = kept is not False and self.wanted
        state = (applies or bool(kept), applies and all(need() for need in self._needs))
        if state != self._state:
            self._state = state
            self.setVisible(state[0])
            self.setEnabled(state[1])
        if applies:
            self.show_value()

    def show_value(self) -> None:
        """Runs every frame, so it touches the widget only when the value has changed."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        elif event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._draw_icon()
        super().changeEvent(event)

    def _draw_icon(self) -> None:
        if self._icon and isinstance(self._field, QAbstractButton):
            side = self.fontMetrics().height()
            self._field.setIconSize(QSize(side, side))
            self._field.setIcon(icon(self._icon, self.palette().placeholderText().color()))

    def _retranslate(self) -> None:
        label, tip = tr(self._label), tr(self._tip)
        self.title.setText(label)
        if isinstance(self._field, QAbstractButton):
            self._field.setText(label)
        self._field.setAccessibleName(label)
        self._field.setAccessibleDescription(tip)
        # Qt wraps a tip only if it is rich text.
        heading = f"<b>{escape(label)}</b><br>" if self._icon else ""
        self.setToolTip(f"<p>{heading}{escape(tip)}</p>")
