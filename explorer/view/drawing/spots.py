"""Paints points, crowds of points, and heat maps."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from explorer.model.arrays import Matrix, Vector
from explorer.view.drawing.axes import View
from explorer.view.drawing.easel import Easel, Stamp
from explorer.view.drawing.marks import Dots, HeatMap, Place, Shape, coordinates
from explorer.view.drawing.strokes import pen
from explorer.view.drawing.theme import Colour, Ink, Theme

CROWD = 3_000
RING = 10
_CORNERS = {
    "square": [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)],
    "triangle": [(0, -1.3), (1.2, 0.85), (-1.2, 0.85)],
    "diamond": [(0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0)],
}


def paint_dots(easel: Easel, view: View, dots: Dots) -> list[Place]:
    """Returns the pixels of the dots that were drawn one by one, for labels to avoid."""
    theme = easel.theme
    radius = dots.size * theme.mark_scale / 2
    left, right = view.left - radius, view.left + view.width + radius
    top, bottom = view.top - radius, view.top + view.height + radius
    if isinstance(dots.x, float) and isinstance(dots.y, float):
        # Most marks are one dot, for which arrays would cost more than the drawing.
        across, down = view.to_pixels(float(dots.x), float(dots.y))
        places = [(across, down)] if left <= across <= right and top <= down <= bottom else []
    else:
        x, y = view.to_pixels(*coordinates(dots))
        seen = (x >= left) & (x <= right) & (y >= top) & (y <= bottom)
        x, y = x[seen], y[seen]
        if len(x) > CROWD:
            _paint_density(easel.painter, view, theme, x, y, dots.colour)
            return []
        places = list(zip(x.tolist(), y.tolist(), strict=True))
    easel.stamp(_dot(theme, dots.colour, dots.size, dots.shape, dots.hollow, dots.strength), places)
    return places


@lru_cache(maxsize=512)
def _dot(
    theme: Theme, colour: Colour, size: float, shape: Shape, hollow: bool, strength: float
) -> Stamp:
    radius = size * theme.mark_scale / 2
    outline = QPolygonF([QPointF(*corner) * radius for corner in _CORNERS.get(shape, ())])

    def draw(painter: QPainter, x: float, y: float) -> None:
        if hollow or shape == "cross":
            painter.setPen(pen(theme, colour, 1.6, strength=strength))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            # A rim in the ground's colour keeps touching points apart.
            painter.setPen(pen(theme, Ink.GROUND, 1.0) if size > 6 else Qt.PenStyle.NoPen)
            painter.setBrush(theme.colour(colour, strength))
        centre = QPointF(x, y)
        if shape == "circle":
            painter.drawEllipse(centre, radius, radius)
        elif shape == "cross":
            for arm in (QPointF(radius, radius), QPointF(radius, -radius)):
                painter.drawLine(centre - arm, centre + arm)
        else:
            painter.drawConvexPolygon(outline.translated(centre))

    reach = 1.3 * radius + 2 * theme.mark_scale
    return Stamp((-reach, -reach, 2 * reach, 2 * reach), draw, steps=4)


@lru_cache(maxsize=8)
def ring(theme: Theme, lit: bool) -> Stamp:
    """Around what is hovered, or else chosen."""
    radius = RING * theme.mark_scale

    def draw(painter: QPainter, x: float, y: float) -> None:
        painter.setBrush(theme.wash(Ink.HIGHLIGHT, 0.3) if lit else Qt.BrushStyle.NoBrush)
        painter.setPen(pen(theme, Ink.HIGHLIGHT, 2) if lit else pen(theme, Ink.TEXT, 1))
        painter.drawEllipse(QPointF(x, y), radius, radius)

    reach = radius + 2 * theme.mark_scale
    return Stamp((-reach, -reach, 2 * reach, 2 * reach), draw, steps=4)


def paint_heat_map(easel: Easel, view: View, heat: HeatMap) -> None:
    painter, theme = easel.painter, easel.theme
    if not heat.values.size:
        return
    left, right, bottom, top = heat.extent
    box = QRectF(QPointF(*view.to_pixels(left, top)), QPointF(*view.to_pixels(right, bottom)))
    values = np.nan_to_num(heat.values).clip(-1, 1)
    rows, columns = values.shape
    if values.size <= CROWD and not easel.raster:
        # Viewers blur a small embedded image, so vector files get a rectangle a cell.
        width, height = box.width() / columns, box.height() / rows
        for (row, column), value in np.ndenumerate(values):
            cell = QRectF(box.left() + column * width, box.top() + row * height, width, height)
            painter.fillRect(
                cell, theme.wash(heat.negative if value < 0 else heat.colour, abs(value))
            )
        return
    _paint_cells(painter, box, theme, values, heat.colour, heat.negative)


def _paint_density(
    painter: QPainter, view: View, theme: Theme, x: Vector, y: Vector, colour: Colour
) -> None:
    cell = 2 * theme.mark_scale
    columns, rows = int(view.width / cell) + 1, int(view.height / cell) + 1
    column = ((x - view.left) / cell).astype(np.intp).clip(0, columns - 1)
    row = ((y - view.top) / cell).astype(np.intp).clip(0, rows - 1)
    counts = np.bincount(row * columns + column, minlength=rows * columns).reshape(rows, columns)
    # A lone point stays visible, and the densest cell leaves the curve readable over it.
    shade = np.where(counts > 0, 0.2 + 0.5 * np.sqrt(counts / counts.max()), 0.0)
    box = QRectF(view.left, view.top, columns * cell, rows * cell)
    _paint_cells(painter, box, theme, shade, colour, colour)


def _paint_cells(
    painter: QPainter, box: QRectF, theme: Theme, values: Matrix, above: Colour, below: Colour
) -> None:
    rgb = [np.uint32(theme.colour(colour).rgb() & 0xFFFFFF) for colour in (below, above)]
    pixels = np.ascontiguousarray(
        (np.abs(values) * 255).astype(np.uint32) << np.uint32(24) | np.where(values < 0, *rgb)
    )
    rows, columns = values.shape
    # The copy outlives `pixels`, as a PDF writer needs.
    image = QImage(pixels.data, columns, rows, QImage.Format.Format_ARGB32).copy()
    painter.drawImage(box, image)
