"""Which directions the columns really span, each judged against its own rounding error."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import blas, lapack

from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.factorisation import triangle, upper
from explorer.model.progress import report

EPSILON = float(np.finfo(np.float64).eps)


@dataclass(frozen=True, eq=False)
class Span:
    """Columns and y in an orthonormal frame of the columns' span: a row for each dimension."""

    columns: Matrix
    y: Vector
    rest: float
    """The squared length of the part of y outside the span."""
    independent: Indices
    """Columns that span it all. In this order they form an upper triangle."""

    def solve(self, target: Matrix, transposed: bool = False) -> Matrix:
        """Multipliers of the independent columns that give `target`; the others get 0.

        `transposed` solves columnsᵀ·s = target instead, and needs full rank.
        """
        square = self.columns[:, self.independent]
        solution = np.zeros((self.columns.shape[1], *target.shape[1:]))
        if not square.size:
            return solution
        if transposed:
            return np.asarray(lapack.dtrtrs(square, target[self.independent], trans=1)[0])
        solution[self.independent] = lapack.dtrtrs(square, target)[0]
        return solution

    def in_order(self) -> "Span":
        """The frame whose first k axes span the first k columns, which must be independent.

        Powers of an x far from zero differ only in their last digits. In this frame each
        difference has a row to itself, and so survives rounding.
        """
        if not len(self.y):
            return self
        both = triangle(np.column_stack([self.columns, self.y]))
        return Span(both[:, :-1], both[:, -1], self.rest, np.arange(len(both)))


def lengths(matrix: Matrix) -> Vector:
    """Of each column, with no squares to overflow or underflow."""
    return np.asarray(np.hypot.reduce(matrix, axis=0, initial=0.0))


def span_of(columns: Matrix, y: Vector, errors: Vector) -> Span:
    """Pivoted QR of the columns, measured in their `errors`, stops where less than 1 is left."""
    if not columns.size:
        return Span(columns[:0], y[:0], float(y @ y), np.zeros(0, dtype=np.intp))
    # Dividing by a power of two is exact.
    mantissas, exponents = np.frexp(errors)
    packed, order, reflectors, _, _ = lapack.dgeqp3(
        np.ldexp(columns, -exponents), lwork=64 * (len(errors) + 1), overwrite_a=True
    )
    order = order.astype(np.intp) - 1
    size = len(reflectors)
    clear = np.abs(packed.diagonal()) > mantissas[order[:size]]
    rank = size if clear.all() else int(clear.argmin())
    turned_y = lapack.dormqr("L", "T", packed[:, :size], reflectors, y[:, None], 64)[0][:, 0]
    turned = np.empty((rank, len(errors)))
    turned[:, order] = upper(packed[:size])[:rank]
    # What is left of y by rounding alone would show as a slope or an RSS where there is none.
    floor = 2 * EPSILON * blas.dnrm2(y)
    turned_y[np.abs(turned_y) <= floor] = 0.0
    outside = turned_y[rank:]
    return Span(
        np.ldexp(turned, exponents), turned_y[:rank], float(outside @ outside), order[:rank]
    )


def largest_first(r: Matrix, c: Vector, errors: Vector) -> tuple[Matrix, Vector]:
    """Rotate the rows so that a dependent column is exactly zero below the columns it repeats.

    Otherwise the rounding error between two copies of a large column can outweigh a small column,
    and the least-norm weights would fit y with it.
    """
    both = np.column_stack([r, c])
    waiting = np.arange(r.shape[1])
    for row in range(len(r)):
        report(row / len(r))
        left = lengths(both[row:, waiting])
        spent = left <= errors[waiting]
        if spent.all():
            break
        both[row:, waiting[spent]] = 0.0
        waiting, left = waiting[~spent], left[~spent]
        pivot = waiting[left.argmax()]
        mirror = both[row:, pivot] / left.max()
        mirror[0] += np.copysign(1.0, mirror[0])
        mirror /= blas.dnrm2(mirror)
        both[row:] -= np.outer(2 * mirror, mirror @ both[row:])
        both[row + 1 :, pivot] = 0.0
        waiting = waiting[waiting != pivot]
    return both[:, :-1], both[:, -1]
