"""The loss and the penalty on a plane through the solution."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.model.analysis import Analysis, fit_inputs, path_inputs, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.display import Extent
from explorer.model.fit import Fit
from explorer.model.geometry.trail import budgets
from explorer.model.rank import lengths
from explorer.model.solvers.least_squares import decompose

OFFSET = -1
"""Stands for b where a weight's index is expected."""

_ARC = np.linspace(0.0, 1.0, 19)
_SIGNS = np.array([[1.0, -1.0, -1.0, 1.0], [1.0, 1.0, -1.0, -1.0]])
_TURN = np.linspace(0, 2 * np.pi, 97)
_DIRECTIONS = np.round(np.column_stack([np.cos(_TURN), np.sin(_TURN)]), 15)


@stage(lambda scene: (path_inputs(scene), scene.pair))
def weight_pair(analysis: Analysis) -> tuple[int, int]:
    """The user's pair; else the first two weights to enter; else the most correlated two."""
    if analysis.scene.pair:
        return analysis.scene.pair
    r = analysis.problem.r
    entered = analysis.path.entry_order[:2]
    if entered:
        first, second = [*entered, *(j for j in (0, 1) if j not in entered)][:2]
    else:
        sizes = lengths(r)
        unit = r / np.where(sizes > 0, sizes, 1.0)
        # Rounded, so that rounding error never breaks a tie.
        alike = np.triu(np.abs(unit.T @ unit).round(10) + 1, k=1)
        first, second = divmod(int(alike.argmax()), len(alike))
    return min(first, second), max(first, second)


@dataclass(frozen=True, eq=False)
class Slice:
    """RSS(θ) = least + ‖diag(d)·Vᵀ(θ − minimum)‖², with every other weight held at `fit`'s.

    A free b that is not an axis is kept at its best.
    """

    fit: Fit
    parameters: tuple[int, ...]
    d: Vector
    """The positive singular values: fewer than the parameters where the loss has a flat valley."""
    v: Matrix
    minimum: Vector
    """In a valley, its point of least norm."""

    @cached_property
    def solution(self) -> Vector:
        return self.place(self.fit)

    @property
    def holds_others(self) -> bool:
        return len(self.fit.weights) > 2

    @cached_property
    def budget(self) -> float:
        """What is left of the whole budget for the weights on the axes."""
        return self.spent(self.solution)

    def place(self, fit: Fit) -> Vector:
        return np.array([fit.offset if j == OFFSET else fit.weights[j] for j in self.parameters])

    def spent(self, place: Vector) -> float:
        penalised = place[1:] if self.parameters[0] == OFFSET else place
        return float(budgets(penalised, self.fit.penalty.alpha))

    def height(self, places: Matrix) -> Vector:
        """√(RSS − least), which grows in proportion to the distance from the minimum."""
        return np.asarray(np.linalg.norm((places - self.minimum) @ self.v * self.d, axis=-1))

    def rss(self, places: Matrix) -> Vector:
        least = max(self.fit.rss - float(self.height(self.solution)) ** 2, 0.0)
        return least + self.height(places) ** 2

    def half_sides(self) -> Vector:
        """Of the box around the ellipse through the solution. Zero in a valley."""
        if len(self.d) < len(self.parameters):
            return np.zeros(len(self.parameters))
        return lengths((self.v * (self.height(self.solution) / self.d)).T)

    def budget_reaching(self, held: Vector, pointer: Vector) -> float:
        """The whole budget once the edge, taken at `held`, is pulled to `pointer`."""
        if self.budget and self.spent(held):
            return self.fit.budget * self.spent(pointer) / self.spent(held)
        return self.fit.budget + self.spent(pointer)

    @cached_property
    def reach(self) -> float:
        """How far the region extends along a weight's axis."""
        return float(region_radius(1.0, self.budget, self.fit.penalty.alpha))

    def region(self) -> Matrix:
        """The closed edge of α‖θ‖₁ + (1 − α)‖θ‖² ≤ budget, for two weights."""
        return self._edge(_DIRECTIONS[::24] if self.fit.penalty.alpha == 1 else _DIRECTIONS)

    def region_near(self, distance: float) -> Matrix:
        """A polygon that matches the region within a small distance of the solution."""
        x, y = self.solution.tolist()
        steps = np.linspace(-distance, distance, 65)
        if self.parameters[0] == OFFSET:
            edge = np.column_stack([x + steps, np.full_like(steps, y)])
            return np.vstack([edge, edge[[-1, 0]] * [1, -1]])
        angles = math.atan2(y, x) + steps / max(math.hypot(x, y), distance / np.pi)
        edge = self._edge(np.column_stack([np.cos(angles), np.sin(angles)]))
        return np.vstack([edge, [0.0, 0.0]])

    def _edge(self, directions: Matrix) -> Matrix:
        lengths_in_l1 = np.abs(directions).sum(axis=1)
        radii = region_radius(lengths_in_l1, self.budget, self.fit.penalty.alpha)
        return np.asarray(directions * radii[:, None])

    def even_heights(self, extent: Extent, count: int) -> Vector:
        """Heights whose contours cross the extent at even steps along the steepest direction."""
        left, right, bottom, top = extent
        step = self.d[0] * min(right - left, top - bottom) / count
        corners = np.array([[left, bottom], [left, top], [right, bottom], [right, top]])
        last = math.ceil(min(float(self.height(corners).max()) / step, 1e15))
        return float(step) * np.arange(max(1, last - 3 * count), last, dtype=np.float64)

    def ellipses(self, heights: Vector, extent: Extent) -> tuple[Matrix, Matrix]:
        """The x and y of a closed contour for each height, exact where it is inside the extent.

        Each quarter is sampled only where it can be seen, so the contour stays smooth at any
        zoom and however long it is. In a valley its length is unbounded: two parallel lines.
        """
        left, right, bottom, top = extent
        steep = self.v[:, 0]
        frame = np.array([steep, [-steep[1], steep[0]]])
        centre = frame @ (np.array([left + right, bottom + top]) / 2 - self.minimum)
        reach = np.abs(frame) @ np.array([right - left, top - bottom]) * 0.52
        low, high = centre - reach, centre + reach
        far = 1e6 * (abs(centre[1]) + reach[1])
        short = np.maximum(heights / self.d[0], 1e-300)[:, None]
        long = np.full_like(short, far) if len(self.d) == 1 else short * (self.d[0] / self.d[1])

        # In each quarter, the angles between which both coordinates are within the box.
        nearest = np.minimum(_SIGNS * low[:, None], _SIGNS * high[:, None])
        farthest = np.maximum(_SIGNS * low[:, None], _SIGNS * high[:, None])
        start = np.maximum(
            np.arccos(_share(farthest[0], short)), np.arcsin(_share(nearest[1], long))
        )
        stop = np.minimum(
            np.arccos(_share(nearest[0], short)), np.arcsin(_share(farthest[1], long))
        )
        start, stop = np.minimum(start, stop)[..., None], np.maximum(start, stop)[..., None]
        angles = np.empty((len(short), 4, len(_ARC) + 2))
        angles[..., 0], angles[..., -1] = 0.0, np.pi / 2
        angles[..., 1:-1] = start + (stop - start) * _ARC
        angles[:, 1::2] = angles[:, 1::2, ::-1]

        across = (short[..., None] * _SIGNS[0, :, None] * np.cos(angles)).clip(low[0], high[0])
        along = (long[..., None] * _SIGNS[1, :, None] * np.sin(angles)).clip(low[1], high[1])
        shape = (len(short), 4 * angles.shape[2])
        across, along = across.reshape(shape), along.reshape(shape)
        return (
            self.minimum[0] + across * frame[0, 0] + along * frame[1, 0],
            self.minimum[1] + across * frame[0, 1] + along * frame[1, 1],
        )


