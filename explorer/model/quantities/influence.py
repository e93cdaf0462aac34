"""How much one training point sways least squares."""

from collections.abc import Callable

import numpy as np

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.arrays import Vector
from explorer.model.dataset import Points
from explorer.model.diagnostics import Influence, curve_without, influence
from explorer.model.display import Display
from explorer.model.quantities import Quantity


def _training_point(analysis: Analysis, point_id: int) -> Points | None:
    data = analysis.scene.data
    if point_id not in data or analysis.role_of(point_id) != "train":
        return None
    *x, y = data.point(point_id)
    return Points(np.array([x]), np.array([y]), np.array([point_id]))


def _of_point(about: str, read: Callable[[Influence], Vector]) -> Quantity:
    def measure(analysis: Analysis, _: Display, point_id: int) -> float | None:
        if (point := _training_point(analysis, point_id)) is None:
            return None
        return float(read(influence(analysis.least_squares, point))[0])

    return Quantity(about, measure, int)


def _slope_without(analysis: Analysis, _: Display, point_id: int) -> float | None:
    """Of a straight line. For a curve, the slope of its chord over the domain."""
    data, point = analysis.scene.data, _training_point(analysis, point_id)
    if point is None or data.predictors > 1:
        return None
    ends = np.array(data.domain)
    y = curve_without(analysis.least_squares, point, ends)
    return None if y is None else float((y[1] - y[0]) / (ends[1] - ends[0]))


QUANTITIES = {
    "leverage": _of_point(phrase("The leverage of a point, by id"), lambda each: each.leverages),
    "standardised_residual": _of_point(
        phrase("The standardised residual of a point, by id"), lambda each: each.standardised
    ),
    "cooks": _of_point(phrase("Cook's distance of a point, by id"), lambda each: each.cooks),
    "slope_without": Quantity(
        phrase("The slope of least squares without a point, by id"), _slope_without, int
    ),
}
