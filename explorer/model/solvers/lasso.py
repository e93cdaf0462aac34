"""The lasso, ‖c − r·w‖² + λ‖w‖₁, solved exactly for every λ at once.

While the set of non-zero weights and their signs stay the same, the weights and the residual e
are straight lines in λ. The path bends at a knot: where a weight reaches zero and leaves, or where
a column's product with e reaches ±λ/2 and it enters.
"""

import math
from dataclasses import dataclass

import numpy as np

from explorer.model.solvers.active_set import ActiveSet
from explorer.model.arrays import Matrix, Vector
from explorer.model.progress import report

NEGLIGIBLE = 2e-14
"""A weight that moves the fit by less than this share of ‖c‖ is rounding error on a zero."""
_TIE = 1e-11
"""Knots closer than this share of λ are one."""
_JUST_BELOW = 1 - 1e-15

_Change = tuple[float, int, int]
"""A column about to enter or leave: the odds at which it does, minus its index, its position."""


@dataclass(frozen=True, eq=False)
class LassoPath:
    lambdas: Vector
    """The knots, strictly descending from λmax, and then the λ at which the path stops."""
    weights: Matrix
    """A row for each of `lambdas`."""
    entry_order: tuple[int, ...]
    """Columns in the order in which they first carry weight."""

    def at(self, lam: float) -> Vector:
        weights: Vector = self.sample(np.array([lam]))[0]
        return weights

    def sample(self, lams: Vector) -> Matrix:
        """The weights at each λ, a row for each. Beyond either end they stay as they are there."""
        knots, weights = self.lambdas[::-1], self.weights[::-1]
        if len(knots) == 1:
            return np.repeat(weights, len(lams), axis=0)
        lams = np.minimum(np.maximum(lams, knots[0]), knots[-1])
        below = knots[1:-1].searchsorted(lams)
        above = below + 1
        low, high = knots[below], knots[above]
        rise, fall = (lams - low) / (high - low), (high - lams) / (high - low)
        return rise[:, None] * weights[above] + fall[:, None] * weights[below]


def lasso_path(
    r: Matrix, c: Vector, down_to: float = 0.0, noise: Vector | None = None
) -> LassoPath:
    """Minimise ‖c − r·w‖² + λ‖w‖₁ for every λ from λmax down to `down_to`.

    `noise` is each column's absolute rounding error. A column that lies that near the span of the
    active ones never enters.
    """
    homotopy = _Homotopy(ActiveSet(r, c, noise))
    homotopy.descend(down_to)
    return homotopy.path()


