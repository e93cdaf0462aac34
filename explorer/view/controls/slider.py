"""A slider with a box to type in."""

import math
import unicodedata
from collections.abc import Callable

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QSlider

from explorer.controller.controller import Controller, Gesture
from explorer.language import tr
from explorer.view.controls.box_keys import BoxKeys
from explorer.view.controls.control import Binding, Control
from explorer.view.drawing.numbers import number

STEPS = 1000
Bounds = tuple[float, float]


class Slider(Control):
    """One drag of it is one gesture.

    With `zero`, the left end is exactly 0, which a log scale never reaches. With `open_ended`,
    a typed value may lie outside the bounds.
    """

    def __init__(
        self,
        name: str,
        label: str,
        tip: str,
        value: Binding[float],
        bounds: Bounds | Callable[[], Bounds],
        controller: Controller,
        *,
        log: bool = False,
        whole: bool = False,
        zero: bool = False,
        open_ended: bool = False,
    ) -> None:
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(STEPS)
        self.slider.setSingleStep(10)
        self.slider.setPageStep(100)
        super().__init__(name, label, tip, self.slider)
        self.box = QLineEdit(self)
        self.box.setObjectName(name.removesuffix("_slider") + "_box")
        self.row.addWidget(self.box)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._value, self._find_bounds, self._controller = value, bounds, controller
        self._log, self._whole, self._zero, self._open_ended = log, whole, zero, open_ended
        self._bounds: Bounds | None = None
        self._showing: tuple[float, Bounds] | None = None
        self._gesture: Gesture | None = None
        self.slider.sliderPressed.connect(self._press)
        self.slider.sliderReleased.connect(self._release)
        self.slider.valueChanged.connect(self._slide)
        self.box.editingFinished.connect(self._type)
        BoxKeys(self.box, self.box.isModified)
        self._fit_to_font()

    def show_value(self) -> None:
        if self._bounds is None or self._controller.gesture is None:
            self._bounds = self._find_bounds() if callable(self._find_bounds) else self._find_bounds
        value = self._value.read()
        if (value, self._bounds) == self._showing:
            return
        self._showing = (value, self._bounds)
        self.box.setText(str(round(value)) if self._whole else number(value))
        self.box.setCursorPosition(0)
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(self._position(value, self._bounds))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.LanguageChange):
            self._fit_to_font()

    def _fit_to_font(self) -> None:
        digit = self.fontMetrics().horizontalAdvance("0")
        self.box.setFixedWidth(digit * (9 if self._log else 6) + 10)
        self.box.setAccessibleName(self.slider.accessibleName())
        self.box.setAccessibleDescription(self.slider.accessibleDescription())
        self.setMaximumWidth(digit * 60)

    def _position(self, value: float, bounds: Bounds) -> int:
        if self._zero and value == 0:
            return 0
        scale = math.log if self._log else float
        low, high, at = map(scale, (*bounds, min(max(value, bounds[0]), bounds[1])))
        return max(round(STEPS * (at - low) / ((high - low) or 1)), self._zero)

    def _slide(self, position: int) -> None:
        if self._bounds is None:
            return
        (low, high), share = self._bounds, position / STEPS
        value = low ** (1 - share) * high**share if self._log else low + (high - low) * share
        if self._zero and position == 0:
            value = 0.0
        elif self._whole:
            value = self._next_whole(value)
        elif 0 < position < STEPS:
            value = float(f"{value:.3g}") if self._log else float(f"{value:.12g}")
        self._showing = None
        self._value.write(value)

    def _next_whole(self, value: float) -> float:
        """A key press moves by at least one, however little the slider moved."""
        current = self._value.read()
        if self.slider.isSliderDown() or round(value) != current or value == current:
            return round(value)
        return current + math.copysign(1, value - current)

    def _press(self) -> None:
        self._gesture = self._controller.begin_gesture()

    def _release(self) -> None:
        self._controller.end_gesture(self._gesture)
        self._gesture = self._showing = None

    def _type(self) -> None:
        if not self.box.isModified() or self._bounds is None:
            return
        self.box.setModified(False)
        self._showing = None
        self._controller.redraw()
        if self.withdrawn:
            return
        typed = self.box.text()
        plain = unicodedata.normalize("NFKC", typed.replace("×10", "e")).replace("−", "-")
        try:
            value = float(plain.replace(",", "") if self._whole else plain.replace(",", "."))
        except ValueError:
            self._controller.noticed.emit(tr("“{}” is not a number.").format(typed))
            return
        low, high = self._bounds
        if self._open_ended or low <= value <= high:
            self._value.write(round(value) if self._whole and math.isfinite(value) else value)
        else:
            message = tr("{name} must be from {low} to {high}.")
            self._controller.noticed.emit(
                message.format(name=self.title.text(), low=number(low), high=number(high))
            )
