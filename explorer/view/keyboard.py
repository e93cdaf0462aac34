"""Gives the keyboard everything that the pointer can do on a canvas."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from explorer.controller.controller import Gesture
from explorer.language import phrase
from explorer.view.canvas import Canvas
from explorer.view.grips import Hit, backdrop_at, hit_named, hits_on_point, next_hit

CANVAS_KEYS = {
    phrase("Space, Shift+Space"): phrase("Choose the next or the previous point or handle"),
    phrase("Arrow keys"): phrase("Nudge what is chosen, or else pan or turn the view"),
    phrase("Shift+arrow keys"): phrase("The same, in larger steps"),
    phrase("Enter"): phrase("Click what is chosen, or else the middle of the plot"),
    phrase("Delete"): phrase("Delete the chosen point"),
    phrase("Plus, minus, Home"): phrase("Zoom in, zoom out, and fit the view"),
    phrase("Escape"): phrase("Cancel a drag, or choose nothing"),
}
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_ZOOMS = {Qt.Key.Key_Plus: 0.8, Qt.Key.Key_Equal: 0.8, Qt.Key.Key_Minus: 1.25}


class Keyboard(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._controller = canvas, canvas.controller
        self._gesture: Gesture | None = None
        canvas.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._controller.draw_if_due()
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            return bool(self._canvas.sheet.plots) and self._press(Qt.Key(event.key()), shifted)
        released = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease
        held = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if self._gesture and ((released and not held) or event.type() == QEvent.Type.FocusOut):
            self._controller.end_gesture(self._gesture)
            self._gesture = None
        return False

    def _press(self, key: Qt.Key, shifted: bool) -> bool:
        sheet, chosen = self._canvas.sheet, self._chosen()
        if key == Qt.Key.Key_Space:
            self._choose(next_hit(sheet, chosen, -1 if shifted else 1))
        elif key in _ARROWS:
            across, up = _ARROWS[key]
            step = 20 if shifted else 4
            self._nudge(chosen, across * step, up * step)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._click(chosen)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            pointed = self._canvas.pointed
            target = hit_named(sheet, pointed.identity) if pointed else None
            target = target if target and target.grip.remove else chosen
            if target and target.grip.remove:
                target.grip.remove(target.index)
        elif key in _ZOOMS:
            view, half = sheet.plots[0].frame.view, _ZOOMS[key] / 2
            (left, bottom), (right, top) = (view.at(at, at) for at in (0.5 - half, 0.5 + half))
            self._canvas.frame((left, right, bottom, top))
        elif key == Qt.Key.Key_Home:
            self._canvas.reframing.emit()
        elif key == Qt.Key.Key_Escape and (self._controller.gesture or chosen):
            self._controller.cancel_gesture()
            self._choose(None)
        else:
            return False
        return True

    def _chosen(self) -> Hit | None:
        sheet, point = self._canvas.sheet, self._controller.selected
        if self._controller.outdated and self._gesture is None:
            return None
        if point is not None:
            hits = hits_on_point(sheet, point)
            if hit := next((hit for hit in hits if hit.grip.drag or hit.grip.click), None):
                return hit
        return hit_named(sheet, self._canvas.chosen)

    def _choose(self, hit: Hit | None) -> None:
        self._canvas.chosen = hit.identity if hit and hit.point is None else None
        self._controller.select(hit.point if hit else None)
        self._canvas.viewport().update()

    def _click(self, chosen: Hit | None) -> None:
        view = self._canvas.sheet.plots[0].frame.view
        if chosen and chosen.grip.click:
            chosen.grip.click(chosen.index)
        elif chosen is None:
            found = backdrop_at(self._canvas.sheet, *view.to_pixels(*view.at(0.5, 0.5)))
            if found and found[0].click:
                found[0].click(view.at(0.5, 0.5))

    def _nudge(self, chosen: Hit | None, across: int, up: int) -> None:
        view = chosen.view if chosen else self._canvas.sheet.plots[0].frame.view
        dx, dy = across * view.pixel[0], up * view.pixel[1]
        if chosen and chosen.grip.drag:
            if self._gesture is None or self._gesture is not self._controller.gesture:
                self._gesture = self._controller.begin_gesture()
            # A grip that snaps, as a degree does, needs a longer push before it moves at all.
            before = (self._controller.scene, self._controller.display)
            for push in (1, 2, 4, 8, 16, 32):
                x, y = chosen.place
                chosen.grip.drag(chosen.index, (x + push * dx, y + push * dy))
                if (self._controller.scene, self._controller.display) != before:
                    break
            return
        x, y = view.at(0.5, 0.5)
        found = backdrop_at(self._canvas.sheet, *view.to_pixels(x, y))
        if found and found[0].drag:
            found[0].drag((x, y), (x + 3 * dx, y + 3 * dy))
        else:
            left, right, bottom, top = view.extent
            self._canvas.frame((left + 3 * dx, right + 3 * dx, bottom + 3 * dy, top + 3 * dy))
