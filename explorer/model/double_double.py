"""About 32 digits from pairs of floats, by the error-free sums and products of Knuth and Dekker.

A pair (high, low) stands for high + low. Unlike `longdouble`, it is the same on every platform.
"""

import numpy as np

from explorer.model.arrays import Matrix

Pair = tuple[Matrix, Matrix]


def two_sum(a: Matrix, b: Matrix | float) -> Pair:
    """a + b, and what rounding took from it."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def halves(a: Matrix) -> Pair:
    """Two parts of 26 bits each, whose products are exact."""
    spread = a * (2.0**27 + 1)
    high = spread - (spread - a)
    return high, a - high


def product_error(product: Matrix, a: Pair, b: Pair) -> Matrix:
    """What rounding took from `product`, given the `halves` of its factors."""
    error = a[0] * b[0]
    error -= product
    error += a[0] * b[1]
    error += a[1] * b[0]
    error += a[1] * b[1]
    return error


def quotient(a: Pair, divisor: float) -> Pair:
    high = a[0] / divisor
    back = high * divisor
    error = product_error(back, halves(high), halves(np.array(divisor)))
    return high, ((a[0] - back) - error + a[1]) / divisor


def total(terms: Matrix, axis: int) -> Pair:
    """The sum along an axis. Terms are cut at one coarse grid, on which adding is exact."""
    largest = np.abs(terms).max(axis=axis, keepdims=True, initial=0.0)
    grid = np.ldexp(1.0, np.frexp(largest * (2 * terms.shape[axis]))[1])
    coarse = terms + grid
    coarse -= grid
    return coarse.sum(axis=axis), (terms - coarse).sum(axis=axis)
