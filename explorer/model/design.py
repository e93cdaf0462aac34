"""The design matrix Z: the columns φ(x) as one fit centres and scales them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.model.arrays import Matrix, Vector
from explorer.model.bases.polynomial import POLYNOMIAL, powers
from explorer.model.expansion import Expansion
from explorer.model.scene import Features, Intercept


@dataclass(frozen=True, eq=False)
class Design:
    """Z = (φ − centres)/scales, or the powers of x itself over `scales` under `raw_powers`.

    A penalised constant is one more column in front. Only `columns` and `labels` include it.
    """

    expansion: Expansion
    features: Features
    intercept: Intercept
    centres: Vector
    scales: Vector

    @property
    def raw_powers(self) -> bool:
        """Whether Z holds powers of x itself, so that each column is a mixture of those of φ."""
        expansion = self.expansion
        return expansion.is_polynomial and (self.features == "raw" or bool(expansion.anchor))

    @property
    def terms(self) -> tuple[str, ...]:
        """The names of the coefficients."""
        return self.expansion.terms

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The names of the weights."""
        names = self.terms
        if self.expansion.is_polynomial and self.features == "standard" and len(names) > 1:
            names = tuple(POLYNOMIAL.label(power + 1) for power in range(len(names)))
        return ("1", *names) if self.intercept == "penalized" else names

    def columns(self, x: Matrix | Vector) -> Matrix:
        """Z at `x`, which is (M, P) or (M,)."""
        x = np.asarray(x, dtype=np.float64)
        if self.raw_powers:
            limit = 10 ** (150 / max(self.expansion.degree, 1))  # Short of overflow.
            unit = 1.0 if self.features == "raw" else self.expansion.anchor
            x = np.clip(x if x.ndim == 1 else x[:, 0], -limit * unit, limit * unit)
            z = powers(x / unit, len(self.scales))
            z *= unit ** np.arange(1, len(self.scales) + 1) / self.scales
        else:
            z = (self.expansion.columns(x) - self.centres) / self.scales
        return np.column_stack([np.ones(len(z)), z]) if self.intercept == "penalized" else z

    def row(self, phi: Vector) -> Vector:
        """The row of Z that goes with a row of φ."""
        if self.raw_powers:
            return np.asarray(self.expansion.x_in_u[0, 1:] + self.rescaled(phi))
        return (phi - self.centres) / self.scales

    def rescaled(self, differences: Matrix) -> Matrix:
        """Differences between rows of φ, as differences between rows of Z."""
        if self.raw_powers:
            differences = differences @ self.expansion.x_in_u[1:, 1:]
        return differences / self.scales

    def rescaled_errors(self, errors: Vector) -> Vector:
        """Bounds on the errors in φ's columns, as bounds on those in Z's."""
        if self.raw_powers:
            errors = errors @ np.abs(self.expansion.x_in_u[1:, 1:])
        return errors / self.scales

    def multipliers(self, weights: Vector) -> Vector:
        """What φ's columns are multiplied by to give Zw, give or take a constant."""
        if self.raw_powers:
            return self.expansion.x_in_u[1:, 1:] @ (weights / self.scales)
        return weights / self.scales

    def weights(self, multipliers: Vector) -> Vector:
        """The reverse of `multipliers`."""
        if self.raw_powers:
            multipliers = self.expansion.u_in_x[1:, 1:] @ multipliers
        return multipliers * self.scales
