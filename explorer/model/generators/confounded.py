"""Simulated days at a beach, where sunshine drives both ice cream sales and sunburn.

With s the strength, and h and u independent standard normal draws for each day:

    sunshine  = 8 + 1.5·h
    ice cream = 5 + s·h + √(1 − s²)·u        or 5 + u, when an experiment sets it
    sunburn   = 12 + 3·s·h + effect·(ice cream − 5) + noise

So sunburn on ice cream alone has slope effect + 3s². Adjusting for sunshine, or setting the ice
cream by experiment, leaves only the effect.
"""

import numpy as np

from explorer.language import phrase, tr
from explorer.model.arrays import Matrix, Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators.generator import Generator, Knob, Knobs, noise, stream

HIDDEN_CAUSE_NAME = phrase("sunshine (hours)")

_MEAN_SUNSHINE, _SUNSHINE_SPREAD = 8.0, 1.5
_MEAN_ICE_CREAM = 5.0


def sunshine(recipe: Recipe) -> Vector:
    return _MEAN_SUNSHINE + _SUNSHINE_SPREAD * stream(recipe, "hidden").standard_normal(recipe.size)


def _standardised(hours: Vector) -> Vector:
    return (hours - _MEAN_SUNSHINE) / _SUNSHINE_SPREAD


def _link(knobs: Knobs) -> float:
    """The correlation of ice cream with sunshine. An experiment cuts it."""
    return 0.0 if knobs["intervene"] else knobs["strength"]


def _sunburn(ice_cream: Vector, sun: Vector, knobs: Knobs) -> Vector:
    return 12 + 3 * knobs["strength"] * sun + knobs["effect"] * (ice_cream - _MEAN_ICE_CREAM)


def _mean(x: Matrix, knobs: Knobs) -> Vector:
    """Where sunshine is not a predictor, its mean given the ice cream takes its place."""
    ice_cream = x[:, 0]
    if knobs["adjusted"]:
        return _sunburn(ice_cream, _standardised(x[:, 1]), knobs)
    return _sunburn(ice_cream, _link(knobs) * (ice_cream - _MEAN_ICE_CREAM), knobs)


def _draw(recipe: Recipe) -> Dataset:
    hours, link = sunshine(recipe), _link(recipe.knobs)
    sun, chance = _standardised(hours), stream(recipe, "x").standard_normal(recipe.size)
    ice_cream = _MEAN_ICE_CREAM + link * sun + np.sqrt(1 - link**2) * chance
    columns = {tr("ice creams (hundreds)"): ice_cream}
    if recipe.knobs["adjusted"]:
        columns[tr(HIDDEN_CAUSE_NAME)] = hours
    sunburn = _sunburn(ice_cream, sun, recipe.knobs) + noise(recipe)
    x = np.column_stack(list(columns.values()))
    return Dataset.of(x, sunburn, list(columns), tr("sunburn cases"))


_STRENGTH = Knob(
    "strength",
    phrase("Hidden cause"),
    phrase("How strongly sunshine drives both ice cream and sunburn."),
    0,
    0.95,
    0.85,
)
_EFFECT = Knob(
    "effect",
    phrase("Direct effect"),
    phrase("Suppose that a hundred more ice creams really caused this many more cases."),
    -2,
    2,
    0,
)
_ADJUSTED = Knob(
    "adjusted",
    phrase("Adjust for the cause"),
    phrase("Add the hidden cause as a second predictor."),
    0,
    1,
    0,
    "switch",
)
_INTERVENE = Knob(
    "intervene",
    phrase("Set ice cream by experiment"),
    phrase("Hand out ice creams by lottery, whatever the weather."),
    0,
    1,
    0,
    "switch",
)

CONFOUNDED = Generator(
    phrase("Ice cream and sunburn (simulated)"),
    _draw,
    _mean,
    size=400,
    noise=1.0,
    knobs=(_STRENGTH, _EFFECT, _ADJUSTED, _INTERVENE),
    predictors=lambda knobs: 2 if knobs["adjusted"] else 1,
)
