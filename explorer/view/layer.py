"""What a panel or an overlay is: something that turns the Analysis into marks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from explorer.controller.background import Latest, Result
from explorer.controller.controller import Controller, Edit
from explorer.model.analysis import Analysis
from explorer.model.display import Display, Option, Value
from explorer.model.scene import Scene
from explorer.view.controls.control import Binding, Control, T
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Mark


@dataclass(frozen=True)
class Computation(Generic[Result]):
    """Work that may outlast a frame. Layers that use the same one share its result.

    `work` runs on a thread, again whenever `inputs` gives something unequal. Its result should
    stand alone, since it stays on screen while the scene moves on.
    """

    title: str
    inputs: Callable[[Scene, Display], object]
    work: Callable[[Analysis, Display], Result]
    redone_on_release: bool = False
    """For work that magnifies the rounding that parts a drag's last frame from a fresh fit."""


class Layer:
    """It keeps no state of its own: what it shows follows from the controller's."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.outdated = False

    def marks(self, view: View) -> Iterable[Mark]:
        """An InputError raised here becomes the caption of an empty panel."""
        return ()

    def controls(self) -> list[Control]:
        """Shown beside the panel's title."""
        return []

    def settings(self) -> list[Control]:
        """Shown a level down, under the panel's Options button."""
        return []

    @property
    def analysis(self) -> Analysis:
        return self.controller.analysis or self.controller.newest

    @property
    def scene(self) -> Scene:
        return self.analysis.scene

    @property
    def display(self) -> Display:
        return self.controller.display

    def option(self, option: Option[Value]) -> Binding[Value]:
        return Binding(
            lambda: self.display[option], lambda value: self.controller.set_option(option, value)
        )

    def setting(self, read: Callable[[Scene], T], edit: Callable[[T], Edit]) -> Binding[T]:
        return Binding(
            lambda: read(self.controller.scene), lambda value: self.controller.apply(edit(value))
        )

    def latest(self, computation: Computation[Result]) -> Result | None:
        """The newest result, if any. The panel dims while that is out of date."""
        latest = self._request(computation)
        self.outdated |= not latest.fresh
        return latest.value

    def fresh(self, computation: Computation[Result]) -> Result | None:
        """The result for this very scene, or None for now. The panel does not dim."""
        latest = self._request(computation)
        return latest.value if latest.fresh else None

    def _request(self, computation: Computation[Result]) -> Latest[Result]:
        analysis, display = self.analysis, self.display
        provisional = computation.redone_on_release and bool(analysis.moving)
        return self.controller.background.request(
            computation.title,
            (computation.inputs(analysis.scene, display), provisional),
            lambda: computation.work(analysis, display),
        )
