"""Linear truths in several predictors: a sparse one, and a correlated pair."""

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators.generator import Generator, Knob, Knobs, noise, stream

PAIR_RATIO = 2.0
"""At correlation 1, x₂ is this multiple of x₁. A power of two, so the product is exact."""


def _sparse_mean(x: Matrix, knobs: Knobs) -> Vector:
    """Only the first columns matter, with coefficients 3, −2.4, 1.98, … that tend to ±1."""
    order = np.arange(int(min(knobs["true"], knobs["columns"])))
    coefficients: Vector = (-1.0) ** order * (1 + 2 * 0.7**order)
    return x[:, : len(order)] @ coefficients


def _draw_sparse(recipe: Recipe) -> Dataset:
    # Drawn column by column, so that adding columns keeps the earlier ones.
    x = stream(recipe, "x").standard_normal((int(recipe.knobs["columns"]), recipe.size)).T
    return Dataset.of(np.ascontiguousarray(x), _sparse_mean(x, recipe.knobs) + noise(recipe))


def _pair_mean(x: Matrix, knobs: Knobs) -> Vector:
    return 1 + 1.5 * x[:, 0] + 0.5 * x[:, 1]


def _draw_pair(recipe: Recipe) -> Dataset:
    """Mix two exactly uncorrelated columns of equal spread, so the sample has the correlation."""
    draws = stream(recipe, "x").standard_normal((recipe.size, 2))
    q, r = np.linalg.qr(draws - draws.mean(axis=0))
    first, other = (q * np.sign(np.diag(r)) * np.sqrt(recipe.size)).T
    correlation = recipe.knobs["correlation"]
    second = PAIR_RATIO * (correlation * first + np.sqrt(1 - correlation**2) * other)
    x = np.column_stack([first, second])
    return Dataset.of(x, _pair_mean(x, recipe.knobs) + noise(recipe))


_COLUMNS = Knob(
    "columns", phrase("Columns"), phrase("How many predictors there are."), 2, 200, 20, "whole"
)
_TRUE = Knob(
    "true",
    phrase("True columns"),
    phrase("How many predictors, counted from the first, really move y."),
    0,
    20,
    3,
    "whole",
)
_CORRELATION = Knob(
    "correlation",
    phrase("Correlation"),
    phrase("The correlation of the two predictors. At 1, the second is exactly twice the first."),
    -1,
    1,
    0.8,
)

SPARSE = Generator(
    phrase("Sparse truth among noise columns"),
    _draw_sparse,
    _sparse_mean,
    size=50,
    noise=1.0,
    knobs=(_COLUMNS, _TRUE),
    predictors=lambda knobs: int(knobs["columns"]),
)
CORRELATED = Generator(
    phrase("Two correlated predictors"),
    _draw_pair,
    _pair_mean,
    size=40,
    noise=0.5,
    knobs=(_CORRELATION,),
    predictors=lambda knobs: 2,
    least_size=3,
)
