"""What least squares can say about its own reliability: leverage, influence and bands.

Everything follows from the hat matrix H = X(XᵀX)⁻¹Xᵀ and σ̂² = RSS/(N − rank).
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.dataset import Points
from explorer.model.factorisation import BLOCK_ROWS
from explorer.model.fit import Fit
from explorer.model.problem import Problem
from explorer.model.progress import report
from explorer.model.rank import EPSILON, lengths

_MOST_EXTREME = 40


@dataclass(frozen=True, eq=False)
class Influence:
    """A figure for each point. The last two are NaN at leverage 1, or without a positive σ̂."""

    leverages: Vector
    standardised: Vector
    """e/(σ̂√(1 − h))."""
    cooks: Vector
    """‖ŷ − ŷ without the point‖²/(rank·σ̂²)."""


@dataclass(frozen=True, eq=False)
class Bands:
    """Half-widths about `centre`, each valid at one x at a time."""

    centre: Vector
    confidence: Vector
    """For the mean of y."""
    prediction: Vector
    """For one new y."""


def hat_frame(problem: Problem, x: Matrix | Vector) -> Matrix:
    """A column for each x, such that their inner products are the entries of H."""
    phi = problem.design.expansion.columns(x)
    if not problem.has_constant:
        return problem.span.solve(phi.T, transposed=True)
    frame = problem.span.solve((phi - problem.phi_means).T, transposed=True)
    return np.vstack([np.full(len(phi), problem.n**-0.5), frame])


def noise_level(fit: Fit) -> float | None:
    """σ̂, if there are more points than the rank."""
    spare = fit.problem.n - fit.problem.rank
    return math.sqrt(fit.rss / spare) if spare > 0 else None


def residuals_of(fit: Fit, points: Points) -> Vector:
    """Of training points. An exact fit leaves 0, not rounding error."""
    return points.y - fit.predict(points.x) if fit.rss else np.zeros(len(points))


def influence(least_squares: Fit, points: Points) -> Influence:
    """Of any of the training points."""
    problem = least_squares.problem
    leverages = (hat_frame(problem, points.x) ** 2).sum(axis=0)
    pinned = (1 - leverages <= _leverage_error(problem)) | (problem.n == problem.rank)
    leverages[pinned] = 1.0
    slack = np.where(pinned, np.nan, 1 - leverages)
    sigma = noise_level(least_squares) or np.nan
    standardised = residuals_of(least_squares, points) / sigma / np.sqrt(slack)
    cooks = standardised**2 * leverages / slack / (problem.rank or np.nan)
    return Influence(leverages, standardised, cooks)


def residual_at_cooks(distance: float, leverages: Vector, rank: int) -> Vector:
    """The standardised residual that gives this Cook's distance at each leverage."""
    return np.sqrt(distance * rank * (1 - leverages) / leverages)


def curve_without(least_squares: Fit, point: Points, x: Vector) -> Vector | None:
    """ŷ at `x` had one training point been left out, unless only that point fixes the curve."""
    leverage = influence(least_squares, point).leverages[0]
    if leverage == 1 or not least_squares.unique:
        return None
    problem = least_squares.problem
    pull = hat_frame(problem, point.x)[:, 0] @ hat_frame(problem, x)
    left_out = residuals_of(least_squares, point)[0] / (1 - leverage)
    return np.asarray(least_squares.predict(x) - pull * left_out)


def extreme_ids(analysis: Analysis) -> Indices:
    """The training points with the largest residuals, leverages and Cook's distances."""
    points, blocks = analysis.training, []
    for start in range(0, len(points), BLOCK_ROWS):
        report(start / len(points))
        rows = np.arange(start, min(start + BLOCK_ROWS, len(points)))
        each = influence(analysis.least_squares, points.subset(rows))
        blocks.append([each.leverages, np.abs(each.standardised), each.cooks])
    sizes = np.nan_to_num(np.concatenate(blocks, axis=1))
    kept = min(_MOST_EXTREME, len(points))
    return np.unique(points.ids[np.argpartition(sizes, -kept, axis=1)[:, -kept:]])


def bands(fit: Fit, x: Vector, level: float) -> Bands:
    """Exact if the model is right and the noise is independent, Gaussian and of one size."""
    reach = margin(fit, level)
    spread = lengths(hat_frame(fit.problem, x))
    with np.errstate(over="ignore"):
        return Bands(fit.predict(x), reach * spread, reach * np.hypot(1.0, spread))


def margin(fit: Fit, level: float) -> float:
    """t·σ̂. Raises InputError, with the reason, where that would mean nothing."""
    problem, sigma = fit.problem, noise_level(fit)
    if fit.penalty.strength:
        raise InputError(tr("No bands: a penalty biases the fit, so they would mislead."))
    if not fit.solved:
        raise InputError(tr("No bands: these weights are not the least-squares ones."))
    if sigma is None:
        raise InputError(tr("No bands: there is no point to spare for estimating the noise."))
    if not fit.unique:
        raise InputError(tr("No bands: the points do not fix a single curve."))
    return sigma * _student(problem.n - problem.rank, level)


def trend(x: Vector, y: Vector, count: int = 40) -> tuple[Vector, Vector]:
    """A running mean of y across x, under a Gaussian window a tenth of the range wide.

    It is NaN where the window holds under two points' worth, so that a gap gets no shape.
    """
    at = np.linspace(x.min(), x.max(), count)
    nearness = np.exp(-0.5 * ((at[:, None] - x) / (at[-1] - at[0]) * 10) ** 2)
    held = nearness.sum(axis=1)
    return at, nearness @ y / np.where(held >= 2, held, np.nan)


def _leverage_error(problem: Problem) -> float:
    """How far rounding can move a leverage. It grows as the columns near dependence."""
    span = problem.span
    pivots = np.abs(span.columns[:, span.independent].diagonal())
    growth = float((problem.phi_lengths[span.independent] / pivots).max(initial=1.0))
    return min(100 * EPSILON * growth, 0.01)


@lru_cache(maxsize=16)
def _student(freedom: int, level: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + level) / 2))
