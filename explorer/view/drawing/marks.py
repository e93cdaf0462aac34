"""What a panel can show. Positions are in data units; widths and sizes are in pixels.

Every mark has a name, by which tests find it. Marks are painted in order, and labels last.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.display import Extent
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.theme import Colour, Ink

Place = tuple[float, float]
Dash = Literal["solid", "dashed", "dotted"]
Shape = Literal["circle", "square", "triangle", "diamond", "cross"]
Side = Literal["centre", "right", "left", "above", "below"]


@dataclass
class Line:
    """A polyline, or one for each row where x or y is 2-D. NaN leaves a gap."""

    name: str
    x: ArrayLike
    y: ArrayLike
    colour: Colour
    _: KW_ONLY
    width: float = 2.0
    dash: Dash = "solid"
    strength: float = 1.0


@dataclass
class Area:
    """A translucent polygon, or one for each row where x or y is 2-D."""

    name: str
    x: ArrayLike
    y: ArrayLike
    colour: Colour
    _: KW_ONLY
    opacity: float = 0.14
    smooth: bool = True
    """False if a line will cover its edge, which spares the cost of antialiasing."""


@dataclass
class Dots:
    """Points. Past a few thousand they are drawn as a density."""

    name: str
    x: ArrayLike
    y: ArrayLike
    colour: Colour
    _: KW_ONLY
    size: float = 9.0
    shape: Shape = "circle"
    hollow: bool = False
    strength: float = 1.0


@dataclass
class Arrow:
    name: str
    start: Place
    end: Place
    colour: Colour
    _: KW_ONLY
    width: float = 2.0
    strength: float = 1.0


@dataclass
class HeatMap:
    """Cells with values in [−1, 1], the first row at the top. NaN is left empty."""

    name: str
    values: Matrix
    extent: Extent
    colour: Colour
    _: KW_ONLY
    negative: Colour = Ink.RESIDUAL


@dataclass
class Label:
    """Plain text beside a place. It moves aside from other labels, or is left out."""

    name: str
    text: str
    at: Place
    colour: Colour = Ink.MUTED
    _: KW_ONLY
    side: Side = "right"
    size: float = 0.92
    bold: bool = False
    stacked: bool = False
    """Moves only up or down, with a leader line: for the ends of many curves."""
    fixed: bool = False
    """Exactly here, with no gap and nothing behind it: for tables of figures."""


@dataclass
class Caption:
    """What to notice, in at most about 100 characters. The last one wins."""

    text: str
    name: str = "caption"


@dataclass
class Grip:
    """Places that answer the mouse and the keyboard. It draws nothing itself.

    Callbacks get the index of the place. A drag keeps the Grip that was pressed, so `drag`
    sees the picture as it was then. Of several in reach the nearest wins, places before outlines.
    """

    name: str
    x: ArrayLike
    y: ArrayLike
    _: KW_ONLY
    drag: Callable[[int, Place], object] | None = None
    click: Callable[[int], object] | None = None
    remove: Callable[[int], object] | None = None
    ids: Indices | None = None
    """The data point at each place, ascending if many. It is lit here when hovered anywhere."""
    weights: Sequence[int] | None = None
    """The weight at each place, or in each row of an outline."""
    outline: bool = False
    """Grab anywhere along the polyline, or along each row's; the index is then the row."""


@dataclass
class Backdrop:
    """What the empty part of the plot does. Without `drag`, dragging there pans."""

    name: str
    _: KW_ONLY
    click: Callable[[Place], object] | None = None
    drag: Callable[[Place, Place], object] | None = None
    """Given where the drag began and where it is now."""


@dataclass
class Still:
    """Marks that are costly to paint: drawn under all others, and again only if `key` changes."""

    name: str
    key: object
    marks: Callable[[], Iterable["Mark"]]


@dataclass
class Inset:
    """A plot inside the plot. `box` is left, right, bottom and top as fractions."""

    name: str
    box: Extent
    axes: Axes
    marks: Callable[[View], Iterable["Mark"]]


Mark = Line | Area | Dots | Arrow | HeatMap | Label | Caption | Grip | Backdrop | Still | Inset


def coordinates(mark: Line | Area | Dots | Grip) -> tuple[Vector, Vector]:
    """The mark's x and y as float arrays of one shape."""
    x = np.array(mark.x, dtype=np.float64, ndmin=1, copy=None)
    y = np.array(mark.y, dtype=np.float64, ndmin=1, copy=None)
    if x.shape != y.shape:
        x, y = x + np.zeros(y.shape), y + np.zeros(x.shape)
    return x, y


def sticks(x: ArrayLike, start: ArrayLike, end: ArrayLike) -> tuple[Matrix, Matrix]:
    """The x and y of a Line of upright segments."""
    ends = np.empty((2, *np.broadcast(x, start, end).shape, 2))
    ends[0, ..., 0], ends[0, ..., 1], ends[1, ..., 0], ends[1, ..., 1] = x, x, start, end
    return ends[0], ends[1]
