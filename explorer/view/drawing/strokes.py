"""Paints lines, areas and arrows."""

import math
from functools import lru_cache
from typing import cast

import numpy as np
from pyqtgraph.functions import create_qpolygonf, ndarray_from_qpolygonf
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF
from shiboken6 import wrapInstance

from explorer.model.arrays import Matrix
from explorer.view.drawing.axes import View
from explorer.view.drawing.easel import Easel
from explorer.view.drawing.marks import Area, Arrow, Dash, Line, coordinates
from explorer.view.drawing.theme import Colour, Theme

# Qt's rasteriser works in fixed point, and dashes every pixel of a line, seen or not.
_REACH = 20_000.0
_DASHES = {"dashed": [3.0, 3.5], "dotted": [0.2, 2.8]}
_FAINT = 0.18
_SMOOTH = QPainter.RenderHint.Antialiasing
_BATCH = 4096
_batch_ends = np.empty((_BATCH, 4))
# A QLineF is four doubles, so Qt can read the array as it lies, as it does for pyqtgraph.
_first_of_batch = cast(QLineF, wrapInstance(_batch_ends.ctypes.data, QLineF))


@lru_cache(maxsize=1024)
def pen(
    theme: Theme, colour: Colour, width: float, dash: Dash = "solid", strength: float = 1.0
) -> QPen:
    made = QPen(theme.colour(colour, strength), width * theme.mark_scale)
    if dash in _DASHES:
        made.setDashPattern(_DASHES[dash])
    return made


def paint_line(easel: Easel, view: View, line: Line) -> None:
    points = _pixels(view, line)
    count = points.shape[-2]
    if count < 2 or not points.size:
        return
    ends = np.concatenate([points[..., :-1, :], points[..., 1:, :]], axis=-1).reshape(-1, 4)
    if not _is_near(points):
        ends = _clipped(ends, view)
    if not len(ends):
        return
    painter, theme, dash = easel.painter, easel.theme, line.dash
    if easel.raster and dash in _DASHES and count > 2:
        on, off = (line.width * theme.mark_scale * share for share in _DASHES[dash])
        ends, dash = _dashes(ends, on, off), "solid"
    painter.setPen(pen(theme, line.colour, line.width, dash, line.strength))
    if easel.raster:
        # Separate segments skip Qt's path stroker, which is three times slower.
        for start in range(0, len(ends), _BATCH):
            batch = ends[start : start + _BATCH]
            _batch_ends[: len(batch)] = batch
            painter.drawLines(_first_of_batch, len(batch))
        return
    breaks = np.flatnonzero((np.abs(ends[1:, :2] - ends[:-1, 2:]) > 1e-6).any(axis=1)) + 1
    for run in np.split(ends, breaks):
        painter.drawPolyline(_polygon(np.concatenate([run[:1, :2], run[:, 2:]])))


def paint_area(easel: Easel, view: View, area: Area) -> None:
    points = _pixels(view, area)
    painter, count = easel.painter, points.shape[-2]
    if count < 3:
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(easel.theme.wash(area.colour, area.opacity))
    # Steps along the edge of a faint wash cannot be seen, and smoothing them doubles its cost.
    painter.setRenderHint(_SMOOTH, not easel.raster or (area.smooth and area.opacity > _FAINT))
    for corners in points.reshape(-1, count, 2):
        if _is_near(corners):
            painter.drawPolygon(_polygon(corners))
        elif not np.isnan(corners).any():
            painter.setRenderHint(_SMOOTH)
            painter.drawPolygon(_polygon(corners.clip(-1e7, 1e7)))
    painter.setRenderHint(_SMOOTH)


def paint_arrow(easel: Easel, view: View, arrow: Arrow) -> None:
    (x0, y0), (x1, y1) = view.to_pixels(*arrow.start), view.to_pixels(*arrow.end)
    length = math.hypot(x1 - x0, y1 - y0)
    if not 1 < length < math.inf:
        return
    painter, theme = easel.painter, easel.theme
    head = min((5 + 2.2 * arrow.width) * theme.mark_scale, length)
    dx, dy = (x1 - x0) / length * head, (y1 - y0) / length * head
    shaft = [x0, y0, x1 - 0.9 * dx, y1 - 0.9 * dy]
    painter.setPen(pen(theme, arrow.colour, arrow.width, "solid", arrow.strength))
    near = max(map(abs, shaft)) < _REACH
    for ends in [shaft] if near else _clipped(np.array([shaft]), view).tolist():
        painter.drawLine(QLineF(*ends))
    if max(abs(x1), abs(y1)) < _REACH:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour(arrow.colour, arrow.strength))
        barbs = [QPointF(x1 - dx + side * dy, y1 - dy - side * dx) for side in (-0.4, 0.4)]
        painter.drawConvexPolygon(QPolygonF([QPointF(x1, y1), *barbs]))


def _pixels(view: View, mark: Line | Area) -> Matrix:
    """With x and y on the last axis, as Qt wants them."""
    x, y = coordinates(mark)
    points = np.empty((*x.shape, 2))
    (left, top), (across, up) = view.origin, view.pixel
    np.divide(x - left, across, points[..., 0])
    np.divide(top - y, up, points[..., 1])
    return points


def _is_near(points: Matrix) -> bool:
    """False if any is NaN. A sum of squares is far quicker than a maximum, and usually enough."""
    flat = points.ravel()
    return bool(flat.dot(flat) < _REACH**2 or np.abs(flat).max() < _REACH)


def _polygon(corners: Matrix) -> QPolygonF:
    made: QPolygonF = create_qpolygonf(len(corners))
    ndarray_from_qpolygonf(made)[:] = corners
    return made


def _dashes(ends: Matrix, on: float, off: float) -> Matrix:
    """The dashes as segments. Qt would start its pattern afresh on each short segment."""
    runs = ends[:, 2:] - ends[:, :2]
    lengths = np.hypot(runs[:, 0], runs[:, 1]) + 1e-9
    travelled = lengths.cumsum()
    starts = np.arange(0, travelled[-1], max(on + off, travelled[-1] / 20_000))
    at = travelled.searchsorted(starts)
    heading = runs[at] / lengths[at, None]
    left = (travelled[at] - starts)[:, None]
    first = ends[at, 2:] - left * heading
    # A dash may run on past a bend, but not past the end of its line.
    ended = np.append((ends[1:, :2] != ends[:-1, 2:]).any(axis=1), True)[at, None]
    return np.hstack([first, first + np.where(ended, np.minimum(left, on), on) * heading])


def _clipped(ends: Matrix, view: View) -> Matrix:
    """The parts of the segments that lie in or just around the view."""
    ends = ends[np.isfinite(ends).all(axis=1)]
    for axis, low, size in ((0, view.left, view.width), (1, view.top, view.height)):
        low, high = low - 20, low + size + 20
        first, second = ends[:, axis], ends[:, axis + 2]
        ends = ends[(np.maximum(first, second) >= low) & (np.minimum(first, second) <= high)]
        for this, other in ((0, 2), (2, 0)):
            inside = ends[:, this + axis].clip(low, high)
            cut = np.flatnonzero(inside != ends[:, this + axis])
            # Measured from the other end, which keeps its accuracy however far this one is.
            start, run = ends[cut, other : other + 2], ends[cut, this : this + 2]
            share = (inside[cut] - start[:, axis]) / (run - start)[:, axis]
            ends[cut, this : this + 2] = start + share[:, None] * (run - start)
            ends[cut, this + axis] = inside[cut]
    return ends
