"""The mean squared error of a problem's optima on points that it may never have seen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.factorisation import Factor
from explorer.model.far_powers import FarPowers
from explorer.model.fit import Fit
from explorer.model.problem import Problem
from explorer.model.progress import part
from explorer.model.rank import lengths
from explorer.model.scene import Penalty

_MAX_CANCELLATION = 1e4


def mean_squared_errors(
    problem: Problem, penalty: Penalty, lams: Vector, sets: Sequence[Factor]
) -> Matrix:
    """A row for each set of points and a column for each λ. `lams` is all positive, or one 0."""
    rss, by_curve = np.empty((len(sets), len(lams))), [0]
    if isinstance(problem.system, FarPowers):
        by_curve = list(range(len(lams)))
    elif lams[0]:
        weights = problem.path(penalty).sample(lams)
        by_curve = _too_coarse(problem, weights)
        weights[by_curve] = 0.0
        with _refusing_overflow():
            rss[:] = [problem.held_out_rss(weights, each) for each in sets]
    for index in by_curve:
        with part(index, len(lams)):
            fit = problem.solve(replace(penalty, lam=float(lams[index])))
        with _refusing_overflow():
            rss[:, index] = [_rss_of_curve(fit, each) for each in sets]
    return np.asarray(rss / [[each.n] for each in sets])


def _too_coarse(problem: Problem, weights: Matrix) -> list[int]:
    """Rows in which raw powers cancel so far that rounding their weights would move the curve."""
    if not problem.design.raw_powers:
        return []
    terms = np.abs(weights) @ lengths(problem.r)
    return np.flatnonzero(terms > _MAX_CANCELLATION * lengths(problem.c)).tolist()


def _rss_of_curve(fit: Fit, points: Factor) -> float:
    """From the multipliers of φ, which keep their digits under `raw`."""
    problem, residual = fit.problem, np.append(-fit.multipliers, 1.0)
    if problem.design.intercept == "none":
        on_curve = np.zeros(len(residual))
    elif problem.free_intercept or not fit.penalty.strength:
        on_curve = np.append(problem.phi_means, problem.y_mean)
    else:
        expansion = problem.design.expansion
        middle = np.array([expansion.middle])
        on_curve = np.append(expansion.columns(middle), fit.predict(middle))
    mean = (points.means - on_curve) @ residual
    return float(np.square(points.centred @ residual).sum() + points.n * mean**2)


@contextmanager
def _refusing_overflow() -> Iterator[None]:
    try:
        with np.errstate(over="raise", invalid="raise"):
            yield
    except FloatingPointError:
        message = tr("The held-out error overflows floating-point numbers; lower the degree.")
        raise InputError(message) from None
