"""A painter with what every mark needs to know about it, and stamps for small repeated shapes."""

import math
from collections.abc import Callable, Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap

from explorer.view.drawing.theme import Theme

_LARGEST_STAMPED_SCALE = 3


class Stamp:
    """A small drawing. Copying its pixels is several times quicker than drawing it again.

    `draw` paints it at a place, and `box` is its left, top, width and height around that place.
    It lands within 1/`steps` of a device pixel.
    """

    def __init__(
        self,
        box: tuple[float, float, float, float],
        draw: Callable[[QPainter, float, float], None],
        steps: int = 1,
    ) -> None:
        self.box, self.draw, self.steps = box, draw, steps
        self._pixmaps: dict[tuple[float, int, int], QPixmap] = {}

    def press(self, painter: QPainter, scale: float, places: Iterable[tuple[float, float]]) -> None:
        steps, fine = self.steps, scale * self.steps
        left, top = math.floor(self.box[0] * scale), math.floor(self.box[1] * scale)
        for x, y in places:
            column, across = divmod(round(x * fine), steps)
            row, down = divmod(round(y * fine), steps)
            pixmap = self._pixmaps.get((scale, across, down))
            if pixmap is None:
                at = ((across / steps - left) / scale, (down / steps - top) / scale)
                pixmap = self._pixmaps[scale, across, down] = self._drawn(scale, *at)
            if scale == 1:
                # PySide takes whole numbers three times as fast as a point.
                painter.drawPixmap(column + left, row + top, pixmap)
            else:
                painter.drawPixmap(QPointF((column + left) / scale, (row + top) / scale), pixmap)

    def _drawn(self, scale: float, x: float, y: float) -> QPixmap:
        pixmap = QPixmap(int(self.box[2] * scale) + 3, int(self.box[3] * scale) + 3)
        pixmap.setDevicePixelRatio(scale)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, x, y)
        return pixmap


class Easel:
    def __init__(self, painter: QPainter, theme: Theme) -> None:
        self.painter, self.theme = painter, theme
        self.raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self.scale = painter.deviceTransform().m11()
        """Device pixels to a pixel of the sheet."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def stamp(self, stamp: Stamp, places: Iterable[tuple[float, float]]) -> None:
        if self.raster and 1 <= self.scale <= _LARGEST_STAMPED_SCALE:
            stamp.press(self.painter, self.scale, places)
        else:
            for x, y in places:
                stamp.draw(self.painter, x, y)
