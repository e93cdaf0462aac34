"""Gaussian bumps with evenly spaced centres, from one end of the domain to the other."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.kind import BasisKind, subscript


def _columns(u: Vector, degree: int, width: float) -> Matrix:
    """At width 1, a bump's standard deviation is 1.5 times the gap between centres."""
    gap = 2 / max(degree - 1, 2)
    centres = np.linspace(-1, 1, degree) if degree > 1 else np.zeros(degree)
    return np.exp(-0.5 * ((u[:, None] - centres) / (1.5 * gap * width)) ** 2)


RBF = BasisKind(
    title=phrase("Gaussian bumps (RBF)"),
    columns=_columns,
    label=lambda number: "φ" + subscript(number),
    default_degree=9,
    has_width=True,
)
