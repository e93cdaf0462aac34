"""Legendre polynomials: the same curves as the powers, from nearly orthogonal columns."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind, subscript


def _columns(u: Vector, degree: int, _width: float) -> Matrix:
    return np.asarray(np.polynomial.legendre.legvander(u, degree)[:, 1:], dtype=np.float64)


LEGENDRE = BasisKind(
    title=phrase("Legendre"),
    columns=_columns,
    label=lambda number: "P" + subscript(number),
    default_degree=7,
    grows_with_degree=True,
)
