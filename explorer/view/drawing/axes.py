"""A plot's axes, their ticks, and the map from data to pixels."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from explorer.model.arrays import Vector
from explorer.model.display import Extent
from explorer.view.drawing.numbers import number, superscript
from explorer.view.drawing.theme import Colour, Ink

Coordinate = TypeVar("Coordinate", float, Vector)
_LAST_DAY = 700_000
"""Days from 1970. Python has no dates much further back."""


class Scale(Enum):
    LINEAR = auto()
    WHOLE = auto()
    LOG = auto()
    """Marks are placed at log₁₀ of their value."""
    DATE = auto()
    NONE = auto()


@dataclass(frozen=True)
class Axis:
    label: str = ""
    scale: Scale = Scale.LINEAR
    colour: Colour = Ink.MUTED


NO_AXIS = Axis(scale=Scale.NONE)


@dataclass(frozen=True)
class Axes:
    extent: Extent | None = None
    """What to frame. With None the coordinates are pixels from the bottom left."""
    x: Axis = NO_AXIS
    y: Axis = NO_AXIS
    equal: bool = False
    """A unit is as long across as up, so angles are true."""
    name: str = ""
    """Under which the user's pan and zoom are kept. Axes without one stay put."""
    knee: float = 0.0
    """If positive, y is linear well below this size and logarithmic well above: see `squeezed`."""


@dataclass(frozen=True)
class View:
    """The extent on show and the pixels that show it."""

    extent: Extent
    left: float
    top: float
    width: float
    height: float
    em: float
    knee: float = 0.0

    @cached_property
    def pixel(self) -> tuple[float, float]:
        """The size of one pixel in data units."""
        left, right, bottom, top = self.extent
        return (right - left) / self.width, (top - bottom) / self.height

    @cached_property
    def origin(self) -> tuple[float, float]:
        """The data point at the sheet's top left corner."""
        return self.to_data(0.0, 0.0)

    def to_pixels(self, x: Coordinate, y: Coordinate) -> tuple[Coordinate, Coordinate]:
        (left, top), (across, up) = self.origin, self.pixel
        return (x - left) / across, (top - y) / up

    def to_data(self, x: float, y: float) -> tuple[float, float]:
        across, up = self.pixel
        return self.extent[0] + (x - self.left) * across, self.extent[3] - (y - self.top) * up

    def at(self, across: float, up: float) -> tuple[float, float]:
        """The data point at these fractions of the view, from its bottom left."""
        left, right, bottom, top = self.extent
        return left + across * (right - left), bottom + up * (top - bottom)

    def holds(self, x: float, y: float) -> bool:
        left, right, bottom, top = self.extent
        return left <= x <= right and bottom <= y <= top

    def sample_x(self, count: int = 240) -> Vector:
        return _evenly(self.extent[0], self.extent[1], count)


@lru_cache(maxsize=32)
def _evenly(low: float, high: float, count: int) -> Vector:
    values = np.linspace(low, high, count)
    values.flags.writeable = False
    return values


def squeezed(values: Vector, knee: float) -> Vector:
    """Where values go on a y axis with this knee."""
    return np.arcsinh(values / knee) if knee else values


def squeezed_ticks(low: float, high: float, most: float, knee: float) -> list[tuple[float, str]]:
    every = math.ceil((high - low) / math.log(10) / max(most, 2))
    first = math.ceil(math.log10(knee) + 0.3)
    sizes = 10.0 ** np.arange(first, min(first + 40, 300), every)
    values = np.concatenate([-sizes, [0.0], sizes])
    pairs = zip(squeezed(values, knee).tolist(), values.tolist(), strict=True)
    return [(place, number(value)) for place, value in pairs if low <= place <= high]


def span(values: ArrayLike, margin: float = 0.08) -> tuple[float, float]:
    """A range around the finite values that is never empty."""
    finite = np.asarray(values, dtype=np.float64)
    finite = finite[np.isfinite(finite)]
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0.0, 0.0)
    size = max(abs(low), abs(high))
    if high - low <= max(size * 1e-13, 1e-280):
        reach = size / 2 if size > 1e-280 else 1.0
        return low - reach, high + reach
    return low - margin * (high - low), high + margin * (high - low)


def steady_span(values: ArrayLike, margin: float = 0.08) -> tuple[float, float]:
    """`span`, rounded outwards so that a small change in the values leaves it alone."""
    low, high = span(values, margin)
    step = 2.0 ** math.floor(math.log2((high - low) / 8))
    return math.floor(low / step) * step, math.ceil(high / step) * step


def round_step(rough: float) -> float:
    """The least of 1, 2 or 5 times a power of ten that is at least `rough`."""
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * lead for lead in (1, 2, 5, 10) if power * lead >= rough * 0.999)


def ticks(scale: Scale, low: float, high: float, most: float) -> list[tuple[float, str]]:
    if scale is Scale.NONE:
        return []
    step = round_step((high - low) / max(most, 2))
    if scale is Scale.LOG and 0.8 <= high - low < 2.5 and -300 < low < high < 300:
        return _ticks_within_decades(low, high, most)
    if scale is Scale.LOG and high - low < 1.5:
        values = ticks(Scale.LINEAR, 10 ** max(low, -300), 10 ** min(high, 300), most * 0.6)
        return [(math.log10(value), text) for value, text in values if value > 0]
    if scale is Scale.DATE and step >= 20 and -_LAST_DAY < low < high < _LAST_DAY:
        return _calendar_ticks(low, high, most)
    if scale is not Scale.LINEAR:
        step = max(step, 1.0)
    places = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return [(place, _tick_text(scale, place, step)) for place in places]


def _ticks_within_decades(low: float, high: float, most: float) -> list[tuple[float, str]]:
    """Whole decades would be too few, and even steps would leave the low end bare."""
    leads = (1, 2, 5) if 3 * (high - low) <= max(most, 4) else (1, 3)
    powers = range(math.floor(low), math.ceil(high) + 1)
    places = [power + math.log10(lead) for power in powers for lead in leads]
    return [(place, number(10.0**place)) for place in places if low <= place <= high]


def _calendar_ticks(low: float, high: float, most: float) -> list[tuple[float, str]]:
    """At the first of a month or of a year. Places are days since 1970."""
    first, last = np.array([low, high]).astype("datetime64[D]").astype("datetime64[M]").astype(int)
    rough = (high - low) / 30.44 / max(most, 2)
    step = next((k for k in (1, 2, 3, 6) if k >= rough), 12 * int(round_step(max(rough / 12, 1))))
    months = np.arange(first - (first + 12 * 1970) % step, last + 1, step).astype("datetime64[M]")
    places = months.astype("datetime64[D]").astype(float).tolist()
    texts = np.datetime_as_string(months, "M" if step < 12 else "Y").tolist()
    return [(at, text) for at, text in zip(places, texts, strict=True) if low <= at <= high]


def _tick_text(scale: Scale, place: float, step: float) -> str:
    if scale is Scale.LOG:
        return number(10.0**place) if -3 < place < 4 else "10" + superscript(round(place))
    if scale is Scale.DATE and abs(place) < _LAST_DAY:
        return (date(1970, 1, 1) + timedelta(days=place)).isoformat()
    if place == 0:
        return "0"
    return number(
        place, max(1, math.floor(math.log10(abs(place))) - math.floor(math.log10(step)) + 1)
    )
