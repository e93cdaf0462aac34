"""Each penalty's path on powers of an x far from zero, found in decimals and then rounded."""

from abc import abstractmethod
from bisect import bisect_left
from decimal import Decimal
from functools import cached_property

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.far_powers import FarPowers
from explorer.model.path import Path
from explorer.model.penalties.elastic_net import ElasticNetPath
from explorer.model.penalties.lasso import KnottedPath
from explorer.model.penalties.ridge import RidgePath
from explorer.model.progress import part
from explorer.model.solvers.lasso import LassoPath
from explorer.model.solvers.precise import (
    SPARE_DIGITS,
    Decimals,
    Tableau,
    decimals,
    floats,
    lasso_knots,
    search_signs,
    solve_shifted,
)

_REMEMBERED = 400
"""Solutions of the elastic net: enough for every grid of λ that the panels ask for."""


class FarPath(Path):
    system: FarPowers

    @abstractmethod
    def precise_at(self, lam: float) -> Decimals:
        """The weights before they are rounded."""


def far_path(system: FarPowers, alpha: float) -> FarPath:
    if 0 < alpha < 1:
        return _ElasticNet(system, alpha)
    return _Lasso(system, alpha) if alpha else _Ridge(system, alpha)


class _Ridge(FarPath, RidgePath):
    def precise_at(self, lam: float) -> Decimals:
        """rᵀ(rrᵀ + λI)⁻¹c, which at λ = 0 is the solution of least norm."""
        system = self.system
        with system.precision():
            dual = solve_shifted(self._kernel, Decimal(lam), system.precise_c)
            return np.asarray(dual @ system.precise_r)

    @cached_property
    def _kernel(self) -> Decimals:
        return np.asarray(self.system.precise_r @ self.system.precise_r.T)


class _Lasso(FarPath, KnottedPath):
    def _trace(self) -> LassoPath:
        system = self.system
        with system.precision():
            knots = list(lasso_knots(Tableau(system.products, Decimal(0)), len(system.r)))
            self._rising = [(2 * level, weights) for level, weights in reversed(knots)]
        # Knots that round to one λ are one, and the last of them stands.
        rounded = {float(lam): floats(weights) for lam, weights in reversed(self._rising)}
        return LassoPath(np.array(list(rounded)), np.array(list(rounded.values())))

    def precise_at(self, lam: float) -> Decimals:
        knots = self._rising
        if not lam or lam >= float(knots[-1][0]):
            return knots[-1 if lam else 0][1]
        with self.system.precision():
            above = bisect_left(knots, Decimal(lam), key=lambda knot: knot[0])
            (low, start), (high, end) = knots[above - 1 : above + 1]
            return np.asarray(start + (Decimal(lam) - low) / (high - low) * (end - start))

    def is_unique(self, lam: float, weights: Vector) -> bool:
        """Only a column without weight that is tied with the others could take some of theirs."""
        system = self.system
        if system.independent or not lam:
            return system.independent
        precise = self.precise_at(lam)
        with system.precision():
            products = (system.precise_c - system.precise_r @ precise) @ system.precise_r
            misses = abs(2 * abs(products[precise == 0]) / Decimal(lam) - 1)
        return not weights.any() or bool((floats(misses) > 10.0**-SPARE_DIGITS).all())


class _ElasticNet(FarPath, ElasticNetPath):
    def __init__(self, system: FarPowers, alpha: float) -> None:
        super().__init__(system, alpha)
        self._solved: dict[float, tuple[Decimals, float]] = {}

    def precise_at(self, lam: float) -> Decimals:
        return self._solution(lam)[0]

    def sample(self, lams: Vector) -> Matrix:
        rows = np.empty((len(lams), self.system.r.shape[1]))
        for index, lam in enumerate(lams):
            with part(index, len(lams)):
                rows[index] = floats(self.precise_at(float(lam)))
        return rows

    def degrees_of_freedom(self, lams: Vector, weights: Matrix) -> Vector:
        return np.array([self._solution(float(lam))[1] + self.system.offset_df for lam in lams])

    def _solution(self, lam: float) -> tuple[Decimals, float]:
        """The weights and their degrees of freedom. The search starts from the nearest λ solved."""
        system, solved = self.system, self._solved.copy()
        if lam in solved:
            return solved[lam]
        if not lam:
            return _Ridge(system, 0.0).precise_at(0.0), len(system.r)
        start = decimals(np.zeros(system.r.shape[1]))
        if solved:
            start = solved[min(solved, key=lambda other: max(other / lam, lam / other))][0]
        ridge = Decimal(lam) * Decimal(1 - self.alpha)
        # Only the ridge keeps dependent columns apart, so it must not be rounded away.
        dwarfed = max(system.products.diagonal()).adjusted() - ridge.adjusted()
        with system.precision(0 if system.independent else max(dwarfed, 0)):
            tableau = Tableau(system.products, ridge)
            weights = search_signs(tableau, Decimal(lam) * Decimal(self.alpha) / 2, start)
            freedom = float(sum(1 + ridge * tableau.table[j, j] for j in tableau.signs))
        self._solved = {**(solved if len(solved) < _REMEMBERED else {}), lam: (weights, freedom)}
        return weights, freedom
