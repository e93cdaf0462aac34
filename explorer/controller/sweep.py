"""Plays λ from one end of its range to the other, as one gesture."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from explorer.controller import edits
from explorer.controller.controller import Controller, Gesture

_SECONDS = 9.0


class Sweep(QObject):
    """From the largest λ down, so that weights are seen to enter. Any other edit stops it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._gesture: Gesture | None = None
        self._ends = (1.0, 1.0)
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._advance)

    @property
    def playing(self) -> bool:
        return self._gesture is not None and self._gesture is self._controller.gesture

    def play(self, on: bool) -> None:
        controller = self._controller
        if on and not controller.outdated:
            self._ends = controller.newest.path.lambda_range()
            self._gesture = controller.begin_gesture(holds_axes=False)
            self._clock.start()
            self._timer.start()
            self._advance()
        else:
            self._timer.stop()
            if self._gesture:
                controller.end_gesture(self._gesture)
            self._gesture = None
            controller.redraw()

    def _advance(self) -> None:
        done = min(self._clock.elapsed() / 1000 / _SECONDS, 1.0)
        if self.playing:
            low, high = map(math.log, self._ends)
            self._controller.apply(
                edits.set_lambda(float(f"{math.exp(high + done * (low - high)):.3g}"))
            )
        if done == 1 or not self.playing:
            self.play(False)
