"""The order in which weights enter a path, and the least-squares fit at its end."""

from explorer.language import phrase
from explorer.model.analysis import Analysis, path_inputs
from explorer.model.display import Display
from explorer.model.quantities import Quantity


def _unpenalised_weight(analysis: Analysis, _: Display, number: int) -> float | None:
    index = analysis.scene.weight_index(number)
    return None if index is None else float(analysis.least_squares.weights[index])


def _entry_rank(analysis: Analysis, _: Display, number: int) -> int | None:
    index, order = analysis.scene.weight_index(number), analysis.path.entry_order
    return order.index(index) + 1 if index in order else None


QUANTITIES = {
    "entry_rank": Quantity(
        phrase("A weight's place in the order of entering the lasso's path"),
        _entry_rank,
        int,
        inputs=lambda scene, _: path_inputs(scene),
    ),
    "unpenalised_weight": Quantity(
        phrase("A weight of least squares, by its number"), _unpenalised_weight, int
    ),
    "unpenalised_r_squared": Quantity(
        phrase("The R² of least squares"), lambda a, _: a.least_squares.r_squared
    ),
}
