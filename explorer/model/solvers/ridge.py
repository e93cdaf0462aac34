"""Minimise ‖y − Zw‖² + λ‖w‖², at many λ at once."""

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.solvers.least_squares import Svd


def ridge_weights(svd: Svd, lams: Vector) -> Matrix:
    """A row for each λ. Each direction's least-squares weight shrinks by d²/(d² + λ)."""
    return (shrinkage(svd.d, lams) / svd.d * svd.projected_y) @ svd.v.T


def shrinkage(d: Vector, lams: Vector) -> Matrix:
    """d²/(d² + λ), with a row for each λ. A row's sum is the degrees of freedom."""
    return np.asarray((d / np.hypot(d, np.sqrt(lams)[:, None])) ** 2)
