"""The days shaded by their sunshine, with the fit among equally sunny days."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from explorer.language import tr
from explorer.model.arrays import Vector
from explorer.model.confounding import beach_recipe, with_sunshine
from explorer.model.generators import truth
from explorer.model.geometry.sample import sample_of
from explorer.view.beach import is_revealed, study_for
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Caption, Dots, Label, Line, Mark, Side, coordinates
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay
from explorer.view.points import point_size

_TIERS = 5
_LINED = (0, 2, 4)
"""Lines for neighbouring tiers would lie too close to be told apart."""


class HiddenCause(Overlay):
    panel = "fit"
    order = 14

    def over(self, below: Iterable[Mark], view: View) -> Iterator[Mark]:
        """The days crowd the middle, so the fit goes over them and names go to the thin end."""
        data = self.scene.data
        if data.predictors > 1 or beach_recipe(data) is None:
            yield from super().over(below, view)
            return
        curve, true_mean = None, truth(data)
        for mark in below:
            if isinstance(mark, Line) and mark.name == "curve":
                curve = mark
            elif isinstance(mark, Label) and mark.name == tr("fit") and curve:
                yield _at_thin_end(mark, *coordinates(curve), view, "below")
            elif isinstance(mark, Label) and mark.name == tr("true mean") and true_mean:
                x = view.sample_x(60)
                yield _at_thin_end(mark, x, true_mean(x[:, None]), view, "above")
            else:
                yield mark
        yield from self.marks(view)
        if curve:
            yield curve

    def marks(self, view: View) -> Iterator[Mark]:
        if "cause" not in self.display.panels or self.display[FIT_HIDDEN]:
            return
        if self.scene.data.predictors > 1 or not is_revealed(self):
            return
        days = with_sunshine(self.analysis, sample_of(self.analysis).training)
        if len(days) < 2 * _TIERS:
            return
        tiers = [days.subset(rows) for rows in np.array_split(days.x[:, 1].argsort(), _TIERS)]
        for k, tier in enumerate(tiers):
            size, strength = point_size(len(days)) + 1.5 + 1.2 * k, 0.28 + 0.18 * k
            yield Dots(f"tier {k}", tier.x[:, 0], tier.y, Ink.TRUTH, size=size, strength=strength)
        study = study_for(self)
        if study is None or study.plane is None:
            return
        for k in _LINED:
            tier = tiers[k]
            hours, x = tier.x[:, 1].mean(), np.array([tier.x[:, 0].min(), tier.x[:, 0].max()])
            y = study.plane.predict(np.column_stack([x, [hours, hours]]))
            yield Line(f"level {k}", x, y, Ink.TEXT, width=2)
            text = tr("{} h of sun").format(number(hours, 2))
            end = int(k < _TIERS / 2)
            side: Side = "right" if end else "left"
            yield Label(f"level {k}", text, (x[end], y[end]), Ink.TEXT, side=side, stacked=True)
        yield Caption(
            tr("Sunnier days are larger. Each short line is the fit at one level of sun.")
        )


def _at_thin_end(label: Label, x: Vector, y: Vector, view: View, side: Side) -> Label:
    """Where the curve first comes into view, clear of its slope under the words."""
    half = (0.3 * len(label.text) + 0.5) * view.em * view.pixel[0]
    low, high = view.at(0, 0.1)[1], view.at(0, 0.9)[1]
    seen = np.flatnonzero((x > view.extent[0] + half) & (y > low) & (y < high))
    if not len(seen):
        return label
    beside = y[np.abs(x - x[seen[0]]) <= half]
    height = np.clip(beside.max() if side == "above" else beside.min(), *view.extent[2:])
    return replace(label, at=(float(x[seen[0]]), float(height)), side=side)
