"""The prior on each weight in profile: the Gaussian beside the Laplace."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import belief_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.display import Option
from explorer.model.probability.likelihood import default_sigma, noise_sigma
from explorer.model.probability.prior import WIDTH_RANGE, Prior, prior_of
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Label, Line, Mark, Place
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.naming import weight_colour, weight_name
from explorer.view.panel import Panel

AS_PENALTY = Option("prior.as_penalty", False)
_MOST_COLOURED = 12


class PriorPanel(Panel):
    description = phrase(
        "The prior on each weight. Drag a handle to change its width, or click the other shape."
    )

    def controls(self) -> list[Control]:
        return [
            Slider(
                "prior_width_slider",
                phrase("Width"),
                phrase("τ of the Gaussian or s of the Laplace prior. σ stays, and λ moves."),
                Binding(lambda: prior_of(self.analysis).width, self._set_width),
                self._width_range,
                self.controller,
                log=True,
                open_ended=True,
            ).shown_when(lambda: self.scene.weight_count)
        ]

    def settings(self) -> list[Control]:
        tip = phrase("Plot how far the log-density falls from its peak: the penalty over 2σ².")
        return [Toggle(AS_PENALTY.key, phrase("As a penalty"), tip, self.option(AS_PENALTY))]

    def axes(self) -> Axes:
        if not self.scene.weight_count:
            raise InputError(tr("Degree 0 has no weights, so there is nothing to put a prior on."))
        prior, x = prior_of(self.analysis), Axis(tr("weight"))
        shapes = self._others(prior) if prior.flat else [prior, *self._others(prior)]
        width = shapes[0].width
        # A weight far out in the tails would squeeze the shapes to a line.
        sizes = np.abs(self.analysis.fit.weights)
        reach = max(4.5 * width, 1.1 * sizes.max(where=sizes < 12 * width, initial=0.0))
        reach = steady_span([-reach, reach], 0)[1]
        if self.display[AS_PENALTY]:
            return Axes(
                (-reach, reach, -0.4, 5), x, Axis(tr("−log(density / peak)")), name="prior/log"
            )
        top = steady_span([0, max(shape.peak for shape in shapes)], 0.12)[1]
        return Axes((-reach, reach, -0.07 * top, top), x, Axis(tr("density")), name="prior")

    def marks(self, view: View) -> Iterator[Mark]:
        prior = prior_of(self.analysis)
        for other in self._others(prior):
            yield from self._other(other, view)
        if prior.flat:
            level = 0.0 if self.display[AS_PENALTY] else view.at(0, 0.12)[1]
            yield Line("prior", view.extent[:2], [level] * 2, Ink.PENALTY, width=2.5)
            at = (view.at(0.12, 0)[0], level)
            yield Label("prior", tr("flat"), at, Ink.PENALTY, side="above", bold=True)
        else:
            yield from self._in_force(prior, view)
        yield from self._weights(view)
        yield Caption(self._caption(prior))

    def _others(self, prior: Prior) -> list[Prior]:
        if not prior.flat:
            return prior.relatives()
        size = float(np.abs(self.analysis.fit.weights).max()) / 2 or default_sigma(self.analysis)
        offered = Prior(0.0, _within_range(size))
        return [offered, *offered.relatives()]

    def _height(self, prior: Prior, w: Vector | float) -> Vector:
        return prior.fall(w) if self.display[AS_PENALTY] else prior.density(w)

    def _profile(self, prior: Prior, view: View) -> tuple[Vector, Vector]:
        """Sampled closely about the peak too, however narrow that is."""
        left, right = view.extent[:2]
        near = prior.width * np.linspace(-4, 4, 49)
        x = np.sort(np.append(view.sample_x(50), near[(near > left) & (near < right)]))
        return x, self._height(prior, x)

    def _in_force(self, prior: Prior, view: View) -> Iterator[Mark]:
        x, y = self._profile(prior, view)
        if not self.display[AS_PENALTY]:
            yield Area("prior", [x[0], *x, x[-1]], [0, *y, 0], Ink.PENALTY, opacity=0.16)
        yield Line("prior", x, y, Ink.PENALTY, width=2.5)

        def pull(index: int, to: Place) -> None:
            self._set_width(_within_range(max(float(to[0] if index else -to[0]), view.pixel[0])))

        ends, height = [-prior.width, prior.width], float(self._height(prior, prior.width))
        yield Line("width", ends, [height] * 2, Ink.PENALTY, width=1, dash="dashed")
        yield Dots("width", ends, height, Ink.PENALTY, size=11, shape="square")
        yield Grip("width", ends, height, drag=pull)
        yield Label("prior", _name(prior), (prior.width, height), Ink.PENALTY, bold=True)

    def _other(self, other: Prior, view: View) -> Iterator[Mark]:
        def choose(_: int) -> None:
            self.controller.apply(belief_edits.choose_prior(self.analysis, other))

        name, (x, y) = "laplace" if other.alpha else "gaussian", self._profile(other, view)
        yield Line(name, x, y, Ink.MUTED, width=1.4, dash="dotted" if other.alpha else "dashed")
        yield Grip(name, x, y, outline=True, click=choose)
        across = max(-other.width * (0.3 if other.alpha else 1.3), view.at(0.3, 0)[0])
        if self.display[AS_PENALTY]:
            across = max(-other.width * (4 if other.alpha else 2), view.at(0.2, 0)[0])
        yield Label(name, _name(other), (across, float(self._height(other, across))), side="left")

    def _weights(self, view: View) -> Iterator[Mark]:
        weights, design = self.analysis.fit.weights, self.analysis.problem.design
        if len(weights) > _MOST_COLOURED:
            yield Dots("weights", weights, 0.0, Ink.FIT, size=5)
        else:
            for j, weight in enumerate(weights.tolist()):
                yield Dots(f"weight {j}", weight, 0.0, weight_colour(design, j), size=8)
        yield Grip("weights", weights, 0.0, weights=range(len(weights)))
        left, right = view.extent[:2]
        if count := np.count_nonzero(weights < left):
            yield Label("beyond", tr("← {} more").format(count), (left, 0.0), side="above")
        if count := np.count_nonzero(weights > right):
            yield Label("beyond", tr("{} more →").format(count), (right, 0.0), side="above")
        lit = self.controller.hover.weight
        if lit is not None and 0 <= lit < len(weights):
            at, colour = (float(weights[lit]), 0.0), weight_colour(design, lit)
            yield Dots("lit weight", *at, colour, size=15, hollow=True)
            yield Label("lit weight", weight_name(design, lit), at, colour, side="above", bold=True)

    def _set_width(self, width: float) -> None:
        self.controller.apply(belief_edits.set_prior_width(self.analysis, width))

    def _width_range(self) -> tuple[float, float]:
        """The widths that go with the ends of the λ slider."""
        alpha, sigma = self.scene.penalty.alpha, noise_sigma(self.analysis)
        low, high = self.analysis.path.lambda_range()
        return Prior.of(alpha, high, sigma).width, Prior.of(alpha, low, sigma).width

    def _caption(self, prior: Prior) -> str:
        lam = number(self.scene.penalty.strength)
        if prior.flat:
            return tr(
                "With no penalty the prior is flat. Click a shape to believe in small weights."
            )
        if prior.alpha == 0:
            text = tr("The Gaussian prior is ridge, λ = σ²/τ² = {lam}. Dots are the weights.")
        elif prior.alpha == 1:
            text = tr(
                "The Laplace prior is the lasso, λ = 2σ²/s = {lam}. Its sharp peak makes zeros."
            )
        else:
            text = tr("The product of both priors is the elastic net: λ = σ²/τ² + 2σ²/s = {lam}.")
        return text.format(lam=lam)


def _within_range(width: float) -> float:
    return min(max(width, WIDTH_RANGE[0]), WIDTH_RANGE[1]) if math.isfinite(width) else 1.0


def _name(prior: Prior) -> str:
    if prior.alpha == 0:
        return tr("Gaussian, τ = {}").format(number(prior.width))
    if prior.alpha == 1:
        return tr("Laplace, s = {}").format(number(prior.width))
    return tr("their product")
