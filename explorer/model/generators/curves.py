"""A known curve of one predictor on [−1, 1], with Gaussian noise."""

from collections.abc import Callable

import numpy as np

from explorer.language import phrase
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators.generator import Generator, Knob, Knobs, noise, stream

Curve = Callable[[Matrix, Knobs], Vector]


def _line(x: Matrix, knobs: Knobs) -> Vector:
    return 0.5 + x[:, 0]


def _sine(x: Matrix, knobs: Knobs) -> Vector:
    return np.sin(np.pi * knobs["cycles"] * x[:, 0])


def _runge(x: Matrix, knobs: Knobs) -> Vector:
    return 1 / (1 + 25 * x[:, 0] ** 2)


def _step(x: Matrix, knobs: Knobs) -> Vector:
    return np.where(x[:, 0] < 0, 0.0, 1.0)


def _sample(curve: Curve, recipe: Recipe) -> tuple[Matrix, Vector]:
    """One x at random in each of N equal cells, so that no draw leaves a wide gap."""
    cells = np.arange(recipe.size) + stream(recipe, "x").random(recipe.size)
    x = (2 * cells / recipe.size - 1)[:, None]
    if recipe.size > 1:
        # With the ends exactly ±1, u is x, so a weight of zero drops its term from the equation.
        x[0], x[-1] = -1.0, 1.0
    return x, curve(x, recipe.knobs) + noise(recipe)


def _noisy(title: str, curve: Curve, size: int, level: float, *knobs: Knob) -> Generator:
    return Generator(
        title, lambda recipe: Dataset.of(*_sample(curve, recipe)), curve, size, level, knobs
    )


def _line_with_outlier(recipe: Recipe) -> Dataset:
    x, y = _sample(_line, recipe)
    y[-1] += recipe.knobs["offset"]
    return Dataset.of(x, y)


_CYCLES = Knob(
    "cycles", phrase("Cycles"), phrase("How many waves fit between −1 and 1."), 0.25, 5, 1
)
_OFFSET = Knob(
    "offset", phrase("Outlier"), phrase("How far the last point is moved off the line."), -6, 6, -3
)

LINE = _noisy(phrase("Line"), _line, 20, 0.25)
SINE = _noisy(phrase("Sine"), _sine, 30, 0.2, _CYCLES)
RUNGE = _noisy(phrase("Runge's bump"), _runge, 30, 0.04)
STEP = _noisy(phrase("Step function"), _step, 40, 0.1)
OUTLIER = Generator(phrase("Line with an outlier"), _line_with_outlier, _line, 15, 0.15, (_OFFSET,))
