"""The weighted basis functions, adding up to the curve."""

from collections.abc import Iterator

import numpy as np

from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Indices, Matrix, Vector
from explorer.model.display import Extent, Option
from explorer.model.limits import MAX_COLUMNS
from explorer.model.terms import Terms, basis_functions, first_function, terms_of
from explorer.model.trial import shown_fit
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.choices import Count
from explorer.view.controls.control import Binding, Control
from explorer.view.curves import curve_label
from explorer.view.drawing.axes import Axes, Axis, Scale, View, span, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Label, Line, Mark, Place, sticks
from explorer.view.drawing.numbers import number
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
_MOST_STACKED = 14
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
        x = Axis(data.x_names[0], Scale.DATE if data.x_is_date else Scale.LINEAR)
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

    def _samples(self, low: float, high: float) -> Vector:
        return np.linspace(low, high, min(max(60, 8 * self.scene.basis.degree), 500))

    def _extent(self, tallest: float) -> Extent:
        data, fit = self.scene.data, shown_fit(self.analysis)
        x, across = self._samples(*data.extent), span(data.extent, 0.1)
        if not self.display[WEIGHTED]:
            return (*across, *steady_span(np.append(basis_functions(fit.problem.design, x), 0)))
        terms = terms_of(fit, x)
        running = terms.constant + terms.rows.cumsum(axis=0)
        reach = tallest * (float(np.abs(fit.predict(x)).max()) or 1.0)
        heights = np.concatenate([terms.rows.ravel(), running.ravel(), [0.0, terms.constant]])
        return (*across, *steady_span(heights.clip(-reach, reach)))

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
            yield Label("constant", tr("constant"), (x[0], level[0]), self._colour(-1), size=0.85)
        if (others := np.delete(terms.rows, drawn, axis=0)).any():
            rest = others.sum(axis=0)
            yield Line("others", x, rest, Ink.MUTED, width=1.5, dash="dotted")
            yield from curve_label(tr("all the others"), x, rest, view, Ink.MUTED, 0.5)
        yield Line("sum", x, total, fit_colour(fit), width=3.5)
        if 0 < np.count_nonzero(sizes) <= _MOST_STACKED:
            yield from self._stack(added, view)
        yield Caption(self._caption(terms, curve, added))

    def _functions(self, x: Vector, rows: Matrix, drawn: Indices, added: int) -> Iterator[Mark]:
        design, lit = self.analysis.problem.design, self._lit()
        first = first_function(design)
        for rank, j in enumerate(drawn.tolist()):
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
                    side = "right" if peak else "left"
                    yield Label(name, name, at, self._colour(j), side=side, stacked=True)
        yield Grip("functions", x, rows[drawn], outline=True, weights=(drawn + first).tolist())

    def _stack(self, added: int, view: View) -> Iterator[Mark]:
        """The terms at one x, each starting where the last ended, up to the curve."""
        low, high = self.scene.data.domain
        at = low + self.display[PROBE] * (high - low)

        def slide(_: int, to: Place) -> None:
            self.controller.set_option(PROBE, min(max((to[0] - low) / (high - low), 0.0), 1.0))

        terms = terms_of(shown_fit(self.analysis), np.array([at]))
        steps = np.append(terms.constant, terms.rows[:added, 0])
        kept = np.flatnonzero(steps)
        levels = np.append(0.0, steps[kept].cumsum())
        pitch = 0.55 * view.em * view.pixel[0] * (1 if self.display[PROBE] > 0.25 else -1)
        x = at - pitch * np.arange(len(kept), -1, -1)
        edges = np.array([x[0] - pitch, at, at, x[0] - pitch])
        bottom, top = view.extent[2:]
        yield Area("clearing", edges, (bottom, bottom, top, top), Ink.GROUND, opacity=0.7)
        treads = np.array([np.append(x[0], x[:-1]), x]).T
        yield Line("treads", treads, levels[:, None], Ink.MUTED, width=1)
        for k, j in enumerate(kept.tolist()):
            yield Line(f"step {j - 1}", x[k], levels[k : k + 2], self._colour(j - 1), width=4.5)
        ends, colour = sticks([at], bottom, top), fit_colour(shown_fit(self.analysis))
        yield Line("probe", *ends, Ink.MUTED, width=1)
        yield Dots("probe handle", at, view.at(0, 0.96)[1], Ink.MUTED, size=12, shape="square")
        yield Dots("total", at, levels[-1], colour, size=11)
        yield Label("total", number(levels[-1]), (at, levels[-1]), colour, bold=True)
        yield Grip("probe", *ends, outline=True, drag=slide)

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