class _Homotopy:
    """Follows the path in the active set's units, in which `level` stands for λ/2.

    Left alone, the weights would run straight to `ends`, the least-squares fit of the active
    columns, and arrive at λ = 0. A place on that line is given by its odds, the part still to go
    over the part gone, which keeps its digits however near either end it is.
    """

    def __init__(self, active: ActiveSet) -> None:
        self.active = active
        *products, total = active.correlations()[0]
        levels = [
            abs(product) / price
            for product, price, noise in zip(products, active.prices, active.noise, strict=True)
            if abs(product) > max(NEGLIGIBLE, noise * math.sqrt(total))
        ]
        self.level = max(levels, default=0.0)
        self.weights: list[float] = []
        self.ends: list[float] = []
        self.levels = [self.level]
        self.rows = [[0.0] * len(products)]
        self.pattern = 0
        """The active set and its signs, as two bits for each column."""
        self.visited = {self.pattern}

    def descend(self, down_to: float) -> None:
        active = self.active
        floor = down_to / 2 / active.target_scale
        most, reached = min(active.table.shape), 0
        while self.level > floor and self._pass_next_knot(floor):
            reached = max(reached, active.size)
            report(reached / most)
        if self.level > floor:
            self._arrive(floor, self._weights_at(floor / (self.level - floor)))

    def path(self) -> LassoPath:
        active = self.active
        weights = np.array(self.rows)
        weights[np.abs(weights) <= NEGLIGIBLE] = 0.0
        columns = np.nonzero(weights)[1].tolist()
        weights *= active.target_scale / active.scales
        lambdas = np.array(self.levels) * (2 * active.target_scale)
        return LassoPath(lambdas, weights, tuple(dict.fromkeys(columns)))

    def _pass_next_knot(self, floor: float) -> bool:
        """Let one column enter or leave. False if none does above `floor`."""
        active = self.active
        self.ends = active.solve(active.table[: active.size, -1]).tolist()
        bases, slopes = active.correlations()
        # Tied changes are taken one at a time, lowest column first, which cannot cycle (Murty).
        for odds, _, position in sorted(self._exits() + self._entries(bases, slopes), reverse=True):
            # Near twins trade a whole weight in less than the last digit of λ, hence the cap.
            level = (
                self.level if odds == math.inf else self.level * min(odds / (1 + odds), _JUST_BELOW)
            )
            if level <= floor:
                break
            if position < active.size:
                self._leave(position, level, odds)
                return True
            if self._enter(position, level, odds, bases[position]):
                return True
        return False

    def _exits(self) -> list[_Change]:
        """Weights that would end with the wrong sign reach zero on the way."""
        exits = []
        for position, sign in enumerate(self.active.signs):
            excess = -sign * self.ends[position]
            if excess > NEGLIGIBLE:
                slack = sign * self.weights[position]
                tied = slack <= NEGLIGIBLE or slack <= _TIE * min(excess, 1.0)
                odds = math.inf if tied else excess / slack
                exits.append((odds, -self.active.columns[position], position))
        return exits

    def _entries(self, bases: list[float], slopes: list[float]) -> list[_Change]:
        """Columns that would end with some product with the residual reach ±λ/2 on the way."""
        active, level = self.active, self.level
        columns, prices, noise = active.columns, active.prices, active.noise
        unexplained = math.sqrt(bases[-1])
        if unexplained <= NEGLIGIBLE:
            return []
        entries = []
        for position in range(active.size, len(columns)):
            excess, slope = bases[position], slopes[position]
            if excess < 0:
                excess, slope = -excess, -slope
            if excess > noise[position] * unexplained:
                slack = level * (prices[position] - slope) - excess
                odds = math.inf if slack <= _TIE * excess else excess / slack
                entries.append((odds, -columns[position], position))
        return entries

    def _enter(self, position: int, level: float, odds: float, base: float) -> bool:
        """False if the column would improve the fit by no more than rounding error."""
        active = self.active
        sign = math.copysign(1.0, base)
        pattern = self.pattern ^ self._bit(position, sign)
        # The true path never returns to a pattern. Refusing to keeps rounding from looping.
        if pattern in self.visited:
            return False
        weights = self._weights_at(odds)
        distance = active.distance(position)
        if not distance or abs(base) <= distance * (NEGLIGIBLE + active.error_of(weights)):
            return False
        self._arrive(level, weights)
        active.add(position, sign)
        weights.append(0.0)
        self.pattern = pattern
        self.visited.add(pattern)
        return True

    def _leave(self, position: int, level: float, odds: float) -> None:
        weights = self._weights_at(odds)
        weights[position] = 0.0
        self._arrive(level, weights)
        self.pattern ^= self._bit(position, self.active.signs[position])
        self.active.remove(position)
        del weights[position]

    def _bit(self, position: int, sign: float) -> int:
        return 1 << (2 * self.active.columns[position] + (sign > 0))

    def _weights_at(self, odds: float) -> list[float]:
        if odds == math.inf:
            return self.weights
        gone, left = 1 / (1 + odds), odds / (1 + odds)
        return [left * w + gone * end for w, end in zip(self.weights, self.ends, strict=True)]

    def _arrive(self, level: float, weights: list[float]) -> None:
        if level < self.level:
            self.levels.append(level)
            self.rows.append([0.0] * len(self.active.columns))
        self.level, self.weights = level, weights
        row = self.rows[-1]
        for column, weight in zip(self.active.columns, weights, strict=False):
            row[column] = weight


def lasso_is_unique(
    r: Matrix, c: Vector, weights: Vector, lam: float, noise: Vector | None = None
) -> bool:
    """Whether `weights` is the only minimiser at λ.

    All minimisers share one fit, so another exists only if weight can move among the columns whose
    product with the residual is ±λ/2, keeping that fit and giving each weight its product's sign.
    """
    active = ActiveSet(r, c, noise)
    for column in np.flatnonzero(weights).tolist() if lam else range(len(weights)):
        position = active.columns.index(column)
        if not active.distance(position):
            return False
        active.add(position, math.copysign(1.0, weights[column]))
    level = lam / 2 / active.target_scale
    bases, slopes = active.correlations()
    tied = []
    for position in range(active.size, len(weights)):
        product = bases[position] + level * slopes[position]
        if abs(product) >= level * active.prices[position] * (1 - _TIE):
            distance = active.distance(position)
            if not distance:
                return False
            tied.append(active.table[active.size :, position] / math.copysign(distance, product))
    return len(tied) < 2 or not _can_cancel(np.column_stack(tied))


def _can_cancel(directions: Matrix) -> bool:
    """Whether a mixture of the columns, with shares that are not negative and sum to 1, is zero.

    Shares that sum to 1 have an L1 norm of 1 only if none is negative, and the end of a lasso path
    is the solution of least L1 norm.
    """
    system = np.vstack([directions, np.ones(directions.shape[1])])
    target = np.append(np.zeros(len(directions)), 1.0)
    shares = lasso_path(system, target).weights[-1]
    return bool(np.abs(system @ shares - target).max() < 1e-12 and shares.min() > -1e-12)
