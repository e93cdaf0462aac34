"""Which points train the model, and which are held out to judge it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from explorer.model.dataset import Dataset
from explorer.model.scene import ROLES, Role, Split

Roles = NDArray[np.int8]
"""Indices into ROLES."""

TRAIN, VALIDATION, TEST = range(3)


def roles_between(data: Dataset, split: Split, start: int, stop: int) -> Roles:
    """The role of each id from `start` up to `stop`, deleted ids included."""
    roles = np.zeros(stop - start, dtype=np.int8)
    if split.validation or split.test:
        drawn = _drawn(len(data.base_y), split.validation, split.test, split.seed)[start:stop]
        roles[: len(drawn)] = drawn
    for point_id, role in split.assigned.items():
        if start <= point_id < stop:
            roles[point_id - start] = ROLES.index(role)
    return roles


def roles_of(data: Dataset, split: Split) -> Roles:
    """The role of each row of `data.points()`."""
    roles = roles_between(data, split, 0, data.next_id)
    return np.delete(roles, data.removed) if data.removed else roles


def role_of(data: Dataset, split: Split, point_id: int) -> Role:
    if point_id in split.assigned:
        return split.assigned[point_id]
    if point_id >= len(data.base_y) or not (split.validation or split.test):
        return "train"
    return ROLES[int(_drawn(len(data.base_y), split.validation, split.test, split.seed)[point_id])]


@lru_cache(maxsize=4)
def _drawn(count: int, validation: float, test: float, seed: int) -> Roles:
    """The sets grow from opposite ends of one shuffle, so resizing one leaves the other alone."""
    order = np.random.default_rng(seed).permutation(count)
    roles = np.zeros(count, dtype=np.int8)
    roles[order[: round(validation * count)]] = VALIDATION
    roles[order[count - round(test * count) :]] = TEST
    return roles
