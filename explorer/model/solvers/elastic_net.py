"""The elastic net, ‖c − r·w‖² + λ·(α‖w‖₁ + (1 − α)‖w‖²), solved exactly.

At one λ it is a lasso on r with √(λ(1 − α))·I stacked under it. That matrix changes with λ, so
there is no straight path to follow. Instead the signs of a nearby solution are corrected until
the optimality conditions hold.
"""

import math

import numpy as np
from scipy.linalg.lapack import dposv, dtpmqrt, dtpqrt, dtrtrs

from explorer.model.arrays import Matrix, Vector
from explorer.model.progress import report
from explorer.model.solvers.active_set import ROUNDING, column_norms
from explorer.model.solvers.homotopy import NEGLIGIBLE
from explorer.model.solvers.lasso import lasso_path

_BLOCK = 16
"""Columns that LAPACK reflects at a time."""
_MANY = 40
"""Columns from which the normal equations save more than it costs to check that they are safe."""
_SAFE_CONDITION = 1e3


def elastic_net_weights(
    r: Matrix, c: Vector, lam: float, alpha: float, start: Vector | None = None
) -> Vector:
    """The minimiser at one λ. A `start` near it saves time and does not change the answer."""
    ridge, count = lam * (1 - alpha), r.shape[1]
    if not ridge or not r.size:
        return lasso_path(r, c, lam).at(lam)
    if start is None:
        stacked = np.vstack([r, math.sqrt(ridge) * np.eye(count)])
        start = lasso_path(stacked, np.append(c, np.zeros(count)), lam * alpha).weights[-1]
    return np.array(_SignSearch(r, c, alpha).solve(lam, start.tolist()))


def elastic_net_sample(r: Matrix, c: Vector, lams: Vector, alpha: float) -> Matrix:
    """The minimiser at each λ of a descending grid, a row for each."""
    if alpha == 1 or not r.size:
        return lasso_path(r, c).sample(lams)
    search = _SignSearch(r, c, alpha)
    rows = np.empty((len(lams), r.shape[1]))
    weights = [0.0] * r.shape[1]
    for index, lam in enumerate(lams.tolist()):
        if lam * (1 - alpha):
            weights = search.solve(lam, weights, index / len(lams))
        else:
            weights = lasso_path(r, c).at(lam).tolist()
        rows[index] = weights
    return rows


class _SignSearch:
    """Lawson and Hanson's active-set method, on signed weights. Every move lowers the objective."""

    def __init__(self, r: Matrix, c: Vector, alpha: float) -> None:
        self.alpha = alpha
        self.columns = np.vstack([r.T, c])
        *self.norms, self.target_norm = column_norms(self.columns.T).tolist()
        self.gram = _safe_gram(self.columns, self.norms)

    def solve(self, lam: float, start: list[float], done: float = 0.0) -> list[float]:
        """`done` is the progress to report meanwhile."""
        level, root = lam * self.alpha / 2, math.sqrt(lam * (1 - self.alpha))
        weights = {j: w for j, w in enumerate(start) if w}
        signs = {j: math.copysign(1.0, w) for j, w in weights.items()}
        visited = set()
        while True:
            report(done)
            best, products, unexplained = self._solve_with(signs, level, root)
            crossing = [j for j, w in best.items() if w * signs[j] <= 0]
            if crossing:
                weights = _step_to_first_zero(weights, best, crossing)
                signs = {j: signs[j] for j in weights}
                continue
            weights, slack = best, ROUNDING * unexplained
            wanted = [
                j
                for j, norm in enumerate(self.norms)
                if j not in signs and abs(products[j]) - level > slack * norm
            ]
            if not wanted:
                break
            # Only rounding can bring the search back to where it has been.
            pattern = frozenset(signs.items())
            if pattern in visited:
                break
            visited.add(pattern)
            for j in wanted:
                weights[j], signs[j] = 0.0, math.copysign(1.0, products[j])
        solution = [0.0] * len(start)
        for j, w in weights.items():
            length = math.hypot(self.norms[j], root)
            if abs(w) * length > NEGLIGIBLE * self.target_norm * (self.norms[j] / length):
                solution[j] = w
        return solution

    def _solve_with(
        self, signs: dict[int, float], level: float, root: float
    ) -> tuple[dict[int, float], list[float], float]:
        """The weights if these signs were right, each column's product with e, and about ‖e‖.

        The rows √(λ(1 − α))·I go on top, which keeps a column's digits even where they dwarf it.
        The residual comes from the reflections, since c − r·w would cancel when weights are large.
        """
        size = len(signs)
        if not size:
            return {}, self.columns[:-1].dot(self.columns[-1]).tolist(), self.target_norm
        if self.gram is not None:
            return self._solve_normal_equations(self.gram, signs, level, root)
        top = np.zeros((size + 1, size + 1))
        top.ravel()[: -1 : size + 2] = root
        bottom = self.columns.take([*signs, -1], axis=0).T
        triangle, mirrors, blocks, _ = dtpqrt(0, min(size + 1, _BLOCK), top.T, bottom, 1, 1)
        active, target = triangle[:, :size], triangle[:, size]
        unexplained = target.item(size)
        residual = dtrtrs(active, [level * s for s in signs.values()] + [unexplained], 0, 1)[0]
        weights = dtrtrs(active, target - residual)[0].tolist()
        rest = np.zeros((len(mirrors), 1))
        rest = dtpmqrt(0, mirrors, blocks, residual[:, None], rest, "L", "N", 1, 1)[1]
        products = self.columns[:-1].dot(rest.ravel()).tolist()
        return dict(zip(signs, weights, strict=False)), products, abs(unexplained)

    def _solve_normal_equations(
        self, gram: Matrix, signs: dict[int, float], level: float, root: float
    ) -> tuple[dict[int, float], list[float], float]:
        """The same, several times faster."""
        active = np.fromiter(signs, np.intp)
        rows = gram.take(active, axis=0)
        square = rows.take(active, axis=1)
        square.ravel()[:: len(active) + 1] += root * root
        pulls = rows[:, -1] - level * np.fromiter(signs.values(), np.float64)
        weights = dposv(square.T, pulls, 1, 1, 1)[1]
        products = (gram[:, -1] - weights @ rows[:, :-1]).tolist()
        return dict(zip(signs, weights.tolist(), strict=True)), products, self.target_norm


def _safe_gram(columns: Matrix, norms: list[float]) -> Matrix | None:
    """rᵀ[r c], if there are many columns and squaring their condition costs few digits."""
    if not _MANY <= len(norms) <= columns.shape[1] or not 1e-50 < min(norms) <= max(norms) < 1e50:
        return None
    gram = columns[:-1] @ columns.T
    spectrum = np.linalg.eigvalsh(gram[:, :-1] / np.outer(norms, norms))
    return gram if spectrum[-1] < _SAFE_CONDITION * spectrum[0] else None


def _step_to_first_zero(
    weights: dict[int, float], best: dict[int, float], crossing: list[int]
) -> dict[int, float]:
    """Move towards `best` until a weight would change sign, and drop that one."""
    steps = {j: weights[j] / (weights[j] - best[j]) if weights[j] else 0.0 for j in crossing}
    step = min(steps.values())
    return {j: w + step * (best[j] - w) for j, w in weights.items() if steps.get(j) != step}
