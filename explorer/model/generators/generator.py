"""What a generator is: its settings, their ranges, and the random numbers it may use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.settings import check_setting

Knobs = Mapping[str, float]


@dataclass(frozen=True)
class Knob:
    """A setting of one generator. A switch is 0 or 1."""

    key: str
    title: str
    tip: str
    low: float
    high: float
    default: float
    kind: Literal["real", "whole", "switch"] = "real"

    def checked(self, value: float) -> float:
        check_setting(self.key, value, self.low, self.high)
        if self.kind != "real" and value != round(value):
            message = tr("The setting “{key}” is {value}; it must be a whole number.")
            raise InputError(message.format(key=self.key, value=value))
        return float(value)


@dataclass(frozen=True)
class Generator:
    """`draw`, `mean` and `predictors` are given checked settings, with every knob present."""

    title: str
    draw: Callable[[Recipe], Dataset]
    mean: Callable[[Matrix, Knobs], Vector]
    """The mean of y given x."""
    size: int
    noise: float
    knobs: tuple[Knob, ...] = ()
    predictors: Callable[[Knobs], int] = lambda knobs: 1
    least_size: int = 1


def stream(recipe: Recipe, purpose: Literal["x", "noise", "hidden"]) -> np.random.Generator:
    """A stream for each purpose, so that no setting shifts the draws of another part."""
    return np.random.default_rng([recipe.seed, *purpose.encode()])


def noise(recipe: Recipe) -> Vector:
    return recipe.noise * stream(recipe, "noise").standard_normal(recipe.size)
