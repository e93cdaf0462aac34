"""The shape of the hovered weight's basis function, behind the points."""

from collections.abc import Iterator

import numpy as np

from explorer.language import tr
from explorer.model.terms import basis_functions, first_function
from explorer.view.curves import curve_label, curve_x
from explorer.view.drawing.axes import View, span
from explorer.view.drawing.marks import Line, Mark
from explorer.view.naming import weight_colour
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay


class LitFunction(Overlay):
    panel = "fit"
    order = -5

    def marks(self, view: View) -> Iterator[Mark]:
        weight, scene = self.controller.hover.weight, self.scene
        if weight is None or not {"basis", "numbers"}.intersection(self.display.visible):
            return
        if self.display[FIT_HIDDEN] or scene.data.predictors > 1:
            return
        if not 0 <= weight < scene.weight_count:
            return
        design, x = self.analysis.problem.design, curve_x(view, scene)
        row = weight - first_function(design)
        values = basis_functions(design, x)[row] if row >= 0 else np.ones(len(x))
        # At its true size it could be flat, or far off the view.
        low, high = span(values[(x >= scene.data.extent[0]) & (x <= scene.data.extent[1])], 0.2)
        y = view.extent[2] + (values - low) / (high - low) * (view.extent[3] - view.extent[2])
        colour = weight_colour(design, weight)
        yield Line("lit function", x, y, colour, width=4, strength=0.7)
        text = tr("{}, not to scale").format(design.labels[weight])
        yield from curve_label(text, x, y, view, colour, 0.25)
