"""Cubic B-splines on evenly spaced knots. One column is a line, and two are a parabola."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind, subscript


def _columns(u: Vector, degree: int, _width: float) -> Matrix:
    """De Boor's recurrence. Past the domain, the end pieces carry on."""
    power = min(degree, 3)
    pieces = degree - power + 1
    position = (u + 1) * (pieces / 2)
    piece = np.clip(np.floor(position), 0, pieces - 1).astype(np.intp)
    values = [np.ones(len(u))]
    for order in range(1, power + 1):
        raised = [np.zeros(len(u))]
        for index, value in enumerate(values):
            left = np.maximum(piece + index + 1 - order, 0)
            right = np.minimum(piece + index + 1, pieces)
            share = value / (right - left)
            raised[-1] += (right - position) * share
            raised.append((position - left) * share)
        values = raised
    columns = np.zeros((len(u), degree + 1))
    columns[np.arange(len(u)), piece + np.arange(power + 1)[:, None]] = values
    # B-splines add up to 1, so the constant stands in for the first.
    return columns[:, 1:]


SPLINE = BasisKind(
    title=phrase("Cubic spline"),
    columns=_columns,
    label=lambda number: "B" + subscript(number),
    default_degree=9,
    local=True,
)
