"""y = ŷ + noise, with the noise independent and N(0, σ²)."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from explorer.model.analysis import Analysis, problem_inputs, stage
from explorer.model.arrays import Vector
from explorer.model.fit import Fit
from explorer.model.geometry.contours import OFFSET
from explorer.model.rounding import rounding_of_y
from explorer.model.scene import Guess

SIGMA_RANGE = (1e-150, 1e150)


def bell(z: ArrayLike) -> Vector:
    """The Gaussian density at z deviations from its mean, as a share of its peak."""
    return np.asarray(np.exp(-0.5 * np.minimum(np.abs(z), 1e3) ** 2))


def density(residual: float, sigma: float) -> float:
    return float(bell(residual / sigma)) / (sigma * math.sqrt(2 * math.pi))


def log_likelihood(rss: ArrayLike, n: int, sigma: ArrayLike) -> Vector:
    """−N·log(σ√2π) − RSS/2σ². The weights enter only through the RSS."""
    sigma = np.asarray(sigma, dtype=np.float64)
    with np.errstate(over="ignore"):
        misfit = np.minimum(np.asarray(rss) / (2 * sigma**2), 1e250)
    return np.asarray(-n * np.log(sigma * math.sqrt(2 * math.pi)) - misfit)


def best_sigma(fit: Fit) -> float | None:
    """√(RSS/N). None for an exact fit, whose likelihood grows without bound as σ → 0."""
    problem = fit.problem
    if not problem.n or (fit.projection is not None and problem.rank == problem.n):
        return None
    sigma = math.sqrt(fit.rss / problem.n)
    rounding = rounding_of_y(problem)
    return min(sigma, SIGMA_RANGE[1]) if sigma > max(rounding, SIGMA_RANGE[0]) else None


@stage(problem_inputs)
def sigma_mle(analysis: Analysis) -> float | None:
    """Over weights and σ together, so it is least squares' and does not move with λ."""
    return best_sigma(analysis.least_squares)


def default_sigma(analysis: Analysis) -> float:
    """The MLE. Where there is none, a fifth of y's spread stands in."""
    problem = analysis.problem
    size = problem.y_spread or abs(problem.y_mean) or 1.0
    return sigma_mle(analysis) or max(size / 5, SIGMA_RANGE[0])


def noise_sigma(analysis: Analysis) -> float:
    """The σ in force."""
    return analysis.scene.sigma or default_sigma(analysis)


@dataclass(frozen=True, eq=False)
class LossProfile:
    """RSS(θ) = least + (length·(θ − best))² as one parameter moves and the rest stay at `fit`'s."""

    fit: Fit
    parameter: int
    value: float
    length: float
    """Of the parameter's column. At 0 the parameter changes nothing."""
    best: float
    least: float

    def rss(self, values: ArrayLike) -> Vector:
        with np.errstate(over="ignore"):
            rise = (self.length * (np.asarray(values) - self.best)) ** 2
        return np.asarray(np.minimum(self.least + rise, 1e250))

    def guess_at(self, value: float) -> Guess:
        weights = self.fit.weights.tolist()
        if self.parameter == OFFSET:
            return Guess(value, tuple(weights))
        weights[self.parameter] = value
        return Guess(self.fit.offset, tuple(weights))


def loss_profile(fit: Fit, parameter: int) -> LossProfile:
    problem, root_n = fit.problem, math.sqrt(fit.problem.n)
    if parameter == OFFSET:
        value, length = fit.offset, root_n
        pull = problem.n * (float(problem.offsets(fit.weights)) - value)
    else:
        mean = problem.column_means[parameter] * problem.free_intercept
        length = math.hypot(*problem.r[:, parameter].tolist(), root_n * mean)
        value, pull = float(fit.weights[parameter]), float(fit.correlations[parameter])
    if not length:
        return LossProfile(fit, parameter, value, 0.0, value, fit.rss)
    gain = pull / length
    least = max(fit.rss - gain * gain, problem.rest)
    return LossProfile(fit, parameter, value, length, value + gain / length, least)
