"""The columns that carry weight under an L1 penalty, kept factorised as they come and go."""

import math
from operator import mul
from typing import Any

import numpy as np
from scipy.linalg.blas import dnrm2, drot, dswap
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
    a unit of its weight then costs `prices` in the L1 norm. BLAS and LAPACK are called directly,
    because at classroom sizes a wrapper would cost more than the arithmetic.
    """

    def __init__(self, r: Matrix, c: Vector, noise: Vector | None) -> None:
        rows, count = r.shape
        self.table = np.empty((rows, count + 1))
        self.table[:, :-1], self.table[:, -1] = r, c
        norms = column_norms(self.table)
        scales = np.ldexp(1.0, np.maximum(np.frexp(norms)[1], -1000))
        self.table /= scales
        self.scales, self.target_scale = scales[:-1], float(scales[-1])
        errors = ROUNDING * norms[:-1]
        if noise is not None:
            errors = np.maximum(errors, noise)
        self.noise: list[float] = (errors / self.scales).tolist()
        self.prices: list[float] = (1 / self.scales).tolist()
        self.columns = list(range(count))
        self.signs: list[float] = []
        self.size = 0
        self._by_position: tuple[list[Any], ...] = self.columns, self.prices, self.noise
        self._flat = self.table.reshape(-1)
        self._work = np.empty(count + 1)

    def solve(self, values: Vector, transposed: bool = False) -> Vector:
        """R⁻¹·values, or R⁻ᵀ·values."""
        if not self.size:
            return np.empty(0)
        solution: Vector = dtrtrs(self.table[: self.size].T, values, 1, not transposed)[0]
        return solution

    def least_squares_products(self) -> tuple[list[float], float]:
        """Each column's product with e, and ‖e‖, where e is what the active span leaves of c."""
        outside = self.table[self.size :]
        products = outside[:, -1].dot(outside).tolist()
        return products, math.sqrt(products.pop())

    def distance(self, position: int) -> float:
        """From an inactive column to the active span; 0.0 if rounding could account for it."""
        if self.size == len(self.table):
            return 0.0
        column = self.table[:, position]
        distance: float = dnrm2(column[self.size :])
        nearest = self.solve(column[: self.size]).tolist()
        return distance if distance > self.noise[position] + self.error_of(nearest) else 0.0

    def error_of(self, weights: list[float]) -> float:
        """The rounding error in a weighted sum of the active columns."""
        error: float = sum(map(mul, map(abs, weights), self.noise))
        return error

    def add(self, position: int, sign: float) -> None:
        """One Householder reflection extends the triangle."""
        size, (rows, width) = self.size, self.table.shape
        if position != size:
            dswap(self._flat, self._flat, rows, size, width, position, width)
            for values in self._by_position:
                values[size], values[position] = values[position], values[size]
        if size + 1 < rows:
            column = self.table[size:, size]
            mirror = column.copy()
            diagonal, _, tau = dlarfg(rows - size, mirror[0], mirror[1:], 1, 1)
            mirror[0] = 1.0
            dlarf(mirror, tau, self.table[size:].T, self._work, "R", 1, 1)
            column.fill(0.0)
            column[0] = diagonal
        self.signs.append(sign)
        self.size += 1

    def remove(self, position: int) -> None:
        """The columns behind it move up, and Givens rotations restore the triangle."""
        self.size -= 1
        size, flat, width = self.size, self._flat, self.table.shape[1]
        del self.signs[position]
        for values in self._by_position:
            values.insert(size, values.pop(position))
        top = self.table[: size + 1]
        top[:, position:size], top[:, size] = (
            top[:, position + 1 : size + 1],
            top[:, position].copy(),
        )
        for row in range(position, size):
            upper = row * width + row
            lower = upper + width
            radius = math.hypot(flat[upper], flat[lower])
            cos, sin = flat[upper] / radius, flat[lower] / radius
            drot(flat, flat, cos, sin, width - row, upper, 1, lower, 1, 1, 1)
            flat[lower] = 0.0
