"""Sines and cosines, in pairs of rising frequency."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind, subscript


def _columns(u: Vector, degree: int, width: float) -> Matrix:
    """At width 1 the period is twice the domain, so the curve's two ends need not meet.

    Width 0.5 gives the classical series, whose period is the domain.
    """
    angles = np.outer(u, np.arange(1, (degree + 1) // 2 + 1) * (np.pi / (2 * width)))
    columns = np.empty((len(u), degree))
    columns[:, 0::2] = np.sin(angles)
    columns[:, 1::2] = np.cos(angles[:, : degree // 2])
    return columns


FOURIER = BasisKind(
    title=phrase("Fourier"),
    columns=_columns,
    label=lambda number: ("sin" if number % 2 else "cos") + subscript((number + 1) // 2),
    default_degree=8,
    has_width=True,
)
