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
EVERY_BELL = Option("fit.every_bell", False)
_FEW = 12
"""Past this many points the bells would hide each other, so only a spread of them is drawn."""
_SPREAD = 8
_MOST_BARS = 100
_Z = np.linspace(-3, 3, 25)


class Bells(Overlay):
    panel = "fit"
    order = -2

    def settings(self) -> list[Control]:
        tip = phrase("Stand the noise's density on the curve at each point.")
        every_tip = phrase("Draw a bell at each of up to 100 points, even where they overlap.")
        toggles = [
            Toggle(BELLS.key, phrase("Bells"), tip, self.option(BELLS)),
            Toggle(EVERY_BELL.key, phrase("Every bell"), every_tip, self.option(EVERY_BELL)),
        ]
        return [toggle.shown_when(lambda: _applies(self)) for toggle in toggles]

    def marks(self, view: View) -> Iterator[Mark]:
        if not _shown(self):
            return
        fit, (x, y, mean, _, belled) = shown_fit(self.analysis), _places(self, view)
        sigma, tall, colour = noise_sigma(self.analysis), _height(self, view), fit_colour(fit)
        across, up = x[belled, None] + tall * bell(_Z), mean[belled, None] + sigma * _Z
        yield Area("bells", across, up, colour, opacity=0.13)
        yield Line("bells", across, up, colour, width=1.2, strength=0.7)
        bars = np.column_stack([x, x + tall * bell((y - mean) / sigma)])
        yield Line("densities", bars, y[:, None], Ink.FAINT, width=1.5)
        yield Line("densities in bells", bars[belled], y[belled, None], Ink.TEXT, width=2)


class BellHandle(Overlay):
    """What goes over the points: the handle for σ, and the density of the point under the hand."""

    panel = "fit"
    order = 2

    def marks(self, view: View) -> Iterator[Mark]:
        if not _shown(self):
            return
        analysis, (x, y, mean, ids, belled) = self.analysis, _places(self, view)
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

        row = int(belled[np.abs(x[belled] - view.at(0.72, 0)[0]).argmin()])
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
            yield Caption(
                tr("Each bar is a point's density under its bell. Their product is the likelihood.")
            )


def _applies(layer: Overlay) -> bool:
    return "likelihood" in layer.display.panels and layer.scene.data.predictors != 2


def _shown(layer: Overlay) -> bool:
    display = layer.display
    wanted = _applies(layer) and display[BELLS] and not display[FIT_HIDDEN]
    return wanted and layer.analysis.problem.n > 0 and shown_fit(layer.analysis).rss < 1e200


def _places(layer: Overlay, view: View) -> tuple[Vector, Vector, Vector, Indices, Indices]:
    """The x, y, ŷ and id of each point that gets a bar, and which of them get a bell."""
    points, fit = sample_of(layer.analysis).training, shown_fit(layer.analysis)
    x = points.x[:, 0] if layer.scene.data.predictors == 1 else fit.predict(points.x)
    belled = np.arange(len(x))
    if len(x) > (_MOST_BARS if layer.display[EVERY_BELL] else _FEW):
        targets = view.at(0.06, 0)[0] + np.linspace(0, 0.82, _SPREAD) * np.ptp(view.extent[:2])
        belled = np.unique(np.abs(x - targets[:, None]).argmin(axis=1))
    if len(x) > _MOST_BARS:
        rows = np.union1d(belled, np.flatnonzero(points.ids == layer.controller.hover.point))
        points, x, belled = points.subset(rows), x[rows], rows.searchsorted(belled)
    return x, points.y, fit.predict(points.x), points.ids, belled


def _height(layer: Overlay, view: View) -> float:
    """Of a bell's peak. Its area stays as σ moves, until it would fill the plot."""
    share = min(0.07 * default_sigma(layer.analysis) / noise_sigma(layer.analysis), 0.3)
    return share * (view.extent[1] - view.extent[0])
