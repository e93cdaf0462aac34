"""The points: shared base arrays, with the user's edits held sparsely on top."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Indices, Mask, Matrix, Vector
from explorer.model.limits import MAX_VALUE, check_design_size

Point = tuple[float, ...]
"""One row: every predictor, then y."""

_NARROWEST = 1e-300


@dataclass(frozen=True, eq=False)
class Points:
    """Rows in the order of their ids. An id stays with its point when others come and go."""

    x: Matrix
    y: Vector
    ids: Indices

    def __len__(self) -> int:
        return len(self.y)

    def subset(self, rows: Mask | Indices) -> "Points":
        return Points(self.x[rows], self.y[rows], self.ids[rows])


@dataclass(frozen=True)
class Recipe:
    """Which built-in data set this is, and the settings that made it."""

    name: str
    size: int = 0
    noise: float = 0.0
    seed: int = 0
    knobs: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Dataset:
    """Compared by identity. It caches no rows, so an undo step costs only its edits."""

    base_x: Matrix
    base_y: Vector
    x_names: tuple[str, ...]
    y_name: str
    domain: tuple[float, float]
    """The range of x that a basis maps to [−1, 1]. It stays while points are edited."""
    title: str = ""
    recipe: Recipe | None = None
    left_out: int = 0
    """Rows of the source table that had a missing value."""
    x_is_date: bool = False
    """The one predictor counts days from 1970-01-01."""
    placed: Mapping[int, Point] = field(default_factory=dict)
    """Moved and added points by id. Added ids run on from the base's, with no gaps."""
    removed: tuple[int, ...] = ()
    """Ids of deleted points, ascending."""
    added: int = 0

    def __post_init__(self) -> None:
        if not self.x_names:
            raise InputError(tr("The data needs at least one predictor."))
        if self.base_x.shape != (len(self.base_y), len(self.x_names)):
            raise InputError(tr("The data needs one value for each named column in every row."))
        low, high = self.domain
        if not (low >= -2 * MAX_VALUE and high <= 2 * MAX_VALUE and high - low >= _NARROWEST):
            message = tr("The domain must run upwards within ±1e100, not from {low} to {high}.")
            raise InputError(message.format(low=low, high=high))
        ends = self.removed[:1] + self.removed[-1:]
        if self.added < 0 or not all(0 <= point_id < self.next_id for point_id in ends):
            raise InputError(tr("An edit refers to a point that the data does not have."))

    @classmethod
    def of(
        cls, x: Matrix, y: Vector, x_names: Sequence[str] | None = None, y_name: str = "y"
    ) -> Self:
        """Check and copy the values. `x` is (N,) or (N, P)."""
        predictors = 1 if x.ndim == 1 else x.shape[1]
        check_design_size(len(y), predictors)
        if len(x) != len(y):
            raise InputError(tr("x has {:,} rows but y has {:,}.").format(len(x), len(y)))
        if x_names is None:
            x_names = ["x"] if predictors == 1 else [f"x{j + 1}" for j in range(predictors)]
        base_x = np.array(x, dtype=np.float64).reshape(len(y), predictors)
        base_y = np.array(y, dtype=np.float64)
        check_values(base_x, x_names)
        check_values(base_y[:, None], [y_name])
        base_x.flags.writeable = base_y.flags.writeable = False
        return cls(base_x, base_y, tuple(x_names), y_name, _domain_of(base_x[:, :1]))

    @property
    def predictors(self) -> int:
        return len(self.x_names)

    @property
    def next_id(self) -> int:
        return len(self.base_y) + self.added

    @property
    def edited(self) -> bool:
        return bool(self.placed or self.removed)

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The domain, widened to take in the points that were moved or added."""
        placed = self.placed
        if self.removed:
            placed = {key: placed[key] for key in placed.keys() - self.removed}
        xs = [*self.domain, *(point[0] for point in placed.values())]
        return min(xs), max(xs)

    def __len__(self) -> int:
        return self.next_id - len(self.removed)

    def __contains__(self, point_id: int) -> bool:
        at = bisect_left(self.removed, point_id)
        return 0 <= point_id < self.next_id and self.removed[at : at + 1] != (point_id,)

    def row_of(self, point_id: int) -> int:
        return point_id - bisect_left(self.removed, point_id)

    def id_of(self, row: int) -> int:
        return bisect_left(range(self.next_id), row + 1, key=lambda i: self.row_of(i + 1))

    def point(self, point_id: int) -> Point:
        if point_id in self.placed:
            return self.placed[point_id]
        return (*self.base_x[point_id].tolist(), float(self.base_y[point_id]))

    def points(self) -> Points:
        """Every row, edits applied. This copies the base arrays if there are edits."""
        ids = np.arange(self.next_id)
        points = Points(*self.between(0, self.next_id), ids)
        return points.subset(np.delete(ids, self.removed)) if self.removed else points

    def between(self, start: int, stop: int) -> tuple[Matrix, Vector]:
        """x and y for the ids from `start` up to `stop`, deleted ones included."""
        x, y = self.base_x[start:stop], self.base_y[start:stop]
        ids = [point_id for point_id in self.placed if start <= point_id < stop]
        if ids:
            added = stop - start - len(y)
            x = np.concatenate([x, np.empty((added, self.predictors))])
            y = np.concatenate([y, np.empty(added)])
            rows, values = np.array(ids) - start, np.array([self.placed[each] for each in ids])
            x[rows], y[rows] = values[:, :-1], values[:, -1]
        return x, y

    def with_moved(self, points: Mapping[int, Point]) -> Self:
        check_values(np.array(list(points.values())), [*self.x_names, self.y_name])
        return replace(self, placed={**self.placed, **points})

    def with_added(self, point: Point) -> Self:
        check_design_size(len(self) + 1, self.predictors)
        return replace(self.with_moved({self.next_id: point}), added=self.added + 1)

    def without(self, *point_ids: int) -> Self:
        return replace(self, removed=tuple(sorted({*self.removed, *point_ids})))

    def cleared(self) -> "Dataset":
        """No points, on the same axes."""
        empty = Dataset.of(self.base_x[:0], self.base_y[:0], self.x_names, self.y_name)
        return replace(empty, domain=self.domain, x_is_date=self.x_is_date)


def check_values(values: Matrix, names: Sequence[str]) -> None:
    if not values.size or (values.min() >= -MAX_VALUE and values.max() <= MAX_VALUE):
        return
    row, column = divmod(int(np.argmin(np.abs(values) <= MAX_VALUE)), values.shape[1])
    message = tr("{name} is {value} in row {row}; values must be numbers within ±1e100.")
    raise InputError(message.format(name=names[column], value=values[row, column], row=row + 1))


def _domain_of(x: Matrix) -> tuple[float, float]:
    if not x.size:
        return (-1.0, 1.0)
    low, high = float(x.min()), float(x.max())
    # Values that differ only in their last bit or two are one value, rounded differently.
    if high - low > max(4e-16 * abs(low), _NARROWEST):
        return (low, high)
    # Past 2⁵³, adding 1 changes nothing.
    reach = max(1.0, abs(low) * 1e-15)
    return (low - reach, high + reach)
