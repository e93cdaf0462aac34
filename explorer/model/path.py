"""The optimal weights as a function of λ. Each penalty has its own kind of path."""

from abc import ABC, abstractmethod

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.solvers.least_squares import System


class Path(ABC):
    def __init__(self, system: System, alpha: float) -> None:
        self.system = system
        self.alpha = alpha

    @property
    def knots(self) -> Vector:
        """The positive λ at which a lasso path bends, descending."""
        return np.zeros(0)

    @property
    def entry_order(self) -> tuple[int, ...]:
        """Weights in the order in which they leave zero as λ falls. Empty with no L1 part."""
        return ()

    @property
    def ends_at_least_norm(self) -> bool:
        """Whether λ = 0 gives the least-norm weights when there is no unique answer."""
        return True

    @abstractmethod
    def sample(self, lams: Vector) -> Matrix:
        """The exact weights, with a row for each λ."""

    @abstractmethod
    def degrees_of_freedom(self, lams: Vector, weights: Matrix) -> Vector:
        """For each λ and its row of weights. A free intercept is counted."""

    @abstractmethod
    def _changing(self) -> tuple[float, float] | None:
        """The λ between which the weights visibly change, if they do."""

    def at(self, lam: float) -> Vector:
        return np.asarray(self.sample(np.array([lam]))[0])

    def gap(self, lam: float, weights: Vector) -> Vector:
        """c − r·w at the optimum: what the penalty costs the fit."""
        return self.system.c - self.system.r @ weights

    def is_unique(self, lam: float, weights: Vector) -> bool:
        """Whether no other weights are as good. Any L2 part makes sure of that."""
        return lam > 0 or self.system.independent

    def lambda_range(self) -> tuple[float, float]:
        """Ends for a log axis of λ: always positive, finite and apart."""
        low, high = self._changing() or (1e-3, 1e3)
        high = min(max(high, 1e-290), 1e300)
        return max(min(low, high / 100), 1e-300), high

    def lambdas(self) -> Vector:
        """Descending λ that trace the whole path."""
        low, high = self.lambda_range()
        return np.geomspace(high, low, 100)
