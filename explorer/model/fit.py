"""One choice of b and w for a problem, and the figures that follow from it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.factorisation import BLOCK_ROWS
from explorer.model.rank import EPSILON
from explorer.model.scene import Penalty

if TYPE_CHECKING:
    from explorer.model.problem import Problem

_MOST_ROUNDING = 1e-4
"""The share of ‖y‖ by which rounding may move the curve."""
_MOST_ROUNDING_IF_MARKED = 0.05
"""For a fit that is called numerically dependent."""


@dataclass(frozen=True, eq=False)
class Fit:
    """ŷ = b + Zw. Nothing here depends on the number of points."""

    problem: "Problem"
    penalty: Penalty
    offset: float
    """b, which is 0 unless the intercept is free."""
    weights: Vector
    solved_gap: Vector | None = None
    """c − r·w as the solver found it, or None for a guess."""
    solved_multipliers: Vector | None = None
    """From a solver that has more digits than the weights can hold."""

    @property
    def solved(self) -> bool:
        """Whether this is the optimum, not a guess."""
        return self.solved_gap is not None

    @property
    def projection(self) -> Vector | None:
        """The multipliers of φ if this is least squares, whose ŷ is the projection of y."""
        return self.multipliers if self.solved and not self.penalty.strength else None

    def predict(self, x: Matrix | Vector) -> Vector:
        """ŷ at `x`, which is (M, P) or (M,)."""
        x = np.asarray(x, dtype=np.float64)
        if len(x) > BLOCK_ROWS:
            starts = range(0, len(x), BLOCK_ROWS)
            return np.concatenate([self.predict(x[at : at + BLOCK_ROWS]) for at in starts])
        phi = self.problem.design.expansion.columns(x)
        if self.problem.design.intercept == "none":
            return phi @ self.multipliers
        return self._mean_fitted + (phi - self.problem.phi_means) @ self.multipliers

    @cached_property
    def multipliers(self) -> Vector:
        """Of the unscaled columns φ."""
        if self.solved_multipliers is not None:
            return self.solved_multipliers
        problem = self.problem
        design, span = problem.design, problem.span
        if not (design.raw_powers and self.solved and self.weights.any()):
            return design.multipliers(self._slopes)
        # The weights of high raw powers are too coarse to give the curve, but its ŷ is known.
        target = span.y - self._gap[len(self._gap) - len(span.y) :]
        if len(span.y) == len(self._slopes):
            return span.solve(target)
        rough = design.multipliers(self._slopes)
        return rough + span.solve(target - span.columns @ rough)

    @property
    def powers_of_u(self) -> Vector:
        """A polynomial's constant and coefficients in u. They cancel far less than those in x."""
        expansion = self.problem.design.expansion
        if expansion.anchor:
            x_in_u = np.array([expansion.middle, expansion.half]) / expansion.anchor
            return np.convolve(x_in_u, self.multipliers)
        return np.append(self.predict(np.array([expansion.middle])), self.multipliers)

    @cached_property
    def rss(self) -> float:
        problem, miss = self.problem, self._mean_residual
        return problem.n * miss * miss + float(self._gap @ self._gap) + problem.rest

    @cached_property
    def budget(self) -> float:
        """t = α‖w‖₁ + (1 − α)‖w‖²."""
        alpha, sizes = self.penalty.alpha, np.abs(self.weights)
        with np.errstate(over="ignore"):
            budget = float(sizes @ (alpha + (1 - alpha) * sizes))
        if self.solved and budget == math.inf:
            raise _overflow()
        return budget

    @property
    def objective(self) -> float:
        lam = self.penalty.strength
        return self.rss + lam * self.budget if lam else self.rss

    @cached_property
    def df(self) -> float:
        lam = self.penalty.strength
        if not lam:
            return float(self.problem.rank)
        path = self.problem.path(self.penalty)
        return float(path.degrees_of_freedom(np.array([lam]), self.weights[None])[0])

    @property
    def r_squared(self) -> float | None:
        """Uncentred with no intercept. None where y has nothing to explain."""
        return self.r_squared_from(self.rss)

    def r_squared_from(self, rss: float) -> float | None:
        """For an RSS that is known to more digits."""
        problem, total = self.problem, self.problem.total_squares
        if not total:
            return None
        share = 1 - rss / total
        if abs(share) < 1e-9 and self.solved and problem.design.intercept != "penalized":
            # That difference is mostly rounding. ‖c‖² − ‖gap‖², factorised, is not.
            return float((problem.r @ self.weights) @ (problem.c + self._gap)) / total + 0.0
        return share

    @property
    def nonzero(self) -> int:
        return int(np.count_nonzero(self.weights))

    @cached_property
    def unique(self) -> bool:
        """Whether the objective has just one minimum."""
        problem, lam = self.problem, self.penalty.strength
        if problem.full_rank or not lam or (problem.free_intercept and not problem.n):
            return problem.full_rank
        optimum = self if self.solved else problem.solve(self.penalty)
        return problem.path(self.penalty).is_unique(lam, optimum.weights)

    @cached_property
    def correlations(self) -> Vector:
        """Zᵀe."""
        problem = self.problem
        return self._gap @ problem.r + problem.n * self._mean_residual * problem.column_means

    @property
    def intercept(self) -> float:
        """The constant term in the user's units."""
        return float(self._equation[0])

    @property
    def coefficients(self) -> Vector:
        """Of the powers of x, the predictors, or another basis's unscaled functions."""
        return self._equation[1:]

    @property
    def _slopes(self) -> Vector:
        return self.weights[1:] if self.problem.design.intercept == "penalized" else self.weights

    @cached_property
    def _gap(self) -> Vector:
        """The part of the residual that lies in the span of the columns."""
        if self.solved_gap is not None:
            return self.solved_gap
        return self.problem.c - self.problem.r @ self.weights

    @cached_property
    def _mean_fitted(self) -> float:
        problem = self.problem
        if self.solved and problem.free_intercept:
            return problem.y_mean
        if self.solved and problem.n and problem.design.raw_powers and self.weights.any():
            # With a penalised constant, the first row of the system is √n times the means.
            return problem.y_mean - float(self._gap[0]) / math.sqrt(problem.n)
        return self.offset + float(problem.column_means @ self.weights)

    @property
    def _mean_residual(self) -> float:
        """What a free intercept leaves undone. Any other is accounted for in `_gap`."""
        return self.problem.y_mean - self._mean_fitted if self.problem.free_intercept else 0.0

    @cached_property
    def _equation(self) -> Vector:
        design = self.problem.design
        constant = self.weights[0] if design.intercept == "penalized" else self.offset
        equation = np.concatenate([[constant], self._slopes])
        with np.errstate(over="ignore", invalid="ignore"):
            if design.raw_powers:
                equation[1:] /= design.scales
            elif design.features == "standard":
                equation[0] -= design.centres @ self.multipliers
                equation[1:] = self.multipliers
                if design.expansion.is_polynomial:
                    equation = design.expansion.u_in_x @ equation
        if not np.isfinite(equation).all():
            raise _overflow()
        self._check_cancellation()
        equation += 0.0
        return equation

    def _check_cancellation(self) -> None:
        """On dependent raw powers, the cheapest weights can be a difference of huge terms."""
        problem, expansion = self.problem, self.problem.design.expansion
        if problem.full_rank or not (self.solved and problem.design.raw_powers):
            return
        rounding = EPSILON * float(np.abs(self.multipliers) @ problem.phi_lengths)
        y_length = math.hypot(math.sqrt(problem.total_squares), problem.n**0.5 * problem.y_mean)
        allowed = _MOST_ROUNDING_IF_MARKED if problem.numerically_dependent else _MOST_ROUNDING
        if rounding > allowed * y_length:
            message = tr(
                "Powers of {name} up to {degree} cancel beyond the digits of floating-point "
                "numbers; lower the degree, or use standard features or the Legendre basis."
            )
            raise InputError(message.format(name=expansion.names[0], degree=expansion.degree))


def _overflow() -> InputError:
    return InputError(tr("The coefficients overflow floating-point numbers; rescale x or y."))
