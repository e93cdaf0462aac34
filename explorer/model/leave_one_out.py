"""Leaving one point out without refitting: its residual becomes eᵢ/(1 − hᵢ), h its leverage."""

from collections.abc import Iterator

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Points
from explorer.model.factorisation import BLOCK_ROWS
from explorer.model.problem import Problem, factor_of
from explorer.model.progress import report
from explorer.model.scene import Penalty, Scene
from explorer.model.solvers.ridge import shrinkage

_MAX_LEVERAGE = 0.99
_MAX_FRAME_ERROR = 1e-8


def squared_errors_by_leverage(
    scene: Scene, points: Points, penalty: Penalty, lams: Vector
) -> Iterator[Matrix] | None:
    """Blocks with a row for each point and a column for each λ, or None if it takes refitting.

    The formula holds for least squares, and for ridge if leaving a point out does not rescale the
    columns. Dividing by 1 − h magnifies rounding, so it is used only where that is small.
    """
    if penalty.alpha or (lams[0] and scene.features == "standard"):
        return None
    features = scene.features if lams[0] else "standard"
    problem = Problem(factor_of(scene, points), scene.expansion, features, scene.intercept)
    return _squared_errors(problem, points, lams) if _is_safe(problem, points) else None


def _is_safe(problem: Problem, points: Points) -> bool:
    d = problem.svd.d
    if len(d) and d[-1] < 1e-100 * d[0]:
        return False
    deviation = np.eye(len(d))
    for u, _ in _blocks(problem, points):
        if problem.free_intercept / problem.n + (u * u).sum(axis=1).max() > _MAX_LEVERAGE:
            return False
        deviation -= u.T @ u
    return bool(np.abs(deviation).max(initial=0.0) < _MAX_FRAME_ERROR)


def _squared_errors(problem: Problem, points: Points, lams: Vector) -> Iterator[Matrix]:
    shares = shrinkage(problem.svd.d, lams).T
    fitted = shares * problem.svd.projected_y[:, None]
    for u, y in _blocks(problem, points):
        leverages = problem.free_intercept / problem.n + (u * u) @ shares
        yield ((y[:, None] - u @ fitted) / (1 - leverages)) ** 2


def _blocks(problem: Problem, points: Points) -> Iterator[tuple[Matrix, Vector]]:
    """Rows of U in Z = U·diag(d)·Vᵀ, and of y, both centred if the intercept is free."""
    to_u = problem.svd.v / problem.svd.d
    for start in range(0, len(points), BLOCK_ROWS):
        report(start / len(points))
        rows = slice(start, start + BLOCK_ROWS)
        z, y = problem.design.columns(points.x[rows]), points.y[rows]
        if problem.free_intercept:
            z, y = z - problem.column_means, y - problem.y_mean
        yield z @ to_u, y
