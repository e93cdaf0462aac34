"""Moving a fit by its picture: handles on the curve, and ŷ within the span."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.linalg import lapack

from explorer.model.arrays import Matrix, Vector
from explorer.model.by_hand import guess_at, parameters
from explorer.model.expansion import Expansion
from explorer.model.fit import Fit
from explorer.model.geometry.camera import Camera
from explorer.model.geometry.contours import OFFSET
from explorer.model.geometry.projection import Space
from explorer.model.rank import lengths
from explorer.model.scene import Guess

MOST_HANDLES = 10


@dataclass(frozen=True, eq=False)
class Handles:
    x: Vector
    lifts: Matrix
    """For each handle, the multipliers of φ and then of 1 that raise the curve there by one."""

    def lifted(self, fit: Fit, index: int, by: float) -> Guess:
        design, lift = fit.problem.design, by * self.lifts[index]
        weights = design.weights(lift[:-1])
        constant = lift[-1] - design.row(np.zeros(len(weights))) @ weights
        if design.intercept == "penalized":
            return guess_at(parameters(fit) + np.concatenate([[constant], weights, [0.0]]))
        return guess_at(parameters(fit) + np.append(weights, constant))


@lru_cache(maxsize=4)
def handles_for(expansion: Expansion, domain: tuple[float, float], has_constant: bool) -> Handles:
    """One for each unknown, so that the others stay put while one moves.

    With too many unknowns for that, a handle raises the curve nearest to a bump around it.
    """
    inset = 0.15 if expansion.count < 3 else 0.03
    shares = np.linspace(inset, 1 - inset, max(121, 2 * expansion.count + 1))
    x = domain[0] + (domain[1] - domain[0]) * shares
    columns = np.column_stack([expansion.columns(x), np.full(len(x), float(has_constant))])
    u, d, v_transposed = np.linalg.svd(columns, full_matrices=False)
    rank = int(np.count_nonzero(d > 1e-7 * d[0]))
    curves, multipliers = u[:, :rank], v_transposed[:rank] / d[:rank, None]
    if not rank:
        return Handles(x[:0], multipliers)
    if rank <= MOST_HANDLES:
        # Pivoting picks the places at which interpolation is steadiest, in any basis.
        at = np.sort(lapack.dgeqp3(curves.T)[1][:rank] - 1)
        at = at if expansion.count else np.array([len(x) // 4])
        return Handles(x[at], np.linalg.solve(curves[at].T, multipliers))
    at = np.linspace(0, len(x) - 1, MOST_HANDLES).round().astype(np.intp)
    bumps = np.exp(-(((shares - shares[at, None]) * MOST_HANDLES * 1.5) ** 2)) @ curves
    heights = (bumps * curves[at]).sum(axis=1)
    reached = heights > 0.05
    return Handles(x[at[reached]], bumps[reached] / heights[reached, None] @ multipliers)


def moved_in_span(space: Space, camera: Camera, to: tuple[float, float]) -> Guess:
    """The model whose ŷ is seen nearest to `to`. The axes of `space` must be the points."""
    miss = to - camera.project(space.fitted)
    # A span seen edge on would turn a small drag into a leap.
    u, d, v_transposed = np.linalg.svd(camera.project(space.span).T, full_matrices=False)
    shift = (miss @ u * (d > 0.05) / np.maximum(d, 0.05)) @ v_transposed @ space.span
    columns = np.array([column.vector for column in space.columns]).T
    sizes = np.where(columns.any(axis=0), lengths(columns), 1.0)
    place = parameters(space.fit)
    indices = [OFFSET if column.weight is None else column.weight for column in space.columns]
    place[indices] += np.linalg.lstsq(columns / sizes, shift, rcond=1e-12)[0] / sizes
    return guess_at(place)
