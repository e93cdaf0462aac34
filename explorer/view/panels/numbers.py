"""The design matrix, and the normal equations with their solution."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import numpy as np

from explorer.controller.controller import Hover
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Matrix
from explorer.model.bases.kind import subscript
from explorer.model.dataset import Points
from explorer.model.geometry.sample import sample_of
from explorer.model.normal_equations import design_rows, normal_equations
from explorer.model.spectrum import ridge_part
from explorer.model.trial import trial_fit
from explorer.view.diagnosed import attended_row
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Caption, Grip, Line, Mark, Still
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Colour, Ink
from explorer.view.equation_layout import Places, places_for
from explorer.view.naming import weight_colour, weight_name, weight_number
from explorer.view.panel import Panel
from explorer.view.remarks import degenerate_remark
from explorer.view.tables import Table, centred, shaded

_MOST_ROWS = 200


class NumbersPanel(Panel):
    description = phrase(
        "The design matrix and the equations that the fit solves. Hover over a row or a column."
    )

    def marks(self, view: View) -> Iterator[Mark]:
        problem = self.analysis.problem
        if not problem.n or not self.scene.weight_count + problem.free_intercept:
            raise InputError(degenerate_remark(self.analysis))
        points, equations = sample_of(self.analysis).training, normal_equations(self.analysis)
        if len(points) > _MOST_ROWS:
            points = points.subset(np.linspace(0, len(points) - 1, _MOST_ROWS).astype(np.intp))
        rows = design_rows(problem, points.x)
        vectors = {"solution": equations.solution, "moments": equations.moments}
        if equations.threshold is not None:
            vectors["threshold"] = equations.threshold
        places = places_for(view, max(len(rows), 1), rows.shape[1], len(vectors))
        key = (places, problem.design.labels, problem.n, self._titles(), problem.design.intercept)
        yield Still("headings", key, lambda: self._headings(places))

        yield from places.design.cells("design", rows, shaded(rows))
        yield from places.y.cells("y", points.y[:, None], shaded(points.y[:, None]))
        sizes = np.sqrt(equations.matrix.diagonal())
        sizes = np.where(sizes > 0, sizes, 1.0)
        shades = equations.matrix / sizes / sizes[:, None]
        yield from places.matrix.cells("matrix", equations.matrix, shades)
        if ridge_part(self.scene.penalty):
            yield from self._diagonal(places.matrix)
        inks = (Ink.FIT, Ink.TEXT, Ink.PENALTY)
        for table, (name, values), ink in zip(places.vectors, vectors.items(), inks, strict=False):
            yield from table.cells(name, values[:, None], shaded(values[:, None]), ink)
        yield from self._grips(places, points)
        yield Caption(self._caption())
        yield from self._hovered(places, points, rows)

    def _titles(self) -> tuple[str, ...]:
        """Of the matrix and of each vector."""
        penalty = self.scene.penalty
        added = "" if not ridge_part(penalty) else " + λ(1 − α)I" if penalty.alpha else " + λI"
        free = self.analysis.problem.free_intercept
        added, unknown = (added and added + "₀", "(b, w)") if free else (added, "w")
        return "XᵀX" + added, unknown, "Xᵀy", "λs/2" if penalty.alpha == 1 else "λαs/2"

    def _columns(self) -> list[tuple[int | None, str, Colour]]:
        """The weight, name and colour of each column of X."""
        design = self.analysis.problem.design
        ones = [(None, "1", Ink.MUTED)] if self.analysis.problem.free_intercept else []
        return [*ones, *((j, n, weight_colour(design, j)) for j, n in enumerate(design.labels))]

    def _headings(self, places: Places) -> Iterator[Mark]:
        problem, em, columns = self.analysis.problem, places.design.em, self._columns()
        tables = (places.design, places.y, places.matrix, *places.vectors)
        titles = ("X = [1 Z]" if problem.free_intercept else "X = Z", "y", *self._titles())
        for table, title in zip(tables, titles, strict=False):
            at = ((table.left + table.right) / 2, table.top + 2.2 * em)
            yield replace(centred(title, title, at, Ink.TEXT, 1.0), bold=True)
            yield table.brackets()
        for table in (places.design, places.matrix):
            yield from _column_heads(table, columns)
        for before, after, sign in zip(tables[2:], tables[3:], "×=−", strict=False):
            at = ((before.right + after.left) / 2, (after.top + after.bottom) / 2)
            yield centred(sign, sign, at, Ink.TEXT, 1.1)
        shown, table = places.design.rows, places.design
        size = f"{problem.n:,} × {table.columns}"
        text = size if shown == problem.n else tr("{} of {:,} rows").format(shown, problem.n)
        at = ((table.left + table.right) / 2, table.bottom - 0.9 * em)
        yield centred("size", text, at, Ink.MUTED, 0.82)
        table = places.matrix
        if not table.has_figures:
            at = (table.left + 2 * em, table.bottom - 0.9 * em)
            yield centred("key", tr("● positive"), at, Ink.MUTED, 0.82)
            yield centred("key", tr("● negative"), (at[0] + 5 * em, at[1]), Ink.RESIDUAL, 0.82)

    def _diagonal(self, table: Table) -> Iterator[Mark]:
        """Frames the cells that λ is added to."""
        first = int(self.analysis.problem.free_intercept)
        x = table.across[first:, None] + table.cell_width / 2 * np.array([-1, 1, 1, -1, -1])
        y = table.down[first:, None] + table.cell_height / 2 * np.array([-1, -1, 1, 1, -1])
        yield Line("diagonal", x, y, Ink.PENALTY, width=1.6)

    def _grips(self, places: Places, points: Points) -> Iterator[Mark]:
        weights = [weight for weight, _, _ in self._columns()]
        design, matrix = places.design, places.matrix
        x, columns = _touch_points(design)
        # A point's ring goes on its row's first place, so that is in the margin.
        x = [design.left - 0.9 * design.em, *x, *_touch_points(places.y)[0]]
        in_row = [None, *(weights[column] for column in columns)]
        in_row += [None] * (len(x) - len(in_row))
        if len(points):
            yield Grip(
                "cells",
                np.tile(x, len(points)),
                design.down.repeat(len(x)),
                ids=points.ids.repeat(len(x)),
                weights=cast(list[int], in_row * len(points)),
            )
        for name, table, bottom in (
            ("heads", design, design.top),
            ("matrix", matrix, matrix.bottom),
        ):
            x, columns = _touch_points(table)
            ends = (table.top + 1.2 * table.em, bottom + 0.4 * table.em)
            lit = cast(list[int], [weights[column] for column in columns])
            yield Grip(name, np.array(x)[:, None], ends, outline=True, weights=lit)
        ends = (places.vectors[0].left, places.vectors[-1].right)
        yield Grip(
            "unknowns",
            ends,
            matrix.down[:, None],
            outline=True,
            weights=cast(list[int], weights),
            # The keyboard's way to light a column.
            click=lambda row: self.controller.set_hover(Hover(weight=weights[row])),
        )

    def _hovered(self, places: Places, points: Points, rows: Matrix) -> Iterator[Mark]:
        problem, weight = self.analysis.problem, self.controller.hover.weight
        row = attended_row(self, points)
        if row is not None:
            yield from places.design.lit_row(row)
            yield from places.y.lit_row(row)
        if weight is None or not 0 <= weight < self.scene.weight_count:
            return
        design, column = problem.design, weight + problem.free_intercept
        for table in (places.design, places.matrix):
            yield from table.lit_column(column, weight_colour(design, weight))
        for table in places.vectors:
            yield from table.lit_row(column)
        value, label = number(self.analysis.fit.weights[weight]), design.labels[weight]
        if row is None:
            equations = normal_equations(self.analysis)
            text = tr(
                "{name} = {value}. Its entry on the diagonal is {square}, and in Xᵀy {moment}."
            )
            square, moment = equations.matrix[column, column], equations.moments[column]
            yield Caption(
                text.format(
                    name=weight_name(design, weight),
                    value=value,
                    square=number(square),
                    moment=number(moment),
                )
            )
        else:
            text = tr(
                "This point has {entry} in the column {label}, whose weight is {name} = {value}."
            )
            name, entry = f"w{subscript(weight_number(design, weight))}", number(rows[row, column])
            yield Caption(text.format(entry=entry, label=label, name=name, value=value))

    def _caption(self) -> str:
        penalty, fit = self.scene.penalty, self.analysis.fit
        if trial_fit(self.analysis):
            return tr("These are the weights that solve the equations, not the ones on the curve.")
        if penalty.strength and penalty.alpha:
            return tr("s is the sign of each weight, or whatever within ±1 holds that weight at 0.")
        if penalty.strength and fit.problem.free_intercept:
            return tr("Ridge adds λ along the diagonal (framed). I₀ is I with a 0 for b.")
        if penalty.strength:
            return tr("Ridge adds λ along the diagonal (framed), so there is always one solution.")
        if not fit.unique:
            return tr("XᵀX is singular, so the equations have many solutions. This is one.")
        return tr("X has a row for each point. Least squares solves one equation for each column.")


def _column_heads(table: Table, columns: list[tuple[int | None, str, Colour]]) -> Iterator[Mark]:
    """Each column's colour, and as many of the names as fit."""
    longest = min(max(len(name) for _, name, _ in columns), 6)
    every = math.ceil((0.45 * longest + 0.2) * table.em / table.cell_width)
    letters = max(int(every * table.cell_width / (0.48 * table.em)), longest)
    for column, (x, (_, name, colour)) in enumerate(zip(table.across, columns, strict=True)):
        half, y = 0.45 * table.cell_width, table.top + 2
        yield Area(
            name, x + half * np.array([-1, 1, 1, -1]), (y, y, y + 3, y + 3), colour, opacity=1
        )
        if column % every == 0:
            text = name if len(name) <= letters else name[: letters - 1] + "…"
            yield centred(name, text, (x, table.top + table.em), colour, 0.82)


def _touch_points(table: Table) -> tuple[list[float], list[int]]:
    """Places across a table that leave no gap for the pointer, and the column of each."""
    count = table.columns * math.ceil(table.cell_width / 16)
    shares = (np.arange(min(count, 80)) + 0.5) / min(count, 80)
    x = table.left + shares * (table.right - table.left)
    return x.tolist(), (shares * table.columns).astype(int).tolist()
