"""Data points as marks: their shapes, their grips, and their residuals."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from explorer.controller import edits
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.geometry.projection import picked_ids
from explorer.model.split import TEST, TRAIN, VALIDATION, Roles
from explorer.view.drawing.marks import Dots, Grip, Label, Mark, Place, Shape
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Layer
from explorer.view.naming import POINT_LETTERS
from explorer.view.options import PICKING
from explorer.view.spaces import shows_all_points

ROLE_STYLES: dict[int, tuple[str, Ink, Shape]] = {
    TRAIN: ("points", Ink.DATA, "circle"),
    VALIDATION: ("validation points", Ink.VALIDATION, "triangle"),
    TEST: ("test points", Ink.TEST, "square"),
}


def point_size(count: int) -> float:
    return 11.0 if count <= 60 else 8.0 if count <= 200 else 4.5


def role_dots(x: Vector, y: Vector, roles: Roles) -> Iterator[Dots]:
    size, split = point_size(len(x)), roles.any()
    for role, (name, ink, shape) in ROLE_STYLES.items():
        if split or role == TRAIN:
            rows = roles == role if split else slice(None)
            yield Dots(name, x[rows], y[rows], ink, size=size, shape=shape)


def point_grip(
    layer: Layer, x: Vector, y: Vector, ids: Indices, drag: Callable[[int, Place], object]
) -> Grip:
    """Points that can be deleted and picked for the projection. `drag` is given the point's id."""
    controller, slot = layer.controller, layer.display[PICKING]

    def pick(index: int) -> None:
        point, picked = int(ids[index]), picked_ids(layer.analysis)
        if slot <= len(picked) and layer.analysis.role_of(point) == "train":
            controller.apply(edits.pick_point(point, slot - 1, picked))
            controller.set_option(PICKING, (slot + 1) % (len(picked) + 1))

    return Grip(
        "points",
        x,
        y,
        ids=ids,
        drag=lambda index, to: drag(int(ids[index]), to),
        click=pick if slot else None,
        remove=lambda index: controller.apply(edits.delete_point(int(ids[index]))),
    )


def shows_picks(layer: Layer) -> bool:
    display = layer.display
    return bool(display[PICKING]) or (
        "projection" in display.visible and not shows_all_points(layer)
    )


def pick_marks(
    layer: Layer, placed: Callable[[Matrix, Vector], Iterable[Vector]]
) -> Iterator[Mark]:
    """Rings and letters on the projection's points. `placed` turns x and y into the plot's own."""
    if shows_picks(layer):
        data = layer.scene.data
        points = [data.point(i) for i in picked_ids(layer.analysis)]
        rows = np.array(points).reshape(-1, data.predictors + 1)
        x, y = placed(rows[:, :-1], rows[:, -1])
        yield Dots("picked", x, y, Ink.MUTED, size=17, hollow=True)
        for letter, across, up in zip(POINT_LETTERS, x.tolist(), y.tolist(), strict=False):
            yield Label(letter, f" {letter} ", (across, up), Ink.TEXT, bold=True)
