"""The days shaded by their sunshine, with the fit among equally sunny days."""

from collections.abc import Iterator

import numpy as np

from explorer.language import tr
from explorer.model.confounding import with_sunshine
from explorer.model.geometry.sample import sample_of
from explorer.view.beach import is_revealed, study_for
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Caption, Dots, Label, Line, Mark
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay
from explorer.view.points import point_size

_TIERS = 5


class HiddenCause(Overlay):
    panel = "fit"
    order = 14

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
        for k, tier in enumerate(tiers):
            hours, x = tier.x[:, 1].mean(), np.array([tier.x[:, 0].min(), tier.x[:, 0].max()])
            y = study.plane.predict(np.column_stack([x, [hours, hours]]))
            yield Line(f"level {k}", x, y, Ink.TEXT, width=2)
            text = tr("{} h of sun").format(number(hours, 2))
            end = int(k < _TIERS / 2)
            yield Label(
                f"level {k}", text, (x[end], y[end]), Ink.TEXT, side="right" if end else "left"
            )
        yield Caption(
            tr("Sunnier days are larger. Each short line is the fit at one level of sun.")
        )
