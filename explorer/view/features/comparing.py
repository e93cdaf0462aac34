"""Hiding the fit until the class has guessed, and freezing it to compare against."""

from dataclasses import replace

import numpy as np

from explorer.language import phrase, tr
from explorer.model.limits import MAX_VALUE
from explorer.model.trial import shown_fit, trial_fit
from explorer.view.drawing.axes import span
from explorer.view.feature import Feature
from explorer.view.options import FIT_HIDDEN


class Comparing(Feature):
    order = 32

    def install(self) -> None:
        controller, add = self.controller, self.menus.add
        add(
            "view",
            "hide_fit",
            phrase("Hide the fit"),
            lambda: controller.set_option(FIT_HIDDEN, not controller.display[FIT_HIDDEN]),
            ["H"],
            checked=lambda: controller.display[FIT_HIDDEN],
        ).setAutoRepeat(False)
        add("view", "freeze_fit", phrase("Freeze the fit as a ghost"), self._freeze, ["F"])
        add(
            "view",
            "remove_ghost",
            phrase("Remove the ghost"),
            lambda: controller.show(replace(controller.display, frozen_curve=())),
            ["Shift+F"],
            enabled=lambda: controller.display.frozen_curve,
        )

    def _freeze(self) -> None:
        controller = self.controller
        controller.draw_if_due()
        analysis, display = controller.analysis, controller.display
        if analysis is None:
            return
        if analysis.scene.data.predictors > 1:
            controller.noticed.emit(tr("Only a curve of one predictor can be frozen."))
            return
        fit = trial_fit(analysis) if display[FIT_HIDDEN] else shown_fit(analysis)
        if fit is None or not analysis.problem.n:
            controller.noticed.emit(tr("There is no fit on show to freeze."))
            return
        # Densely over the data, and sparsely beyond, for whoever zooms out afterwards.
        domain, points = analysis.scene.data.domain, analysis.points.x[:, 0]
        near = np.linspace(*span([*domain, points.min(), points.max()], 0.1), 720)
        x = np.unique([*near, *np.linspace(*span(near, 1.0), 180), *points[:100]])
        with np.errstate(over="ignore", invalid="ignore"):
            y = fit.predict(x)
        kept = np.abs(y) <= MAX_VALUE
        curve = tuple(zip(x[kept].tolist(), y[kept].tolist(), strict=True))
        controller.show(replace(display, frozen_curve=curve))
