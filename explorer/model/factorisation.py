"""Compress any number of rows into a small triangle that keeps every inner product."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np
from scipy.linalg import lapack

from explorer.model.arrays import Matrix, Vector
from explorer.model.expansion import Expansion
from explorer.model.progress import report

BLOCK_ROWS = 8192


@dataclass(frozen=True, eq=False)
class Factor:
    """R of the QR factorisation of [1, φ, y], with `origin` taken from every row of [φ, y].

    The origin is one of the rows. So a constant column is exactly zero, and a column far from
    zero loses no digits.
    """

    n: int
    origin: Vector
    r: Matrix
    sites: frozenset[float]
    """Distinct values of a lone predictor: all of them, or more than there are columns."""

    @property
    def means(self) -> Vector:
        """Of [φ, y]."""
        return self.origin + self.r[0, 1:] / self.r[0, 0] if self.n else self.origin

    @property
    def centred(self) -> Matrix:
        """The factor of [φ, y] once their means are taken out."""
        return self.r[1:, 1:]


def compress(expansion: Expansion, x: Matrix, y: Vector) -> Factor:
    """The factor of these rows. It works in blocks, so φ is never held whole."""
    if len(y) <= BLOCK_ROWS:
        return with_rows(_no_rows(expansion.count), expansion, x, y)
    factors = []
    for start in range(0, len(y), BLOCK_ROWS):
        report(start / len(y))
        rows = slice(start, start + BLOCK_ROWS)
        factors.append(compress(expansion, x[rows], y[rows]))
    return merge(factors)


def with_rows(factor: Factor, expansion: Expansion, x: Matrix, y: Vector) -> Factor:
    """The factor of `factor`'s rows and a few more."""
    if not len(y):
        return factor
    sites = factor.sites
    if len(expansion.names) == 1:
        values = np.unique(x).tolist() if len(y) > 64 else sorted(set(x[:, 0].tolist()))
        expansion.check_reach(values[0], values[-1])
        sites = _enough(sites.union(values[: expansion.count + 2]), expansion.count)
    held = len(factor.r)
    stack = np.empty((held + len(y), expansion.count + 2), order="F")
    stack[:held] = factor.r
    stack[held:, 0] = 1.0
    stack[held:, 1:-1] = expansion.columns(x)
    stack[held:, -1] = y
    origin = factor.origin if factor.n else stack[0, 1:].copy()
    stack[held:, 1:] -= origin
    return Factor(factor.n + len(y), origin, triangle(stack), sites)


def merge(factors: Sequence[Factor]) -> Factor:
    """The factor of all the rows behind one or more `factors`."""
    filled = [factor for factor in factors if factor.n]
    if len(filled) < 2:
        return (filled or factors)[0]
    origin = filled[0].origin
    stack = np.asfortranarray(np.concatenate([factor.r for factor in filled]))
    # Only a triangle's first row involves the constant, so only it feels the change of origin.
    tops = np.cumsum([0] + [len(factor.r) for factor in filled[:-1]])
    stack[tops, 1:] += stack[tops, :1] * (np.array([factor.origin for factor in filled]) - origin)
    sites = _enough(frozenset().union(*(factor.sites for factor in filled)), len(origin) - 1)
    return Factor(sum(factor.n for factor in filled), origin, triangle(stack), sites)


def triangle(matrix: Matrix) -> Matrix:
    """R of `matrix` = QR, which may be overwritten. LAPACK's wrappers would cost more than it."""
    rows, columns = matrix.shape
    packed = lapack.dgeqrf(matrix, lwork=64 * columns, overwrite_a=True)[0]
    return upper(packed[: min(rows, columns)])


def upper(packed: Matrix) -> Matrix:
    return packed * _upper_ones(*packed.shape)


@lru_cache(maxsize=16)
def _upper_ones(rows: int, columns: int) -> Matrix:
    return np.triu(np.ones((rows, columns)))


def _no_rows(columns: int) -> Factor:
    return Factor(0, np.zeros(columns + 1), np.zeros((0, columns + 2)), frozenset())


def _enough(sites: frozenset[float], columns: int) -> frozenset[float]:
    return sites if len(sites) <= columns + 2 else frozenset(islice(sites, columns + 2))
