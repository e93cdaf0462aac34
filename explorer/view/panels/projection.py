"""y as one vector, and the fit as its shadow on the span of the columns."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.arrays import Matrix
from explorer.model.geometry.camera import Camera
from explorer.model.geometry.projection import Space, picked_ids, three_points
from explorer.model.rounding import judged_rss
from explorer.view.arrow_labels import clear_side
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.drawing.axes import Axes, View, round_step
from explorer.view.drawing.marks import (
    Area,
    Arrow,
    Caption,
    Dash,
    Dots,
    Grip,
    Label,
    Line,
    Mark,
    Place,
    Still,
)
from explorer.view.drawing.numbers import number, stated
from explorer.view.drawing.theme import Colour, Ink
from explorer.view.naming import POINT_LETTERS, fit_colour, weight_colour
from explorer.view.options import ALL_POINTS, PICKING
from explorer.view.panel import Panel
from explorer.view.spaces import (
    PROJECTION_ORBIT,
    needs_all_points,
    shows_all_points,
    space_and_camera,
)

_ORIGIN = (0.0, 0.0)
_MOST_COLUMNS = 4
_UNSEEN_PIXELS = 0.5
_STEPS = np.linspace(-1, 1, 7)
_MESH = np.array([[[s, -1], [s, 1]] for s in _STEPS] + [[[-1, s], [1, s]] for s in _STEPS])
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])


class ProjectionPanel(Panel):
    description = phrase("y and its fit as vectors. Drag to turn the view, or drag the tip of y.")
    always_has_axes = True

    def controls(self) -> list[Control]:
        picking = Binding(
            lambda: bool(self.display[PICKING]),
            lambda on: self.controller.set_option(PICKING, int(on)),
        )
        every = Binding(lambda: shows_all_points(self), self.option(ALL_POINTS).write)
        all_tip = phrase("Show the space that y and its fits span, with every point counted.")
        pick_tip = phrase("Then click three points in the fit panel to make them A, B and C.")
        return [
            Toggle("all_points_check", phrase("All points"), all_tip, every).enabled_when(
                lambda: not needs_all_points(self)
            ),
            Toggle(
                "pick_button", phrase("Pick points"), pick_tip, picking, latching=True
            ).shown_when(lambda: self.analysis.problem.n > 3 and not shows_all_points(self)),
        ]

    def axes(self) -> Axes:
        if not self.analysis.problem.n:
            raise InputError(tr("Each point gives y one dimension; with none, there is no vector."))
        space, camera = space_and_camera(self)
        size = 2 ** (math.ceil(4 * math.log2(math.hypot(*space.y) or 1.0)) / 4)
        # Centred between the origin and y, as the default view sees them.
        x, y = camera.stand[0] @ space.y, camera.stand[2] @ space.y
        x, y = (round(4 * value / size) * size / 4 for value in (x, y))
        extent = (
            0.4 * x - 0.9 * size,
            0.4 * x + 0.9 * size,
            -0.52 * size,
            max(0.2 * size + 0.85 * y, 0.55 * size),
        )
        return Axes(extent, equal=True, name=f"projection/{shows_all_points(self)}")

    def differs_visibly(self, drawn: Analysis, view: View) -> bool:
        """Dragging a point other than A, B or C changes only their scaling, and that by little."""
        if shows_all_points(self) or not set(drawn.moving).isdisjoint(picked_ids(drawn)):
            return True
        old, new = three_points(drawn), three_points(self.analysis)
        figures = [[number(column.correlation) for column in s.columns] for s in (old, new)]
        if figures[0] != figures[1] or old.at_foot != new.at_foot:
            return True
        # A column is drawn at most three quarters of the picture's size long.
        turned = max(
            (
                math.dist(a.vector, b.vector) / (math.hypot(*a.vector) or 1e-300)
                for a, b in zip(old.columns, new.columns, strict=True)
            ),
            default=0.0,
        )
        shift = max(math.dist(old.fitted, new.fitted), 0.75 * _size(view) * turned)
        return shift > _UNSEEN_PIXELS * view.pixel[0]

    def marks(self, view: View) -> Iterator[Mark]:
        space, camera = space_and_camera(self)
        yield from self._numbers(space, view)
        yield from self._vectors(space, camera, _size(view), view)
        yield PROJECTION_ORBIT.backdrop(self.controller, view)
        yield Caption(self._caption(space))

    def _vectors(self, space: Space, camera: Camera, size: float, view: View) -> Iterator[Mark]:
        tips = camera.project(np.array([space.y, space.fitted, space.foot])).tolist()
        y, fitted, foot = ((across, up) for across, up in tips)
        colour, together = fit_colour(space.fit), space.in_span and space.at_foot
        yield Label(
            "y", "y = ŷ" if together else "y", y, Ink.DATA, side="above", size=1.15, bold=True
        )
        if not together:
            yield Label("fitted", "ŷ", fitted, colour, side="below", size=1.15, bold=True)
            middle = ((y[0] + fitted[0]) / 2, (y[1] + fitted[1]) / 2)
            yield Label("residual", "e", middle, Ink.RESIDUAL, size=1.15, bold=True)
        yield from _span(space, camera, size)
        columns = list(self._columns(space, camera, size))
        # Earlier labels choose their places first, and a column's matters more than an axis's.
        yield from (mark for mark in columns if isinstance(mark, Label))
        if shows_all_points(self):
            name = "ȳ·1" if space.fit.problem.free_intercept else "0"
            yield Label("origin", name, _ORIGIN, side="left")
        else:
            yield from self._point_axes(camera, size, view, [y, fitted])
        yield from (mark for mark in columns if not isinstance(mark, Label))

        if not space.at_foot:
            yield _line("perpendicular", np.array([y, foot]), Ink.FAINT, 1.5, dashed=True)
            yield Dots("foot", *foot, Ink.FIT, size=8, hollow=True, strength=0.5)
            yield Label("foot", tr("least squares"), foot)
        if (corner := space.right_angle(0.07 * size)) is not None:
            ink = Ink.RESIDUAL if space.at_foot else Ink.FAINT
            yield _line("right angle", camera.project(corner), ink, 1.5)
        yield _line("residual", np.array([fitted, y]), Ink.RESIDUAL, 2.6)
        yield Arrow("fitted", _ORIGIN, fitted, colour, width=3)
        yield Arrow("y", _ORIGIN, y, Ink.DATA, width=3)
        if not shows_all_points(self):
            yield Dots("tip", *y, Ink.DATA, size=10)
            yield self._tip_grip(space, camera, y)

    def _tip_grip(self, space: Space, camera: Camera, tip: Place) -> Grip:
        data, ids = self.scene.data, picked_ids(self.analysis)

        def drag(_: int, to: Place) -> None:
            values = zip(ids, camera.dragged(space.y, to).tolist(), strict=False)
            self.controller.apply(
                edits.move_points({i: (*data.point(i)[:-1], y) for i, y in values})
            )

        return Grip("tip", *tip, drag=drag)

    def _point_axes(
        self, camera: Camera, size: float, view: View, tips: list[Place]
    ) -> Iterator[Mark]:
        ids = picked_ids(self.analysis)
        ends = camera.project(0.4 * size * np.eye(3)[: len(ids)])
        arrows: list[Mark] = []
        for letter, point, (x, y) in zip(POINT_LETTERS, ids, ends.tolist(), strict=False):
            lit = point == self.controller.hover.point
            ink = Ink.TEXT if lit else Ink.FAINT
            arrows.append(Arrow(f"axis {letter}", _ORIGIN, (x, y), ink, width=2 if lit else 1))
            side = clear_side((x, y), tips, view)
            yield Label(f"axis {letter}", f"y({letter})", (x, y), side=side, bold=lit)
        yield Still("point axes", arrows, lambda: arrows)
        yield Grip("axes", ends[:, 0], ends[:, 1], ids=np.array(ids))

    def _columns(self, space: Space, camera: Camera, size: float) -> Iterator[Mark]:
        for column in space.columns[:_MOST_COLUMNS]:
            if not (length := math.hypot(*column.vector)):
                continue
            name, colour = self._column_style(space, column.weight)
            # A column too long or too short to see is drawn as a round multiple of itself.
            times = 1.0 if 0.25 < length / size < 0.75 else round_step(0.27 * size / length)
            x, y = camera.project(times * column.vector).tolist()
            lit = column.weight is not None and column.weight == self.controller.hover.weight
            yield Arrow(f"column {name}", _ORIGIN, (x, y), colour, width=4 if lit else 2)
            text = name if times == 1 else f"{number(times)} × {name}"
            yield Label(f"column {name}", text, (x, y), colour, side="right" if x > 0 else "left")
            if column.weight is not None:
                yield Grip(f"column {name}", [0, x], [0, y], outline=True, weights=[column.weight])

    def _numbers(self, space: Space, view: View) -> Iterator[Label]:
        lines: list[tuple[str, Colour]] = []
        if shows_all_points(self):
            for name, vector, ink in (
                ("y", space.y, Ink.DATA),
                ("ŷ", space.fitted, fit_colour(space.fit)),
            ):
                name += " − ȳ" if space.fit.problem.free_intercept else ""
                lines.append((f"‖{name}‖² = {number(float(vector @ vector))}", ink))
            lines.append(
                (stated("‖e‖²", judged_rss(space.fit.rss, space.fit.problem)), Ink.RESIDUAL)
            )
            if not space.fit.solved:
                lines.append((f"‖Xᵀe‖ = {number(math.hypot(*space.fit.correlations))}", Ink.TEXT))
        else:
            scaled = self.scene.features == "standard" and self.scene.basis.degree
            lines.append((tr("Xᵀe, with x standardised") if scaled else "Xᵀe", Ink.TEXT))
            for column in space.columns[:_MOST_COLUMNS]:
                name, colour = self._column_style(space, column.weight)
                lines.append((f"{name[:14]} · e = {number(column.correlation)}", colour))
        for row, (text, colour) in enumerate(lines):
            at = view.to_data(view.left, view.top + (0.8 + 1.3 * row) * view.em)
            yield Label(f"number {row}", text, at, colour, fixed=True)

    @staticmethod
    def _column_style(space: Space, weight: int | None) -> tuple[str, Colour]:
        design = space.fit.problem.design
        if weight is None:
            return "1", Ink.MUTED
        return design.labels[weight], weight_colour(design, weight)

    def _caption(self, space: Space) -> str:
        problem, fit = self.analysis.problem, space.fit
        if not fit.solved and self.scene.penalty.strength:
            return tr("ŷ stays in the span. The penalty keeps the best one off the foot.")
        if not fit.solved:
            return tr(
                "ŷ stays in the span. The best choice is the foot of the perpendicular from y."
            )
        if not math.hypot(*space.y):
            return tr("y has no length here: there is nothing for the columns to explain.")
        if not shows_all_points(self) and problem.n > 3:
            text = tr("A, B and C get a fit of their own{}; λ pulls its ŷ off the foot.")
            if space.at_foot:
                text = tr("A, B and C get a fit of their own{}: its e is square to the span.")
            names = self.scene.data.x_names
            alone = tr(" on {} alone").format(names[0][:14]) if self.scene.weight_count else ""
            return text.format(tr(" (dotted)") if len(names) == 1 else alone)
        if not space.at_foot:
            return tr("The penalty pulls ŷ off the foot of the perpendicular, so e leans.")
        if space.in_span:
            return tr("y lies in the span of the columns, so ŷ = y and there is no residual.")
        if shows_all_points(self) and fit.r_squared is not None:
            text = tr("All {n:,} points. R² = {r2} is the squared cosine between y and ŷ.")
            return text.format(n=problem.n, r2=number(fit.r_squared))
        return tr("ŷ is the point of the span nearest to y, so e meets the span at a right angle.")


def _size(view: View) -> float:
    left, right, bottom, top = view.extent
    return min((right - left) / 1.8, (top - bottom) / 1.07)


def _span(space: Space, camera: Camera, size: float) -> Iterator[Mark]:
    if len(space.span) == 1:
        reach = np.outer([-1.2, 1.2], size * space.span[0])
        yield _line("span", camera.project(reach), Ink.FIT, 5, strength=0.22)
    elif len(space.span) == 2:
        # The patch is squared up with the picture, and holds both the origin and the foot.
        first = camera.stand[0] @ space.span.T
        cosine, sine = first / length if (length := math.hypot(*first)) else (1.0, 0.0)
        sides = np.array([[cosine, sine], [-sine, cosine]]) @ space.span
        centre, sides = 0.4 * space.foot, sides * size * np.array([[0.78], [0.6]])
        corners, mesh = (camera.project(centre + part @ sides) for part in (_SQUARE, _MESH))
        floor: list[Mark] = [
            Area("span", corners[:, 0], corners[:, 1], Ink.FIT, opacity=0.07),
            Line("span", mesh[..., 0], mesh[..., 1], Ink.FIT, width=1, strength=0.22),
        ]
        # Dragging any other point leaves the span where it is, up to rounding.
        yield Still("floor", (corners / size).round(7).tolist(), lambda: floor)
        x, y = corners[corners[:, 1].argmin()].tolist()
        yield Label("span", tr("span of the columns"), (x, y), Ink.FIT)


def _line(
    name: str,
    points: Matrix,
    colour: Colour,
    width: float,
    dashed: bool = False,
    strength: float = 1.0,
) -> Line:
    dash: Dash = "dashed" if dashed else "solid"
    return Line(name, points[:, 0], points[:, 1], colour, width=width, dash=dash, strength=strength)
