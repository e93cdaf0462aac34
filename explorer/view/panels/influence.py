"""Leverage across, the standardised residual up, and Cook's distance as contours."""

from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.dataset import Points
from explorer.model.diagnostics import Influence, influence, residual_at_cooks
from explorer.model.trial import trial_fit
from explorer.view.diagnosed import attended_row, diagnosed_points, sampling_remark
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Area, Caption, Dots, Grip, Label, Line, Mark, Still
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.panel import Panel
from explorer.view.points import point_size
from explorer.view.remarks import degenerate_remark

_LEVELS = (1.0, 0.5)


class InfluencePanel(Panel):
    description = phrase(
        "How much each point sways least squares. Point at one to see the fit without it."
    )

    def axes(self) -> Axes:
        _, each = self._values()
        # Where a drag could take a point a long way, the axes leave it room.
        widest = 1.0 if len(each.leverages) <= 20 else 1.3 * each.leverages.max(initial=0.0)
        right = min(steady_span([0.0, widest])[1], 1.04)
        reach = float(np.fmax.reduce(np.abs(each.standardised), initial=2.6))
        extent = (0.0, right, *steady_span([-reach, reach], 0.05))
        x, y = Axis(tr("leverage h")), Axis(tr("standardised residual"))
        return Axes(extent, x, y, name="influence")

    def marks(self, view: View) -> Iterator[Mark]:
        points, each = self._values()
        problem, pinned = self.analysis.problem, each.leverages == 1
        x, y = each.leverages, np.nan_to_num(each.standardised)
        size = min(point_size(len(points)), 9)
        guided = problem.n > problem.rank and view.extent[1] > 0
        if guided:
            yield Still("guides", (problem.rank, problem.n), lambda: self._guides(view))
        yield Dots("points", x[~pinned], y[~pinned], Ink.DATA, size=size)
        yield Dots("pinned", x[pinned], y[pinned], Ink.DATA, size=size, hollow=True)

        def remove(row: int) -> None:
            self.controller.apply(edits.delete_point(int(points.ids[row])))

        def choose(row: int) -> None:
            self.controller.select(int(points.ids[row]))

        yield Grip("points", x, y, ids=points.ids, click=choose, remove=remove)
        hovered = attended_row(self, points)
        if len(points):
            row = (
                int(np.nan_to_num(each.cooks, nan=np.inf).argmax()) if hovered is None else hovered
            )
            text = "h = 1" if pinned[row] else f"D = {number(each.cooks[row], 2)}"
            yield Label("distance", f" {text} ", (x[row], y[row]), Ink.TEXT, bold=True)
        if guided:
            yield from self._guide_labels(view)
        yield Caption(self._caption(points, each, hovered))

    def _values(self) -> tuple[Points, Influence]:
        points, problem = diagnosed_points(self), self.analysis.problem
        if not problem.rank:
            raise InputError(degenerate_remark(self.analysis))
        return points, influence(self.analysis.least_squares, points)

    def _guides(self, view: View) -> Iterator[Mark]:
        problem, x = self.analysis.problem, _leverages_across(view)
        for level in _LEVELS:
            y = residual_at_cooks(level, x, problem.rank)
            far = max(y[0], *map(abs, view.extent[2:]))
            edge = np.append(y, [far, far])
            across = np.append(x, [x[-1], x[0]])
            yield Area(f"beyond {level}", across, [edge, -edge], Ink.RESIDUAL, opacity=0.05)
            yield Line(f"cook {level}", x, [y, -y], Ink.RESIDUAL, width=1.2, strength=0.6)
        mean = problem.rank / problem.n
        yield Line("mean leverage", (mean, mean), view.extent[2:], Ink.FAINT, dash="dotted")

    def _guide_labels(self, view: View) -> Iterator[Label]:
        """They are not still, since they have to keep off the points."""
        problem, x = self.analysis.problem, _leverages_across(view)
        for level in _LEVELS:
            y = residual_at_cooks(level, x, problem.rank)
            seen = np.flatnonzero(y < 0.8 * view.extent[3])
            if len(seen):
                # One is named on its upper branch and one on its lower, where they have room.
                k, upper = seen[len(seen) // 3], level == 1
                at = (x[k], y[k] if upper else -y[k])
                text = tr("Cook's D = {}").format(number(level))
                yield Label(f"cook {level}", text, at, Ink.RESIDUAL, side="above", size=0.85)
        at = (problem.rank / problem.n, view.at(0, 0.05)[1])
        yield Label("mean leverage", tr("mean h"), at, size=0.85)

    def _caption(self, points: Points, each: Influence, hovered: int | None) -> str:
        analysis, pinned = self.analysis, each.leverages == 1
        if analysis.problem.n == analysis.problem.rank:
            return tr(
                "Every leverage is 1: the fit obeys each point. Cook's distance is undefined."
            )
        if not analysis.least_squares.rss:
            return tr("Least squares leaves no residuals, so Cook's distance is undefined.")
        if hovered is not None:
            text = tr("Leverage {h}, standardised residual {r}, Cook's distance {d}.")
            h, r, d = (v[hovered] for v in (each.leverages, each.standardised, each.cooks))
            return text.format(h=number(h), r=number(r), d=number(d))
        if self.scene.penalty.strength:
            return tr("These figures are for the fit with no penalty, where they are defined.")
        if trial_fit(analysis):
            return tr("These figures are for least squares, not for your weights.")
        if pinned.any():
            return tr("At leverage 1 (hollow) the fit must pass through a point, right or wrong.")
        return sampling_remark(self, points) or tr(
            "A point sways the fit when it has both an unusual x and a large residual."
        )


def _leverages_across(view: View) -> Vector:
    """Closest together at the ends, where the contours bend most."""
    shares: Vector = np.sin(np.linspace(0.03, np.pi / 2, 120)) ** 2
    return min(view.extent[1], 1.0) * shares
