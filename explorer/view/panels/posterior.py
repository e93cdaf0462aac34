"""Bayes' rule on the chosen pair of weights: three densities on the same axes."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.display import Extent, Option
from explorer.model.geometry.contours import OFFSET, Slice, loss_slice
from explorer.model.probability.levels import DEVIATIONS, Contours, Densities
from explorer.model.probability.likelihood import noise_sigma, sigma_mle
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Inset, Label, Line, Mark, Place
from explorer.view.drawing.theme import Ink
from explorer.view.inset_frames import InsetFrames
from explorer.view.naming import weight_colour, weight_name
from explorer.view.noise_level import drag_sigma, sigma_controls
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark
from explorer.view.weight_plane import pair_controls, weight_axis_grips

CLOSE_UP = Option("posterior.close_up", False)
_INKS = {"prior": Ink.PENALTY, "likelihood": Ink.RESIDUAL, "posterior": Ink.FIT}
_TITLES = (phrase("prior"), phrase("× likelihood"), phrase("∝ posterior"))
_IN_A_ROW = [(k / 3 + 0.008 * k, (k + 0.952) / 3 + 0.008 * k, 0.0, 1.0) for k in range(3)]
_IN_TWO_ROWS = [(0.0, 0.49, 0.5, 1.0), (0.51, 1.0, 0.5, 1.0), (0.255, 0.745, 0.0, 0.5)]


class PosteriorPanel(Panel):
    description = phrase(
        "Bayes' rule on two weights. Drag a contour of the prior to change its width, "
        "or one of the likelihood to change σ."
    )

    def controls(self) -> list[Control]:
        return [*sigma_controls(self, "posterior_"), *pair_controls(self)]

    def settings(self) -> list[Control]:
        tip = phrase("Frame the posterior alone, leaving out the origin if it is far away.")
        return [Toggle(CLOSE_UP.key, phrase("Close up"), tip, self.option(CLOSE_UP))]

    def marks(self, view: View) -> Iterator[Mark]:
        cut, design = loss_slice(self.analysis), self.analysis.problem.design
        if not cut.parameters:
            raise InputError(degenerate_remark(self.analysis))
        densities = Densities(cut, noise_sigma(self.analysis))
        if not densities.drawable:
            raise InputError(
                tr("σ and λ are too far apart in size for these densities to be drawn.")
            )
        bounds = densities.bounds(self.display[CLOSE_UP])
        shared = self._frames.held(cut.parameters, partial(_frame, bounds))
        shapes = densities.boxes()
        named = [
            Axis(weight_name(design, j), colour=weight_colour(design, j)) for j in cut.parameters
        ]
        plane = len(named) == 2
        upright = named[1] if plane else Axis(tr("share of peak"))
        drawings = (self._prior, self._likelihood, self._posterior)
        heading = 1.5 * view.em / view.height
        boxes = _IN_A_ROW if view.width > 1.5 * view.height else _IN_TWO_ROWS
        for k, (name, title) in enumerate(zip(_INKS, _TITLES, strict=True)):
            draw: Callable[[Densities, View], Iterator[Mark]] = drawings[k]
            marks = partial(draw, densities) if plane else partial(_profile, name, densities)
            left, right, low, high = boxes[k]
            frame = partial(_frame_holding, bounds, shapes.get(name))
            extent = self._frames.held((cut.parameters, name), frame)
            axes = Axes(extent, named[0], upright, equal=plane)
            yield Inset(name, (left, right, low, high - heading), axes, marks)
            text = tr(title) if extent == shared else tr("{}, zoomed out").format(tr(title))
            at = view.at(left + 0.57 * (right - left), high - heading / 2)
            yield Label(name, text, at, _INKS[name], side="centre", size=1, bold=True)
        yield Caption(self._caption(cut))

    @cached_property
    def _frames(self) -> InsetFrames:
        return InsetFrames(self.controller)

    def _prior(self, densities: Densities, view: View) -> Iterator[Mark]:
        cut, sigma = densities.cut, densities.sigma

        def pull(row: int, to: Place) -> None:
            if spent := cut.spent(np.array(to)):
                lam = float(DEVIATIONS[row] * sigma) ** 2 / spent
                self.controller.apply(edits.set_lambda(min(lam, 1e3 * cut.fit.penalty.lam + top)))

        top = self.analysis.path.lambda_range()[1]
        contours = densities.prior(view.extent)
        yield from _hill("prior", contours, view)
        yield from weight_axis_grips(self, cut, view)
        if contours:
            yield Grip("prior", *contours, outline=True, drag=pull)

    def _likelihood(self, densities: Densities, view: View) -> Iterator[Mark]:
        cut = densities.cut

        def pull(row: int, to: Place) -> None:
            drag_sigma(self, float(cut.height(np.array(to)) / DEVIATIONS[row]))

        contours = densities.likelihood(view.extent)
        yield from _hill("likelihood", contours, view)
        if contours:
            yield Grip("likelihood", *contours, outline=True, drag=pull)
        if contours and len(cut.d) == 2:
            x, y = cut.minimum.tolist()
            name = tr("slice maximum") if cut.holds_others else tr("MLE")
            yield Dots("maximum", x, y, Ink.RESIDUAL, size=8, shape="cross")
            yield from _pointer("maximum", name, (x, y), contours, view, Ink.RESIDUAL)

    def _posterior(self, densities: Densities, view: View) -> Iterator[Mark]:
        cut, (x, y) = densities.cut, densities.cut.solution.tolist()
        contours = densities.posterior(view.extent)
        yield from _hill("posterior", contours, view)
        if cut.fit.penalty.strength and len(cut.d) == 2:
            across, up = cut.minimum.tolist()
            yield Dots("likeliest", across, up, Ink.RESIDUAL, size=8, shape="cross")
        # Along a ridge of equal density, no one point is the peak.
        if contours and (len(cut.d) == 2 or (cut.fit.penalty.strength and cut.fit.unique)):
            yield Dots("map", x, y, Ink.FIT, size=8)
            yield from _pointer("map", tr("MAP"), (x, y), contours, view, Ink.FIT)

    def _caption(self, cut: Slice) -> str:
        penalty = self.scene.penalty
        if not cut.fit.problem.n:
            return tr("With no points the likelihood is flat, so the posterior is the prior.")
        if self.scene.sigma is None and sigma_mle(self.analysis) is None:
            return tr(
                "Least squares fits exactly, so σ has no MLE. This σ is assumed: set your own."
            )
        if not cut.fit.unique:
            return tr("Many weights are equally probable here, so the posterior has no one peak.")
        if not penalty.strength or cut.parameters == (OFFSET,):
            return tr("A flat prior leaves the likelihood as it is, so the MAP is least squares.")
        if cut.parameters[0] == OFFSET:
            return tr("The intercept b has a flat prior, so only the weight is pulled towards 0.")
        if penalty.alpha and not cut.solution.all():
            if cut.holds_others:
                return tr(
                    "The peak sits on the prior's crease, at exactly 0. Other weights are held."
                )
            return tr("The posterior peaks on the prior's crease, so a weight is exactly 0.")
        if cut.holds_others:
            return tr(
                "The prior pulls the peak towards 0, to the penalised fit. Other weights are held."
            )
        return tr(
            "The prior pulls the peak from the MLE towards 0. That peak is the penalised fit."
        )


def _frame(bounds: Matrix) -> Extent:
    sides = [steady_span(side, 0.04) for side in bounds]
    return (*sides[0], *(sides[1] if len(sides) == 2 else (-0.04, 1.12)))


def _frame_holding(bounds: Matrix, shape: Matrix | None) -> Extent:
    """The shared frame, or a wider one for a shape that it would crop."""
    shared = _frame(bounds)
    sides = np.reshape(shared, (2, 2))[: len(bounds)]
    if shape is None or ((sides[:, :1] <= shape) & (shape <= sides[:, 1:])).all():
        return shared
    return _frame(np.hstack([bounds, shape]))


def _hill(name: str, contours: Contours | None, view: View) -> Iterator[Mark]:
    if contours:
        yield Area(name, *contours, _INKS[name], opacity=0.12)
        yield Line(name, *contours, _INKS[name], width=1.2)
    else:
        left, right, bottom, top = view.extent
        corners = ([left, right, right, left], [bottom, bottom, top, top])
        yield Area(name, *corners, _INKS[name], opacity=0.12)
        yield Label(f"flat {name}", tr("flat"), view.at(0.5, 0.8), _INKS[name], side="centre")


def _pointer(
    name: str, text: str, peak: Place, contours: Contours, view: View, ink: Ink
) -> Iterator[Mark]:
    """Names a peak from outside its contours, on the roomier side."""
    x, y = contours[0][-1], contours[1][-1]
    leftwards = peak[0] > view.at(0.55, 0)[0]
    crossing = np.flatnonzero(np.diff(y > peak[1]))
    share = (peak[1] - y[crossing]) / (y[crossing + 1] - y[crossing])
    edges = np.append(x[crossing] + share * (x[crossing + 1] - x[crossing]), peak[0])
    edge = (edges.min() if leftwards else edges.max()) + (-1) ** leftwards * 8 * view.pixel[0]
    edge = float(np.clip(edge, view.at(0.15, 0)[0], view.at(0.85, 0)[0]))
    if view.holds(*peak):
        yield Line(f"{name} pointer", [peak[0], edge], [peak[1]] * 2, ink, width=1)
        yield Label(name, text, (edge, peak[1]), ink, side="left" if leftwards else "right")


def _profile(name: str, densities: Densities, view: View) -> Iterator[Mark]:
    """With a single unknown, each density is a curve."""
    x: Vector = np.sort(np.append(view.sample_x(100), densities.landmarks()))
    y = densities.shares(x[:, None])[name]
    yield Area(name, [x[0], *x, x[-1]], [0, *y, 0], _INKS[name], opacity=0.16)
    yield Line(name, x, y, _INKS[name])
    if name == "posterior" and len(densities.cut.d):
        at = (float(densities.cut.solution[0]), 1.0)
        yield Dots("map", *at, Ink.FIT, size=8)
        yield Label("map", tr("MAP"), at, Ink.FIT, bold=True)
