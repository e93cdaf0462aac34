"""Finds which grip of a sheet is under the pointer, or next for the keyboard."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.controller.controller import Hover
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Backdrop, Grip, Place, coordinates
from explorer.view.drawing.sheet import Sheet

REACH = 15
OUTLINE_REACH = 9


@dataclass(frozen=True)
class Hit:
    grip: Grip
    index: int
    view: View
    place: Place

    @property
    def point(self) -> int | None:
        return None if self.grip.ids is None else int(self.grip.ids[self.index])

    @property
    def hover(self) -> Hover:
        return Hover(
            self.point, None if self.grip.weights is None else self.grip.weights[self.index]
        )

    @property
    def identity(self) -> tuple[str, int]:
        """Finds the same grip in a later sheet."""
        return self.grip.name, self.index if self.point is None else self.point


def grips(sheet: Sheet) -> Iterator[tuple[Grip, View]]:
    for plot in sheet.plots:
        yield from ((mark, plot.frame.view) for mark in plot.marks if isinstance(mark, Grip))


def backdrop_at(sheet: Sheet, x: float, y: float) -> tuple[Backdrop, View] | None:
    for plot in reversed(sheet.plots):
        view = plot.frame.view
        if view.holds(*view.to_data(x, y)):
            for mark in reversed(plot.marks):
                if isinstance(mark, Backdrop):
                    return mark, view
    return None


def hit_at(sheet: Sheet, x: float, y: float) -> Hit | None:
    """Places win over outlines, then whatever acts over what only hovers, then the nearest."""
    found = []
    for order, (grip, view) in enumerate(grips(sheet)):
        reach = (OUTLINE_REACH if grip.outline else REACH) * sheet.theme.mark_scale
        inside = view.left - reach <= x <= view.left + view.width + reach
        if inside and view.top - reach <= y <= view.top + view.height + reach:
            with np.errstate(over="ignore", invalid="ignore"):
                nearest = (_on_outline if grip.outline else _at_place)(grip, view, x, y, reach)
            if nearest:
                passive = not (grip.drag or grip.click or grip.remove)
                found.append(((passive, grip.outline, round(nearest[0]), -order), nearest[1]))
    return min(found, key=lambda pair: pair[0])[1] if found else None


def hits_on_point(sheet: Sheet, point: int) -> Iterator[Hit]:
    for grip, view in grips(sheet):
        if grip.ids is not None and (index := _index_of(grip, point)) is not None:
            yield _hit(grip, index, view)


def hit_named(sheet: Sheet, identity: tuple[str, int] | None) -> Hit | None:
    for grip, view in grips(sheet):
        if identity and grip.name == identity[0]:
            index = identity[1] if grip.ids is None else _index_of(grip, identity[1])
            if index is not None and index < _count(grip):
                return _hit(grip, index, view)
    return None


def next_hit(sheet: Sheet, after: Hit | None, step: int) -> Hit | None:
    """The next grip that does something, or None after the last, so that arrows pan again."""
    active = [(g, view) for g, view in grips(sheet) if g.drag or g.click or g.remove]
    starts = np.cumsum([0] + [_count(grip) for grip, _ in active])
    position = -1 if step > 0 else int(starts[-1])
    for (grip, _), start in zip(active, starts, strict=False):
        if after and grip is after.grip:
            position = int(start) + after.index
    position += step
    if not 0 <= position < starts[-1]:
        return None
    which = int(np.searchsorted(starts, position, side="right")) - 1
    return _hit(active[which][0], position - int(starts[which]), active[which][1])


def _count(grip: Grip) -> int:
    x, _ = coordinates(grip)
    return len(np.atleast_2d(x)) if grip.outline else len(x)


def _hit(grip: Grip, index: int, view: View) -> Hit:
    x, y = coordinates(grip)
    if not grip.outline:
        return Hit(grip, index, view, (float(x[index]), float(y[index])))
    x, y = np.atleast_2d(x)[index], np.atleast_2d(y)[index]
    # An outline is held by an eighth of the way round, or by the middle of a single segment.
    at = 0.5 if len(x) == 2 else (len(x) - 1) / 8
    steps = np.arange(len(x))
    return Hit(grip, index, view, (float(np.interp(at, steps, x)), float(np.interp(at, steps, y))))


def _index_of(grip: Grip, point: int) -> int | None:
    ids = np.asarray(grip.ids)
    if not len(ids):
        return None
    index = int(np.argmax(ids == point) if len(ids) < 1000 else np.searchsorted(ids, point))
    return index if index < len(ids) and ids[index] == point else None


def _at_place(grip: Grip, view: View, x: float, y: float, reach: float) -> tuple[float, Hit] | None:
    across, up = coordinates(grip)
    centre, slack = view.to_data(x, y)[0], reach * view.pixel[0]
    near = np.flatnonzero((across >= centre - slack) & (across <= centre + slack))
    px, py = view.to_pixels(across[near], up[near])
    distances = np.nan_to_num(np.hypot(px - x, py - y), nan=np.inf)
    if not len(near) or distances.min() > reach:
        return None
    return float(distances.min()), _hit(grip, int(near[distances.argmin()]), view)


def _on_outline(
    grip: Grip, view: View, x: float, y: float, reach: float
) -> tuple[float, Hit] | None:
    px, py = (np.atleast_2d(values) for values in view.to_pixels(*coordinates(grip)))
    if px.shape[1] < 2 or not px.size:
        return None
    x0, y0, dx, dy = px[:, :-1], py[:, :-1], np.diff(px), np.diff(py)
    share = (((x - x0) * dx + (y - y0) * dy) / np.maximum(dx * dx + dy * dy, 1e-12)).clip(0, 1)
    foot_x, foot_y = x0 + share * dx, y0 + share * dy
    distances = np.nan_to_num(np.hypot(foot_x - x, foot_y - y), nan=np.inf)
    row, column = np.unravel_index(distances.argmin(), distances.shape)
    if distances[row, column] > reach:
        return None
    place = view.to_data(float(foot_x[row, column]), float(foot_y[row, column]))
    return float(distances[row, column]), Hit(grip, int(row), view, place)
