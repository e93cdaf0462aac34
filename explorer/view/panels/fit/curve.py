"""One predictor: the points and the fitted curve."""

from collections.abc import Callable, Iterator

import numpy as np

from explorer.controller import edits
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.confounding import beach_recipe
from explorer.model.display import Extent, Option
from explorer.model.generators import truth
from explorer.model.geometry.projection import picked_ids, three_points
from explorer.model.geometry.sample import sample_of
from explorer.model.trial import shown_fit, trial_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.curves import FEW_POINTS, curve_label, curve_x, parting_label
from explorer.view.drawing.axes import Axes, Axis, Scale, View, span
from explorer.view.drawing.marks import (
    Backdrop,
    Caption,
    Dots,
    Label,
    Line,
    Mark,
    Place,
    Still,
    sticks,
)
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Layer
from explorer.view.naming import fit_colour
from explorer.view.options import FIT_HIDDEN, HINTS
from explorer.view.points import pick_marks, point_grip, role_dots, shows_picks

STICKS = Option("fit.residuals", True)
GHOST = Option("fit.least_squares", True)
TRUTH = Option("fit.truth", True)


def axes(layer: Layer) -> Axes:
    data = layer.scene.data
    x = Axis(data.x_names[0], Scale.DATE if data.x_is_date else Scale.LINEAR)
    return Axes(_first_extent(layer.analysis), x, Axis(data.y_name), name="fit")


def whole_extent(layer: Layer) -> Extent | None:
    points = layer.analysis.points
    return (*span(points.x, 0.06), *span(points.y, 0.18)) if len(points) else None


def settings(layer: Layer) -> list[Control]:
    toggles = [
        (STICKS, phrase("Residuals"), phrase("Draw a stick from each point to the curve.")),
        (
            GHOST,
            phrase("Unpenalised fit"),
            phrase("Keep least squares as a ghost under a penalty."),
        ),
        (TRUTH, phrase("True function"), phrase("Draw the function that made generated data.")),
    ]
    return [
        Toggle(option.key, label, tip, layer.option(option)).shown_when(
            lambda: layer.scene.data.predictors == 1
        )
        for option, label, tip in toggles
    ]


def marks(layer: Layer, view: View) -> Iterator[Mark]:
    analysis, display, data = layer.analysis, layer.display, layer.scene.data
    x = curve_x(view, layer.scene)
    hidden = display[FIT_HIDDEN]
    fit = trial_fit(analysis) if hidden else shown_fit(analysis)
    y = (fit or analysis.fit).predict(x)
    if not hidden:
        yield from _references(layer, view, x, y)
    if fit and analysis.problem.n:
        if display[STICKS] and len(data) <= FEW_POINTS:
            training = sample_of(analysis).training
            ends = sticks(training.x[:, 0], training.y, fit.predict(training.x))
            yield Line("residuals", *ends, Ink.RESIDUAL, width=1.5, strength=0.85)
        yield Line("curve", x, y, fit_colour(fit), width=3)
        name = tr("fit") if fit.solved else tr("descent") if layer.scene.descent else tr("your fit")
        yield from curve_label(name, x, y, view, fit_colour(fit), 0.55)
        yield Caption(_caption(analysis))
    yield from _points(layer)
    yield Backdrop("add", click=lambda at: layer.controller.apply(edits.add_point(at)))
    if not len(data):
        yield Label("hint", tr("Click to add a point"), view.at(0.5, 0.55), side="centre", size=1.1)
    elif display[HINTS] and not layer.controller.history.past:
        hint = tr("Drag a point · click to add · right-click to delete")
        yield Label("hint", hint, view.at(0.5, 0.0), side="above")


@stage(lambda scene: (scene.data.domain, id(scene.data.base_y)))
def _first_extent(analysis: Analysis) -> Extent:
    """Around the points as they were loaded, so that editing them never moves the axes."""
    data = analysis.scene.data
    return (*span(data.domain, 0.06), *span(data.base_y, 0.18))


@stage(lambda scene: (scene.data.recipe, scene.data.x_names))
def _truth(analysis: Analysis) -> Callable[[Matrix], Vector] | None:
    return truth(analysis.scene.data)


def _references(layer: Layer, view: View, x: Vector, fitted: Vector) -> Iterator[Mark]:
    analysis, display = layer.analysis, layer.display
    if display[TRUTH] and (true_mean := _truth(analysis)):
        y = true_mean(x[:, None])
        line = Line("truth", x, y, Ink.TRUTH, dash="dashed", width=1.8)
        yield Still("truth curve", (true_mean, x.tobytes()), lambda: [line])
        # Under confounding the mean of y given x is not the effect of x.
        name = tr("true mean") if beach_recipe(layer.scene.data) else tr("truth")
        yield from parting_label(name, x, y, fitted, view, Ink.TRUTH)
    if display[GHOST] and layer.scene.penalty.strength and analysis.problem.n:
        y = analysis.least_squares.predict(x)
        yield Line("least squares", x, y, Ink.FIT, width=1.5, strength=0.35)
        yield from parting_label(tr("no penalty"), x, y, fitted, view, Ink.MUTED)
    if shows_picks(layer) and analysis.problem.n > 3:
        own = three_points(analysis).fit
        at = [layer.scene.data.point(i)[0] for i in picked_ids(analysis)]
        straight = layer.scene.basis.kind in ("polynomial", "legendre")
        x = np.array([min(at), max(at)]) if straight else np.linspace(min(at), max(at), 60)
        yield Line("three-point fit", x, own.predict(x), Ink.FAINT, width=1.5, dash="dotted")


def _points(layer: Layer) -> Iterator[Mark]:
    analysis, data, gesture = layer.analysis, layer.scene.data, layer.controller.gesture

    def move(point: int, to: Place) -> None:
        layer.controller.apply(edits.move_points({point: to}))

    def still_dots() -> Iterator[Mark]:
        points = analysis.points
        rows = np.delete(np.arange(len(points)), [data.row_of(i) for i in analysis.moving])
        return role_dots(points.x[rows, 0], points.y[rows], analysis.roles[rows])

    if len(data) <= FEW_POINTS:
        yield from role_dots(analysis.points.x[:, 0], analysis.points.y, analysis.roles)
    else:
        # A drag paints only what it moves, so that its frames do not depend on N.
        resting = gesture.origin.data if gesture and analysis.moving else data
        yield Still("points", (resting, layer.scene.split, analysis.moving), still_dots)
    if len(data) > FEW_POINTS and analysis.moving:
        x, y = np.array([data.point(i) for i in analysis.moving]).T
        yield Dots("moving points", x, y, Ink.DATA, size=11)
        yield point_grip(layer, x, y, np.array(analysis.moving), move)
    else:
        points = analysis.points
        yield point_grip(layer, points.x[:, 0], points.y, points.ids, move)

    yield from pick_marks(layer, lambda x, y: (x[:, 0], y))


def _caption(analysis: Analysis) -> str:
    fit, scene = analysis.fit, analysis.scene
    if scene.penalty.strength and scene.weight_count:
        if not scene.penalty.alpha:
            return tr("Ridge shrinks the weights: it gives up some fit for a calmer curve.")
        if fit.nonzero == scene.weight_count:
            return tr("This λ shrinks the weights, but is too small to set any to 0.")
        text = tr(
            "The penalty keeps {kept} of {count} weights, and gives up some fit to drop the rest."
        )
        return text.format(kept=fit.nonzero, count=scene.weight_count)
    if analysis.problem.rank == analysis.problem.n:
        return tr("As many unknowns as points: the curve passes through every one.")
    return tr("No other curve of this kind has a smaller sum of squared residuals.")
