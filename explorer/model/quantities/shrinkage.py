"""What a penalty does to the optimum."""

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.quantities import Quantity
from explorer.model.scene import Penalty
from explorer.model.spectrum import condition_number, lifted, singular_values


def _condition(analysis: Analysis, penalty: Penalty) -> float | None:
    values = lifted(singular_values(analysis.problem), penalty)
    return condition_number(values) if len(values) else None


QUANTITIES = {
    "df": Quantity(phrase("The effective degrees of freedom"), lambda a, _: a.fit.df),
    "zeros": Quantity(
        phrase("How many weights are exactly 0"), lambda a, _: len(a.fit.weights) - a.fit.nonzero
    ),
    "nonzero": Quantity(phrase("How many weights are not 0"), lambda a, _: a.fit.nonzero),
    "budget": Quantity(phrase("The budget t that the weights use"), lambda a, _: a.fit.budget),
    "lambda_max": Quantity(
        phrase("The least λ at which the lasso sets every weight to 0"),
        lambda a, _: a.problem.lambda_max(),
    ),
    "condition": Quantity(
        phrase("The condition number of Z"), lambda a, _: _condition(a, Penalty())
    ),
    "ridge_condition": Quantity(
        phrase("The condition number once λ has lifted the singular values"),
        lambda a, _: _condition(a, a.scene.penalty),
    ),
}
