"""A slider for each weight, the loss against the best, and Xᵀe against its target."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Indices, Vector
from explorer.model.by_hand import (
    balance,
    loss_at_zero,
    natural_ranges,
    parameters,
    ties,
    with_parameter,
)
from explorer.model.display import Option
from explorer.model.fit import Fit
from explorer.model.geometry.contours import OFFSET
from explorer.model.rounding import judged_rss
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import (
    Area,
    Backdrop,
    Caption,
    Dots,
    Grip,
    Label,
    Line,
    Mark,
    Place,
    Still,
    sticks,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.hand import SQUARES, SQUARES_TIP, has_squares, held_fit, solve_button, take
from explorer.view.naming import weight_colour, weight_name
from explorer.view.options import FIT_HIDDEN
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

FIRST_ROW = Option("weights.first_row", 0, bounds=(0, 500))
_HEAD_EMS = 4.5
_ROW_EMS = 1.2
_TICK_SHARE = 0.75
_BAR = np.array([-1, -1, 1, 1])


@dataclass(frozen=True)
class Table:
    """Where things go, in data units. The view runs from −reach to reach, as each track does."""

    view: View
    rows: Indices
    """The parameters on show, b first."""
    first: int
    count: int
    y: Vector

    @property
    def em(self) -> float:
        return self.view.em * self.view.pixel[0]

    @property
    def track(self) -> tuple[float, float]:
        start = self.view.extent[0] + min(7 * self.em, 0.48 * self.view.extent[1])
        return start, self.view.at(0.56, 0)[0] - 4.6 * self.em

    @property
    def gauge(self) -> tuple[float, float]:
        return self.view.at(0.58, 0)[0], self.view.extent[1] - 5.8 * self.em

    def line(self, ems: float) -> float:
        return self.view.extent[3] - ems * self.view.em * self.view.pixel[1]


class WeightsPanel(Panel):
    description = phrase("A slider for each weight, with the loss and Xᵀe. Drag to fit by hand.")
    hides_own_answer = True

    def controls(self) -> list[Control]:
        squares = Toggle("squares_check", phrase("Squares"), SQUARES_TIP, self.option(SQUARES))
        return [
            squares.shown_when(lambda: has_squares(self)),
            solve_button(self.controller, "solve_button"),
        ]

    def axes(self) -> Axes:
        """Their width is the sliders' reach in natural units, so it too is held during a drag."""
        problem = self.analysis.problem
        if not problem.n or not self.scene.weight_count + problem.free_intercept:
            raise InputError(degenerate_remark(self.analysis))
        fits = [held_fit(self)] + ([] if self.display[FIT_HIDDEN] else [self.analysis.fit])
        middles, units = natural_ranges(problem)
        with np.errstate(over="ignore"):
            farthest = max(np.abs((parameters(fit) - middles) / units).max() for fit in fits)
        reach = 2.0 ** math.ceil(math.log2(min(max(1.5, 1.05 * farthest), 1e100)))
        return Axes((-reach, reach, 0.0, 1.0))

    def marks(self, view: View) -> Iterator[Mark]:
        fit, table, hidden = held_fit(self), self._table(view), self.display[FIT_HIDDEN]
        yield from self._losses(fit, table)
        yield from self._sliders(fit, table)
        if not hidden:
            yield from self._gauges(fit, table)
        if len(table.rows) < table.count:
            yield from self._scroll_bar(table)
        yield Caption(self._caption(fit))

    def _table(self, view: View) -> Table:
        every = np.arange(-self.analysis.problem.free_intercept, self.scene.weight_count)
        room = view.height / view.em - _HEAD_EMS
        shown = min(len(every), max(int(room / _ROW_EMS), 1))
        first = min(self.display[FIRST_ROW], len(every) - shown)
        ems = _HEAD_EMS + min(room / shown, 2.6) * (np.arange(shown) + 0.5)
        y = 1 - ems * view.em * view.pixel[1]
        return Table(view, every[first : first + shown], first, len(every), y)

    def _losses(self, fit: Fit, table: Table) -> Iterator[Mark]:
        """Bars of the RSS, with the penalty on the end."""
        bars = [("yours", tr("yours"), fit, Ink.GUESS)]
        if not self.display[FIT_HIDDEN]:
            bars.append(("best", tr("best"), self.analysis.fit, Ink.FIT))
        left, right = table.track[0], table.gauge[1]
        most = min(max(loss_at_zero(fit.problem), fit.objective), 1e300) or 1.0
        for row, (name, text, each, ink) in enumerate(bars):
            y = table.line(0.7 + 1.25 * row)
            rss, whole = (
                left + (right - left) * min(v / most, 1) for v in (each.rss, each.objective)
            )
            yield Label(name, text, (table.view.extent[0], y), ink, bold=True, fixed=True)
            heights = y + _BAR * 0.36 * table.view.em * table.view.pixel[1]
            yield Area(f"{name} loss", [left, rss, rss, left], heights, ink, opacity=1.0)
            if whole > rss:
                ends = [rss, whole, whole, rss]
                yield Area(f"{name} penalty", ends, heights, Ink.PENALTY, opacity=0.4)
            at = (whole + 0.8 * table.em, y)
            figure = number(judged_rss(each.objective, each.problem), 4)
            if each.penalty.strength and whole < (left + right) / 2:
                figure = tr("{loss} (RSS {rss} + penalty)").format(
                    loss=figure, rss=number(each.rss)
                )
            yield Label(f"{name} loss", figure, at, ink, bold=True, fixed=True)

    def _sliders(self, fit: Fit, table: Table) -> Iterator[Mark]:
        view, rows, y, design = table.view, table.rows, table.y, fit.problem.design
        (left, right), reach = table.track, view.extent[1]
        middles, units = (each[rows] for each in natural_ranges(fit.problem))
        centre, half = (left + right) / 2, (right - left) / 2

        def along(values: Vector) -> Vector:
            return np.asarray(centre + half * ((values - middles) / units / reach).clip(-1, 1))

        def slide(row: int, to: Place) -> None:
            share = min(max((to[0] - centre) / half, -1), 1)
            # The lasso's zeros are exact, so zero has a notch.
            at_zero = abs(to[0] - zeros[row]) < 2.5 * view.pixel[0] and not middles[row]
            value = 0.0 if at_zero else middles[row] + share * reach * units[row]
            take(self, with_parameter(fit, rows[row], value))

        def jump(to: Place) -> None:
            row = int(np.abs(y - to[1]).argmin())
            if left <= to[0] <= right and abs(y[row] - to[1]) < 0.6 * view.em * view.pixel[1]:
                slide(row, to)

        names = [weight_name(design, j) for j in rows]
        colours = [weight_colour(design, j) for j in rows]
        values, zeros = parameters(fit)[rows], along(np.zeros(len(rows)))
        x, tick = along(values), 4 * view.pixel[1]

        def fixtures() -> Iterator[Mark]:
            yield Line("tracks", [left, right], y[:, None], Ink.GRID, width=4)
            notched = middles == 0
            ends = sticks(zeros[notched], y[notched] - tick, y[notched] + tick)
            yield Line("zeros", *ends, Ink.FAINT, width=1)
            letters = max(int((left - view.extent[0]) / table.em / 0.55), 4)
            for name, colour, height in zip(names, colours, y.tolist(), strict=True):
                text = name if len(name) <= letters else name[: letters - 1] + "…"
                yield Label(name, text, (view.extent[0], height), colour, fixed=True)

        yield Still("tracks", (names, (middles == 0).tolist()), fixtures)
        if not (fit.solved or self.display[FIT_HIDDEN]):
            best = along(parameters(self.analysis.fit)[rows])
            yield Line("best weights", *sticks(best, y - 1.5 * tick, y + 1.5 * tick), Ink.FIT)
        for row, j in enumerate(rows.tolist()):
            lit = j == self.controller.hover.weight
            yield Dots(f"thumb {j}", x[row], y[row], colours[row], size=16 if lit else 12)
            at = (right + 0.8 * table.em, y[row])
            yield Label(f"value {j}", number(values[row]), at, Ink.TEXT, bold=lit, fixed=True)
        # b is not a weight, so hovering it lights nothing elsewhere.
        skip = int(rows[0] == OFFSET)
        yield Grip("offset", x[:skip], y[:skip], drag=slide)
        yield Grip(
            "weights",
            x[skip:],
            y[skip:],
            drag=lambda row, to: slide(row + skip, to),
            weights=rows[skip:].tolist(),
        )
        yield Backdrop("tracks", click=jump)

    def _gauges(self, fit: Fit, table: Table) -> Iterator[Mark]:
        """On a square-root scale, so that the last of the way to the target still shows."""
        state, rows, y, (left, right) = balance(fit), table.rows, table.y, table.gauge
        centre, tick = (left + right) / 2, 6 * table.view.pixel[1]
        best = balance(self.analysis.fit)
        farthest = float(np.abs([best.low, best.high]).max())

        def along(values: Vector) -> Vector:
            sizes = np.abs(values[rows])
            if farthest > 1e-9 * state.sizes.max():
                # The targets set the scale, and what lies beyond them is squeezed into the rest.
                shares = _TICK_SHARE * np.sqrt(np.minimum(sizes, farthest) / farthest)
                shares += (1 - _TICK_SHARE) * (1 - farthest / np.maximum(sizes, farthest))
            else:
                shares = np.sqrt(np.minimum(sizes, state.sizes[rows]) / state.sizes[rows])
            return np.asarray(centre + (right - centre) * np.sign(values[rows]) * shares)

        low, high, ends = along(state.low), along(state.high), along(state.products)
        penalised = bool(fit.penalty.strength)
        heading = tr("Xᵀe and its target") if penalised else "Xᵀe"
        yield Label("products", heading, (centre, table.line(3.7)), side="centre", fixed=True)
        yield Line("nought", [centre] * 2, [y[0] + tick, y[-1] - tick], Ink.FAINT, width=1)
        bars = np.column_stack([np.full(len(y), centre), ends])
        yield Line("products", bars, y[:, None], Ink.RESIDUAL, width=4)
        if penalised:
            x, heights = np.append(low, high), np.append(y, y)
            yield Line("targets", *sticks(x, heights - tick, heights + tick), Ink.PENALTY)
        for j, height in zip(rows.tolist(), y.tolist(), strict=True):
            at = (right + 0.5 * table.em, height)
            yield Label(f"product {j}", number(state.products[j]), at, Ink.RESIDUAL, fixed=True)

    def _scroll_bar(self, table: Table) -> Iterator[Mark]:
        view, shown = table.view, len(table.rows)
        x, top, bottom = view.extent[1] - 0.5 * table.em, table.line(_HEAD_EMS), view.at(0, 0.04)[1]
        spare = table.count - shown

        def scroll(_: int, to: Place) -> None:
            first = round(spare * (top - to[1]) / (top - bottom))
            self.controller.set_option(FIRST_ROW, min(max(first, 0), spare))

        y = top - (top - bottom) * table.first / spare
        yield Line("scroll bar", [x, x], [top, bottom], Ink.GRID, width=6)
        yield Dots("scroll", x, y, Ink.MUTED, size=11, shape="square")
        yield Grip("scroll", x, y, drag=scroll)
        text = tr("{first} to {last} of {count}").format(
            first=table.first + 1, last=table.first + shown, count=table.count
        )
        yield Label("rows", text, (view.extent[0], table.line(3.7)), fixed=True)

    def _caption(self, fit: Fit) -> str:
        penalty = self.scene.penalty
        if self.display[FIT_HIDDEN]:
            return tr("Move the sliders to make the loss as small as you can.")
        if not fit.solved and ties(fit, self.analysis.fit):
            return tr("These weights are as good as the best: no slider can lower the loss.")
        if not penalty.strength:
            if fit.solved:
                return tr("At the best weights Xᵀe = 0: no slider can lower the loss.")
            return tr("Move each slider the way its bar points, until Xᵀe = 0.")
        if not penalty.alpha:
            return tr("Under ridge the best weights leave Zᵀe = λw: each bar ends on its tick.")
        return tr("At the best, each bar ends on its tick, or between two where the weight is 0.")
