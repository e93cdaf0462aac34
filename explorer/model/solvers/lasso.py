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
    """Follows the path in the active set's units, in which `level` stands for λ/2."""

    def __init__(self, active: ActiveSet) -> None:
        self.active = active
        self.level = math.inf
        self.levels: list[float] = []
        self.rows: list[list[float]] = []
        self.pattern = 0
        """The active set and its signs, as two bits for each column."""
        self.visited = {self.pattern}

    def descend(self, down_to: float) -> None:
        active = self.active
        floor = down_to / 2 / active.target_scale
        most = min(active.table.shape)
        reached = 0
        while self._pass_next_knot(floor):
            reached = max(reached, active.size)
            report(reached / most)
        self.level = min(floor, self.level)
        if not self.levels:
            self._record(0.0, np.empty(0))
        elif floor < self.levels[-1]:
            self._record(floor, self._weights_at(floor, active.lean()))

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
        lean = active.lean()
        bases, slopes = active.correlations(lean)
        for level, _, position in self._events(lean, bases, slopes):
            if level <= floor and self.levels:
                return False
            entering = position >= active.size
            sign = math.copysign(1.0, bases[position]) if entering else active.signs[position]
            pattern = self.pattern ^ (1 << (2 * active.columns[position] + (sign > 0)))
            # The true path never returns to a pattern, so only rounding can ask for that.
            if pattern in self.visited:
                continue
            if not entering:
                self._leave(position, level)
            elif not self._enter(position, sign, level, lean, abs(bases[position])):
                continue
            self.pattern = pattern
            self.visited.add(pattern)
            return True
        return False

    def _events(
        self, lean: Vector, bases: list[float], slopes: list[float]
    ) -> list[tuple[float, int, int]]:
        """The level, negated column and position of each change ahead, soonest first.

        Whatever breaks the optimality conditions at the end of this straight piece, λ = 0, starts
        to break them somewhere on the way. Tied changes are taken one at a time, lowest column
        first, which cannot cycle (Murty's rule).
        """
        active, now = self.active, self.level
        size, columns, prices, noise = active.size, active.columns, active.prices, active.noise
        tied = now * (1 - _TIE)
        events = []
        ends = active.solve(active.table[:size, -1]).tolist()
        rates = active.solve(lean).tolist()
        for position, sign in enumerate(active.signs):
            excess = -sign * ends[position]
            if excess > NEGLIGIBLE:
                rate = -sign * rates[position]
                events.append(
                    (excess / rate if excess < tied * rate else now, -columns[position], position)
                )
        unexplained = math.sqrt(bases[-1])
        if unexplained > NEGLIGIBLE:
            for position in range(size, len(columns)):
                base = bases[position]
                excess = abs(base)
                if excess > noise[position] * unexplained:
                    rate = prices[position] - (slopes[position] if base > 0 else -slopes[position])
                    events.append(
                        (
                            excess / rate if excess < tied * rate else now,
                            -columns[position],
                            position,
                        )
                    )
        events.sort(reverse=True)
        return events

    def _enter(self, position: int, sign: float, level: float, lean: Vector, base: float) -> bool:
        """False if the column would improve the fit by no more than rounding error."""
        active = self.active
        weights = self._weights_at(level, lean)
        distance = active.distance(position)
        if not distance or base <= distance * (NEGLIGIBLE + active.error_of(weights)):
            return False
        if level < self.level:
            self._record(level, weights)
        active.add(position, sign)
        return True

    def _leave(self, position: int, level: float) -> None:
        active = self.active
        column = active.columns[position]
        active.remove(position)
        if level == self.level and abs(self.rows[-1][column]) <= _TIE:
            self.rows[-1][column] = 0.0
            return
        # Near twins can trade a whole weight within a tie, and that needs a knot of its own.
        level = min(level, self.level * (1 - 1e-15))
        self._record(level, self._weights_at(level, active.lean()))

    def _weights_at(self, level: float, lean: Vector) -> Vector:
        active = self.active
        return active.solve(active.table[: active.size, -1] - level * lean)

    def _record(self, level: float, weights: Vector) -> None:
        row = [0.0] * len(self.active.columns)
        for column, weight in zip(self.active.columns, weights.tolist(), strict=False):
            row[column] = weight
        self.level = level
        self.levels.append(level)
        self.rows.append(row)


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
    bases, slopes = active.correlations(active.lean())
    tied = []
    for position in range(active.size, len(weights)):
        product = bases[position] + level * slopes[position]
        if abs(product) >= level * active.prices[position] * (1 - 1e-9):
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
