"""Turns mouse and touch events on a canvas into the gestures that its marks offer."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from explorer.controller.controller import Gesture, Hover
from explorer.view.canvas import Canvas
from explorer.view.drawing.marks import Place
from explorer.view.grips import Hit, backdrop_at, hit_at

_CLICK_SLACK = 4


@dataclass
class _Press:
    at: QPointF
    click: Callable[[], object] | None = None
    drag: Callable[[QPointF], object] | None = None
    slack: float = _CLICK_SLACK
    moved: bool = False
    gesture: Gesture | None = None


class Pointer(QObject):
    """Whatever it does not use goes on to pyqtgraph, which pans and zooms."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._controller = canvas, canvas.controller
        self._press: _Press | None = None
        canvas.viewport().installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave and self._press is None:
            self._point_at(None)
        elif kind == QEvent.Type.Wheel:
            return self._press is not None
        if not isinstance(event, QMouseEvent):
            return False
        if kind == QEvent.Type.MouseMove:
            return self._move(event)
        if event.button() == Qt.MouseButton.MiddleButton:
            return self._press is not None
        if event.button() == Qt.MouseButton.LeftButton:
            return self._release() if kind == QEvent.Type.MouseButtonRelease else self._grab(event)
        if event.button() == Qt.MouseButton.RightButton and kind != QEvent.Type.MouseButtonRelease:
            hit = None if self._press else self._hit(event.position())
            if hit and hit.grip.remove:
                hit.grip.remove(hit.index)
                self._point_at(None)
        return True

    def _hit(self, at: QPointF) -> Hit | None:
        return None if self._controller.outdated else hit_at(self._canvas.sheet, at.x(), at.y())

    def _grab(self, event: QMouseEvent) -> bool:
        self._release(clicking=False)
        # The grips must be those of the scene as it is now, not of the last frame drawn.
        self._controller.draw_if_due()
        at = event.position()
        press = self._press = _Press(at)
        self._canvas.setFocus(Qt.FocusReason.MouseFocusReason)
        self._canvas.chosen = None
        self._canvas.viewport().update()
        hit = self._hit(at)
        self._point_at(hit)
        self._controller.select(hit.point if hit else None)
        if hit and (hit.grip.drag or hit.grip.click):
            self._take(press, hit)
        elif found := backdrop_at(self._canvas.sheet, at.x(), at.y()):
            backdrop, view = found
            start = view.to_data(at.x(), at.y())
            if (click := backdrop.click) and not self._controller.outdated:
                press.click = lambda: click(start)
            if drag := backdrop.drag:
                press.drag = lambda to: drag(start, view.to_data(to.x(), to.y()))
        return press.drag is not None

    @staticmethod
    def _take(press: _Press, hit: Hit) -> None:
        def carried(to: QPointF) -> Place:
            """The grip moves as the pointer does, so it does not jump when taken off centre."""
            across, up = hit.view.pixel
            shift = to - press.at
            return hit.place[0] + shift.x() * across, hit.place[1] - shift.y() * up

        if click := hit.grip.click:
            press.click = lambda: click(hit.index)
        else:
            press.slack = 0
        if drag := hit.grip.drag:
            press.drag = lambda to: drag(hit.index, carried(to))

    def _move(self, event: QMouseEvent) -> bool:
        press, at = self._press, event.position()
        if press is None:
            if event.buttons() & Qt.MouseButton.MiddleButton:
                return False
            self._point_at(self._hit(at))
            return True
        if not press.moved and (at - press.at).manhattanLength() > press.slack:
            press.moved = True
            if press.drag:
                press.gesture = self._controller.begin_gesture()
                self._canvas.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        if press.drag and press.gesture and press.gesture is self._controller.gesture:
            press.drag(at)
        return press.drag is not None or not press.moved

    def _release(self, clicking: bool = True) -> bool:
        press, self._press = self._press, None
        if press is None:
            return False
        if press.gesture:
            self._controller.end_gesture(press.gesture)
            self._point_at(self._canvas.pointed)
        elif press.click and clicking and not press.moved:
            press.click()
        return press.drag is not None

    def _point_at(self, hit: Hit | None) -> None:
        canvas = self._canvas
        if (hit and hit.identity) != (canvas.pointed and canvas.pointed.identity):
            canvas.viewport().update()
        canvas.pointed = hit
        self._controller.set_hover(hit.hover if hit else Hover())
        cursor = Qt.CursorShape.ArrowCursor
        if hit and hit.grip.drag:
            cursor = Qt.CursorShape.OpenHandCursor
        elif hit and hit.grip.click:
            cursor = Qt.CursorShape.PointingHandCursor
        canvas.viewport().setCursor(cursor)
