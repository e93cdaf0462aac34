"""The objective as descent meets it."""

import math
from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.problem import Problem
from explorer.model.scene import Penalty
from explorer.model.solvers.least_squares import Svd, decompose

_RUNAWAY = 1e6
_LARGEST = 1e300


@dataclass(frozen=True, eq=False)
class Bowl:
    """J(θ) = ‖target − rows·θ‖² + rest + l2·‖θ‖² + l1·‖w‖₁, where θ is w, then b if that moves."""

    rows: Matrix
    target: Vector
    svd: Svd
    rest: float
    l2: float
    l1: float
    moves_offset: bool

    @property
    def steepness(self) -> float:
        """The root of half the greatest curvature. Steps are stable below η = 1/steepness²."""
        return math.hypot(self.svd.d.max(initial=0.0), math.sqrt(self.l2)) or 1.0

    @property
    def penalised(self) -> Mask:
        count = self.rows.shape[1]
        return np.asarray(np.arange(count) < count - self.moves_offset)

    def step_size(self, rate: float) -> float:
        return rate / self.steepness / self.steepness

    def bound(self, start: Vector) -> float:
        """A parameter past this has run away, though its square is still far from overflow."""
        size = math.hypot(*start) + math.hypot(*self.target) / self.steepness
        return min(_RUNAWAY * (size or 1.0), 1e145 / self.steepness, _LARGEST)

    def gradient(self, place: Vector) -> Vector:
        """−2Zᵀe + 2·l2·w. The L1 part has no gradient at zero, so it is left out."""
        with np.errstate(over="ignore"):
            half = self.l2 * place - (self.target - self.rows @ place) @ self.rows
        return np.asarray(2 * half.clip(-_LARGEST, _LARGEST))

    def objectives(self, places: Matrix) -> Vector:
        with np.errstate(over="ignore"):
            gaps, sizes = self.target - places @ self.rows.T, np.abs(places)
            penalties = sizes * (self.l1 * self.penalised + self.l2 * sizes)
            total = (gaps * gaps).sum(axis=1) + self.rest + penalties.sum(axis=1)
        return np.asarray(np.minimum(total, _LARGEST))


def bowl_of(problem: Problem, penalty: Penalty) -> Bowl:
    """b descends only where it is an axis of the contours. Elsewhere it is kept at its best.

    So the trail lies on the contours that are drawn, and the norm that descent from zero keeps
    least is that of w alone, as it is for the solver.
    """
    l1, l2 = penalty.strength * penalty.alpha, penalty.strength * (1 - penalty.alpha)
    count = problem.r.shape[1]
    if not (problem.free_intercept and count < 2 and problem.full_rank):
        return Bowl(problem.r, problem.c, problem.svd, problem.rest, l2, l1, moves_offset=False)
    # b is not penalised, so ridge comes in as a row for w alone.
    root_n = math.sqrt(problem.n)
    of_weights = np.vstack([problem.r, math.sqrt(l2) * np.eye(count)])
    rows = np.vstack(
        [root_n * np.append(problem.column_means, 1.0), np.pad(of_weights, ((0, 0), (0, 1)))]
    )
    target = np.concatenate([[root_n * problem.y_mean], problem.c, np.zeros(count)])
    u, d, v = decompose(rows)
    return Bowl(rows, target, Svd(d, v, target @ u, u), problem.rest, 0.0, l1, moves_offset=True)
