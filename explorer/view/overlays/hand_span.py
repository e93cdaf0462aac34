"""On the projection of three points: ŷ can be dragged within the span."""

from collections.abc import Iterator

from explorer.language import tr
from explorer.model.geometry.handles import moved_in_span
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Caption, Dots, Grip, Mark
from explorer.view.drawing.theme import Ink
from explorer.view.hand import by_hand, take
from explorer.view.panel import Overlay
from explorer.view.spaces import shows_all_points, space_and_camera


class SpanHandle(Overlay):
    panel = "projection"
    order = 30

    def marks(self, view: View) -> Iterator[Mark]:
        if not by_hand(self) or self.analysis.problem.n > 3 or shows_all_points(self):
            return
        space, camera = space_and_camera(self)
        if not len(space.span):
            return
        x, y = camera.project(space.fitted).tolist()
        yield Dots("fitted handle", x, y, Ink.GUESS, size=15, shape="diamond", hollow=True)
        yield Grip("fitted", x, y, drag=lambda _, to: take(self, moved_in_span(space, camera, to)))
        if space.fit.solved and space.at_foot and not space.in_span:
            yield Caption(tr("Drag ŷ about the span: anywhere but the foot, e is longer."))
