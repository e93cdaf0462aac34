"""On the contours: the touch enlarged, when the ellipse is too small for it to be seen."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from explorer.language import tr
from explorer.model.geometry.contours import Slice, loss_slice
from explorer.model.trial import trial_fit
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Area, Dots, Inset, Label, Line, Mark
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.panel import Overlay

_SMALL_EMS = 3.0
_LEAST_EMS = 6.0
_SQUARE = np.array([[-1.0, 1, 1, -1, -1], [-1, -1, 1, 1, -1]])


class CloseUp(Overlay):
    panel = "contour"
    order = 50

    def marks(self, view: View) -> Iterator[Mark]:
        cut = loss_slice(self.analysis)
        if len(cut.d) < 2 or not (self.scene.penalty.strength and cut.budget):
            return
        if trial_fit(self.analysis):
            return  # It could cover the weights that the user is moving.
        size = 2 * float(cut.half_sides().max())
        side = min(0.45 * view.height, 0.27 * view.width)
        resolved = size > 1e-9 * np.abs(cut.solution).max()
        if resolved and size < _SMALL_EMS * view.em * view.pixel[0] and side > _LEAST_EMS * view.em:
            width = side / view.width
            # Across from the touch, whose labels need the room beside it.
            left = 0.99 - width if cut.solution[0] < view.at(0.5, 0)[0] else 0.01
            box = (left, left + width, 0.98 - side / view.height, 0.98)
            times = side * view.pixel[0] / (2 * size)
            # Its axes are the same for every touch, so they stay cached during a drag.
            yield Inset("close-up", box, Axes((-1, 1, -1, 1)), partial(_touch, cut, size, times))


def _touch(cut: Slice, reach: float, times: float, view: View) -> Iterator[Mark]:
    centre = (cut.solution + cut.minimum) / 2
    (left, bottom), (right, top) = (centre - reach).tolist(), (centre + reach).tolist()
    ellipse = np.array(cut.ellipses(cut.height(cut.solution[None]), (left, right, bottom, top)))
    edge, ellipse = cut.region_near(4 * reach), ellipse[:, 0].T
    yield Area("lens", _SQUARE[0], _SQUARE[1], Ink.GROUND, opacity=1.0, smooth=False)
    for name, outline, ink, opacity in (
        ("close region", edge, Ink.PENALTY, 0.16),
        ("close ellipse", ellipse, Ink.RESIDUAL, 0.09),
    ):
        x, y = ((outline - centre) / reach).T
        yield Area(name, x, y, ink, opacity=opacity)
        yield Line(name, x, y, ink, width=2.2)
    x, y = (cut.solution - centre) / reach
    yield Dots("close minimum", -x, -y, Ink.RESIDUAL, size=8, shape="cross")
    yield Dots("close solution", x, y, Ink.FIT, size=9)
    yield Line("lens", _SQUARE[0], _SQUARE[1], Ink.FAINT, width=2)
    text = tr("enlarged {}×").format(number(times, 2))
    yield Label("close-up", text, view.at(0.5, 0.0), side="above", size=0.85)
