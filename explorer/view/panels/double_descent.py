"""Test error as the number of columns passes the number of points."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from explorer.controller import edits, validation_edits
from explorer.language import phrase, tr
from explorer.model.double_descent import Curves, Resamples, obstacle, resample, setup_of
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.dial import Dial, is_framed, logs
from explorer.view.drawing.axes import Axes, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Label, Line, Mark, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.invitation import invitation
from explorer.view.layer import Computation
from explorer.view.panel import Panel

_RIDGE_LAMBDA = 1.0
_PEAK = 3.0
"""A peak stands this many times above the lowest error on each side of it."""

_curves = lru_cache(maxsize=4)(Resamples.curves)


class DoubleDescentPanel(Panel):
    description = phrase(
        "Median test error over resamples, up to 200 columns. Click or drag to set the degree."
    )

    def controls(self) -> list[Control]:
        set_up = Button(
            "double_descent_set_up_button",
            phrase("Set up"),
            phrase("Use 20 generated points, the Legendre basis and no penalty. Undo goes back."),
            self._set_up,
        )
        ridge = Toggle(
            "double_descent_ridge_check",
            phrase("Add ridge"),
            phrase("Penalise the weights, and see what becomes of the peak."),
            Binding(lambda: bool(self.controller.scene.penalty.strength), self._set_ridge),
        )
        return [
            set_up.shown_when(lambda: obstacle(self.analysis)),
            ridge.shown_when(lambda: not obstacle(self.analysis)),
        ]

    def axes(self) -> Axes:
        if obstacle(self.analysis) or (resamples := self._resamples()) is None:
            return Axes()
        # Framed without the penalty, so that the peak is seen to sink as λ grows.
        test = logs(_curves(resamples, 0.0).test)
        low = test.min() - 0.8
        heights = steady_span([low, max(test.max(), low + 2) + 0.6], 0.02)
        return self._dial(resamples).axes(heights, tr("mean squared error"))

    def marks(self, view: View) -> Iterator[Mark]:
        if why := obstacle(self.analysis):
            yield from invitation(view, why, tr("Set up double descent"), self._set_up)
            return
        if (resamples := self._resamples()) is None or not is_framed(view):
            return
        lam, setup, dial = self.scene.penalty.strength, resamples.setup, self._dial(resamples)
        curves, x = _curves(resamples, lam), dial.x
        low, test, high = logs(curves.quartiles)
        band = np.concatenate([low, high[::-1]]).clip(view.extent[2] - 1)
        yield Area("quartiles", np.concatenate([x, x[::-1]]), band, Ink.TEST)
        threshold = float(logs(setup.threshold))
        upright = sticks([threshold], *view.extent[2:])
        yield Line("threshold", *upright, Ink.MUTED, width=1.2, dash="dashed")
        yield from dial.handle(view)
        text = tr("{n} unknowns, {n} points").format(n=setup.recipe.size)
        yield Label("threshold", text, (threshold, view.at(0, 0.91)[1]))

        if lam:
            ghost = logs(_curves(resamples, 0.0).test)
            yield Line("no penalty", x, ghost, Ink.TEST, width=1.5, strength=0.4)
            yield Label(
                "no penalty", tr("no penalty"), (x[ghost.argmax()], ghost.max()), side="left"
            )
        training = logs(curves.training)
        yield Line("training", x, training, Ink.DATA, width=1.8)
        yield Line("test", x, test, Ink.TEST, width=3)
        for at in np.flatnonzero(curves.degrees == dial.value):
            yield Dots("test now", x[at], test[at], Ink.TEST, size=11, shape="square")
        yield Label(
            "test", tr("median test error"), (x[-5], high[-5]), Ink.TEST, side="above", bold=True
        )
        yield dial.curve_label(tr("training"), training, view, Ink.DATA, below=True)
        yield Caption(_caption(curves, lam))

    def _resamples(self) -> Resamples | None:
        setup = setup_of(self.analysis)
        return self.latest(
            Computation(phrase("Fitting resamples"), lambda *_: setup, lambda *_: resample(setup))
        )

    def _dial(self, resamples: Resamples) -> Dial:
        return Dial(self, True, resamples.setup.degrees, log_degrees=True)

    def _set_up(self) -> None:
        self.controller.apply(validation_edits.set_up_double_descent())

    def _set_ridge(self, on: bool) -> None:
        lam = self.controller.scene.penalty.lam or _RIDGE_LAMBDA
        self.controller.apply(edits.set_penalty("ridge" if on else "none", lam))


def _caption(curves: Curves, lam: float) -> str:
    """Read from the curve itself: there may be no peak, and the second descent may not win."""
    test = curves.test
    before, after = np.minimum.accumulate(test), np.minimum.accumulate(test[::-1])[::-1]
    standing = logs(test) - logs(np.maximum(before, after))
    if standing.max() < np.log10(_PEAK):
        if lam:
            return tr("With ridge at λ = {} the test error has no sharp peak.").format(number(lam))
        return tr("With this data the test error has no sharp peak.")
    peak = int(np.where(standing >= np.log10(_PEAK), test, 0).argmax())
    if after[peak] < before[peak]:
        text = tr(
            "Test error peaks at degree {degree}, then falls to {second}, below its first low."
        )
    else:
        text = tr(
            "Test error peaks at degree {degree}, then falls to {second}. First low: {first}."
        )
    degree = round(curves.degrees[peak])
    return text.format(degree=degree, first=number(before[peak], 2), second=number(after[peak], 2))
