"""On the fit panel: buttons that move the chosen point to a set, and the validation residuals."""

from collections.abc import Iterator
from functools import partial

from explorer.language import phrase
from explorer.model.scene import Role
from explorer.model.split import VALIDATION
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.curves import FEW_POINTS
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Line, Mark, sticks
from explorer.view.drawing.theme import Ink
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Overlay
from explorer.view.point_sets import SET_TITLES, move_to_set, set_of


class PointSets(Overlay):
    panel = "fit"
    order = -1

    def controls(self) -> list[Control]:
        """With their shapes, the buttons are also the key to the points."""
        controller = self.controller

        def holds(role: Role) -> bool:
            return set_of(controller, controller.selected) == role

        def move(role: Role, _: bool) -> None:
            move_to_set(controller, controller.selected, role)

        tip = phrase("Click a point, then click here to move it to this set.")
        return [
            Toggle(
                f"{role}_set_button",
                title,
                tip,
                Binding(partial(holds, role), partial(move, role)),
                latching=True,
            ).shown_when(lambda: "errors" in self.display.panels)
            for role, title in SET_TITLES.items()
        ]

    def marks(self, view: View) -> Iterator[Mark]:
        scene, display = self.scene, self.display
        if "errors" not in display.panels or display[FIT_HIDDEN] or scene.guess or scene.descent:
            return
        if scene.data.predictors == 1 and len(scene.data) <= FEW_POINTS and self.analysis.problem.n:
            points = self.analysis.points.subset(self.analysis.roles == VALIDATION)
            ends = sticks(points.x[:, 0], points.y, self.analysis.fit.predict(points.x))
            yield Line("validation residuals", *ends, Ink.VALIDATION, width=1.5)
