"""The loss as ellipses, the penalty as a region, and the solution where they touch."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.display import Option
from explorer.model.geometry.contours import OFFSET, Slice, loss_slice
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Label, Line, Mark, Place
from explorer.view.drawing.theme import Ink
from explorer.view.naming import weight_colour, weight_name
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark
from explorer.view.trails import trail_for
from explorer.view.weight_plane import pair_controls, plane_axes, weight_axis_grips

TRAIL = Option("contour.trail", True)


class ContourPanel(Panel):
    description = phrase("The loss over two weights. Drag the edge of the region to change λ.")
    always_has_axes = True

    def controls(self) -> list[Control]:
        return pair_controls(self)

    def settings(self) -> list[Control]:
        tip = phrase("Draw where the solution goes as λ runs from large to zero.")
        return [Toggle(TRAIL.key, phrase("Trail over λ"), tip, self.option(TRAIL))]

    def axes(self) -> Axes:
        cut, design = loss_slice(self.analysis), self.analysis.problem.design
        if not cut.parameters:
            raise InputError(degenerate_remark(self.analysis))
        if len(cut.parameters) == 2:
            return plane_axes(self.analysis, "contour")
        (only,) = cut.parameters
        spread = math.sqrt(cut.fit.problem.total_squares) / cut.d[0] if len(cut.d) else 0.0
        ends = np.array([cut.minimum[0] - spread, cut.minimum[0] + spread, cut.solution[0]])
        across = steady_span(ends if only == OFFSET else [*ends, -cut.reach, cut.reach], 0.3)
        up = steady_span([0.0, *cut.rss(np.array(across)[:, None])])
        x = Axis(weight_name(design, only), colour=weight_colour(design, only))
        return Axes((*across, *up), x, Axis("RSS"), name="contour/parabola")

    def marks(self, view: View) -> Iterator[Mark]:
        cut = loss_slice(self.analysis)
        if self.scene.penalty.kind != "none" and self.scene.weight_count and cut.fit.problem.n:
            yield from self._region(cut, view)
        yield from (
            self._ellipses(cut, view) if len(cut.parameters) == 2 else self._parabola(cut, view)
        )
        yield Caption(self._caption(cut))

    def _region(self, cut: Slice, view: View) -> Iterator[Mark]:
        left, right, bottom, top = view.extent
        if len(cut.parameters) == 1:
            x, y = np.array([[-cut.reach] * 2, [cut.reach] * 2]), np.array([[bottom, top]] * 2)
        elif cut.parameters[0] == OFFSET:
            x, y = np.array([[left, right]] * 2), np.array([[-cut.reach] * 2, [cut.reach] * 2])
        else:
            x, y = cut.region().T
        around = x.ndim == 1
        across, up = (side if around else np.append(side[0], side[1, ::-1]) for side in (x, y))
        yield Area("region", across, up, Ink.PENALTY, opacity=0.16)
        yield Line("region", x, y, Ink.PENALTY, width=2.2)

        trail, count = trail_for(self, dimming=False), len(cut.parameters)
        if trail is None:
            return

        def pull(_: int, to: Place) -> None:
            budget = cut.budget_reaching(cut.solution, np.array(to[:count]))
            self.controller.apply(edits.set_lambda(trail.lambda_for_budget(budget)))

        yield Grip("edge", x, y, outline=True, drag=pull)
        if self.display[TRAIL] and count == 2:
            offsets = cut.fit.problem.offsets(trail.weights)
            x, y = (offsets if j == OFFSET else trail.weights[:, j] for j in cut.parameters)
            yield Line("trail", x, y, Ink.FIT, width=1.6, dash="dotted", strength=0.8)

    def _ellipses(self, cut: Slice, view: View) -> Iterator[Mark]:
        yield from weight_axis_grips(self, cut, view)
        if not cut.fit.problem.n:
            return
        (x, y), (low_x, low_y) = cut.solution.tolist(), cut.minimum.tolist()
        height = float(cut.height(cut.solution))
        apart = len(cut.d) > 0 and bool(self.scene.penalty.strength) and height > 0
        if len(cut.d):
            heights = np.append(cut.even_heights(view.extent, 6), height)
            across, up = cut.ellipses(heights, view.extent)
            faint = 0.3 if apart else 0.55
            yield Line("contours", across[:-1], up[:-1], Ink.RESIDUAL, width=1, strength=faint)
            if len(cut.d) == 2 and not apart:
                yield from _floor(cut, view)
            if apart:
                yield Area("touching", across[-1], up[-1], Ink.RESIDUAL, opacity=0.09)
            if apart or len(cut.d) == 1:
                yield Line("touching", across[-1], up[-1], Ink.RESIDUAL, width=2.2)
        if apart:
            yield Dots("minimum", low_x, low_y, Ink.RESIDUAL, size=8, shape="cross")
        yield Dots("solution", x, y, Ink.FIT, size=12)
        lowest = tr("slice minimum") if cut.holds_others else tr("least squares")
        name = tr("solution") if self.scene.penalty.strength or cut.holds_others else lowest
        if not cut.fit.unique and not self.scene.penalty.alpha:
            name = tr("least norm")
        yield Label(
            "solution", name, (x, y), Ink.FIT, side="left" if low_x > x else "right", bold=True
        )
        if apart:
            yield Label(
                "minimum",
                lowest,
                (low_x, low_y),
                Ink.RESIDUAL,
                side="right" if low_x > x else "left",
            )

    def _parabola(self, cut: Slice, view: View) -> Iterator[Mark]:
        if not cut.fit.problem.n:
            return
        x = view.sample_x(120)
        yield Line("loss", x, cut.rss(x[:, None]), Ink.RESIDUAL, width=2.2)
        if not (shown := shown_fit(self.analysis)).solved:
            yield Dots("guess", cut.place(shown), shown.rss, Ink.GUESS, size=12, shape="diamond")
        at = (float(cut.solution[0]), cut.fit.rss)
        yield Dots("solution", *at, Ink.FIT, size=12)
        yield Label("solution", tr("solution"), at, Ink.FIT, side="below", bold=True)

    def _caption(self, cut: Slice) -> str:
        penalty, problem = self.scene.penalty, cut.fit.problem
        if not problem.n:
            return tr("With no points to fit the loss is zero everywhere, so it has no contours.")
        if not len(cut.d):
            return tr("These columns do not vary, so the loss is flat: every choice fits equally.")
        if len(cut.parameters) == 1:
            return tr("With a single unknown, the loss is a parabola.")
        if not penalty.strength:
            if len(cut.d) == 1:
                return tr("Dependent columns flatten the bowl into a valley of equally good fits.")
            if cut.holds_others:
                return tr("A slice of the loss, with the other weights held at the solution.")
            return tr("Each ellipse joins equal losses; least squares is the bottom of the bowl.")
        if len(cut.d) == 1:
            return tr("Dependent columns make the contours straight; the penalty picks a point.")
        if cut.parameters[0] == OFFSET:
            return tr("The intercept b is not penalised, so the region is a strip.")
        zeros = int(np.count_nonzero(cut.solution == 0))
        if zeros == 2:
            return tr("Both weights are zero here, so their region has shrunk to a point.")
        if zeros and penalty.alpha:
            index = cut.parameters[int(np.abs(cut.solution).argmin())]
            if cut.holds_others:
                text = tr(
                    "The ellipse touches a corner, so {} is exactly 0. Other weights are held."
                )
            else:
                text = tr("The ellipse touches a corner, so {} is exactly 0.")
            return text.format(weight_name(problem.design, index))
        if not penalty.alpha:
            if cut.holds_others:
                return tr(
                    "The ellipse touches the disc, which has no corners. Other weights are held."
                )
            return tr("The ellipse touches the disc: weights shrink, but no corner makes them 0.")
        if cut.holds_others:
            return tr("The ellipse touches a side, so both weights stay. Other weights are held.")
        return tr("The ellipse touches a side, so both weights stay. Raise λ to reach a corner.")


def _floor(cut: Slice, view: View) -> Iterator[Mark]:
    """A small contour, since long ones run out of the picture at both ends."""
    height = cut.d[1] * 0.2 * min(view.width, view.height) * view.pixel[0]
    x, y = cut.ellipses(np.array([height]), view.extent)
    yield Area("floor", x, y, Ink.RESIDUAL, opacity=0.09)
    yield Line("floor", x, y, Ink.RESIDUAL, width=1.6)
