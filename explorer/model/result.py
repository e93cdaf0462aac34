"""A fit and a path as the user receives them, in Python and on the command line."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.arrays import Matrix, Vector
from explorer.model.inputs import Values, predictors_from
from explorer.model.rank import lengths
from explorer.model.refinement import refine


class Result:
    """The minimum of ‖y − b − Zw‖² + λ(α‖w‖₁ + (1 − α)‖w‖²) on the training points.

    `weights` are w. `intercept` and `coefficients` are the same model in the data's own units.
    A figure that is undefined is None.
    """

    def __init__(self, analysis: Analysis) -> None:
        self.scene = analysis.scene
        self._fit = fit = analysis.fit
        self._points = points = analysis.training
        problem = fit.problem
        self.n, self.rank, self.terms = problem.n, problem.rank, problem.design.terms
        self.numerically_dependent = problem.numerically_dependent
        self.labels = problem.design.labels
        """The names of the weights, as `terms` are of the coefficients."""
        self.unique, self.df, self.lam = fit.unique, fit.df, float(fit.penalty.strength)
        self.weights, self.coefficients = fit.weights.copy(), fit.coefficients.copy()
        self.intercept, self.rss, self.objective = fit.intercept, fit.rss, fit.objective
        self._refined = refine(fit, points) if self.n and self.unique and not self.lam else None
        if self._refined is not None:
            equation, residuals = self._refined.equation, self._refined.residuals
            self.intercept, self.coefficients = float(equation[0]), equation[1:]
            self.rss = self.objective = float(residuals @ residuals)
            self.weights = self._weights_of(self._refined.multipliers)
        self.r_squared = fit.r_squared_from(self.rss)
        """Uncentred when there is no intercept."""

    def __repr__(self) -> str:
        return (
            f"Result(n={self.n}, lam={self.lam}, intercept={self.intercept}, "
            f"coefficients={self.coefficients}, r_squared={self.r_squared}, unique={self.unique})"
        )

    @property
    def x(self) -> Matrix:
        """(N,) for one predictor, (N, P) for several."""
        x = self._points.x
        return (x[:, 0] if x.shape[1] == 1 else x).copy()

    @property
    def y(self) -> Vector:
        return self._points.y.copy()

    @cached_property
    def design(self) -> Matrix:
        """Z, with a column for each weight."""
        return self._fit.problem.design.columns(self._points.x)

    @cached_property
    def fitted(self) -> Vector:
        if self._refined is None:
            return self._fit.predict(self._points.x)
        return self._points.y - self._refined.residuals

    @cached_property
    def residuals(self) -> Vector:
        if self._refined is None:
            return self._points.y - self.fitted
        return self._refined.residuals.copy()

    @cached_property
    def standard_errors(self) -> Vector | None:
        """Of the intercept, if there is one, and then of the coefficients.

        They are the square roots of the diagonal of σ̂²(XᵀX)⁻¹, and so need a unique unpenalised
        fit with more points than coefficients.
        """
        if self.lam or not self.unique or self.n <= self.rank:
            return None
        problem = self._fit.problem
        # How each number moves with each independent unit of noise: the mean's, then the span's.
        responses = np.zeros((len(self.terms) + 1,) * 2)
        responses[1:, 1:] = problem.span.solve(np.eye(len(self.terms)))
        if problem.has_constant:
            responses[0, 0] = self.n**-0.5
            responses[0, 1:] = -problem.phi_means @ responses[1:, 1:]
        if problem.design.expansion.is_polynomial:
            responses = problem.design.expansion.u_in_x @ responses
        errors: Vector = lengths(responses.T) * (self.rss / (self.n - self.rank)) ** 0.5
        return errors if problem.has_constant else errors[1:]

    def predict(self, x: Values) -> Vector:
        """ŷ at new points: (M,) or a number for one predictor; (M, P) or one row for several."""
        values = predictors_from(x, self.scene.data.x_names)
        if len(values):
            self.scene.expansion.check_reach(float(values.min()), float(values.max()))
        with np.errstate(over="ignore", invalid="ignore"):
            predictions = self._fit.predict(values)
        if not np.isfinite(predictions).all():
            raise InputError(tr("The predictions overflow so far from the data."))
        return predictions

    def _weights_of(self, multipliers: Vector) -> Vector:
        design = self._fit.problem.design
        raw = design.features == "raw"
        as_given = raw or design.raw_powers
        slopes = self.coefficients * design.scales if as_given else design.weights(multipliers)
        if design.intercept != "penalized":
            return slopes
        return np.concatenate([[self.intercept if raw else self.weights[0]], slopes])


# The JSON key is a reserved word in Python, but getattr can still ask for it.
setattr(Result, "lambda", property(lambda result: result.lam))


@dataclass(frozen=True, eq=False)
class PathResult:
    terms: tuple[str, ...]
    """The names of the weights."""
    lambdas: Vector
    """Descending. For the lasso, exactly the knots and then 0, with straight lines between."""
    weights: Matrix
    """A row for each λ."""

    @classmethod
    def of(cls, analysis: Analysis) -> Self:
        lambdas = analysis.path.lambdas().copy()
        return cls(analysis.problem.design.labels, lambdas, analysis.path.sample(lambdas) + 0.0)
