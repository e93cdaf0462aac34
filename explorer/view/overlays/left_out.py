"""The least-squares curve without the hovered or chosen point: what Cook's distance measures."""

from collections.abc import Iterator

import numpy as np

from explorer.language import tr
from explorer.model.dataset import Points
from explorer.model.diagnostics import curve_without
from explorer.view.curves import curve_x, parting_label
from explorer.view.diagnosed import attended_point
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Line, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay


class LeftOut(Overlay):
    panel = "fit"
    order = 12

    def marks(self, view: View) -> Iterator[Mark]:
        point, data = attended_point(self), self.scene.data
        if point is None or "influence" not in self.display.visible or self.display[FIT_HIDDEN]:
            return
        if data.predictors > 1 or point not in data or self.analysis.role_of(point) != "train":
            return
        fit, x, row = self.analysis.least_squares, curve_x(view, self.scene), data.point(point)
        y = curve_without(fit, Points(np.array([row[:1]]), np.array(row[1:]), np.array([point])), x)
        if y is not None:
            yield Line("without the point", x, y, Ink.TEXT, width=1.8, dash="dotted")
            penalised = self.scene.penalty.strength
            text = tr("no penalty, without this point") if penalised else tr("without this point")
            yield from parting_label(text, x, y, fit.predict(x), view, Ink.TEXT)
