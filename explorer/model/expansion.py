"""From x to the unscaled columns φ(x), before any mean or spread of the data is known."""

import math
from dataclasses import dataclass, replace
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
MOST_DIGITS_LOST = 5
"""Of float64's 16, in going from powers of u to powers of x."""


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
    anchor: float = 0.0
    """If not 0, the columns are (x/anchor)·[1, u, u², …], which all pass through the origin."""

    @cached_property
    def is_polynomial(self) -> bool:
        return self.kind == "polynomial" and len(self.names) == 1

    @property
    def digits_lost(self) -> float:
        """For each degree, when a polynomial in u is written in powers of x, which cancel."""
        return math.log10(1 + 2 * abs(self.middle) / self.half)

    @cached_property
    def is_far(self) -> bool:
        """Whether x is so far from zero, for this degree, that its powers need extra digits."""
        return self.is_polynomial and (self.count - 1) * self.digits_lost > MOST_DIGITS_LOST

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
        columns = BASES[self.kind].columns(self.u(x), self.degree, self.width)[:, : self.count]
        if not self.anchor:
            return columns
        first = np.clip(x[:, :1] / self.anchor, -self.reach, self.reach)
        return np.hstack([first, first * columns[:, :-1]])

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
        """Column k holds xᵏ as a mixture of [1, φ]."""
        return _substitution(self.middle, self.half, self.count, self.anchor)

    @cached_property
    def u_in_x(self) -> Matrix:
        """Column k holds the kth of [1, φ] as a polynomial in x, from the power 0."""
        first = self.anchor and 1 / self.anchor
        return _substitution(-self.middle / self.half, 1 / self.half, self.count, first)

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
        span = largest_x if raw or self.anchor else self.half
        size = max(span, max(1, abs(self.middle)) / self.half)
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
    expansion = Expansion(kind, degree, width, names, middle, half, degree * len(names))
    if kind != "polynomial" or has_constant:
        return expansion
    # Powers of a shifted u would bring a constant term in by the back door.
    largest = max(abs(low), abs(high))
    if expansion.is_far:
        # Dividing by a power of two is exact.
        return replace(expansion, anchor=math.ldexp(1.0, math.frexp(largest)[1]))
    return replace(expansion, middle=0.0, half=largest)


def _substitution(shift: float, scale: float, degree: int, first: float) -> Matrix:
    """Column k holds the coefficients of (shift + scale·t)ᵏ, with one factor first·t if not 0."""
    table = np.zeros((degree + 1, degree + 1))
    table[0, 0] = 1.0
    for k in range(degree):
        if first and not k:
            table[1, 1] = first
            continue
        table[:, k + 1] = shift * table[:, k]
        table[1:, k + 1] += scale * table[:-1, k]
    return table
