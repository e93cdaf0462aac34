"""The ghost of an earlier fit."""

from collections.abc import Iterator

import numpy as np

from explorer.language import tr
from explorer.model.arrays import Matrix
from explorer.view.curves import curve_label
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Line, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.panel import Overlay


class Frozen(Overlay):
    panel = "fit"
    order = -2
    _converted: tuple[object, Matrix] = ((), np.empty((2, 0)))

    def marks(self, view: View) -> Iterator[Mark]:
        curve = self.display.frozen_curve
        if not curve or self.scene.data.predictors > 1:
            return
        if curve is not self._converted[0]:
            self._converted = (curve, np.array(curve).T)
        x, y = self._converted[1]
        # Wider than the fit, so that it shows as a halo until the two part.
        yield Line("frozen", x, y, Ink.MUTED, width=7, strength=0.3)
        inside = (x >= view.extent[0]) & (x <= view.extent[1])
        yield from curve_label(tr("frozen"), x[inside], y[inside], view, Ink.MUTED, 0.8)
