"""Keeps the axes of insets still during a drag, as the window does for a panel's own."""

from collections.abc import Callable

from explorer.controller.controller import Controller
from explorer.model.display import Extent


class InsetFrames:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._extents: dict[object, Extent] = {}

    def held(self, name: object, frame: Callable[[], Extent]) -> Extent:
        """What `frame` gives, or in mid-drag what it last gave under this name."""
        gesture = self._controller.gesture
        if not (gesture and gesture.holds_axes and name in self._extents):
            self._extents[name] = frame()
        return self._extents[name]
