"""Curves drawn from the Gaussian prior and from its posterior, and the predictive band."""

from collections.abc import Iterator

import numpy as np

from explorer.language import phrase, tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.display import Option
from explorer.model.probability.likelihood import noise_sigma
from explorer.model.probability.posterior import (
    BAND_DEVIATIONS,
    has_gaussian_posterior,
    posterior_curves,
    prior_curves,
    standard_draws,
)
from explorer.model.probability.prior import prior_of
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Control
from explorer.view.curves import curve_label, curve_x
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Caption, Line, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.noise_level import shows_prior
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay

PRIOR_CURVES = Option("fit.prior_curves", True)
POSTERIOR_CURVES = Option("fit.posterior_curves", True)
BAND = Option("fit.predictive_band", True)
SEED = Option("fit.draw_seed", 0, bounds=(0, 999_999))
_FROM_PRIOR, _FROM_POSTERIOR = 5, 8


class SampledCurves(Overlay):
    panel = "fit"
    order = -3

    def controls(self) -> list[Control]:
        wording = (
            (PRIOR_CURVES, phrase("Prior"), phrase("Draw curves from the Gaussian prior.")),
            (POSTERIOR_CURVES, phrase("Posterior"), phrase("Draw curves from the posterior.")),
            (BAND, phrase("Band"), phrase("Shade where a new y falls with probability 95%.")),
        )
        return [
            Toggle(option.key, label, tip, self.option(option)).shown_when(self._offered)
            for option, label, tip in wording
        ]

    def settings(self) -> list[Control]:
        def redraw() -> None:
            self.controller.set_option(SEED, (self.display[SEED] + 1) % 1_000_000)

        tip = phrase("Draw other curves from the same prior and posterior.")
        button = Button("draw_again_button", phrase("Draw again"), tip, redraw)
        return [button.shown_when(self._offered)]

    def marks(self, view: View) -> Iterator[Mark]:
        if not self._offered():
            return
        analysis, display, prior = self.analysis, self.display, prior_of(self.analysis)
        x = curve_x(view, self.scene)
        draws = standard_draws(display[SEED], _FROM_POSTERIOR, self.scene.weight_count)
        if display[PRIOR_CURVES] and not prior.flat and self.scene.weight_count:
            with np.errstate(over="ignore", invalid="ignore"):
                y = prior_curves(analysis.problem, prior.width, x, draws[:_FROM_PRIOR])
            yield Line("prior curves", x, _bounded(y), Ink.PENALTY, width=1, strength=0.5)
            yield from curve_label(tr("from the prior"), x, _bounded(y[0]), view, Ink.PENALTY, 0.25)
        if has_gaussian_posterior(analysis.fit) and (display[BAND] or display[POSTERIOR_CURVES]):
            yield from self._posterior(x, draws, view)

    def _posterior(self, x: Vector, draws: Matrix, view: View) -> Iterator[Mark]:
        with np.errstate(over="ignore", invalid="ignore"):
            curves = posterior_curves(self.analysis.fit, noise_sigma(self.analysis), x, draws)
            low, high = curves.mean + np.outer([-1, 1], BAND_DEVIATIONS * curves.predictive)
        if self.display[BAND]:
            around = _bounded(np.append(low, high[::-1]))
            yield Area("predictive band", np.append(x, x[::-1]), around, Ink.FIT, opacity=0.1)
            yield from curve_label(tr("95% of new y"), x, _bounded(high), view, Ink.FIT, 0.7)
        if self.display[POSTERIOR_CURVES]:
            y = _bounded(curves.draws)
            yield Line("posterior curves", x, y, Ink.FIT, width=1, strength=0.55)

    def _offered(self) -> bool:
        penalty = self.scene.penalty
        return _applies(self) and not (penalty.alpha and penalty.strength)


class SampledCurvesCaption(Overlay):
    """A layer of its own, because the curves lie under the fit and its caption would win."""

    panel = "fit"
    order = 2

    def marks(self, view: View) -> Iterator[Mark]:
        if not (_applies(self) and self.analysis.problem.n and self.scene.weight_count):
            return
        penalty = self.scene.penalty
        if self.scene.guess or self.scene.descent:
            return
        if penalty.alpha and penalty.strength:
            yield Caption(
                tr("Only this posterior's peak is exact. Choose ridge to see sampled curves.")
            )
        elif not has_gaussian_posterior(self.analysis.fit):
            yield Caption(
                tr("These points leave weights free, so a flat prior gives no posterior.")
            )
        elif self.display[POSTERIOR_CURVES]:
            yield Caption(
                tr("The curves about the fit are draws from the posterior; the fit is its mean.")
            )


def _applies(layer: Overlay) -> bool:
    display = layer.display
    return shows_prior(display) and not display[FIT_HIDDEN] and layer.scene.data.predictors == 1


def _bounded(y: Matrix) -> Matrix:
    """Far outside the data a high power overflows. It is drawn far out of sight."""
    return np.asarray(np.nan_to_num(y, nan=1e200).clip(-1e200, 1e200))
