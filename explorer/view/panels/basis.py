"""The weighted basis functions, adding up to the curve."""

from collections.abc import Iterator

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.display import Extent, Option
from explorer.model.geometry.sample import sample_of
from explorer.model.limits import MAX_COLUMNS
from explorer.model.terms import Terms, basis_functions, first_function, terms_of
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.choices import Count
from explorer.view.controls.control import Binding, Control
from explorer.view.curves import curve_label
from explorer.view.drawing.axes import Axes, Axis, Scale, View, span, steady_span, ticks
from explorer.view.drawing.marks import (
    Area,
    Caption,
    Dots,
    Grip,
    Label,
    Line,
    Mark,
    Place,
    Side,
    sticks,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.sheet import TICK_SIZE
from explorer.view.drawing.theme import Colour, Ink
from explorer.view.naming import fit_colour, weight_colour
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark

WEIGHTED = Option("basis.weighted", True)
ADDED = Option("basis.added", MAX_COLUMNS, bounds=(0, MAX_COLUMNS))
"""How many of the functions are in the sum. More than there are means all."""
PROBE = Option("basis.probe", 0.7, bounds=(0.0, 1.0))
"""Where the terms are stacked, as a share of the way across the domain."""
_MOST_DRAWN = 30
_MOST_NAMED = 10
_PLOT_SHARE = 0.75
"""Of the width. The rest is for the stack of terms."""
_TALLEST = 5
"""Terms this many times the size of their sum run off the view, so that the sum keeps a shape."""


class BasisPanel(Panel):
    description = phrase(
        "The weighted basis functions and their sum. Drag the upright line to add them at any x."
    )

    def controls(self) -> list[Control]:
        def write(count: int) -> None:
            every = count >= self.scene.basis.degree
            self.controller.set_option(ADDED, ADDED.default if every else count)

        tip = phrase("Multiply each function by its weight, or show the functions as they are.")
        weighted = Toggle(WEIGHTED.key, phrase("Weighted"), tip, self.option(WEIGHTED))
        added = Count(
            ADDED.key,
            phrase("Add up"),
            phrase("Build the curve one function at a time: how many are in the sum."),
            Binding(lambda: min(self.display[ADDED], self.scene.basis.degree), write),
            lambda: (0, self.scene.basis.degree),
        ).enabled_when(lambda: self.display[WEIGHTED])
        return [c.shown_when(lambda: self.scene.data.predictors == 1) for c in (weighted, added)]

    def axes(self) -> Axes:
        data, weighted = self.scene.data, self.display[WEIGHTED]
        if data.predictors > 1:
            raise InputError(
                tr("Several predictors are one column each: there is no basis to draw.")
            )
        if weighted and not self.analysis.problem.n:
            raise InputError(degenerate_remark(self.analysis))
        x = Axis(data.x_names[0], Scale.NONE)
        y = Axis(data.y_name if weighted else tr("value of the function"))
        return Axes(self._extent(_TALLEST), x, y, name=f"basis/{weighted}")

    def whole_extent(self) -> Extent | None:
        if self.scene.data.predictors > 1 or not self.display[WEIGHTED]:
            return None
        whole = self._extent(np.inf)
        return None if whole == self._extent(_TALLEST) else whole

    def marks(self, view: View) -> Iterator[Mark]:
        low, high = self.scene.data.extent
        x = self._samples(max(low, view.extent[0]), min(high, view.extent[1]))
        yield from (self._weighted if self.display[WEIGHTED] else self._unweighted)(x, view)
        yield from self._x_ticks(view)

    def _samples(self, low: float, high: float) -> Vector:
        return np.linspace(low, high, min(max(60, 8 * self.scene.basis.degree), 500))

    def _extent(self, tallest: float) -> Extent:
        data, fit = self.scene.data, shown_fit(self.analysis)
        x, across = self._samples(*data.extent), span(data.extent, 0.1)
        if not self.display[WEIGHTED]:
            return (*across, *steady_span(np.append(basis_functions(fit.problem.design, x), 0)))
        terms, left = terms_of(fit, x), span(data.extent, 0.05)[0]
        running = terms.constant + terms.rows.cumsum(axis=0)
        reach = tallest * (
            float(np.abs(sample_of(self.analysis).training.y).max(initial=0.0)) or 1.0
        )
        heights = np.concatenate([terms.rows.ravel(), running.ravel(), [0.0, terms.constant]])
        right = left + (span(data.extent, 0.12)[1] - left) / _PLOT_SHARE
        return (left, right, *steady_span(heights.clip(-reach, reach), 0.12))

    def _unweighted(self, x: Vector, view: View) -> Iterator[Mark]:
        rows = basis_functions(self.analysis.problem.design, x)
        drawn = self._with_lit(np.arange(min(len(rows), _MOST_DRAWN)))
        yield from self._functions(x, rows, drawn, len(rows))
        if len(rows) > _MOST_DRAWN:
            text = tr("The first {shown} of {count} functions, before they are weighted.")
            yield Caption(text.format(shown=_MOST_DRAWN, count=len(rows)))
        elif len(rows):
            yield Caption(tr("Each function is a column. The fit only chooses how much of each."))
        else:
            yield Caption(tr("At degree 0 there are no basis functions. Raise the degree."))

    def _weighted(self, x: Vector, view: View) -> Iterator[Mark]:
        fit = shown_fit(self.analysis)
        terms, curve = terms_of(fit, x), fit.predict(x)
        count, sizes = len(terms.rows), np.abs(terms.rows).max(axis=1)
        added = min(self.display[ADDED], count)
        largest = np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), _MOST_DRAWN)]
        drawn = self._with_lit(largest)
        total = curve if added == count else terms.constant + terms.rows[:added].sum(axis=0)
        if added < count:
            yield Line("curve", x, curve, fit_colour(fit), width=3, strength=0.25)
        name = tr("sum = fit") if added == count else tr("sum so far")
        yield from curve_label(name, x, total, view, fit_colour(fit), 0.3)
        yield from self._functions(x, terms.rows, drawn, added)
        if fit.problem.has_constant:
            level = np.full(len(x), terms.constant)
            width = 4 if self._lit() == -1 else 1.5
            yield Line("constant", x, level, self._colour(-1), width=width, dash="dashed")
            yield Label(
                "constant",
                tr("constant"),
                (x[len(x) // 8], level[0]),
                self._colour(-1),
                side="above" if terms.constant > 0 else "below",
            )
        if (others := np.delete(terms.rows, drawn, axis=0)).any():
            rest = others.sum(axis=0)
            yield Line("others", x, rest, Ink.MUTED, width=1.5, dash="dotted")
            yield from curve_label(tr("all the others"), x, rest, view, Ink.MUTED, 0.5)
        yield Line("sum", x, total, fit_colour(fit), width=3.5)
        yield from self._stack(np.sort(largest[largest < added]), added, view)
        yield Caption(self._caption(terms, curve, added))

    def _functions(self, x: Vector, rows: Matrix, drawn: Indices, added: int) -> Iterator[Mark]:
        design, lit = self.analysis.problem.design, self._lit()
        first = first_function(design)
        for rank, j in sorted(enumerate(drawn.tolist()), key=lambda each: each[1] == lit):
            faded = j != lit and (j >= added or lit is not None)
            width, strength = 4 if j == lit else 1.6, 0.25 if faded else 1.0
            yield Line(f"function {j}", x, rows[j], self._colour(j), width=width, strength=strength)
            if j == lit or (rank < _MOST_NAMED and j < added):
                peak = len(x) - 1 - int(np.abs(rows[j, ::-1]).argmax())
                at, name = (x[peak], rows[j, peak]), design.labels[first + j]
                if 0 < peak < len(x) - 1:
                    yield Label(
                        name, name, at, self._colour(j), side="above" if at[1] > 0 else "below"
                    )
                else:
                    side: Side = "right" if peak else "left"
                    yield Label(name, name, at, self._colour(j), side=side, stacked=True)
        yield Grip("functions", x, rows[drawn], outline=True, weights=(drawn + first).tolist())

    def _stack(self, drawn: Indices, added: int, view: View) -> Iterator[Mark]:
        """Beside the plot, the terms at one x, each starting where the last ended."""
        (low, high), fit = self.scene.data.domain, shown_fit(self.analysis)
        at, colour = low + self.display[PROBE] * (high - low), fit_colour(fit)

        def slide(_: int, to: Place) -> None:
            self.controller.set_option(PROBE, min(max((to[0] - low) / (high - low), 0.0), 1.0))

        terms = terms_of(fit, np.array([at]))
        values = terms.rows[:added, 0]
        steps = np.concatenate([[terms.constant], values[drawn], [np.delete(values, drawn).sum()]])
        inks = [self._colour(-1), *map(self._colour, drawn.tolist()), Ink.MUTED]
        kept = np.flatnonzero(steps)
        levels = np.append(0.0, steps[kept].cumsum())
        (left, bottom), (right, top) = view.at(_PLOT_SHARE, 0), view.at(1, 1)
        pitch = min((right - left) / (len(kept) + 2), 2 * view.em * view.pixel[0])
        x = (left + right) / 2 + pitch * (np.arange(len(kept) + 1) - len(kept) / 2)
        bar = 0.4 * pitch * np.array([-1, 1, 1, -1])
        yield Area(
            "strip", (left, right, right, left), (bottom, bottom, top, top), Ink.CHROME, opacity=1
        )
        yield Line("level", (at, x[-1]), levels[-1], colour, width=1.2, dash="dashed")
        treads = np.array([np.append(left, x[:-1]), np.append(right, x[1:])]).T
        yield Line("treads", treads, levels[:, None], Ink.FAINT, width=1)
        for k, j in enumerate(kept.tolist()):
            ends = levels[k : k + 2].repeat(2)
            yield Area("step", x[k] + bar, ends, inks[j], opacity=1)
        yield Area("total", x[-1] + bar, levels[[0, 0, -1, -1]], colour, opacity=1)
        heading = tr("sum: {}").format(number(levels[-1]))
        yield Label("total", heading, ((left + right) / 2, top), colour, side="below", bold=True)
        upright = sticks([at], view.at(0, 0.08)[1], top)
        yield Line("probe", *upright, Ink.MUTED, width=1)
        yield Dots("probe handle", at, view.at(0, 0.96)[1], Ink.MUTED, size=12, shape="square")
        yield Dots("total", at, levels[-1], colour, size=11)
        yield Grip("probe", *upright, outline=True, drag=slide)

    def _x_ticks(self, view: View) -> Iterator[Mark]:
        """The frame's own would run on under the stack, which has no x."""
        data, (left, _, bottom, _) = self.scene.data, view.extent
        scale = Scale.DATE if data.x_is_date else Scale.LINEAR
        right = view.at(_PLOT_SHARE if self.display[WEIGHTED] else 1.0, 0)[0]
        wanted = view.width / (view.em * (9 if data.x_is_date else 5.5))
        marked = ticks(scale, left, right - view.em * view.pixel[0], wanted)
        top = bottom + 1.4 * view.em * view.pixel[1]
        margin = (left, right, right, left), (bottom, bottom, top, top)
        yield Area("margin", *margin, Ink.GROUND, opacity=1)
        ends = sticks([place for place, _ in marked], top - 4 * view.pixel[1], top)
        yield Line("ticks", *ends, Ink.FAINT, width=1)
        for place, text in marked:
            yield Label(text, text, (place, bottom), side="centre", size=TICK_SIZE, fixed=True)

    def _lit(self) -> int | None:
        """The hovered function, or −1 for a penalised constant."""
        weight = self.controller.hover.weight
        if weight is None or not 0 <= weight < self.scene.weight_count:
            return None
        return weight - first_function(self.analysis.problem.design)

    def _with_lit(self, drawn: Indices) -> Indices:
        lit = self._lit()
        return drawn if lit is None or lit < 0 or lit in drawn else np.append(drawn, lit)

    def _colour(self, function: int) -> Colour:
        design = self.analysis.problem.design
        weight = function + first_function(design)
        return weight_colour(design, weight) if weight >= 0 else Ink.MUTED

    def _caption(self, terms: Terms, curve: Vector, added: int) -> str:
        count, kept = len(terms.rows), int(terms.rows.any(axis=1).sum())
        if not kept:
            return tr("No function has any weight, so the curve is only a constant.")
        if added < count:
            text = tr("The sum with the first {added} of {count} functions. The whole fit is pale.")
            return text.format(added=added, count=count)
        if (size := np.abs(terms.rows).max()) > _TALLEST * np.abs(curve).max():
            text = tr(
                "Terms as large as {size} cancel to give the curve. A penalty would tame them."
            )
            return text.format(size=number(size, 2))
        if kept < count:
            text = tr("{kept} of {count} functions have weight. At every x they add up to the fit.")
            return text.format(kept=kept, count=count)
        return tr("At every x the weighted functions add up to the fit.")
