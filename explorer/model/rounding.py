"""Telling a small miss from the rounding error that an exact fit leaves."""

import math

from explorer.model.problem import Problem
from explorer.model.rank import EPSILON


class NearZero(float):
    """A figure that rounding alone could account for. It keeps its value, and reads "≈ 0"."""


def rounding_of_y(problem: Problem) -> float:
    """The largest residual that rounding explains: of y's level, and of solving for the rest."""
    return EPSILON * (4 * abs(problem.y_mean) + 500 * problem.y_spread)


def judged_miss(miss: float, problem: Problem) -> float:
    """For a figure in the units of y, such as a residual."""
    return NearZero(miss) if 0 < abs(miss) <= rounding_of_y(problem) else miss


def judged_mse(mse: float, problem: Problem) -> float:
    return NearZero(mse) if 0 < math.sqrt(mse) <= rounding_of_y(problem) else mse


def judged_rss(rss: float, problem: Problem) -> float:
    limit = rounding_of_y(problem) * math.sqrt(problem.n)
    return NearZero(rss) if 0 < math.sqrt(rss) <= limit else rss
