"""A bounded number of points, for pictures that must be redrawn on every frame."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from explorer.model.analysis import Analysis, stage
from explorer.model.arrays import Indices
from explorer.model.dataset import Points
from explorer.model.split import TRAIN, Roles

MOST_POINTS = 1_000


@dataclass(frozen=True)
class Sample:
    points: Points
    roles: Roles
    complete: bool

    @property
    def training(self) -> Points:
        return self.points.subset(self.roles == TRAIN) if self.roles.any() else self.points


@stage(lambda scene: (scene.data, scene.split))
def sample_of(analysis: Analysis) -> Sample:
    """Every point of small data. Of large data, a fixed random few and those the user placed."""
    data = analysis.scene.data
    if len(data) <= MOST_POINTS:
        return Sample(analysis.points, analysis.roles, complete=True)
    placed = np.fromiter(data.placed, np.intp)[-MOST_POINTS:]
    ids = np.setdiff1d(np.concatenate([_drawn(data.next_id), placed]), data.removed)
    values = np.empty((len(ids), data.predictors + 1))
    base = ids[ids < len(data.base_y)]
    values[: len(base), :-1], values[: len(base), -1] = data.base_x[base], data.base_y[base]
    for row in np.flatnonzero(np.isin(ids, list(data.placed))):
        values[row] = data.placed[int(ids[row])]
    roles = analysis.roles[ids - np.searchsorted(data.removed, ids)]
    return Sample(Points(values[:, :-1], values[:, -1], ids), roles, complete=False)


@lru_cache(maxsize=2)
def _drawn(count: int) -> Indices:
    return np.random.default_rng(0).choice(count, MOST_POINTS, replace=False)
