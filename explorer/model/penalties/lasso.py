"""The penalty λ‖w‖₁."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.path import Path
from explorer.model.penalties.kind import PenaltyKind
from explorer.model.solvers.lasso import LassoPath, lasso_is_unique, lasso_path
from explorer.model.solvers.least_squares import System


class KnottedPath(Path):
    """Straight in λ between knots, so it is traced once and then only looked up."""

    def __init__(self, system: System, alpha: float) -> None:
        super().__init__(system, alpha)
        self._traced = self._trace()

    def _trace(self) -> LassoPath:
        return lasso_path(self.system.r, self.system.c, noise=self.system.noise)

    @property
    def knots(self) -> Vector:
        return self._traced.lambdas[self._traced.lambdas > 0]

    @property
    def entry_order(self) -> tuple[int, ...]:
        return tuple(map(int, self._traced.entry_order))

    @property
    def ends_at_least_norm(self) -> bool:
        return False

    def at(self, lam: float) -> Vector:
        return self._traced.at(lam)

    def sample(self, lams: Vector) -> Matrix:
        return self._traced.sample(np.asarray(lams))

    def degrees_of_freedom(self, lams: Vector, weights: Matrix) -> Vector:
        """The rank of the active columns, which the homotopy keeps independent."""
        active = np.minimum(np.count_nonzero(weights, axis=1), len(self.system.r))
        if self.system.independent:
            # At λ = 0 nothing holds a weight at zero, even one that happens to be there.
            active = np.where(np.asarray(lams) > 0, active, len(self.system.r))
        return np.asarray(active + self.system.offset_df, dtype=np.float64)

    def is_unique(self, lam: float, weights: Vector) -> bool:
        system = self.system
        if system.independent or not lam:
            return system.independent
        return lasso_is_unique(system.r, system.c, weights, lam, noise=system.noise)

    def lambdas(self) -> Vector:
        return self._traced.lambdas

    def _changing(self) -> tuple[float, float] | None:
        knots = self.knots
        if not len(knots):
            return None
        first, last = float(knots[0]), float(knots[-1])
        return min(last / 20, first / 1000), 2 * first


LASSO = PenaltyKind(phrase("Lasso"), KnottedPath, alpha=1.0)
