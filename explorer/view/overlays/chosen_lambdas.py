"""On the path: the λ that held-out error recommends, each a click to apply."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import tr
from explorer.model.fit import Fit
from explorer.model.tuning import has_lambda
from explorer.view.dial import by_degree, is_framed
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Line, Mark, sticks
from explorer.view.drawing.theme import Ink
from explorer.view.held_out_errors import (
    ERRORS_AGAINST,
    FOLDS_AGAINST,
    FOLDS_BY_LAMBDA,
    SPLIT_BY_LAMBDA,
)
from explorer.view.options import PATH_AXIS
from explorer.view.panel import Overlay
from explorer.view.recommendations import Kind, recommendation


class ChosenLambdas(Overlay):
    panel = "path"
    order = 5

    def marks(self, view: View) -> Iterator[Mark]:
        fits = self._fits() if is_framed(view) else ()
        together = len(fits) == 2 and fits[0].penalty == fits[1].penalty
        kinds: list[tuple[Kind, str, float]] = [
            ("best", tr("best and 1 SE") if together else tr("best"), 0.1),
            ("one standard error", tr("1 SE"), 0.22),
        ]
        places = [self._place(fit) for fit in fits]
        if len(fits) == 1 and self.scene.penalty.strength:
            places.append(self._place(self.analysis.fit))
        for (kind, text, height), fit, x in zip(kinds[: 2 - together], fits, places, strict=False):
            apply = partial(self.controller.apply, edits.set_lambda(fit.penalty.lam))
            upright = sticks([x], *view.extent[2:])
            yield Line(kind, *upright, Ink.VALIDATION, width=1.4, dash="dashed")
            at = (x, view.at(0, height)[1])
            # Each name points away from the other upright line.
            yield from recommendation(kind, text, at, apply, "left" if x < max(places) else "right")

    def _fits(self) -> tuple[Fit, ...]:
        """Cross-validation's choices, or else the split's. Their own panels say why not."""
        panels, scene = self.display.panels, self.scene
        # The path is right without these marks, so it is not dimmed while they are awaited.
        # In a drag the last ones stay, or they would flicker.
        result = self.latest if self.controller.gesture else self.fresh
        with suppress(InputError):
            if "folds" in panels and (has_lambda(scene) or not by_degree(self, FOLDS_AGAINST)):
                folds = result(FOLDS_BY_LAMBDA)
                return folds.choices if folds else ()
            tuned = has_lambda(scene) or not by_degree(self, ERRORS_AGAINST)
            if "errors" in panels and scene.split.active and tuned:
                split = result(SPLIT_BY_LAMBDA)
                return split.choices if split else ()
        return ()

    def _place(self, fit: Fit) -> float:
        if self.display[PATH_AXIS] == "df":
            return fit.df
        if self.display[PATH_AXIS] == "norm":
            return fit.budget if fit.penalty.alpha else math.sqrt(fit.budget)
        return math.log10(fit.penalty.lam)
