"""Following the lasso's solution from knot to knot as λ falls.

While the set of non-zero weights and their signs stay the same, the weights and the residual e
are straight lines in λ. The path bends at a knot: where a weight reaches zero and leaves, or where
a column's product with e reaches ±λ/2 and it enters.
"""

import math

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.progress import report
from explorer.model.solvers.active_set import ActiveSet

NEGLIGIBLE = 2e-14
"""A weight that moves the fit by less than this share of ‖c‖ is rounding error on a zero."""
TIE = 1e-11
"""Knots closer than this share of λ are one."""
_JUST_BELOW_ONE = 1 - 1e-15

_Change = tuple[float, int, int]
"""A column about to enter or leave: the odds at which it does, minus its index, its position."""


class Homotopy:
    """Follows the path in the active set's units, in which `level` stands for λ/2.

    Left alone, the weights and the products zⱼᵀe would run straight to their values in the
    least-squares fit of the active columns, and arrive at λ = 0. A place on that line is given by
    its odds, the part still to go over the part gone, which keeps its digits near either end.
    """

    def __init__(self, active: ActiveSet) -> None:
        self.active = active
        self.weights: list[float] = []
        self.end_weights: list[float] = []
        self.end_products, self.unexplained = active.least_squares_products()
        self.products = self.end_products.copy()
        """By column of r. The other lists are by position in the active set."""
        levels = [
            abs(product) / price
            for product, price, noise in zip(
                self.products, active.prices, active.noise, strict=True
            )
            if abs(product) > max(NEGLIGIBLE, noise * self.unexplained)
        ]
        self.level = max(levels, default=0.0)
        self.levels = [self.level]
        self.rows = [[0.0] * len(self.products)]
        self.pattern = 0
        """The active set and its signs, as two bits for each column."""
        self.visited = {self.pattern}

    def descend(self, down_to: float) -> None:
        active = self.active
        floor = down_to / 2 / active.target_scale
        most, reached = min(active.table.shape), 0
        while self.level > floor and self._pass_next_knot(floor):
            self.end_weights = active.solve(active.table[: active.size, -1]).tolist()
            self.end_products, self.unexplained = active.least_squares_products()
            reached = max(reached, active.size)
            report(reached / most)
        if self.level > floor:
            odds = floor / (self.level - floor)
            self._advance(floor, odds, self._weights_at(odds))

    def knots(self) -> tuple[Vector, Matrix]:
        """Each λ passed, and the weights there, in the units of r and c."""
        active = self.active
        weights = np.array(self.rows)
        weights[np.abs(weights) <= NEGLIGIBLE] = 0.0
        weights *= active.target_scale / active.scales
        return np.array(self.levels) * (2 * active.target_scale), weights

    def _pass_next_knot(self, floor: float) -> bool:
        """Let one column enter or leave. False if none does above `floor`."""
        # Tied changes are taken one at a time, lowest column first, which cannot cycle (Murty).
        for odds, _, position in sorted(self._exits() + self._entries(), reverse=True):
            level = self.level
            if odds < math.inf:
                # Near twins can trade a whole weight within the last digit of λ.
                level *= min(odds / (1 + odds), _JUST_BELOW_ONE)
            if level <= floor:
                break
            if position < self.active.size:
                self._leave(position, level, odds)
                return True
            if self._enter(position, level, odds):
                return True
        return False

    def _exits(self) -> list[_Change]:
        """Weights that would end with the wrong sign reach zero on the way."""
        exits = []
        for position, sign in enumerate(self.active.signs):
            excess = -sign * self.end_weights[position]
            if excess > NEGLIGIBLE:
                slack = sign * self.weights[position]
                tied = slack <= NEGLIGIBLE or slack <= TIE * min(excess, 1.0)
                odds = math.inf if tied else excess / slack
                exits.append((odds, -self.active.columns[position], position))
        return exits

    def _entries(self) -> list[_Change]:
        """Products that would not end at zero reach ±λ/2 on the way."""
        if self.unexplained <= NEGLIGIBLE:
            return []
        active, entries = self.active, []
        for position in range(active.size, len(active.columns)):
            column = active.columns[position]
            excess, product = self.end_products[position], self.products[column]
            if excess < 0:
                excess, product = -excess, -product
            if excess > active.noise[position] * self.unexplained:
                slack = self.level * active.prices[position] - product
                odds = math.inf if slack <= TIE * excess else excess / slack
                entries.append((odds, -column, position))
        return entries

    def _enter(self, position: int, level: float, odds: float) -> bool:
        """False if the column would improve the fit by no more than rounding error."""
        active, product = self.active, self.end_products[position]
        sign = math.copysign(1.0, product)
        pattern = self.pattern ^ self._bit(position, sign)
        # The true path never returns to a pattern. Refusing to keeps rounding from looping.
        if pattern in self.visited:
            return False
        weights, distance = self._weights_at(odds), active.distance(position)
        if not distance or abs(product) <= distance * (NEGLIGIBLE + active.error_of(weights)):
            return False
        self._advance(level, odds, weights)
        active.add(position, sign)
        weights.append(0.0)
        self.pattern = pattern
        self.visited.add(pattern)
        return True

    def _leave(self, position: int, level: float, odds: float) -> None:
        weights = self._weights_at(odds)
        weights[position] = 0.0
        self._advance(level, odds, weights)
        self.pattern ^= self._bit(position, self.active.signs[position])
        self.active.remove(position)
        del weights[position]

    def _bit(self, position: int, sign: float) -> int:
        return 1 << (2 * self.active.columns[position] + (sign > 0))

    def _weights_at(self, odds: float) -> list[float]:
        if odds == math.inf:
            return self.weights
        gone, left = 1 / (1 + odds), odds / (1 + odds)
        return [
            left * w + gone * end for w, end in zip(self.weights, self.end_weights, strict=True)
        ]

    def _advance(self, level: float, odds: float, weights: list[float]) -> None:
        columns, products = self.active.columns, self.products
        if level < self.level:
            gone, left = 1 / (1 + odds), odds / (1 + odds)
            for column, end in zip(columns, self.end_products, strict=True):
                products[column] = left * products[column] + gone * end
            self.levels.append(level)
            self.rows.append([0.0] * len(columns))
        self.level, self.weights = level, weights
        row = self.rows[-1]
        for column, weight in zip(columns, weights, strict=False):
            row[column] = weight
