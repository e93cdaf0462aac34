"""The pyqtgraph view that shows a panel's sheet, and pans and zooms it."""

import math
from collections.abc import Iterable
from dataclasses import replace

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent

from explorer.controller.controller import Controller
from explorer.model.display import Extent
from explorer.view.drawing.axes import Axes
from explorer.view.drawing.easel import Easel
from explorer.view.drawing.painter import paint_live, paint_still, rectangle
from explorer.view.drawing.sheet import Sheet
from explorer.view.drawing.spots import RING, ring
from explorer.view.drawing.strokes import pen
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.grips import Hit, hit_named, hits_on_point

# By default pyqtgraph drops mouse moves past 100 a second.
pg.setConfigOption("mouseRateLimit", 0)


class Canvas(pg.PlotWidget):  # type: ignore[misc]
    """The ViewBox has the data coordinates. Marks are painted directly, not as scene items:
    that spares their bookkeeping on every frame, and gives exports the same painter."""

    resized = Signal()
    reframing = Signal()
    """The user asked to see everything again."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(background=None, enableMenu=False)
        self.controller = controller
        self.sheet = Sheet(1, 1, Theme())
        self.dimmed = False
        self.chosen: tuple[str, int] | None = None
        """The grip that the keyboard moves."""
        self.pointed: Hit | None = None
        self._still = QPixmap()
        self._still_key: object = None
        self._view: object = None
        self._focused_by_key = False

        item = self.getPlotItem()
        item.hideButtons()
        item.showAxes(False)
        self.view_box = item.getViewBox()
        self.view_box.disableAutoRange()
        self.view_box.sigRangeChangedManually.connect(self._keep_range)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(self.ViewportUpdateMode.NoViewportUpdate)
        self._surface = self.viewport()
        self._surface.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._surface.setAutoFillBackground(False)
        self.setAcceptDrops(False)
        self.setMinimumSize(120, 90)

    @property
    def axes(self) -> Axes:
        return self.sheet.plots[0].frame.axes if self.sheet.plots else Axes()

    def sizeHint(self) -> QSize:
        return QSize(200, 120)

    def present(self, sheet: Sheet) -> None:
        before, self.sheet = self.sheet, sheet
        view = sheet.plots[0].frame.view
        if (view, sheet.width, sheet.height, self.axes.name) != self._view:
            self._view = (view, sheet.width, sheet.height, self.axes.name)
            box, layout = rectangle(view), self.getPlotItem().layout
            right, bottom = sheet.width - box.right(), sheet.height - box.bottom()
            layout.setContentsMargins(box.left(), box.top(), max(right, 0), max(bottom, 0))
            layout.activate()
            self.view_box.setRange(xRange=view.extent[:2], yRange=view.extent[2:], padding=0)
            self.view_box.setMouseEnabled(bool(self.axes.name), bool(self.axes.name))
            self.view_box.updateMatrix()
        if sheet.caption == before.caption and sheet.still_key == before.still_key:
            reach = math.ceil((RING + 2) * sheet.theme.mark_scale)
            self._surface.update(rectangle(view).toRect().adjusted(-reach, -reach, reach, reach))
        else:
            self._surface.update()

    def frame(self, extent: Extent | None) -> None:
        """Show this extent from now on, or with None let the panel frame itself again."""
        display, name = self.controller.display, self.axes.name
        extents = {key: box for key, box in display.extents.items() if key != name}
        if extent is not None and name:
            left, right, bottom, top = extent
            size = max(map(abs, extent))
            if size > 1e120 or not (left < right and bottom < top):
                return
            extents[name] = extent
        self.controller.show(replace(display, extents=extents))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event is not None:
            self.resized.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._focused_by_key = event.reason() in reasons
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self._surface) as painter:
            painter.drawPixmap(0, 0, self._still_layer())
            paint_live(painter, self.sheet)
            self._paint_attention(painter)

    def _still_layer(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key = (self.sheet.still_key, ratio, self.size())
        if key != self._still_key:
            if self._still.size() != self.size() * ratio:
                self._still = QPixmap(self.size() * ratio)
            self._still.setDevicePixelRatio(ratio)
            self._still.fill(self.sheet.theme.colour(Ink.GROUND))
            with QPainter(self._still) as still:
                paint_still(still, self.sheet)
            self._still_key = key
        return self._still

    def _paint_attention(self, painter: QPainter) -> None:
        """What is hovered, chosen, focused or outdated: none of it belongs in an export."""
        sheet, theme = self.sheet, self.sheet.theme
        hovered, selected = self.controller.hover.point, self.controller.selected
        if hovered is not None:
            self._ring(painter, hits_on_point(sheet, hovered), lit=True)
        elif self.pointed and self.pointed.grip.drag and not self.pointed.grip.outline:
            self._ring(painter, [hit_named(sheet, self.pointed.identity)], lit=True)
        if selected is not None and selected != hovered:
            self._ring(painter, hits_on_point(sheet, selected))
        if self.chosen and self.hasFocus():
            self._ring(painter, [hit_named(sheet, self.chosen)])
        if self._focused_by_key and self.hasFocus():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(theme, Ink.FIT, 2))
            painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
        if self.dimmed:
            painter.fillRect(self.rect(), theme.wash(Ink.GROUND, 0.65))

    def _ring(self, painter: QPainter, hits: Iterable[Hit | None], lit: bool = False) -> None:
        theme = self.sheet.theme
        seen = [hit for hit in hits if hit and hit.view.holds(*hit.place)]
        if places := [hit.view.to_pixels(*hit.place) for hit in seen]:
            Easel(painter, theme).stamp(ring(theme, lit), places)

    def _keep_range(self) -> None:
        (left, right), (bottom, top) = self.view_box.viewRange()
        self._view = None
        self.frame((float(left), float(right), float(bottom), float(top)))
        self.controller.redraw()
