"""The edits of the points and of the model, each named for the Undo menu."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from explorer.controller.controller import Edit
from explorer.language import phrase
from explorer.model.dataset import Dataset, Point, Recipe
from explorer.model.generators import generate
from explorer.model.revision import revised
from explorer.model.scene import Scene, Split


def change(name: str, **parts: Any) -> Edit:
    """Replace whole parts of the scene."""
    return Edit(name, lambda scene: revised(scene, **parts))


def adjust(name: str, part: str, **fields: Any) -> Edit:
    """Replace fields of one part, as in `adjust(name, "basis", degree=3)`."""
    return Edit(name, lambda s: revised(s, **{part: replace(getattr(s, part), **fields)}))


def open_scene(name: str, scene: Scene) -> Edit:
    return Edit(name, lambda _: scene)


def set_lambda(lam: float) -> Edit:
    """With no penalty in force, a positive λ brings in ridge."""

    def apply(scene: Scene) -> Scene:
        kind = "ridge" if scene.penalty.kind == "none" and lam > 0 else scene.penalty.kind
        return replace(scene, penalty=replace(scene.penalty, kind=kind, lam=float(lam)))

    return Edit(phrase("Change λ"), apply)


def set_penalty(kind: str, lam: float) -> Edit:
    def apply(scene: Scene) -> Scene:
        return replace(scene, penalty=replace(scene.penalty, kind=kind, lam=lam))

    return Edit(phrase("Change the penalty"), apply)


def move_points(points: Mapping[int, Point]) -> Edit:
    def apply(scene: Scene) -> Scene:
        data = scene.data
        moved = {i: point for i, point in points.items() if i in data and point != data.point(i)}
        return replace(scene, data=data.with_moved(moved)) if moved else scene

    return Edit(phrase("Move points"), apply, tuple(points))


def add_point(point: Point) -> Edit:
    return Edit(phrase("Add a point"), lambda s: replace(s, data=s.data.with_added(point)))


def delete_point(point_id: int) -> Edit:
    def apply(scene: Scene) -> Scene:
        if point_id not in scene.data:
            return scene
        picked = tuple(other for other in scene.picked if other != point_id)
        return replace(scene, data=scene.data.without(point_id), picked=picked)

    return Edit(phrase("Delete a point"), apply)


def clear_points() -> Edit:
    return Edit(
        phrase("Clear all points"), lambda s: with_data(s, s.data.cleared()) if len(s.data) else s
    )


def regenerate(recipe: Recipe) -> Edit:
    return Edit(phrase("Change the data"), lambda scene: with_data(scene, generate(recipe)))


def pick_point(point_id: int, slot: int, picked: tuple[int, ...]) -> Edit:
    """Put a point on one axis of the projection. If it had another axis, the two swap."""
    swap = {picked[slot]: point_id, point_id: picked[slot]}
    return change(phrase("Pick a point"), picked=tuple(swap.get(i, i) for i in picked))


def with_data(scene: Scene, data: Dataset) -> Scene:
    """The same model on other points. Nothing that named an old point is carried over."""
    split = Split(scene.split.validation, scene.split.test, scene.split.seed)
    return revised(scene, data=data, split=split, picked=())
