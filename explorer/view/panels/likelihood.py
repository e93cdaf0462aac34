"""The log-likelihood along one weight, over the squared loss; and along σ."""

import math
from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from explorer.controller import trial_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.display import Extent, Option
from explorer.model.fit import Fit
from explorer.model.geometry.contours import OFFSET
from explorer.model.limits import MAX_COLUMNS
from explorer.model.probability.likelihood import (
    LossProfile,
    best_sigma,
    default_sigma,
    log_likelihood,
    loss_profile,
    noise_sigma,
    sigma_mle,
)
from explorer.model.rounding import judged_rss
from explorer.model.trial import shown_fit
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding, Control
from explorer.view.drawing.axes import NO_AXIS, Axes, Axis, View, span, steady_span
from explorer.view.drawing.marks import Caption, Dots, Grip, Inset, Label, Line, Mark, Place, Shape
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.inset_frames import InsetFrames
from explorer.view.naming import fit_colour, weight_colour, weight_name
from explorer.view.noise_level import drag_sigma, set_sigma, sigma_controls
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

WEIGHT = Option("likelihood.weight", 0, bounds=(OFFSET, MAX_COLUMNS))
_OTHER_SIGMAS = np.array([[2.0], [3.0]])
_UPPER = 0.56
"""The share of the height that the log-likelihood takes, above the loss."""


