"""Dims the window but for a circle round the pointer."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from explorer.language import phrase
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.feature import Feature
from explorer.view.features.notices import Toast

_RADIUS_IN_EMS = 7
_SHADE = QColor(0, 0, 0, 135)


class Shade(QWidget):
    """Clicks and drags go through it."""

    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.setObjectName("spotlight")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.theme, self.centre = theme, QPointF()
        self.hide()

    def aim(self, centre: QPointF) -> None:
        before, self.centre = self._circle(), centre
        self.update(before.united(self._circle()).adjusted(-4, -4, 4, 4).toAlignedRect())

    def paintEvent(self, _: QPaintEvent) -> None:
        outside = QPainterPath()
        outside.addRect(self.rect())
        outside.addEllipse(self._circle())
        with QPainter(self) as painter:
            painter.fillPath(outside, _SHADE)
            # The rim hides the fill's steps, and shows the circle on a dark ground.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.theme.colour(Ink.HIGHLIGHT), 3))
            painter.drawEllipse(self._circle())

    def _circle(self) -> QRectF:
        reach = QPointF(1, 1) * (_RADIUS_IN_EMS * self.theme.em)
        return QRectF(self.centre - reach, self.centre + reach)


class Spotlight(Feature):
    order = 31

    def install(self) -> None:
        self.shade = Shade(self.window, self.window.theme)
        self.menus.add(
            "view",
            "spotlight",
            phrase("Spotlight"),
            lambda: self.shine(self.shade.isHidden()),
            ["S"],
            checked=self.shade.isVisible,
        ).setAutoRepeat(False)

    def shine(self, on: bool) -> None:
        # The native window sees every move, whichever widget it is over.
        handle = self.window.windowHandle()
        if on:
            handle.installEventFilter(self)
            pointer, room = self.window.mapFromGlobal(QCursor.pos()), self.window.rect()
            self.shade.aim(QPointF(pointer if room.contains(pointer) else room.center()))
        else:
            handle.removeEventFilter(self)
        self.shade.setVisible(on)
        self.refresh()

    def refresh(self) -> None:
        shade = self.shade
        if not shade.isHidden():
            shade.setGeometry(self.window.rect())
            shade.theme = self.window.theme
            self._cover_all()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            self.shade.aim(event.position())
        return False

    def _cover_all(self) -> None:
        """A pane that opens later is stacked over the shade. Only notices belong there."""
        stack = [w for w in self.window.children() if isinstance(w, QWidget) and not w.isWindow()]
        if not all(isinstance(w, Toast) for w in stack[stack.index(self.shade) + 1 :]):
            for widget in (self.shade, *self.window.findChildren(Toast)):
                widget.raise_()
