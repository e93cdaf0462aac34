"""A panel is a layer with axes, and overlays add marks to it. Neither is a widget."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import ClassVar

from explorer.controller.controller import Controller
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.display import Extent
from explorer.view.discovery import subclasses_in
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Caption, Mark
from explorer.view.drawing.sheet import Sheet
from explorer.view.drawing.theme import Theme
from explorer.view.layer import Layer
from explorer.view.options import FIT_HIDDEN

WITHHELD = phrase("Hidden until the class has guessed. Press H to show it.")


class Overlay(Layer):
    panel: ClassVar[str]
    """The name of the panel that it draws on."""
    order: ClassVar[int]
    """The panel itself is at 0. Lower orders are painted under it, and their captions lose."""

    def over(self, below: Iterable[Mark], view: View) -> Iterable[Mark]:
        """The picture so far, then this overlay. Override it to move what would be covered."""
        return chain(below, self.marks(view))


class Panel(Layer):
    description: ClassVar[str]
    """A phrase for screen readers and the title's tip: what it shows and what can be moved."""
    hides_own_answer: ClassVar[bool] = False
    """Otherwise the whole picture is withheld while the fit is hidden."""
    always_has_axes: ClassVar[bool] = False
    """Wherever the points are moved to, so that a drag need not ask for them."""

    def __init__(self, controller: Controller, name: str) -> None:
        super().__init__(controller)
        self.name = name
        kinds = [k for k in subclasses_in("explorer.view.overlays", Overlay) if k.panel == name]
        kinds.sort(key=lambda kind: kind.order)
        self.layers: list[Layer] = [kind(controller) for kind in kinds]
        self.layers.insert(sum(kind.order < 0 for kind in kinds), self)

    def axes(self) -> Axes:
        return Axes()

    def differs_visibly(self, drawn: Analysis, view: View) -> bool:
        """In mid-drag, whether the picture of an earlier Analysis must be drawn again."""
        return True

    def whole_extent(self) -> Extent | None:
        """What shows everything, where that is not what `axes` frames."""
        return None

    def sheet(self, size: tuple[int, int], theme: Theme, held: Axes | None = None) -> Sheet:
        """The picture at this size. `held` keeps the framing of an earlier one."""
        for layer in self.layers:
            layer.outdated = False
        try:
            if self.display[FIT_HIDDEN] and not self.hides_own_answer:
                raise InputError(tr(WITHHELD))
            settled = self.always_has_axes and self.controller.dragging_points
            axes = held if held and held.extent and settled else self.axes()
            if held and held.extent and axes.extent and held.x == axes.x:
                axes = held
            if axes.name in self.display.extents:
                axes = replace(axes, extent=self.display.extents[axes.name])
            return Sheet.of(axes, self._all_marks, size, theme)
        except InputError as error:
            caption = Caption(str(error))
            return Sheet.of(Axes(), lambda _: [caption], size, theme)

    def _all_marks(self, view: View) -> Iterable[Mark]:
        marks: Iterable[Mark] = ()
        for layer in self.layers:
            if isinstance(layer, Overlay):
                marks = layer.over(marks, view)
            else:
                marks = chain(marks, layer.marks(view))
        return marks
