"""The singular values of Z, and how an L2 penalty lifts them."""

import math

import numpy as np

from explorer.model.arrays import Vector
from explorer.model.problem import Problem
from explorer.model.scene import Penalty


def singular_values(problem: Problem) -> Vector:
    """One for each weight, largest first. Z is centred if the intercept is free.

    Past the rank they are exactly 0.
    """
    values = np.zeros(problem.r.shape[1])
    values[: len(problem.svd.d)] = problem.svd.d
    return values


def ridge_part(penalty: Penalty) -> float:
    """λ(1 − α): what the penalty adds to the diagonal of ZᵀZ."""
    return penalty.strength * (1 - penalty.alpha)


def lifted(values: Vector, penalty: Penalty) -> Vector:
    """√(d² + λ(1 − α)): the singular values of Z with √(λ(1 − α))·I stacked under it."""
    return np.hypot(values, math.sqrt(ridge_part(penalty)))


def condition_number(values: Vector) -> float:
    """Of a matrix with these singular values. That of ZᵀZ is its square."""
    return float(values[0]) / float(values[-1]) if values[-1] else math.inf
