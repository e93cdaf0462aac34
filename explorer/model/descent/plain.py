"""θ ← θ − η·∇J, for any number of steps at once."""

import math

import numpy as np

from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.descent.bowl import Bowl


class PlainSteps:
    """Along each axis of the bowl, a step covers the same share of the way that is left.

    That share is 2η(d² + λ), so after k steps 1 − (1 − share)ᵏ of the way is done. Past a share
    of 2, each step overshoots by more than it gains.
    """

    def __init__(self, bowl: Bowl, start: Vector, rate: float) -> None:
        svd, steepness = bowl.svd, bowl.steepness
        roots = np.hypot(svd.d, math.sqrt(bowl.l2))
        along = start @ svd.v
        ways = (svd.v * (svd.d / roots * svd.projected_y / roots - along)).T
        if bowl.l2 and len(roots) < len(start):
            # Along a valley only ridge pulls, towards zero.
            ways = np.vstack([ways, svd.v @ along - start])
            roots = np.append(roots, math.sqrt(bowl.l2))
        lengths = np.abs(ways).max(axis=1, initial=0.0)
        self._start, self._ways = start, ways[lengths > 0]
        self._shares = 2 * rate * (roots[lengths > 0] / steepness) ** 2

        unstable = self._shares > 2
        self.diverges = bool(unstable.any())
        room = np.minimum(math.log(bowl.bound(start)) - np.log(lengths[lengths > 0][unstable]), 230)
        lasts = room / np.log1p(self._shares[unstable] - 2)
        self._most = int(max(lasts.min(initial=1e18), 0))

    def taken(self, wanted: int) -> int:
        """Fewer than wanted, if the next would run away."""
        return min(wanted, self._most)

    def after(self, counts: Indices) -> Matrix:
        shares, k = self._shares, counts[:, None]
        # A tiny share would be lost in 1 − share.
        slowly = -np.expm1(k * np.log1p(-np.minimum(shares, 0.5)))
        done = np.where(shares < 0.5, slowly, 1 - (1 - shares) ** k)
        return np.asarray(self._start + done @ self._ways)
