"""Weights set by hand or reached by descent, and how far they are from the optimum."""

import math
from collections.abc import Callable

import numpy as np

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.by_hand import balance
from explorer.model.descent import Journey, journey_of
from explorer.model.display import Display
from explorer.model.quantities import Quantity
from explorer.model.rounding import judged_miss
from explorer.model.trial import shown_fit


def _fitted(analysis: Analysis, _: Display, point_id: int) -> float | None:
    data = analysis.scene.data
    if point_id not in data:
        return None
    return float(shown_fit(analysis).predict(np.array([data.point(point_id)[:-1]]))[0])


def _residual(analysis: Analysis, display: Display, point_id: int) -> float | None:
    fitted = _fitted(analysis, display, point_id)
    return None if fitted is None else analysis.scene.data.point(point_id)[-1] - fitted


def _column_product(analysis: Analysis, _: Display, number: int) -> float | None:
    """Columns are numbered as their weights are, and the column of ones is 0."""
    products = balance(shown_fit(analysis)).products
    if analysis.scene.intercept == "free" and not number:
        return float(products[-1])
    index = analysis.scene.weight_index(number)
    return None if index is None else float(products[index])


def _of_descent(about: str, read: Callable[[Journey], float]) -> Quantity:
    def measure(analysis: Analysis, _: Display) -> float | None:
        journey = journey_of(analysis)
        return read(journey) if journey else None

    return Quantity(about, measure)


QUANTITIES = {
    "by_hand": Quantity(
        phrase("1 if the weights were set by hand"), lambda a, _: a.scene.guess is not None
    ),
    "fitted": Quantity(phrase("The ŷ of a point, by id"), _fitted, int),
    "residual": Quantity(
        phrase("The residual of a point, by id"), _residual, int, judged=judged_miss
    ),
    "column_product": Quantity(
        phrase("A column's product with the residual; 0 is the column of ones"),
        _column_product,
        int,
    ),
    "gradient": Quantity(
        phrase("The length of the RSS's gradient, ‖2Xᵀe‖"),
        lambda a, _: 2 * math.hypot(*balance(shown_fit(a)).products),
    ),
    "rate": Quantity(
        phrase("The rate of descent, as a share of the largest that is stable"),
        lambda a, _: a.scene.descent.rate if a.scene.descent else None,
    ),
    "steps": _of_descent(phrase("How many steps descent has taken"), lambda j: j.counts[-1]),
}
