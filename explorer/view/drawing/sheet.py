"""Lays a picture out at a given size: caption, plots, and the marks of each."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from explorer import language
from explorer.model.display import Extent
from explorer.view.drawing.axes import Axes, Scale, View, span, squeezed_ticks, ticks
from explorer.view.drawing.marks import Caption, Inset, Mark, Still
from explorer.view.drawing.theme import Theme

TICK_SIZE = 0.85
CAPTION_SIZE = 0.96
LINE_HEIGHT = 1.3
Box = tuple[float, float, float, float]
"""Left, top, width and height in pixels."""


@dataclass(frozen=True)
class Frame:
    """Axes with their place and ticks worked out."""

    axes: Axes
    box: Box
    view: View
    x_ticks: tuple[tuple[float, str], ...]
    y_ticks: tuple[tuple[float, str], ...]


@dataclass
class Plot:
    frame: Frame
    marks: list[Mark] = field(default_factory=list)


@dataclass
class Sheet:
    width: int
    height: int
    theme: Theme
    caption: str = ""
    plots: list[Plot] = field(default_factory=list)

    @classmethod
    def of(
        cls,
        axes: Axes,
        marks: Callable[[View], Iterable[Mark]],
        size: tuple[int, int],
        theme: Theme,
    ) -> "Sheet":
        sheet = cls(*size, theme)
        left, top, width, height = sheet.caption_box
        top += height + 0.3 * theme.em
        sheet._add((left, top, width, sheet.height - top - 0.3 * theme.em), axes, marks)
        return sheet

    @property
    def caption_box(self) -> Box:
        """Its height depends on the width alone, so that the plot never jumps."""
        em = self.theme.em
        lines = 1 if self.width >= 52 * em else 2 if self.width >= 26 * em else 3
        return (em, 0, self.width - 2 * em, math.ceil(lines * LINE_HEIGHT * CAPTION_SIZE * em))

    @cached_property
    def still_key(self) -> object:
        """Equal for two sheets whose axes and still marks look the same."""
        keys = [m.key for plot in self.plots for m in plot.marks if isinstance(m, Still)]
        frames = [plot.frame for plot in self.plots]
        return (self.width, self.height, self.theme, language.current(), frames, keys)

    def _add(self, box: Box, axes: Axes, marks: Callable[[View], Iterable[Mark]]) -> None:
        plot = Plot(_frame(axes, box, self.theme))
        self.plots.append(plot)
        view = plot.frame.view
        for mark in marks(view):
            if isinstance(mark, Caption):
                self.caption = mark.text
            elif isinstance(mark, Inset):
                left, right, bottom, top = mark.box
                corner = (view.left + left * view.width, view.top + (1 - top) * view.height)
                size = ((right - left) * view.width, (top - bottom) * view.height)
                self._add((*corner, *size), mark.axes, mark.marks)
            else:
                plot.marks.append(mark)


@lru_cache(maxsize=64)
def _frame(axes: Axes, box: Box, theme: Theme) -> Frame:
    em, metrics = theme.em, theme.metrics(TICK_SIZE)
    left, top, width, height = box
    below = em * (1.4 * (axes.x.scale is not Scale.NONE) + 1.3 * bool(axes.x.label))
    height = max(round(height - below), 8)

    # The tick labels decide the gutter, and at equal aspect the gutter decides the ticks.
    gutter = 0.0 if axes.y.scale is Scale.NONE else 2.2 * em
    for _ in range(2):
        beside = round(gutter + 1.4 * em * bool(axes.y.label))
        across = max(round(width - beside), 8)
        extent = _extent(axes, across, height)
        y_ticks = ticks(axes.y.scale, extent[2], extent[3], height / (2.8 * em))
        if axes.knee:
            y_ticks = squeezed_ticks(extent[2], extent[3], height / (1.6 * em), axes.knee)
        widths = [metrics.horizontalAdvance(text) + 0.5 * em for _, text in y_ticks]
        gutter = max([gutter, *widths])

    x_ticks = ticks(axes.x.scale, extent[0], extent[1], across / (4.2 * em))
    widest = max((metrics.horizontalAdvance(text) for _, text in x_ticks), default=0.0)
    if widest > 3 * em:
        x_ticks = ticks(axes.x.scale, extent[0], extent[1], across / (widest + 1.5 * em))
    view = View(extent, round(left + beside), round(top), across, height, em, axes.knee)
    return Frame(axes, box, view, tuple(x_ticks), tuple(y_ticks))


def _extent(axes: Axes, width: float, height: float) -> Extent:
    if axes.extent is None:
        return (0.0, width, 0.0, height)
    left, right, bottom, top = (min(max(edge, -1e250), 1e250) for edge in axes.extent)
    (left, right), (bottom, top) = span([left, right], 0.0), span([bottom, top], 0.0)
    if not axes.equal:
        return (left, right, bottom, top)
    pixel = max((right - left) / width, (top - bottom) / height)
    x, y = (left + right) / 2, (bottom + top) / 2
    across, up = pixel * width / 2, pixel * height / 2
    return (*span([x - across, x + across], 0.0), *span([y - up, y + up], 0.0))
