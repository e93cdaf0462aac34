"""From x to the unscaled columns φ(x), before any mean or spread of the data is known."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.bases import BASES
from explorer.model.bases.polynomial import power_name

# Columns of up to 10¹²⁰ can be squared, summed and multiplied by y without overflow.
_COLUMN_DIGITS = 120
_COEFFICIENT_DIGITS = 280


@dataclass(frozen=True)
class Expansion:
    """Several predictors are their own columns. One is mapped to u and expanded by a basis.

    Polynomials are held as powers of u under `raw` too, as powers of x lose digits.
    """

    kind: str
    degree: int
    width: float
    names: tuple[str, ...]
    middle: float
    half: float
    """u = (x − middle)/half."""
    count: int
    """How many of the columns are used."""

    @cached_property
    def is_polynomial(self) -> bool:
        return self.kind == "polynomial" and len(self.names) == 1

    @cached_property
    def reach(self) -> float:
        """The largest |u| at which every column is safe from overflow."""
        growth = self.degree if BASES[self.kind].grows_with_degree else 0
        return math.cosh(_COLUMN_DIGITS * math.log(10) / max(growth, 3))

    def u(self, x: Matrix) -> Vector:
        """Held within `reach`, so that a curve drawn far off the screen stays finite."""
        limit = self.reach * self.half
        return np.minimum(np.maximum(x[:, 0] - self.middle, -limit), limit) / self.half

    def columns(self, x: Matrix | Vector) -> Matrix:
        x = x[:, None] if x.ndim == 1 else x
        if len(self.names) > 1 or not self.count:
            return x[:, : self.count]
        return BASES[self.kind].columns(self.u(x), self.degree, self.width)[:, : self.count]

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """What each coefficient multiplies."""
        numbers = range(1, self.count + 1)
        if len(self.names) > 1:
            return self.names[: self.count]
        if self.is_polynomial:
            return tuple(power_name(self.names[0], power) for power in numbers)
        return tuple(map(BASES[self.kind].label, numbers))

    @cached_property
    def x_in_u(self) -> Matrix:
        """Column k holds xᵏ as a polynomial in u, from the power 0."""
        return _substitution(self.middle, self.half, self.count)

    @cached_property
    def u_in_x(self) -> Matrix:
        """Column k holds uᵏ as a polynomial in x, from the power 0."""
        return _substitution(-self.middle / self.half, 1 / self.half, self.count)

    def check_reach(self, low: float, high: float) -> None:
        """Refuse x from `low` to `high` if a column would overflow there."""
        x = max(low, high, key=lambda end: abs(end - self.middle))
        if len(self.names) == 1 and self.count and abs(x - self.middle) > self.reach * self.half:
            message = tr("{name} = {x:g} is so far from the data that degree {degree} overflows.")
            raise InputError(message.format(name=self.names[0], x=x, degree=self.degree))

    def check_powers(self, largest_x: float, raw: bool) -> None:
        """Refuse a polynomial whose powers of x, or their coefficients, would overflow."""
        if not self.is_polynomial:
            return
        size = max(largest_x if raw else self.half, max(1, abs(self.middle)) / self.half)
        if self.degree * math.log10(size) > (_COLUMN_DIGITS if raw else _COEFFICIENT_DIGITS):
            message = tr(
                "Powers of {name} up to {degree} overflow floating-point numbers; "
                "lower the degree, rescale {name} or use the Legendre basis."
            )
            raise InputError(message.format(name=self.names[0], degree=self.degree))


@lru_cache(maxsize=32)
def expansion_of(
    kind: str,
    degree: int,
    width: float,
    names: tuple[str, ...],
    domain: tuple[float, float],
    has_constant: bool,
) -> Expansion:
    """Cached, so that every frame of a drag shares one expansion and its tables."""
    low, high = domain
    middle, half = (low + high) / 2, (high - low) / 2
    if kind == "polynomial" and not has_constant:
        # A shift would bring a constant term in by the back door.
        middle, half = 0.0, max(abs(low), abs(high))
    return Expansion(kind, degree, width, names, middle, half, degree * len(names))


def _substitution(shift: float, scale: float, degree: int) -> Matrix:
    """Column k holds the coefficients of (shift + scale·t)ᵏ."""
    table = np.zeros((degree + 1, degree + 1))
    table[0, 0] = 1.0
    for k in range(degree):
        table[:, k + 1] = shift * table[:, k]
        table[1:, k + 1] += scale * table[:-1, k]
    return table