class LikelihoodPanel(Panel):
    description = phrase("The log-likelihood along one weight and along σ. Drag either dot.")

    def controls(self) -> list[Control]:
        return sigma_controls(self)

    def settings(self) -> list[Control]:
        tip = phrase("The weight that varies in the left plot. The others are held.")
        value = Binding(self._parameter, lambda j: self.controller.set_option(WEIGHT, j))
        return [Choice("likelihood_weight_combo", phrase("Along"), tip, value, self._names)]

    def marks(self, view: View) -> Iterator[Mark]:
        analysis, fit = self.analysis, shown_fit(self.analysis)
        if not analysis.problem.n:
            raise InputError(degenerate_remark(analysis))
        if not fit.rss < 1e240:
            raise InputError(
                tr("These weights are so far out that the likelihood cannot be drawn.")
            )
        split, height = 0.0, tr("log-likelihood")
        if self.scene.weight_count or analysis.problem.free_intercept:
            split, profile = 0.56, loss_profile(fit, self._parameter())
            extent = self._frames.held(profile.parameter, partial(self._weight_frame, profile))
            axes = Axes(extent, NO_AXIS, Axis(height))
            box = (0.0, split - 0.03, 1 - _UPPER, 1.0)
            yield Inset("by weight", box, axes, partial(self._by_weight, profile))
        extent = self._frames.held("σ", partial(self._sigma_frame, fit))
        axes = Axes(extent, Axis("σ"), Axis(height))
        yield Inset("by sigma", (split, 1.0, 0.0, 1.0), axes, partial(self._by_sigma, fit))
        yield Caption(self._caption(fit))

    @cached_property
    def _frames(self) -> InsetFrames:
        return InsetFrames(self.controller)

    def _names(self) -> dict[int, str]:
        problem = self.analysis.problem
        first = OFFSET if problem.free_intercept else 0
        return {j: weight_name(problem.design, j) for j in range(first, self.scene.weight_count)}

    def _parameter(self) -> int:
        chosen, count = self.display[WEIGHT], self.scene.weight_count
        lowest = OFFSET if self.analysis.problem.free_intercept else 0
        return chosen if lowest <= chosen < count else min(0, count - 1)

    def _weight_frame(self, profile: LossProfile) -> Extent:
        analysis, n = self.analysis, self.analysis.problem.n
        usual, sigma = default_sigma(analysis), noise_sigma(analysis)
        reach = 2.6 * usual * math.sqrt(n) / profile.length if profile.length else 1.0
        reach = max(reach, 1.25 * abs(profile.value - profile.best))
        sigmas = np.array([usual, sigma, *(sigma * _OTHER_SIGMAS[:, 0])])
        peaks = log_likelihood(profile.least, n, sigmas)
        low, high = span([*peaks, log_likelihood(profile.fit.rss, n, sigma), peaks.max() - n], 0)
        up = steady_span([low - 0.35 * (high - low), high + 0.2 * (high - low)], 0)
        return (*steady_span([profile.best - reach, profile.best + reach], 0), *up)

    def _by_weight(self, profile: LossProfile, view: View) -> Iterator[Mark]:
        fit, sigma = profile.fit, noise_sigma(self.analysis)
        x, n = view.sample_x(61), fit.problem.n
        others = log_likelihood(profile.rss(x), n, sigma * _OTHER_SIGMAS)
        peaks = log_likelihood(profile.least, n, sigma * np.append(1.0, _OTHER_SIGMAS))
        yield Line("other sigmas", x, others, Ink.FAINT, width=1.2)
        yield Line("log-likelihood", x, log_likelihood(profile.rss(x), n, sigma), Ink.TEXT)
        if profile.length:
            yield self._plumb_line(profile, view)
            yield Dots("peaks", profile.best, peaks, Ink.MUTED, size=5)
        yield from self._handle("weight", profile, float(log_likelihood(fit.rss, n, sigma)))
        for text, height in zip(("2σ", "3σ"), others[:, -1].tolist(), strict=True):
            yield Label(text, text, (x[-1], height), side="left", size=0.85, stacked=True)

        # Set inside this plot's own width and with no ticks at its side, so the two line up.
        design, j = fit.problem.design, profile.parameter
        top = float(profile.rss(view.extent[:2]).max())
        extent = self._frames.held(("RSS", j), lambda: (*view.extent[:2], *span([0, top], 0.09)))
        axes = Axes(extent, Axis(weight_name(design, j), colour=weight_colour(design, j)))
        yield Inset("loss", (0, 1, 1 - 1 / _UPPER, -0.03), axes, partial(self._loss, profile))

    def _loss(self, profile: LossProfile, view: View) -> Iterator[Mark]:
        x = view.sample_x(61)
        yield Line("loss", x, profile.rss(x), Ink.RESIDUAL)
        if profile.length:
            yield self._plumb_line(profile, view)
        yield from self._handle("weight on loss", profile, profile.fit.rss)
        text = tr("RSS {}").format(number(judged_rss(profile.fit.rss, profile.fit.problem)))
        yield Label("loss", text, view.at(0.5, 1), Ink.RESIDUAL, side="below")

    @staticmethod
    def _plumb_line(profile: LossProfile, view: View) -> Line:
        return Line("best", [profile.best] * 2, view.extent[2:], Ink.MUTED, width=1, dash="dashed")

    def _handle(self, name: str, profile: LossProfile, height: float) -> Iterator[Mark]:
        def move(_: int, to: Place) -> None:
            self.controller.apply(trial_edits.set_guess(profile.guess_at(float(to[0]))))

        fit, j = profile.fit, profile.parameter
        shape: Shape = "circle" if fit.solved else "diamond"
        yield Dots(name, profile.value, height, fit_colour(fit), size=11, shape=shape)
        yield Grip(name, profile.value, height, drag=move, weights=None if j == OFFSET else [j])

    def _sigma_frame(self, fit: Fit) -> Extent:
        analysis, n = self.analysis, fit.problem.n
        usual, sigma = default_sigma(analysis), noise_sigma(analysis)
        own = best_sigma(fit) or usual
        low, high = min(usual / 2.5, sigma), max(usual * 3.5, own * 2, sigma * 1.25)
        top = log_likelihood(analysis.least_squares.rss, n, sigma_mle(analysis) or low)
        up = steady_span([top, *log_likelihood(fit.rss, n, [high, sigma])], 0.16)
        return (*steady_span([0, high], 0), *up)

    def _by_sigma(self, fit: Fit, view: View) -> Iterator[Mark]:
        analysis, n = self.analysis, fit.problem.n
        sigma, mle, least = noise_sigma(analysis), sigma_mle(analysis), analysis.least_squares.rss
        x = np.geomspace(min(view.extent[1] / 30, sigma, mle or sigma) / 2, view.extent[1], 80)
        if fit.projection is None:
            y = log_likelihood(least, n, x)
            yield Line("least squares", x, y, Ink.FIT, width=1.5, strength=0.35)
        yield Line("by sigma", x, log_likelihood(fit.rss, n, x), fit_colour(fit))
        if mle:
            peak = (mle, float(log_likelihood(least, n, mle)))
            stem = ([peak[0]] * 2, [view.extent[2], peak[1]])
            yield Line("mle", *stem, Ink.MUTED, width=1, dash="dashed")
            yield Dots("mle", *peak, Ink.TEXT, size=8, shape="cross")
            yield Label("mle", tr("MLE {}").format(number(mle)), peak, Ink.TEXT, side="above")
            if self.scene.sigma is not None:
                yield Grip("mle", *peak, click=lambda _: set_sigma(self, None))

        def move(_: int, to: Place) -> None:
            drag_sigma(self, float(to[0]))

        at = (sigma, float(log_likelihood(fit.rss, n, sigma)))
        yield Dots("sigma", *at, fit_colour(fit), size=11)
        yield Grip("sigma", *at, drag=move)
        text = f"log L = {number(at[1])}"
        yield Label("value", text, view.at(0.62, 0), fit_colour(fit), side="above")

    def _caption(self, fit: Fit) -> str:
        if sigma_mle(self.analysis) is None:
            return tr("Least squares has RSS 0, so σ has no MLE: the smaller σ, the likelier.")
        if not (self.scene.weight_count or fit.problem.free_intercept):
            return tr("With no weights to choose, only σ changes the likelihood.")
        if not loss_profile(fit, self._parameter()).length:
            return tr(
                "This column does not vary, so its weight changes neither loss nor likelihood."
            )
        if fit.projection is not None:
            return tr("Whatever σ, the log-likelihood peaks exactly where the RSS is least.")
        return tr(
            "Whatever σ, the peak is where the RSS is least. The pale curve is least squares."
        )
