"""Paints a sheet in two layers: the still one, which a canvas caches, and the live one."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from explorer.view.drawing.axes import Scale, View
from explorer.view.drawing.easel import Easel
from explorer.view.drawing.lettering import elided, paint_caption, paint_labels, text_width
from explorer.view.drawing.marks import Area, Arrow, Dots, HeatMap, Label, Line, Mark, Place, Still
from explorer.view.drawing.sheet import TICK_SIZE, Frame, Sheet
from explorer.view.drawing.spots import paint_dots, paint_heat_map
from explorer.view.drawing.strokes import paint_area, paint_arrow, paint_line, pen
from explorer.view.drawing.theme import Ink, Theme

_PAINTERS: dict[type, Callable[[Easel, View, Any], None]] = {
    Line: paint_line,
    Area: paint_area,
    Arrow: paint_arrow,
    HeatMap: paint_heat_map,
}


def paint_still(painter: QPainter, sheet: Sheet) -> None:
    painter.fillRect(QRectF(0, 0, sheet.width, sheet.height), sheet.theme.colour(Ink.GROUND))
    easel = Easel(painter, sheet.theme)
    for plot in sheet.plots:
        _paint_ticks(painter, plot.frame, sheet.theme)
        _paint_axis_labels(painter, plot.frame, sheet.theme)
        for still in plot.marks:
            if isinstance(still, Still):
                _paint_marks(easel, plot.frame.view, still.marks())


def paint_live(painter: QPainter, sheet: Sheet) -> None:
    easel = Easel(painter, sheet.theme)
    for plot in sheet.plots:
        _paint_marks(easel, plot.frame.view, plot.marks)
    paint_caption(easel, sheet)


def rectangle(view: View) -> QRectF:
    return QRectF(view.left, view.top, view.width, view.height)


def _paint_marks(easel: Easel, view: View, marks: Iterable[Mark]) -> None:
    labels: list[Label] = []
    dots: list[Place] = []
    easel.painter.save()
    easel.painter.setClipRect(rectangle(view).toRect(), Qt.ClipOperation.IntersectClip)
    # A curve that runs off to infinity overflows on its way to pixels, and is clipped.
    with np.errstate(over="ignore", invalid="ignore"):
        for mark in marks:
            if paint := _PAINTERS.get(type(mark)):
                paint(easel, view, mark)
            elif isinstance(mark, Label):
                labels.append(mark)
            elif isinstance(mark, Dots):
                dots += paint_dots(easel, view, mark)
    easel.painter.restore()
    paint_labels(easel, view, labels, dots)


def _paint_ticks(painter: QPainter, frame: Frame, theme: Theme) -> None:
    view, em, box = frame.view, theme.em, rectangle(frame.view)
    painter.setFont(theme.font(TICK_SIZE))

    def tick(line: QLineF, at_zero: bool, text: str, x: float, y: float) -> None:
        painter.setPen(
            pen(theme, Ink.FAINT, 1, strength=0.6) if at_zero else pen(theme, Ink.GRID, 1)
        )
        # Half a pixel puts a thin line on a row of pixels instead of between two.
        painter.drawLine(line.translated(0.5, 0.5))
        painter.setPen(theme.colour(Ink.MUTED))
        painter.drawText(QPointF(x, y), text)

    for place, text in frame.x_ticks:
        x, width = round(view.to_pixels(place, 0.0)[0]), text_width(theme, text, TICK_SIZE)
        at_zero = place == 0 and frame.axes.x.scale is Scale.LINEAR
        left = min(x - width / 2, frame.box[0] + frame.box[2] + 0.5 * em - width)
        line = QLineF(x, box.top(), x, box.bottom())
        tick(line, at_zero, text, max(left, frame.box[0] - 0.5 * em), box.bottom() + 1.15 * em)
    for place, text in frame.y_ticks:
        y, width = round(view.to_pixels(0.0, place)[1]), text_width(theme, text, TICK_SIZE)
        at_zero = place == 0 and frame.axes.y.scale is Scale.LINEAR
        line = QLineF(box.left(), y, box.right(), y)
        baseline = min(max(y + 0.32 * em, box.top() + 0.5 * em), box.bottom() + 0.2 * em)
        tick(line, at_zero, text, box.left() - width - 0.45 * em, baseline)


def _paint_axis_labels(painter: QPainter, frame: Frame, theme: Theme) -> None:
    left, top, _, height = frame.box
    box, em = rectangle(frame.view), theme.em
    for axis, length, x, y, turn in (
        (frame.axes.x, box.width(), box.center().x(), top + height - 0.6 * em, 0),
        (frame.axes.y, box.height(), left + 0.5 * em, box.center().y(), -90),
    ):
        bold = isinstance(axis.colour, int)
        text = elided(theme, axis.label, length, 0.92, bold)
        width = text_width(theme, text, 0.92, bold)
        painter.save()
        painter.translate(x, y)
        painter.rotate(turn if width > 1.5 * em else 0)
        painter.setFont(theme.font(0.92, bold))
        painter.setPen(theme.colour(axis.colour))
        painter.drawText(QPointF(-width / 2, 0.33 * em), text)
        painter.restore()
