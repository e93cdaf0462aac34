"""The data and the fit: a curve for one predictor, a plane for two, observed by fitted for more."""

from collections.abc import Iterator

from explorer.language import phrase, tr
from explorer.model.display import Extent
from explorer.model.geometry.projection import picked_ids
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Caption, Mark
from explorer.view.naming import POINT_LETTERS
from explorer.view.options import FIT_HIDDEN, PICKING
from explorer.view.panel import Panel
from explorer.view.panels.fit import curve, observed, plane
from explorer.view.remarks import degenerate_remark


class FitPanel(Panel):
    description = phrase(
        "The points and the fit. Drag a point, click to add, right-click to delete."
    )
    hides_own_answer = True

    def axes(self) -> Axes:
        predictors = self.scene.data.predictors
        if predictors == 1:
            return curve.axes(self)
        return plane.axes() if predictors == 2 else observed.axes(self)

    def whole_extent(self) -> Extent | None:
        data = self.scene.data
        return curve.whole_extent(self) if data.edited and data.predictors == 1 else None

    def settings(self) -> list[Control]:
        return curve.settings(self)

    def marks(self, view: View) -> Iterator[Mark]:
        predictors = self.scene.data.predictors
        if predictors == 1:
            yield from curve.marks(self, view)
        else:
            yield from (plane.marks if predictors == 2 else observed.marks)(self, view)
        if self.display[FIT_HIDDEN] and self.analysis.problem.n:
            yield Caption(tr("The fit is hidden. Where do you think it runs?"))
        elif remark := degenerate_remark(self.analysis):
            yield Caption(remark)
        if 0 < (slot := self.display[PICKING]) <= len(picked_ids(self.analysis)):
            text = tr("Click the point that is to be {} in the projection.")
            yield Caption(text.format(POINT_LETTERS[slot - 1]))
