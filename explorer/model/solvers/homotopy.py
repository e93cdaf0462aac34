"""Following the lasso's solution from knot to knot as λ falls.

While the set of non-zero weights and their signs stay the same, the weights and the residual e
are straight lines in λ. The path bends at a knot: where a weight reaches zero and leaves, or where
a column's product with e reaches ±λ/2 and it enters.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from scipy.linalg.blas import daxpy, dscal

from explorer.model.arrays import Matrix, Vector
from explorer.model.progress import report
from explorer.model.solvers.active_set import ActiveSet

NEGLIGIBLE = 2e-14
"""A weight that moves the fit by less than this share of ‖c‖ is rounding error on a zero."""
TIE = 1e-11
"""Knots closer than this share of λ are one."""
_JUST_BELOW_ONE = 1 - 1e-15
_MANY = 40
"""Columns from which whole-array arithmetic is quicker than a loop."""

_Change = tuple[float, float, int]
"""A column about to enter or leave: the odds at which it does, minus its index, its position."""


class Homotopy:
    """Follows the path in the active set's units, in which `level` stands for λ/2.

    Left alone, the weights and the products zⱼᵀe would run straight to their values in the
    least-squares fit of the active columns, and arrive at λ = 0. A place on that line is given by
    its odds, the part still to go over the part gone, which keeps its digits near either end.
    """

    def __init__(self, active: ActiveSet) -> None:
        self.active = active
        self.now = active.values
        """By position: the weight of an active column, and the product of any other."""
        self.end, self.unexplained = active.least_squares()
        self.now[:] = self.end
        sizes = np.abs(self.end)
        clear = sizes > np.maximum(active.noise * self.unexplained, NEGLIGIBLE)
        self.level = float((sizes / active.prices).max(where=clear, initial=0.0))
        self.levels = [self.level]
        self.rows = [(self.now[:0], self.now[:0])]
        """At each level, the active columns and their weights."""
        self.pattern = 0
        """The active set and its signs, as two bits for each column."""
        self.visited = {self.pattern}

    def descend(self, down_to: float) -> None:
        active = self.active
        floor = down_to / 2 / active.target_scale
        most, reached = min(active.table.shape), 0
        while self.level > floor and self._pass_next_knot(floor):
            size = active.size
            self.end, self.unexplained = active.least_squares()
            if size > reached:
                reached = size
            report(reached / most)
        if self.level > floor:
            self._advance(floor, self._values_at(floor / (self.level - floor)))

    def knots(self) -> tuple[Vector, Matrix]:
        """Each λ passed, and the weights there, in the units of r and c."""
        active = self.active
        columns, values = zip(*self.rows, strict=True)
        weights = np.zeros((len(columns), len(active.scales)))
        rows = np.arange(len(columns)).repeat(list(map(len, columns)))
        weights[rows, np.concatenate(columns).astype(np.intp)] = np.concatenate(values)
        weights[np.abs(weights) <= NEGLIGIBLE] = 0.0
        weights *= active.target_scale / active.scales
        return np.array(self.levels) * (2 * active.target_scale), weights

    def _pass_next_knot(self, floor: float) -> bool:
        """Let one column enter or leave. False if none does above `floor`."""
        for odds, _, position in self._changes():
            level = self.level
            if odds < math.inf:
                # Near twins can trade a whole weight within the last digit of λ.
                left = odds / (1 + odds)
                level *= left if left < _JUST_BELOW_ONE else _JUST_BELOW_ONE
            if level <= floor:
                break
            if position < self.active.size:
                self._leave(position, level, odds)
                return True
            if self._enter(position, level, odds):
                return True
        return False

    def _changes(self) -> Iterable[_Change]:
        """Soonest first. Ties are taken lowest column first, which cannot cycle (Murty)."""
        if len(self.end) > _MANY:
            return self._screened()
        return self._judged(range(len(self.end)), self.end, self.active.facts)

    def _screened(self) -> Iterator[_Change]:
        """Among many columns, one is nearly always clearly next, and the rest need no judging."""
        active, size = self.active, self.active.size
        sides = np.sign(self.end)
        sides[:size] = -active.signs[:size]
        slacks = self.level * active.prices
        slacks[:size] = 0.0
        slacks -= sides * self.now
        slacks[:size][slacks[:size] <= NEGLIGIBLE] = 0.0
        odds = sides * self.end / np.maximum(slacks, 1e-280)
        soonest = odds >= min(odds.max(), 0.5 / TIE)
        for group in (soonest, ~soonest):
            at = group.nonzero()[0]
            yield from self._judged(at.tolist(), self.end[at], active.facts.take(at, axis=1))

    def _judged(self, positions: Iterable[int], ends: Vector, facts: Matrix) -> list[_Change]:
        """Weights that would end with the wrong sign reach zero on the way.

        Products that would not end at zero reach ±λ/2.
        """
        changes, level = [], self.level
        unexplained = self.unexplained if self.unexplained > NEGLIGIBLE else math.inf
        rows = zip(positions, ends.tolist(), *facts.tolist(), strict=False)
        for position, end, column, price, noise, sign, now in rows:
            if sign:
                excess = -sign * end
                if excess > NEGLIGIBLE:
                    slack = sign * now
                    tied = slack <= NEGLIGIBLE or (slack <= TIE and slack <= TIE * excess)
                    changes.append((math.inf if tied else excess / slack, -column, position))
            elif (excess := abs(end)) > noise * unexplained:
                slack = level * price - (now if end > 0 else -now)
                odds = math.inf if slack <= TIE * excess else excess / slack
                changes.append((odds, -column, position))
        changes.sort(reverse=True)
        return changes

    def _enter(self, position: int, level: float, odds: float) -> bool:
        """False if the column would improve the fit by no more than rounding error."""
        active, product = self.active, self.end.item(position)
        sign = math.copysign(1.0, product)
        pattern = self.pattern ^ self._bit(position, sign)
        # The true path never returns to a pattern. Refusing to keeps rounding from looping.
        if pattern in self.visited:
            return False
        values, distance = self._values_at(odds), active.distance(position)
        if not distance or abs(product) <= distance * (NEGLIGIBLE + active.error_of(values)):
            return False
        self._advance(level, values)
        self.now[position] = 0.0
        active.add(position, sign)
        self.pattern = pattern
        self.visited.add(pattern)
        return True

    def _leave(self, position: int, level: float, odds: float) -> None:
        active, values = self.active, self._values_at(odds)
        values[position] = 0.0
        self._advance(level, values)
        sign = active.signs.item(position)
        self.now[position] = sign * level * active.prices.item(position)
        self.pattern ^= self._bit(position, sign)
        active.remove(position)

    def _bit(self, position: int, sign: float) -> int:
        return 1 << (2 * int(self.active.columns.item(position)) + (sign > 0))

    def _values_at(self, odds: float) -> Vector:
        values: Vector = self.now.copy()
        if odds < math.inf:
            daxpy(self.end, dscal(odds / (1 + odds), values), len(values), 1 / (1 + odds))
        return values

    def _advance(self, level: float, values: Vector) -> None:
        size = self.active.size
        if level < self.level:
            self.levels.append(level)
        else:
            self.rows.pop()
        self.rows.append((self.active.columns[:size].copy(), values[:size]))
        self.level, self.now[:] = level, values
