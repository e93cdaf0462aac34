"""The penalty λ(α‖w‖₁ + (1 − α)‖w‖²)."""

from functools import cached_property

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.path import Path
from explorer.model.penalties.kind import PenaltyKind
from explorer.model.penalties.lasso import KnottedPath
from explorer.model.penalties.ridge import RidgePath, shrinking_range
from explorer.model.progress import report
from explorer.model.solvers.elastic_net import elastic_net_sample
from explorer.model.solvers.least_squares import System, decompose, least_norm_weights
from explorer.model.solvers.ridge import shrinkage


class ElasticNetPath(Path):
    """For α strictly between 0 and 1."""

    @cached_property
    def entry_order(self) -> tuple[int, ...]:
        """As seen at the λ of `lambdas`. Of weights that enter together, the larger is first."""
        sizes = np.abs(self.sample(self.lambdas()))
        entered = np.flatnonzero(sizes.any(axis=0))
        first = (sizes[:, entered] > 0).argmax(axis=0)
        return tuple(entered[np.lexsort((-sizes[first, entered], first))].tolist())

    def sample(self, lams: Vector) -> Matrix:
        system, lams = self.system, np.asarray(lams)
        weights = np.empty((len(lams), system.r.shape[1]))
        positive = lams > 0
        weights[positive] = elastic_net_sample(system.r, system.c, lams[positive], self.alpha)
        if not positive.all():
            weights[~positive] = least_norm_weights(system.svd)
        return weights

    def degrees_of_freedom(self, lams: Vector, weights: Matrix) -> Vector:
        """Ridge's formula on the active columns, at λ(1 − α)."""
        lams = np.asarray(lams)
        df = np.full(len(lams), float(len(self.system.r)))
        rows_by_active: dict[bytes, list[int]] = {}
        for row in np.flatnonzero(lams).tolist():
            rows_by_active.setdefault((weights[row] != 0).tobytes(), []).append(row)
        for rows in rows_by_active.values():
            report(rows[0] / len(lams))
            _, d, _ = decompose(self.system.r[:, weights[rows[0]] != 0])
            df[rows] = shrinkage(d, lams[rows] * (1 - self.alpha)).sum(axis=1)
        df += self.system.offset_df
        return df

    def _changing(self) -> tuple[float, float] | None:
        shrinking = shrinking_range(self.system.svd)
        last_zero = self.system.lambda_max(max(self.alpha, 1e-3))
        if shrinking is None or not last_zero:
            return shrinking
        # The L1 part still holds back the weakest direction at λmax over the condition number.
        low, high = shrinking
        thresholding = last_zero * min(100 * (low / high) ** 0.5, 1e-3)
        top = 2 * last_zero if self.alpha >= 1e-3 else max(2 * last_zero, high)
        return min(low, thresholding), top


def _path(system: System, alpha: float) -> Path:
    kind = {0.0: RidgePath, 1.0: KnottedPath}.get(alpha, ElasticNetPath)
    return kind(system, alpha)


ELASTIC_NET = PenaltyKind(phrase("Elastic net"), _path, alpha=None)
