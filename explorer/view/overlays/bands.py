"""Confidence and prediction bands about the fitted curve, where they are valid."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.diagnostics import bands
from explorer.model.display import Option
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding, Control
from explorer.view.curves import curve_label, curve_x
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Dash, Label, Line, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay

BANDS = Option("fit.bands", "auto", choices=("auto", "on", "off"))
"""On "auto" they come and go with the influence panel."""
LEVEL = Option("fit.band_level", 95, choices=(50, 80, 90, 95, 99))


class ErrorBands(Overlay):
    panel = "fit"
    order = -20

    def controls(self) -> list[Control]:
        button = Button(
            "unpenalise_button",
            phrase("Remove the penalty"),
            phrase("Bands are valid for least squares only."),
            lambda: self.controller.apply(edits.set_penalty("none", self.scene.penalty.lam)),
        )
        return [button.shown_when(lambda: self._drawable() and self.scene.penalty.strength)]

    def settings(self) -> list[Control]:
        def switch(on: bool) -> None:
            choice = "auto" if on == self._come_with_layout() else "on" if on else "off"
            self.controller.set_option(BANDS, choice)

        tip = phrase(
            "Where the mean of y, and one new y, should lie at each x, "
            "if the model is right and the noise is Gaussian and even."
        )
        label = phrase("Confidence and prediction bands")
        level = Choice(
            LEVEL.key,
            phrase("Level"),
            phrase("How often a band should cover its target, over repeated samples."),
            self.option(LEVEL),
            lambda: {level: f"{level}%" for level in LEVEL.choices},
        )
        toggle = Toggle(BANDS.key, label, tip, Binding(self._wanted, switch))
        return [
            toggle.shown_when(lambda: self.scene.data.predictors == 1),
            level.shown_when(self._drawable),
        ]

    def marks(self, view: View) -> Iterator[Mark]:
        if not self._wanted() or self.display[FIT_HIDDEN] or not self.analysis.problem.n:
            return
        level, corner = self.display[LEVEL], view.at(0.0, 0.97)
        if self.scene.data.predictors > 1:
            yield Label("no bands", tr("No bands: they need a single predictor."), corner)
            return
        x = curve_x(view, self.scene)
        try:
            found = bands(shown_fit(self.analysis), x, level / 100)
        except InputError as reason:
            yield Label("no bands", str(reason), corner)
            return
        for name, text, half, opacity, across in (
            ("prediction band", tr("{}% prediction"), found.prediction, 0.07, 0.2),
            ("confidence band", tr("{}% confidence"), found.confidence, 0.17, 0.85),
        ):
            upper, lower = found.centre + half, found.centre - half
            outline = np.append(upper, lower[::-1]).clip(view.at(0, -1)[1], view.at(0, 2)[1])
            yield Area(name, np.append(x, x[::-1]), outline, Ink.FIT, opacity=opacity)
            dash: Dash = "dashed" if half is found.prediction else "solid"
            yield Line(name, x, [lower, upper], Ink.FIT, width=1, strength=0.45, dash=dash)
            yield from curve_label(text.format(level), x, upper, view, Ink.FIT, across)

    def _come_with_layout(self) -> bool:
        return "influence" in self.display.panels

    def _wanted(self) -> bool:
        choice = self.display[BANDS]
        return choice == "on" or (choice == "auto" and self._come_with_layout())

    def _drawable(self) -> bool:
        return self._wanted() and self.scene.data.predictors == 1
