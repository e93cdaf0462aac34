"""Controls that pick one of a few values."""

from collections.abc import Callable, Mapping
from typing import Generic

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QSpinBox, QStyle, QStyleOptionComboBox, QStylePainter

from explorer.language import tr
from explorer.view.controls.box_keys import BoxKeys
from explorer.view.controls.control import Binding, Control, T


class _ElidingCombo(QComboBox):
    """Qt would cut a long name off in the middle of a letter."""

    def paintEvent(self, _: QPaintEvent) -> None:
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(control, option, field, self).width()
        shown = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        option.currentText = shown
        painter = QStylePainter(self)
        painter.drawComplexControl(control, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()


class Choice(Control, Generic[T]):
    """`choices` maps values to phrases, or is a function that maps them to finished text."""

    def __init__(
        self,
        name: str,
        label: str,
        tip: str,
        value: Binding[T],
        choices: Mapping[T, str] | Callable[[], Mapping[T, str]],
        *,
        letters: int | None = None,
    ) -> None:
        self.combo = _ElidingCombo(maxVisibleItems=30)
        super().__init__(name, label, tip, self.combo)
        policy = QComboBox.SizeAdjustPolicy
        self.combo.setSizeAdjustPolicy(
            policy.AdjustToMinimumContentsLengthWithIcon if letters else policy.AdjustToContents
        )
        self.combo.setMinimumContentsLength(letters or 0)
        self._value, self._choices = value, choices
        self._listed: list[tuple[T, str]] = []
        self.combo.currentIndexChanged.connect(lambda row: value.write(self._listed[row][0]))

    def show_value(self) -> None:
        if callable(self._choices):
            listed = list(self._choices().items())
        else:
            listed = [(value, tr(text)) for value, text in self._choices.items()]
        current = self._value.read()
        row = next((row for row, (value, _) in enumerate(listed) if value == current), -1)
        if listed == self._listed and row == self.combo.currentIndex():
            return
        with QSignalBlocker(self.combo):
            if listed != self._listed:
                self._listed = listed
                self.combo.clear()
                for value, text in listed:
                    self.combo.addItem(text, value)
                view = self.combo.view()
                view.setMinimumWidth(min(view.sizeHintForColumn(0) + 40, 600))
            self.combo.setCurrentIndex(row)


class Count(Control):
    """A whole number within bounds, which may themselves change."""

    def __init__(
        self,
        name: str,
        label: str,
        tip: str,
        value: Binding[int],
        bounds: tuple[int, int] | Callable[[], tuple[int, int]],
    ) -> None:
        self.spin = QSpinBox()
        self.spin.setKeyboardTracking(False)
        super().__init__(name, label, tip, self.spin)
        self._value, self._bounds = value, bounds
        self._showing: tuple[int, int, int] | None = None
        self.spin.valueChanged.connect(self._write)
        BoxKeys(self.spin, lambda: self.spin.text() != self.spin.textFromValue(self.spin.value()))

    def show_value(self) -> None:
        low, high = self._bounds() if callable(self._bounds) else self._bounds
        value = self._value.read()
        if (low, high, value) != self._showing:
            self._showing = (low, high, value)
            with QSignalBlocker(self.spin):
                self.spin.setRange(min(low, value), max(high, value))
                self.spin.setValue(value)

    def _write(self, value: int) -> None:
        # If the edit is refused, the next frame puts the true value back.
        self._showing = None
        if not self.withdrawn:
            self._value.write(value)
