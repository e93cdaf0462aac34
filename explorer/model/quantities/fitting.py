"""Figures of the fit on screen, which is the optimum unless weights were set by hand."""

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.arrays import Vector
from explorer.model.display import Display
from explorer.model.quantities import Quantity
from explorer.model.rank import lengths
from explorer.model.rounding import judged_rss
from explorer.model.trial import shown_fit


def _entry(values: Vector, index: int) -> float | None:
    return float(values[index]) if 0 <= index < len(values) else None


def _weight(analysis: Analysis, _: Display, number: int) -> float | None:
    index = analysis.scene.weight_index(number)
    return None if index is None else float(shown_fit(analysis).weights[index])


QUANTITIES = {
    "rss": Quantity(
        phrase("The residual sum of squares"), lambda a, _: shown_fit(a).rss, judged=judged_rss
    ),
    "best_rss": Quantity(
        phrase("The RSS of least squares"), lambda a, _: a.least_squares.rss, judged=judged_rss
    ),
    "objective": Quantity(
        phrase("The RSS plus the penalty"), lambda a, _: shown_fit(a).objective, judged=judged_rss
    ),
    "r_squared": Quantity(phrase("R², the share explained"), lambda a, _: shown_fit(a).r_squared),
    "rank": Quantity(phrase("The rank, counting the intercept"), lambda a, _: a.problem.rank),
    "unique": Quantity(phrase("1 if the optimum is unique"), lambda a, _: a.fit.unique),
    "weights": Quantity(phrase("The number of weights"), lambda a, _: a.scene.weight_count),
    "weight": Quantity(phrase("A weight, by its number"), _weight, int),
    "intercept": Quantity(
        phrase("The intercept, in the data's units"), lambda a, _: shown_fit(a).intercept
    ),
    "coefficient": Quantity(
        phrase("A coefficient in the data's units, counted from 1"),
        lambda a, _, number: _entry(shown_fit(a).coefficients, number - 1),
        int,
    ),
    "largest_weight": Quantity(
        phrase("The size of the largest weight"),
        lambda a, _: abs(shown_fit(a).weights).max(initial=0.0),
    ),
    "norm": Quantity(
        phrase("The length of the weights, ‖w‖"),
        lambda a, _: lengths(shown_fit(a).weights[:, None])[0],
    ),
}
