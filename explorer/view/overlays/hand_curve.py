"""On the fit panel: handles on the curve, residuals as squares, and the way back to the optimum."""

from collections.abc import Iterator

import numpy as np

from explorer.language import phrase, tr
from explorer.model.geometry.handles import handles_for
from explorer.model.geometry.sample import sample_of
from explorer.model.trial import shown_fit, trial_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.curves import curve_label, curve_x
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Line, Mark, Place
from explorer.view.drawing.theme import Ink
from explorer.view.hand import (
    SQUARES,
    SQUARES_TIP,
    by_hand,
    can_solve,
    has_squares,
    held_fit,
    solve_button,
    standing,
    take,
)
from explorer.view.options import FIT_HIDDEN, PICKING
from explorer.view.panel import Overlay

_ACROSS, _UP = np.array([0, 1, 1, 0, 0]), np.array([0, 0, 1, 1, 0])


class Squares(Overlay):
    """Square in pixels, whatever the units of x and y, so their areas compare truly."""

    panel = "fit"
    order = -5

    def settings(self) -> list[Control]:
        toggle = Toggle(SQUARES.key, phrase("Residual squares"), SQUARES_TIP, self.option(SQUARES))
        return [toggle.shown_when(lambda: has_squares(self))]

    def marks(self, view: View) -> Iterator[Mark]:
        if not (self.display[SQUARES] and has_squares(self)):
            return
        fit = (trial_fit if self.display[FIT_HIDDEN] else shown_fit)(self.analysis)
        if fit is None or not fit.problem.n:
            return
        points, (across, up) = sample_of(self.analysis).training, view.pixel
        x = points.x[:, 0]
        fitted = fit.predict(x)
        heights = (fitted - points.y).clip(-1e6 * up, 1e6 * up)
        # Each stands on the side where the curve runs away from it.
        away = np.where(fit.predict(x + across) >= fitted, 1.0, -1.0)
        left = x[:, None] + (away * heights / up * across)[:, None] * _ACROSS
        bottom = points.y[:, None] + heights[:, None] * _UP
        yield Area("squares", left, bottom, Ink.RESIDUAL, opacity=0.1)
        yield Line("squares", left, bottom, Ink.RESIDUAL, width=1, strength=0.45)


class CurveHandles(Overlay):
    panel = "fit"
    order = 30

    def controls(self) -> list[Control]:
        controller = self.controller

        def wanted() -> bool:
            return can_solve(controller) and "weights" not in self.display.visible

        return [solve_button(controller, "fit_solve_button").shown_when(wanted)]

    def marks(self, view: View) -> Iterator[Mark]:
        if not self.analysis.problem.n:
            return
        trial = trial_fit(self.analysis)
        if trial and not self.display[PICKING]:
            yield Caption(standing(self, trial))
        if self.scene.data.predictors > 1 or not (trial or by_hand(self)):
            return
        x = curve_x(view, self.scene)
        if trial and not self.display[FIT_HIDDEN]:
            y = self.analysis.fit.predict(x)
            yield Line("best curve", x, y, Ink.FIT, width=1.5, dash="dotted")
            yield from curve_label(tr("best"), x, y, view, Ink.FIT, 0.8)
        elif not trial and self.display[FIT_HIDDEN]:
            yield Line("first guess", x, held_fit(self).predict(x), Ink.GUESS, dash="dashed")
        if by_hand(self):
            yield from self._handles(view)

    def _handles(self, view: View) -> Iterator[Mark]:
        fit, scene = held_fit(self), self.scene
        handles = handles_for(scene.expansion, scene.data.domain, scene.intercept != "none")
        # A handle that has left the view waits at its edge, so it can be brought back.
        heights = fit.predict(handles.x)
        y = heights.clip(view.at(0, 0.02)[1], view.at(0, 0.98)[1])

        def drag(index: int, to: Place) -> None:
            take(self, handles.lifted(fit, index, to[1] - heights[index]))

        yield Dots("handles", handles.x, y, Ink.GUESS, size=15, shape="diamond", hollow=True)
        yield Grip("handles", handles.x, y, drag=drag)
