"""Under the Gaussian prior, w | y ~ N(ŵ, σ²(ZᵀZ + λI)⁻¹). A free intercept has a flat prior."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.fit import Fit
from explorer.model.problem import Problem

BAND_DEVIATIONS = 1.959963984540054
"""A Gaussian has 95% of its mass within this many deviations."""


@dataclass(frozen=True, eq=False)
class PosteriorCurves:
    mean: Vector
    deviation: Vector
    """Of the curve itself."""
    predictive: Vector
    """The deviation of a new y, which adds the noise."""
    draws: Matrix


@lru_cache(maxsize=4)
def standard_draws(seed: int, count: int, weights: int) -> Matrix:
    """A row for each curve: one N(0, 1) for b, then one for each weight."""
    return np.random.default_rng(seed).standard_normal((weights + 1, count)).T


def has_gaussian_posterior(fit: Fit) -> bool:
    """A flat prior gives one too, where the data alone fix every weight."""
    problem, penalty = fit.problem, fit.penalty
    if not penalty.strength:
        return problem.full_rank
    return not penalty.alpha and (problem.n > 0 or not problem.free_intercept)


def prior_curves(problem: Problem, tau: float, x: Vector, draws: Matrix) -> Matrix:
    """A flat prior cannot be drawn from, so a free intercept puts each curve's mean at ȳ."""
    level = problem.y_mean * problem.free_intercept
    return np.asarray(level + tau * draws[:, 1:] @ _rows(problem, x).T)


def posterior_curves(fit: Fit, sigma: float, x: Vector, draws: Matrix) -> PosteriorCurves:
    """The draws go through the covariance's symmetric root, V·diag(σ/√(d² + λ))·Vᵀ.

    That root does not depend on the signs or order of V's columns, so the same draws give curves
    that move smoothly with the data and with λ.
    """
    problem, lam = fit.problem, fit.penalty.strength
    svd, noise = problem.svd, draws[:, 1:]
    reach = _along_directions(problem, x) * (svd.d / np.hypot(svd.d, math.sqrt(lam)))
    shifts, lengths = noise @ svd.v @ reach.T, np.linalg.norm(reach, axis=1)
    if not problem.system.independent:
        # The data say nothing about the other directions, which keep the prior's spread.
        rows = _rows(problem, x)
        unseen = rows - rows @ svd.v @ svd.v.T
        shifts += noise @ unseen.T / math.sqrt(lam)
        lengths = np.hypot(lengths, np.linalg.norm(unseen, axis=1) / math.sqrt(lam))
    if problem.free_intercept:
        shifts += draws[:, :1] / math.sqrt(problem.n)
        lengths = np.hypot(lengths, 1 / math.sqrt(problem.n))
    mean = fit.predict(x)
    return PosteriorCurves(
        mean, sigma * lengths, sigma * np.hypot(lengths, 1), mean + sigma * shifts
    )


def _rows(problem: Problem, x: Vector) -> Matrix:
    """Z at x, less its means if a free intercept absorbs them."""
    design = problem.design
    if problem.free_intercept:
        return design.rescaled(design.expansion.columns(x) - problem.phi_means)
    return design.columns(x)


def _along_directions(problem: Problem, x: Vector) -> Matrix:
    """z·V/d at each x."""
    svd, design, span = problem.svd, problem.design, problem.span
    if not (design.raw_powers and problem.system.independent and len(span.y)):
        return _rows(problem, x) @ svd.v / svd.d
    # High raw powers would cancel, but V/d is also r⁻¹U, which can be solved for on u.
    phi = design.expansion.columns(x) - problem.phi_means * problem.has_constant
    multipliers = np.column_stack([span.solve(u) for u in svd.u[-len(span.y) :].T])
    means = svd.u[0] / math.sqrt(problem.n) if design.intercept == "penalized" else 0.0
    return np.asarray(phi @ multipliers + means)
