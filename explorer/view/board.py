"""Arranges the visible panels. A panel is made when first shown, and then kept."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from explorer.controller.controller import Controller
from explorer.model.display import Display
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.layouts import MOST_PANELS, cells
from explorer.view.panel_widget import PanelWidget
from explorer.view.panels import PANELS


def known_panels(display: Display) -> tuple[str, ...]:
    """A saved file may name panels twice, or ones that do not exist."""
    names = tuple(name for name in dict.fromkeys(display.visible) if name in PANELS)
    return names[:MOST_PANELS] or ("fit",)


class Board(QWidget):
    def __init__(self, controller: Controller, theme: Theme) -> None:
        super().__init__()
        self.widgets: dict[str, PanelWidget] = {}
        self.theme = theme
        self._controller = controller
        self._names: tuple[str, ...] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 320)
        controller.background.progressed.connect(self._update_dimming)

    @property
    def visible(self) -> list[PanelWidget]:
        return [self.widgets[name] for name in self._names]

    def refresh(self) -> None:
        if (names := known_panels(self._controller.display)) != self._names:
            self._show(names)
        for widget in self.visible:
            widget.theme = self.theme
            widget.refresh()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self.theme.colour(Ink.GROUND))

    def _show(self, names: tuple[str, ...]) -> None:
        for name, widget in self.widgets.items():
            if name not in names:
                widget.hide()
        for name in names:
            if name not in self.widgets:
                self.widgets[name] = PanelWidget(name, self._controller, self.theme, self)
        self._names = names
        self._arrange()
        for widget in self.visible:
            widget.show()

    def _arrange(self) -> None:
        width, height = self.width(), self.height()
        boxes = cells(self._names, wide=width > 1.2 * height)
        for widget, (left, top, right, bottom) in zip(self.visible, boxes, strict=True):
            corner = QPoint(round(left * width), round(top * height))
            widget.setGeometry(
                QRect(corner, QPoint(round(right * width) - 1, round(bottom * height) - 1))
            )

    def _update_dimming(self) -> None:
        for widget in self.visible:
            widget.update_dimming()
