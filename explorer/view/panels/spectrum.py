"""The singular values of Z, its rank and condition number, and how λ lifts them."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import problem_inputs
from explorer.model.arrays import Vector
from explorer.model.spectrum import condition_number, lifted, ridge_part, singular_values
from explorer.view.controls.buttons import Button
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, Axis, Scale, View
from explorer.view.drawing.marks import Caption, Dots, Grip, Label, Line, Mark, Place, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Computation
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

_QUICK = 60
_VALUES = Computation(
    phrase("Finding singular values"),
    lambda scene, _: problem_inputs(scene),
    lambda analysis, _: singular_values(analysis.problem),
)
_ROOMY_EMS = 31
"""The width at which the rank and the condition number fit on one line in full."""
_FLOOR = 0.05
"""How far up the view a value of 0 is drawn, since a log axis has no place for it."""


class SpectrumPanel(Panel):
    description = phrase(
        "How far the columns reach in each independent direction. Drag the level line to set λ."
    )

    def controls(self) -> list[Control]:
        edit = edits.adjust(phrase("Change the basis"), "basis", kind="legendre", width=1.0)
        tip = phrase("Legendre polynomials have nearly orthogonal columns, which keep their rank.")
        button = Button(
            "legendre_button", phrase("Use Legendre"), tip, lambda: self.controller.apply(edit)
        )
        return [button.shown_when(self._legendre_would_help)]

    def axes(self) -> Axes:
        values = self._values()
        if values is None:
            return Axes()
        shown = np.concatenate([values, lifted(values, self.scene.penalty)])
        heights = np.log10(shown[shown > 0]) if shown.any() else np.zeros(1)
        low, high = math.floor(2 * heights.min()) / 2, math.ceil(2 * heights.max()) / 2
        tall = max(high - low, 1.5)
        extent = (0.4, 0.6 + 1.03 * len(values), high - 1.22 * tall, high + 0.3 * tall)
        x = Axis(tr("direction, strongest first"), Scale.WHOLE)
        return Axes(extent, x, Axis(tr("singular value of Z"), Scale.LOG), name="spectrum")

    def marks(self, view: View) -> Iterator[Mark]:
        values = self._values()
        if values is None:
            return
        x, live, floor = np.arange(1.0, len(values) + 1), values > 0, view.at(0, _FLOOR)[1]
        y = np.log10(values, where=live, out=np.full(len(x), floor))
        size = min(max(0.8 / view.pixel[0], 3.0), 10.0)
        stems = sticks(x[live], view.extent[2], y[live])
        yield Line("stems", *stems, Ink.FAINT, width=size / 5, strength=0.7)
        yield from self._readouts(values, view)
        if self.scene.penalty.alpha < 1:
            yield from self._level(view)
        if ridge_part(self.scene.penalty):
            raised = np.log10(lifted(values, self.scene.penalty))
            yield Line("lifts", *sticks(x, y, raised), Ink.PENALTY, width=size / 4, strength=0.6)
            yield Dots("lifted", x, raised, Ink.PENALTY, size=size, shape="diamond")
            text = f"√(d² + {self._ridge_name()})"
            yield Label("lifted", text, (x[-1], raised[-1]), Ink.PENALTY, side="above")
        yield Dots("values", x[live], y[live], Ink.DATA, size=size)
        yield Dots("zeros", x[~live], y[~live], Ink.DATA, size=0.8 * size, shape="cross")
        if live[-1]:
            yield Label(
                "least", f"d = {number(values[-1], 2)}", (x[-1], y[-1]), Ink.TEXT, side="left"
            )
        else:
            rounded = self.analysis.problem.numerically_dependent
            yield Label(
                "least", "d ≈ 0" if rounded else "d = 0", (x[-1], floor), Ink.TEXT, side="above"
            )
        yield Caption(self._caption(values))

    def _values(self) -> Vector | None:
        problem, count = self.analysis.problem, self.scene.weight_count
        if not problem.n:
            raise InputError(degenerate_remark(self.analysis))
        if not count:
            raise InputError(tr("At degree 0 Z has no columns, so it has no singular values."))
        return singular_values(problem) if count <= _QUICK else self.latest(_VALUES)

    def _readouts(self, values: Vector, view: View) -> Iterator[Mark]:
        problem, penalty = self.analysis.problem, self.scene.penalty
        text = tr("rank {} of {}, counting b") if problem.free_intercept else tr("rank {} of {}")
        rank = text.format(problem.rank, self.scene.weight_count + problem.free_intercept)
        before = number(condition_number(values))
        if ridge_part(penalty):
            after = number(condition_number(lifted(values, penalty)))
            roomy = view.width >= _ROOMY_EMS * view.em
            text = tr("condition number {}, or {} with λ") if roomy else tr("condition {} → {}")
            condition = text.format(before, after)
        else:
            condition = tr("condition number {}").format(before)
        yield Label("rank", rank, view.at(0, 0.96), Ink.TEXT, bold=True)
        yield Label("condition", condition, view.at(1, 0.96), Ink.TEXT, side="left", bold=True)

    def _level(self, view: View) -> Iterator[Mark]:
        """The line at √λ, below which no lifted value lies. Off the axis it waits at the edge."""
        penalty, bottom = self.scene.penalty, view.at(0, 0.02)[1]
        added = ridge_part(penalty)
        level = math.log10(added) / 2 if added else -math.inf
        height = min(max(level, bottom), view.at(0, 0.99)[1])

        def slide(_: int, to: Place) -> None:
            lam = 10 ** min(2 * to[1], 280) / (1 - penalty.alpha) if to[1] > bottom else 0.0
            self.controller.apply(edits.set_lambda(float(f"{lam:.3g}")))

        ends, handle = (view.extent[:2], (height, height)), (view.at(0.98, 0)[0], height)
        yield Line("lambda", *ends, Ink.PENALTY, width=1.6, dash="solid" if added else "dashed")
        yield Dots("lambda handle", *handle, Ink.PENALTY, size=12, shape="square")
        yield Grip("lambda", *ends, outline=True, drag=slide)
        name = "√λ" if not penalty.alpha else f"√({self._ridge_name()})"
        text, start = name if added else "λ = 0", (view.at(0.01, 0)[0], height)
        yield Label("lambda", text, start, Ink.PENALTY, side="above", bold=True)

    def _ridge_name(self) -> str:
        return "λ(1 − α)" if self.scene.penalty.alpha else "λ"

    def _legendre_would_help(self) -> bool:
        return self.scene.basis.kind != "legendre" and self.analysis.problem.numerically_dependent

    def _caption(self, values: Vector) -> str:
        penalty = self.scene.penalty
        if self._legendre_would_help():
            return tr("Numerically dependent: rounding alone has lost rank. Try Legendre.")
        if self.analysis.problem.numerically_dependent:
            return tr("Numerically dependent: rounding alone has lost rank. Lower the degree.")
        if penalty.alpha == 1:
            return tr("The lasso lifts no singular value: it drops columns. Ridge would lift them.")
        if ridge_part(penalty) and not values[-1]:
            return tr("λ lifts even a singular value of 0, so the answer is unique again.")
        if ridge_part(penalty):
            return tr("λ lifts the weak directions, which amplify noise, and spares the strong.")
        if not values[-1]:
            return tr("Each × is a direction that the data says nothing about. Drag the line up.")
        return tr("Noise in y reaches the weights divided by d. Drag the line up to add ridge.")
