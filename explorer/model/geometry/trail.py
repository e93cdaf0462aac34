"""The weights sampled along λ, and the way back from a budget to λ."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.model.analysis import Analysis, path_inputs, stage
from explorer.model.arrays import Mask, Matrix, Vector
from explorer.model.path import Path

_SAMPLES = 56


def budgets(weights: Matrix, alpha: float) -> Vector:
    """α‖w‖₁ + (1 − α)‖w‖², for each row."""
    sizes = np.abs(weights)
    return np.asarray((sizes * (alpha + (1 - alpha) * sizes)).sum(axis=-1))


@dataclass(frozen=True, eq=False)
class Trail:
    """λ descends and ends at exactly 0. Every knot is a sample, so corners are true."""

    path: Path
    lambdas: Vector
    weights: Matrix
    at_knot: Mask

    @cached_property
    def budgets(self) -> Vector:
        return budgets(self.weights, self.path.alpha)

    @cached_property
    def degrees_of_freedom(self) -> Vector:
        return self.path.degrees_of_freedom(self.lambdas, self.weights)

    def lambda_for_budget(self, budget: float) -> float:
        """The budget grows as λ falls. On the lasso's path it does so in straight pieces."""
        lambdas, spent = self.lambdas, np.maximum.accumulate(self.budgets)
        if self.path.alpha < 1 and spent[0] < budget < spent[-1]:
            after = int(np.searchsorted(spent, budget))
            lambdas = np.linspace(lambdas[after - 1], lambdas[after], 9)
            spent = np.maximum.accumulate(budgets(self.path.sample(lambdas), self.path.alpha))
        return float(np.interp(budget, spent, lambdas))

    def lambda_for_freedom(self, freedom: float) -> float:
        df = self.degrees_of_freedom
        if self.path.alpha == 0:
            return float(np.interp(freedom, df, self.lambdas))
        # With an L1 part df jumps and can fall back, so take the first stretch that is nearest.
        distances = np.abs(df - freedom)
        first = int(distances.argmin())
        stretch = int(np.append(distances[first:] != distances[first], True).argmax())
        return float(self.lambdas[first + (stretch - 1) // 2])


@stage(path_inputs)
def trail_of(analysis: Analysis) -> Trail:
    path = analysis.path
    low, high = np.log(path.lambda_range())
    knots = path.knots
    # Ridge's samples are cheap, and with no knots to add they would show as corners.
    count = _SAMPLES * (3 if not path.alpha and analysis.scene.weight_count <= 30 else 1)
    grid = np.exp(np.linspace(low, high, count))
    lambdas = np.concatenate([[0.0], grid, knots])
    order = np.argsort(lambdas)[::-1]
    return Trail(path, lambdas[order], path.sample(lambdas[order]), order > count)
