"""A ring round the thing that a step points at. The mouse goes straight through it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from explorer.view.drawing.theme import Ink
from explorer.view.lessons.targets import Target, locate

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_ROOM = QMargins(7, 3, 6, 3)
"""No more than the gap between controls, so that it covers no neighbour's words."""
_UPHEAVALS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide)


class Ring(QWidget):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.setObjectName("lesson_ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.target: Target | None = None
        self._window, self._point = window, ""
        # Layouts settle and popups open with no frame being drawn, so it looks again after them.
        self._timer = QTimer(window, singleShot=True, interval=60)
        self._timer.timeout.connect(self.follow)
        for watched in (window.board, *window.findChildren(QMenu)):
            watched.installEventFilter(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._look_soon)

    def point_at(self, point: str) -> None:
        self._point = point
        self._timer.stop()
        self._look_soon()
        self.follow()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() in _UPHEAVALS:
            self._look_soon()
        return False

    def follow(self) -> None:
        """During a drag it has done its job, and keeps out of the way."""
        idle = self._window.controller.gesture is None
        target = locate(self._window, self._point) if idle else None
        if target != self.target:
            self.target = target
            self.update()
        holder = target.widget.window() if target else self._window
        if holder is not self.parentWidget():
            self.setParent(holder)
        if target:
            box = QRect(target.widget.mapTo(holder, target.box.topLeft()), target.box.size())
            self.setGeometry(box if target.round else (box + _ROOM) & holder.rect())
            if self.isHidden():
                self.raise_()
        self.setVisible(target is not None)

    def _look_soon(self) -> None:
        if self._point:
            self._timer.start()

    def paintEvent(self, _: QPaintEvent) -> None:
        theme, box = self._window.theme, QRectF(self.rect()).adjusted(1.8, 1.8, -1.8, -1.8)
        if (target := self.target) is None:
            return
        radius, clear = box.width() / 2 if target.round else 6, QRegion(self.rect())
        for words in target.words:
            clear -= QRegion(words.translated(-target.box.topLeft()))
        with QPainter(self) as painter:
            painter.setClipRegion(clear)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in (
                (theme.wash(Ink.TEXT, 0.6), 3.6),
                (theme.colour(Ink.HIGHLIGHT), 2.4),
            ):
                painter.setPen(QPen(colour, width))
                painter.drawRoundedRect(box, radius, radius)
