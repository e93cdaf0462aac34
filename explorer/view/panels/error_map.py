"""Cross-validated error over the degree and λ together."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import validation_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.error_curves import ErrorMap, error_map
from explorer.model.folding import fold_count
from explorer.model.scene import Scene
from explorer.model.tuning import any_degree_inputs, has_lambda
from explorer.view.dial import (
    Dial,
    held_top_degree,
    is_framed,
    logs,
    resting_scene,
    set_by_backdrop,
)
from explorer.view.drawing.axes import Axes, Axis, Scale, View
from explorer.view.drawing.marks import (
    Caption,
    Dots,
    Grip,
    HeatMap,
    Label,
    Line,
    Mark,
    Place,
    Still,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Computation
from explorer.view.panel import Panel
from explorer.view.recommendations import recommendation

_KEY_ROOM = 0.2
_WORST = 2.0
"""The colour is full at this many powers of ten above the error of the simplest model."""


def _inputs(scene: Scene) -> object:
    """Apart from where the degree axis ends."""
    return any_degree_inputs(scene), scene.folds


class ErrorMapPanel(Panel):
    description = phrase(
        "Cross-validated error at every degree and λ. Click or drag to apply both at once."
    )
    _last: ErrorMap | None = None
    """Kept here, since a result that is not asked for is dropped."""

    def axes(self) -> Axes:
        if (grid := self._map()) is None:
            return Axes()
        x, y = _edges(logs(grid.lambdas[::-1])), _edges(grid.degrees)
        extent = (x[0], x[-1] + _KEY_ROOM * (x[-1] - x[0]), y[0], y[-1])
        return Axes(extent, Axis("λ", Scale.LOG), Axis(tr("degree"), Scale.WHOLE))

    def marks(self, view: View) -> Iterator[Mark]:
        if (grid := self._map()) is None or not is_framed(view):
            return
        waiting = self._is_waiting()
        self.outdated |= waiting
        yield Still("map", (grid, waiting), lambda: _cells(grid, view, 0.3 if waiting else 1.0))
        across, up = Dial(self, False, grid.lambdas), Dial(self, True, grid.degrees)

        def apply(degree: float, lam: float) -> None:
            self.controller.apply(validation_edits.set_degree_and_lambda(round(degree), lam))

        def go(to: Place) -> None:
            apply(up.setting_at(to[1]), across.setting_at(to[0]))

        def step(right: int, above: int) -> None:
            apply(up.stepped(above), across.stepped(right) if right else across.value)

        here, (degree, lam) = (across.here, up.here), grid.best
        yield Dots("model", *here, Ink.PENALTY, size=15, shape="square")
        yield Grip("model", *here, drag=lambda _, to: go(to))
        yield set_by_backdrop(self, go, step)
        text = tr("best: {}").format(f"{up.name(degree)}, {across.name(lam)}")
        best = recommendation("best", text, (float(logs(lam)), degree), lambda: apply(degree, lam))
        on_best = (up.value, across.value) == (degree, lam)
        # Once applied, the best must not get in the way of dragging the model off it.
        yield from (mark for mark in best if not (on_best and isinstance(mark, Grip)))
        if waiting:
            yield Caption(tr("The map is out of date. It is redrawn when you let go."))
        elif has_lambda(self.scene):
            yield Caption(tr("Inside the outline, error is within one standard error of the best."))
        else:
            yield Caption(tr("No penalty yet, so this maps ridge. Click to apply a degree and λ."))

    def _is_waiting(self) -> bool:
        return _inputs(self.scene) != _inputs(resting_scene(self))

    def _map(self) -> ErrorMap | None:
        """While a drag changes it, none is asked for: its thread would slow every frame."""
        fold_count(self.scene.folds, self.analysis.problem.n)
        if not self._is_waiting():
            top = held_top_degree(self)
            work = Computation(
                phrase("Mapping the error"),
                lambda scene, _: (_inputs(scene), top),
                lambda analysis, _: error_map(analysis, top),
            )
            self._last = self.latest(work) or self._last
        if self._last and not self._last.mse.any():
            raise InputError(tr("Every model here predicts the held-out points exactly."))
        return self._last


def _edges(centres: Vector) -> list[float]:
    half = (centres[-1] - centres[0]) / (len(centres) - 1) / 2 if len(centres) > 1 else 0.5
    return [*map(float, np.linspace(centres[0] - half, centres[-1] + half, len(centres) + 1))]


def _cells(grid: ErrorMap, view: View, strength: float) -> Iterator[Mark]:
    """Violet is better than the simplest model, and orange is worse."""
    errors = logs(grid.mse[:, ::-1])
    plain = float(logs(grid.mse[0, 0] or grid.mse.max()))
    least = min(max(errors.min(), plain - 6), plain - 0.05)

    def shades(values: Matrix) -> Matrix:
        better = np.clip((plain - values) / (plain - least), 0, 1)
        worse = np.clip((values - plain) / _WORST, 0, 1)
        return np.asarray(strength * (0.7 * better**2 - 0.55 * worse))

    x, y = _edges(logs(grid.lambdas[::-1])), _edges(grid.degrees)
    yield HeatMap("errors", shades(errors[::-1]), (x[0], x[-1], y[0], y[-1]), Ink.VALIDATION)
    close = grid.mse[:, ::-1] <= grid.mse.min() + grid.margin
    outline = _outline(close, np.array(x), np.array(y))
    yield Line("within one standard error", *outline, Ink.TEXT, width=1.2, strength=strength)

    left, right = x[-1] + 0.5 * view.em * view.pixel[0], x[-1] + 1.2 * view.em * view.pixel[0]
    bottom, top = view.at(0, 0.08)[1], view.at(0, 0.92)[1]
    levels = [least, plain, *([plain + _WORST] if errors.max() > plain + 0.1 else [])]
    heights = np.linspace(bottom, top, len(levels))
    key = np.interp(np.linspace(top, bottom, 48), heights, levels)
    yield HeatMap("key", shades(key[:, None]), (left, right, bottom, top), Ink.VALIDATION)
    for height, level in zip(heights.tolist(), levels, strict=True):
        at = (right + 0.3 * view.em * view.pixel[0], height)
        yield Label("key", number(10**level, 2), at, size=0.85, fixed=True)


def _outline(inside: Mask, x: Vector, y: Vector) -> tuple[Matrix, Matrix]:
    """The sides of cells that part the inside from the outside, a segment in each row."""
    row, column = np.nonzero(np.diff(np.pad(inside, ((0, 0), (1, 1))), axis=1))
    upright = np.array([[x[column], x[column]], [y[row], y[row + 1]]])
    row, column = np.nonzero(np.diff(np.pad(inside, ((1, 1), (0, 0))), axis=0))
    level = np.array([[x[column], x[column + 1]], [y[row], y[row]]])
    across, up = np.concatenate([upright, level], axis=2)
    return across.T, up.T
