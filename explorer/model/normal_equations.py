"""The equations that the optimum satisfies, written out. They are for showing, not for solving.

    (XᵀX + λ(1 − α)I)·w = Xᵀy − (λα/2)·s

sⱼ is the sign of wⱼ, or whatever in [−1, 1] holds it at 0. X is Z, after a column of ones if the
intercept is free. That column's unknown is b, and it gets no λ.
"""

from dataclasses import dataclass

import numpy as np

from explorer.model.analysis import Analysis, fit_inputs, problem_inputs, stage
from explorer.model.arrays import Matrix, Vector
from explorer.model.problem import Problem
from explorer.model.rank import EPSILON
from explorer.model.spectrum import ridge_part


@dataclass(frozen=True, eq=False)
class NormalEquations:
    """matrix·solution = moments − threshold."""

    matrix: Matrix
    solution: Vector
    moments: Vector
    """Xᵀy."""
    threshold: Vector | None
    """(λα/2)·s, where there is an L1 part."""


def design_rows(problem: Problem, x: Matrix) -> Matrix:
    """The rows of X at these x."""
    z = problem.design.columns(x)
    return np.column_stack([np.ones(len(z)), z]) if problem.free_intercept else z


@stage(fit_inputs)
def normal_equations(analysis: Analysis) -> NormalEquations:
    fit, (gram, moments) = analysis.fit, _inner_products(analysis)
    penalty, first = fit.penalty, int(fit.problem.free_intercept)
    l1 = penalty.strength * penalty.alpha / 2
    diagonal = np.full(len(gram), ridge_part(penalty))
    diagonal[:first] = 0.0
    threshold = None
    if l1:
        held = np.where(fit.weights, l1 * np.sign(fit.weights), fit.correlations.clip(-l1, l1))
        threshold = np.concatenate([[0.0] * first, held])
    solution = np.concatenate([[fit.offset] * first, fit.weights])
    return NormalEquations(gram + np.diag(diagonal), solution, moments, threshold)


@stage(problem_inputs)
def _inner_products(analysis: Analysis) -> tuple[Matrix, Vector]:
    """XᵀX and Xᵀy, from the compressed problem, so that they do not depend on N."""
    problem = analysis.problem
    both = np.column_stack([problem.r, problem.c])
    if problem.free_intercept:
        means = np.concatenate([[1.0], problem.column_means, [problem.y_mean]])
        both = np.vstack([problem.n**0.5 * means, np.column_stack([np.zeros(len(both)), both])])
    products = both.T @ both
    # Orthogonal columns give 0, not the rounding error of their product.
    sizes = np.sqrt(products.diagonal())
    products[np.abs(products) <= np.outer(8 * EPSILON * sizes, sizes)] = 0.0
    return products[:-1, :-1], products[:-1, -1]
