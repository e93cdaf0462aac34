"""Fades the old picture out over the new one, where there is no way to glide between them."""

from PySide6.QtCore import Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget


class Dissolve(QWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self.setObjectName("lesson_dissolve")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._board, self._old = board, QPixmap()
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(1.0)
        self._animation.setEndValue(0.0)
        self._animation.setDuration(300)
        self._animation.valueChanged.connect(lambda: self.update())
        self._animation.finished.connect(self.stop)

    def cover(self) -> None:
        """Keep the picture as it is now."""
        self._animation.stop()
        self._old = self._board.grab()
        self.setGeometry(self._board.rect())
        self.show()

    def lift(self) -> None:
        """Call once the new picture is drawn, which may have put new panels on top."""
        if not self.isHidden() and self._animation.state() != QVariantAnimation.State.Running:
            self.raise_()
            self._animation.start()

    def stop(self) -> None:
        self._animation.stop()
        self._old = QPixmap()
        self.hide()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._animation.currentValue())
            painter.drawPixmap(0, 0, self._old)
