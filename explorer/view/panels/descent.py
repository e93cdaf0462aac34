"""How far gradient descent is above the minimum, step by step."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import trial_edits
from explorer.controller.player import player_of
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.descent import Journey, journey_of
from explorer.model.scene import Descent
from explorer.model.trial import shown_fit
from explorer.model.valley import valley_of
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.drawing.axes import Axes, Axis, Scale, View, round_step
from explorer.view.drawing.marks import Caption, Dots, Grip, Label, Line, Mark, Place
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

_RATES = (0.0, 1.2)


class DescentPanel(Panel):
    description = phrase("The loss at each step of gradient descent. Drag the dot to any step.")

    def controls(self) -> list[Control]:
        controller = self.controller
        playing = Binding(
            lambda: player_of(controller).descending, lambda on: player_of(controller).descend(on)
        )
        rate = Binding(
            lambda: self._descent.rate,
            lambda rate: controller.apply(trial_edits.set_rate(self._descent, rate)),
        )
        rate_tip = phrase(
            "The size of a step, as a share of the largest that is stable. Try it above 1."
        )
        controls = [
            Button(
                "descent_step_button",
                phrase("Step"),
                phrase("Take one step against the gradient."),
                lambda: player_of(controller).step(),
            ),
            Toggle(
                "descent_play_button",
                phrase("Play"),
                phrase("Keep stepping, ever faster, until descent arrives or diverges."),
                playing,
                latching=True,
            ),
            Button(
                "descent_reset_button",
                phrase("Reset"),
                phrase("Go back to the start."),
                lambda: controller.apply(trial_edits.restart(self._descent.start)),
            ),
            Button(
                "descent_zero_button",
                phrase("From zero"),
                phrase("Start with every weight at zero. Click the contours to start elsewhere."),
                lambda: controller.apply(
                    trial_edits.restart(trial_edits.zero_start(controller.newest))
                ),
            ),
            Slider(
                "descent_rate_slider",
                phrase("Rate"),
                rate_tip,
                rate,
                _RATES,
                controller,
                open_ended=True,
            ),
        ]
        return [each.enabled_when(lambda: not self.display[FIT_HIDDEN]) for each in controls]

    def axes(self) -> Axes:
        problem, journey = self.analysis.problem, journey_of(self.analysis)
        if not problem.n or not self.scene.weight_count + problem.free_intercept:
            raise InputError(degenerate_remark(self.analysis))
        x, y = Axis(tr("step"), Scale.WHOLE), Axis(tr("loss above the best"), Scale.LOG)
        steps, heights = 10.0, np.log10([problem.total_squares or 1.0])
        if journey:
            steps = round_step(max(1.05 * journey.counts[-1], 10))
            heights = np.log10(journey.excess)
        top = math.ceil(heights.max() + 0.2)
        bottom = min(math.floor(heights.min() - 0.2), top - 3)
        return Axes((-0.02 * steps, 1.03 * steps, bottom, top + 0.1 * (top - bottom)), x, y)

    def marks(self, view: View) -> Iterator[Mark]:
        journey, descent = journey_of(self.analysis), self._descent
        if journey is None:
            yield Label(
                "hint", tr("Press Step or Play"), view.at(0.5, 0.5), side="centre", size=1.1
            )
            yield Caption(tr("Descent finds the best weights by small steps downhill."))
            return

        def scrub(_: int, to: Place) -> None:
            self.controller.apply(trial_edits.set_steps(descent, max(round(to[0]), 0)))

        x, y = journey.counts.astype(float), np.log10(journey.excess)
        yield Line("loss", x, y, Ink.GUESS, width=2.2)
        if len(x) <= 51:
            yield Dots("steps", x, y, Ink.GUESS, size=6)
        yield Dots("now", x[-1], y[-1], Ink.GUESS, size=13, shape="diamond")
        yield Grip("now", x[-1], y[-1], drag=scrub)
        figures = tr("step {steps:,} · η = {size} · ‖gradient‖ = {gradient}").format(
            steps=int(x[-1]),
            size=number(journey.run.bowl.step_size(descent.rate)),
            gradient=number(math.hypot(*journey.gradient)),
        )
        at = view.to_data(view.left + 1.5 * view.em, view.top + 0.7 * view.em)
        yield Label("figures", figures, at, Ink.TEXT, fixed=True)
        yield Caption(self._caption(journey, descent))

    @property
    def _descent(self) -> Descent:
        return trial_edits.pending_descent(self.analysis)

    def _caption(self, journey: Journey, descent: Descent) -> str:
        penalty = self.scene.penalty
        if journey.diverged:
            text = tr("It diverged, and was stopped at step {steps:,}. Set the rate below 1.")
            return text.format(steps=int(journey.counts[-1]))
        if journey.arrived:
            return self._arrival()
        if journey.halted:
            text = tr("Proximal steps stop here, at {steps:,}. Solve goes the rest of the way.")
            return text.format(steps=int(journey.counts[-1]))
        if descent.rate > 1:
            return tr("Above a rate of 1, a step can overshoot by more than it gains.")
        if descent.rate == 1:
            return tr("A rate of 1 is the edge: a step can overshoot by just as much as it gains.")
        if not descent.rate:
            return tr("At a rate of 0 the steps have no length.")
        if penalty.strength and penalty.alpha:
            text = tr("Each step goes downhill, then shrinks w: {zeros} of {count} are exactly 0.")
            count = self.scene.weight_count
            return text.format(zeros=count - shown_fit(self.analysis).nonzero, count=count)
        if descent.rate > 0.5:
            return tr("Above a rate of 0.5, steps overshoot across the bowl, and zigzag down.")
        return tr("Each step is w ← w − η·gradient. The flatter the bowl, the slower it goes.")

    def _arrival(self) -> str:
        valley = None if self.scene.penalty.strength else valley_of(self.analysis)
        if valley is None:
            return tr("It has arrived: less than a trillionth of the first loss is left to gain.")
        if abs(valley.position) <= 1e-6 * valley.least_norm:
            return tr("It never moved along the valley, so it has reached the fit of least norm.")
        return tr("It is on the valley's floor. From zero, it would reach the least norm.")
