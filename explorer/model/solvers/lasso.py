"""The lasso, ‖c − r·w‖² + λ‖w‖₁, solved exactly for every λ at once."""

import math
from dataclasses import dataclass

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.solvers.active_set import ActiveSet
from explorer.model.solvers.homotopy import TIE, Homotopy


@dataclass(frozen=True, eq=False)
class LassoPath:
    lambdas: Vector
    """The knots, strictly descending from λmax, and then the λ at which the path stops."""
    weights: Matrix
    """A row for each of `lambdas`."""

    @property
    def entry_order(self) -> tuple[int, ...]:
        """Columns in the order in which they first carry weight."""
        return tuple(dict.fromkeys(np.nonzero(self.weights)[1].tolist()))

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
        return np.asarray(rise[:, None] * weights[above] + fall[:, None] * weights[below])


def lasso_path(
    r: Matrix, c: Vector, down_to: float = 0.0, noise: Vector | None = None
) -> LassoPath:
    """Minimise ‖c − r·w‖² + λ‖w‖₁ for every λ from λmax down to `down_to`.

    `noise` is each column's absolute rounding error. A column that lies that near the span of the
    active ones never enters.
    """
    if r.shape == (1, 1) and not down_to and (path := _straight_path(r.item(), c.item(), noise)):
        return path
    homotopy = Homotopy(ActiveSet(r, c, noise))
    homotopy.descend(down_to)
    return LassoPath(*homotopy.knots())


def _straight_path(size: float, c: float, noise: Vector | None) -> LassoPath | None:
    """A lone column enters at λmax and never leaves. Every drag frame's three points need this."""
    clear = noise is None or abs(size) > 1e6 * noise.item()
    if clear and 1e-100 < abs(size) < 1e100 and 1e-100 < abs(c) < 1e100:
        return LassoPath(np.array([2 * abs(size * c), 0.0]), np.array([[0.0], [c / size]]))
    return None


def lasso_is_unique(
    r: Matrix, c: Vector, weights: Vector, lam: float, noise: Vector | None = None
) -> bool:
    """Whether `weights` is the only minimiser at λ.

    All minimisers share one fit, so another exists only if weight can move among the columns whose
    product with the residual is ±λ/2, keeping that fit and giving each weight its product's sign.
    """
    active = ActiveSet(r, c, noise)
    for column in np.flatnonzero(weights).tolist() if lam else range(len(weights)):
        position = int((active.columns == column).argmax())
        if not active.distance(position):
            return False
        active.add(position, math.copysign(1.0, weights[column]))
    level, size = lam / 2 / active.target_scale, active.size
    # The penalty adds to the least-squares residual a part within the active span.
    lean = active.solve(level * (active.signs * active.prices)[:size], transposed=True)
    products = active.least_squares()[0] + lean @ active.table[:size]
    tied = []
    for position in range(size, len(weights)):
        if abs(products[position]) >= level * active.prices.item(position) * (1 - TIE):
            distance = active.distance(position)
            if not distance:
                return False
            tied.append(active.table[size:, position] / math.copysign(distance, products[position]))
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