@stage(lambda scene: (fit_inputs(scene), scene.pair))
def loss_slice(analysis: Analysis) -> Slice:
    """On two weights; on b and the one weight; or on the only parameter, if there is one."""
    count, free = analysis.scene.weight_count, analysis.problem.free_intercept
    parameters = weight_pair(analysis) if count >= 2 else (OFFSET,) * free + (0,) * count
    return slice_through(analysis.fit, parameters)


def slice_through(fit: Fit, parameters: tuple[int, ...]) -> Slice:
    problem = fit.problem
    chosen = [j for j in parameters if j != OFFSET]
    columns, gap = problem.r[:, chosen], problem.c - problem.r @ fit.weights
    if fit.projection is not None:
        gap = np.zeros_like(gap)
    place = fit.weights[chosen]
    if OFFSET in parameters:
        mean_row = math.sqrt(problem.n) * np.append(1.0, problem.column_means[chosen])
        columns = np.vstack([mean_row, np.column_stack([np.zeros(len(columns)), columns])])
        gap = np.append(mean_row[0] * (float(problem.offsets(fit.weights)) - fit.offset), gap)
        place = np.append(fit.offset, place)

    u, d, v = decompose(columns)
    if len(d) == 2 and not problem.full_rank and _parallel(columns):
        u, d, v = u[:, :1], d[:1], v[:, :1]
    if len(d) < len(parameters):
        place = v @ (place @ v)
    return Slice(fit, parameters, d, v, place + v @ (gap @ u / d))


def _parallel(columns: Matrix) -> bool:
    first, second = (columns / lengths(columns)).T
    return bool(np.linalg.norm(second - (first @ second) * first) < 1e-10)


def region_radius(l1_length: Vector | float, budget: float, alpha: float) -> Vector:
    """The root of (1 − α)ρ² + α·l1_length·ρ = budget, in the form that loses no digits."""
    linear = alpha * np.asarray(l1_length)
    root = linear + np.sqrt(linear**2 + 4 * (1 - alpha) * budget)
    return np.asarray(2 * budget / np.maximum(root, 1e-300))


def _share(distance: Vector, radius: Matrix) -> Matrix:
    return np.minimum(np.maximum(distance, 0.0), radius) / radius
