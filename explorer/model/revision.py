"""What a change to one part of a Scene means for the other parts."""

from dataclasses import replace
from typing import Any

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.geometry.contours import weight_pair
from explorer.model.geometry.projection import picked_ids
from explorer.model.scene import Scene


def same_source(one: Dataset, other: Dataset) -> bool:
    """Whether the two belong on the same axes: edited, resampled or cleared, but not replaced."""
    if one.base_x is other.base_x:
        return True
    if one.x_names != other.x_names:
        return False
    if one.recipe and other.recipe:
        return one.recipe.name == other.recipe.name
    cleared = any(not (data.recipe or len(data.base_y)) for data in (one, other))
    return cleared and one.domain == other.domain


def same_columns(one: Scene, other: Scene) -> bool:
    """Whether each weight stands for the same thing in both."""
    return _columns(one) == _columns(other) and same_source(one.data, other.data)


def revised(scene: Scene, **changes: Any) -> Scene:
    """`dataclasses.replace`, less whatever spoke of weights or points that are now gone."""
    forgotten: dict[str, Any] = {"pair": None, "guess": None, "descent": None}
    bare = replace(scene, **(forgotten | changes))
    return replace(scene, **changes) if same_columns(bare, scene) else bare


def pinned(scene: Scene, before: Analysis) -> Scene:
    """The scene with the automatic choices of `before` made its own, so a gesture keeps them."""
    if not same_columns(scene, before.scene):
        return scene
    pair = scene.pair or (weight_pair(before) if scene.weight_count >= 2 else None)
    same_ids = scene.data.next_id == before.scene.data.next_id
    picked = picked_ids(before) if same_ids else scene.picked
    return replace(scene, pair=pair, picked=picked)


def _columns(scene: Scene) -> object:
    return (scene.basis.kind, scene.basis.degree, scene.features, scene.intercept)
