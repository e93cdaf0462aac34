"""The columns that carry weight under an L1 penalty, kept factorised as they come and go."""

import math

import numpy as np
from scipy.linalg.blas import ddot, dnrm2, drot, dswap
from scipy.linalg.lapack import dlarf, dlarfg, dtrtrs

from explorer.model.arrays import Matrix, Vector

ROUNDING = 4 * float(np.finfo(np.float64).eps)
"""The relative error of a column that carries no more than its own rounding."""


def column_norms(r: Matrix) -> Vector:
    """Computed without squaring, which could overflow."""
    norms: Vector = np.hypot.reduce(r, axis=0, initial=0.0)
    return norms


class ActiveSet:
    """Qᵀ[r c], with the active columns moved to the front, where they form a triangle R.

    Columns are addressed by their current position; `columns` gives the index in r of each.
    Each is divided by a power of two near its norm, so nothing is rounded and nothing overflows;
    a unit of its weight then costs `prices` in the L1 norm. `signs` is 0 for an inactive column,
    and `values` is the caller's. Each of these ends with a spare entry, under c. BLAS and LAPACK
    are called directly, because at classroom sizes a wrapper would cost more than the arithmetic.
    """

    def __init__(self, r: Matrix, c: Vector, noise: Vector | None) -> None:
        rows, count = r.shape
        # What is known of each column lies under it, so that one swap moves it all.
        self._whole = np.zeros((rows + 5, count + 1))
        self.table, self.facts = self._whole[:rows], self._whole[rows:]
        self.columns, self.prices, self.noise, self.signs, self.values = self.facts
        self.table[:, :-1], self.table[:, -1] = r, c
        norms = column_norms(self.table)
        scales = np.ldexp(1.0, np.maximum(np.frexp(norms)[1], -1000))
        self.table /= scales
        self.scales, self.target_scale = scales[:-1], float(scales[-1])
        errors = ROUNDING * norms[:-1]
        if noise is not None:
            errors = np.maximum(errors, noise)
        self.noise[:-1] = errors / self.scales
        self.prices[:] = 1 / scales
        self.columns[:] = np.arange(count + 1)
        self.size = 0
        self._flat = self._whole.reshape(-1)
        self._target = self.table[:, -1]
        self._work = np.empty(count + 1)

    def solve(self, values: Vector, transposed: bool = False) -> Vector:
        """R⁻¹·values, or R⁻ᵀ·values."""
        if not self.size:
            return np.empty(0)
        solution: Vector = dtrtrs(self.table[: self.size].T, values, 1, not transposed)[0]
        return solution

    def least_squares(self) -> tuple[Vector, float]:
        """The active columns' fit to c: their weights, the others' products with e, and ‖e‖."""
        size, table, target = self.size, self.table, self._target
        values = target[size:].dot(table[size:])
        unexplained = math.sqrt(values.item(-1))
        values[-1] = 0.0
        if size:
            values[:size] = dtrtrs(table[:size].T, target[:size], 1, 1)[0]
        return values, unexplained

    def distance(self, position: int) -> float:
        """From an inactive column to the active span; 0.0 if rounding could account for it."""
        size, (rows, width) = self.size, self.table.shape
        if size == rows:
            return 0.0
        distance: float = dnrm2(self._flat, rows - size, size * width + position, width)
        nearest = self.solve(self.table[:size, position])
        return distance if distance > self.noise.item(position) + self.error_of(nearest) else 0.0

    def error_of(self, weights: Vector) -> float:
        """The rounding error in a sum of the active columns, which the first `weights` multiply."""
        error: float = ddot(abs(weights), self.noise, self.size) if self.size else 0.0
        return error

    def add(self, position: int, sign: float) -> None:
        """One Householder reflection extends the triangle."""
        size, (rows, width) = self.size, self.table.shape
        if position != size:
            dswap(self._flat, self._flat, len(self._whole), size, width, position, width)
        if size + 1 < rows:
            below = self.table[size:]
            column = below[:, size]
            mirror = column.copy()
            diagonal, _, tau = dlarfg(rows - size, mirror.item(0), mirror[1:], 1, 1)
            mirror[0] = 1.0
            dlarf(mirror, tau, below.T, self._work, "R", 1, 1)
            column.fill(0.0)
            column[0] = diagonal
        self.signs[size] = sign
        self.size += 1

    def remove(self, position: int) -> None:
        """The columns behind it move up, and Givens rotations restore the triangle."""
        self.size -= 1
        size, flat, width = self.size, self._flat, self.table.shape[1]
        self.signs[position] = 0.0
        whole, leaving = self._whole, self._whole[:, position].copy()
        whole[:, position:size] = whole[:, position + 1 : size + 1]
        whole[:, size] = leaving
        for row in range(position, size):
            upper = row * width + row
            lower = upper + width
            above, below = flat.item(upper), flat.item(lower)
            radius = math.hypot(above, below)
            cos, sin = above / radius, below / radius
            drot(flat, flat, cos, sin, width - row, upper, 1, lower, 1, 1, 1)
            flat[lower] = 0.0
