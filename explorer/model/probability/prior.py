"""The prior for which the penalised fit is the most probable: p(w) ∝ exp(−λ·penalty(w)/2σ²)."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from explorer.model.analysis import Analysis
from explorer.model.arrays import Vector
from explorer.model.geometry.contours import region_radius
from explorer.model.probability.likelihood import noise_sigma
from explorer.model.scene import MAX_LAMBDA

WIDTH_RANGE = (1e-150, 1e150)


@dataclass(frozen=True)
class Prior:
    """Of each weight on its own: Gaussian at α = 0, Laplace at α = 1, their product between.

    `width` is τ for the Gaussian and s for the Laplace. For any α it is where the log-density
    has fallen by (1 + α)/2. It is infinite for the flat prior of λ = 0.
    """

    alpha: float
    width: float

    @classmethod
    def of(cls, alpha: float, lam: float, sigma: float) -> Self:
        if not lam:
            return cls(alpha, math.inf)
        budget = min(max((1 + alpha) * sigma * (sigma / lam), 1e-300), 1e300)
        width = float(region_radius(1.0, budget, alpha))
        return cls(alpha, min(max(width, WIDTH_RANGE[0]), WIDTH_RANGE[1]))

    @property
    def flat(self) -> bool:
        return self.width == math.inf

    def lam(self, sigma: float) -> float:
        """σ²/τ² for the Gaussian, and 2σ²/s for the Laplace."""
        return min(2 * sigma * sigma * self._rate, MAX_LAMBDA)

    def fall(self, w: ArrayLike) -> Vector:
        """How far the log-density is below its peak: the penalty over 2σ²."""
        size = np.abs(w)
        with np.errstate(over="ignore"):
            return np.asarray(self._rate * size * (self.alpha + (1 - self.alpha) * size))

    def reach(self, falls: Vector) -> Vector:
        """The reverse of `fall`, for w > 0."""
        budgets = np.ravel(falls) / self._rate
        return np.reshape(
            [region_radius(1.0, each, self.alpha) for each in budgets], np.shape(falls)
        )

    def density(self, w: ArrayLike) -> Vector:
        return np.asarray(self.peak * np.exp(-self.fall(w)))

    @property
    def peak(self) -> float:
        linear, square = self._rate * self.alpha, self._rate * (1 - self.alpha)
        if not square:
            return linear / 2
        if not linear:
            return math.sqrt(square / math.pi)
        from scipy.special import erfcx

        root = math.sqrt(square)
        return root / (math.sqrt(math.pi) * float(erfcx(linear / (2 * root))))

    def relatives(self) -> list["Prior"]:
        """The other shape at the same variance; or, of a product, its two factors."""
        if self.alpha == 0:
            return [Prior(1.0, self.width / math.sqrt(2))]
        if self.alpha == 1:
            return [Prior(0.0, self.width * math.sqrt(2))]
        tau = math.sqrt(0.5 / self._rate / (1 - self.alpha))
        scale = 1 / self._rate / self.alpha
        return [Prior(0.0, min(tau, WIDTH_RANGE[1])), Prior(1.0, min(scale, WIDTH_RANGE[1]))]

    @property
    def _rate(self) -> float:
        """λ/2σ²."""
        if self.flat:
            return 0.0
        return (1 + self.alpha) / (2 * self.width * (self.alpha + (1 - self.alpha) * self.width))


def prior_of(analysis: Analysis) -> Prior:
    penalty = analysis.scene.penalty
    return Prior.of(penalty.alpha, penalty.strength, noise_sigma(analysis))
