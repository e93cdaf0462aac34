"""Dependent columns: the loss and the norm along the valley, and what jiggling x does."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from explorer.controller import trial_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.by_hand import loss_at_zero, natural_ranges, ties
from explorer.model.display import Option
from explorer.model.quantities.dependence import JIGGLE_SEED, JIGGLE_SIZE
from explorer.model.rounding import judged_rss
from explorer.model.valley import (
    Valley,
    jiggled,
    rss_by_columns,
    stays_level,
    throws,
    typical_size,
    valley_of,
)
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Control
from explorer.view.controls.slider import Slider
from explorer.view.drawing.axes import Axes, Axis, Scale, View, round_step, steady_span
from explorer.view.drawing.marks import (
    Backdrop,
    Caption,
    Dots,
    Grip,
    Inset,
    Label,
    Line,
    Mark,
    Place,
    sticks,
)
from explorer.view.drawing.numbers import number, stated
from explorer.view.drawing.theme import Ink
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

JIGGLE = Option("valley.jiggle", False)


class ValleyPanel(Panel):
    description = phrase("Weights that predict alike. Drag the diamond along the valley.")

    def controls(self) -> list[Control]:
        controller = self.controller

        def again() -> None:
            controller.set_option(JIGGLE_SEED, (self.display[JIGGLE_SEED] + 1) % 10_000)

        jiggle_tip = phrase("Add a little noise to x, keep the weights, and see how far ŷ moves.")
        return [
            Toggle(JIGGLE.key, phrase("Jiggle x"), jiggle_tip, self.option(JIGGLE)).shown_when(
                self._has_valley
            ),
            Button(
                "jiggle_again_button", phrase("Again"), phrase("Draw other noise for x."), again
            ).shown_when(lambda: self._has_valley() and self.display[JIGGLE]),
            Button(
                "dependent_columns_button",
                phrase("Show a valley"),
                phrase("Open two predictors of which the second is exactly twice the first."),
                lambda: controller.apply(trial_edits.open_dependent_columns()),
            ).shown_when(lambda: not self._has_valley()),
            Button(
                "exact_fit_button",
                phrase("Exact fit"),
                phrase("Open six points and six independent columns, which pass through them all."),
                lambda: controller.apply(trial_edits.open_as_many_columns_as_points()),
            ),
        ]

    def settings(self) -> list[Control]:
        tip = phrase("The noise added to every column, as a share of their typical spread.")
        size = self.option(JIGGLE_SIZE)
        slider = Slider(
            "jiggle_slider", phrase("Jiggle"), tip, size, (0.001, 0.5), self.controller, log=True
        )
        return [slider.shown_when(self._has_valley)]

    def axes(self) -> Axes:
        """For a valley they only carry the insets' ranges, which are thus held during a drag."""
        problem = self.analysis.problem
        if not problem.n:
            raise InputError(degenerate_remark(self.analysis))
        valley = valley_of(self.analysis)
        if valley is None:
            last = problem.n if problem.n <= 2 * problem.rank + 4 else problem.rank
            top = steady_span([0.0, loss_at_zero(problem) or 1.0], 0.1)[1]
            x = Axis(tr("columns used, counting any constant"), Scale.WHOLE)
            return Axes((-0.3, 1.05 * last + 0.5, -0.06 * top, top), x, Axis("RSS"))
        size = valley.least_norm or float(natural_ranges(problem)[1][:-1].min())
        reach = round_step(max(12 * size, abs(valley.position)))
        if not stays_level(self.analysis, valley, reach):
            raise InputError(
                tr("Rounding error spoils the valley of these columns. Try the Legendre basis.")
            )
        lowest = float(valley.objectives(np.zeros(1))[0])
        top = round_step(max(3 * lowest, 0.1 * loss_at_zero(problem)) or 1.0)
        return Axes((-reach, reach, 0.0, top))

    def marks(self, view: View) -> Iterator[Mark]:
        valley = valley_of(self.analysis)
        if valley is None:
            yield from self._columns(view)
            return
        _, reach, _, top = view.extent
        across, along = (-1.06 * reach, 1.06 * reach), Axis(tr("along the valley"))
        tallest = 1.1 * float(valley.norms(np.array(reach)))
        jiggling = self.display[JIGGLE]
        loss_axes = Axes(
            (*across, -0.1 * top, top),
            Axis(scale=Scale.NONE) if jiggling else along,
            Axis(tr("loss")),
        )
        boxes = (
            ((0, 0.48, 0.6, 1), (0, 0.48, 0, 0.57))
            if jiggling
            else ((0, 0.48, 0, 1), (0.52, 1, 0, 1))
        )
        yield Inset("loss", boxes[0], loss_axes, partial(self._loss, valley, reach))
        norm_axes = Axes((*across, -0.1 * tallest, tallest), along, Axis("‖w‖"))
        yield Inset("norm", boxes[1], norm_axes, partial(self._norm, valley, reach))
        yield Caption(self._caption(valley))
        if jiggling:
            yield from self._jiggle(valley, reach)

    def _has_valley(self) -> bool:
        return bool(self.analysis.problem.n) and valley_of(self.analysis) is not None

    def _is_floor(self, valley: Valley) -> bool:
        """Only least squares' own valley passes through the fit of least norm."""
        return not self.scene.penalty.strength and ties(valley.fit, self.analysis.fit)

    def _loss(self, valley: Valley, reach: float, view: View) -> Iterator[Mark]:
        fit, x = valley.fit, np.union1d(view.sample_x(81), [0.0, valley.position])
        yield Line("rss", view.extent[:2], [fit.rss] * 2, Ink.RESIDUAL, width=2.2)
        yield Label("rss", "RSS", (-0.8 * reach, fit.rss), Ink.RESIDUAL, side="above")
        if fit.penalty.strength:
            y = valley.objectives(x)
            yield Line("objective", x, y, Ink.PENALTY, width=2.2)
            at = view.at(0.5, 0.92)
            yield Label("objective", tr("RSS + penalty"), at, Ink.PENALTY, side="centre")
        height = min(fit.objective, view.at(0, 0.97)[1])
        yield from self._handle("loss", valley, reach, height, view)

    def _norm(self, valley: Valley, reach: float, view: View) -> Iterator[Mark]:
        x, least = np.union1d(view.sample_x(81), [0.0]), valley.least_norm
        yield Line("norm", x, valley.norms(x), Ink.MUTED, width=2.2)
        yield Dots("least norm", 0.0, least, Ink.FIT, size=11)
        norm = float(valley.norms(np.array(valley.position)))
        floor = self._is_floor(valley)
        text = (tr("least norm {}") if floor else tr("shortest here {}")).format(number(least))
        yield Label("least norm", text, (0.0, least), Ink.FIT, side="below", bold=True)
        if not floor:
            unpenalised = math.hypot(*self.analysis.least_squares.weights)
            text = tr("least-norm fit {}").format(number(unpenalised))
            yield Label("least-norm fit", text, view.at(0.5, 0.95), side="centre")
        if valley.position:
            at = (valley.position, norm)
            yield Label("norm", number(norm), at, Ink.GUESS, side="above", bold=True)
        yield from self._handle("norm", valley, reach, norm, view)

    def _handle(
        self, name: str, valley: Valley, reach: float, height: float, view: View
    ) -> Iterator[Mark]:
        def slide(to: Place) -> None:
            position = 0.0 if abs(to[0]) < 2.5 * view.pixel[0] else min(max(to[0], -reach), reach)
            self.controller.apply(trial_edits.set_guess(valley.guess(position)))

        x, solved = valley.position, valley.fit.solved
        size = 19 if solved else 14
        yield Dots(
            f"{name} handle", x, height, Ink.GUESS, size=size, shape="diamond", hollow=solved
        )
        yield Grip(name, x, height, drag=lambda _, to: slide(to))
        yield Backdrop(name, click=slide)

    def _jiggle(self, valley: Valley, reach: float) -> Iterator[Mark]:
        x = jiggled(self.analysis, self.display[JIGGLE_SIZE], self.display[JIGGLE_SEED])
        least, yours, widest = (throws(valley.at(t), *x) for t in (0.0, valley.position, reach))
        tallest = 1.15 * float(np.abs([*widest, *least]).max()) or 1.0
        axes = Axes(
            (-1.0, len(least), -tallest, tallest),
            Axis(tr("points"), Scale.NONE),
            Axis(tr("change in ŷ")),
        )
        floor = self._is_floor(valley)
        key = tr("● least norm") if floor else tr("● shortest here")
        draw = partial(_throws, least, yours, valley.position, key)
        yield Inset("jiggle", (0.52, 1, 0, 1), axes, draw)
        if not floor:
            text = tr("Jiggling x moves ŷ by about {yours}, and by {least} at the shortest w here.")
        elif valley.position:
            text = tr("Jiggling x moves ŷ by about {yours} here, and by {least} at the least norm.")
        else:
            text = tr("At the least norm, jiggling x moves ŷ by about {least}. Now slide away.")
        yield Caption(
            text.format(yours=number(typical_size(yours), 2), least=number(typical_size(least), 2))
        )

    def _columns(self, view: View) -> Iterator[Mark]:
        problem, rss = self.analysis.problem, rss_by_columns(self.analysis)
        x = np.arange(len(rss)) + float(problem.free_intercept)
        yield Line(
            "points", *sticks([problem.n], *view.extent[2:]), Ink.MUTED, dash="dashed", width=1
        )
        at = (problem.n, view.at(0, 0.9)[1])
        yield Label("points", f"N = {problem.n:,}", at, side="left")
        yield Line("rss", x, rss, Ink.RESIDUAL, width=2.2)
        yield Dots("rss", x[-40:], rss[-40:], Ink.RESIDUAL, size=8)
        text = stated("RSS", judged_rss(rss[-1], problem))
        yield Label("rss", text, (x[-1], rss[-1]), Ink.RESIDUAL, side="above", bold=True)
        if problem.rank == problem.n:
            text = tr("{n} independent columns can pass through any {n} points, in just one way.")
            yield Caption(text.format(n=problem.n))
        else:
            yield Caption(tr("These columns are independent, so the fit is unique: no valley."))

    def _caption(self, valley: Valley) -> str:
        problem, penalty = self.analysis.problem, self.scene.penalty
        if penalty.strength and penalty.alpha < 1:
            return tr(
                "The RSS is level, but the penalty bends the valley into a bowl: one best fit."
            )
        if penalty.strength:
            return tr(
                "The RSS is level. The lasso's penalty folds the valley into straight slopes."
            )
        if not ties(valley.fit, self.analysis.fit):
            return tr("These weights are above the valley's floor, on a level line beside it.")
        if problem.rank == problem.n:
            text = tr(
                "{n} independent columns pass through all {n} points; the rest make a valley."
            )
            return text.format(n=problem.n)
        return tr("Slide along the valley: ŷ and the RSS stay as they are, while ‖w‖ changes.")


def _throws(least: Vector, yours: Vector, position: float, key: str, view: View) -> Iterator[Mark]:
    x = np.arange(len(least), dtype=float)
    if position:
        yield Line("throws", *sticks(x, 0.0, yours), Ink.GUESS, width=1.2, strength=0.6)
        yield Dots("throws", x, yours, Ink.GUESS, size=8, shape="diamond")
        yield Label(
            "throws", tr("◆ yours"), view.at(0.99, 0.96), Ink.GUESS, side="left", fixed=True
        )
    yield Dots("least throws", x, least, Ink.FIT, size=6)
    yield Label("least throws", key, view.at(0.02, 0.96), Ink.FIT, fixed=True)
