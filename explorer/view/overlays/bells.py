"""A Gaussian bell on the curve under each point, with the point's density marked."""

from collections.abc import Iterator

import numpy as np

from explorer.language import phrase, tr
from explorer.model.arrays import Indices, Vector
from explorer.model.display import Option
from explorer.model.geometry.sample import sample_of
from explorer.model.probability.likelihood import (
    bell,
    default_sigma,
    density,
    noise_sigma,
    sigma_mle,
)
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Label, Line, Mark, Place
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.naming import fit_colour
from explorer.view.noise_level import drag_sigma
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay

BELLS = Option("fit.bells", True)
EVERY_POINT = 40
"""Past this many points, only a spread of them get a bell."""
_SPREAD = 14
_Z = np.linspace(-3, 3, 19)


class Bells(Overlay):
    panel = "fit"
    order = -2

    def settings(self) -> list[Control]:
        tip = phrase("Stand the noise's density on the curve at each point.")
        toggle = Toggle(BELLS.key, phrase("Bells"), tip, self.option(BELLS))
        return [toggle.shown_when(lambda: _applies(self))]

    def marks(self, view: View) -> Iterator[Mark]:
        if not _shown(self):
            return
        fit, (x, y, mean, _) = shown_fit(self.analysis), _places(self, view)
        sigma, tall, colour = noise_sigma(self.analysis), _height(self, view), fit_colour(fit)
        across, up = x[:, None] + tall * bell(_Z), mean[:, None] + sigma * _Z
        yield Area("bells", across, up, colour, opacity=0.09)
        yield Line("bells", across, up, colour, width=1, strength=0.5)
        tips = x + tall * bell((y - mean) / sigma)
        yield Line("densities", np.column_stack([x, tips]), y[:, None], Ink.TEXT, width=1.5)


class BellHandle(Overlay):
    """What goes over the points: the handle for σ, and the density of the point under the hand."""

    panel = "fit"
    order = 2

    def marks(self, view: View) -> Iterator[Mark]:
        if not _shown(self):
            return
        analysis, (x, y, mean, ids) = self.analysis, _places(self, view)
        if not len(x):
            return
        sigma, tall = noise_sigma(analysis), _height(self, view)
        colour = fit_colour(shown_fit(analysis))
        for row in np.flatnonzero(ids == self.controller.hover.point).tolist():
            miss = float(y[row] - mean[row])
            yield Line("lit bell", x[row] + tall * bell(_Z), mean[row] + sigma * _Z, colour)
            at = (float(x[row] + tall * bell(miss / sigma)), float(y[row]))
            value = density(miss, sigma)
            text = tr("density {}").format(number(value) if value else "< 10⁻¹⁵⁰")
            yield Label("density", text, at, Ink.TEXT)

        row = int(np.abs(x - view.at(0.72, 0)[0]).argmin())
        side, centre = -1.0 if y[row] > mean[row] else 1.0, float(mean[row])

        def pull(_: int, to: Place) -> None:
            drag_sigma(self, float(side * (to[1] - centre)))

        at = (float(x[row] + tall * bell(1.0)), centre + side * sigma)
        yield Dots("sigma", *at, colour, size=10, shape="square")
        yield Grip("sigma", *at, drag=pull)
        yield Label("sigma", "σ", at, colour, bold=True)
        if self.scene.sigma is None and sigma_mle(analysis) is None:
            text = tr("An exact fit leaves no noise to measure, so these bells assume σ = {}.")
            yield Caption(text.format(number(sigma)))
        elif len(x) < analysis.problem.n:
            yield Caption(
                tr("Some points' bells. The likelihood multiplies every point's density.")
            )
        else:
            yield Caption(tr("Each bar is a point's density. The likelihood is their product."))


def _applies(layer: Overlay) -> bool:
    return "likelihood" in layer.display.panels and layer.scene.data.predictors != 2


def _shown(layer: Overlay) -> bool:
    display = layer.display
    wanted = _applies(layer) and display[BELLS] and not display[FIT_HIDDEN]
    return wanted and layer.analysis.problem.n > 0 and shown_fit(layer.analysis).rss < 1e200


def _places(layer: Overlay, view: View) -> tuple[Vector, Vector, Vector, Indices]:
    """Of each bell: where it stands, its point's y, its mean, and its point's id."""
    points, fit = sample_of(layer.analysis).training, shown_fit(layer.analysis)
    x = points.x[:, 0] if layer.scene.data.predictors == 1 else fit.predict(points.x)
    if len(points) > EVERY_POINT:
        nearest = np.abs(x - view.sample_x(_SPREAD + 2)[1:-1, None]).argmin(axis=1)
        rows = np.union1d(nearest, np.flatnonzero(points.ids == layer.controller.hover.point))
        points, x = points.subset(rows), x[rows]
    return x, points.y, fit.predict(points.x), points.ids


def _height(layer: Overlay, view: View) -> float:
    """Of a bell's peak, across the plot. Its area stays as σ moves, until it would fill the plot."""
    analysis = layer.analysis
    count = analysis.problem.n if analysis.problem.n <= EVERY_POINT else _SPREAD
    usual = min(max(1.3 / count, 0.05), 0.11)
    share = min(usual * default_sigma(analysis) / noise_sigma(analysis), 0.3)
    return share * (view.extent[1] - view.extent[0])
