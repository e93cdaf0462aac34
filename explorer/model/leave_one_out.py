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
_BLOCK_CELLS = 200_000


def squared_errors_by_leverage(
    scene: Scene, points: Points, penalty: Penalty, lams: Vector
) -> Iterator[Matrix] | None:
    """Blocks with a row for each point and a column for each λ, or None if it takes refitting.

    The formula holds for least squares, and for ridge, unless leaving a point out moves the
    centres under a penalised constant. Dividing by 1 − h magnifies rounding, so it is used only
    where that is small.
    """
    rescales = bool(lams[0]) and scene.features == "standard"
    if penalty.alpha or (rescales and scene.intercept == "penalized"):
        return None
    features = scene.features if lams[0] else "standard"
    problem = Problem(factor_of(scene, points), scene.expansion, features, scene.intercept)
    if not _is_safe(problem, points):
        return None
    errors = _rescaled_squared_errors if rescales and len(problem.r) else _squared_errors
    return errors(problem, points, lams)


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


def _rescaled_squared_errors(problem: Problem, points: Points, lams: Vector) -> Iterator[Matrix]:
    """Each point's formula is that of all the points, with the scales that the others give.

    So each has an SVD of its own, but they are small and are found many at a time.
    """
    svd, n = problem.svd, problem.n
    columns = svd.d[:, None] * svd.v.T
    size = max(1, _BLOCK_CELLS // (len(svd.d) * max(len(svd.v), len(lams))))
    for u, y in _blocks(problem, points, size):
        # A column of Z has a sum of squares of n, unless it is constant.
        own_squares = (u @ columns) ** 2 * n / (n - problem.free_intercept)
        scales = np.sqrt((n - own_squares) / (n - 1))
        turn, d, _ = np.linalg.svd(columns / scales[:, None, :], full_matrices=False)
        turned_u, squares = u[:, None, :] @ turn, d[:, :, None] ** 2
        shares = squares / (squares + lams)
        fitted = (turned_u * (svd.projected_y @ turn)[:, None, :]) @ shares
        leverages = problem.free_intercept / n + turned_u**2 @ shares
        yield ((y[:, None] - fitted[:, 0]) / (1 - leverages[:, 0])) ** 2


def _blocks(
    problem: Problem, points: Points, size: int = BLOCK_ROWS
) -> Iterator[tuple[Matrix, Vector]]:
    """Rows of U in Z = U·diag(d)·Vᵀ, and of y, both centred if the intercept is free."""
    to_u = problem.svd.v / problem.svd.d
    for start in range(0, len(points), size):
        report(start / len(points))
        rows = slice(start, start + size)
        z, y = problem.design.columns(points.x[rows]), points.y[rows]
        if problem.free_intercept:
            z, y = z - problem.column_means, y - problem.y_mean
        yield z @ to_u, y
