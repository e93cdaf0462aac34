"""Dealing points into folds, and the problem that is left when one fold is held out."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Indices
from explorer.model.dataset import Points
from explorer.model.factorisation import BLOCK_ROWS, Factor, merge, with_rows
from explorer.model.problem import Problem, factor_of, problem_from
from explorer.model.progress import part
from explorer.model.scene import Folds, Scene

_ROWS_PER_COLUMN = 8
"""Past this many, a fold is worth compressing once and merging from then on."""


class Folding:
    """The scene's folds of some points. Nothing here depends on the penalty."""

    def __init__(self, scene: Scene, points: Points) -> None:
        self.scene, self.points = scene, points
        self.count = fold_count(scene.folds, len(points))
        self._order, self._starts = _deal(scene.folds, len(points))
        self._large = len(points) > self.count * _ROWS_PER_COLUMN * (scene.expansion.count + 2)
        self._factors: list[Factor] = []
        self._last_problem: tuple[int, Problem] | None = None

    @cached_property
    def fold_of(self) -> Indices:
        """For each point, the fold in which it is held out, counting from 0."""
        folds = np.empty(len(self.points), dtype=np.intp)
        folds[self._order] = np.repeat(np.arange(self.count), np.diff(self._starts))
        return folds

    def held_out(self, fold: int) -> Points:
        return self._points_of(range(fold, fold + 1))

    def compress(self) -> list[Factor]:
        """The factor of each fold, made once. Empty if the folds are too small to gain by it."""
        if self._large and not self._factors:
            factors = []
            for fold in range(self.count):
                with part(fold, self.count):
                    factors.append(factor_of(self.scene, self.held_out(fold)))
            self._factors = factors
        return self._factors

    def problem_without(self, fold: int) -> Problem:
        """Centred and scaled by the other folds alone, on the scene's domain."""
        last = self._last_problem
        if last is None or last[0] != fold:
            folds = range(self.count)
            factor = self._joined(self._joined(self._nothing, folds[:fold]), folds[fold + 1 :])
            last = self._last_problem = fold, problem_from(self.scene, factor)
        return last[1]

    def __iter__(self) -> Iterator[tuple[Problem, Factor]]:
        """For each fold in turn, the problem without it and the factor of its own points."""
        for others, held_out in self.factors():
            yield problem_from(self.scene, others), held_out

    def factors(self) -> Iterator[tuple[Factor, Factor]]:
        """For each fold in turn, the factor of the other folds and its own."""
        for fold, others in enumerate(self._each_without(self._nothing, range(self.count))):
            yield others, self._joined(self._nothing, range(fold, fold + 1))

    def _each_without(self, outside: Factor, folds: range) -> Iterator[Factor]:
        """Each half of the folds shares the other half's factor, so K folds cost K·log K.

        Taking a fold back out of the whole would be quicker still, but loses digits.
        """
        if len(folds) == 1:
            yield outside
            return
        first, second = folds[: len(folds) // 2], folds[len(folds) // 2 :]
        yield from self._each_without(self._joined(outside, second), first)
        yield from self._each_without(self._joined(outside, first), second)

    def _joined(self, factor: Factor, folds: range) -> Factor:
        if factors := self.compress():
            return merge([factor, *factors[folds.start : folds.stop]])
        expansion, rows = self.scene.expansion, self._rows_of(folds)
        for start in range(0, len(rows), BLOCK_ROWS):
            block = rows[start : start + BLOCK_ROWS]
            factor = with_rows(factor, expansion, self.points.x[block], self.points.y[block])
        return factor

    @cached_property
    def _nothing(self) -> Factor:
        return factor_of(self.scene, self._points_of(range(0)))

    def _rows_of(self, folds: range) -> Indices:
        return self._order[self._starts[folds.start] : self._starts[folds.stop]]

    def _points_of(self, folds: range) -> Points:
        return self.points.subset(np.sort(self._rows_of(folds)))


def fold_count(folds: Folds, points: int) -> int:
    if points < 2:
        message = tr("Cross-validation needs at least 2 training points, not {points}.")
        raise InputError(message.format(points=points))
    count = points if folds.count == "loo" else int(folds.count)
    if count > points:
        message = tr("There are more folds ({folds:,}) than training points ({points:,}).")
        raise InputError(message.format(folds=count, points=points))
    return count


@lru_cache(maxsize=2)
def _deal(folds: Folds, points: int) -> tuple[Indices, Indices]:
    """The rows in the order of their folds, and where each fold starts and the last one ends.

    These are the folds of scikit-learn's KFold(count, shuffle=True, random_state=seed).
    """
    if folds.count == "loo":
        return np.arange(points), np.arange(points + 1)
    size, spare = divmod(points, folds.count)
    numbers = np.arange(folds.count + 1)
    order = np.random.RandomState(int(folds.seed) % 2**32).permutation(points)
    return order, numbers * size + np.minimum(numbers, spare)
