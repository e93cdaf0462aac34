"""Three or more predictors: each observed y against its fitted value."""

from collections.abc import Iterator

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import tr
from explorer.model.geometry.sample import sample_of
from explorer.model.split import TRAIN
from explorer.model.trial import shown_fit
from explorer.view.curves import FEW_POINTS
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Caption, Label, Line, Mark, Place, sticks
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Layer
from explorer.view.naming import fit_colour
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import WITHHELD
from explorer.view.points import pick_marks, point_grip, role_dots


def axes(layer: Layer) -> Axes:
    data, bounds = layer.scene.data, steady_span(sample_of(layer.analysis).points.y)
    fitted = Axis(tr("fitted {}").format(data.y_name))
    return Axes((*bounds, *bounds), fitted, Axis(data.y_name), name="fit/observed")


def marks(layer: Layer, view: View) -> Iterator[Mark]:
    sample, fit, data = sample_of(layer.analysis), shown_fit(layer.analysis), layer.scene.data
    if layer.display[FIT_HIDDEN] and fit.solved:
        raise InputError(tr(WITHHELD))
    points = sample.points
    fitted = fit.predict(points.x)

    def move(point: int, to: Place) -> None:
        layer.controller.apply(edits.move_points({point: (*data.point(point)[:-1], to[1])}))

    if len(points) <= FEW_POINTS:
        rows = sample.roles == TRAIN
        ends = sticks(fitted[rows], points.y[rows], fitted[rows])
        yield Line("residuals", *ends, Ink.RESIDUAL, width=1.2, strength=0.7)
    yield Line("diagonal", view.extent[:2], view.extent[:2], fit_colour(fit), width=2.5)
    end = view.at(0.95, 0)[0]
    yield Label("diagonal", "y = ŷ", (end, end), fit_colour(fit), side="below")
    yield from role_dots(fitted, points.y, sample.roles)
    yield point_grip(layer, fitted, points.y, points.ids, move)
    yield from pick_marks(layer, lambda x, y: (fit.predict(x), y))
    if sample.complete:
        text = tr(
            "{count} predictors at once: a perfect fit would put every point on the diagonal."
        )
    else:
        text = tr(
            "{count} predictors; {shown:,} of the {n:,} points are shown, and all are fitted."
        )
    yield Caption(text.format(count=data.predictors, shown=len(points), n=len(data)))
