"""Axes over the chosen pair of weights, and the controls that choose it."""

import math
from collections.abc import Iterator

from explorer.controller import edits
from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.descent import run_of
from explorer.model.geometry.contours import OFFSET, Slice, loss_slice, weight_pair
from explorer.model.trial import trial_fit
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding, Control
from explorer.view.drawing.axes import Axes, Axis, View, steady_span
from explorer.view.drawing.marks import Grip, Line, Mark
from explorer.view.layer import Layer
from explorer.view.naming import weight_colour, weight_name


def plane_axes(analysis: Analysis, name: str) -> Axes:
    """At equal aspect, around the origin, the region, the solution and the minimum."""
    cut, scene, design = loss_slice(analysis), analysis.scene, analysis.problem.design
    reach = cut.reach if scene.penalty.kind != "none" else 0.0
    places = [cut.solution, cut.minimum]
    # A descent is framed by its start, so that the axes stay still as it runs or diverges.
    if trial := (run.start if (run := run_of(analysis)) else trial_fit(analysis)):
        places.append(cut.place(trial))
    sides = [
        [place[k] for place in places] + ([] if j == OFFSET else [-reach, reach])
        for k, j in enumerate(cut.parameters)
    ]
    size = max(max(side) - min(side) for side in sides)
    # The ellipse that touches is shown whole, unless it would dwarf the region.
    if (half := cut.half_sides()).max() < size:
        for side, middle, reach in zip(sides, cut.minimum, half, strict=True):
            side += [middle - 0.85 * reach, middle + 0.85 * reach]
    # Where all is at one spot, show the weights that would change the fit noticeably.
    natural = math.sqrt(cut.fit.problem.total_squares) / cut.d[0] if len(cut.d) else 0.0
    margin = 0.22 * size if size > 1e-9 * natural else natural or 1.0
    across, up = (steady_span([min(side) - margin, max(side) + margin], 0.0) for side in sides)
    x, y = (Axis(weight_name(design, j), colour=weight_colour(design, j)) for j in cut.parameters)
    return Axes((*across, *up), x, y, equal=True, name=f"{name}/{cut.parameters}")


def weight_axis_grips(layer: Layer, cut: Slice, view: View) -> Iterator[Mark]:
    """Each weight's axis lights up with the weight, and lights it when hovered."""
    left, right, bottom, top = view.extent
    lines = (([left, right], [0.0, 0.0]), ([0.0, 0.0], [bottom, top]))
    for index, (x, y) in zip(cut.parameters, lines, strict=True):
        if index != OFFSET:
            yield Grip(f"axis {index}", x, y, outline=True, weights=[index])
        if index == layer.controller.hover.weight:
            yield Line("lit axis", x, y, weight_colour(cut.fit.problem.design, index), width=3)


def pair_controls(layer: Layer) -> list[Control]:
    def names() -> dict[int, str]:
        design = layer.analysis.problem.design
        return {j: weight_name(design, j) for j in range(layer.scene.weight_count)}

    def binding(axis: int) -> Binding[int]:
        def choose(index: int) -> None:
            pair = weight_pair(layer.analysis)
            swap = {pair[axis]: index, index: pair[axis]}
            chosen = tuple(swap.get(j, j) for j in pair)
            layer.controller.apply(edits.change(phrase("Choose the weights"), pair=chosen))

        return Binding(lambda: weight_pair(layer.analysis)[axis], choose)

    wording = (
        ("pair_x_combo", phrase("Across"), phrase("The weight on the horizontal axis.")),
        ("pair_y_combo", phrase("Up"), phrase("The weight on the vertical axis.")),
    )
    return [
        Choice(name, label, tip, binding(axis), names, letters=5)
        .unlabelled()
        .shown_when(lambda: layer.scene.weight_count > 2)
        for axis, (name, label, tip) in enumerate(wording)
    ]
