"""On the fit panel: one fold held out, and the fit to the others that has to predict it."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import fit_inputs
from explorer.model.cross_validation import HeldOutFold, held_out_fold
from explorer.model.rounding import judged_mse
from explorer.view.controls.buttons import Button
from explorer.view.controls.choices import Count
from explorer.view.controls.control import Control
from explorer.view.curves import FEW_POINTS, curve_x, parting_label
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Caption, Dots, Line, Mark, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.held_out_errors import SHOWN_FOLD, shown_fold, usable_folds
from explorer.view.layer import Computation
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay


class _FoldNumber(Count):
    def show_value(self) -> None:
        if self.spin.specialValueText() != tr("none"):
            self.spin.setSpecialValueText(tr("none"))
        super().show_value()


class HeldOutFit(Overlay):
    panel = "fit"
    order = 6

    def controls(self) -> list[Control]:
        def step() -> None:
            following = self.display[SHOWN_FOLD] + 1
            self.controller.set_option(SHOWN_FOLD, following * (following <= usable_folds(self)))

        fold = _FoldNumber(
            "shown_fold_spin",
            phrase("Held-out fold"),
            phrase("The fold that is left out of a second fit, which has to predict it."),
            self.option(SHOWN_FOLD),
            lambda: (0, usable_folds(self)),
        )
        tip = phrase("Hold out the next fold. After the last, none is held out.")
        following = Button("next_fold_button", phrase("Next fold"), tip, step)
        return [
            control.shown_when(self._is_wanted).enabled_when(lambda: usable_folds(self))
            for control in (fold, following)
        ]

    def marks(self, view: View) -> Iterator[Mark]:
        if not self._is_wanted() or self.display[FIT_HIDDEN] or (fold := shown_fold(self)) is None:
            return
        work = Computation(
            phrase("Fitting without one fold"),
            lambda scene, _: (fit_inputs(scene), scene.folds, fold),
            lambda analysis, _: held_out_fold(analysis, fold),
        )
        # The cross-validation panel says what is wrong; the fit itself must stay in view.
        with suppress(InputError):
            held = self.latest(work)
            if held and held.points.x.shape[1] == self.scene.data.predictors:
                yield from self._marks(held, view)

    def _is_wanted(self) -> bool:
        return "folds" in self.display.panels

    def _marks(self, held: HeldOutFold, view: View) -> Iterator[Mark]:
        ink, fit, predictors = Ink.VALIDATION, held.fit, self.scene.data.predictors
        count = len(held.points)
        points = held.points.subset(np.arange(0, count, -(-count // FEW_POINTS)))
        if predictors == 1:
            x, at = curve_x(view, self.scene), points.x[:, 0]
            y = fit.predict(x)
            yield Line("fold residuals", *sticks(at, points.y, fit.predict(at)), ink, width=2.6)
            yield Line("fold fit", x, y, ink, width=2.6, dash="dashed")
            yield Dots("held out", at, points.y, ink, size=20, hollow=True)
            text = tr("without fold {:,}").format(held.fold + 1)
            yield from parting_label(text, x, y, self.analysis.fit.predict(x), view, ink)
        elif predictors > 2:
            fitted, predicted = self.analysis.fit.predict(points.x), fit.predict(points.x)
            up, across = sticks(points.y, fitted, predicted)
            yield Line("fold shifts", across, up, ink, width=1.5)
            yield Dots("held out", predicted, points.y, ink, size=14, hollow=True)
        text = tr(
            "Fold {fold:,} of {count:,}: error {error} on its points, {training} on the others."
        )
        yield Caption(
            text.format(
                fold=held.fold + 1,
                count=usable_folds(self),
                error=number(judged_mse(held.mse, fit.problem)),
                training=number(judged_mse(fit.rss / fit.problem.n, fit.problem)),
            )
        )
