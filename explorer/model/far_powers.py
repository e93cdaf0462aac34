"""Powers of an x that is far from zero, which differ only beyond float64's digits.

The data is factorised in powers of u, where rounding does no harm. Restating that factor in
powers of x is what would lose the answer, so it is done in decimals of ample length.
"""

import math
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext
from functools import cached_property

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.design import Design
from explorer.model.solvers.least_squares import Svd, System, jacobi
from explorer.model.solvers.precise import SPARE_DIGITS, Decimals, decimals, floats, pivoted_qr

_FACTOR_DIGITS = 40
"""What squaring the condition of φ can cost."""


class FarPowers(System):
    """`r` is `precise_r`, rounded. `frame` has the same rows, for the columns [1, φ]."""

    def __init__(
        self, design: Design, frame: Matrix, means: Vector, sites: frozenset[float], system: System
    ) -> None:
        expansion = design.expansion
        size = math.log10(abs(expansion.middle) + expansion.half)
        lost = expansion.digits_lost + abs(size)
        self.digits = 2 * SPARE_DIGITS + _FACTOR_DIGITS + round(2 * expansion.count * lost)
        with self.precision():
            self._in_phi = _powers_in_phi(design, frozenset())
            at_sites = _powers_in_phi(design, sites) if sites else self._in_phi
            self.precise_r = decimals(frame) @ at_sites
            self._means = decimals(np.append(1.0, means)) @ at_sites
        self.precise_c = decimals(system.c)
        r = floats(self.precise_r)
        super().__init__(r, system.c, system.noise, system.rest, system.offset_df)

    def precision(self, extra: int = 0) -> AbstractContextManager[Context]:
        return localcontext(Context(prec=self.digits + extra))

    @cached_property
    def svd(self) -> Svd:
        with self.precision():
            q, rows = pivoted_qr(self.precise_r)
        v, d, turned = jacobi(rows.T)
        u = q @ turned[:, d > 0]
        return Svd(d[d > 0], v[:, d > 0], self.c @ u, u)

    @cached_property
    def products(self) -> Decimals:
        """rᵀ[r c]. With dependent columns it is exact, so that rounding adds no rank."""
        with self.precision(0 if self.independent else 3 * self.digits):
            return np.asarray(self.precise_r.T @ np.column_stack([self.precise_r, self.precise_c]))

    def effects(self, weights: Decimals) -> tuple[Vector, Vector, float]:
        """c − r·w, the multipliers of φ, and the mean of Zw. Each cancels heavily."""
        with self.precision():
            gap = self.precise_c - self.precise_r @ weights
            return floats(gap), floats(self._in_phi[1:] @ weights), float(self._means @ weights)


def _powers_in_phi(design: Design, sites: frozenset[float]) -> Decimals:
    """Each column of Z as a mixture of [1, φ].

    Given all the `sites`, it is the mixture of lowest degree that is right at them. Columns that
    are dependent on paper are then dependent here too.
    """
    expansion = design.expansion
    middle, half = Decimal(expansion.middle), Decimal(expansion.half)
    nodes = decimals([1.0])
    for site in sites:
        nodes = np.convolve(nodes, np.array([(middle - Decimal(site)) / half, 1]))
    # With no constant, every column has the factor x/anchor; unshifted, that factor is u itself.
    first = int(design.intercept == "none")
    table = decimals(np.zeros((expansion.count + 1,) * 2))
    power = decimals([(expansion.anchor or expansion.half) if first else 1.0])
    for k in range(first, len(table)):
        if sites and len(power) == len(nodes):
            power = (power - power[-1] * nodes)[:-1]
        table[first : first + len(power), k] = power
        power = np.convolve(power, np.array([middle, half]))
    table[:, 1:] /= decimals(design.scales)
    return table if design.intercept == "penalized" else table[:, 1:]
