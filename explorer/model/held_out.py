"""The mean squared error of a problem's optima on points that it may never have seen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.factorisation import Factor
from explorer.model.problem import Problem
from explorer.model.scene import Penalty


def mean_squared_errors(
    problem: Problem, penalty: Penalty, lams: Vector, sets: Sequence[Factor]
) -> Matrix:
    """A row for each set of points and a column for each λ. `lams` is all positive, or one 0."""
    if not lams[0]:
        multipliers = problem.solve(replace(penalty, lam=0.0)).multipliers
        with _refusing_overflow():
            return np.array([[_rss(problem, multipliers, each) / each.n] for each in sets])
    weights = problem.path(penalty).sample(lams)
    with _refusing_overflow():
        return np.array([problem.held_out_rss(weights, each) / each.n for each in sets])


def _rss(problem: Problem, multipliers: Vector, points: Factor) -> float:
    """Least squares is scored on φ, where it was found, so `raw` loses no digits."""
    residual = np.append(-multipliers, 1.0)
    means = points.means
    if problem.design.intercept != "none":
        means = means - np.append(problem.phi_means, problem.y_mean)
    return float(np.square(points.centred @ residual).sum() + points.n * (means @ residual) ** 2)


@contextmanager
def _refusing_overflow() -> Iterator[None]:
    try:
        with np.errstate(over="raise", invalid="raise"):
            yield
    except FloatingPointError:
        message = tr("The held-out error overflows floating-point numbers; lower the degree.")
        raise InputError(message) from None
