"""Ricker ("Mexican hat") wavelets, coarse to fine.

The first two stand at the ends of the domain. After them come 1, 2, 4, … at the midpoints of
those before, each level half as wide as the last.
"""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind, subscript


def _columns(u: Vector, degree: int, width: float) -> Matrix:
    inner = np.arange(1, max(degree - 1, 1))
    in_level = 2.0 ** np.floor(np.log2(inner))
    centres = np.concatenate([[-1.0, 1.0], (2 * (inner - in_level) + 1) / in_level - 1])
    gaps = np.concatenate([[2.0, 2.0], 1 / in_level])
    squared = ((u[:, None] - centres[:degree]) / (1.25 * width * gaps[:degree])) ** 2
    return np.asarray((1 - squared) * np.exp(-squared / 2))


WAVELET = BasisKind(
    title=phrase("Wavelet"),
    columns=_columns,
    label=lambda number: "ψ" + subscript(number),
    default_degree=9,
    has_width=True,
)
