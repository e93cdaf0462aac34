"""Cross-validated error against λ or the degree, with its standard error."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from explorer.controller import validation_edits
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.error_curves import FoldErrors, one_fold_by_degree, one_fold_by_lambda
from explorer.model.folding import fold_count
from explorer.model.limits import MAX_ROWS
from explorer.model.rounding import judged_mse
from explorer.model.tuning import any_lambda_inputs
from explorer.view.controls.buttons import Button
from explorer.view.controls.choices import Choice, Count
from explorer.view.controls.control import Binding, Control
from explorer.view.dial import (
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
from explorer.view.drawing.marks import Caption, Dots, Line, Mark, Side, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.held_out_errors import (
    FOLDS_AGAINST,
    FOLDS_BY_LAMBDA,
    degree_inputs,
    folds_by_degree,
    shown_fold,
)
from explorer.view.layer import Computation
from explorer.view.panel import Panel
from explorer.view.recommendations import Kind, recommendation

_USUAL_COUNTS = (2, 3, 5, 10, 20)
_MOST_BARS = 34


class FoldsPanel(Panel):
    description = phrase(
        "The mean error on each fold when it is held out. Click a diamond, or drag, to apply."
    )

    def controls(self) -> list[Control]:
        count: Binding[int | str] = self.setting(
            lambda scene: scene.folds.count, validation_edits.set_folds
        )
        tip = phrase("How many parts the training points are dealt into. Each is held out in turn.")
        return [
            Choice("folds_combo", phrase("Folds"), tip, count, self._counts).unlabelled(),
            against_choice(self, FOLDS_AGAINST),
        ]

    def settings(self) -> list[Control]:
        def shuffle() -> None:
            self.controller.apply(validation_edits.set_fold_seed(self.scene.folds.seed + 1))

        def count() -> int:
            count = self.controller.scene.folds.count
            return self.analysis.problem.n if count == "loo" else count

        return [
            Count(
                "folds_spin",
                phrase("Folds"),
                phrase("Any number of folds, up to the number of training points."),
                Binding(count, lambda k: self.controller.apply(validation_edits.set_folds(k))),
                (2, MAX_ROWS),
            ),
            Button(
                "shuffle_folds_button",
                phrase("Shuffle"),
                phrase("Deal the points into other folds, and see how far the choice moves."),
                shuffle,
            ).enabled_when(lambda: self.scene.folds.count != "loo"),
        ]

    def axes(self) -> Axes:
        if (curve := self._curve()) is None:
            return Axes()
        bars = curve.mse + curve.standard_error, curve.mse - curve.standard_error
        heights = error_span(curve.mse, *bars, depth=0.4, height=0.2)
        return self._dial(curve).axes(heights, tr("held-out error"))

    def marks(self, view: View) -> Iterator[Mark]:
        if (curve := self._curve()) is None or not is_framed(view):
            return
        dial, ink = self._dial(curve), Ink.VALIDATION
        x, y = dial.x, logs(curve.mse)
        low, high = logs(curve.mse - curve.standard_error), logs(curve.mse + curve.standard_error)
        # The best has a bar, since the rule is read from the top of it.
        every = -(-len(x) // _MOST_BARS)
        bars = np.arange(curve.best % every, len(x), every)
        yield Line("bars", *sticks(x[bars], low[bars], high[bars]), ink, width=1.4, strength=0.5)
        yield Line("limit", view.extent[:2], high[curve.best], Ink.MUTED, width=1.2, dash="dashed")
        yield from dial.handle(view)
        yield Line("error", x, y, ink, width=2.4)
        if dial.degrees:
            yield Dots("error", x, y, ink, size=7)

        yield from _recommendations(curve, dial, view)
        yield from self._one_fold(dial, view)
        text = tr(
            "Least error {error} at ◆; ◇ is the simplest within one standard error. Click one."
        )
        if curve.best == curve.simplest:
            text = tr("Least error {error} at ◆, and nothing simpler is within one standard error.")
        least = judged_mse(curve.mse[curve.best], self.analysis.problem)
        yield Caption(text.format(error=number(least)))

    def _counts(self) -> dict[int | str, str]:
        count = self.controller.scene.folds.count
        counts = sorted({*_USUAL_COUNTS, *([] if count == "loo" else [count])})
        titles: dict[int | str, str] = {k: tr("{:,} folds").format(k) for k in counts}
        return titles | {"loo": tr("leave one out")}

    def _curve(self) -> FoldErrors | None:
        degrees = by_degree(self, FOLDS_AGAINST)
        fold_count(self.scene.folds, self.analysis.problem.n)
        check_tunable(self, degrees)
        return self.latest(folds_by_degree(self) if degrees else FOLDS_BY_LAMBDA)

    def _dial(self, curve: FoldErrors) -> Dial:
        return Dial(self, by_degree(self, FOLDS_AGAINST), curve.settings)

    def _one_fold(self, dial: Dial, view: View) -> Iterator[Mark]:
        if (fold := shown_fold(self)) is None:
            return
        top = held_top_degree(self)
        work: Computation[tuple[Vector, Vector]]
        if dial.degrees:
            work = Computation(
                phrase("Scoring one fold at each degree"),
                lambda scene, _: (degree_inputs(scene, top), scene.folds, fold),
                lambda analysis, _: one_fold_by_degree(analysis, fold, top),
            )
        else:
            work = Computation(
                phrase("Scoring one fold at each λ"),
                lambda scene, _: (any_lambda_inputs(scene), scene.folds, fold),
                lambda analysis, _: one_fold_by_lambda(analysis, fold),
            )
        if found := self.latest(work):
            own, y = Dial(self, dial.degrees, found[0]), logs(found[1])
            yield Line("one fold", own.x, y, Ink.VALIDATION, width=1.8, dash="dotted")
            yield own.curve_label(tr("fold {:,}").format(fold + 1), y, view, Ink.VALIDATION)


def _recommendations(curve: FoldErrors, dial: Dial, view: View) -> Iterator[Mark]:
    """The names hang back to back under the lowest error, clear of the curve and the limit."""
    best, simplest = curve.settings[[curve.best, curve.simplest]].tolist()
    lowest = dial.spot(curve.best, curve.mse, view)
    if best == simplest:
        text = tr("best and 1 SE: {}").format(dial.name(best))
        yield from recommendation("best", text, lowest, partial(dial.apply, best))
        return
    across, up = (view.em * size for size in view.pixel)
    row = max(lowest[1] - 1.3 * up, view.extent[2])
    named: list[tuple[Kind, str, int]] = [
        ("best", tr("best: {}"), curve.best),
        ("one standard error", tr("1 SE: {}"), curve.simplest),
    ]
    for kind, text, index in named:
        setting, at = float(curve.settings[index]), dial.spot(index, curve.mse, view)
        side: Side = "left" if setting < max(best, simplest) else "right"
        x = at[0] + 0.2 * (across if side == "left" else -across)
        text = text.format(dial.name(setting))
        yield from recommendation(kind, text, at, partial(dial.apply, setting), side, (x, row))
