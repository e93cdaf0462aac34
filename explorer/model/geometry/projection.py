"""y, its fit and the span of the columns, as vectors with true lengths and angles."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

import numpy as np

from explorer.model.analysis import Analysis, stage
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.dataset import Points
from explorer.model.fit import Fit
from explorer.model.problem import subset_problem
from explorer.model.scene import Penalty, Scene
from explorer.model.trial import shown_fit, trial_inputs

_NEGLIGIBLE = 1e-12


@dataclass(frozen=True)
class Column:
    vector: Vector
    weight: int | None
    """None for the column of ones of a free intercept."""
    correlation: float
    """Its product with the residual."""


@dataclass(frozen=True, eq=False)
class Space:
    fit: Fit
    y: Vector
    fitted: Vector
    foot: Vector
    """The point of the span that is nearest to y."""
    span: Matrix
    """Orthonormal rows."""
    columns: tuple[Column, ...]

    @property
    def at_foot(self) -> bool:
        return self._negligible(self.fitted - self.foot)

    @property
    def in_span(self) -> bool:
        return self._negligible(self.y - self.foot)

    def right_angle(self, side: float) -> Matrix | None:
        """Three corners of a square at the foot, between the perpendicular and the span."""
        if self.in_span or not len(self.span):
            return None
        up = self.y - self.foot
        along = self.span[0] if self._negligible(self.foot) else -self.foot
        side = min(side, 0.6 * math.hypot(*up))
        up, along = (side * vector / math.hypot(*vector) for vector in (up, along))
        return self.foot + np.array([up, up + along, along])

    def _negligible(self, vector: Vector) -> bool:
        return math.hypot(*vector) <= _NEGLIGIBLE * math.hypot(*self.y)


def _pick_inputs(scene: Scene) -> object:
    return scene.data, scene.split, scene.picked


@stage(_pick_inputs)
def picked_ids(analysis: Analysis) -> tuple[int, ...]:
    """Three training points, or all if there are fewer: the user's, then ones spread along x."""
    data = analysis.scene.data
    wanted = dict.fromkeys(analysis.scene.picked)
    picked = [i for i in wanted if i in data and analysis.role_of(i) == "train"][:3]
    if len(picked) == 3 or not len(training := analysis.training):
        return tuple(picked)
    step = max(1, len(training) // 10_000)
    order = np.argsort(training.x[::step, 0], kind="stable") * step
    if len(order) > 3:
        order = order[np.linspace(0, len(order) - 1, min(len(order), 9)).round().astype(int)]
        order = np.append(order[_clearest_three(training.x[order, 0], training.y[order])], order)
    chosen = list(dict.fromkeys(picked + training.ids[order].tolist()))[:3]
    return tuple(sorted(chosen, key=lambda i: data.point(i)[0]))


def _clearest_three(x: Vector, y: Vector) -> Indices:
    """Far apart in x, with y about 40° out of their plane and ŷ along neither column."""
    threes = np.array(list(combinations(range(len(x)), 3)))
    gaps = np.diff(x[threes]) / (x[-1] - x[0] or 1.0)
    normals = np.column_stack([gaps[:, 1], -gaps.sum(axis=1), gaps[:, 0]])
    heights = y[threes] / (np.abs(y).max() or 1.0)
    sizes = np.linalg.norm(normals, axis=1) * np.linalg.norm(heights, axis=1)
    sines = np.abs((normals * heights).sum(axis=1)) / np.maximum(sizes, 1e-300)
    level = heights.sum(axis=1) ** 2 / 3
    sloped = np.maximum((heights**2).sum(axis=1) * (1 - sines**2) - level, 0.0)
    between = 2 * np.sqrt(level * sloped) / np.maximum(level + sloped, 1e-300)
    clarity = np.minimum(sines, 1.3 - sines) * (0.1 + between) + 1e-9
    return np.asarray(threes[(clarity * np.sqrt(gaps.min(axis=1))).argmax()])


@stage(lambda scene: (trial_inputs(scene), scene.picked))
def three_points(analysis: Analysis) -> Space:
    """The axes are the three y values. Among more points, the three get a fit of their own."""
    scene, ids, problem = analysis.scene, picked_ids(analysis), analysis.problem
    values = np.array([scene.data.point(i) for i in ids]).reshape(-1, scene.data.predictors + 1)
    points = Points(values[:, :-1], values[:, -1], np.array(ids, dtype=np.intp))
    if problem.n <= 3:
        fit, least_squares = shown_fit(analysis), analysis.least_squares
    else:
        lam = scene.penalty.lam * 3 / problem.n
        problem = subset_problem(problem, points)
        fit, least_squares = (
            problem.solve(replace(scene.penalty, lam=lam)),
            problem.solve(Penalty()),
        )

    def padded(rows: Matrix) -> Matrix:
        return np.concatenate([rows, np.zeros((3 - len(rows), *rows.shape[1:]))])

    design = problem.design.columns(points.x)
    y, fitted = padded(points.y), padded(fit.predict(points.x))
    pairs = zip(padded(design).T, fit.correlations.tolist(), strict=True)
    columns = [Column(vector, j, product) for j, (vector, product) in enumerate(pairs)]
    if problem.free_intercept:
        total = 0.0 if fit.solved else float((y - fitted).sum())
        columns.insert(0, Column(padded(np.ones(len(ids))), None, total))
    span = _orthonormal([column.vector for column in columns], problem.rank)
    return Space(fit, y, fitted, padded(least_squares.predict(points.x)), span, tuple(columns))


@stage(trial_inputs)
def all_points(analysis: Analysis) -> Space:
    """y, ŷ and the least-squares ŷ, from ȳ·1 if the intercept is free, for any N.

    The first axis runs to the least-squares ŷ and the third along its residual, so the frame
    never jumps. The second holds what is left of ŷ, or with no penalty of the column of ones.
    """
    problem, fit = analysis.problem, shown_fit(analysis)
    explained, unexplained = math.hypot(*problem.c), math.sqrt(problem.rest)
    y, foot = np.array([explained, 0.0, unexplained]), np.array([explained, 0.0, 0.0])
    first = problem.c / (explained or 1.0)
    fitted, columns, root_n = foot, (), math.sqrt(problem.n)
    if fit.projection is None:
        inside = problem.r @ fit.weights
        miss = root_n * (fit.offset - float(problem.offsets(fit.weights)))
        along = float(inside @ first)
        fitted = np.array([along, math.hypot(miss, *(inside - along * first)), 0.0])
        return Space(fit, y, fitted, foot, np.eye(3)[: min(problem.rank, 2)], columns)

    # 1·ŷ and 1·e place the ones. With a free intercept both are zero, as y is centred.
    sum_y = 0.0 if problem.free_intercept else problem.n * problem.y_mean
    has_constant = problem.design.intercept != "none"
    sum_fitted = sum_y if has_constant else problem.n * float(problem.column_means @ fit.weights)
    along, up = sum_fitted / (explained or 1.0), (sum_y - sum_fitted) / (unexplained or math.inf)
    ones = np.array([along, math.sqrt(max(problem.n - along**2 - up**2, 0.0)), up])
    if not has_constant:
        span = np.eye(3)[: min(problem.rank, 1)]
    else:
        span = np.eye(3)[:2] if problem.rank > 1 else _orthonormal([ones], problem.rank)
    return Space(fit, y, fitted, foot, span, (Column(ones, None, sum_y - sum_fitted),))


def stand_for(analysis: Analysis) -> Matrix:
    """A frame in which the plane of 1 and x lies flat, with y above it and to the right.

    It comes from where the points first were, so dragging them never turns the picture.
    """
    data, ids = analysis.scene.data, picked_ids(analysis)
    if len(ids) == 3 and max(ids) < len(data.base_y):
        return _stand(tuple((data.base_x[i, 0], data.base_y[i]) for i in ids))
    return _stand(((-1.0, 1.0), (0.0, 3.0), (1.0, 2.0)))


@lru_cache(maxsize=4)
def _stand(points: tuple[tuple[float, float], ...]) -> Matrix:
    x, y = np.array(points).T
    flat = _orthonormal([np.ones(3), x - x[0], *np.eye(3)], 3)
    up = flat[2] if flat[2] @ y >= 0 else -flat[2]
    _, right = _orthonormal([up, y, *flat], 2)
    return np.array(
        [right, up[[1, 2, 0]] * right[[2, 0, 1]] - up[[2, 0, 1]] * right[[1, 2, 0]], up]
    )


def _orthonormal(vectors: list[Vector], rank: int) -> Matrix:
    """Gram–Schmidt, passing over vectors that add nothing."""
    if rank >= 3 and len(vectors) > 8:
        return np.eye(3)
    rows: list[Vector] = []
    for vector in vectors:
        if len(rows) == rank:
            break
        rest = vector
        for row in rows:
            rest = rest - (row @ rest) * row
        if (length := math.hypot(*rest)) > 1e-14 * math.hypot(*vector):
            rows.append(rest / length)
    return np.array(rows).reshape(-1, 3)
