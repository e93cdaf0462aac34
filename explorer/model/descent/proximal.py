"""A gradient step on the smooth part, then a shrink towards zero for the L1 part."""

from threading import Lock

import numpy as np

from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.descent.bowl import Bowl
from explorer.model.rank import EPSILON

_MOST_STEPS = 100_000
_MOST_EFFORT = 3_000
"""In single steps on a few weights. It keeps the longest run short enough for one frame or so."""
_COASTING_WEIGHTS = 40
_DOUBLINGS = 11


class ProximalSteps:
    """These have no closed form, so they are taken as they are asked for, and kept."""

    def __init__(self, bowl: Bowl, start: Vector, rate: float) -> None:
        count, steepness = len(start), bowl.steepness
        rows = bowl.rows / steepness
        kept = 1 - 2 * rate * (bowl.l2 / steepness / steepness)
        self._turn = kept * np.eye(count) - 2 * rate * (rows.T @ rows)
        self._push = 2 * rate * (bowl.target / steepness @ rows)
        self._shrink = min(rate * bowl.l1 / steepness / steepness, 1e300) * bowl.penalised
        self._bound = bowl.bound(start)
        self._rows = np.empty((min(_MOST_STEPS, 4_000_000 // count) + 1, count))
        self._rows[0] = start
        self._last = self._steady = 0
        self._effort = 0.0
        self._settled = self.diverges = False
        # Background work may ask for the same steps as the window.
        self._lock = Lock()

    def taken(self, wanted: int) -> int:
        """Fewer than wanted, if the next would run away or too many have been taken."""
        with self._lock, np.errstate(over="ignore", invalid="ignore"):
            while self._last < wanted and not self._ended():
                self._advance()
            return wanted if self._settled else min(wanted, self._last)

    def after(self, counts: Indices) -> Matrix:
        """For counts that have been `taken`."""
        return self._rows[np.minimum(counts, self._last)]

    def _ended(self) -> bool:
        spent = self._effort > _MOST_EFFORT or self._last + 1 == len(self._rows)
        return self._settled or self.diverges or spent

    def _step(self, places: Matrix) -> Matrix:
        moved = places @ self._turn + self._push
        return np.asarray(moved - np.minimum(np.maximum(moved, -self._shrink), self._shrink))

    def _advance(self) -> None:
        place = self._rows[self._last]
        coasting = self._steady >= 6 and len(place) <= _COASTING_WEIGHTS
        rows = self._coast(place) if coasting else self._step(place[None])
        self._effort += 20 if coasting else 1 + len(place) ** 2 / 100_000
        if not np.abs(rows).max() <= self._bound:
            self.diverges = True
            rows = rows[: (np.abs(rows) <= self._bound).all(axis=1).argmin()]
        rows = rows[: len(self._rows) - 1 - self._last]
        self._rows[self._last + 1 : self._last + 1 + len(rows)] = rows
        self._last += len(rows)
        if len(rows) and not self.diverges:
            before, now = self._rows[self._last - 1 : self._last + 1]
            self._steady = self._steady + 1 if (np.sign(now) == np.sign(place)).all() else 0
            self._settled = bool((np.abs(now - before) <= 4 * EPSILON * np.abs(now)).all())

    def _coast(self, place: Vector) -> Matrix:
        """Many steps, up to the first that changes a sign.

        While no sign changes a step is an affine map, so squaring it doubles the steps in hand.
        """
        signs = np.sign(place)
        turn, push = self._turn * np.abs(signs), (self._push - self._shrink * signs) * np.abs(signs)
        latest = rows = place[None]
        steps: list[Matrix] = []
        for _ in range(_DOUBLINGS + 1):
            following = self._step(latest)
            changed = (np.sign(following) != signs).any(axis=1)
            if changed.any():
                return np.concatenate([*steps, following[: changed.argmax() + 1]])
            steps.append(following)
            latest = rows @ turn + push
            rows = np.concatenate([rows, latest])
            turn, push = turn @ turn, push @ turn + push
        return np.concatenate(steps)
