"""The same minima in as many decimal digits as it takes, for columns too alike for float64.

Arrays here hold `Decimal`s, and the caller sets the precision. With digits to spare, the normal
equations are safe, so these are the textbook algorithms.
"""

from collections.abc import Iterator
from decimal import Decimal, getcontext

import numpy as np
from numpy.typing import ArrayLike, NDArray

from explorer.model.arrays import Matrix
from explorer.model.progress import report

Decimals = NDArray[np.object_]
Signs = dict[int, int]
"""Of the active weights, by column."""

SPARE_DIGITS = 25
"""The last digits, which rounding may have reached."""


def decimals(values: ArrayLike) -> Decimals:
    """Floats, exactly."""
    return np.asarray(np.frompyfunc(Decimal, 1, 1)(values), dtype=object)


def floats(values: Decimals) -> Matrix:
    return values.astype(np.float64)


def pivoted_qr(r: Decimals) -> tuple[Matrix, Matrix]:
    """Q and Qᵀr. Each row of Qᵀr has a scale of its own, so rounding it loses no direction."""
    axes, rows = [], []
    for row in range(len(r)):
        report(row / len(r))
        squares = (r * r).sum(axis=0)
        pivot = squares.argmax()
        axes.append(r[:, pivot] / squares[pivot].sqrt())
        rows.append(axes[-1] @ r)
        r = r - np.outer(axes[-1], rows[-1])
    return floats(np.array(axes)).T, floats(np.array(rows))


def solve_shifted(gram: Decimals, shift: Decimal, target: Decimals) -> Decimals:
    """(gram + shift·I)⁻¹·target, by elimination in the upper triangle of a symmetric matrix."""
    size = len(gram)
    rows = np.column_stack([gram, target])
    rows[range(size), range(size)] += shift
    for i in range(size):
        if i:
            rows[i, i:] -= (rows[:i, i] / rows.diagonal()[:i]) @ rows[:i, i:]
    solution = rows[:, -1]
    for i in reversed(range(size)):
        solution[i] = (solution[i] - rows[i, i + 1 : size] @ solution[i + 1 :]) / rows[i, i]
    return solution


class Tableau:
    """[rᵀr + ridge·I, rᵀc], swept on the active columns."""

    def __init__(self, products: Decimals, ridge: Decimal) -> None:
        self.table = +products
        self.table[np.diag_indices(len(products))] += ridge
        self.noise = self.table.diagonal() * Decimal(10) ** (SPARE_DIGITS - getcontext().prec)
        self.signs: Signs = {}

    def can_enter(self, column: int) -> bool:
        return column not in self.signs and self.table[column, column] > self.noise[column]

    def enter(self, column: int, sign: int) -> None:
        self._sweep(column, 1)
        self.signs[column] = sign

    def leave(self, column: int) -> None:
        self._sweep(column, -1)
        del self.signs[column]

    def line(self) -> tuple[Decimals, Decimals]:
        """(end, slope), where end + level·slope is each active weight and each other zⱼᵀe."""
        signs = np.array([Decimal(sign) for sign in self.signs.values()], dtype=object)
        return self.table[:, -1].copy(), self.table[:, list(self.signs)] @ signs

    def weights(self, values: Decimals) -> Decimals:
        weights = decimals(np.zeros(len(values)))
        weights[list(self.signs)] = values[list(self.signs)]
        return weights

    def _sweep(self, column: int, direction: int) -> None:
        table = self.table
        inverse = 1 / table[column, column]
        row = table[column].copy()
        scaled = row * inverse
        # The square part is symmetric, so half of it is copied.
        for i in range(len(table)):
            table[i, i:] -= row[i] * scaled[i:]
            table[i + 1 :, i] = table[i, i + 1 : -1]
        table[column] = direction * scaled
        table[:, column] = table[column, :-1]
        table[column, column] = -inverse


def lasso_knots(tableau: Tableau, rank: int) -> Iterator[tuple[Decimal, Decimals]]:
    """λ/2 and the weights at each knot, from λmax down, and then at 0."""
    signs, visited = tableau.signs, set()
    level = Decimal("Infinity")
    while True:
        report(len(signs) / (rank + 1))
        visited.add(frozenset(signs.items()))
        end, slope = tableau.line()
        changes = []
        for j in np.flatnonzero(end).tolist():
            sign = 1 if end[j] > 0 else -1
            if signs.get(j) == -sign and slope[j] * sign < 0:
                changes.append((-end[j] / slope[j], j, -sign))
            elif len(signs) < rank and tableau.can_enter(j) and slope[j] * sign < 1:
                changes.append((end[j] / (sign - slope[j]), j, sign))
        # Only rounding in a tie could bring the path back to where it has been.
        fresh = [each for each in changes if frozenset(signs.items() ^ {each[1:]}) not in visited]
        if not fresh:
            yield Decimal(0), tableau.weights(end)
            return
        at, column, sign = max(fresh)
        level = min(level, at)
        weights = tableau.weights(end + level * slope)
        weights[column] = Decimal(0)
        yield level, weights
        if column in signs:
            tableau.leave(column)
        else:
            tableau.enter(column, sign)


def search_signs(tableau: Tableau, level: Decimal, start: Decimals) -> Decimals:
    """The minimiser with an L1 part of 2·level, by Lawson and Hanson's active-set method."""
    for j in np.flatnonzero(start).tolist():
        tableau.enter(j, 1 if start[j] > 0 else -1)
    weights, signs, visited = start, tableau.signs, set()
    while True:
        report(0.0)
        end, slope = tableau.line()
        values = end + level * slope
        best = tableau.weights(values)
        steps = [(weights[j] / (weights[j] - best[j]), j) for j in signs if best[j] * signs[j] < 0]
        if steps:
            step, column = min(steps)
            weights = weights + step * (best - weights)
            weights[column] = Decimal(0)
            tableau.leave(column)
            continue
        weights, pattern = best, frozenset(signs.items())
        gains = [
            ((abs(value) - level) ** 2 / tableau.table[j, j], j)
            for j, value in enumerate(values)
            if abs(value) > level and tableau.can_enter(j)
        ]
        if not gains or pattern in visited:
            return weights
        visited.add(pattern)
        column = max(gains)[1]
        tableau.enter(column, 1 if values[column] > 0 else -1)
