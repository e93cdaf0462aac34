"""Two predictors: the points and the fitted plane, in a box that turns."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.language import tr
from explorer.model.analysis import Analysis, stage
from explorer.model.arrays import Matrix
from explorer.model.geometry.sample import sample_of
from explorer.model.split import TRAIN
from explorer.model.trial import shown_fit
from explorer.view.curves import FEW_POINTS
from explorer.view.drawing.axes import Axes, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Label, Line, Mark, Place, Side
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Layer
from explorer.view.naming import fit_colour
from explorer.view.options import FIT_HIDDEN
from explorer.view.orbit import Orbit
from explorer.view.points import pick_marks, point_grip, role_dots

ORBIT = Orbit.named("fit", 28.0, 18.0)
_BOX = np.array([1.25, 1.25, 0.9])
"""Half the sides of the box."""
_NAME_SIDES: tuple[Side, ...] = ("below", "right", "above")
_CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
_STEPS = np.linspace(-1, 1, 7)
_MESH = np.array([[[s, -1], [s, 1]] for s in _STEPS] + [[[-1, s], [1, s]] for s in _STEPS])


def axes() -> Axes:
    return Axes((-2.1, 2.1, -1.55, 1.45), equal=True, name="fit/plane")


def marks(layer: Layer, view: View) -> Iterator[Mark]:
    analysis, data = layer.analysis, layer.scene.data
    sample, fit = sample_of(analysis), shown_fit(analysis)
    camera, bounds = ORBIT.camera(layer.display, np.eye(3)), _bounds(analysis)
    middle, half = bounds.mean(axis=1), np.diff(bounds)[:, 0] / 2

    def seen(x: Matrix, y: Matrix) -> Matrix:
        """Screen x and y, on the first axis."""
        inside = (np.concatenate([x, y[..., None]], axis=-1) - middle) / half * _BOX
        return np.moveaxis(camera.project(inside), -1, 0)

    def on_plane(square: Matrix) -> Matrix:
        x = middle[:2] + half[:2] * square
        return seen(x, fit.predict(x.reshape(-1, 2)).reshape(x.shape[:-1]))

    def move(point: int, to: Place) -> None:
        *x, y = data.point(point)
        # Seen from straight above, y has no direction on the screen.
        rise = max(float(camera.screen[1, 2]), 0.2) * _BOX[2] / half[2]
        shift = (to[1] - seen(np.array(x), np.array(y))[1]) / rise
        layer.controller.apply(edits.move_points({point: (*x, float(y + shift))}))

    x, y = camera.project(np.column_stack([_CORNERS, np.full(5, -1)]) * _BOX).T
    yield Line("floor", x, y, Ink.FAINT, width=1)
    for axis, name in enumerate((*data.x_names, data.y_name)):
        edge = np.array([[-1.0, -1.0, -1.0]] * 2)
        edge[:, 0], edge[:, axis] = 1 if axis == 1 else -1, (-1, 1)
        ends = camera.project(edge * _BOX)
        yield Line(f"axis {axis}", ends[:, 0], ends[:, 1], Ink.MUTED, width=1.2)
        text = tr("{name}: {low} to {high}").format(
            name=name, low=number(bounds[axis, 0]), high=number(bounds[axis, 1])
        )
        at = ends[1] if axis == 2 else ends.mean(axis=0)
        yield Label(f"axis {axis}", text, (at[0], at[1]), side=_NAME_SIDES[axis])

    points = sample.points
    x, y = seen(points.x, points.y)
    fit_seen = analysis.problem.n and not (layer.display[FIT_HIDDEN] and fit.solved)
    if fit_seen:
        corners, mesh = on_plane(_CORNERS), on_plane(_MESH)
        yield Area("plane", corners[0], corners[1], fit_colour(fit), opacity=0.12)
        yield Line("mesh", mesh[0], mesh[1], fit_colour(fit), width=1, strength=0.5)
    if fit_seen and len(points) <= FEW_POINTS:
        rows = sample.roles == TRAIN
        feet = seen(points.x[rows], fit.predict(points.x[rows]))
        ends = np.stack([[x[rows], y[rows]], feet], axis=-1)
        yield Line("residuals", ends[0], ends[1], Ink.RESIDUAL, width=1.4, strength=0.85)
    yield from role_dots(x, y, sample.roles)
    yield point_grip(layer, x, y, points.ids, move)
    yield from pick_marks(layer, seen)
    yield ORBIT.backdrop(layer.controller, view)
    if sample.complete:
        yield Caption(tr("Two predictors make the fit a plane. Drag the background to turn it."))
    else:
        text = tr("Two predictors; {shown:,} of the {n:,} points are shown, and all are fitted.")
        yield Caption(text.format(shown=len(points), n=len(data)))


@stage(lambda scene: id(scene.data.base_y))
def _bounds(analysis: Analysis) -> Matrix:
    """A row for each side of the box, from the points as they were loaded."""
    data = analysis.scene.data
    return np.array([steady_span(values, 0.02) for values in (*data.base_x.T, data.base_y)])
