"""The expected error at a new point, split into bias², variance and noise."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import validation_edits
from explorer.language import phrase, tr
from explorer.model.bias_variance import (
    Decomposition,
    decomposition_by_degree,
    decomposition_by_lambda,
    known_source,
)
from explorer.model.display import Option
from explorer.model.tuning import any_lambda_inputs, first_of_least
from explorer.view.controls.buttons import Button
from explorer.view.controls.control import Control
from explorer.view.dial import (
    AGAINST,
    Dial,
    against_choice,
    by_degree,
    check_tunable,
    error_span,
    held_top_degree,
    is_framed,
    logs,
)
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Caption, Dots, Label, Line, Mark
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.held_out_errors import degree_inputs
from explorer.view.invitation import invitation
from explorer.view.layer import Computation
from explorer.view.panel import Panel
from explorer.view.recommendations import recommendation

BIAS_AGAINST = Option("bias_variance.against", "auto", choices=AGAINST)
_BY_LAMBDA = Computation(
    phrase("Refitting at each λ"),
    lambda scene, _: any_lambda_inputs(scene),
    lambda analysis, _: decomposition_by_lambda(analysis),
)


class BiasVariancePanel(Panel):
    description = phrase(
        "Expected error as the sum of bias², variance and noise. Click or drag to set the model."
    )

    def controls(self) -> list[Control]:
        tip = phrase("Replace the data with a noisy sine. Undo brings yours back.")
        set_up = Button("bias_variance_set_up_button", phrase("Set up"), tip, self._set_up)
        return [
            against_choice(self, BIAS_AGAINST).shown_when(self._is_known),
            set_up.shown_when(lambda: not self._is_known()),
        ]

    def axes(self) -> Axes:
        if not self._is_known() or (parts := self._parts()) is None:
            return Axes()
        heights = error_span(parts.total, parts.bias_squared, parts.variance, depth=1.8)
        return self._dial(parts).axes(heights, tr("squared error at a new point"))

    def marks(self, view: View) -> Iterator[Mark]:
        if not self._is_known():
            why = tr("Bias and variance need generated data with a known truth and noise.")
            yield from invitation(view, why, tr("Use a noisy sine"), self._set_up)
            return
        if (parts := self._parts()) is None or not is_framed(view):
            return
        dial = self._dial(parts)
        yield from dial.handle(view)
        noise = float(logs(parts.noise))
        yield Line("noise", view.extent[:2], noise, Ink.MUTED, width=1.8, dash="dotted")
        at = (float(dial.x[0]), noise)
        yield Label("noise", tr("noise σ²"), at, side="below", bold=True)
        for name, text, errors, ink in (
            ("bias", tr("bias²"), parts.bias_squared, Ink.RESIDUAL),
            ("variance", tr("variance"), parts.variance, Ink.FIT),
            ("total", tr("expected error"), parts.total, Ink.VALIDATION),
        ):
            y, total = logs(errors), name == "total"
            yield Line(name, dial.x, y, ink, width=3.2 if total else 2.2)
            if dial.degrees:
                yield Dots(name, dial.x, y, ink, size=6)
            yield dial.curve_label(text, y, view, ink, below=name == "variance")
        least = first_of_least(parts.total)
        best, at = float(parts.settings[least]), dial.spot(least, parts.total, view)
        text = tr("best: {}").format(dial.name(best))
        yield from recommendation("best", text, at, lambda: dial.apply(best), "above")
        yield Caption(_caption(dial, parts))

    def _is_known(self) -> bool:
        return known_source(self.scene.data) is not None

    def _set_up(self) -> None:
        self.controller.apply(validation_edits.set_up_bias_variance())

    def _parts(self) -> Decomposition | None:
        degrees, top = by_degree(self, BIAS_AGAINST), held_top_degree(self)
        check_tunable(self, degrees)
        each_degree = Computation(
            phrase("Refitting at each degree"),
            lambda scene, _: degree_inputs(scene, top),
            lambda analysis, _: decomposition_by_degree(analysis, top),
        )
        return self.latest(each_degree if degrees else _BY_LAMBDA)

    def _dial(self, parts: Decomposition) -> Dial:
        return Dial(self, by_degree(self, BIAS_AGAINST), parts.settings)


def _caption(dial: Dial, parts: Decomposition) -> str:
    """Figures are given only for a setting that was computed."""
    at = int(np.abs(dial.x - dial.here).argmin())
    bias, variance = parts.bias_squared[at], parts.variance[at]
    if dial.value == parts.settings[at]:
        text = tr("Expected error {total} = bias² {bias} + variance {variance} + noise {noise}.")
        figures = {"total": parts.total[at], "bias": bias, "variance": variance}
        return text.format(noise=number(parts.noise), **{k: number(v) for k, v in figures.items()})
    if dial.here != dial.place(dial.value):
        return tr("The model is off this axis. Drag the upright line to trade variance for bias.")
    if 0.5 * variance <= bias <= 2 * variance:
        return tr("Here bias² and variance are alike in size.")
    if bias > variance:
        return tr("Here bias² outweighs variance: even the mean of the refits misses the truth.")
    return tr("Here variance outweighs bias²: each refit follows its own noise.")
