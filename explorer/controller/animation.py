"""Edits that follow a clock, as one gesture."""

from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from explorer.controller.controller import Controller, Gesture

Frame = Callable[[float], bool]
"""Given the seconds since the last frame, it edits the scene and says whether to go on."""


class Animation(QObject):
    """Any other edit stops it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._gesture: Gesture | None = None
        self._frame: Frame = lambda _: False
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=16)
        self._timer.timeout.connect(self._advance)

    @property
    def playing(self) -> bool:
        return self._gesture is not None and self._gesture is self._controller.gesture

    def stop(self) -> None:
        self._timer.stop()
        if self._gesture:
            self._controller.end_gesture(self._gesture)
        self._gesture = None
        self._controller.redraw()

    def _play(self, frame: Frame, holds_axes: bool) -> None:
        self._gesture = self._controller.begin_gesture(holds_axes)
        self._frame = frame
        self._clock.start()
        self._timer.start()
        self._advance()

    def _advance(self) -> None:
        if not (self.playing and self._frame(self._clock.restart() / 1000)):
            self.stop()
