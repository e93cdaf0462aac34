"""Every weight as λ changes."""

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.display import Option
from explorer.model.geometry.trail import Trail
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, Axis, Scale, View, squeezed, steady_span
from explorer.view.drawing.marks import (
    Caption,
    Dots,
    Grip,
    Label,
    Line,
    Mark,
    Place,
    Side,
    Still,
    sticks,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.naming import weight_colour, weight_name
from explorer.view.options import PATH_AXIS
from explorer.view.panel import Panel
from explorer.view.trails import trail_for

COMPRESS = Option("path.compress", True)
_AXES = {"lambda": phrase("against λ"), "norm": phrase("against norm"), "df": phrase("against df")}
_MANY = 24
"""Past this many weights, their lines are cached and only the largest are named."""


class PathPanel(Panel):
    description = phrase("Every weight as λ changes. Drag the upright line to set λ.")
    always_has_axes = True

    def controls(self) -> list[Control]:
        tip = phrase("Plot against λ, the norm of w, or the degrees of freedom.")
        axis = Choice("path_axis_combo", phrase("Axis"), tip, self.option(PATH_AXIS), _AXES)
        return [axis.unlabelled()]

    def settings(self) -> list[Control]:
        tip = phrase(
            "Where weights grow huge at small λ, squeeze them so that small ones show too."
        )
        return [Toggle(COMPRESS.key, phrase("Compress large weights"), tip, self.option(COMPRESS))]

    def axes(self) -> Axes:
        if not self.scene.weight_count:
            raise InputError(tr("At degree 0 there are no weights, so there is no path to draw."))
        trail, against = trail_for(self), self.display[PATH_AXIS]
        if trail is None:
            return Axes()
        x = self._across(trail)
        # The names of the weights stand beyond the end where λ is least.
        longest = max(map(len, self.analysis.problem.design.labels))
        room = min(0.15 + 0.015 * longest, 0.4)
        if against == "lambda":
            low, high = math.floor(2 * x[-1]) / 2, math.ceil(2 * x[0]) / 2
            across, axis = (low - room * (high - low), high), Axis("λ", Scale.LOG)
        else:
            high = steady_span([0.0, x.max() or 1.0], 0.0)[1]
            across, axis = (-0.02 * high, (1 + room) * high), Axis(self._axis_name(trail))
        knee = _knee(trail) if self.display[COMPRESS] and against != "norm" else 0.0
        ends = np.array([trail.weights.min(), 0.0, trail.weights.max()])
        y = Axis(tr("weight, compressed scale") if knee else tr("weight"))
        extent = (*across, *steady_span(squeezed(ends, knee), 0.1))
        return Axes(extent, axis, y, name=f"path/{against}/{knee}", knee=knee)

    def marks(self, view: View) -> Iterator[Mark]:
        trail = trail_for(self)
        if trail is None:
            return
        design, lit = self.analysis.problem.design, self.controller.hover.weight
        x = self._across(trail)
        y = _heights(trail, view.knee)[:, : len(x)]
        count = len(y)
        if count > _MANY:
            yield Still(
                "weights", (trail, self.display[PATH_AXIS]), partial(self._lines, trail, x, y, view)
            )
        else:
            yield from self._lines(trail, x, y, view, faded=lit is not None)
        if lit is not None and lit < count:
            yield Line("lit weight", x, y[lit], weight_colour(design, lit), width=4)
        yield Grip("weights", x, y, outline=True, weights=range(count))

        here, now = self._here(x, view), squeezed(self.analysis.fit.weights, view.knee)
        yield from self._lambda_line(trail, x, here, view)
        named = np.argsort(-np.abs(y[:, -1]) - 1e9 * (now != 0))[: _MANY if count <= _MANY else 10]
        side: Side = "left" if self.display[PATH_AXIS] == "lambda" else "right"
        for j in dict.fromkeys(
            [*([lit] if lit is not None and lit < count else []), *named.tolist()]
        ):
            name, colour = weight_name(design, j), weight_colour(design, j)
            yield Label(
                name, name, (x[-1], y[j, -1]), colour, side=side, bold=j == lit, stacked=True
            )
            if now[j]:
                yield Dots(f"now {j}", here, now[j], colour, size=9)
        yield Caption(self._caption())

    def _lines(
        self, trail: Trail, x: Vector, y: Matrix, view: View, faded: bool = False
    ) -> Iterator[Mark]:
        design, few = self.analysis.problem.design, len(y) <= _MANY
        knots = x[trail.at_knot[: len(x)]]
        yield Dots("knots", knots, view.at(0, 0.02)[1], Ink.MUTED, size=6.0, shape="diamond")
        # A weight is drawn from where it leaves zero; until then it lies on the axis.
        starts = np.maximum((y != 0).argmax(axis=1) - 1, 0).tolist()
        for j, (row, start) in enumerate(zip(y, starts, strict=True)):
            colour, strength = weight_colour(design, j), 0.35 if faded else 1.0
            yield Line(
                f"weight {j}", x[start:], row[start:], colour, width=1 + few, strength=strength
            )

    def _lambda_line(self, trail: Trail, x: Vector, here: float, view: View) -> Iterator[Mark]:
        against, lam = self.display[PATH_AXIS], self.scene.penalty.strength

        def slide(_: int, to: Place) -> None:
            if against == "df":
                lam = trail.lambda_for_freedom(to[0])
            elif against == "norm":
                lam = trail.lambda_for_budget(max(to[0], 0.0) ** (1 if trail.path.alpha else 2))
            else:
                past_end = to[0] < x[-1] - 10 * view.pixel[0]
                lam = 0.0 if past_end else float(f"{10 ** min(to[0], view.extent[1], 300):.3g}")
            self.controller.apply(edits.set_lambda(lam))

        ends = sticks([here], *view.extent[2:])
        yield Line("lambda", *ends, Ink.PENALTY, width=2.2, dash="solid" if lam else "dashed")
        yield Dots("lambda handle", here, view.at(0, 0.96)[1], Ink.PENALTY, size=13, shape="square")
        yield Grip("lambda", *ends, outline=True, drag=slide)
        at = (here, view.at(0, 0.96)[1])
        yield Label("lambda", f" λ = {number(lam)} ", at, Ink.PENALTY, bold=True)

    def _across(self, trail: Trail) -> Vector:
        """Each sample's place on the axis. On a log axis λ = 0 has none."""
        if self.display[PATH_AXIS] == "lambda":
            return np.log10(trail.lambdas[:-1])
        if self.display[PATH_AXIS] == "df":
            return trail.degrees_of_freedom
        return trail.budgets if trail.path.alpha else np.sqrt(trail.budgets)

    def _here(self, x: Vector, view: View) -> float:
        """Where the λ line stands. A λ off the axis stands at its end, so it can be reached."""
        fit, against = self.analysis.fit, self.display[PATH_AXIS]
        if against == "df":
            return fit.df
        if against == "norm":
            return fit.budget if fit.penalty.alpha else math.sqrt(fit.budget)
        lam = fit.penalty.strength
        return min(max(math.log10(lam) if lam else -math.inf, x[-1]), view.at(0.995, 0)[0])

    def _axis_name(self, trail: Trail) -> str:
        if self.display[PATH_AXIS] == "df":
            return tr("degrees of freedom")
        return {0.0: "‖w‖", 1.0: "‖w‖₁"}.get(trail.path.alpha, "α‖w‖₁ + (1 − α)‖w‖²")

    def _caption(self) -> str:
        fit, penalty = self.analysis.fit, self.scene.penalty
        if not fit.problem.lambda_max():
            return tr("No column explains any of y, so every weight is 0 at every λ.")
        if penalty.kind == "none":
            return tr("No penalty, so λ = 0. The curves show what ridge would do: drag the line.")
        if not penalty.alpha:
            return tr("Ridge draws the weights smoothly towards 0, and holds none of them there.")
        if penalty.alpha == 1:
            text = tr("Weights at exactly 0: {zeros} of {count}. At a knot ◆ one enters or leaves.")
        else:
            text = tr("Weights at exactly 0: {zeros} of {count}. The L2 part rounds off the paths.")
        return text.format(zeros=len(fit.weights) - fit.nonzero, count=len(fit.weights))


@lru_cache(maxsize=1)
def _heights(trail: Trail, knee: float) -> Matrix:
    """A row for each weight. A long path stays on screen for many frames."""
    return squeezed(trail.weights, knee).T


def _knee(trail: Trail) -> float:
    """The size of the early weights as a power of ten, if later ones would dwarf them; else 0."""
    largest = np.abs(trail.weights).max(axis=1)
    early = float(largest[np.searchsorted(-trail.lambdas, -trail.lambdas[0] / 500)])
    if not early or largest.max() < 4 * early:
        return 0.0
    return 0.4 * 10.0 ** round(math.log10(early) - 0.3)
