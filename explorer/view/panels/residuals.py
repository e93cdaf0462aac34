"""Each residual against its fitted value."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.dataset import Points
from explorer.model.diagnostics import residuals_of, trend
from explorer.model.display import Option
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.curves import FEW_POINTS
from explorer.view.diagnosed import attended_row, diagnosed_points, sampling_remark
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Caption, Dots, Label, Line, Mark, Place, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.naming import fit_colour
from explorer.view.panel import Panel
from explorer.view.points import point_grip, point_size

TREND = Option("residuals.trend", True)
_FEWEST_FOR_TREND = 10


class ResidualsPanel(Panel):
    description = phrase("Each residual against its fitted value. Drag a point to change its y.")

    def settings(self) -> list[Control]:
        tip = phrase("Draw a running mean of the residuals, to bring out a bend.")
        return [Toggle(TREND.key, phrase("Running mean"), tip, self.option(TREND))]

    def axes(self) -> Axes:
        _, fitted, residuals = self._values()
        reach = float(np.abs(residuals).max(initial=0.0))
        extent = (*steady_span(fitted), *steady_span([-reach, reach], 0.05))
        x = Axis(tr("fitted {}").format(self.scene.data.y_name))
        return Axes(extent, x, Axis(tr("residual")), name="residuals")

    def marks(self, view: View) -> Iterator[Mark]:
        points, fitted, residuals = self._values()
        fit, data = shown_fit(self.analysis), self.scene.data

        def move(point: int, to: Place) -> None:
            y = float(fitted[points.ids == point][0] + to[1])
            self.controller.apply(edits.move_points({point: (*data.point(point)[:-1], y)}))

        if len(points) <= FEW_POINTS:
            ends = sticks(fitted, 0.0, residuals)
            yield Line("residuals", *ends, Ink.RESIDUAL, width=1.3, strength=0.6)
        yield Line("zero", view.extent[:2], (0, 0), fit_colour(fit), width=2)
        yield Dots("points", fitted, residuals, Ink.DATA, size=min(point_size(len(points)), 9))
        yield point_grip(self, fitted, residuals, points.ids, move)
        enough = len(points) >= _FEWEST_FOR_TREND and np.ptp(fitted) > 20 * view.pixel[0]
        if self.display[TREND] and enough and fit.rss:
            x, y = trend(fitted, residuals)
            yield Line("trend", x, y, Ink.MUTED, width=2, dash="dashed")
            for end in np.flatnonzero(np.isfinite(y))[-1:]:
                yield Label("trend", tr("running mean"), (x[end], y[end]))
        if (row := attended_row(self, points)) is not None:
            at = (fitted[row], residuals[row])
            yield Label("hovered", f" e = {number(at[1])} ", at, Ink.RESIDUAL, bold=True)
        yield Caption(sampling_remark(self, points) or self._caption())

    def _values(self) -> tuple[Points, Vector, Vector]:
        points, fit = diagnosed_points(self), shown_fit(self.analysis)
        return points, fit.predict(points.x), residuals_of(fit, points)

    def _caption(self) -> str:
        fit = shown_fit(self.analysis)
        if not fit.rss:
            return tr("The fit passes through every point, so every residual is 0.")
        if not fit.solved:
            return tr("These are the residuals of your weights. A tilt or an offset can be mended.")
        if not fit.weights.any():
            return tr("Every point has the same fitted value, so the residuals form one column.")
        if fit.penalty.strength:
            return tr(
                "A penalty shrinks the fit, which tilts the residuals. Look for other shapes."
            )
        return tr("A good model leaves no shape. A bend is a missing term; a funnel, uneven noise.")
