"""Keep the factors of blocks of training rows, so that an edit costs one block and a drag none."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from explorer.model.dataset import Point
from explorer.model.factorisation import BLOCK_ROWS, Factor, compress, merge, with_rows
from explorer.model.progress import report
from explorer.model.scene import Role, Scene
from explorer.model.split import TRAIN, role_of, roles_between


@dataclass
class _Edits:
    """All that sets one block's training rows apart from the base rows."""

    placed: dict[int, Point] = field(default_factory=dict)
    absent: set[int] = field(default_factory=set)
    assigned: dict[int, Role] = field(default_factory=dict)


class Blocks:
    """The cache for one set of base rows, one expansion and one random split.

    Each entry carries the edits that it was made from and is stored in one step, so threads that
    work on different scenes may share it.
    """

    def __init__(self, scene: Scene) -> None:
        self._base = scene.data.base_x, scene.data.base_y
        self._settings = _settings(scene)
        self._blocks: dict[int, tuple[_Edits, Factor]] = {}
        self._still: tuple[object, Factor] | None = None

    def serves(self, scene: Scene) -> bool:
        x, y = self._base
        data = scene.data
        return x is data.base_x and y is data.base_y and self._settings == _settings(scene)

    def factor(self, scene: Scene, moving: tuple[int, ...]) -> Factor:
        """The factor of the training rows.

        Moving rows are stacked on the factor of the still ones. Nothing is ever taken out of a
        factor, so no error builds up over a drag.
        """
        data, key, still = scene.data, _still_key(scene, moving), self._still
        if still is None or still[0] != key:
            still = self._still = key, self._merged(scene, moving)
        rows = [
            data.point(point_id)
            for point_id in set(moving)
            if point_id in data and role_of(data, scene.split, point_id) == "train"
        ]
        if not rows:
            return still[1]
        values = np.array(rows, dtype=np.float64)
        return with_rows(still[1], scene.expansion, values[:, :-1], values[:, -1])

    def rows_to_compress(self, scene: Scene, moving: tuple[int, ...]) -> int:
        """About how many rows `factor` would read."""
        still = self._still
        if still is not None and still[0] == _still_key(scene, moving):
            return len(moving)
        edits = _edits_by_block(scene, moving)
        stale = sum(self._cached(index, each) is None for index, each in enumerate(edits))
        merged = (len(edits) - 1) * (scene.expansion.count + 2)
        return min(stale * BLOCK_ROWS, len(scene.data)) + merged

    def _cached(self, index: int, edits: _Edits) -> Factor | None:
        entry = self._blocks.get(index)
        return entry[1] if entry is not None and entry[0] == edits else None

    def _merged(self, scene: Scene, moving: tuple[int, ...]) -> Factor:
        factors = []
        blocks = _edits_by_block(scene, moving)
        for index, edits in enumerate(blocks):
            factor = self._cached(index, edits)
            if factor is None:
                report(index / len(blocks))
                factor = _compress_block(scene, index * BLOCK_ROWS, edits)
                self._blocks[index] = edits, factor
            factors.append(factor)
        return merge(factors)


def _settings(scene: Scene) -> object:
    return scene.expansion, scene.split.validation, scene.split.test, scene.split.seed


def _still_key(scene: Scene, moving: tuple[int, ...]) -> object:
    placed = dict(scene.data.placed)
    for point_id in moving:
        placed.pop(point_id, None)
    return moving, placed, scene.data.removed, scene.data.added, scene.split.assigned


def _edits_by_block(scene: Scene, moving: tuple[int, ...]) -> list[_Edits]:
    data = scene.data
    edits: defaultdict[int, _Edits] = defaultdict(_Edits)
    for point_id, point in data.placed.items():
        if point_id not in moving:
            edits[point_id // BLOCK_ROWS].placed[point_id] = point
    for point_id in (*data.removed, *moving):
        edits[point_id // BLOCK_ROWS].absent.add(point_id)
    for point_id, role in scene.split.assigned.items():
        edits[point_id // BLOCK_ROWS].assigned[point_id] = role
    return [edits[index] for index in range(max(data.next_id - 1, 0) // BLOCK_ROWS + 1)]


def _compress_block(scene: Scene, start: int, edits: _Edits) -> Factor:
    data = scene.data
    stop = min(start + BLOCK_ROWS, data.next_id)
    x, y = data.between(start, stop)
    kept = roles_between(data, scene.split, start, stop) == TRAIN
    kept[[point_id - start for point_id in edits.absent if start <= point_id < stop]] = False
    if not kept.all():
        x, y = x[kept], y[kept]
    return compress(scene.expansion, x, y)
