"""Iterative refinement: the last digits of a unique least-squares fit.

The residual e and Φᵀe, which should be zero, are computed in double-double from the data itself.
The triangle that is already at hand then turns Φᵀe into a correction.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Points
from explorer.model.double_double import Pair, halves, product_error, quotient, total, two_sum
from explorer.model.expansion import Expansion
from explorer.model.fit import Fit
from explorer.model.problem import Problem
from explorer.model.progress import part, report
from explorer.model.rank import lengths

_MOST_PASSES = 8
_BLOCK_CELLS = 16_384
"""Small enough for the processor's cache, which matters as each cell is visited many times."""
_RESOLUTION = 1e-28
"""Relative to y. Double-double cannot tell anything smaller from zero."""


@dataclass(frozen=True, eq=False)
class Refined:
    multipliers: Vector
    """Of φ."""
    equation: Vector
    """The intercept, then the coefficients."""
    residuals: Vector


def refine(fit: Fit, points: Points) -> Refined | None:
    """`fit` is the unique unpenalised fit of `points`. None if the arithmetic would overflow."""
    try:
        with np.errstate(over="raise", invalid="raise"):
            return _refine(fit, points)
    except (FloatingPointError, OverflowError):
        return None


def _refine(fit: Fit, points: Points) -> Refined:
    problem = fit.problem
    expansion = problem.design.expansion
    constant = problem.y_mean - problem.phi_means @ fit.multipliers
    start = np.concatenate([[constant * problem.has_constant], fit.multipliers])
    solution = start, np.zeros_like(start)
    sizes = np.concatenate([[problem.n**0.5], problem.phi_lengths])
    y_size = float(lengths(points.y))
    # A correction is itself accurate to several digits, so on a crowd one small one is enough.
    enough = y_size * (1e-9 if len(points) * len(start) > 10 * _BLOCK_CELLS else 1e-24)
    last_miss = np.inf
    for index in range(_MOST_PASSES):
        with part(index, _MOST_PASSES):
            residuals, products = _residuals_and_products(expansion, points, solution)
        step, miss = _correction(problem, products)
        if miss > last_miss / 2:
            break
        solution, last_miss = two_sum(solution[0], solution[1] + step), miss
        for rows in _blocks(expansion, len(points)):
            residuals[rows] -= step[0] + expansion.columns(points.x[rows]) @ step[1:]
        if np.abs(step * sizes).max() <= enough:
            break
    if problem.n == problem.rank or lengths(residuals) <= _RESOLUTION * y_size:
        residuals[:] = 0.0
    unresolved = _RESOLUTION * y_size / sizes
    multipliers = np.where(np.abs(solution[0]) > unresolved, solution[0], 0.0)
    equation = multipliers
    if expansion.is_polynomial:
        equation = _in_powers_of_x(expansion, solution)
        equation[np.abs(equation) <= np.abs(expansion.u_in_x) @ unresolved] = 0.0
    return Refined(multipliers[1:], equation, residuals)


def _correction(problem: Problem, products: Vector) -> tuple[Vector, float]:
    """Solve ΦᵀΦ·step = Φᵀe. Also the length of the part of e that the columns still explain."""
    residual_sum = products[0] * problem.has_constant
    explained = problem.span.solve(products[1:] - residual_sum * problem.phi_means, transposed=True)
    step = problem.span.solve(explained)
    shift = (residual_sum / problem.n - problem.phi_means @ step) * problem.has_constant
    miss = np.hypot(lengths(explained), residual_sum / problem.n**0.5)
    return np.concatenate([[shift], step]), float(miss)


def _residuals_and_products(expansion: Expansion, points: Points, solution: Pair) -> Pair:
    """e = y − Φ·solution and Φᵀe, where Φ = [1, φ]."""
    high, low = solution
    high_halves = halves(high[:, None])
    residuals, sums = np.empty(len(points)), []
    for rows in _blocks(expansion, len(points)):
        report(rows.start / len(points))
        phi, phi_low = _exact_columns(expansion, points.x[rows])
        phi_halves = halves(phi)
        terms = phi * high[:, None]
        fitted, fitted_low = total(terms, axis=0)
        fitted_low += product_error(terms, phi_halves, high_halves).sum(axis=0)
        fitted_low += low @ phi + high @ phi_low
        e, e_low = two_sum(points.y[rows], -fitted)
        e, e_low = two_sum(e, e_low - fitted_low)
        residuals[rows] = e
        terms = phi * e
        products, products_low = total(terms, axis=1)
        products_low += product_error(terms, phi_halves, halves(e)).sum(axis=1)
        sums += [products, products_low + phi @ e_low + phi_low @ e]
    return residuals, np.add(*total(np.array(sums), axis=0))


def _exact_columns(expansion: Expansion, x: Matrix) -> Pair:
    """Φᵀ in double-double. Rounding u and its powers would already cost several digits."""
    high = np.ones((expansion.count + 1, len(x)))
    low = np.zeros_like(high)
    if not expansion.is_polynomial:
        high[1:] = expansion.columns(x).T
    elif expansion.count:
        high[1], low[1] = u, u_low = quotient(two_sum(x[:, 0], -expansion.middle), expansion.half)
        u_halves = halves(u)
        if expansion.anchor:
            high[1], low[1] = x[:, 0] / expansion.anchor, 0.0
        for power in range(2, len(high)):
            below = high[power - 1]
            high[power] = below * u
            low[power] = product_error(high[power], halves(below), u_halves)
            low[power] += below * u_low + low[power - 1] * u
    return high, low


def _blocks(expansion: Expansion, count: int) -> Iterator[slice]:
    size = _BLOCK_CELLS // (expansion.count + 1)
    return (slice(start, start + size) for start in range(0, count, size))


def _in_powers_of_x(expansion: Expansion, solution: Pair) -> Vector:
    """Expand Σ aₖ·((x − middle)/half)ᵏ in exact fractions, as its terms cancel heavily."""
    shift, half = -Fraction(expansion.middle), Fraction(expansion.half)
    # With an anchor, the sum starts one column later and is multiplied by x/anchor.
    first, unit = int(bool(expansion.anchor)), Fraction(expansion.anchor or 1)
    pairs = zip(solution[0][first:].tolist(), solution[1][first:].tolist(), strict=True)
    a = [(Fraction(high) + Fraction(low)) / half**k / unit for k, (high, low) in enumerate(pairs)]
    sums = [
        float(sum(a[k] * comb(k, j) * shift ** (k - j) for k in range(j, len(a))))
        for j in range(len(a))
    ]
    return np.array([0.0] * first + sums)
