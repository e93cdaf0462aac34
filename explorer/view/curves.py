"""Sampling and labelling curves over the fit panel's x."""

from collections.abc import Iterator

import numpy as np

from explorer.model.arrays import Vector
from explorer.model.geometry.sample import MOST_POINTS
from explorer.model.scene import Scene
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Label, Side
from explorer.view.drawing.theme import Colour

FEW_POINTS = min(300, MOST_POINTS)
"""Up to this many, each point is redrawn on every frame, with its residual."""


def curve_x(view: View, scene: Scene) -> Vector:
    """Enough samples across the view for the basis's wiggles to look smooth."""
    count = int(min(max(view.width / 5, 12 * scene.basis.degree), 2 * view.width))
    x = view.sample_x(max(count, 8))
    if scene.basis.degree > 12 and len(scene.data) <= FEW_POINTS:
        # A wild curve must be seen to pass through the points that it passes through.
        at = scene.data.points().x[:, 0]
        x = np.union1d(x, at[(at > x[0]) & (at < x[-1])])
    return x


def parting_label(
    text: str, x: Vector, y: Vector, other: Vector, view: View, colour: Colour
) -> Iterator[Label]:
    """Where the curve is seen to part most from `other`, on the side away from it."""
    (left, low), (right, high) = view.at(0.0, 0.12), view.at(1.0, 0.92)
    gaps = np.where((y > low) & (y < high), np.abs(y - other), -1.0)
    at = int(gaps.argmax())
    if gaps[at] >= 0:
        rise = abs(y[min(at + 1, len(y) - 1)] - y[max(at - 1, 0)]) / view.pixel[1]
        side: Side = "above" if y[at] > other[at] else "below"
        if rise > 2 * (x[1] - x[0]) / view.pixel[0]:
            side = "right" if x[at] < (left + right) / 2 else "left"
        yield Label(text, text, (float(x[at]), float(y[at])), colour, side=side)


def curve_label(
    text: str, x: Vector, y: Vector, view: View, colour: Colour, across: float
) -> Iterator[Label]:
    """Beside the visible part of the curve that is nearest this share of the way across."""
    low, high = view.at(0, 0.04)[1], view.at(0, 0.96)[1]
    seen = np.flatnonzero((y > low) & (y < high))
    if len(seen):
        at = seen[np.abs(x[seen] - view.at(across, 0)[0]).argmin()]
        rise = (y[min(at + 1, len(y) - 1)] - y[max(at - 1, 0)]) / view.pixel[1]
        run = (x[min(at + 1, len(x) - 1)] - x[max(at - 1, 0)]) / view.pixel[0]
        place = (float(x[at]), float(y[at]))
        yield Label(text, text, place, colour, side="right" if abs(rise) > 0.5 * run else "above")
