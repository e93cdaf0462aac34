"""The penalty λ‖w‖², and its limit: no penalty."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.path import Path
from explorer.model.penalties.kind import PenaltyKind
from explorer.model.solvers.least_squares import Svd
from explorer.model.solvers.ridge import ridge_weights, shrinkage


class RidgePath(Path):
    def sample(self, lams: Vector) -> Matrix:
        return ridge_weights(self.system.svd, np.asarray(lams))

    def gap(self, lam: float, weights: Vector) -> Vector:
        """From the SVD, because r·w cancels heavily for high raw powers."""
        svd = self.system.svd
        return svd.u @ (lam / (svd.d**2 + lam) * svd.projected_y)

    def degrees_of_freedom(self, lams: Vector, weights: Matrix) -> Vector:
        shares = shrinkage(self.system.svd.d, np.asarray(lams))
        return np.asarray(shares.sum(axis=1) + self.system.offset_df)

    def _changing(self) -> tuple[float, float] | None:
        return shrinking_range(self.system.svd)


def shrinking_range(svd: Svd) -> tuple[float, float] | None:
    """From where the weakest direction has lost 1% to where the strongest has 1% left."""
    if not len(svd.d):
        return None
    weakest, strongest = float(svd.d[-1]), float(svd.d[0])
    return weakest * weakest / 100, strongest * strongest * 100


NONE = PenaltyKind(phrase("None"), RidgePath, alpha=0.0, has_lambda=False)
RIDGE = PenaltyKind(phrase("Ridge"), RidgePath, alpha=0.0)
