"""Least squares at every degree from one factorisation, where each degree only adds a column.

The first k columns of Q span the first k of [1, φ], so ŷ gains one term for each degree.
"""

import math

import numpy as np
from scipy.linalg import solve_triangular

from explorer.model.arrays import Vector
from explorer.model.bases import BASES
from explorer.model.factorisation import Factor
from explorer.model.scene import Scene

_LEAST_NEW = 1e-6
"""A column that adds less than this to those before it needs the general solver's care."""


def is_nested(scene: Scene) -> bool:
    """Whether the scene's fits of lower degree are least squares on its first columns."""
    grows = BASES[scene.basis.kind].grows_with_degree and scene.data.predictors == 1
    return grows and not scene.penalty.strength and scene.intercept != "none"


def nested_errors(training: Factor, other: Factor) -> Vector:
    """The mean squared error on `other` from degree 0 up, as far as the fits are clearly unique."""
    r = training.r
    sizes = np.maximum(np.abs(r[:, :-1]).max(axis=0), math.sqrt(training.n))
    new = np.abs(r[:, :-1].diagonal())
    count = int(np.append(new > _LEAST_NEW * sizes[: len(new)], False).argmin())
    rows = other.r.copy()
    rows[0, 1:] += rows[0, 0] * (other.origin - training.origin)
    q = solve_triangular(r[:count, :count], rows[:, :count].T, trans="T", check_finite=False)
    with np.errstate(over="ignore", invalid="ignore"):
        residuals = rows[:, -1] - np.cumsum(q * r[:count, -1:], axis=0)
        errors: Vector = np.square(residuals).sum(axis=1) / other.n
    return errors[: np.append(np.isfinite(errors), False).argmin()]
